package cf

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
)

// An Edge is a block to jump to, and what its arguments receive.
type Edge struct {
	Block    *ir.Block
	Operands []*ir.Value
}

// EdgeOf returns one of a branch's edges.
func EdgeOf(branch ir.Branch, successor int) Edge {
	return Edge{branch.Operation().Successors()[successor], branch.SuccessorOperands(successor)}
}

func (e Edge) equal(other Edge) bool {
	return e.Block == other.Block && slices.Equal(e.Operands, other.Operands)
}

// SuccessorOperands implements ir.Branch.
func (op BranchOp) SuccessorOperands(int) []*ir.Value { return op.Operands() }

// SetSuccessorOperands implements ir.Branch.
func (op BranchOp) SetSuccessorOperands(_ int, values []*ir.Value) { op.SetOperandGroup(0, values...) }

// KnownSuccessor implements ir.Branch.
func (op BranchOp) KnownSuccessor([]ir.Attr) *ir.Block { return op.Dest() }

// SuccessorOperands implements ir.Branch.
func (op CondBranchOp) SuccessorOperands(successor int) []*ir.Value {
	return op.OperandGroup(1 + successor)
}

// SetSuccessorOperands implements ir.Branch.
func (op CondBranchOp) SetSuccessorOperands(successor int, values []*ir.Value) {
	op.SetOperandGroup(1+successor, values...)
}

// KnownSuccessor implements ir.Branch.
func (op CondBranchOp) KnownSuccessor(consts []ir.Attr) *ir.Block {
	switch {
	case ir.IsOne(consts[0]):
		return op.TrueDest()
	case ir.IsZero(consts[0]):
		return op.FalseDest()
	}
	return nil
}

// Verify implements ir.Verifier.
func (op CondBranchOp) Verify() error {
	switch weights := op.BranchWeights(); {
	case len(weights) == 0:
	case len(weights) != 2:
		return op.Errorf("expects number of branch weights to match number of successors: %d vs 2", len(weights))
	case weights[0] == 0 && weights[1] == 0:
		return op.Errorf("branch weights cannot all be zero")
	}
	return nil
}
