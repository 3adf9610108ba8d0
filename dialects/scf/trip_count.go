package scf

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/apint"
)

// TripCount returns how often the body runs, if that is known and fits.
func (op ForOp) TripCount() (uint64, bool) {
	return TripCount(op.LowerBound(), op.UpperBound(), op.Step(), op.UnsignedCmp())
}

// TripCount returns how often a loop with these controls runs, if that is known and fits.
func TripCount(lb, ub, step *ir.Value, unsigned bool) (uint64, bool) {
	return tripCount(ir.MixedValue(lb), ir.MixedValue(ub), ir.MixedValue(step), unsigned)
}

// MixedTripCount is TripCount for one dimension of an scf.forall.
func MixedTripCount(lb, ub, step ir.Mixed) (uint64, bool) { return tripCount(lb, ub, step, false) }

func tripCount(lb, ub, step ir.Mixed, unsigned bool) (uint64, bool) {
	if lb == ub {
		return 0, true
	}
	span, ok := constantSpan(lb, ub, unsigned)
	if !ok || span.IsZero() {
		return 0, ok
	}
	stride, ok := constantOf(step)
	if !ok || stride.IsZero() || !unsigned && stride.IsNegative() {
		// A step must be positive, so no valid run enters such a loop. A static step of 0 is left for the user to see.
		return 0, ok && step != ir.MixedInt(0)
	}
	trips, _ := apint.UCeilDiv(span, stride)
	return trips.Uint64(), trips.FitsUint64()
}

func constantOf(m ir.Mixed) (apint.Int, bool) {
	if m.Value == nil {
		return apint.New(ir.BitWidth(ir.Index), m.Static), true
	}
	return ir.ConstInt(m.Value)
}

// constantSpan returns max(ub - lb, 0), which always fits the type as an unsigned number, though not as a signed one.
func constantSpan(lb, ub ir.Mixed, unsigned bool) (apint.Int, bool) {
	low, lowKnown := constantOf(lb)
	high, highKnown := constantOf(ub)
	if !lowKnown || !highKnown {
		if high, highKnown = offsetFrom(lb.Value, ub.Value, unsigned); !highKnown {
			return high, false
		}
		low = apint.Zero(high.Width())
	}
	if unsigned && apint.UCmp(high, low) <= 0 || !unsigned && apint.SCmp(high, low) <= 0 {
		high = low
	}
	return apint.Sub(high, low), true
}

// offsetFrom returns c if v is base + c, and that sum does not wrap around.
func offsetFrom(base, v *ir.Value, unsigned bool) (apint.Int, bool) {
	promise := arith.IntegerOverflowFlagsNsw
	if unsigned {
		promise = arith.IntegerOverflowFlagsNuw
	}
	if v != nil {
		if sum, ok := ir.DefinedBy[arith.AddIOp](v); ok && sum.Lhs() == base && sum.OverflowFlags()&promise != 0 {
			return ir.ConstInt(sum.Rhs())
		}
	}
	return apint.Int{}, false
}

// InBounds builds the test of whether the loop runs for an index.
func (op ForOp) InBounds(site ir.Site, index *ir.Value) *ir.Value {
	below := arith.CmpIPredicateSlt
	if op.UnsignedCmp() {
		below = arith.CmpIPredicateUlt
	}
	return arith.NewCmpI(site, index, op.UpperBound(), below).Out()
}

// Advance builds the index after one for which the loop runs. If the last step may wrap around, it goes to the upper
// bound instead.
func (op ForOp) Advance(site ir.Site, index *ir.Value) *ir.Value {
	next := arith.NewAddI(site, index, op.Step()).Out()
	if !op.LastStepMayWrap() {
		return next
	}
	isLast := arith.NewCmpI(site, arith.NewSubI(site, op.UpperBound(), index).Out(), op.Step(), arith.CmpIPredicateUle).Out()
	return arith.NewSelect(site, isLast, op.UpperBound(), next).Out()
}

// HasHugeControl reports whether a bound or the step is a constant beyond 32 bits, which is no size.
func (op ForOp) HasHugeControl() bool {
	return slices.ContainsFunc(op.Operands()[:3], func(v *ir.Value) bool {
		n, ok := ir.ConstInt64(v)
		return ok && (n >= 1<<32 || n <= -1<<32)
	})
}

// LastStepMayWrap assumes the worst of unknown integers. An unknown index is taken to be far from the ends of its range,
// as sizes are, unless another control is not. That keeps ordinary loops plain.
func (op ForOp) LastStepMayWrap() bool {
	ub, boundKnown := ir.ConstInt(op.UpperBound())
	step, stepKnown := ir.ConstInt(op.Step())
	trips, tripsKnown := op.TripCount()
	switch {
	case tripsKnown && trips == 0:
		return false
	case (!stepKnown || !boundKnown) && op.Step().Type() == ir.Index && !op.HasHugeControl():
		return false
	case !stepKnown:
		return true
	case !boundKnown:
		return step != apint.New(step.Width(), 1)
	}
	last := apint.Sub(ub, apint.New(ub.Width(), 1))
	if lb, ok := ir.ConstInt(op.LowerBound()); ok && tripsKnown {
		last = apint.Add(lb, apint.Mul(step, apint.FromUint(lb.Width(), trips-1)))
	}
	if op.UnsignedCmp() {
		return apint.UAddOverflows(last, step)
	}
	return apint.SAddOverflows(last, step)
}
