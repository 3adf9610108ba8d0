package vulkankernels

import (
	"github.com/strata-compiler/strata/dialects/spirv"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
)

// AtomicsPass is --vulkan-order-atomics.
var AtomicsPass = pass.Def[pass.NoOptions]{
	Name:  "vulkan-order-atomics",
	Doc:   "Makes each SPIR-V atomic that acquires or releases say which memory it orders, as Vulkan requires.",
	Scope: pass.Local,
	Run: func(_ *pass.Context, root *ir.Op, _ pass.NoOptions) error {
		ir.Walk(root, orderAtomic)
		return nil
	},
}

// orderedMemory is all that the threads of a compute shader can share.
const orderedMemory = spirv.MemorySemanticsUniformMemory | spirv.MemorySemanticsWorkgroupMemory

func orderAtomic(op *ir.Op) {
	if len(op.Operands()) == 0 || spirv.PointeeOf(op.Operand(0).Type()) == nil {
		return
	}
	for i, prop := range op.Props() {
		if prop == nil || !spirv.MemorySemanticsEnum.Accepts(prop) {
			continue
		}
		switch semantics := spirv.MemorySemanticsEnum.Get(prop); semantics {
		case spirv.MemorySemanticsAcquire, spirv.MemorySemanticsRelease, spirv.MemorySemanticsAcquireRelease:
			op.SetProp(i, spirv.MemorySemanticsEnum.Make(semantics|orderedMemory))
		}
	}
}
