package expanddescriptorreduce

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/tt"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/utils/descriptors"
	"github.com/strata-compiler/strata/utils/ranges"
)

// isKernelInput reports whether v is the same in every program because it is a constant or an argument of the kernel.
func isKernelInput(v *ir.Value) bool {
	if cast, ok := ir.DefinedBy[arith.ExtSIOp](v); ok {
		v = cast.In()
	}
	parent := v.Block().Parent()
	return ir.ConstantOf(v) != nil || v.IsBlockArg() && v.Block().IsEntry() && ir.Is[ir.Callable](parent) && ir.Visibility(parent) == "public"
}

// isOnlyReduceOfItsArray takes the kernel's arguments to be separate arrays.
func isOnlyReduceOfItsArray(op tt.DescriptorReduceOp, desc tt.MakeTensorDescOp, all []tt.DescriptorReduceOp) bool {
	return !slices.ContainsFunc(all, func(other tt.DescriptorReduceOp) bool {
		otherDesc, ok := ir.DefinedBy[tt.MakeTensorDescOp](other.Desc())
		return other != op && (!ok || !isKernelInput(otherDesc.Base()) || otherDesc.Base() == desc.Base())
	})
}

// separatesPrograms reports whether some index steps by at least all that a program covers when the id on an axis does.
func separatesPrograms(analysis *ranges.Analysis, op tt.DescriptorReduceOp, desc tt.MakeTensorDescOp, axis int) bool {
	if !isKernelInput(desc.Base()) || slices.ContainsFunc(desc.Strides(), func(v *ir.Value) bool { return !isKernelInput(v) }) {
		return false
	}
	for dim, index := range op.Indices() {
		// A full range means that the arithmetic may wrap.
		if whole := analysis.Of(index); descriptors.Stride(desc, dim).Static == 0 || whole.Max-whole.Min >= 1<<31 {
			continue
		}
		if step, spread := linearIn(analysis, index, axis); max(step, -step) >= spread+op.DescType().Shape()[dim] {
			return true
		}
	}
	return false
}

// linearIn writes v as step * id + rest, and returns how far apart two values of the rest can be.
func linearIn(analysis *ranges.Analysis, v *ir.Value, axis int) (step, spread int64) {
	const tooFar = 1 << 31
	r := analysis.Of(v)
	switch op := v.DefiningOp(); {
	case op == nil || r.Min == r.Max:
	case op.Kind() == &tt.GetProgramIDKind && int(tt.GetProgramIDOp{Op: op}.Axis()) == axis:
		return 1, 0
	case op.Kind() == &arith.AddIKind && op.Operand(0) != op.Operand(1):
		leftStep, leftSpread := linearIn(analysis, op.Operand(0), axis)
		rightStep, rightSpread := linearIn(analysis, op.Operand(1), axis)
		return leftStep + rightStep, min(leftSpread+rightSpread, tooFar)
	case op.Kind() == &arith.MulIKind && r.Max-r.Min < tooFar:
		if factor, ok := analysis.Of(op.Operand(1)).Const(); ok {
			step, spread = linearIn(analysis, op.Operand(0), axis)
			return step * factor, min(spread*max(factor, -factor), tooFar)
		}
	}
	return 0, min(r.Max-r.Min, tooFar)
}
