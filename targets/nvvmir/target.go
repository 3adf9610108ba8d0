package nvvmir

import (
	"github.com/strata-compiler/strata/dialects/gpu"
	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/dialects/nvvm"
	"github.com/strata-compiler/strata/ir"
)

// PrepareModule adjusts a gpu.module for the back end, and does nothing to another op.
func PrepareModule(op *ir.Op) {
	module, ok := ir.As[gpu.ModuleOp](op)
	if !ok {
		return
	}
	for _, item := range module.Targets().Items() {
		if target := nvvm.Target.Get(item); target != nil && op.Attr(llvm.TargetTripleAttr) == nil {
			op.SetAttr(llvm.TargetTripleAttr, target.Field("triple"))
		}
	}
	for inner := range module.Body().Ops() {
		// As an internal global, it would be one static byte, over which the kernel would run into its other buffers.
		if global, ok := ir.As[llvm.GlobalOp](inner); ok && isDynamicShared(global) {
			global.SetLinkage(llvm.LinkageExternal)
		}
	}
}

// isDynamicShared reports whether a global stands for the shared memory whose size a launch sets.
func isDynamicShared(global llvm.GlobalOp) bool {
	const sharedSpace = 3
	array, ok := global.GlobalType().(*llvm.ArrayType)
	return ok && array.Len() == 0 && global.AddrSpace() == sharedSpace && !global.HasValue() && global.Regions()[0].IsEmpty()
}
