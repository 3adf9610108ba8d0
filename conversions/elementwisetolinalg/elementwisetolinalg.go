// Package elementwisetolinalg turns element-wise ops on ranked tensors into linalg.generic.
package elementwisetolinalg

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/linalg"
	"github.com/strata-compiler/strata/dialects/tensor"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/affine"
	"github.com/strata-compiler/strata/ir/convert"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// Pass is --convert-elementwise-to-linalg.
var Pass = pass.Def[struct{}]{
	Name:       "convert-elementwise-to-linalg",
	Doc:        "Turns each element-wise op on ranked tensors into a linalg.generic around the scalar op.",
	Scope:      pass.Local,
	Conversion: conversion,
}

func conversion(pass.NoOptions) *convert.Conversion {
	isLegal := func(op *ir.Op) bool { return firstTensor(op) == nil }
	return convert.New(convert.Config{Target: convert.Target{Otherwise: isLegal}, Patterns: Patterns()})
}

// Patterns returns the pass's rewrite.
func Patterns() []rewrite.Pattern {
	return []rewrite.Pattern{rewrite.On(toGeneric).Where(func(kind *ir.OpKind) bool { return kind.Def().Flags&ir.Mappable != 0 })}
}

// firstTensor returns the first tensor operand of an element-wise op on ranked tensors and scalars, or nil.
func firstTensor(op *ir.Op) (first *ir.Value) {
	if !op.Has(ir.Mappable) {
		return nil
	}
	for _, operand := range slices.Backward(op.Operands()) {
		if t := operand.Type(); ir.Isa[*ir.TensorType](t) {
			first = operand
		} else if !ir.IsNumber(t) && !ir.Isa[*ir.ComplexType](t) {
			return nil
		}
	}
	return first
}

func toGeneric(rw *rewrite.Rewriter, op *ir.Op) bool {
	model := firstTensor(op)
	if model == nil || slices.ContainsFunc(op.Results(), func(v *ir.Value) bool { return !ir.Isa[*ir.TensorType](v.Type()) }) {
		return false
	}
	outs := make([]*ir.Value, len(op.Results()))
	for i, result := range op.Results() {
		if same := slices.IndexFunc(op.Operands(), func(v *ir.Value) bool { return v.Type() == result.Type() }); same >= 0 {
			outs[i] = op.Operand(same)
		} else {
			outs[i] = emptyLike(rw, result.Type(), model)
		}
	}
	rank := len(ir.ShapeOf(model.Type()))
	maps := slices.Repeat([]*affine.Map{affine.Identity(rank)}, len(op.Operands())+len(outs))
	for i, operand := range op.Operands() {
		if !ir.IsTensor(operand.Type()) {
			maps[i] = affine.NewMap(rank, 0)
		}
	}
	rw.ReplaceWithOp(op, linalg.Generic(rw, op.Operands(), outs, maps, linalg.ParallelLoops(rank), func(elements []*ir.Value) []*ir.Value {
		scalar := ir.BeginLike(rw, op)
		copy(scalar.Operands, elements)
		for _, result := range op.Results() {
			scalar.Types = append(scalar.Types, ir.ElemOf(result.Type()))
		}
		return scalar.Finish().Results()
	}))
	return true
}

// emptyLike builds a tensor.empty of type t, whose dynamic sizes are those of model.
func emptyLike(rw *rewrite.Rewriter, t ir.Type, model *ir.Value) *ir.Value {
	var sizes []*ir.Value
	for dim, size := range ir.ShapeOf(t) {
		if size == ir.Dynamic {
			sizes = append(sizes, rw.Folded(tensor.NewDim(rw, model, arith.ConstIndex(rw, int64(dim)))))
		}
	}
	return tensor.NewEmpty(rw, t, sizes).Out()
}
