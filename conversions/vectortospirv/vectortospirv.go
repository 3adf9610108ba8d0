// Package vectortospirv lowers the vector dialect to the spirv dialect. A vector of one element becomes a scalar.
package vectortospirv

import (
	"github.com/strata-compiler/strata/conversions/arithtospirv"
	"github.com/strata-compiler/strata/conversions/ubtospirv"
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/spirv"
	"github.com/strata-compiler/strata/dialects/vector"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/convert"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/utils/spirvtypes"
)

// Pass is convert-vector-to-spirv.
var Pass = pass.Def[spirvtypes.NoOptions]{
	Name:         "convert-vector-to-spirv",
	Doc:          "Lowers ops on short vectors of one dimension to the spirv dialect.",
	ConversionAt: conversion,
	Apply:        spirvtypes.Run,
}

func conversion(root *ir.Op, opts spirvtypes.NoOptions) *convert.Conversion {
	c := spirvtypes.NewConverter(root, opts.Types())
	return c.Conversion(allPatterns(c))
}

func allPatterns(c *spirvtypes.Converter) []convert.Pattern {
	return append(Patterns(c), ubtospirv.Patterns(c)...)
}

var direct = []spirvtypes.Mapping{{From: &vector.FmaKind, To: &spirv.GLFmaKind, CL: &spirv.CLFmaKind}}

// Patterns lower the ops that build, rearrange, reduce, load and store vectors.
func Patterns(c *spirvtypes.Converter) []convert.Pattern {
	return []convert.Pattern{
		spirvtypes.Direct(c, direct),
		spirvtypes.On(c, lowerBitCast),
		spirvtypes.On(c, lowerBroadcast),
		spirvtypes.On(c, lowerExtract),
		spirvtypes.On(c, lowerInsert),
		spirvtypes.On(c, lowerExtractSlice),
		spirvtypes.On(c, lowerInsertSlice),
		spirvtypes.On(c, lowerInterleave),
		spirvtypes.On(c, lowerDeinterleave),
		spirvtypes.On(c, lowerStep),
		spirvtypes.On(c, lowerReduction),
		spirvtypes.On(c, lowerLoad),
		spirvtypes.On(c, lowerStore),
		spirvtypes.On(c, func(rw *spirvtypes.Rewriter, op vector.ShuffleOp) bool {
			return rw.With(op, shuffle(rw, rw.Converted(op.V1()), rw.Converted(op.V2()), op.Mask()))
		}),
		spirvtypes.On(c, func(rw *spirvtypes.Rewriter, op vector.ShapeCastOp) bool {
			return rw.With(op, rw.Converted(op.Source()))
		}),
		spirvtypes.On(c, func(rw *spirvtypes.Rewriter, op vector.FromElementsOp) bool {
			return rw.With(op, rw.Compose(rw.Type(op.Type()), rw.ConvertedAll(op.Elements()...)))
		}),
		spirvtypes.On(c, func(rw *spirvtypes.Rewriter, op vector.ToElementsOp) bool {
			return rw.With(op, rw.Elements(rw.Converted(op.Source()))...)
		}),
	}
}

func length(v *ir.Value) int64 { return ir.NumElements(ir.ShapeOf(v.Type())) }

// sequence returns first, first + step, and so on.
func sequence(count, first, step int64) []int64 {
	numbers := make([]int64, count)
	for i := range numbers {
		numbers[i] = first + int64(i)*step
	}
	return numbers
}

// shuffle picks from the elements of a and then b, either of which may be a scalar. -1 picks an undefined one.
func shuffle(rw *spirvtypes.Rewriter, a, b *ir.Value, picks []int64) *ir.Value {
	elem := ir.ElemOf(a.Type())
	t := ir.Vector([]int64{int64(len(picks))}, elem)
	if length(a) > 1 && length(b) > 1 && len(picks) > 1 {
		return spirv.NewVectorShuffle(rw, t, a, b, picks).Out()
	}
	elements := make([]*ir.Value, len(picks))
	for i, pick := range picks {
		switch {
		case pick < 0:
			elements[i] = spirv.NewUndef(rw, elem).Out()
		case pick < length(a):
			elements[i] = rw.Element(a, pick)
		default:
			elements[i] = rw.Element(b, pick-length(a))
		}
	}
	return rw.Compose(rw.Type(t), elements)
}

func lowerBitCast(rw *spirvtypes.Rewriter, op vector.BitCastOp) bool {
	source, t := rw.Converted(op.Source()), rw.Type(op.Type())
	if rw.Padding(source, op.Source().Type()) != 0 || ir.BitWidth(ir.ElemOf(t)) != rw.Width(op.Type()) {
		return rw.Refuse("emulated elements have other bits")
	}
	if source.Type() == t {
		return rw.With(op, source)
	}
	return rw.With(op, rw.Build(&spirv.BitcastKind, t, source))
}

func lowerBroadcast(rw *spirvtypes.Rewriter, op vector.BroadcastOp) bool {
	source, t := rw.Converted(op.Source()), rw.Type(op.Type())
	if source.Type() == t {
		return rw.With(op, source)
	}
	return rw.With(op, rw.Splat(t, source))
}

// definedIndex returns a dynamic position in v. -1 only gives poison, but would be undefined behaviour in SPIR-V.
func definedIndex(rw *spirvtypes.Rewriter, v, position *ir.Value) *ir.Value {
	position = rw.Converted(position)
	if n := length(v); n&(n-1) == 0 {
		return rw.Apply(&spirv.BitwiseAndKind, position, rw.Number(rw.Index, n-1))
	}
	isPoison := rw.Test(&spirv.IEqualKind, position, rw.Number(rw.Index, -1))
	return rw.Select(isPoison, rw.Number(rw.Index, 0), position)
}

func lowerExtract(rw *spirvtypes.Rewriter, op vector.ExtractOp) bool {
	switch source, position := rw.Converted(op.Source()), op.Position(); {
	case length(source) == 1 || len(position) == 0:
		return rw.With(op, source)
	case position[0].Value != nil:
		return rw.With(op, spirv.NewVectorExtractDynamic(rw, source, definedIndex(rw, source, position[0].Value)).Out())
	default:
		return rw.With(op, rw.Element(source, max(position[0].Static, 0)))
	}
}

func lowerInsert(rw *spirvtypes.Rewriter, op vector.InsertOp) bool {
	switch value, dest, position := rw.Converted(op.ValueToStore()), rw.Converted(op.Dest()), op.Position(); {
	case length(dest) == 1 || len(position) == 0:
		return rw.With(op, value)
	case position[0].Value != nil:
		return rw.With(op, spirv.NewVectorInsertDynamic(rw, dest, value, definedIndex(rw, dest, position[0].Value)).Out())
	default:
		return rw.With(op, spirv.NewCompositeInsert(rw, value, dest, []int64{max(position[0].Static, 0)}).Out())
	}
}

func lowerExtractSlice(rw *spirvtypes.Rewriter, op vector.ExtractStridedSliceOp) bool {
	source := rw.Converted(op.Source())
	if len(op.Offsets()) == 0 {
		return rw.With(op, source)
	}
	return rw.With(op, shuffle(rw, source, source, sequence(op.Sizes()[0], op.Offsets()[0], 1)))
}

func lowerInsertSlice(rw *spirvtypes.Rewriter, op vector.InsertStridedSliceOp) bool {
	value, dest := rw.Converted(op.ValueToStore()), rw.Converted(op.Dest())
	switch {
	case length(value) == length(dest):
		return rw.With(op, value)
	case length(value) == 1:
		return rw.With(op, spirv.NewCompositeInsert(rw, value, dest, op.Offsets()).Out())
	}
	picks := sequence(length(dest), 0, 1)
	copy(picks[op.Offsets()[0]:], sequence(length(value), length(dest), 1))
	return rw.With(op, shuffle(rw, dest, value, picks))
}

func lowerInterleave(rw *spirvtypes.Rewriter, op vector.InterleaveOp) bool {
	var picks []int64
	for i := range length(op.Lhs()) {
		picks = append(picks, i, length(op.Lhs())+i)
	}
	return rw.With(op, shuffle(rw, rw.Converted(op.Lhs()), rw.Converted(op.Rhs()), picks))
}

func lowerDeinterleave(rw *spirvtypes.Rewriter, op vector.DeinterleaveOp) bool {
	source, half := rw.Converted(op.Source()), length(op.Res1())
	return rw.With(op, shuffle(rw, source, source, sequence(half, 0, 2)), shuffle(rw, source, source, sequence(half, 1, 2)))
}

func lowerStep(rw *spirvtypes.Rewriter, op vector.StepOp) bool {
	elements := make([]*ir.Value, length(op.Out()))
	for i := range elements {
		elements[i] = rw.Number(rw.Index, int64(i))
	}
	return rw.With(op, rw.Compose(rw.Type(op.Type()), elements))
}

// The arith op that combines integers in each way, and the one that combines floats.
var combiners = [...]struct{ ints, floats *ir.OpKind }{
	vector.CombiningKindAdd: {&arith.AddIKind, &arith.AddFKind}, vector.CombiningKindMul: {&arith.MulIKind, &arith.MulFKind},
	vector.CombiningKindAnd: {ints: &arith.AndIKind}, vector.CombiningKindOr: {ints: &arith.OrIKind},
	vector.CombiningKindXor:   {ints: &arith.XOrIKind},
	vector.CombiningKindMinsi: {ints: &arith.MinSIKind}, vector.CombiningKindMinui: {ints: &arith.MinUIKind},
	vector.CombiningKindMaxsi: {ints: &arith.MaxSIKind}, vector.CombiningKindMaxui: {ints: &arith.MaxUIKind},
	vector.CombiningKindMinnumf: {floats: &arith.MinNumFKind}, vector.CombiningKindMinimumf: {floats: &arith.MinimumFKind},
	vector.CombiningKindMaxnumf: {floats: &arith.MaxNumFKind}, vector.CombiningKindMaximumf: {floats: &arith.MaximumFKind},
}

// lowerReduction combines in order from the accumulator, since floats round differently in any other.
func lowerReduction(rw *spirvtypes.Rewriter, op vector.ReductionOp) bool {
	if ir.Is[vector.MaskOp](op.Parent()) || !rw.IsElementwise(op.Op) {
		return false
	}
	kind := combiners[op.KindProp()].ints
	if ir.IsFloat(op.Type()) {
		kind = combiners[op.KindProp()].floats
	}
	terms := append(ir.NoneOrOne(rw.Converted(op.Acc())), rw.Elements(rw.Converted(op.Vector()))...)
	result := terms[0]
	for _, term := range terms[1:] {
		result = arithtospirv.Combine(rw, kind, op.Fastmath(), op.Type(), result, term)
	}
	return rw.With(op, result)
}

// Loads and stores go element by element, since Vulkan cannot cast a pointer to an element into one to a vector.

func lowerLoad(rw *spirvtypes.Rewriter, op vector.LoadOp) bool {
	place, ok := rw.PlaceOf(op.Base(), op.Indices())
	if !ok {
		return false
	}
	place.Alignment, place.Nontemporal = op.Alignment(), op.Nontemporal()
	if place.Type.Elem() == op.Type() {
		return rw.With(op, place.Load())
	}
	elements := make([]*ir.Value, length(op.Out()))
	for i := range elements {
		elements[i] = place.Plus(int64(i)).Load()
	}
	return rw.With(op, rw.Compose(rw.Type(op.Type()), elements))
}

func lowerStore(rw *spirvtypes.Rewriter, op vector.StoreOp) bool {
	place, ok := rw.PlaceOf(op.Base(), op.Indices())
	if !ok {
		return false
	}
	place.Alignment, place.Nontemporal = op.Alignment(), op.Nontemporal()
	parts := []*ir.Value{rw.Converted(op.ValueToStore())}
	if place.Type.Elem() != op.ValueToStore().Type() {
		parts = rw.Elements(parts[0])
	}
	for i, part := range parts {
		place.Plus(int64(i)).Store(part)
	}
	return rw.With(op)
}
