package inline

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/parallel"
)

// A function is a callable with a body: a node of the call graph.
type function struct {
	ir.Callable
	callees     []*function       // Those that it called before any change.
	refs        map[*function]int // How often it refers to each function now, by a call or otherwise.
	uses        int               // How often anything refers to it.
	discardable bool
	dead        bool
	grown       int  // Ops copied into it.
	depth       int  // The longest chain of calls that has been inlined into it.
	postponed   bool // It has a call that waits until it has been inlined itself.

	order, lowest, height int // For finding cycles; order is 0 until it is visited.
	cycle                 *cycle
}

// A cycle is a set of functions that all reach each other by calls; usually just one.
type cycle struct{ members []*function }

type graph struct {
	symbols   ir.Symbols
	functions []*function
	byOp      ir.Table[ir.Op, *function]
}

func newGraph(root *ir.Op) *graph {
	g := new(graph)
	var others []*ir.Op
	ir.WalkPre(root, func(op *ir.Op) ir.WalkAction {
		callable, ok := ir.As[ir.Callable](op)
		if !ok || callable.Body().IsEmpty() || op == root {
			others = append(others, op)
			return ir.Advance
		}
		f := &function{Callable: callable, discardable: ir.IsDiscardable(op, ir.IsSealed(op.Parent(), root))}
		g.functions = append(g.functions, f)
		g.byOp.Set(op, f)
		return ir.Skip
	})
	for _, op := range others {
		ir.SymbolRefs(op, func(ref *ir.SymbolRefAttr) {
			for _, from := range [...]*ir.Op{op, op.Parent()} { // A table's attribute may look inwards or outwards.
				if target := g.resolve(from, ref); target != nil {
					target.discardable = false
				}
			}
		})
	}
	g.recount(g.functions)
	for _, f := range g.functions {
		for _, call := range f.calls() {
			if callee := g.resolve(call.Operation(), call.CallTarget()); callee != nil {
				f.callees = append(f.callees, callee)
			}
		}
	}
	return g
}

func (g *graph) resolve(from *ir.Op, ref *ir.SymbolRefAttr) *function {
	if from == nil || ref == nil {
		return nil
	}
	return g.byOp.Get(g.symbols.Resolve(from, ref))
}

func (f *function) calls() []ir.Call {
	if len(f.refs) == 0 {
		return nil
	}
	return ir.Collect[ir.Call](f.Operation())
}

func (f *function) refer(target *function, times int) {
	if f.refs == nil {
		f.refs = map[*function]int{}
	}
	if f.refs[target] += times; f.refs[target] == 0 {
		delete(f.refs, target)
	}
	target.uses += times
}

func (f *function) dropRefs() {
	for target, times := range f.refs {
		target.uses -= times
	}
	clear(f.refs)
}

// recount reads again what the functions refer to.
func (g *graph) recount(functions []*function) {
	refs := make([][]*ir.SymbolRefAttr, len(functions))
	parallel.For(len(functions), func(_, i int) {
		ir.SymbolUses(functions[i].Operation(), func(ref *ir.SymbolRefAttr) { refs[i] = append(refs[i], ref) })
	})
	for i, f := range functions {
		f.dropRefs()
		for _, ref := range refs[i] {
			if target := g.resolve(f.Operation(), ref); target != nil {
				f.refer(target, 1)
			}
		}
	}
}

// waves groups the cycles so that each calls only itself and those of earlier waves. It is Tarjan's algorithm.
func (g *graph) waves() (waves [][]*cycle) {
	var open []*function
	visited := 0
	var visit func(f *function)
	visit = func(f *function) {
		visited++
		f.order, f.lowest = visited, visited
		start := len(open)
		open = append(open, f)
		for _, callee := range f.callees {
			if callee.order == 0 {
				visit(callee)
			}
			if callee.cycle == nil {
				f.lowest, f.height = min(f.lowest, callee.lowest), max(f.height, callee.height)
			} else {
				f.height = max(f.height, callee.height+1)
			}
		}
		if f.lowest < f.order {
			return
		}
		found := &cycle{slices.Clone(open[start:])}
		slices.Reverse(found.members)
		for _, member := range found.members {
			member.cycle, member.height = found, f.height
		}
		if open = open[:start]; f.height == len(waves) {
			waves = append(waves, nil)
		}
		waves[f.height] = append(waves[f.height], found)
	}
	for _, f := range g.functions {
		if f.order == 0 {
			visit(f)
		}
	}
	return waves
}
