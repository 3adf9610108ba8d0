package ops

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/vector"
	"github.com/strata-compiler/strata/interp/exec"
	"github.com/strata-compiler/strata/interp/tile"
	"github.com/strata-compiler/strata/ir"
	affinemap "github.com/strata-compiler/strata/ir/affine"
	"github.com/strata-compiler/strata/ir/apfloat"
)

func compileVectorArithmetic(c *exec.Compiler, op *ir.Op) exec.Step {
	switch op := view(op).(type) {
	case vector.FmaOp:
		in, out := c.Regs(op.Operands()), c.Reg(op.Out())
		return func() { fusedMultiplyAdd(out, in[0], in[1], in[2]) }
	case vector.OuterProductOp:
		return compileOuterProduct(c, op)
	case vector.ReductionOp:
		return compileVectorReduction(c, op)
	case vector.MultiReductionOp:
		var kept []int64
		for k, isReduced := range op.ReducedDims() {
			if !isReduced {
				kept = append(kept, int64(k))
			}
		}
		s := newSweep(ir.ShapeOf(op.Source().Type()), kept)
		return s.fold(c, op, op.KindProp(), op.Acc(), s.slices(c.Reg(op.Source()), tile.Dense(s.space)))
	case vector.ContractOp:
		return compileContract(c, op)
	case vector.ScanOp:
		return compileVectorScan(c, op)
	}
	return compileVectorMemory(c, op)
}

func combining(kind vector.CombiningKind, e *tile.Elem) kernel {
	return combiner(e, kind.ArithKind(e.Type), kind.ArithKind(e.Type))
}

// accumulate combines a term with a total, in place.
func accumulate(combine kernel, total, term *tile.Value) {
	total.Writable()
	combine(total, total, term)
}

func fusedMultiplyAdd(out, a, b, addend *tile.Value) {
	out.Resize(a.Shape)
	for i := range out.Len() {
		out.SetBits(i, apfloat.FMA(a.Float(i), b.Float(i), addend.Float(i)).Bits())
	}
}

// A sweep goes through the reduced dimensions of a space in row-major order, taking all of the kept ones at once.
type sweep struct {
	space, kept []int64
	// shape is that of the kept dimensions. counts is the space with those cut to 1, and point is where the sweep is.
	shape, counts, point []int64
}

func newSweep(space, kept []int64) *sweep {
	s := &sweep{space: space, kept: kept, counts: slices.Clone(space), point: make([]int64, len(space))}
	for _, k := range kept {
		s.shape, s.counts[k] = append(s.shape, space[k]), 1
	}
	return s
}

// slices returns a function that gives the current slice of a value, which a layout spreads over the space.
func (s *sweep) slices(v *tile.Value, layout tile.Layout) func() *tile.Value {
	slice, strides := tile.New(v.Elem), make([]int64, len(s.kept))
	for i, k := range s.kept {
		strides[i] = layout.Strides[k]
	}
	return func() *tile.Value {
		slice.Read(v, tile.Layout{Offset: layout.At(s.point), Strides: strides}, s.shape)
		return slice
	}
}

// fold returns the step that combines each term with an accumulator, in the lanes that no mask turns off.
func (s *sweep) fold(c *exec.Compiler, op ir.View, kind vector.CombiningKind, acc *ir.Value, term func() *tile.Value) exec.Step {
	start, out := c.Reg(acc), c.Reg(op.Operation().Out())
	combine, combined := combining(kind, out.Elem), tile.New(out.Elem)
	add := func() { accumulate(combine, out, term()) }
	if mask := maskAround(c, op); mask != nil {
		on := s.slices(mask, tile.Dense(s.space))
		add = func() {
			combine(combined, out, term())
			out.Writable()
			out.Select(on(), combined, out)
		}
	}
	return func() {
		out.Set(start)
		for more := true; more; more = tile.Next(s.point, s.counts) {
			add()
		}
	}
}

// dimsOf returns the dimension that each result of a map is, or -1 for a constant.
func dimsOf(m *affinemap.Map) (dims []int64) {
	all := affinemap.Dims(m.NumDims())
	for _, e := range m.Results() {
		dims = append(dims, int64(slices.Index(all, e)))
	}
	return dims
}

func compileContract(c *exec.Compiler, op vector.ContractOp) exec.Step {
	maps, elem := op.IndexingMaps(), c.Reg(op.Out()).Elem
	s := newSweep(op.ExpectedMaskType().Shape(), dimsOf(maps[2]))
	factor := func(i int) func() *tile.Value {
		in, dense := c.Reg(op.Operand(i)), tile.Dense(ir.ShapeOf(op.Operand(i).Type()))
		layout := tile.Layout{Strides: make([]int64, len(s.space))}
		for k, dim := range dimsOf(maps[i]) {
			layout.Strides[dim] = dense.Strides[k]
		}
		slice := s.slices(in, layout)
		if in.Elem == elem {
			return slice
		}
		promote, promoted := promoter(in.Elem, elem), tile.New(elem)
		return func() *tile.Value {
			promote(promoted, slice(), nil)
			return promoted
		}
	}
	a, b, multiply, product := factor(0), factor(1), combining(vector.CombiningKindMul, elem), tile.New(elem)
	return s.fold(c, op, op.KindProp(), op.Acc(), func() *tile.Value {
		multiply(product, a(), b())
		return product
	})
}

// promoter returns the kernel that gives a factor the type of its accumulator.
func promoter(from, to *tile.Elem) (k kernel) {
	switch {
	case from.Format == nil && to.Format == nil:
		k = convertInts(from, to, false)
	case from.Format == nil:
		k = intsToFloats(from, to, false)
	case to.Format != nil:
		k = convertFloats(from, to)
	}
	if k == nil {
		tile.Failf("cannot accumulate products of %v in %v", from.Type, to.Type)
	}
	return k
}

func compileOuterProduct(c *exec.Compiler, op vector.OuterProductOp) exec.Step {
	lhs, rhs, acc, out, mask := c.Reg(op.Lhs()), c.Reg(op.Rhs()), c.Reg(op.Acc()), c.Reg(op.Out()), maskAround(c, op)
	a, b, shape, multiply := tile.New(out.Elem), tile.New(out.Elem), ir.ShapeOf(op.Type()), combining(vector.CombiningKindMul, out.Elem)
	compute := func() { multiply(out, a, b) }
	if acc != nil && op.KindProp() == vector.CombiningKindAdd && out.Elem.Format != nil {
		compute = func() { fusedMultiplyAdd(out, a, b, acc) }
	} else if acc != nil {
		combine := combining(op.KindProp(), out.Elem)
		compute = inOrder(compute, func() { accumulate(combine, out, acc) })
	}
	rows, columns := []int64{0, -1}[:len(shape)], []int64{-1, 0}[:len(shape)]
	return func() {
		a.Rearrange(lhs, rows, shape)
		b.Rearrange(rhs, columns, shape)
		if compute(); mask != nil && acc != nil {
			out.Writable()
			out.Select(mask, out, acc)
		}
	}
}

// compileVectorReduction starts from the accumulator, or else from the first lane that is on.
func compileVectorReduction(c *exec.Compiler, op vector.ReductionOp) exec.Step {
	in, acc, out, mask := c.Reg(op.Vector()), c.Reg(op.Acc()), c.Reg(op.Out()), maskAround(c, op)
	combine, lane, start := combining(op.KindProp(), out.Elem), tile.New(out.Elem), acc
	if acc == nil {
		kind := arith.AtomicRMWKind(0)
		for kind.Combiner() != op.KindProp().ArithKind(out.Elem.Type) {
			kind++
		}
		start = tile.New(out.Elem)
		setConstant(start, kind.Identity(out.Elem.Type))
	}
	return func() {
		out.Set(start)
		started := acc != nil
		for i := range in.Len() {
			if !isOn(mask, int64(i)) {
				continue
			}
			if lane.SetElement(0, in, i); started {
				accumulate(combine, out, lane)
			} else {
				out.Set(lane)
			}
			started = true
		}
	}
}

// compileVectorScan uses the initial value only if the scan is exclusive.
func compileVectorScan(c *exec.Compiler, op vector.ScanOp) exec.Step {
	in, initial, out, total := c.Reg(op.Source()), c.Reg(op.InitialValue()), c.Reg(op.Dest()), c.Reg(op.AccumulatedValue())
	shape, axis, inclusive := ir.ShapeOf(op.Source().Type()), int(op.ReductionDim()), op.Inclusive()
	combine, slice, dense := combining(op.KindProp(), out.Elem), tile.New(out.Elem), tile.Dense(shape)
	rest, strides := slices.Delete(slices.Clone(shape), axis, axis+1), slices.Delete(slices.Clone(dense.Strides), axis, axis+1)
	at := func(i int64) tile.Layout { return tile.Layout{Offset: i * dense.Strides[axis], Strides: strides} }
	return func() {
		out.Resize(shape)
		for i := range shape[axis] {
			switch {
			case inclusive:
				slice.Read(in, at(i), rest)
			case i > 0:
				slice.Read(in, at(i-1), rest)
			default:
				slice.Set(initial)
			}
			if i == 0 {
				total.Set(slice)
			} else {
				accumulate(combine, total, slice)
			}
			tile.Copy(out, at(i), total, tile.Dense(rest), rest)
		}
	}
}
