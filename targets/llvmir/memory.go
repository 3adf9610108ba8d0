package llvmir

import (
	"strings"

	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/ir"
)

func (w *Writer) alloca(op llvm.AllocaOp) Value {
	size, result := w.Value(op.ArraySize()), w.begin(op.Type())
	result.isSlot = true
	w.write("alloca ")
	w.writeIf(op.Inalloca(), "inalloca ")
	w.put(op.ElemType(), ", ", size)
	w.alignment(", ", op.Alignment())
	w.addressSpace(", ", op.Type().(*llvm.PointerType).AddressSpace())
	w.end()
	return result
}

func (w *Writer) load(op llvm.LoadOp) Value {
	result := w.begin(op.Type())
	w.access("load ", op.Ordering(), op.Volatile())
	w.typ(op.Type())
	w.write(", ")
	w.typed(w.Value(op.Addr()))
	w.ordering(op.Op, op.Ordering())
	w.alignment(", ", op.Alignment())
	w.writeIf(op.Invariant(), ", !invariant.load !{}")
	w.dereferenceable(op.Op)
	w.endAccess(op.Op, op.Nontemporal(), op.InvariantGroup())
	return result
}

func (w *Writer) store(op llvm.StoreOp) {
	w.begin(nil)
	w.access("store ", op.Ordering(), op.Volatile())
	w.typed(w.Value(op.Value()))
	w.write(", ")
	w.typed(w.Value(op.Addr()))
	w.ordering(op.Op, op.Ordering())
	w.alignment(", ", op.Alignment())
	w.endAccess(op.Op, op.Nontemporal(), op.InvariantGroup())
}

func (w *Writer) atomicRMW(op llvm.AtomicRMWOp) Value {
	result := w.begin(op.Type())
	w.access("atomicrmw ", llvm.OrderingNotAtomic, op.Volatile())
	w.put(strings.TrimPrefix(op.BinOp().String(), "_"), " ", w.Values(op.Operands()))
	w.ordering(op.Op, op.Ordering())
	w.alignment(", ", op.Alignment())
	w.endAccess(op.Op, false, false)
	return result
}

func (w *Writer) cmpXchg(op llvm.CmpXchgOp) Value {
	result := w.begin(op.Type())
	w.write("cmpxchg ")
	w.writeIf(op.Weak(), "weak ")
	w.writeIf(op.Volatile(), "volatile ")
	w.put(w.Values(op.Operands()))
	w.ordering(op.Op, op.SuccessOrdering())
	w.words(op.FailureOrdering().String())
	w.alignment(", ", op.Alignment())
	w.endAccess(op.Op, false, false)
	return result
}

func (w *Writer) access(opcode string, ordering llvm.Ordering, volatile bool) {
	w.write(opcode)
	w.writeIf(ordering != llvm.OrderingNotAtomic, "atomic ")
	w.writeIf(volatile, "volatile ")
}

func (w *Writer) ordering(op *ir.Op, ordering llvm.Ordering) {
	if ordering == llvm.OrderingNotAtomic {
		return
	}
	if scope := ir.StringProp.Get(op.Attr("syncscope")); scope != "" {
		w.put(" syncscope(", Quote(scope), ")")
	}
	w.words(ordering.String())
}

func (w *Writer) dereferenceable(op *ir.Op) {
	if bytes := llvm.Dereferenceable.Get(op.Attr("dereferenceable")); bytes != nil {
		w.write(", !dereferenceable")
		w.writeIf(bytes.Bool("mayBeNull"), "_or_null")
		w.put(" !{i64 ", bytes.Int("bytes"), "}")
	}
}

func (w *Writer) endAccess(op *ir.Op, nontemporal, invariantGroup bool) {
	w.writeIf(nontemporal, ", !nontemporal !{i32 1}")
	w.writeIf(invariantGroup, ", !invariant.group !{}")
	w.aliasMetadata(op)
	w.end()
}

func (w *Writer) aliasMetadata(op *ir.Op) {
	for i, value := range op.Props() {
		list, ok := value.(*ir.ArrayAttr)
		if !ok {
			continue
		}
		switch op.Def().Props[i].Name {
		case "access_groups":
			w.attach("llvm.access.group", list, (*linker).oneOrList)
		case "alias_scopes":
			w.attach("alias.scope", list, (*linker).node)
		case "noalias_scopes":
			w.attach("noalias", list, (*linker).node)
		case "tbaa":
			if len(list.Items()) == 1 { // LLVM has no way to say several, and to say nothing is safe.
				w.attach("tbaa", list.Items()[0], (*linker).node)
			}
		}
	}
}

func noWrapText(flags llvm.NoWrap) string {
	return [...]string{"", " inbounds", " nusw", " inbounds", " nuw", " inbounds nuw", " nusw nuw", " inbounds nuw"}[flags]
}

func (w *Writer) elementPointer(op llvm.GEPOp) Value {
	base, indices := w.Value(op.Base()), w.arguments[:0]
	constant := base.constant != nil
	for _, index := range op.Indices() {
		if index.Value == nil {
			indices = append(indices, Int(ir.I32, index.Static))
		} else {
			indices = append(indices, w.Value(index.Value))
			constant = constant && indices[len(indices)-1].constant != nil
		}
	}
	if w.arguments = indices; constant {
		return w.constantPointer(op, base, indices)
	}
	result := w.begin(pointersLike(base, indices))
	w.write("getelementptr")
	w.write(noWrapText(op.NoWrapFlags()))
	w.write(" ")
	w.offsetOperands(op, base, indices)
	w.end()
	return result
}

// pointersLike returns the type of a GEP's result, which is a vector if any operand is.
func pointersLike(base Value, indices []Value) ir.Type {
	for _, index := range indices {
		if vector, ok := index.Type.(*ir.VectorType); ok {
			return vector.WithElem(ir.ElemOf(base.Type))
		}
	}
	return base.Type
}

func (w *Writer) offsetOperands(op llvm.GEPOp, base Value, indices []Value) {
	w.typ(op.ElemType())
	w.write(", ")
	w.typed(base)
	for _, index := range indices {
		w.write(", ")
		w.typed(index)
	}
}

// constantPointer gives a GEP of constants as LLVM's builder does: in bytes, where the offset is known.
func (w *Writer) constantPointer(op llvm.GEPOp, base Value, indices []Value) Value {
	t := pointersLike(base, indices)
	offset, known := w.byteOffset(op.ElemType(), indices)
	switch {
	case base.is(poisonConstant) || base.is(undefConstant):
		return Value{Type: t, constant: base.constant}
	case known && offset == 0:
		return base
	case !known || !llvm.IsPointer(t) || base.is(textConstant):
		return spelled(t, w.captured(func() {
			w.put("getelementptr", noWrapText(op.NoWrapFlags()), " (")
			w.offsetOperands(op, base, indices)
			w.write(")")
		}))
	}
	moved := constant{kind: addressConstant, text: base.constant.text, offset: base.constant.offset + offset, flags: op.NoWrapFlags()}
	if base.constant.offset != 0 {
		moved.flags &= base.constant.flags & llvm.NoWrapInbounds
	}
	if global, ok := ir.As[llvm.GlobalOp](w.symbols[moved.text]); ok && global.Linkage() != llvm.LinkageExternWeak &&
		uint64(moved.offset) <= uint64(w.layout.Size(global.GlobalType())) {
		moved.flags |= llvm.NoWrapInbounds
	}
	if moved.flags&llvm.NoWrapNUSW != 0 && moved.offset >= 0 {
		moved.flags |= llvm.NoWrapNUW
	}
	return Value{Type: t, constant: &moved}
}

func (w *Writer) byteOffset(t ir.Type, indices []Value) (offset int64, known bool) {
	if ir.ContainsAttr(t, func(a ir.Attr) bool { vector, ok := a.(*ir.VectorType); return ok && vector.IsScalable() }) {
		return 0, false
	}
	for depth, index := range indices {
		i, known := index.Int64()
		if !known {
			return 0, false
		}
		if fields, ok := t.(*llvm.StructType); ok && depth > 0 {
			offset, t = offset+w.layout.Offset(fields, int(i)), memberType(t, i)
			continue
		}
		if depth > 0 {
			t = memberType(t, 0)
		}
		offset += i * w.layout.Size(t)
	}
	return offset, true
}
