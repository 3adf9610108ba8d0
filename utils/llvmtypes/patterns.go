package llvmtypes

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/convert"
)

// A Rewriter is a conversion's rewriter together with its Converter.
type Rewriter struct {
	*convert.Rewriter
	*Converter
}

// On returns the pattern that tries lower on each op that is a T, if its operands and results can be converted.
func On[T ir.View](c *Converter, lower func(rw *Rewriter, op T) bool) convert.Pattern {
	return convert.On(func(rw *convert.Rewriter, op T) bool {
		return c.CanConvert(op.Operation().Results()) && lower(&Rewriter{rw, c}, op)
	}).Named(lower)
}

// OnKinds is On for a function that serves the ops of several kinds.
func OnKinds(c *Converter, lower func(rw *Rewriter, op *ir.Op) bool, kinds ...*ir.OpKind) convert.Pattern {
	return On(c, lower).Only(kinds...)
}

// Int builds a constant of the index type.
func (rw *Rewriter) Int(n int64) *ir.Value { return IndexConstant(rw, rw.Index, n) }

// With replaces an op, and returns true for the pattern to return.
func (rw *Rewriter) With(op ir.View, values ...*ir.Value) bool {
	rw.Replace(op, values...)
	return true
}

// A Pair says that one element-wise op is another in the llvm dialect.
type Pair struct{ From, To *ir.OpKind }

// Direct returns the pattern that applies [Rewriter.Lower] to the ops in a table.
func Direct(c *Converter, table []Pair) convert.Pattern {
	targets := new(ir.Table[ir.OpKind, *ir.OpKind])
	for _, pair := range table {
		targets.Set(pair.From, pair.To)
	}
	return On(c, func(rw *Rewriter, op *ir.Op) bool { return rw.Lower(op, targets.Get(op.Kind())) }).
		Where(targets.Has).Named("Direct")
}

// Lower replaces an op of one result with one of another kind, or with several if it works on vectors of more than one
// dimension. Attributes go along, with arith's flags turned into LLVM's, and extra ones are added. It declines an op
// that computes with floats that LLVM lacks, unless the new op takes integers too.
func (rw *Rewriter) Lower(op *ir.Op, kind *ir.OpKind, extra ...ir.NamedAttr) bool {
	if kind != &llvm.SelectKind && kind != &llvm.BitcastKind && HasForeignFloat(op) {
		return rw.Refuse("LLVM has no such floating-point type")
	}
	return rw.Elementwise(op, func(t ir.Type, operands []*ir.Value) *ir.Value {
		s := ir.Begin(rw, kind).Returns(t)
		s.Operands, s.Attrs = append(s.Operands, operands...), op.Attrs()
		for _, attr := range extra {
			s.SetAttr(attr.Name, attr.Value)
		}
		lowered := s.Finish()
		copyProps(op, lowered)
		return lowered.Out()
	})
}

func copyProps(from, to *ir.Op) {
	for i, value := range from.Props() {
		switch prop := &from.Def().Props[i]; {
		case value == nil:
		case prop.Attr == &arith.FastMath && to.Def().PropIndex("fastmathFlags") >= 0:
			llvm.SetFastmath(to, Fastmath(arith.FastMath.Get(value)))
		case prop.Attr == &arith.Overflow:
			to.SetAttr(prop.Name, ir.Integer(ir.I32, int64(arith.Overflow.Get(value))))
		case to.Attr(prop.Name) == nil:
			to.SetAttr(prop.Name, value)
		}
	}
}

// Fastmath converts arith's flags. They are LLVM's, but for reassoc, which is the first bit rather than the last.
func Fastmath(flags arith.FastMathFlags) llvm.Fastmath { return llvm.Fastmath(flags>>1 | flags&1<<6) }

// HasForeignFloat reports whether an operand or result is made of floats that LLVM lacks, such as f8E5M2.
func HasForeignFloat(op *ir.Op) bool {
	isForeign := func(v *ir.Value) bool { elem := ir.ElemOf(v.Type()); return ir.IsFloat(elem) && !llvm.IsFloat(elem) }
	return slices.ContainsFunc(op.Operands(), isForeign) || slices.ContainsFunc(op.Results(), isForeign)
}

// Elementwise replaces an op of one result with what [Unroll] builds from its converted operands.
func (rw *Rewriter) Elementwise(op ir.View, build func(t ir.Type, operands []*ir.Value) *ir.Value) bool {
	old := op.Operation()
	t, operands := rw.Type(old.Type()), rw.ConvertedAll(old.Operands()...)
	if len(operands) == 0 || len(ir.ShapeOf(old.Operand(0).Type())) < 2 {
		return rw.With(op, build(t, operands))
	}
	return rw.With(op, Unroll(rw, t, operands, build))
}

// Unroll builds a value of type t piece by piece. Where t is nested arrays, it calls build for each innermost member,
// with that member of each operand that is an array. Otherwise it calls build once. build must not keep the slice.
func Unroll(site ir.Site, t ir.Type, operands []*ir.Value, build func(t ir.Type, operands []*ir.Value) *ir.Value) *ir.Value {
	if !ir.Isa[*llvm.ArrayType](t) {
		return build(t, operands)
	}
	result, members := llvm.NewPoison(site, t).Out(), slices.Clone(operands)
	EachMember(t, func(member ir.Type, position []int64) {
		for i, operand := range operands {
			if ir.Isa[*llvm.ArrayType](operand.Type()) {
				members[i] = llvm.NewExtractValue(site, operand, position...).Out()
			}
		}
		result = llvm.NewInsertValue(site, result, build(member, members), position...).Out()
	})
	return result
}

// EachMember visits the innermost members of nested arrays in row-major order. visit must not keep the position.
func EachMember(t ir.Type, visit func(member ir.Type, position []int64)) { eachMember(t, nil, visit) }

func eachMember(t ir.Type, position []int64, visit func(ir.Type, []int64)) {
	array, ok := t.(*llvm.ArrayType)
	if !ok {
		visit(t, position)
		return
	}
	position = append(position, 0)
	for i := range array.Len() {
		position[len(position)-1] = i
		eachMember(array.Elem(), position, visit)
	}
}
