package spirv

import (
	"math/bits"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
)

func hasOneOrdering(op *ir.Op) error {
	const orderings = MemorySemanticsAcquire | MemorySemanticsRelease | MemorySemanticsAcquireRelease | MemorySemanticsSequentiallyConsistent
	for _, prop := range op.Props() {
		if MemorySemanticsEnum.Accepts(prop) && bits.OnesCount64(uint64(MemorySemanticsEnum.Get(prop)&orderings)) > 1 {
			return op.Errorf("expected at most one of these four memory constraints to be set: " +
				"`Acquire`, `Release`, `AcquireRelease` or `SequentiallyConsistent`")
		}
	}
	return nil
}

func isGroupScope(op *ir.Op) error {
	if scope := ScopeEnum.Get(op.Prop(0)); scope != ScopeWorkgroup && scope != ScopeSubgroup {
		return op.Errorf("execution scope must be 'Workgroup' or 'Subgroup'")
	}
	return nil
}

func isSubgroupScope(op *ir.Op) error {
	if ScopeEnum.Get(op.Prop(0)) != ScopeSubgroup {
		return op.Errorf("execution scope must be 'Subgroup'")
	}
	return nil
}

// hasValidCluster checks the optional last operand of a reduction or a rotation.
func hasValidCluster(op *ir.Op) error {
	size := ir.FirstOrNil(op.OperandGroup(len(op.Def().Operands) - 1))
	if size == nil {
		if GroupOperationEnum.Get(op.Attr("group_operation")) == GroupOperationClusteredReduce {
			return op.Errorf("cluster size operand must be provided for 'ClusteredReduce' group operation")
		}
		return nil
	}
	switch n, ok := constantIndex(size); {
	case !ok:
		return op.Errorf("cluster size operand must come from a constant op")
	case n <= 0 || n&(n-1) != 0:
		return op.Errorf("cluster size operand must be a power of two")
	}
	return nil
}

// Verify implements ir.Verifier.
func (op GroupBroadcastOp) Verify() error {
	if n := components(op.Localid().Type()); n > 3 {
		return op.Errorf("localid is a vector and can be with only 2 or 3 components, actual number is %d", n)
	}
	return nil
}

// Verify implements ir.Verifier.
func (op GroupNonUniformBroadcastOp) Verify() error {
	if !IsConstant(op.Id()) && TargetEnvOf(op.Op).VCE.Version < Version15 {
		return op.Errorf("id must be the result of a constant op")
	}
	return nil
}

// Verify implements ir.Verifier.
func (op GroupNonUniformQuadSwapOp) Verify() error {
	if direction, ok := constantIndex(op.Direction()); ok && (direction < 0 || direction > 2) {
		return op.Errorf("direction must be 0, 1 or 2")
	}
	return nil
}

// Verify implements ir.Verifier.
func (op SubgroupBlockReadINTELOp) Verify() error { return verifyBlockAccess(op.Op, op.Value()) }

// Verify implements ir.Verifier.
func (op SubgroupBlockWriteINTELOp) Verify() error { return verifyBlockAccess(op.Op, op.Value()) }

func verifyBlockAccess(op *ir.Op, value *ir.Value) error {
	if ir.ElemOf(value.Type()) != pointerOf(op.Operand(0)).Pointee {
		return op.Errorf("mismatch in result type and pointer type")
	}
	return nil
}

// Parse implements asm.OpParser. MLIR 22 reads a storage class but prints none, so both forms are accepted.
func (SubgroupBlockWriteINTELOp) Parse(p *asm.Parser, s *ir.State) {
	class := NoStorageClass
	if !p.AtOperand() {
		class = quotedEnum(p, &StorageClassEnum)
	}
	pointer := p.Operand()
	p.Expect(",")
	value, t := p.Operand(), p.ColonType()
	if known, ok := p.TypeOf(pointer).(*PointerType); ok && class == NoStorageClass {
		class = known.Class
	} else if class == NoStorageClass {
		p.OpFailf(pointer.Pos(), "expected the storage class, as a string")
	}
	s.Group(p.Resolve(pointer, Pointer(ir.ElemOf(t), class)), p.Resolve(value, t))
}

// Print implements asm.OpPrinter.
func (op SubgroupBlockWriteINTELOp) Print(p *asm.Printer) {
	p.Put(" ", op.Operands(), " : ", op.Value().Type())
}
