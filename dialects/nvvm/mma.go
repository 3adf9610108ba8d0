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
		group := op.OperandGroup(i)
		if op.isScaled() && slices.ContainsFunc(group, func(v *ir.Value) bool { return v.Type() != group[0].Type() }) {
			return op.Errorf("expected the %s operands to have one type", operandLabels[i].keyword)
		}
	}
	for i, name := range factorProps {
		if _, implied := impliedElem(op.OperandGroup(i)[0].Type(), false); !implied && op.Attr(name) == nil {
			return op.Errorf("attribute %s is not provided explicitly and cannot be inferred", name)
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
	return op.verifyRegisters(dims)
}

// NeedsKind reports whether an unscaled product of narrow floats is of the kind f8f6f4, rather than one of sm_89's.
func (op Product) NeedsKind() bool {
	a, b, c, _ := op.Elems()
	return !op.isScaled() && a.IsNarrowFloat() && (op.Attr("kind") != nil || max(a, b) > ElemE5m2 || c != ElemF32)
}

// VerifyExists checks that the GPU has a product, which some that MLIR takes to be valid lack.
func (op Product) VerifyExists() error {
	a, b, c, d := op.Elems()
	bitOp := bitOpEnum.Get(op.Attr("b1Op"))
	switch {
	case a != b && !(a.IsNarrowFloat() && b.IsNarrowFloat() || a.IsNarrowInt() && b.IsNarrowInt() && a.bits() == b.bits()):
		return op.Errorf("cannot multiply %s by %s", a, b)
	case c == ElemF32 && d == ElemF16 || op.isScaled() && (c != ElemF32 || d != ElemF32):
		return op.Errorf("cannot sum in %s to give %s", c, d)
	case (a == ElemB1) != (bitOp != BitOpNone):
		return op.Errorf("cannot apply the b1Op '%s' to %s", bitOp, a)
	case op.NeedsKind() && op.Attr("orderedMetadata") == nil:
		return op.Errorf("requires orderedMetadata for these element types")
	}
	return op.verifyRegisters(DimsOf(op.Op))
}

func (op Product) verifyRegisters(dims Dims) error {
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
