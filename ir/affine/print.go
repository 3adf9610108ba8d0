package affine

import (
	"math"
	"strconv"
)

// A Namer appends the name of a dimension or symbol.
type Namer = func(buf []byte, isSymbol bool, position int) []byte

func defaultName(buf []byte, isSymbol bool, position int) []byte {
	prefix := byte('d')
	if isSymbol {
		prefix = 's'
	}
	return strconv.AppendInt(append(buf, prefix), int64(position), 10)
}

var spellings = [...]string{" + ", " * ", " mod ", " floordiv ", " ceildiv "}

// Append appends e as MLIR prints it. A nil name gives d0, s0 and so on.
func (e *Node) Append(buf []byte, name Namer) []byte {
	if name == nil {
		name = defaultName
	}
	switch {
	case e.kind == KindConst:
		return strconv.AppendInt(buf, e.value, 10)
	case !e.IsBinary():
		return name(buf, e.kind == KindSymbol, e.Position())
	case e.kind == KindAdd:
		return e.rhs.appendAddend(e.lhs.Append(buf, name), name)
	case e.kind == KindMul && e.rhs.IsConst(-1):
		return e.lhs.appendOperand(append(buf, '-'), name)
	}
	return e.rhs.appendOperand(append(e.lhs.appendOperand(buf, name), spellings[e.kind]...), name)
}

func (e *Node) appendOperand(buf []byte, name Namer) []byte {
	if !e.IsBinary() {
		return e.Append(buf, name)
	}
	return append(e.Append(append(buf, '('), name), ')')
}

// appendAddend appends " + e", as a subtraction if e is negated.
func (e *Node) appendAddend(buf []byte, name Namer) []byte {
	x, c := e.asMultiple()
	if e.kind == KindConst {
		c = e.value
	}
	if c >= 0 || c == math.MinInt64 {
		return e.Append(append(buf, " + "...), name)
	}
	buf = append(buf, " - "...)
	switch {
	case e.kind == KindConst:
		return strconv.AppendInt(buf, -c, 10)
	case c < -1:
		return strconv.AppendInt(append(x.appendOperand(buf, name), " * "...), -c, 10)
	case x.kind == KindAdd:
		return x.appendOperand(buf, name)
	}
	return x.Append(buf, name)
}

// Append appends m in the form "(d0)[s0] -> (d0 + s0)".
func (m *Map) Append(buf []byte) []byte {
	buf = append(m.appendInputs(buf), " -> ("...)
	for i, e := range m.Results() {
		buf = e.Append(separate(buf, i), nil)
	}
	return append(buf, ')')
}

// Append appends s in the form "(d0)[s0] : (d0 >= 0, s0 == 0)".
func (s *Set) Append(buf []byte) []byte {
	buf = append(s.appendInputs(buf), " : ("...)
	for i, c := range s.Constraints() {
		relation := " >= 0"
		if c.IsEq {
			relation = " == 0"
		}
		buf = append(c.Expr.Append(separate(buf, i), nil), relation...)
	}
	return append(buf, ')')
}

func (in inputs) appendInputs(buf []byte) []byte {
	buf = append(appendNames(append(buf, '('), false, in.numDims), ')')
	if in.numSymbols > 0 {
		buf = append(appendNames(append(buf, '['), true, in.numSymbols), ']')
	}
	return buf
}

func appendNames(buf []byte, isSymbol bool, n int) []byte {
	for i := range n {
		buf = defaultName(separate(buf, i), isSymbol, i)
	}
	return buf
}

func separate(buf []byte, index int) []byte {
	if index == 0 {
		return buf
	}
	return append(buf, ", "...)
}

// String returns what Append appends.
func (e *Node) String() string { return string(e.Append(nil, nil)) }

// String returns what Append appends.
func (m *Map) String() string { return string(m.Append(nil)) }

// String returns what Append appends.
func (s *Set) String() string { return string(s.Append(nil)) }
