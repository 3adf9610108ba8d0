package guardraggededges

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/scf"
	"github.com/strata-compiler/strata/dialects/shaping"
	"github.com/strata-compiler/strata/dialects/tensor"
	"github.com/strata-compiler/strata/dialects/tt"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/utils/descriptors"
)

// guardRows keeps a gather or scatter, which becomes one indirect tile, for when all of it is in bounds. Rows are data,
// so only the running program can tell. Otherwise it goes row by row, each with a guard of its own.
func (a array) guardRows(access descriptors.RowAccess) {
	op := access.Operation()
	corner := slices.Repeat([]*ir.Value{arith.ConstInt(a, ir.I32, 0)}, access.DescType().Rank())
	corner[1] = access.YOffset()
	branch := scf.BuildIf(a, ir.TypesOf(op.Results()), a.allInBounds(access.XOffsets(), corner),
		func() []*ir.Value { return a.Clone(op, nil).Results() },
		func() []*ir.Value { return a.rowByRow(access, corner) })
	a.Replace(op, branch.Results()...)
}

func (a array) allInBounds(rows *ir.Value, corner []*ir.Value) *ir.Value {
	fits := arith.ConstBool(a, true)
	both := func(held *ir.Value, x ir.Mixed, predicate arith.CmpIPredicate, y ir.Mixed) *ir.Value {
		return a.Folded(arith.NewAndI(a, arith.NewCmpI(a, a.value(x), a.value(y), predicate).Out(), held))
	}
	for dim := 1; dim < len(corner); dim++ {
		low, high := a.overhangs(dim, corner[dim])
		start := ir.MixedValue(corner[dim])
		if low {
			fits = both(fits, a.index(start), arith.CmpIPredicateSge, zero)
		}
		if high {
			fits = both(fits, a.index(start), arith.CmpIPredicateSle, a.minus(a.size(dim), ir.MixedInt(a.desc.DescType().Shape()[dim])))
		}
	}
	// Read as unsigned, a negative row is too large.
	count := a.atLeastZero(a.size(0))
	return a.eachRow(rows, []*ir.Value{fits}, func(row *ir.Value, _, held []*ir.Value) []*ir.Value {
		return []*ir.Value{both(held[0], a.index(ir.MixedValue(row)), arith.CmpIPredicateUlt, count)}
	})[0]
}

// eachRow builds loops over the elements of rows, which carry values.
func (a array) eachRow(rows *ir.Value, inits []*ir.Value, body func(row *ir.Value, position, carried []*ir.Value) []*ir.Value) []*ir.Value {
	shape := ir.ShapeOf(rows.Type())
	repeated := func(n int64) []*ir.Value { return slices.Repeat([]*ir.Value{a.value(ir.MixedInt(n))}, len(shape)) }
	ends := make([]*ir.Value, len(shape))
	for dim, size := range shape {
		ends[dim] = a.value(ir.MixedInt(size))
	}
	_, results := scf.BuildLoopNest(a, repeated(0), ends, repeated(1), inits,
		func(position, carried []*ir.Value) []*ir.Value {
			return body(tensor.NewExtract(a, rows, position).Out(), position, carried)
		})
	return results
}

func (a array) rowByRow(access descriptors.RowAccess, corner []*ir.Value) []*ir.Value {
	block := access.DescType().Block()
	var inits []*ir.Value
	scatter, isScatter := access.(tt.DescriptorScatterOp)
	if !isScatter {
		inits = []*ir.Value{tensor.Empty(a, ir.ShapeOf(access.Operation().Type()), block.Elem())}
	}
	return a.eachRow(access.XOffsets(), inits, func(row *ir.Value, position, carried []*ir.Value) []*ir.Value {
		slot := shaping.Box(
			append(shaping.MixedValues(position), shaping.Repeat(0, block.Rank()-1)...),
			append(shaping.Repeat(1, len(position)), ir.MixedInts(block.Shape()[1:]...)...))
		if corner[0] = row; isScatter {
			a.store(tensor.NewExtractSlice(a, block, scatter.Src(), slot).Out(), corner)
			return nil
		}
		return tensor.NewInsertSlice(a, a.load(corner), carried[0], slot).Results()
	})
}
