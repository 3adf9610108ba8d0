package tt

import (
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
)

// NoInlineAttr is the discardable attribute that, when true, keeps a function from being inlined.
const NoInlineAttr = "noinline"

var funcOp = ir.OpDef{
	Name:    "tt.func",
	Doc:     "Defines a function. A public one is a kernel.",
	Example: "tt.func public @kernel(%p: !tt.ptr<f32> {tt.divisibility = 16 : i32}) {\n  tt.return\n}",
	Like:    &asm.Function,
	Traits:  []ir.Trait{ir.HasParent{"builtin.module"}},
}

// ForbidsInlining implements ir.InlineOptOut.
func (op FuncOp) ForbidsInlining() bool { return op.Attr(NoInlineAttr) == ir.Attr(ir.Bool(true)) }

var returnOp = ir.OpDef{
	Name:     "tt.return",
	Doc:      "Ends a function, giving its results.",
	Example:  "tt.return %x : f32",
	Like:     &pure,
	Operands: []ir.ValueDef{{Name: "srcs", Arity: ir.Variadic}},
	Flags:    ir.Terminator | ir.ReturnLike,
	Traits:   []ir.Trait{ir.HasParent{"tt.func"}, ir.ReturnsFromParent{}},
	Format:   "attr-dict ($srcs^ `:` type($srcs))?",
}

var callOp = ir.OpDef{
	Name:     "tt.call",
	Doc:      "Calls a tt.func.",
	Example:  "%y = tt.call @double(%x) : (f32) -> f32",
	Like:     &bounded,
	Operands: []ir.ValueDef{{Name: "operands", Arity: ir.Variadic}},
	Results:  []ir.ValueDef{{Name: "results", Arity: ir.Variadic}},
	Props: []ir.PropDef{
		{Name: "callee", Attr: &ir.FlatSymbolRefProp},
		{Name: "arg_attrs", Attr: &ir.DictArray, Optional: true},
		{Name: "res_attrs", Attr: &ir.DictArray, Optional: true},
	},
	Format: "$callee `(` $operands `)` attr-dict `:` functional-type($operands, results)",
}

// CallTarget implements ir.Call.
func (op CallOp) CallTarget() *ir.SymbolRefAttr { return op.Attr("callee").(*ir.SymbolRefAttr) }

// CallArgs implements ir.Call.
func (op CallOp) CallArgs() []*ir.Value { return op.Operands() }

// VerifySymbolUses implements ir.SymbolUser.
func (op CallOp) VerifySymbolUses(symbols *ir.Symbols) error {
	return ir.VerifyCall(op, symbols, &FuncKind)
}

var gridQuery = ir.OpDef{
	Results: []ir.ValueDef{{Name: "result", Type: &ir.OnlyI32}},
	Props:   []ir.PropDef{{Name: "axis", Attr: &programAxis}},
	Flags:   ir.Pure,
	Format:  "$axis attr-dict `:` type($result)",
}

var getProgramIDOp = ir.OpDef{
	Name:    "tt.get_program_id",
	Doc:     "Gives this program's coordinate on one axis of the launch grid.",
	Example: "%id = tt.get_program_id x : i32",
	Like:    &gridQuery,
}

var getNumProgramsOp = ir.OpDef{
	Name:    "tt.get_num_programs",
	Doc:     "Gives the extent of one axis of the launch grid.",
	Example: "%count = tt.get_num_programs x : i32",
	Like:    &gridQuery,
}

var printOp = ir.OpDef{
	Name:     "tt.print",
	Doc:      "Prints a prefix and values, for debugging.",
	Example:  `tt.print "x: " {hex = false, isSigned = array<i32: 1>} : %x : i32`,
	Like:     &bounded,
	Operands: []ir.ValueDef{{Name: "args", Type: &anyLike, Arity: ir.Variadic}},
	Props: []ir.PropDef{
		{Name: "prefix", Attr: &ir.StringProp},
		{Name: "hex", Attr: &ir.BoolProp},
		{Name: "isSigned", Attr: &ir.I32Array},
	},
	Effects: ir.Write,
	Format:  "$prefix attr-dict (`:` $args^ `:` type($args))?",
}

var assertOp = ir.OpDef{
	Name:     "tt.assert",
	Doc:      "Stops the kernel with a message if any element of the condition is false.",
	Example:  `tt.assert %inBounds, "index out of range" : tensor<8xi1>`,
	Like:     &bounded,
	Operands: []ir.ValueDef{{Name: "condition", Type: &boolLike}},
	Props:    []ir.PropDef{{Name: "message", Attr: &ir.StringProp}},
	Effects:  ir.Write,
	Format:   "$condition `,` $message attr-dict `:` type($condition)",
}
