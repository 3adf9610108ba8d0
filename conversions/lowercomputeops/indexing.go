package lowercomputeops

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/linalg"
	"github.com/strata-compiler/strata/dialects/scf"
	"github.com/strata-compiler/strata/dialects/tensor"
	"github.com/strata-compiler/strata/dialects/tt"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/affine"
	"github.com/strata-compiler/strata/ir/convert"
)

// maxListedRange is the length above which a constant prints as hexadecimal bytes rather than as a list.
const maxListedRange = 100

// mapElements builds tensors of the types that like has, element by element, from inputs of the same shape.
func mapElements(b ir.Site, inputs, like []*ir.Value, element func(inputs []*ir.Value) []*ir.Value) []*ir.Value {
	rank := len(shapeOf(like[0]))
	outputs := each(like, func(v *ir.Value) *ir.Value { return emptyLike(b, v) })
	maps := slices.Repeat([]*affine.Map{affine.Identity(rank)}, len(inputs)+len(outputs))
	return linalg.Generic(b, inputs, outputs, maps, linalg.ParallelLoops(rank), func(args []*ir.Value) []*ir.Value {
		return element(args[:len(inputs)])
	}).Results()
}

func lowerMakeRange(rw *convert.Rewriter, op tt.MakeRangeOp) bool {
	if n := op.End() - op.Start(); n <= maxListedRange {
		rw.Replace(op, arith.Const(rw, ir.DenseInts(op.Type().(ir.Shaped), sequence(op.Start(), int(n))...)))
		return true
	}
	rw.Replace(op, mapElements(rw, nil, op.Results(), func([]*ir.Value) []*ir.Value {
		position := arith.NewIndexCast(rw, ir.I32, linalg.NewIndex(rw, 0).Out())
		if op.Start() == 0 {
			return position.Results()
		}
		return arith.NewAddI(rw, position.Out(), arith.ConstInt(rw, ir.I32, op.Start())).Results()
	})...)
	return true
}

func lowerGather(rw *convert.Rewriter, op tt.GatherOp) bool {
	rw.Replace(op, mapElements(rw, []*ir.Value{op.Indices()}, op.Results(), func(index []*ir.Value) []*ir.Value {
		position := each(sequence(0, len(shapeOf(op.Src()))), func(dim int64) *ir.Value {
			if dim == op.Axis() {
				return arith.NewIndexCast(rw, ir.Index, index[0]).Out()
			}
			return linalg.NewIndex(rw, dim).Out()
		})
		return tensor.NewExtract(rw, op.Src(), position).Results()
	})...)
	return true
}

// lowerHistogram compares every element with every bin, which suits a vector unit better than scattered updates.
func lowerHistogram(rw *convert.Rewriter, op tt.HistogramOp) bool {
	if len(shapeOf(op.Out())) != 1 {
		return rw.Refuse("its result must have rank 1")
	}
	rank, count := len(shapeOf(op.Src())), elemOf(op.Out())
	maps := slices.Repeat([]*affine.Map{affine.MinorIdentity(rank+1, rank)}, len(op.Operands()))
	maps = append(maps, affine.Projection(rank+1, []int64{0}))
	iterators := append(linalg.ParallelLoops(1), slices.Repeat([]linalg.IteratorType{linalg.IteratorTypeReduction}, rank)...)
	zeros := filled(rw, shapeOf(op.Out()), arith.ConstInt(rw, count, 0))
	rw.ReplaceWithOp(op, linalg.Generic(rw, op.Operands(), []*ir.Value{zeros}, maps, iterators, func(args []*ir.Value) []*ir.Value {
		hit := arith.NewCmpI(rw, arith.NewIndexCast(rw, ir.Index, args[0]).Out(), linalg.NewIndex(rw, 0).Out(), arith.CmpIPredicateEq).Out()
		if op.Mask() != nil {
			hit = arith.NewAndI(rw, hit, args[1]).Out()
		}
		return arith.NewAddI(rw, args[len(args)-1], resizeUnsigned(rw, hit, count)).Results()
	}))
	return true
}

// resizeUnsigned gives integers another width, filling with zeros.
func resizeUnsigned(b ir.Site, v *ir.Value, elem ir.Type) *ir.Value {
	switch from, to := ir.BitWidth(elemOf(v)), ir.BitWidth(elem); {
	case from < to:
		return arith.NewExtUI(b, ir.WithElem(v.Type(), elem), v).Out()
	case from > to:
		return arith.NewTruncI(b, ir.WithElem(v.Type(), elem), v).Out()
	}
	return v
}

// lowerMapElementwise fills each pack with copies of one element: as the members of a pack are unspecified, a result
// cannot depend on the others.
func lowerMapElementwise(rw *convert.Rewriter, op tt.MapElementwiseOp) bool {
	if len(op.Results()) == 0 {
		rw.Erase(op)
		return true
	}
	pack := int(op.Pack())
	rw.Replace(op, mapElements(rw, op.Srcs(), op.Results(), func(elements []*ir.Value) []*ir.Value {
		var mapping ir.Mapping
		for i, arg := range op.ScalarOp().Args() {
			mapping.Map(arg, elements[i/pack])
		}
		var types []ir.Type
		for _, result := range op.Results() {
			types = append(types, slices.Repeat([]ir.Type{elemOf(result)}, pack)...)
		}
		var body ir.Region
		rw.CloneRegion(op.ScalarOp(), &body, nil, &mapping)
		packs := scf.InlineBody(&rw.Builder, &body, types)
		return each(op.Results(), func(result *ir.Value) *ir.Value { return packs[result.Index()*pack] })
	})...)
	return true
}
