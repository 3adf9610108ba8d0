package vulkan

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/strata-compiler/strata/interp"
	"github.com/strata-compiler/strata/ir"
)

// A table is a kernel that applies many formulas to every pair of some inputs. Row i of its output is formula i.
type table struct {
	inputs   *interp.Array
	out      ir.Type
	prologue string   // Makes what the formulas use from the pair %a and %b.
	formulas []string // Each ends by defining %r, of type out.
}

func (k *table) add(format string, args ...any) {
	k.formulas = append(k.formulas, fmt.Sprintf(format, args...))
}

func (k *table) check(t *testing.T, p program) {
	t.Helper()
	n, rows := int64(k.inputs.Len()), int64(len(k.formulas))
	in, out := ir.Text(ir.MemRef([]int64{n}, k.inputs.Elem)), ir.Text(ir.MemRef([]int64{rows, n, n}, k.out))
	var text strings.Builder
	fmt.Fprintf(&text, "func.func @table(%%in: %s, %%out: %s) {\nscf.forall (%%i, %%j) in (%d, %[3]d) {\n", in, out, n)
	fmt.Fprintf(&text, "%%a = memref.load %%in[%%i] : %s\n%%b = memref.load %%in[%%j] : %[1]s\n%s\n", in, k.prologue)
	for row, formula := range k.formulas {
		lines := fmt.Sprintf("%s\n%%row = arith.constant %d : index\nmemref.store %%r, %%out[%%row, %%i, %%j] : %s\n", formula, row, out)
		text.WriteString(strings.NewReplacer("%row", fmt.Sprint("%row", row), "%r", fmt.Sprint("%r", row), "%t", fmt.Sprintf("%%t%d_", row)).Replace(lines))
	}
	p.text, p.entry = text.String()+"}\nreturn\n}", "table"
	got, want, _ := p.run(t, k.inputs, interp.Zeros(k.out, rows, n, n))
	rowOf := func(args []any, i int) *interp.Array {
		data := args[1].(*interp.Array).Data
		size := len(data) / len(k.formulas)
		return &interp.Array{Elem: k.out, Shape: []int64{n, n}, Data: data[i*size:][:size]}
	}
	for i, formula := range k.formulas {
		if err := interp.Compare(rowOf(got, i), rowOf(want, i), p.tolerance); err != nil {
			t.Errorf("%s\n%v", formula, err)
		}
	}
}

// integerTable truncates its operands from 64 bits, so that an emulated integer has noise above its own bits.
func integerTable(width int) *table {
	edges := []int64{0, 1, 2, 3, 7, -1, -2, -7, 100, 0x1234567, -0x7654321, 0x5555_5555_5555, math.MinInt64, math.MaxInt64}
	for _, bit := range []int{7, 8, 15, 16, 31, 32} {
		edges = append(edges, 1<<bit, 1<<bit-1)
	}
	k := &table{inputs: interp.ArrayOf(ir.DenseInts(ir.Tensor([]int64{int64(len(edges))}, ir.I64), edges...)), out: ir.I64}
	t, cut, signed, unsigned := fmt.Sprint("i", width), "arith.trunci", "arith.extsi", "arith.extui"
	if width == 64 {
		cut, signed, unsigned = "arith.bitcast", "arith.bitcast", "arith.bitcast"
	}
	// %d is a safe divisor for %x, and %s a safe shift.
	k.prologue = strings.ReplaceAll(fmt.Sprintf(`%%x = %[3]s %%a : i64 to T
%%y = %[3]s %%b : i64 to T
%%zero = arith.constant 0 : T
%%one = arith.constant 1 : T
%%minus = arith.constant -1 : T
%%least = arith.constant %[1]d : T
%%byZero = arith.cmpi eq, %%y, %%zero : T
%%isLeast = arith.cmpi eq, %%x, %%least : T
%%byMinus = arith.cmpi eq, %%y, %%minus : T
%%wraps = arith.andi %%isLeast, %%byMinus : i1
%%bad = arith.ori %%byZero, %%wraps : i1
%%d = arith.select %%bad, %%one, %%y : T
%%mask = arith.constant %[2]d : T
%%s = arith.andi %%y, %%mask : T`, -1<<(width-1), width-1, cut), "T", t)
	integer := func(format string, args ...any) { k.add(format+"\n%%r = "+signed+" %%t : "+t+" to i64", args...) }
	for op := range strings.FieldsSeq("addi subi muli andi ori xori maxsi maxui minsi minui") {
		integer("%%t = arith.%s %%x, %%y : %s", op, t)
	}
	for op := range strings.FieldsSeq("divui remui ceildivui divsi remsi ceildivsi floordivsi") {
		if width > 1 || strings.HasSuffix(op, "ui") { // The one signed boolean that is not 0 is -1.
			integer("%%t = arith.%s %%x, %%d : %s", op, t)
		}
	}
	for op := range strings.FieldsSeq("shli shrsi shrui") {
		integer("%%t = arith.%s %%x, %%s : %s", op, t)
	}
	for op := range strings.FieldsSeq("mulsi_extended mului_extended") {
		integer("%%t, %%thigh = arith.%s %%x, %%y : %s", op, t)
		integer("%%tlow, %%t = arith.%s %%x, %%y : %s", op, t)
	}
	for op := range strings.FieldsSeq("absi ctlz cttz ctpop") {
		integer("%%t = math.%s %%x : %s", op, t)
	}
	integer("%%t = arith.select %%byMinus, %%x, %%y : %s", t)
	for predicate := range strings.FieldsSeq("eq ne slt sle sgt sge ult ule ugt uge") {
		k.add("%%t = arith.cmpi %s, %%x, %%y : %s\n%%r = arith.extui %%t : i1 to i64", predicate, t)
	}
	k.add("%%tsum, %%t = arith.addui_extended %%x, %%y : %s, i1\n%%r = arith.extui %%t : i1 to i64", t)
	k.add("%%r = %s %%x : %s to i64", unsigned, t)
	for op := range strings.FieldsSeq("sitofp uitofp") {
		k.add("%%t = arith.%s %%x : %s to f64\n%%r = arith.bitcast %%t : f64 to i64", op, t)
	}
	if width == 64 { // An index has only 32 bits on the device.
		return k
	}
	k.add("%%t = arith.index_cast %%x : %s to index\n%%r = arith.index_cast %%t : index to i64", t)
	k.add("%%t = arith.index_castui %%x : %s to index\n%%r = arith.index_castui %%t : index to i64", t)
	return k
}

func TestIntegersAndBooleans(t *testing.T) {
	eachTarget(t, func(t *testing.T, options string) {
		for _, width := range []int{1, 4, 8, 16, 32, 64} {
			t.Run(fmt.Sprint("i", width), func(t *testing.T) { integerTable(width).check(t, program{options: options}) })
		}
	})
}

var specialFloats = []float64{0, math.Copysign(0, -1), 0.49999997, 0.5, -0.5, 1, -1.5, 2.5, 3, -7, 8388609, math.Inf(1), math.Inf(-1), math.NaN()}

func floatTable(values []float64) *table {
	return &table{inputs: interp.Generate(ir.F32, []int64{int64(len(values))}, func(i int) float64 { return values[i] }), out: ir.F32}
}

func TestExactFloatOps(t *testing.T) {
	k := floatTable(specialFloats)
	for op := range strings.FieldsSeq("addf subf mulf maximumf minimumf maxnumf minnumf") {
		k.add("%%r = arith.%s %%a, %%b : f32", op)
	}
	for op := range strings.FieldsSeq("arith.negf math.absf math.floor math.ceil math.round math.roundeven math.trunc") {
		k.add("%%r = %s %%a : f32", op)
	}
	k.add("%%r = math.copysign %%a, %%b : f32")
	for predicate := range strings.FieldsSeq("oeq ogt oge olt ole one ord ueq ugt uge ult ule une uno") {
		k.add("%%t = arith.cmpf %s, %%a, %%b : f32\n%%r = arith.uitofp %%t : i1 to f32", predicate)
	}
	for op := range strings.FieldsSeq("isnan isinf isfinite") {
		k.add("%%t = math.%s %%a : f32\n%%r = arith.sitofp %%t : i1 to f32", op)
	}
	k.check(t, program{})
}

func TestApproximateFloatOps(t *testing.T) {
	k := floatTable([]float64{-3, -2, -0.75, 0.3, 1, 1.25, 2, 3.5})
	k.prologue = "%size = math.absf %a : f32\n%whole = math.floor %b : f32\n%unit = math.tanh %a : f32\n" +
		"%two = arith.constant 2.0 : f32\n%signedTwo = math.copysign %two, %b : f32"
	for op := range strings.FieldsSeq("exp exp2 expm1 sin cos tan atan sinh cosh tanh") {
		k.add("%%r = math.%s %%a : f32", op)
	}
	for op := range strings.FieldsSeq("log log2 log10 log1p sqrt rsqrt") {
		k.add("%%r = math.%s %%size : f32", op)
	}
	for formula := range strings.SplitSeq("arith.divf %a, %b;arith.remf %a, %signedTwo;math.powf %a, %whole;math.powf %size, %b;math.fma %a, %b, %a;math.asin %unit;math.acos %unit", ";") {
		k.add("%%r = %s : f32", formula)
	}
	k.add("%%t = arith.fptosi %%a : f32 to i8\n%%r = arith.sitofp %%t : i8 to f32")
	k.add("%%t = arith.fptoui %%size : f32 to i16\n%%r = arith.uitofp %%t : i16 to f32")
	// Vulkan promises little more than this of its trigonometry.
	eachTarget(t, func(t *testing.T, options string) {
		k.check(t, program{options: options, tolerance: interp.Tolerance{Relative: 1e-3, Absolute: 1e-3}})
	})
}
