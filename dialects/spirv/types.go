package spirv

import (
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/intern"
)

type (
	// PointerType is !spirv.ptr<f32, Workgroup>.
	PointerType struct {
		ir.TypeBase
		Pointee ir.Type
		Class   StorageClass
	}
	// ArrayType is !spirv.array<4 x f32, stride=4>. Stride is in bytes, or 0 if the layout is open.
	ArrayType struct {
		ir.TypeBase
		Elem        ir.Type
		Len, Stride int64
	}
	// RuntimeArrayType is !spirv.rtarray<f32, stride=4>, whose length is that of the buffer behind it.
	RuntimeArrayType struct {
		ir.TypeBase
		Elem   ir.Type
		Stride int64
	}
	// MatrixType is !spirv.matrix<3 x vector<4xf32>>: three columns of four rows.
	MatrixType struct {
		ir.TypeBase
		Column  *ir.VectorType
		Columns int64
	}
	// ImageType is !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>.
	ImageType struct {
		ir.TypeBase
		Elem       ir.Type
		Dim        Dim
		Depth      ImageDepth
		Arrayed    ImageArrayed
		Sampling   ImageSampling
		SamplerUse ImageSamplerUse
		Format     ImageFormat
	}
	// SampledImageType is !spirv.sampled_image<image>: an image together with a sampler.
	SampledImageType struct {
		ir.TypeBase
		Image *ImageType
	}
	// CooperativeMatrixType is !spirv.coopmatrix<8x16xf16, Subgroup, MatrixA>, which the invocations of a scope share.
	CooperativeMatrixType struct {
		ir.TypeBase
		elem  ir.Type
		shape [2]int64
		Scope Scope
		Use   CooperativeUse
	}
	// TensorARMType is !spirv.arm.tensor<2x3xi32>. Its dimensions are all static or all dynamic, or it has no rank.
	TensorARMType struct {
		ir.TypeBase
		elem  ir.Type
		shape intern.List[int64]
	}
)

// Pointer returns a pointer type.
func Pointer(pointee ir.Type, class StorageClass) *PointerType {
	return intern.Value(PointerType{Pointee: pointee, Class: class})
}

// Array returns an array type.
func Array(elem ir.Type, length, stride int64) *ArrayType {
	return intern.Value(ArrayType{Elem: elem, Len: length, Stride: stride})
}

// RuntimeArray returns the type of an array of unknown length.
func RuntimeArray(elem ir.Type, stride int64) *RuntimeArrayType {
	return intern.Value(RuntimeArrayType{Elem: elem, Stride: stride})
}

// Matrix returns a matrix type.
func Matrix(column *ir.VectorType, columns int64) *MatrixType {
	return intern.Value(MatrixType{Column: column, Columns: columns})
}

// Image returns the image type that has the given fields.
func Image(fields ImageType) *ImageType { return intern.Value(fields) }

// SampledImage returns the type of an image with a sampler.
func SampledImage(image *ImageType) *SampledImageType {
	return intern.Value(SampledImageType{Image: image})
}

// CooperativeMatrix returns a cooperative matrix type.
func CooperativeMatrix(elem ir.Type, rows, columns int64, scope Scope, use CooperativeUse) *CooperativeMatrixType {
	return intern.Value(CooperativeMatrixType{elem: elem, shape: [2]int64{rows, columns}, Scope: scope, Use: use})
}

// TensorARM returns a tensor type, which has no rank if the shape is empty.
func TensorARM(shape []int64, elem ir.Type) *TensorARMType {
	return intern.Value(TensorARMType{elem: elem, shape: intern.ListOf(shape)})
}

// Rows returns the length of a column.
func (t *MatrixType) Rows() int64 { return t.Column.Shape()[0] }

// HasRank implements ir.Shaped.
func (*CooperativeMatrixType) HasRank() bool { return true }

// Shape returns the numbers of rows and columns.
func (t *CooperativeMatrixType) Shape() []int64 { return t.shape[:] }

// Elem implements ir.Shaped.
func (t *CooperativeMatrixType) Elem() ir.Type { return t.elem }

// WithElem implements ir.Shaped.
func (t *CooperativeMatrixType) WithElem(elem ir.Type) ir.Shaped {
	return CooperativeMatrix(elem, t.shape[0], t.shape[1], t.Scope, t.Use)
}

// WithShape implements ir.Shaped, for a shape of two dimensions.
func (t *CooperativeMatrixType) WithShape(shape []int64) ir.Shaped {
	return CooperativeMatrix(t.elem, shape[0], shape[1], t.Scope, t.Use)
}

// HasRank implements ir.Shaped.
func (t *TensorARMType) HasRank() bool { return len(t.Shape()) > 0 }

// Shape implements ir.Shaped.
func (t *TensorARMType) Shape() []int64 { return t.shape.Items() }

// Elem implements ir.Shaped.
func (t *TensorARMType) Elem() ir.Type { return t.elem }

// WithElem implements ir.Shaped.
func (t *TensorARMType) WithElem(elem ir.Type) ir.Shaped { return TensorARM(t.Shape(), elem) }

// WithShape implements ir.Shaped.
func (t *TensorARMType) WithShape(shape []int64) ir.Shaped { return TensorARM(shape, t.elem) }

// IsScalar reports whether t is a boolean, an integer or a float that SPIR-V has.
func IsScalar(t ir.Type) bool { return t == ir.I1 || isInt(t) || isAnyFloat(t) }

// IsVector reports whether t is a vector of 2, 3, 4, 8 or 16 scalars.
func IsVector(t ir.Type) bool { return isVectorOf(t, IsScalar) }

// IsComposite reports whether t is a SPIR-V type that has elements or members.
func IsComposite(t ir.Type) bool {
	switch t.(type) {
	case *ArrayType, *RuntimeArrayType, *StructType, *MatrixType, *CooperativeMatrixType, *TensorARMType:
		return true
	}
	return IsVector(t)
}

// IsType reports whether t is a SPIR-V type: a scalar, a vector or one of the dialect's own.
func IsType(t ir.Type) bool {
	switch t.(type) {
	case *PointerType, *ImageType, *SampledImageType:
		return true
	}
	return IsScalar(t) || IsComposite(t)
}

// NumElements returns how many elements or members a composite has, or ir.Dynamic if only the running program knows.
func NumElements(composite ir.Type) int64 {
	switch t := composite.(type) {
	case *ArrayType:
		return t.Len
	case *StructType:
		return int64(t.Len())
	case *MatrixType:
		return t.Columns
	case *ir.VectorType:
		return ir.NumElements(t.Shape())
	case *TensorARMType:
		if t.HasRank() {
			return ir.NumElements(t.Shape())
		}
	}
	return ir.Dynamic
}

// ElementType returns the type of a composite's element or member i. Only for a struct must i be in range.
func ElementType(composite ir.Type, i int64) ir.Type {
	switch t := composite.(type) {
	case *ArrayType:
		return t.Elem
	case *RuntimeArrayType:
		return t.Elem
	case *StructType:
		return t.Member(int(i))
	case *MatrixType:
		return t.Column
	}
	return ir.ElemOf(composite)
}

// PointeeOf returns what a pointer type points to, and nil for any other type.
func PointeeOf(t ir.Type) ir.Type {
	if pointer, ok := t.(*PointerType); ok {
		return pointer.Pointee
	}
	return nil
}

func pointerOf(v *ir.Value) *PointerType { return v.Type().(*PointerType) }

// components returns the length of a vector, and 1 for a scalar.
func components(t ir.Type) int64 { return ir.NumElements(ir.ShapeOf(t)) }

func totalBits(t ir.Type) int64 { return components(t) * int64(ir.BitWidth(ir.ElemOf(t))) }
