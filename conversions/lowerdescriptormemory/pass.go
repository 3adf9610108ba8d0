// Package lowerdescriptormemory lowers Triton's tensor descriptors to KTIR's memory views and access tiles.
package lowerdescriptormemory

import (
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/ktdp"
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/dialects/tt"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/builtin"
	"github.com/strata-compiler/strata/ir/convert"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/utils/descriptors"
)

// Pass is --lower-descriptor-memory.
var Pass = pass.Def[pass.NoOptions]{
	Name: "lower-descriptor-memory",
	Doc: "Lowers descriptors to memory views, and their accesses to tiles of a whole block. " +
		"Run guard-ragged-edges first, unless every block lies inside its array.",
	Scope:      pass.Local,
	Conversion: conversion,
}

func conversion(pass.NoOptions) *convert.Conversion {
	return convert.New(convert.Config{
		Target: convert.Target{
			Legal: []ir.Dialect{arith.Dialect{}, ktdp.Dialect{}, memref.Dialect{}},
			IllegalOps: []*ir.OpKind{
				&tt.MakeTensorDescKind, &tt.DescriptorLoadKind, &tt.DescriptorStoreKind, &tt.DescriptorGatherKind, &tt.DescriptorScatterKind,
			},
			Dynamic: []convert.Rule{convert.LegalIf(func(op builtin.UnrealizedConversionCastOp) bool { return !asksForView(op) })},
		},
		Patterns: Patterns(),
	})
}

// Patterns returns the pass's patterns.
func Patterns() []convert.Pattern {
	return []convert.Pattern{
		convert.On(lowerDescriptor), convert.On(lowerViewCast),
		onAccess(lowerLoad), onAccess(lowerStore), onAccess(lowerGather), onAccess(lowerScatter),
	}
}

// onAccess returns the pattern that hands lower an access, and the view that its descriptor became.
func onAccess[T descriptors.Access](lower func(rw *convert.Rewriter, op T, view *ir.Value)) convert.Pattern {
	return convert.On(func(rw *convert.Rewriter, op T) bool {
		if _, err := descriptors.Source(op); err != nil {
			return rw.Fail(err)
		}
		lower(rw, op, viewOf(rw, op.Desc()))
		return true
	}).Named(lower)
}

// viewOf returns the view behind the cast that has replaced a descriptor.
func viewOf(rw *convert.Rewriter, desc *ir.Value) *ir.Value {
	return rw.Latest(desc)[0].DefiningOp().Operand(0)
}

// lowerDescriptor leaves a cast from the view to the descriptor's type, by which a layout marker finds the view.
func lowerDescriptor(rw *convert.Rewriter, op tt.MakeTensorDescOp) bool {
	if !op.IsUsed() {
		rw.Erase(op)
		return true
	}
	if err := descriptors.CheckRank(op); err != nil {
		return rw.Fail(err)
	}
	if ir.BitWidth(op.Base().Type().(*tt.PointerType).Pointee()) != ir.BitWidth(op.DescType().Elem()) {
		return rw.Fail(op.Errorf("describes elements of type %v through a pointer of type %v", op.DescType().Elem(), op.Base().Type()))
	}
	base := builtin.Cast(rw, rw.Converted(op.Base()), ir.Index)
	indexed := func(entry func(tt.MakeTensorDescOp, int) ir.Mixed) []ir.Mixed {
		list := make([]ir.Mixed, op.DescType().Rank())
		for dim := range list {
			if list[dim] = entry(op, dim); list[dim].Value != nil {
				list[dim].Value = toIndex(rw, list[dim].Value)
			}
		}
		return list
	}
	view := ktdp.NewView(rw, base, indexed(descriptors.Size), indexed(descriptors.Stride), op.DescType().Elem()).Out()
	rw.Replace(op, builtin.Cast(rw, view, op.Type()))
	return true
}

// asksForView reports whether a cast takes a descriptor to its view, as those of guard-ragged-edges do.
func asksForView(op builtin.UnrealizedConversionCastOp) bool {
	if len(op.Inputs()) != 1 || len(op.Outputs()) != 1 {
		return false
	}
	desc, ok := ir.DefinedBy[tt.MakeTensorDescOp](op.Inputs()[0])
	return ok && descriptors.CheckRank(desc) == nil && op.Type() == ir.Type(descriptors.ViewType(desc))
}

func lowerViewCast(rw *convert.Rewriter, op builtin.UnrealizedConversionCastOp) bool {
	rw.Replace(op, viewOf(rw, op.Inputs()[0]))
	return true
}

func toIndex(rw *convert.Rewriter, v *ir.Value) *ir.Value {
	return descriptors.ToIndex(rw, rw.Converted(v))
}

func blockTile(rw *convert.Rewriter, op descriptors.BlockAccess, view *ir.Value) *ir.Value {
	anchor := make([]*ir.Value, len(op.Indices()))
	for dim, index := range op.Indices() {
		anchor[dim] = toIndex(rw, index)
	}
	return ktdp.NewBoxTile(rw, view, anchor, op.DescType().Shape()).Out()
}

func lowerLoad(rw *convert.Rewriter, op tt.DescriptorLoadOp, view *ir.Value) {
	block := ktdp.NewLoad(rw, op.DescType().Block(), blockTile(rw, op, view)).Out()
	rw.Replace(op, descriptors.Reshaped(rw, block, op.Type()))
}

func lowerStore(rw *convert.Rewriter, op tt.DescriptorStoreOp, view *ir.Value) {
	block := descriptors.Reshaped(rw, rw.Converted(op.Src()), op.DescType().Block())
	ktdp.NewStore(rw, block, blockTile(rw, op, view))
	rw.Erase(op)
}
