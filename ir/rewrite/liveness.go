package rewrite

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
)

// liveness finds what the ops that must stay depend on, so that values which only feed each other can go.
type liveness struct {
	ops     *ir.Mark
	args    ir.Table[ir.Value, struct{}]
	free    ir.Table[ir.Block, struct{}] // The blocks that have arguments that may go.
	pending []*ir.Value
	edges   edgeEditor
}

func eraseDeadCycles(region *ir.Region) change {
	l := liveness{ops: new(ir.Mark)}
	eachCFG(region, func(cfg *ir.Region) bool {
		for block := range cfg.Blocks() {
			if len(block.Args()) > 0 && hasFreeArgs(block) {
				l.free.Set(block, struct{}{})
			}
		}
		return false
	})
	ir.WalkRegion(region, func(op *ir.Op) {
		if !ir.WouldBeDead(op) {
			l.keep(op)
			l.propagate()
		}
	})
	defer l.edges.settleAll()
	return l.eraseRest(region)
}

func (l *liveness) propagate() {
	for len(l.pending) > 0 {
		v := l.pending[len(l.pending)-1]
		l.pending = l.pending[:len(l.pending)-1]
		if op := v.DefiningOp(); op != nil {
			l.keep(op)
		} else if l.free.Has(v.Block()) && !l.args.Has(v) {
			l.args.Set(v, struct{}{})
			for edge := range v.Block().Predecessors() {
				values, _ := incoming(edge)
				l.pending = ir.Push(l.pending, values[v.Index()])
			}
		}
	}
}

// keep makes op live, and its operands too, but for those that it passes to a free block.
func (l *liveness) keep(op *ir.Op) {
	if !l.ops.Add(op) {
		return
	}
	start, operands := len(l.pending), op.Operands()
	l.pending = append(l.pending, operands...)
	for i, successor := range op.Successors() {
		if !l.free.Has(successor) {
			continue
		}
		passed := ir.ViewOf(op).(ir.Branch).SuccessorOperands(i)
		if first := ir.IndexIn(operands, passed); first >= 0 {
			clear(l.pending[start+first:][:len(passed)])
		}
	}
	l.pending = l.pending[:start+len(slices.DeleteFunc(l.pending[start:], func(v *ir.Value) bool { return v == nil }))]
}

func (l *liveness) eraseRest(region *ir.Region) (result change) {
	for block := range region.Blocks() {
		if l.free.Has(block) && l.edges.eraseArgs(block, func(arg *ir.Value) bool { return !l.args.Has(arg) }) {
			result = max(result, argumentsChanged)
		}
		for op := range block.Ops() {
			if !l.ops.Has(op) {
				op.Erase()
				result = opsChanged
				continue
			}
			for _, inner := range op.Regions() {
				result = max(result, l.eraseRest(inner))
			}
		}
	}
	return result
}
