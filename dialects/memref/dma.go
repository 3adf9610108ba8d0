package memref

import (
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
)

// An Element names one element of a buffer.
type Element struct {
	Memref  *ir.Value
	Indices []*ir.Value
}

// A Transfer is the operands of memref.dma_start.
type Transfer struct {
	Source, Dest, Tag Element
	NumElements       *ir.Value
	// Stride is empty, or holds the stride and the number of elements per stride.
	Stride []*ir.Value
}

// Transfer returns the operands by their roles.
func (op DmaStartOp) Transfer() (t Transfer) {
	rest := op.Operands()
	element := func() Element {
		taken := rest[:1+TypeOf(rest[0]).Rank()]
		rest = rest[len(taken):]
		return Element{taken[0], taken[1:]}
	}
	t.Source, t.Dest = element(), element()
	t.NumElements, rest = rest[0], rest[1:]
	t.Tag = element()
	t.Stride = rest
	return t
}

// Parse implements asm.OpParser.
func (DmaStartOp) Parse(p *asm.Parser, s *ir.State) {
	var operands []asm.Operand
	var buffers [3]int
	for i := range buffers {
		if i > 0 {
			p.Expect(",")
		}
		if i == 2 {
			operands = append(operands, p.Operand())
			p.Expect(",")
		}
		buffers[i] = len(operands)
		operands = append(operands, p.Operand())
		operands = append(operands, p.OperandsIn("[]")...)
	}
	operands = append(operands, ParseDmaStride(p)...)
	p.AttrDict(s)
	types := make([]ir.Type, len(operands))
	for i := range types {
		types[i] = ir.Index
	}
	for i, t := range ParseDmaTypes(p) {
		types[buffers[i]] = t
	}
	s.Group(p.ResolveAll(operands, types)...)
}

// ParseDmaStride reads ", %stride, %elementsPerStride", if a comma is next.
func ParseDmaStride(p *asm.Parser) (stride []asm.Operand) {
	if start := p.Pos(); p.Accept(",") {
		if stride = p.Operands(); len(stride) != 0 && len(stride) != 2 {
			p.OpFailf(start, "expected two stride related operands")
		}
	}
	return stride
}

// ParseDmaTypes reads a colon, and the types of a transfer's source, destination and tag.
func ParseDmaTypes(p *asm.Parser) []ir.Type {
	p.Expect(":")
	start, types := p.Pos(), p.Types()
	if len(types) != 3 {
		p.OpFailf(start, "expected three types")
	}
	return types
}

// Print implements asm.OpPrinter.
func (op DmaStartOp) Print(p *asm.Printer) {
	t := op.Transfer()
	p.Put(" ", t.Source.Memref, "[", t.Source.Indices, "], ", t.Dest.Memref, "[", t.Dest.Indices, "], ", t.NumElements,
		", ", t.Tag.Memref, "[", t.Tag.Indices, "]")
	if len(t.Stride) > 0 {
		p.Put(", ", t.Stride)
	}
	p.AttrDict(op.Op)
	p.Put(" : ", t.Source.Memref.Type(), ", ", t.Dest.Memref.Type(), ", ", t.Tag.Memref.Type())
}

// Verify implements ir.Verifier.
func (op DmaStartOp) Verify() error {
	operands, next, least := op.Operands(), 0, 4
	if len(operands) < least {
		return op.Errorf("expected at least %d operands", least)
	}
	for _, role := range [...]string{"source", "destination", "tag"} {
		if role == "tag" {
			if operands[next].Type() != ir.Index {
				return op.Errorf("expected num elements to be of index type")
			}
			next++
		}
		t, ok := operands[next].Type().(*ir.MemRefType)
		if !ok {
			return op.Errorf("expected %s to be of memref type", role)
		}
		if least += t.Rank(); len(operands) < least {
			return op.Errorf("expected at least %d operands", least)
		}
		if !AllIndex(operands[next+1:][:t.Rank()]) {
			return op.Errorf("expected %s indices to be of index type", role)
		}
		next += 1 + t.Rank()
	}
	if stride := operands[next:]; len(stride) != 0 && len(stride) != 2 {
		return op.Errorf("incorrect number of operands")
	} else if !AllIndex(stride) {
		return op.Errorf("expected stride and num elements per stride to be of type index")
	}
	return nil
}

// AllIndex reports whether every value is an index.
func AllIndex(values []*ir.Value) bool {
	for _, v := range values {
		if v.Type() != ir.Index {
			return false
		}
	}
	return true
}
