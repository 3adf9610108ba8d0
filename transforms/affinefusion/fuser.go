package affinefusion

import (
	"cmp"
	"math"
	"slices"

	"github.com/strata-compiler/strata/dialects/affine"
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
	"github.com/strata-compiler/strata/utils/affineloops"
	"github.com/strata-compiler/strata/utils/dependence"
)

// A fuser fuses the nests of one block.
type fuser struct {
	*graph
	rw      *rewrite.Rewriter
	opts    Options
	changed bool
	// replaced are the buffers that may have lost all their uses.
	replaced []*ir.Value
	refused  map[attempt]bool
}

// An attempt is all that the choice of a producer's slice depends on.
type attempt struct {
	src, dst int // The nodes' versions.
	needed   bool
}

func (f *fuser) run() {
	switch f.opts.Mode {
	case "producer":
		f.eachNest(func(dst *node) { f.fuseProducers(dst, math.MaxInt) })
	case "sibling":
		f.eachNest(f.fuseSiblings)
	default:
		// Producers with one consumer go first, since they need not be computed twice.
		f.eachNest(func(dst *node) { f.fuseProducers(dst, 1) })
		f.eachNest(f.fuseSiblings)
		f.eachNest(func(dst *node) { f.fuseProducers(dst, math.MaxInt) })
	}
	for _, buffer := range f.replaced {
		if alloc := buffer.DefiningOp(); ir.Is[memref.AllocOp](alloc) && !alloc.IsErased() && !buffer.HasUses() {
			alloc.Erase()
		}
	}
}

// eachNest visits the nests in MLIR's order, on which its output depends: backwards through a hash table of the ids.
func (f *fuser) eachNest(visit func(*node)) {
	buckets := 64
	for len(f.nodes)*4 >= buckets*3 {
		buckets *= 2
	}
	bucket := func(n *node) int { return n.id * 37 % buckets }
	for _, n := range slices.SortedFunc(slices.Values(f.nodes), func(a, b *node) int { return cmp.Compare(bucket(b), bucket(a)) }) {
		if _, ok := n.nest(); ok {
			visit(n)
		}
	}
}

// raiseParallelLoops moves outwards the loops of a perfect nest that carry no dependence, so that slices can go deeper.
func (f *fuser) raiseParallelLoops(n *node) {
	nest := affineloops.PerfectNest(rewrite.ViewOf[affine.ForOp](n.op))
	if len(nest) < 2 {
		return
	}
	var parallel, sequential []affine.ForOp
	for _, loop := range nest {
		if f.Separates(loop, n.accesses, f.block) {
			sequential = append(sequential, loop)
		} else {
			parallel = append(parallel, loop)
		}
	}
	if order := slices.Concat(parallel, sequential); !slices.Equal(order, nest) && affineloops.CanNest(order) {
		n.op, f.changed = affineloops.Permute(f.rw, nest, order).Op, true
		f.update(n)
	}
}

// produced returns the buffers that src writes and dst reads.
func produced(src, dst *node) []*ir.Value {
	return where(src.written, dst.loads.Has)
}

func (f *fuser) fuseProducers(dst *node, maxConsumers int) {
	f.raiseParallelLoops(dst)
	for again := dst.fusible; again; {
		again = false
		earlier := f.sharers(dst, dst.roots, func(n *node) bool {
			return n.op.IsBefore(dst.op) && slices.ContainsFunc(n.written, dst.loads.Has) && !slices.Contains(dst.absorbed, n)
		})
		for _, src := range slices.Backward(earlier) {
			again = src.fusible && src.op.IsBefore(dst.op) && f.fuseProducer(src, dst, maxConsumers) || again
		}
	}
}

// linksOf returns the pairs of accesses that may touch the same element.
func (f *fuser) linksOf(from, to []access) (links []link) {
	to = dependence.Distinct(to)
	for _, a := range dependence.Distinct(from) {
		for _, b := range to {
			if a.Memref == b.Memref && dependence.NewPair(a, b, f.block).MayHold() {
				links = append(links, link{a, b})
			}
		}
	}
	return links
}

func (f *fuser) fuseProducer(src, dst *node, maxConsumers int) bool {
	buffers := produced(src, dst)
	if len(buffers) == 0 || slices.ContainsFunc(buffers, func(buffer *ir.Value) bool {
		return maxConsumers < len(f.nodes) && len(f.neighbours(src, buffer, true)) > maxConsumers
	}) {
		return false
	}
	point := f.meetingPoint(src, dst)
	if point == nil {
		return false
	}
	needed := f.isNeededElsewhere(src, dst)
	attempt := attempt{src.version, dst.version, needed}
	if f.refused[attempt] {
		return false
	}
	stores, uses := where(src.on(buffers...), writes), dst.on(buffers...)
	links := f.linksOf(stores, uses)
	if len(links) == 0 {
		return false
	}
	hosts, loops := directLoops(f.block, uses), directLoops(f.block, stores)
	if carrier := slices.IndexFunc(hosts, func(host affine.ForOp) bool { return f.Carries(host, uses) }); carrier >= 0 {
		hosts = hosts[:carrier]
	}
	keepsSource := func(s *slice) bool { return needed && !s.isComplete() }
	s := f.choose(len(hosts), stores,
		func(depth int) *slice { return newSlice(f.graph, src, dst, hosts[:depth], loops, links) },
		func(s *slice) bool { return s.isBox(loops) && s.isLegal(keepsSource(s)) })
	if s == nil {
		f.refused[attempt] = true
		return false
	}
	keeps := keepsSource(s)
	private := where(buffers, func(buffer *ir.Value) bool { return s.mayPrivatize(buffer, keeps) })
	s.insert(f.rw)
	f.finish(s, point, keeps)
	for _, buffer := range private {
		f.privatize(dst.on(buffer), s.body())
	}
	f.update(dst)
	f.replaced = append(f.replaced, private...)
	return true
}

// isNeededElsewhere reports whether anything but dst may depend on src having run in full.
func (f *fuser) isNeededElsewhere(src, dst *node) bool {
	later := f.sharers(src, src.roots, func(n *node) bool { return n != dst && src.op.IsBefore(n.op) })
	return slices.ContainsFunc(src.accesses, func(a access) bool { return a.Writes && (!isAffine(a) || f.escapes(a.Memref)) }) ||
		slices.ContainsFunc(later, func(n *node) bool { return f.areOrdered(src, n) })
}

// finish moves dst, which now holds the slice, to its place.
func (f *fuser) finish(s *slice, point *ir.Op, keepsSource bool) {
	if point != s.dst.op {
		f.block.Insert(s.dst.op, point)
	}
	if !keepsSource {
		s.src.op.Erase()
		f.update(s.src)
	}
	s.dst.absorbed, f.changed = append(s.dst.absorbed, s.src), true
	f.update(s.dst)
}
