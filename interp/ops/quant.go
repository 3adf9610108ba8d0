package ops

import (
	gomath "math"

	"github.com/strata-compiler/strata/dialects/quant"
	"github.com/strata-compiler/strata/interp/exec"
	"github.com/strata-compiler/strata/interp/machine"
	"github.com/strata-compiler/strata/interp/tile"
	"github.com/strata-compiler/strata/ir"
)

// compileQuant keeps a quantised value as its stored integers, and rounds each step to the expressed type.
func compileQuant(c *exec.Compiler, op *ir.Op) exec.Step {
	if op.Kind() == &quant.StorageCastKind {
		return alias(c, op)
	}
	quantizes, quantized := op.Kind() == &quant.QuantizeCastKind, quant.Of(op.Operand(0).Type())
	if quantizes {
		quantized = quant.Of(op.Type())
	}
	t, ok := quantized.(quant.Linear)
	if !ok {
		tile.Failf("%v has no scale", quantized)
	}
	in, out, params, storage := c.Reg(op.Operand(0)), c.Reg(op.Out()), t.Params(), t.Storage()
	scratch := tile.New(storedElem(t.Expressed()))
	round := func(x float64) float64 {
		scratch.SetFloat64(0, x)
		return scratch.Float64(0)
	}
	return func() {
		out.Resize(in.Shape)
		point := make([]int64, len(in.Shape))
		for i := range in.Len() {
			p := params[paramsIndex(t, len(params), point, in.Shape)]
			scale, zeroPoint := round(p.Scale), round(float64(p.ZeroPoint))
			if quantizes {
				out.Ints()[i] = out.Elem.Wrap(saturate(round(round(in.Float64(i)/scale)+zeroPoint), storage))
			} else {
				stored := in.Ints()[i]
				if !storage.Signed {
					stored = int64(in.Elem.Unsigned(stored))
				}
				out.SetFloat64(i, round(round(float64(stored))-zeroPoint)*scale)
			}
			tile.Next(point, in.Shape)
		}
	}
}

// saturate rounds towards zero, as lower-quant-ops does.
func saturate(x float64, storage quant.Storage) int64 {
	if gomath.IsNaN(x) {
		x = 0
	}
	return int64(min(max(x, float64(storage.Min)), float64(storage.Max)))
}

// paramsIndex returns which of a type's count scales applies at a point of a shape.
func paramsIndex(t quant.Linear, count int, point, shape []int64) (index int64) {
	fits := true
	switch t := t.(type) {
	case *quant.PerAxisType:
		if fits = t.Axis() < int64(len(shape)) && shape[t.Axis()] == int64(count); fits {
			index = point[t.Axis()]
		}
	case *quant.SubChannelType:
		table := t.ParamsShape()
		for _, block := range t.Blocks() {
			if fits = fits && len(table) == len(shape) && shape[block.Axis] == table[block.Axis]*block.Size; fits {
				index += point[block.Axis] / block.Size * int64(tile.Count(table[block.Axis+1:]))
			}
		}
	}
	if !fits {
		tile.Failf("the shape %s does not fit the scales of %v", machine.Coordinates(shape), t)
	}
	return index
}
