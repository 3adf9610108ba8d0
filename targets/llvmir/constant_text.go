package llvmir

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/apfloat"
	"github.com/strata-compiler/strata/ir/apint"
)

// maxSpelledMembers bounds the numbers that a short attribute may turn into, since LLVM IR has no splat of an array.
const maxSpelledMembers = 1 << 27

func (m *module) tooManySplats() error {
	return ir.Errorf(m.op.Loc(), "the splat constants of this module are together too large to write out")
}

// checkGlobalSplats refuses early what writeConstant would only after gigabytes of text.
func (m *module) checkGlobalSplats(units []unit) error {
	var total int64
	for i := range units {
		global, ok := ir.As[llvm.GlobalOp](units[i].op)
		if !ok || !llvm.IsAggregate(global.GlobalType()) {
			continue
		}
		if value, ok := global.Value().(*ir.DenseAttr); ok && value.IsSplat() && strings.Trim(value.Bytes(), "\x00") != "" && value.Len() <= maxSpelledMembers {
			total += value.Len()
		}
	}
	if total > 2*maxSpelledMembers {
		return m.tooManySplats()
	}
	return nil
}

func (w *Writer) writeConstant(v Value) {
	switch c := v.constant; {
	case c.kind == scalarConstant:
		w.number(v.Type, c.bits)
	case c.kind == zeroConstant && llvm.IsPointer(v.Type):
		w.write("null")
	case c.kind == zeroConstant:
		w.write("zeroinitializer")
	case c.kind == undefConstant:
		w.write("undef")
	case c.kind == poisonConstant:
		w.write("poison")
	case c.kind == textConstant:
		w.write(c.text)
	case c.kind == addressConstant:
		w.address(v)
	case c.kind == splatConstant && !llvm.IsAggregate(v.Type):
		w.put("splat (", c.members[0], ")")
	case c.kind == dataConstant && llvm.MemberType(v.Type, 0) == ir.Type(ir.I8):
		w.buf = appendQuoted(append(w.buf, 'c'), c.text)
	case c.kind == dataConstant && ir.IsNumber(memberType(v.Type, 0)):
		w.numberList(v.Type, c.text)
	default:
		if _, count := llvm.Leaves(v.Type); c.kind == splatConstant && uint64(count) > maxSpelledMembers {
			w.Failf("a constant of type %v is too large to write out", v.Type)
		}
		if c.kind == splatConstant && w.spelled.Add(memberCount(v.Type)) > 2*maxSpelledMembers {
			panic(failure{w.tooManySplats()})
		}
		opening, closing := brackets(v.Type)
		w.write(opening)
		for i := range memberCount(v.Type) {
			w.writeIf(i > 0, ", ")
			w.typed(v.member(i))
			w.makeRoom()
		}
		w.write(closing)
	}
}

// numberList writes an array or a vector from its bytes. It may have millions, so it makes no Value for each.
func (w *Writer) numberList(t ir.Type, data string) {
	elem := memberType(t, 0)
	separator, closing := brackets(t)
	name, width, size := w.captured(func() { w.put(elem, " ") }), ir.BitWidth(elem), len(data)/int(memberCount(t))
	digits := width/3 + 2
	if elem == ir.Type(ir.F32) {
		digits = len("0x") + 16
	}
	w.buf = slices.Grow(w.buf, (len(", ")+len(name)+digits)*len(data)/size+1024)
	for ; data != ""; data, separator = data[size:], ", " {
		w.write(separator)
		w.write(name)
		w.number(elem, apint.FromBytes(width, data[:size]))
	}
	w.write(closing)
}

func (w *Writer) address(v Value) {
	c := v.constant
	offset := Int(ir.Int(w.layout.IndexWidth(v.Type.(*llvm.PointerType))), c.offset)
	switch {
	case c.text == "":
		w.put("inttoptr (", offset, " to ", v.Type, ")")
	case c.offset == 0:
		w.name("@", c.text)
	default:
		w.put("getelementptr", noWrapText(c.flags), " (i8, ", w.Address(c.text), ", ", offset, ")")
	}
}

func (w *Writer) number(t ir.Type, bits apint.Int) {
	float, isFloat := t.(*ir.FloatType)
	switch {
	case t == ir.Type(ir.I1) && bits.IsZero():
		w.write("false")
	case t == ir.Type(ir.I1):
		w.write("true")
	case !isFloat:
		w.buf = bits.AppendDecimal(w.buf, true)
	case float == ir.F64:
		w.hex("0x", bits.Uint64(), 16)
	case float == ir.F32:
		w.hex("0x", widened(bits), 16)
	case float == ir.F16:
		w.hex("0xH", bits.Uint64(), 4)
	case float == ir.BF16:
		w.hex("0xR", bits.Uint64(), 4)
	case float.Width() == 80:
		w.buf = fmt.Appendf(w.buf, "0xK%020X", bits.Big(false))
	default:
		digits := fmt.Sprintf("%032X", bits.Big(false))
		w.put("0xL", digits[16:], digits[:16])
	}
}

// widened returns the double by which LLVM spells a float. A NaN keeps its payload, and stays signalling.
func widened(bits apint.Int) uint64 {
	if raw := bits.Uint64(); apfloat.FromBits(&apfloat.F32, bits).IsNaN() {
		return raw>>31<<63 | 0x7FF<<52 | raw&(1<<23-1)<<29
	}
	return math.Float64bits(float64(math.Float32frombits(uint32(bits.Uint64()))))
}

func (w *Writer) hex(prefix string, n uint64, digits int) {
	for w.write(prefix); digits > 0; digits-- {
		w.buf = append(w.buf, "0123456789ABCDEF"[n>>(4*digits-4)&15])
	}
}
