// Package functollvm lowers the func dialect to the llvm dialect.
//
// A memref is passed as the fields of its descriptor, or on request as a bare pointer. Several results become a struct.
package functollvm

import (
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/convert"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/utils/llvmtypes"
)

// Options are those of convert-func-to-llvm.
type Options struct {
	IndexBitwidth int  `opt:"index-bitwidth" help:"bits in an index; 0 for 64"`
	BarePointers  bool `opt:"use-bare-ptr-memref-call-conv" help:"pass each memref as one pointer, which needs static shapes and layouts"`
}

// Pass is convert-func-to-llvm.
var Pass = pass.Def[Options]{
	Name:         "convert-func-to-llvm",
	Doc:          "Lowers functions, calls and returns to the llvm dialect.",
	Validate:     func(opts Options) error { return llvmtypes.IndexOptions{IndexBitwidth: opts.IndexBitwidth}.Validate() },
	ConversionAt: func(root *ir.Op, opts Options) *convert.Conversion { return opts.converter(root).Conversion(Patterns) },
	Run: func(ctx *pass.Context, root *ir.Op, opts Options) error {
		if !root.Has(ir.SymbolTable) {
			return ir.Errorf(root.Loc(), "convert-func-to-llvm changes callers and callees together, so it must run on a module")
		}
		c := opts.converter(root)
		return c.Run(ctx, c.Conversion(Patterns))
	},
}

func (opts Options) converter(root *ir.Op) *llvmtypes.Converter {
	return llvmtypes.NewConverter(root, llvmtypes.Options{IndexWidth: opts.IndexBitwidth, BarePointers: opts.BarePointers})
}

// The attributes of a func.func that steer its lowering.
const (
	// CInterfaceAttr asks for a second function, _mlir_ciface_NAME, that takes each descriptor by address.
	CInterfaceAttr = "llvm.emit_c_interface"
	// BarePointersAttr asks for bare pointers in this function alone.
	BarePointersAttr = "llvm.bareptr"

	linkageAttr  = "llvm.linkage"
	readNoneAttr = "llvm.readnone"
	variadicAttr = "func.varargs"
)

// Patterns lower every func op. There are none unless the converter's root is a module, since a function cannot
// change without its callers.
func Patterns(c *llvmtypes.Converter) []convert.Pattern {
	if !c.Root.Has(ir.SymbolTable) {
		return nil
	}
	callees := calleesIn(c)
	return []convert.Pattern{
		llvmtypes.On(c, lowerFunc),
		llvmtypes.On(c, lowerReturn),
		llvmtypes.On(c, callees.lowerConstant),
		llvmtypes.On(c, callees.lowerCall),
		llvmtypes.On(c, lowerIndirectCall),
	}
}

func usesBarePointers(c *llvmtypes.Converter, function *ir.Op) bool {
	return c.BarePointers || function.Attrs().Get(BarePointersAttr) != nil
}
