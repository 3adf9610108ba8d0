// Package lowerquantops lowers quant.qcast and quant.dcast to arithmetic on the stored integers.
package lowerquantops

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/linalg"
	"github.com/strata-compiler/strata/dialects/quant"
	"github.com/strata-compiler/strata/dialects/scf"
	"github.com/strata-compiler/strata/dialects/tensor"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/affine"
	"github.com/strata-compiler/strata/ir/convert"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// Options are those of lower-quant-ops.
type Options struct {
	Saturate bool `opt:"saturate" help:"give the nearest stored value for a number that the storage type cannot hold, where MLIR gives poison"`
}

// Pass is --lower-quant-ops.
var Pass = pass.Def[Options]{
	Name:       "lower-quant-ops",
	Doc:        "Lowers quant.qcast and quant.dcast to arith, tensor and linalg ops around a quant.scast.",
	Defaults:   Options{Saturate: true},
	On:         pass.OpNamed("func.func"),
	Scope:      pass.Local,
	Conversion: conversion,
}

func conversion(opts Options) *convert.Conversion {
	return convert.New(convert.Config{
		Target: convert.Target{
			LegalOps: []*ir.OpKind{&quant.StorageCastKind},
			Legal:    []ir.Dialect{arith.Dialect{}, linalg.Dialect{}, scf.Dialect{}, tensor.Dialect{}},
			Illegal:  []ir.Dialect{quant.Dialect{}},
		},
		Patterns: opts.Patterns(),
	})
}

// Patterns are those of the default options.
func Patterns() []convert.Pattern { return Pass.Defaults.Patterns() }

// Patterns returns the pass's rewrites.
func (opts Options) Patterns() []convert.Pattern {
	return []convert.Pattern{convert.On(opts.lowerQuantize), convert.On(lowerDequantize)}
}

func (opts Options) lowerQuantize(rw *convert.Rewriter, op quant.QuantizeCastOp) bool {
	t, ok := quant.Of(op.Type()).(quant.Linear)
	if !ok {
		return rw.Refuse("%v has no scale", quant.Of(op.Type()))
	}
	c := caster{&rw.Rewriter, t, t.Storage().Type(), opts.quantize}
	rw.ReplaceWithOp(op, quant.NewStorageCast(rw, op.Type(), c.cast(rw.Converted(op.Input()))))
	return true
}

func lowerDequantize(rw *convert.Rewriter, op quant.DequantizeCastOp) bool {
	from := op.Input().Type()
	t, ok := quant.Of(from).(quant.Linear)
	if !ok {
		return rw.Refuse("%v has no scale", quant.Of(from))
	}
	stored := quant.NewStorageCast(rw, quant.StorageTypeOf(from), rw.Converted(op.Input()))
	c := caster{&rw.Rewriter, t, t.Expressed(), dequantize}
	rw.Replace(op, c.cast(stored.Out()))
	return true
}

// A caster converts between the expressed and the storage type of t.
type caster struct {
	rw      *rewrite.Rewriter
	t       quant.Linear
	to      ir.Type
	formula func(e elements, input, scale, zeroPoint *ir.Value) *ir.Value
}

func (c caster) cast(input *ir.Value) *ir.Value {
	if ir.IsTensor(input.Type()) && !ir.Isa[*ir.TensorType](input.Type()) {
		return c.castUnranked(input)
	}
	rank := len(ir.ShapeOf(input.Type()))
	switch t := c.t.(type) {
	case *quant.PerAxisType:
		return c.castAlong(input, t.Axis())
	case *quant.SubChannelType:
		blocks := slices.Repeat([]affine.Expr{affine.Const(0)}, rank)
		for _, block := range t.Blocks() {
			blocks[block.Axis] = affine.FloorDiv(affine.Dim(int(block.Axis)), affine.Const(block.Size))
		}
		return c.castWithTables(input, t.ParamsShape(), affine.NewMap(rank, 0, blocks...))
	}
	scales, zeroPoints := c.params()
	scale, zeroPoint := arith.Const(c.rw, scales[0].(ir.TypedAttr)), arith.Const(c.rw, zeroPoints[0].(ir.TypedAttr))
	return c.formula(elements{c.rw, c.t, input.Type(), c.dynamicSizes(input)}, input, scale, zeroPoint)
}

func (c caster) castAlong(input *ir.Value, axis int64) *ir.Value {
	channel := affine.Projection(len(ir.ShapeOf(input.Type())), []int64{axis})
	return c.castWithTables(input, []int64{int64(len(c.t.Params()))}, channel)
}

// castWithTables looks up each element's parameters, through a map, in constants of the given shape.
func (c caster) castWithTables(input *ir.Value, shape []int64, lookup *affine.Map) *ir.Value {
	table := func(entries []ir.Attr) *ir.Value {
		return arith.Const(c.rw, ir.Dense(ir.Tensor(shape, entries[0].(ir.TypedAttr).Type()), entries...))
	}
	scales, zeroPoints := c.params()
	inputs := []*ir.Value{input, table(scales), table(zeroPoints)}
	init := tensor.NewEmpty(c.rw, ir.WithElem(input.Type(), c.to), c.dynamicSizes(input)).Out()
	same := affine.Identity(lookup.NumDims())
	maps := []*affine.Map{same, lookup, lookup, same}
	return linalg.Generic(c.rw, inputs, []*ir.Value{init}, maps, linalg.ParallelLoops(same.NumDims()), func(args []*ir.Value) []*ir.Value {
		return []*ir.Value{c.formula(elements{c.rw, c.t, args[0].Type(), nil}, args[0], args[1], args[2])}
	}).Out()
}

// params returns the constants. Zero points have the storage type, unless that cannot hold them all.
func (c caster) params() (scales, zeroPoints []ir.Attr) {
	params, storage := c.t.Params(), c.t.Storage()
	held, full := storage.Type(), quant.FullRange(storage.Bits, storage.Signed)
	if slices.ContainsFunc(params, func(p quant.Params) bool { return p.ZeroPoint < full.Min || p.ZeroPoint > full.Max }) {
		held = ir.I64
	}
	for _, p := range params {
		scales, zeroPoints = append(scales, ir.FloatNear(c.t.Expressed(), p.Scale)), append(zeroPoints, ir.Integer(held, p.ZeroPoint))
	}
	return scales, zeroPoints
}

func (c caster) dynamicSizes(v *ir.Value) []*ir.Value {
	_, dynamic := ir.SplitMixed(tensor.SizesOf(c.rw, v))
	return dynamic
}
