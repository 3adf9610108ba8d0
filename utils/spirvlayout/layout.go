// Package spirvlayout gives SPIR-V types the offsets and strides that Vulkan asks of buffers.
package spirvlayout

import (
	"errors"
	"math"
	"slices"

	"github.com/strata-compiler/strata/dialects/spirv"
	"github.com/strata-compiler/strata/ir"
)

// IsExplicit reports whether what lies in a storage class must have a layout.
func IsExplicit(class spirv.StorageClass) bool {
	switch class {
	case spirv.StorageClassUniform, spirv.StorageClassStorageBuffer, spirv.StorageClassPushConstant, spirv.StorageClassPhysicalStorageBuffer:
		return true
	}
	return false
}

// Vulkan returns t with the offsets and strides that it lacks, by the rules known as std430. It keeps those that t has.
func Vulkan(t ir.Type) (ir.Type, error) {
	laid, err := lay(t)
	return laid.typ, err
}

// A layout is a type with its size and alignment in bytes. The size leaves out an array of unknown length.
type layout struct {
	typ         ir.Type
	size, align int64
	unbounded   bool
}

var errTooLarge = errors.New("its offsets do not fit in 32 bits")

func roundUp(n, to int64) int64 { return (n + to - 1) / to * to }

func (l layout) stride(given int64) int64 {
	if given != 0 {
		return given
	}
	return roundUp(l.size, l.align)
}

func lay(t ir.Type) (layout, error) {
	switch t := t.(type) {
	case *ir.VectorType:
		if spirv.IsVector(t) {
			elem, n := scalarSize(t.Elem()), spirv.NumElements(t)
			return layout{typ: t, size: elem * n, align: elem * min(roundUp(n, 2), 4)}, nil
		}
	case *spirv.MatrixType:
		column, err := lay(t.Column)
		return layout{typ: t, size: column.stride(0) * t.Columns, align: column.align}, err
	case *spirv.ArrayType:
		elem, stride, err := layElement(t.Elem, t.Stride)
		if err == nil && stride > 0 && t.Len > math.MaxUint32/stride {
			err = errTooLarge
		}
		if err != nil {
			return layout{}, err
		}
		return layout{typ: spirv.Array(elem.typ, t.Len, stride), size: stride * t.Len, align: elem.align}, nil
	case *spirv.RuntimeArrayType:
		elem, stride, err := layElement(t.Elem, t.Stride)
		if err != nil {
			return layout{}, err
		}
		return layout{typ: spirv.RuntimeArray(elem.typ, stride), align: elem.align, unbounded: true}, nil
	case *spirv.StructType:
		if !t.IsRecursive() {
			return layStruct(t)
		}
	case *spirv.PointerType:
		if t.Class == spirv.StorageClassPhysicalStorageBuffer {
			return layout{typ: t, size: 8, align: 8}, nil
		}
	}
	if !spirv.IsScalar(t) {
		return layout{}, errors.New(ir.Sprintf("%v has no layout in a buffer", t))
	}
	return layout{typ: t, size: scalarSize(t), align: scalarSize(t)}, nil
}

func scalarSize(t ir.Type) int64 { return int64(ir.BitWidth(t)+7) / 8 }

func layElement(t ir.Type, givenStride int64) (elem layout, stride int64, err error) {
	if elem, err = lay(t); err != nil {
		return elem, 0, err
	}
	if elem.unbounded {
		return elem, 0, errors.New("an array's elements must have a fixed size")
	}
	return elem, elem.stride(givenStride), nil
}

func layStruct(t *spirv.StructType) (layout, error) {
	whole, members := layout{align: 1}, t.Members()
	for i := range members {
		member := &members[i]
		part, err := lay(member.Type)
		if err != nil {
			return whole, err
		}
		if member.Type = part.typ; member.Offset == spirv.NoOffset {
			if whole.unbounded {
				return whole, errors.New("only a struct's last member may be of unknown length")
			}
			member.Offset = roundUp(whole.size, part.align)
		}
		if member.Offset > math.MaxUint32 {
			return whole, errTooLarge
		}
		if err := layMatrices(member); err != nil {
			return whole, err
		}
		whole.size, whole.align = max(whole.size, member.Offset+part.size), max(whole.align, part.align)
		whole.unbounded = whole.unbounded || part.unbounded
	}
	whole.typ, whole.size = spirv.StructOf(t.Name(), members, t.Decorations()...), roundUp(whole.size, whole.align)
	return whole, nil
}

// layMatrices decorates a member that is a matrix, or an array of them: a matrix type has no stride of its own.
func layMatrices(member *spirv.Member) error {
	t := member.Type
	for ir.Isa[*spirv.ArrayType](t) || ir.Isa[*spirv.RuntimeArrayType](t) {
		t = spirv.ElementType(t, 0)
	}
	matrix, ok := t.(*spirv.MatrixType)
	if !ok {
		return nil
	}
	column, _ := lay(matrix.Column)
	wanted := []spirv.Decorated{
		{Decoration: spirv.DecorationColMajor},
		{Decoration: spirv.DecorationMatrixStride, Value: ir.Integer(ir.I32, column.stride(0))},
	}
	for _, given := range member.Decorations {
		switch given.Decoration {
		case spirv.DecorationRowMajor:
			return errors.New("a matrix that is RowMajor must be laid out by hand")
		case spirv.DecorationMatrixStride:
			if stride, ok := given.Value.(*ir.IntegerAttr); !ok || stride.Int64() != column.stride(0) {
				return errors.New("a matrix with another MatrixStride must be laid out by hand")
			}
		}
		wanted = slices.DeleteFunc(wanted, func(d spirv.Decorated) bool { return d.Decoration == given.Decoration })
	}
	member.Decorations = slices.Concat(member.Decorations, wanted)
	return nil
}

// Variable returns the type for a global variable: with a layout if it is a struct that needs one and has none.
func Variable(pointer *spirv.PointerType) (*spirv.PointerType, error) {
	if block, ok := pointer.Pointee.(*spirv.StructType); !ok || block.HasOffsets() || !IsExplicit(pointer.Class) {
		return pointer, nil
	}
	laid, err := Vulkan(pointer.Pointee)
	if err != nil {
		return nil, err
	}
	return spirv.Pointer(laid, pointer.Class), nil
}

// Retype gives a pointer the laid-out form of its type, and follows the access chains that start from it.
// It fails if a part whose type changes is used whole.
func Retype(pointer *ir.Value, t *spirv.PointerType) error {
	if pointer.Type() == t {
		return nil
	}
	pointer.SetType(t)
	for user := range pointer.Users() {
		chain, ok := ir.As[spirv.AccessChainOp](user)
		if !ok {
			return user.Errorf("uses a whole composite that is being given a layout; access its parts, or write its offsets and strides")
		}
		part, err := spirv.ChainType(t, chain.Indices())
		if err != nil {
			return user.Errorf("%v", err)
		}
		if err := Retype(chain.Out(), part); err != nil {
			return err
		}
	}
	return nil
}
