package llvm

import "github.com/strata-compiler/strata/ir"

var brOp = ir.OpDef{
	Name:       "llvm.br",
	Doc:        "Jumps to a block.",
	Example:    "llvm.br ^next(%x : f32)",
	Operands:   []ir.ValueDef{{Name: "destOperands", Type: &AnyType, Arity: ir.Variadic}},
	Props:      []ir.PropDef{{Name: "loop_annotation", Attr: &LoopAnnotation, Optional: true}},
	Successors: []ir.SuccessorDef{{Name: "dest"}},
	Flags:      ir.Pure | ir.Terminator,
	Format:     "$dest (`(` $destOperands^ `:` type($destOperands) `)`)? attr-dict",
	Embed:      opaqueBranch{},
}

var condBrOp = ir.OpDef{
	Name:    "llvm.cond_br",
	Doc:     "Jumps to one of two blocks.",
	Example: "llvm.cond_br %c, ^then(%x : f32), ^else",
	Operands: []ir.ValueDef{
		{Name: "condition", Type: &ir.OnlyI1},
		{Name: "trueDestOperands", Type: &AnyType, Arity: ir.Variadic},
		{Name: "falseDestOperands", Type: &AnyType, Arity: ir.Variadic},
	},
	Props: []ir.PropDef{
		{Name: "branch_weights", Attr: &ir.I32Array, Optional: true},
		{Name: "loop_annotation", Attr: &LoopAnnotation, Optional: true},
	},
	Successors: []ir.SuccessorDef{{Name: "trueDest"}, {Name: "falseDest"}},
	Flags:      ir.Pure | ir.Terminator,
	Format: "$condition (`weights` `(` $branch_weights^ `)`)? `,` $trueDest (`(` $trueDestOperands^ `:` " +
		"type($trueDestOperands) `)`)? `,` $falseDest (`(` $falseDestOperands^ `:` type($falseDestOperands) " +
		"`)`)? attr-dict",
	Embed: opaqueBranch{},
}

var switchOp = ir.OpDef{
	Name:    "llvm.switch",
	Doc:     "Jumps to the block of the case that equals an integer, or else to a default block.",
	Example: "llvm.switch %n : i32, ^other [1: ^one]",
	Operands: []ir.ValueDef{
		{Name: "value", Type: &ir.AnySignlessInt},
		{Name: "defaultOperands", Arity: ir.Variadic},
		{Name: "caseOperands", Arity: ir.Variadic},
	},
	Props: []ir.PropDef{
		{Name: "case_values", Attr: &ir.AnyDense, Optional: true},
		{Name: "case_operand_segments", Attr: &ir.I32Array},
		{Name: "branch_weights", Attr: &ir.I32Array, Optional: true},
	},
	Successors: []ir.SuccessorDef{{Name: "defaultDestination"}, {Name: "caseDestinations", Arity: ir.Variadic}},
	Flags:      ir.Pure | ir.Terminator,
	Embed:      opaqueBranch{},
}

var indirectBrOp = ir.OpDef{
	Name:       "llvm.indirectbr",
	Doc:        "Jumps to the block at an address, which is one of those listed.",
	Example:    "llvm.indirectbr %p : !llvm.ptr, [^one, ^two]",
	Operands:   []ir.ValueDef{{Name: "addr", Type: &AnyPointer}, {Name: "succOperands", Arity: ir.Variadic}},
	Props:      []ir.PropDef{{Name: "indbr_operand_segments", Attr: &ir.I32Array}},
	Successors: []ir.SuccessorDef{{Name: "successors", Arity: ir.Variadic}},
	Flags:      ir.Pure | ir.Terminator,
	Embed:      opaqueBranch{},
}

var returnOp = ir.OpDef{
	Name:     "llvm.return",
	Doc:      "Returns from the function.",
	Example:  "llvm.return %x : f32",
	Operands: []ir.ValueDef{{Name: "arg", Type: &AnyType, Arity: ir.Optional}},
	Flags:    ir.Pure | ir.ReturnLike | ir.Terminator,
	Format:   "attr-dict ($arg^ `:` type($arg))?",
}

var unreachableOp = ir.OpDef{
	Name:    "llvm.unreachable",
	Doc:     "Ends a block that must never run.",
	Example: "llvm.unreachable",
	Flags:   ir.Terminator,
	Format:  "attr-dict",
}

var resumeOp = ir.OpDef{
	Name:     "llvm.resume",
	Doc:      "Goes on unwinding.",
	Example:  "llvm.resume %e : i32",
	Operands: []ir.ValueDef{{Name: "value", Type: &AnyType}},
	Flags:    ir.Terminator,
	Format:   "$value attr-dict `:` type($value)",
}

var landingpadOp = ir.OpDef{
	Name:     "llvm.landingpad",
	Doc:      "Receives an exception.",
	Example:  "%e = llvm.landingpad cleanup (catch %t : !llvm.ptr) : !llvm.struct<(ptr, i32)>",
	Operands: []ir.ValueDef{{Name: "clauses", Type: &AnyType, Arity: ir.Variadic}},
	Results:  []ir.ValueDef{{Name: "res", Type: &AnyType}},
	Props:    []ir.PropDef{{Name: "cleanup", Attr: &ir.UnitProp}},
}

var blockTagOp = ir.OpDef{
	Name:    "llvm.blocktag",
	Doc:     "Marks its block, so that its address can be taken.",
	Example: "llvm.blocktag <id = 1>",
	Props:   []ir.PropDef{{Name: "tag", Attr: &BlockTag}},
	Format:  "$tag attr-dict",
}

var blockAddressOp = ir.OpDef{
	Name:    "llvm.blockaddress",
	Doc:     "Gives the address of a tagged block.",
	Example: "%p = llvm.blockaddress <function = @f, tag = <id = 1>> : !llvm.ptr",
	Results: []ir.ValueDef{{Name: "res", Type: &AnyPointer}},
	Props:   []ir.PropDef{{Name: "block_addr", Attr: &BlockAddress}},
	Flags:   ir.Pure | ir.ConstantLike,
	Format:  "$block_addr attr-dict `:` type($res)",
}
