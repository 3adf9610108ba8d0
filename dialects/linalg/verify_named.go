package linalg

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/affine"
)

// Verify implements ir.Verifier.
func (op NamedOp) Verify() error {
	if cached := op.Attrs().Get(memoizedMapsName); cached != nil && cached != ir.MapList.Make(op.IndexingMaps()) {
		return op.Errorf("'%s' differs from the op's indexing maps", memoizedMapsName)
	}
	if op.Body() == nil {
		if problem := op.buildInto(new(ir.Builder), new(ir.Region)); problem != "" {
			return op.Errorf("%s", problem)
		}
	}
	return nil
}

// Verify implements ir.Verifier.
func (op FillOp) Verify() error {
	switch value, elem := op.Operand(0).Type(), ir.ElemOf(op.Operand(1).Type()); {
	case ir.IsTensor(value) || ir.IsMemRef(value):
		return op.Errorf("expected op with scalar input")
	case value != elem:
		return op.Errorf("expected fill value type (%v) to match output element type (%v)", value, elem)
	}
	return nil
}

// verifyProjections checks that a contraction has three maps of one nest of loops, which only pick and reorder them.
func verifyProjections(op *ir.Op, maps []*affine.Map) error {
	if len(maps) != 3 {
		return op.Errorf("Indexing_map attribute must have 3 affine maps")
	}
	for _, m := range maps {
		if !m.IsProjectedPermutation(false) {
			return op.Errorf("provided affine_map is not a projected permutation")
		}
		if m.NumDims() != maps[0].NumDims() {
			return op.Errorf("iteration spaces of provided affine_maps differ")
		}
	}
	return nil
}

// Verify implements ir.Verifier.
func (op ContractOp) Verify() error {
	maps, contracts := op.IndexingMaps(), false
	if err := verifyProjections(op.Op, maps); err != nil {
		return err
	}
	for loop := range maps[0].NumDims() {
		switch lhs, rhs, out := maps[0].UsesDim(loop), maps[1].UsesDim(loop), maps[2].UsesDim(loop); {
		case !lhs && !rhs && !out:
			return op.Errorf("iteration space dim at index %d not used to access any operand", loop)
		case lhs && rhs && !out:
			contracts = true
		case !out:
			return op.Errorf("iteration space dim at index %d is neither a contracting dim nor of parallel iteration type", loop)
		}
	}
	if !contracts {
		return op.Errorf("'indexing_maps' do not specify a contracting dimension")
	}
	return op.NamedOp.Verify()
}

// Verify implements ir.Verifier. An input's map may swap its last two loops, or leave out any but the one summed over.
func (op MatmulLike) Verify() error {
	if op.HasDefaultMaps() {
		return op.NamedOp.Verify()
	}
	maps, defaults := op.IndexingMaps(), definitionOf(op.Kind()).indexing
	if err := verifyProjections(op.Op, maps); err != nil {
		return err
	}
	summed, batched := defaults[0].NumDims()-1, op.Kind() != &MatmulKind
	for i, m := range maps[:2] {
		standard := defaults[i].Results()
		inOrder := func(a, b affine.Expr) int { return slices.Index(standard, a) - slices.Index(standard, b) }
		switch {
		case slices.ContainsFunc(m.Results(), func(e affine.Expr) bool { return !slices.Contains(standard, e) }):
			return op.Errorf("Unexpected dim expression in map result.")
		case m.NumResults() < len(standard) && (!m.UsesDim(summed) || !slices.IsSortedFunc(m.Results(), inOrder)):
			return op.Errorf("Invalid broadcast requested.")
		case m.NumResults() == len(standard) && batched && m.Result(0) != standard[0]:
			return op.Errorf("Invalid batch dimension expression.")
		}
	}
	if batched && maps[2] != defaults[2] {
		return op.Errorf("Invalid output map result dimension.")
	}
	return op.NamedOp.Verify()
}
