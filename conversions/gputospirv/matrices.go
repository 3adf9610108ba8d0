package gputospirv

import (
	"github.com/strata-compiler/strata/dialects/gpu"
	"github.com/strata-compiler/strata/dialects/spirv"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/convert"
	"github.com/strata-compiler/strata/utils/spirvtypes"
)

// ConvertMatrices makes a converter turn !gpu.mma_matrix into the cooperative matrices of a subgroup.
func ConvertMatrices(c *spirvtypes.Converter) {
	others := c.Convert
	c.Convert = func(t ir.Type) ir.Type {
		matrix, ok := t.(*gpu.MatrixType)
		if !ok {
			return others(t)
		}
		use := spirv.CooperativeUseMatrixAcc
		switch matrix.Role {
		case "AOp":
			use = spirv.CooperativeUseMatrixA
		case "BOp":
			use = spirv.CooperativeUseMatrixB
		}
		return spirv.CooperativeMatrix(matrix.Elem, matrix.Rows, matrix.Columns, spirv.ScopeSubgroup, use)
	}
}

func matrixPatterns(c *spirvtypes.Converter) []convert.Pattern {
	return []convert.Pattern{
		spirvtypes.On(c, lowerMatrixLoad),
		spirvtypes.On(c, lowerMatrixStore),
		spirvtypes.On(c, lowerMatrixProduct),
		spirvtypes.On(c, lowerMatrixElementwise),
		spirvtypes.On(c, func(rw *spirvtypes.Rewriter, op gpu.SubgroupMmaConstantMatrixOp) bool {
			return rw.With(op, rw.Compose(rw.Type(op.Type()), rw.ConvertedAll(op.Value())))
		}),
		spirvtypes.On(c, func(rw *spirvtypes.Rewriter, op gpu.SubgroupMmaExtractThreadLocalOp) bool {
			position, ok := constantPosition(rw, op.Indices())
			return ok && rw.With(op, rw.Element(rw.Converted(op.Matrix()), position))
		}),
		spirvtypes.On(c, func(rw *spirvtypes.Rewriter, op gpu.SubgroupMmaInsertThreadLocalOp) bool {
			position, ok := constantPosition(rw, op.Indices())
			return ok && rw.With(op, spirv.NewCompositeInsert(rw, rw.Converted(op.Value()), rw.Converted(op.Matrix()), []int64{position}).Out())
		}),
	}
}

func constantPosition(rw *spirvtypes.Rewriter, indices []*ir.Value) (position int64, ok bool) {
	if len(indices) == 1 {
		position, ok = ir.ConstInt64(indices[0])
	}
	return position, ok && position >= 0 || rw.Refuse("it needs one constant index")
}

func layoutOf(isTransposed bool) spirv.CooperativeLayout {
	if isTransposed {
		return spirv.CooperativeLayoutColumnMajor
	}
	return spirv.CooperativeLayoutRowMajor
}

// cornerOf returns the address of a matrix's first element, or nil.
func cornerOf(rw *spirvtypes.Rewriter, buffer *ir.Value, indices []*ir.Value) *ir.Value {
	place, ok := rw.PlaceOf(buffer, indices)
	if !ok || place.IsPacked() {
		return nil
	}
	return place.Pointer()
}

func lowerMatrixLoad(rw *spirvtypes.Rewriter, op gpu.SubgroupMmaLoadMatrixOp) bool {
	corner := cornerOf(rw, op.SrcMemref(), op.Indices())
	return corner != nil && rw.With(op,
		spirv.NewCooperativeMatrixLoadKHR(rw, rw.Type(op.Type()), corner, rw.Number(ir.I32, op.LeadDimension()), layoutOf(op.Transpose())).Out())
}

func lowerMatrixStore(rw *spirvtypes.Rewriter, op gpu.SubgroupMmaStoreMatrixOp) bool {
	corner := cornerOf(rw, op.DstMemref(), op.Indices())
	if corner != nil {
		spirv.NewCooperativeMatrixStoreKHR(rw, corner, rw.Converted(op.Src()), rw.Number(ir.I32, op.LeadDimension()), layoutOf(op.Transpose()))
	}
	return corner != nil && rw.With(op)
}

func lowerMatrixProduct(rw *spirvtypes.Rewriter, op gpu.SubgroupMmaComputeOp) bool {
	product := spirv.NewCooperativeMatrixMulAddKHR(rw, rw.Converted(op.OpA()), rw.Converted(op.OpB()), rw.Converted(op.OpC()))
	// The instruction, not the type, says which integers are signed.
	var signs spirv.CooperativeOperands
	for i, v := range [...]*ir.Value{op.OpA(), op.OpB(), op.OpC(), op.Res()} {
		if elem, ok := gpu.MatrixOf(v).Elem.(*ir.IntegerType); ok && elem.Sign() == ir.Signed {
			signs |= spirv.CooperativeOperandsASigned << i
		}
	}
	if signs != 0 {
		product.SetMatrixOperands(signs)
	}
	return rw.With(op, product.Out())
}

var matrixOps = [...]*ir.OpKind{
	gpu.ElementwiseAddF: &spirv.FAddKind, gpu.ElementwiseSubF: &spirv.FSubKind, gpu.ElementwiseMulF: &spirv.FMulKind,
	gpu.ElementwiseAddI: &spirv.IAddKind, gpu.ElementwiseSubI: &spirv.ISubKind, gpu.ElementwiseMulI: &spirv.IMulKind,
	gpu.ElementwiseDivF: &spirv.FDivKind, gpu.ElementwiseDivS: &spirv.SDivKind, gpu.ElementwiseDivU: &spirv.UDivKind,
	gpu.ElementwiseNegateF: &spirv.FNegateKind, gpu.ElementwiseNegateS: &spirv.SNegateKind, gpu.ElementwiseExtF: &spirv.FConvertKind,
}

func lowerMatrixElementwise(rw *spirvtypes.Rewriter, op gpu.SubgroupMmaElementwiseOp) bool {
	kind, t, x := matrixOps[op.OpType()], rw.Type(op.Type()), rw.ConvertedAll(op.Args()...)
	if kind == nil || len(x) != len(kind.Def().Operands) {
		return rw.Refuse("SPIR-V has no such %v of matrices", op.OpType())
	}
	for i, arg := range op.Args() {
		if splat, ok := ir.DefinedBy[gpu.SubgroupMmaConstantMatrixOp](arg); ok && kind == &spirv.FMulKind {
			return rw.With(op, rw.Build(&spirv.MatrixTimesScalarKind, t, x[1-i], rw.Converted(splat.Value())))
		}
	}
	return rw.With(op, rw.Build(kind, t, x...))
}
