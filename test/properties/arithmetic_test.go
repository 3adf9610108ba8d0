package properties

import (
	"fmt"
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/apfloat"
	"github.com/strata-compiler/strata/ir/apint"
	"github.com/strata-compiler/strata/ir/rewrite"
)

var (
	wrapFlags     = []string{"", "overflow<nsw>", "overflow<nuw>", "overflow<nsw, nuw>"}
	intPredicates = strings.Fields("eq ne slt sle sgt sge ult ule ugt uge")
	intOps        = strings.Fields(`addi subi muli shli andi ori xori maxsi maxui minsi minui
		divsi divui ceildivsi ceildivui floordivsi remsi remui shrsi shrui`)
)

func parseFunction(t *testing.T, text string) (root *ir.Op, body *ir.Block) {
	t.Helper()
	root = parse(t, text)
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
	if err := transform(root, pipeline); err != nil {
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
	t.Parallel()
	for _, form := range intForms() {
		for width := 1; width <= 4; width++ {
			typ := fmt.Sprint("i", width)
			check := func(pipeline, params string, a int, lhs, rhs string) {
				checkMeaning(t, pipeline, "(%s) -> %s {\n%%a = arith.constant %d : %[2]s\n%[4]s\nreturn %%r : %[2]s\n}",
					strings.ReplaceAll(params, "T", typ), typ, a, fmt.Sprintf(form, lhs, rhs, typ))
			}
			check("canonicalize", "%x: T", 0, "%x", "%x")
			check("arith-expand", "%x: T, %y: T", 0, "%x", "%y")
			for a := range 1 << width {
				check("canonicalize", "%x: T", a, "%x", "%a")
				check("canonicalize", "%x: T", a, "%a", "%x")
				for b := range 1 << width {
					checkFold(t, typ, "%%a = arith.constant %d : %s\n%%b = arith.constant %d : %[2]s\n%[4]s", a, typ, b, fmt.Sprintf(form, "%a", "%b", typ))
				}
			}
		}
	}
}

// checkFold is checkMeaning for lines that compute %r from constants, which must also fold if %r is defined.
func checkFold(t *testing.T, typ, format string, args ...any) {
	t.Helper()
	lines := fmt.Sprintf(format, args...)
	body := checkMeaning(t, "canonicalize", "() -> %s {\n%s\nreturn %%r : %[1]s\n}", typ, lines)
	if model(body, nil)[0] != nil && ir.ConstantOf(body.Last().Operand(0)) == nil {
		t.Fatalf("this does not fold:\n%s", lines)
	}
}

func TestIntegerCastsAtEveryValueOfNarrowTypes(t *testing.T) {
	t.Parallel()
	for from := 1; from <= 5; from++ {
		for cast, targets := range map[string][]string{
			"extsi": {"i6", "i65"}, "extui": {"i6", "i65"}, "index_cast": {"index"}, "index_castui": {"index"}, "trunci": []string{"i1", "i2", "i3", "i4"}[:from-1],
		} {
			for _, to := range targets {
				for a := range 1 << from {
					checkFold(t, to, "%%a = arith.constant %d : i%d\n%%r = arith.%s %%a : i%[2]d to %[4]s", a, from, cast, to)
				}
			}
		}
	}
}

// An index op folds only where 32 bits would agree with 64, so these need not fold.
func TestIndexOpsAtTheEdges(t *testing.T) {
	t.Parallel()
	edges := []int64{0, 1, -1, 2, -7, 33, 1<<31 - 1, -1 << 31, 1 << 32, 1<<63 - 1, -1 << 63}
	for _, name := range intOps {
		for _, a := range edges {
			for _, b := range edges {
				checkMeaning(t, "canonicalize", "() -> index {\n%%a = index.constant %d\n%%b = index.constant %d\n%%r = index.%s %%a, %%b\nreturn %%r : index\n}",
					a, b, strings.TrimSuffix(name, "i"))
			}
		}
	}
}

func TestMergedConstantsKeepOnlyTrueOverflowFlags(t *testing.T) {
	t.Parallel()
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
	*writer
	widths []int // Of %v0, %v1 and so on.
}

func valueName(i int) string { return fmt.Sprintf("%%v%d", i) }

func (p *program) define(width int, format string, args ...any) string {
	name := valueName(len(p.widths))
	p.widths = append(p.widths, width)
	p.line("%s = arith.%s", name, fmt.Sprintf(format, args...))
	return name
}

func (p *program) operand(width int) string {
	for i, w := range slices.Backward(p.widths) {
		if w == width && p.IntN(2) == 0 {
			return valueName(i)
		}
	}
	return p.define(width, "constant %d : i%d", pick(p.writer, 0, 1, -1, p.IntN(1<<width)), width)
}

func (p *program) grow() {
	width, to := pick(p.writer, p.widths[len(p.widths)-1], pick(p.writer, p.widths...)), 1+p.IntN(5)
	a := p.operand(width)
	switch choice := p.IntN(8); {
	case choice < 2 && to > width:
		p.define(to, "%s %s : i%d to i%d", pick(p.writer, "extsi", "extui"), a, width, to)
	case choice < 2 && to < width:
		p.define(to, "trunci %s %s : i%d to i%d", a, pick(p.writer, wrapFlags...), width, to)
	case choice == 2:
		p.define(1, "cmpi %s, %s, %s : i%d", pick(p.writer, "eq", "ne", pick(p.writer, intPredicates...)), a, p.operand(width), width)
	case choice == 3:
		p.define(width, "select %s, %s, %s : i%d", p.operand(1), a, p.operand(width), width)
	case choice < 6:
		p.define(width, "%s %s, %s %s : i%d", pick(p.writer, intOps[:4]...), a, p.operand(width), pick(p.writer, wrapFlags...), width)
	default:
		p.define(width, "%s %s, %s : i%d", pick(p.writer, "andi", "ori", "xori", "shrsi", pick(p.writer, intOps...), pick(p.writer, intOps...)), a, p.operand(width), width)
	}
}

func TestRandomIntegerProgramsKeepTheirMeaning(t *testing.T) {
	t.Parallel()
	for seed := range 1000 * *effort {
		p := program{writer: newWriter(seed)}
		p.widths = []int{1 + p.IntN(3), 1 + p.IntN(3)}
		for range 12 {
			p.grow()
		}
		var names, types []string
		for i, width := range p.widths {
			names, types = append(names, valueName(i)), append(types, fmt.Sprint("i", width))
		}
		checkMeaning(t, pick(p.writer, "canonicalize", "canonicalize", "sccp", "arith-expand,canonicalize"),
			"(%%v0: %s, %%v1: %s) -> (%s) {\n%sreturn %s : %[3]s\n}",
			types[0], types[1], strings.Join(types, ", "), &p.text, strings.Join(names, ", "))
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
