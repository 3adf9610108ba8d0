package spirv

import "github.com/strata-compiler/strata/ir"

const elemSummary = "result type must match operand element type"

var gLPowOp = ir.OpDef{
	Name:     "spirv.GL.Pow",
	Like:     &extendedSetBinary,
	Doc:      "Raises a float to a power.",
	Example:  "%r = spirv.GL.Pow %a, %b : f32",
	Operands: []ir.ValueDef{{Name: "lhs", Type: &shortFloats}, {Name: "rhs", Type: &shortFloats}},
	Results:  []ir.ValueDef{{Name: "result", Type: &shortFloats}},
}

var gLFMixOp = ir.OpDef{
	Name:     "spirv.GL.FMix",
	Doc:      "Gives x * (1 - a) + y * a.",
	Example:  "%r = spirv.GL.FMix %x : f32, %y : f32, %a : f32 -> f32",
	Operands: []ir.ValueDef{{Name: "x", Type: &floats}, {Name: "y", Type: &floats}, {Name: "a", Type: &floats}},
	Results:  []ir.ValueDef{{Name: "result", Type: &floats}},
	Flags:    ir.Pure,
	Traits:   []ir.Trait{ir.SameType{"x", "y", "a", "result"}},
	Format:   "attr-dict $x `:` type($x) `,` $y `:` type($y) `,` $a `:` type($a) `->` type($result)",
}

var gLLengthOp = ir.OpDef{
	Name:     "spirv.GL.Length",
	Doc:      "Gives the length of a vector.",
	Example:  "%r = spirv.GL.Length %v : vector<3xf32> -> f32",
	Operands: []ir.ValueDef{{Name: "operand", Type: &floats}},
	Results:  []ir.ValueDef{{Name: "result", Type: &oneFloat}},
	Flags:    ir.Pure,
	Traits:   []ir.Trait{ir.TypeFrom{To: "result", From: "operand", Derive: ir.ElemOf, Summary: elemSummary}},
	Format:   "$operand attr-dict `:` type($operand) `->` type($result)",
}

var gLDistanceOp = ir.OpDef{
	Name:     "spirv.GL.Distance",
	Doc:      "Gives the distance between two points.",
	Example:  "%r = spirv.GL.Distance %a, %b : vector<3xf32>, vector<3xf32> -> f32",
	Operands: []ir.ValueDef{{Name: "p0", Type: &floats}, {Name: "p1", Type: &floats}},
	Results:  []ir.ValueDef{{Name: "result", Type: &oneFloat}},
	Flags:    ir.Pure,
	Traits:   []ir.Trait{ir.SameType{"p0", "p1"}, ir.TypeFrom{To: "result", From: "p0", Derive: ir.ElemOf, Summary: elemSummary}},
	Format:   "operands attr-dict `:` type($p0) `,` type($p1) `->` type($result)",
}

var gLLdexpOp = ir.OpDef{
	Name:     "spirv.GL.Ldexp",
	Doc:      "Multiplies a float by a power of 2.",
	Example:  "%r = spirv.GL.Ldexp %x : f32, %e : i32 -> f32",
	Operands: []ir.ValueDef{{Name: "x", Type: &floats}, {Name: "exp", Type: &ints}},
	Results:  []ir.ValueDef{{Name: "y", Type: &floats}},
	Flags:    ir.Pure | ir.SameOperandsShape,
	Traits:   []ir.Trait{ir.SameType{"x", "y"}},
	Format:   "attr-dict $x `:` type($x) `,` $exp `:` type($exp) `->` type($y)",
}

var gLFrexpStructOp = ir.OpDef{
	Name:     "spirv.GL.FrexpStruct",
	Like:     &repacking,
	Doc:      "Splits a float into a fraction and a power of 2.",
	Example:  "%r = spirv.GL.FrexpStruct %x : f32 -> !spirv.struct<(f32, i32)>",
	Operands: []ir.ValueDef{{Name: "operand", Type: &floats}},
	Results:  []ir.ValueDef{{Name: "result", Type: &anyStruct}},
}

var gLPackHalf2x16Op = ir.OpDef{
	Name:     "spirv.GL.PackHalf2x16",
	Like:     &repacking,
	Doc:      "Packs two floats into a word, as f16.",
	Example:  "%r = spirv.GL.PackHalf2x16 %v : vector<2xf32> -> i32",
	Operands: []ir.ValueDef{{Name: "operand", Type: &twoF32}},
	Results:  []ir.ValueDef{{Name: "result", Type: &ir.OnlyI32}},
}

var gLPackSnorm4x8Op = ir.OpDef{
	Name:     "spirv.GL.PackSnorm4x8",
	Like:     &repacking,
	Doc:      "Packs four floats between -1 and 1 into a word, as signed bytes.",
	Example:  "%r = spirv.GL.PackSnorm4x8 %v : vector<4xf32> -> i32",
	Operands: []ir.ValueDef{{Name: "operand", Type: &fourF32}},
	Results:  []ir.ValueDef{{Name: "result", Type: &ir.OnlyI32}},
}

var gLUnpackHalf2x16Op = ir.OpDef{
	Name:     "spirv.GL.UnpackHalf2x16",
	Like:     &repacking,
	Doc:      "Reads a word as two f16, and widens them.",
	Example:  "%r = spirv.GL.UnpackHalf2x16 %x : i32 -> vector<2xf32>",
	Operands: []ir.ValueDef{{Name: "operand", Type: &ir.OnlyI32}},
	Results:  []ir.ValueDef{{Name: "result", Type: &twoF32}},
}

var gLUnpackSnorm4x8Op = ir.OpDef{
	Name:     "spirv.GL.UnpackSnorm4x8",
	Like:     &repacking,
	Doc:      "Reads a word as four signed bytes, and scales them to between -1 and 1.",
	Example:  "%r = spirv.GL.UnpackSnorm4x8 %x : i32 -> vector<4xf32>",
	Operands: []ir.ValueDef{{Name: "operand", Type: &ir.OnlyI32}},
	Results:  []ir.ValueDef{{Name: "result", Type: &fourF32}},
}
