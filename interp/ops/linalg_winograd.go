package ops

import (
	gomath "math"
	"slices"

	"github.com/strata-compiler/strata/dialects/linalg"
	"github.com/strata-compiler/strata/interp/exec"
	"github.com/strata-compiler/strata/interp/tile"
)

// Winograd's three transforms mean a convolution only together. These evaluate polynomials at 0, 1, -1, 2, -2 and
// infinity, so the values between the transforms may differ from another tool's.

type matrix [][]float64

func winogradPoints(tileSize int64) []float64 { return []float64{0, 1, -1, 2, -2}[:tileSize-1] }

// evaluation returns the matrix from the n coefficients of a polynomial to its values at the points.
func evaluation(points []float64, n int64) (m matrix) {
	for _, point := range points {
		row := make([]float64, n)
		for k := range row {
			row[k] = gomath.Pow(point, float64(k))
		}
		m = append(m, row)
	}
	return append(m, append(make([]float64, n-1), 1))
}

// interpolation returns, for each point, the coefficients of the polynomial that is 1 there and 0 at the others.
func interpolation(points []float64) (m matrix) {
	for i := range len(points) + 1 {
		row := append([]float64{1}, make([]float64, len(points))...)
		for j, root := range points {
			if j == i {
				continue
			}
			scale, lower := 1.0, 0.0
			if i < len(points) {
				scale = points[i] - root
			}
			for k, coefficient := range row {
				row[k], lower = (lower-root*coefficient)/scale, coefficient
			}
		}
		m = append(m, row)
	}
	return m
}

func (m matrix) transposed() matrix {
	columns := make(matrix, len(m[0]))
	for _, row := range m {
		for k, x := range row {
			columns[k] = append(columns[k], x)
		}
	}
	return columns
}

// unless returns m, or the matrix that leaves a dimension of size 1 alone.
func (m matrix) unless(size int64) matrix {
	if size == 1 {
		return matrix{{1}}
	}
	return m
}

// transformTiles sets each tile of out, which has its shape, to rows * the tile of in * columns transposed, plus its old
// value if accumulates. Both layouts take a tile's row and column, and then a point of the shape tiles.
func transformTiles(out, in *tile.Value, to, from tile.Layout, tiles []int64, rows, columns matrix, accumulates bool) {
	if out.Elem.Format == nil {
		tile.Failf("Winograd's transforms need floats")
	}
	point := make([]int64, 2+len(tiles))
	for more := !slices.Contains(tiles, 0); more; more = tile.Next(point[2:], tiles) {
		source, target := from.At(point), to.At(point)
		for i, row := range rows {
			for j, column := range columns {
				at, sum := int(target+int64(i)*to.Strides[0]+int64(j)*to.Strides[1]), 0.0
				if accumulates {
					sum = out.Float64(at)
				}
				for k, a := range row {
					for l, b := range column {
						sum += float64(a * b * in.Float64(int(source+int64(k)*from.Strides[0]+int64(l)*from.Strides[1])))
					}
				}
				out.SetFloat64(at, sum)
			}
		}
	}
}

// imageTiles returns the layout, over [row, column, tile's row, tile's column, image, channel], of an NHWC shape.
func imageTiles(shape []int64, rowStep, columnStep int64) tile.Layout {
	s := tile.Dense(shape).Strides
	return tile.Layout{Strides: []int64{s[1], s[2], s[1] * rowStep, s[2] * columnStep, s[0], s[3]}}
}

func compileWinogradFilter(c *exec.Compiler, op linalg.WinogradFilterTransformOp) exec.Step {
	in, out := c.Reg(op.Filter()), c.Reg(op.Out())
	_, width, size := op.Fmr().Sizes()
	m := evaluation(winogradPoints(size), width)
	return func() {
		rows, columns, s := m.unless(in.Shape[1]), m.unless(in.Shape[2]), tile.Dense(in.Shape).Strides
		out.Resize([]int64{int64(len(rows)), int64(len(columns)), in.Shape[3], in.Shape[0]})
		transformTiles(out, in, tile.Dense(out.Shape), tile.Layout{Strides: []int64{s[1], s[2], s[3], s[0]}}, out.Shape[2:], rows, columns, false)
	}
}

// tileStep returns the distance between tiles of the given size.
func tileStep(step, size int64) int64 { return min(step, size) }

func compileWinogradInput(c *exec.Compiler, op linalg.WinogradInputTransformOp) exec.Step {
	in, init, out := c.Reg(op.Input()), c.Reg(op.Output()), c.Reg(op.Out())
	step, width, size := op.Fmr().Sizes()
	m := interpolation(winogradPoints(size))
	return func() {
		shape := []int64{1, 1, in.Shape[1], in.Shape[2], in.Shape[0], in.Shape[3]}
		for k := range 2 {
			if init.Shape[k] != 1 {
				shape[k], shape[2+k] = size, (shape[2+k]-width+1)/step
			}
		}
		checkSameShape(init.Shape, shape)
		out.Resize(shape)
		from := imageTiles(in.Shape, tileStep(step, shape[0]), tileStep(step, shape[1]))
		transformTiles(out, in, tile.Dense(shape), from, shape[2:], m.unless(shape[0]), m.unless(shape[1]), false)
	}
}

func compileWinogradOutput(c *exec.Compiler, op linalg.WinogradOutputTransformOp) exec.Step {
	in, out := c.Reg(op.Value()), c.Reg(op.Out())
	step, _, size := op.Fmr().Sizes()
	m, start := evaluation(winogradPoints(size), step).transposed(), c.Copier(out, op.Op, op.Output())
	return func() {
		start()
		out.Writable()
		s := in.Shape
		rows, columns := m.unless(s[0]), m.unless(s[1])
		checkSameShape(s[:2], []int64{int64(len(rows[0])), int64(len(columns[0]))})
		rowStep, columnStep := int64(len(rows)), int64(len(columns))
		checkSameShape(out.Shape, []int64{s[4], s[2] * rowStep, s[3] * columnStep, s[5]})
		transformTiles(out, in, imageTiles(out.Shape, rowStep, columnStep), tile.Dense(s), s[2:], rows, columns, true)
	}
}
