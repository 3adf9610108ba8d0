// Package checkschedulable says what the dataflow scheduler, which accepts far less than valid KTIR, would refuse.
package checkschedulable

import (
	"errors"
	"slices"
	"strings"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/funcs"
	"github.com/strata-compiler/strata/dialects/ktdp"
	"github.com/strata-compiler/strata/dialects/linalg"
	"github.com/strata-compiler/strata/dialects/scf"
	"github.com/strata-compiler/strata/dialects/tensor"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/builtin"
	"github.com/strata-compiler/strata/ir/pass"
)

// Pass is --check-schedulable.
var Pass = pass.Def[pass.NoOptions]{
	Name:  "check-schedulable",
	Doc:   "Reports each op that Spyre's dataflow scheduler would not accept, and changes nothing.",
	Scope: pass.Local,
	Run:   run,
}

// objection says what is wrong with an op on its own, if anything is.
func objection(op *ir.Op) string {
	switch op.Kind() {
	case &funcs.FuncKind:
		if op.Attr("grid") == nil && !op.Regions()[0].IsEmpty() {
			return "it has no grid"
		}
	case &builtin.UnrealizedConversionCastKind:
		return notKTIR
	case &scf.ForKind:
		if len(op.Results()) > 0 {
			return "a loop may not carry values"
		}
	case &scf.WhileKind:
		return "the only loop is scf.for"
	case &ktdp.ConstructIndirectAccessTileKind:
		return "there are no indirect tiles, so no gathers or scatters"
	case &ktdp.ConstructDistributedMemoryViewKind:
		return "there are no distributed views"
	case &ktdp.ConstructMemoryViewKind:
		if ir.ConstantOf(op.Operand(0)) == nil {
			return "a base address must be a constant; the option base-addresses gives those of the arguments"
		}
	case &ktdp.ConstructAccessTileKind:
		return tileObjection(op)
	default:
		return computeObjection(op)
	}
	return ""
}

const notKTIR = "it is not KTIR; run --spyre-ttir-to-ktir first"

func tileObjection(tile *ir.Op) string {
	if _, ok := ir.DefinedBy[ktdp.ConstructMemoryViewOp](tile.Operand(0)); !ok {
		return "a tile's base must come directly from ktdp.construct_memory_view"
	}
	if users := slices.Collect(tile.Out().Users()); len(users) > 1 && slices.ContainsFunc(users, ir.Is[ktdp.StoreOp]) {
		return "a store needs an access tile of its own"
	}
	return ""
}

func computeObjection(op *ir.Op) string {
	switch dialect := op.Kind().DialectName(); {
	case dialect == "tt":
		return notKTIR
	case op.Parent() != nil && op.Parent().Kind() == &linalg.GenericKind:
		allowed := []*ir.OpKind{&arith.AddFKind, &arith.MulFKind, &arith.SubFKind, &linalg.YieldKind}
		if !slices.Contains(allowed, op.Kind()) && !strings.HasPrefix(op.Name(), "spyreop.") {
			return "the body of a linalg.generic may hold only arith.addf, mulf and subf, and spyreop ops"
		}
	case dialect == "linalg":
		return linalgObjection(op)
	case dialect != "ktdp" && op.Kind() != &tensor.EmptyKind && !op.Has(ir.ConstantLike) && slices.ContainsFunc(op.Results(), isTensor):
		return "only linalg ops may compute tensors"
	}
	return ""
}

func linalgObjection(op *ir.Op) string {
	structured, ok := ir.As[ir.DestinationStyle](op)
	if !ok {
		return ""
	}
	allowed := []*ir.OpKind{&linalg.GenericKind, &linalg.AddKind, &linalg.MulKind, &linalg.SubKind, &linalg.ReduceKind}
	switch outs := structured.DestinationInits(); {
	case !slices.Contains(allowed, op.Kind()):
		return "the only named linalg ops are add, mul, sub and reduce"
	case slices.ContainsFunc(inputsOf(op), func(in *ir.Value) bool { return slices.Contains(outs, in) }):
		return "no value may be both 'ins' and 'outs'"
	case len(op.Results()) > 1:
		return "a computation may have only one result"
	}
	return ""
}

func isTensor(v *ir.Value) bool { return ir.IsTensor(v.Type()) }

func refuse(op *ir.Op, reason string) *ir.Diagnostic {
	return op.Errorf("cannot be scheduled: %s", reason)
}

func run(ctx *pass.Context, root *ir.Op, _ pass.NoOptions) error {
	ctx.Unchanged()
	var errs []error
	var stores []ktdp.StoreOp
	ir.WalkPre(root, func(op *ir.Op) ir.WalkAction {
		if reason := objection(op); reason != "" {
			errs = append(errs, refuse(op, reason))
		} else if store, ok := ir.As[ktdp.StoreOp](op); ok {
			stores = append(stores, store)
		}
		return ir.Advance
	})
	if len(errs) > 0 { // Groups are made of acceptable ops.
		return errors.Join(errs...)
	}
	var groups grouping
	for _, store := range stores {
		errs = append(errs, groups.add(store))
	}
	return errors.Join(errs...)
}
