package ir

import (
	"slices"

	"github.com/strata-compiler/strata/ir/apfloat"
	"github.com/strata-compiler/strata/ir/apint"
)

// A Folder simplifies itself without creating ops.
type Folder interface {
	// Fold is given each operand's constant, or nil where it is none. It must not keep the slice.
	Fold(consts []Attr) Folded
}

// A FoldResult is a value or a constant.
type FoldResult struct {
	Value *Value
	Attr  Attr
}

// Folded is the outcome of a fold. The zero Folded means that nothing happened.
type Folded struct {
	One     FoldResult   // What replaces an op's only result.
	Many    []FoldResult // What replaces each result of an op that has several.
	InPlace bool         // The op changed its own operands or properties, and stays.
}

// FoldTo replaces the op's result with v, unless v is nil.
func FoldTo(v *Value) Folded { return Folded{One: FoldResult{Value: v}} }

// FoldToAttr replaces the op's result with a constant, unless a is nil.
func FoldToAttr(a Attr) Folded { return Folded{One: FoldResult{Attr: a}} }

// FoldToValues replaces each of the op's results.
func FoldToValues(values []*Value) Folded {
	results := make([]FoldResult, len(values))
	for i, v := range values {
		results[i].Value = v
	}
	return Folded{Many: results}
}

// FoldInPlace reports that the op changed itself, if it did.
func FoldInPlace(changed bool) Folded { return Folded{InPlace: changed} }

// Replaces reports whether the op's results have replacements.
func (f *Folded) Replaces() bool { return f.One.Value != nil || f.One.Attr != nil || len(f.Many) > 0 }

// Happened reports whether the fold did anything.
func (f *Folded) Happened() bool { return f.InPlace || f.Replaces() }

// Result returns the replacement for result i.
func (f *Folded) Result(i int) FoldResult {
	if f.Many != nil {
		return f.Many[i]
	}
	return f.One
}

// Fold runs op's own fold, then those that follow from its flags. consts is as [Folder] takes it, and may be reordered.
func Fold(op *Op, consts []Attr) (folded Folded) {
	if folder, ok := ViewOf(op).(Folder); ok {
		if folded = folder.Fold(consts); folded.One.Value != nil && folded.One.Value.op == op {
			folded = Folded{InPlace: true}
		} else if dense, ok := folded.One.Attr.(*DenseAttr); ok && dense.Len() < 0 {
			folded = Folded{} // A splat of more than 2^63 elements would not read back.
		}
		if folded.Happened() {
			return folded
		}
	}
	if op.info.Flags&(Commutative|Idempotent|Involution) == 0 || len(op.Operands()) == 0 {
		return folded
	}
	first := op.Operand(0)
	repeats := len(op.Operands()) == 1 && first.op != nil && first.op != op && first.op.info == op.info
	switch {
	case op.Has(Involution) && repeats:
		return FoldTo(first.op.Operand(0))
	case op.Has(Idempotent) && (repeats || len(op.Operands()) == 2 && first == op.Operand(1)):
		return FoldTo(first)
	}
	return FoldInPlace(op.Has(Commutative) && moveConstantsLast(op, consts))
}

func moveConstantsLast(op *Op, consts []Attr) (moved bool) {
	for i := 1; i < len(consts); i++ {
		for j := i; j > 0 && consts[j] == nil && consts[j-1] != nil; j-- {
			constant := op.Operand(j - 1)
			op.SetOperand(j-1, op.Operand(j))
			op.SetOperand(j, constant)
			consts[j-1], consts[j], moved = nil, consts[j-1], true
		}
	}
	return moved
}

// AppendConstants appends the constant of each value, or nil where it is none.
func AppendConstants(consts []Attr, values []*Value) []Attr {
	consts = slices.Grow(consts, len(values))
	for _, v := range values {
		consts = append(consts, ConstantOf(v))
	}
	return consts
}

// ConstantOf returns v's value if a ConstantLike op defines it, or nil.
func ConstantOf(v *Value) Attr {
	if v.op == nil || !v.op.Has(ConstantLike) {
		return nil
	}
	// As in llvm.mlir.constant(1 : index) : i64, numbers may be written with another type, which no fold expects.
	switch written := WrittenConstant(v.op).(type) {
	case *IntegerAttr:
		if written.typ == v.typ || !IsIntOrIndex(v.typ) {
			return written
		}
		return IntegerOf(v.typ, written.Resized(BitWidth(v.typ)))
	case *FloatAttr:
		if IsInt(v.typ) {
			return IntegerOf(v.typ, written.Value.Bits().ZResize(BitWidth(v.typ)))
		}
		return written
	case *DenseAttr:
		if shaped, ok := v.typ.(*VectorType); ok && written.typ != Shaped(shaped) {
			if BitWidth(shaped.Elem()) != BitWidth(written.typ.Elem()) {
				return nil
			}
			return written.WithType(shaped)
		}
		return written
	default:
		return written
	}
}

// WrittenConstant returns the attribute of a ConstantLike op, whose type may differ from that of its result.
func WrittenConstant(op *Op) Attr {
	// What a symbol stands for depends on the op.
	if len(op.Props()) == 1 && !Isa[*SymbolRefAttr](op.Prop(0)) {
		return op.Prop(0)
	}
	return ViewOf(op).(Folder).Fold(nil).One.Attr
}

// UniformInt returns the value of an integer constant, or of a splat of one.
func UniformInt(a Attr) (apint.Int, bool) {
	switch a := a.(type) {
	case *IntegerAttr:
		return a.Value, true
	case *DenseAttr:
		if a.splat && IsIntOrIndex(a.typ.Elem()) {
			return a.Int(0), true
		}
	}
	return apint.Int{}, false
}

// UniformFloat returns the value of a float constant, or of a splat of one.
func UniformFloat(a Attr) (apfloat.Float, bool) {
	switch a := a.(type) {
	case *FloatAttr:
		return a.Value, true
	case *DenseAttr:
		if a.splat && IsFloat(a.typ.Elem()) {
			return a.Float(0), true
		}
	}
	return apfloat.Float{}, false
}

// Uniform returns a scalar constant as a constant of type t: itself, or a splat if t is shaped.
func Uniform(t Type, scalar TypedAttr) TypedAttr {
	if shaped, ok := t.(Shaped); ok {
		return Dense(shaped, scalar)
	}
	return scalar
}

// ZeroOf returns the zero of a numeric type, or of a statically shaped type of numbers; otherwise nil.
func ZeroOf(t Type) TypedAttr {
	if shaped, ok := t.(Shaped); ok && !HasStaticShape(shaped) || !IsNumber(ElemOf(t)) {
		return nil
	}
	return Uniform(t, ScalarOf(ElemOf(t), apint.Zero(BitWidth(ElemOf(t)))))
}

// IsZero reports whether a is the integer 0, or a splat of it.
func IsZero(a Attr) bool {
	value, ok := UniformInt(a)
	return ok && value.IsZero()
}

// IsOne reports whether a is the integer 1, or a splat of it.
func IsOne(a Attr) bool {
	value, ok := UniformInt(a)
	return ok && value.IsOne()
}

// ConstInt returns the value of v if it is an integer constant, or a splat of one.
func ConstInt(v *Value) (apint.Int, bool) { return UniformInt(ConstantOf(v)) }

// ConstInt64 returns the value of v, extended by sign, if it is a scalar integer constant that fits.
func ConstInt64(v *Value) (int64, bool) {
	if constant, ok := ConstantOf(v).(*IntegerAttr); ok && constant.Value.FitsInt64() {
		return constant.Value.Int64(), true
	}
	return 0, false
}
