package rewritedescriptorlayout

import (
	"math"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/ktdp"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/affine"
)

// A scratchpad is the address, in bytes, from which a core's local memory is free. It is negative if that is not known.
// A tile reads its index views when it is built, so every tile can start from the same address.
type scratchpad int64

func scratchpadOf(root *ir.Op) (free scratchpad) {
	ir.Walk(root, func(op *ir.Op) {
		if view, ok := ir.As[ktdp.ConstructMemoryViewOp](op); ok && view.MemorySpace() != ktdp.Global && free >= 0 {
			end, known := ir.ConstInt64(view.Offset())
			for dim, size := range view.StaticSizes() {
				stride := view.StaticStrides()[dim]
				known = known && size != ir.Dynamic && stride != ir.Dynamic
				end += max((size-1)*stride, 0)
			}
			if free = max(free, scratchpad((end+1)*int64(ir.StorageSize(ir.ElemOf(view.Type()))))); !known {
				free = -1
			}
		}
	})
	return free
}

// splitIndices returns subscripts for the stick and the lane of an indirect coordinate. A subscript cannot divide what
// it reads, so the indices are loaded, divided, and stored in the scratchpad.
func (r *rewriter) splitIndices(tile ktdp.ConstructIndirectAccessTileOp, s ktdp.Subscript, width int64, free *scratchpad) (sticks, lanes ktdp.Subscript, err error) {
	captured := tile.CapturedVariables()
	reads := affine.NewMap(len(captured)+len(tile.Shape()), 0, s.Exprs...)
	renumbered := make([]affine.Expr, reads.NumDims())
	var shape []int64
	var at []affine.Expr
	for i, extent := range tile.Shape() {
		if variable := len(captured) + i; reads.UsesDim(variable) {
			renumbered[variable] = affine.Dim(len(captured) + len(shape))
			shape, at = append(shape, extent), append(at, affine.Dim(variable))
		}
	}
	switch {
	case !isBox(tile) || ir.CountDynamic(shape) > 0 || !ir.IsInt(ir.ElemOf(s.View.Type())):
		return sticks, lanes, refuse(tile, "stick-splitting an indirect dim needs a box of integer indices of static shape")
	case *free < 0:
		return sticks, lanes, refuse(tile, "stick-splitting an indirect dim needs room in the scratchpad, which has a view of unknown extent")
	}

	subscripts := make([]ktdp.Subscript, len(s.Exprs))
	for dim, e := range s.Exprs {
		subscripts[dim] = ktdp.Direct(e.Replace(renumbered, nil))
	}
	bits := ir.BitWidth(ir.ElemOf(s.View.Type()))
	indices := ktdp.NewLoad(r, ir.Tensor(shape, ir.Int(bits)), ktdp.NewIndirectTile(r, s.View, subscripts, captured, shape).Out()).Out()
	if bits < 32 || bits < 64 && width > math.MaxInt32 {
		indices = arith.NewExtUI(r, ir.Tensor(shape, ir.I64), indices).Out()
	}
	divisor := arith.ConstInt(r, indices.Type(), width)
	sticks = ktdp.Indirect(r.spill(arith.NewDivSI(r, indices, divisor).Out(), free), at...)
	lanes = ktdp.Indirect(r.spill(arith.NewRemSI(r, indices, divisor).Out(), free), at...)
	return sticks, lanes, nil
}

// spill stores a tensor in the scratchpad, and returns a view of it.
func (r *rewriter) spill(v *ir.Value, free *scratchpad) *ir.Value {
	shape, elem := ir.ShapeOf(v.Type()), ir.ElemOf(v.Type())
	size := int64(ir.StorageSize(elem))
	address := (int64(*free) + size - 1) / size
	*free = scratchpad((address + ir.NumElements(shape)) * size)
	return ktdp.Spill(r, v, address)
}
