package exec

import (
	"slices"

	"github.com/strata-compiler/strata/interp/machine"
	"github.com/strata-compiler/strata/interp/tile"
	"github.com/strata-compiler/strata/ir"
)

// A sequence is compiled ops.
type sequence struct {
	core  *machine.Core
	ops   []*ir.Op
	steps []Step
}

func (s *sequence) add(op *ir.Op, step Step) {
	if step != nil {
		s.ops, s.steps = append(s.ops, op), append(s.steps, step)
	}
}

func (s *sequence) run() {
	core := s.core
	outer := core.At
	for i, step := range s.steps {
		core.At = s.ops[i]
		step()
	}
	core.At = outer
}

func (c *Compiler) compile(op *ir.Op) Step {
	if c.given.Has(op) {
		return nil
	}
	outer := c.Core.At
	c.Core.At = op
	step := c.Compile(c, op)
	if c.Observe != nil && step != nil {
		step = c.Observe(c, op, step)
	}
	c.Core.At = outer
	return step
}

// Ops returns the ops of a block but its terminator.
func Ops(block *ir.Block) []*ir.Op {
	ops := slices.Collect(block.Ops())
	return ops[:len(ops)-1]
}

// Block returns the step that runs a block up to its terminator, which is the caller's to interpret.
func (c *Compiler) Block(block *ir.Block) Step {
	s := &sequence{core: c.Core}
	outer := c.live
	c.live.enter(c, block)
	for _, op := range Ops(block) {
		c.live.release(c, op)
		s.add(op, c.compile(op))
		s.add(op, c.live.charge(c, op))
	}
	c.live = outer
	return s.run
}

// Region returns the step that runs a region, whose arguments must be set, and passes what it yields to results.
func (c *Compiler) Region(region *ir.Region, results []*tile.Value) Step {
	if region.IsEmpty() {
		return func() {}
	}
	type node struct {
		body       Step
		terminator sequence
		next       []*node
		edges      []Step // One for each of next, or the one that leaves the region.
	}
	order := ir.PostOrder(region)
	var nodes ir.Table[ir.Block, *node]
	for _, block := range order {
		nodes.Set(block, &node{terminator: sequence{core: c.Core}})
	}
	for _, block := range slices.Backward(order) {
		n, last := nodes.Get(block), block.Last()
		n.body = c.Block(block)
		n.terminator.add(last, c.compile(last))
		if branch, ok := ir.As[ir.Branch](last); ok {
			for i, successor := range last.Successors() {
				n.next = append(n.next, nodes.Get(successor))
				n.edges = append(n.edges, c.Passer(c.Regs(successor.Args()), last, branch.SuccessorOperands(i)))
			}
		} else if len(last.Operands()) == len(results) {
			n.edges = []Step{c.Passer(results, last, last.Operands())}
		} else {
			n.edges = []Step{func() { tile.Failf("a region yields %d values, not %d", len(last.Operands()), len(results)) }}
		}
	}
	entry := nodes.Get(region.Entry())
	return func() {
		for n := entry; ; n = n.next[c.Successor] {
			n.body()
			n.terminator.run()
			if n.next == nil {
				n.edges[0]()
				return
			}
			n.edges[c.Successor]()
			c.Core.Poll()
		}
	}
}
