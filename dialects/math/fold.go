package math

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/apint"
)

// The ops that fold, and the types at which they do, are those of MLIR, so that the output is the same.

// maxPreciseElements limits the f64 constants that fold, since each element takes many microseconds.
const maxPreciseElements = 4096

func isLarge(a ir.Attr) bool {
	dense, ok := a.(*ir.DenseAttr)
	return ok && !dense.IsSplat() && dense.Len() > maxPreciseElements
}

// foldNative folds constants of f32 and f64, except for logarithms and roots of negative numbers.
func foldNative(op arith.Evaluator, consts []ir.Attr) ir.Folded {
	call := op.Operation()
	elem := ir.ElemOf(call.Type())
	if elem == ir.F64 && slices.ContainsFunc(consts, isLarge) {
		return ir.Folded{}
	}
	return ir.FoldToAttr(arith.MapConstants(call.Type(), consts, func(x arith.Bits) (apint.Int, bool) {
		if elem != ir.F32 && elem != ir.F64 || isOutOfDomain(call, x) {
			return apint.Int{}, false
		}
		return op.Eval(x)
	}))
}

func isOutOfDomain(op *ir.Op, x arith.Bits) bool {
	switch op.Kind() {
	case &LogKind, &Log2Kind, &Log10Kind, &SqrtKind:
		return x.Float(op, 0).IsNegative()
	case &Log1pKind:
		return x.Float(op, 0).Float64() < -1
	}
	return false
}

// Fold implements ir.Folder.
func (op elementary) Fold(consts []ir.Attr) ir.Folded { return foldNative(op, consts) }

// Fold implements ir.Folder.
func (op SqrtOp) Fold(consts []ir.Attr) ir.Folded { return foldNative(op, consts) }

// Fold implements ir.Folder.
func (op Atan2Op) Fold(consts []ir.Attr) ir.Folded { return foldNative(op, consts) }

// Fold implements ir.Folder.
func (op PowFOp) Fold(consts []ir.Attr) ir.Folded { return foldNative(op, consts) }

// Fold implements ir.Folder.
func (op RoundOp) Fold(consts []ir.Attr) ir.Folded { return foldNative(op, consts) }

// Fold implements ir.Folder.
func (op RoundEvenOp) Fold(consts []ir.Attr) ir.Folded { return foldNative(op, consts) }

// Fold implements ir.Folder.
func (op TruncOp) Fold(consts []ir.Attr) ir.Folded { return foldNative(op, consts) }

// Fold implements ir.Folder.
func (op AbsFOp) Fold(consts []ir.Attr) ir.Folded { return arith.FoldConstants(op, consts) }

// Fold implements ir.Folder.
func (op CopySignOp) Fold(consts []ir.Attr) ir.Folded { return arith.FoldConstants(op, consts) }

// Fold implements ir.Folder.
func (op CeilOp) Fold(consts []ir.Attr) ir.Folded { return arith.FoldConstants(op, consts) }

// Fold implements ir.Folder.
func (op FloorOp) Fold(consts []ir.Attr) ir.Folded { return arith.FoldConstants(op, consts) }

// Fold implements ir.Folder.
func (op IsFiniteOp) Fold(consts []ir.Attr) ir.Folded { return arith.FoldConstants(op, consts) }

// Fold implements ir.Folder.
func (op IsInfOp) Fold(consts []ir.Attr) ir.Folded { return arith.FoldConstants(op, consts) }

// Fold implements ir.Folder.
func (op IsNaNOp) Fold(consts []ir.Attr) ir.Folded { return arith.FoldConstants(op, consts) }

// Fold implements ir.Folder.
func (op IsNormalOp) Fold(consts []ir.Attr) ir.Folded { return arith.FoldConstants(op, consts) }

// Fold implements ir.Folder.
func (op AbsIOp) Fold(consts []ir.Attr) ir.Folded { return arith.FoldConstants(op, consts) }

// Fold implements ir.Folder.
func (op CountLeadingZerosOp) Fold(consts []ir.Attr) ir.Folded {
	return arith.FoldConstants(op, consts)
}

// Fold implements ir.Folder.
func (op CountTrailingZerosOp) Fold(consts []ir.Attr) ir.Folded {
	return arith.FoldConstants(op, consts)
}

// Fold implements ir.Folder.
func (op CtPopOp) Fold(consts []ir.Attr) ir.Folded { return arith.FoldConstants(op, consts) }

// Fold implements ir.Folder.
func (op IPowIOp) Fold(consts []ir.Attr) ir.Folded { return arith.FoldConstants(op, consts) }
