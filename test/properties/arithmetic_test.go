package passes_test

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/apfloat"
	"github.com/strata-compiler/strata/ir/apint"
	"github.com/strata-compiler/strata/ir/asm"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/ir/rewrite"
	"github.com/strata-compiler/strata/passes"
)

const expandAll = "arith-expand{include-bf16=true include-f8e8m0=true include-f4e2m1=true}"

var (
	wrapFlags     = []string{"", "overflow<nsw>", "overflow<nuw>", "overflow<nsw, nuw>"}
	intPredicates = strings.Fields("eq ne slt sle sgt sge ult ule ugt uge")
	intOps        = strings.Fields(`addi subi muli shli andi ori xori maxsi maxui minsi minui
		divsi divui ceildivsi ceildivui floordivsi remsi remui shrsi shrui`)
)

func parseFunction(t *testing.T, text string) (root *ir.Op, body *ir.Block) {
	t.Helper()
	root, err := asm.Parse(&ir.Source{Name: "test", Text: text}, asm.Config{Dialects: passes.Dialects})
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	return root, root.Regions()[0].Entry().First().Regions()[0].Entry()
}

// everyValue lists the bits of a narrow type, and of a wide one the high bits with each sort of remainder below them.
func everyValue(t ir.Type) (values []*big.Int) {
	low := max(0, ir.BitWidth(t)-12)
	for high := range int64(1) << (ir.BitWidth(t) - low) {
		v := new(big.Int).Lsh(big.NewInt(high), uint(low))
		if values = append(values, v); low > 0 {
			values = append(values, new(big.Int).SetBit(v, 0, 1), new(big.Int).SetBit(v, min(15, low-1), 1),
				new(big.Int).Add(v, wrap(big.NewInt(-1), low)))
		}
	}
	return values
}

func eachInput(args []*ir.Value, given []*big.Int, visit func([]*big.Int)) {
	if len(given) == len(args) {
		visit(given)
		return
	}
	for _, v := range everyValue(args[len(given)].Type()) {
		eachInput(args, append(given, v), visit)
	}
}

func isNaN(t ir.Type, bits *big.Int) bool {
	float, ok := t.(*ir.FloatType)
	return ok && apfloat.FromBits(float.Format(), apint.FromBig(float.Width(), bits)).IsNaN()
}

// checkMeaning requires that the pipeline keeps each result that is defined, on every input. It returns the new body.
func checkMeaning(t *testing.T, pipeline, format string, args ...any) *ir.Block {
	t.Helper()
	text := fmt.Sprintf("func.func @f"+format, args...)
	_, before := parseFunction(t, text)
	root, after := parseFunction(t, text)
	manager := pass.Manager{Dialects: passes.Dialects, Passes: passes.All}
	steps, err := manager.ParseSteps(pipeline)
	if err == nil {
		err = manager.Run(root, steps...)
	}
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	eachInput(before.Args(), nil, func(input []*big.Int) {
		got := model(after, input)
		for i, want := range model(before, input) {
			typ := before.Last().Operand(i).Type()
			if want != nil && (got[i] == nil || got[i].Cmp(want) != 0 && (!isNaN(typ, want) || !isNaN(typ, got[i]))) {
				t.Fatalf("after %s, result %d on %v is %v, want %v\n%s", pipeline, i, input, got[i], want, text)
			}
		}
	})
	return after
}

// intForms lists every op on two integers, as a line that defines %r from the operands %[1]s and %[2]s of type %[3]s.
func intForms() (forms []string) {
	for _, name := range intOps {
		forms = append(forms, "%%r = arith."+name+" %[1]s, %[2]s : %[3]s")
	}
	for _, predicate := range intPredicates {
		forms = append(forms, "%%p = arith.cmpi "+predicate+", %[1]s, %[2]s : %[3]s\n%%r = arith.select %%p, %[1]s, %[2]s : %[3]s")
	}
	for _, name := range strings.Fields("absi ctlz cttz ctpop") {
		forms = append(forms, "%%r = math."+name+" %[1]s : %[3]s")
	}
	return append(forms, "%%r = math.ipowi %[1]s, %[2]s : %[3]s",
		"%%l, %%r = arith.mulsi_extended %[1]s, %[2]s : %[3]s", "%%l, %%r = arith.mului_extended %[1]s, %[2]s : %[3]s",
		"%%s, %%c = arith.addui_extended %[1]s, %[2]s : %[3]s, i1\n%%r = arith.select %%c, %%s, %[2]s : %[3]s")
}

func TestIntegerOpsAtEveryValueOfNarrowTypes(t *testing.T) {
	for _, form := range intForms() {
		for width := 1; width <= 4; width++ {
			typ := fmt.Sprint("i", width)
			check := func(pipeline, params string, a, b int, lhs, rhs string) *ir.Block {
				return checkMeaning(t, pipeline, "(%s) -> %s {\n%%a = arith.constant %d : %[2]s\n%%b = arith.constant %[4]d : %[2]s\n%[5]s\nreturn %%r : %[2]s\n}",
					strings.ReplaceAll(params, "T", typ), typ, a, b, fmt.Sprintf(form, lhs, rhs, typ))
			}
			check("canonicalize", "%x: T", 0, 0, "%x", "%x")
			check("arith-expand", "%x: T, %y: T", 0, 0, "%x", "%y")
			for a := range 1 << width {
				check("canonicalize", "%x: T", a, 0, "%x", "%a")
				check("canonicalize", "%x: T", a, 0, "%a", "%x")
				for b := range 1 << width {
					body := check("canonicalize", "", a, b, "%a", "%b")
					if model(body, nil)[0] != nil && ir.ConstantOf(body.Last().Operand(0)) == nil {
						t.Fatalf("%q does not fold on %d and %d of type %s", form, a, b, typ)
					}
				}
			}
		}
	}
}

func TestMergedConstantsKeepOnlyTrueOverflowFlags(t *testing.T) {
	forms := []string{"addi %s, %s", "subi %s, %s", "subi %[2]s, %[1]s", "muli %s, %s"}
	for _, inner := range forms {
		for _, outer := range forms {
			for _, flags := range wrapFlags[1:3] {
				for constants := range 64 {
					checkMeaning(t, "canonicalize", `(%%x: i3) -> i3 {
						%%a = arith.constant %d : i3
						%%b = arith.constant %d : i3
						%%y = arith.%s %[5]s : i3
						%%z = arith.%[4]s %[5]s : i3
						return %%z : i3
					}`, constants/8, constants%8, fmt.Sprintf(inner, "%x", "%a"), fmt.Sprintf(outer, "%y", "%b"), flags)
				}
			}
		}
	}
}

// A program is random straight-line code, whose ops mostly use the latest values so that patterns get to match.
type program struct {
	*rand.Rand
	strings.Builder
	widths []int // Of %v0, %v1 and so on.
}

func valueName(i int) string { return fmt.Sprintf("%%v%d", i) }

func pick[T any](p *program, items ...T) T { return items[p.IntN(len(items))] }

func (p *program) define(width int, format string, args ...any) string {
	name := valueName(len(p.widths))
	p.widths = append(p.widths, width)
	fmt.Fprintf(p, "%s = arith.%s\n", name, fmt.Sprintf(format, args...))
	return name
}

func (p *program) operand(width int) string {
	for i, w := range slices.Backward(p.widths) {
		if w == width && p.IntN(2) == 0 {
			return valueName(i)
		}
	}
	return p.define(width, "constant %d : i%d", pick(p, 0, 1, -1, p.IntN(1<<width)), width)
}

func (p *program) grow() {
	width, to := pick(p, p.widths[len(p.widths)-1], pick(p, p.widths...)), 1+p.IntN(5)
	a := p.operand(width)
	switch choice := p.IntN(8); {
	case choice < 2 && to > width:
		p.define(to, "%s %s : i%d to i%d", pick(p, "extsi", "extui"), a, width, to)
	case choice < 2 && to < width:
		p.define(to, "trunci %s %s : i%d to i%d", a, pick(p, wrapFlags...), width, to)
	case choice == 2:
		p.define(1, "cmpi %s, %s, %s : i%d", pick(p, "eq", "ne", pick(p, intPredicates...)), a, p.operand(width), width)
	case choice == 3:
		p.define(width, "select %s, %s, %s : i%d", p.operand(1), a, p.operand(width), width)
	case choice < 6:
		p.define(width, "%s %s, %s %s : i%d", pick(p, intOps[:4]...), a, p.operand(width), pick(p, wrapFlags...), width)
	default:
		p.define(width, "%s %s, %s : i%d", pick(p, "andi", "ori", "xori", "shrsi", pick(p, intOps...), pick(p, intOps...)), a, p.operand(width), width)
	}
}

func TestRandomIntegerProgramsKeepTheirMeaning(t *testing.T) {
	for seed := range uint64(1500) {
		p := program{Rand: rand.New(rand.NewPCG(seed, 0))}
		p.widths = []int{1 + p.IntN(3), 1 + p.IntN(3)}
		for range 12 {
			p.grow()
		}
		var names, types []string
		for i, width := range p.widths {
			names, types = append(names, valueName(i)), append(types, fmt.Sprint("i", width))
		}
		checkMeaning(t, pick(&p, "canonicalize", "canonicalize", "sccp", "arith-expand,canonicalize"),
			"(%%v0: %s, %%v1: %s) -> (%s) {\n%sreturn %s : %[3]s\n}",
			types[0], types[1], strings.Join(types, ", "), p.String(), strings.Join(names, ", "))
	}
}

// checkCasts checks a chain of casts, given as a type, a cast, a type and so on.
func checkCasts(t *testing.T, pipeline string, chain ...string) *ir.Block {
	t.Helper()
	var lines string
	for i := 1; i < len(chain); i += 2 {
		lines += fmt.Sprintf("%%v%d = arith.%s %%v%d : %s to %s\n", i+1, chain[i], i-1, chain[i-1], chain[i+1])
	}
	last := len(chain) - 1
	return checkMeaning(t, pipeline, "(%%v0: %s) -> %s {\n%sreturn %%v%d : %[2]s\n}", chain[0], chain[last], lines, last)
}

func TestPairsOfCastsKeepTheirMeaning(t *testing.T) {
	for _, cast := range []string{"index_cast", "index_castui"} {
		checkCasts(t, "canonicalize", "index", cast, "i8", cast, "index")
		checkCasts(t, "canonicalize", "i128", cast, "index", cast, "i128")
		for _, extension := range []string{"extsi", "extui"} {
			checkCasts(t, "canonicalize", "i3", extension, "i8", cast, "index")
		}
	}
	for _, wide := range apfloat.Formats[:13] {
		for _, narrow := range apfloat.Formats {
			if narrow.Width() < wide.Width() {
				checkCasts(t, "canonicalize", narrow.Name(), "extf", wide.Name(), "truncf", narrow.Name())
				for _, integer := range []string{"i2", "i4", "i5", "i10"} {
					checkCasts(t, "canonicalize", integer, "sitofp", wide.Name(), "truncf", narrow.Name())
					checkCasts(t, "canonicalize", integer, "uitofp", wide.Name(), "truncf", narrow.Name())
				}
			}
		}
	}
}

func TestExpandedCastsKeepTheirMeaning(t *testing.T) {
	for _, pair := range []string{
		"bf16 f32", "f4E2M1FN f8E5M2", "f4E2M1FN f16", "f4E2M1FN f32", "f4E2M1FN f64", "f8E8M0FNU bf16", "f8E8M0FNU f32", "f8E8M0FNU f64",
	} {
		narrow, wide, _ := strings.Cut(pair, " ")
		for _, chain := range [][]string{{narrow, "extf", wide}, {wide, "truncf", narrow}} {
			if result := checkCasts(t, expandAll, chain...).Last().Operand(0); result.DefiningOp().Name() != "arith.bitcast" && chain[1] == "truncf" {
				t.Errorf("%v was not expanded", chain)
			}
		}
	}
}

// eachConstant visits the text of every value of a narrow float format.
func eachConstant(format *apfloat.Format, visit func(constant string)) {
	for bits := range 1 << format.Width() {
		visit(fmt.Sprintf("arith.constant 0x%X : %s", bits, format.Name()))
	}
}

func TestFloatIdentitiesHoldAtEveryValue(t *testing.T) {
	for _, name := range strings.Fields("addf subf mulf divf maximumf minimumf") {
		for _, format := range []*apfloat.Format{&apfloat.F4E2M1FN, &apfloat.F8E5M2, &apfloat.F8E4M3FNUZ, &apfloat.F8E8M0FNU} {
			eachConstant(format, func(constant string) {
				if format.Width() == 8 && !strings.Contains(" 0x0 0x80 0x3C 0x40 0x7C 0xFC 0x7F 0xFF ", " "+strings.Fields(constant)[1]+" ") {
					return
				}
				for _, pipeline := range []string{"canonicalize", "arith-expand"} {
					checkMeaning(t, pipeline, `(%%x: %s) -> (%[1]s, %[1]s) {
						%%c = %s
						%%a = arith.%s %%x, %%c : %[1]s
						%%b = arith.%[3]s %%c, %%x : %[1]s
						return %%a, %%b : %[1]s, %[1]s
					}`, format.Name(), constant, name)
				}
			})
		}
	}
}

func TestComparingAConvertedIntegerKeepsItsMeaning(t *testing.T) {
	var lines, names string
	predicates := strings.Fields("oeq ogt oge olt ole one ord ueq ugt ule uno")
	for _, predicate := range predicates {
		lines += fmt.Sprintf("%%%s = arith.cmpf %[1]s, %%f, %%c : F\n", predicate)
		names += ", %" + predicate
	}
	types := strings.Repeat(", i1", len(predicates))[2:]
	for _, format := range []*apfloat.Format{&apfloat.F4E2M1FN, &apfloat.F8E5M2, &apfloat.F8E3M4} {
		eachConstant(format, func(constant string) {
			for _, width := range []int{1, 3, 5} {
				for _, cast := range []string{"sitofp", "uitofp"} {
					checkMeaning(t, "canonicalize", "(%%x: i%d) -> (%s) {\n%%c = %s\n%%f = arith.%s %%x : i%[1]d to %[5]s\n%sreturn %s : %[2]s\n}",
						width, types, constant, cast, format.Name(), strings.ReplaceAll(lines, "F", format.Name()), names[2:])
				}
			}
		})
	}
}

func TestRewritesThatDoNotApplyAllocateNothing(t *testing.T) {
	for _, form := range intForms() {
		_, body := parseFunction(t, "func.func @f(%x: i32) -> i32 {\n%k = arith.constant 5 : i32\n"+
			fmt.Sprintf(form, "%x", "%k", "i32")+"\nreturn %r : i32\n}")
		var rw rewrite.Rewriter
		op := body.First().Next()
		allocations := testing.AllocsPerRun(10, func() {
			if canonicalizer, ok := ir.As[rewrite.Canonicalizer](op); rw.Fold(op) || ok && canonicalizer.Canonicalize(&rw) {
				t.Fatalf("%s changed", op.Name())
			}
		})
		if allocations > 0 {
			t.Errorf("%s allocates %v times", op.Name(), allocations)
		}
	}
}
