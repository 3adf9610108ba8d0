package spirv

import "github.com/strata-compiler/strata/ir"

var atomicStep = ir.OpDef{
	Operands: []ir.ValueDef{{Name: "pointer", Type: &anyPointer}},
	Results:  []ir.ValueDef{{Name: "result", Type: &oneInt}},
	Props:    []ir.PropDef{{Name: "memory_scope", Attr: &ScopeEnum}, {Name: "semantics", Attr: &MemorySemanticsEnum}},
	Traits: []ir.Trait{

		ir.TypeFrom{To: "result", From: "pointer", Derive: PointeeOf, Summary: "`result` type matches pointee type of `pointer`"},
		ir.Check(hasOneOrdering),
	},
	Format: "$memory_scope $semantics operands attr-dict `:` type($pointer)",
}

var atomicUpdate = ir.OpDef{
	Like:     &atomicStep,
	Operands: []ir.ValueDef{{Name: "pointer", Type: &anyPointer}, {Name: "value", Type: &oneInt}},
	Traits: []ir.Trait{

		ir.TypeFrom{To: "value", From: "pointer", Derive: PointeeOf, Summary: "`value` type matches pointee type of `pointer`"},
	},
}

var atomicCompare = ir.OpDef{
	Like: &atomicUpdate,
	Operands: []ir.ValueDef{
		{Name: "pointer", Type: &anyPointer}, {Name: "value", Type: &oneInt}, {Name: "comparator", Type: &oneInt},
	},
	Props: []ir.PropDef{
		{Name: "memory_scope", Attr: &ScopeEnum}, {Name: "equal_semantics", Attr: &MemorySemanticsEnum},
		{Name: "unequal_semantics", Attr: &MemorySemanticsEnum},
	},
	Traits: []ir.Trait{

		ir.TypeFrom{To: "comparator", From: "pointer", Derive: PointeeOf, Summary: "`comparator` type matches pointee type of `pointer`"},
	},
	Format: "$memory_scope $equal_semantics $unequal_semantics operands attr-dict `:` type($pointer)",
}

var atomicIIncrementOp = ir.OpDef{
	Name: "spirv.AtomicIIncrement", Like: &atomicStep, Doc: "Atomically adds 1.",
	Example: "%old = spirv.AtomicIIncrement <Device> <None> %p : !spirv.ptr<i32, StorageBuffer>",
}

var atomicIDecrementOp = ir.OpDef{
	Name: "spirv.AtomicIDecrement", Like: &atomicStep, Doc: "Atomically subtracts 1.",
	Example: "%old = spirv.AtomicIDecrement <Device> <None> %p : !spirv.ptr<i32, StorageBuffer>",
}

var atomicIAddOp = ir.OpDef{
	Name: "spirv.AtomicIAdd", Like: &atomicUpdate, Doc: "Atomically adds an integer.",
	Example: "%old = spirv.AtomicIAdd <Device> <None> %p, %x : !spirv.ptr<i32, StorageBuffer>",
}

var atomicISubOp = ir.OpDef{
	Name: "spirv.AtomicISub", Like: &atomicUpdate, Doc: "Atomically subtracts an integer.",
	Example: "%old = spirv.AtomicISub <Device> <None> %p, %x : !spirv.ptr<i32, StorageBuffer>",
}

var atomicAndOp = ir.OpDef{
	Name: "spirv.AtomicAnd", Like: &atomicUpdate, Doc: "Atomically clears the bits that a value lacks.",
	Example: "%old = spirv.AtomicAnd <Device> <None> %p, %x : !spirv.ptr<i32, StorageBuffer>",
}

var atomicOrOp = ir.OpDef{
	Name: "spirv.AtomicOr", Like: &atomicUpdate, Doc: "Atomically sets the bits that a value has.",
	Example: "%old = spirv.AtomicOr <Device> <None> %p, %x : !spirv.ptr<i32, StorageBuffer>",
}

var atomicXorOp = ir.OpDef{
	Name: "spirv.AtomicXor", Like: &atomicUpdate, Doc: "Atomically flips the bits that a value has.",
	Example: "%old = spirv.AtomicXor <Device> <None> %p, %x : !spirv.ptr<i32, StorageBuffer>",
}

var atomicSMaxOp = ir.OpDef{
	Name: "spirv.AtomicSMax", Like: &atomicUpdate, Doc: "Atomically keeps the greater signed integer.",
	Example: "%old = spirv.AtomicSMax <Device> <None> %p, %x : !spirv.ptr<i32, StorageBuffer>",
}

var atomicSMinOp = ir.OpDef{
	Name: "spirv.AtomicSMin", Like: &atomicUpdate, Doc: "Atomically keeps the lesser signed integer.",
	Example: "%old = spirv.AtomicSMin <Device> <None> %p, %x : !spirv.ptr<i32, StorageBuffer>",
}

var atomicUMaxOp = ir.OpDef{
	Name: "spirv.AtomicUMax", Like: &atomicUpdate, Doc: "Atomically keeps the greater unsigned integer.",
	Example: "%old = spirv.AtomicUMax <Device> <None> %p, %x : !spirv.ptr<i32, StorageBuffer>",
}

var atomicUMinOp = ir.OpDef{
	Name: "spirv.AtomicUMin", Like: &atomicUpdate, Doc: "Atomically keeps the lesser unsigned integer.",
	Example: "%old = spirv.AtomicUMin <Device> <None> %p, %x : !spirv.ptr<i32, StorageBuffer>",
}

var atomicCompareExchangeOp = ir.OpDef{
	Name: "spirv.AtomicCompareExchange", Like: &atomicCompare, Doc: "Atomically stores a value if memory holds the expected one.",
	Example: "%old = spirv.AtomicCompareExchange <Device> <None> <None> %p, %new, %expected : !spirv.ptr<i32, Workgroup>",
}

var atomicCompareExchangeWeakOp = ir.OpDef{
	Name: "spirv.AtomicCompareExchangeWeak", Like: &atomicCompare, Doc: "Is the older name of AtomicCompareExchange.",
	Example: "%old = spirv.AtomicCompareExchangeWeak <Device> <None> <None> %p, %new, %expected : !spirv.ptr<i32, Workgroup>",
}

var atomicExchangeOp = ir.OpDef{
	Name:     "spirv.AtomicExchange",
	Like:     &atomicUpdate,
	Doc:      "Atomically stores a value, and gives the old one.",
	Example:  "%old = spirv.AtomicExchange <Device> <None> %p, %x : !spirv.ptr<i32, StorageBuffer>",
	Operands: []ir.ValueDef{{Name: "pointer", Type: &anyPointer}, {Name: "value", Type: &oneNumber}},
	Results:  []ir.ValueDef{{Name: "result", Type: &oneNumber}},
}

var atomicFAddEXTOp = ir.OpDef{
	Name:     "spirv.EXT.AtomicFAdd",
	Like:     &atomicUpdate,
	Doc:      "Atomically adds a float.",
	Example:  "%old = spirv.EXT.AtomicFAdd <Device> <None> %p, %x : !spirv.ptr<f32, StorageBuffer>",
	Operands: []ir.ValueDef{{Name: "pointer", Type: &anyPointer}, {Name: "value", Type: &oneFloat}},
	Results:  []ir.ValueDef{{Name: "result", Type: &oneFloat}},
}

var splitBarrier = ir.OpDef{
	Props: []ir.PropDef{
		{Name: "execution_scope", Attr: &ScopeEnum}, {Name: "memory_scope", Attr: &ScopeEnum},
		{Name: "memory_semantics", Attr: &MemorySemanticsEnum},
	},
	Format: "$execution_scope $memory_scope $memory_semantics attr-dict",
}

var controlBarrierOp = ir.OpDef{
	Name:    "spirv.ControlBarrier",
	Like:    &splitBarrier,
	Doc:     "Waits for the other invocations of a scope, and orders memory.",
	Example: "spirv.ControlBarrier <Workgroup>, <Workgroup>, <AcquireRelease|WorkgroupMemory>",
	Traits:  []ir.Trait{ir.Check(hasOneOrdering)},
	Format:  "$execution_scope `,` $memory_scope `,` $memory_semantics attr-dict",
}

var memoryBarrierOp = ir.OpDef{
	Name:    "spirv.MemoryBarrier",
	Doc:     "Orders accesses to memory.",
	Example: "spirv.MemoryBarrier <Device>, <Acquire|UniformMemory>",
	Props:   []ir.PropDef{{Name: "memory_scope", Attr: &ScopeEnum}, {Name: "memory_semantics", Attr: &MemorySemanticsEnum}},
	Traits:  []ir.Trait{ir.Check(hasOneOrdering)},
	Format:  "$memory_scope `,` $memory_semantics attr-dict",
}

var controlBarrierArriveINTELOp = ir.OpDef{
	Name: "spirv.INTEL.ControlBarrierArrive", Like: &splitBarrier, Doc: "Announces that the invocation has reached a barrier.",
	Example: "spirv.INTEL.ControlBarrierArrive <Workgroup> <Device> <Acquire|UniformMemory>",
}

var controlBarrierWaitINTELOp = ir.OpDef{
	Name: "spirv.INTEL.ControlBarrierWait", Like: &splitBarrier, Doc: "Waits until all invocations have reached a barrier.",
	Example: "spirv.INTEL.ControlBarrierWait <Workgroup> <Device> <Acquire|UniformMemory>",
}
