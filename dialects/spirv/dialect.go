// Package spirv is the dialect of SPIR-V, the intermediate language of Vulkan and OpenCL, with the GL and CL extended
// instruction sets.
//
// Most ops mirror one [Instruction] of Khronos' grammar, from which their encoding and their [Needs] follow. The others
// give structure that the binary form only implies: modules, functions, symbols, selections and loops.
package spirv

import (
	"github.com/strata-compiler/strata/dialects/ub"
	"github.com/strata-compiler/strata/ir"
)

//go:generate sh -c "go run github.com/strata-compiler/strata/tools/spirvgen \"$DOLLAR(../../third_party/toolchain/install.sh lint.yml)/include/spirv/unified1\""
//go:generate go run github.com/strata-compiler/strata/tools/opgen

// Dialect is the spirv dialect.
type Dialect struct{}

// The names of the dialect's discardable attributes.
const (
	TargetEnvName       = "spirv.target_env"        // A [TargetEnvAttr], on a module.
	EntryPointABIName   = "spirv.entry_point_abi"   // An [EntryPointABIAttr], on a function.
	InterfaceVarABIName = "spirv.interface_var_abi" // An [InterfaceVarABIAttr], on an argument.
	DecorationName      = "spirv.decoration"        // A [Decoration], on an argument.
)

// MaterializeConstant implements ir.ConstantMaterializer. Like MLIR, it makes no cooperative matrix.
func (Dialect) MaterializeConstant(b *ir.Builder, value ir.Attr, t ir.Type) *ir.Op {
	if ub.IsPoison(value) {
		return ub.NewPoison(b, t).Op
	}
	if IsType(t) && !ir.Isa[*CooperativeMatrixType](t) && checkConstant(value, t) == nil {
		return NewConstant(b, t, value).Op
	}
	return nil
}

// VerifyAttr implements ir.AttrVerifier.
func (Dialect) VerifyAttr(op *ir.Op, attr ir.NamedAttr) error {
	switch {
	case attr.Name == EntryPointABIName && !ir.Isa[*EntryPointABIAttr](attr.Value):
		return ir.Errorf(op.Loc(), "'%s' attribute must be an entry point ABI attribute", attr.Name)
	case attr.Name == TargetEnvName && !ir.Isa[*TargetEnvAttr](attr.Value):
		return ir.Errorf(op.Loc(), "'%s' must be a #spirv.target_env", attr.Name)
	case attr.Name != EntryPointABIName && attr.Name != TargetEnvName:
		return ir.Errorf(op.Loc(), "found unsupported '%s' attribute on operation", attr.Name)
	}
	return nil
}

// VerifyArgAttr implements ir.ArgAttrVerifier.
func (Dialect) VerifyArgAttr(function ir.Callable, attr ir.NamedAttr) error {
	op := function.Operation()
	switch abi, isABI := attr.Value.(*InterfaceVarABIAttr); {
	case attr.Name == DecorationName:
		if !DecorationEnum.Accepts(attr.Value) {
			return ir.Errorf(op.Loc(), "'%s' must be a #spirv.decoration", attr.Name)
		}
	case attr.Name != InterfaceVarABIName:
		return ir.Errorf(op.Loc(), "found unsupported '%s' attribute on region argument", attr.Name)
	case !isABI:
		return ir.Errorf(op.Loc(), "'%s' must be a #spirv.interface_var_abi", attr.Name)
	case abi.Class != NoStorageClass:
		for i, t := range function.Signature().Inputs() {
			if !ir.IsNumber(t) && ir.AttrsAt(op, ir.ArgAttrsAttr, i).Get(attr.Name) == attr.Value {
				return ir.Errorf(op.Loc(), "'%s' attribute cannot specify storage class when attaching to a non-scalar value", attr.Name)
			}
		}
	}
	return nil
}

// VerifyResultAttr implements ir.ResultAttrVerifier.
func (d Dialect) VerifyResultAttr(function ir.Callable, attr ir.NamedAttr) error {
	if ir.Is[GraphARMOp](function.Operation()) {
		return d.VerifyArgAttr(function, attr)
	}
	return function.Operation().Errorf("cannot attach SPIR-V attributes to region result")
}

// MayInline implements ir.InlineChecker. A return inside a selection or a loop could not become a branch, and a kill
// must not end up in a loop's continue block.
func (Dialect) MayInline(op *ir.Op, call ir.Call, _ *ir.Mapping) bool {
	if kind := op.Kind(); kind == &ReturnKind || kind == &ReturnValueKind {
		return !isConstruct(op.Parent())
	}
	return op.Kind() != &KillKind && call.Operation().Parent().Kind() != &GraphARMKind
}

// NewBranch implements ir.InlineBrancher.
func (Dialect) NewBranch(b *ir.Builder, to *ir.Block, operands []*ir.Value) {
	NewBranch(b, operands, to)
}
