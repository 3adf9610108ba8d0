// Package memrefexpand is the memref-expand pass.
package memrefexpand

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// Pass is memref-expand.
var Pass = pass.Def[pass.NoOptions]{
	Name:  "memref-expand",
	Doc:   "Rewrites each memref.reshape of known rank as loads of its sizes and a memref.reinterpret_cast.",
	Scope: pass.Local,
	Run:   run,
}

func run(ctx *pass.Context, root *ir.Op, _ pass.NoOptions) error {
	rw := pass.Scratch[rewrite.Rewriter](ctx)
	for _, op := range ir.Collect[memref.ReshapeOp](root) {
		rw.At(op.Op)
		expandReshape(rw, op)
	}
	return nil
}

// Patterns returns the pass's patterns.
func Patterns() []rewrite.Pattern { return []rewrite.Pattern{rewrite.On(expandReshape)} }

func expandReshape(rw *rewrite.Rewriter, op memref.ReshapeOp) bool {
	rank := memref.TypeOf(op.Shape()).Shape()[0]
	if rank == ir.Dynamic {
		return false
	}
	t, ranked := op.Type().(*ir.MemRefType)
	if !ranked {
		t = op.Type().(ir.Shaped).WithShape(slices.Repeat([]int64{ir.Dynamic}, int(rank))).(*ir.MemRefType)
	}
	sizes, strides := make([]ir.Mixed, rank), make([]ir.Mixed, rank)
	stride := ir.MixedInt(1)
	for i, size := range slices.Backward(t.Shape()) {
		if sizes[i], strides[i] = ir.MixedInt(size), stride; size == ir.Dynamic {
			sizes[i] = ir.MixedValue(loadSize(rw, op.Shape(), i))
		}
		switch value := arith.Materialize(rw, sizes[i]); {
		case i == 0:
		case stride.Value == nil && size != ir.Dynamic:
			stride.Static *= size
		default:
			stride = ir.MixedValue(arith.NewMulI(rw, arith.Materialize(rw, stride), value).Out())
		}
	}
	rw.Replace(op, memref.Cast(rw, memref.BuildReinterpretCast(rw, t, op.Source(), ir.MixedInt(0), sizes, strides).Out(), op.Type()))
	return true
}

func loadSize(site ir.Site, shape *ir.Value, dim int) *ir.Value {
	size := memref.NewLoad(site, shape, []*ir.Value{arith.ConstIndex(site, int64(dim))}).Out()
	if size.Type() != ir.Index {
		return arith.NewIndexCast(site, ir.Index, size).Out()
	}
	return size
}
