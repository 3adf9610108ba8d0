// Package ownershipdealloc is the ownership-based-buffer-deallocation pass.
//
// Each buffer travels with an i1 that says whether the block that has it must free it. A block ends with a
// bufferization.dealloc of all that it may own, which retains what lives on. A function never owns its arguments, and
// its caller always owns its results.
package ownershipdealloc

import (
	"errors"
	"slices"

	"github.com/strata-compiler/strata/dialects/funcs"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/parallel"
	"github.com/strata-compiler/strata/ir/pass"
)

// Options are those of Pass.
type Options struct {
	PrivateDynamicOwnership bool `opt:"private-function-dynamic-ownership" help:"let a private function say whether its caller owns each result, rather than copy"`
}

// Pass is ownership-based-buffer-deallocation.
var Pass = pass.Def[Options]{
	Name: "ownership-based-buffer-deallocation",
	Doc:  "Frees every buffer that is allocated on the heap and not returned.",
	Run:  run,
}

func run(_ *pass.Context, root *ir.Op, opts Options) error {
	var functions []funcs.FuncOp
	ir.WalkPre(root, func(op *ir.Op) ir.WalkAction {
		function, ok := ir.As[funcs.FuncOp](op)
		if !ok {
			return ir.Advance
		}
		if op.Attr(ManualBodyAttr) != nil {
			op.SetAttr(ManualBodyAttr, nil)
		} else if !function.Body().IsEmpty() {
			functions = append(functions, function)
		}
		return ir.Skip
	})
	var manual manualResults
	manual.takeFrom(root)
	var reporting ir.Table[ir.Op, bool]
	if opts.PrivateDynamicOwnership {
		if !root.Has(ir.SymbolTable) {
			return root.Errorf("cannot have its callers changed: run private-function-dynamic-ownership on the module")
		}
		findReporting(root, functions, &reporting)
	}
	workers, errs := make([]deallocator, parallel.Workers()), make([]error, len(functions))
	parallel.For(len(functions), func(worker, i int) {
		workers[worker].reporting, workers[worker].manual = &reporting, &manual
		errs[i] = workers[worker].function(functions[i])
	})
	return errors.Join(errs...)
}

// findReporting marks the functions that will report who owns their results, and the calls of those functions.
func findReporting(root *ir.Op, functions []funcs.FuncOp, reporting *ir.Table[ir.Op, bool]) {
	for _, function := range functions {
		reporting.Set(function.Op, ir.Visibility(function.Op) == "private")
	}
	var symbols ir.Symbols
	for _, address := range ir.Collect[funcs.ConstantOp](root) {
		reporting.Set(symbols.Resolve(address.Op, ir.SymbolRef(address.Value())), false)
	}
	for _, call := range ir.Collect[funcs.CallOp](root) {
		reporting.Set(call.Op, reporting.Get(symbols.Resolve(call.Op, call.CallTarget())))
	}
}

func (d *deallocator) function(op funcs.FuncOp) error {
	d.live.reset()
	d.handedOn.Clear()
	if err := d.region(op.Body()); err != nil {
		return err
	}
	if d.reporting.Get(op.Op) {
		t := op.FunctionType()
		results := slices.Clone(t.Results())
		for _, result := range t.Results() {
			if ir.IsMemRef(result) {
				results = append(results, ir.I1)
			}
		}
		op.SetFunctionType(ir.Function(t.Inputs(), results))
		padResultAttrs(op.Op, len(results))
	}
	return nil
}

func padResultAttrs(op *ir.Op, n int) {
	dicts := make([]*ir.DictAttr, n)
	for i := range dicts {
		dicts[i] = ir.AttrsAt(op, ir.ResAttrsAttr, i)
	}
	op.SetAttr(ir.ResAttrsAttr, ir.AttrsList(dicts))
}
