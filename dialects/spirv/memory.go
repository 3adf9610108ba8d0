package spirv

import (
	"errors"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
)

// verifyAlignment checks the memory access that is property i, and the alignment that follows it.
func verifyAlignment(op *ir.Op, i int) error {
	switch aligned := MemoryAccessEnum.Get(op.Prop(i))&MemoryAccessAligned != 0; {
	case aligned && op.Prop(i+1) == nil:
		return op.Errorf("missing alignment value")
	case !aligned && op.Prop(i+1) != nil:
		return op.Errorf("invalid alignment specification without aligned memory access specification")
	}
	return nil
}

// parseAccess reads ["Aligned", 4], if it is next, into property i and the one after.
func parseAccess(p *asm.Parser, s *ir.State, i int) {
	if !p.Accept("[") {
		return
	}
	access := quotedEnum(p, &MemoryAccessEnum)
	if s.Prop(i, MemoryAccessEnum.Make(access)); access&MemoryAccessAligned != 0 {
		p.Expect(",")
		s.Prop(i+1, p.AttrOfType(ir.I32))
	}
	p.Expect("]")
}

func printAccess(p *asm.Printer, op *ir.Op, i int) {
	if op.Prop(i) == nil {
		return
	}
	p.Write(" [")
	if printQuotedEnum(p, &MemoryAccessEnum, MemoryAccessEnum.Get(op.Prop(i))); op.Prop(i+1) != nil {
		p.Put(", ", ir.DecodeInt(op.Prop(i+1)))
	}
	p.Write("]")
}

func printPointer(p *asm.Printer, pointer *ir.Value) {
	p.Write(" ")
	printQuotedEnum(p, &StorageClassEnum, pointerOf(pointer).Class)
	p.Write(" ")
	p.Operand(pointer)
}

// Verify implements ir.Verifier.
func (op LoadOp) Verify() error { return verifyAlignment(op.Op, 0) }

// Parse implements asm.OpParser.
func (LoadOp) Parse(p *asm.Parser, s *ir.State) {
	class, pointer := quotedEnum(p, &StorageClassEnum), p.Operand()
	parseAccess(p, s, 0)
	p.AttrDict(s)
	t := p.ColonType()
	s.Group(p.Resolve(pointer, Pointer(t, class))).Returns(t)
}

// Print implements asm.OpPrinter.
func (op LoadOp) Print(p *asm.Printer) {
	printPointer(p, op.Ptr())
	printAccess(p, op.Op, 0)
	p.AttrDict(op.Op, "memory_access", "alignment")
	p.Write(" : ")
	p.Type(op.Type())
}

// Verify implements ir.Verifier.
func (op StoreOp) Verify() error { return verifyAlignment(op.Op, 0) }

// Parse implements asm.OpParser.
func (StoreOp) Parse(p *asm.Parser, s *ir.State) {
	class, start := quotedEnum(p, &StorageClassEnum), p.Pos()
	pointer := p.Operand()
	if !p.Accept(",") {
		p.OpFailf(start, "expected 2 operands")
	}
	value := p.Operand()
	parseAccess(p, s, 0)
	t := p.ColonType()
	p.AttrDict(s.Group(p.Resolve(pointer, Pointer(t, class)), p.Resolve(value, t)))
}

// Print implements asm.OpPrinter.
func (op StoreOp) Print(p *asm.Printer) {
	printPointer(p, op.Ptr())
	p.Write(", ")
	p.Operand(op.Value())
	printAccess(p, op.Op, 0)
	p.Write(" : ")
	p.Type(op.Value().Type())
	p.AttrDict(op.Op, "memory_access", "alignment")
}

// Verify implements ir.Verifier.
func (op CopyMemoryOp) Verify() error {
	if pointerOf(op.Target()).Pointee != pointerOf(op.Source()).Pointee {
		return op.Errorf("both operands must be pointers to the same type")
	}
	if err := verifyAlignment(op.Op, 0); err != nil {
		return err
	}
	return verifyAlignment(op.Op, 2)
}

// Parse implements asm.OpParser.
func (CopyMemoryOp) Parse(p *asm.Parser, s *ir.State) {
	targetClass, target := quotedEnum(p, &StorageClassEnum), p.Operand()
	p.Expect(",")
	sourceClass, source := quotedEnum(p, &StorageClassEnum), p.Operand()
	if parseAccess(p, s, 0); p.Accept(",") {
		parseAccess(p, s, 2)
	}
	t := p.ColonType()
	p.AttrDict(s.Group(p.Resolve(target, Pointer(t, targetClass)), p.Resolve(source, Pointer(t, sourceClass))))
}

// Print implements asm.OpPrinter, with MLIR's double spaces.
func (op CopyMemoryOp) Print(p *asm.Printer) {
	p.Write(" ")
	printPointer(p, op.Target())
	p.Write(", ")
	printPointer(p, op.Source())
	printAccess(p, op.Op, 0)
	// An access that is given once applies to both pointers.
	if p.Write(", "); op.HasSourceMemoryAccess() {
		printAccess(p, op.Op, 2)
	} else {
		printAccess(p, op.Op, 0)
	}
	p.Put(" : ", pointerOf(op.Target()).Pointee)
	p.AttrDict(op.Op, "memory_access", "alignment", "source_memory_access", "source_alignment")
}

// ChainType returns the type of the pointer that indices reach from a base.
func ChainType(base *PointerType, indices []*ir.Value) (*PointerType, error) {
	t := base.Pointee
	for _, index := range indices {
		if !IsComposite(t) {
			return nil, errors.New(ir.Sprintf("cannot extract from non-composite type %v", t))
		}
		var member int64
		if ir.Isa[*StructType](t) {
			var ok bool
			if member, ok = constantIndex(index); !ok {
				return nil, errors.New("index must be an integer spirv.Constant to access element of spirv.struct")
			}
			if member < 0 || member >= NumElements(t) {
				return nil, errors.New(ir.Sprintf("index %d out of bounds for %v", member, t))
			}
		}
		t = ElementType(t, member)
	}
	return Pointer(t, base.Class), nil
}

func verifyChain(op *ir.Op, indices []*ir.Value) error {
	switch t, err := ChainType(pointerOf(op.Operand(0)), indices); {
	case err != nil:
		return op.Errorf("%v", err)
	case t != op.Type():
		return op.Errorf("invalid result type: expected %v, but provided %v", t, op.Type())
	}
	return nil
}

// NewAccessChain builds spirv.AccessChain. Indices that do not fit the base are a bug in the caller.
func NewAccessChain(site ir.Site, base *ir.Value, indices ...*ir.Value) AccessChainOp {
	t, err := ChainType(pointerOf(base), indices)
	if err != nil {
		panic(err)
	}
	return newAccessChain(site, t, base, indices)
}

// Verify implements ir.Verifier.
func (op AccessChainOp) Verify() error { return verifyChain(op.Op, op.Indices()) }

// A steppingChainOp has an element before its indices.
type steppingChainOp struct{ *ir.Op }

// Verify implements ir.Verifier.
func (op steppingChainOp) Verify() error { return verifyChain(op.Op, op.Operands()[2:]) }
