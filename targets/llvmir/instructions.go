package llvmir

import (
	"slices"
	"strings"

	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/ir"
)

func (w *Writer) translate(op *ir.Op) {
	w.current = op
	if op.Kind().Dialect == ir.Dialect(llvm.Dialect{}) {
		if len(op.Results()) == 1 {
			if result := w.expression(op); result.Type != nil {
				w.Define(op.Out(), result)
				return
			}
		}
		if w.statement(op) || w.terminator(op) {
			return
		}
	} else {
		for _, extension := range w.extensions {
			if extension.TranslateOp(w, op) {
				return
			}
		}
	}
	if plan := ir.Memo(op.Kind(), planIntrinsic); plan.name != "" {
		w.plannedCall(op, plan)
		return
	}
	w.Failf("'%s' cannot be converted to LLVM IR: lower it to the llvm dialect first", op.Name())
}

func opcode(op *ir.Op) string { return op.Name()[len("llvm."):] }

// expression translates an op that always has one result, and returns that; or the zero Value for another op.
func (w *Writer) expression(op *ir.Op) Value {
	operand := func(i int) Value { return w.Value(op.Operand(i)) }
	switch t := op.Type(); op.Kind() {
	case &llvm.ConstantKind:
		return w.Constant(op.Prop(0), t)
	case &llvm.UndefKind:
		return Undef(t)
	case &llvm.PoisonKind:
		return Poison(t)
	case &llvm.ZeroKind:
		return Zero(t)
	case &llvm.NoneKind:
		return spelled(t, "none")
	case &llvm.AddressOfKind:
		return w.Address(llvm.AddressOfOp{Op: op}.GlobalName())
	case &llvm.DSOLocalEquivalentKind:
		return spelled(t, w.captured(func() { w.name("dso_local_equivalent @", ir.FlatSymbolRefProp.Get(op.Prop(0))) }))
	case &llvm.BlockAddressKind:
		return spelled(t, w.captured(func() { w.link(op.Prop(0), (*linker).blockAddress) }))
	case &llvm.AddKind, &llvm.SubKind, &llvm.MulKind, &llvm.ShlKind, &llvm.UDivKind, &llvm.SDivKind, &llvm.URemKind, &llvm.SRemKind,
		&llvm.LShrKind, &llvm.AShrKind, &llvm.AndKind, &llvm.OrKind, &llvm.XorKind,
		&llvm.FAddKind, &llvm.FSubKind, &llvm.FMulKind, &llvm.FDivKind, &llvm.FRemKind:
		return w.binary(opcode(op), flagsOf(op), operand(0), operand(1))
	case &llvm.BitcastKind, &llvm.AddrSpaceCastKind, &llvm.IntToPtrKind, &llvm.PtrToIntKind, &llvm.SExtKind, &llvm.ZExtKind, &llvm.TruncKind,
		&llvm.SIToFPKind, &llvm.UIToFPKind, &llvm.FPToSIKind, &llvm.FPToUIKind, &llvm.FPExtKind, &llvm.FPTruncKind:
		return w.cast(opcode(op), flagsOf(op), operand(0), t)
	case &llvm.ICmpKind, &llvm.FCmpKind:
		return w.compare(op, operand(0), operand(1))
	case &llvm.FNegKind:
		if folded, ok := foldLanes(t, negate, operand(0)); ok {
			return folded
		}
		return w.Emit(t, "fneg", flagsOf(op), " ", operand(0))
	case &llvm.SelectKind:
		return w.choose(op, operand(0), operand(1), operand(2))
	case &llvm.FreezeKind:
		return w.Emit(t, "freeze ", operand(0))
	case &llvm.ExtractValueKind:
		return w.ExtractValue(operand(0), ir.I64Array.Get(op.Prop(0))...)
	case &llvm.InsertValueKind:
		// A chain of insertions builds one constant, without a copy at each step.
		source := op.Operand(0).DefiningOp()
		owned := source != nil && source.Kind() == op.Kind() && op.Operand(0).HasOneUse() && len(ir.I64Array.Get(source.Prop(0))) > 0
		return w.insertValue(operand(0), operand(1), ir.I64Array.Get(op.Prop(0)), owned)
	case &llvm.ExtractElementKind:
		return w.ExtractElement(operand(0), operand(1))
	case &llvm.InsertElementKind:
		return w.InsertElement(operand(0), operand(1), operand(2))
	case &llvm.ShuffleVectorKind:
		return w.shuffle(llvm.ShuffleVectorOp{Op: op}, operand(0), operand(1))
	case &llvm.GEPKind:
		return w.elementPointer(llvm.GEPOp{Op: op})
	case &llvm.LoadKind:
		return w.load(llvm.LoadOp{Op: op})
	case &llvm.AllocaKind:
		return w.alloca(llvm.AllocaOp{Op: op})
	case &llvm.AtomicRMWKind:
		return w.atomicRMW(llvm.AtomicRMWOp{Op: op})
	case &llvm.CmpXchgKind:
		return w.cmpXchg(llvm.CmpXchgOp{Op: op})
	case &llvm.VaArgKind:
		return w.Emit(t, "va_arg ", operand(0), ", ", t)
	case &llvm.LandingpadKind:
		return w.landingpad(llvm.LandingpadOp{Op: op})
	}
	return Value{}
}

// statement translates an op that may have no result, or reports false for another.
func (w *Writer) statement(op *ir.Op) bool {
	switch op.Kind() {
	case &llvm.StoreKind:
		w.store(llvm.StoreOp{Op: op})
	case &llvm.CallKind, &llvm.InvokeKind:
		w.functionCall(op)
	case &llvm.CallIntrinsicKind:
		named := llvm.CallIntrinsicOp{Op: op}
		w.defineResult(op, w.CallFor(op, named.Intrin(), resultType(op), w.Values(named.Args())...))
	case &llvm.InlineAsmKind:
		w.inlineAsm(llvm.InlineAsmOp{Op: op})
	case &llvm.FenceKind:
		w.begin(nil)
		w.write("fence")
		w.ordering(op, llvm.FenceOp{Op: op}.Ordering())
		w.end()
	case &llvm.BlockTagKind:
		if !w.inInitializer {
			w.tags = append(w.tags, blockTag{op.Prop(0), w.blocks.Find(op.Block()).label})
		}
	case &llvm.DbgDeclareKind, &llvm.DbgValueKind, &llvm.DbgLabelKind:
		w.debugRecord(op)
	default:
		return false
	}
	return true
}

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
		if named || len(fields.Fields()) == 0 || llvm.Struct(repeated(fields.Fields()[0], len(fields.Fields()))...) != fields {
			return false
		}
		return llvm.Floats.Accepts(fields.Fields()[0])
	}
	leaf, _ := llvm.Leaves(t)
	return llvm.IsFloat(leaf)
}

func repeated(t ir.Type, n int) []ir.Type { return slices.Repeat([]ir.Type{t}, n) }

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
	if folded, ok := foldLanes(op.Type(), func(_ ir.Type, v []Value) (Value, bool) { return foldCompare(predicate, v[0], v[1]) }, a, b); ok {
		return folded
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

func (w *Writer) landingpad(op llvm.LandingpadOp) Value {
	result := w.begin(op.Type())
	w.put("landingpad ", op.Type())
	w.writeIf(op.Cleanup(), " cleanup")
	for _, clause := range op.Clauses() {
		if w.Value(clause).constant == nil {
			w.Failf("a landing pad's clauses must be constants")
		}
		w.put(" ", llvm.ClauseKeyword(clause), " ", w.Value(clause))
	}
	w.end()
	return result
}
