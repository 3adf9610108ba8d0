package memref

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
)

// allocation is what memref.alloc and memref.alloca share.
type allocation struct{ *ir.Op }

// Verify implements ir.Verifier.
func (op allocation) Verify() error {
	if op.Kind() == &AllocaKind && ir.EnclosingWith(op.Op, ir.AllocationScope) == nil {
		return op.Errorf("requires an ancestor op with AutomaticAllocationScope trait")
	}
	t, symbols := TypeOf(op.Out()), 0
	if len(op.OperandGroup(0)) != ir.CountDynamic(t.Shape()) {
		return op.Errorf("dimension operand count does not equal memref dynamic dimension count")
	}
	switch layout := t.Layout().(type) {
	case *ir.AffineMapAttr:
		symbols = layout.Map.NumSymbols()
	case *ir.StridedLayoutAttr:
		symbols = ir.CountDynamic(layout.Strides()) + ir.CountDynamic([]int64{layout.Offset()})
	}
	if given := len(op.OperandGroup(1)); given != symbols {
		return op.Errorf("symbol operand count does not equal memref symbol count: expected %d, got %d", symbols, given)
	}
	return nil
}

// verifyPlainAlike checks that an op's first operand and its result have no layout, and one memory space.
func verifyPlainAlike(op *ir.Op, role string) error {
	source, result := TypeOf(op.Operand(0)), TypeOf(op.Out())
	switch {
	case source.Layout() != nil:
		return op.Errorf("unsupported map for %s memref type %v", role, source)
	case result.Layout() != nil:
		return op.Errorf("unsupported map for result memref type %v", result)
	}
	return verifySameSpace(op)
}

func verifySameSpace(op *ir.Op) error {
	if source := op.Operand(0).Type(); SpaceOf(source) != SpaceOf(op.Type()) {
		return op.Errorf("different memory spaces specified for source type %v and result memref type %v", source, op.Type())
	}
	return nil
}

func verifySameElem(op *ir.Op) error {
	if source := op.Operand(0).Type(); ir.ElemOf(source) != ir.ElemOf(op.Type()) {
		return op.Errorf("different element types specified for source type %v and result memref type %v", source, op.Type())
	}
	return nil
}

// Verify implements ir.Verifier.
func (op ReallocOp) Verify() error {
	if err := verifyPlainAlike(op.Op, "source"); err != nil {
		return err
	}
	switch dynamic := ir.ShapeOf(op.Type())[0] == ir.Dynamic; {
	case dynamic && op.DynamicResultSize() == nil:
		return op.Errorf("missing dimension operand for result type %v", op.Type())
	case !dynamic && op.DynamicResultSize() != nil:
		return op.Errorf("unnecessary dimension operand for result type %v", op.Type())
	}
	return verifySameElem(op.Op)
}

// Body returns the scope's one block.
func (op AllocaScopeOp) Body() *ir.Block { return op.BodyRegion().Entry() }

// Flows implements ir.RegionFlow.
func (op AllocaScopeOp) Flows(from *ir.Op, _ []ir.Attr, visit func(ir.Flow)) {
	if from == nil {
		visit(ir.Flow{To: op.BodyRegion()})
	} else {
		visit(ir.Flow{Values: from.Operands(), Inputs: op.Results()})
	}
}

// VerifyRegions implements ir.RegionVerifier.
func (op AllocaScopeOp) VerifyRegions() error { return ir.VerifyFlows(op) }

// Parse implements asm.OpParser.
func (AllocaScopeOp) Parse(p *asm.Parser, s *ir.State) {
	p.BodyOf(s.Returns(p.OptionalArrowTypes()...))
	p.AttrDict(s)
}

// Print implements asm.OpPrinter.
func (op AllocaScopeOp) Print(p *asm.Printer) {
	p.Write(" ")
	p.ArrowTypesOf(op.Results())
	p.Body(op.BodyRegion())
	p.AttrDict(op.Op)
}

// IsExternal reports whether the global is defined elsewhere.
func (op GlobalOp) IsExternal() bool { return !op.HasInitialValue() }

// Verify implements ir.Verifier.
func (op GlobalOp) Verify() error {
	t := op.TypeProp()
	if !ir.HasStaticShape(t) {
		return op.Errorf("type should be static shaped memref, but got %v", t)
	}
	if op.IsExternal() || op.InitialValue() == ir.Unit {
		return nil
	}
	elements, ok := op.InitialValue().(ir.ElementsAttr)
	switch {
	case !ok:
		return op.Errorf("initial value should be a unit or elements attribute, but got %v", op.InitialValue())
	case ir.ElemOf(elements.Type()) != t.Elem():
		return op.Errorf("initial value element expected to be of type %v, but was of type %v", t.Elem(), ir.ElemOf(elements.Type()))
	case !slices.Equal(ir.ShapeOf(elements.Type()), t.Shape()):
		return op.Errorf("initial value shape expected to be %v but was %v", t.Shape(), ir.ShapeOf(elements.Type()))
	}
	return nil
}

// VerifySymbolUses implements ir.SymbolUser.
func (op GetGlobalOp) VerifySymbolUses(symbols *ir.Symbols) error {
	global, ok := ir.As[GlobalOp](symbols.Resolve(op.Op, ir.SymbolRef(op.NameProp())))
	if !ok {
		return op.Errorf("'%s' does not reference a valid global memref", op.NameProp())
	}
	if global.TypeProp() != op.Type() {
		return op.Errorf("result type %v does not match type %v of the global memref @%s", op.Type(), global.TypeProp(), op.NameProp())
	}
	return nil
}
