package spirv

import "github.com/strata-compiler/strata/ir"

var cast = ir.OpDef{Format: "$operand attr-dict `:` type($operand) `to` type($result)"}

var numericCast = ir.OpDef{Like: &cast, Flags: ir.Pure | ir.SameOperandsAndResultShape, Traits: []ir.Trait{ir.Check(keepsContainer)}}

var floatToInt = ir.OpDef{
	Like:     &numericCast,
	Operands: []ir.ValueDef{{Name: "operand", Type: &castFloats}},
	Results:  []ir.ValueDef{{Name: "result", Type: &sharedInts}},
}

var intToFloat = ir.OpDef{
	Like:     &numericCast,
	Operands: []ir.ValueDef{{Name: "operand", Type: &sharedInts}},
	Results:  []ir.ValueDef{{Name: "result", Type: &castFloats}},
}

var intResize = ir.OpDef{
	Like:     &numericCast,
	Operands: []ir.ValueDef{{Name: "operand", Type: &sharedInts}},
	Results:  []ir.ValueDef{{Name: "result", Type: &sharedInts}},
	Traits:   []ir.Trait{ir.Check(changesWidth)},
}

var pointerCast = ir.OpDef{
	Operands: []ir.ValueDef{{Name: "pointer", Type: &anyPointer}},
	Results:  []ir.ValueDef{{Name: "result", Type: &anyPointer}},
	Format:   "$pointer attr-dict `:` type($pointer) `to` type($result)",
}

var fromGeneric = ir.OpDef{Like: &pointerCast, Flags: ir.Pure, Traits: []ir.Trait{ir.Check(castsFromGeneric)}}

var convertFToSOp = ir.OpDef{
	Name: "spirv.ConvertFToS", Like: &floatToInt, Doc: "Rounds a float towards zero, to a signed integer.",
	Example: "%r = spirv.ConvertFToS %x : f32 to i32",
}

var convertFToUOp = ir.OpDef{
	Name: "spirv.ConvertFToU", Like: &floatToInt, Doc: "Rounds a float towards zero, to an unsigned integer.",
	Example: "%r = spirv.ConvertFToU %x : f32 to i32",
}

var convertSToFOp = ir.OpDef{
	Name: "spirv.ConvertSToF", Like: &intToFloat, Doc: "Converts a signed integer to a float.",
	Example: "%r = spirv.ConvertSToF %x : i32 to f32",
}

var convertUToFOp = ir.OpDef{
	Name: "spirv.ConvertUToF", Like: &intToFloat, Doc: "Converts an unsigned integer to a float.",
	Example: "%r = spirv.ConvertUToF %x : i32 to f32",
}

var sConvertOp = ir.OpDef{
	Name: "spirv.SConvert", Like: &intResize, Doc: "Truncates an integer, or extends it by its sign.",
	Example: "%r = spirv.SConvert %x : i32 to i64",
}

var uConvertOp = ir.OpDef{
	Name: "spirv.UConvert", Like: &intResize, Doc: "Truncates an integer, or extends it by zeros.",
	Example: "%r = spirv.UConvert %x : i32 to i64",
}

var fConvertOp = ir.OpDef{
	Name:     "spirv.FConvert",
	Like:     &numericCast,
	Doc:      "Converts a float to another format.",
	Example:  "%r = spirv.FConvert %x : f32 to f64",
	Operands: []ir.ValueDef{{Name: "operand", Type: &castFloats}},
	Results:  []ir.ValueDef{{Name: "result", Type: &castFloats}},
	Traits:   []ir.Trait{ir.Check(changesWidth)},
}

var bitcastOp = ir.OpDef{
	Name:     "spirv.Bitcast",
	Like:     &cast,
	Doc:      "Reads the same bits as another type.",
	Example:  "%r = spirv.Bitcast %x : f32 to i32",
	Operands: []ir.ValueDef{{Name: "operand", Type: &anyPlain}},
	Results:  []ir.ValueDef{{Name: "result", Type: &anyPlain}},
	Flags:    ir.Pure,
}

var convertPtrToUOp = ir.OpDef{
	Name:    "spirv.ConvertPtrToU",
	Like:    &pointerCast,
	Doc:     "Gives the address in a physical pointer.",
	Example: "%r = spirv.ConvertPtrToU %p : !spirv.ptr<i32, Generic> to i64",
	Results: []ir.ValueDef{{Name: "result", Type: &oneUnsigned}},
}

var convertUToPtrOp = ir.OpDef{
	Name:     "spirv.ConvertUToPtr",
	Like:     &cast,
	Doc:      "Makes a physical pointer from an address.",
	Example:  "%r = spirv.ConvertUToPtr %x : i64 to !spirv.ptr<i32, Generic>",
	Operands: []ir.ValueDef{{Name: "operand", Type: &oneUnsigned}},
	Results:  []ir.ValueDef{{Name: "result", Type: &anyPointer}},
}

var ptrCastToGenericOp = ir.OpDef{
	Name: "spirv.PtrCastToGeneric", Like: &pointerCast, Flags: ir.Pure, Doc: "Forgets a pointer's storage class.",
	Example: "%r = spirv.PtrCastToGeneric %p : !spirv.ptr<f32, Workgroup> to !spirv.ptr<f32, Generic>",
}

var genericCastToPtrOp = ir.OpDef{
	Name: "spirv.GenericCastToPtr", Like: &fromGeneric, Doc: "Restores a generic pointer's storage class.",
	Example: "%r = spirv.GenericCastToPtr %p : !spirv.ptr<f32, Generic> to !spirv.ptr<f32, Workgroup>",
}

var genericCastToPtrExplicitOp = ir.OpDef{
	Name: "spirv.GenericCastToPtrExplicit", Like: &fromGeneric, Doc: "Restores a storage class, or gives null if it is the wrong one.",
	Example: "%r = spirv.GenericCastToPtrExplicit %p : !spirv.ptr<f32, Generic> to !spirv.ptr<f32, Workgroup>",
}

var convertFToBF16INTELOp = ir.OpDef{
	Name:     "spirv.INTEL.ConvertFToBF16",
	Like:     &cast,
	Doc:      "Rounds an f32 to the bits of a bf16.",
	Example:  "%r = spirv.INTEL.ConvertFToBF16 %x : f32 to i16",
	Operands: []ir.ValueDef{{Name: "operand", Type: &f32s}},
	Results:  []ir.ValueDef{{Name: "result", Type: &i16s}},
	Flags:    ir.SameOperandsAndResultShape,
}

var convertBF16ToFINTELOp = ir.OpDef{
	Name:     "spirv.INTEL.ConvertBF16ToF",
	Like:     &cast,
	Doc:      "Widens the bits of a bf16 to an f32.",
	Example:  "%r = spirv.INTEL.ConvertBF16ToF %x : i16 to f32",
	Operands: []ir.ValueDef{{Name: "operand", Type: &i16s}},
	Results:  []ir.ValueDef{{Name: "result", Type: &f32s}},
	Flags:    ir.SameOperandsAndResultShape,
}

var roundFToTF32INTELOp = ir.OpDef{
	Name:     "spirv.INTEL.RoundFToTF32",
	Like:     &cast,
	Doc:      "Rounds an f32 to the precision of tf32.",
	Example:  "%r = spirv.INTEL.RoundFToTF32 %x : f32 to f32",
	Operands: []ir.ValueDef{{Name: "operand", Type: &f32s}},
	Results:  []ir.ValueDef{{Name: "result", Type: &f32s}},
	Flags:    ir.SameOperandsAndResultShape,
}
