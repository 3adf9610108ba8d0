// Package expandrealloc is the expand-realloc pass.
package expandrealloc

import (
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/bufferization"
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/dialects/scf"
	"github.com/strata-compiler/strata/dialects/shaping"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// Options are those of Pass.
type Options struct {
	EmitDeallocs bool `opt:"emit-deallocs" help:"free the old buffer when it is outgrown"`
}

// Pass is expand-realloc.
var Pass = pass.Def[Options]{
	Name:     "expand-realloc",
	Doc:      "Rewrites memref.realloc as an allocation and a copy if the buffer grows, and as a view if it does not.",
	Scope:    pass.Local,
	Defaults: Options{EmitDeallocs: true},
	Run:      run,
}

func run(ctx *pass.Context, root *ir.Op, opts Options) error {
	var rw rewrite.Rewriter
	all := ir.Collect[memref.ReallocOp](root)
	for _, op := range all {
		rw.At(op.Op)
		opts.expand(&rw, op)
	}
	ctx.SetChanged(len(all) > 0)
	return nil
}

// Patterns returns the pass's patterns.
func Patterns(opts Options) []rewrite.Pattern { return []rewrite.Pattern{rewrite.On(opts.expand)} }

func (opts Options) expand(rw *rewrite.Rewriter, op memref.ReallocOp) bool {
	source, t := op.Source(), memref.TypeOf(op.Out())
	from, to := []ir.Mixed{ir.MixedInt(ir.ShapeOf(source.Type())[0])}, ir.JoinMixed(t.Shape(), ir.NoneOrOne(op.DynamicResultSize()))
	if from[0].Static == ir.Dynamic {
		from[0] = ir.MixedValue(memref.Dim(rw, source, 0))
	}
	grows := arith.NewCmpI(rw, arith.Materialize(rw, from[0]), arith.Materialize(rw, to[0]), arith.CmpIPredicateUlt).Out()
	grow := func() []*ir.Value {
		larger := bufferization.Alloc(rw, t, ir.NoneOrOne(op.DynamicResultSize()), op.Alignment())
		memref.NewCopy(rw, source, memref.BuildSubView(rw, nil, larger, shaping.Box(ir.MixedInts(0), from)).Out())
		if opts.EmitDeallocs {
			memref.NewDealloc(rw, source)
		}
		return []*ir.Value{larger}
	}
	shrink := func() []*ir.Value {
		return memref.BuildReinterpretCast(rw, t, source, ir.MixedInt(0), to, ir.MixedInts(1)).Results()
	}
	// The copy for a static size that shrinks would be out of bounds, although it never runs.
	if from[0].Value == nil && to[0].Value == nil && from[0].Static > to[0].Static {
		rw.Replace(op, shrink()...)
	} else {
		rw.ReplaceWithOp(op, scf.BuildIf(rw, []ir.Type{t}, grows, grow, shrink))
	}
	return true
}
