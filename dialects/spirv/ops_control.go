package spirv

import (
	"github.com/strata-compiler/strata/dialects/cf"
	"github.com/strata-compiler/strata/ir"
)

var branchOp = ir.OpDef{
	Name: "spirv.Branch",
	Doc:  "Jumps to a block.",
	Example: `spirv.func @f() "None" {
  spirv.Branch ^next
^next:
  spirv.Return
}`,
	Operands:   []ir.ValueDef{{Name: "targetOperands", Type: &anyType, Arity: ir.Variadic}},
	Successors: []ir.SuccessorDef{{Name: "target"}},
	Flags:      ir.Pure | ir.Terminator,
	Traits:     functionScope,
	Format:     "$target (`(` $targetOperands^ `:` type($targetOperands) `)`)? attr-dict",
}

var branchConditionalOp = ir.OpDef{
	Name: "spirv.BranchConditional",
	Doc:  "Jumps to one of two blocks.",
	Example: `spirv.func @f(%c: i1) "None" {
  spirv.BranchConditional %c [9, 1], ^next, ^next
^next:
  spirv.Return
}`,
	Operands: []ir.ValueDef{
		{Name: "condition", Type: &ir.OnlyI1}, {Name: "trueTargetOperands", Type: &anyType, Arity: ir.Variadic},
		{Name: "falseTargetOperands", Type: &anyType, Arity: ir.Variadic},
	},
	Props:      []ir.PropDef{{Name: "branch_weights", Attr: &i32List, Optional: true}},
	Successors: []ir.SuccessorDef{{Name: "trueTarget"}, {Name: "falseTarget"}},
	Flags:      ir.Pure | ir.Terminator,
	Traits:     functionScope,
}

var switchOp = ir.OpDef{
	Name:  "spirv.Switch",
	Embed: cf.SwitchLike{},
	Doc:   "Jumps to the block that an integer selects.",
	Example: `spirv.func @f(%n: i32) "None" {
  spirv.Switch %n : i32, [default: ^next, 7: ^next]
^next:
  spirv.Return
}`,
	Operands: []ir.ValueDef{
		{Name: "selector", Type: &oneInt}, {Name: "defaultOperands", Arity: ir.Variadic},
		{Name: "targetOperands", Arity: ir.Variadic},
	},
	Props: []ir.PropDef{
		{Name: "literals", Attr: &ir.AnyDense, Optional: true}, {Name: "case_operand_segments", Attr: &ir.I32Array},
	},
	Successors: []ir.SuccessorDef{{Name: "defaultTarget"}, {Name: "targets", Arity: ir.Variadic}},
	Flags:      ir.Pure | ir.Terminator,
	Traits:     functionScope,
}

var functionCallOp = ir.OpDef{
	Name:     "spirv.FunctionCall",
	Doc:      "Calls a function.",
	Example:  "%r = spirv.FunctionCall @f(%x) : (i32) -> f32",
	Operands: []ir.ValueDef{{Name: "arguments", Type: &anyType, Arity: ir.Variadic}},
	Results:  []ir.ValueDef{{Name: "return_value", Type: &anyType, Arity: ir.Optional}},
	Props: []ir.PropDef{
		{Name: "callee", Attr: &ir.FlatSymbolRefProp}, {Name: "arg_attrs", Attr: &ir.DictArray, Optional: true},
		{Name: "res_attrs", Attr: &ir.DictArray, Optional: true},
	},
	Traits: functionScope,
	Format: "$callee `(` $arguments `)` attr-dict `:` functional-type($arguments, results)",
}

var returnOp = ir.OpDef{
	Name:    "spirv.Return",
	Doc:     "Leaves a function that has no result.",
	Example: "spirv.Return",
	Flags:   ir.Pure | ir.Terminator | ir.ReturnLike,
	Traits:  []ir.Trait{ir.Check(inFunction), ir.Check(returnsFromFunction)},
	Format:  "attr-dict",
}

var returnValueOp = ir.OpDef{
	Name:     "spirv.ReturnValue",
	Doc:      "Leaves a function with its result.",
	Example:  "spirv.ReturnValue %x : i32",
	Operands: []ir.ValueDef{{Name: "value", Type: &anyType}},
	Flags:    ir.Pure | ir.Terminator | ir.ReturnLike,
	Traits:   []ir.Trait{ir.Check(inFunction), ir.Check(returnsFromFunction)},
	Format:   "$value attr-dict `:` type($value)",
}

var unreachableOp = ir.OpDef{
	Name:    "spirv.Unreachable",
	Doc:     "Ends a block that must never run.",
	Example: "spirv.Unreachable",
	Flags:   ir.Terminator,
	Traits:  functionScope,
	Format:  "attr-dict",
}

var killOp = ir.OpDef{
	Name:    "spirv.Kill",
	Doc:     "Discards the fragment, and ends its invocation.",
	Example: "spirv.Kill",
	Flags:   ir.Terminator,
	Format:  "attr-dict",
}

var construct = ir.OpDef{
	Embed:   constructOp{},
	Results: []ir.ValueDef{{Name: "results", Arity: ir.Variadic}},
	Regions: []ir.RegionDef{{Name: "body"}},
	Flags:   ir.FixedBlocks,
	Traits:  functionScope,
}

var selectionOp = ir.OpDef{
	Name: "spirv.mlir.selection",
	Like: &construct,
	Doc:  "Holds a structured choice: a header block, its cases, and the block in which they merge.",
	Example: `spirv.mlir.selection {
  spirv.BranchConditional %c, ^then, ^merge
^then:
  spirv.Branch ^merge
^merge:
  spirv.mlir.merge
}`,
	Props: []ir.PropDef{{Name: "selection_control", Attr: &SelectionControlEnum}},
}

var loopOp = ir.OpDef{
	Name: "spirv.mlir.loop",
	Like: &construct,
	Doc:  "Holds a structured loop: an entry block, the header, the body, the continue block and the merge block.",
	Example: `spirv.mlir.loop {
  spirv.Branch ^header
^header:
  spirv.BranchConditional %c, ^continue, ^merge
^continue:
  spirv.Branch ^header
^merge:
  spirv.mlir.merge
}`,
	Props: []ir.PropDef{{Name: "loop_control", Attr: &LoopControlEnum}},
}

var mergeOp = ir.OpDef{
	Name:     "spirv.mlir.merge",
	Doc:      "Ends a selection or a loop, and gives it its results.",
	Example:  "spirv.mlir.merge %x : i32",
	Operands: []ir.ValueDef{{Name: "operands", Arity: ir.Variadic}},
	Flags:    ir.Pure | ir.Terminator | ir.ReturnLike,
	Traits:   []ir.Trait{ir.HasParent{"spirv.mlir.selection", "spirv.mlir.loop"}},
	Format:   "attr-dict ($operands^ `:` type($operands))?",
}

var assumeTrueKHROp = ir.OpDef{
	Name:     "spirv.KHR.AssumeTrue",
	Doc:      "Promises that a condition holds.",
	Example:  "spirv.KHR.AssumeTrue %c",
	Operands: []ir.ValueDef{{Name: "condition", Type: &ir.OnlyI1}},
	Format:   "$condition attr-dict",
}

var emitVertexOp = ir.OpDef{
	Name:    "spirv.EmitVertex",
	Doc:     "Adds the current outputs to the primitive, as a vertex.",
	Example: "spirv.EmitVertex",
	Format:  "attr-dict",
}

var endPrimitiveOp = ir.OpDef{
	Name:    "spirv.EndPrimitive",
	Doc:     "Finishes the primitive, and starts another.",
	Example: "spirv.EndPrimitive",
	Format:  "attr-dict",
}

var emitMeshTasksEXTOp = ir.OpDef{
	Name:    "spirv.EXT.EmitMeshTasks",
	Doc:     "Ends a task shader, and launches a grid of mesh shaders.",
	Example: "spirv.EXT.EmitMeshTasks %x, %y, %z : i32, i32, i32",
	Operands: []ir.ValueDef{
		{Name: "group_count_x", Type: &unsignedWord}, {Name: "group_count_y", Type: &unsignedWord},
		{Name: "group_count_z", Type: &unsignedWord}, {Name: "payload", Type: &anyPointer, Arity: ir.Optional},
	},
	Flags:  ir.Terminator,
	Format: "operands attr-dict `:` type(operands)",
}

var setMeshOutputsEXTOp = ir.OpDef{
	Name:     "spirv.EXT.SetMeshOutputs",
	Doc:      "Says how many vertices and primitives a mesh shader gives.",
	Example:  "spirv.EXT.SetMeshOutputs %vertices, %primitives : i32, i32",
	Operands: []ir.ValueDef{{Name: "vertex_count", Type: &unsignedWord}, {Name: "primitive_count", Type: &unsignedWord}},
	Format:   "operands attr-dict `:` type(operands)",
}
