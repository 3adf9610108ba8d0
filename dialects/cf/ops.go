// Package cf is the dialect of unstructured control flow.
package cf

import "github.com/strata-compiler/strata/ir"

//go:generate go run github.com/strata-compiler/strata/tools/opgen

// Dialect is the cf dialect.
type Dialect struct{}

var assertOp = ir.OpDef{
	Name:     "cf.assert",
	Doc:      "Stops the program with a message unless a condition holds.",
	Example:  `cf.assert %ok, "the sizes differ"`,
	Operands: []ir.ValueDef{{Name: "arg", Type: &ir.OnlyI1}},
	Props:    []ir.PropDef{{Name: "msg", Attr: &ir.StringProp}},
	Effects:  ir.Write,
	Format:   "$arg `,` $msg attr-dict",
}

var branchOp = ir.OpDef{
	Name:       "cf.br",
	Doc:        "Jumps to a block.",
	Example:    "cf.br ^next(%x : f32)",
	Operands:   []ir.ValueDef{{Name: "destOperands", Arity: ir.Variadic}},
	Successors: []ir.SuccessorDef{{Name: "dest"}},
	Flags:      ir.Pure | ir.Terminator,
	Format:     "$dest (`(` $destOperands^ `:` type($destOperands) `)`)? attr-dict",
}

var condBranchOp = ir.OpDef{
	Name:    "cf.cond_br",
	Doc:     "Jumps to one of two blocks.",
	Example: "cf.cond_br %c, ^then(%x : f32), ^else",
	Operands: []ir.ValueDef{
		{Name: "condition", Type: &ir.OnlyI1},
		{Name: "trueDestOperands", Arity: ir.Variadic},
		{Name: "falseDestOperands", Arity: ir.Variadic},
	},
	Props:      []ir.PropDef{{Name: "branch_weights", Attr: &ir.I32Array, Optional: true}},
	Successors: []ir.SuccessorDef{{Name: "trueDest"}, {Name: "falseDest"}},
	Flags:      ir.Pure | ir.Terminator,
	Format: "$condition (`weights` `(` $branch_weights^ `)`)? `,` " +
		"$trueDest (`(` $trueDestOperands^ `:` type($trueDestOperands) `)`)? `,` " +
		"$falseDest (`(` $falseDestOperands^ `:` type($falseDestOperands) `)`)? attr-dict",
}

var switchOp = ir.OpDef{
	Name:    "cf.switch",
	Doc:     "Jumps to the block of the case that equals an integer, or else to a default block.",
	Example: "cf.switch %n : i32, [\n  default: ^other,\n  1: ^one(%x : f32)\n]",
	Embed:   SwitchLike{},
	Operands: []ir.ValueDef{
		{Name: "flag", Type: &ir.AnyInt},
		{Name: "defaultOperands", Arity: ir.Variadic},
		{Name: "caseOperands", Arity: ir.Variadic},
	},
	Props: []ir.PropDef{
		{Name: "case_values", Attr: &ir.AnyDense, Optional: true},
		{Name: "case_operand_segments", Attr: &ir.I32Array},
	},
	Successors: []ir.SuccessorDef{{Name: "defaultDestination"}, {Name: "caseDestinations", Arity: ir.Variadic}},
	Flags:      ir.Pure | ir.Terminator,
}
