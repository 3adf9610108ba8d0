// Package toy is a small dialect for testing the drivers, which may not depend on a real one.
package toy

import (
	"github.com/strata-compiler/strata/ir"
)

//go:generate go run github.com/strata-compiler/strata/tools/opgen

// Dialect is the toy dialect.
type Dialect struct{}

var constOp = ir.OpDef{
	Name:    "toy.const",
	Doc:     "Is an integer.",
	Example: "%c = toy.const 1 : i32",
	Results: []ir.ValueDef{{Name: "result"}},
	Props:   []ir.PropDef{{Name: "value", Attr: &ir.AnyTyped}},
	Flags:   ir.Pure | ir.ConstantLike,
	Traits:  []ir.Trait{ir.SameType{"value", "result"}},
	Format:  "attr-dict $value",
}

var addOp = ir.OpDef{
	Name:     "toy.add",
	Doc:      "Adds two integers.",
	Example:  "%c = toy.add %a, %b : i32",
	Operands: []ir.ValueDef{{Name: "lhs"}, {Name: "rhs"}},
	Results:  []ir.ValueDef{{Name: "result"}},
	Flags:    ir.Pure | ir.Commutative | ir.SameOperandsAndResultType,
	Format:   "$lhs `,` $rhs attr-dict `:` type($result)",
}

var plusOp = ir.OpDef{Name: "toy.plus", Doc: "Adds, but never folds.", Example: "%c = toy.plus %a, %b : i32", Like: &addOp}

var funcOp = ir.OpDef{
	Name:    "toy.func",
	Doc:     "Is a function.",
	Example: "toy.func () -> () {\n}",
	Props: []ir.PropDef{
		{Name: "function_type", Attr: &ir.FunctionTypeProp},
		{Name: "arg_attrs", Attr: &ir.DictArray, Optional: true},
	},
	Regions: []ir.RegionDef{{Name: "body"}},
	Flags:   ir.IsolatedFromAbove,
	Format:  "$function_type attr-dict-with-keyword $body",
}

var returnOp = ir.OpDef{
	Name:     "toy.return",
	Doc:      "Hands values to the op around it.",
	Example:  "toy.return %a : i32",
	Operands: []ir.ValueDef{{Name: "values", Arity: ir.Variadic}},
	Flags:    ir.Pure | ir.Terminator | ir.ReturnLike,
	Format:   "attr-dict ($values^ `:` type($values))?",
}

var jumpOp = ir.OpDef{
	Name:       "toy.jump",
	Doc:        "Goes to a block.",
	Example:    "toy.jump ^bb1 %a : i32",
	Operands:   []ir.ValueDef{{Name: "values", Arity: ir.Variadic}},
	Successors: []ir.SuccessorDef{{Name: "dest"}},
	Flags:      ir.Pure | ir.Terminator,
	Format:     "$dest attr-dict ($values^ `:` type($values))?",
}

var repeatOp = ir.OpDef{
	Name:     "toy.repeat",
	Doc:      "Passes values through its body a number of times.",
	Example:  "toy.repeat %n() : (i32) -> () {\n  toy.return\n}",
	Operands: []ir.ValueDef{{Name: "count"}, {Name: "inits", Arity: ir.Variadic}},
	Results:  []ir.ValueDef{{Name: "finals", Arity: ir.Variadic}},
	Regions:  []ir.RegionDef{{Name: "body"}},
	Flags:    ir.RecursiveEffects,
	Format:   "$count `(` $inits `)` attr-dict `:` functional-type(operands, results) $body",
}

// MaterializeConstant implements ir.ConstantMaterializer.
func (Dialect) MaterializeConstant(b *ir.Builder, value ir.Attr, _ ir.Type) *ir.Op {
	return NewConst(b, value.(ir.TypedAttr)).Op
}

// Fold implements ir.Folder.
func (op ConstOp) Fold([]ir.Attr) ir.Folded { return ir.FoldToAttr(op.Value()) }

// Fold adds constants, and simplifies x + 0 to x.
func (op AddOp) Fold(consts []ir.Attr) ir.Folded {
	a, aOK := consts[0].(*ir.IntegerAttr)
	b, bOK := consts[1].(*ir.IntegerAttr)
	switch {
	case aOK && bOK:
		return ir.FoldToAttr(ir.Integer(op.Type(), a.Int64()+b.Int64()))
	case ir.IsZero(consts[1]):
		return ir.FoldTo(op.Lhs())
	}
	return ir.Folded{}
}

// Signature implements ir.Callable.
func (op FuncOp) Signature() *ir.FunctionType { return op.FunctionType() }

// SuccessorOperands implements ir.Branch.
func (op JumpOp) SuccessorOperands(int) []*ir.Value { return op.Values() }

// SetSuccessorOperands implements ir.Branch.
func (op JumpOp) SetSuccessorOperands(_ int, values []*ir.Value) { op.SetOperands(values) }

// KnownSuccessor implements ir.Branch.
func (op JumpOp) KnownSuccessor([]ir.Attr) *ir.Block { return op.Dest() }

// Flows implements ir.RegionFlow.
func (op RepeatOp) Flows(from *ir.Op, _ []ir.Attr, visit func(ir.Flow)) {
	values := op.Inits()
	if from != nil {
		values = from.Operands()
	}
	visit(ir.Flow{To: op.Body(), Values: values, Inputs: op.Body().Args()})
	visit(ir.Flow{Values: values, Inputs: op.Finals()})
}
