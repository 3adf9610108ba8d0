package nvvm

import (
	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/ir"
)

// Verify implements ir.Verifier.
func (op ReduxOp) Verify() error {
	isFloat := op.Type() == ir.Type(ir.F32)
	switch {
	case op.Abs() && !isFloat:
		return op.Errorf("abs attribute is supported only for f32 type")
	case op.Nan() && !isFloat:
		return op.Errorf("nan attribute is supported only for f32 type")
	case isFloat != (op.KindProp() == ReducerFmin || op.KindProp() == ReducerFmax):
		return op.Errorf("'%s' redux kind unsupported with %v type", op.KindProp(), op.Type())
	}
	return nil
}

// Verify implements ir.Verifier.
func (op ShflOp) Verify() error {
	if op.ReturnValueAndIsValid() {
		return expectResult(op.Op, llvm.Struct(op.Val().Type(), ir.I1))
	}
	return expectResult(op.Op, op.Val().Type())
}

// Verify implements ir.Verifier.
func (op VoteSyncOp) Verify() error {
	if op.KindProp() == VoteBallot {
		return expectResult(op.Op, ir.I32)
	}
	return expectResult(op.Op, ir.I1)
}

// Verify implements ir.Verifier.
func (op MatchSyncOp) Verify() error {
	if op.KindProp() == MatchAll {
		return expectResult(op.Op, llvm.Struct(ir.I32, ir.I1))
	}
	return expectResult(op.Op, ir.I32)
}

// Verify implements ir.Verifier.
func (op PermuteOp) Verify() error {
	readsTwo := op.Mode() == PermutationDefault || op.Mode() == PermutationF4e || op.Mode() == PermutationB4e
	switch {
	case readsTwo && op.Hi() == nil:
		return op.Errorf("mode '%s' requires 'hi' operand", op.Mode())
	case !readsTwo && op.Hi() != nil:
		return op.Errorf("mode '%s' does not accept 'hi' operand", op.Mode())
	}
	return nil
}

// Verify implements ir.Verifier.
func (op PmEventOp) Verify() error {
	switch {
	case op.HasEventId() == op.HasMaskedEventId():
		return op.Errorf("exactly one of `id` and `mask` must be set")
	case !within(op.EventId(), 0, 15):
		return op.Errorf("`id` must be between 0 and 15")
	}
	return nil
}

// Verify implements ir.Verifier.
func (op SetMaxRegisterOp) Verify() error {
	switch {
	case op.RegCount()%8 != 0:
		return op.Errorf("new register size must be multiple of 8")
	case !within(op.RegCount(), 24, 256):
		return op.Errorf("new register size must be in between 24 to 256")
	}
	return nil
}

// Verify implements ir.Verifier.
func (op MapaOp) Verify() error {
	if SpaceOf(op.A()) == SpaceShared {
		return expectResult(op.Op, llvm.Ptr7)
	}
	return expectResult(op.Op, llvm.Ptr)
}

// Verify implements ir.Verifier.
func (op QueryCancelOp) Verify() error {
	if op.QueryType() == QueryIsCanceled {
		return expectResult(op.Op, ir.I1)
	}
	return expectResult(op.Op, ir.I32)
}
