// Package memreftospirv lowers the memref dialect to the spirv dialect.
package memreftospirv

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/dialects/spirv"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/convert"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/utils/spirvtypes"
)

// Options are those of convert-memref-to-spirv.
type Options struct {
	BoolBits int  `opt:"bool-num-bits" help:"bits that a boolean takes in memory; only 8 can be converted"`
	Index64  bool `opt:"use-64bit-index" help:"make an index 64 bits wide, rather than 32"`
}

// Types returns the options for a converter.
func (opts Options) Types() spirvtypes.Options {
	return spirvtypes.Options{Index64: opts.Index64, BoolBits: opts.BoolBits}
}

// Pass is convert-memref-to-spirv.
var Pass = pass.Def[Options]{
	Name:         "convert-memref-to-spirv",
	Doc:          "Lowers buffers whose memory spaces are storage classes to the pointers of the spirv dialect.",
	Defaults:     Options{BoolBits: 8},
	ConversionAt: conversion,
	Apply:        spirvtypes.Run,
}

func conversion(root *ir.Op, opts Options) *convert.Conversion {
	c := spirvtypes.NewConverter(root, opts.Types())
	return c.Conversion(Patterns(c))
}

// Patterns lower allocations, accesses and casts.
func Patterns(c *spirvtypes.Converter) []convert.Pattern {
	return []convert.Pattern{
		spirvtypes.On(c, func(rw *spirvtypes.Rewriter, op memref.AllocOp) bool {
			return allocate(rw, op.Op, spirv.StorageClassWorkgroup)
		}),
		spirvtypes.On(c, func(rw *spirvtypes.Rewriter, op memref.AllocaOp) bool {
			return allocate(rw, op.Op, spirv.StorageClassFunction)
		}),
		spirvtypes.On(c, func(rw *spirvtypes.Rewriter, op memref.DeallocOp) bool {
			return canAllocate(rw, op.Memref().Type(), spirv.StorageClassWorkgroup) && rw.With(op)
		}),
		spirvtypes.On(c, lowerLoad),
		spirvtypes.On(c, lowerStore),
		spirvtypes.On(c, lowerAtomic),
		spirvtypes.On(c, lowerCast),
		spirvtypes.On(c, lowerReinterpretCast),
		spirvtypes.On(c, lowerSpaceCast),
		spirvtypes.On(c, func(rw *spirvtypes.Rewriter, op memref.AssumeAlignmentOp) bool {
			return rw.With(op, rw.Converted(op.Memref()))
		}),
		spirvtypes.On(c, func(rw *spirvtypes.Rewriter, op memref.ExtractAlignedPointerAsIndexOp) bool {
			return rw.With(op, rw.Build(&spirv.ConvertPtrToUKind, rw.Index, rw.Converted(op.Source())))
		}),
	}
}

func canAllocate(rw *spirvtypes.Rewriter, t ir.Type, class spirv.StorageClass) bool {
	buffer := t.(*ir.MemRefType)
	return spirvtypes.ClassOf(buffer) == class && ir.HasStaticShape(buffer) || rw.Refuse("it needs a static shape in the %v class", class)
}

func allocate(rw *spirvtypes.Rewriter, op *ir.Op, class spirv.StorageClass) bool {
	return canAllocate(rw, op.Type(), class) && rw.With(op, Allocate(rw, rw.Type(op.Type()).(*spirv.PointerType)))
}

// Allocate returns a new variable of the workgroup or of the function, or nil.
func Allocate(rw *spirvtypes.Rewriter, t *spirv.PointerType) *ir.Value {
	switch {
	case !rw.Target.AllowsType(t, spirv.NoStorageClass):
	case t.Class == spirv.StorageClassWorkgroup:
		return rw.WorkgroupVariable(t)
	case t.Class == spirv.StorageClassFunction:
		return rw.LocalVariable(t.Pointee)
	}
	rw.Refuse("the target cannot allocate %v", t)
	return nil
}

func lowerLoad(rw *spirvtypes.Rewriter, op memref.LoadOp) bool {
	if spirvtypes.ClassOf(op.Memref().Type().(*ir.MemRefType)) == spirv.StorageClassImage {
		return lowerFetch(rw, op)
	}
	place, ok := rw.PlaceOf(op.Memref(), op.Indices())
	place.Alignment, place.Nontemporal = op.Alignment(), op.Nontemporal()
	return ok && rw.With(op, place.Load())
}

// lowerFetch reads a texel. An image's first coordinate is the one that varies fastest.
func lowerFetch(rw *spirvtypes.Rewriter, op memref.LoadOp) bool {
	t, indices := op.Memref().Type().(*ir.MemRefType), rw.ConvertedAll(op.Indices()...)
	coordinates := slices.Clone(indices)
	if t.Layout() != nil {
		layout, ok := t.Layout().(*ir.AffineMapAttr)
		if !ok || !layout.Map.IsPermutation() {
			return rw.Refuse("an image's layout can only permute its dimensions")
		}
		for i, result := range layout.Map.Results() {
			coordinates[result.Position()] = indices[i]
		}
	}
	slices.Reverse(coordinates)
	image, at := spirv.NewImage(rw, spirv.NewLoad(rw, rw.Converted(op.Memref())).Out()).Out(), coordinates[0]
	if len(coordinates) > 1 {
		at = rw.Compose(ir.Vector([]int64{int64(len(coordinates))}, rw.Index), coordinates)
	}
	return rw.With(op, rw.Element(spirv.NewImageFetch(rw, ir.Vector([]int64{4}, t.Elem()), image, at, nil).Out(), 0))
}

func lowerStore(rw *spirvtypes.Rewriter, op memref.StoreOp) bool {
	place, ok := rw.PlaceOf(op.Memref(), op.Indices())
	if ok {
		place.Alignment, place.Nontemporal = op.Alignment(), op.Nontemporal()
		place.Store(rw.Converted(op.Value()))
	}
	return ok && rw.With(op)
}

var atomics = [...]*ir.OpKind{
	arith.AtomicRMWKindAddi: &spirv.AtomicIAddKind, arith.AtomicRMWKindAddf: &spirv.AtomicFAddEXTKind,
	arith.AtomicRMWKindMaxs: &spirv.AtomicSMaxKind, arith.AtomicRMWKindMaxu: &spirv.AtomicUMaxKind,
	arith.AtomicRMWKindMins: &spirv.AtomicSMinKind, arith.AtomicRMWKindMinu: &spirv.AtomicUMinKind,
	arith.AtomicRMWKindAndi: &spirv.AtomicAndKind, arith.AtomicRMWKindOri: &spirv.AtomicOrKind,
	arith.AtomicRMWKindXori: &spirv.AtomicXorKind, arith.AtomicRMWKindAssign: &spirv.AtomicExchangeKind,
}

func lowerAtomic(rw *spirvtypes.Rewriter, op memref.AtomicRMWOp) bool {
	place, ok := rw.PlaceOf(op.Memref(), op.Indices())
	if !ok {
		return false
	}
	scope, isShared := place.Scope()
	kind := atomics[op.KindProp()]
	if kind == nil || !isShared || place.IsPacked() {
		return rw.Refuse("the target has no atomic %v on %v", op.KindProp(), place.Type)
	}
	pointer, value := place.Pointer(), rw.Converted(op.Value())
	atomic := ir.Begin(rw, kind).Returns(value.Type()).Group(pointer).Group(value).
		Prop(0, spirv.ScopeEnum.Make(scope)).Prop(1, spirv.MemorySemanticsEnum.Make(place.Semantics()))
	return rw.With(op, atomic.Finish().Out())
}
