package ops

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/interp/exec"
	"github.com/strata-compiler/strata/interp/tile"
	"github.com/strata-compiler/strata/interp/vec"
	"github.com/strata-compiler/strata/ir"
)

// isCommutativeMonoid reports whether an op may combine elements in any order, rounding aside.
func isCommutativeMonoid(op *ir.Op) bool {
	switch op.Kind() {
	case &arith.AddFKind, &arith.MulFKind, &arith.MaximumFKind, &arith.MinimumFKind, &arith.MaxNumFKind, &arith.MinNumFKind,
		&arith.AddIKind, &arith.MulIKind, &arith.AndIKind, &arith.OrIKind, &arith.XOrIKind,
		&arith.MaxSIKind, &arith.MinSIKind, &arith.MaxUIKind, &arith.MinUIKind:
		return true
	}
	return false
}

// A reducer combines elements along an axis as a tree, which keeps rounding errors small and each step wide.
type reducer struct {
	// combine takes the left values, then the right ones.
	combine *exec.Lanes
	// commutes lets the tree pair the halves of the axis, which are contiguous, rather than neighbours.
	commutes bool
	// loop, if set, does what combine does, in place.
	loop func(dst, a, b []float32)
	// extreme, if set, may find the result for a contiguous axis without the tree.
	extreme func([]float32) (float32, bool)
	scratch []float32
	levels  [2][]*tile.Value
	shape   [3]int64
}

func newReducer(combine *exec.Lanes, monoid *ir.Op) *reducer {
	r := &reducer{combine: combine, commutes: monoid != nil}
	for _, out := range combine.Out {
		r.levels[0], r.levels[1] = append(r.levels[0], tile.New(out.Elem)), append(r.levels[1], tile.New(out.Elem))
	}
	if monoid != nil && combine.Out[0].Elem.Class == tile.Single {
		r.loop, _ = floatLoops(monoid.Kind())
		switch monoid.Kind() {
		case &arith.MaxNumFKind, &arith.MaximumFKind:
			r.extreme = vec.Greatest
		case &arith.MinNumFKind, &arith.MinimumFKind:
			r.extreme = vec.Least
		}
	}
	return r
}

// monoidReducer returns the reducer for an op that isCommutativeMonoid, whose operands differ.
func monoidReducer(c *exec.Compiler, op *ir.Op) *reducer {
	return newReducer(c.Lanes([]*ir.Op{op}, op.Operands(), op.Results()), op)
}

// reduce returns values that are shaped outer x 1 x inner, given ones that are outer x n x inner, with n at least 1.
// They last until the next call, to which they may be passed.
func (r *reducer) reduce(values []*tile.Value, outer, n, inner int64) []*tile.Value {
	for n > 1 {
		next := r.levels[0]
		r.levels[0], r.levels[1] = r.levels[1], r.levels[0]
		if r.loop != nil {
			r.reduceSingles(next[0], values[0], outer, n, inner)
			return next
		}
		r.halve(next, values, outer, n, inner)
		values, n = next, n-n/2
	}
	return values
}

func (r *reducer) halve(next, values []*tile.Value, outer, n, inner int64) {
	pairs := n / 2
	spacing, partner, leftover := 2*inner, inner, (n-1)*inner
	if r.commutes {
		spacing, partner, leftover = inner, (n-pairs)*inner, pairs*inner
	}
	from, to, dense := []int64{n * inner, spacing, 1}, []int64{(n - pairs) * inner, inner, 1}, []int64{pairs * inner, inner, 1}
	r.shape = [3]int64{outer, pairs, inner}
	for i, v := range values {
		r.combine.In[i].Read(v, tile.Layout{Strides: from}, r.shape[:])
		r.combine.In[len(values)+i].Read(v, tile.Layout{Offset: partner, Strides: from}, r.shape[:])
	}
	r.combine.Run(r.shape[:])
	for i, v := range next {
		v.Resize([]int64{outer, n - pairs, inner})
		tile.Copy(v, tile.Layout{Strides: to}, r.combine.Out[i], tile.Layout{Strides: dense}, r.shape[:])
		tile.Copy(v, tile.Layout{Offset: pairs * inner, Strides: to}, values[i], tile.Layout{Offset: leftover, Strides: from}, []int64{outer, n % 2, inner})
	}
}

// reduceSingles builds the same tree as halve.
func (r *reducer) reduceSingles(out, in *tile.Value, outer, n, inner int64) {
	out.Resize([]int64{outer, 1, inner})
	r.scratch = slices.Grow(r.scratch[:0], int((n-n/2)*inner))
	for row := range outer {
		level := in.Singles()[row*n*inner:][:n*inner]
		if inner == 1 && r.extreme != nil {
			if best, ok := r.extreme(level); ok {
				out.Singles()[row] = best
				continue
			}
		}
		vec.Prefetch(level)
		for left := n; left > 1; left -= left / 2 {
			paired, kept := left/2*inner, (left-left/2)*inner
			next := r.scratch[:kept]
			r.loop(next[:paired], level, level[kept:])
			out.Elem.Round(next[:paired])
			if kept > paired {
				copy(next[paired:], level[paired:])
			}
			level = next
		}
		copy(out.Singles()[row*inner:], level)
	}
}

// addProducts adds to each of a batch of matrices in sums the product of those in a and b, whose class is the same.
// Narrow floats are rounded once, at the end.
func addProducts(sums, a, b *tile.Value, batch, m, n, k int) {
	sums.Writable()
	switch sums.Elem.Class {
	case tile.Single:
		addProductsOf[float32](sums, a, b, batch, m, n, k)
	case tile.Double:
		addProductsOf[float64](sums, a, b, batch, m, n, k)
	default:
		addProductsOf[int64](sums, a, b, batch, m, n, k)
	}
	sums.Normalize()
}

func addProductsOf[T vec.Number](sums, a, b *tile.Value, batch, m, n, k int) {
	for i := range batch {
		vec.MatMul(tile.Elements[T](sums)[i*m*n:], tile.Elements[T](a)[i*m*k:], tile.Elements[T](b)[i*k*n:], m, n, k)
	}
}
