package llvmir

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/ir"
)

// maxFoldedMembers bounds the aggregates that an insertion spells out, where an instruction would do.
const maxFoldedMembers = 1 << 12

// ExtractValue gives a member of a struct or an array.
func (w *Writer) ExtractValue(container Value, position ...int64) Value {
	for len(position) > 0 && container.hasMembers() {
		container, position = container.member(position[0]), position[1:]
	}
	if len(position) == 0 {
		return container
	}
	result := w.begin(llvm.MemberType(container.Type, position...))
	w.write("extractvalue ")
	w.typed(container)
	w.endWith(position)
	return result
}

func (w *Writer) endWith(position []int64) {
	for _, i := range position {
		w.write(", ")
		w.int(i)
	}
	w.end()
}

// InsertValue replaces a member of a struct or an array.
func (w *Writer) InsertValue(container, member Value, position ...int64) Value {
	return w.insertValue(container, member, position, false)
}

func (w *Writer) insertValue(container, member Value, position []int64, owned bool) Value {
	if folded, ok := w.foldInsert(container, member, position, owned); ok {
		return folded
	}
	result := w.begin(container.Type)
	w.write("insertvalue ")
	w.typed(container)
	w.write(", ")
	w.typed(member)
	w.endWith(position)
	return result
}

// continuesChain reports whether an insertion alone uses the result of another. Such a chain builds one constant,
// without a copy at each step.
func continuesChain(op *ir.Op) bool {
	source := op.Operand(0).DefiningOp()
	return source != nil && source.Kind() == op.Kind() && op.Operand(0).HasOneUse() &&
		(op.Kind() == &llvm.InsertElementKind || len(ir.I64Array.Get(source.Prop(0))) > 0)
}

// foldInsert returns a constant with one member replaced. It may change a container that nothing else uses.
func (w *Writer) foldInsert(container, member Value, position []int64, owned bool) (Value, bool) {
	if len(position) == 0 {
		return member, true
	}
	count := memberCount(container.Type)
	if member.constant == nil || !container.hasMembers() || count > maxSpelledMembers || count > maxFoldedMembers && !w.inInitializer {
		return Value{}, false
	}
	inner := container.member(position[0])
	member, ok := w.foldInsert(inner, member, position[1:], owned && inner.constant != nil && inner.constant.copiedFor == container.constant)
	if !ok {
		return Value{}, false
	}
	if !owned || !container.is(listConstant) {
		members := make([]Value, count)
		for i := range members {
			members[i] = container.member(int64(i))
		}
		container = list(container.Type, members)
	}
	if container.constant.members[position[0]] = member; len(position) > 1 {
		member.constant.copiedFor = container.constant
	}
	return container, true
}

// lane returns the position that a constant index selects in a vector of fixed length.
func lane(vector, index Value) (int64, bool) {
	i, known := index.Int64()
	return i, known && i >= 0 && i < memberCount(vector.Type) && !llvm.IsScalable(vector.Type)
}

// ExtractElement gives an element of a vector.
func (w *Writer) ExtractElement(vector, index Value) Value {
	if i, ok := lane(vector, index); ok && vector.hasMembers() {
		return vector.member(i)
	}
	return w.Emit(ir.ElemOf(vector.Type), "extractelement ", vector, ", ", index)
}

// InsertElement replaces an element of a vector.
func (w *Writer) InsertElement(vector, element, index Value) Value {
	return w.insertElement(vector, element, index, false)
}

func (w *Writer) insertElement(vector, element, index Value, owned bool) Value {
	if i, ok := lane(vector, index); ok {
		if folded, ok := w.foldInsert(vector, element, []int64{i}, owned); ok {
			return folded
		}
	}
	return w.Emit(vector.Type, "insertelement ", vector, ", ", element, ", ", index)
}

func (w *Writer) shuffle(op llvm.ShuffleVectorOp, a, b Value) Value {
	t, length := op.Type(), memberCount(a.Type)
	if t != ir.Type(llvm.VectorLike(a.Type, int64(len(op.Mask())))) || slices.Max(op.Mask()) >= 2*length {
		w.Failf("the mask does not select a %v from two of %v", t, a.Type)
	}
	maskType := ir.WithElem(t, ir.I32)
	if llvm.IsScalable(t) {
		return w.Emit(t, "shufflevector ", a, ", ", b, ", ", Zero(maskType))
	}
	folds := a.hasMembers() && b.hasMembers()
	lanes := make([]Value, len(op.Mask()))
	for i, from := range op.Mask() {
		switch {
		case from < 0 && folds:
			lanes[i] = Poison(ir.ElemOf(t))
		case from < 0:
			lanes[i] = Poison(ir.I32)
		case folds:
			lanes[i] = [...]Value{a, b}[from/length].member(from % length)
		default:
			lanes[i] = Int(ir.I32, from)
		}
	}
	if folds {
		return list(t, lanes)
	}
	return w.Emit(t, "shufflevector ", a, ", ", b, ", ", list(maskType, lanes))
}
