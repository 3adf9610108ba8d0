package ir

import (
	"encoding/binary"
	"slices"
)

// MLIR writes a DenseAttr with more elements than this as a hexadecimal string.
const maxDecimalElements = 100

// elided writes the stand-in for an attribute that is too large to show, if a is one.
func (p *Printer) elided(a *elements) bool {
	if p.Elides == nil || !p.Elides(a.Len()) {
		return false
	}
	p.Write("dense_resource<__elided__>")
	p.colonType(a.typ)
	return true
}

func (a *DenseAttr) Print(p *Printer) {
	if a.splat || !p.elided(&a.elements) {
		p.Write("dense<")
		a.printValues(p, true)
		p.Write(">")
		p.colonType(a.typ)
	}
}

func (a *DenseAttr) printValues(p *Printer, allowHex bool) {
	elem := a.typ.Elem()
	if allowHex && !a.splat && a.Len() > maxDecimalElements {
		data := a.data
		if BitWidth(elem) == 1 {
			data = packBits(data)
		}
		p.Hex(data)
		return
	}
	complexType, isComplex := elem.(*ComplexType)
	p.nestedList(a.typ.Shape(), a.splat, func(i int) {
		if !isComplex {
			p.Scalar(elem, a.part(elem, i))
			return
		}
		p.Write("(")
		p.Scalar(complexType.elem, a.part(complexType.elem, 2*i))
		p.Write(",")
		p.Scalar(complexType.elem, a.part(complexType.elem, 2*i+1))
		p.Write(")")
	})
}

func packBits(bools string) string {
	packed := make([]byte, (len(bools)+7)/8)
	for i := range len(bools) {
		packed[i/8] |= bools[i] << (i % 8)
	}
	return string(packed)
}

// Hex appends bytes as a hexadecimal string literal.
func (p *Printer) Hex(data string) {
	const long = 16 << 10
	if p.Write(`"0x`); p.DeferHex != nil && len(data) >= long {
		p.DeferHex(data)
	} else {
		p.HexDigits(data)
	}
	p.Write(`"`)
}

// HexDigits appends two capital digits for each byte.
func (p *Printer) HexDigits(data string) {
	start := len(p.Buf)
	p.Buf = slices.Grow(p.Buf, 2*len(data)+256)[:start+2*len(data)]
	digits := p.Buf[start:]
	// Four bytes at a time: spread their halves over a word, and add 7 more to each half that is above 9.
	for ; len(data) >= 4 && len(digits) >= 8; data, digits = data[4:], digits[8:] {
		word := uint64(data[0]) | uint64(data[1])<<16 | uint64(data[2])<<32 | uint64(data[3])<<48
		const ones = 0x0101010101010101
		word = (word>>4 | word<<8) & (15 * ones)
		binary.LittleEndian.PutUint64(digits, word+'0'*ones+(word+6*ones)>>4&ones*7)
	}
	for i := range len(data) {
		digits[2*i], digits[2*i+1] = upperHex[data[i]>>4], upperHex[data[i]&15]
	}
}

// nestedList writes elements in brackets that follow the shape; or just the one element of a splat.
func (p *Printer) nestedList(shape []int64, splat bool, element func(i int)) {
	if splat {
		element(0)
		return
	}
	next := 0
	var list func(shape []int64)
	list = func(shape []int64) {
		if len(shape) == 0 {
			element(next)
			next++
			return
		}
		p.Write("[")
		for i := range int(shape[0]) {
			p.Comma(i)
			list(shape[1:])
		}
		p.Write("]")
	}
	if NumElements(shape) != 0 {
		list(shape)
	}
}

func (a *DenseStringsAttr) Print(p *Printer) {
	if len(a.Values()) == 1 || !p.elided(&a.elements) {
		p.Write("dense<")
		a.printValues(p)
		p.Write(">")
		p.colonType(a.typ)
	}
}

func (a *DenseStringsAttr) printValues(p *Printer) {
	p.nestedList(a.typ.Shape(), len(a.Values()) == 1, func(i int) { p.Quoted(a.Values()[i]) })
}

func (a *SparseAttr) Print(p *Printer) {
	if p.Elides != nil && !a.Indices.splat && p.Elides(a.Indices.Len()) && p.elided(&a.elements) {
		return
	}
	if p.Write("sparse<"); a.Indices.Len() != 0 {
		a.Indices.printValues(p, false)
		p.Write(", ")
		switch values := a.Values.(type) {
		case *DenseAttr:
			values.printValues(p, true)
		case *DenseStringsAttr:
			values.printValues(p)
		}
	}
	p.Write(">")
	p.colonType(a.typ)
}

// AliasName implements Aliased. There is no alias, but the file's printer must learn of the resource.
func (*DenseResourceAttr) AliasName() string { return "" }

func (a *DenseResourceAttr) Print(p *Printer) {
	p.Write("dense_resource<")
	p.Name(a.Resource.Name)
	p.Write(">")
	p.colonType(a.typ)
}

func (a *DenseArrayAttr) Print(p *Printer) {
	p.Write("array<")
	if p.Type(a.elem); a.Len() > 0 {
		p.Write(": ")
		a.PrintValues(p)
	}
	p.Write(">")
}

// PrintValues appends the numbers between commas.
func (a *DenseArrayAttr) PrintValues(p *Printer) {
	isPlain := a.elem == Type(I64)
	for i := range a.Len() {
		if p.Comma(i); isPlain {
			p.Int(a.Ints()[i])
		} else {
			p.Scalar(a.elem, a.Bits(i))
		}
	}
}
