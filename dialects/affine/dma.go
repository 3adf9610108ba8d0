package affine

import (
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
)

// dma is what affine.dma_start and affine.dma_wait share. Their operands are some elements, and then some counts.
type dma struct{ *ir.Op }

var dmaMapNames = [...]string{"src_map", "dst_map", "tag_map"}

// mapNames lists the attributes that hold the subscripts. As in MLIR, they are no properties.
func mapNames(kind *ir.OpKind) []string {
	if kind == &DmaWaitKind {
		return dmaMapNames[2:]
	}
	return dmaMapNames[:]
}

// BuildDmaStart builds a transfer. counts is as Counts returns it.
func BuildDmaStart(site ir.Site, source, dest, tag Element, counts ...*ir.Value) DmaStartOp {
	return DmaStartOp{buildDma(site, &DmaStartKind, []Element{source, dest, tag}, counts...)}
}

// BuildDmaWait builds the wait for a transfer.
func BuildDmaWait(site ir.Site, tag Element, numElements *ir.Value) DmaWaitOp {
	return DmaWaitOp{buildDma(site, &DmaWaitKind, []Element{tag}, numElements)}
}

func buildDma(site ir.Site, kind *ir.OpKind, elements []Element, counts ...*ir.Value) dma {
	s := ir.Begin(site, kind)
	for i, e := range elements {
		s.Group(e.operands()...).SetAttr(mapNames(kind)[i], ir.AffineMap(e.Subscripts.Map))
	}
	return dma{s.Group(counts...).Finish()}
}

// Elements returns the source, the destination and the tag; or, of a wait, only the tag.
func (op dma) Elements() []Element {
	elements, _, _ := op.split()
	return elements
}

// Counts returns the number of elements; and then, of a strided transfer, the stride and the elements per stride.
func (op dma) Counts() []*ir.Value {
	_, counts, _ := op.split()
	return counts
}

func (op dma) split() (elements []Element, rest []*ir.Value, err error) {
	rest = op.Operands()
	for _, name := range mapNames(op.Kind()) {
		m, ok := op.Attr(name).(*ir.AffineMapAttr)
		if !ok {
			return nil, nil, op.Errorf("requires an affine map attribute '%s'", name)
		}
		end := 1 + m.Map.NumInputs()
		if len(rest) < end {
			return nil, nil, op.Errorf("incorrect number of operands")
		}
		elements, rest = append(elements, Element{rest[0], Application{m.Map, rest[1:end:end]}}), rest[end:]
	}
	return elements, rest, nil
}

// Verify implements ir.Verifier.
func (op dma) Verify() error {
	elements, counts, err := op.split()
	if err != nil {
		return err
	}
	if len(counts) != 1 && len(counts) != len(elements) || !memref.AllIndex(counts) {
		return op.Errorf("incorrect number of operands, or counts that are not of index type")
	}
	for _, e := range elements {
		if !ir.Isa[*ir.MemRefType](e.Memref.Type()) {
			return op.Errorf("expected each DMA buffer to be of memref type")
		}
		for _, v := range e.Subscripts.Operands {
			if !IsValidDimIn(v, ScopeOf(op.Op)) {
				return op.Errorf("index must be a valid dimension or symbol identifier")
			}
		}
	}
	return nil
}

// Parse implements asm.OpParser.
func (dma) Parse(p *asm.Parser, s *ir.State) {
	names := mapNames(s.Kind)
	operands := make([][]asm.Operand, len(names))
	for i, name := range names {
		buffer := p.Operand()
		m, inputs := p.AffineMapOfOperands("[]")
		operands[i] = append([]asm.Operand{buffer}, inputs...)
		s.SetAttr(name, ir.AffineMap(m))
		p.Expect(",")
	}
	counts := []asm.Operand{p.Operand()}
	var types []ir.Type
	if s.Kind == &DmaWaitKind {
		types = []ir.Type{p.ColonType()}
	} else {
		counts, types = append(counts, memref.ParseDmaStride(p)...), memref.ParseDmaTypes(p)
	}
	for i, element := range operands {
		s.Group(p.Resolve(element[0], types[i])).Group(p.ResolveEach(element[1:], ir.Index)...)
	}
	s.Group(p.ResolveEach(counts, ir.Index)...)
}

// Print implements asm.OpPrinter.
func (op dma) Print(p *asm.Printer) {
	elements, counts, _ := op.split()
	for _, e := range elements {
		p.Put(" ", e.Memref)
		p.AffineMapOfOperands("[]", e.Subscripts.Map, e.Subscripts.Operands)
		p.Write(",")
	}
	p.Put(" ", counts, " : ")
	for i, e := range elements {
		p.Comma(i)
		p.Type(e.Memref.Type())
	}
}
