package spirv

import "github.com/strata-compiler/strata/ir"

const boolsSummary = "the result has a bool for each element of the operand"

var comparison = ir.OpDef{
	Results: []ir.ValueDef{{Name: "result", Type: &bools}},
	Flags:   ir.Pure,
	Traits: []ir.Trait{
		ir.SameType{"operand1", "operand2"},
		ir.TypeFrom{To: "result", From: "operand1", Derive: ir.BoolLike, Summary: boolsSummary},
	},
	Format: "$operand1 `,` $operand2 `:` type($operand1) attr-dict",
}

var intComparison = ir.OpDef{
	Like:     &comparison,
	Operands: []ir.ValueDef{{Name: "operand1", Type: &ints}, {Name: "operand2", Type: &ints}},
}

var floatComparison = ir.OpDef{
	Like:     &comparison,
	Operands: []ir.ValueDef{{Name: "operand1", Type: &floats}, {Name: "operand2", Type: &floats}},
}

var boolBinary = ir.OpDef{
	Like:     &comparison,
	Operands: []ir.ValueDef{{Name: "operand1", Type: &bools}, {Name: "operand2", Type: &bools}},
}

var floatTest = ir.OpDef{
	Operands: []ir.ValueDef{{Name: "operand", Type: &floats}},
	Results:  []ir.ValueDef{{Name: "result", Type: &bools}},
	Flags:    ir.Pure,
	Traits:   []ir.Trait{ir.TypeFrom{To: "result", From: "operand", Derive: ir.BoolLike, Summary: boolsSummary}},
	Format:   "$operand `:` type($operand) attr-dict",
}

var iEqualOp = ir.OpDef{
	Name: "spirv.IEqual", Like: &intComparison, Flags: ir.Commutative, Doc: "Tests integers for a = b.",
	Example: "%r = spirv.IEqual %a, %b : i32",
}

var iNotEqualOp = ir.OpDef{
	Name: "spirv.INotEqual", Like: &intComparison, Flags: ir.Commutative, Doc: "Tests integers for a != b.",
	Example: "%r = spirv.INotEqual %a, %b : i32",
}

var sLessThanOp = ir.OpDef{
	Name: "spirv.SLessThan", Like: &intComparison, Doc: "Tests signed integers for a < b.",
	Example: "%r = spirv.SLessThan %a, %b : i32",
}

var sLessThanEqualOp = ir.OpDef{
	Name: "spirv.SLessThanEqual", Like: &intComparison, Doc: "Tests signed integers for a <= b.",
	Example: "%r = spirv.SLessThanEqual %a, %b : i32",
}

var sGreaterThanOp = ir.OpDef{
	Name: "spirv.SGreaterThan", Like: &intComparison, Doc: "Tests signed integers for a > b.",
	Example: "%r = spirv.SGreaterThan %a, %b : i32",
}

var sGreaterThanEqualOp = ir.OpDef{
	Name: "spirv.SGreaterThanEqual", Like: &intComparison, Doc: "Tests signed integers for a >= b.",
	Example: "%r = spirv.SGreaterThanEqual %a, %b : i32",
}

var uLessThanOp = ir.OpDef{
	Name: "spirv.ULessThan", Like: &intComparison, Doc: "Tests unsigned integers for a < b.",
	Example: "%r = spirv.ULessThan %a, %b : i32",
}

var uLessThanEqualOp = ir.OpDef{
	Name: "spirv.ULessThanEqual", Like: &intComparison, Doc: "Tests unsigned integers for a <= b.",
	Example: "%r = spirv.ULessThanEqual %a, %b : i32",
}

var uGreaterThanOp = ir.OpDef{
	Name: "spirv.UGreaterThan", Like: &intComparison, Doc: "Tests unsigned integers for a > b.",
	Example: "%r = spirv.UGreaterThan %a, %b : i32",
}

var uGreaterThanEqualOp = ir.OpDef{
	Name: "spirv.UGreaterThanEqual", Like: &intComparison, Doc: "Tests unsigned integers for a >= b.",
	Example: "%r = spirv.UGreaterThanEqual %a, %b : i32",
}

var fOrdEqualOp = ir.OpDef{
	Name: "spirv.FOrdEqual", Like: &floatComparison, Flags: ir.Commutative, Doc: "Tests floats for a = b; a NaN gives false.",
	Example: "%r = spirv.FOrdEqual %a, %b : f32",
}

var fOrdNotEqualOp = ir.OpDef{
	Name: "spirv.FOrdNotEqual", Like: &floatComparison, Flags: ir.Commutative, Doc: "Tests floats for a != b; a NaN gives false.",
	Example: "%r = spirv.FOrdNotEqual %a, %b : f32",
}

var fOrdLessThanOp = ir.OpDef{
	Name: "spirv.FOrdLessThan", Like: &floatComparison, Doc: "Tests floats for a < b; a NaN gives false.",
	Example: "%r = spirv.FOrdLessThan %a, %b : f32",
}

var fOrdLessThanEqualOp = ir.OpDef{
	Name: "spirv.FOrdLessThanEqual", Like: &floatComparison, Doc: "Tests floats for a <= b; a NaN gives false.",
	Example: "%r = spirv.FOrdLessThanEqual %a, %b : f32",
}

var fOrdGreaterThanOp = ir.OpDef{
	Name: "spirv.FOrdGreaterThan", Like: &floatComparison, Doc: "Tests floats for a > b; a NaN gives false.",
	Example: "%r = spirv.FOrdGreaterThan %a, %b : f32",
}

var fOrdGreaterThanEqualOp = ir.OpDef{
	Name: "spirv.FOrdGreaterThanEqual", Like: &floatComparison, Doc: "Tests floats for a >= b; a NaN gives false.",
	Example: "%r = spirv.FOrdGreaterThanEqual %a, %b : f32",
}

var fUnordEqualOp = ir.OpDef{
	Name: "spirv.FUnordEqual", Like: &floatComparison, Flags: ir.Commutative, Doc: "Tests floats for a = b; a NaN gives true.",
	Example: "%r = spirv.FUnordEqual %a, %b : f32",
}

var fUnordNotEqualOp = ir.OpDef{
	Name: "spirv.FUnordNotEqual", Like: &floatComparison, Flags: ir.Commutative, Doc: "Tests floats for a != b; a NaN gives true.",
	Example: "%r = spirv.FUnordNotEqual %a, %b : f32",
}

var fUnordLessThanOp = ir.OpDef{
	Name: "spirv.FUnordLessThan", Like: &floatComparison, Doc: "Tests floats for a < b; a NaN gives true.",
	Example: "%r = spirv.FUnordLessThan %a, %b : f32",
}

var fUnordLessThanEqualOp = ir.OpDef{
	Name: "spirv.FUnordLessThanEqual", Like: &floatComparison, Doc: "Tests floats for a <= b; a NaN gives true.",
	Example: "%r = spirv.FUnordLessThanEqual %a, %b : f32",
}

var fUnordGreaterThanOp = ir.OpDef{
	Name: "spirv.FUnordGreaterThan", Like: &floatComparison, Doc: "Tests floats for a > b; a NaN gives true.",
	Example: "%r = spirv.FUnordGreaterThan %a, %b : f32",
}

var fUnordGreaterThanEqualOp = ir.OpDef{
	Name: "spirv.FUnordGreaterThanEqual", Like: &floatComparison, Doc: "Tests floats for a >= b; a NaN gives true.",
	Example: "%r = spirv.FUnordGreaterThanEqual %a, %b : f32",
}

var orderedOp = ir.OpDef{
	Name: "spirv.Ordered", Like: &floatComparison, Flags: ir.Commutative, Doc: "Tests that neither float is a NaN.",
	Example: "%r = spirv.Ordered %a, %b : f32",
}

var unorderedOp = ir.OpDef{
	Name: "spirv.Unordered", Like: &floatComparison, Flags: ir.Commutative, Doc: "Tests that either float is a NaN.",
	Example: "%r = spirv.Unordered %a, %b : f32",
}

var isFiniteOp = ir.OpDef{
	Name: "spirv.IsFinite", Like: &floatTest, Doc: "Tests that a float is neither infinite nor a NaN.",
	Example: "%r = spirv.IsFinite %x : f32",
}

var isInfOp = ir.OpDef{
	Name: "spirv.IsInf", Like: &floatTest, Doc: "Tests that a float is infinite.",
	Example: "%r = spirv.IsInf %x : f32",
}

var isNanOp = ir.OpDef{
	Name: "spirv.IsNan", Like: &floatTest, Doc: "Tests that a float is a NaN.",
	Example: "%r = spirv.IsNan %x : f32",
}

var logicalAndOp = ir.OpDef{
	Name: "spirv.LogicalAnd", Like: &boolBinary, Flags: ir.Commutative, Doc: "Tests that both are true.",
	Example: "%r = spirv.LogicalAnd %a, %b : i1",
}

var logicalOrOp = ir.OpDef{
	Name: "spirv.LogicalOr", Like: &boolBinary, Flags: ir.Commutative, Doc: "Tests that either is true.",
	Example: "%r = spirv.LogicalOr %a, %b : i1",
}

var logicalEqualOp = ir.OpDef{
	Name: "spirv.LogicalEqual", Like: &boolBinary, Flags: ir.Commutative, Doc: "Tests that two bools agree.",
	Example: "%r = spirv.LogicalEqual %a, %b : i1",
}

var logicalNotEqualOp = ir.OpDef{
	Name: "spirv.LogicalNotEqual", Like: &boolBinary, Flags: ir.Commutative, Doc: "Tests that two bools differ.",
	Example: "%r = spirv.LogicalNotEqual %a, %b : i1",
}

var logicalNotOp = ir.OpDef{
	Name:     "spirv.LogicalNot",
	Like:     &unary,
	Doc:      "Negates a bool.",
	Example:  "%r = spirv.LogicalNot %x : i1",
	Operands: []ir.ValueDef{{Name: "operand", Type: &bools}},
	Results:  []ir.ValueDef{{Name: "result", Type: &bools}},
}

var selectOp = ir.OpDef{
	Name:    "spirv.Select",
	Doc:     "Chooses one of two values, as a whole or element by element.",
	Example: "%r = spirv.Select %c, %a, %b : i1, f32",
	Operands: []ir.ValueDef{
		{Name: "condition", Type: &bools}, {Name: "true_value", Type: &anyPlain}, {Name: "false_value", Type: &anyPlain},
	},
	Results: []ir.ValueDef{{Name: "result", Type: &anyPlain}},
	Flags:   ir.Pure,
	Traits:  []ir.Trait{ir.SameType{"true_value", "false_value", "result"}},
	Format:  "$condition `,` $true_value `,` $false_value attr-dict `:` type($condition) `,` type($result)",
}
