package arith

import (
	"github.com/strata-compiler/strata/ir/apfloat"
	"github.com/strata-compiler/strata/ir/apint"
)

// A set of the outcomes of a comparison.
type outcomes uint8

const (
	less outcomes = 1 << iota
	equal
	greater
	unordered
)

func (set outcomes) has(order apfloat.Ordering) bool { return set&(less<<(order-apfloat.Less)) != 0 }

var intPredicates = [...]struct {
	holdsFor         outcomes
	inverse, swapped CmpIPredicate
}{
	CmpIPredicateEq:  {equal, CmpIPredicateNe, CmpIPredicateEq},
	CmpIPredicateNe:  {less | greater, CmpIPredicateEq, CmpIPredicateNe},
	CmpIPredicateSlt: {less, CmpIPredicateSge, CmpIPredicateSgt},
	CmpIPredicateSle: {less | equal, CmpIPredicateSgt, CmpIPredicateSge},
	CmpIPredicateSgt: {greater, CmpIPredicateSle, CmpIPredicateSlt},
	CmpIPredicateSge: {greater | equal, CmpIPredicateSlt, CmpIPredicateSle},
	CmpIPredicateUlt: {less, CmpIPredicateUge, CmpIPredicateUgt},
	CmpIPredicateUle: {less | equal, CmpIPredicateUgt, CmpIPredicateUge},
	CmpIPredicateUgt: {greater, CmpIPredicateUle, CmpIPredicateUlt},
	CmpIPredicateUge: {greater | equal, CmpIPredicateUlt, CmpIPredicateUle},
}

// Inverse returns the predicate that holds just when p does not.
func (p CmpIPredicate) Inverse() CmpIPredicate { return intPredicates[p].inverse }

// Swapped returns the predicate that gives p's answer with the operands the other way round.
func (p CmpIPredicate) Swapped() CmpIPredicate { return intPredicates[p].swapped }

// IsEquality reports whether p is eq or ne.
func (p CmpIPredicate) IsEquality() bool { return p <= CmpIPredicateNe }

// IsUnsigned reports whether p orders its operands as unsigned.
func (p CmpIPredicate) IsUnsigned() bool { return p >= CmpIPredicateUlt }

// IsReflexive reports whether p holds for equal operands.
func (p CmpIPredicate) IsReflexive() bool { return intPredicates[p].holdsFor&equal != 0 }

// Holds compares two integers.
func (p CmpIPredicate) Holds(a, b apint.Int) bool {
	if p.IsUnsigned() {
		return intPredicates[p].holdsFor.has(apfloat.Ordering(apint.UCmp(a, b)))
	}
	return intPredicates[p].holdsFor.has(apfloat.Ordering(apint.SCmp(a, b)))
}

// orderedOutcomes has those of the first eight float predicates. The next six add a NaN to oeq through one.
var orderedOutcomes = [...]outcomes{
	CmpFPredicateOeq: equal, CmpFPredicateOgt: greater, CmpFPredicateOge: greater | equal, CmpFPredicateOlt: less,
	CmpFPredicateOle: less | equal, CmpFPredicateOne: less | greater, CmpFPredicateOrd: less | equal | greater,
}

func (p CmpFPredicate) outcomes() outcomes {
	switch {
	case p <= CmpFPredicateOrd:
		return orderedOutcomes[p]
	case p == CmpFPredicateUno:
		return unordered
	case p == CmpFPredicateTrue:
		return less | equal | greater | unordered
	}
	return orderedOutcomes[p-CmpFPredicateUeq+CmpFPredicateOeq] | unordered
}

// Holds reports whether p is true of two floats that compare so.
func (p CmpFPredicate) Holds(order apfloat.Ordering) bool { return p.outcomes().has(order) }

// intPredicate returns the predicate that holds for just those outcomes, which are neither none nor all.
func intPredicate(set outcomes, signed bool) CmpIPredicate {
	p := CmpIPredicateEq
	for intPredicates[p].holdsFor != set || !p.IsEquality() && p.IsUnsigned() == signed {
		p++
	}
	return p
}
