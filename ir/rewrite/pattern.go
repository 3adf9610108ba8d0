package rewrite

import (
	"cmp"
	"path"
	"reflect"
	"runtime"
	"slices"
	"sync"

	"github.com/strata-compiler/strata/ir"
)

// A Canonicalizer is a view that rewrites its op to a simpler form.
type Canonicalizer interface {
	// Canonicalize is a pattern: it applies the first of the op's rewrites that fits.
	Canonicalize(rw *Rewriter) bool
}

// A CanonicalDialect has canonical patterns that are rooted at other dialects' ops, or at interfaces.
type CanonicalDialect interface {
	CanonicalPatterns() []Pattern
}

// A Pattern is a rewrite and the ops that it is tried on. Make one with [On].
type Pattern struct {
	roots   func(*ir.OpKind) bool
	apply   func(*Rewriter, *ir.Op) bool
	named   any // A string, or the function whose name the pattern takes.
	benefit int
}

// On returns the pattern that tries rewrite on each op that is a T: a generated view, an interface or *ir.Op.
// New ops go just before that op, with its location, unless the rewrite says otherwise.
func On[T any](rewrite func(rw *Rewriter, op T) bool) Pattern {
	return Pattern{
		roots:   IsKind[T],
		apply:   func(rw *Rewriter, op *ir.Op) bool { return rewrite(rw, ViewOf[T](op)) },
		named:   rewrite,
		benefit: 1,
	}
}

// IsKind reports whether the ops of a kind are a T, in the sense of [On].
func IsKind[T any](kind *ir.OpKind) bool {
	_, ok := viewAs[T](kind, nil)
	return ok
}

// ViewOf returns op as a T, for which [IsKind] holds.
func ViewOf[T any](op *ir.Op) T {
	view, _ := viewAs[T](op.Kind(), op)
	return view
}

func viewAs[T any](kind *ir.OpKind, op *ir.Op) (view T, ok bool) {
	if view, ok = kind.View(op).(T); !ok {
		view, ok = any(op).(T)
	}
	return view, ok
}

// WithBenefit returns the pattern with another benefit than 1. Patterns of greater benefit are tried first, and
// those of equal benefit in the order of their list.
func (p Pattern) WithBenefit(benefit int) Pattern {
	p.benefit = benefit
	return p
}

// Where returns the pattern, narrowed to the kinds of op that match.
func (p Pattern) Where(matches func(*ir.OpKind) bool) Pattern {
	roots := p.roots
	p.roots = func(kind *ir.OpKind) bool { return matches(kind) && roots(kind) }
	return p
}

// Only returns the pattern, narrowed to the given kinds of op.
func (p Pattern) Only(kinds ...*ir.OpKind) Pattern {
	return p.Where(func(kind *ir.OpKind) bool { return slices.Contains(kinds, kind) })
}

// Named returns the pattern with a name for traces, or that of the given function.
func (p Pattern) Named(nameOrFunc any) Pattern {
	p.named = nameOrFunc
	return p
}

// Name returns the name for traces, which by default is that of the pattern's function.
func (p Pattern) Name() string {
	if name, ok := p.named.(string); ok {
		return name
	}
	return path.Base(runtime.FuncForPC(reflect.ValueOf(p.named).Pointer()).Name())
}

// A Set is a list of patterns, indexed by kind of op as kinds turn up. It is safe for concurrent use, and costs nothing
// until then if declared as
//
//	var patterns = rewrite.Set{List: Patterns}
type Set struct {
	// List returns the patterns. It is called once.
	List func() []Pattern

	once   sync.Once
	all    []Pattern
	byKind sync.Map
}

// NewSet returns the set of the given patterns.
func NewSet(patterns ...Pattern) *Set { return &Set{List: func() []Pattern { return patterns }} }

// For returns the patterns for a kind of op, in the order in which to try them. A nil Set has none.
func (s *Set) For(kind *ir.OpKind) []Pattern {
	if s == nil {
		return nil
	}
	if found, ok := s.byKind.Load(kind); ok {
		return found.([]Pattern)
	}
	s.once.Do(func() { s.all = s.List() })
	var patterns []Pattern
	for _, p := range s.all {
		if p.roots(kind) {
			patterns = append(patterns, p)
		}
	}
	slices.SortStableFunc(patterns, func(a, b Pattern) int { return cmp.Compare(b.benefit, a.benefit) })
	s.byKind.Store(kind, patterns)
	return patterns
}

// Apply tries the pattern on an op of a kind that it is for.
func (p *Pattern) Apply(rw *Rewriter, op *ir.Op) bool {
	rw.At(op)
	return p.apply(rw, op)
}

// CanonicalPatterns returns the patterns of each [CanonicalDialect] among the given ones, and then the pattern that
// runs every [Canonicalizer].
func CanonicalPatterns(dialects ...ir.Dialect) []Pattern {
	var patterns []Pattern
	for _, dialect := range dialects {
		if canonical, ok := dialect.(CanonicalDialect); ok {
			patterns = append(patterns, canonical.CanonicalPatterns()...)
		}
	}
	return append(patterns, CanonicalizerOf[Canonicalizer]())
}

// CanonicalizerOf returns the pattern that runs the Canonicalize method of each op that is a T.
func CanonicalizerOf[T Canonicalizer]() Pattern {
	return On(func(rw *Rewriter, op T) bool { return op.Canonicalize(rw) }).Named("Canonicalize")
}

// FirstOf tries each rewrite in turn until one succeeds. It is the usual body of a Canonicalize method:
//
//	return rewrite.FirstOf(rw, op, mergeAddends, addNegated)
func FirstOf[T ir.View](rw *Rewriter, op T, rewrites ...func(*Rewriter, T) bool) bool {
	for _, rewrite := range rewrites {
		if rw.At(op.Operation()); rewrite(rw, op) {
			return true
		}
	}
	return false
}
