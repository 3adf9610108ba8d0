package intset

import (
	"slices"

	"github.com/strata-compiler/strata/ir/affine"
)

// A deep nest gives a wide set whose columns fall into small groups that share no constraint. A query then solves only
// the groups that it mentions, once the others are known to have points.

// maxWhole is the most columns that are cheaper to solve together.
const maxWhole = 24

func (s *Set) isWide() bool { return s.width > maxWhole && !s.overflowed }

type term struct {
	column int
	coeff  int64
}

// A constraint is a form without its zeros.
type constraint struct {
	terms    []term
	constant int64
	isEq     bool
}

func sparse(l affine.Linear, isEq bool) constraint {
	c := constraint{constant: l.Const, isEq: isEq}
	for column, coeff := range l.Coeffs {
		if coeff != 0 {
			c.terms = append(c.terms, term{column, coeff})
		}
	}
	return c
}

// A part is some columns, and all the constraints on them.
type part struct {
	columns     []int
	constraints []constraint
	unsolved    bool
}

// A partition has the parts for as many of a set's constraints as it has seen.
type partition struct {
	partOf     []*part
	eqs, ineqs int
	empty      bool
	err        error
}

// partition brings the parts up to date, and solves those that have changed.
func (s *Set) partition() *partition {
	if s.parts == nil {
		s.parts = new(partition)
	}
	p := s.parts
	for column := len(p.partOf); column < s.width; column++ {
		p.partOf = append(p.partOf, &part{columns: []int{column}})
	}
	var changed []*part
	for i, l := range slices.Concat(s.eqs[p.eqs:], s.ineqs[p.ineqs:]) {
		changed = append(changed, p.add(sparse(l, i < len(s.eqs)-p.eqs)))
	}
	p.eqs, p.ineqs = len(s.eqs), len(s.ineqs)
	for _, g := range changed {
		if g.unsolved && !p.empty {
			var err error
			if p.empty, err = g.set().excludes(nil); err != nil {
				p.err = err
			}
		}
		g.unsolved = false
	}
	return p
}

// add merges the parts that a constraint ties, and returns the outcome.
func (p *partition) add(c constraint) *part {
	g := &part{}
	for _, t := range c.terms {
		other := p.partOf[t.column]
		if other == g {
			continue
		}
		if len(other.columns) > len(g.columns) {
			g, other = other, g
		}
		for _, column := range other.columns {
			p.partOf[column] = g
		}
		g.columns, g.constraints, other.unsolved = append(g.columns, other.columns...), append(g.constraints, other.constraints...), false
	}
	g.constraints, g.unsolved = append(g.constraints, c), true
	return g
}

// around returns a copy of the parts that some constraints mention, as one.
func (p *partition) around(constraints ...constraint) *part {
	joined := &part{}
	for _, c := range constraints {
		for _, t := range c.terms {
			if g := p.partOf[t.column]; !slices.Contains(joined.columns, t.column) {
				joined.columns, joined.constraints = append(joined.columns, g.columns...), append(joined.constraints, g.constraints...)
			}
		}
	}
	return joined
}

// form returns a constraint over the part's own columns, which are sorted.
func (g *part) form(c constraint) affine.Linear {
	l := affine.Linear{Coeffs: make([]int64, len(g.columns)), Const: c.constant}
	for _, t := range c.terms {
		i, _ := slices.BinarySearch(g.columns, t.column)
		l.Coeffs[i] = t.coeff
	}
	return l
}

func (g *part) set() *Set {
	slices.Sort(g.columns)
	s := New(len(g.columns))
	for _, c := range g.constraints {
		if c.isEq {
			s.AddEq(g.form(c))
		} else {
			s.AddIneq(g.form(c))
		}
	}
	return s
}

func (s *Set) excludesByParts(forms []affine.Linear) (bool, error) {
	p := s.partition()
	if p.empty || len(forms) == 0 {
		return p.empty, p.failure()
	}
	// In a search, the last form is the likeliest to fail.
	last := sparse(forms[len(forms)-1], false)
	if empty, err := p.excludes(last); empty || len(forms) == 1 {
		return empty, err
	}
	all := make([]constraint, len(forms))
	for i, l := range forms {
		all[i] = sparse(l, false)
	}
	return p.excludes(all...)
}

func (p *partition) excludes(constraints ...constraint) (bool, error) {
	g := p.around(constraints...)
	g.constraints = append(g.constraints, constraints...)
	empty, err := g.set().excludes(nil)
	if empty || err != nil {
		return empty, err
	}
	return false, p.err
}

// failure returns why it is not known whether the set has a point.
func (p *partition) failure() error {
	if p.empty {
		return nil
	}
	return p.err
}

func (s *Set) boundsByParts(l affine.Linear) (Range, error) {
	p, value := s.partition(), sparse(l, true)
	if p.empty {
		return Range{}, ErrEmpty
	}
	if p.err != nil {
		return Range{}, p.err
	}
	g := p.around(value)
	return g.set().bounds(g.form(value))
}
