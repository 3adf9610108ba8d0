// Package vulkankernels fits launches and kernels to what a Vulkan compute shader can be.
package vulkankernels

import (
	"math"
	"slices"

	"github.com/strata-compiler/strata/dialects/gpu"
	"github.com/strata-compiler/strata/dialects/spirv"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
)

// Options are those of [Pass].
type Options struct {
	EmulateNarrow bool `opt:"emulate-narrow-types" help:"compute with 8 and 16-bit numbers in 32 bits, and pack such integers into words, for devices that lack them"`
	FastMath      bool `opt:"fast-math" help:"let the driver disregard NaNs, infinities and the sign of zero"`
}

// Pass is --vulkan-attach-abi.
var Pass = pass.Def[Options]{
	Name: "vulkan-attach-abi",
	Doc:  "Gives a module a Vulkan target, unless it has one, and each kernel the workgroup size with which it is launched.",
	On:   pass.OpNamed("builtin.module"),
	Run:  run,
}

// targetEnv offers much, since spirv-update-vce then requires only what a module uses.
func (opts Options) targetEnv() *spirv.TargetEnvAttr {
	capabilities := []spirv.Capability{
		spirv.CapabilityShader, spirv.CapabilityInt64, spirv.CapabilityFloat64, spirv.CapabilitySignedZeroInfNanPreserve,
		spirv.CapabilityGroupNonUniformArithmetic, spirv.CapabilityGroupNonUniformClustered,
		spirv.CapabilityInt64Atomics, spirv.CapabilityAtomicFloat32AddEXT, spirv.CapabilityAtomicFloat64AddEXT,
	}
	if !opts.EmulateNarrow {
		capabilities = append(capabilities, spirv.CapabilityInt8, spirv.CapabilityInt16, spirv.CapabilityFloat16,
			spirv.CapabilityStorageBuffer8BitAccess, spirv.CapabilityStorageBuffer16BitAccess)
	}
	extensions := []spirv.Extension{spirv.ExtensionKHR8bitStorage, spirv.ExtensionKHRFloatControls, spirv.ExtensionEXTShaderAtomicFloatAdd}
	return spirv.TargetEnv(spirv.VCE(spirv.Version13, capabilities, extensions), spirv.DefaultResourceLimits())
}

func run(_ *pass.Context, root *ir.Op, opts Options) error {
	kernels := slices.DeleteFunc(ir.Collect[gpu.FuncOp](root), func(function gpu.FuncOp) bool { return !function.IsKernel() })
	if len(kernels) == 0 {
		return ir.Errorf(root.Loc(), "nothing here can become a shader: that takes a kernel, a gpu.launch, a parallel loop, or a linalg op on memrefs that has a parallel dimension")
	}
	if spirv.LookupTargetEnv(root) == nil {
		root.SetAttr(spirv.TargetEnvName, opts.targetEnv())
	}
	sizes, err := launchedSizes(root)
	if err != nil {
		return err
	}
	for _, kernel := range kernels {
		if err := opts.attach(kernel, sizes.Get(kernel.Op)); err != nil {
			return err
		}
		if err := adaptOps(kernel); err != nil {
			return err
		}
	}
	// No kernel calls anything now, and a helper may take buffers, which no function of a shader can.
	for _, function := range ir.Collect[ir.Callable](root) {
		if op := function.Operation(); ir.Is[gpu.ModuleOp](op.Parent()) && op.Attr(gpu.KernelAttr) == nil {
			op.Erase()
		}
	}
	return nil
}

// statedSize returns the workgroup size that a kernel's own attributes give, or nil.
func statedSize(kernel *ir.Op) []int64 {
	if abi, ok := kernel.Attr(spirv.EntryPointABIName).(*spirv.EntryPointABIAttr); ok && abi.WorkgroupSize != nil {
		return abi.WorkgroupSize.Ints()
	}
	return ir.I32Array.Get(kernel.Attr("known_block_size"))
}

// launchedSizes returns the one workgroup size of each kernel that is launched.
func launchedSizes(root *ir.Op) (*ir.Table[ir.Op, []int64], error) {
	const maxSize = 1 << 16
	sizes := new(ir.Table[ir.Op, []int64])
	var symbols ir.Symbols
	for _, launch := range ir.Collect[gpu.LaunchFuncOp](root) {
		kernel := symbols.Resolve(launch.Op, launch.Kernel())
		if kernel == nil {
			continue
		}
		known := sizes.Slot(kernel)
		if *known == nil {
			*known = statedSize(kernel)
		}
		var given []int64
		for _, v := range launch.BlockSize() {
			if size, ok := ir.ConstInt64(v); ok && size > 0 && size <= maxSize {
				given = append(given, size)
			} else {
				return nil, ir.Errorf(launch.Loc(), "a shader's workgroup size is fixed, so the block's sizes must be constants from 1 to %d", maxSize)
			}
		}
		if *known != nil && !slices.Equal(*known, given) {
			return nil, ir.Errorf(launch.Loc(), "a shader's workgroup size is fixed, but this kernel has both %v and %v", *known, given)
		}
		*known = given
	}
	return sizes, nil
}

func (opts Options) attach(kernel gpu.FuncOp, size []int64) error {
	if size == nil {
		size = statedSize(kernel.Op)
	}
	if size == nil {
		return kernel.Errorf("needs a launch or a 'known_block_size', since a shader's workgroup size is fixed")
	}
	abi := *spirv.EntryPointABI(nil, spirv.Unset, spirv.Unset)
	if given, ok := kernel.Attr(spirv.EntryPointABIName).(*spirv.EntryPointABIAttr); ok {
		abi = *given
	}
	if abi.TargetWidth == spirv.Unset && !opts.FastMath && usesF32(kernel) {
		abi.TargetWidth = 32
	}
	kernel.SetAttr(spirv.EntryPointABIName, spirv.EntryPointABI(size, abi.SubgroupSize, abi.TargetWidth))

	// Memrefs may overlap, whereas SPIR-V's variables do not unless they say so.
	var args []*ir.DictAttr
	for i, t := range kernel.Signature().Inputs() {
		if reason := whyUnbindable(t); reason != "" {
			return ir.Errorf(kernel.Loc(), "a Vulkan shader cannot take %v: %s", t, reason)
		}
		attrs := ir.AttrsAt(kernel.Op, ir.ArgAttrsAttr, i)
		if ir.IsMemRef(t) && attrs.Get(spirv.DecorationName) == nil {
			attrs = attrs.With(spirv.DecorationName, spirv.DecorationEnum.Make(spirv.DecorationAliased))
		}
		args = append(args, attrs)
	}
	kernel.SetAttr(ir.ArgAttrsAttr, ir.AttrsList(args))
	return nil
}

func whyUnbindable(t ir.Type) string {
	buffer, isBuffer := t.(*ir.MemRefType)
	switch {
	case t == ir.I1 || ir.Isa[*ir.VectorType](t):
		return "pass a number of 32 or 64 bits, or a memref"
	case isBuffer && ir.NumElements(ir.ShapeOf(buffer.Elem())) == 3:
		return "an array pads its vectors of three to four"
	case isBuffer && ir.NumElements(buffer.Shape()) > math.MaxInt32:
		return "an index has 32 bits"
	}
	return ""
}

func usesF32(kernel gpu.FuncOp) bool {
	return ir.WalkPre(kernel.Op, func(op *ir.Op) ir.WalkAction {
		if slices.ContainsFunc(op.Results(), func(v *ir.Value) bool { return ir.ElemOf(v.Type()) == ir.F32 }) {
			return ir.Stop
		}
		return ir.Advance
	})
}
