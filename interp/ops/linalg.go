package ops

import (
	gomath "math"
	"slices"

	"github.com/strata-compiler/strata/dialects/linalg"
	"github.com/strata-compiler/strata/interp/exec"
	"github.com/strata-compiler/strata/interp/machine"
	"github.com/strata-compiler/strata/interp/tile"
	"github.com/strata-compiler/strata/ir"
)

func compileLinalg(c *exec.Compiler, op *ir.Op) exec.Step {
	switch op := view(op).(type) {
	case linalg.FillOp:
		if value, init := op.Operand(0), op.Operand(1); len(op.Results()) == 1 && value.Type() == ir.ElemOf(init.Type()) {
			scalar, like, out := c.Reg(value), c.Reg(init), c.Reg(op.Out())
			return func() { out.Splat(scalar, like.Shape) }
		}
		return compileStructured(c, op)
	case linalg.Structured:
		return compileStructured(c, op)
	case linalg.SoftmaxOp:
		return compileSoftmax(c, op)
	case linalg.PackOp:
		return compilePack(c, op)
	case linalg.UnPackOp:
		return compileUnPack(c, op)
	case linalg.WinogradFilterTransformOp:
		return compileWinogradFilter(c, op)
	case linalg.WinogradInputTransformOp:
		return compileWinogradInput(c, op)
	case linalg.WinogradOutputTransformOp:
		return compileWinogradOutput(c, op)
	}
	return unsupported()
}

func checkSameShape(got, want []int64) {
	if !slices.Equal(got, want) {
		tile.Failf("an operand has the shape %s, but should have %s", machine.Coordinates(got), machine.Coordinates(want))
	}
}

// contents returns a function that gives the elements of a tensor or a memref.
func contents(c *exec.Compiler, v *ir.Value) func() *tile.Value {
	register := c.Reg(v)
	if register.Elem != nil {
		return func() *tile.Value { return register }
	}
	elem, _ := memoryElem(v.Type())
	loaded := tile.New(elem)
	return func() *tile.Value {
		c.Core.Whole(machine.Load, loaded, machine.ViewOf(register))
		return loaded
	}
}

func compileSoftmax(c *exec.Compiler, op linalg.SoftmaxOp) exec.Step {
	input, init, out := contents(c, op.Input()), c.Reg(op.Output()), tile.New(storedElem(ir.ElemOf(op.Input().Type())))
	if out.Elem.Format == nil {
		tile.Failf("a softmax needs floats")
	}
	if len(op.Results()) > 0 {
		out = c.Reg(op.Out())
	}
	var row []float64
	return func() {
		in := input()
		out.Resize(in.Shape)
		outer, n, inner := tile.Around(in.Shape, int(op.Dimension()))
		for lane := range outer * inner {
			first, greatest, sum := lane/inner*n*inner+lane%inner, gomath.Inf(-1), 0.0
			row = row[:0]
			for k := range n {
				row = append(row, in.Float64(int(first+k*inner)))
				greatest = max(greatest, row[k])
			}
			for k, x := range row {
				row[k] = gomath.Exp(x - greatest)
				sum += row[k]
			}
			for k, x := range row {
				out.SetFloat64(int(first)+k*int(inner), x/sum)
			}
		}
		if init.Elem == nil {
			c.Core.Whole(machine.Store, out, machine.ViewOf(init))
		} else {
			checkSameShape(init.Shape, out.Shape)
		}
	}
}

// tiling returns the plain shape that the tiles of a packed one cover, and where each packed point lies in that.
func tiling(layout linalg.Layout, tiles, plain, packed []int64) (covered []int64, inCovered tile.Layout) {
	want := slices.Clone(packed)
	copy(want[len(plain):], tiles)
	sizes := slices.Repeat([]int64{1}, len(plain))
	for i, dim := range layout.TiledDims {
		if sizes[dim] = tiles[i]; tiles[i] <= 0 {
			tile.Failf("the tile sizes %s are not all positive", machine.Coordinates(tiles))
		}
	}
	for dim, extent := range plain {
		want[layout.OuterDim(dim)] = (extent + sizes[dim] - 1) / sizes[dim]
		covered = append(covered, want[layout.OuterDim(dim)]*sizes[dim])
	}
	checkSameShape(packed, want)
	strides := tile.Dense(covered).Strides
	inCovered.Strides = make([]int64, len(packed))
	for dim, stride := range strides {
		inCovered.Strides[layout.OuterDim(dim)] = stride * sizes[dim]
	}
	for i, dim := range layout.TiledDims {
		inCovered.Strides[len(plain)+i] = strides[dim]
	}
	return covered, inCovered
}

func compilePack(c *exec.Compiler, op linalg.PackOp) exec.Step {
	in, dest, padding, out := c.Reg(op.Source()), c.Reg(op.Dest()), c.Reg(op.PaddingValue()), c.Reg(op.Out())
	layout, padded := op.Layout(), tile.New(in.Elem)
	tiles := c.Mixed(layout.Tiles)
	return func() {
		covered, from := tiling(layout, tiles(), in.Shape, dest.Shape)
		switch {
		case slices.Equal(covered, in.Shape):
			out.Read(in, from, dest.Shape)
		case padding == nil:
			tile.Failf("the tiles %s do not divide the shape %s, and there is no padding value", machine.Coordinates(tiles()), machine.Coordinates(in.Shape))
		default:
			padded.Splat(padding, covered)
			padded.Writable()
			tile.Copy(padded, tile.Dense(covered), in, tile.Dense(in.Shape), in.Shape)
			out.Read(padded, from, dest.Shape)
		}
	}
}

func compileUnPack(c *exec.Compiler, op linalg.UnPackOp) exec.Step {
	in, dest, out := c.Reg(op.Source()), c.Reg(op.Dest()), c.Reg(op.Out())
	layout, padded := op.Layout(), tile.New(in.Elem)
	tiles := c.Mixed(layout.Tiles)
	return func() {
		covered, to := tiling(layout, tiles(), dest.Shape, in.Shape)
		padded.Resize(covered)
		tile.Copy(padded, to, in, tile.Dense(in.Shape), in.Shape)
		out.Read(padded, tile.Dense(covered), dest.Shape)
	}
}
