package arith

import "github.com/strata-compiler/strata/ir"

var (
	intIn    = []ir.ValueDef{{Name: "in", Type: &ir.AnyIntLike}}
	intOut   = []ir.ValueDef{{Name: "out", Type: &ir.AnyIntLike}}
	floatIn  = []ir.ValueDef{{Name: "in", Type: &ir.AnyFloatLike}}
	floatOut = []ir.ValueDef{{Name: "out", Type: &ir.AnyFloatLike}}

	extFProps   = []ir.PropDef{{Name: "fastmath", Attr: &FastMath, Optional: true}}
	truncFProps = []ir.PropDef{
		{Name: "roundingmode", Attr: &RoundingModes, Optional: true}, {Name: "fastmath", Attr: &FastMath, Optional: true},
	}

	indexCastable = ir.TypeConstraint{
		Summary: "signless-integer-like or memref of signless-integer",
		In:      ir.InValue | ir.InRankedMemRef, Elem: &ir.AnySignlessIntOrIndex,
	}
	bitcastable = ir.TypeConstraint{
		Summary: "signless-integer-or-float-like or memref of signless-integer or float",
		In:      ir.InValue | ir.InRankedMemRef, Elem: &ir.TypeConstraint{AnyOf: []*ir.TypeConstraint{&ir.AnySignlessInt, &ir.AnyFloat}},
	}
)

const (
	castTypes    = "attr-dict `:` type($in) `to` type($out)"
	scalingTypes = "attr-dict `:` type($in) `,` type($scale) `to` type($out)"
)

// The families of casts.
var (
	anyCast      = ir.OpDef{Embed: caster{}, Flags: elementwise | ir.Speculatable}
	cast         = ir.OpDef{Like: &anyCast, Flags: ir.SameOperandsAndResultShape, Format: "$in " + castTypes}
	intToInt     = ir.OpDef{Like: &cast, Operands: intIn, Results: intOut}
	intToFloat   = ir.OpDef{Like: &cast, Operands: intIn, Results: floatOut}
	floatToInt   = ir.OpDef{Like: &cast, Operands: floatIn, Results: intOut}
	floatToFloat = ir.OpDef{Like: &cast, Operands: floatIn, Results: floatOut}
	indexCasting = ir.OpDef{
		Like:     &cast,
		Operands: []ir.ValueDef{{Name: "in", Type: &indexCastable}},
		Results:  []ir.ValueDef{{Name: "out", Type: &indexCastable}},
	}
	scalingCast = ir.OpDef{
		Like: &anyCast, Results: floatOut,
		Operands: []ir.ValueDef{{Name: "in", Type: &ir.AnyFloatLike}, {Name: "scale", Type: &ir.AnyFloatLike}},
	}
)

var (
	extUIOp = ir.OpDef{
		Name: "arith.extui", Like: &intToInt,
		Doc:     "Widens an integer with zeros.",
		Example: "%r = arith.extui %a : i8 to i32",
	}
	extSIOp = ir.OpDef{
		Name: "arith.extsi", Like: &intToInt,
		Doc:     "Widens an integer with copies of its sign.",
		Example: "%r = arith.extsi %a : i8 to i32",
	}
	truncIOp = ir.OpDef{
		Name: "arith.trunci", Like: &intToInt,
		Doc:     "Keeps the low bits of an integer.",
		Example: "%r = arith.trunci %a : i32 to i8",
		Props:   overflowProps,
		Format:  "$in (`overflow` `` $overflowFlags^)? " + castTypes,
	}
	extFOp = ir.OpDef{
		Name: "arith.extf", Like: &floatToFloat,
		Doc:     "Widens a float.",
		Example: "%r = arith.extf %a : f16 to f32",
		Props:   extFProps,
		Format:  "$in" + FastMathFormat + castTypes,
	}
	truncFOp = ir.OpDef{
		Name: "arith.truncf", Like: &floatToFloat,
		Doc:     "Rounds a float to a narrower type, by default to nearest with ties to even.",
		Example: "%r = arith.truncf %a toward_zero : f32 to f16",
		Props:   truncFProps,
		Format:  "$in ($roundingmode^)?" + FastMathFormat + castTypes,
	}
	scalingExtFOp = ir.OpDef{
		Name: "arith.scaling_extf", Like: &scalingCast,
		Doc:     "Widens a float, and multiplies it by a scale that is a power of two.",
		Example: "%r = arith.scaling_extf %a, %s : f4E2M1FN, f8E8M0FNU to f32",
		Props:   extFProps,
		Format:  "$in `,` $scale" + FastMathFormat + scalingTypes,
	}
	scalingTruncFOp = ir.OpDef{
		Name: "arith.scaling_truncf", Like: &scalingCast,
		Doc:     "Divides a float by a scale that is a power of two, and rounds it to a narrower type.",
		Example: "%r = arith.scaling_truncf %a, %s : f32, f8E8M0FNU to f4E2M1FN",
		Props:   truncFProps,
		Format:  "$in `,` $scale ($roundingmode^)?" + FastMathFormat + scalingTypes,
	}
	uIToFPOp = ir.OpDef{
		Name: "arith.uitofp", Like: &intToFloat,
		Doc:     "Rounds an unsigned integer to a float.",
		Example: "%r = arith.uitofp %a : i32 to f32",
	}
	sIToFPOp = ir.OpDef{
		Name: "arith.sitofp", Like: &intToFloat,
		Doc:     "Rounds a signed integer to a float.",
		Example: "%r = arith.sitofp %a : i32 to f32",
	}
	fPToUIOp = ir.OpDef{
		Name: "arith.fptoui", Like: &floatToInt,
		Doc:     "Drops the fraction of a float. The result is poison unless it fits as an unsigned integer.",
		Example: "%r = arith.fptoui %a : f32 to i32",
	}
	fPToSIOp = ir.OpDef{
		Name: "arith.fptosi", Like: &floatToInt,
		Doc:     "Drops the fraction of a float. The result is poison unless it fits as a signed integer.",
		Example: "%r = arith.fptosi %a : f32 to i32",
	}
	indexCastOp = ir.OpDef{
		Name: "arith.index_cast", Like: &indexCasting,
		Doc:     "Converts between an index and an integer, truncating or extending by sign.",
		Example: "%r = arith.index_cast %a : i32 to index",
	}
	indexCastUIOp = ir.OpDef{
		Name: "arith.index_castui", Like: &indexCasting,
		Doc:     "Converts between an index and an integer, truncating or extending with zeros.",
		Example: "%r = arith.index_castui %a : i32 to index",
	}
	bitcastOp = ir.OpDef{
		Name: "arith.bitcast", Like: &cast,
		Doc:      "Reads the bits of a number as another type of the same width.",
		Example:  "%r = arith.bitcast %a : f32 to i32",
		Operands: []ir.ValueDef{{Name: "in", Type: &bitcastable}},
		Results:  []ir.ValueDef{{Name: "out", Type: &bitcastable}},
	}
)
