package ops

import (
	"fmt"
	gomath "math"
	"slices"
	"strings"
	"time"

	"github.com/strata-compiler/strata/dialects/vector"
	"github.com/strata-compiler/strata/interp/exec"
	"github.com/strata-compiler/strata/interp/machine"
	"github.com/strata-compiler/strata/interp/tile"
	"github.com/strata-compiler/strata/ir"
)

// compileRunnerCall returns the step for a function of MLIR's runner libraries, or nil if the name is not of one.
func compileRunnerCall(c *exec.Compiler, name string, args, results []*ir.Value) exec.Step {
	expect := func(isArg func(ir.Type) bool, count int, resultTypes ...ir.Type) {
		if len(args) != count || slices.ContainsFunc(args, func(v *ir.Value) bool { return !isArg(v.Type()) }) || !slices.Equal(ir.TypesOf(results), resultTypes) {
			tile.Failf("@%s is not declared with the type that MLIR's runner gives it", name)
		}
	}
	mark := func(p vector.Punctuation) exec.Step {
		expect(nil, 0)
		return func() { write(c.Core, []byte(punctuation[p])) }
	}
	switch name = strings.TrimPrefix(name, "_mlir_ciface_"); {
	case name == "printNewline":
		return mark(vector.PunctuationNewline)
	case name == "printComma":
		return mark(vector.PunctuationComma)
	case name == "printOpen":
		return mark(vector.PunctuationOpen)
	case name == "printClose":
		return mark(vector.PunctuationClose)
	case slices.Contains([]string{"printI64", "printU64", "printF16", "printBF16", "printF32", "printF64"}, name):
		expect(ir.IsNumber, 1)
		in := c.Reg(args[0])
		return func() { write(c.Core, appendNumber(nil, in, 0, name == "printU64")) }
	case name == "printFlops":
		expect(ir.IsFloat, 1)
		in := c.Reg(args[0])
		return func() { write(c.Core, fmt.Appendf(nil, "%f GFLOPS\n", in.Float64(0)/1e9)) }
	case strings.HasPrefix(name, "printMemref"):
		expect(func(t ir.Type) bool { return isMemRef(t) || ir.IsTensor(t) }, 1)
		return memrefPrinter(c, args[0], strings.HasPrefix(name, "printMemrefShape"))
	case strings.HasPrefix(name, "verifyMemRef"):
		expect(func(t ir.Type) bool { return isMemRef(t) && ir.ElemOf(t) == ir.ElemOf(args[0].Type()) }, 2, ir.I64)
		return memrefVerifier(c, args[0], args[1], c.Reg(results[0]))
	case name == "rtclock":
		expect(nil, 0, ir.F64)
		out := c.Reg(results[0])
		return func() {
			out.Resize(nil)
			out.SetFloat64(0, float64(time.Now().UnixMicro())/1e6)
		}
	case name == "nanoTime":
		expect(nil, 0, ir.I64)
		out := c.Reg(results[0])
		return func() { out.SetInt(time.Now().UnixNano()) }
	}
	return nil
}

func isMemRef(t ir.Type) bool { return ir.Isa[*ir.MemRefType](t) || ir.Isa[*ir.UnrankedMemRefType](t) }

// memrefVerifier returns the step that counts the elements in which two memrefs differ, or gives -1 if their layouts do.
func memrefVerifier(c *exec.Compiler, actual, expected *ir.Value, out *tile.Value) exec.Step {
	first, second, loadActual, loadExpected := c.Reg(actual), c.Reg(expected), contents(c, actual), contents(c, expected)
	return func() {
		if a, b := machine.ViewOf(first), machine.ViewOf(second); a.Offset != b.Offset || !slices.Equal(a.Sizes, b.Sizes) || !slices.Equal(a.Strides, b.Strides) {
			out.SetInt(-1)
			return
		}
		got, want, differing := loadActual(), loadExpected(), int64(0)
		for i := range got.Len() {
			if !isClose(got, want, i) {
				differing++
			}
		}
		out.SetInt(differing)
	}
}

func isClose(got, want *tile.Value, i int) bool {
	tolerance := 1e-6
	if got.Elem.Type == ir.F64 {
		tolerance = 1e-12
	} else if got.Elem.Type != ir.F32 {
		return got.Bits(i) == want.Bits(i)
	}
	x, y := got.Float64(i), want.Float64(i)
	return !gomath.IsInf(y, 0) && gomath.Abs(x-y) <= tolerance*gomath.Abs(y)
}
