package bufferization

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
)

func verifySameShape(op *ir.Op) error {
	if !slices.Equal(ir.ShapeOf(op.Operand(0).Type()), ir.ShapeOf(op.Type())) {
		return op.Errorf("failed to verify that specified tensor and buffer types match: shapes do not match")
	}
	return nil
}

// Verify implements ir.Verifier.
func (op AllocTensorOp) Verify() error {
	switch want := ir.CountDynamic(ir.ShapeOf(op.Type())); {
	case !ir.Isa[*ir.TensorType](op.Type()):
		return op.Errorf("result must have a rank, but got %v", op.Type())
	case op.Copy() != nil && len(op.DynamicSizes()) > 0:
		return ir.Errorf(op.Loc(), "dynamic sizes not needed when copying a tensor")
	case op.Copy() == nil && len(op.DynamicSizes()) != want:
		return ir.Errorf(op.Loc(), "expected %d dynamic sizes", want)
	}
	return nil
}

// Verify implements ir.Verifier.
func (op DeallocOp) Verify() error {
	if len(op.Memrefs()) != len(op.Conditions()) {
		return op.Errorf("must have the same number of conditions as memrefs to deallocate")
	}
	if len(op.Retained()) != len(op.Results()) {
		return op.Errorf("must have the same number of updated conditions (results) as retained operands")
	}
	return nil
}

// Verify implements ir.Verifier.
func (op MaterializeInDestinationOp) Verify() error {
	source, dest := op.Source().Type().(ir.Shaped), op.Dest().Type().(ir.Shaped)
	toBuffer := ir.IsMemRef(dest)
	switch {
	case !toBuffer && !ir.IsTensor(dest):
		return op.Errorf("'dest' must be a tensor or a memref")
	case !toBuffer && len(op.Results()) != 1:
		return op.Errorf("tensor 'dest' implies exactly one tensor result")
	case !toBuffer && op.Type() != ir.Type(dest):
		return op.Errorf("result and 'dest' types must match")
	case toBuffer && len(op.Results()) != 0:
		return op.Errorf("memref 'dest' implies zero results")
	case op.Restrict() && !toBuffer:
		return op.Errorf("'restrict' is valid only for memref destinations")
	case op.Writable() != toBuffer:
		return op.Errorf("'writable' must be specified if and only if the destination is of memref type")
	case source.HasRank() != dest.HasRank() || len(source.Shape()) == len(dest.Shape()) && !ir.CompatiblyShaped(source, dest):
		return op.Errorf("source/destination shapes are incompatible")
	case len(source.Shape()) != len(dest.Shape()):
		return op.Errorf("rank mismatch between source and destination shape")
	}
	return nil
}

// VerifyAttr implements ir.AttrVerifier.
func (Dialect) VerifyAttr(op *ir.Op, attr ir.NamedAttr) error {
	if attr.Name != ManualDeallocationAttr {
		return ir.Errorf(op.Loc(), "attribute '%s' not supported as an op attribute by the bufferization dialect", attr.Name)
	}
	if effects := ir.EffectsOf(op); op.Has(ir.RecursiveEffects) || effects&(ir.Allocate|ir.Free) == 0 {
		return op.Errorf("attribute '%s' can be used only on ops that have an allocation and/or free side effect", attr.Name)
	}
	return nil
}

// VerifyArgAttr implements ir.ArgAttrVerifier.
func (Dialect) VerifyArgAttr(function ir.Callable, attr ir.NamedAttr) error {
	refuse := func(why string) error { return ir.Errorf(function.Operation().Loc(), "'%s' %s", attr.Name, why) }
	switch attr.Name {
	case WritableAttr:
		if !ir.BoolProp.Accepts(attr.Value) {
			return refuse("is expected to be a boolean attribute")
		}
		if function.Body().IsEmpty() {
			return refuse("is invalid on external functions")
		}
	case AccessAttr:
		access, ok := attr.Value.(*ir.StringAttr)
		if !ok {
			return refuse("is expected to be a string attribute")
		}
		if !slices.Contains([]string{"none", "read", "write", "read-write"}, access.Value) {
			return ir.Errorf(function.Operation().Loc(), "invalid value for '%s'", attr.Name)
		}
	case BufferLayoutAttr:
		if !ir.Isa[*ir.AffineMapAttr](attr.Value) && !ir.Isa[*ir.StridedLayoutAttr](attr.Value) {
			return refuse("is expected to be a memref layout attribute")
		}
	default:
		return refuse("is not supported as a region arg attribute by the bufferization dialect")
	}
	return nil
}
