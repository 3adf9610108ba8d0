package spirvtypes

import (
	"slices"
	"sync"

	"github.com/strata-compiler/strata/dialects/spirv"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/builtin"
	"github.com/strata-compiler/strata/ir/convert"
)

// A Rewriter is a conversion's rewriter together with its Converter.
type Rewriter struct {
	*convert.Rewriter
	*Converter
	start *ir.Op // What the pattern builds follows this op.
}

// On returns the pattern that tries lower on each op that is a T, if its operands and results can be converted.
func On[T ir.View](c *Converter, lower func(rw *Rewriter, op T) bool) convert.Pattern {
	return convert.On(func(rw *convert.Rewriter, op T) bool {
		old := op.Operation()
		for _, result := range old.Results() {
			if c.Type(result.Type()) == nil {
				return rw.Refuse("the target has no type for %v", result.Type())
			}
		}
		return lower(&Rewriter{rw, c, old.Prev()}, op)
	}).Named(lower)
}

// With replaces an op and returns true, if all that the pattern has built is valid on the target. Otherwise, or if a
// value is nil, it refuses. So a pattern need not know which types and instructions each target has.
func (rw *Rewriter) With(op ir.View, values ...*ir.Value) bool {
	if slices.Contains(values, nil) {
		return false
	}
	needs := needsPool.Get().(*spirv.Needs)
	defer needsPool.Put(needs)
	for built := op.Operation().Prev(); built != nil && built != rw.start; built = built.Prev() {
		if built.Kind() != &builtin.UnrealizedConversionCastKind && !rw.accepts(built, needs) {
			return false
		}
	}
	rw.Replace(op, values...)
	return true
}

var needsPool = sync.Pool{New: func() any { return new(spirv.Needs) }}

func (rw *Rewriter) accepts(op *ir.Op, needs *spirv.Needs) bool {
	if needs.Reset(); !needs.AddOpAndTypes(op) || ir.VerifyLocal(op) != nil {
		return rw.Refuse("'%s' does not work on such types", op.Name())
	}
	lack := rw.Target.Lack(needs)
	return lack == "" || rw.Refuse("'%s' needs %s", op.Name(), lack)
}

// Build builds an op that has one result and no properties.
func (rw *Rewriter) Build(kind *ir.OpKind, t ir.Type, operands ...*ir.Value) *ir.Value {
	s := ir.Begin(rw, kind).Returns(t)
	s.Operands = append(s.Operands, operands...)
	return s.Finish().Out()
}

// Apply is Build for an op whose result has the type of its first operand.
func (rw *Rewriter) Apply(kind *ir.OpKind, operands ...*ir.Value) *ir.Value {
	return rw.Build(kind, operands[0].Type(), operands...)
}

// Test is Build for an op that gives a boolean for each element of its operands.
func (rw *Rewriter) Test(kind *ir.OpKind, operands ...*ir.Value) *ir.Value {
	return rw.Build(kind, ir.BoolLike(operands[0].Type()), operands...)
}

// Select builds condition ? yes : no.
func (rw *Rewriter) Select(condition, yes, no *ir.Value) *ir.Value {
	return rw.Build(&spirv.SelectKind, yes.Type(), condition, yes, no)
}

// Number builds n as a scalar or a vector of type t.
func (rw *Rewriter) Number(t ir.Type, n int64) *ir.Value { return spirv.NewConstantInt(rw, t, n).Out() }

// Real builds x as a float, or a vector of floats, of type t.
func (rw *Rewriter) Real(t ir.Type, x float64) *ir.Value {
	return spirv.NewConstantOf(rw, ir.Uniform(t, ir.FloatNear(ir.ElemOf(t), x))).Out()
}

// Splat returns a scalar as a value of type t, which may be a vector of it.
func (rw *Rewriter) Splat(t ir.Type, scalar *ir.Value) *ir.Value {
	return rw.Compose(t, slices.Repeat([]*ir.Value{scalar}, int(ir.NumElements(ir.ShapeOf(t)))))
}

// Compose returns the value of type t that has the given elements. A scalar is its own one element.
func (rw *Rewriter) Compose(t ir.Type, elements []*ir.Value) *ir.Value {
	if spirv.IsScalar(t) {
		return elements[0]
	}
	return spirv.NewCompositeConstruct(rw, t, elements).Out()
}

// Element returns a part of a composite, or a scalar itself.
func (rw *Rewriter) Element(v *ir.Value, i int64) *ir.Value {
	if spirv.IsScalar(v.Type()) {
		return v
	}
	return spirv.NewCompositeExtract(rw, v, []int64{i}).Out()
}

// Elements returns each element of a vector, or a scalar itself.
func (rw *Rewriter) Elements(v *ir.Value) []*ir.Value {
	elements := make([]*ir.Value, ir.NumElements(ir.ShapeOf(v.Type())))
	for i := range elements {
		elements[i] = rw.Element(v, int64(i))
	}
	return elements
}

// Simplified returns what a value that was just built folds to. Unlike Folded, it leaves nothing to undo if the
// pattern then refuses.
func (rw *Rewriter) Simplified(v *ir.Value) *ir.Value {
	var one [1]*ir.Value
	if values, _ := rw.TryFold(one[:0], v.DefiningOp()); len(values) == 1 {
		v.DefiningOp().Erase()
		return values[0]
	}
	return v
}
