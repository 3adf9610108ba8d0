package bufferize

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
)

// typeMemo remembers the buffer type of each tensor. A loop's argument depends on itself, so its type is first assumed;
// what was derived from a wrong assumption is forgotten.
type typeMemo struct {
	types ir.Table[ir.Value, typeEntry]
	trail []*ir.Value

	merges  int                     // How many calls of MergedType are under way.
	entered ir.Table[ir.Value, int] // How many of those are for each value, and have assumed nothing yet.
	askedAt ir.Table[ir.Value, int] // One more than merges was when TypeOf last started on each value.
}

type typeEntry struct {
	t         ir.Shaped
	consulted bool
}

func (m *typeMemo) reset() {
	m.types.Clear()
	m.entered.Clear()
	m.askedAt.Clear()
	m.trail = m.trail[:0]
}

// confirm starts afresh if v's buffer has turned out to have another type than was foreseen.
func (m *typeMemo) confirm(v *ir.Value, t ir.Type) {
	if entry := m.types.Find(v); entry != nil && ir.Type(entry.t) != t {
		m.reset()
	}
}

// assuming returns what derive gives while v is taken to have type t.
func (m *typeMemo) assuming(v *ir.Value, t ir.Shaped, derive func() ir.Shaped) ir.Shaped {
	start := len(m.trail)
	m.types.Set(v, typeEntry{t: t})
	derived := derive()
	if derived != t && m.types.Get(v).consulted {
		for _, stale := range m.trail[start:] {
			m.types.Delete(stale)
		}
		m.trail = m.trail[:start]
	}
	m.types.Delete(v)
	return derived
}

// TypeOf returns the type of a buffer, or of the one that a tensor will have.
func (r *Rewriter) TypeOf(v *ir.Value) ir.Shaped {
	if !IsTensor(v) {
		return v.Type().(ir.Shaped)
	}
	if def := v.DefiningOp(); def != nil && def.Kind() == r.ToTensor {
		return def.Operand(0).Type().(ir.Shaped)
	}
	if entry := r.types.types.Find(v); entry != nil {
		entry.consulted = true
		return entry.t
	}
	// Only in unreachable code, or in a graph region, can a value come from itself with no merge on the way.
	outer := r.types.askedAt.Get(v)
	if outer == r.types.merges+1 {
		r.Fail(ir.Errorf(v.Loc(), "cannot bufferize a tensor that is derived from itself"))
	}
	r.types.askedAt.Set(v, r.types.merges+1)
	t := r.findType(v)
	r.types.askedAt.Set(v, outer)
	r.types.types.Set(v, typeEntry{t: t})
	r.types.trail = append(r.types.trail, v)
	return t
}

func (r *Rewriter) findType(v *ir.Value) ir.Shaped {
	owner := OwnerOf(v)
	model := r.Analysis.of(owner).model
	if t := model.BufferType(r, v); t != nil {
		return t
	}
	for i, operand := range owner.Operands() {
		if IsTensor(operand) && operand != v && slices.Contains(model.Aliases(r.Analysis, Operand{owner, i}, nil), Alias{v, Same}) {
			return r.TypeOf(operand)
		}
	}
	return r.UnknownType(v)
}

// UnknownType returns the buffer type of a tensor of unknown origin.
func (r *Rewriter) UnknownType(v *ir.Value) ir.Shaped {
	if r.IdentityLayout {
		return RowMajor(v.Type(), r.DefaultSpace(v))
	}
	return AnyLayout(v.Type(), r.DefaultSpace(v))
}

// DefaultSpace returns the memory space of a tensor whose buffer has no other to follow.
func (r *Rewriter) DefaultSpace(v *ir.Value) ir.Attr {
	if elem := ir.ElemOf(v.Type()); ir.Isa[*ir.OpaqueType](elem) {
		r.Fail(ir.Errorf(OwnerOf(v).Loc(), "a memref cannot hold %v, whose dialect is unregistered", elem))
	}
	space, ok := r.Space(v.Type())
	if !ok {
		r.Fail(ir.Errorf(OwnerOf(v).Loc(), "could not infer memory space"))
	}
	return space
}

// MergedType returns a buffer type for v, which is one of some values that do not depend on it, or one of some that may.
// It fails with the complaint if their memory spaces differ.
func (r *Rewriter) MergedType(v *ir.Value, entering, returning []*ir.Value, complaint string) ir.Shaped {
	merge := func(t ir.Shaped, values []*ir.Value) ir.Shaped {
		for _, incoming := range values {
			switch other := r.TypeOf(incoming); {
			case t == nil || t == other:
				t = other
			case SpaceOf(t) != SpaceOf(other):
				r.Fail(ir.Errorf(OwnerOf(v).Loc(), "%s", complaint))
			default:
				t = AnyLayout(v.Type(), SpaceOf(t))
			}
		}
		return t
	}
	// A loop around v's own asks for it once more. Only one with several entries would go on for ever.
	if r.types.entered.Get(v) > 1 {
		return AnyLayout(v.Type(), r.DefaultSpace(v))
	}
	r.types.merges++
	defer func() { r.types.merges-- }()
	*r.types.entered.Slot(v)++
	t := merge(nil, entering)
	*r.types.entered.Slot(v)--
	if len(returning) == 0 {
		return t
	}
	return r.types.assuming(v, t, func() ir.Shaped { return merge(t, returning) })
}

// IsSpace reports whether an attribute can be a memory space. Nil is the default one.
func IsSpace(a ir.Attr) bool {
	switch a.(type) {
	case nil, *ir.IntegerAttr, *ir.StringAttr, *ir.DictAttr, *ir.OpaqueAttr, ir.DialectAttr:
		return true
	}
	return false
}

// SpaceOf returns the memory space of a buffer type.
func SpaceOf(t ir.Shaped) ir.Attr { return t.(interface{ Space() ir.Attr }).Space() }

// RowMajor returns the type of a dense buffer for a shaped type.
func RowMajor(t ir.Type, space ir.Attr) ir.Shaped { return WithLayout(t, nil, space) }

// AnyLayout returns the buffer type for a shaped type that has any strides and offset.
func AnyLayout(t ir.Type, space ir.Attr) ir.Shaped {
	return WithLayout(t, ir.StridedLayout(slices.Repeat([]int64{ir.Dynamic}, len(ir.ShapeOf(t))), ir.Dynamic), space)
}

// WithLayout returns a buffer type for a shaped type. An unranked one has no layout.
func WithLayout(t ir.Type, layout, space ir.Attr) ir.Shaped {
	if !t.(ir.Shaped).HasRank() {
		return ir.UnrankedMemRef(ir.ElemOf(t), space)
	}
	return ir.MemRefWith(ir.ShapeOf(t), ir.ElemOf(t), layout, space)
}
