package ownershipdealloc

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/bufferization"
	"github.com/strata-compiler/strata/dialects/cf"
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/dialects/shaping"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// A deallocator works through one function at a time.
type deallocator struct {
	rewrite.Rewriter
	reporting *ir.Table[ir.Op, bool]
	manual    *manualResults
	live      liveness
	// handedOn has the ownership of each buffer that outlives its block, as it is when that block ends.
	handedOn ir.Table[ir.Value, *ir.Value]
}

// A scope is what one block knows of its buffers.
type scope struct {
	// owned has an i1 for each buffer, or nil if it could be any of several. It lacks those from outside the region.
	owned ir.Table[ir.Value, *ir.Value]
	// held are the buffers that the block frees, if it owns them and they do not live on.
	held []*ir.Value
}

func (s *scope) hold(buffer, ownership *ir.Value) {
	s.owned.Set(buffer, ownership)
	s.held = append(s.held, buffer)
}

func (d *deallocator) region(region *ir.Region) error {
	d.live.add(region)
	for _, block := range definitionOrder(region) {
		if err := d.block(block); err != nil {
			return err
		}
	}
	return nil
}

func (d *deallocator) block(block *ir.Block) error {
	var s scope
	d.SetPoint(ir.AtStart(block))
	d.Loc = block.Parent().Loc()
	for _, buffer := range d.live.into(block) {
		ownership := d.handedOn.Get(buffer)
		if ownership == nil { // The block is unreachable.
			ownership = arith.ConstBool(d, false)
		}
		s.hold(buffer, ownership)
	}
	for _, arg := range buffersOf(block.Args()) {
		if block.IsEntry() && ir.Is[ir.Callable](block.Parent()) {
			s.hold(arg, arith.ConstBool(d, false))
		} else {
			s.hold(arg, block.AddArg(ir.I1, arg.Loc()))
		}
	}
	for op := range block.Ops() {
		if err := check(op); err != nil {
			return err
		}
		for _, region := range op.Regions() {
			if err := d.region(region); err != nil {
				return err
			}
		}
		if d.At(op); op.Next() == nil && op.MayHave(ir.Terminator) {
			return d.terminator(&s, op)
		}
		d.op(&s, op)
	}
	if len(s.held) > 0 {
		return block.Parent().Errorf("has a block with buffers to free, but no terminator")
	}
	return nil
}

// check refuses an op through which ownership cannot be followed.
func check(op *ir.Op) error {
	takesBuffers := func(region *ir.Region) bool { return slices.ContainsFunc(region.Args(), isBuffer) }
	givesBuffers := slices.ContainsFunc(op.Results(), isBuffer) || slices.ContainsFunc(op.Regions(), takesBuffers)
	switch {
	case ir.Is[bufferization.DeallocOp](op):
		return ir.Errorf(op.Loc(), "No deallocation operations must be present when running this pass!")
	case !givesBuffers && !slices.ContainsFunc(op.Operands(), isBuffer), ir.Is[ir.Callable](op):
		return nil
	case len(op.Regions()) > 0 && givesBuffers && !ir.Is[ir.RegionFlow](op):
		return ir.Errorf(op.Loc(), "All operations with attached regions need to implement the RegionBranchOpInterface.")
	case op.Has(ir.RecursiveEffects) || op.Has(ir.Terminator) || ir.Is[ir.Call](op):
		return nil
	}
	switch effects := ir.EffectsOf(op); {
	case effects&ir.UnknownEffect != 0:
		return ir.Errorf(op.Loc(), "ops with unknown memory side effects are not supported")
	case effects&ir.Free != 0 && op.Attr(bufferization.ManualDeallocationAttr) == nil:
		return ir.Errorf(op.Loc(), "memory free side-effect on MemRef value not supported!")
	}
	return nil
}

func (d *deallocator) op(s *scope, op *ir.Op) {
	manual := op.Attrs().Get(bufferization.ManualDeallocationAttr) != nil
	if manual {
		d.assertNotOwned(s, op)
	}
	results := buffersOf(op.Results())
	if flowing, ok := ir.ViewOf(op).(ir.RegionFlow); ok {
		d.lend(flowing)
	}
	switch {
	case len(results) == 0:
	case ir.Is[ir.RegionFlow](op) || d.reporting.Get(op):
		d.receiveOwnership(s, op, len(results))
	case ir.Is[ir.Call](op):
		owned := arith.ConstBool(d, true)
		for _, result := range results {
			if d.manual.has(op, result.Index()) {
				s.owned.Set(result, nil) // It may be a view of any argument.
			} else {
				s.hold(result, owned)
			}
		}
	default:
		for _, result := range results {
			switch {
			case !bufferization.IsAllocation(result):
				s.owned.Set(result, d.inherited(s, op))
			case manual || ir.Is[memref.AllocaOp](op):
				s.owned.Set(result, arith.ConstBool(d, false))
			default:
				s.hold(result, arith.ConstBool(d, true))
			}
		}
	}
}

// assertNotOwned stops a program that frees by hand what this pass will free too.
func (d *deallocator) assertNotOwned(s *scope, op *ir.Op) {
	for _, buffer := range op.Operands() {
		if ownership := s.owned.Get(buffer); ownership != nil && bufferization.EffectsOn(op, buffer)&ir.Free != 0 {
			cf.NewAssert(d, arith.NewXOrI(d, ownership, arith.ConstBool(d, true)).Out(), "expected that the block does not have ownership")
		}
	}
}

// inherited returns the ownership of a result that may be a view of any of its op's operands.
func (d *deallocator) inherited(s *scope, op *ir.Op) (common *ir.Value) {
	for _, buffer := range op.Operands() {
		ownership := s.owned.Find(buffer)
		switch {
		case ownership == nil:
		case *ownership == nil || common != nil && !shaping.SameMixed(ir.MixedValue(common), ir.MixedValue(*ownership)):
			return nil
		case common == nil:
			common = *ownership
		}
	}
	if common == nil {
		return arith.ConstBool(d, false)
	}
	return common
}

// lend tells the regions of an op that they do not own the buffers that it passes in.
func (d *deallocator) lend(op ir.RegionFlow) {
	lent := 0
	op.Flows(nil, nil, func(flow ir.Flow) { lent = max(lent, len(buffersOf(flow.Values))) })
	if lent > 0 {
		appendOperands(op.Operation(), slices.Repeat([]*ir.Value{arith.ConstBool(d, false)}, lent))
	}
}

// appendOperands extends an op's last group of operands.
func appendOperands(op *ir.Op, values []*ir.Value) {
	if len(values) > 0 {
		last := len(op.Def().Operands) - 1
		op.SetOperandGroup(last, slices.Concat(op.OperandGroup(last), values)...)
	}
}

// receiveOwnership gives an op one more result for each of its n buffers.
func (d *deallocator) receiveOwnership(s *scope, op *ir.Op, n int) {
	count := len(op.Results())
	wider := d.Retyped(op, append(ir.TypesOf(op.Results()), slices.Repeat([]ir.Type{ir.I1}, n)...))
	if wider.Attr(ir.ResAttrsAttr) != nil {
		padResultAttrs(wider, count+n)
	}
	for i, old := range op.Results() {
		d.live.rename(old, wider.Result(i))
	}
	d.Replace(op, wider.Results()[:count]...)
	for i, result := range buffersOf(wider.Results()) {
		s.hold(result, wider.Result(count+i))
	}
}
