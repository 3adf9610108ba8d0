package tt

import (
	"math"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/apfloat"
	"github.com/strata-compiler/strata/ir/asm"
	"github.com/strata-compiler/strata/ir/intern"
)

// GlobalSpace is the address space of a pointer that names none.
const GlobalSpace = 1

// PointerType is !tt.ptr<T>, a 64-bit byte address. A pointer to a tensor is a block pointer.
type PointerType struct {
	ir.TypeBase
	pointee ir.Type
	space   int64
}

// Pointer returns the type of a pointer into global memory.
func Pointer(pointee ir.Type) *PointerType { return PointerIn(pointee, GlobalSpace) }

// PointerIn returns the type of a pointer into any address space.
func PointerIn(pointee ir.Type, space int64) *PointerType {
	return intern.Value(PointerType{pointee: pointee, space: space})
}

// Pointee returns the type that the pointer refers to.
func (t *PointerType) Pointee() ir.Type { return t.pointee }

// AddressSpace returns the number of the memory that the pointer refers to.
func (t *PointerType) AddressSpace() int64 { return t.space }

// QualifiedName implements ir.DialectAttr.
func (*PointerType) QualifiedName() string { return "tt.ptr" }

// Print implements ir.Attr.
func (t *PointerType) Print(p *ir.Printer) {
	p.Write("<")
	if p.Type(t.pointee); t.space != GlobalSpace {
		p.Write(", ")
		p.Int(t.space)
	}
	p.Write(">")
}

// IsPointerLike reports whether t is a pointer, or a tensor of them.
func IsPointerLike(t ir.Type) bool { return ir.Isa[*PointerType](ir.ElemOf(t)) }

// IsTensor reports whether t is a tensor that tt ops accept.
func IsTensor(t ir.Type) bool {
	count := ir.NumElements(ir.ShapeOf(t))
	return anyTensor.Accepts(t) && count >= 0 && count <= MaxElements
}

// BlockOf returns the tensor type that a block pointer refers to, or nil if t is no block pointer.
func BlockOf(t ir.Type) *ir.TensorType {
	pointer, ok := t.(*PointerType)
	if !ok {
		return nil
	}
	block, _ := pointer.pointee.(*ir.TensorType)
	return block
}

// LoadedType returns what loading through t gives: a pointer's pointee, or a tensor of them for a tensor of pointers.
// For any other type it returns nil.
func LoadedType(t ir.Type) ir.Type {
	pointer, ok := ir.ElemOf(t).(*PointerType)
	if !ok {
		return nil
	}
	return ir.WithElem(t, pointer.pointee)
}

// ByteSize returns how far tt.addptr moves a pointer to elem for an offset of 1.
func ByteSize(elem ir.Type) int64 { return int64(max(1, bitWidth(elem)/8)) }

func bitWidth(elem ir.Type) int {
	if !ir.IsNumber(elem) {
		return 64
	}
	return ir.BitWidth(elem)
}

// TensorDescType is !tt.tensordesc<16x64xf16>: a strided array that is read and written a block at a time.
type TensorDescType struct {
	ir.TypeBase
	block, signless *ir.TensorType
	layout          ir.Attr
}

// TensorDesc returns the type of a descriptor. Its elements may have a sign; the layout, which only GPUs use, may be nil.
func TensorDesc(shape []int64, elem ir.Type, layout ir.Attr) *TensorDescType {
	return intern.Value(TensorDescType{block: ir.Tensor(shape, elem), signless: ir.Tensor(shape, Signless(elem)), layout: layout})
}

// Signless returns an integer type without its sign, and any other type as it is.
func Signless(elem ir.Type) ir.Type {
	if integer, ok := elem.(*ir.IntegerType); ok {
		return ir.Int(integer.Width())
	}
	return elem
}

// Shape returns the block's shape.
func (t *TensorDescType) Shape() []int64 { return t.block.Shape() }

// Rank returns the block's rank.
func (t *TensorDescType) Rank() int { return t.block.Rank() }

// Elem returns the element type, with its sign.
func (t *TensorDescType) Elem() ir.Type { return t.block.Elem() }

// Block returns the type of one block as a value, whose integers are signless.
func (t *TensorDescType) Block() *ir.TensorType { return t.signless }

// Layout returns the layout attribute, or nil.
func (t *TensorDescType) Layout() ir.Attr { return t.layout }

// QualifiedName implements ir.DialectAttr.
func (*TensorDescType) QualifiedName() string { return "tt.tensordesc" }

// Print implements ir.Attr.
func (t *TensorDescType) Print(p *ir.Printer) {
	p.Write("<")
	p.Dims(t.Shape())
	if p.Type(t.Elem()); t.layout != nil {
		p.Write(", ")
		p.Attr(t.layout)
	}
	p.Write(">")
}

// ParseType implements asm.TypeParser.
func (Dialect) ParseType(p *asm.Parser, mnemonic string) ir.Type {
	switch mnemonic {
	case "ptr":
		return parsePointer(p)
	case "tensordesc":
		return parseTensorDesc(p)
	}
	return nil
}

func parsePointer(p *asm.Parser) ir.Type {
	p.Expect("<")
	start, pointee, space := p.Pos(), p.Type(), int64(GlobalSpace)
	if block, ok := pointee.(*ir.TensorType); ok && !ir.HasStaticShape(block) {
		p.Failf(start, "a block pointer needs a static shape, but got %v", block)
	}
	if p.Accept(",") {
		if start, space = p.Pos(), p.Int(); space < math.MinInt32 || space > math.MaxInt32 {
			p.Failf(start, "address space does not fit in 32 bits")
		}
	}
	p.Expect(">")
	return PointerIn(pointee, space)
}

func parseTensorDesc(p *asm.Parser) ir.Type {
	p.Expect("<")
	start, shape, elem := p.Pos(), p.Dims(), p.Type()
	var layout ir.Attr
	if block, ok := elem.(*ir.TensorType); ok && len(shape) == 0 { // As Triton 3.3 to 3.6 print it.
		shape, elem, layout = block.Shape(), block.Elem(), block.Encoding()
	}
	if ir.CountDynamic(shape) > 0 || !ir.IsNumber(elem) && !ir.Isa[*PointerType](elem) {
		p.Failf(start, "a descriptor's block needs a static shape and scalar elements")
	}
	if layout == nil && p.Accept(",") {
		layout = p.Attr()
	}
	p.Expect(">")
	return TensorDesc(shape, elem, layout)
}

func isFloat(t ir.Type) bool {
	float, ok := t.(*ir.FloatType)
	if !ok {
		return false
	}
	switch float.Format() {
	case &apfloat.F32, &apfloat.F16, &apfloat.BF16, &apfloat.F64,
		&apfloat.F8E4M3FN, &apfloat.F8E4M3FNUZ, &apfloat.F8E5M2, &apfloat.F8E5M2FNUZ:
		return true
	}
	return false
}

func isInt(t ir.Type) bool {
	integer, ok := t.(*ir.IntegerType)
	if !ok || integer.Sign() != ir.Signless {
		return false
	}
	width := integer.Width()
	return width <= 64 && width != 2 && width&(width-1) == 0 && width > 0
}

func isNumber(t ir.Type) bool { return isFloat(t) || isInt(t) }

func isScalarPointer(t ir.Type) bool {
	pointer, ok := t.(*PointerType)
	return ok && !ir.Isa[ir.Shaped](pointer.pointee)
}

func isElement(t ir.Type) bool      { return isNumber(t) || isScalarPointer(t) }
func isFloatOrByte(t ir.Type) bool  { return isFloat(t) || t == ir.I8 }
func isBlockPointer(t ir.Type) bool { return BlockOf(t) != nil }

const scalarOrTensor = ir.Scalar | ir.InRankedTensor

var (
	floatElem   = ir.TypeConstraint{Is: isFloat}
	intElem     = ir.TypeConstraint{Is: isInt}
	anyElem     = ir.TypeConstraint{Summary: "floating-point, integer or ptr", Is: isElement}
	anyPointer  = ir.TypeConstraint{Summary: "ptr", Name: "tt.ptr", Is: isScalarPointer}
	pointerElem = ir.TypeConstraint{Is: isScalarPointer}
	blockPtr    = ir.TypeConstraint{Summary: "ptr to a tensor", Name: "tt.ptr", Is: isBlockPointer}
	descriptor  = ir.TypeConstraint{Summary: "tensor descriptor", Name: "tt.tensordesc"}

	floatLike   = ir.TypeConstraint{Summary: "floating-point or ranked tensor of floating-point values", In: scalarOrTensor, Elem: &floatElem}
	intLike     = ir.TypeConstraint{Summary: "integer or ranked tensor of integer values", In: scalarOrTensor, Elem: &intElem}
	boolLike    = ir.TypeConstraint{Summary: "1-bit signless integer or ranked tensor of 1-bit signless integer values", In: scalarOrTensor, Elem: &ir.OnlyI1}
	i64Like     = ir.TypeConstraint{Summary: "64-bit signless integer or tensor of 64-bit signless integer values", In: scalarOrTensor, Elem: &ir.OnlyI64}
	pointerLike = ir.TypeConstraint{Summary: "ptr or ranked tensor of ptr values", In: scalarOrTensor, Elem: &pointerElem}
	anyLike     = ir.TypeConstraint{Summary: "floating-point, integer or ptr, or ranked tensor of such values", In: scalarOrTensor, Elem: &anyElem}
	addressLike = ir.TypeConstraint{Summary: "ptr or ranked tensor of ptr values", AnyOf: []*ir.TypeConstraint{&pointerLike, &blockPtr}}

	anyTensor    = ir.TypeConstraint{Summary: "ranked tensor of floating-point, integer or ptr values", In: ir.InRankedTensor, Elem: &anyElem}
	intTensor    = ir.TypeConstraint{Summary: "ranked tensor of integer values", In: ir.InRankedTensor, Elem: &intElem}
	i32Tensor    = ir.TypeConstraint{Summary: "ranked tensor of 32-bit signless integer values", In: ir.InRankedTensor, Elem: &ir.OnlyI32}
	floatTensor  = ir.TypeConstraint{Summary: "ranked tensor of floating-point values", In: ir.InRankedTensor, Elem: &floatElem}
	numberTensor = ir.TypeConstraint{Summary: "ranked tensor of floating-point or integer values", In: ir.InRankedTensor, Elem: &ir.TypeConstraint{Is: isNumber}}
	packedTensor = ir.TypeConstraint{Summary: "ranked tensor of floating-point or 8-bit signless integer values", In: ir.InRankedTensor, Elem: &ir.TypeConstraint{Is: isFloatOrByte}}
)
