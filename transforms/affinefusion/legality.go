package affinefusion

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/affine"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/utils/dependence"
)

// staysInBounds reports whether the slice has only iterations that src has.
func (s *slice) staysInBounds() bool {
	host, indices := s.anyIteration()
	defer host.Release()
	source := host.Instance()
	for i, loop := range s.loops {
		starts := source.Results(loop.LowerBound())
		if slices.ContainsFunc(starts, func(start linear) bool { return host.MayHold(host.Less(indices[i], start)) }) ||
			slices.ContainsFunc(source.Results(loop.UpperBound()), func(end linear) bool { return host.MayHold(host.Plus(indices[i], end, -1)) }) {
			return false
		}
		if loop.Step() > 1 {
			rest := host.Plus(host.Plus(indices[i], starts[0], -1), host.Variable(), -loop.Step())
			if len(starts) > 1 || host.MayHold(host.Less(linear{}, rest), host.Less(rest, linear{Const: loop.Step()})) {
				return false
			}
		}
		source.Bind(loop.InductionVar(), indices[i])
	}
	return true
}

// accessDepths returns each number of narrowed loops that hold an access of src.
func (s *slice) accessDepths() (depths []int) {
	for _, a := range s.accessesOf(s.src) {
		if depth := s.depthOf(a.Op); !slices.Contains(depths, depth) {
			depths = append(depths, depth)
		}
	}
	return depths
}

// isComplete reports whether every op of src runs, in some iteration of the hosts, whenever it did.
func (s *slice) isComplete() bool {
	depths := s.accessDepths()
	// Each depth is checked, since an op outside a loop runs even when that loop does not.
	for depth := range len(s.loops) + 1 {
		at := s.src.op
		if depth > 0 {
			at = s.loops[depth-1].Body().Last()
		}
		if depth < len(s.loops) && !slices.Contains(depths, depth) {
			continue
		}
		host, indices := s.anyIteration()
		source := dependence.NewSystem(s.block).Execution(at)
		covered := dependence.Covers(host, indices[:depth], source, s.indices(source, depth))
		host.Release()
		if source.Release(); !covered {
			return false
		}
	}
	return true
}

// repeats reports whether two iterations of the hosts may run the same execution of an access of src.
func (s *slice) repeats() bool {
	checked := make([]bool, len(s.loops)+1)
	return s.src.anyAccess(func(a access) bool {
		if checked[s.depthOf(a.Op)] {
			return false
		}
		checked[s.depthOf(a.Op)] = true
		in := dependence.NewSystem(s.block).Instance()
		defer in.Release()
		in.AssumeBefore(s.timeOf(in, a.Op), s.timeOf(in, a.Op))
		return in.MayHold()
	})
}

// anyConflict reports whether some pair, of an access from each node that conflict, matches.
func (s *slice) anyConflict(first, second *node, matches func(a, b access) bool) bool {
	return slices.ContainsFunc(first.usages, func(u *usage) bool {
		return s.anyAliasing(second, u.root, func(b access) bool {
			return slices.ContainsFunc(u.distinct, func(a access) bool { return !dependence.PlainlyApart(a, b) && s.Conflict(a, b) && matches(a, b) })
		})
	})
}

// mayRunLate reports whether the slice may run an access of src after one of dst to the same element.
func (s *slice) mayRunLate(a, b access) bool {
	p := dependence.NewPair(a, b, s.block)
	defer p.Release()
	around := where(s.hosts, func(host affine.ForOp) bool { return host.Contains(b.Op) })
	sink, source := p.Sink.Values(dependence.InductionVars(around)), s.timeOf(p.Source, a.Op)[:len(around)]
	if n := len(around); n < len(s.hosts) && around[n-1].Body().Ancestor(b.Op).IsBefore(s.hosts[n].Op) {
		sink, source = append(sink, linear{}), append(source, linear{Const: 1})
	}
	p.AssumeBefore(sink, source)
	return p.MayHold()
}

// mayDiffer reports whether two lists of forms may differ somewhere.
func mayDiffer(system *dependence.System, a, b []linear) bool {
	for i := range a {
		if system.MayHold(system.Less(a[i], b[i])) || system.MayHold(system.Less(b[i], a[i])) {
			return true
		}
	}
	return false
}

// crossesIterations reports whether two accesses of src may meet other than in one iteration of the narrowed loops.
func (s *slice) crossesIterations(a, b access) bool {
	depth := s.depthOf(a.Op)
	if depth == s.depthOf(b.Op) && !slices.ContainsFunc(s.loops[:depth], func(loop affine.ForOp) bool { return !dependence.SameIteration(a, b, loop) }) {
		return false
	}
	p := dependence.NewPair(a, b, s.block)
	defer p.Release()
	if depth != s.depthOf(b.Op) {
		return p.MayHold()
	}
	return mayDiffer(p.System, s.indices(p.Source, depth), s.indices(p.Sink, depth))
}

// mayReorder reports whether the slice, which repeats nothing, may run b before an earlier a to the same element.
func (s *slice) mayReorder(a, b access) bool {
	p := dependence.NewPair(a, b, s.block)
	defer p.Release()
	p.AssumeCarried(dependence.CommonLoops(s.block, a, b))
	p.AssumeBefore(s.timeOf(p.Sink, b.Op), s.timeOf(p.Source, a.Op))
	return p.MayHold()
}

// isInitialized reports whether a read of src always follows a write of src to its elements, in the same iteration.
func (s *slice) isInitialized(read access) bool {
	return slices.ContainsFunc(s.src.on(read.Memref), func(write access) bool {
		block := write.Op.Block()
		reader := block.Ancestor(read.Op)
		return write.Writes && reader != nil && write.Op.IsBefore(reader) && s.depthOf(write.Op) == s.depthOf(read.Op) && covers(write, read, block)
	})
}

// isRepeatable reports whether each iteration of the narrowed loops writes the same values whenever it runs.
func (s *slice) isRepeatable() bool {
	return !s.anyConflict(s.src, s.src, func(a, b access) bool {
		return !isAffine(a) || !isAffine(b) || s.crossesIterations(a, b) ||
			a.Reads && s.Overlap(a, b, s.block) && !s.isInitialized(a)
	})
}

// isLegal reports whether the program means the same with the slice in dst, and with or without src itself.
// Without src, whatever the slice leaves out must be needed by nothing but src.
func (s *slice) isLegal(keepsSource bool) bool {
	if !s.staysInBounds() {
		return false
	}
	again := keepsSource || s.repeats()
	if s.anyConflict(s.src, s.dst, func(a, b access) bool {
		isLink := isAffine(a) && isAffine(b) && a.Memref == b.Memref && a.Writes && b.Reads
		// A link's write is in the slice of its read, and does no harm when it is repeated later.
		return !(again && isLink && s.hosts[len(s.hosts)-1].Contains(b.Op)) && s.mayRunLate(a, b) ||
			a.Writes && b.Reads && !isLink && !keepsSource && s.Overlap(a, b, s.block) && !s.isComplete()
	}) {
		return false
	}
	if again {
		return s.isRepeatable()
	}
	crosses := s.AnyConflict(s.accessesOf(s.src), s.crossesIterations)
	return !crosses || s.isComplete() && !s.anyConflict(s.src, s.src, s.mayReorder)
}

// canShrink reports whether each iteration of the hosts would find, in a buffer of its own, all that it reads of the
// given one. What happens after the fused nest is for the caller to judge.
func (s *slice) canShrink(buffer *ir.Value) bool {
	isOther := func(a access) bool { return a.Memref != buffer || !isAffine(a) }
	if s.anyAliasing(s.src, buffer, isOther) || s.anyAliasing(s.dst, buffer, isOther) ||
		s.anyConflict(s.src, s.src, func(a, b access) bool { return a.Memref == buffer && a.Reads && s.crossesIterations(a, b) }) {
		return false
	}
	if !s.escapes(buffer) && !s.hasEarlierWriter(s.src, buffer, nil) && !s.hasEarlierWriter(s.dst, buffer, s.src) {
		return true // What the nests do not write is undefined.
	}
	stores := where(s.src.on(buffer), writes)
	return !slices.ContainsFunc(where(s.src.on(buffer), reads), func(read access) bool { return !s.isInitialized(read) }) &&
		!slices.ContainsFunc(where(s.dst.on(buffer), reads), func(read access) bool {
			return !slices.ContainsFunc(stores, func(write access) bool { return covers(write, read, s.block) })
		})
}
