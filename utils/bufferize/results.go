package bufferize

import (
	"iter"

	"github.com/strata-compiler/strata/ir"
)

// What an Analysis has found.

// AreSame reports whether two values are tensors that are sure to have one buffer.
func (a *Analysis) AreSame(v, w *ir.Value) bool {
	x, y := a.values.Get(v), a.values.Get(w)
	return x != nil && y != nil && x.buffer() == y.buffer()
}

// Representatives returns one value for all the tensors that are the same as v, and one for all that may alias it. They
// are nil if v is no tensor.
func (a *Analysis) Representatives(v *ir.Value) (same, alias *ir.Value) {
	if x := a.values.Get(v); x != nil {
		return x.buffer().Value, x.set.root().first.Value
	}
	return nil, nil
}

// AliasesOf yields a tensor and all that may share memory with it.
func (a *Analysis) AliasesOf(v *ir.Value) iter.Seq[*ir.Value] {
	return func(yield func(*ir.Value) bool) {
		for member := a.values.Get(v).set.root().first; member != nil && yield(member.Value); member = member.set.next {
		}
	}
}

// IsWritten reports whether anything writes to a tensor's buffer.
func (a *Analysis) IsWritten(v *ir.Value) bool { return a.values.Get(v).set.root().writes != nil }

// Decisions yields each tensor operand, and whether it is used in place. Those of one op come together.
func (a *Analysis) Decisions(yield func(Operand, bool) bool) {
	a.allUses(func(u *use) bool { return yield(u.Operand, u.inPlace) })
}

// IsReadOnly reports whether a tensor's own model forbids writing to its buffer.
func (a *Analysis) IsReadOnly(v *ir.Value) bool {
	return a.values.Get(v).owner.model.Contents(v) == ReadOnly
}

// IsUpdated reports whether an op that will be rewritten, other than the given one, writes to a tensor's buffer.
func (a *Analysis) IsUpdated(v *ir.Value, except *ir.Op) bool {
	return a.values.Get(v).set.root().writes.has(func(u *use) bool { return u.node.known && u.Op != except })
}
