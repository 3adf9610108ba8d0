// Package nvvm is the nvvm dialect: the instructions and special registers of NVIDIA's GPUs, on the llvm dialect's types.
//
// Most ops are one intrinsic of LLVM, which package targets/nvvmir chooses. The rest become inline PTX in
// convert-nvvm-to-llvm. An op that is not pure has unknown effects, since it may synchronise with other threads.
package nvvm

import (
	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/dialects/record"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
)

//go:generate go run github.com/strata-compiler/strata/tools/opgen

// Dialect is the nvvm dialect.
type Dialect struct{}

// The discardable attributes of an llvm.func.
const (
	KernelAttr            = "nvvm.kernel"
	MaxThreadsAttr        = "nvvm.maxntid"
	RequiredThreadsAttr   = "nvvm.reqntid"
	ClusterDimAttr        = "nvvm.cluster_dim"
	ClusterMaxBlocksAttr  = "nvvm.cluster_max_blocks"
	MinBlocksAttr         = "nvvm.minctasm"
	MaxRegistersAttr      = "nvvm.maxnreg"
	BlocksAreClustersAttr = "nvvm.blocksareclusters"
)

// GridConstantAttr marks a kernel's by-value parameter that no thread changes, so that none needs a copy.
const GridConstantAttr = "nvvm.grid_constant"

// Shape is that of a product: A is m by k, and B is k by n.
var Shape = record.Def{Name: "nvvm.shape", Fields: []record.Field{
	{Name: "m", Attr: &ir.I32Prop}, {Name: "n", Attr: &ir.I32Prop}, {Name: "k", Attr: &ir.I32Prop},
}}

// MatrixShape is that of a matrix which nvvm.ldmatrix or nvvm.stmatrix moves.
var MatrixShape = record.Def{Name: "nvvm.ld_st_matrix_shape", Fields: []record.Field{
	{Name: "m", Attr: &ir.I32Prop}, {Name: "n", Attr: &ir.I32Prop},
}}

var records = []*record.Def{&Shape, &MatrixShape, &Target}

// ParseAttr implements asm.AttrParser.
func (Dialect) ParseAttr(p *asm.Parser, mnemonic string) ir.Attr {
	return record.Parse(p, mnemonic, records)
}

// impliedI128 has no text. It gives an operand a type that no static declaration can name.
var impliedI128 = asm.Directive{
	Parse: func(_ *asm.Parser, args []*asm.Field) { args[0].Types = []ir.Type{ir.Int(128)} },
	Print: func(*asm.Printer, *ir.Op, []*asm.Field) {},
}

// Directive implements asm.DirectiveProvider.
func (Dialect) Directive(name string) *asm.Directive {
	if name == "I128" {
		return &impliedI128
	}
	return nil
}

// VerifyAttr implements ir.AttrVerifier.
func (Dialect) VerifyAttr(op *ir.Op, attr ir.NamedAttr) error {
	switch attr.Name {
	case KernelAttr:
		if !ir.Is[llvm.FuncOp](op) {
			return ir.Errorf(op.Loc(), "'%s' attribute attached to unexpected op", attr.Name)
		}
	case MaxThreadsAttr, RequiredThreadsAttr, ClusterDimAttr:
		if !ir.I32Array.Accepts(attr.Value) || !within(len(ir.I32Array.Get(attr.Value)), 1, 3) {
			return ir.Errorf(op.Loc(), "'%q' attribute must be integer array with maximum 3 index", attr.Name)
		}
	case MinBlocksAttr, MaxRegistersAttr, ClusterMaxBlocksAttr:
		if !ir.AnyInteger.Accepts(attr.Value) {
			return ir.Errorf(op.Loc(), "'%q' attribute must be integer constant", attr.Name)
		}
	case BlocksAreClustersAttr:
		if op.Attr(RequiredThreadsAttr) == nil || op.Attr(ClusterDimAttr) == nil {
			return ir.Errorf(op.Loc(), "'%q' attribute must be used along with '%s' and '%s'", attr.Name, RequiredThreadsAttr, ClusterDimAttr)
		}
	}
	return nil
}

// VerifyArgAttr implements ir.ArgAttrVerifier.
func (Dialect) VerifyArgAttr(function ir.Callable, attr ir.NamedAttr) error {
	op := function.Operation()
	if attr.Name != GridConstantAttr {
		return nil
	}
	if op.Attr(KernelAttr) == nil {
		return ir.Errorf(op.Loc(), "'%q' attribute must be present only on kernel arguments", attr.Name)
	}
	if !ir.UnitProp.Accepts(attr.Value) {
		return ir.Errorf(op.Loc(), "'%q' must be a unit attribute", attr.Name)
	}
	for _, item := range ir.DictArray.Get(op.Attr(ir.ArgAttrsAttr)).Items() {
		if attrs := ir.AnyDict.Get(item); attrs.Get(GridConstantAttr) != nil && attrs.Get("llvm.byval") == nil {
			return ir.Errorf(op.Loc(), "'%q' attribute requires the argument to also have attribute 'llvm.byval'", attr.Name)
		}
	}
	return nil
}

// SpaceOf returns the memory that a pointer refers to.
func SpaceOf(pointer *ir.Value) Space {
	return Space(pointer.Type().(*llvm.PointerType).AddressSpace())
}

// OperandNamed returns an op's operand, or nil if it has none of that name.
func OperandNamed(op *ir.Op, name string) *ir.Value {
	for i, operand := range op.Def().Operands {
		if operand.Name == name {
			return ir.FirstOrNil(op.OperandGroup(i))
		}
	}
	return nil
}

func within[T int | int64](n, low, high T) bool { return low <= n && n <= high }

// NeedsInlinePTX reports whether LLVM has no intrinsic for an op of this dialect. None takes a predicate.
func NeedsInlinePTX(op *ir.Op) bool {
	switch op.Kind() {
	case &InlinePtxKind, &BarrierArriveKind, &MbarrierTryWaitParityKind, &WgmmaMmaAsyncKind:
		return true
	}
	return OperandNamed(op, "predicate") != nil
}
