package spirvgl

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/spirv"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/apfloat"
	"github.com/strata-compiler/strata/ir/apint"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// An order is one way to compare numbers, with the clamp that agrees with it.
type order struct {
	less, greater [2]*ir.OpKind // Strict or not, which gives a select the same number.
	clamp         *ir.OpKind
}

var orders = [...]order{
	{[2]*ir.OpKind{&spirv.FOrdLessThanKind, &spirv.FOrdLessThanEqualKind}, [2]*ir.OpKind{&spirv.FOrdGreaterThanKind, &spirv.FOrdGreaterThanEqualKind}, &spirv.GLFClampKind},
	{[2]*ir.OpKind{&spirv.SLessThanKind, &spirv.SLessThanEqualKind}, [2]*ir.OpKind{&spirv.SGreaterThanKind, &spirv.SGreaterThanEqualKind}, &spirv.GLSClampKind},
	{[2]*ir.OpKind{&spirv.ULessThanKind, &spirv.ULessThanEqualKind}, [2]*ir.OpKind{&spirv.UGreaterThanKind, &spirv.UGreaterThanEqualKind}, &spirv.GLUClampKind},
}

// A choice is `small < large ? then : otherwise`.
type choice struct {
	order                         *order
	small, large, then, otherwise *ir.Value
}

func choiceOf(v *ir.Value) (choice, bool) {
	pick, ok := ir.DefinedBy[spirv.SelectOp](v)
	if !ok || pick.Condition().IsBlockArg() {
		return choice{}, false
	}
	test := pick.Condition().DefiningOp()
	for i := range orders {
		if o := &orders[i]; slices.Contains(o.less[:], test.Kind()) {
			return choice{o, test.Operand(0), test.Operand(1), pick.TrueValue(), pick.FalseValue()}, true
		} else if slices.Contains(o.greater[:], test.Kind()) {
			return choice{o, test.Operand(1), test.Operand(0), pick.TrueValue(), pick.FalseValue()}, true
		}
	}
	return choice{}, false
}

// limit returns the bound, if the choice tests x against one, and gives that when x is past it and otherwise rest.
func (c choice) limit(x, rest *ir.Value) (bound *ir.Value, isUpper bool) {
	switch {
	case c.small == x && c.then == rest && c.otherwise == c.large:
		return c.large, true
	case c.small == x && c.otherwise == rest && c.then == c.large:
		return c.large, false
	case c.large == x && c.then == rest && c.otherwise == c.small:
		return c.small, false
	case c.large == x && c.otherwise == rest && c.then == c.small:
		return c.small, true
	}
	return nil, false
}

type clamper struct {
	Options
	preserved ir.Table[ir.Op, []int64] // For each module, the widths of float whose NaNs and signed zeros matter.
}

// selectsToClamp rewrites min(max(x, low), high) and max(min(x, high), low), spelled as selects, to clamp(x, low, high).
// The outer select may test x rather than the inner one's result.
func (c *clamper) selectsToClamp(rw *rewrite.Rewriter, op spirv.SelectOp) bool {
	outer, ok := choiceOf(op.Out())
	if !ok {
		return false
	}
	for _, limited := range [...]*ir.Value{outer.then, outer.otherwise} {
		inner, ok := choiceOf(limited)
		if !ok || inner.order != outer.order {
			continue
		}
		// Either operand of a minimum or a maximum can be the bound.
		for _, x := range [...]*ir.Value{inner.then, inner.otherwise} {
			low, high := boundsOf(x, limited, inner, outer)
			if assumed := c.AssumeOrderedBounds && isInput(x, limited, inner, outer); low == nil || !assumed && !inner.order.proves(low, high) {
				continue
			}
			if inner.order.clamp == &spirv.GLFClampKind && c.preservesNaN(op.Op) {
				return false
			}
			rw.ReplaceWithOp(op, ir.Begin(rw, inner.order.clamp).Group(x, low, high).Returns(op.Type()).Finish())
			return true
		}
	}
	return false
}

// boundsOf returns the bounds to which two choices limit x, or nil. limited is the result of the inner one.
func boundsOf(x, limited *ir.Value, inner, outer choice) (low, high *ir.Value) {
	first, firstIsUpper := inner.limit(x, x)
	second, secondIsUpper := outer.limit(limited, limited)
	if second == nil {
		second, secondIsUpper = outer.limit(x, limited)
	}
	switch {
	case first == nil || second == nil || firstIsUpper == secondIsUpper:
		return nil, nil
	case firstIsUpper:
		return second, first
	}
	return first, second
}

// isInput reports whether x, rather than the other operand of the inner choice, is plainly what gets clamped: both
// choices test it, or they read low < x, then limited < high. Otherwise nobody can say which bounds to assume ordered.
func isInput(x, limited *ir.Value, inner, outer choice) bool {
	return outer.small == x || outer.large == x || inner.large == x && inner.then == x && outer.small == limited && outer.then == limited
}

// proves reports whether low is certainly at most high, in every component.
func (o *order) proves(low, high *ir.Value) bool {
	for i := range ir.NumElements(ir.ShapeOf(low.Type())) {
		if !o.atMost(component(low, i), component(high, i)) {
			return false
		}
	}
	return true
}

// component returns one number of a constant scalar or vector, or nil.
func component(v *ir.Value, i int64) ir.Attr {
	switch constant := ir.ConstantOf(v).(type) {
	case *ir.DenseAttr:
		return constant.Element(i)
	case *ir.IntegerAttr, *ir.FloatAttr:
		return constant
	}
	return nil
}

// atMost compares two numbers, each nil if it is unknown.
func (o *order) atMost(low, high ir.Attr) bool {
	switch known := low != nil && high != nil; o.clamp {
	case &spirv.GLSClampKind:
		return known && apint.SCmp(ir.BitsOf(low), ir.BitsOf(high)) <= 0
	case &spirv.GLUClampKind:
		return known && apint.UCmp(ir.BitsOf(low), ir.BitsOf(high)) <= 0 || ir.IsZero(low)
	default:
		return known && slices.Contains([]apfloat.Ordering{apfloat.Less, apfloat.Equal}, apfloat.Compare(low.(*ir.FloatAttr).Value, high.(*ir.FloatAttr).Value))
	}
}

// preservesNaN reports whether a kernel of op's module asks that floats like op's result keep their NaNs. The selects
// give a definite result for one, and a clamp does not.
func (c *clamper) preservesNaN(op *ir.Op) bool {
	module := ir.EnclosingWith(op, ir.SymbolTable)
	if module == nil {
		return false
	}
	if !c.preserved.Has(module) {
		c.preserved.Set(module, preservedWidths(module))
	}
	return slices.Contains(c.preserved.Get(module), int64(ir.BitWidth(ir.ElemOf(op.Type()))))
}

func preservedWidths(module *ir.Op) (widths []int64) {
	for member := range module.Regions()[0].Entry().Ops() {
		if mode, ok := ir.As[spirv.ExecutionModeOp](member); ok && mode.ExecutionMode() == spirv.ExecutionModeSignedZeroInfNanPreserve {
			widths = append(widths, mode.Values()...)
		} else if abi, ok := member.Attrs().Get(spirv.EntryPointABIName).(*spirv.EntryPointABIAttr); ok {
			widths = append(widths, abi.TargetWidth)
		}
	}
	slices.Sort(widths)
	return slices.Compact(widths)
}
