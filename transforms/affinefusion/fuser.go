package affinefusion

import (
	"cmp"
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
	// replaced are the buffers that may have lost all their uses.
	replaced []*ir.Value
	refused  map[attempt]bool
	readers  ir.Table[ir.Value, readers]
}

// An attempt is all that the choice of a producer's slice depends on.
type attempt struct {
	src, dst int // The nodes' versions.
	needed   bool
}

func (f *fuser) run() {
	switch f.opts.Mode {
	case "producer":
		f.eachNest(func(dst *node) { f.fuseProducers(dst, true) })
	case "sibling":
		f.eachNest(f.fuseSiblings)
	default:
		// Producers with one consumer go first, since they need not be computed twice.
		f.eachNest(func(dst *node) { f.fuseProducers(dst, false) })
		f.eachNest(f.fuseSiblings)
		f.eachNest(func(dst *node) { f.fuseProducers(dst, true) })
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
	if n.raised == n.version {
		return
	}
	defer func() { n.raised = n.version }()
	nest := affineloops.PerfectNest(rewrite.ViewOf[affine.ForOp](n.op))
	if len(nest) < 2 {
		return
	}
	f.detail(n)
	var parallel, sequential []affine.ForOp
	accesses := f.accessesOf(n)
	for _, loop := range nest {
		if f.Separates(loop, accesses, f.block) {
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

func byID(a, b *node) int { return cmp.Compare(a.id, b.id) }

// producersOf returns the earlier nodes that write what dst reads, in order of their ids. It leaves out those whose
// values are overwritten before dst, and reports whether there are any.
func (f *fuser) producersOf(dst *node, buffers []*ir.Value) (found []*node, partial bool) {
	for _, buffer := range buffers {
		earlier, _ := split(f.usersOf(dependence.Root(buffer)).writers, dst)
		reaching := len(earlier)
		if reaching > 1 {
			reaching = f.untilOverwritten(dst.on(buffer), earlier, false)
		}
		for _, u := range earlier[len(earlier)-reaching:] {
			if n := u.node; n.has(writes, buffer) && !slices.Contains(dst.absorbed, n) {
				found = append(found, n)
			}
		}
		partial = partial || reaching < len(earlier)
	}
	slices.SortFunc(found, byID)
	return slices.Compact(found), partial
}

func (f *fuser) fuseProducers(dst *node, anyConsumers bool) {
	f.raiseParallelLoops(dst)
	for again := true; again && dst.fusible; {
		again = false
		inputs := buffersOf(f.shared(dst), reads)
		for pending, partial := f.producersOf(dst, inputs); len(pending) > 0; {
			src := pending[len(pending)-1]
			if pending = pending[:len(pending)-1]; !src.fusible || !src.op.IsBefore(dst.op) || !f.fuseProducer(src, dst, anyConsumers) {
				continue
			}
			if again = true; partial {
				// Those that src hid take their turn in this round, as they do in MLIR.
				pending, _ = f.producersOf(dst, buffersOf(f.shared(dst), reads))
				pending = where(pending, func(n *node) bool {
					return n.id < src.id && slices.ContainsFunc(inputs, func(buffer *ir.Value) bool { return n.has(writes, buffer) })
				})
			}
		}
	}
}

// linksOf returns the pairs of accesses that may touch the same element.
func (f *fuser) linksOf(from, to []access) (links []link) {
	for _, a := range dependence.Distinct(from) {
		for _, b := range to {
			if a.Memref == b.Memref && !dependence.PlainlyApart(a, b) && dependence.MayMeet(a, b, f.block) {
				links = append(links, link{a, b})
			}
		}
	}
	return links
}

func (f *fuser) fuseProducer(src, dst *node, anyConsumers bool) bool {
	point := f.meetingPoint(src, dst)
	if point == nil {
		return false
	}
	buffers := buffersOf(f.shared(src), func(a access) bool { return a.Writes && dst.has(reads, a.Memref) })
	if len(buffers) == 0 || !anyConsumers && slices.ContainsFunc(buffers, func(buffer *ir.Value) bool { return f.hasSeveralConsumers(src, buffer) }) {
		return false
	}
	if !f.detail(src, dst) {
		return false
	}
	needed := f.isNeededElsewhere(src, dst)
	attempt := attempt{src.version, dst.version, needed}
	if f.refused[attempt] {
		return false
	}
	stores, uses := where(src.allOn(buffers...), writes), dst.on(buffers...)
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
	end := s.body().First()
	s.insert(f.rw)
	f.absorb(dst, s.body(), end)
	f.finish(s, point, keeps)
	for _, buffer := range private {
		f.privatize(dst.allOn(buffer), s.body())
		f.reread(dst, buffer)
	}
	f.replaced = append(f.replaced, private...)
	return true
}

// isNeededElsewhere reports whether anything but dst may depend on src having run in full.
func (f *fuser) isNeededElsewhere(src, dst *node) bool {
	if src.anyAccess(func(a access) bool { return a.Writes && (!isAffine(a) || f.escapes(a.Memref)) }) {
		return true
	}
	for _, u := range f.shared(src) {
		if f.anyNeighbour(src, u.root, true, func(n *node) bool { return n != dst }) {
			return true
		}
	}
	return false
}

// finish moves dst, which now holds the slice, to its place.
func (f *fuser) finish(s *slice, point *ir.Op, keepsSource bool) {
	if point != s.dst.op {
		f.move(s.dst, point)
	}
	if f.changed = true; keepsSource {
		s.dst.absorbed = append(s.dst.absorbed, s.src)
		return
	}
	f.erase(s.src)
}
