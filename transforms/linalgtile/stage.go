package linalgtile

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/linalg"
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/affine"
)

// A stage is an op that runs once in each tile: the one that is tiled, or a producer.
type stage struct {
	op   linalg.Structured
	maps []*affine.Map
	cut  []bool // The loops of which a tile runs only part.
	// isDisjoint says that each iteration of the op falls in exactly one tile.
	isDisjoint bool
	links      []*link
}

// cuts reports whether any of the indices depends on a loop that is cut.
func (s *stage) cuts(indices ...affine.Expr) bool {
	for loop, cut := range s.cut {
		if cut && slices.ContainsFunc(indices, func(index affine.Expr) bool { return index.UsesDim(loop) }) {
			return true
		}
	}
	return false
}

// twinOf returns the first operand that is the same value as the given one, and is indexed alike.
func (s *stage) twinOf(operand int) int {
	op := s.op.Operation()
	for i := range operand {
		if s.maps[i] == s.maps[operand] && op.Operand(i) == op.Operand(operand) {
			return i
		}
	}
	return operand
}

// partitions reports whether each element of an operand falls in exactly one tile.
func (s *stage) partitions(operand int) bool {
	for loop, cut := range s.cut {
		if cut && !s.maps[operand].UsesDim(loop) {
			return false
		}
	}
	return s.isDisjoint && s.maps[operand].IsProjectedPermutation(false)
}

// obstacle says why the op cannot run a tile at a time, if it cannot.
func (s *stage) obstacle() string {
	for inner := range s.op.Body().Ops() {
		if effects := ir.EffectsOf(inner); effects&^ir.Read != 0 || effects != 0 && s.op.OnBuffers() {
			return "its body has effects, whose order would change"
		}
	}
	for i, operand := range s.op.Operation().Operands() {
		for _, index := range s.maps[i].Results() {
			if s.cuts(index) && !isRisingLine(index) {
				return "the index " + index.String() + " is not a sum of loops with positive factors"
			}
		}
		if ir.IsMemRef(operand.Type()) && s.cuts(s.maps[i].Results()...) && !memref.IsStrided(operand.Type()) {
			return "a buffer's layout is not strided"
		}
	}
	return ""
}

// hasEmptyOperand reports whether an operand has no elements, so that no slice of it is valid.
func hasEmptyOperand(op linalg.Structured) bool {
	return slices.ContainsFunc(op.Operation().Operands(), func(v *ir.Value) bool { return slices.Contains(linalg.OperandShape(v), 0) })
}

func isRisingLine(e affine.Expr) bool {
	switch e.Kind() {
	case affine.KindAdd:
		return isRisingLine(e.LHS()) && isRisingLine(e.RHS())
	case affine.KindMul:
		_, isScaled := e.RHS().AsConst()
		return isScaled && isRisingLine(e.LHS()) && isRisingLine(e.RHS())
	}
	_, isLoop := e.AsDim()
	constant, isConstant := e.AsConst()
	return isLoop || isConstant && constant >= 0
}

// reordersTerms reports whether a reduction loop that is cut lies inside another.
func reordersTerms(s *stage) bool {
	inReduction, trips := false, linalg.StaticLoopRanges(s.op)
	for loop, iterator := range s.op.IteratorTypes() {
		if iterator == linalg.IteratorTypeReduction && trips[loop] != 1 {
			if inReduction && s.cut[loop] {
				return true
			}
			inReduction = true
		}
	}
	return false
}

// hasCommutativeCombiners reports whether each output is only combined with a term, by an op that takes them in any order.
func hasCommutativeCombiners(op linalg.Structured) bool {
	body := op.Body()
	for i, accumulator := range body.Args()[len(op.Inputs()):] {
		combiner := accumulator.OnlyUser()
		if combiner == nil || !combiner.Has(ir.Commutative) || len(combiner.Results()) != 1 ||
			!combiner.Out().HasOneUse() || body.Last().Operand(i) != combiner.Out() {
			return false
		}
	}
	return true
}
