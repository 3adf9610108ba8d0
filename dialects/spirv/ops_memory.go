package spirv

import "github.com/strata-compiler/strata/ir"

var variableOp = ir.OpDef{
	Name:     "spirv.Variable",
	Doc:      "Allocates memory that lasts until the function returns.",
	Example:  "%p = spirv.Variable init(%zero) : !spirv.ptr<f32, Function>",
	Operands: []ir.ValueDef{{Name: "initializer", Arity: ir.Optional}},
	Results:  []ir.ValueDef{{Name: "pointer", Type: &anyPointer}},
	Props:    []ir.PropDef{{Name: "storage_class", Attr: &StorageClassEnum}},
}

var loadOp = ir.OpDef{
	Name:     "spirv.Load",
	Doc:      "Reads through a pointer.",
	Example:  `%x = spirv.Load "Function" %p ["Aligned", 4] : f32`,
	Operands: []ir.ValueDef{{Name: "ptr", Type: &anyPointer}},
	Results:  []ir.ValueDef{{Name: "value", Type: &anyType}},
	Props: []ir.PropDef{
		{Name: "memory_access", Attr: &MemoryAccessEnum, Optional: true},
		{Name: "alignment", Attr: &alignmentProp, Optional: true},
	},
	Traits: []ir.Trait{

		ir.TypeFrom{To: "value", From: "ptr", Derive: PointeeOf, Summary: "the result has the type that the pointer points to"},
	},
}

var storeOp = ir.OpDef{
	Name:     "spirv.Store",
	Doc:      "Writes through a pointer.",
	Example:  `spirv.Store "Function" %p, %x : f32`,
	Operands: []ir.ValueDef{{Name: "ptr", Type: &anyPointer}, {Name: "value", Type: &anyType}},
	Props: []ir.PropDef{
		{Name: "memory_access", Attr: &MemoryAccessEnum, Optional: true},
		{Name: "alignment", Attr: &alignmentProp, Optional: true},
	},
	Traits: []ir.Trait{

		ir.TypeFrom{To: "value", From: "ptr", Derive: PointeeOf, Summary: "the value has the type that the pointer points to"},
	},
}

var copyMemoryOp = ir.OpDef{
	Name:     "spirv.CopyMemory",
	Doc:      "Copies what one pointer points to, to where another points.",
	Example:  `spirv.CopyMemory "Function" %to, "Workgroup" %from : f32`,
	Operands: []ir.ValueDef{{Name: "target", Type: &anyPointer}, {Name: "source", Type: &anyPointer}},
	Props: []ir.PropDef{
		{Name: "memory_access", Attr: &MemoryAccessEnum, Optional: true},
		{Name: "alignment", Attr: &alignmentProp, Optional: true},
		{Name: "source_memory_access", Attr: &MemoryAccessEnum, Optional: true},
		{Name: "source_alignment", Attr: &alignmentProp, Optional: true},
	},
}

var accessChainOp = ir.OpDef{
	Name:     "spirv.AccessChain",
	Doc:      "Points to a part of a composite.",
	Example:  "%q = spirv.AccessChain %p[%i] : !spirv.ptr<!spirv.array<4 x f32>, Function>, i32 -> !spirv.ptr<f32, Function>",
	Operands: []ir.ValueDef{{Name: "base_ptr", Type: &anyPointer}, {Name: "indices", Type: &oneInt, Arity: ir.Variadic}},
	Results:  []ir.ValueDef{{Name: "component_ptr", Type: &anyPointer}},
	Flags:    ir.Pure,
	Format:   "$base_ptr `[` $indices `]` attr-dict `:` type($base_ptr) `,` type($indices) `->` type($component_ptr)",
}

var steppingChain = ir.OpDef{
	Embed: steppingChainOp{},
	Operands: []ir.ValueDef{
		{Name: "base_ptr", Type: &anyPointer}, {Name: "element", Type: &oneInt},
		{Name: "indices", Type: &oneInt, Arity: ir.Variadic},
	},
	Results: []ir.ValueDef{{Name: "result", Type: &anyPointer}},
	Flags:   ir.Pure,
	Format: "$base_ptr `[` $element ($indices^)? `]` " +
		"attr-dict `:` type($base_ptr) `,` type($element) (`,` type($indices)^)? `->` type($result)",
}

var ptrAccessChainOp = ir.OpDef{
	Name: "spirv.PtrAccessChain", Like: &steppingChain, Doc: "Steps a pointer by whole elements, then points to a part.",
	Example: "%q = spirv.PtrAccessChain %p[%i] : !spirv.ptr<f32, CrossWorkgroup>, i64 -> !spirv.ptr<f32, CrossWorkgroup>",
}

var inBoundsPtrAccessChainOp = ir.OpDef{
	Name: "spirv.InBoundsPtrAccessChain", Like: &steppingChain, Doc: "Is PtrAccessChain, but promises to stay inside the object.",
	Example: "%q = spirv.InBoundsPtrAccessChain %p[%i] : !spirv.ptr<f32, CrossWorkgroup>, i64 -> !spirv.ptr<f32, CrossWorkgroup>",
}
