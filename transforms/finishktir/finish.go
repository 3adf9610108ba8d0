// Package finishktir ends the lowering to KTIR: it drops what only advises or debugs, and refuses what is left of TTIR.
package finishktir

import (
	"github.com/strata-compiler/strata/dialects/gpu"
	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/dialects/tt"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/builtin"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/utils/deadops"
)

// Pass is --finish-ktir.
var Pass = pass.Def[pass.NoOptions]{
	Name:  "finish-ktir",
	Doc:   "Drops Triton's hints, assumptions, barriers and prints, and fails if a tt op, a tt type or a conversion cast remains.",
	Scope: pass.Local,
	Run:   run,
}

// A leftover is a way in which an op is not KTIR. The greater ones are the causes of the lesser.
type leftover uint8

const (
	none leftover = iota
	tritonType
	cast
	tritonOp
	inexpressible
)

func classify(op *ir.Op) leftover {
	switch _, isTriton := op.Kind().Dialect.(tt.Dialect); {
	case isTriton && whyInexpressible(op) != "":
		return inexpressible
	case isTriton:
		return tritonOp
	case op.Kind() == &builtin.UnrealizedConversionCastKind:
		return cast
	case tritonTypeOf(op) != nil:
		return tritonType
	}
	return none
}

func whyInexpressible(op *ir.Op) string {
	switch op.Kind() {
	case &tt.AtomicRMWKind, &tt.AtomicCASKind:
		return "Spyre has no atomic operations"
	case &tt.ElementwiseInlineAsmKind:
		return "Spyre cannot run a GPU's inline assembly"
	case &tt.ExternElementwiseKind:
		extern, _ := ir.As[tt.ExternElementwiseOp](op)
		return ir.Sprintf("the math dialect has no equivalent of the external function %q on these types", extern.Symbol())
	case &tt.ReinterpretTensorDescKind:
		return "the descriptor is in NVIDIA's opaque format"
	}
	return ""
}

// tritonTypeOf returns a type that op introduces and that holds one of the tt dialect, or nil.
func tritonTypeOf(op *ir.Op) ir.Type {
	if t := firstTritonType(op.Results()); t != nil {
		return t
	}
	for _, region := range op.Regions() {
		for block := range region.Blocks() {
			if t := firstTritonType(block.Args()); t != nil {
				return t
			}
		}
	}
	if op.Has(ir.Symbol) {
		if function, ok := ir.As[ir.Callable](op); ok && holdsTritonType(function.Signature()) {
			return function.Signature()
		}
	}
	return nil
}

func firstTritonType(values []*ir.Value) ir.Type {
	for _, v := range values {
		if holdsTritonType(v.Type()) {
			return v.Type()
		}
	}
	return nil
}

func holdsTritonType(t ir.Type) bool {
	switch elem := ir.ElemOf(t).(type) {
	case *ir.IntegerType, *ir.FloatType, *ir.KeywordType:
		return false
	default:
		return ir.ContainsAttr(elem, func(a ir.Attr) bool { return ir.Isa[*tt.PointerType](a) || ir.Isa[*tt.TensorDescType](a) })
	}
}

func (l leftover) report(op *ir.Op) error {
	switch l {
	case inexpressible:
		return op.Errorf("cannot be lowered to KTIR: %s", whyInexpressible(op))
	case tritonOp:
		return op.Errorf("was not lowered to KTIR")
	case cast:
		return op.Errorf("of type %v is left in the KTIR", ir.Function(ir.TypesOf(op.Operands()), ir.TypesOf(op.Results())))
	case tritonType:
		return op.Errorf("has the type %v, which was not lowered to KTIR", tritonTypeOf(op))
	default:
		return nil
	}
}

// isDropped covers tl.device_print, tl.assume, and tl.debug_barrier, which has nothing to order on a single core.
func isDropped(op *ir.Op) bool {
	return op.Kind() == &tt.PrintKind || op.Kind() == &llvm.AssumeKind || op.Kind() == &gpu.BarrierKind
}

func run(ctx *pass.Context, root *ir.Op, _ pass.NoOptions) error {
	var suspects []*ir.Op
	changed := false
	ir.Walk(root, func(op *ir.Op) {
		if op.Kind() == &tt.PrintKind {
			ctx.Warnf(op.Loc(), "'tt.print' is dropped: a Spyre core has no console")
		}
		if isDropped(op) {
			op.Erase()
			deadops.EraseDefs(op.Operands()...)
			changed = true
			return
		}
		changed = tt.DropHints(op) || changed
		if classify(op) != none {
			suspects = append(suspects, op)
		}
	})
	ctx.SetChanged(changed)

	worst, culprit := none, root
	for _, op := range suspects {
		if l := classify(op); l > worst && !op.IsErased() {
			worst, culprit = l, op
		}
	}
	return worst.report(culprit)
}
