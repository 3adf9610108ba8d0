package gputospirv

import (
	"slices"

	"github.com/strata-compiler/strata/conversions/functospirv"
	"github.com/strata-compiler/strata/conversions/memreftospirv"
	"github.com/strata-compiler/strata/dialects/gpu"
	"github.com/strata-compiler/strata/dialects/spirv"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/convert"
	"github.com/strata-compiler/strata/utils/spirvtypes"
)

func kernelPatterns(c *spirvtypes.Converter) []convert.Pattern {
	patterns := []convert.Pattern{
		spirvtypes.On(c, lowerFunc),
		spirvtypes.On(c, func(rw *spirvtypes.Rewriter, op gpu.ReturnOp) bool { return functospirv.Return(rw, op.Op) }),
		spirvtypes.On(c, lowerPrintf),
		spirvtypes.On(c, lowerBlockDim),
	}
	for _, b := range builtIns {
		patterns = append(patterns, spirvtypes.Elementwise(c, func(rw *spirvtypes.Rewriter, op *ir.Op, _ ir.Type, _ []*ir.Value) *ir.Value {
			return readBuiltIn(rw, op, b.variable)
		}, b.kind))
	}
	return patterns
}

func lowerFunc(rw *spirvtypes.Rewriter, op gpu.FuncOp) bool {
	isKernel, count := op.IsKernel(), len(op.Signature().Inputs())
	if isKernel && op.Attr(spirv.EntryPointABIName) == nil {
		return rw.Refuse("a kernel needs the attribute '%s'", spirv.EntryPointABIName)
	}
	bound := 0
	for i := range count {
		if ir.AttrsAt(op.Op, ir.ArgAttrsAttr, i).Get(spirv.InterfaceVarABIName) != nil {
			bound++
		}
	}
	if bound != 0 && bound != count {
		return rw.Refuse("either all arguments or none must have '%s'", spirv.InterfaceVarABIName)
	}
	lowered := functospirv.Function(rw, op)
	if lowered.Op == nil {
		return false
	}
	lowered.SetAttr(gpu.KernelAttr, nil)
	if isKernel && !rw.IsKernel() {
		functospirv.AddArgAttr(lowered, spirv.InterfaceVarABIName, defaultBinding)
	}
	return allocateAttributions(rw, lowered, count)
}

// defaultBinding binds the arguments in order, each scalar in a buffer of its own.
func defaultBinding(i int, t ir.Type) ir.Attr {
	if spirv.IsScalar(t) {
		return spirv.InterfaceVarABI(0, int64(i), spirv.StorageClassStorageBuffer)
	}
	return spirv.InterfaceVarABI(0, int64(i), spirv.NoStorageClass)
}

// allocateAttributions turns the buffers that follow a function's arguments into variables.
func allocateAttributions(rw *spirvtypes.Rewriter, function spirv.FuncOp, count int) bool {
	entry := function.Body().Entry()
	if len(entry.Args()) == count {
		return true
	}
	rw.SetPoint(ir.AtStart(entry))
	buffers := slices.Clone(entry.Args()[count:])
	for _, buffer := range buffers {
		variable := memreftospirv.Allocate(rw, buffer.Type().(*spirv.PointerType))
		if variable == nil {
			return !rw.Fail(function.Errorf("cannot allocate %v", buffer.Type()))
		}
		rw.ReplaceValue(buffer, variable)
	}
	entry.EraseArgs(func(arg *ir.Value) bool { return slices.Contains(buffers, arg) })
	for _, name := range [...]string{gpu.WorkgroupCountAttr, "workgroup_attrib_attrs", "private_attrib_attrs"} {
		function.SetAttr(name, nil)
	}
	return true
}

var builtIns = [...]struct {
	kind     *ir.OpKind
	variable spirv.BuiltIn
}{
	{&gpu.BlockIDKind, spirv.BuiltInWorkgroupId},
	{&gpu.BlockDimKind, spirv.BuiltInWorkgroupSize},
	{&gpu.GridDimKind, spirv.BuiltInNumWorkgroups},
	{&gpu.ThreadIDKind, spirv.BuiltInLocalInvocationId},
	{&gpu.GlobalIDKind, spirv.BuiltInGlobalInvocationId},
	{&gpu.LaneIDKind, spirv.BuiltInSubgroupLocalInvocationId},
	{&gpu.SubgroupIDKind, spirv.BuiltInSubgroupId},
	{&gpu.NumSubgroupsKind, spirv.BuiltInNumSubgroups},
	{&gpu.SubgroupSizeKind, spirv.BuiltInSubgroupSize},
}

// readBuiltIn reads 32 bits, except that OpenCL's vectors are as wide as an index.
func readBuiltIn(rw *spirvtypes.Rewriter, op *ir.Op, variable spirv.BuiltIn) *ir.Value {
	if rw.Module() == nil {
		return nil
	}
	axis, ok := ir.ViewOf(op).(interface{ Dimension() gpu.Dimension })
	if !ok {
		return rw.Resize(rw.BuiltIn(variable, ir.I32), rw.Index, false)
	}
	elem := rw.Index
	if rw.Target.Has(spirv.CapabilityShader) {
		elem = ir.I32
	}
	return rw.Resize(rw.Element(rw.BuiltIn(variable, ir.Vector([]int64{3}, elem)), int64(axis.Dimension())), rw.Index, false)
}

// lowerBlockDim gives the size that the kernel states, if it does.
func lowerBlockDim(rw *spirvtypes.Rewriter, op gpu.BlockDimOp) bool {
	function, ok := ir.Enclosing[ir.Callable](op.Op)
	if !ok {
		return false
	}
	abi, ok := function.Operation().Attr(spirv.EntryPointABIName).(*spirv.EntryPointABIAttr)
	if !ok || abi.WorkgroupSize == nil {
		return false
	}
	sizes := ir.I32Array.Get(abi.WorkgroupSize)
	return int(op.Dimension()) < len(sizes) && rw.With(op, rw.Number(rw.Index, sizes[op.Dimension()]))
}

func lowerPrintf(rw *spirvtypes.Rewriter, op gpu.PrintfOp) bool {
	if rw.Module() == nil {
		return false
	}
	format, args := rw.Format(op.Format()), rw.ConvertedAll(op.Args()...)
	for i, arg := range op.Args() {
		if ir.IsInt(args[i].Type()) {
			args[i] = rw.Widen(args[i], arg.Type(), arg.Type() != ir.I1)
		}
	}
	spirv.NewCLPrintf(rw, ir.I32, format, args)
	return rw.With(op)
}
