package rewrite

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
)

// SimplifyFlows is a pattern that passes fewer values between the regions of an op. It bypasses arguments and results
// that only ever hold one outside value, or the same value as another, and erases those that nothing uses.
// The op and its terminators must have no operand segments, and each must pass the same operands wherever it goes.
func SimplifyFlows(rw *Rewriter, op ir.RegionFlow) bool {
	if rw.flows == nil {
		rw.flows = new(flowGraph)
		rw.flows.add = rw.flows.addEdge
	}
	g := rw.flows
	g.build(op)
	return g.bypassInvariants(rw) || g.bypassDuplicates(rw) || g.eraseUnused(rw)
}

// A flowGraph is the steps of one op that pass values. It is reused, so that a failed match allocates nothing.
type flowGraph struct {
	op      *ir.Op
	edges   []flowEdge
	from    *ir.Op
	add     func(ir.Flow)
	visited []int // For each input, the last search that met it.
	search  int
	stack   []*ir.Value
}

type flowEdge struct {
	ir.Flow
	from   *ir.Op
	target int // The first edge that has the same inputs.
	base   int // Where those inputs start in visited.
	group  int // Edges that share their inputs or their values are in one group.
}

func (g *flowGraph) build(flowing ir.RegionFlow) {
	g.op, g.edges, g.visited = flowing.Operation(), g.edges[:0], g.visited[:0]
	g.from = g.op
	flowing.Flows(nil, nil, g.add)
	for _, region := range g.op.Regions() {
		for block := range region.Blocks() {
			if g.from = block.Terminator(); g.from != nil && len(g.from.Successors()) == 0 {
				flowing.Flows(g.from, nil, g.add)
			}
		}
	}
}

func (g *flowGraph) addEdge(flow ir.Flow) {
	if len(flow.Inputs) == 0 {
		return
	}
	n := len(g.edges)
	edge := flowEdge{Flow: flow, from: g.from, target: n, base: len(g.visited), group: n}
	for _, other := range g.edges {
		if other.To == flow.To {
			edge.target, edge.base = other.target, other.base
		}
		if (other.To == flow.To || other.from == edge.from) && other.group != edge.group {
			for i := range g.edges {
				if g.edges[i].group == edge.group {
					g.edges[i].group = other.group
				}
			}
			edge.group = other.group
		}
	}
	if g.edges = append(g.edges, edge); edge.target == n {
		g.visited = append(g.visited, make([]int, len(flow.Inputs))...)
	}
}

// inputs yields each input's position, with the first edge that leads to it.
func (g *flowGraph) inputs(yield func(*flowEdge, int) bool) {
	for e := range g.edges {
		for i := 0; g.edges[e].target == e && i < len(g.edges[e].Inputs); i++ {
			if !yield(&g.edges[e], i) {
				return
			}
		}
	}
}

// onlySource returns the one value that reaches an input, directly or through other inputs, or nil.
func (g *flowGraph) onlySource(input *ir.Value) (source *ir.Value) {
	g.search++
	for g.stack = append(g.stack[:0], input); len(g.stack) > 0; {
		v, node := g.stack[len(g.stack)-1], -1
		g.stack = g.stack[:len(g.stack)-1]
		for e := range g.edges {
			edge := &g.edges[e]
			if i := v.Index() - edge.Inputs[0].Index(); i >= 0 && i < len(edge.Inputs) && edge.Inputs[i] == v {
				if node = edge.base + i; g.visited[node] != g.search {
					g.stack = append(g.stack, edge.Values[i])
				}
			}
		}
		switch {
		case node >= 0:
			g.visited[node] = g.search
		case source != nil && source != v:
			return nil
		default:
			source = v
		}
	}
	return source
}

func (g *flowGraph) bypassInvariants(rw *Rewriter) (changed bool) {
	for edge, i := range g.inputs {
		if input := edge.Inputs[i]; input.HasUses() {
			if source := g.onlySource(input); source != nil && source.Block().Parent() != g.op {
				rw.ReplaceAllUses(input, source)
				changed = true
			}
		}
	}
	return changed
}

func (g *flowGraph) bypassDuplicates(rw *Rewriter) (changed bool) {
	// Edge by edge, the inputs that have received the same values so far are known by the first of them.
	type step struct {
		edge, alike int
		value       *ir.Value
	}
	firstWith := map[step]int{}
	for edge, j := range g.inputs {
		if slices.ContainsFunc(g.edges, func(e flowEdge) bool { return e.To == edge.To && e.Values[j].HasOneUse() }) {
			continue
		}
		first := 0
		for e := range g.edges {
			if g.edges[e].To == edge.To {
				key := step{e, first, g.edges[e].Values[j]}
				var known bool
				if first, known = firstWith[key]; !known {
					first, firstWith[key] = j, j
				}
			}
		}
		if first != j && edge.Inputs[j].HasUses() {
			rw.ReplaceAllUses(edge.Inputs[j], edge.Inputs[first])
			changed = true
		}
	}
	return changed
}

func (g *flowGraph) isUnused(group, i int) bool {
	return !slices.ContainsFunc(g.edges, func(e flowEdge) bool { return e.group == group && e.Inputs[i].HasUses() })
}

func (g *flowGraph) eraseUnused(rw *Rewriter) bool {
	for edge, i := range g.inputs {
		if g.isUnused(edge.group, i) {
			unused := make([]bool, len(edge.Inputs))
			for j := range unused {
				unused[j] = g.isUnused(edge.group, j)
			}
			g.erase(rw, edge.group, unused)
			return true
		}
	}
	return false
}

// erase removes some positions from the values and inputs of a group.
func (g *flowGraph) erase(rw *Rewriter, group int, unused []bool) {
	var done *ir.Op
	leaves := false
	for e, edge := range g.edges {
		if edge.group != group {
			continue
		}
		if leaves = leaves || edge.To == nil; edge.To != nil && edge.target == e {
			first := edge.Inputs[0].Index()
			edge.To.Entry().EraseArgs(func(arg *ir.Value) bool { return isMarked(unused, arg.Index()-first) })
		}
		if edge.from != done {
			done = edge.from
			operands := done.Operands()
			kept := unmarked(operands, unused, ir.IndexIn(operands, edge.Values))
			rw.Modify(done, func() { done.SetOperands(kept) })
		}
	}
	if leaves {
		rw.EraseResults(g.op, unused)
	}
}

func isMarked(marks []bool, i int) bool { return i >= 0 && i < len(marks) && marks[i] }

// unmarked returns the values that are not marked. The marks start at the given position.
func unmarked(values []*ir.Value, marks []bool, first int) (kept []*ir.Value) {
	for i, v := range values {
		if !isMarked(marks, i-first) {
			kept = append(kept, v)
		}
	}
	return kept
}

// Retyped builds, just before op, one like it that has other result types and takes over its regions' blocks.
// It leaves the replacing of op to the caller.
func (rw *Rewriter) Retyped(op ir.View, types []ir.Type) *ir.Op {
	old := op.Operation()
	rw.At(old)
	s := ir.BeginLike(rw, old)
	s.Types = append(s.Types, types...)
	retyped := s.Finish()
	for i, region := range old.Regions() {
		rw.InlineRegion(region, retyped.Regions()[i], nil)
	}
	return retyped
}

// EraseResults replaces op with one that lacks the marked results, which must be unused, and returns that one.
func (rw *Rewriter) EraseResults(op ir.View, erased []bool) *ir.Op {
	kept := unmarked(op.Operation().Results(), erased, 0)
	smaller := rw.Retyped(op, ir.TypesOf(kept))
	for i, result := range kept {
		rw.ReplaceAllUses(result, smaller.Result(i))
	}
	rw.Erase(op)
	return smaller
}

// InlineBody moves the ops of a block to just before op, with args for its arguments, erases its terminator, and
// returns what that terminator was given.
func (rw *Rewriter) InlineBody(block *ir.Block, op ir.View, args ...*ir.Value) []*ir.Value {
	terminator := block.Last()
	rw.InlineBlock(block, ir.Before(op.Operation()), args)
	values := slices.Clone(terminator.Operands())
	rw.Erase(terminator)
	return values
}

// ReplaceWithBody replaces op with the ops of one of its blocks, and its results with what that block's terminator
// is given.
func (rw *Rewriter) ReplaceWithBody(op ir.View, block *ir.Block, args ...*ir.Value) {
	terminator := block.Last()
	rw.InlineBlock(block, ir.Before(op.Operation()), args)
	rw.Replace(op, terminator.Operands()...)
	rw.Erase(terminator)
}
