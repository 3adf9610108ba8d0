package bufferize

import (
	"errors"
	"slices"

	"github.com/strata-compiler/strata/ir"
)

// An Analysis decides which tensor operands are used in place. It is for one goroutine, and reuses its memory from one
// run to the next. What it says holds until the IR changes.
//
// Tensors that may share a buffer form a set, in which no write spoils a read. To use an operand in place is to merge
// its set with those of its aliases, so only pairs from different sets are ever examined.
type Analysis struct {
	models
	graph
	flow
	decided bool // Whether the last run was Decide.

	queue    []*node
	searched []*value
	merging  []*aliasSet
	visit    int
	marks    int
}

// An aliasSet is a node of a union-find forest. The rest of it means something only at a root.
type aliasSet struct {
	parent      *aliasSet
	first, last *value
	next        *value // After this set's own value, among the members of its root.
	usage
}

// usage is what happens to a buffer.
type usage struct {
	reads, writes          *tree
	isRead, readOnly, racy bool
}

func (s *aliasSet) root() *aliasSet {
	for s.parent != nil {
		if s.parent.parent != nil {
			s.parent = s.parent.parent
		}
		s = s.parent
	}
	return s
}

// absorb takes over the members of another root, but not its usage.
func (s *aliasSet) absorb(other *aliasSet) {
	other.parent, s.last.set.next, s.last = s, other.first, other.last
}

// NewAnalysis returns an analysis that has not yet run.
func NewAnalysis(config *Config) *Analysis { return &Analysis{models: models{Config: config}} }

// Assume decides, without looking, that every operand that is written needs a copy.
func (a *Analysis) Assume(roots ...*ir.Op) {
	a.build(roots)
	a.decided = false
	for u := range a.allUses {
		u.inPlace = a.access(u)&Write == 0 || a.access(u)&Exposed != 0
	}
}

// Decide analyses some ops that use no outside tensor.
func (a *Analysis) Decide(roots ...*ir.Op) error {
	a.build(roots)
	a.decided = true
	for _, n := range a.nodes {
		if err := n.model.Check(nil, n.op); err != nil {
			return err
		}
	}
	var reads []*tree
	for _, v := range a.tensors {
		v.set.readOnly = v.owner.model.Contents(v.Value) == ReadOnly
		reads = reads[:0]
		for u := v.uses; u != nil; u = u.next {
			if a.needsContents(u) {
				reads = append(reads, a.readLeaf(u))
			}
		}
		if len(reads) > 0 {
			v.set.isRead, v.set.reads = true, a.joinAll(reads)
		}
	}
	a.mergeTwins()
	for u := range a.allUses {
		if a.access(u)&Pinned == 0 {
			continue
		}
		if obstacle := a.useInPlace(u); obstacle != "" {
			return u.Op.Errorf("not bufferizable under the given constraints: %s", obstacle)
		}
	}
	for _, n := range a.ordered() {
		for i := range n.uses {
			if u := &n.uses[i]; !u.inPlace {
				a.useInPlace(u)
			}
		}
	}
	var errs []error
	for _, n := range a.nodes {
		a.findSameBuffers(n)
		if err := n.model.Check(a, n.op); err != nil {
			errs = append(errs, err)
		}
	}
	return errors.Join(errs...)
}

// mergeTwins comes before any write is in place, so it finds no conflict.
func (a *Analysis) mergeTwins() {
	for _, v := range a.tensors {
		if v.IsBlockArg() || len(v.owner.op.Results()) == 1 {
			continue
		}
		for _, twin := range v.owner.model.Twins(v.Value, nil) {
			if set, other := v.set.root(), a.values.Get(twin).set.root(); set != other {
				set.absorb(other)
				set.reads, set.isRead, set.readOnly = a.join(set.reads, other.reads), set.isRead || other.isRead, set.readOnly || other.readOnly
			}
		}
	}
}

func (a *Analysis) allUses(yield func(*use) bool) {
	for _, n := range a.nodes {
		for i := range n.uses {
			if !yield(&n.uses[i]) {
				return
			}
		}
	}
}

// useInPlace merges an operand's set with those of its aliases, or says why it cannot.
func (a *Analysis) useInPlace(u *use) (obstacle string) {
	sets := append(a.merging[:0], u.value.set.root())
	for _, l := range u.aliases {
		if set := l.to.set.root(); !slices.Contains(sets, set) {
			sets = append(sets, set)
		}
	}
	a.merging = sets
	var merged usage
	if a.access(u)&Write != 0 {
		merged = usage{writes: a.leaf(u), racy: a.isRacy(u)}
	}
	written := merged.writes != nil
	for _, set := range sets {
		written = written || set.writes != nil
		merged.readOnly, merged.isRead, merged.racy = merged.readOnly || set.readOnly, merged.isRead || set.isRead, merged.racy || set.racy
	}
	if written && merged.readOnly {
		a.markReadOnly(sets)
		return "would write to read-only buffer"
	}
	for _, set := range sets {
		if merged.racy && merged.isRead || a.clash(set.reads, merged.writes) || a.clash(merged.reads, set.writes) {
			return "cannot avoid RaW conflict"
		}
		merged.reads, merged.writes = a.join(merged.reads, set.reads), a.join(merged.writes, set.writes)
	}
	root := sets[0]
	for _, set := range sets[1:] {
		set.absorb(root)
		root = set
	}
	root.usage, u.inPlace = merged, true
	return ""
}

func (a *Analysis) markReadOnly(sets []*aliasSet) {
	for _, set := range sets {
		for v := set.first; v != nil && a.MarkConflicts; v = v.set.next {
			if v.owner.model.Contents(v.Value) == ReadOnly {
				a.mark("W_%d[NOT-WRITABLE: %s %d]", v)
			}
		}
	}
}

func (v *value) buffer() *value {
	for v.sameAs != nil {
		if v.sameAs.sameAs != nil {
			v.sameAs = v.sameAs.sameAs
		}
		v = v.sameAs
	}
	return v
}

// findSameBuffers notes the results that are sure to be the buffer of an operand.
func (a *Analysis) findSameBuffers(n *node) {
	// What a loop returns depends on what has been found in its body.
	for i := 0; i < len(n.uses) && len(n.op.Regions()) > 0; i++ {
		a.aliasList = n.model.Aliases(a, n.uses[i].Operand, a.aliasList[:0])
		for k, alias := range a.aliasList {
			n.uses[i].aliases[k].relation = alias.Relation
		}
	}
	for _, result := range n.op.Results() {
		v := a.values.Get(result)
		if v == nil || v.sources == nil {
			continue
		}
		same := v.sources.from.value.buffer()
		for l := v.sources; l != nil; l = l.next {
			if l.from.inPlace && l.relation == Same {
				same = l.from.value.buffer()
				break
			}
			if !l.from.inPlace || l.relation == Overlaps || l.from.value.buffer() != same {
				same = nil
			}
		}
		if same != nil && same != v.buffer() {
			v.buffer().sameAs = same
		}
	}
}
