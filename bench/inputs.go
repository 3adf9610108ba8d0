package main

import (
	"fmt"
	"io"
	"math/rand/v2"
	"path/filepath"
	"strings"

	"github.com/strata-compiler/strata/internal/fileio"
)

// A generator writes an input. Its writer keeps the first error.
type generator func(w io.Writer)

func (s *setup) generate(name string, write generator) (path string, err error) {
	path = filepath.Join(s.dir, name)
	return path, fileio.Write(path, func(w io.Writer) error { write(w); return nil })
}

func writeSmall(w io.Writer) { _, _ = io.WriteString(w, small) }

const small = `func.func @scale(%in: memref<64xf32>, %out: memref<64xf32>, %by: f32) -> f32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c32 = arith.constant 32 : index
  %c64 = arith.addi %c32, %c32 : index
  %zero = arith.constant 0.0 : f32
  %one = arith.constant 1.0 : f32
  %total = scf.for %i = %c0 to %c64 step %c1 iter_args(%sum = %zero) -> f32 {
    %j = arith.addi %i, %c0 : index
    %x = memref.load %in[%j] : memref<64xf32>
    %a = arith.mulf %x, %by : f32
    %b = arith.mulf %x, %by : f32
    %c = arith.mulf %b, %one : f32
    %y = arith.addf %a, %c : f32
    memref.store %y, %out[%i] : memref<64xf32>
    %next = arith.addf %sum, %y : f32
    scf.yield %next : f32
  }
  return %total : f32
}
`

// writeLarge writes 2,000 functions of 200 ops on average.
func writeLarge(w io.Writer) { writeFunctions(w, 2000) }

func writeFunctions(w io.Writer, n int) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range n {
		f := function{w: w, random: random, float: [...]string{"f32", "f64", "f16"}[i%3]}
		f.memref = fmt.Sprintf("memref<%dx%s>", 16<<(i%7), f.float)
		f.define(fmt.Sprint("f", i), 99+2*(i%101))
	}
}

// A function writes random ops of func, arith, scf and memref.
type function struct {
	w             io.Writer
	random        *rand.Rand
	float, memref string
	values        int
	flat          bool // No op has regions.
}

func (f *function) define(name string, ops int) {
	fmt.Fprintf(f.w, "func.func @%s(%%m: %s, %%n: index, %%x: %s) -> %[3]s {\n", name, f.memref, f.float)
	result := f.block(scope{[]string{"%n"}, []string{"%x"}, "  "}, ops)
	fmt.Fprintf(f.w, "  return %s : %s\n}\n", result, f.float)
}

type scope struct {
	indices, floats []string
	indent          string
}

// pick favours recent values, as real code does.
func (f *function) pick(values []string) string {
	return values[len(values)-1-f.random.IntN(min(len(values), 8))]
}

func (f *function) name() string {
	f.values++
	return fmt.Sprintf("%%v%d", f.values)
}

// block writes so many ops, and returns the last float.
func (f *function) block(s scope, ops int) string {
	emit := func(format string, args ...any) string {
		name := f.name()
		fmt.Fprintf(f.w, "%s%s = %s\n", s.indent, name, fmt.Sprintf(format, args...))
		return name
	}
	body := func(inner scope, size int, closing string) {
		inner.indent += "  "
		fmt.Fprintf(f.w, "%sscf.yield %s : %s\n%s%s\n", inner.indent, f.block(inner, size), f.float, s.indent, closing)
		ops -= size + 1
	}
	for ; ops > 0; ops-- {
		i, j, x, y := f.pick(s.indices), f.pick(s.indices), f.pick(s.floats), f.pick(s.floats)
		switch roll := f.random.IntN(100); {
		case roll < 3 && ops > 20 && !f.flat:
			counter, carried := f.name(), f.name()
			loop := emit("scf.for %s = %s to %%n step %%n iter_args(%s = %s) -> (%s) {", counter, i, carried, x, f.float)
			body(scope{append(s.indices, counter), append(s.floats, carried), s.indent}, 4+f.random.IntN(ops/2), "}")
			s.floats = append(s.floats, loop)
		case roll < 5 && ops > 20 && !f.flat:
			choice := emit("scf.if %s -> (%s) {", emit("arith.cmpi slt, %s, %s : index", i, j), f.float)
			body(s, 1+f.random.IntN(6), "} else {")
			body(s, 1+f.random.IntN(6), "}")
			s.floats, ops = append(s.floats, choice), ops-1
		case roll < 12:
			s.indices = append(s.indices, emit("arith.constant %d : index", f.random.IntN(256)))
		case roll < 18:
			s.floats = append(s.floats, emit("arith.constant %.2f : %s", float64(f.random.IntN(64))/4, f.float))
		case roll < 40:
			s.indices = append(s.indices, emit("arith.%s %s, %s : index", f.pick(strings.Fields("addi subi muli andi minsi")), i, j))
		case roll < 52:
			s.floats = append(s.floats, emit("memref.load %%m[%s] : %s", i, f.memref))
		case roll < 62:
			fmt.Fprintf(f.w, "%smemref.store %s, %%m[%s] : %s\n", s.indent, x, i, f.memref)
		default:
			s.floats = append(s.floats, emit("arith.%s %s, %s : %s", f.pick(strings.Fields("addf subf mulf divf maximumf")), x, y, f.float))
		}
	}
	return s.floats[len(s.floats)-1]
}
