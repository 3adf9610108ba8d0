// Package spirvdecoratelayout lays out the global variables that are Vulkan buffers.
package spirvdecoratelayout

import (
	"github.com/strata-compiler/strata/dialects/spirv"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/utils/spirvlayout"
)

// Pass is --decorate-spirv-composite-type-layout.
var Pass = pass.Def[pass.NoOptions]{
	Name: "decorate-spirv-composite-type-layout",
	Doc:  "Gives the structs in buffers and push constants the offsets and strides that Vulkan requires.",
	Run:  run,
}

func run(_ *pass.Context, root *ir.Op, _ pass.NoOptions) error {
	for _, variable := range ir.Collect[spirv.GlobalVariableOp](root) {
		laid, err := spirvlayout.Variable(variable.PointerType())
		if err != nil {
			return variable.Errorf("cannot be laid out: %v", err)
		}
		variable.SetTypeProp(laid)
	}
	var symbols ir.Symbols
	for _, address := range ir.Collect[spirv.AddressOfOp](root) {
		variable := symbols.Resolve(address.Op, ir.SymbolRef(address.Variable()))
		if variable, ok := ir.As[spirv.GlobalVariableOp](variable); ok {
			if err := spirvlayout.Retype(address.Out(), variable.PointerType()); err != nil {
				return err
			}
		}
	}
	return nil
}
