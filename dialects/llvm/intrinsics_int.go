package llvm

import "github.com/strata-compiler/strata/ir"

var unaryIntIntrinsic = ir.OpDef{
	Operands: []ir.ValueDef{{Name: "in", Type: &Ints}},
	Results:  []ir.ValueDef{{Name: "res", Type: &AnyType}},
	Flags:    ir.Pure | ir.SameOperandsAndResultType,
	Traits:   []ir.Trait{Intrinsic{Overloads: "in"}},
	Format:   "`(` operands `)` attr-dict `:` functional-type(operands, results)",
}

var bitReverseOp = ir.OpDef{
	Name: "llvm.intr.bitreverse", Like: &unaryIntIntrinsic, Doc: "Reverses the bits.",
	Example: "%r = llvm.intr.bitreverse(%a) : (i32) -> i32",
}

var byteSwapOp = ir.OpDef{
	Name: "llvm.intr.bswap", Like: &unaryIntIntrinsic, Doc: "Reverses the bytes.",
	Example: "%r = llvm.intr.bswap(%a) : (i32) -> i32",
}

var ctPopOp = ir.OpDef{
	Name: "llvm.intr.ctpop", Like: &unaryIntIntrinsic, Doc: "Counts the bits that are set.",
	Example: "%r = llvm.intr.ctpop(%a) : (i32) -> i32",
}

var binaryIntIntrinsic = ir.OpDef{
	Operands: []ir.ValueDef{{Name: "a", Type: &Ints}, {Name: "b", Type: &Ints}},
	Results:  []ir.ValueDef{{Name: "res", Type: &AnyType}},
	Flags:    ir.Pure | ir.SameOperandsAndResultType,
	Traits:   []ir.Trait{Intrinsic{Overloads: "a"}},
	Format:   "`(` operands `)` attr-dict `:` functional-type(operands, results)",
}

var sMaxOp = ir.OpDef{
	Name: "llvm.intr.smax", Like: &binaryIntIntrinsic, Doc: "Gives the greater signed integer.",
	Example: "%r = llvm.intr.smax(%a, %b) : (i32, i32) -> i32",
}

var sMinOp = ir.OpDef{
	Name: "llvm.intr.smin", Like: &binaryIntIntrinsic, Doc: "Gives the lesser signed integer.",
	Example: "%r = llvm.intr.smin(%a, %b) : (i32, i32) -> i32",
}

var uMaxOp = ir.OpDef{
	Name: "llvm.intr.umax", Like: &binaryIntIntrinsic, Doc: "Gives the greater unsigned integer.",
	Example: "%r = llvm.intr.umax(%a, %b) : (i32, i32) -> i32",
}

var uMinOp = ir.OpDef{
	Name: "llvm.intr.umin", Like: &binaryIntIntrinsic, Doc: "Gives the lesser unsigned integer.",
	Example: "%r = llvm.intr.umin(%a, %b) : (i32, i32) -> i32",
}

var sAddSatOp = ir.OpDef{
	Name: "llvm.intr.sadd.sat", Like: &binaryIntIntrinsic, Doc: "Adds signed integers, saturating.",
	Example: "%r = llvm.intr.sadd.sat(%a, %b) : (i32, i32) -> i32",
}

var uAddSatOp = ir.OpDef{
	Name: "llvm.intr.uadd.sat", Like: &binaryIntIntrinsic, Doc: "Adds unsigned integers, saturating.",
	Example: "%r = llvm.intr.uadd.sat(%a, %b) : (i32, i32) -> i32",
}

var sSubSatOp = ir.OpDef{
	Name: "llvm.intr.ssub.sat", Like: &binaryIntIntrinsic, Doc: "Subtracts signed integers, saturating.",
	Example: "%r = llvm.intr.ssub.sat(%a, %b) : (i32, i32) -> i32",
}

var uSubSatOp = ir.OpDef{
	Name: "llvm.intr.usub.sat", Like: &binaryIntIntrinsic, Doc: "Subtracts unsigned integers, saturating.",
	Example: "%r = llvm.intr.usub.sat(%a, %b) : (i32, i32) -> i32",
}

var sShlSatOp = ir.OpDef{
	Name: "llvm.intr.sshl.sat", Like: &binaryIntIntrinsic, Doc: "Shifts signed integers, saturating.",
	Example: "%r = llvm.intr.sshl.sat(%a, %b) : (i32, i32) -> i32",
}

var uShlSatOp = ir.OpDef{
	Name: "llvm.intr.ushl.sat", Like: &binaryIntIntrinsic, Doc: "Shifts unsigned integers, saturating.",
	Example: "%r = llvm.intr.ushl.sat(%a, %b) : (i32, i32) -> i32",
}

var funnelShiftIntrinsic = ir.OpDef{
	Operands: []ir.ValueDef{{Name: "a", Type: &Ints}, {Name: "b", Type: &Ints}, {Name: "c", Type: &Ints}},
	Results:  []ir.ValueDef{{Name: "res", Type: &AnyType}},
	Flags:    ir.Pure | ir.SameOperandsAndResultType,
	Traits:   []ir.Trait{Intrinsic{Overloads: "a"}},
	Format:   "`(` operands `)` attr-dict `:` functional-type(operands, results)",
}

var fshlOp = ir.OpDef{
	Name: "llvm.intr.fshl", Like: &funnelShiftIntrinsic, Doc: "Shifts two joined integers left, and gives the high half.",
	Example: "%r = llvm.intr.fshl(%a, %b, %n) : (i32, i32, i32) -> i32",
}

var fshrOp = ir.OpDef{
	Name: "llvm.intr.fshr", Like: &funnelShiftIntrinsic, Doc: "Shifts two joined integers right, and gives the low half.",
	Example: "%r = llvm.intr.fshr(%a, %b, %n) : (i32, i32, i32) -> i32",
}

var countZerosIntrinsic = ir.OpDef{
	Operands: []ir.ValueDef{{Name: "in", Type: &Ints}},
	Results:  []ir.ValueDef{{Name: "res", Type: &AnyType}},
	Props:    []ir.PropDef{{Name: "is_zero_poison", Attr: &ir.BoolProp}},
	Flags:    ir.Pure | ir.SameOperandsAndResultType,
	Traits:   []ir.Trait{Intrinsic{Args: "in is_zero_poison", Overloads: "in"}},
}

var ctlzOp = ir.OpDef{
	Name: "llvm.intr.ctlz", Like: &countZerosIntrinsic, Doc: "Counts the leading zeros.",
	Example: `%r = "llvm.intr.ctlz"(%a) <{is_zero_poison = false}> : (i32) -> i32`,
}

var cttzOp = ir.OpDef{
	Name: "llvm.intr.cttz", Like: &countZerosIntrinsic, Doc: "Counts the trailing zeros.",
	Example: `%r = "llvm.intr.cttz"(%a) <{is_zero_poison = false}> : (i32) -> i32`,
}

var absOp = ir.OpDef{
	Name:     "llvm.intr.abs",
	Doc:      "Gives an integer's magnitude.",
	Example:  `%r = "llvm.intr.abs"(%a) <{is_int_min_poison = false}> : (i32) -> i32`,
	Operands: []ir.ValueDef{{Name: "in", Type: &Ints}},
	Results:  []ir.ValueDef{{Name: "res", Type: &AnyType}},
	Props:    []ir.PropDef{{Name: "is_int_min_poison", Attr: &ir.BoolProp}},
	Flags:    ir.Pure,
	Traits:   []ir.Trait{Intrinsic{Args: "in is_int_min_poison", Overloads: "in"}},
}

var threeWayIntrinsic = ir.OpDef{
	Operands: []ir.ValueDef{{Name: "a", Type: &Ints}, {Name: "b", Type: &Ints}},
	Results:  []ir.ValueDef{{Name: "res", Type: &Ints}},
	Flags:    ir.Pure | ir.SameTypeOperands,
	Traits:   []ir.Trait{Intrinsic{Overloads: "res a"}},
	Format:   "`(` operands `)` attr-dict `:` functional-type(operands, results)",
}

var sCmpOp = ir.OpDef{
	Name: "llvm.intr.scmp", Like: &threeWayIntrinsic, Doc: "Compares signed integers, giving -1, 0 or 1.",
	Example: "%r = llvm.intr.scmp(%a, %b) : (i32, i32) -> i8",
}

var uCmpOp = ir.OpDef{
	Name: "llvm.intr.ucmp", Like: &threeWayIntrinsic, Doc: "Compares unsigned integers, giving -1, 0 or 1.",
	Example: "%r = llvm.intr.ucmp(%a, %b) : (i32, i32) -> i8",
}

var overflowIntrinsic = ir.OpDef{
	Operands: []ir.ValueDef{{Name: "lhs", Type: &Ints}, {Name: "rhs", Type: &Ints}},
	Results:  []ir.ValueDef{{Name: "res", Type: &AnyType}},
	Flags:    ir.Pure | ir.SameOperandsElementType,
	Traits:   []ir.Trait{Intrinsic{Overloads: "res.0"}},
}

var sAddWithOverflowOp = ir.OpDef{
	Name: "llvm.intr.sadd.with.overflow", Like: &overflowIntrinsic, Doc: "Adds signed integers, and says whether that overflowed.",
	Example: `%r = "llvm.intr.sadd.with.overflow"(%a, %b) : (i32, i32) -> !llvm.struct<(i32, i1)>`,
}

var uAddWithOverflowOp = ir.OpDef{
	Name: "llvm.intr.uadd.with.overflow", Like: &overflowIntrinsic, Doc: "Adds unsigned integers, and says whether that overflowed.",
	Example: `%r = "llvm.intr.uadd.with.overflow"(%a, %b) : (i32, i32) -> !llvm.struct<(i32, i1)>`,
}

var sSubWithOverflowOp = ir.OpDef{
	Name: "llvm.intr.ssub.with.overflow", Like: &overflowIntrinsic, Doc: "Subtracts signed integers, and says whether that overflowed.",
	Example: `%r = "llvm.intr.ssub.with.overflow"(%a, %b) : (i32, i32) -> !llvm.struct<(i32, i1)>`,
}

var uSubWithOverflowOp = ir.OpDef{
	Name: "llvm.intr.usub.with.overflow", Like: &overflowIntrinsic, Doc: "Subtracts unsigned integers, and says whether that overflowed.",
	Example: `%r = "llvm.intr.usub.with.overflow"(%a, %b) : (i32, i32) -> !llvm.struct<(i32, i1)>`,
}

var sMulWithOverflowOp = ir.OpDef{
	Name: "llvm.intr.smul.with.overflow", Like: &overflowIntrinsic, Doc: "Multiplies signed integers, and says whether that overflowed.",
	Example: `%r = "llvm.intr.smul.with.overflow"(%a, %b) : (i32, i32) -> !llvm.struct<(i32, i1)>`,
}

var uMulWithOverflowOp = ir.OpDef{
	Name: "llvm.intr.umul.with.overflow", Like: &overflowIntrinsic, Doc: "Multiplies unsigned integers, and says whether that overflowed.",
	Example: `%r = "llvm.intr.umul.with.overflow"(%a, %b) : (i32, i32) -> !llvm.struct<(i32, i1)>`,
}
