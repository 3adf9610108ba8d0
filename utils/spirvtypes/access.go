package spirvtypes

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/spirv"
	"github.com/strata-compiler/strata/ir"
)

// A Place is an element of a buffer.
type Place struct {
	rw   *Rewriter
	Type *ir.MemRefType
	// Alignment, if not 0, and Nontemporal are the hints of loads and stores.
	Alignment   int64
	Nontemporal bool

	base, member, position *ir.Value // member is nil unless a struct surrounds the array.
	word                   ir.Type
}

// PlaceOf locates an element of a source buffer. If it cannot, it gives the reason for refusing.
func (rw *Rewriter) PlaceOf(buffer *ir.Value, indices []*ir.Value) (p Place, ok bool) {
	t, ok := buffer.Type().(*ir.MemRefType)
	if !ok || ClassOf(t) == spirv.StorageClassImage {
		return p, rw.Refuse("%v has no addresses", buffer.Type())
	}
	strides, offset, ok := t.StridesAndOffset()
	if !ok || offset == ir.Dynamic || slices.Contains(strides, ir.Dynamic) {
		return p, rw.Refuse("a pointer does not carry the dynamic layout of %v", t)
	}
	p = Place{rw: rw, Type: t, base: rw.Converted(buffer), word: rw.Word(t)}
	if p.IsPacked() && (!ir.IsInt(t.Elem()) || rw.IsKernel()) {
		return p, rw.Refuse("the target cannot store %v in %v", t.Elem(), ClassOf(t))
	}
	if !rw.IsKernel() {
		p.member = rw.Number(rw.Index, 0)
	}
	if p.position = p.member; p.member == nil || len(indices) > 0 || offset != 0 {
		p.position = rw.Number(rw.Index, offset)
	}
	for i, at := range indices {
		p.position = p.fold(&spirv.IAddKind, p.withNumber(&spirv.IMulKind, rw.Converted(at), strides[i]), p.position)
	}
	return p, true
}

func (p Place) fold(kind *ir.OpKind, x ...*ir.Value) *ir.Value {
	return p.rw.Simplified(p.rw.Apply(kind, x...))
}

func (p Place) withNumber(kind *ir.OpKind, x *ir.Value, n int64) *ir.Value {
	return p.fold(kind, x, p.rw.Number(x.Type(), n))
}

func (p Place) bits() int64    { return p.rw.StoredBits(p.Type.Elem()) }
func (p Place) perWord() int64 { return p.rw.StoredBits(p.word) / p.bits() }

// IsPacked reports whether the element shares a word with others.
func (p Place) IsPacked() bool { return p.perWord() > 1 }

// Plus returns the place n elements further on, which has no alignment of its own unless n is 0.
func (p Place) Plus(n int64) Place {
	if n != 0 {
		p.position, p.Alignment = p.withNumber(&spirv.IAddKind, p.position, n), 0
	}
	return p
}

// Pointer returns the address of the word that holds the element.
func (p Place) Pointer() *ir.Value {
	position := p.position
	if p.IsPacked() {
		position = p.withNumber(&spirv.SDivKind, position, p.perWord())
	}
	switch {
	case p.member != nil:
		return spirv.NewAccessChain(p.rw, p.base, p.member, position).Out()
	case ir.HasStaticShape(p.Type):
		return spirv.NewAccessChain(p.rw, p.base, position).Out()
	}
	return spirv.NewPtrAccessChain(p.rw, p.base.Type(), p.base, position, nil).Out()
}

// shift returns the position of a packed element's lowest bit.
func (p Place) shift() *ir.Value {
	count, width := p.rw.Number(p.rw.Index, p.perWord()), p.rw.Number(p.rw.Index, p.bits())
	return p.fold(&spirv.IMulKind, p.fold(&spirv.UModKind, p.position, count), width)
}

// Hint gives a spirv.Load or a spirv.Store the place's hints. An access to a physical buffer must state an alignment.
func (p Place) Hint(access *ir.Op) *ir.Op {
	var flags spirv.MemoryAccess
	alignment := p.Alignment
	if alignment == 0 && ClassOf(p.Type) == spirv.StorageClassPhysicalStorageBuffer || alignment != 0 && p.IsPacked() {
		alignment = p.rw.StoredBits(ir.ElemOf(p.word)) / 8
	}
	if alignment != 0 {
		flags |= spirv.MemoryAccessAligned
		access.SetAttr("alignment", ir.Integer(ir.I32, min(alignment, 1<<30)))
	}
	if p.Nontemporal {
		flags |= spirv.MemoryAccessNontemporal
	}
	if flags != 0 {
		access.SetAttr("memory_access", spirv.MemoryAccessEnum.Make(flags))
	}
	return access
}

// Load reads the element, as a value of its converted type.
func (p Place) Load() *ir.Value {
	rw, t := p.rw, p.rw.Type(p.Type.Elem())
	v := p.Hint(spirv.NewLoad(rw, p.Pointer()).Op).Out()
	if p.IsPacked() {
		v = p.withNumber(&spirv.BitwiseAndKind, p.fold(&spirv.ShiftRightArithmeticKind, v, p.shift()), 1<<p.bits()-1)
		padding := rw.Number(p.word, 32-p.bits())
		v = p.fold(&spirv.ShiftRightArithmeticKind, p.fold(&spirv.ShiftLeftLogicalKind, v, padding), padding)
	}
	switch {
	case t == ir.I1 && p.IsPacked():
		return rw.Test(&spirv.IEqualKind, v, rw.Number(p.word, 1))
	case t == ir.I1:
		return rw.Test(&spirv.INotEqualKind, v, rw.Number(p.word, 0))
	case ir.IsInt(t):
		return rw.Resize(v, t, false)
	}
	return v
}

// Store writes a converted value to the element.
func (p Place) Store(v *ir.Value) {
	if !p.IsPacked() {
		pointer := p.Pointer()
		p.Hint(spirv.NewStore(p.rw, pointer, p.asWord(v)).Op)
		return
	}
	shift, mask := p.shift(), p.rw.Number(p.word, 1<<p.bits()-1)
	others, bits := p.fold(&spirv.NotKind, p.fold(&spirv.ShiftLeftLogicalKind, mask, shift)), p.asWord(v)
	if v.Type() != ir.I1 {
		bits = p.fold(&spirv.BitwiseAndKind, bits, mask)
	}
	bits = p.fold(&spirv.ShiftLeftLogicalKind, bits, shift)
	pointer := p.Pointer()
	if scope, isShared := p.Scope(); isShared {
		// Other invocations may be writing the rest of the word.
		spirv.NewAtomicAnd(p.rw, pointer, others, scope, p.Semantics())
		spirv.NewAtomicOr(p.rw, pointer, bits, scope, p.Semantics())
		return
	}
	cleared := p.fold(&spirv.BitwiseAndKind, spirv.NewLoad(p.rw, pointer).Out(), others)
	spirv.NewStore(p.rw, pointer, p.fold(&spirv.BitwiseOrKind, cleared, bits))
}

func (p Place) asWord(v *ir.Value) *ir.Value {
	switch {
	case v.Type() == ir.I1:
		return p.rw.Simplified(p.rw.FromBool(v, p.word, false))
	case ir.IsInt(v.Type()):
		return p.rw.Resize(v, p.word, false)
	}
	return v
}

// Scope returns the invocations that can write the element, if there are several.
func (p Place) Scope() (scope spirv.Scope, isShared bool) {
	switch ClassOf(p.Type) {
	case spirv.StorageClassWorkgroup:
		return spirv.ScopeWorkgroup, true
	case spirv.StorageClassStorageBuffer, spirv.StorageClassPhysicalStorageBuffer, spirv.StorageClassUniform,
		spirv.StorageClassCrossWorkgroup, spirv.StorageClassGeneric:
		return spirv.ScopeDevice, true
	}
	return spirv.ScopeInvocation, false
}

// Semantics returns those of an atomic op on the element. Vulkan wants them to name the memory that they order.
func (p Place) Semantics() spirv.MemorySemantics {
	switch {
	case !p.rw.Vulkan:
		return spirv.MemorySemanticsAcquireRelease
	case ClassOf(p.Type) == spirv.StorageClassWorkgroup:
		return spirv.MemorySemanticsAcquireRelease | spirv.MemorySemanticsWorkgroupMemory
	}
	return spirv.MemorySemanticsAcquireRelease | spirv.MemorySemanticsUniformMemory
}
