package dependence

import (
	"errors"
	"iter"
	"slices"
	"sync"

	"github.com/strata-compiler/strata/dialects/affine"
	"github.com/strata-compiler/strata/ir"
	algebra "github.com/strata-compiler/strata/ir/affine"
	"github.com/strata-compiler/strata/ir/intset"
)

// Linear is a form over the variables of a System.
type Linear = algebra.Linear

// A System holds what is known of some executions of ops, during one run of a block. What it cannot express becomes a
// free variable, so it may have more solutions than the program has, and never fewer.
type System struct {
	block  *ir.Block
	set    intset.Set
	shared Instance
	// Each choice yields alternatives of which one holds: sets of forms that are not negative.
	choices []iter.Seq[[]Linear]
	// params are the shared values that have a variable of their own, or will if they are asked about.
	params []*ir.Value
	// entered says that the system holds what lets control reach the block.
	entered, inexact bool

	// The first of instances are in use, and forms backs short lists. Both serve again after Release.
	instances []*Instance
	inUse     int
	forms     []Linear
}

var systems sync.Pool

// NewSystem returns a system in whose instances the values defined directly in block, or around it, are the same.
func NewSystem(block *ir.Block) *System {
	s, ok := systems.Get().(*System)
	if !ok {
		s = new(System)
	}
	s.block, s.shared.System = block, s
	return s
}

// Release lets a later system have the memory of this one, of its instances, and of the lists of forms that they gave.
// A pass may ask millions of questions.
func (s *System) Release() {
	s.set.Reset()
	*s = System{set: s.set, shared: Instance{bindings: s.shared.bindings[:0]}, instances: s.instances, forms: s.forms[:0]}
	systems.Put(s)
}

// newForms returns n zero forms.
func (s *System) newForms(n int) []Linear {
	if len(s.forms)+n > cap(s.forms) {
		s.forms = make([]Linear, 0, max(n, 16, 2*cap(s.forms)))
	}
	s.forms = s.forms[:len(s.forms)+n]
	forms := slices.Clip(s.forms[len(s.forms)-n:])
	clear(forms)
	return forms
}

// Variable returns a new, free variable.
func (s *System) Variable() Linear { return s.set.AddLocal() }

func (s *System) unknown() Linear {
	s.inexact = true
	return s.Variable()
}

// Plus returns a + b * factor.
func (s *System) Plus(a, b Linear, factor int64) Linear {
	if len(b.Coeffs) == 0 { // The sum can share the coefficients of a.
		if sum, ok := (Linear{Const: a.Const}).AddScaled(b, factor); ok {
			return Linear{Coeffs: a.Coeffs, Const: sum.Const}
		}
	}
	if sum, ok := a.AddScaled(b, factor); ok {
		return sum
	}
	return s.unknown()
}

// Less returns the form that is not negative where a < b.
func (s *System) Less(a, b Linear) Linear { return s.Plus(s.Plus(b, a, -1), Linear{Const: 1}, -1) }

// Assume adds that some forms are not negative.
func (s *System) Assume(forms ...Linear) {
	for _, l := range forms {
		s.set.AddIneq(l)
	}
}

// AssumeEqual adds that a == b.
func (s *System) AssumeEqual(a, b Linear) { s.set.AddEqual(a, b) }

// AssumeAny adds that, in one of the alternatives, no form is negative.
func (s *System) AssumeAny(alternatives ...[]Linear) {
	if len(alternatives) == 1 {
		s.Assume(alternatives[0]...)
	} else {
		s.choices = append(s.choices, slices.Values(alternatives))
	}
}

// AssumeBefore adds that a comes before b in lexicographic order.
func (s *System) AssumeBefore(a, b []Linear) {
	if len(a) == 1 {
		s.Assume(s.Less(a[0], b[0]))
		return
	}
	s.choices = append(s.choices, func(yield func([]Linear) bool) {
		var equal []Linear
		for i := 0; i < len(a) && yield(append(equal, s.Less(a[i], b[i]))); i++ {
			equal = append(equal, s.Plus(a[i], b[i], -1), s.Plus(b[i], a[i], -1))
		}
	})
}

// maxCases bounds the combinations of alternatives that one query tries.
const maxCases = 512

// MayHold reports whether there may be a solution in which none of the forms is negative.
func (s *System) MayHold(forms ...Linear) bool {
	budget := maxCases
	return s.search(forms, s.choices, &budget)
}

func (s *System) search(forms []Linear, choices []iter.Seq[[]Linear], budget *int) bool {
	if empty, _ := s.set.Excludes(forms...); empty {
		return false
	}
	if *budget--; len(choices) == 0 || *budget <= 0 {
		return true
	}
	for more := range choices[0] {
		if s.search(slices.Concat(forms, more), choices[1:], budget) {
			return true
		}
	}
	return false
}

// Range returns bounds on the values of l. They are crossed if there is no solution.
func (s *System) Range(l Linear) intset.Range {
	if !slices.ContainsFunc(l.Coeffs, func(c int64) bool { return c != 0 }) {
		return intset.Range{Min: l.Const, Max: l.Const}
	}
	switch r, err := s.set.Bounds(l); {
	case err == nil:
		return r
	case errors.Is(err, intset.ErrEmpty):
		return intset.Range{Min: intset.NoMax, Max: intset.NoMin}
	}
	return intset.Range{Min: intset.NoMin, Max: intset.NoMax}
}

// Parameters returns the values, common to all instances, on which the system depends so far.
func (s *System) Parameters() []*ir.Value {
	return slices.DeleteFunc(slices.Clone(s.params), func(v *ir.Value) bool {
		_, ok := s.shared.bound(v)
		return !ok
	})
}

// Shadow returns forms that are never negative, over variables that stand for the given forms, and whether they
// describe exactly the values that those take together.
func (s *System) Shadow(forms ...Linear) (constraints []Linear, exact bool) {
	set, keep := s.set.Clone(), make([]int, len(forms))
	for i, l := range forms {
		keep[i] = set.NumLocals()
		set.AddEqual(set.AddLocal(), l)
	}
	shadow, exact, err := set.Project(keep...).WithoutLocals()
	if err != nil {
		return nil, false
	}
	eqs, ineqs := shadow.Constraints()
	for _, eq := range eqs {
		opposite, _ := Linear{}.AddScaled(eq, -1)
		constraints = append(constraints, eq, opposite)
	}
	return append(constraints, ineqs...), exact && !s.inexact && len(s.choices) == 0
}

// Covers reports whether some forms of an instance are sure to take, together, all the values that as many forms of
// an instance in another system take, whatever the parameters.
func Covers(in *Instance, forms []Linear, other *Instance, otherForms []Linear) bool {
	params := in.Parameters()
	constraints, exact := in.Shadow(slices.Concat(forms, in.Values(params))...)
	values := slices.Concat(otherForms, other.Values(params))
	return exact && !slices.ContainsFunc(constraints, func(c Linear) bool {
		sum := Linear{Const: c.Const}
		for i, value := range values {
			sum = other.Plus(sum, value, c.Coeff(i))
		}
		return other.MayHold(other.Less(sum, Linear{}))
	})
}

// Meet adds that two accesses touch the same element, as far as their subscripts can be compared.
func (s *System) Meet(x *Instance, a Access, y *Instance, b Access) {
	if a.Memref != b.Memref || !a.IsAffine() || !b.IsAffine() || varies(a.Memref, s.block) && !IsFresh(a.Memref) {
		return
	}
	second := y.Element(b)
	for i, first := range x.Element(a) {
		s.AssumeEqual(first, second[i])
	}
}

// varies reports whether v may have several values in one run of a block.
func varies(v *ir.Value, block *ir.Block) bool {
	return v.Block() != block && block.Ancestor(v.Block().Parent()) != nil
}

// NeverCrossed reports whether no result of upper can be below one of lower, wherever the op at runs.
func NeverCrossed(at *ir.Op, lower, upper affine.Application) bool {
	s := NewSystem(at.Block())
	defer s.Release()
	in := s.Execution(at)
	for _, low := range in.Results(lower) {
		for _, high := range in.Results(upper) {
			if s.MayHold(s.Less(high, low)) {
				return false
			}
		}
	}
	return true
}
