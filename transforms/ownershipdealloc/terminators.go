package ownershipdealloc

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/bufferization"
	"github.com/strata-compiler/strata/dialects/cf"
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/dialects/scf"
	"github.com/strata-compiler/strata/ir"
)

func (d *deallocator) terminator(s *scope, op *ir.Op) error {
	if len(op.Successors()) > 0 {
		return d.branch(s, op)
	}
	parent := op.Parent()
	reports := !ir.Is[ir.Callable](parent) || d.reporting.Get(parent)
	if !reports {
		for i, v := range op.Operands() {
			if isBuffer(v) && !d.manual.has(parent, i) {
				op.SetOperand(i, d.surelyOwned(s, v))
			}
		}
	}
	retained := buffersOf(op.Operands())
	if len(retained) > 0 && !ir.Is[ir.Callable](parent) && !passesOperands(op) {
		return op.Errorf("passes on a buffer whose ownership cannot be followed")
	}
	if len(s.held)+len(retained) > 0 {
		bases, conditions := d.freeable(s)
		if dealloc := bufferization.NewDealloc(d, bases, conditions, retained); reports {
			appendOperands(op, dealloc.Results())
		}
	}
	return nil
}

func passesOperands(terminator *ir.Op) (passes bool) {
	if parent, ok := ir.As[ir.RegionFlow](terminator.Parent()); ok {
		parent.Flows(terminator, nil, func(flow ir.Flow) { passes = passes || len(flow.Values) > 0 })
	}
	return passes
}

// surelyOwned returns a buffer, or a clone of it if the block does not own it.
func (d *deallocator) surelyOwned(s *scope, buffer *ir.Value) *ir.Value {
	clone := func() []*ir.Value { return bufferization.NewClone(d, buffer.Type(), buffer).Results() }
	ownership := s.owned.Get(buffer)
	if choice, ok := ir.DefinedBy[arith.SelectOp](buffer); ok && ownership == nil {
		if yes, no := s.owned.Get(choice.TrueValue()), s.owned.Get(choice.FalseValue()); yes != nil && no != nil {
			ownership = arith.NewSelect(d, choice.Condition(), yes, no).Out()
		}
	}
	var owned *ir.Value
	switch {
	case ownership == nil:
		owned = clone()[0]
	case ir.ConstantOf(ownership) == ir.Attr(ir.Bool(true)):
		return buffer
	default:
		owned = scf.BuildIf(d, []ir.Type{buffer.Type()}, ownership, func() []*ir.Value { return []*ir.Value{buffer} }, clone).Out()
	}
	s.hold(owned, arith.ConstBool(d, true))
	return owned
}

// freeable returns the allocation behind each buffer that the block holds, and whether the block owns it.
func (d *deallocator) freeable(s *scope) (bases, conditions []*ir.Value) {
	for _, buffer := range s.held {
		conditions = append(conditions, s.owned.Get(buffer))
		if !buffer.Type().(ir.Shaped).HasRank() {
			scalar := ir.MemRefWith(nil, ir.ElemOf(buffer.Type()), nil, memref.SpaceOf(buffer.Type()))
			buffer = memref.BuildReinterpretCast(d, scalar, buffer, ir.MixedInt(0), nil, nil).Out()
		}
		if memref.IsStrided(buffer.Type()) {
			buffer = memref.NewExtractStridedMetadata(d, buffer).BaseBuffer()
		}
		bases = append(bases, buffer)
	}
	return bases, conditions
}

// branch frees, for each successor and only if that is taken, what the successor has no use for.
func (d *deallocator) branch(s *scope, op *ir.Op) error {
	branch, ok := ir.As[ir.Branch](op)
	if !ok || len(op.Successors()) > 1 && !ir.Is[cf.CondBranchOp](op) && !ir.Is[cf.SwitchOp](op) {
		return op.Errorf("is a branch through which ownership cannot be followed")
	}
	bases, conditions := d.freeable(s)
	for i, successor := range op.Successors() {
		passed := branch.SuccessorOperands(i)
		retained := slices.Concat(buffersOf(passed), d.live.into(successor))
		if len(bases)+len(retained) == 0 {
			continue
		}
		guarded := slices.Clone(conditions)
		if len(op.Successors()) > 1 && len(bases) > 0 {
			taken := d.isTaken(op, i)
			for k, condition := range conditions {
				guarded[k] = arith.NewAndI(d, condition, taken).Out()
			}
		}
		ownerships := bufferization.NewDealloc(d, bases, guarded, retained).Results()
		count := len(retained) - len(d.live.into(successor))
		branch.SetSuccessorOperands(i, slices.Concat(passed, ownerships[:count]))
		for k := count; k < len(retained); k++ {
			d.handOn(op, retained[k], ownerships[k])
		}
	}
	return nil
}

// handOn records the ownership of a buffer when it leaves its block. That stands wherever the buffer is live: any
// alias that has it later is freed together with the buffer, or retains it.
func (d *deallocator) handOn(branch *ir.Op, buffer, ownership *ir.Value) {
	if buffer.Block() != branch.Block() {
		return
	}
	// Only the successor that is taken gives true.
	if other := d.handedOn.Get(buffer); other != nil && ir.Is[cf.CondBranchOp](branch) {
		ownership = arith.NewSelect(d, branch.Operand(0), other, ownership).Out()
	} else if other != nil {
		ownership = arith.NewOrI(d, other, ownership).Out()
	}
	d.handedOn.Set(buffer, ownership)
}

// isTaken builds whether a cf.cond_br or a cf.switch goes to a successor.
func (d *deallocator) isTaken(op *ir.Op, successor int) *ir.Value {
	flag := op.Operand(0)
	choice, isSwitch := ir.As[cf.SwitchOp](op)
	if !isSwitch && successor == 0 {
		return flag
	}
	taken := arith.ConstBool(d, true)
	if !isSwitch {
		return arith.NewXOrI(d, taken, flag).Out()
	}
	// The first successor is the default. Of equal cases, the first is taken.
	values := choice.CaseValues()
	for i := range values.Len() {
		predicate := arith.CmpIPredicateNe
		if int(i) == successor-1 {
			predicate = arith.CmpIPredicateEq
		} else if successor > 0 && (int(i) >= successor || values.Element(i) != values.Element(int64(successor-1))) {
			continue
		}
		taken = arith.NewAndI(d, taken, arith.NewCmpI(d, flag, arith.ConstBits(d, flag.Type(), values.Int(i)), predicate).Out()).Out()
	}
	return taken
}
