package properties

import (
	"fmt"
	"strings"
)

// Matrices are square, so that any can feed any op. A small one may also be a slice of a large one.
const large, small, window = 9, 7, 3

// A matrix is a tensor or a memref in a generated program.
type matrix struct {
	name, typ string
	size      int
	base      string // The buffer of which it is a view.
}

// A linalgWriter writes a function that runs a random chain of structured ops on integers.
type linalgWriter struct {
	*writer
	onBuffers, dynamic bool
	matrices           []matrix
}

// parameterSizes are those of the function's matrices, the last of which is a filter.
var parameterSizes = []int{large, large, small, small, window}

func linalgProgram(w *writer, onBuffers bool) string {
	g := linalgWriter{writer: w, onBuffers: onBuffers, dynamic: w.seed%2 == 1}
	var parameters []string
	for _, size := range parameterSizes {
		name := g.name()
		g.matrices = append(g.matrices, matrix{name, g.typeOf(size, ""), size, name})
		parameter := name + ": " + g.typeOf(size, "")
		if onBuffers && w.seed%4 < 2 {
			parameter += " {llvm.noalias}"
		}
		parameters = append(parameters, parameter)
	}
	filter := g.matrices[len(g.matrices)-1]
	g.matrices = g.matrices[:len(g.matrices)-1]
	g.line("%%n%d = arith.constant %[1]d : index\n%%n%d = arith.constant %[2]d : index\n%%k = arith.constant 3 : i32", large, small)
	for range 2 + g.IntN(5) {
		g.step(filter)
	}
	head, last := "@main("+list(parameters)+")", g.matrices[len(g.matrices)-1]
	if onBuffers {
		g.op("linalg.add", g.matrices[2], g.inputBesides(g.matrices[2], small), g.matrices[2])
		return g.function(head, nil, nil)
	}
	return g.function(head, []string{last.name}, []string{last.typ})
}

func (g *linalgWriter) typeOf(size int, layout string) string {
	container, dim := "tensor", fmt.Sprint(size)
	if g.onBuffers {
		container = "memref"
	}
	if g.dynamic {
		dim = "?"
	}
	return fmt.Sprintf("%s<%sx%[2]sxi32%s>", container, dim, layout)
}

// pick returns a matrix of a size, and prefers the latest.
func (g *linalgWriter) pick(size int) matrix {
	m := g.matrices[len(g.matrices)-1]
	for g.IntN(3) == 0 || m.size < size {
		m = g.matrices[g.IntN(len(g.matrices))]
	}
	if m.size == size {
		return m
	}
	row, column, extent := g.IntN(2), g.IntN(2)*2, fmt.Sprint(size)
	op, layout, stride, offset := "tensor.extract_slice", "", fmt.Sprint(large), fmt.Sprint(row*large+column)
	if g.dynamic {
		extent, stride = "%n"+extent, "?"
		if row > 0 {
			offset = "?"
		}
	}
	if g.onBuffers {
		op, layout = "memref.subview", fmt.Sprintf(", strided<[%s, 1], offset: %s>", stride, offset)
	}
	part := matrix{g.name(), g.typeOf(size, layout), size, m.base}
	g.line("%s = %s %s[%d, %d] [%s, %[6]s] [1, 1] : %s to %s", part.name, op, m.name, row, column, extent, m.typ, part.typ)
	return part
}

// inputBesides returns a matrix that does not overlap an output.
func (g *linalgWriter) inputBesides(output matrix, size int) matrix {
	for {
		if m := g.pick(size); !g.onBuffers || m.base != output.base {
			return m
		}
	}
}

// fresh returns a new matrix, filled with a constant.
func (g *linalgWriter) fresh(size int) matrix {
	op, sizes, name := "tensor.empty", "", g.name()
	if g.onBuffers {
		op = "memref.alloc"
	}
	if g.dynamic {
		sizes = fmt.Sprintf("%%n%d, %%n%[1]d", size)
	}
	m := matrix{name, g.typeOf(size, ""), size, name}
	g.line("%s = %s(%s) : %s", name, op, sizes, m.typ)
	return g.op("linalg.fill", m, matrix{name: "%k", typ: "i32"})
}

// op writes a structured op, whose head may go on after "|" with a body, and returns its output.
func (g *linalgWriter) op(head string, output matrix, inputs ...matrix) matrix {
	var names, types []string
	for _, input := range inputs {
		names, types = append(names, input.name), append(types, input.typ)
	}
	head, body, _ := strings.Cut(head, "|")
	text := fmt.Sprintf("%s ins(%s : %s) outs(%s : %s) %s", head, strings.Join(names, ", "), strings.Join(types, ", "), output.name, output.typ, body)
	if g.onBuffers {
		g.line("%s", text)
		return output
	}
	output.name = g.name()
	g.line("%s = %s -> %s", output.name, text, output.typ)
	return output
}

func generic(first, second, output, body string) string {
	return fmt.Sprintf(`linalg.generic {indexing_maps = [affine_map<(i, j) -> (%s)>, affine_map<(i, j) -> (%s)>, affine_map<(i, j) -> (%s)>], `+
		`iterator_types = ["parallel", "parallel"]} | { ^bb0(%%a: i32, %%b: i32, %%old: i32): %s linalg.yield %%new : i32 }`, first, second, output, body)
}

func (g *linalgWriter) step(filter matrix) {
	size := []int{small, small, large}[g.IntN(3)]
	output, isFresh := g.pick(size), g.IntN(2) == 0
	if isFresh {
		output = g.fresh(size)
	}
	a, b := g.inputBesides(output, size), g.inputBesides(output, size)
	const difference, position = "%new = arith.subi %a, %b : i32 ", "%p = linalg.index 1 : index %q = arith.index_cast %p : index to i32 "
	switch g.IntN(8) {
	case 0:
		output = g.op("linalg.matmul", output, a, b)
	case 1:
		output = g.op(generic("j, i", "i, j", "i, j", difference), output, a, b)
	case 2:
		output = g.op(generic("i, j", "i, j", "j, i", position+"%new = arith.muli %a, %q : i32 "), output, a, a)
	case 3:
		output = g.op(generic("i, j", "i, 0", "i, j", "%s = arith.addi %a, %b : i32 %new = arith.addi %s, %old : i32 "), output, a, b)
	case 4:
		output = g.op(generic("i, j", "i, j", "i, j", difference), output, output, b)
	case 5:
		output = g.op(generic("i, i", "i, j", "i, j", difference), output, a, b)
	case 6:
		if size == small {
			output = g.op("linalg.conv_2d", output, g.inputBesides(output, large), filter)
			break
		}
		fallthrough
	default:
		output = g.op("linalg.add", output, a, b)
	}
	if isFresh || !g.onBuffers {
		g.matrices = append(g.matrices, output)
	}
}
