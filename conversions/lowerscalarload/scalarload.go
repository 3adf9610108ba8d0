// Package lowerscalarload lowers a load through one pointer to a KTIR load of rank 0.
package lowerscalarload

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/ktdp"
	"github.com/strata-compiler/strata/dialects/tensor"
	"github.com/strata-compiler/strata/dialects/tt"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/builtin"
	"github.com/strata-compiler/strata/ir/convert"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/utils/deadops"
)

// Pass is --lower-scalar-load.
var Pass = pass.Def[pass.NoOptions]{
	Name:       "lower-scalar-load",
	Doc:        "Lowers each tt.load of one number to a view, a tile and a load of rank 0.",
	Scope:      pass.Local,
	Run:        run,
	Conversion: func(pass.NoOptions) *convert.Conversion { return newConversion() },
}

// Patterns returns the pass's patterns.
func Patterns() []convert.Pattern { return []convert.Pattern{convert.On(lowerLoad)} }

func loadsNumber(op tt.LoadOp) bool { return ir.IsNumber(op.Type()) }

func lowerLoad(rw *convert.Rewriter, op tt.LoadOp) bool {
	if !loadsNumber(op) {
		return false
	}
	if op.Mask() != nil && ir.ConstantOf(op.Mask()) == nil {
		return rw.Fail(ir.Errorf(op.Loc(), "cannot lower masked scalar tt.load: mask must be a compile-time constant on Spyre"))
	}
	switch address := addressOf(rw, op.Ptr()); {
	case op.Mask() == nil || !ir.IsZero(ir.ConstantOf(op.Mask())):
		rw.Replace(op, load(rw, address, op.Type()))
	case op.Other() != nil:
		rw.Replace(op, op.Other())
	default:
		rw.Replace(op, arith.Const(rw, ir.ZeroOf(op.Type())))
	}
	return true
}

// addressOf adds the offsets of a chain of tt.addptr to its root. Addresses count elements, so nothing is scaled.
func addressOf(b ir.Site, pointer *ir.Value) *ir.Value {
	var offsets []*ir.Value
	for step, ok := ir.DefinedBy[tt.AddPtrOp](pointer); ok; step, ok = ir.DefinedBy[tt.AddPtrOp](pointer) {
		offsets, pointer = append(offsets, arith.NewIndexCast(b, ir.Index, step.Offset()).Out()), step.Ptr()
	}
	address := builtin.NewUnrealizedConversionCast(b, []ir.Type{ir.Index}, []*ir.Value{pointer}).Out()
	for _, offset := range slices.Backward(offsets) {
		address = arith.NewAddI(b, address, offset).Out()
	}
	return address
}

func load(b ir.Site, address *ir.Value, elem ir.Type) *ir.Value {
	view := ktdp.NewView(b, address, nil, nil, elem).Out()
	return tensor.NewExtract(b, ktdp.NewLoad(b, ir.Tensor(nil, elem), ktdp.NewBoxTile(b, view, nil, nil).Out()).Out(), nil).Out()
}

func newConversion() *convert.Conversion {
	return convert.New(convert.Config{
		Target: convert.Target{
			Dynamic: []convert.Rule{convert.LegalIf(func(op tt.LoadOp) bool { return !loadsNumber(op) })},
			Legal:   []ir.Dialect{arith.Dialect{}, ktdp.Dialect{}, tensor.Dialect{}},
		},
		Patterns: Patterns(),
	})
}

func run(ctx *pass.Context, root *ir.Op, _ pass.NoOptions) error {
	changed, err := pass.Shared(ctx, newConversion).Partial(root)
	if err != nil {
		return err
	}
	ctx.SetChanged(deadops.EraseIf(root, ir.Is[tt.AddPtrOp]) || changed)
	return nil
}
