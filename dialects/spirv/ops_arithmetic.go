package spirv

import "github.com/strata-compiler/strata/ir"

var binary = ir.OpDef{
	Flags:  ir.Pure,
	Traits: []ir.Trait{ir.SameType{"operand1", "operand2", "result"}},
	Format: "$operand1 `,` $operand2 attr-dict `:` type($result)",
}

var intBinary = ir.OpDef{
	Like:     &binary,
	Operands: []ir.ValueDef{{Name: "operand1", Type: &ints}, {Name: "operand2", Type: &ints}},
	Results:  []ir.ValueDef{{Name: "result", Type: &ints}},
}

var sharedIntBinary = ir.OpDef{
	Like:     &binary,
	Operands: []ir.ValueDef{{Name: "operand1", Type: &sharedInts}, {Name: "operand2", Type: &sharedInts}},
	Results:  []ir.ValueDef{{Name: "result", Type: &sharedInts}},
}

var floatBinary = ir.OpDef{
	Like:     &binary,
	Operands: []ir.ValueDef{{Name: "operand1", Type: &floats}, {Name: "operand2", Type: &floats}},
	Results:  []ir.ValueDef{{Name: "result", Type: &floats}},
}

var sharedFloatBinary = ir.OpDef{
	Like:     &binary,
	Operands: []ir.ValueDef{{Name: "operand1", Type: &sharedFloats}, {Name: "operand2", Type: &sharedFloats}},
	Results:  []ir.ValueDef{{Name: "result", Type: &sharedFloats}},
}

var negation = ir.OpDef{
	Flags:  ir.Pure,
	Traits: []ir.Trait{ir.SameType{"operand", "result"}},
	Format: "$operand attr-dict `:` type($result)",
}

var extendedBinary = ir.OpDef{
	Embed:    extendedOp{},
	Operands: []ir.ValueDef{{Name: "operand1", Type: &ints}, {Name: "operand2", Type: &ints}},
	Results:  []ir.ValueDef{{Name: "result", Type: &anyStruct}},
	Flags:    ir.Pure,
}

var iAddOp = ir.OpDef{
	Name: "spirv.IAdd", Like: &sharedIntBinary, Flags: ir.Commutative, Doc: "Adds integers, wrapping around.",
	Example: "%r = spirv.IAdd %a, %b : i32",
}

var iSubOp = ir.OpDef{
	Name: "spirv.ISub", Like: &sharedIntBinary, Doc: "Subtracts integers, wrapping around.",
	Example: "%r = spirv.ISub %a, %b : i32",
}

var iMulOp = ir.OpDef{
	Name: "spirv.IMul", Like: &sharedIntBinary, Flags: ir.Commutative, Doc: "Multiplies integers, wrapping around.",
	Example: "%r = spirv.IMul %a, %b : i32",
}

var sDivOp = ir.OpDef{
	Name: "spirv.SDiv", Like: &sharedIntBinary, Doc: "Divides signed integers, rounding towards zero.",
	Example: "%r = spirv.SDiv %a, %b : i32",
}

var uDivOp = ir.OpDef{
	Name: "spirv.UDiv", Like: &sharedIntBinary, Doc: "Divides unsigned integers.",
	Example: "%r = spirv.UDiv %a, %b : i32",
}

var sRemOp = ir.OpDef{
	Name: "spirv.SRem", Like: &intBinary, Doc: "Gives the signed remainder that has the dividend's sign.",
	Example: "%r = spirv.SRem %a, %b : i32",
}

var sModOp = ir.OpDef{
	Name: "spirv.SMod", Like: &intBinary, Doc: "Gives the signed remainder that has the divisor's sign.",
	Example: "%r = spirv.SMod %a, %b : i32",
}

var uModOp = ir.OpDef{
	Name: "spirv.UMod", Like: &intBinary, Doc: "Gives the unsigned remainder.",
	Example: "%r = spirv.UMod %a, %b : i32",
}

var fAddOp = ir.OpDef{
	Name: "spirv.FAdd", Like: &sharedFloatBinary, Flags: ir.Commutative, Doc: "Adds floats.",
	Example: "%r = spirv.FAdd %a, %b : f32",
}

var fSubOp = ir.OpDef{
	Name: "spirv.FSub", Like: &sharedFloatBinary, Doc: "Subtracts floats.",
	Example: "%r = spirv.FSub %a, %b : f32",
}

var fMulOp = ir.OpDef{
	Name: "spirv.FMul", Like: &sharedFloatBinary, Flags: ir.Commutative, Doc: "Multiplies floats.",
	Example: "%r = spirv.FMul %a, %b : f32",
}

var fDivOp = ir.OpDef{
	Name: "spirv.FDiv", Like: &sharedFloatBinary, Doc: "Divides floats.",
	Example: "%r = spirv.FDiv %a, %b : f32",
}

var fRemOp = ir.OpDef{
	Name: "spirv.FRem", Like: &floatBinary, Doc: "Gives the remainder of floats that has the dividend's sign.",
	Example: "%r = spirv.FRem %a, %b : f32",
}

var fModOp = ir.OpDef{
	Name: "spirv.FMod", Like: &floatBinary, Doc: "Gives the remainder of floats that has the divisor's sign.",
	Example: "%r = spirv.FMod %a, %b : f32",
}

var sNegateOp = ir.OpDef{
	Name:     "spirv.SNegate",
	Like:     &negation,
	Doc:      "Subtracts an integer from zero.",
	Example:  "%r = spirv.SNegate %x : i32",
	Operands: []ir.ValueDef{{Name: "operand", Type: &sharedInts}},
	Results:  []ir.ValueDef{{Name: "result", Type: &sharedInts}},
}

var fNegateOp = ir.OpDef{
	Name:     "spirv.FNegate",
	Like:     &negation,
	Doc:      "Flips the sign of a float.",
	Example:  "%r = spirv.FNegate %x : f32",
	Operands: []ir.ValueDef{{Name: "operand", Type: &sharedFloats}},
	Results:  []ir.ValueDef{{Name: "result", Type: &sharedFloats}},
}

var iAddCarryOp = ir.OpDef{
	Name: "spirv.IAddCarry", Like: &extendedBinary, Flags: ir.Commutative, Doc: "Gives a sum and its carry.",
	Example: "%r = spirv.IAddCarry %a, %b : !spirv.struct<(i32, i32)>",
}

var iSubBorrowOp = ir.OpDef{
	Name: "spirv.ISubBorrow", Like: &extendedBinary, Doc: "Gives a difference and its borrow.",
	Example: "%r = spirv.ISubBorrow %a, %b : !spirv.struct<(i32, i32)>",
}

var sMulExtendedOp = ir.OpDef{
	Name: "spirv.SMulExtended", Like: &extendedBinary, Flags: ir.Commutative, Doc: "Gives the low and the high half of a signed product.",
	Example: "%r = spirv.SMulExtended %a, %b : !spirv.struct<(i32, i32)>",
}

var uMulExtendedOp = ir.OpDef{
	Name: "spirv.UMulExtended", Like: &extendedBinary, Flags: ir.Commutative, Doc: "Gives the low and the high half of an unsigned product.",
	Example: "%r = spirv.UMulExtended %a, %b : !spirv.struct<(i32, i32)>",
}

var vectorTimesScalarOp = ir.OpDef{
	Name:     "spirv.VectorTimesScalar",
	Doc:      "Scales a vector of floats.",
	Example:  "%r = spirv.VectorTimesScalar %v, %s : (vector<4xf32>, f32) -> vector<4xf32>",
	Operands: []ir.ValueDef{{Name: "vector", Type: &floatVector}, {Name: "scalar", Type: &oneFloat}},
	Results:  []ir.ValueDef{{Name: "result", Type: &floatVector}},
	Flags:    ir.Pure,
	Traits:   []ir.Trait{ir.SameType{"vector", "result"}, ir.SameElementType{"scalar", "result"}},
	Format:   "operands attr-dict `:` `(` type(operands) `)` `->` type($result)",
}

var dotOp = ir.OpDef{
	Name:     "spirv.Dot",
	Doc:      "Gives the dot product of two vectors of floats.",
	Example:  "%r = spirv.Dot %a, %b : vector<4xf32> -> f32",
	Operands: []ir.ValueDef{{Name: "vector1", Type: &dotVector}, {Name: "vector2", Type: &dotVector}},
	Results:  []ir.ValueDef{{Name: "result", Type: &oneAnyFloat}},
	Flags:    ir.Pure,
	Traits:   []ir.Trait{ir.SameType{"vector1", "vector2"}, ir.SameElementType{"vector1", "result"}},
	Format:   "$vector1 `,` $vector2 attr-dict `:` type($vector1) `->` type($result)",
}

var integerDot = ir.OpDef{
	Embed:    integerDotOp{},
	Operands: []ir.ValueDef{{Name: "vector1", Type: &ints}, {Name: "vector2", Type: &ints}},
	Results:  []ir.ValueDef{{Name: "result", Type: &oneInt}},
	Props:    []ir.PropDef{{Name: "format", Attr: &PackedVectorFormatEnum, Optional: true}},
	Flags:    ir.Pure,
	Traits:   []ir.Trait{ir.SameType{"vector1", "vector2"}},
	Format:   "$vector1 `,` $vector2 (`,` $format^)? attr-dict `:` type($vector1) `->` type($result)",
}

var accumulatingDot = ir.OpDef{
	Like:     &integerDot,
	Operands: []ir.ValueDef{{Name: "vector1", Type: &ints}, {Name: "vector2", Type: &ints}, {Name: "accumulator", Type: &oneInt}},
	Traits:   []ir.Trait{ir.SameType{"accumulator", "result"}},
	Format:   "$vector1 `,` $vector2 `,` $accumulator (`,` $format^)? attr-dict `:` type($vector1) `->` type($result)",
}

var sDotOp = ir.OpDef{
	Name: "spirv.SDot", Like: &integerDot, Flags: ir.Commutative, Doc: "Gives the dot product of signed vectors.",
	Example: "%r = spirv.SDot %a, %b : vector<4xi8> -> i32",
}

var uDotOp = ir.OpDef{
	Name: "spirv.UDot", Like: &integerDot, Flags: ir.Commutative, Doc: "Gives the dot product of unsigned vectors.",
	Example: "%r = spirv.UDot %a, %b : vector<4xi8> -> i32",
}

var sUDotOp = ir.OpDef{
	Name: "spirv.SUDot", Like: &integerDot, Doc: "Gives the dot product of a signed and an unsigned vector.",
	Example: "%r = spirv.SUDot %a, %b : vector<4xi8> -> i32",
}

var sDotAccSatOp = ir.OpDef{
	Name: "spirv.SDotAccSat", Like: &accumulatingDot, Doc: "Adds a signed dot product to a sum, saturating.",
	Example: "%r = spirv.SDotAccSat %a, %b, %sum : vector<4xi8> -> i32",
}

var uDotAccSatOp = ir.OpDef{
	Name: "spirv.UDotAccSat", Like: &accumulatingDot, Doc: "Adds an unsigned dot product to a sum, saturating.",
	Example: "%r = spirv.UDotAccSat %a, %b, %sum : vector<4xi8> -> i32",
}

var sUDotAccSatOp = ir.OpDef{
	Name: "spirv.SUDotAccSat", Like: &accumulatingDot, Doc: "Adds a dot product of mixed signs to a sum, saturating.",
	Example: "%r = spirv.SUDotAccSat %a, %b, %sum : vector<4xi8> -> i32",
}
