package ir

import "slices"

const typeFlags = SameTypeOperands | SameOperandsAndResultType | SameOperandsShape | SameOperandsAndResultShape |
	SameOperandsElementType | SameOperandsAndResultElementType | Elementwise | Broadcastable

// verifyTypeFlags checks the flags that relate the types of an op's operands and results.
func verifyTypeFlags(op *Op) error {
	if op.info.Flags&typeFlags == 0 || allAlike(op.allValues(), func(a, b Type) bool { return false }) {
		return nil
	}
	sameElem := func(a, b Type) bool { return ElemOf(a) == ElemOf(b) }
	switch operands := op.Operands(); {
	case op.Has(SameTypeOperands) && !allAlike(operands, func(a, b Type) bool { return false }):
		return op.Errorf("requires all operands to have the same type")
	case op.Has(SameOperandsAndResultType) && !allAlike(op.allValues(), compatibleTypes):
		return op.Errorf("requires the same type for all operands and results")
	case op.Has(SameOperandsShape) && !compatiblyShaped(operands):
		return op.Errorf("requires the same shape for all operands")
	case op.Has(SameOperandsAndResultShape) && !compatiblyShaped(op.allValues()):
		return op.Errorf("requires the same shape for all operands and results")
	case op.Has(SameOperandsElementType) && !allAlike(operands, sameElem):
		return op.Errorf("requires the same element type for all operands")
	case op.Has(SameOperandsAndResultElementType) && !allAlike(op.allValues(), sameElem):
		return op.Errorf("requires the same element type for all operands and results")
	case op.Has(Broadcastable):
		return verifyBroadcastable(op)
	case op.Has(Elementwise):
		return verifyElementwise(op)
	}
	return nil
}

// allAlike reports whether each value's type is equal or alike to the first's.
func allAlike(values []*Value, alike func(a, b Type) bool) bool {
	for _, v := range values {
		if v.typ != values[0].typ && !alike(values[0].typ, v.typ) {
			return false
		}
	}
	return true
}

func compatibleTypes(a, b Type) bool {
	x, xRanked := a.(*TensorType)
	y, yRanked := b.(*TensorType)
	return ElemOf(a) == ElemOf(b) && CompatiblyShaped(a, b) && (!xRanked || !yRanked || x.encoding == y.encoding)
}

// compatiblyShaped compares every pair, since compatibility is not transitive: 2 and 3 are both compatible with `?`.
func compatiblyShaped(values []*Value) bool {
	for i, v := range values {
		if i > 0 && v.typ == values[i-1].typ {
			continue
		}
		if !allAlike(values[i:], func(a, b Type) bool { return CompatiblyShaped(a, b) && sameScaling(a, b) }) {
			return false
		}
	}
	return true
}

func sameScaling(a, b Type) bool {
	x, xVector := a.(*VectorType)
	y, yVector := b.(*VectorType)
	return !xVector || !yVector || x.scalable == y.scalable
}

func verifyElementwise(op *Op) error {
	mapped := make([]*Value, 0, 8)
	results := 0
	for i, v := range op.allValues() {
		if container, _ := ContainerOf(v.typ); container&(InVector|InTensor) != 0 {
			mapped = append(mapped, v)
			if i >= len(op.Operands()) {
				results++
			}
		}
	}
	sameContainer := func(a, b Type) bool {
		x, _ := ContainerOf(a)
		y, _ := ContainerOf(b)
		return x == y
	}
	switch {
	case len(mapped) == 0:
		return nil
	case len(mapped) == results:
		return op.Errorf("if a result is non-scalar, then at least one operand must be non-scalar")
	case results == 0:
		return op.Errorf("if an operand is non-scalar, then there must be at least one non-scalar result")
	case results != len(op.Results()):
		return op.Errorf("if an operand is non-scalar, then all results must be non-scalar")
	case !allAlike(mapped, sameContainer) || !compatiblyShaped(mapped):
		return op.Errorf("all non-scalar operands/results must have the same shape and base type")
	}
	return nil
}

func verifyBroadcastable(op *Op) error {
	var shape []int64
	ranked := true
	for _, operand := range op.Operands() {
		var ok bool
		if shape, ok = BroadcastShapes(shape, ShapeOf(operand.typ)); !ok {
			return op.Errorf("operands don't have broadcast-compatible shapes")
		}
		ranked = ranked && !Isa[*UnrankedTensorType](operand.typ)
	}
	for _, result := range op.Results() {
		got := ShapeOf(result.typ)
		if !ranked {
			got = got[max(0, len(got)-len(shape)):]
		}
		if !Isa[*UnrankedTensorType](result.typ) && !CompatibleShapes(got, shape) {
			return op.Errorf("result type %v not broadcast compatible with broadcasted operands' shapes", result.typ)
		}
	}
	return nil
}

func verifyInferredTypes(op *Op, inferrer TypeInferrer) error {
	inferred, err := inferrer.InferTypes()
	if err == nil && slices.EqualFunc(inferred, op.Results(), func(t Type, v *Value) bool { return t == v.typ }) {
		return nil
	}
	if err == nil {
		if lenient, ok := inferrer.(InferredTypeChecker); ok && lenient.AcceptsInferred(inferred) {
			return nil
		}
		err = op.Errorf("inferred type(s) %v are incompatible with return type(s) of operation %v", inferred, TypesOf(op.Results()))
	}
	return InferenceFailure(op, err)
}
