package arith

import "github.com/strata-compiler/strata/ir"

var (
	intPair       = []ir.ValueDef{{Name: "lhs", Type: &ir.AnyIntOrIndexLike}, {Name: "rhs", Type: &ir.AnyIntOrIndexLike}}
	overflowProps = []ir.PropDef{{Name: "overflowFlags", Attr: &Overflow, Default: "none"}}
	exactProps    = []ir.PropDef{{Name: "isExact", Attr: &ir.UnitProp, Optional: true}}
)

const exactFormat = "$lhs `,` $rhs (`exact` $isExact^)? attr-dict `:` type($result)"

// The families of integer ops.
var (
	intBinary = ir.OpDef{
		Operands: intPair,
		Results:  []ir.ValueDef{{Name: "result", Type: &ir.AnyIntOrIndexLike}},
		Flags:    elementwise | ir.SameOperandsAndResultType,
		Format:   "$lhs `,` $rhs attr-dict `:` type($result)",
	}
	totalBinary    = ir.OpDef{Like: &intBinary, Flags: ir.Speculatable}
	wrappingBinary = ir.OpDef{
		Like: &totalBinary, Props: overflowProps,
		Format: "$lhs `,` $rhs (`overflow` `` $overflowFlags^)? attr-dict `:` type($result)",
	}
	rightShift       = ir.OpDef{Like: &totalBinary, Props: exactProps, Format: exactFormat}
	unsignedDivision = ir.OpDef{Like: &intBinary, Embed: unsignedDivider{}}
	signedDivision   = ir.OpDef{Like: &intBinary, Embed: signedDivider{}}
	extendedProduct  = ir.OpDef{
		Operands: intPair,
		Results:  []ir.ValueDef{{Name: "low", Type: &ir.AnyIntOrIndexLike}, {Name: "high", Type: &ir.AnyIntOrIndexLike}},
		Flags:    elementwise | ir.Speculatable | ir.Commutative,
		Traits:   []ir.Trait{ir.SameType{"lhs", "rhs", "low", "high"}},
		Format:   "$lhs `,` $rhs attr-dict `:` type($lhs)",
	}
)

type (
	unsignedDivider struct{ *ir.Op }
	signedDivider   struct{ *ir.Op }
)

// IsSpeculatable implements ir.ConditionallySpeculatable: the divisor must be known not to be 0.
func (op unsignedDivider) IsSpeculatable() bool {
	divisor, ok := ir.ConstInt(op.Operand(1))
	return ok && !divisor.IsZero()
}

// IsSpeculatable implements ir.ConditionallySpeculatable: the divisor must be known to be neither 0 nor -1.
func (op signedDivider) IsSpeculatable() bool {
	divisor, ok := ir.ConstInt(op.Operand(1))
	return ok && !divisor.IsZero() && !divisor.IsAllOnes()
}

var (
	addIOp = ir.OpDef{
		Name: "arith.addi", Like: &wrappingBinary, Flags: ir.Commutative,
		Doc:     "Adds two integers, wrapping around unless an overflow flag makes that poison.",
		Example: "%r = arith.addi %a, %b overflow<nsw> : i32",
	}
	subIOp = ir.OpDef{
		Name: "arith.subi", Like: &wrappingBinary,
		Doc:     "Subtracts one integer from another, wrapping around unless an overflow flag makes that poison.",
		Example: "%r = arith.subi %a, %b : i32",
	}
	mulIOp = ir.OpDef{
		Name: "arith.muli", Like: &wrappingBinary, Flags: ir.Commutative,
		Doc:     "Multiplies two integers, wrapping around unless an overflow flag makes that poison.",
		Example: "%r = arith.muli %a, %b : i32",
	}
	addUIExtendedOp = ir.OpDef{
		Name:     "arith.addui_extended",
		Doc:      "Adds two unsigned integers, and also gives the carry.",
		Example:  "%sum, %overflow = arith.addui_extended %a, %b : i32, i1",
		Results:  []ir.ValueDef{{Name: "sum", Type: &ir.AnyIntOrIndexLike}, {Name: "overflow", Type: &ir.AnyBoolLike}},
		Operands: intPair,
		Flags:    elementwise | ir.Speculatable | ir.Commutative,
		Traits: []ir.Trait{
			ir.SameType{"lhs", "rhs", "sum"},
			ir.TypeFrom{To: "overflow", From: "lhs", Derive: ir.BoolLike, Summary: boolLikeOperands},
		},
		Format: "$lhs `,` $rhs attr-dict `:` type($sum) `,` type($overflow)",
	}
	mulSIExtendedOp = ir.OpDef{
		Name: "arith.mulsi_extended", Like: &extendedProduct,
		Doc:     "Gives both halves of the double-width product of two signed integers.",
		Example: "%low, %high = arith.mulsi_extended %a, %b : i32",
	}
	mulUIExtendedOp = ir.OpDef{
		Name: "arith.mului_extended", Like: &extendedProduct,
		Doc:     "Gives both halves of the double-width product of two unsigned integers.",
		Example: "%low, %high = arith.mului_extended %a, %b : i32",
	}
	divUIOp = ir.OpDef{
		Name: "arith.divui", Like: &unsignedDivision, Props: exactProps, Format: exactFormat,
		Doc:     "Divides unsigned integers, rounding down. A zero divisor is undefined.",
		Example: "%r = arith.divui %a, %b : i32",
	}
	divSIOp = ir.OpDef{
		Name: "arith.divsi", Like: &signedDivision, Props: exactProps, Format: exactFormat,
		Doc:     "Divides signed integers, rounding toward zero. A zero divisor and overflow are undefined.",
		Example: "%r = arith.divsi %a, %b exact : i32",
	}
	ceilDivUIOp = ir.OpDef{
		Name: "arith.ceildivui", Like: &unsignedDivision,
		Doc:     "Divides unsigned integers, rounding up.",
		Example: "%r = arith.ceildivui %a, %b : i32",
	}
	ceilDivSIOp = ir.OpDef{
		Name: "arith.ceildivsi", Like: &signedDivision,
		Doc:     "Divides signed integers, rounding up.",
		Example: "%r = arith.ceildivsi %a, %b : i32",
	}
	floorDivSIOp = ir.OpDef{
		Name: "arith.floordivsi", Like: &signedDivision,
		Doc:     "Divides signed integers, rounding down.",
		Example: "%r = arith.floordivsi %a, %b : i32",
	}
	remUIOp = ir.OpDef{
		Name: "arith.remui", Like: &unsignedDivision,
		Doc:     "Gives the remainder of an unsigned division.",
		Example: "%r = arith.remui %a, %b : i32",
	}
	remSIOp = ir.OpDef{
		Name: "arith.remsi", Like: &signedDivision,
		Doc:     "Gives the remainder of a signed division, with the sign of the dividend.",
		Example: "%r = arith.remsi %a, %b : i32",
	}
	andIOp = ir.OpDef{
		Name: "arith.andi", Like: &totalBinary, Flags: ir.Commutative | ir.Idempotent,
		Doc:     "Keeps the bits that are set in both integers.",
		Example: "%r = arith.andi %a, %b : i32",
	}
	orIOp = ir.OpDef{
		Name: "arith.ori", Like: &totalBinary, Flags: ir.Commutative | ir.Idempotent,
		Doc:     "Keeps the bits that are set in either integer.",
		Example: "%r = arith.ori %a, %b : i32",
	}
	xOrIOp = ir.OpDef{
		Name: "arith.xori", Like: &totalBinary, Flags: ir.Commutative,
		Doc:     "Keeps the bits in which two integers differ.",
		Example: "%r = arith.xori %a, %b : i32",
	}
	shLIOp = ir.OpDef{
		Name: "arith.shli", Like: &wrappingBinary,
		Doc:     "Shifts left. A shift by the width or more is poison.",
		Example: "%r = arith.shli %a, %b : i32",
	}
	shRUIOp = ir.OpDef{
		Name: "arith.shrui", Like: &rightShift,
		Doc:     "Shifts right, bringing in zeros. A shift by the width or more is poison.",
		Example: "%r = arith.shrui %a, %b : i32",
	}
	shRSIOp = ir.OpDef{
		Name: "arith.shrsi", Like: &rightShift,
		Doc:     "Shifts right, bringing in the sign. A shift by the width or more is poison.",
		Example: "%r = arith.shrsi %a, %b : i32",
	}
	maxSIOp = ir.OpDef{
		Name: "arith.maxsi", Like: &totalBinary, Flags: ir.Commutative,
		Doc:     "Gives the greater of two signed integers.",
		Example: "%r = arith.maxsi %a, %b : i32",
	}
	maxUIOp = ir.OpDef{
		Name: "arith.maxui", Like: &totalBinary, Flags: ir.Commutative,
		Doc:     "Gives the greater of two unsigned integers.",
		Example: "%r = arith.maxui %a, %b : i32",
	}
	minSIOp = ir.OpDef{
		Name: "arith.minsi", Like: &totalBinary, Flags: ir.Commutative,
		Doc:     "Gives the lesser of two signed integers.",
		Example: "%r = arith.minsi %a, %b : i32",
	}
	minUIOp = ir.OpDef{
		Name: "arith.minui", Like: &totalBinary, Flags: ir.Commutative,
		Doc:     "Gives the lesser of two unsigned integers.",
		Example: "%r = arith.minui %a, %b : i32",
	}
	cmpIOp = ir.OpDef{
		Name: "arith.cmpi", Like: &comparison,
		Doc:      "Compares two integers.",
		Example:  "%r = arith.cmpi slt, %a, %b : i32",
		Operands: intPair,
		Props:    []ir.PropDef{{Name: "predicate", Attr: &CmpIPredicates}},
		Format:   "$predicate `,` $lhs `,` $rhs attr-dict `:` type($lhs)",
	}
)
