package sccp

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// A fact is what is known of a value. It only ever moves from unreached, through one constant, to varying.
type fact struct {
	reached bool
	value   ir.Attr    // Nil unless the value is constant.
	dialect ir.Dialect // The one that can make an op of the constant.
}

var varying = fact{reached: true}

// merge adds another possibility, and reports whether that changed the fact.
func (f *fact) merge(other fact) bool {
	switch {
	case !other.reached || f.reached && (f.value == nil || f.value == other.value):
		return false
	case f.reached:
		*f = varying
	default:
		*f = other
	}
	return true
}

type solver struct {
	chains    rewrite.Chains
	root      *ir.Op
	facts     ir.Table[ir.Value, fact]
	live      ir.Table[ir.Block, struct{}]
	followers ir.Table[ir.Value, []*ir.Op] // The ops that have folded to a value.
	functions ir.Table[ir.Op, *function]
	symbols   ir.Symbols

	queue  []*ir.Op
	queued ir.Table[ir.Op, bool]
	// Scratch space for one visit.
	consts, savedProps []ir.Attr
	savedOperands      []*ir.Value
	savedTypes         []ir.Type
}

func solve(root *ir.Op) *solver {
	s := &solver{root: root}
	s.findEscapes()
	s.openRegions(root)
	for len(s.queue) > 0 {
		op := s.queue[0]
		s.queue = s.queue[1:]
		s.queued.Set(op, false)
		s.visit(op)
	}
	return s
}

func (s *solver) enqueue(op *ir.Op) {
	if s.live.Has(op.Block()) && !s.queued.Get(op) {
		s.queued.Set(op, true)
		s.queue = append(s.queue, op)
	}
}

func (s *solver) reach(block *ir.Block) {
	if !s.live.Has(block) {
		s.live.Set(block, struct{}{})
		for op := range block.Ops() {
			s.enqueue(op)
		}
	}
}

func (s *solver) learn(v *ir.Value, f fact) {
	if !s.facts.Slot(v).merge(f) {
		return
	}
	for user := range v.Users() {
		s.enqueue(user)
	}
	for _, follower := range s.followers.Get(v) {
		s.enqueue(follower)
	}
}

func (s *solver) giveUp(values []*ir.Value) {
	for _, v := range values {
		s.learn(v, varying)
	}
}

// pass hands values to inputs, which are some of the targets. The other targets could be anything.
func (s *solver) pass(values, inputs, targets []*ir.Value) {
	if len(values) != len(inputs) || len(inputs) == 0 {
		s.giveUp(targets)
		return
	}
	first := inputs[0].Index()
	for i, target := range targets {
		if j := i - first; j >= 0 && j < len(inputs) && inputs[j] == target && values[j].Type() == target.Type() {
			s.learn(target, s.facts.Get(values[j]))
		} else {
			s.learn(target, varying)
		}
	}
}

// openRegions assumes that op may run any of its regions, with any arguments.
func (s *solver) openRegions(op *ir.Op) {
	for _, region := range op.Regions() {
		if !region.IsEmpty() {
			s.reach(region.Entry())
			s.giveUp(region.Args())
		}
	}
}

// loadOperands fills in consts, and reports whether every operand has been reached. In a graph region an op cannot
// wait for that, since its operands may be waiting for it.
func (s *solver) loadOperands(op *ir.Op) bool {
	s.consts = s.consts[:0]
	ready := true
	for _, operand := range op.Operands() {
		f := s.facts.Get(operand)
		s.consts, ready = append(s.consts, f.value), ready && f.reached
	}
	return ready || op.Block().Region().IsGraph()
}

func (s *solver) visit(op *ir.Op) {
	if !s.loadOperands(op) {
		return
	}
	if len(op.Successors()) > 0 {
		s.visitBranch(op)
	} else if op.Next() == nil && op.MayHave(ir.Terminator) {
		s.visitExit(op)
	}
	if flow, ok := ir.As[ir.RegionFlow](op); ok {
		s.follow(flow, nil)
	} else if call, ok := ir.As[ir.Call](op); ok {
		s.visitCall(call)
	} else if len(op.Regions()) == 0 {
		s.fold(op)
	} else if s.giveUp(op.Results()); !s.isOnlyCalled(op) {
		s.openRegions(op)
	}
}

func (s *solver) visitBranch(op *ir.Op) {
	branch, isBranch := ir.As[ir.Branch](op)
	var only *ir.Block
	if isBranch {
		only = branch.KnownSuccessor(s.consts)
	}
	for i, block := range op.Successors() {
		if only != nil && block != only {
			continue
		}
		if s.reach(block); isBranch {
			s.pass(branch.SuccessorOperands(i), block.Args(), block.Args())
		} else {
			s.giveUp(block.Args())
		}
	}
}

// visitExit handles a terminator that leaves its region.
func (s *solver) visitExit(op *ir.Op) {
	parent := op.Parent()
	flow, isFlow := ir.As[ir.RegionFlow](parent)
	switch {
	case ir.Is[ir.Callable](parent):
		s.visitReturn(op, parent)
	case ir.Is[ir.EarlyReturn](op):
		if function, ok := ir.Enclosing[ir.Callable](op); ok {
			s.visitReturn(op, function.Operation())
		}
	case !isFlow || parent == s.root:
	case op.Has(ir.Unregistered):
		s.openRegions(parent)
		s.giveUp(parent.Results())
	default:
		s.follow(flow, op)
	}
}

func (s *solver) follow(op ir.RegionFlow, from *ir.Op) {
	op.Flows(from, s.consts, func(flow ir.Flow) {
		if flow.To == nil {
			s.pass(flow.Values, flow.Inputs, op.Operation().Results())
		} else if !flow.To.IsEmpty() {
			s.reach(flow.To.Entry())
			s.pass(flow.Values, flow.Inputs, flow.To.Args())
		}
	})
}

func (s *solver) fold(op *ir.Op) {
	folded := s.tryFold(op)
	if !folded.Replaces() {
		s.giveUp(op.Results())
		return
	}
	for i, result := range op.Results() {
		v := folded.Result(i).Value
		if v == nil {
			s.learn(result, fact{true, folded.Result(i).Attr, op.Kind().Dialect})
			continue
		}
		// A fold may reach past the operands, to a value whose changes would not otherwise bring op back.
		if !slices.Contains(op.Operands(), v) {
			s.followers.Set(v, append(s.followers.Get(v), op))
		}
		if f := s.facts.Get(v); f.reached {
			s.learn(result, f)
		} else {
			s.learn(result, varying)
		}
	}
}

// tryFold undoes a fold that changes op itself, since the constants that it was given are only assumptions so far.
func (s *solver) tryFold(op *ir.Op) ir.Folded {
	if len(op.Results()) == 0 || !op.Has(ir.ConstantLike) && !rewrite.MayFold(op.Kind()) {
		return ir.Folded{}
	}
	attrs := op.Attrs()
	s.savedOperands, s.savedProps = append(s.savedOperands[:0], op.Operands()...), append(s.savedProps[:0], op.Props()...)
	s.savedTypes = s.savedTypes[:0]
	for _, result := range op.Results() {
		s.savedTypes = append(s.savedTypes, result.Type())
	}
	folded := s.chains.Fold(op, s.consts)
	if folded.InPlace {
		op.SetOperands(s.savedOperands)
		op.SetAttrs(attrs)
		for i, prop := range s.savedProps {
			op.SetProp(i, prop)
		}
		for i, result := range op.Results() {
			result.SetType(s.savedTypes[i])
		}
	}
	return folded
}
