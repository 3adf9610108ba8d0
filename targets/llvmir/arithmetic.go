package llvmir

import (
	"slices"
	"strings"

	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/ir"
)

// flagsOf returns the keywords, each after a space, for the last property of an arithmetic op or a cast.
func flagsOf(op *ir.Op) string {
	last := len(op.Props()) - 1
	if last < 0 || op.Prop(last) == nil || op.Prop(last) == op.Kind().Default(last) {
		return ""
	}
	switch op.Def().Props[last].Name {
	case "isExact":
		return " exact"
	case "isDisjoint":
		return " disjoint"
	case "nonNeg":
		return " nneg"
	case "overflowFlags":
		return [...]string{"", " nsw", " nuw", " nuw nsw"}[ir.DecodeInt(op.Prop(last))]
	}
	return fastmathText(op)
}

func fastmathText(op *ir.Op) string {
	if flags := llvm.FastmathOf(op); flags != llvm.FastmathNone {
		return " " + strings.ReplaceAll(flags.String(), ",", "")
	}
	return ""
}

// takesFastmath reports whether LLVM allows fast-math flags on a call or a select of a type.
func takesFastmath(t ir.Type) bool {
	if fields, ok := t.(*llvm.StructType); ok {
		_, named := fields.Name()
		distinct := slices.Compact(slices.Clone(fields.Fields()))
		return !named && len(distinct) == 1 && llvm.Floats.Accepts(distinct[0])
	}
	leaf, _ := llvm.Leaves(t)
	return llvm.IsFloat(leaf)
}

// Binary computes an instruction such as "add" or "shl".
func (w *Writer) Binary(opcode string, a, b Value) Value { return w.binary(opcode, "", a, b) }

func (w *Writer) binary(opcode, flags string, a, b Value) Value {
	if a.constant != nil && b.constant != nil {
		if folded, ok := w.foldBinary(opcode, a, b); ok {
			return folded
		}
	}
	return w.pair(a.Type, opcode, flags, a, b)
}

func (w *Writer) pair(t ir.Type, opcode, flags string, a, b Value) Value {
	result := w.begin(t)
	w.buf = append(append(append(w.buf, opcode...), flags...), ' ')
	w.typed(a)
	w.write(", ")
	w.bare(b)
	w.end()
	return result
}

func (w *Writer) compare(op *ir.Op, a, b Value) Value {
	code := ir.DecodeInt(op.Prop(0))
	predicate := llvm.IntPredicate(code).String()
	if op.Kind() == &llvm.FCmpKind {
		predicate = strings.TrimPrefix(llvm.FloatPredicate(code).String(), "_")
	}
	if a.constant != nil && b.constant != nil {
		fold := func(_ ir.Type, v []Value) (Value, bool) { return foldCompare(predicate, v[0], v[1]) }
		if folded, ok := foldLanes(op.Type(), fold, a, b); ok {
			return folded
		}
	}
	return w.pair(op.Type(), opcode(op), fastmathText(op)+" "+predicate, a, b)
}

func (w *Writer) choose(op *ir.Op, condition, a, b Value) Value {
	if n, known := condition.Int64(); known && a.constant != nil && b.constant != nil {
		if n != 0 {
			return a
		}
		return b
	}
	if ir.Isa[*ir.VectorType](condition.Type) && ir.BoolLike(a.Type) != condition.Type {
		w.Failf("a condition of type %v cannot select from %v", condition.Type, a.Type)
	}
	flags := fastmathText(op)
	if flags != "" && !takesFastmath(a.Type) {
		flags = ""
	}
	return w.Emit(a.Type, "select", flags, " ", condition, ", ", a, ", ", b)
}

// Cast computes an instruction such as "bitcast" or "zext". A value that has the type already stays as it is.
func (w *Writer) Cast(opcode string, v Value, to ir.Type) Value { return w.cast(opcode, "", v, to) }

func (w *Writer) cast(opcode, flags string, v Value, to ir.Type) Value {
	if v.Type == to {
		return v
	}
	if !w.isValidCast(opcode, v.Type, to) {
		w.Failf("LLVM IR has no %s from %v to %v", opcode, v.Type, to)
	}
	if v.constant != nil {
		if folded, ok := w.foldCast(opcode, v, to); ok {
			return folded
		}
	}
	result := w.begin(to)
	w.buf = append(append(append(w.buf, opcode...), flags...), ' ')
	w.typed(v)
	w.write(" to ")
	w.typ(to)
	w.dereferenceable(w.current)
	w.end()
	return result
}

func (w *Writer) isValidCast(opcode string, from, to ir.Type) bool {
	growth := w.layout.BitSize(to) - w.layout.BitSize(from)
	switch {
	case opcode == "bitcast":
		return growth == 0 && llvm.IsScalable(from) == llvm.IsScalable(to) || from == ir.Type(llvm.X86AMX) || to == ir.Type(llvm.X86AMX)
	case ir.BoolLike(from) != ir.BoolLike(to):
		return false
	case strings.HasSuffix(opcode, "trunc"):
		return growth < 0
	}
	return growth > 0 || !strings.HasSuffix(opcode, "ext")
}
