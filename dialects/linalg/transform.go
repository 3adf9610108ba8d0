package linalg

import "github.com/strata-compiler/strata/ir"

// Transform is embedded in the views of the ops that are not Structured, and have one input and then one init.
type Transform struct{ *ir.Op }

// DestinationInits implements ir.DestinationStyle.
func (op Transform) DestinationInits() []*ir.Value { return op.Operands()[1:2] }

func (op Transform) verifyInitShape(shape ...int64) error {
	if init := op.Operand(1); !ir.CompatibleShapes(shape, OperandShape(init)) {
		return op.Errorf("the output shape is not expected: %v is not %v", init.Type(), ir.Tensor(shape, ElementType(init)))
	}
	return verifyInits(op)
}

// Verify implements ir.Verifier.
func (op SoftmaxOp) Verify() error {
	shape := OperandShape(op.Input())
	if op.Dimension() < 0 || op.Dimension() >= int64(len(shape)) {
		return op.Errorf("incorrect dimension specified")
	}
	return op.verifyInitShape(shape...)
}

// ReportEffects implements ir.EffectReporter.
func (op SoftmaxOp) ReportEffects(report func(ir.Effect, *ir.Value)) {
	if isBuffer(op.Input()) {
		report(ir.Read, op.Input())
	}
	if isBuffer(op.Output()) {
		report(ir.Read|ir.Write, op.Output())
	}
}

// Sizes returns the width of a tile of the output, of the filter, and of a tile of the input.
func (fmr WinogradFmr) Sizes() (output, filter, input int64) {
	sizes := [...][2]int64{WinogradFmrF23: {2, 3}, WinogradFmrF43: {4, 3}, WinogradFmrF25: {2, 5}}[fmr]
	return sizes[0], sizes[1], sizes[0] + sizes[1] - 1
}

// In each of Winograd's transforms, the height or the width is left alone if the tile has size 1 there.

// Verify implements ir.Verifier.
func (op WinogradFilterTransformOp) Verify() error {
	_, width, tile := op.Fmr().Sizes()
	filter, tiles := OperandShape(op.Filter()), [2]int64{1, 1}
	for i, size := range filter[1:3] {
		if size == width {
			tiles[i] = tile
		} else if size != 1 {
			return op.Errorf("expect filter height and width to be either %d or 1", width)
		}
	}
	if tiles == [2]int64{1, 1} {
		return op.Errorf("expect either filter height or width to be %d", width)
	}
	return op.verifyInitShape(tiles[0], tiles[1], filter[3], filter[0])
}

// Verify implements ir.Verifier.
func (op WinogradInputTransformOp) Verify() error {
	step, width, tile := op.Fmr().Sizes()
	input := OperandShape(op.Input())
	shape := []int64{tile, tile, input[1], input[2], input[0], input[3]}
	for i, size := range input[1:3] {
		if size != ir.Dynamic && OperandShape(op.Output())[i] == 1 {
			shape[i] = 1
		} else if size != ir.Dynamic {
			shape[2+i] = (size - width + 1) / step
		}
	}
	return op.verifyInitShape(shape...)
}

// Verify implements ir.Verifier.
func (op WinogradOutputTransformOp) Verify() error {
	step, _, tile := op.Fmr().Sizes()
	value := OperandShape(op.Value())
	shape := []int64{value[4], value[2], value[3], value[5]}
	for i, size := range value[:2] {
		switch {
		case size == ir.Dynamic || value[2+i] == ir.Dynamic:
			shape[1+i] = ir.Dynamic
		case size == tile:
			shape[1+i] *= step
		case size != 1:
			return op.Errorf("expect input height and width to be either the tile size, %d, or 1", tile)
		}
	}
	return op.verifyInitShape(shape...)
}
