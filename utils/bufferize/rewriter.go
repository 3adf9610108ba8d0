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

	work, toBuffers, toTensors []*ir.Op
	current                    *ir.Op
	copies                     []plannedCopy
	types                      typeMemo
}

// NewRewriter returns a rewriter with an analysis of its own. It is for one goroutine.
func NewRewriter(config *Config) *Rewriter {
	return &Rewriter{Config: config, Analysis: NewAnalysis(config)}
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

func (r *Rewriter) cancelPairs() {
	for _, op := range r.toBuffers {
		if !op.IsErased() {
			r.At(op)
			r.SkipTensor(r, op)
		}
	}
	for _, op := range r.toTensors {
		if !op.IsUsed() {
			r.Erase(op)
		}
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

// Buffer returns a tensor's buffer, or any other value itself.
func (r *Rewriter) Buffer(v *ir.Value) (buffer *ir.Value) {
	if !IsTensor(v) {
		return v
	}
	if def := v.DefiningOp(); def != nil && def.Kind() == r.ToTensor {
		return def.Operand(0)
	}
	t := r.TypeOf(v)
	r.Within(ir.AfterValue(v), func() {
		r.Loc = v.Loc()
		buffer = r.AsBuffer(v, t)
	})
	return buffer
}

// AsBuffer builds a ToBuffer op. If the tensor's buffer turns out to have another type, a cast or a copy replaces it.
func (r *Rewriter) AsBuffer(tensor *ir.Value, t ir.Type) *ir.Value {
	return ir.Begin(r, r.ToBuffer).Returns(t).Group(tensor).Finish().Out()
}

// AsTensor builds a ToTensor op.
func (r *Rewriter) AsTensor(buffer *ir.Value, t ir.Type) *ir.Value {
	return ir.Begin(r, r.ToTensor).Returns(t).Group(buffer).Finish().Out()
}

// Finish replaces an op with values, which are buffers where its results are tensors.
func (r *Rewriter) Finish(op *ir.Op, values ...*ir.Value) {
	for i, result := range op.Results() {
		v := values[i]
		if IsTensor(result) {
			r.types.confirm(result, v.Type())
			r.SetPoint(ir.After(op))
			v = r.AsTensor(v, result.Type())
		}
		result.ReplaceAllUsesWith(v)
	}
	r.Erase(op)
}

// Retype turns a tensor that is a result or a block argument into a buffer. Its users get a tensor from an op that is
// built at the insertion point.
func (r *Rewriter) Retype(v *ir.Value, t ir.Type) {
	r.types.confirm(v, t)
	tensor := r.AsTensor(v, v.Type())
	v.ReplaceUsesIf(tensor, func(u *ir.Use) bool { return u.Owner() != tensor.DefiningOp() })
	v.SetType(t)
}
