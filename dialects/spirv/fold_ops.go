package spirv

import (
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/apint"
)

// Each fold also evaluates constants, unless the result is undefined.

// Fold gives x for x + 0.
func (op IAddOp) Fold(c []ir.Attr) ir.Folded { return foldByZero(op.Op, c, total(apint.Add)) }

// Fold gives 0 for x - x.
func (op ISubOp) Fold(c []ir.Attr) ir.Folded {
	return foldInts(op.Op, c, numberIf(sameOperands(op.Op), op.Op, 0), total(apint.Sub))
}

// Fold gives 0 for x * 0, and x for x * 1.
func (op IMulOp) Fold(c []ir.Attr) ir.Folded {
	return foldInts(op.Op, c, either(operandIf(ir.IsZero(c[1]), op.Op, 1), operandIf(ir.IsOne(c[1]), op.Op, 0)), total(apint.Mul))
}

// Fold gives x for x / 1.
func (op SDivOp) Fold(c []ir.Attr) ir.Folded { return foldQuotient(op.Op, c, apint.SDiv) }

// Fold gives x for x / 1.
func (op UDivOp) Fold(c []ir.Attr) ir.Folded { return foldQuotient(op.Op, c, apint.UDiv) }

// Fold gives 0 for x % 1.
func (op SRemOp) Fold(c []ir.Attr) ir.Folded { return foldRemainder(op.Op, c, signedRemainder) }

// Fold gives 0 for x % 1.
func (op SModOp) Fold(c []ir.Attr) ir.Folded { return foldRemainder(op.Op, c, signedModulus) }

// Fold gives 0 for x % 1.
func (op UModOp) Fold(c []ir.Attr) ir.Folded { return foldRemainder(op.Op, c, apint.URem) }

// Fold gives x for -(-x).
func (op SNegateOp) Fold(c []ir.Attr) ir.Folded { return foldUnary(op.Op, c, apint.Neg) }

// Fold gives x for ~~x.
func (op NotOp) Fold(c []ir.Attr) ir.Folded { return foldUnary(op.Op, c, apint.Not) }

// Fold gives x for !!x.
func (op LogicalNotOp) Fold(c []ir.Attr) ir.Folded { return foldUnary(op.Op, c, apint.Not) }

// Fold gives x for x << 0.
func (op ShiftLeftLogicalOp) Fold(c []ir.Attr) ir.Folded { return foldByZero(op.Op, c, apint.Shl) }

// Fold gives x for x >> 0.
func (op ShiftRightLogicalOp) Fold(c []ir.Attr) ir.Folded { return foldByZero(op.Op, c, apint.LShr) }

// Fold gives x for x >> 0.
func (op ShiftRightArithmeticOp) Fold(c []ir.Attr) ir.Folded { return foldByZero(op.Op, c, apint.AShr) }

// Fold gives 0 for x & 0, and x where the mask keeps all of it.
func (op BitwiseAndOp) Fold(c []ir.Attr) ir.Folded {
	keeps := sameOperands(op.Op) || isAllOnes(c[1]) || keepsExtended(op.Operand1(), c[1])
	return foldInts(op.Op, c, either(operandIf(ir.IsZero(c[1]), op.Op, 1), operandIf(keeps, op.Op, 0)), total(apint.And))
}

// Fold gives -1 for x | -1, and x for x | x and x | 0.
func (op BitwiseOrOp) Fold(c []ir.Attr) ir.Folded {
	keeps := sameOperands(op.Op) || ir.IsZero(c[1])
	return foldInts(op.Op, c, either(operandIf(keeps, op.Op, 0), operandIf(isAllOnes(c[1]), op.Op, 1)), total(apint.Or))
}

// Fold gives x for x ^ 0, and 0 for x ^ x.
func (op BitwiseXorOp) Fold(c []ir.Attr) ir.Folded {
	return foldInts(op.Op, c, either(operandIf(ir.IsZero(c[1]), op.Op, 0), numberIf(sameOperands(op.Op), op.Op, 0)), total(apint.Xor))
}

// Fold gives x for x && true, and false for x && false.
func (op LogicalAndOp) Fold(c []ir.Attr) ir.Folded { return foldConnective(op.Op, c[1], false) }

// Fold gives x for x || false, and true for x || true.
func (op LogicalOrOp) Fold(c []ir.Attr) ir.Folded { return foldConnective(op.Op, c[1], true) }

// Fold gives x for x != false, and false for x != x.
func (op LogicalNotEqualOp) Fold(c []ir.Attr) ir.Folded {
	return either(operandIf(ir.IsZero(c[1]) && !isWrapped(op.Op), op.Op, 0), foldComparison(op.Op, c, apint.UCmp, less|greater))
}

// Fold decides a comparison of a value with itself.
func (op LogicalEqualOp) Fold(c []ir.Attr) ir.Folded {
	return foldComparison(op.Op, c, apint.UCmp, equal)
}

// Fold decides a comparison of a value with itself.
func (op IEqualOp) Fold(c []ir.Attr) ir.Folded { return foldComparison(op.Op, c, apint.UCmp, equal) }

// Fold decides a comparison of a value with itself.
func (op INotEqualOp) Fold(c []ir.Attr) ir.Folded {
	return foldComparison(op.Op, c, apint.UCmp, less|greater)
}

// Fold decides a comparison of a value with itself.
func (op SLessThanOp) Fold(c []ir.Attr) ir.Folded { return foldComparison(op.Op, c, apint.SCmp, less) }

// Fold decides a comparison of a value with itself.
func (op SLessThanEqualOp) Fold(c []ir.Attr) ir.Folded {
	return foldComparison(op.Op, c, apint.SCmp, less|equal)
}

// Fold decides a comparison of a value with itself.
func (op SGreaterThanOp) Fold(c []ir.Attr) ir.Folded {
	return foldComparison(op.Op, c, apint.SCmp, greater)
}

// Fold decides a comparison of a value with itself.
func (op SGreaterThanEqualOp) Fold(c []ir.Attr) ir.Folded {
	return foldComparison(op.Op, c, apint.SCmp, greater|equal)
}

// Fold decides a comparison of a value with itself.
func (op ULessThanOp) Fold(c []ir.Attr) ir.Folded { return foldComparison(op.Op, c, apint.UCmp, less) }

// Fold decides a comparison of a value with itself.
func (op ULessThanEqualOp) Fold(c []ir.Attr) ir.Folded {
	return foldComparison(op.Op, c, apint.UCmp, less|equal)
}

// Fold decides a comparison of a value with itself.
func (op UGreaterThanOp) Fold(c []ir.Attr) ir.Folded {
	return foldComparison(op.Op, c, apint.UCmp, greater)
}

// Fold decides a comparison of a value with itself.
func (op UGreaterThanEqualOp) Fold(c []ir.Attr) ir.Folded {
	return foldComparison(op.Op, c, apint.UCmp, greater|equal)
}
