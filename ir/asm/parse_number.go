package asm

import (
	"math/big"
	"math/bits"
	"strconv"
	"strings"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/apfloat"
	"github.com/strata-compiler/strata/ir/apint"
)

// A number is a literal whose type may not be known yet.
type number struct {
	digits            string
	pos               int
	negative, isFloat bool
}

func (n *number) isHex() bool { return len(n.digits) > 2 && n.digits[1] == 'x' }

// AtNumber reports whether a number is next.
func (p *Parser) AtNumber() bool { return p.isAt(p.pos, classDigit) || p.At("-") }

func (p *Parser) number() (n number) {
	n.negative = p.Accept("-")
	n.pos = p.pos
	end := p.endOf(p.pos, classDigit)
	switch {
	case end == p.pos:
		p.Expected("integer or floating point literal")
	case p.byteAt(end) == 'x' && p.text[p.pos:end] == "0" && p.isAt(end+1, classHexDigit):
		end = p.endOf(end+1, classHexDigit)
	case p.byteAt(end) == '.':
		n.isFloat, end = true, p.endOf(end+1, classDigit)
		if exponent := end + 1; p.byteAt(end)|0x20 == 'e' {
			if sign := p.byteAt(exponent); sign == '+' || sign == '-' {
				exponent++
			}
			if p.isAt(exponent, classDigit) {
				end = p.endOf(exponent, classDigit)
			}
		}
	}
	n.digits = p.take(end)
	return n
}

// magnitude returns an integer literal without its sign, or false if that needs more bits.
func (n *number) magnitude(width int) (apint.Int, bool) {
	if small, ok := smallNumber(n.digits); ok {
		return apint.FromUint(width, uint64(small)), bits.Len(uint(small)) <= width
	}
	digits, base := n.digits, 10
	if n.isHex() {
		digits, base = digits[2:], 16
	}
	if small, err := strconv.ParseUint(digits, base, 64); err == nil {
		return apint.FromUint(width, small), bits.Len64(small) <= width
	}
	if digits = strings.TrimLeft(digits, "0"); 3*(len(digits)-1) > width {
		return apint.Int{}, false
	}
	large, _ := new(big.Int).SetString(digits, base)
	return apint.FromBig(width, large), large.BitLen() <= width
}

// Int reads an integer that fits in 64 bits.
func (p *Parser) Int() int64 {
	if !p.AtNumber() {
		p.OpFailf(p.pos, "expected integer value")
	}
	n := p.number()
	if n.isFloat {
		p.OpFailf(n.pos, "expected integer value")
	}
	value, fits := n.signed(64, true)
	if !fits {
		p.OpFailf(n.pos, "integer value too large")
	}
	return value.Int64()
}

// Ints reads integers in brackets: [1, 2].
func (p *Parser) Ints() []int64 { return ListOf(p, "[]", p.Int) }

// Size reads an integer, or ? for ir.Dynamic.
func (p *Parser) Size() int64 {
	if p.Accept("?") {
		return ir.Dynamic
	}
	return p.Int()
}

// signed returns an integer literal with its sign. Unless strict, a positive one may use the sign bit.
func (n *number) signed(width int, strict bool) (apint.Int, bool) {
	value, fits := n.magnitude(width)
	if !fits || value.IsZero() {
		return value, fits
	}
	if n.negative {
		value = apint.Neg(value)
		return value, value.IsNegative()
	}
	return value, !strict || !value.IsNegative()
}

// bitsOf converts a literal to the bits of an integer, index or float type.
func (p *Parser) bitsOf(n *number, t ir.Type) apint.Int {
	if float, ok := t.(*ir.FloatType); ok {
		return p.floatOf(n, float).Bits()
	}
	switch {
	case n.isFloat:
		p.Failf(n.pos, "floating point value not valid for specified type %v", t)
	case !ir.IsIntOrIndex(t):
		p.Failf(n.pos, "integer literal not valid for specified type %v", t)
	case n.negative && ir.IsUnsignedInt(t):
		p.Failf(n.pos, "negative integer literal not valid for unsigned integer type")
	}
	value, fits := n.signed(ir.BitWidth(t), !ir.IsSignlessInt(t) && !ir.IsUnsignedInt(t))
	if !fits {
		p.Failf(n.pos, "integer constant out of range for %v", t)
	}
	return value
}

func (p *Parser) floatOf(n *number, t *ir.FloatType) apfloat.Float {
	if n.isFloat {
		digits := n.digits
		if n.negative && p.text[n.pos-1] == '-' {
			digits = p.text[n.pos-1 : n.pos+len(digits)]
		} else if n.negative {
			digits = "-" + digits
		}
		value, err := apfloat.Parse(t.Format(), digits)
		if err != nil {
			p.Failf(n.pos, "%v", err)
		}
		return value
	}
	if !n.isHex() {
		p.Fail(ir.Errorf(p.LocAt(n.pos), "unexpected decimal integer literal for a floating point value").
			Notef(p.LocAt(n.pos), "add a trailing dot to make the literal a float"))
	}
	if n.negative {
		p.Failf(n.pos, "hexadecimal float literal should not have a leading minus")
	}
	encoding, fits := n.magnitude(t.Width())
	if !fits {
		p.Failf(n.pos, "hexadecimal float constant out of range for type")
	}
	return apfloat.FromBits(t.Format(), encoding)
}

// Scalar reads a number of the given type, or true or false for a 1-bit integer, and returns its bits.
func (p *Parser) Scalar(t ir.Type) apint.Int {
	if start := p.pos; !p.isAt(start, classDigit) && (p.Accept("true") || p.Accept("false")) {
		if !ir.IsInt(t) || ir.BitWidth(t) != 1 {
			p.Failf(start, "expected i1 type for 'true' or 'false' values")
		}
		return apint.FromBool(p.text[start] == 't')
	}
	if !p.AtNumber() && p.currentOp != "" && ir.IsInt(t) {
		p.OpFailf(p.pos, "expected integer value")
	}
	n := p.number()
	return p.bitsOf(&n, t)
}

// numberAttr reads a number and, unless t gives it, its optional type.
func (p *Parser) numberAttr(t ir.Type) ir.Attr {
	n := p.number()
	switch {
	case t != nil:
	case p.Accept(":"):
		t = p.Type()
	case n.isFloat:
		t = ir.F64
	default:
		t = ir.I64
	}
	return ir.ScalarOf(t, p.bitsOf(&n, t))
}
