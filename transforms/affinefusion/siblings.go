package affinefusion

import (
	"cmp"
	"slices"

	"github.com/strata-compiler/strata/dialects/affine"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
	"github.com/strata-compiler/strata/utils/affineloops"
	"github.com/strata-compiler/strata/utils/dependence"
)

// sharedInputs returns the buffers that a nest reads and that others may share: arguments, then those written earlier.
func (f *fuser) sharedInputs(n *node) []*ir.Value {
	read, isArgument := buffersOf(f.shared(n), reads), func(v *ir.Value) bool { return v.IsBlockArg() && v.Block() == f.block }
	arguments := where(read, isArgument)
	slices.SortFunc(arguments, func(a, b *ir.Value) int { return cmp.Compare(a.Index(), b.Index()) })
	return append(arguments, where(read, func(v *ir.Value) bool { return !isArgument(v) && f.hasEarlierWriter(n, v, nil) })...)
}

func (f *fuser) fuseSiblings(dst *node) {
	// What is no sibling of dst does not become one as dst grows, so each buffer's readers are gone through once.
	var pending ir.Table[ir.Value, []*node]
	var tried ir.Table[node, bool]
	for again := true; again && dst.fusible; {
		again = slices.ContainsFunc(f.sharedInputs(dst), func(buffer *ir.Value) bool {
			if !pending.Has(buffer) {
				if pending.Set(buffer, nil); !f.isFencedIn(dst, buffer) {
					pending.Set(buffer, f.readersOf(buffer))
				}
			}
			for i, src := range pending.Get(buffer) {
				if src == dst || !src.fusible {
					continue
				}
				first, second := src, dst
				if dst.op.IsBefore(src.op) {
					first, second = dst, src
				}
				if point := f.meetingPoint(first, second); point != nil && !tried.Has(src) && f.isSibling(src, dst, buffer) {
					if tried.Set(src, true); f.fuseSibling(src, dst, buffer, point) {
						pending.Set(buffer, pending.Get(buffer)[i+1:])
						return true
					}
				}
			}
			pending.Set(buffer, nil)
			return false
		})
	}
}

// isFencedIn reports whether the users of a buffer next to a node, on both sides, overwrite all of it.
func (f *fuser) isFencedIn(n *node, buffer *ir.Value) bool {
	shape := ir.ShapeOf(buffer.Type())
	if ir.NumElements(shape) <= 0 {
		return false
	}
	fences := func(others []*usage, after bool) bool {
		if len(others) < 2 {
			return len(others) == 0
		}
		corner := affine.Join(slices.Repeat([]affine.Application{affine.Constant(0)}, len(shape))...)
		return f.untilOverwritten([]access{{Op: n.op, Memref: buffer, Subscripts: corner, Extent: shape}}, others, after) == 1
	}
	earlier, later := split(f.usersOf(dependence.Root(buffer)).all, n)
	return fences(earlier, false) && fences(later, true)
}

// readers are those of a buffer, until the graph's next update.
type readers struct {
	nodes   []*node
	updates int
}

// readersOf returns the nodes that may read a buffer: for an argument in the order of its uses, and otherwise of the text.
func (f *fuser) readersOf(buffer *ir.Value) (nodes []*node) {
	if known := f.readers.Get(buffer); known.updates == f.updates {
		return known.nodes
	}
	if buffer.IsBlockArg() {
		for user := range buffer.Users() {
			if top := f.block.Ancestor(user); top != nil && len(user.Results()) > 0 && ir.Is[affine.Access](user) && f.nodeOf.Has(top) {
				nodes = append(nodes, f.nodeOf.Get(top))
			}
		}
	} else {
		for _, u := range f.usersOf(dependence.Root(buffer)).all {
			nodes = append(nodes, u.node)
		}
		slices.SortFunc(nodes, byID)
	}
	nodes = slices.Compact(nodes)
	f.readers.Set(buffer, readers{nodes, f.updates})
	return nodes
}

// isSibling reports whether src is independent of dst, loads the buffer once, and writes at most one of its own.
func (f *fuser) isSibling(src, dst *node, buffer *ir.Value) bool {
	if f.areOrdered(src, dst) || !f.detail(src) {
		return false
	}
	var written *ir.Value
	writesSeveral := src.anyAccess(func(a access) bool {
		if !a.Writes || !isAffine(a) {
			return false
		}
		written = cmp.Or(written, a.Memref)
		return a.Memref != written
	})
	return !writesSeveral && len(where(src.allOn(buffer), reads)) == 1 &&
		(written == nil || !src.has(reads, written) || !f.hasEarlierWriter(src, written, nil))
}

func (f *fuser) fuseSibling(src, dst *node, buffer *ir.Value, point *ir.Op) bool {
	if !f.detail(dst) {
		return false
	}
	load, uses := where(src.on(buffer), reads), where(dst.on(buffer), reads)
	links := f.linksOf(load, uses)
	if len(links) == 0 {
		return false
	}
	hosts, loops := directLoops(f.block, uses), directLoops(f.block, load)
	// Two reductions are joined, rather than one being repeated inside the other.
	reduction, host := loops[len(loops)-1], hosts[len(hosts)-1]
	joins := f.opts.Maximal && len(reduction.Results()) > 0 && reduction.Step() == host.Step() && dependence.HaveSameBounds(reduction, host)
	if joins {
		hosts = hosts[:len(hosts)-1]
	}
	if sequential := slices.IndexFunc(loops, func(loop affine.ForOp) bool { return !f.IsParallel(loop) }); sequential >= 0 {
		loops = loops[:sequential]
	}
	s := f.choose(len(hosts), load,
		func(depth int) *slice { return newSlice(f.graph, src, dst, hosts[:depth], loops, links) },
		func(s *slice) bool { return s.isComplete() && s.isLegal(false) })
	if s == nil {
		return false
	}
	end := s.body().First()
	if copies := s.insert(f.rw); joins {
		if copied, _ := affine.ForOfInductionVar(copies.Value(reduction.InductionVar())); copied.Block() == host.Block() {
			joinReductions(f.rw, copied, end, host)
		}
		f.update(dst)
	} else {
		f.absorb(dst, s.body(), end)
	}
	f.finish(s, point, false)
	return true
}

// joinReductions runs a loop of a sibling's slice inside a loop of dst that has the same iterations. The rest of the
// slice, up to the op end, moves after that loop.
func joinReductions(rw *rewrite.Rewriter, loop affine.ForOp, end *ir.Op, host affine.ForOp) {
	var rest []*ir.Op
	for op := loop.Next(); op != end; op = op.Next() {
		rest = append(rest, op)
	}
	rw.At(host.Op)
	joined := affine.CreateFor(rw, host.LowerBound(), host.UpperBound(), host.Step(), slices.Concat(host.Inits(), loop.Inits()))
	for _, op := range rest {
		rw.Move(op, ir.Before(host.Op))
	}
	rw.SetPoint(ir.AtEnd(joined.Body()))
	affine.NewYield(rw, slices.Concat(host.YieldedValues(), loop.YieldedValues()))
	first := 0
	for _, old := range []affine.ForOp{host, loop} {
		old.InductionVar().ReplaceAllUsesWith(joined.InductionVar())
		for i, carried := range old.RegionIterArgs() {
			carried.ReplaceAllUsesWith(joined.RegionIterArgs()[first+i])
		}
		affineloops.MoveBody(old.Body(), joined.Body())
		rw.Replace(old, joined.Results()[first:first+len(old.Results())]...)
		first += len(old.Results())
	}
}
