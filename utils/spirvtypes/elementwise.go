package spirvtypes

import (
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/spirv"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/convert"
)

// A Lowering builds the result of an element-wise op, of converted type t, from its converted operands, which it may
// overwrite. It returns nil to refuse.
type Lowering func(rw *Rewriter, op *ir.Op, t ir.Type, x []*ir.Value) *ir.Value

// Elementwise returns the pattern that applies a lowering to ops of some kinds, if they work on scalars and vectors.
func Elementwise(c *Converter, lower Lowering, kinds ...*ir.OpKind) convert.Pattern {
	return On(c, func(rw *Rewriter, op *ir.Op) bool {
		return rw.IsElementwise(op) && rw.With(op, lower(rw, op, c.Type(op.Type()), rw.ConvertedAll(op.Operands()...)))
	}).Only(kinds...).Named(lower)
}

// IsElementwise reports whether an op computes with scalars and vectors that stay numbers of the same sort, and gives
// the reason for refusing it otherwise.
func (rw *Rewriter) IsElementwise(op *ir.Op) bool {
	for _, values := range [...][]*ir.Value{op.Operands(), op.Results()} {
		for _, v := range values {
			if elem := ir.ElemOf(rw.Type(v.Type())); !spirv.IsScalar(elem) || ir.IsFloat(elem) != ir.IsFloat(ir.ElemOf(v.Type())) {
				return rw.Refuse("SPIR-V cannot compute with %v", v.Type())
			}
		}
	}
	return true
}

// A Reading is how an op reads its integer operands.
type Reading uint8

// An op reads LowBits if no bit of its result depends on a higher bit of an operand.
const (
	LowBits Reading = iota
	Signed
	Unsigned
	// ShiftAmount is LowBits for the first operand, and Unsigned for the second.
	ShiftAmount
)

// A Mapping says that one element-wise op is another in SPIR-V.
type Mapping struct {
	From, To *ir.OpKind
	// CL, if set, stands for To on OpenCL targets, and Bool on booleans.
	CL, Bool *ir.OpKind
	Reads    Reading
}

// Direct returns the pattern that applies [Rewriter.Map] to the ops in a table.
func Direct(c *Converter, table []Mapping) convert.Pattern {
	rows, kinds := new(ir.Table[ir.OpKind, *Mapping]), make([]*ir.OpKind, len(table))
	for i := range table {
		kinds[i] = table[i].From
		rows.Set(kinds[i], &table[i])
	}
	return Elementwise(c, func(rw *Rewriter, op *ir.Op, t ir.Type, x []*ir.Value) *ir.Value {
		result := rw.Map(rows.Get(op.Kind()), op.Operand(0).Type(), t, x)
		if result != nil && ir.ElemOf(t) != ir.I1 && rw.Padding(result, op.Type()) == 0 {
			rw.promiseNoWrap(op, result.DefiningOp())
		}
		return result
	}, kinds...).Named("Direct")
}

// Map builds a mapping's op with a result of type t. Its operands, which it may overwrite, stand for values of the
// source type. It returns nil if the target has no such op.
func (rw *Rewriter) Map(m *Mapping, source, t ir.Type, x []*ir.Value) *ir.Value {
	kind, onBools := m.To, ir.ElemOf(source) == ir.I1
	switch {
	case onBools && m.Bool != nil:
		return rw.Build(m.Bool, t, x...)
	case m.CL != nil && rw.IsKernel():
		kind = m.CL
	case kind == nil:
		return nil
	}
	for i := range x {
		if onBools || m.Reads != LowBits && (m.Reads != ShiftAmount || i > 0) {
			x[i] = rw.Widen(x[i], source, m.Reads == Signed)
		}
	}
	if onBools && ir.ElemOf(t) == ir.I1 {
		return rw.Narrow(rw.Apply(kind, x...), t)
	}
	return rw.Build(kind, t, x...)
}

// Extended returns whichever of a GL instruction and its CL twin suits the target.
func (c *Converter) Extended(gl, cl *ir.OpKind) *ir.OpKind {
	if c.IsKernel() {
		return cl
	}
	return gl
}

func (rw *Rewriter) promiseNoWrap(from, to *ir.Op) {
	flags := from.Attr("overflowFlags")
	if flags == nil || !rw.Target.HasExtension(spirv.ExtensionKHRNoIntegerWrapDecoration) {
		return
	}
	if arith.Overflow.Get(flags)&arith.IntegerOverflowFlagsNsw != 0 {
		to.SetAttr("no_signed_wrap", ir.Unit)
	}
	if arith.Overflow.Get(flags)&arith.IntegerOverflowFlagsNuw != 0 {
		to.SetAttr("no_unsigned_wrap", ir.Unit)
	}
}
