package arith

import "github.com/strata-compiler/strata/ir"

var floatPair = []ir.ValueDef{{Name: "lhs", Type: &ir.AnyFloatLike}, {Name: "rhs", Type: &ir.AnyFloatLike}}

// FastMathFormat is the part of a format that spells the fastmath property.
const FastMathFormat = " (`fastmath` `` $fastmath^)? "

// The families of float ops, which the math dialect shares.
var (
	FloatFamily = ir.OpDef{
		Results: []ir.ValueDef{{Name: "result", Type: &ir.AnyFloatLike}},
		Props:   []ir.PropDef{{Name: "fastmath", Attr: &FastMath, Default: "none"}},
		Flags:   elementwise | ir.Speculatable,
	}
	FloatUnary = ir.OpDef{
		Like: &FloatFamily, Flags: ir.SameOperandsAndResultType,
		Operands: []ir.ValueDef{{Name: "operand", Type: &ir.AnyFloatLike}},
		Format:   "$operand" + FastMathFormat + "attr-dict `:` type($result)",
	}
	FloatBinary = ir.OpDef{
		Like: &FloatFamily, Flags: ir.SameOperandsAndResultType, Operands: floatPair,
		Format: "$lhs `,` $rhs" + FastMathFormat + "attr-dict `:` type($result)",
	}
)

var (
	negFOp = ir.OpDef{
		Name: "arith.negf", Like: &FloatUnary,
		Doc:     "Flips the sign of a float.",
		Example: "%r = arith.negf %a : f32",
	}
	addFOp = ir.OpDef{
		Name: "arith.addf", Like: &FloatBinary, Flags: ir.Commutative,
		Doc:     "Adds two floats.",
		Example: "%r = arith.addf %a, %b fastmath<nnan,ninf> : f32",
	}
	subFOp = ir.OpDef{
		Name: "arith.subf", Like: &FloatBinary,
		Doc:     "Subtracts one float from another.",
		Example: "%r = arith.subf %a, %b : f32",
	}
	mulFOp = ir.OpDef{
		Name: "arith.mulf", Like: &FloatBinary, Flags: ir.Commutative,
		Doc:     "Multiplies two floats.",
		Example: "%r = arith.mulf %a, %b : f32",
	}
	divFOp = ir.OpDef{
		Name: "arith.divf", Like: &FloatBinary,
		Doc:     "Divides one float by another.",
		Example: "%r = arith.divf %a, %b : f32",
	}
	remFOp = ir.OpDef{
		Name: "arith.remf", Like: &FloatBinary,
		Doc:     "Gives the remainder of a float division, with the sign of the dividend.",
		Example: "%r = arith.remf %a, %b : f32",
	}
	maximumFOp = ir.OpDef{
		Name: "arith.maximumf", Like: &FloatBinary, Flags: ir.Commutative,
		Doc:     "Gives the greater float, with -0 below +0, or NaN if either is.",
		Example: "%r = arith.maximumf %a, %b : f32",
	}
	minimumFOp = ir.OpDef{
		Name: "arith.minimumf", Like: &FloatBinary, Flags: ir.Commutative,
		Doc:     "Gives the lesser float, with -0 below +0, or NaN if either is.",
		Example: "%r = arith.minimumf %a, %b : f32",
	}
	maxNumFOp = ir.OpDef{
		Name: "arith.maxnumf", Like: &FloatBinary, Flags: ir.Commutative,
		Doc:     "Gives the greater float, ignoring a lone NaN.",
		Example: "%r = arith.maxnumf %a, %b : f32",
	}
	minNumFOp = ir.OpDef{
		Name: "arith.minnumf", Like: &FloatBinary, Flags: ir.Commutative,
		Doc:     "Gives the lesser float, ignoring a lone NaN.",
		Example: "%r = arith.minnumf %a, %b : f32",
	}
	cmpFOp = ir.OpDef{
		Name: "arith.cmpf", Like: &comparison,
		Doc:      "Compares two floats.",
		Example:  "%r = arith.cmpf olt, %a, %b : f32",
		Operands: floatPair,
		Props:    []ir.PropDef{{Name: "predicate", Attr: &CmpFPredicates}, {Name: "fastmath", Attr: &FastMath, Default: "none"}},
		Format:   "$predicate `,` $lhs `,` $rhs" + FastMathFormat + "attr-dict `:` type($lhs)",
	}
)
