package spirv

import "github.com/strata-compiler/strata/ir"

var compositeConstructOp = ir.OpDef{
	Name:     "spirv.CompositeConstruct",
	Doc:      "Builds a composite from its parts.",
	Example:  "%v = spirv.CompositeConstruct %a, %b : (f32, f32) -> vector<2xf32>",
	Operands: []ir.ValueDef{{Name: "constituents", Type: &anyType, Arity: ir.Variadic}},
	Results:  []ir.ValueDef{{Name: "result", Type: &anyComposite}},
	Flags:    ir.Pure,
	Format:   "$constituents attr-dict `:` `(` type($constituents) `)` `->` type($result)",
}

var compositeExtractOp = ir.OpDef{
	Name:     "spirv.CompositeExtract",
	Doc:      "Takes the part of a composite at a constant path.",
	Example:  "%x = spirv.CompositeExtract %v[1 : i32] : vector<4xf32>",
	Operands: []ir.ValueDef{{Name: "composite", Type: &anyComposite}},
	Results:  []ir.ValueDef{{Name: "component", Type: &anyType}},
	Props:    []ir.PropDef{{Name: "indices", Attr: &i32List}},
	Flags:    ir.Pure,
	Format:   "$composite `` $indices attr-dict `:` type($composite)",
}

var compositeInsertOp = ir.OpDef{
	Name:     "spirv.CompositeInsert",
	Doc:      "Copies a composite, with the part at a constant path replaced.",
	Example:  "%w = spirv.CompositeInsert %x, %v[1 : i32] : f32 into vector<4xf32>",
	Operands: []ir.ValueDef{{Name: "object", Type: &anyType}, {Name: "composite", Type: &anyComposite}},
	Results:  []ir.ValueDef{{Name: "result", Type: &anyComposite}},
	Props:    []ir.PropDef{{Name: "indices", Attr: &i32List}},
	Flags:    ir.Pure,
	Traits:   []ir.Trait{ir.SameType{"composite", "result"}},
	Format:   "$object `,` $composite `` $indices attr-dict `:` type($object) `into` type($composite)",
}

var vectorExtractDynamicOp = ir.OpDef{
	Name:     "spirv.VectorExtractDynamic",
	Doc:      "Takes the element of a vector at a computed position.",
	Example:  "%x = spirv.VectorExtractDynamic %v[%i] : vector<4xf32>, i32",
	Operands: []ir.ValueDef{{Name: "vector", Type: &anyVector}, {Name: "index", Type: &oneInt}},
	Results:  []ir.ValueDef{{Name: "result", Type: &anyScalar}},
	Flags:    ir.Pure,
	Traits: []ir.Trait{

		ir.TypeFrom{To: "result", From: "vector", Derive: ir.ElemOf, Summary: "type of 'result' matches element type of 'vector'"},
	},
	Format: "$vector `[` $index `]` attr-dict `:` type($vector) `,` type($index)",
}

var vectorInsertDynamicOp = ir.OpDef{
	Name:    "spirv.VectorInsertDynamic",
	Doc:     "Copies a vector, with the element at a computed position replaced.",
	Example: "%w = spirv.VectorInsertDynamic %x, %v[%i] : vector<4xf32>, i32",
	Operands: []ir.ValueDef{
		{Name: "vector", Type: &anyVector}, {Name: "component", Type: &anyScalar}, {Name: "index", Type: &oneInt},
	},
	Results: []ir.ValueDef{{Name: "result", Type: &anyVector}},
	Flags:   ir.Pure,
	Traits: []ir.Trait{
		ir.SameType{"vector", "result"},
		ir.TypeFrom{To: "component", From: "vector", Derive: ir.ElemOf, Summary: "type of 'component' matches element type of 'vector'"},
	},
	Format: "$component `,` $vector `[` $index `]` attr-dict `:` type($vector) `,` type($index)",
}

var vectorShuffleOp = ir.OpDef{
	Name:     "spirv.VectorShuffle",
	Doc:      "Picks elements from two vectors; -1 picks an undefined one.",
	Example:  "%w = spirv.VectorShuffle [0 : i32, 3 : i32] %a, %b : vector<2xf32>, vector<2xf32> -> vector<2xf32>",
	Operands: []ir.ValueDef{{Name: "vector1", Type: &anyVector}, {Name: "vector2", Type: &anyVector}},
	Results:  []ir.ValueDef{{Name: "result", Type: &anyVector}},
	Props:    []ir.PropDef{{Name: "components", Attr: &i32List}},
	Flags:    ir.Pure,
	Traits:   []ir.Trait{ir.SameElementType{"vector1", "vector2", "result"}},
	Format:   "attr-dict $components $vector1 `,` $vector2 `:` type($vector1) `,` type($vector2) `->` type($result)",
}

var matrixProduct = ir.OpDef{
	Flags:  ir.Pure,
	Traits: []ir.Trait{ir.Check(isMatrixProduct)},
	Format: "operands attr-dict `:` type(operands) `->` type($result)",
}

var matrixTimesMatrixOp = ir.OpDef{
	Name: "spirv.MatrixTimesMatrix",
	Like: &matrixProduct,
	Doc:  "Multiplies two matrices.",
	Example: `%r = spirv.MatrixTimesMatrix %a, %b : !spirv.matrix<2 x vector<2xf32>>, !spirv.matrix<2 x vector<2xf32>>
  -> !spirv.matrix<2 x vector<2xf32>>`,
	Operands: []ir.ValueDef{{Name: "leftmatrix", Type: &anyMatrix}, {Name: "rightmatrix", Type: &anyMatrix}},
	Results:  []ir.ValueDef{{Name: "result", Type: &anyMatrix}},
}

var matrixTimesVectorOp = ir.OpDef{
	Name:     "spirv.MatrixTimesVector",
	Like:     &matrixProduct,
	Doc:      "Multiplies a matrix by a column.",
	Example:  "%r = spirv.MatrixTimesVector %m, %v : !spirv.matrix<2 x vector<2xf32>>, vector<2xf32> -> vector<2xf32>",
	Operands: []ir.ValueDef{{Name: "matrix", Type: &anyMatrix}, {Name: "vector", Type: &floatVector}},
	Results:  []ir.ValueDef{{Name: "result", Type: &floatVector}},
}

var vectorTimesMatrixOp = ir.OpDef{
	Name:     "spirv.VectorTimesMatrix",
	Like:     &matrixProduct,
	Doc:      "Multiplies a row by a matrix.",
	Example:  "%r = spirv.VectorTimesMatrix %v, %m : vector<2xf32>, !spirv.matrix<2 x vector<2xf32>> -> vector<2xf32>",
	Operands: []ir.ValueDef{{Name: "vector", Type: &floatVector}, {Name: "matrix", Type: &anyMatrix}},
	Results:  []ir.ValueDef{{Name: "result", Type: &floatVector}},
}

var matrixTimesScalarOp = ir.OpDef{
	Name:     "spirv.MatrixTimesScalar",
	Doc:      "Scales a matrix.",
	Example:  "%r = spirv.MatrixTimesScalar %m, %s : !spirv.matrix<2 x vector<2xf32>>, f32",
	Operands: []ir.ValueDef{{Name: "matrix", Type: &floatMatrix}, {Name: "scalar", Type: &oneFloat}},
	Results:  []ir.ValueDef{{Name: "result", Type: &floatMatrix}},
	Flags:    ir.Pure,
	Traits:   []ir.Trait{ir.SameType{"matrix", "result"}},
	Format:   "operands attr-dict `:` type($matrix) `,` type($scalar)",
}

var transposeOp = ir.OpDef{
	Name:     "spirv.Transpose",
	Doc:      "Swaps a matrix's rows and columns.",
	Example:  "%r = spirv.Transpose %m : !spirv.matrix<2 x vector<2xf32>> -> !spirv.matrix<2 x vector<2xf32>>",
	Operands: []ir.ValueDef{{Name: "matrix", Type: &anyMatrix}},
	Results:  []ir.ValueDef{{Name: "result", Type: &anyMatrix}},
	Flags:    ir.Pure,
	Format:   "$matrix attr-dict `:` type($matrix) `->` type($result)",
}

var cooperativeAccess = ir.OpDef{
	Props: []ir.PropDef{
		{Name: "matrix_layout", Attr: &CooperativeLayoutEnum},
		{Name: "memory_operand", Attr: &MemoryAccessEnum, Optional: true},
		{Name: "alignment", Attr: &alignmentProp, Optional: true},
	},
}

var cooperativeMatrixLengthKHROp = ir.OpDef{
	Name:    "spirv.KHR.CooperativeMatrixLength",
	Doc:     "Gives how many elements of a cooperative matrix each invocation holds.",
	Example: "%n = spirv.KHR.CooperativeMatrixLength : !spirv.coopmatrix<8x8xf32, Subgroup, MatrixA>",
	Results: []ir.ValueDef{{Name: "result", Type: &ir.OnlyI32}},
	Props:   []ir.PropDef{{Name: "cooperative_matrix_type", Attr: &cooperativeTypeProp}},
	Flags:   ir.Pure,
	Format:  "attr-dict `:` $cooperative_matrix_type",
}

var cooperativeMatrixLoadKHROp = ir.OpDef{
	Name: "spirv.KHR.CooperativeMatrixLoad",
	Like: &cooperativeAccess,
	Doc:  "Loads a cooperative matrix.",
	Example: `%m = spirv.KHR.CooperativeMatrixLoad %p, %stride, <RowMajor> : !spirv.ptr<f32, Workgroup>, i32
  -> !spirv.coopmatrix<8x8xf32, Subgroup, MatrixA>`,
	Operands: []ir.ValueDef{{Name: "pointer", Type: &anyPointer}, {Name: "stride", Type: &oneInt}},
	Results:  []ir.ValueDef{{Name: "result", Type: &anyCooperative}},
	Format: "$pointer `,` $stride `,` $matrix_layout (`,` $memory_operand^)? (`,` $alignment^)? " +
		"attr-dict `:` type(operands) `->` type($result)",
}

var cooperativeMatrixStoreKHROp = ir.OpDef{
	Name: "spirv.KHR.CooperativeMatrixStore",
	Like: &cooperativeAccess,
	Doc:  "Stores a cooperative matrix.",
	Example: `spirv.KHR.CooperativeMatrixStore %p, %m, %stride, <RowMajor>
  : !spirv.ptr<f32, Workgroup>, !spirv.coopmatrix<8x8xf32, Subgroup, MatrixA>, i32`,
	Operands: []ir.ValueDef{
		{Name: "pointer", Type: &anyPointer}, {Name: "object", Type: &anyCooperative}, {Name: "stride", Type: &oneInt},
	},
	Format: "$pointer `,` $object `,` $stride `,` $matrix_layout (`,` $memory_operand^)? (`,` $alignment^)? " +
		"attr-dict `:` type(operands)",
}

var cooperativeMatrixMulAddKHROp = ir.OpDef{
	Name: "spirv.KHR.CooperativeMatrixMulAdd",
	Doc:  "Gives a * b + c for cooperative matrices.",
	Example: `%r = spirv.KHR.CooperativeMatrixMulAdd %a, %b, %c : !spirv.coopmatrix<8x8xf32, Subgroup, MatrixA>,
  !spirv.coopmatrix<8x8xf32, Subgroup, MatrixB> -> !spirv.coopmatrix<8x8xf32, Subgroup, MatrixAcc>`,
	Operands: []ir.ValueDef{
		{Name: "a", Type: &anyCooperative}, {Name: "b", Type: &anyCooperative}, {Name: "c", Type: &anyCooperative},
	},
	Results: []ir.ValueDef{{Name: "result", Type: &anyCooperative}},
	Props:   []ir.PropDef{{Name: "matrix_operands", Attr: &CooperativeOperandsEnum, Optional: true}},
	Flags:   ir.Pure,
	Traits:  []ir.Trait{ir.SameType{"c", "result"}},
	Format:  "$a `,` $b `,` $c (`,` $matrix_operands^)? attr-dict `:` type($a) `,` type($b) `->` type($c)",
}
