package vector

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/shaping"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/affine"
)

// Accepts reports whether the kind can combine scalars of type t.
func (k CombiningKind) Accepts(t ir.Type) bool {
	switch k {
	case CombiningKindAdd, CombiningKindMul:
		return ir.IsNumber(t)
	case CombiningKindMinnumf, CombiningKindMaxnumf, CombiningKindMinimumf, CombiningKindMaximumf:
		return ir.IsFloat(t)
	}
	return ir.IsIntOrIndex(t)
}

func verifyKind(op *ir.Op, kind CombiningKind) error {
	if elem := ir.ElemOf(op.Result(0).Type()); !kind.Accepts(elem) {
		return op.Errorf("unsupported reduction type %v for kind '%s'", elem, kind.String())
	}
	return nil
}

// Verify implements ir.Verifier.
func (op ContractOp) Verify() error {
	if elem := TypeOf(op.Lhs()).Elem(); ir.IsInt(elem) && !ir.IsSignlessInt(elem) {
		return op.Errorf("only supports signless integer types")
	}
	maps, iterators := op.IndexingMaps(), op.IteratorTypes()
	if len(maps) != 3 {
		return op.Errorf("expected an indexing map for each vector operand")
	}
	for i, m := range maps {
		switch rank := len(DimsOf(op.Operand(i).Type())); {
		case m.NumSymbols() != 0:
			return op.Errorf("expected indexing map %d to have no symbols", i)
		case m.NumDims() != len(iterators):
			return op.Errorf("expected indexing map %d to have %d number of inputs", i, len(iterators))
		case m.NumResults() != rank:
			return op.Errorf("expected indexing map %d to have %d number of outputs", i, rank)
		case !m.IsProjectedPermutation(false):
			return op.Errorf("expected indexing map %d to be a projected permutation of its inputs", i)
		}
	}
	if err := op.verifySpace(maps, iterators); err != nil {
		return err
	}
	return verifyKind(op.Op, op.KindProp())
}

// verifySpace checks that the operands agree on the size of each index, and that the result has just what is left.
func (op ContractOp) verifySpace(maps []*affine.Map, iterators []IteratorType) error {
	space, contracted := op.space(), 0
	for d, iterator := range iterators {
		inLhs, at := maps[0].UsesDim(d), slices.Index(maps[1].Results(), affine.Dim(d))
		if !inLhs && at < 0 {
			return op.Errorf("expected all dimensions to be either a LHS or a RHS dimension")
		}
		if !inLhs || at < 0 {
			continue
		}
		if TypeOf(op.Rhs()).Shape()[at] != space[d].Size {
			return op.Errorf("invalid %s dimension map", [...]string{IteratorTypeParallel: "batch", IteratorTypeReduction: "contracting"}[iterator])
		}
		if iterator == IteratorTypeReduction {
			contracted++
		}
	}
	if contracted == 0 {
		return op.Errorf("expected at least one contracting dimension pair")
	}
	if (contracted < len(space)) != isVector(op.Acc()) {
		return op.Errorf("invalid accumulator/result vector shape")
	}
	want := make([]int64, maps[2].NumResults())
	for i, result := range maps[2].Results() {
		want[i] = space[result.Position()].Size
	}
	if isVector(op.Acc()) && !slices.Equal(want, TypeOf(op.Acc()).Shape()) {
		return op.Errorf("invalid accumulator/result vector shape, expected: %v", TypeOf(op.Acc()).WithShape(want))
	}
	return nil
}

// space returns the extent of each index.
func (op ContractOp) space() []Dim {
	maps := op.IndexingMaps()
	space := make([]Dim, maps[0].NumDims())
	for operand := 1; operand >= 0; operand-- {
		for i, d := range DimsOf(op.Operand(operand).Type()) {
			space[maps[operand].Result(i).Position()] = d
		}
	}
	return space
}

// Verify implements ir.Verifier.
func (op OuterProductOp) Verify() error {
	lhs, rhs := DimsOf(op.Lhs().Type()), DimsOf(op.Rhs().Type())
	switch {
	case len(lhs) != 1:
		return op.Errorf("expected 1-d vector for operand #1")
	case isVector(op.Rhs()) && len(rhs) != 1:
		return op.Errorf("expected 1-d vector for operand #2")
	case !slices.Equal(slices.Concat(lhs, rhs), DimsOf(op.Type())):
		return op.Errorf("expected a result of type %v", OfDims(slices.Concat(lhs, rhs), ir.ElemOf(op.Type())))
	case len(rhs) == 1 && lhs[0].Scalable && !rhs[0].Scalable:
		return op.Errorf("expected either both or only #2 operand dim to be scalable")
	case op.Acc() != nil && op.Acc().Type() != op.Type():
		return op.Errorf("expected operand #3 of same type as result type")
	}
	return verifyKind(op.Op, op.KindProp())
}

// Verify implements ir.Verifier.
func (op ReductionOp) Verify() error {
	if rank := rankOf(op.Vector()); rank > 1 {
		return op.Errorf("unsupported reduction rank: %d", rank)
	}
	if isVector(op.Dest()) {
		return op.Errorf("expected a scalar result")
	}
	return verifyKind(op.Op, op.KindProp())
}

// ReducedDims says of each dimension of the source whether it is reduced.
func (op MultiReductionOp) ReducedDims() []bool {
	reduced := make([]bool, rankOf(op.Source()))
	for _, d := range op.ReductionDims() {
		reduced[d] = true
	}
	return reduced
}

// Verify implements ir.Verifier.
func (op MultiReductionOp) Verify() error {
	source := TypeOf(op.Source())
	if slices.ContainsFunc(op.ReductionDims(), func(d int64) bool { return d < 0 || d >= int64(source.Rank()) }) {
		return op.Errorf("expected reduction dimensions in the range [0, %d)", source.Rank())
	}
	if op.Type() != vectorOrScalar(shaping.Without(DimsOf(source), op.ReducedDims()), source.Elem()) {
		return op.Errorf("destination type %v is incompatible with source type %v", op.Type(), source)
	}
	return nil
}

// Verify implements ir.Verifier.
func (op ScanOp) Verify() error {
	shape, d := TypeOf(op.Source()).Shape(), op.ReductionDim()
	switch {
	case d < 0 || d >= int64(len(shape)):
		return op.Errorf("reduction dimension %d has to be less than %d", d, len(shape))
	case rankOf(op.InitialValue()) != len(shape)-1:
		return op.Errorf("initial value rank %d has to be equal to %d", rankOf(op.InitialValue()), len(shape)-1)
	case !slices.Equal(TypeOf(op.InitialValue()).Shape(), slices.Concat(shape[:d], shape[d+1:])):
		return op.Errorf("incompatible input/initial value shapes")
	}
	return verifyKind(op.Op, op.KindProp())
}
