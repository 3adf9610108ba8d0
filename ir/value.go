package ir

import "iter"

// A Value is an op's result or a block's argument.
type Value struct {
	typ   Type
	uses  useList
	op    *Op
	arg   *argument
	index int32
}

type argument struct {
	block *Block
	loc   Loc
}

// A Use is one operand of an op; or, among a block's predecessors, one successor.
type Use struct {
	owner      *Op
	prev, next *Use
	index      int32
}

// Owner returns the op that has the use.
func (u *Use) Owner() *Op { return u.owner }

// Index returns the use's position among its owner's operands, or successors.
func (u *Use) Index() int { return int(u.index) }

// Value returns the value that an operand uses.
func (u *Use) Value() *Value { return u.owner.Operands()[u.index] }

// Set makes an operand use v.
func (u *Use) Set(v *Value) { u.owner.SetOperand(int(u.index), v) }

// A useList has the newest use first, as MLIR's does: the order decides that of some rewrites.
type useList struct{ first *Use }

func (l *useList) add(u *Use) {
	u.prev, u.next = nil, l.first
	if l.first != nil {
		l.first.prev = u
	}
	l.first = u
}

func (l *useList) remove(u *Use) {
	if u.prev != nil {
		u.prev.next = u.next
	} else {
		l.first = u.next
	}
	if u.next != nil {
		u.next.prev = u.prev
	}
}

// all returns a literal, since a method value is not inlined and would make each loop over it allocate.
func (l *useList) all() iter.Seq[*Use] {
	return func(yield func(*Use) bool) {
		for u := l.first; u != nil; {
			next := u.next
			if !yield(u) {
				return
			}
			u = next
		}
	}
}

// Placeholder returns a value that nothing defines, to stand in for one that comes later.
func Placeholder(t Type) *Value { return &Value{typ: t} }

// Type returns the value's type.
func (v *Value) Type() Type { return v.typ }

// SetType changes the type, and nothing else.
func (v *Value) SetType(t Type) { v.typ = t }

// DefiningOp returns the op whose result v is, or nil for a block argument.
func (v *Value) DefiningOp() *Op { return v.op }

// IsBlockArg reports whether v is a block's argument.
func (v *Value) IsBlockArg() bool { return v.arg != nil }

// Index returns v's position among its op's results or its block's arguments.
func (v *Value) Index() int { return int(v.index) }

// Block returns the block in which v is defined.
func (v *Value) Block() *Block {
	switch {
	case v.op != nil:
		return v.op.block
	case v.arg != nil:
		return v.arg.block
	}
	return nil
}

// Loc returns the location of v's op, or a block argument's own.
func (v *Value) Loc() Loc {
	switch {
	case v.op != nil:
		return v.op.Loc()
	case v.arg != nil:
		return v.arg.loc
	}
	return Loc{}
}

// SetLoc changes the location of a block argument.
func (v *Value) SetLoc(loc Loc) { v.arg.loc = loc }

// HasUses reports whether anything uses v.
func (v *Value) HasUses() bool { return v.uses.first != nil }

// HasOneUse reports whether exactly one operand uses v.
func (v *Value) HasOneUse() bool { return v.uses.first != nil && v.uses.first.next == nil }

// OnlyUser returns the op that has v's one use, or nil.
func (v *Value) OnlyUser() *Op {
	if v.HasOneUse() {
		return v.uses.first.owner
	}
	return nil
}

// Uses yields v's uses, newest first. The loop may change the current use, but no other.
func (v *Value) Uses() iter.Seq[*Use] { return v.uses.all() }

// Users yields the owner of each use, so an op may come more than once.
func (v *Value) Users() iter.Seq[*Op] {
	return func(yield func(*Op) bool) { v.uses.all()(func(u *Use) bool { return yield(u.owner) }) }
}

// ReplaceAllUsesWith moves every use of v to other.
func (v *Value) ReplaceAllUsesWith(other *Value) {
	for v != other && v.uses.first != nil {
		v.uses.first.Set(other)
	}
}

// ReplaceUsesIf moves to other the uses of v that match.
func (v *Value) ReplaceUsesIf(other *Value, matches func(*Use) bool) {
	for u := range v.Uses() {
		if matches(u) {
			u.Set(other)
		}
	}
}
