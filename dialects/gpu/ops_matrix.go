package gpu

import (
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/ir"
)

var (
	anyMatrix = ir.TypeConstraint{Summary: "MMAMatrix type", Is: func(t ir.Type) bool { return ir.Isa[*MatrixType](t) }}
	factor    = ir.TypeConstraint{
		Summary: "gpu.mma_matrix of si8, ui8, f16, f32 or f64 values",
		Is:      func(t ir.Type) bool { return isSignedByte(matrixElem(t)) || isMatrixFloat(matrixElem(t)) },
	}
	accumulator = ir.TypeConstraint{
		Summary: "gpu.mma_matrix of i32, f16, f32 or f64 values",
		Is:      func(t ir.Type) bool { return matrixElem(t) == ir.I32 || isMatrixFloat(matrixElem(t)) },
	}
	fillValue = ir.TypeConstraint{
		Summary: "si8, ui8, i32, f16 or f32",
		Is:      func(t ir.Type) bool { return isSignedByte(t) || t == ir.I32 || t == ir.F16 || t == ir.F32 },
	}
	matrixMemory = ir.TypeConstraint{
		Summary: "memref of i8, i32, f16, f32 or f64 values, or of vectors of rank 1 of those", In: ir.InRankedMemRef,
		Elem: &ir.TypeConstraint{Is: func(t ir.Type) bool {
			if vector, ok := t.(*ir.VectorType); ok && vector.Rank() == 1 {
				t = vector.Elem()
			}
			return t == ir.I8 || t == ir.I32 || isMatrixFloat(t)
		}},
	}

	indices      = ir.ValueDef{Name: "indices", Type: &ir.OnlyIndex, Arity: ir.Variadic}
	matrixResult = []ir.ValueDef{{Name: "res", Type: &anyMatrix}}
	memoryLayout = []ir.PropDef{{Name: "leadDimension", Attr: &ir.IndexProp}, {Name: "transpose", Attr: &ir.UnitProp}}
)

const matchesElem = "value type matches element type of mma_matrix"

// matrixElem returns the type of a matrix's elements, and nil for any other type.
func matrixElem(t ir.Type) ir.Type {
	if matrix, ok := t.(*MatrixType); ok {
		return matrix.Elem
	}
	return nil
}

var subgroupMmaLoadMatrixOp = ir.OpDef{
	Name:     "gpu.subgroup_mma_load_matrix",
	Doc:      "Loads a matrix whose rows are leadDimension elements apart.",
	Example:  `%a = gpu.subgroup_mma_load_matrix %m[%i, %j] {leadDimension = 32 : index} : memref<32x32xf16> -> !gpu.mma_matrix<16x16xf16, "AOp">`,
	Operands: []ir.ValueDef{{Name: "srcMemref", Type: &matrixMemory, Effects: ir.Read}, indices},
	Results:  matrixResult,
	Props:    memoryLayout,
	Format:   "$srcMemref `[` $indices `]` attr-dict `:` type($srcMemref) `->` type($res)",
}

// Verify implements ir.Verifier.
func (op SubgroupMmaLoadMatrixOp) Verify() error {
	return verifyUnitStride(op.Op, op.SrcMemref(), "source")
}

var subgroupMmaStoreMatrixOp = ir.OpDef{
	Name:     "gpu.subgroup_mma_store_matrix",
	Doc:      "Stores a matrix with its rows leadDimension elements apart.",
	Example:  `gpu.subgroup_mma_store_matrix %c, %m[%i, %j] {leadDimension = 32 : index} : !gpu.mma_matrix<16x16xf16, "COp">, memref<32x32xf16>`,
	Operands: []ir.ValueDef{{Name: "src", Type: &anyMatrix}, {Name: "dstMemref", Type: &matrixMemory, Effects: ir.Write}, indices},
	Props:    memoryLayout,
	Format:   "$src `,` $dstMemref `[` $indices `]` attr-dict `:` type($src) `,` type($dstMemref)",
}

// Verify implements ir.Verifier.
func (op SubgroupMmaStoreMatrixOp) Verify() error {
	if MatrixOf(op.Src()).Role != RoleC {
		return ir.Errorf(op.Loc(), "expected the operand matrix being stored to have 'COp' operand type")
	}
	return verifyUnitStride(op.Op, op.DstMemref(), "destination")
}

func verifyUnitStride(op *ir.Op, buffer *ir.Value, what string) error {
	if strides, _, ok := memref.TypeOf(buffer).StridesAndOffset(); !ok || len(strides) > 0 && strides[len(strides)-1] != 1 {
		return ir.Errorf(op.Loc(), "expected %s memref most minor dim must have unit stride", what)
	}
	return nil
}

var subgroupMmaComputeOp = ir.OpDef{
	Name: "gpu.subgroup_mma_compute",
	Doc:  "Gives A * B + C.",
	Example: `%d = gpu.subgroup_mma_compute %a, %b, %c : !gpu.mma_matrix<16x16xf16, "AOp">, !gpu.mma_matrix<16x16xf16, "BOp"> ` +
		`-> !gpu.mma_matrix<16x16xf32, "COp">`,
	Operands: []ir.ValueDef{{Name: "opA", Type: &factor}, {Name: "opB", Type: &factor}, {Name: "opC", Type: &accumulator}},
	Results:  matrixResult,
	Props:    []ir.PropDef{{Name: "a_transpose", Attr: &ir.UnitProp}, {Name: "b_transpose", Attr: &ir.UnitProp}},
	Flags:    ir.Pure,
	Traits:   []ir.Trait{ir.SameType{"opC", "res"}},
	Format:   "$opA `,` $opB `,` $opC attr-dict `:` type($opA) `,` type($opB) `->` type($res)",
}

// Verify implements ir.Verifier.
func (op SubgroupMmaComputeOp) Verify() error {
	a, b, c := MatrixOf(op.OpA()), MatrixOf(op.OpB()), MatrixOf(op.OpC())
	if a.Role != RoleA || b.Role != RoleB || c.Role != RoleC {
		return ir.Errorf(op.Loc(), "operands must be in the order AOp, BOp, COp")
	}
	if a.Columns != b.Rows || a.Rows != c.Rows || b.Columns != c.Columns {
		return ir.Errorf(op.Loc(), "operand shapes do not satisfy matmul constraints")
	}
	return nil
}

var subgroupMmaConstantMatrixOp = ir.OpDef{
	Name:     "gpu.subgroup_mma_constant_matrix",
	Doc:      "Gives a matrix whose elements are all one value.",
	Example:  `%c = gpu.subgroup_mma_constant_matrix %x : !gpu.mma_matrix<16x16xf32, "COp">`,
	Operands: []ir.ValueDef{{Name: "value", Type: &fillValue}},
	Results:  matrixResult,
	Flags:    ir.Pure,
	Traits:   []ir.Trait{ir.TypeFrom{To: "value", From: "res", Derive: matrixElem, Summary: matchesElem}},
	Format:   "$value attr-dict `:` type($res)",
}

var subgroupMmaExtractThreadLocalOp = ir.OpDef{
	Name:     "gpu.subgroup_mma_extract_thread_local",
	Doc:      "Gives one of the elements of a matrix that this thread holds.",
	Example:  `%x = gpu.subgroup_mma_extract_thread_local %c[%i] : !gpu.mma_matrix<16x16xf32, "COp"> -> f32`,
	Operands: []ir.ValueDef{{Name: "matrix", Type: &anyMatrix}, indices},
	Results:  []ir.ValueDef{{Name: "res", Type: &number}},
	Flags:    ir.Pure,
	Traits:   []ir.Trait{ir.TypeFrom{To: "res", From: "matrix", Derive: matrixElem, Summary: matchesElem}},
	Format:   "$matrix `[` $indices `]` attr-dict `:` type($matrix) `->` type($res)",
}

var subgroupMmaInsertThreadLocalOp = ir.OpDef{
	Name: "gpu.subgroup_mma_insert_thread_local",
	Doc:  "Gives a matrix with one of the elements that this thread holds replaced.",
	Example: `%d = gpu.subgroup_mma_insert_thread_local %x, %c[%i] : f32, !gpu.mma_matrix<16x16xf32, "COp"> ` +
		`-> !gpu.mma_matrix<16x16xf32, "COp">`,
	Operands: []ir.ValueDef{{Name: "value", Type: &number}, {Name: "matrix", Type: &anyMatrix}, indices},
	Results:  matrixResult,
	Flags:    ir.Pure,
	Traits:   []ir.Trait{ir.TypeFrom{To: "value", From: "matrix", Derive: matrixElem, Summary: matchesElem}},
	Format:   "$value `,` $matrix `[` $indices `]` attr-dict `:` type($value) `,` type($matrix) `->` type($res)",
}

var subgroupMmaElementwiseOp = ir.OpDef{
	Name:     "gpu.subgroup_mma_elementwise",
	Doc:      "Applies an arithmetic operation to each element of some matrices.",
	Example:  `%d = gpu.subgroup_mma_elementwise negatef %c : (!gpu.mma_matrix<16x16xf32, "COp">) -> !gpu.mma_matrix<16x16xf32, "COp">`,
	Operands: []ir.ValueDef{{Name: "args", Type: &anyMatrix, Arity: ir.Variadic}},
	Results:  matrixResult,
	Props:    []ir.PropDef{{Name: "opType", Attr: &elementwiseEnum}},
	Flags:    ir.Pure,
	Format:   "$opType $args attr-dict `:` functional-type($args, $res)",
}
