package llvm

import "github.com/strata-compiler/strata/ir"

var wrapping = ir.OpDef{
	Embed:    wrappingOp{},
	Operands: []ir.ValueDef{{Name: "lhs", Type: &Ints}, {Name: "rhs", Type: &Ints}},
	Results:  []ir.ValueDef{{Name: "res", Type: &Ints}},
	Props:    []ir.PropDef{{Name: "overflowFlags", Attr: &overflowEnum, Default: "none"}},
	Flags:    ir.SameOperandsAndResultType | ir.Pure,
	Format:   "$lhs `,` $rhs (`overflow` `<` $overflowFlags^ `>`)? attr-dict `:` type($res)",
}

var subOp = ir.OpDef{
	Name: "llvm.sub", Like: &wrapping, Doc: "Subtracts integers.",
	Example: "%r = llvm.sub %a, %b : i32",
}

var addOp = ir.OpDef{
	Name: "llvm.add", Like: &wrapping, Flags: ir.Commutative, Doc: "Adds integers.",
	Example: "%r = llvm.add %a, %b : i32",
}

var mulOp = ir.OpDef{
	Name: "llvm.mul", Like: &wrapping, Flags: ir.Commutative, Doc: "Multiplies integers.",
	Example: "%r = llvm.mul %a, %b : i32",
}

var shlOp = ir.OpDef{
	Name: "llvm.shl", Like: &wrapping, Doc: "Shifts an integer left.",
	Example: "%r = llvm.shl %a, %b : i32",
}

var division = ir.OpDef{
	Operands: []ir.ValueDef{{Name: "lhs", Type: &Ints}, {Name: "rhs", Type: &Ints}},
	Results:  []ir.ValueDef{{Name: "res", Type: &Ints}},
	Props:    []ir.PropDef{{Name: "isExact", Attr: &ir.UnitProp}},
	Flags:    ir.SameOperandsAndResultType | ir.NoEffect,
	Format:   "(`exact` $isExact^)? $lhs `,` $rhs attr-dict `:` type($res)",
}

var uDivOp = ir.OpDef{
	Name: "llvm.udiv", Like: &division, Doc: "Divides unsigned integers.",
	Example: "%r = llvm.udiv %a, %b : i32",
}

var sDivOp = ir.OpDef{
	Name: "llvm.sdiv", Like: &division, Doc: "Divides signed integers, rounding towards zero.",
	Example: "%r = llvm.sdiv %a, %b : i32",
}

var rightShift = ir.OpDef{
	Operands: []ir.ValueDef{{Name: "lhs", Type: &Ints}, {Name: "rhs", Type: &Ints}},
	Results:  []ir.ValueDef{{Name: "res", Type: &Ints}},
	Props:    []ir.PropDef{{Name: "isExact", Attr: &ir.UnitProp}},
	Flags:    ir.SameOperandsAndResultType | ir.Pure,
	Format:   "(`exact` $isExact^)? $lhs `,` $rhs attr-dict `:` type($res)",
}

var lShrOp = ir.OpDef{
	Name: "llvm.lshr", Like: &rightShift, Doc: "Shifts right, filling with zeros.",
	Example: "%r = llvm.lshr %a, %b : i32",
}

var aShrOp = ir.OpDef{
	Name: "llvm.ashr", Like: &rightShift, Doc: "Shifts right, filling with the sign.",
	Example: "%r = llvm.ashr %a, %b : i32",
}

var plainBinary = ir.OpDef{
	Operands: []ir.ValueDef{{Name: "lhs", Type: &Ints}, {Name: "rhs", Type: &Ints}},
	Results:  []ir.ValueDef{{Name: "res", Type: &Ints}},
	Flags:    ir.SameOperandsAndResultType | ir.NoEffect,
	Format:   "$lhs `,` $rhs attr-dict `:` type($res)",
}

var uRemOp = ir.OpDef{
	Name: "llvm.urem", Like: &plainBinary, Doc: "Gives the remainder of an unsigned division.",
	Example: "%r = llvm.urem %a, %b : i32",
}

var sRemOp = ir.OpDef{
	Name: "llvm.srem", Like: &plainBinary, Doc: "Gives the remainder of a signed division.",
	Example: "%r = llvm.srem %a, %b : i32",
}

var andOp = ir.OpDef{
	Name: "llvm.and", Like: &plainBinary, Flags: ir.Speculatable, Doc: "Gives the bitwise and.",
	Example: "%r = llvm.and %a, %b : i32",
}

var xorOp = ir.OpDef{
	Name: "llvm.xor", Like: &plainBinary, Flags: ir.Speculatable, Doc: "Gives the bitwise exclusive or.",
	Example: "%r = llvm.xor %a, %b : i32",
}

var orOp = ir.OpDef{
	Name:     "llvm.or",
	Doc:      "Gives the bitwise or.",
	Example:  "%r = llvm.or %a, %b : i32",
	Operands: []ir.ValueDef{{Name: "lhs", Type: &Ints}, {Name: "rhs", Type: &Ints}},
	Results:  []ir.ValueDef{{Name: "res", Type: &Ints}},
	Props:    []ir.PropDef{{Name: "isDisjoint", Attr: &ir.UnitProp}},
	Flags:    ir.SameOperandsAndResultType | ir.Pure,
	Format:   "(`disjoint` $isDisjoint^)? $lhs `,` $rhs attr-dict `:` type($res)",
}

var floatBinary = ir.OpDef{
	Operands: []ir.ValueDef{{Name: "lhs", Type: &Floats}, {Name: "rhs", Type: &Floats}},
	Results:  []ir.ValueDef{{Name: "res", Type: &Floats}},
	Props:    []ir.PropDef{{Name: "fastmathFlags", Attr: &fastmathEnum, Default: "none"}},
	Flags:    ir.SameOperandsAndResultType | ir.Pure,
	Format:   "$lhs `,` $rhs attr-dict `:` type($res)",
}

var fAddOp = ir.OpDef{
	Name: "llvm.fadd", Like: &floatBinary, Doc: "Adds floats.",
	Example: "%r = llvm.fadd %a, %b : f32",
}

var fSubOp = ir.OpDef{
	Name: "llvm.fsub", Like: &floatBinary, Doc: "Subtracts floats.",
	Example: "%r = llvm.fsub %a, %b : f32",
}

var fMulOp = ir.OpDef{
	Name: "llvm.fmul", Like: &floatBinary, Doc: "Multiplies floats.",
	Example: "%r = llvm.fmul %a, %b : f32",
}

var fDivOp = ir.OpDef{
	Name: "llvm.fdiv", Like: &floatBinary, Doc: "Divides floats.",
	Example: "%r = llvm.fdiv %a, %b : f32",
}

var fRemOp = ir.OpDef{
	Name: "llvm.frem", Like: &floatBinary, Doc: "Gives the remainder of a division of floats.",
	Example: "%r = llvm.frem %a, %b : f32",
}

var fNegOp = ir.OpDef{
	Name:     "llvm.fneg",
	Doc:      "Flips the sign of a float.",
	Example:  "%r = llvm.fneg %a : f32",
	Operands: []ir.ValueDef{{Name: "operand", Type: &Floats}},
	Results:  []ir.ValueDef{{Name: "res", Type: &Floats}},
	Props:    []ir.PropDef{{Name: "fastmathFlags", Attr: &fastmathEnum, Default: "none"}},
	Flags:    ir.Pure | ir.SameOperandsAndResultType,
	Format:   "$operand attr-dict `:` type($res)",
}

var iCmpOp = ir.OpDef{
	Name:     "llvm.icmp",
	Doc:      "Compares integers or pointers.",
	Example:  `%r = llvm.icmp "slt" %a, %b : i32`,
	Operands: []ir.ValueDef{{Name: "lhs", Type: &intsOrPointers}, {Name: "rhs", Type: &intsOrPointers}},
	Results:  []ir.ValueDef{{Name: "res", Type: &Bools}},
	Props:    []ir.PropDef{{Name: "predicate", Attr: &icmpPredicateEnum}},
	Flags:    ir.Pure | ir.SameTypeOperands,
	Traits: []ir.Trait{
		ir.TypeFrom{To: "res", From: "lhs", Derive: ir.BoolLike, Summary: "result has the operands' shape"},
		ir.SameType{"lhs", "rhs"},
	},
	Format: "custom<IntPredicate>($predicate) $lhs `,` $rhs attr-dict `:` type($lhs)",
}

var fCmpOp = ir.OpDef{
	Name:     "llvm.fcmp",
	Doc:      "Compares floats.",
	Example:  `%r = llvm.fcmp "olt" %a, %b : f32`,
	Operands: []ir.ValueDef{{Name: "lhs", Type: &Floats}, {Name: "rhs", Type: &Floats}},
	Results:  []ir.ValueDef{{Name: "res", Type: &Bools}},
	Props: []ir.PropDef{
		{Name: "predicate", Attr: &fcmpPredicateEnum},
		{Name: "fastmathFlags", Attr: &fastmathEnum, Default: "none"},
	},
	Flags: ir.Pure | ir.SameTypeOperands,
	Traits: []ir.Trait{
		ir.TypeFrom{To: "res", From: "lhs", Derive: ir.BoolLike, Summary: "result has the operands' shape"},
		ir.SameType{"lhs", "rhs"},
	},
	Format: "custom<FloatPredicate>($predicate) $lhs `,` $rhs attr-dict `:` type($lhs)",
}

var selectOp = ir.OpDef{
	Name:    "llvm.select",
	Doc:     "Chooses between two values.",
	Example: "%r = llvm.select %c, %a, %b : i1, f32",
	Operands: []ir.ValueDef{
		{Name: "condition", Type: &Bools},
		{Name: "trueValue", Type: &AnyType},
		{Name: "falseValue", Type: &AnyType},
	},
	Results: []ir.ValueDef{{Name: "res", Type: &AnyType}},
	Props:   []ir.PropDef{{Name: "fastmathFlags", Attr: &fastmathEnum, Default: "none"}},
	Flags:   ir.Pure,
	Traits:  []ir.Trait{ir.SameType{"trueValue", "falseValue", "res"}},
	Format:  "$condition `,` $trueValue `,` $falseValue attr-dict `:` type($condition) `,` type($res)",
}

var freezeOp = ir.OpDef{
	Name:     "llvm.freeze",
	Doc:      "Turns poison into some fixed value.",
	Example:  "%r = llvm.freeze %a : i32",
	Operands: []ir.ValueDef{{Name: "val", Type: &AnyType}},
	Results:  []ir.ValueDef{{Name: "res", Type: &AnyType}},
	Flags:    ir.Pure | ir.SameOperandsAndResultType,
	Format:   "$val attr-dict `:` type($val)",
}
