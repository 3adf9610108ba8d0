// Package builtin declares the two ops that every tool needs: the module, and the cast that holds a partly converted
// program together.
package builtin

import (
	"slices"
	"strings"

	"github.com/strata-compiler/strata/ir"
)

//go:generate go run github.com/strata-compiler/strata/tools/opgen

// Dialect is the builtin dialect.
type Dialect struct{}

var moduleOp = ir.OpDef{
	Name:    "builtin.module",
	Doc:     "Holds symbols, such as functions, and other ops in no particular order.",
	Example: "module @library {\n}",
	Props: []ir.PropDef{
		{Name: "sym_name", Attr: &ir.SymbolNameProp, Optional: true},
		{Name: "sym_visibility", Attr: &ir.StringProp, Optional: true},
	},
	Regions: []ir.RegionDef{{Name: "bodyRegion", OneBlock: true}},
	Flags: ir.IsolatedFromAbove | ir.SymbolTable | ir.Symbol | ir.SingleBlock | ir.NoTerminator | ir.NoRegionArguments |
		ir.GraphRegions | ir.AffineScope,
	Format:         "($sym_name^)? attr-dict-with-keyword $bodyRegion",
	DefaultDialect: "builtin",
}

var unrealizedConversionCastOp = ir.OpDef{
	Name:     "builtin.unrealized_conversion_cast",
	Doc:      "Gives values other types until the ops on both sides have been converted.",
	Example:  "%j = builtin.unrealized_conversion_cast %i : index to i64",
	Operands: []ir.ValueDef{{Name: "inputs", Arity: ir.Variadic}},
	Results:  []ir.ValueDef{{Name: "outputs", Arity: ir.Variadic}},
	Flags:    ir.Pure,
	Format:   "($inputs^ `:` type($inputs))? `to` type($outputs) attr-dict",
}

// Body returns the module's one block.
func (op ModuleOp) Body() *ir.Block { return op.BodyRegion().Entry() }

// Verify implements ir.Verifier.
func (op ModuleOp) Verify() error {
	for _, attr := range op.Attrs().Entries() {
		if !strings.Contains(attr.Name, ".") {
			return op.Errorf("can only contain attributes with dialect-prefixed names, found: '%s'", attr.Name)
		}
	}
	return nil
}

// Cast returns v as a value of type t, through a new cast.
func Cast(b ir.Site, v *ir.Value, t ir.Type) *ir.Value {
	return NewUnrealizedConversionCast(b, []ir.Type{t}, []*ir.Value{v}).Out()
}

// Verify implements ir.Verifier.
func (op UnrealizedConversionCastOp) Verify() error {
	if len(op.Outputs()) == 0 {
		return op.Errorf("expected at least one result for cast operation")
	}
	return nil
}

// Fold removes a cast that changes no type, and one that undoes another.
func (op UnrealizedConversionCastOp) Fold([]ir.Attr) ir.Folded {
	fits := func(values []*ir.Value) bool {
		return slices.EqualFunc(values, op.Outputs(), func(a, b *ir.Value) bool { return a.Type() == b.Type() })
	}
	inputs := op.Inputs()
	if fits(inputs) {
		return ir.FoldToValues(inputs)
	}
	if len(inputs) > 0 {
		first, ok := ir.DefinedBy[UnrealizedConversionCastOp](inputs[0])
		if ok && slices.Equal(first.Outputs(), inputs) && fits(first.Inputs()) {
			return ir.FoldToValues(first.Inputs())
		}
	}
	return ir.Folded{}
}
