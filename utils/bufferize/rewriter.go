package bufferize

import (
	"errors"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// A Rewriter carries out what its Analysis decided. Each op that it replaces leaves a ToTensor op for the users of its
// results, and each takes its operands through a ToBuffer op, so the IR stays valid until such pairs cancel at the end.
type Rewriter struct {
	rewrite.Rewriter
	*Config
	Analysis *Analysis
	// Later collects what must wait until no other goroutine is at work, such as adding a symbol. The caller runs it.
	Later []func()
	// Dominance is for the models' use. Rewriting changes no branch's targets.
	Dominance ir.Dominance

	work, toBuffers, toTensors     []*ir.Op
	current                        *ir.Op
	copies                         []plannedCopy
	spareToBuffers, spareToTensors []*ir.Op
	nothing                        *ir.Value // The operand of the spare ops.
	types                          typeMemo
}

// NewRewriter returns a rewriter with an analysis of its own. It is for one goroutine.
func NewRewriter(config *Config) *Rewriter {
	return &Rewriter{Config: config, Analysis: NewAnalysis(config), nothing: ir.Placeholder(ir.None)}
}

type failure struct{ err error }

// Fail abandons the rewriting. It does not return.
func (r *Rewriter) Fail(err error) { panic(failure{err}) }

// Run rewrites the ops that were last analysed.
func (r *Rewriter) Run(roots ...*ir.Op) (err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case failure:
			if err = cause.err; r.current != nil {
				err = errors.Join(err, ir.Errorf(r.current.Loc(), "failed to bufferize op"))
			}
		default:
			panic(cause)
		}
	}()
	r.work, r.toBuffers, r.toTensors, r.current, r.OnInsert = r.work[:0], r.toBuffers[:0], r.toTensors[:0], nil, nil
	r.Dominance = ir.Dominance{}
	r.types.reset()
	r.copies = r.Analysis.planCopies(r.copies[:0])
	for _, c := range r.copies {
		r.makeCopy(c)
	}
	r.types.reset()
	for _, root := range roots {
		ir.Walk(root, func(op *ir.Op) {
			if r.enqueue(op); op.Kind() == r.ToBuffer && r.Analysis.of(op).allowed {
				r.work = append(r.work, op)
			}
		})
	}
	r.OnInsert = r.enqueue
	for i := 0; i < len(r.work); i++ {
		if op := r.work[i]; !op.IsErased() && HasTensors(op) {
			r.current = op
			r.At(op)
			r.Analysis.of(op).model.Rewrite(r, op)
		}
	}
	r.current = nil
	r.cancelPairs()
	return r.checkComplete()
}

func (r *Rewriter) enqueue(op *ir.Op) {
	switch {
	case op.Kind() == r.ToBuffer:
		r.toBuffers = append(r.toBuffers, op)
	case op.Kind() == r.ToTensor:
		r.toTensors = append(r.toTensors, op)
	case HasTensors(op) && r.Analysis.of(op).allowed:
		r.work = append(r.work, op)
	}
}

func (r *Rewriter) checkComplete() error {
	for _, op := range r.work {
		if !r.AllowUnknownOps && !op.IsErased() && op.Kind() != r.ToBuffer && HasTensors(op) && (op.IsUsed() || !ir.IsEffectFree(op)) {
			return ir.Errorf(op.Loc(), "op was not bufferized")
		}
	}
	return nil
}
