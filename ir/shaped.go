package ir

import (
	"math"
	"math/bits"
	"slices"

	"github.com/strata-compiler/strata/ir/intern"
)

// Dynamic stands for a size, stride or offset that is known only at run time. It prints as `?`.
const Dynamic int64 = math.MinInt64

// Shaped is a type with dimensions and an element type: a tensor, memref or vector, or a dialect's own.
type Shaped interface {
	Type
	HasRank() bool
	// Shape is empty for rank 0 and for an unranked type.
	Shape() []int64
	Elem() Type
	// WithElem and WithShape keep everything else. WithShape gives an unranked type a rank.
	WithElem(elem Type) Shaped
	WithShape(shape []int64) Shaped
}

// ranked is what the ranked builtin types share.
type ranked struct {
	TypeBase
	shape intern.List[int64]
	elem  Type
}

func (*ranked) HasRank() bool    { return true }
func (t *ranked) Shape() []int64 { return t.shape.Items() }
func (t *ranked) Elem() Type     { return t.elem }
func (t *ranked) Rank() int      { return len(t.shape.Items()) }

type unranked struct {
	TypeBase
	elem Type
}

func (*unranked) HasRank() bool  { return false }
func (*unranked) Shape() []int64 { return nil }
func (t *unranked) Elem() Type   { return t.elem }

type (
	// TensorType is a ranked tensor.
	TensorType struct {
		ranked
		encoding Attr
	}
	// UnrankedTensorType is tensor<*xT>.
	UnrankedTensorType struct{ unranked }
	// VectorType has static dimensions, each of which may be scaled by a run-time constant.
	VectorType struct {
		ranked
		scalable intern.List[bool] // Empty unless some dimension is scalable.
	}
)

// Tensor returns a ranked tensor type with no encoding.
func Tensor(shape []int64, elem Type) *TensorType { return EncodedTensor(shape, elem, nil) }

// EncodedTensor returns a ranked tensor type. The encoding may be nil.
func EncodedTensor(shape []int64, elem Type, encoding Attr) *TensorType {
	dims := intern.ListOf(shape)
	return intern.Holding(dims, TensorType{ranked{shape: dims, elem: elem}, encoding})
}

// Encoding returns the encoding, or nil.
func (t *TensorType) Encoding() Attr { return t.encoding }

// WithElem implements Shaped.
func (t *TensorType) WithElem(elem Type) Shaped {
	changed := *t
	changed.elem = elem
	return intern.Holding(changed.shape, changed)
}

// WithShape implements Shaped.
func (t *TensorType) WithShape(shape []int64) Shaped { return EncodedTensor(shape, t.elem, t.encoding) }

// UnrankedTensor returns tensor<*xelem>.
func UnrankedTensor(elem Type) *UnrankedTensorType {
	return intern.Value(UnrankedTensorType{unranked{elem: elem}})
}

// WithElem implements Shaped.
func (t *UnrankedTensorType) WithElem(elem Type) Shaped { return UnrankedTensor(elem) }

// WithShape implements Shaped.
func (t *UnrankedTensorType) WithShape(shape []int64) Shaped { return Tensor(shape, t.elem) }

// Vector returns a vector type of fixed size.
func Vector(shape []int64, elem Type) *VectorType { return ScalableVector(shape, nil, elem) }

// ScalableVector returns a vector type. scalable is nil, or has an entry per dimension.
func ScalableVector(shape []int64, scalable []bool, elem Type) *VectorType {
	if !slices.Contains(scalable, true) {
		scalable = nil
	}
	dims := intern.ListOf(shape)
	return intern.Holding(dims, VectorType{ranked{shape: dims, elem: elem}, intern.ListOf(scalable)})
}

// IsScalable reports whether any dimension is scalable.
func (t *VectorType) IsScalable() bool { return len(t.scalable.Items()) > 0 }

// ScalableDims returns an entry per dimension.
func (t *VectorType) ScalableDims() []bool {
	if t.IsScalable() {
		return t.scalable.Items()
	}
	return make([]bool, t.Rank())
}

// WithElem implements Shaped.
func (t *VectorType) WithElem(elem Type) Shaped {
	changed := *t
	changed.elem = elem
	return intern.Holding(changed.shape, changed)
}

// WithShape implements Shaped. Scalable dimensions are kept only if the rank is.
func (t *VectorType) WithShape(shape []int64) Shaped {
	if len(shape) != t.Rank() {
		return Vector(shape, t.elem)
	}
	return ScalableVector(shape, t.scalable.Items(), t.elem)
}

// IsTensor reports whether t is a ranked or an unranked tensor.
func IsTensor(t Type) bool { return Isa[*TensorType](t) || Isa[*UnrankedTensorType](t) }

// ElemOf returns the element type of a shaped type, and any other type itself.
func ElemOf(t Type) Type {
	switch t := t.(type) {
	case *IntegerType, *FloatType:
	case *TensorType:
		return t.elem
	case Shaped:
		return t.Elem()
	}
	return t
}

// ShapeOf returns the dimensions of a ranked type, and nil for any other type.
func ShapeOf(t Type) []int64 {
	if shaped, ok := t.(Shaped); ok {
		return shaped.Shape()
	}
	return nil
}

// WithElem returns a type shaped like t whose elements are elem; for a scalar t, that is elem itself.
func WithElem(t, elem Type) Type {
	if shaped, ok := t.(Shaped); ok {
		return shaped.WithElem(elem)
	}
	return elem
}

// BoolLike returns the type of a comparison of two values of type t.
func BoolLike(t Type) Type { return WithElem(t, I1) }

// HasStaticShape reports whether t has a rank and no dynamic dimension.
func HasStaticShape(t Shaped) bool { return t.HasRank() && !slices.Contains(t.Shape(), Dynamic) }

// CountDynamic returns how many entries are Dynamic.
func CountDynamic(sizes []int64) int {
	n := 0
	for _, size := range sizes {
		if size == Dynamic {
			n++
		}
	}
	return n
}

// NumElements returns the product of a shape, or Dynamic if a dimension is dynamic or the product overflows.
func NumElements(shape []int64) int64 {
	if slices.Contains(shape, 0) && !slices.Contains(shape, Dynamic) {
		return 0
	}
	product := uint64(1)
	for _, size := range shape {
		high, low := bits.Mul64(product, uint64(size))
		if size < 0 || high != 0 || low > math.MaxInt64 {
			return Dynamic
		}
		product = low
	}
	return int64(product)
}

// CompatibleShapes reports whether two shapes could be equal at run time.
func CompatibleShapes(a, b []int64) bool {
	return slices.EqualFunc(a, b, func(x, y int64) bool { return x == y || x == Dynamic || y == Dynamic })
}

// CompatiblyShaped reports whether a and b are both scalars, or could have the same shape at run time.
func CompatiblyShaped(a, b Type) bool {
	if a == b {
		return true
	}
	x, xShaped := a.(Shaped)
	y, yShaped := b.(Shaped)
	if !xShaped || !yShaped {
		return xShaped == yShaped
	}
	return !x.HasRank() || !y.HasRank() || CompatibleShapes(x.Shape(), y.Shape())
}

// BroadcastShapes returns the shape that NumPy's rule gives, or false if the shapes clash.
func BroadcastShapes(a, b []int64) ([]int64, bool) {
	if len(a) < len(b) {
		a, b = b, a
	}
	result := slices.Clone(a)
	tail := result[len(a)-len(b):]
	for i, size := range b {
		switch {
		case size == tail[i] || size == 1:
		case tail[i] == 1 || tail[i] == Dynamic:
			tail[i] = size
		case size != Dynamic:
			return nil, false
		}
	}
	return result, true
}
