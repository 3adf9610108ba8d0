package ir

import (
	"slices"
	"unsafe"
)

// A Key stands for an attribute or a type in a [Table].
type Key struct{ _ byte }

// KeyOf returns the key of an attribute or type, which is its address, since all are interned.
func KeyOf(a Attr) *Key { return (*Key)((*[2]unsafe.Pointer)(unsafe.Pointer(&a))[1]) }

func mix[T any](hash uint64, p *T) uint64 {
	hash = (hash ^ uint64(uintptr(unsafe.Pointer(p)))) * 0x9E3779B97F4A7C15
	return hash ^ hash>>29
}

// HashShape returns a hash on which ops agree if [Op.SameShapeAs] holds. It varies from run to run.
func (op *Op) HashShape() uint64 {
	hash := mix(mix(0, op.info), op.attrs)
	for _, prop := range op.Props() {
		hash = mix(hash, KeyOf(prop))
	}
	for _, result := range op.Results() {
		hash = mix(hash, KeyOf(result.typ))
	}
	return hash
}

// Hash returns a hash on which [Equivalent] ops agree. It varies from run to run.
func (op *Op) Hash() uint64 {
	hash := op.HashShape()
	seed, commutes := hash, op.Has(Commutative)
	for _, operand := range op.Operands() {
		if commutes {
			hash += mix(seed, operand)
		} else {
			hash = mix(hash, operand)
		}
	}
	return hash
}

// SameShapeAs reports whether two ops agree in kind, properties, attributes and types, and in how many regions and
// successors they have.
func (op *Op) SameShapeAs(other *Op) bool {
	return op.info == other.info && op.attrs == other.attrs && op.numOperands == other.numOperands &&
		slices.Equal(op.Props(), other.Props()) && len(op.Regions()) == len(other.Regions()) &&
		len(op.Successors()) == len(other.Successors()) && SameTypes(op.allValues(), other.allValues())
}

// SameTypes reports whether two lists of values have the same types.
func SameTypes(a, b []*Value) bool {
	return slices.EqualFunc(a, b, func(x, y *Value) bool { return x.typ == y.typ })
}

// Equivalent reports whether b is a copy of a, regions included, but for locations and the order of commutative operands.
func Equivalent(a, b *Op) bool {
	if a.nested == nil {
		return a.SameShapeAs(b) && sameOperands(a, a.Operands(), b.Operands())
	}
	return EquivalentUnder(a, b, new(Mapping))
}

// EquivalentUnder is Equivalent, where m says which of b's values and blocks stand for a's. It extends m.
func EquivalentUnder(a, b *Op, m *Mapping) bool {
	return m.pair(a, b) && m.usesAgree(a, b)
}

// pair maps all that a defines to b's counterpart, before any use is compared, since uses may come first.
func (m *Mapping) pair(a, b *Op) bool {
	if !a.SameShapeAs(b) {
		return false
	}
	m.MapAll(a.Results(), b.Results())
	return alongside(a, b, m.pair, func(x, y *Block) bool {
		if !SameTypes(x.args, y.args) {
			return false
		}
		m.MapBlock(x, y)
		m.MapAll(x.args, y.args)
		return true
	})
}

func (m *Mapping) usesAgree(a, b *Op) bool {
	operands := make([]*Value, 0, 8)
	for _, operand := range a.Operands() {
		operands = append(operands, m.Value(operand))
	}
	return sameOperands(a, operands, b.Operands()) &&
		slices.EqualFunc(a.Successors(), b.Successors(), func(x, y *Block) bool { return m.Block(x) == y }) &&
		alongside(a, b, m.usesAgree, func(_, _ *Block) bool { return true })
}

// alongside reports whether the blocks and ops directly inside a and b pair off, and agree.
func alongside(a, b *Op, ops func(x, y *Op) bool, blocks func(x, y *Block) bool) bool {
	for i, region := range a.Regions() {
		x, y := region.first, b.Regions()[i].first
		for ; x != nil && y != nil && blocks(x, y); x, y = x.next, y.next {
			p, q := x.first, y.first
			for p != nil && q != nil && ops(p, q) {
				p, q = p.next, q.next
			}
			if p != nil || q != nil {
				return false
			}
		}
		if x != nil || y != nil {
			return false
		}
	}
	return true
}

func sameOperands(op *Op, a, b []*Value) bool {
	if slices.Equal(a, b) || !op.Has(Commutative) {
		return slices.Equal(a, b)
	}
	unmatched := append(make([]*Value, 0, 8), b...)
	for _, v := range a {
		i := slices.Index(unmatched, v)
		if i < 0 {
			return false
		}
		unmatched[i] = nil
	}
	return true
}
