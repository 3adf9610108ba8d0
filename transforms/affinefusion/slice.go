package affinefusion

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/affine"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
	"github.com/strata-compiler/strata/utils/affineloops"
	"github.com/strata-compiler/strata/utils/dependence"
)

type linear = dependence.Linear

// A slice says which iterations of src run at the start of each iteration of some loops of dst.
type slice struct {
	*graph
	src, dst *node
	// hosts are those loops, outermost first.
	hosts []affine.ForOp
	// loops are the loops of src that are narrowed, each to its span, which is a function of the hosts' indices.
	loops []affine.ForOp
	spans []dependence.Span
}

// A link is an access of src that serves one of dst.
type link struct{ from, to access }

// directLoops returns the loops around all the accesses, as far as each lies directly in the one before.
func directLoops(block *ir.Block, accesses []access) []affine.ForOp {
	loops := dependence.CommonLoops(block, accesses...)
	for i, loop := range loops {
		if loop.Block() != block {
			return loops[:i]
		}
		block = loop.Body()
	}
	return loops
}

// newSlice narrows each of the given loops of src, where it can, to the iterations that the links need.
func newSlice(g *graph, src, dst *node, hosts, loops []affine.ForOp, links []link) *slice {
	s := &slice{graph: g, src: src, dst: dst, hosts: hosts}
	pairs, samples, terms := make([]dependence.Pair, len(links)), make([]dependence.Sample, len(links)), s.hostIndices()
	for i, l := range links {
		pairs[i] = dependence.NewPair(l.from, l.to, g.block)
		defer pairs[i].Release()
		samples[i] = dependence.Sample{At: pairs[i].Sink, Terms: pairs[i].Sink.Values(dependence.InductionVars(hosts))}
	}
	addTerm := func(term affine.Application, form func(dependence.Pair) linear) {
		terms = append(terms, term)
		for i, p := range pairs {
			samples[i].Terms = append(samples[i].Terms, form(p))
		}
	}
	spans := make([]dependence.Span, len(loops))
	for i, loop := range loops {
		if host := s.matchingHost(loop, links); host != nil {
			spans[i] = dependence.Span{Start: affine.OfDims(host), Size: 1}
		}
	}
	narrow := func() {
		for i, loop := range loops {
			if spans[i].Size == 1 {
				continue
			}
			index := func(p dependence.Pair) linear { return p.Source.Value(loop.InductionVar()) }
			for j, p := range pairs {
				samples[j].Form = index(p)
			}
			if span := dependence.Enclose(samples, terms); spans[i].Size == 0 || span.Size == 1 {
				spans[i] = span
			}
			if spans[i].Size == 1 && spans[i].Start.Map.Result(0).IsBinary() {
				addTerm(spans[i].Start, index)
			}
		}
	}
	// An index that the hosts' do not give may follow from another, as a remainder does from a quotient, or from a
	// subscript.
	narrow()
	for _, e := range links[0].to.Subscripts.Map.Results() {
		if a := links[0].to.Subscripts.WithResults(e).Composed().Canonical(); a.Map.Result(0).IsBinary() && !slices.ContainsFunc(a.Operands, s.variesInHost) {
			addTerm(a, func(p dependence.Pair) linear { return p.Sink.Results(a)[0] })
		}
	}
	if len(terms) > len(hosts) {
		narrow()
	}
	for i, loop := range loops {
		trips, known := affineloops.TripCount(loop)
		if size := spans[i].Size; len(loop.Results()) == 0 && (size == 1 || size > 1 && loop.Step() == 1 && (!known || size < trips)) {
			s.loops, s.spans = append(s.loops, loop), append(s.spans, spans[i])
		}
	}
	return s
}

// matchingHost returns the index of a host that every link has as a subscript where it has a loop's index, or nil.
// It spares the solver the commonest case.
func (s *slice) matchingHost(loop affine.ForOp, links []link) *ir.Value {
	for _, host := range s.hosts {
		matches := func(l link) bool {
			for i, e := range l.from.Subscripts.Map.Results() {
				if l.from.Subscripts.ValueOf(e) == loop.InductionVar() && l.to.Subscripts.ValueOf(l.to.Subscripts.Map.Result(i)) == host.InductionVar() {
					return l.from.Extent == nil && l.to.Extent == nil
				}
			}
			return false
		}
		// An index that has only one value is written as a constant instead.
		if trips, _ := host.TripCount(); trips > 1 && len(where(links, matches)) == len(links) {
			return host.InductionVar()
		}
	}
	return nil
}

func (s *slice) hostIndices() (indices []affine.Application) {
	for _, host := range s.hosts {
		indices = append(indices, affine.OfDims(host.InductionVar()))
	}
	return indices
}

// variesInHost reports whether v is defined in dst, and is no host's index.
func (s *slice) variesInHost(v *ir.Value) bool {
	return s.dst.op.Contains(v.Block().Parent()) && !slices.Contains(dependence.InductionVars(s.hosts), v)
}

// isBox reports whether, of the given loops of src that stay loops, none has bounds that use another's index. As in
// MLIR, only such a slice of a producer is fused.
func (s *slice) isBox(loops []affine.ForOp) bool {
	staying := where(loops, func(loop affine.ForOp) bool {
		i := slices.Index(s.loops, loop)
		return i < 0 || s.spans[i].Size > 1
	})
	return !slices.ContainsFunc(staying, func(loop affine.ForOp) bool { return affineloops.BoundsUse(loop, staying) })
}

// body returns the block into which the slice goes.
func (s *slice) body() *ir.Block { return s.hosts[len(s.hosts)-1].Body() }

// depthOf returns how many of the narrowed loops hold an op of src.
func (s *slice) depthOf(op *ir.Op) int {
	return len(where(s.loops, func(loop affine.ForOp) bool { return loop.Contains(op) }))
}

// indices returns the first n narrowed indices of an instance.
func (s *slice) indices(in *dependence.Instance, n int) []linear {
	return in.Values(dependence.InductionVars(s.loops[:n]))
}

// hostOf returns an iteration of the hosts whose slice has the given leading indices.
func (s *slice) hostOf(system *dependence.System, indices []linear) *dependence.Instance {
	host := system.Execution(s.body().Last())
	starts := make([]affine.Application, len(indices))
	for i := range starts {
		starts[i] = s.spans[i].Start
	}
	// Taken together, a quotient and its remainder share one variable.
	for i, start := range host.Results(affine.Join(starts...)) {
		offset := system.Plus(indices[i], start, -1)
		if s.spans[i].Size == 1 {
			system.AssumeEqual(offset, linear{})
		} else {
			system.Assume(offset, system.Less(offset, linear{Const: s.spans[i].Size}))
		}
	}
	return host
}

// timeOf returns the hosts' indices at a time when the slice repeats an execution of an op of src.
func (s *slice) timeOf(in *dependence.Instance, op *ir.Op) []linear {
	return s.hostOf(in.System, s.indices(in, s.depthOf(op))).Values(dependence.InductionVars(s.hosts))
}

// anyIteration returns an iteration of the hosts, and the narrowed indices of any iteration of its slice.
func (s *slice) anyIteration() (host *dependence.Instance, indices []linear) {
	system := dependence.NewSystem(s.block)
	for range s.loops {
		indices = append(indices, system.Variable())
	}
	return s.hostOf(system, indices), indices
}

// insert copies the slice into dst, and returns what stands there for each value of src.
func (s *slice) insert(rw *rewrite.Rewriter) (mapping *ir.Mapping) {
	mapping = &ir.Mapping{}
	rw.SetPoint(ir.AtStart(s.body()))
	rw.Clone(s.src.op, mapping)
	copies := make([]affine.ForOp, len(s.loops))
	for i, span := range s.spans {
		copies[i], _ = affine.ForOfInductionVar(mapping.Value(s.loops[i].InductionVar()))
		copies[i].SetLowerBound(span.Start)
		copies[i].SetUpperBound(affineloops.Offset(span.Start, span.Size))
	}
	for _, loop := range copies {
		affineloops.Promote(rw, loop)
	}
	return mapping
}
