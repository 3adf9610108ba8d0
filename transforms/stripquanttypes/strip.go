// Package stripquanttypes is the strip-quant-types pass.
package stripquanttypes

import (
	"github.com/strata-compiler/strata/dialects/quant"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// Pass is --strip-quant-types.
var Pass = pass.Def[pass.NoOptions]{
	Name: "strip-quant-types",
	Doc: "Gives each quantised value the type of its stored integers, and removes quant.scast. " +
		"Run strip-func-quant-types and lower-quant-ops first.",
	Scope: pass.Local,
	Run:   run,
}

func run(ctx *pass.Context, root *ir.Op, _ pass.NoOptions) (err error) {
	var quantised []*ir.Value
	note := func(op *ir.Op, values []*ir.Value) {
		for _, v := range values {
			if quant.StorageTypeOf(v.Type()) == nil {
				continue
			}
			quantised = append(quantised, v)
			if err == nil && !carriesBits(op) {
				err = op.Errorf("needs the quantised type %v", v.Type())
			}
		}
	}
	ir.Walk(root, func(op *ir.Op) {
		note(op, op.Results())
		note(op, op.Operands())
		for _, region := range op.Regions() {
			for block := range region.Blocks() {
				note(op, block.Args())
			}
		}
	})
	if ctx.SetChanged(quantised != nil); err != nil || quantised == nil {
		return err
	}
	for _, v := range quantised {
		if storage := quant.StorageTypeOf(v.Type()); storage != nil { // A value is listed again for each use.
			v.SetType(storage)
		}
	}
	rw := pass.Scratch[rewrite.Rewriter](ctx)
	for _, cast := range ir.Collect[quant.StorageCastOp](root) {
		rw.Replace(cast, cast.Operand(0))
	}
	return nil
}

// carriesBits reports whether an op does not depend on its values being quantised, or on a signature that says so.
func carriesBits(op *ir.Op) bool {
	if op.Kind().Dialect == ir.Dialect(quant.Dialect{}) {
		return ir.Is[quant.StorageCastOp](op)
	}
	if function, ok := ir.As[ir.Callable](op); ok {
		return !ir.ContainsAttr(function.Signature(), func(a ir.Attr) bool {
			t, isType := a.(ir.Type)
			return isType && quant.StorageTypeOf(t) != nil
		})
	}
	returns := op.Has(ir.Terminator) && len(op.Successors()) == 0 && ir.Is[ir.Callable](op.Parent())
	return !returns && !ir.Is[ir.Call](op)
}
