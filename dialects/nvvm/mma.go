package nvvm

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/ir"
)

// A Product is nvvm.mma.sync or one of its sparse and scaled forms. Its first groups of operands are A, B and C.
type Product struct{ *ir.Op }

var factorProps = [2]string{"multiplicandAPtxType", "multiplicandBPtxType"}

// IsSparse reports whether half of A is left out.
func (op Product) IsSparse() bool { return op.Def().PropIndex("orderedMetadata") >= 0 }

func (op Product) isScaled() bool { return op.Def().PropIndex("scaleVecSize") >= 0 }

// impliedElem returns the elements that a register's type stands for. Those in an integer factor must be stated.
func impliedElem(t ir.Type, isSum bool) (Elem, bool) {
	if fields, ok := t.(*llvm.StructType); ok && len(fields.Fields()) > 0 {
		t = fields.Fields()[0]
	}
	switch {
	case t == ir.Type(ir.F64):
		return ElemF64, true
	case t == ir.Type(ir.F16) || f16x2.Is(t):
		return ElemF16, true
	case t == ir.Type(ir.F32) && isSum:
		return ElemF32, true
	case t == ir.Type(ir.F32):
		return ElemTf32, true
	}
	return ElemS32, isSum && ir.IsInt(t)
}

// Elems returns the element types of A, B, C and the result.
func (op Product) Elems() (a, b, c, d Elem) {
	c, _ = impliedElem(op.OperandGroup(2)[0].Type(), true)
	d, _ = impliedElem(op.Type(), true)
	return op.factor(0), op.factor(1), c, d
}

func (op Product) factor(i int) Elem {
	if stated := op.Attr(factorProps[i]); stated != nil {
		return elemEnum.Get(stated)
	}
	elem, _ := impliedElem(op.OperandGroup(i)[0].Type(), false)
	return elem
}

// IsNarrowInt reports whether a sum of products of such elements may saturate.
func (e Elem) IsNarrowInt() bool { return e == ElemS8 || e == ElemU8 || e == ElemS4 || e == ElemU4 }

// IsNarrowFloat reports whether e is a float of at most 8 bits.
func (e Elem) IsNarrowFloat() bool { return e >= ElemE4m3 }

// dims lists the shapes that the op can have with factors of a type. Most take 128 or 256 bits of each row of A.
func (op Product) dims(a Elem) []Dims {
	k := 128 / a.bits()
	switch {
	case a == ElemF32 || a == ElemS32:
		return nil
	case op.IsSparse() && a.IsNarrowFloat():
		return []Dims{{16, 8, 64}}
	case op.IsSparse() && a != ElemF64 && a != ElemB1:
		return []Dims{{16, 8, 2 * k}, {16, 8, 4 * k}}
	case op.IsSparse() || a.IsNarrowFloat():
		return nil
	case a == ElemF64:
		return []Dims{{8, 8, 4}}
	case a == ElemF16:
		return []Dims{{8, 8, 4}, {16, 8, k}, {16, 8, 2 * k}}
	case a == ElemTf32 || a == ElemBf16:
		return []Dims{{16, 8, k}, {16, 8, 2 * k}}
	}
	return []Dims{{8, 8, k}, {16, 8, k}, {16, 8, 2 * k}}
}

// Verify implements ir.Verifier.
func (op Product) Verify() error {
	for i := range 3 {
		if len(op.OperandGroup(i)) == 0 {
			return op.Errorf("expected at least one %s operand", operandLabels[i].keyword)
		}
	}
	if op.isScaled() {
		return op.verifyScaling()
	}
	dims := DimsOf(op.Op)
	a, _, c, d := op.Elems()
	rowByColumn := op.IsSparse() || layoutEnum.Get(op.Attr("layoutA")) == LayoutRow && layoutEnum.Get(op.Attr("layoutB")) == LayoutCol
	switch {
	case !slices.Contains(op.dims(a), dims):
		return op.Errorf("unimplemented variant for MMA shape <%d, %d, %d> and %s", dims.M, dims.N, dims.K, a)
	case !accumulates(a, c) || !accumulates(a, d):
		return op.Errorf("cannot sum products of %s in %s, to give %s", a, c, d)
	case dims.M == 16 && c != d:
		return op.Errorf("ctype does not match dtype")
	case a == ElemB1 && op.Attr("b1Op") == nil:
		return op.Errorf("requires b1Op attribute")
	case a.IsNarrowInt() && op.Attr("intOverflowBehavior") == nil:
		return op.Errorf("requires intOverflowBehavior attribute")
	case !rowByColumn && (a != ElemF16 || dims.M != 8):
		return op.Errorf("requires layoutA = #nvvm.mma_layout<row> and layoutB = #nvvm.mma_layout<col>. Only m8n8k4 with f16 supports other layouts.")
	}
	if a.IsNarrowFloat() && len(op.OperandGroup(0)) == 2 {
		dims.K /= 2 // MLIR asks for half the registers that the GPU takes. Such an op can be read, but not translated.
	}
	return op.VerifyRegisters(dims)
}

// VerifyRegisters checks that the operands and the result are those that the GPU takes for a shape.
func (op Product) VerifyRegisters(dims Dims) error {
	a, _, c, d := op.Elems()
	copies := int64(1)
	if a == ElemF16 && dims.M == 8 {
		copies = 4 // Each quarter of the warp computes a product of its own.
	}
	if op.isScaled() && scaledFamilyEnum.Get(op.Attr("kind")) != ScaledFamilyMxf8f6f4 {
		a = ElemU4 // Only here do 4-bit floats share bytes.
	}
	inA, inC := copies*dims.M*dims.K, copies*dims.M*dims.N
	if op.IsSparse() {
		inA /= 2
	}
	for i, want := range [...]Registers{a.spread(inA), a.spread(copies * dims.K * dims.N), c.spread(inC)} {
		if err := want.verify(op.Op, operandLabels[i].keyword, op.OperandGroup(i)); err != nil {
			return err
		}
	}
	return expectResult(op.Op, d.spread(inC).Struct())
}

func (op Product) verifyScaling() error {
	family, vector := scaledFamilyEnum.Get(op.Attr("kind")), scaleVectorEnum.Get(op.Attr("scaleVecSize"))
	format, want := scaleFormatEnum.Get(op.Attr("blockScaleFormat")), Dims{16, 8, 64}
	a, b, _, _ := op.Elems()
	supported := vector == ScaleVectorX2 && format == ScaleFormatUe8m0
	switch family {
	case ScaledFamilyMxf8f6f4:
		want.K, supported = 32, vector == ScaleVectorX1 && format == ScaleFormatUe8m0
	case ScaledFamilyMxf4nvf4:
		supported = supported || vector == ScaleVectorX4 && format == ScaleFormatUe4m3
	case ScaledFamilyMxf4:
	}
	if op.IsSparse() {
		want.K *= 2
	}
	switch {
	case op.IsSparse() && op.Attr("orderedMetadata") == nil:
		return op.Errorf("'orderedMetadata' attribute is mandatory")
	case DimsOf(op.Op) != want:
		return op.Errorf("kind %s requires the shape %s", family, want)
	case !supported:
		return op.Errorf("kind %s does not support scales of %s and %s", family, vector, format)
	case !a.IsNarrowFloat() || !b.IsNarrowFloat() || family != ScaledFamilyMxf8f6f4 && (a != ElemE2m1 || b != ElemE2m1):
		return op.Errorf("kind %s does not support products of %s and %s", family, a, b)
	}
	return nil
}

// family returns one type for all those that may be multiplied together.
func (e WgmmaElem) family() Elem {
	return [...]Elem{
		WgmmaElemF16: ElemF16, WgmmaElemTf32: ElemTf32, WgmmaElemU8: ElemS8, WgmmaElemS8: ElemS8, WgmmaElemB1: ElemB1,
		WgmmaElemBf16: ElemBf16, WgmmaElemE4m3: ElemE4m3, WgmmaElemE5m2: ElemE4m3, WgmmaElemF32: ElemF32, WgmmaElemS32: ElemS32,
	}[e]
}

// CanTranspose reports whether the factors may have either layout.
func (op WgmmaMmaAsyncOp) CanTranspose() bool { return op.TypeA().family().bits() == 16 }

// Verify implements ir.Verifier.
func (op WgmmaMmaAsyncOp) Verify() error {
	fields, dims := op.Type().(*llvm.StructType).Fields(), DimsOf(op.Op)
	a, d := op.TypeA().family(), op.TypeD().family()
	sums := accumulates(a, d) || a == ElemBf16 && d == ElemF16
	switch {
	case slices.ContainsFunc(fields, func(t ir.Type) bool { return t != fields[0] }):
		return op.Errorf("all elements in struct must be same type")
	case d == ElemS32 && (op.ScaleA() == InputScaleNeg || op.ScaleB() == InputScaleNeg):
		return op.Errorf("has s32 output, scaleA and scaleB cannot be neg")
	case !sums || a != op.TypeB().family() || a == ElemF32 || a == ElemS32:
		return op.Errorf("%s += %s * %s, it is not supported.", op.TypeD(), op.TypeA(), op.TypeB())
	case dims.M != 64:
		return op.Errorf("shape 'm' must be 64")
	case dims.K != 256/a.bits():
		return op.Errorf("shape 'k' must be %d for input type %s", 256/a.bits(), op.TypeA())
	case !within(dims.N, 8, 256) || dims.N%8 != 0 || d == ElemS32 && dims.N > 32 && dims.N%16 != 0:
		return op.Errorf("has input type %s n is set to %d, it is not supported.", op.TypeA(), dims.N)
	case !op.CanTranspose() && (op.LayoutA() != LayoutRow || op.LayoutB() != LayoutCol):
		return op.Errorf("the layouts require a transpose, which is only supported for f16 and bf16")
	case len(fields) != d.spread(dims.M*dims.N/4).Count:
		return op.Errorf("results %d, however output struct has %d elements", d.spread(dims.M*dims.N/4).Count, len(fields))
	case d != ElemS32 && op.Satfinite() == OverflowSatfinite:
		return op.Errorf("`satfinite` can be only used with s32 accumulator, however the current accumulator is %s", op.TypeD())
	}
	return nil
}
