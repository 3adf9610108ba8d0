package dependence

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/affine"
	"github.com/strata-compiler/strata/ir"
	algebra "github.com/strata-compiler/strata/ir/affine"
	"github.com/strata-compiler/strata/ir/checked"
	"github.com/strata-compiler/strata/ir/intset"
)

// A Span is Size consecutive integers from Start. The zero Span stands for an unknown one.
type Span struct {
	Start affine.Application
	Size  int64
}

// A Sample is a quantity in some system.
type Sample struct {
	Form Linear
	// At gives their forms to the values that a span's start uses.
	At *Instance
	// Terms are the forms of the terms that Enclose is given.
	Terms []Linear
}

// Enclose returns the shortest span that it finds to hold every sample. Its start is a function of the given terms,
// which have one result each, and of the parameters of the samples' systems.
func Enclose(samples []Sample, terms []affine.Application) Span {
	best := spanFrom(affine.Constant(0), samples)
	for _, term := range terms {
		// Most often the answer is one of the terms, which is also the simplest way to write it.
		if best.Size != 1 {
			if span := spanFrom(term, samples); span.Size == 1 {
				return span
			}
		}
	}
	var tried []affine.Application
	for _, sample := range samples {
		if best.Size == 1 {
			break
		}
		for _, start := range sample.lowerBounds(terms) {
			if best.Size == 1 || slices.ContainsFunc(tried, start.Equal) {
				continue
			}
			tried = append(tried, start)
			if span := spanFrom(start, samples); span.Size > 0 && (best.Size == 0 || span.Size < best.Size) {
				best = span
			}
		}
	}
	return best
}

// spanFrom returns the span around the samples that starts a constant away from base.
func spanFrom(base affine.Application, samples []Sample) Span {
	all := intset.Range{Min: intset.NoMax, Max: intset.NoMin}
	for _, s := range samples {
		r := s.At.Range(s.At.Plus(s.Form, s.At.Results(base)[0], -1))
		all = intset.Range{Min: min(all.Min, r.Min), Max: max(all.Max, r.Max)}
	}
	width, fits := checked.Sub(all.Max, all.Min)
	if !all.IsBounded() || !fits || width < 0 || width == intset.NoMax {
		return Span{}
	}
	return Span{base.WithResults(algebra.Add(base.Map.Result(0), algebra.Const(all.Min))), width + 1}
}

// lowerBounds returns functions of the terms and parameters below which the sample never is.
func (s Sample) lowerBounds(terms []affine.Application) (bounds []affine.Application) {
	var all []affine.Application
	forms := []Linear{s.Form}
	for _, v := range s.At.Parameters() {
		if !v.IsBlockArg() && v.Block() == s.At.block {
			continue // It may be defined after some of the samples.
		}
		if affine.IsValidSymbol(v) {
			all, forms = append(all, affine.OfSymbol(v)), append(forms, s.At.Value(v))
		} else if affine.IsValidDim(v) {
			all, forms = append(all, affine.OfDims(v)), append(forms, s.At.Value(v))
		}
	}
	if all = append(all, terms...); len(all) == 0 {
		return nil
	}
	joined := affine.Join(all...)
	constraints, _ := s.At.Shadow(append(forms, s.Terms...)...)
	for _, c := range constraints {
		if c.Coeff(0) <= 0 || !slices.ContainsFunc(c.Coeffs[1:], func(n int64) bool { return n != 0 }) {
			continue
		}
		// From k * x + rest >= 0 follows x >= (k - 1 - rest) floordiv k.
		dividend := algebra.Const(0)
		for i, e := range joined.Map.Results() {
			dividend = algebra.Add(dividend, algebra.Mul(e, algebra.Const(-c.Coeff(i+1))))
		}
		dividend = algebra.Add(algebra.Add(dividend, algebra.Const(-c.Const)), algebra.Const(c.Coeff(0)-1))
		bounds = append(bounds, joined.WithResults(algebra.FloorDiv(dividend, algebra.Const(c.Coeff(0)))).Composed().Canonical())
	}
	return bounds
}

// A Box has a span for each dimension of a buffer.
type Box []Span

// Footprint returns a box around the elements that affine accesses to one buffer touch, in one run of a block.
func Footprint(accesses []Access, block *ir.Block) Box {
	samples := make([][]Sample, accesses[0].Subscripts.Map.NumResults())
	// A subscript that does not change in the block is the best start, and may hold a remainder that no bound shows.
	fixed := make([][]affine.Application, len(samples))
	for dim, e := range accesses[0].Subscripts.Map.Results() {
		a := accesses[0].Subscripts.WithResults(e).Composed().Canonical()
		if !slices.ContainsFunc(a.Operands, func(v *ir.Value) bool { return varies(v, block) || !v.IsBlockArg() }) {
			fixed[dim] = []affine.Application{a}
		}
	}
	for _, a := range hulls(accesses) {
		in := NewSystem(block).Execution(a.Op)
		defer in.Release()
		for dim, l := range in.Element(a) {
			sample := Sample{Form: l, At: in}
			if fixed[dim] != nil {
				sample.Terms = in.Results(fixed[dim][0])
			}
			samples[dim] = append(samples[dim], sample)
		}
	}
	box := make(Box, len(samples))
	for dim, size := range ir.ShapeOf(accesses[0].Memref.Type()) {
		if box[dim] = Enclose(samples[dim], fixed[dim]); size > 0 && (box[dim].Size == 0 || box[dim].Size > size) {
			box[dim] = Span{affine.Constant(0), size}
		}
	}
	return box
}

// Bytes returns the memory that the box covers in a buffer of type t, if that is known.
func (box Box) Bytes(t ir.Type) (float64, bool) {
	bits := int64(ir.BitWidth(ir.ElemOf(t)))
	if vector, ok := ir.ElemOf(t).(ir.Shaped); ok {
		bits = int64(ir.BitWidth(vector.Elem())) * max(0, ir.NumElements(vector.Shape()))
	}
	bytes := float64((bits + 7) / 8)
	for _, span := range box {
		bytes *= float64(span.Size)
	}
	return bytes, bytes > 0
}
