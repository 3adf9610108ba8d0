package vector

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
)

// Parse implements asm.OpParser. Iterator types may be written as strings.
func (ContractOp) Parse(p *asm.Parser, s *ir.State) {
	start := p.Pos()
	for _, entry := range asm.AttrAs[*ir.DictAttr](p).Entries() {
		s.SetAttr(entry.Name, entry.Value)
	}
	operands := p.Operands()
	if len(operands) != 3 {
		p.OpFailf(start, "expected 3 operands, but found %d", len(operands))
	}
	p.AttrDict(s)
	p.Expect(":")
	lhs := p.Type()
	p.Expect(",")
	rhs := p.Type()
	p.Expect("into")
	s.Types = append(s.Types, p.Type())
	s.Operands = append(s.Operands, p.ResolveAll(operands, []ir.Type{lhs, rhs, s.Types[0]})...)

	iterators, ok := s.Attr("iterator_types").(*ir.ArrayAttr)
	if !ok {
		p.OpFailf(start, `expected "iterator_types" array attribute`)
	}
	s.SetAttr("iterator_types", ir.ArrayOf(iterators.Items(), func(item ir.Attr) ir.Attr {
		name, isString := item.(*ir.StringAttr)
		if !isString {
			return item
		}
		value, known := iteratorType.Def().Lookup(name.Value)
		if !known {
			p.OpFailf(start, "unexpected iterator_type (%s)", name.Value)
		}
		return iteratorType.Def().Attr(value)
	}))
}

// Print implements asm.OpPrinter.
func (op ContractOp) Print(p *asm.Printer) {
	iterators := ir.ArrayOf(op.IteratorTypes(), func(t IteratorType) ir.Attr { return ir.String(t.String()) })
	traits := ir.Dict(ir.Named("indexing_maps", op.Prop(0)), ir.Named("iterator_types", iterators), ir.Named("kind", op.Prop(2)))
	p.Put(" ", traits, " ", op.Operands())
	p.AttrDict(op.Op, "indexing_maps", "iterator_types", "kind")
	p.Put(" : ", op.Lhs().Type(), ", ", op.Rhs().Type(), " into ", op.Type())
}

// Parse implements asm.OpParser.
func (OuterProductOp) Parse(p *asm.Parser, s *ir.State) {
	start, operands := p.Pos(), p.Operands()
	p.AttrDict(s)
	lhs := p.ColonType()
	p.Expect(",")
	rhs := p.Type()
	if len(operands) < 2 || len(operands) > 3 {
		p.OpFailf(start, "expected at least 2 operands, and at most 3")
	}
	if !vectorWithDims.Accepts(lhs) {
		p.OpFailf(start, "expected vector type for operand #1")
	}
	rhsDims := DimsOf(rhs)
	result := OfDims(append(DimsOf(lhs)[:1], rhsDims[:min(1, len(rhsDims))]...), ir.ElemOf(lhs))
	s.Operands = append(s.Operands, p.ResolveAll(operands, []ir.Type{lhs, rhs, result}[:len(operands)])...)
	s.Types = append(s.Types, result)
}

// Print implements asm.OpPrinter. The kind matters only with an accumulator.
func (op OuterProductOp) Print(p *asm.Printer) {
	if p.Put(" ", op.Operands()); op.Acc() != nil {
		p.AttrDict(op.Op)
	} else {
		p.AttrDict(op.Op, "kind")
	}
	p.Put(" : ", op.Lhs().Type(), ", ", op.Rhs().Type())
}

// Parse implements asm.OpParser. A lone op in the region has its results yielded.
func (MaskOp) Parse(p *asm.Parser, s *ir.State) {
	start, operands := p.Pos(), []asm.Operand{p.Operand()}
	if p.Accept(",") {
		operands = append(operands, p.Operand())
	}
	block := p.BodyOf(s).Last()
	// The implied terminator has the location of the mask.
	if yield := block.Last(); yield.Loc() == s.Loc && yield.Prev() == block.First() {
		yield.SetOperands(block.First().Results())
	}
	p.AttrDict(s)
	maskType := p.ColonType()
	s.Types = append(s.Types, p.OptionalArrowTypes()...)
	if len(operands) > 1+len(s.Types) {
		p.OpFailf(start, "expects a result if passthru operand is provided")
	}
	s.Operands = append(s.Operands, p.ResolveAll(operands, append([]ir.Type{maskType}, s.Types...)[:len(operands)])...)
}

// Print implements asm.OpPrinter.
func (op MaskOp) Print(p *asm.Printer) {
	p.Put(" ", op.Operands(), " { ")
	p.BareOp(op.MaskRegion().Entry().First())
	p.Write(" }")
	p.AttrDict(op.Op)
	if p.Put(" : ", op.Mask().Type()); len(op.Results()) > 0 {
		p.Write(" -> ")
		p.TypesOf(op.Results())
	}
}

// transferTail is what follows the operands of both transfers.
type transferTail struct {
	vector *ir.VectorType
	base   ir.Shaped
	mask   []*ir.Value
}

// parseTransferTail reads ", %mask {attributes} : type, type", and supplies the properties that are left out.
func parseTransferTail(p *asm.Parser, s *ir.State, vectorAt int) (tail transferTail) {
	var mask []asm.Operand
	if p.Accept(",") {
		mask = append(mask, p.Operand())
	}
	p.AttrDict(s)
	start := p.Pos()
	p.Expect(":")
	types := p.Types()
	if len(types) != 2 {
		p.OpFailf(start, "requires two types")
	}
	if !transferBase.Accepts(types[1-vectorAt]) {
		p.OpFailf(start, "requires memref or ranked tensor type")
	}
	if !ir.Isa[*ir.VectorType](types[vectorAt]) {
		p.OpFailf(start, "requires vector type")
	}
	tail.vector, tail.base = types[vectorAt].(*ir.VectorType), types[1-vectorAt].(ir.Shaped)

	if s.Attr("permutation_map") == nil {
		implied := MinorIdentityMap(tail.base, tail.vector)
		if implied == nil {
			p.OpFailf(start, "expected a custom permutation_map when rank(source) != rank(destination)")
		}
		s.SetAttr("permutation_map", ir.AffineMap(implied))
	}
	permutation, ok := s.Attr("permutation_map").(*ir.AffineMapAttr)
	if !ok {
		p.OpFailf(start, "expected permutation_map to be an affine map")
	}
	if s.Attr("in_bounds") == nil {
		s.SetAttr("in_bounds", ir.BoolList.Make(make([]bool, permutation.Map.NumResults())))
	}
	if mask != nil {
		if ir.Isa[*ir.VectorType](tail.base.Elem()) {
			p.OpFailf(mask[0].Pos(), "does not support masks with vector element type")
		}
		if tail.vector.Rank() != permutation.Map.NumResults() {
			p.OpFailf(start, "expected the same rank for the vector and the results of the permutation map")
		}
		tail.mask = p.ResolveEach(mask, TransferMaskType(tail.vector, permutation.Map))
	}
	return tail
}

func (op transfer) printTail(p *asm.Printer, mask *ir.Value, first, second ir.Type) {
	if mask != nil {
		p.Put(", ", mask)
	}
	omitted := make([]string, 0, 2)
	if op.permutation().IsMinorIdentity() {
		omitted = append(omitted, "permutation_map")
	}
	if !slices.Contains(op.inBounds(), true) {
		omitted = append(omitted, "in_bounds")
	}
	p.AttrDict(op.Op, omitted...)
	p.Put(" : ", first, ", ", second)
}

// Parse implements asm.OpParser.
func (TransferReadOp) Parse(p *asm.Parser, s *ir.State) {
	base, indices := p.Operand(), p.OperandsIn("[]")
	p.Expect(",")
	padding := p.Operand()
	tail := parseTransferTail(p, s, 1)
	s.Group(p.Resolve(base, tail.base)).Group(p.ResolveEach(indices, ir.Index)...)
	s.Group(p.Resolve(padding, tail.base.Elem())).Group(tail.mask...).Returns(tail.vector)
}

// Print implements asm.OpPrinter.
func (op TransferReadOp) Print(p *asm.Printer) {
	p.Put(" ", op.Base(), "[", op.Indices(), "], ", op.Padding())
	op.printTail(p, op.Mask(), op.Base().Type(), op.Type())
}

// Parse implements asm.OpParser.
func (TransferWriteOp) Parse(p *asm.Parser, s *ir.State) {
	value := p.Operand()
	p.Expect(",")
	base, indices := p.Operand(), p.OperandsIn("[]")
	tail := parseTransferTail(p, s, 0)
	s.Group(p.Resolve(value, tail.vector)).Group(p.Resolve(base, tail.base))
	s.Group(p.ResolveEach(indices, ir.Index)...).Group(tail.mask...)
	if ir.IsTensor(tail.base) {
		s.Returns(tail.base)
	}
}

// Print implements asm.OpPrinter.
func (op TransferWriteOp) Print(p *asm.Printer) {
	p.Put(" ", op.ValueToStore(), ", ", op.Base(), "[", op.Indices(), "]")
	op.printTail(p, op.Mask(), op.ValueToStore().Type(), op.Base().Type())
}
