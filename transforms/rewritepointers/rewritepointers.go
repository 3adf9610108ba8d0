// Package rewritepointers turns TTIR's pointer accesses into descriptor accesses.
//
// Each tensor of pointers is described as a [form]: a scalar base, an offset, a stride per dim, and one tensor for
// whatever is irregular. Each mask is described as [lanes]: a box, and one tensor for the rest. An access with neither
// tensor becomes a descriptor's tile. Any other gathers or scatters rows, which hold the dims that are still regular.
//
// One thing is assumed, as every Triton back end does: a range of offsets does not wrap around part of the way along,
// and the 32-bit offsets of one access are less than 2^31 apart.
package rewritepointers

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/tt"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/ir/rewrite"
	"github.com/strata-compiler/strata/utils/deadops"
)

// Pass is --triton-rewrite-pointers.
var Pass = pass.Def[pass.NoOptions]{
	Name:  "triton-rewrite-pointers",
	Doc:   "Rewrites loads and stores through tensors of pointers, block pointers and masks to use descriptors.",
	Scope: pass.Local,
	Run:   run,
}

func run(ctx *pass.Context, root *ir.Op, _ pass.NoOptions) error {
	hasWork := ir.WalkPre(root, func(op *ir.Op) ir.WalkAction {
		if needsRewriting(op) || holdsCompound(op) {
			return ir.Stop
		}
		return ir.Advance
	})
	if !hasWork {
		ctx.Unchanged()
		return nil
	}
	for _, region := range root.Regions() {
		rewrite.EraseUnreachableBlocks(region)
	}
	a := &analysis{emitter: emitter{pass.Scratch[ir.Builder](ctx)}}
	ir.Walk(root, a.simplifyAccess)

	var ops []*ir.Op
	ir.Walk(root, func(op *ir.Op) { ops = append(ops, op) })
	accesses, err := a.solve(ops)
	if err != nil {
		return err
	}
	for _, x := range accesses {
		a.emitAccess(x)
	}
	for _, op := range ops {
		a.emitConversion(op)
	}
	for _, j := range a.active {
		a.pack(j)
	}
	for _, j := range a.active {
		a.unpack(j)
	}
	// Forms refer to the old values, so these keep their uses until all is built.
	for _, r := range slices.Backward(a.replacements) {
		r.from.ReplaceAllUsesWith(r.to)
	}
	for _, x := range accesses {
		x.op.Erase()
	}
	deadops.Erase(root)
	if len(a.active) == 0 && !slices.ContainsFunc(ops, hasCompoundSignature) {
		return nil
	}
	return flatten(pass.Shared(ctx, newFlattening), root)
}

// isCompound reports whether t is a tensor of pointers or a block pointer.
func isCompound(t ir.Type) bool {
	if tensor, ok := t.(*ir.TensorType); ok {
		return ir.Isa[*tt.PointerType](tensor.Elem())
	}
	return tt.BlockOf(t) != nil
}

// visitCompounds visits the compound values among op's results and the arguments of its blocks.
func visitCompounds(op *ir.Op, visit func(*ir.Value)) {
	each := func(values []*ir.Value) {
		for _, v := range values {
			if isCompound(v.Type()) {
				visit(v)
			}
		}
	}
	for _, region := range op.Regions() {
		for block := range region.Blocks() {
			each(block.Args())
		}
	}
	each(op.Results())
}

func holdsCompound(op *ir.Op) (found bool) {
	visitCompounds(op, func(*ir.Value) { found = true })
	return found || hasCompoundSignature(op)
}

func hasCompoundSignature(op *ir.Op) bool {
	if op.Kind() != &tt.FuncKind {
		return false
	}
	signature := ir.FunctionOp{Op: op}.Signature()
	return slices.ContainsFunc(signature.Inputs(), isCompound) || slices.ContainsFunc(signature.Results(), isCompound)
}

// needsRewriting reports whether op is a store, or a load that is more than one plain read.
func needsRewriting(op *ir.Op) bool {
	if op.Kind() != &tt.LoadKind {
		return op.Kind() == &tt.StoreKind
	}
	load := tt.LoadOp{Op: op}
	return isCompound(load.Ptr().Type()) || load.Mask() != nil && ir.ConstantOf(load.Mask()) == nil
}
