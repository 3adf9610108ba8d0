package interp_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/funcs"
	mathdialect "github.com/strata-compiler/strata/dialects/math"
	"github.com/strata-compiler/strata/interp"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/apfloat"
	"github.com/strata-compiler/strata/ir/apint"
	"github.com/strata-compiler/strata/ir/asm"
)

// lanes is one short of a power of two, so that vector loops also run their code for the rest.
const lanes = 1<<11 - 1

// A trial is one op on tensors, as text in which T is the operands' type and U the result's.
type trial struct {
	text     string
	from, to string
	lanes    int
	// pattern, if set, gives the operand's bits in place of random ones.
	pattern func(lane int) uint64
}

// check compares the interpreter's whole-tensor loops with the exact scalar semantics that folds use.
func (tr trial) check(t *testing.T) {
	t.Helper()
	n, arity := max(tr.lanes, lanes), strings.Count(tr.text, "%")
	from, to := fmt.Sprintf("tensor<%dx%s>", n, tr.from), fmt.Sprintf("tensor<%dx%s>", n, tr.to)
	params := strings.Join([]string{"%a: " + from, "%b: " + from, "%c: " + from}[:arity], ", ")
	body := strings.NewReplacer("T", from, "U", to).Replace(tr.text)
	module, err := asm.Parse(&ir.Source{Text: fmt.Sprintf("func.func @f(%s) -> %s {\n%%r = %s\nreturn %%r : %[2]s\n}", params, to, body)},
		asm.Config{Dialects: ir.Registry{arith.Dialect{}, funcs.Dialect{}, mathdialect.Dialect{}}})
	if err != nil {
		t.Fatal(err)
	}
	program, err := interp.Load(module, "")
	if err != nil {
		t.Fatal(err)
	}
	op, random := ir.Collect[arith.Evaluator](module)[0], rand.New(rand.NewPCG(1, 2))
	args, operands := make([]any, arity), make([]arith.Bits, n)
	for k := range args {
		a := interp.Zeros(program.Params[k].Elem, int64(n))
		for lane := range operands {
			if operands[lane][k] = interestingBits(random, a.Elem); tr.pattern != nil {
				operands[lane][k] = apint.FromUint(ir.BitWidth(a.Elem), tr.pattern(lane))
			}
			operands[lane][k].AppendBytes(a.Data[lane*len(a.Data)/n:][:0])
		}
		args[k] = a
	}
	results, err := program.Run(interp.Options{}, args...)
	if err != nil {
		t.Fatal(err)
	}
	out := results[0]
	for lane, x := range operands {
		want, defined := op.Eval(x)
		got := apint.FromBytes(ir.BitWidth(out.Elem), string(out.Data[lane*len(out.Data)/n:][:len(out.Data)/n]))
		if defined && got != want && (!isNaN(out.Elem, got) || !isNaN(out.Elem, want)) {
			t.Errorf("%s of the bits %v: got %v, want %v", body, x[:arity], got, want)
			return
		}
	}
}

func isNaN(t ir.Type, bits apint.Int) bool {
	float, ok := t.(*ir.FloatType)
	return ok && apfloat.FromBits(float.Format(), bits).IsNaN()
}

// interestingBits mixes arbitrary encodings with extremes, small integers and floats of ordinary size.
func interestingBits(random *rand.Rand, t ir.Type) apint.Int {
	width := ir.BitWidth(t)
	float, isFloat := t.(*ir.FloatType)
	switch choice := random.IntN(8); {
	case choice == 0:
		return [...]apint.Int{apint.Zero(width), apint.MinSigned(width), apint.MaxSigned(width), apint.AllOnes(width)}[random.IntN(4)]
	case choice == 1 && isFloat:
		return apfloat.FromFloat64(float.Format(), [...]float64{math.Inf(1), math.Inf(-1), 1, -1, 0.5, 2.5}[random.IntN(6)]).Bits()
	case choice < 5 && isFloat:
		return apfloat.FromFloat64(float.Format(), random.NormFloat64()*8).Bits()
	case choice < 4:
		return apint.New(width, random.Int64N(24)-8)
	}
	return apint.FromUint(width, random.Uint64())
}

func floatTypes() []string {
	return strings.Fields("f16 bf16 tf32 f32 f64 f8E5M2 f8E4M3FN f8E4M3FNUZ f8E5M2FNUZ f6E3M2FN f4E2M1FN")
}

func intTypes() []string { return strings.Fields("i1 i4 i8 i16 i24 i32 i64 i128") }

func checkEach(t *testing.T, types []string, format, names string) {
	t.Helper()
	for _, elem := range types {
		for name := range strings.FieldsSeq(names) {
			tr := trial{text: fmt.Sprintf(format, name), from: elem, to: elem}
			if strings.Contains(format, "cmp") {
				tr.to = "i1"
			}
			tr.check(t)
		}
	}
}

func TestFloatArithmeticIsExact(t *testing.T) {
	checkEach(t, floatTypes(), "arith.%s %%a, %%b : T", "addf subf mulf divf maximumf minimumf maxnumf minnumf")
	checkEach(t, floatTypes(), "arith.cmpf %s, %%a, %%b : T", "oeq olt oge one ord ueq ugt ule une uno")
	checkEach(t, floatTypes(), "%s %%a : T", "arith.negf math.absf math.sqrt math.floor math.ceil math.round math.roundeven math.trunc")
	checkEach(t, floatTypes(), "math.%s %%a, %%b, %%c : T", "fma")
	narrow := slices.DeleteFunc(floatTypes(), func(name string) bool { return name == "f64" })
	checkEach(t, narrow, "math.%s %%a : T", "exp log rsqrt tanh")
}

func TestIntegerArithmeticIsExact(t *testing.T) {
	checkEach(t, intTypes(), "arith.%s %%a, %%b : T", "addi subi muli divsi divui remsi remui andi ori xori shli shrsi shrui maxsi minsi maxui minui")
	checkEach(t, intTypes(), "arith.cmpi %s, %%a, %%b : T", "eq ne slt sle sgt sge ult ule ugt uge")
}

func TestCastsAreExact(t *testing.T) {
	cast := func(name, from, to string) {
		trial{text: "arith." + name + " %a : T to U", from: from, to: to}.check(t)
	}
	for _, float := range floatTypes() {
		for _, integer := range intTypes() {
			cast("sitofp", integer, float)
			cast("uitofp", integer, float)
			cast("fptosi", float, integer)
			cast("fptoui", float, integer)
		}
		for _, wide := range [...]string{"f32", "f64"} {
			if float != wide && float != "f64" {
				cast("extf", float, wide)
				cast("truncf", wide, float)
			}
		}
	}
	for i, narrow := range intTypes() {
		for _, wide := range intTypes()[i+1:] {
			cast("extsi", narrow, wide)
			cast("extui", narrow, wide)
			cast("trunci", wide, narrow)
		}
	}
}

func TestEverySixteenBitFloat(t *testing.T) {
	every := func(lane int) uint64 { return uint64(lane) }
	for _, elem := range [...]string{"f16", "bf16"} {
		trial{"math.exp %a : T", elem, elem, 1 << 16, every}.check(t)
		trial{"arith.extf %a : T to U", elem, "f32", 1 << 16, every}.check(t)
		trial{"arith.bitcast %a : T to U", elem, "i16", 1 << 16, every}.check(t)
	}
}

func TestRoundingAtTies(t *testing.T) {
	nearTies := func(shift int, first uint64) func(int) uint64 {
		return func(lane int) uint64 { return first + uint64(lane/3)<<shift + uint64(lane%3) - 1 }
	}
	const belowHalves = 0x32000000
	trial{"arith.truncf %a : T to U", "f32", "f16", 3 * 44 << 11, nearTies(12, belowHalves)}.check(t)
	trial{"arith.truncf %a : T to U", "f32", "bf16", 3 << 16, nearTies(15, 1<<15)}.check(t)
}
