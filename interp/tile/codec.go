package tile

import (
	"math"
	"unsafe"

	"github.com/strata-compiler/strata/ir/apfloat"
	"github.com/strata-compiler/strata/ir/apint"
)

// Decode reads elements of v from memory. The row's To counts elements of v, and its From counts bytes.
func (v *Value) Decode(memory []byte, row Row) { v.Elem.codec.decode(v.data, memory, row) }

// Encode is the reverse of Decode, with the same row.
func (v *Value) Encode(memory []byte, row Row) { v.Elem.codec.encode(v.buffer(), memory, row) }

// DecodeFirst is Decode for v's first element, from the start of memory.
func (v *Value) DecodeFirst(memory []byte) { v.Elem.codec.decodeFirst(v.data, memory) }

// EncodeFirst is the reverse of DecodeFirst.
func (v *Value) EncodeFirst(memory []byte) { v.Elem.codec.encodeFirst(v.buffer(), memory) }

// Whole returns the row that pairs all of v with memory from its start.
func (v *Value) Whole() Row { return Row{Len: int64(v.size), ToStep: 1, FromStep: v.Elem.Size} }

// A codec converts between the elements of a buffer and their encodings.
type codec interface {
	decode(b buffer, memory []byte, row Row)
	encode(b buffer, memory []byte, row Row)
	decodeFirst(b buffer, memory []byte)
	encodeFirst(b buffer, memory []byte)
	bits(b buffer, i int) apint.Int
	setBits(b buffer, i int, bits apint.Int)
}

type word interface {
	uint8 | uint16 | uint32 | uint64
}

// A scalarCodec keeps a T for each W of memory.
type scalarCodec[W word, T any] struct {
	width   int
	from    func(W) T
	to      func(T) W
	fromAll func([]T, []W)
	toAll   func([]W, []T)
}

// words returns n words of memory. Arrays are little-endian, and so must the host be.
func words[W word](memory []byte, at, n int64) []W {
	part := memory[at : at+n*int64(unsafe.Sizeof(W(0)))]
	return unsafe.Slice((*W)(unsafe.Pointer(unsafe.SliceData(part))), n)
}

func (c *scalarCodec[W, T]) isDense(row Row) bool {
	return c.fromAll != nil && row.Len > 1 && row.ToStep == 1 && row.FromStep == int64(unsafe.Sizeof(W(0)))
}

func (c *scalarCodec[W, T]) decode(b buffer, memory []byte, row Row) {
	items := b.(*flat[T]).items
	if c.isDense(row) {
		c.fromAll(items[row.To:row.To+row.Len], words[W](memory, row.From, row.Len))
		return
	}
	for i := range row.Len {
		items[row.To+i*row.ToStep] = c.from(words[W](memory, row.From+i*row.FromStep, 1)[0])
	}
}

func (c *scalarCodec[W, T]) encode(b buffer, memory []byte, row Row) {
	items := b.(*flat[T]).items
	if c.isDense(row) {
		c.toAll(words[W](memory, row.From, row.Len), items[row.To:row.To+row.Len])
		return
	}
	for i := range row.Len {
		words[W](memory, row.From+i*row.FromStep, 1)[0] = c.to(items[row.To+i*row.ToStep])
	}
}

func (c *scalarCodec[W, T]) decodeFirst(b buffer, memory []byte) {
	b.(*flat[T]).items[0] = c.from(words[W](memory, 0, 1)[0])
}

func (c *scalarCodec[W, T]) encodeFirst(b buffer, memory []byte) {
	words[W](memory, 0, 1)[0] = c.to(b.(*flat[T]).items[0])
}

func (c *scalarCodec[W, T]) bits(b buffer, i int) apint.Int {
	return apint.FromUint(c.width, uint64(c.to(b.(*flat[T]).items[i])))
}

func (c *scalarCodec[W, T]) setBits(b buffer, i int, bits apint.Int) {
	b.(*flat[T]).items[i] = c.from(W(bits.Uint64()))
}

// verbatim returns the codec for a T that has the bits of its W.
func verbatim[W word, T any](from func(W) T, to func(T) W) codec {
	asWords := func(items []T) []W { return unsafe.Slice((*W)(unsafe.Pointer(unsafe.SliceData(items))), len(items)) }
	return &scalarCodec[W, T]{
		8 * int(unsafe.Sizeof(W(0))), from, to,
		func(items []T, memory []W) { copy(asWords(items), memory) },
		func(memory []W, items []T) { copy(memory, asWords(items)) },
	}
}

func intCodec[W word](bits int) codec {
	mask := W(uint64(math.MaxUint64) >> (64 - bits))
	return &scalarCodec[W, int64]{
		bits,
		func(w W) int64 { return extend(int64(w), bits) },
		func(n int64) W { return W(n) & mask },
		func(items []int64, memory []W) {
			for i, w := range memory {
				items[i] = extend(int64(w), bits)
			}
		},
		func(memory []W, items []int64) {
			for i, n := range items {
				memory[i] = W(n) & mask
			}
		},
	}
}

// floatCodec serves the formats that hardware lacks. A NaN carries its whole encoding as its payload, so that copies
// and bitcasts keep it.
func floatCodec[W word](format *apfloat.Format) (c codec, round func([]float32)) {
	const quietNaN = 0x7fc00000
	mask := uint32(1)<<format.Width() - 1
	from := func(w W) float32 {
		raw := uint32(w) & mask
		x := format.Decode(uint64(raw))
		if math.IsNaN(x) {
			return math.Float32frombits(raw>>(format.Width()-1)<<31 | quietNaN | raw)
		}
		return float32(x)
	}
	to := func(x float32) W {
		if math.IsNaN(float64(x)) {
			if raw := math.Float32bits(x) & mask; math.IsNaN(format.Decode(uint64(raw))) {
				return W(raw)
			}
		}
		return W(format.Encode(float64(x)))
	}
	return &scalarCodec[W, float32]{width: format.Width(), from: from, to: to}, func(items []float32) {
		for i, x := range items {
			items[i] = from(to(x))
		}
	}
}

// A wideCodec keeps each encoding as it is.
type wideCodec struct{ *Elem }

func (wideCodec) bits(b buffer, i int) apint.Int { return b.(*flat[apint.Int]).items[i] }

func (wideCodec) setBits(b buffer, i int, bits apint.Int) { b.(*flat[apint.Int]).items[i] = bits }

func (c wideCodec) decodeFirst(b buffer, memory []byte) { c.decode(b, memory, Row{Len: 1}) }

func (c wideCodec) encodeFirst(b buffer, memory []byte) { c.encode(b, memory, Row{Len: 1}) }

func (c wideCodec) decode(b buffer, memory []byte, row Row) {
	for i := range row.Len {
		b.(*flat[apint.Int]).items[row.To+i*row.ToStep] = apint.FromBytes(c.Bits, string(memory[row.From+i*row.FromStep:][:c.Size]))
	}
}

func (c wideCodec) encode(b buffer, memory []byte, row Row) {
	for i := range row.Len {
		b.(*flat[apint.Int]).items[row.To+i*row.ToStep].AppendBytes(memory[row.From+i*row.FromStep:][:0])
	}
}
