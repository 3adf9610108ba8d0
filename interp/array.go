package interp

import (
	"io"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/strata-compiler/strata/internal/npy"
	"github.com/strata-compiler/strata/interp/tile"
	"github.com/strata-compiler/strata/interp/vec"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/apfloat"
	"github.com/strata-compiler/strata/ir/apint"
)

// MaxArrayBytes is the size of the largest array that can be made from a shape.
const MaxArrayBytes = 4 << 30

// An Array is dense, row-major data that a program reads and writes in place.
type Array struct {
	// Name is how messages call it.
	Name string
	// Elem is nil for raw bits, until a program's parameter says what they are.
	Elem  ir.Type
	Shape []int64
	Data  []byte

	dtype npy.DType // That of the file it came from.
}

// Zeros returns an array of zeros. The elements are integers or floats, and take at most MaxArrayBytes.
func Zeros(elem ir.Type, shape ...int64) *Array {
	return &Array{Elem: elem, Shape: shape, Data: make([]byte, ir.NumElements(shape)*tile.ElemOf(elem).Size)}
}

// Generate returns the array whose element i, in row-major order, is the one nearest f(i).
func Generate(elem ir.Type, shape []int64, f func(i int) float64) *Array {
	return generate(elem, shape, func(start int, numbers []float64) {
		for i := range numbers {
			numbers[i] = f(start + i)
		}
	})
}

func generate(elem ir.Type, shape []int64, fill func(start int, numbers []float64)) *Array {
	a := Zeros(elem, shape...)
	var numbers []float64
	a.eachChunk(func(v *tile.Value, start int, data []byte) {
		numbers = slices.Grow(numbers[:0], v.Len())[:v.Len()]
		switch fill(start, numbers); {
		case elem == ir.F32:
			for i, items := 0, v.Singles(); i < len(numbers); i++ {
				items[i] = float32(numbers[i])
			}
		case v.Elem.Class == tile.Single:
			for i, items := 0, v.Singles(); i < len(numbers); i++ {
				items[i] = vec.RoundToOdd(numbers[i]) // Encode rounds it.
			}
		case v.Elem.Format != nil:
			for i, x := range numbers {
				v.SetFloat64(i, x)
			}
		default:
			for i, x := range numbers {
				v.SetBits(i, apint.New(v.Elem.Bits, int64(math.Round(x))))
			}
		}
		v.Encode(data, v.Whole())
	})
	return a
}

// Random returns an array whose elements are spread evenly from low up to high, which integers do not reach.
func Random(elem ir.Type, shape []int64, seed uint64, low, high float64) *Array {
	source, isFloat := rand.NewPCG(seed, 0), ir.IsFloat(elem)
	return generate(elem, shape, func(_ int, numbers []float64) {
		for i := range numbers {
			const steps = 1 << 53
			if numbers[i] = low + float64(float64(int64(source.Uint64()%steps))/steps*(high-low)); !isFloat {
				numbers[i] = math.Floor(numbers[i])
			}
		}
	})
}

// ArrayOf returns the array that holds a dense constant of integers or floats.
func ArrayOf(constant *ir.DenseAttr) *Array {
	t := constant.ShapedType()
	a := Zeros(t.Elem(), t.Shape()...)
	for i := range constant.Len() {
		constant.Int(i).AppendBytes(a.Data[i*a.elemSize():][:0])
	}
	return a
}

func arrayOfValue(v *tile.Value, elem ir.Type) *Array {
	a := Zeros(elem, slices.Clone(v.Shape)...)
	v.Encode(a.Data, v.Whole())
	return a
}

// ReadArray reads a .npy file.
func ReadArray(path string) (*Array, error) {
	file, err := npy.ReadFile(path)
	if err != nil {
		return nil, err
	}
	a := &Array{Name: path, Shape: file.Shape, Data: file.Data, dtype: file.DType}
	switch bits := 8 * file.DType.Size; file.DType.Kind {
	case npy.Bool:
		a.Elem = ir.I1
	case npy.Int:
		a.Elem = ir.Int(bits)
	case npy.Uint:
		a.Elem = ir.IntWithSign(bits, ir.Unsigned)
	case npy.Float:
		a.Elem = map[int]ir.Type{16: ir.F16, 32: ir.F32, 64: ir.F64}[bits]
	}
	return a, nil
}

// WriteNPY writes the array as a .npy file, with raw bits for a type that NumPy lacks.
func (a *Array) WriteNPY(w io.Writer) error {
	dtype := a.dtype
	if dtype.Size == 0 {
		dtype = npy.DType{Kind: npy.Void, Size: int(a.elemSize())}
		switch {
		case a.Elem == ir.I1:
			dtype.Kind = npy.Bool
		case a.Elem == ir.F16 || a.Elem == ir.F32 || a.Elem == ir.F64:
			dtype.Kind = npy.Float
		case ir.IsFloat(a.Elem) || ir.BitWidth(a.Elem) != 8*dtype.Size || dtype.Size > 8:
		case ir.IsUnsignedInt(a.Elem):
			dtype.Kind = npy.Uint
		default:
			dtype.Kind = npy.Int
		}
	}
	return npy.Write(w, npy.Array{DType: dtype, Shape: a.Shape, Data: a.Data})
}

// Clone returns a copy.
func (a *Array) Clone() *Array {
	clone := *a
	clone.Data = slices.Clone(a.Data)
	return &clone
}

// Len returns the number of elements.
func (a *Array) Len() int { return int(ir.NumElements(a.Shape)) }

// Floats returns every element as the nearest float64.
func (a *Array) Floats() []float64 {
	all := make([]float64, 0, a.Len())
	a.eachChunk(func(v *tile.Value, _ int, data []byte) {
		v.Decode(data, v.Whole())
		for i := range v.Len() {
			all = append(all, a.number(v, i))
		}
	})
	return all
}

func (a *Array) number(v *tile.Value, i int) float64 {
	if v.Elem.Format != nil {
		return v.Float64(i)
	}
	return apfloat.FromInt(&apfloat.F64, v.Bits(i), !a.isUnsigned()).Float64()
}

func (a *Array) isUnsigned() bool { return a.Elem == ir.I1 || ir.IsUnsignedInt(a.Elem) }

// Type returns the tensor type that has the array's shape and elements.
func (a *Array) Type() *ir.TensorType { return ir.Tensor(a.Shape, a.elemOrBits()) }

// Text returns the elements as nested lists. Unless edge is 0, it keeps that many at each end of a long dimension.
func (a *Array) Text(edge int64) string {
	return string(a.value().AppendText(nil, tile.Style{Unsigned: a.isUnsigned(), Edge: edge}))
}

func (a *Array) elemOrBits() ir.Type {
	if a.Elem == nil {
		return ir.IntWithSign(8*a.dtype.Size, ir.Unsigned)
	}
	return a.Elem
}

func (a *Array) elemSize() int64 { return tile.ElemOf(a.elemOrBits()).Size }

func (a *Array) value() *tile.Value {
	v := tile.New(tile.ElemOf(a.elemOrBits()))
	v.Resize(a.Shape)
	v.Decode(a.Data, v.Whole())
	return v
}

// eachChunk visits the array in parts that fit a cache, with a value of each part's length.
func (a *Array) eachChunk(visit func(v *tile.Value, start int, data []byte)) {
	const chunk = 4096
	v := tile.New(tile.ElemOf(a.elemOrBits()))
	for start, n := 0, a.Len(); start < n; start += chunk {
		v.Resize([]int64{int64(min(chunk, n-start))})
		visit(v, start, a.Data[int64(start)*v.Elem.Size:])
	}
}

// adopt reports whether the array can hold elements of a type. Raw bits take that type, as do unsigned integers that
// stand for a float which NumPy lacks.
func (a *Array) adopt(elem ir.Type) bool {
	want := tile.ElemOf(elem)
	if want == nil || want.Size != a.elemSize() {
		return false
	}
	inNumPy := elem == ir.F16 || elem == ir.F32 || elem == ir.F64
	if a.Elem == nil || a.dtype.Kind == npy.Uint && ir.IsUnsignedInt(a.Elem) && want.Format != nil && !inNumPy {
		a.Elem = elem
	}
	return tile.ElemOf(a.Elem).Format == want.Format
}

func (a *Array) describeElem() string {
	if a.dtype.Size != 0 {
		return a.dtype.String()
	}
	return ir.Text(a.Elem)
}
