// Package tile holds the interpreter's run-time values: typed flat buffers that keep their storage from one
// execution of an op to the next.
package tile

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/apint"
)

// MaxElements is the size of the largest value.
const MaxElements = 1 << 28

// A Fault is what a program did wrong. It travels as a panic to the top of its core, which adds the location.
type Fault struct{ Message string }

// Failf stops the running core. It formats like ir.Sprintf.
func Failf(format string, args ...any) {
	panic(Fault{ir.Sprintf(format, args...)})
}

// A Ref is a value that holds no numbers, such as a view of memory.
type Ref interface {
	// Clone returns a copy that stays as it is when the op that made the original runs again.
	Clone() Ref
}

// A Value is a register: a scalar, which has rank 0, a tensor in row-major order, or a Ref.
type Value struct {
	Elem  *Elem // Nil for a Ref.
	Shape []int64
	Ref   Ref

	size      int
	data, own buffer
	borrowed  bool // data is another value's.
	lent      bool // Another value, or a later execution, reads own.
	linear    bool // form gives every element.
	pending   bool // The elements of a linear value are not written yet.
	form      Layout
	window    *window // Set if the value may show memory in place.
}

// New returns a scalar zero, or an empty Ref if elem is nil.
func New(elem *Elem) *Value {
	v := &Value{Elem: elem}
	if elem != nil {
		v.own = elem.newBuffer()
		v.borrowed = true
		v.Zero(nil)
	}
	return v
}

// Count returns the number of elements of a shape, which must be within the limit.
func Count(shape []int64) int {
	n, all := int64(1), int64(0)
	for _, extent := range shape {
		n, all = n*extent, all|extent
	}
	if uint64(all) < 1<<15 && len(shape) <= 4 && n <= MaxElements { // It cannot have overflowed.
		return int(n)
	}
	return countWithCare(shape)
}

func countWithCare(shape []int64) int {
	n := int64(1)
	for _, extent := range shape {
		if extent < 0 {
			Failf("the shape %v has a negative size", slices.Clone(shape))
		}
		n = min(n*min(extent, MaxElements+1), MaxElements+1)
	}
	if n > MaxElements {
		Failf("a value of shape %v has more than the limit of %d elements", slices.Clone(shape), MaxElements)
	}
	return int(n)
}

// Len returns the number of elements.
func (v *Value) Len() int { return v.size }

// Resize readies v to be overwritten with elements of the given shape.
// If it owns elements of that shape they stay, so that it may also be an operand.
func (v *Value) Resize(shape []int64) {
	if v.borrowed || v.pending || !slices.Equal(v.Shape, shape) {
		v.setShape(shape)
		v.data, v.borrowed, v.pending = v.own, false, false
		v.own.resize(v.size)
	}
	v.lent, v.linear = false, false
}

func (v *Value) setShape(shape []int64) {
	v.size = Count(shape)
	v.Shape = append(v.Shape[:0], shape...)
}

func (v *Value) buffer() buffer {
	if v.pending {
		v.expand()
	}
	return v.data
}

// Elements returns the storage of a value, whose class must keep T.
func Elements[T any](v *Value) []T { return v.buffer().(*flat[T]).items }

// Ints returns the elements of a value of class Int.
func (v *Value) Ints() []int64 { return v.buffer().(*flat[int64]).items }

// Singles returns the elements of a value of class Single.
func (v *Value) Singles() []float32 { return v.data.(*flat[float32]).items }

// Doubles returns the elements of a value of class Double.
func (v *Value) Doubles() []float64 { return v.data.(*flat[float64]).items }

// Int returns the first element of a value of class Int.
func (v *Value) Int() int64 { return v.Ints()[0] }

// SetInt makes v a scalar integer.
func (v *Value) SetInt(n int64) {
	if v.borrowed || v.linear || len(v.Shape) > 0 {
		v.Resize(nil)
	}
	v.lent = false
	v.data.(*flat[int64]).items[0] = v.Elem.Wrap(n)
}

// Bits returns the encoding of element i.
func (v *Value) Bits(i int) apint.Int { return v.Elem.codec.bits(v.buffer(), i) }

// SetBits sets element i from its encoding.
func (v *Value) SetBits(i int, bits apint.Int) { v.Elem.codec.setBits(v.data, i, bits) }

// Pin stops Take from moving v's elements away, because they are written once and read many times.
func (v *Value) Pin() { v.lent = true }

// Alias makes v the elements of src under another shape, without copying. That is safe when src's definition
// dominates v's: src cannot change while v is live.
func (v *Value) Alias(src *Value, shape []int64) {
	if src.Elem == nil {
		v.Ref = src.Ref
		return
	}
	if Count(shape) != src.size {
		Failf("cannot give the shape %v to %d elements", slices.Clone(shape), src.size)
	}
	if src.linear && v.reshapeLinear(src, shape) {
		return
	}
	v.setShape(shape)
	v.data, v.borrowed, v.linear, v.pending = src.buffer(), true, false, false
	src.lent = true
}

// Set makes v a copy of src.
func (v *Value) Set(src *Value) {
	switch {
	case v == src:
	case src.Elem == nil:
		if v.Ref = src.Ref; v.Ref != nil {
			v.Ref = src.Ref.Clone()
		}
	case src.linear:
		v.setLinear(src.Shape, src.form)
	default:
		v.Resize(src.Shape)
		v.data.copyRow(src.data, Row{Len: int64(v.size), ToStep: 1, FromStep: 1})
	}
}

// Take is Set for a src that is not read again before it is overwritten, so that its storage may change hands.
func (v *Value) Take(src *Value) {
	if src.Elem == nil || src.borrowed || src.lent || src.linear || src.size <= 1 {
		v.Set(src)
		return
	}
	v.own, src.own = src.own, v.own
	v.setShape(src.Shape)
	v.data, v.borrowed, v.lent, v.linear, v.pending = v.own, false, false, false, false
	src.borrowed = true // So that Resize looks at its new storage.
}

// Adopt is Take, or Alias if src is itself an alias.
func (v *Value) Adopt(src *Value) {
	if src.borrowed {
		v.Alias(src, src.Shape)
	} else {
		v.Take(src)
	}
}

// Writable readies the elements that v has to be changed in place. v must not be an alias.
func (v *Value) Writable() {
	v.buffer()
	v.linear = false
}

// Zero makes v zeros of the given shape.
func (v *Value) Zero(shape []int64) {
	v.Resize(shape)
	if v.Elem.Class == Wide {
		fill(Elements[apint.Int](v), apint.Zero(v.Elem.Bits))
	} else {
		v.data.clear()
	}
}

// Splat makes every element of v, which gets the given shape, the first of scalar.
func (v *Value) Splat(scalar *Value, shape []int64) {
	if v.Elem.Class == Int && len(shape) > 0 {
		v.SplatInt(scalar.Int(), shape)
		return
	}
	v.Resize(shape)
	v.data.copyRow(scalar.buffer(), Row{Len: int64(v.size), ToStep: 1})
}

// SetElement copies one element of src to one of v.
func (v *Value) SetElement(to int, src *Value, from int) {
	v.data.copyRow(src.buffer(), Row{To: int64(to), From: int64(from), Len: 1})
}

// Gather makes v, which gets the given shape, the elements of src at the given positions.
func (v *Value) Gather(src *Value, positions, shape []int64) {
	v.Resize(shape)
	v.data.gather(src.buffer(), positions)
}

// Select makes each element of v that of a where the mask is set, and that of b elsewhere.
func (v *Value) Select(mask, a, b *Value) {
	v.Resize(a.Shape)
	v.data.choose(mask.Ints(), a.buffer(), b.buffer())
}
