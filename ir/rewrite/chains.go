package rewrite

import (
	"math"
	"slices"

	"github.com/strata-compiler/strata/ir"
)

// A Span is the positions from First to Last along one dimension.
type Span struct{ First, Last int64 }

// Everywhere is the span of a position that is not known.
var Everywhere = Span{math.MinInt64, math.MaxInt64}

// A Part is some of an aggregate: a span in each leading dimension, and all of the others.
type Part struct {
	Spans []Span
	// Class says how the spans are measured. Parts of different classes are taken to overlap.
	Class ir.Type
}

// PartAt returns the part at a position, whose negative entries are not known. It appends the spans to a buffer.
func PartAt(buffer []Span, position []int64) Part {
	for _, i := range position {
		if i < 0 {
			buffer = append(buffer, Everywhere)
		} else {
			buffer = append(buffer, Span{i, i})
		}
	}
	return Part{Spans: buffer}
}

// Misses reports whether two parts surely have nothing in common.
func (p Part) Misses(other Part) bool {
	for d, span := range p.Spans[:min(len(p.Spans), len(other.Spans))] {
		if span.Last < other.Spans[d].First || other.Spans[d].Last < span.First {
			return p.Class == other.Class
		}
	}
	return false
}

// cover widens p so that it holds another part too.
func (p *Part) cover(other Part) {
	if p.Class != other.Class {
		other.Spans = nil
	}
	p.Spans = p.Spans[:min(len(p.Spans), len(other.Spans))]
	for d, span := range p.Spans {
		p.Spans[d] = Span{min(span.First, other.Spans[d].First), max(span.Last, other.Spans[d].Last)}
	}
}

// A Chain is a kind of sequence in which each op, or link, gives an earlier value with a part replaced.
type Chain struct {
	// Link returns the earlier value and the part, whose spans it appends to a buffer; or nil if op is no link.
	// It is asked only about ops of one result.
	Link func(op *ir.Op, buffer []Span) (earlier *ir.Value, replaced Part)
}

// A ChainFolder is an [ir.Folder] that searches a chain.
type ChainFolder interface {
	// FoldAlong is Fold, with an index that may be nil.
	FoldAlong(chains *Chains, consts []ir.Attr) ir.Folded
}

// Chains is an index of the chains that have been searched, without which a search from each link would take quadratic
// time. A search takes logarithmic time if neighbouring links replace neighbouring parts, and linear time at worst.
// The zero Chains is ready for IR that does not change; the greedy driver keeps its own up to date.
type Chains struct {
	indexes []*chainIndex
	buffer  []Span
}

type chainIndex struct {
	chain *Chain
	links ir.Table[ir.Op, *link]
}

// A link can jump over 2^k - 1 links, itself included, as in a skew-binary list.
type link struct {
	op             *ir.Op
	earlier        *ir.Value
	replaced, hull Part  // The hull covers all that the jump passes.
	parent, far    *link // The link before, and the last that the jump passes.
	jumped         int
	child, sibling *link
}

// Most searches end within so many links, and would not repay an index.
const nearLinks = 16

// Skip follows a chain back from v for as long as the links miss a part, and returns the value that it reaches.
// It may stop early, as a nil index does at once.
func (c *Chains) Skip(chain *Chain, v *ir.Value, wanted Part) *ir.Value {
	if c == nil {
		return v
	}
	for range nearLinks {
		earlier, replaced := c.read(chain, v.DefiningOp())
		if earlier == nil || !replaced.Misses(wanted) {
			return v
		}
		v = earlier
	}
	for l := c.linkOf(c.indexOf(chain), v.DefiningOp()); l != nil && l.replaced.Misses(wanted); l = l.parent {
		if l.hull.Misses(wanted) {
			l = l.far
		}
		v = l.earlier
	}
	return v
}

// Fold is [ir.Fold] with the help of the index.
func (c *Chains) Fold(op *ir.Op, consts []ir.Attr) ir.Folded {
	if folder, ok := ir.ViewOf(op).(ChainFolder); ok {
		return folder.FoldAlong(c, consts)
	}
	return ir.Fold(op, consts)
}

// read returns a part that is valid until the next call.
func (c *Chains) read(chain *Chain, op *ir.Op) (earlier *ir.Value, replaced Part) {
	if op != nil && len(op.Results()) == 1 {
		if earlier, replaced = chain.Link(op, c.buffer[:0]); cap(replaced.Spans) > cap(c.buffer) {
			c.buffer = replaced.Spans
		}
	}
	return earlier, replaced
}

func (c *Chains) indexOf(chain *Chain) *chainIndex {
	for _, index := range c.indexes {
		if index.chain == chain {
			return index
		}
	}
	c.indexes = append(c.indexes, &chainIndex{chain: chain})
	return c.indexes[len(c.indexes)-1]
}

// linkOf adds op and the links before it to an index. It returns nil if op is no link.
func (c *Chains) linkOf(index *chainIndex, op *ir.Op) *link {
	var added []*link
	for op != nil && !index.links.Has(op) {
		earlier, replaced := c.read(index.chain, op)
		if earlier == nil {
			break
		}
		replaced.Spans = slices.Clone(replaced.Spans)
		added = ir.Push(added, &link{op: op, earlier: earlier, replaced: replaced})
		index.links.Set(op, added[len(added)-1])
		op = earlier.DefiningOp()
	}
	var last *link
	// A link that has no jump yet closes a cycle, which a graph region allows.
	if op != nil && index.links.Has(op) && index.links.Get(op).far != nil {
		last = index.links.Get(op)
	}
	for _, l := range slices.Backward(added) {
		l.follow(last)
		last = l
	}
	return last
}

func (l *link) follow(parent *link) {
	l.parent, l.far, l.jumped, l.hull = parent, l, 1, l.replaced
	if parent == nil {
		return
	}
	l.sibling, parent.child = parent.child, l
	if next := parent.far.parent; next != nil && next.jumped == parent.jumped {
		l.far, l.jumped, l.hull.Spans = next.far, 1+2*parent.jumped, slices.Clone(l.hull.Spans)
		l.hull.cover(parent.hull)
		l.hull.cover(next.hull)
	}
}

// revise drops op from the index, with the links after it, if it is no longer the link that it was.
func (c *Chains) revise(op *ir.Op, erased bool) {
	for _, index := range c.indexes {
		l := index.links.Get(op)
		if l == nil {
			continue
		}
		earlier, now := c.read(index.chain, op)
		if erased || earlier != l.earlier || now.Class != l.replaced.Class || !slices.Equal(now.Spans, l.replaced.Spans) {
			index.drop(l)
		}
	}
}

func (index *chainIndex) drop(first *link) {
	for pending := []*link{first}; len(pending) > 0; {
		l := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		if index.links.Get(l.op) == l {
			index.links.Delete(l.op)
			for child := l.child; child != nil; child = child.sibling {
				pending = append(pending, child)
			}
		}
	}
}
