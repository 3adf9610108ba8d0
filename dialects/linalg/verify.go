package linalg

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/shaping"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/affine"
)

// verifyInits checks that an op has a result for each init that is a tensor, of the same type.
func verifyInits(view ir.DestinationStyle) error {
	op, inits := view.Operation(), view.DestinationInits()
	first, tensors := ir.IndexIn(op.Operands(), inits), 0
	for i, init := range inits {
		if isTensor(init) {
			if results := op.Results(); tensors < len(results) && results[tensors].Type() != init.Type() {
				return op.Errorf("expected type of operand #%d (%v) to match type of corresponding result (%v)",
					first+i, init.Type(), results[tensors].Type())
			}
			tensors++
		} else if !isBuffer(init) {
			return op.Errorf("expected that operand #%d is a tensor or a memref", first+i)
		}
	}
	if tensors != len(op.Results()) {
		return op.Errorf("expected the number of tensor results (%d) to be equal to the number of output tensors (%d)",
			len(op.Results()), tensors)
	}
	return nil
}

// VerifyRegions implements ir.RegionVerifier.
func (op StructuredOp) VerifyRegions() error {
	if err := verifyInits(op); err != nil {
		return err
	}
	if len(op.Operands()) > 0 && !op.OnTensors() && !op.OnBuffers() {
		return op.Errorf("expected to have pure tensor or buffer semantics")
	}
	if err := op.verifyMaps(); err != nil {
		return err
	}
	if op.Body() == nil {
		return op.Errorf("expects to have 1 region with 1 block")
	}
	return op.verifyArgs()
}

func (op StructuredOp) verifyArgs() error {
	args := op.Body().Args()
	if len(args) != len(op.Operands()) {
		return op.Errorf("expected as many region arguments (%d) as the number of input/output operands (%d)", len(args), len(op.Operands()))
	}
	for i, operand := range op.Operands() {
		if t := ElementType(operand); args[i].Type() != t {
			return op.Errorf("expected type of bb argument #%d (%v) to match element or self type of the corresponding operand (%v)",
				i, args[i].Type(), t)
		}
	}
	return nil
}

func (op StructuredOp) verifyMaps() error {
	maps, loops := op.view().IndexingMaps(), len(op.view().IteratorTypes())
	if len(maps) != len(op.Operands()) {
		return op.Errorf("expected the number of indexing_map (%d) to be equal to the number of input/output operands (%d)",
			len(maps), len(op.Operands()))
	}
	for i, m := range maps {
		switch operand := op.Operand(i); {
		case (isTensor(operand) || isBuffer(operand)) && !tensorOrMemRef.Accepts(operand.Type()):
			return op.Errorf("operand #%d must have a rank", i)
		case m.NumSymbols() > 0:
			return op.Errorf("unexpected symbols in indexing_map #%d", i)
		case m.NumDims() != loops:
			return op.Errorf("expected indexing_map #%d to have %d dim(s) to match the number of loops", i, loops)
		case m.NumResults() != rankOf(operand):
			return op.Errorf("expected operand rank (%d) to match the result rank of indexing_map #%d (%d)", rankOf(operand), i, m.NumResults())
		}
	}
	sources := LoopSources(maps)
	if len(sources) != loops || slices.ContainsFunc(sources, func(source OperandDim) bool { return source.Operand < 0 }) {
		return op.Errorf("invalid indexing maps are non-invertible: some loop indexes no operand directly")
	}
	return op.verifyShapes(maps, loopRanges(op.Op, sources))
}

// verifyShapes checks, if all the loops are static, the elements at the first and the last iteration.
func (op StructuredOp) verifyShapes(maps []*affine.Map, ranges []int64) error {
	if slices.Contains(ranges, ir.Dynamic) {
		return nil
	}
	first, last := make([]int64, len(ranges)), ranges
	for loop := range last {
		last[loop]--
	}
	for i, m := range maps {
		for dim, size := range OperandShape(op.Operand(i)) {
			if size == ir.Dynamic || size == 0 {
				continue
			}
			start, startOK := m.Result(dim).Eval(first, nil)
			end, endOK := m.Result(dim).Eval(last, nil)
			_, direct := m.Result(dim).AsDim()
			switch top := max(start, end); {
			case !startOK || !endOK || min(start, end) < 0:
				return op.Errorf("unexpected result less than 0 at expression #%d in %s", dim, m)
			case direct && top != size-1:
				return op.Errorf("inferred input/output operand #%d has shape's dimension #%d to be %d, but found %d", i, dim, top+1, size)
			case top >= size:
				return op.Errorf("inferred input/output operand #%d has shape's dimension #%d to be greater than or equal to %d, but found %d",
					i, dim, top+1, size)
			}
		}
	}
	return nil
}

// Verify implements ir.Verifier.
func (op YieldOp) Verify() error {
	parent, ok := ir.As[Structured](op.Parent())
	if !ok {
		return op.Errorf("expected parent op with LinalgOp interface")
	}
	inits := parent.Inits()
	if len(op.Operands()) != len(inits) {
		return op.Errorf("expected number of yield values (%d) to match the number of inits / outs operands of the enclosing LinalgOp (%d)",
			len(op.Operands()), len(inits))
	}
	for i, v := range op.Operands() {
		if want := ElementType(inits[i]); v.Type() != want {
			return op.Errorf("type of yield operand %d (%v) doesn't match the element type of the enclosing linalg.generic op (%v)",
				i+1, v.Type(), want)
		}
	}
	return nil
}

// Verify implements ir.Verifier.
func (op IndexOp) Verify() error {
	parent, ok := ir.As[Structured](op.Parent())
	switch {
	case op.Dim() < 0:
		return op.Errorf("attribute 'dim' failed to satisfy constraint: 64-bit signless integer attribute whose minimum value is 0")
	case !ok:
		return op.Errorf("expected parent op with LinalgOp interface")
	case op.Dim() >= int64(len(parent.IteratorTypes())):
		return op.Errorf("expected dim (%d) to be lower than the number of loops (%d) of the enclosing LinalgOp",
			op.Dim(), len(parent.IteratorTypes()))
	}
	return nil
}

// verifySameShapes checks that each operand has the shape of the first.
func verifySameShapes(op *ir.Op, what string, operands []*ir.Value) error {
	for _, operand := range operands {
		if !slices.Equal(OperandShape(operand), OperandShape(operands[0])) {
			return op.Errorf("expects all %s to have the same shapes, but got %v and %v", what, operands[0].Type(), operand.Type())
		}
	}
	return nil
}

// Verify implements ir.Verifier.
func (op MapOp) Verify() error {
	if err := op.verifyArgs(); err != nil {
		return err
	}
	return verifySameShapes(op.Op, "operands", op.Operands())
}

// Verify implements ir.Verifier.
func (op ReduceOp) Verify() error {
	if len(op.Inputs()) == 0 {
		return op.Errorf("expected at least one input")
	}
	if err := verifySameShapes(op.Op, "inputs", op.Inputs()); err != nil {
		return err
	}
	if err := verifySameShapes(op.Op, "outputs", op.Inits()); err != nil {
		return err
	}
	if err := verifyOmits(op.Op, op.Inputs()[0], op.Inits()[0], op.Dimensions()); err != nil {
		return err
	}
	return op.verifyArgs()
}

// verifyOmits checks that narrow has the shape of wide, less some dimensions.
func verifyOmits(op *ir.Op, wide, narrow *ir.Value, dims []int64) error {
	if !shaping.AreDistinctDims(dims, rankOf(wide)) {
		return op.Errorf("dimensions should be distinct and in the range [0, %d]", rankOf(wide)-1)
	}
	kept := make([]int64, 0, 8)
	for dim, size := range OperandShape(wide) {
		if !slices.Contains(dims, int64(dim)) {
			kept = append(kept, size)
		}
	}
	if !slices.Equal(kept, OperandShape(narrow)) {
		return op.Errorf("the shape of %v doesn't match that of %v without the listed dimensions", narrow.Type(), wide.Type())
	}
	return nil
}

// Verify implements ir.Verifier.
func (op BroadcastOp) Verify() error {
	return verifyOmits(op.Op, op.Init(), op.Input(), op.Dimensions())
}

// Verify implements ir.Verifier.
func (op TransposeOp) Verify() error {
	input, order := OperandShape(op.Input()), op.Permutation()
	switch {
	case !shaping.IsPermutation(order):
		return op.Errorf("permutation is not valid")
	case len(order) != len(input):
		return op.Errorf("size of permutation %d does not match the argument rank %d", len(order), len(input))
	case !slices.Equal(shaping.Permute(input, order), OperandShape(op.Init())):
		return op.Errorf("the shape of %v doesn't match that of %v permuted", op.Init().Type(), op.Input().Type())
	}
	return nil
}
