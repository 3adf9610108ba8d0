// Package expandstridedmetadata spells out what views do to a buffer's offset, sizes and strides.
package expandstridedmetadata

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/ir/rewrite"
	"github.com/strata-compiler/strata/utils/chains"
)

// Pass is expand-strided-metadata.
var Pass = pass.Def[pass.NoOptions]{
	Name:  "expand-strided-metadata",
	Doc:   "Rewrites subviews and reshapes as arithmetic on offsets, sizes and strides, and a memref.reinterpret_cast.",
	Scope: pass.Local,
	Run:   run,
}

var patterns = rewrite.Set{List: Patterns}

func run(ctx *pass.Context, root *ir.Op, _ pass.NoOptions) error {
	ctx.SetChanged(chains.Greedy[ir.ViewLike](root, &patterns))
	return nil
}

// Patterns returns the pass's patterns.
func Patterns() []rewrite.Pattern {
	return []rewrite.Pattern{
		rewrite.On(expandView[memref.SubViewOp]),
		rewrite.On(expandView[memref.ExpandShapeOp]),
		rewrite.On(expandView[memref.CollapseShapeOp]),
		rewrite.On(resolveMetadata),
		rewrite.On(addressOfView),
	}
}

func expandView[T ir.View](rw *rewrite.Rewriter, view T) bool {
	op := view.Operation()
	l, _ := layoutOf(rw, op, true)
	rw.ReplaceWithOp(op, memref.BuildReinterpretCast(rw, memref.TypeOf(op.Out()), l.base, l.offset, l.sizes, l.strides))
	return true
}

// resolveMetadata works out a buffer's parts from the op that defines it.
func resolveMetadata(rw *rewrite.Rewriter, op memref.ExtractStridedMetadataOp) bool {
	def := op.Source().DefiningOp()
	if def == nil {
		return false
	}
	l, ok := layoutOf(rw, def, op.BaseBuffer().HasUses())
	if ok {
		numbers := arith.MaterializeAll(rw, slices.Concat([]ir.Mixed{l.offset}, l.sizes, l.strides))
		rw.Replace(op, append([]*ir.Value{l.base}, numbers...)...)
	}
	return ok
}

// addressOfView skips a view that keeps its source's address, as memref.view and a change of memory space may not.
func addressOfView(rw *rewrite.Rewriter, op memref.ExtractAlignedPointerAsIndexOp) bool {
	def := op.Source().DefiningOp()
	view, ok := ir.As[ir.ViewLike](def)
	if !ok || def.Kind().Dialect != (memref.Dialect{}) || ir.Is[memref.ViewOp](def) || ir.Is[memref.MemorySpaceCastOp](def) {
		return false
	}
	rw.SetOperand(op, 0, view.ViewSource())
	return true
}
