package asm

import (
	"encoding/binary"
	"encoding/hex"
	"math/bits"
	"slices"
	"strings"
	"sync/atomic"
	"unsafe"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/apint"
	"github.com/strata-compiler/strata/ir/parallel"
)

// typeAhead reads the type that follows "<elements>", and returns to just after the "<". With the type known first,
// elements go straight into their storage. done checks the ">" and moves past the type again.
func (p *Parser) typeAhead(t ir.Type) (shaped ir.Shaped, done func()) {
	p.Expect("<")
	inside := p.scanner
	p.skipElements()
	p.Expect(">")
	shaped = p.elementsType(t)
	after := p.scanner
	p.scanner = inside
	return shaped, func() {
		p.Expect(">")
		p.scanner = after
	}
}

// skipElements moves to the next ">" that is in no string or comment.
func (p *Parser) skipElements() {
	for {
		rest := p.text[p.pos:]
		end := strings.IndexByte(rest, '>')
		if end < 0 {
			p.Expected("'>'")
		}
		for _, c := range [...]byte{'"', '/'} {
			if i := strings.IndexByte(rest[:end], c); i >= 0 {
				end = i
			}
		}
		switch p.advanceTo(p.pos + end); p.Peek() {
		case '"':
			p.advanceTo(p.stringEnd(p.pos))
		case '/':
			p.Failf(p.pos, "unexpected character")
		case '>':
			return
		}
	}
}

func (p *Parser) elementsType(t ir.Type) ir.Shaped {
	if t == nil {
		t = p.ColonType()
	}
	shaped, ok := t.(ir.Shaped)
	switch {
	case !ok:
		p.Failf(p.lastEnd, "elements literal must be a shaped type")
	case !ir.HasStaticShape(shaped):
		p.Failf(p.lastEnd, "elements literal type must have static shape")
	case ir.NumElements(shaped.Shape()) == ir.Dynamic:
		p.Failf(p.lastEnd, "elements literal type has more than 2^63 elements")
	}
	return shaped
}

func (p *Parser) denseAttr(t ir.Type) ir.Attr {
	shaped, done := p.typeAhead(t)
	start := p.pos
	literal := elementsLiteral{p: p, elem: shaped.Elem()}
	if p.Peek() == '>' {
		if ir.NumElements(shaped.Shape()) != 0 {
			p.Failf(start, "parsed zero elements, but type (%v) expected at least 1", shaped)
		}
	} else {
		// No element is shorter than two bytes of text, which bounds what a wrong type can make us reserve.
		count := min(ir.NumElements(shaped.Shape()), int64(len(p.text)-p.pos)/2)
		if p.Peek() == '[' {
			literal.data = make([]byte, 0, int(count)*min(16, ir.StorageSize(literal.elem)))
		}
		if literal.read(); literal.shape != nil && !slices.Equal(literal.shape, shaped.Shape()) {
			p.Failf(start, "inferred shape of elements literal (%v) does not match type (%v)", literal.shape, shaped.Shape())
		}
	}
	done()
	return literal.attr(start, shaped)
}

// An elementsLiteral is one element, a hexadecimal string, or nested lists of elements.
type elementsLiteral struct {
	p       *Parser
	elem    ir.Type
	shape   []int64 // Nil unless there are lists.
	data    []byte
	strings []string
	isHex   bool
}

func (l *elementsLiteral) read() {
	switch p := l.p; {
	case p.Peek() == '[':
		l.shape = l.list()
	case p.Peek() == '"' && ir.StorageSize(l.elem) > 0:
		l.data, l.isHex = p.hexString(), true
	default:
		l.element()
	}
}

func (l *elementsLiteral) list() []int64 {
	p := l.p
	p.enter()
	var inner []int64
	count := int64(0)
	p.List("[]", func() {
		var shape []int64
		if p.Peek() == '[' {
			shape = l.list()
		} else {
			l.element()
		}
		if count++; count == 1 {
			inner = shape
		} else if !slices.Equal(inner, shape) {
			p.Failf(p.lastEnd, "tensor literal is invalid; ranks are not consistent between elements")
		}
	})
	p.leave()
	return append([]int64{count}, inner...)
}

func (l *elementsLiteral) element() {
	switch p := l.p; elem := l.elem.(type) {
	case *ir.IntegerType, *ir.FloatType:
		l.data = ir.AppendElement(l.data, p.Scalar(elem))
	case *ir.ComplexType:
		p.Expect("(")
		l.data = ir.AppendElement(l.data, p.Scalar(elem.Part()))
		p.Expect(",")
		l.data = ir.AppendElement(l.data, p.Scalar(elem.Part()))
		p.Expect(")")
	default:
		if elem == ir.Index {
			l.data = ir.AppendElement(l.data, p.Scalar(elem))
		} else {
			l.strings = append(l.strings, p.StringLit())
		}
	}
}

func (l *elementsLiteral) attr(start int, t ir.Shaped) ir.ElementsAttr {
	size, count := ir.StorageSize(l.elem), ir.NumElements(t.Shape())
	if size == 0 {
		return ir.DenseStrings(t, l.strings)
	}
	if l.isHex && ir.BitWidth(l.elem) == 1 {
		l.data = unpackBits(l.data, count)
	}
	if l.isHex && len(l.data) != size && (len(l.data)%size != 0 || int64(len(l.data)/size) != count) {
		l.p.Failf(start, "elements hex data size is invalid for provided type: %v", t)
	}
	if spare := 8*size - ir.BitWidth(l.elem); l.isHex && spare < 8 {
		for i := size - 1; spare > 0 && i < len(l.data); i += size {
			l.data[i] &= 0xFF >> spare
		}
	}
	return ir.DenseFromBytes(t, unsafe.String(unsafe.SliceData(l.data), len(l.data))) // Nothing else holds the data.
}

// unpackBits gives each boolean a byte. It returns nil if packed is neither a splat nor count bits long.
func unpackBits(packed []byte, count int64) []byte {
	if len(packed) == 1 && (packed[0] == 0 || packed[0] == 0xFF) {
		return []byte{packed[0] & 1}
	}
	if int64(len(packed)) != (count+7)/8 {
		return nil
	}
	bools := make([]byte, count)
	for i := range bools {
		bools[i] = packed[i/8] >> (i % 8) & 1
	}
	return bools
}

// hexString reads a string literal of hexadecimal digits, which in a model with weights is nearly all of the text.
func (p *Parser) hexString() []byte {
	start := p.pos
	digits, prefixed := strings.CutPrefix(p.StringLit(), "0x")
	const share = 256 << 10
	data, text := make([]byte, len(digits)/2), unsafe.Slice(unsafe.StringData(digits), len(digits))
	var malformed atomic.Bool
	parallel.For((len(text)+share-1)/share, func(_, i int) {
		if _, err := hex.Decode(data[i*share/2:], text[i*share:min((i+1)*share, len(text))]); err != nil {
			malformed.Store(true)
		}
	})
	if !prefixed || malformed.Load() {
		p.Failf(start, "expected string containing hex digits starting with `0x`")
	}
	return data
}

func (p *Parser) sparseAttr(t ir.Type) ir.Attr {
	shaped, done := p.typeAhead(t)
	start, rank := p.pos, int64(len(shaped.Shape()))
	indices, values := elementsLiteral{p: p, elem: ir.I64, shape: []int64{0, rank}}, elementsLiteral{p: p, elem: shaped.Elem()}
	if p.Peek() != '>' {
		if indices.shape = []int64{1, rank}; p.Peek() == '[' {
			indices.shape = indices.list()
		} else {
			indices.element()
		}
		p.Expect(",")
		values.read()
	}
	done()
	count := indices.shape[:1]
	if !slices.Equal(indices.shape[1:], []int64{rank}) && (rank != 1 || len(indices.shape) != 1) ||
		values.shape != nil && !slices.Equal(values.shape, count) {
		p.Failf(start, "expected shape (%v); inferred shape of indices literal (%v); inferred shape of values literal (%v)",
			shaped.Shape(), indices.shape, values.shape)
	}
	coordinates := indices.attr(start, ir.Tensor(indices.shape, ir.I64)).(*ir.DenseAttr)
	for i, coordinate := range coordinates.Ints() {
		if coordinate < 0 || coordinate >= shaped.Shape()[int64(i)%rank] {
			p.Failf(start, "sparse index #%d is not contained within the value shape", int64(i)/rank)
		}
	}
	return ir.Sparse(shaped, coordinates, values.attr(start, ir.Tensor(count, shaped.Elem())))
}

func (p *Parser) denseArray() ir.Attr {
	p.Expect("<")
	start := p.pos
	elem := p.Type()
	if width := ir.BitWidth(elem); !ir.IsNumber(elem) || elem == ir.Index {
		p.Failf(start, "expected integer or float type, got: %v", elem)
	} else if width != 1 && width%8 != 0 {
		p.Failf(start, "element type bitwidth must be a multiple of 8")
	}
	words := make([]int64, 0, 8)
	if p.Accept(":") {
		p.CommaList(func() { words = ir.AppendArrayWords(words, p.arrayElement(elem)) })
	}
	p.Expect(">")
	return ir.DenseArray(elem, words)
}

func (p *Parser) arrayElement(elem ir.Type) apint.Int {
	if ir.BitWidth(elem) == 1 && p.AtNumber() {
		p.Failf(p.pos, "expected 'true' or 'false' values for i1 type")
	}
	return p.Scalar(elem)
}

// fileMetadata reads the section between {-# and #-}, which holds the data of dense_resource attributes.
func (p *Parser) fileMetadata() {
	entries := func(value func(start int, key string)) {
		start := p.pos
		key := p.KeywordOrString()
		p.Expect(":")
		value(start, key)
	}
	dictionary := func(value func(start int, key string)) { p.List("{}", func() { entries(value) }) }
	section := func(start int, section string) {
		if section != "dialect_resources" && section != "external_resources" {
			p.Failf(start, "unknown key '%s' in file metadata dictionary", section)
		}
		dictionary(func(_ int, owner string) {
			dictionary(func(start int, name string) {
				switch {
				case section == "external_resources":
					p.Attr() // Settings for other tools, such as a reproducer's pipeline; mlir-opt skips them too.
				case owner == "builtin":
					p.blob(p.resource(name))
				default:
					p.Failf(start, "dialect '%s' has no resource '%s'", owner, name)
				}
			})
		})
	}
	if !p.Accept("#-}") {
		p.CommaList(func() { entries(section) })
		p.Expect("#-}")
	}
}

func (p *Parser) blob(resource *ir.Resource) {
	start := p.pos
	data := p.hexString()
	if len(data) < 4 {
		p.Failf(start, "expected hex string blob for key '%s' to encode alignment in first 4 bytes", resource.Name)
	}
	resource.Alignment, resource.Data = binary.LittleEndian.Uint32(data), data[4:]
	if bits.OnesCount32(resource.Alignment) > 1 {
		p.Failf(start, "expected the alignment of blob '%s' to be a power of 2, but got %d", resource.Name, resource.Alignment)
	}
}
