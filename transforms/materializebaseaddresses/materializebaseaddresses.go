// Package materializebaseaddresses binds a kernel's pointer arguments to fixed addresses, as Spyre's dataflow scheduler
// requires.
package materializebaseaddresses

import (
	"errors"
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/funcs"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
)

// Options are the pass's options.
type Options struct {
	Addresses []int64 `opt:"base-addresses" help:"the address, in elements, for each index argument in turn"`
}

// Pass is --materialize-base-addresses.
var Pass = pass.Def[Options]{
	Name: "materialize-base-addresses",
	Doc:  "Replaces the first index arguments of each public function by constant addresses.",
	Run:  run,
}

func run(ctx *pass.Context, root *ir.Op, opts Options) error {
	if len(opts.Addresses) == 0 {
		ctx.Unchanged()
		return nil
	}
	if !root.Has(ir.SymbolTable) {
		return ir.Errorf(root.Loc(), "materialize-base-addresses must run on a module, where it can see the callers")
	}
	var kernels []funcs.FuncOp
	var errs []error
	for op := range root.Regions()[0].Entry().Ops() {
		if function, ok := ir.As[funcs.FuncOp](op); ok && ir.Visibility(op) == "public" {
			kernels, errs = append(kernels, function), append(errs, check(function, opts.Addresses))
		}
	}
	if err := errors.Join(errs...); err != nil {
		return err
	}
	b := pass.Scratch[ir.Builder](ctx)
	spareCallers(b, root, kernels)
	for _, kernel := range kernels {
		Bind(b, kernel, opts.Addresses)
	}
	return nil
}

func check(function funcs.FuncOp, addresses []int64) error {
	if have := len(indexArgs(function)); have < len(addresses) {
		return ir.Errorf(function.Loc(), "MaterializeBaseAddresses: %d base addresses supplied but the function has only %d index argument(s) "+
			"to materialize them into", len(addresses), have)
	}
	if i := slices.IndexFunc(addresses, func(address int64) bool { return address < 0 }); i >= 0 {
		return ir.Errorf(function.Loc(), "MaterializeBaseAddresses: base address %d is negative (%d); addresses must be >= 0", i, addresses[i])
	}
	return nil
}

func indexArgs(function funcs.FuncOp) []*ir.Value {
	return slices.DeleteFunc(slices.Clone(function.Body().Args()), func(arg *ir.Value) bool { return arg.Type() != ir.Index })
}

// spareCallers points the users of each kernel at a private copy of it, since they pass addresses of their own.
func spareCallers(b *ir.Builder, module *ir.Op, kernels []funcs.FuncOp) {
	var symbols ir.Symbols
	var isKernel ir.Table[ir.Op, bool]
	for _, kernel := range kernels {
		isKernel.Set(kernel.Op, true)
	}
	var copyName ir.Table[ir.Op, string]
	for pending := []*ir.Op{module}; len(pending) > 0; pending = pending[1:] {
		for _, user := range ir.Collect[ir.SymbolUser](pending[0]) {
			op := user.(ir.View).Operation()
			for i, prop := range op.Props() {
				ref, ok := prop.(*ir.SymbolRefAttr)
				if !ok {
					continue
				}
				kernel := symbols.Resolve(op, ref)
				if kernel == nil || !isKernel.Has(kernel) {
					continue
				}
				if !copyName.Has(kernel) {
					b.SetPoint(ir.After(kernel))
					unbound := b.Clone(kernel, new(ir.Mapping))
					unbound.SetAttr(ir.SymbolNameAttr, ir.String(ref.Root+"_unbound"))
					unbound.SetAttr(ir.SymbolVisibilityAttr, ir.String("private"))
					copyName.Set(kernel, symbols.Add(unbound))
					pending = append(pending, unbound)
				}
				op.SetProp(i, ir.SymbolRef(copyName.Get(kernel)))
			}
		}
	}
}

// Bind replaces a function's first index arguments, of which it must have enough, by the addresses.
func Bind(b *ir.Builder, function funcs.FuncOp, addresses []int64) {
	entry, bound := function.Body().Entry(), indexArgs(function)[:len(addresses)]
	b.SetPoint(ir.AtStart(entry))
	b.Loc = function.Loc()
	for i, arg := range bound {
		arg.ReplaceAllUsesWith(arith.ConstIndex(b, addresses[i]))
	}
	var keptAttrs []*ir.DictAttr
	for i, arg := range entry.Args() {
		if !slices.Contains(bound, arg) {
			keptAttrs = append(keptAttrs, ir.AttrsAt(function.Op, ir.ArgAttrsAttr, i))
		}
	}
	entry.EraseArgs(func(arg *ir.Value) bool { return slices.Contains(bound, arg) })
	function.SetAttr(ir.ArgAttrsAttr, ir.AttrsList(keptAttrs))
	function.SetFunctionType(ir.Function(ir.TypesOf(entry.Args()), function.Signature().Results()))
}
