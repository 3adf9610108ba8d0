package tile

import (
	"math"
	"sync"

	"github.com/strata-compiler/strata/interp/vec"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/apfloat"
	"github.com/strata-compiler/strata/ir/apint"
)

// A Class is the Go type in which a value keeps its elements.
type Class uint8

// The classes.
const (
	Int    Class = iota // int64, extended by sign, so that true is -1.
	Single              // float32, holding a value of the element's own format.
	Double              // float64.
	Wide                // apint.Int, for the bits of whatever has more than 64.
)

// An Elem is a type of element. Integers that differ only in signedness share one, as do index and i64.
type Elem struct {
	Type   ir.Type
	Class  Class
	Bits   int
	Size   int64           // Bytes in memory.
	Format *apfloat.Format // Nil for an integer.
	codec  codec
	round  func([]float32)
}

var elems sync.Map

// ElemOf returns the Elem of an integer, index or float type, and nil for any other.
func ElemOf(t ir.Type) *Elem {
	if !ir.IsNumber(t) {
		return nil
	}
	if !ir.IsFloat(t) {
		t = ir.Int(ir.BitWidth(t))
	}
	e, ok := elems.Load(t)
	if !ok {
		e, _ = elems.LoadOrStore(t, newElem(t))
	}
	return e.(*Elem)
}

func newElem(t ir.Type) *Elem {
	e := &Elem{Type: t, Bits: ir.BitWidth(t), Size: 1}
	for e.Size*8 < int64(e.Bits) {
		e.Size *= 2
	}
	if float, ok := t.(*ir.FloatType); ok {
		e.Format, e.Class = float.Format(), Single
	}
	switch {
	case e.Bits > 64:
		e.Class, e.codec = Wide, wideCodec{e}
	case t == ir.F64:
		e.Class, e.codec = Double, verbatim(math.Float64frombits, math.Float64bits)
	case t == ir.F32:
		e.codec = verbatim(math.Float32frombits, math.Float32bits)
	case t == ir.F16:
		e.codec, e.round = &scalarCodec[uint16, float32]{16, vec.FromHalf, vec.ToHalf, vec.FromHalves, vec.ToHalves}, vec.RoundToHalves
	case t == ir.BF16:
		e.codec, e.round = &scalarCodec[uint16, float32]{16, vec.FromBrain, vec.ToBrain, vec.FromBrains, vec.ToBrains}, vec.RoundToBrains
	case e.Format != nil && e.Size == 1:
		e.codec, e.round = floatCodec[uint8](e.Format)
	case e.Format != nil:
		e.codec, e.round = floatCodec[uint32](e.Format)
	case e.Size == 1:
		e.codec = intCodec[uint8](e.Bits)
	case e.Size == 2:
		e.codec = intCodec[uint16](e.Bits)
	case e.Size == 4:
		e.codec = intCodec[uint32](e.Bits)
	default:
		e.codec = intCodec[uint64](e.Bits)
	}
	return e
}

func (e *Elem) newBuffer() buffer {
	switch e.Class {
	case Int:
		return &flat[int64]{}
	case Single:
		return &flat[float32]{}
	case Double:
		return &flat[float64]{}
	}
	return &flat[apint.Int]{}
}

// Wrap returns the integer of this type that has the low bits of n.
func (e *Elem) Wrap(n int64) int64 { return extend(n, e.Bits) }

func extend(n int64, bits int) int64 {
	spare := uint(64 - bits)
	return n << spare >> spare
}

// Unsigned returns an integer of this type, read without a sign.
func (e *Elem) Unsigned(n int64) uint64 { return uint64(n) & (math.MaxUint64 >> uint(64-e.Bits)) }

// Normalize wraps or rounds the elements of v, which were computed in the type of its class, to its own type.
func (v *Value) Normalize() {
	switch e := v.Elem; {
	case e.round != nil:
		e.round(v.Singles())
	case e.Class == Int && e.Bits < 64:
		items, bits := v.Ints(), e.Bits
		for i, n := range items {
			items[i] = extend(n, bits)
		}
	}
}

// Float returns element i of a value of floats.
func (v *Value) Float(i int) apfloat.Float { return apfloat.FromBits(v.Elem.Format, v.Bits(i)) }

// Float64 returns element i of a value of floats, rounded if its format is wider.
func (v *Value) Float64(i int) float64 {
	switch v.Elem.Class {
	case Single:
		return float64(v.Singles()[i])
	case Double:
		return v.Doubles()[i]
	}
	return v.Float(i).Float64()
}

// SetFloat64 sets element i of a value of floats to the one nearest x.
func (v *Value) SetFloat64(i int, x float64) {
	switch e := v.Elem; {
	case e.Class == Double:
		v.Doubles()[i] = x
	case e.Class == Wide:
		v.SetBits(i, apfloat.FromFloat64(e.Format, x).Bits())
	case e.round == nil:
		v.Singles()[i] = float32(x)
	default:
		item := v.Singles()[i : i+1]
		item[0] = vec.RoundToOdd(x)
		e.round(item)
	}
}

// Round rounds elements of class Single to this type.
func (e *Elem) Round(items []float32) {
	if e.round != nil {
		e.round(items)
	}
}

// Poison fills v, which gets the given shape, with elements that stand out in any result that they reach.
func (v *Value) Poison(shape []int64) {
	v.Resize(shape)
	if v.Elem.Format != nil {
		v.Pad(0, int64(v.size), true)
	} else {
		v.repeat(0, int64(v.size), apint.MinSigned(v.Elem.Bits))
	}
}

// Pad sets n elements to zero, or to NaN if they are floats and withNaN is set.
func (v *Value) Pad(start, n int64, withNaN bool) {
	if withNaN && v.Elem.Format != nil {
		v.repeat(start, n, apfloat.NaN(v.Elem.Format, false).Bits())
	} else {
		v.repeat(start, n, apint.Zero(v.Elem.Bits))
	}
}

func (v *Value) repeat(start, n int64, bits apint.Int) {
	if n > 0 {
		v.SetBits(int(start), bits)
		v.data.copyRow(v.data, Row{To: start, From: start, Len: n, ToStep: 1})
	}
}
