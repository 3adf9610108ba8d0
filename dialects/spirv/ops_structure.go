package spirv

import "github.com/strata-compiler/strata/ir"

var moduleOp = ir.OpDef{
	Name: "spirv.module",
	Doc:  "Holds the functions and variables that become one binary.",
	Example: `spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader], []> {
}`,
	Props: []ir.PropDef{
		{Name: "addressing_model", Attr: &AddressingModelEnum}, {Name: "memory_model", Attr: &MemoryModelEnum},
		{Name: "vce_triple", Attr: &vceProp, Optional: true},
		{Name: "sym_name", Attr: &ir.SymbolNameProp, Optional: true},
	},
	Regions: []ir.RegionDef{{Name: "body"}},
	Flags:   ir.IsolatedFromAbove | ir.NoRegionArguments | ir.NoTerminator | ir.SingleBlock | ir.SymbolTable | ir.Symbol,
}

var function = ir.OpDef{
	Embed:   ir.FunctionOp{},
	Regions: []ir.RegionDef{{Name: "body"}},
	Flags:   ir.Symbol | ir.IsolatedFromAbove | ir.AllocationScope,
	Traits:  moduleScope,
}

var funcOp = ir.OpDef{
	Name: "spirv.func",
	Like: &function,
	Doc:  "Defines a function, or declares an imported one.",
	Example: `spirv.func @id(%x: i32) -> i32 "None" {
  spirv.ReturnValue %x : i32
}`,
	Props: []ir.PropDef{
		{Name: "sym_name", Attr: &ir.SymbolNameProp}, {Name: "function_type", Attr: &ir.FunctionTypeProp},
		{Name: "function_control", Attr: &FunctionControlEnum},
		{Name: "linkage_attributes", Attr: &linkageProp, Optional: true},
		{Name: "arg_attrs", Attr: &ir.DictArray, Optional: true},
		{Name: "res_attrs", Attr: &ir.DictArray, Optional: true},
	},
}

var entryPointOp = ir.OpDef{
	Name:    "spirv.EntryPoint",
	Doc:     "Makes a function an entry point, and lists the global variables that it uses.",
	Example: `spirv.EntryPoint "GLCompute" @main, @id`,
	Props: []ir.PropDef{
		{Name: "execution_model", Attr: &ExecutionModelEnum}, {Name: "fn", Attr: &ir.FlatSymbolRefProp},
		{Name: "interface", Attr: &symbolList},
	},
	Traits: moduleScope,
}

var executionModeOp = ir.OpDef{
	Name:    "spirv.ExecutionMode",
	Doc:     "Says how an entry point runs.",
	Example: `spirv.ExecutionMode @main "LocalSize", 64, 1, 1`,
	Props: []ir.PropDef{
		{Name: "fn", Attr: &ir.FlatSymbolRefProp}, {Name: "execution_mode", Attr: &ExecutionModeEnum},
		{Name: "values", Attr: &i32List},
	},
	Traits: moduleScope,
}

var globalVariableOp = ir.OpDef{
	Name:    "spirv.GlobalVariable",
	Doc:     "Declares a variable of the module.",
	Example: "spirv.GlobalVariable @data bind(0, 1) : !spirv.ptr<!spirv.struct<(f32 [0])>, StorageBuffer>",
	Props: []ir.PropDef{
		{Name: "type", Attr: &ir.AnyType}, {Name: "sym_name", Attr: &ir.SymbolNameProp},
		{Name: "initializer", Attr: &ir.FlatSymbolRefProp, Optional: true},
		{Name: "location", Attr: &ir.I32Prop, Optional: true}, {Name: "binding", Attr: &ir.I32Prop, Optional: true},
		{Name: "descriptor_set", Attr: &ir.I32Prop, Optional: true},
		{Name: "built_in", Attr: &ir.StringProp, Optional: true},
		{Name: "linkage_attributes", Attr: &linkageProp, Optional: true},
	},
	Flags:  ir.Symbol,
	Traits: moduleScope,
}

var addressOfOp = ir.OpDef{
	Name:    "spirv.mlir.addressof",
	Doc:     "Gives the pointer to a global variable.",
	Example: "%p = spirv.mlir.addressof @data : !spirv.ptr<f32, Workgroup>",
	Results: []ir.ValueDef{{Name: "pointer", Type: &anyPointer}},
	Props:   []ir.PropDef{{Name: "variable", Attr: &ir.FlatSymbolRefProp}},
	Flags:   ir.Pure,
	Traits:  functionScope,
	Format:  "$variable attr-dict `:` type($pointer)",
}

var constantOp = ir.OpDef{
	Name:    "spirv.Constant",
	Doc:     "Gives a scalar or composite constant.",
	Example: "%c = spirv.Constant dense<[1, 2]> : tensor<2xi32> : !spirv.array<2 x i32>",
	Results: []ir.ValueDef{{Name: "constant", Type: &anyType}},
	Props:   []ir.PropDef{{Name: "value", Attr: &ir.AnyAttr}},
	Flags:   ir.Pure | ir.ConstantLike,
}

var constantCompositeReplicateEXTOp = ir.OpDef{
	Name:    "spirv.EXT.ConstantCompositeReplicate",
	Doc:     "Gives a composite constant whose parts are all the same.",
	Example: "%c = spirv.EXT.ConstantCompositeReplicate [1 : i32] : vector<4xi32>",
	Results: []ir.ValueDef{{Name: "replicated_constant", Type: &anyComposite}},
	Props:   []ir.PropDef{{Name: "value", Attr: &ir.AnyAttr}},
	Flags:   ir.Pure,
	Format:  "` ` `[` $value `]` `:` type($replicated_constant) attr-dict",
}

var undefOp = ir.OpDef{
	Name:    "spirv.Undef",
	Doc:     "Gives a value that may be anything.",
	Example: "%u = spirv.Undef : f32",
	Results: []ir.ValueDef{{Name: "result", Type: &anyType}},
	Flags:   ir.Pure,
	Format:  "attr-dict `:` type($result)",
}

var specConstantOp = ir.OpDef{
	Name:    "spirv.SpecConstant",
	Doc:     "Declares a scalar constant that the host may set before the module runs.",
	Example: "spirv.SpecConstant @width spec_id(0) = 64 : i32",
	Props:   []ir.PropDef{{Name: "sym_name", Attr: &ir.SymbolNameProp}, {Name: "default_value", Attr: &ir.AnyTyped}},
	Flags:   ir.Symbol,
	Traits:  moduleScope,
}

var specConstantCompositeOp = ir.OpDef{
	Name:    "spirv.SpecConstantComposite",
	Doc:     "Declares a composite of specialisation constants.",
	Example: "spirv.SpecConstantComposite @size (@width, @height) : vector<2xi32>",
	Props: []ir.PropDef{
		{Name: "type", Attr: &ir.AnyType}, {Name: "sym_name", Attr: &ir.SymbolNameProp},
		{Name: "constituents", Attr: &symbolList},
	},
	Flags:  ir.Symbol,
	Traits: moduleScope,
	Format: "$sym_name ` ` `(` custom<Symbols>($constituents) `)` attr-dict `:` $type",
}

var specConstantCompositeReplicateEXTOp = ir.OpDef{
	Name:    "spirv.EXT.SpecConstantCompositeReplicate",
	Doc:     "Declares a composite whose parts are all one specialisation constant.",
	Example: "spirv.EXT.SpecConstantCompositeReplicate @size (@width) : vector<2xi32>",
	Props: []ir.PropDef{
		{Name: "type", Attr: &ir.AnyType}, {Name: "sym_name", Attr: &ir.SymbolNameProp},
		{Name: "constituent", Attr: &ir.FlatSymbolRefProp},
	},
	Flags:  ir.Symbol,
	Traits: moduleScope,
	Format: "$sym_name ` ` `(` $constituent `)` attr-dict `:` $type",
}

var referenceOfOp = ir.OpDef{
	Name:    "spirv.mlir.referenceof",
	Doc:     "Gives the value of a specialisation constant.",
	Example: "%w = spirv.mlir.referenceof @width : i32",
	Results: []ir.ValueDef{{Name: "reference", Type: &anyType}},
	Props:   []ir.PropDef{{Name: "spec_const", Attr: &ir.FlatSymbolRefProp}},
	Flags:   ir.Pure,
	Format:  "$spec_const attr-dict `:` type($reference)",
}

var specConstantOperationOp = ir.OpDef{
	Name:    "spirv.SpecConstantOperation",
	Doc:     "Computes from constants once they are specialised.",
	Example: `%r = spirv.SpecConstantOperation wraps "spirv.IAdd"(%a, %b) : (i32, i32) -> i32`,
	Results: []ir.ValueDef{{Name: "result"}},
	Regions: []ir.RegionDef{{Name: "body", OneBlock: true}},
	Flags:   ir.Pure | ir.NoRegionArguments,
	Traits:  functionScope,
}

var yieldOp = ir.OpDef{
	Name:     "spirv.mlir.yield",
	Doc:      "Gives a SpecConstantOperation its result.",
	Example:  "spirv.mlir.yield %x : i32",
	Operands: []ir.ValueDef{{Name: "operand"}},
	Flags:    ir.Pure | ir.Terminator,
	Traits:   []ir.Trait{ir.HasParent{"spirv.SpecConstantOperation"}},
	Format:   "attr-dict $operand `:` type($operand)",
}

var graphARMOp = ir.OpDef{
	Name: "spirv.ARM.Graph",
	Like: &function,
	Doc:  "Defines a graph of tensor ops.",
	Example: `spirv.ARM.Graph @id(%x: !spirv.arm.tensor<4xi8>) -> !spirv.arm.tensor<4xi8> {
  spirv.ARM.GraphOutputs %x : !spirv.arm.tensor<4xi8>
}`,
	Props: []ir.PropDef{
		{Name: "sym_name", Attr: &ir.SymbolNameProp}, {Name: "function_type", Attr: &ir.FunctionTypeProp},
		{Name: "entry_point", Attr: &ir.BoolProp, Optional: true},
		{Name: "arg_attrs", Attr: &ir.DictArray, Optional: true},
		{Name: "res_attrs", Attr: &ir.DictArray, Optional: true},
	},
}

var graphEntryPointARMOp = ir.OpDef{
	Name:    "spirv.ARM.GraphEntryPoint",
	Doc:     "Makes a graph an entry point, and lists the variables of its inputs and outputs.",
	Example: "spirv.ARM.GraphEntryPoint @id, @input, @output",
	Props:   []ir.PropDef{{Name: "fn", Attr: &ir.FlatSymbolRefProp}, {Name: "interface", Attr: &symbolList}},
	Traits:  moduleScope,
}

var graphConstantARMOp = ir.OpDef{
	Name:    "spirv.ARM.GraphConstant",
	Doc:     "Gives a tensor that the host supplies.",
	Example: "%c = spirv.ARM.GraphConstant {graph_constant_id = 0 : i32} : !spirv.arm.tensor<4xi8>",
	Results: []ir.ValueDef{{Name: "output", Type: &anyTensor}},
	Props:   []ir.PropDef{{Name: "graph_constant_id", Attr: &ir.I32Prop}},
	Flags:   ir.Pure,
	Traits:  []ir.Trait{ir.HasParent{"spirv.ARM.Graph"}},
	Format:  "attr-dict `:` type($output)",
}

var graphOutputsARMOp = ir.OpDef{
	Name:     "spirv.ARM.GraphOutputs",
	Doc:      "Ends a graph with its results.",
	Example:  "spirv.ARM.GraphOutputs %x : !spirv.arm.tensor<4xi8>",
	Operands: []ir.ValueDef{{Name: "value", Type: &anyTensor, Arity: ir.Variadic}},
	Flags:    ir.Pure | ir.Terminator,
	Traits:   []ir.Trait{ir.HasParent{"spirv.ARM.Graph"}, ir.ReturnsFromParent{}},
	Format:   "$value attr-dict `:` type($value)",
}
