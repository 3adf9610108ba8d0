package spirv

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/spirv"
	"github.com/strata-compiler/strata/ir"
)

// A mergeInstruction makes the block that ends in a certain branch the header of a construct.
type mergeInstruction struct {
	before *ir.Op
	opcode spirv.Opcode
	words  []uint32
}

func (e *bodyEncoder) labelOf(block *ir.Block) uint32 {
	id := e.labels.Slot(block)
	if *id == 0 {
		*id = e.newID()
	}
	return *id
}

func (e *bodyEncoder) startLabel(id uint32) {
	e.label = id
	e.emit(&e.code, spirv.OpLabel, id)
}

func (e *bodyEncoder) start(block *ir.Block) {
	if e.startLabel(e.labelOf(block)); len(block.Args()) > 0 {
		e.phis = append(e.phis, hole{len(e.code), block})
	}
	for _, arg := range block.Args() {
		e.define(arg)
	}
}

// contents encodes a block's ops. merge may be nil.
func (e *bodyEncoder) contents(block *ir.Block, merge *mergeInstruction) {
	for op := block.First(); op != nil; op = op.Next() {
		if merge != nil && merge.before == op {
			e.emit(&e.code, merge.opcode, merge.words...)
		}
		e.op(op)
	}
}

// blocksAfter encodes the blocks that first leads to, depth first so that each follows its dominator.
func (e *bodyEncoder) blocksAfter(first *ir.Block, merge *mergeInstruction, skipped ...*ir.Block) {
	var seen ir.Table[ir.Block, bool]
	for _, block := range skipped {
		seen.Set(block, true)
	}
	for stack := []*ir.Block{first}; len(stack) > 0; {
		block := stack[len(stack)-1]
		if stack = stack[:len(stack)-1]; seen.Has(block) {
			continue
		}
		if seen.Set(block, true); block != first {
			e.start(block)
			e.contents(block, merge)
		}
		for _, successor := range slices.Backward(block.Successors()) {
			stack = append(stack, successor)
		}
	}
}

func (e *bodyEncoder) selection(op spirv.SelectionOp) {
	if op.Body().IsEmpty() {
		return
	}
	header, exit := op.HeaderBlock(), op.MergeBlock()
	// Inlining may have put straight code between the header and its choice, and folding may have left no choice.
	chooser := header
	for ir.Is[spirv.BranchOp](chooser.Last()) && chooser.Successors()[0].SinglePredecessor() != nil {
		chooser = chooser.Successors()[0]
	}
	var merge *mergeInstruction
	if choice := chooser.Last(); ir.Is[spirv.BranchConditionalOp](choice) || ir.Is[spirv.SwitchOp](choice) {
		merge = &mergeInstruction{choice, spirv.OpSelectionMerge, []uint32{e.labelOf(exit), uint32(op.SelectionControl())}}
	}
	e.emit(&e.code, spirv.OpBranch, e.labelOf(header))
	e.start(header)
	e.contents(header, merge)
	e.blocksAfter(header, merge, exit)
	e.start(exit)
}

func (e *bodyEncoder) loop(op spirv.LoopOp) {
	if op.Body().IsEmpty() {
		return
	}
	if extra := op.LoopControl() &^ plainLoopControls; extra != 0 {
		e.failf("has the control %v, but not the number that goes with it", extra)
	}
	header, latch, exit := op.HeaderBlock(), op.ContinueBlock(), op.MergeBlock()
	merge := &mergeInstruction{header.Last(), spirv.OpLoopMerge, []uint32{e.labelOf(exit), e.labelOf(latch), uint32(op.LoopControl())}}
	e.contents(op.Body().Entry(), nil)
	if e.start(header); !fitsLoopHeader(header) {
		rest := e.newID()
		e.emit(&e.code, merge.opcode, merge.words...)
		e.emit(&e.code, spirv.OpBranch, rest)
		e.startLabel(rest)
		merge = nil
	}
	e.contents(header, merge)
	e.blocksAfter(header, nil, latch, exit)
	e.start(latch)
	e.contents(latch, nil)
	e.start(exit)
}

// fitsLoopHeader reports whether a block becomes one block, whose end OpLoopMerge may precede.
func fitsLoopHeader(block *ir.Block) bool {
	for op := range block.Ops() {
		if ir.Is[spirv.SelectionOp](op) || ir.Is[spirv.LoopOp](op) {
			return false
		}
	}
	return ir.Is[spirv.BranchOp](block.Last()) || ir.Is[spirv.BranchConditionalOp](block.Last())
}

func (e *bodyEncoder) branch(branch ir.Branch) {
	op := branch.Operation()
	targets := make([]uint32, len(op.Successors()))
	var detours [][2]uint32
	for i, block := range op.Successors() {
		if targets[i] = e.labelOf(block); len(block.Args()) == 0 {
			continue
		}
		in, edges := edge{e.label, e.withValues(nil, branch.SuccessorOperands(i))}, e.incoming.Slot(block)
		if n := len(*edges); n > 0 && (*edges)[n-1].from == e.label {
			// A phi has one value for each predecessor, so a second edge with other values needs a block of its own.
			if !slices.Equal((*edges)[n-1].values, in.values) {
				in.from = e.newID()
				*edges, detours = slices.Insert(*edges, n-1, in), append(detours, [2]uint32{in.from, targets[i]})
				targets[i] = in.from
			}
			continue
		}
		*edges = append(*edges, in)
	}
	switch op := branch.(type) {
	case spirv.BranchOp:
		e.emit(&e.code, spirv.OpBranch, targets[0])
	case spirv.BranchConditionalOp:
		e.emit(&e.code, spirv.OpBranchConditional, appendLiteral([]uint32{e.valueID(op.Condition()), targets[0], targets[1]}, op.Prop(0))...)
	case spirv.SwitchOp:
		words := []uint32{e.valueID(op.Selector()), targets[0]}
		for i, target := range targets[1:] {
			_, literal := scalarWords(nil, op.Literals().Int(int64(i)), op.Literals().ShapedType().Elem())
			words = append(append(words, literal...), target)
		}
		e.emit(&e.code, spirv.OpSwitch, words...)
	}
	for _, detour := range detours {
		e.startLabel(detour[0])
		e.emit(&e.code, spirv.OpBranch, detour[1])
	}
}
