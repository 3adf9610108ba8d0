package interp

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/interp/tile"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/apint"
)

// constants finds the integers that a program computes from constants alone, as hand-written ones do their sizes.
type constants struct {
	known ir.Table[ir.Value, *apint.Int] // Nil for what is not constant.
	depth int
}

func (c *constants) of(m ir.Mixed) (int64, bool) {
	if n, ok := m.Const(); ok || m.Value == nil {
		return n, ok
	}
	if n := c.evaluate(m.Value); n != nil && n.Width() <= 64 {
		return n.Int64(), true
	}
	return 0, false
}

func (c *constants) evaluate(v *ir.Value) *apint.Int {
	const deepest = 100
	if n, ok := ir.ConstInt(v); ok && ir.IsIntOrIndex(v.Type()) {
		return &n
	}
	op := v.DefiningOp()
	if c.known.Has(v) || op == nil || len(op.Results()) != 1 || !ir.IsIntOrIndex(v.Type()) || c.depth > deepest {
		return c.known.Get(v)
	}
	c.known.Set(v, nil)
	c.depth++
	defer func() { c.depth-- }()
	evaluator, ok := ir.As[arith.Evaluator](op)
	if !ok {
		return nil
	}
	var operands arith.Bits
	for i, operand := range op.Operands() {
		n := c.evaluate(operand)
		if n == nil {
			return nil
		}
		operands[i] = *n
	}
	if n, ok := evaluator.Eval(operands); ok {
		c.known.Set(v, &n)
	}
	return c.known.Get(v)
}

// coveringShape returns the sizes of a view if it is dense, and otherwise the length of memory that it spans.
func (c *constants) coveringShape(mixedSizes, mixedStrides []ir.Mixed) ([]int64, bool) {
	numbers := []int64{}
	for _, m := range slices.Concat(mixedSizes, mixedStrides) {
		n, ok := c.of(m)
		if !ok || n < 0 {
			return nil, false
		}
		numbers = append(numbers, n)
	}
	sizes, strides := numbers[:len(mixedSizes)], numbers[len(mixedSizes):]
	if len(strides) != len(sizes) || slices.Contains(sizes, 0) || slices.Equal(strides, ir.RowMajorStrides(sizes)) {
		return sizes, true
	}
	_, last, ok := tile.Layout{Strides: strides}.Span(sizes)
	return []int64{last + 1}, ok
}
