package spirv

import "github.com/strata-compiler/strata/ir"

var unary = ir.OpDef{
	Flags:  ir.Pure,
	Traits: []ir.Trait{ir.SameType{"operand", "result"}},
	Format: "$operand `:` type($operand) attr-dict",
}

var intUnary = ir.OpDef{
	Like:     &unary,
	Operands: []ir.ValueDef{{Name: "operand", Type: &ints}},
	Results:  []ir.ValueDef{{Name: "result", Type: &ints}},
}

var i32Unary = ir.OpDef{
	Like:     &unary,
	Operands: []ir.ValueDef{{Name: "operand", Type: &i32s}},
	Results:  []ir.ValueDef{{Name: "result", Type: &i32s}},
}

var floatUnary = ir.OpDef{
	Like:     &unary,
	Operands: []ir.ValueDef{{Name: "operand", Type: &floats}},
	Results:  []ir.ValueDef{{Name: "result", Type: &floats}},
}

var shortFloatUnary = ir.OpDef{
	Like:     &unary,
	Operands: []ir.ValueDef{{Name: "operand", Type: &shortFloats}},
	Results:  []ir.ValueDef{{Name: "result", Type: &shortFloats}},
}

var shift = ir.OpDef{
	Operands: []ir.ValueDef{{Name: "operand1", Type: &ints}, {Name: "operand2", Type: &ints}},
	Results:  []ir.ValueDef{{Name: "result", Type: &ints}},
	Flags:    ir.Pure | ir.SameOperandsAndResultShape,
	Traits:   []ir.Trait{ir.SameType{"operand1", "result"}},
	Format:   "$operand1 `,` $operand2 attr-dict `:` type($operand1) `,` type($operand2)",
}

var bitFieldExtract = ir.OpDef{
	Operands: []ir.ValueDef{{Name: "base", Type: &ints}, {Name: "offset", Type: &oneInt}, {Name: "count", Type: &oneInt}},
	Results:  []ir.ValueDef{{Name: "result", Type: &ints}},
	Flags:    ir.Pure,
	Traits:   []ir.Trait{ir.SameType{"base", "result"}},
	Format:   "operands attr-dict `:` type($base) `,` type($offset) `,` type($count)",
}

var bitwiseAndOp = ir.OpDef{
	Name: "spirv.BitwiseAnd", Like: &intBinary, Flags: ir.Commutative, Doc: "Gives the bits that are set in both operands.",
	Example: "%r = spirv.BitwiseAnd %a, %b : i32",
}

var bitwiseOrOp = ir.OpDef{
	Name: "spirv.BitwiseOr", Like: &intBinary, Flags: ir.Commutative, Doc: "Gives the bits that are set in either operand.",
	Example: "%r = spirv.BitwiseOr %a, %b : i32",
}

var bitwiseXorOp = ir.OpDef{
	Name: "spirv.BitwiseXor", Like: &intBinary, Flags: ir.Commutative, Doc: "Gives the bits in which the operands differ.",
	Example: "%r = spirv.BitwiseXor %a, %b : i32",
}

var notOp = ir.OpDef{
	Name: "spirv.Not", Like: &intUnary, Doc: "Flips every bit.",
	Example: "%r = spirv.Not %x : i32",
}

var bitCountOp = ir.OpDef{
	Name: "spirv.BitCount", Like: &intUnary, Doc: "Counts the bits that are set.",
	Example: "%r = spirv.BitCount %x : i32",
}

var bitReverseOp = ir.OpDef{
	Name: "spirv.BitReverse", Like: &intUnary, Doc: "Reverses the order of the bits.",
	Example: "%r = spirv.BitReverse %x : i32",
}

var shiftLeftLogicalOp = ir.OpDef{
	Name: "spirv.ShiftLeftLogical", Like: &shift, Doc: "Shifts left, filling with zeros.",
	Example: "%r = spirv.ShiftLeftLogical %x, %n : i32, i32",
}

var shiftRightLogicalOp = ir.OpDef{
	Name: "spirv.ShiftRightLogical", Like: &shift, Doc: "Shifts right, filling with zeros.",
	Example: "%r = spirv.ShiftRightLogical %x, %n : i32, i32",
}

var shiftRightArithmeticOp = ir.OpDef{
	Name: "spirv.ShiftRightArithmetic", Like: &shift, Doc: "Shifts right, filling with the sign.",
	Example: "%r = spirv.ShiftRightArithmetic %x, %n : i32, i32",
}

var bitFieldSExtractOp = ir.OpDef{
	Name: "spirv.BitFieldSExtract", Like: &bitFieldExtract, Doc: "Takes a run of bits, extended by its sign.",
	Example: "%r = spirv.BitFieldSExtract %x, %offset, %count : i32, i32, i32",
}

var bitFieldUExtractOp = ir.OpDef{
	Name: "spirv.BitFieldUExtract", Like: &bitFieldExtract, Doc: "Takes a run of bits, extended by zeros.",
	Example: "%r = spirv.BitFieldUExtract %x, %offset, %count : i32, i32, i32",
}

var bitFieldInsertOp = ir.OpDef{
	Name:    "spirv.BitFieldInsert",
	Like:    &bitFieldExtract,
	Doc:     "Replaces a run of bits.",
	Example: "%r = spirv.BitFieldInsert %x, %bits, %offset, %count : i32, i32, i32",
	Operands: []ir.ValueDef{
		{Name: "base", Type: &ints}, {Name: "insert", Type: &ints}, {Name: "offset", Type: &oneInt},
		{Name: "count", Type: &oneInt},
	},
	Traits: []ir.Trait{ir.SameType{"base", "insert"}},
}
