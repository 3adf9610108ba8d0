package convert

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// A Target says which ops may remain. The first field that covers an op decides. An op that none covers is converted
// if possible; failing that, a partial conversion keeps it and a full one fails.
type Target struct {
	// Opaque ops are legal together with all that they hold.
	Opaque               []*ir.OpKind
	LegalOps, IllegalOps []*ir.OpKind
	// Dynamic rules are tried in order.
	Dynamic        []Rule
	Legal, Illegal []ir.Dialect
	// Otherwise, if set, decides for every other op.
	Otherwise func(*ir.Op) bool
}

// A Rule decides, op by op, whether some kinds of op are legal.
type Rule struct {
	covers    func(*ir.OpKind) bool
	decide    func(*ir.Op) legality
	recursive bool
}

// LegalIf returns the rule for each op that is a T: a generated view or an interface.
func LegalIf[T any](isLegal func(op T) bool) Rule {
	return Rule{covers: rewrite.IsKind[T], decide: func(op *ir.Op) legality { return legalIf(isLegal(rewrite.ViewOf[T](op))) }}
}

// DialectLegalIf returns the rule for each op of a dialect.
func DialectLegalIf(dialect ir.Dialect, isLegal func(*ir.Op) bool) Rule {
	rule := LegalIf(isLegal)
	rule.covers = func(kind *ir.OpKind) bool { return kind.Dialect == dialect }
	return rule
}

// Recursively returns the rule, extended so that all that a legal op holds is legal too.
func (r Rule) Recursively() Rule {
	r.recursive = true
	return r
}

// legality is ordered from best to worst.
type legality uint8

const (
	recursivelyLegal legality = iota
	legal
	unknown
	illegal
)

func legalIf(isLegal bool) legality {
	if isLegal {
		return legal
	}
	return illegal
}

// A verdict is what a Target says of one kind of op. A rule that answers unknown leaves the op to the next.
type verdict struct {
	rules    []Rule
	fallback legality
}

func (t *Target) verdict(kind *ir.OpKind) verdict {
	switch {
	case slices.Contains(t.Opaque, kind):
		return verdict{fallback: recursivelyLegal}
	case slices.Contains(t.LegalOps, kind):
		return verdict{fallback: legal}
	case slices.Contains(t.IllegalOps, kind):
		return verdict{fallback: illegal}
	}
	v := verdict{fallback: unknown}
	for _, rule := range t.Dynamic {
		if rule.covers(kind) {
			v.rules = append(v.rules, rule)
		}
	}
	switch {
	case slices.Contains(t.Legal, kind.Dialect):
		v.fallback = legal
	case slices.Contains(t.Illegal, kind.Dialect):
		v.fallback = illegal
	case t.Otherwise != nil:
		v.rules = append(v.rules, LegalIf(t.Otherwise))
	}
	return v
}

func (v *verdict) of(op *ir.Op) legality {
	for _, rule := range v.rules {
		if answer := rule.decide(op); answer == legal && rule.recursive {
			return recursivelyLegal
		} else if answer != unknown {
			return answer
		}
	}
	return v.fallback
}
