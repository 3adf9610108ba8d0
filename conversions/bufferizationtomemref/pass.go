// Package bufferizationtomemref is the convert-bufferization-to-memref pass.
package bufferizationtomemref

import (
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/bufferization"
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/dialects/scf"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/ir/rewrite"
	"github.com/strata-compiler/strata/transforms/lowerdeallocations"
)

// Pass is convert-bufferization-to-memref.
var Pass = pass.Def[pass.NoOptions]{
	Name: "convert-bufferization-to-memref",
	Doc:  "Lowers bufferization.clone and bufferization.dealloc to memref ops.",
	Run:  run,
}

func run(_ *pass.Context, root *ir.Op, _ pass.NoOptions) (err error) {
	var rw rewrite.Rewriter
	ir.Walk(root, func(op *ir.Op) {
		if err != nil || op.Kind().Dialect != ir.Dialect(bufferization.Dialect{}) || ir.Is[bufferization.DeallocOp](op) {
			return
		}
		rw.At(op)
		if clone, ok := ir.As[bufferization.CloneOp](op); !ok || !lowerClone(&rw, clone) {
			err = ir.Errorf(op.Loc(), "failed to legalize operation '%s'", op.Name())
		}
	})
	if err != nil {
		return err
	}
	return lowerdeallocations.Lower(root)
}

// Patterns returns the pattern for clones. Package lowerdeallocations does the rest.
func Patterns() []rewrite.Pattern { return []rewrite.Pattern{rewrite.On(lowerClone)} }

func lowerClone(rw *rewrite.Rewriter, op bufferization.CloneOp) bool {
	var fresh *ir.Value
	if t, ranked := op.Type().(*ir.MemRefType); !ranked {
		fresh = allocUnranked(rw, op.Input(), op.Type())
	} else if dense := ir.MemRefWith(t.Shape(), t.Elem(), nil, t.Space()); dense == t || memref.AreCastCompatible(dense, t) {
		fresh = memref.Cast(rw, allocLike(rw, op.Input(), dense), t)
	} else if strides, offset, strided := t.StridesAndOffset(); strided && ir.CountDynamic(strides) == 0 {
		fixed := ir.MemRefWith(t.Shape(), t.Elem(), ir.StridedLayout(strides, max(offset, 0)), t.Space())
		fresh = memref.Cast(rw, allocLike(rw, op.Input(), fixed), t)
	} else {
		return false
	}
	memref.NewCopy(rw, op.Input(), fresh)
	rw.Replace(op, fresh)
	return true
}

func allocLike(rw *rewrite.Rewriter, like *ir.Value, t *ir.MemRefType) *ir.Value {
	var sizes []*ir.Value
	for dim, size := range t.Shape() {
		if size == ir.Dynamic {
			sizes = append(sizes, rw.Folded(memref.NewDim(rw, like, arith.ConstIndex(rw, int64(dim)))))
		}
	}
	return memref.NewAlloc(rw, t, sizes, nil).Out()
}

// allocUnranked allocates a flat buffer, and gives it a shape that it gathers at run time.
func allocUnranked(rw *rewrite.Rewriter, like *ir.Value, t ir.Type) *ir.Value {
	zero, one, rank := arith.ConstIndex(rw, 0), arith.ConstIndex(rw, 1), memref.NewRank(rw, like).Out()
	shape := memref.NewAlloca(rw, ir.MemRef([]int64{ir.Dynamic}, ir.Index), []*ir.Value{rank}, nil).Out()
	count := scf.BuildFor(rw, zero, rank, one, []*ir.Value{one}, func(dim *ir.Value, product []*ir.Value) []*ir.Value {
		size := memref.NewDim(rw, like, dim).Out()
		memref.NewStore(rw, size, shape, []*ir.Value{dim})
		return arith.NewMulI(rw, product[0], size).Results()
	})
	flat := memref.NewAlloc(rw, ir.MemRefWith([]int64{ir.Dynamic}, ir.ElemOf(t), nil, memref.SpaceOf(t)), count.Results(), nil)
	return memref.NewReshape(rw, t, flat.Out(), shape).Out()
}
