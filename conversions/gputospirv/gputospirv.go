// Package gputospirv makes a spirv.module of each gpu.module.
package gputospirv

import (
	"cmp"
	"slices"

	"github.com/strata-compiler/strata/conversions/arithtospirv"
	"github.com/strata-compiler/strata/conversions/cftospirv"
	"github.com/strata-compiler/strata/conversions/functospirv"
	"github.com/strata-compiler/strata/conversions/indextospirv"
	"github.com/strata-compiler/strata/conversions/mathtospirv"
	"github.com/strata-compiler/strata/conversions/memreftospirv"
	"github.com/strata-compiler/strata/conversions/scftospirv"
	"github.com/strata-compiler/strata/conversions/ubtospirv"
	"github.com/strata-compiler/strata/conversions/vectortospirv"
	"github.com/strata-compiler/strata/dialects/funcs"
	"github.com/strata-compiler/strata/dialects/gpu"
	"github.com/strata-compiler/strata/dialects/spirv"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/builtin"
	"github.com/strata-compiler/strata/ir/convert"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/transforms/mapstorageclass"
	"github.com/strata-compiler/strata/utils/spirvtypes"
)

// Pass is convert-gpu-to-spirv.
var Pass = pass.Def[spirvtypes.IndexOptions]{
	Name:         "convert-gpu-to-spirv",
	Doc:          "Adds a spirv.module for each gpu.module: beside it for Vulkan, and in place of its kernels for OpenCL.",
	ConversionAt: conversion,
	Run:          run,
}

func conversion(root *ir.Op, opts spirvtypes.IndexOptions) *convert.Conversion {
	c := spirvtypes.NewConverter(root, opts.Types())
	c.Vulkan = !c.IsKernel()
	ConvertMatrices(c)
	return c.Conversion(slices.Concat(
		Patterns(c), arithtospirv.Patterns(c), cftospirv.Patterns(c), functospirv.Patterns(c), indextospirv.Patterns(c),
		mathtospirv.Patterns(c), memreftospirv.Patterns(c), scftospirv.Patterns(c), ubtospirv.Patterns(c), vectortospirv.Patterns(c),
	))
}

// Patterns lower the gpu ops inside a spirv.module. Those on matrices need [ConvertMatrices].
func Patterns(c *spirvtypes.Converter) []convert.Pattern {
	return slices.Concat(kernelPatterns(c), groupPatterns(c), matrixPatterns(c))
}

// A lowering has what the modules share.
type lowering struct {
	opts        spirvtypes.IndexOptions
	symbols     ir.Symbols
	builder     ir.Builder
	conversions ir.Table[spirv.TargetEnvAttr, *convert.Conversion]
}

func run(ctx *pass.Context, root *ir.Op, opts spirvtypes.IndexOptions) error {
	modules := ir.Collect[gpu.ModuleOp](root)
	ctx.SetChanged(len(modules) > 0)
	l := lowering{opts: opts}
	for _, module := range modules {
		if err := l.lowerModule(module, module.Op == root); err != nil {
			return err
		}
	}
	return nil
}

// ownEnv returns the environment among a module's targets, or else in its attribute; or nil.
func ownEnv(module gpu.ModuleOp) *spirv.TargetEnvAttr {
	if module.HasTargets() {
		for _, target := range module.Targets().Items() {
			if env, ok := target.(*spirv.TargetEnvAttr); ok {
				return env
			}
		}
	}
	env, _ := module.Attr(spirv.TargetEnvName).(*spirv.TargetEnvAttr)
	return env
}

func models(target *spirv.Target, opts spirvtypes.IndexOptions) (spirv.AddressingModel, spirv.MemoryModel) {
	switch {
	case target.Has(spirv.CapabilityKernel) && opts.Index64:
		return spirv.AddressingModelPhysical64, spirv.MemoryModelOpenCL
	case target.Has(spirv.CapabilityKernel):
		return spirv.AddressingModelPhysical32, spirv.MemoryModelOpenCL
	case target.Has(spirv.CapabilityPhysicalStorageBufferAddresses):
		return spirv.AddressingModelPhysicalStorageBuffer64, spirv.MemoryModelGLSL450
	}
	return spirv.AddressingModelLogical, spirv.MemoryModelGLSL450
}

// lowerModule converts a copy, since launches still refer to the kernels.
func (l *lowering) lowerModule(module gpu.ModuleOp, isRoot bool) error {
	env := ownEnv(module)
	target := spirv.NewTarget(cmp.Or(env, spirv.TargetEnvOf(module.Op)))
	isKernel := target.Has(spirv.CapabilityKernel)
	if !isKernel && !target.Has(spirv.CapabilityShader) {
		return module.Errorf("needs a target with the Shader or the Kernel capability")
	}
	ops := slices.Collect(module.Body().Ops())
	b := &l.builder
	if b.At(module.Op); isKernel || isRoot {
		b.SetPoint(ir.AtStart(module.Body()))
	}
	name := "__spv__" + module.SymName()
	if l.symbols.In(b.Point().Block.Parent(), name) != nil {
		return module.Errorf("cannot become @%s, which already exists", name)
	}
	addressing, memory := models(target, l.opts)
	lowered := spirv.NewModule(b, addressing, memory).SetSymName(name)
	if env != nil {
		lowered.SetAttr(spirv.TargetEnvName, env)
	}
	b.SetPoint(ir.AtEnd(lowered.Body().Entry()))
	for _, op := range ops {
		b.Clone(op, nil)
	}
	if err := mapstorageclass.Apply(lowered.Op, isKernel); err != nil {
		return err
	}
	known := l.conversions.Slot(spirv.TargetEnvOf(lowered.Op))
	if *known == nil {
		*known = conversion(lowered.Op, l.opts)
	}
	if _, err := (*known).Full(lowered.Op); err != nil {
		return err
	}
	reconcileEarlierCasts(lowered)
	for _, op := range ops {
		if function, ok := ir.As[gpu.FuncOp](op); ok && isKernel && function.IsKernel() {
			leaveStub(b, function)
		}
	}
	return nil
}

// reconcileEarlierCasts removes the casts that other conversions to spirv have left in a module.
func reconcileEarlierCasts(module spirv.ModuleOp) {
	var casts []*ir.Op
	for _, cast := range ir.Collect[builtin.UnrealizedConversionCastOp](module.Op) {
		casts = append(casts, cast.Op)
	}
	convert.ReconcileCasts(casts)
}

// leaveStub replaces a kernel with an empty function, against which launches are checked.
func leaveStub(b *ir.Builder, kernel gpu.FuncOp) {
	b.At(kernel.Op)
	stub := funcs.NewFunc(b, kernel.SymName(), kernel.Signature())
	stub.SetAttr(gpu.KernelAttr, ir.Unit)
	b.SetPoint(ir.AtEnd(stub.Body().AddBlock(kernel.Signature().Inputs()...)))
	funcs.NewReturn(b, nil)
	kernel.Erase()
}
