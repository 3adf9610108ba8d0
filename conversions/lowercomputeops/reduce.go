package lowercomputeops

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/cf"
	"github.com/strata-compiler/strata/dialects/linalg"
	"github.com/strata-compiler/strata/dialects/tensor"
	"github.com/strata-compiler/strata/dialects/tt"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/apfloat"
	"github.com/strata-compiler/strata/ir/apint"
	"github.com/strata-compiler/strata/ir/convert"
)

// combinerOf returns the op that gives result i of a body, if it does so from just the left and right value i.
func combinerOf(body *ir.Block, i int) *ir.Op {
	args := body.Args()
	left, right, op := args[i], args[len(args)/2+i], body.Last().Operand(i).DefiningOp()
	if op == nil || len(op.Operands()) != 2 || !slices.Contains(op.Operands(), left) || !slices.Contains(op.Operands(), right) {
		return nil
	}
	return op
}

// identityOf returns the value that a combiner leaves every other unchanged by, or nil if none is known.
func (opts Options) identityOf(combiner *ir.Op) ir.TypedAttr {
	if combiner == nil {
		return nil
	}
	switch t := combiner.Type().(type) {
	case *ir.FloatType:
		return opts.floatIdentity(combiner.Kind(), t.Format())
	case *ir.IntegerType:
		return intIdentity(combiner.Kind(), t)
	}
	return nil
}

func (opts Options) floatIdentity(kind *ir.OpKind, format *apfloat.Format) ir.TypedAttr {
	switch kind {
	case &arith.AddFKind:
		return ir.FloatOf(apfloat.Zero(format, opts.SignedZeros))
	case &arith.MulFKind:
		return ir.FloatOf(apfloat.FromFloat64(format, 1))
	case &arith.MaxNumFKind, &arith.MinNumFKind:
		return ir.FloatOf(apfloat.NaN(format, false)) // An infinity would win over a row of NaNs.
	case &arith.MaximumFKind, &arith.MinimumFKind:
		negative := kind == &arith.MaximumFKind
		if infinity := apfloat.Inf(format, negative); infinity.IsInf() {
			return ir.FloatOf(infinity)
		}
		return ir.FloatOf(apfloat.Largest(format, negative))
	}
	return nil
}

func intIdentity(kind *ir.OpKind, t *ir.IntegerType) ir.TypedAttr {
	switch kind {
	case &arith.AddIKind, &arith.OrIKind, &arith.XOrIKind, &arith.MaxUIKind:
		return ir.Integer(t, 0)
	case &arith.MulIKind:
		return ir.Integer(t, 1)
	case &arith.AndIKind, &arith.MinUIKind:
		return ir.Integer(t, -1)
	case &arith.MaxSIKind:
		return ir.IntegerOf(t, apint.MinSigned(t.Width()))
	case &arith.MinSIKind:
		return ir.IntegerOf(t, apint.MaxSigned(t.Width()))
	}
	return nil
}

func dependsOnOrder(combiner *ir.Op) bool {
	return combiner != nil && slices.Contains(
		[]*ir.OpKind{&arith.SubFKind, &arith.SubIKind, &arith.DivFKind, &arith.DivSIKind, &arith.DivUIKind}, combiner.Kind())
}

func (opts Options) lowerReduce(rw *convert.Rewriter, op tt.ReduceOp) bool {
	identities := make([]ir.TypedAttr, len(op.Srcs()))
	for i := range identities {
		combiner := combinerOf(op.Body(), i)
		if dependsOnOrder(combiner) {
			return rw.Refuse("'%s' is not associative, so the result would depend on the order of the elements", combiner.Name())
		}
		identities[i] = opts.identityOf(combiner)
	}
	var results []*ir.Value
	if slices.Contains(identities, nil) {
		results = reduceFromFirst(rw, op)
	} else {
		results = reduceFromIdentities(rw, op, identities)
	}
	if !ir.IsTensor(op.Type()) {
		results = each(results, func(v *ir.Value) *ir.Value { return onlyElement(rw, v) })
	}
	rw.Replace(op, results...)
	return true
}

func reduceFromIdentities(b ir.Site, op tt.ReduceOp, identities []ir.TypedAttr) []*ir.Value {
	inits := each(identities, func(identity ir.TypedAttr) *ir.Value { return filled(b, shapeOf(op.Out()), arith.Const(b, identity)) })
	return linalg.Reduce(b, op.Srcs(), inits, []int64{op.Axis()}, func(args []*ir.Value) []*ir.Value {
		return applyBody(b, op.Body(), args)
	}).Results()
}

// reduceFromFirst combines the first elements along the axis with the others, which needs no identity.
func reduceFromFirst(b ir.Site, op tt.ReduceOp) []*ir.Value {
	axis, n := int(op.Axis()), len(op.Srcs())
	firsts := each(op.Srcs(), func(src *ir.Value) *ir.Value { return withoutUnitDim(b, sliceAlong(b, src, axis, 0, 1), axis) })
	others := shapeOf(op.Operand(0))[axis] - 1
	if others == 0 {
		return firsts
	}
	rests := each(op.Srcs(), func(src *ir.Value) *ir.Value { return sliceAlong(b, src, axis, 1, others) })
	return linalg.Reduce(b, rests, firsts, []int64{op.Axis()}, func(args []*ir.Value) []*ir.Value {
		return applyBody(b, op.Body(), slices.Concat(args[n:], args[:n])) // What came earlier goes on the left.
	}).Results()
}

// applyBody builds a copy of a block's ops on the given arguments, and returns what its terminator would.
func applyBody(site ir.Site, body *ir.Block, args []*ir.Value) []*ir.Value {
	var mapping ir.Mapping
	mapping.MapAll(body.Args(), args)
	for op := body.First(); op != body.Last(); op = op.Next() {
		ir.BuilderOf(site).Clone(op, &mapping)
	}
	return mapping.Values(body.Last().Operands())
}

// lowerScan takes a step on whole tiles for each doubling of the distance, after which every element holds the
// combination of twice as many inputs.
func lowerScan(rw *convert.Rewriter, op tt.ScanOp) bool {
	values, shape, axis := slices.Clone(op.Srcs()), shapeOf(op.Out()), int(op.Axis())
	for distance := int64(1); distance < shape[axis]; distance *= 2 {
		size, earlier, later := shape[axis]-distance, int64(0), distance
		if op.Reverse() {
			earlier, later = later, earlier
		}
		lefts := each(values, func(v *ir.Value) *ir.Value { return sliceAlong(rw, v, axis, earlier, size) })
		rights := each(values, func(v *ir.Value) *ir.Value { return sliceAlong(rw, v, axis, later, size) })
		combined := mapElements(rw, slices.Concat(lefts, rights), rights, func(elements []*ir.Value) []*ir.Value {
			return applyBody(rw, op.Body(), elements)
		})
		for i, v := range values {
			values[i] = tensor.NewInsertSlice(rw, combined[i], v, along(shape, axis, later, size)).Out()
		}
	}
	rw.Replace(op, values...)
	return true
}

func lowerAssert(rw *convert.Rewriter, op tt.AssertOp) bool {
	holds := op.Condition()
	if rank := len(shapeOf(holds)); rank > 0 {
		init := filled(rw, nil, arith.ConstBool(rw, true))
		holds = linalg.Reduce(rw, []*ir.Value{holds}, []*ir.Value{init}, sequence(0, rank), func(args []*ir.Value) []*ir.Value {
			return arith.NewAndI(rw, args[0], args[1]).Results()
		}).Out()
	}
	if ir.IsTensor(holds.Type()) {
		holds = onlyElement(rw, holds)
	}
	cf.NewAssert(rw, holds, op.Message())
	rw.Erase(op)
	return true
}
