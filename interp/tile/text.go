package tile

import (
	"math"
	"slices"
	"strconv"
)

// A Style says how to write numbers.
type Style struct {
	Hex, Unsigned bool
	// Edge, unless 0, is how many items to keep at each end of a dimension that has more than twice as many.
	Edge int64
}

// AppendText appends the elements of v, as nested lists if it is a tensor.
func (v *Value) AppendText(buf []byte, style Style) []byte {
	if v.Elem == nil {
		return append(buf, "<reference>"...)
	}
	if slices.Contains(v.Shape, 0) { // As in NumPy. It may have any number of empty rows.
		return append(buf, "[]"...)
	}
	return v.appendPart(buf, 0, v.Shape, style)
}

func (v *Value) appendPart(buf []byte, start int64, shape []int64, style Style) []byte {
	if len(shape) == 0 {
		return v.AppendElement(buf, int(start), style)
	}
	buf = append(buf, '[')
	size := int64(Count(shape[1:]))
	for i := int64(0); i < shape[0]; i++ {
		if i > 0 {
			buf = append(buf, ", "...)
		}
		if style.Edge > 0 && i == style.Edge && shape[0] > 2*style.Edge {
			buf, i = append(buf, "..., "...), shape[0]-style.Edge
		}
		buf = v.appendPart(buf, start+i*size, shape[1:], style)
	}
	return append(buf, ']')
}

// AppendElement appends element i. A float has the fewest digits that tell it from the others of its type.
func (v *Value) AppendElement(buf []byte, i int, style Style) []byte {
	bits := v.Bits(i)
	switch e := v.Elem; {
	case style.Hex:
		return bits.Big(false).Append(append(buf, "0x"...), 16)
	case e.Bits == 1:
		return strconv.AppendBool(buf, !bits.IsZero())
	case e.Format == nil:
		return bits.AppendDecimal(buf, !style.Unsigned)
	case e.Class == Wide:
		return append(buf, v.Float(i).String()...)
	}
	x := v.Float64(i)
	for digits := 1; digits < 17 && !math.IsNaN(x) && !math.IsInf(x, 0) && (x != math.Trunc(x) || math.Abs(x) >= 1e6); digits++ {
		short, err := strconv.ParseFloat(strconv.FormatFloat(x, 'g', digits, 64), 64)
		if err == nil && v.Elem.Format.Encode(short) == bits.Uint64() {
			x = short
			break
		}
	}
	return strconv.AppendFloat(buf, x, 'g', -1, 64)
}
