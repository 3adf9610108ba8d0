package llvm

import "github.com/strata-compiler/strata/ir"

var intReduction = ir.OpDef{
	Operands: []ir.ValueDef{{Name: "in", Type: &intVector}},
	Results:  []ir.ValueDef{{Name: "res", Type: &AnyType}},
	Flags:    ir.Pure | ir.SameOperandsAndResultElementType,
	Traits:   []ir.Trait{Intrinsic{Overloads: "in"}},
}

var vectorReduceAddOp = ir.OpDef{
	Name: "llvm.intr.vector.reduce.add", Like: &intReduction, Doc: "Gives the sum of a vector's integers.",
	Example: `%r = "llvm.intr.vector.reduce.add"(%v) : (vector<4xi32>) -> i32`,
}

var vectorReduceMulOp = ir.OpDef{
	Name: "llvm.intr.vector.reduce.mul", Like: &intReduction, Doc: "Gives the product of a vector's integers.",
	Example: `%r = "llvm.intr.vector.reduce.mul"(%v) : (vector<4xi32>) -> i32`,
}

var vectorReduceAndOp = ir.OpDef{
	Name: "llvm.intr.vector.reduce.and", Like: &intReduction, Doc: "Gives the bitwise and of a vector's integers.",
	Example: `%r = "llvm.intr.vector.reduce.and"(%v) : (vector<4xi32>) -> i32`,
}

var vectorReduceOrOp = ir.OpDef{
	Name: "llvm.intr.vector.reduce.or", Like: &intReduction, Doc: "Gives the bitwise or of a vector's integers.",
	Example: `%r = "llvm.intr.vector.reduce.or"(%v) : (vector<4xi32>) -> i32`,
}

var vectorReduceXorOp = ir.OpDef{
	Name: "llvm.intr.vector.reduce.xor", Like: &intReduction, Doc: "Gives the bitwise exclusive or of a vector's integers.",
	Example: `%r = "llvm.intr.vector.reduce.xor"(%v) : (vector<4xi32>) -> i32`,
}

var vectorReduceSmaxOp = ir.OpDef{
	Name: "llvm.intr.vector.reduce.smax", Like: &intReduction, Doc: "Gives the signed maximum of a vector's integers.",
	Example: `%r = "llvm.intr.vector.reduce.smax"(%v) : (vector<4xi32>) -> i32`,
}

var vectorReduceSminOp = ir.OpDef{
	Name: "llvm.intr.vector.reduce.smin", Like: &intReduction, Doc: "Gives the signed minimum of a vector's integers.",
	Example: `%r = "llvm.intr.vector.reduce.smin"(%v) : (vector<4xi32>) -> i32`,
}

var vectorReduceUmaxOp = ir.OpDef{
	Name: "llvm.intr.vector.reduce.umax", Like: &intReduction, Doc: "Gives the unsigned maximum of a vector's integers.",
	Example: `%r = "llvm.intr.vector.reduce.umax"(%v) : (vector<4xi32>) -> i32`,
}

var vectorReduceUminOp = ir.OpDef{
	Name: "llvm.intr.vector.reduce.umin", Like: &intReduction, Doc: "Gives the unsigned minimum of a vector's integers.",
	Example: `%r = "llvm.intr.vector.reduce.umin"(%v) : (vector<4xi32>) -> i32`,
}

var floatReduction = ir.OpDef{
	Operands: []ir.ValueDef{{Name: "in", Type: &floatVector}},
	Results:  []ir.ValueDef{{Name: "res", Type: &AnyType}},
	Props:    []ir.PropDef{{Name: "fastmathFlags", Attr: &fastmathEnum, Default: "none"}},
	Flags:    ir.Pure | ir.SameOperandsAndResultElementType,
	Traits:   []ir.Trait{Intrinsic{Overloads: "in"}},
	Format:   "`(` operands `)` attr-dict `:` functional-type(operands, results)",
}

var vectorReduceFmaxOp = ir.OpDef{
	Name: "llvm.intr.vector.reduce.fmax", Like: &floatReduction, Doc: "Gives a vector's greatest element, ignoring NaNs.",
	Example: "%r = llvm.intr.vector.reduce.fmax(%v) : (vector<4xf32>) -> f32",
}

var vectorReduceFminOp = ir.OpDef{
	Name: "llvm.intr.vector.reduce.fmin", Like: &floatReduction, Doc: "Gives a vector's least element, ignoring NaNs.",
	Example: "%r = llvm.intr.vector.reduce.fmin(%v) : (vector<4xf32>) -> f32",
}

var vectorReduceFmaximumOp = ir.OpDef{
	Name: "llvm.intr.vector.reduce.fmaximum", Like: &floatReduction, Doc: "Gives a vector's greatest element, or a NaN.",
	Example: "%r = llvm.intr.vector.reduce.fmaximum(%v) : (vector<4xf32>) -> f32",
}

var vectorReduceFminimumOp = ir.OpDef{
	Name: "llvm.intr.vector.reduce.fminimum", Like: &floatReduction, Doc: "Gives a vector's least element, or a NaN.",
	Example: "%r = llvm.intr.vector.reduce.fminimum(%v) : (vector<4xf32>) -> f32",
}

var orderedReduction = ir.OpDef{
	Operands: []ir.ValueDef{{Name: "start_value", Type: &AnyFloat}, {Name: "input", Type: &floatVector}},
	Results:  []ir.ValueDef{{Name: "res", Type: &AnyType}},
	Props:    []ir.PropDef{{Name: "fastmathFlags", Attr: &fastmathEnum, Default: "none"}},
	Flags:    ir.Pure | ir.SameOperandsAndResultElementType,
	Traits:   []ir.Trait{Intrinsic{Overloads: "input"}},
}

var vectorReduceFaddOp = ir.OpDef{
	Name: "llvm.intr.vector.reduce.fadd", Like: &orderedReduction, Doc: "Adds a float and a vector's elements, in order.",
	Example: `%r = "llvm.intr.vector.reduce.fadd"(%start, %v) : (f32, vector<4xf32>) -> f32`,
}

var vectorReduceFmulOp = ir.OpDef{
	Name: "llvm.intr.vector.reduce.fmul", Like: &orderedReduction, Doc: "Multiplies a float and a vector's elements, in order.",
	Example: `%r = "llvm.intr.vector.reduce.fmul"(%start, %v) : (f32, vector<4xf32>) -> f32`,
}

var vscaleOp = ir.OpDef{
	Name:    "llvm.intr.vscale",
	Doc:     "Gives the scale of scalable vectors.",
	Example: `%n = "llvm.intr.vscale"() : () -> i64`,
	Results: []ir.ValueDef{{Name: "res", Type: &AnyType}},
	Traits:  []ir.Trait{Intrinsic{Overloads: "res"}},
}

var stepVectorOp = ir.OpDef{
	Name:    "llvm.intr.stepvector",
	Doc:     "Gives 0, 1, 2 and so on.",
	Example: "%v = llvm.intr.stepvector : vector<4xi32>",
	Results: []ir.ValueDef{{Name: "res", Type: &intVector}},
	Flags:   ir.Pure,
	Traits:  []ir.Trait{Intrinsic{Overloads: "res"}},
	Format:  "attr-dict `:` type($res)",
}

var vectorInsertOp = ir.OpDef{
	Name:     "llvm.intr.vector.insert",
	Doc:      "Replaces part of a vector.",
	Example:  "%w = llvm.intr.vector.insert %part, %v[0] : vector<4xi32> into vector<[4]xi32>",
	Operands: []ir.ValueDef{{Name: "dstvec", Type: &AnyVector}, {Name: "srcvec", Type: &AnyVector}},
	Results:  []ir.ValueDef{{Name: "res", Type: &AnyVector}},
	Props:    []ir.PropDef{{Name: "pos", Attr: &ir.I64Prop}},
	Flags:    ir.Pure,
	Traits:   []ir.Trait{ir.SameType{"dstvec", "res"}, Intrinsic{Args: "dstvec srcvec pos", Overloads: "res srcvec"}},
	Format:   "$srcvec `,` $dstvec `[` $pos `]` attr-dict `:` type($srcvec) `into` type($res)",
}

var vectorExtractOp = ir.OpDef{
	Name:     "llvm.intr.vector.extract",
	Doc:      "Gives part of a vector.",
	Example:  "%part = llvm.intr.vector.extract %v[0] : vector<4xi32> from vector<[4]xi32>",
	Operands: []ir.ValueDef{{Name: "srcvec", Type: &AnyVector}},
	Results:  []ir.ValueDef{{Name: "res", Type: &AnyVector}},
	Props:    []ir.PropDef{{Name: "pos", Attr: &ir.I64Prop}},
	Flags:    ir.Pure,
	Traits:   []ir.Trait{Intrinsic{Args: "srcvec pos", Overloads: "res srcvec"}},
	Format:   "$srcvec `[` $pos `]` attr-dict `:` type($res) `from` type($srcvec)",
}

var vectorInterleave2Op = ir.OpDef{
	Name:     "llvm.intr.vector.interleave2",
	Doc:      "Alternates the elements of two vectors.",
	Example:  `%w = "llvm.intr.vector.interleave2"(%a, %b) : (vector<4xi32>, vector<4xi32>) -> vector<8xi32>`,
	Operands: []ir.ValueDef{{Name: "vec1", Type: &AnyVector}, {Name: "vec2", Type: &AnyVector}},
	Results:  []ir.ValueDef{{Name: "res", Type: &AnyType}},
	Flags:    ir.Pure,
	Traits:   []ir.Trait{ir.SameType{"vec1", "vec2"}, Intrinsic{Overloads: "res"}},
}

var vectorDeinterleave2Op = ir.OpDef{
	Name:     "llvm.intr.vector.deinterleave2",
	Doc:      "Separates a vector's even and odd elements.",
	Example:  `%w = "llvm.intr.vector.deinterleave2"(%v) : (vector<8xi32>) -> !llvm.struct<(vector<4xi32>, vector<4xi32>)>`,
	Operands: []ir.ValueDef{{Name: "vec", Type: &AnyVector}},
	Results:  []ir.ValueDef{{Name: "res", Type: &AnyType}},
	Flags:    ir.Pure,
	Traits:   []ir.Trait{Intrinsic{Overloads: "vec"}},
}

var getActiveLaneMaskOp = ir.OpDef{
	Name:     "llvm.intr.get.active.lane.mask",
	Doc:      "Gives the mask of the lanes whose index plus a base is below a bound.",
	Example:  "%m = llvm.intr.get.active.lane.mask %i, %n : i64, i64 to vector<4xi1>",
	Operands: []ir.ValueDef{{Name: "base", Type: &ir.AnySignlessInt}, {Name: "n", Type: &ir.AnySignlessInt}},
	Results:  []ir.ValueDef{{Name: "res", Type: &AnyType}},
	Flags:    ir.Pure,
	Traits:   []ir.Trait{Intrinsic{Overloads: "res base"}},
	Format:   "$base `,` $n attr-dict `:` type($base) `,` type($n) `to` type($res)",
}
