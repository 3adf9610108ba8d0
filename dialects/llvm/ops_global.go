package llvm

import "github.com/strata-compiler/strata/ir"

var globalOp = ir.OpDef{
	Name:    "llvm.mlir.global",
	Doc:     "Defines or declares a global variable.",
	Example: "llvm.mlir.global internal constant @answer(42 : i32) : i32",
	Props: []ir.PropDef{
		{Name: "global_type", Attr: &ir.AnyType},
		{Name: "constant", Attr: &ir.UnitProp},
		{Name: "sym_name", Attr: &ir.StringProp},
		{Name: "linkage", Attr: &linkageEnum},
		{Name: "dso_local", Attr: &ir.UnitProp},
		{Name: "thread_local_", Attr: &ir.UnitProp},
		{Name: "externally_initialized", Attr: &ir.UnitProp},
		{Name: "value", Attr: &ir.AnyAttr, Optional: true},
		{Name: "alignment", Attr: &ir.I64Prop, Optional: true},
		{Name: "addr_space", Attr: &addressSpaceProp, Default: 0},
		{Name: "unnamed_addr", Attr: &unnamedAddrEnum, Optional: true},
		{Name: "section", Attr: &ir.StringProp, Optional: true},
		{Name: "comdat", Attr: &ir.SymbolRefProp, Optional: true},
		{Name: "dbg_exprs", Attr: &variableExpressions, Optional: true},
		{Name: "visibility_", Attr: &visibilityEnum, Default: ""},
		{Name: "target_specific_attrs", Attr: &ir.AnyArray, Optional: true},
	},
	Regions: []ir.RegionDef{{Name: "initializer"}},
	Flags:   ir.IsolatedFromAbove | ir.Symbol | ir.SingleBlock,
}

var aliasOp = ir.OpDef{
	Name:    "llvm.mlir.alias",
	Doc:     "Gives another name to an address.",
	Example: "llvm.mlir.alias external @other : i32 {\n  llvm.return %p : !llvm.ptr\n}",
	Props: []ir.PropDef{
		{Name: "alias_type", Attr: &ir.AnyType},
		{Name: "sym_name", Attr: &ir.StringProp},
		{Name: "linkage", Attr: &linkageEnum},
		{Name: "dso_local", Attr: &ir.UnitProp},
		{Name: "thread_local_", Attr: &ir.UnitProp},
		{Name: "unnamed_addr", Attr: &unnamedAddrEnum, Optional: true},
		{Name: "visibility_", Attr: &visibilityEnum, Default: ""},
	},
	Regions: []ir.RegionDef{{Name: "initializer", OneBlock: true}},
	Flags:   ir.IsolatedFromAbove | ir.Symbol | ir.SingleBlock,
}

var iFuncOp = ir.OpDef{
	Name:    "llvm.mlir.ifunc",
	Doc:     "Declares a function whose address a resolver gives at load time.",
	Example: "llvm.mlir.ifunc external @f : !llvm.func<void ()>, !llvm.ptr @resolver",
	Props: []ir.PropDef{
		{Name: "sym_name", Attr: &ir.SymbolNameProp},
		{Name: "i_func_type", Attr: &ir.AnyType},
		{Name: "resolver", Attr: &ir.FlatSymbolRefProp},
		{Name: "resolver_type", Attr: &ir.AnyType},
		{Name: "linkage", Attr: &linkageEnum},
		{Name: "dso_local", Attr: &ir.UnitProp},
		{Name: "address_space", Attr: &addressSpaceProp, Default: 0},
		{Name: "unnamed_addr", Attr: &unnamedAddrEnum, Default: ""},
		{Name: "visibility_", Attr: &visibilityEnum, Default: ""},
	},
	Flags: ir.IsolatedFromAbove | ir.Symbol,
}

var addressOfOp = ir.OpDef{
	Name:    "llvm.mlir.addressof",
	Doc:     "Gives the address of a global or a function.",
	Example: "%p = llvm.mlir.addressof @answer : !llvm.ptr",
	Results: []ir.ValueDef{{Name: "res", Type: &AnyPointer}},
	Props:   []ir.PropDef{{Name: "global_name", Attr: &ir.FlatSymbolRefProp}},
	Flags:   ir.Pure | ir.ConstantLike,
	Format:  "$global_name attr-dict `:` type($res)",
}

var dSOLocalEquivalentOp = ir.OpDef{
	Name:    "llvm.dso_local_equivalent",
	Doc:     "Gives an address in this library that acts like a function.",
	Example: "%p = llvm.dso_local_equivalent @f : !llvm.ptr",
	Results: []ir.ValueDef{{Name: "res", Type: &AnyPointer}},
	Props:   []ir.PropDef{{Name: "function_name", Attr: &ir.FlatSymbolRefProp}},
	Flags:   ir.Pure | ir.ConstantLike,
	Format:  "$function_name attr-dict `:` type($res)",
}

var globalCtorsOp = ir.OpDef{
	Name:    "llvm.mlir.global_ctors",
	Doc:     "Lists functions to run when the program starts.",
	Example: "llvm.mlir.global_ctors ctors = [@f], priorities = [0 : i32], data = [#llvm.zero]",
	Props: []ir.PropDef{
		{Name: "ctors", Attr: &symbolList},
		{Name: "priorities", Attr: &i32List},
		{Name: "data", Attr: &ir.AnyArray},
	},
	Format: "`ctors` `=` $ctors `,` `priorities` `=` $priorities `,` `data` `=` $data attr-dict",
	Embed:  structors{},
}

var globalDtorsOp = ir.OpDef{
	Name:    "llvm.mlir.global_dtors",
	Doc:     "Lists functions to run when the program ends.",
	Example: "llvm.mlir.global_dtors dtors = [@f], priorities = [0 : i32], data = [#llvm.zero]",
	Props: []ir.PropDef{
		{Name: "dtors", Attr: &symbolList},
		{Name: "priorities", Attr: &i32List},
		{Name: "data", Attr: &ir.AnyArray},
	},
	Format: "`dtors` `=` $dtors `,` `priorities` `=` $priorities `,` `data` `=` $data attr-dict",
	Embed:  structors{},
}

var comdatOp = ir.OpDef{
	Name:    "llvm.comdat",
	Doc:     "Holds the groups of symbols that the linker keeps or drops together.",
	Example: "llvm.comdat @groups {\n  llvm.comdat_selector @any any\n}",
	Props:   []ir.PropDef{{Name: "sym_name", Attr: &ir.SymbolNameProp}},
	Regions: []ir.RegionDef{{Name: "body", OneBlock: true}},
	Flags:   ir.NoTerminator | ir.NoRegionArguments | ir.SymbolTable | ir.Symbol,
	Format:  "$sym_name $body attr-dict",
}

var comdatSelectorOp = ir.OpDef{
	Name:    "llvm.comdat_selector",
	Doc:     "Says which copy of a group the linker keeps.",
	Example: "llvm.comdat_selector @group largest",
	Props:   []ir.PropDef{{Name: "sym_name", Attr: &ir.SymbolNameProp}, {Name: "comdat", Attr: &comdatSelectionEnum}},
	Flags:   ir.Symbol,
	Format:  "$sym_name $comdat attr-dict",
}

var linkerOptionsOp = ir.OpDef{
	Name:    "llvm.linker_options",
	Doc:     "Passes options to the linker.",
	Example: `llvm.linker_options ["/DEFAULTLIB:", "libcmt"]`,
	Props:   []ir.PropDef{{Name: "options", Attr: &stringList}},
	Format:  "$options attr-dict",
}

var moduleFlagsOp = ir.OpDef{
	Name:    "llvm.module_flags",
	Doc:     "Sets the module's flags.",
	Example: `llvm.module_flags [#llvm.mlir.module_flag<error, "wchar_size", 4 : i32>]`,
	Props:   []ir.PropDef{{Name: "flags", Attr: &ir.AnyArray}},
	Format:  "$flags attr-dict",
}
