package affinefusion

import (
	"cmp"
	"iter"
	"slices"

	"github.com/strata-compiler/strata/dialects/affine"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
	"github.com/strata-compiler/strata/utils/affineloops"
	"github.com/strata-compiler/strata/utils/dependence"
)

// sharedInputs returns the buffers that a nest reads and that others may share: arguments, then those written earlier.
func (f *fuser) sharedInputs(n *node) []*ir.Value {
	arguments := where(n.read, func(v *ir.Value) bool { return v.IsBlockArg() && v.Block() == f.block })
	slices.SortFunc(arguments, func(a, b *ir.Value) int { return cmp.Compare(a.Index(), b.Index()) })
	return append(arguments, where(n.read, func(v *ir.Value) bool { return !slices.Contains(arguments, v) && f.hasEarlierWriter(n, v, nil) })...)
}

func (f *fuser) fuseSiblings(dst *node) {
	visited := map[*node]bool{dst: true}
	for again := dst.fusible; again; {
		again = slices.ContainsFunc(f.sharedInputs(dst), func(buffer *ir.Value) bool {
			for src := range f.readersOf(buffer) {
				if !visited[src] && f.isSibling(src, dst, buffer) {
					if visited[src] = true; f.fuseSibling(src, dst, buffer) {
						return true
					}
				}
			}
			return false
		})
	}
}

// readersOf yields the nodes that may read a buffer: for an argument in the order of its uses, and otherwise of the text.
func (f *fuser) readersOf(buffer *ir.Value) iter.Seq[*node] {
	if !buffer.IsBlockArg() {
		return slices.Values(slices.SortedFunc(slices.Values(f.users[dependence.Root(buffer)]), byID))
	}
	return func(yield func(*node) bool) {
		for user := range buffer.Users() {
			if top := f.block.Ancestor(user); top != nil && len(user.Results()) > 0 && ir.Is[affine.Access](user) && f.nodeOf.Has(top) && !yield(f.nodeOf.Get(top)) {
				return
			}
		}
	}
}

// isSibling reports whether src is independent of dst, loads the buffer once, and writes at most one of its own.
func (f *fuser) isSibling(src, dst *node, buffer *ir.Value) bool {
	return src.fusible && len(src.written) <= 1 && src.loads.Get(buffer) == 1 &&
		!slices.ContainsFunc(src.written, func(v *ir.Value) bool { return src.loads.Has(v) && f.hasEarlierWriter(src, v, nil) }) &&
		!f.areOrdered(src, dst)
}

func (f *fuser) fuseSibling(src, dst *node, buffer *ir.Value) bool {
	first, second := src, dst
	if dst.op.IsBefore(src.op) {
		first, second = dst, src
	}
	point := f.meetingPoint(first, second)
	load, uses := where(src.on(buffer), reads), where(dst.on(buffer), reads)
	links := f.linksOf(load, uses)
	if point == nil || len(links) == 0 {
		return false
	}
	hosts, loops := directLoops(f.block, uses), directLoops(f.block, load)
	// Two reductions are joined, rather than one being repeated inside the other.
	reduction, host := loops[len(loops)-1], hosts[len(hosts)-1]
	joins := f.opts.Maximal && len(reduction.Results()) > 0 && haveSameIterations(reduction, host)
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
	}
	f.finish(s, point, false)
	return true
}

func haveSameIterations(a, b affine.ForOp) bool {
	return a.Step() == b.Step() && a.LowerBound().Equal(b.LowerBound()) && a.UpperBound().Equal(b.UpperBound())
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
