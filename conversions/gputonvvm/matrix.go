package gputonvvm

import (
	gomath "math"
	"slices"

	"github.com/strata-compiler/strata/dialects/gpu"
	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/dialects/nvvm"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/utils/llvmtypes"
)

// A fragment is how the wmma instructions hold a matrix.
type fragment struct {
	nvvm.Dims
	nvvm.Registers
	role nvvm.Fragment
	elem nvvm.Elem
}

// fragmentOf finds the first product that has such a matrix.
func fragmentOf(t *gpu.MatrixType) (f fragment, ok bool) {
	switch {
	case t.Elem == ir.F16:
		f.elem = nvvm.ElemF16
	case t.Elem == ir.F32 && t.Role == gpu.RoleC:
		f.elem = nvvm.ElemF32
	case t.Elem == ir.F32:
		f.elem = nvvm.ElemTf32
	case t.Elem == ir.F64:
		f.elem = nvvm.ElemF64
	case ir.BitWidth(t.Elem) == 32:
		f.elem = nvvm.ElemS32
	case ir.IsUnsignedInt(t.Elem):
		f.elem = nvvm.ElemU8
	default:
		f.elem = nvvm.ElemS8
	}
	for _, f.Dims = range nvvm.WmmaDims {
		rows, columns := f.M, f.N
		switch f.role = nvvm.FragmentC; t.Role {
		case gpu.RoleA:
			f.role, columns = nvvm.FragmentA, f.K
		case gpu.RoleB:
			f.role, rows = nvvm.FragmentB, f.K
		}
		if f.Registers, ok = nvvm.WmmaFragment(f.Dims, f.role, f.elem); ok && rows == t.Rows && columns == t.Columns {
			return f, true
		}
	}
	return f, false
}

// fragmentIn is fragmentOf for a value whose type is known to convert.
func fragmentIn(matrix *ir.Value) fragment {
	f, _ := fragmentOf(gpu.MatrixOf(matrix))
	return f
}

func convertMatrix(_ *llvmtypes.Converter, t ir.Type) ir.Type {
	matrix, ok := t.(*gpu.MatrixType)
	if !ok {
		return nil
	}
	switch f, ok := fragmentOf(matrix); {
	case !ok:
		return nil
	case f.Count == 1:
		return f.Type
	default:
		return f.Struct()
	}
}

func registersOf(rw *llvmtypes.Rewriter, matrix *ir.Value) []*ir.Value {
	if converted := rw.Converted(matrix); !ir.Isa[*llvm.StructType](converted.Type()) {
		return []*ir.Value{converted}
	}
	return llvmtypes.Members(rw, rw.Converted(matrix))
}

func layoutOf(transposed bool) nvvm.Layout {
	if transposed {
		return nvvm.LayoutCol
	}
	return nvvm.LayoutRow
}

// locate returns the address of a matrix in a buffer, and the distance between its rows.
func locate(rw *llvmtypes.Rewriter, buffer *ir.Value, indices []*ir.Value, leading int64) (address, stride *ir.Value) {
	return rw.Descriptor(buffer).Address(rw.ConvertedAll(indices...), 0), llvmtypes.IndexConstant(rw, ir.I32, leading)
}

const needsIndices = "it needs an index for each dimension of its buffer"

func lowerLoadMatrix(rw *llvmtypes.Rewriter, op gpu.SubgroupMmaLoadMatrixOp) bool {
	if len(op.Indices()) != memref.TypeOf(op.SrcMemref()).Rank() {
		return rw.Refuse(needsIndices)
	}
	f := fragmentIn(op.Out())
	address, stride := locate(rw, op.SrcMemref(), op.Indices(), op.LeadDimension())
	return rw.With(op, nvvm.NewWmmaLoad(rw, rw.Type(op.Type()), address, stride, f.M, f.N, f.K, layoutOf(op.Transpose()), f.elem, f.role).Out())
}

func lowerStoreMatrix(rw *llvmtypes.Rewriter, op gpu.SubgroupMmaStoreMatrixOp) bool {
	if len(op.Indices()) != memref.TypeOf(op.DstMemref()).Rank() {
		return rw.Refuse(needsIndices)
	}
	f, values := fragmentIn(op.Src()), registersOf(rw, op.Src())
	address, stride := locate(rw, op.DstMemref(), op.Indices(), op.LeadDimension())
	nvvm.NewWmmaStore(rw, address, values, stride, f.M, f.N, f.K, layoutOf(op.Transpose()), f.elem)
	return rw.With(op)
}

func lowerCompute(rw *llvmtypes.Rewriter, op gpu.SubgroupMmaComputeOp) bool {
	a, b, c := fragmentIn(op.OpA()), fragmentIn(op.OpB()), fragmentIn(op.OpC())
	if a.elem != b.elem || a.Dims != b.Dims || ir.IsFloat(gpu.MatrixOf(op.OpA()).Elem) != ir.IsFloat(gpu.MatrixOf(op.OpC()).Elem) ||
		a.elem == nvvm.ElemTf32 && c.elem != nvvm.ElemF32 {
		return rw.Refuse("no wmma instruction multiplies such matrices")
	}
	values := slices.Concat(registersOf(rw, op.OpA()), registersOf(rw, op.OpB()), registersOf(rw, op.OpC()))
	layoutA, layoutB := layoutOf(op.ATranspose()), layoutOf(op.BTranspose())
	return rw.With(op, nvvm.NewWmmaMma(rw, rw.Type(op.Type()), values, a.M, a.N, a.K, layoutA, layoutB, a.elem, c.elem).Out())
}

func lowerConstantMatrix(rw *llvmtypes.Rewriter, op gpu.SubgroupMmaConstantMatrixOp) bool {
	f, value := fragmentIn(op.Out()), rw.Converted(op.Value())
	if count := int64(32 / ir.BitWidth(value.Type())); count > 1 {
		packed := llvm.NewPoison(rw, ir.Vector([]int64{count}, value.Type())).Out()
		for i := range count {
			packed = llvm.NewInsertElement(rw, packed, value, llvm.NewInt(rw, ir.I32, i).Out()).Out()
		}
		value = packed
	}
	if value.Type() != f.Type {
		value = llvm.NewBitcast(rw, f.Type, value).Out()
	}
	if f.Count > 1 {
		value = llvmtypes.NewStruct(rw, f.Struct(), slices.Repeat([]*ir.Value{value}, f.Count)...)
	}
	return rw.With(op, value)
}

// An operation is what computes a [gpu.Elementwise] on registers. The least and the greatest have a predicate instead.
type operation struct {
	kind      *ir.OpKind
	operands  int
	onFloats  bool
	predicate llvm.FloatPredicate
}

var operations = [...]operation{
	gpu.ElementwiseAddF:    {kind: &llvm.FAddKind, operands: 2, onFloats: true},
	gpu.ElementwiseSubF:    {kind: &llvm.FSubKind, operands: 2, onFloats: true},
	gpu.ElementwiseMulF:    {kind: &llvm.FMulKind, operands: 2, onFloats: true},
	gpu.ElementwiseDivF:    {kind: &llvm.FDivKind, operands: 2, onFloats: true},
	gpu.ElementwiseNegateF: {kind: &llvm.FNegKind, operands: 1, onFloats: true},
	gpu.ElementwiseMaxF:    {predicate: llvm.FloatPredicateOGT, operands: 2, onFloats: true},
	gpu.ElementwiseMinF:    {predicate: llvm.FloatPredicateOLT, operands: 2, onFloats: true},
	gpu.ElementwiseAddI:    {kind: &llvm.AddKind, operands: 2},
	gpu.ElementwiseSubI:    {kind: &llvm.SubKind, operands: 2},
	gpu.ElementwiseMulI:    {kind: &llvm.MulKind, operands: 2},
	gpu.ElementwiseDivS:    {kind: &llvm.SDivKind, operands: 2},
	gpu.ElementwiseDivU:    {kind: &llvm.UDivKind, operands: 2},
	gpu.ElementwiseExtF:    {},
}

func lowerElementwise(rw *llvmtypes.Rewriter, op gpu.SubgroupMmaElementwiseOp) bool {
	f, o, elem := fragmentIn(op.Out()), operations[op.OpType()], gpu.MatrixOf(op.Out()).Elem
	differs := func(v *ir.Value) bool { return v.Type() != op.Type() }
	if o.operands == 0 || len(op.Args()) != o.operands || slices.ContainsFunc(op.Args(), differs) ||
		o.onFloats != ir.IsFloat(elem) || ir.ElemOf(f.Type) != elem {
		return rw.Refuse("this operation cannot be done on the registers of such matrices")
	}
	if f.Count == 1 {
		return rw.With(op, o.build(rw, rw.ConvertedAll(op.Args()...)))
	}
	result, values := llvm.NewPoison(rw, f.Struct()).Out(), make([]*ir.Value, o.operands)
	for i := range int64(f.Count) {
		for j, arg := range op.Args() {
			values[j] = llvm.NewExtractValue(rw, rw.Converted(arg), i).Out()
		}
		result = llvm.NewInsertValue(rw, result, o.build(rw, values), i).Out()
	}
	return rw.With(op, result)
}

func (o operation) build(site ir.Site, x []*ir.Value) *ir.Value {
	t := x[0].Type()
	if o.kind != nil {
		s := ir.Begin(site, o.kind).Returns(t)
		s.Operands = append(s.Operands, x...)
		return s.Finish().Out()
	}
	chosen := llvm.NewSelect(site, llvm.NewFCmp(site, x[0], x[1], o.predicate).Out(), x[0], x[1]).Out()
	unordered := llvm.NewFCmp(site, x[0], x[1], llvm.FloatPredicateUNO).Out()
	nan := llvm.NewConstant(site, t, ir.FloatNear(ir.ElemOf(t), gomath.NaN())).Out()
	return llvm.NewSelect(site, unordered, nan, chosen).Out()
}
