package ir

import (
	"slices"
	"strings"
)

// HasParent requires the op to lie directly in one of the named ops.
type HasParent []string

// Verify implements Trait.
func (t HasParent) Verify(op *Op) error {
	if parent := op.Parent(); parent != nil && slices.Contains(t, parent.Name()) {
		return nil
	}
	if len(t) > 1 {
		return op.Errorf("expects parent op to be one of '%s'", strings.Join(t, ", "))
	}
	return op.Errorf("expects parent op '%s'", t[0])
}

// ImplicitTerminator gives each region at most one block, which ends in an op of this kind. The custom form may leave
// that op out when it has no operands.
type ImplicitTerminator struct{ Kind *OpKind }

// Verify implements Trait.
func (t ImplicitTerminator) Verify(op *Op) error {
	for _, region := range op.Regions() {
		if block := region.first; block != nil && block.last != nil && block.last.Kind() != t.Kind {
			if err := verifyEndsBlock(block.last); err != nil {
				return err
			}
			return op.Errorf("expects regions to end with '%s', found '%s'", t.Kind.Name(), block.last.Name()).
				Notef(op.Loc(), "in custom textual format, the absence of terminator implies '%s'", t.Kind.Name())
		}
	}
	return nil
}

// verifyEndsBlock blames the last op of a block if it is no terminator, or one that belongs in another op.
func verifyEndsBlock(last *Op) error {
	if !last.MayHave(Terminator) {
		return missingTerminator(last)
	}
	for _, trait := range last.info.Traits {
		if parents, ok := trait.(HasParent); ok {
			return parents.Verify(last)
		}
	}
	return nil
}

func missingTerminator(last *Op) error {
	return Errorf(last.Loc(), "block with no terminator, has '%s'", last.Name())
}

// SameType requires the named operands, results and typed properties to have one type, so that any gives the others'.
type SameType []string

// Verify implements Trait.
func (t SameType) Verify(op *Op) error {
	return verifyAlike(op, t, "type", func(a, b Type) bool { return a == b })
}

// SameShape requires the named operands and results to have one shape.
type SameShape []string

// Verify implements Trait.
func (t SameShape) Verify(op *Op) error {
	return verifyAlike(op, t, "shape", func(a, b Type) bool { return slices.Equal(ShapeOf(a), ShapeOf(b)) })
}

// SameRank requires the named operands and results to have one rank.
type SameRank []string

// Verify implements Trait.
func (t SameRank) Verify(op *Op) error {
	return verifyAlike(op, t, "rank", func(a, b Type) bool { return len(ShapeOf(a)) == len(ShapeOf(b)) })
}

// SameElementType requires the named operands and results to have one element type.
type SameElementType []string

// Verify implements Trait.
func (t SameElementType) Verify(op *Op) error {
	return verifyAlike(op, t, "element type", func(a, b Type) bool { return ElemOf(a) == ElemOf(b) })
}

func verifyAlike(op *Op, names []string, aspect string, alike func(a, b Type) bool) error {
	types := make([]Type, 0, 8)
	for _, name := range names {
		types = op.appendFieldTypes(types, op.info.mustField(name))
	}
	for _, t := range types {
		if t != types[0] && !alike(t, types[0]) {
			return op.Errorf("failed to verify that all of {%s} have same %s", strings.Join(names, ", "), aspect)
		}
	}
	return nil
}

// TypeFrom derives the type of one operand or result from that of another field, if both are present.
// Between two variadic groups it applies pair by pair.
type TypeFrom struct {
	To, From string
	// Derive sees only types that meet From's constraint, and may return nil to refuse one. Nil is the identity.
	Derive func(Type) Type
	// Summary completes "failed to verify that ...".
	Summary string
}

// Verify implements Trait.
func (t TypeFrom) Verify(op *Op) error {
	from, to := op.info.mustField(t.From), op.info.mustField(t.To)
	sources, targets := op.appendFieldTypes(make([]Type, 0, 4), from), op.appendFieldTypes(make([]Type, 0, 4), to)
	def := op.info.ValueDef(from)
	paired := def != nil && def.Arity == Variadic
	ok := !paired || len(sources) == len(targets)
	for i := 0; ok && i < len(targets) && len(sources) > 0; i++ {
		want := sources[min(i, len(sources)-1)]
		if t.Derive != nil {
			want = t.Derive(want)
		}
		ok = targets[i] == want
	}
	if !ok {
		return op.Errorf("failed to verify that %s", t.Summary)
	}
	return nil
}

// A Check is a Trait written as a function.
type Check func(op *Op) error

// Verify implements Trait.
func (check Check) Verify(op *Op) error { return check(op) }

// TerminatorOf returns the kind of op that a declaration's regions end with implicitly, or nil.
func TerminatorOf(def *OpDef) *OpKind {
	for _, trait := range def.Traits {
		if implicit, ok := trait.(ImplicitTerminator); ok {
			return implicit.Kind
		}
	}
	return nil
}
