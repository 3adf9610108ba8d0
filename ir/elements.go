package ir

import (
	"encoding/binary"
	"strings"

	"github.com/strata-compiler/strata/ir/apfloat"
	"github.com/strata-compiler/strata/ir/apint"
	"github.com/strata-compiler/strata/ir/intern"
)

// An ElementsAttr gives a value to every element of a statically shaped type.
type ElementsAttr interface {
	TypedAttr
	ShapedType() Shaped
}

type elements struct{ typ Shaped }

func (a *elements) Type() Type         { return a.typ }
func (a *elements) ShapedType() Shaped { return a.typ }

// Len returns the number of elements of the type.
func (a *elements) Len() int64 { return NumElements(a.typ.Shape()) }

type (
	// DenseAttr holds integers, floats or complex numbers. If all are equal it is a splat, and stores one.
	DenseAttr struct {
		elements
		data  string
		splat bool
	}
	// DenseStringsAttr holds a string per element, or one for all.
	DenseStringsAttr struct {
		elements
		values intern.List[string]
	}
	// SparseAttr is zero except at Indices, which has a row of coordinates for each of Values.
	SparseAttr struct {
		elements
		Indices *DenseAttr
		Values  ElementsAttr
	}
	// DenseResourceAttr keeps its elements outside the op, in a section at the end of the file.
	DenseResourceAttr struct {
		elements
		Resource *Resource
	}
	// A Resource is a named blob. Data is nil if the file did not give it.
	Resource struct {
		Name      string
		Alignment uint32
		Data      []byte
	}
	// DenseArrayAttr is a flat list of numbers: array<i64: 1, 2>.
	DenseArrayAttr struct {
		elem  Type
		words intern.List[int64]
	}
)

// StorageSize returns how many bytes an element takes in a DenseAttr, or 0 if one cannot hold the type.
func StorageSize(elem Type) int {
	if complexType, ok := elem.(*ComplexType); ok {
		return 2 * StorageSize(complexType.elem)
	}
	if IsInt(elem) {
		return max(1, (BitWidth(elem)+7)/8)
	}
	return (BitWidth(elem) + 7) / 8
}

// DenseFromBytes returns the attribute whose elements are data: little-endian, row-major, StorageSize bytes each, with
// unused high bits clear. A single element stands for all of them.
func DenseFromBytes(t Shaped, data string) *DenseAttr {
	size := StorageSize(t.Elem())
	splat := len(data) >= size && data[size:] == data[:len(data)-size]
	if splat && len(data) > size {
		data = strings.Clone(data[:size])
	}
	return intern.Value(DenseAttr{elements{t}, data, splat})
}

// AppendElement appends an element of the given bits in DenseAttr's storage format.
func AppendElement(data []byte, bits apint.Int) []byte {
	if bits.Width() == 0 {
		return append(data, 0)
	}
	return bits.AppendBytes(data)
}

// Dense returns the attribute whose elements are IntegerAttrs or FloatAttrs. A single element makes a splat.
func Dense(t Shaped, scalars ...Attr) *DenseAttr {
	data := make([]byte, 0, len(scalars)*StorageSize(t.Elem()))
	for _, scalar := range scalars {
		data = AppendElement(data, BitsOf(scalar))
	}
	return DenseFromBytes(t, string(data))
}

// DenseInts returns the attribute whose integer elements are values.
func DenseInts(t Shaped, values ...int64) *DenseAttr {
	data := make([]byte, 0, len(values)*StorageSize(t.Elem()))
	for _, v := range values {
		data = AppendElement(data, apint.New(BitWidth(t.Elem()), v))
	}
	return DenseFromBytes(t, string(data))
}

// BitsOf returns the bits of an IntegerAttr or a FloatAttr.
func BitsOf(scalar Attr) apint.Int {
	if float, ok := scalar.(*FloatAttr); ok {
		return float.Value.Bits()
	}
	return scalar.(*IntegerAttr).Value
}

// ScalarOf returns the IntegerAttr or FloatAttr of type t that has the given bits.
func ScalarOf(t Type, bits apint.Int) TypedAttr {
	if float, ok := t.(*FloatType); ok {
		return FloatOf(apfloat.FromBits(float.format, bits))
	}
	return IntegerOf(t, bits)
}

// IsSplat reports whether one stored element stands for all.
func (a *DenseAttr) IsSplat() bool { return a.splat }

// Bytes returns the stored elements, as DenseFromBytes takes them.
func (a *DenseAttr) Bytes() string { return a.data }

// WithType returns the same stored elements under a type with as many elements, or any type if a is a splat.
func (a *DenseAttr) WithType(t Shaped) *DenseAttr {
	return intern.Value(DenseAttr{elements{t}, a.data, a.splat})
}

// Int returns the bits of element i, which is not complex.
func (a *DenseAttr) Int(i int64) apint.Int { return a.part(a.typ.Elem(), a.stored(i)) }

// Float returns element i, which is a float.
func (a *DenseAttr) Float(i int64) apfloat.Float {
	return apfloat.FromBits(a.typ.Elem().(*FloatType).format, a.Int(i))
}

// Element returns element i as an IntegerAttr, a FloatAttr or, if complex, an ArrayAttr of two.
func (a *DenseAttr) Element(i int64) Attr {
	if t, ok := a.typ.Elem().(*ComplexType); ok {
		first := 2 * a.stored(i)
		return Array(ScalarOf(t.elem, a.part(t.elem, first)), ScalarOf(t.elem, a.part(t.elem, first+1)))
	}
	return ScalarOf(a.typ.Elem(), a.Int(i))
}

// Ints returns every integer element, extended by sign.
func (a *DenseAttr) Ints() []int64 {
	values := make([]int64, a.Len())
	for i := range values {
		values[i] = a.Int(int64(i)).Int64()
	}
	return values
}

func (a *DenseAttr) stored(i int64) int {
	if a.splat {
		return 0
	}
	return int(i)
}

func (a *DenseAttr) part(scalar Type, i int) apint.Int {
	size := StorageSize(scalar)
	return apint.FromBytes(BitWidth(scalar), a.data[i*size:(i+1)*size])
}

// DenseStrings returns the attribute with a string per element, or one for all.
func DenseStrings(t Shaped, values []string) *DenseStringsAttr {
	same := 0
	for same < len(values) && values[same] == values[0] {
		same++
	}
	if same == len(values) {
		values = values[:min(1, same)]
	}
	return intern.Value(DenseStringsAttr{elements{t}, intern.ListOf(values)})
}

// Values returns the stored strings.
func (a *DenseStringsAttr) Values() []string { return a.values.Items() }

// Sparse returns sparse<indices, values> : t.
func Sparse(t Shaped, indices *DenseAttr, values ElementsAttr) *SparseAttr {
	return intern.Value(SparseAttr{elements{t}, indices, values})
}

// DenseResource returns dense_resource<name> : t.
func DenseResource(t Shaped, resource *Resource) *DenseResourceAttr {
	return intern.Value(DenseResourceAttr{elements{t}, resource})
}

// DenseArray returns array<elem: words>. An integer is extended by sign and a float is its bits, except that true is 1.
// An element wider than 64 bits takes several words, lowest first.
func DenseArray(elem Type, words []int64) *DenseArrayAttr {
	list := intern.ListOf(words)
	return intern.Holding(list, DenseArrayAttr{elem, list})
}

// AppendArrayWords appends an element of the given bits in DenseArray's format.
func AppendArrayWords(words []int64, bits apint.Int) []int64 {
	if bits.Width() == 1 {
		return Push(words, int64(bits.Uint64()))
	}
	if bits.Width() <= 64 {
		return Push(words, bits.Int64())
	}
	for data := bits.SExt((bits.Width() + 63) &^ 63).AppendBytes(nil); len(data) > 0; data = data[8:] {
		words = append(words, int64(binary.LittleEndian.Uint64(data)))
	}
	return words
}

// ElemType returns the type of the numbers.
func (a *DenseArrayAttr) ElemType() Type { return a.elem }

// Ints returns the words that DenseArray took; none for a nil array.
func (a *DenseArrayAttr) Ints() []int64 {
	if a == nil {
		return nil
	}
	return a.words.Items()
}

func (a *DenseArrayAttr) wordsPerElement() int { return max(1, (BitWidth(a.elem)+63)/64) }

// Len returns the number of elements.
func (a *DenseArrayAttr) Len() int { return len(a.Ints()) / a.wordsPerElement() }

// Bits returns the bits of element i.
func (a *DenseArrayAttr) Bits(i int) apint.Int {
	width, n := BitWidth(a.elem), a.wordsPerElement()
	if n == 1 {
		return apint.New(width, a.Ints()[i])
	}
	var data []byte
	for _, word := range a.Ints()[i*n : (i+1)*n] {
		data = binary.LittleEndian.AppendUint64(data, uint64(word))
	}
	return apint.FromBytes(width, string(data[:(width+7)/8]))
}
