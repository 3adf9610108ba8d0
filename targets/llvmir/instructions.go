package llvmir

import (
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
		return w.insertValue(operand(0), operand(1), ir.I64Array.Get(op.Prop(0)), continuesChain(op))
	case &llvm.ExtractElementKind:
		return w.ExtractElement(operand(0), operand(1))
	case &llvm.InsertElementKind:
		return w.insertElement(operand(0), operand(1), operand(2), continuesChain(op))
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
		if !isIntrinsic(named.Intrin()) {
			w.Failf("could not find LLVM intrinsic: %s", named.Intrin())
		}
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
