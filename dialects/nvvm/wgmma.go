package nvvm

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/ir"
)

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
