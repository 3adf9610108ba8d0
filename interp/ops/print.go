package ops

import (
	"fmt"
	gomath "math"
	"strings"

	"github.com/strata-compiler/strata/dialects/vector"
	"github.com/strata-compiler/strata/interp/exec"
	"github.com/strata-compiler/strata/interp/machine"
	"github.com/strata-compiler/strata/interp/tile"
	"github.com/strata-compiler/strata/ir"
)

func write(core *machine.Core, text []byte) {
	if _, err := core.Machine.Output.Write(text); err != nil {
		tile.Failf("cannot print: %v", err)
	}
}

// appendNumber writes element i as C's printf does with %g, %d or %u.
func appendNumber(text []byte, v *tile.Value, i int, unsigned bool) []byte {
	if v.Elem.Format == nil {
		return v.Bits(i).AppendDecimal(text, !unsigned)
	}
	x := v.Float64(i)
	if gomath.Signbit(x) {
		text = append(text, '-')
	}
	switch {
	case gomath.IsNaN(x):
		return append(text, "nan"...)
	case gomath.IsInf(x, 0):
		return append(text, "inf"...)
	}
	return fmt.Appendf(text, "%.6g", gomath.Abs(x))
}

var punctuation = [...]string{vector.PunctuationNewline: "\n", vector.PunctuationComma: ", ", vector.PunctuationOpen: "( ", vector.PunctuationClose: " )"}

func compileVectorPrint(c *exec.Compiler, op vector.PrintOp) exec.Step {
	end := punctuation[op.Punctuation()]
	if op.HasStringLiteral() {
		end = op.StringLiteral().Value
	}
	if op.Source() == nil {
		return func() { write(c.Core, []byte(end)) }
	}
	in, t := c.Reg(op.Source()), op.Source().Type()
	elem, shape := ir.ElemOf(t), ir.ShapeOf(t)
	if in.Elem == nil {
		return unsupported()
	}
	if ir.Isa[*ir.VectorType](t) && len(shape) == 0 {
		shape = []int64{1}
	}
	unsigned := elem == ir.Index || in.Elem.Bits == 1 || ir.IsUnsignedInt(elem)
	return func() { write(c.Core, append(appendVector(nil, in, 0, shape, unsigned), end...)) }
}

func appendVector(text []byte, v *tile.Value, first int, shape []int64, unsigned bool) []byte {
	if len(shape) == 0 {
		return appendNumber(text, v, first, unsigned)
	}
	for i := range int(shape[0]) {
		text = append(text, [...]string{"( ", ", "}[min(i, 1)]...)
		text = appendVector(text, v, first+i*tile.Count(shape[1:]), shape[1:], unsigned)
	}
	return append(text, " )"...)
}

// memrefPrinter returns the step that describes a memref as MLIR's runner does, with its elements unless shapeOnly.
// A tensor stands for the dense memref that bufferisation would make of it.
func memrefPrinter(c *exec.Compiler, buffer *ir.Value, shapeOnly bool) exec.Step {
	register, load, heading := c.Reg(buffer), contents(c, buffer), "Unranked Memref"
	if buffer.Type().(ir.Shaped).HasRank() {
		heading = "Memref"
	}
	return func() {
		v := &machine.View{Layout: tile.Dense(register.Shape), Sizes: register.Shape}
		if register.Elem == nil {
			v = ordinaryView(register)
		}
		text := fmt.Appendf(nil, "%s base@ = 0x%x rank = %d offset = %d sizes = %s strides = %s", heading,
			c.Core.Machine.Pointer(v), len(v.Sizes), v.Offset, machine.Coordinates(v.Sizes), machine.Coordinates(v.Strides))
		if !shapeOnly {
			p := elementPrinter{text: append(text, " data = \n"...), elements: load(), isIndex: ir.ElemOf(buffer.Type()) == ir.Index, lanes: v.Vector}
			if len(v.Sizes) == 0 {
				p.rows([]int64{1}, 1)
			} else {
				p.rows(v.Sizes, 1)
			}
			text = p.text
		}
		write(c.Core, append(text, '\n'))
	}
}

// An elementPrinter writes the elements of a memref in order, with the runner's spacing.
type elementPrinter struct {
	text     []byte
	elements *tile.Value
	isIndex  bool
	lanes    []int64
	next     int
}

func (p *elementPrinter) rows(shape []int64, depth int) {
	if len(shape) == 0 {
		p.element(p.lanes)
		return
	}
	p.text = append(p.text, '[')
	for i := range shape[0] {
		if i > 0 {
			p.separate(len(shape) > 1, depth)
		}
		p.rows(shape[1:], depth+1)
	}
	p.text = append(p.text, ']')
}

func (p *elementPrinter) element(lanes []int64) {
	if len(lanes) == 0 {
		if p.elements.Elem.Type == ir.I8 { // C++ takes it for a character.
			p.text = append(p.text, byte(p.elements.Ints()[p.next]))
		} else {
			p.text = appendNumber(p.text, p.elements, p.next, p.isIndex)
		}
		p.next++
		return
	}
	p.text = append(p.text, '(')
	for i := range lanes[0] {
		if indent := len(lanes) - 1; i > 0 && i == lanes[0]-1 {
			p.separate(indent > 1, indent)
		} else if i > 0 {
			p.separate(indent > 1, 2*indent)
		}
		p.element(lanes[1:])
	}
	p.text = append(p.text, ')')
}

func (p *elementPrinter) separate(breaksLine bool, indent int) {
	if p.text = append(p.text, ", "...); breaksLine {
		p.text = append(p.text, '\n')
	}
	p.text = append(p.text, strings.Repeat(" ", indent)...)
}
