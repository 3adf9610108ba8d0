package properties

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/strata-compiler/strata/dialects/spirv"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/apint"
)

// A function computes with integers of one width. It gives false where the op is undefined.
type function func(a, b apint.Int) (apint.Int, bool)

func total(f func(a, b apint.Int) apint.Int) function {
	return func(a, b apint.Int) (apint.Int, bool) { return f(a, b), true }
}

func unary(f func(a apint.Int) apint.Int) function {
	return func(a, _ apint.Int) (apint.Int, bool) { return f(a), true }
}

func count(f func(a apint.Int) int) function {
	return unary(func(a apint.Int) apint.Int { return apint.New(a.Width(), int64(f(a))) })
}

func test(compare func(a, b apint.Int) int, orders ...int) function {
	return total(func(a, b apint.Int) apint.Int { return apint.FromBool(slices.Contains(orders, compare(a, b))) })
}

// evaluateSPIRV runs a function of spirv ops without branches. What an undefined op gives is 0.
func evaluateSPIRV(t *testing.T, meanings map[string]function, f spirv.FuncOp, args ...apint.Int) apint.Int {
	values, pairs := map[*ir.Value]apint.Int{}, map[*ir.Value][2]apint.Int{}
	for i, arg := range f.Body().Args() {
		values[arg] = args[i]
	}
	for op := range f.Body().Entry().Ops() {
		var x [3]apint.Int
		for i, operand := range op.Operands() {
			x[i] = values[operand]
		}
		switch name := op.Name()[len("spirv."):]; name {
		case "ReturnValue":
			return x[0]
		case "Constant":
			values[op.Out()] = ir.BitsOf(op.Prop(0))
		case "Select":
			values[op.Out()] = x[2-x[0].Uint64()]
		case "IAddCarry":
			pairs[op.Out()] = [2]apint.Int{apint.Add(x[0], x[1]), apint.FromBool(apint.UAddOverflows(x[0], x[1])).ZExt(32)}
		case "SMulExtended":
			pairs[op.Out()] = [2]apint.Int{apint.Mul(x[0], x[1]), apint.SMulHigh(x[0], x[1])}
		case "UMulExtended":
			pairs[op.Out()] = [2]apint.Int{apint.Mul(x[0], x[1]), apint.UMulHigh(x[0], x[1])}
		case "CompositeExtract":
			values[op.Out()] = pairs[op.Operand(0)][spirv.CompositeExtractOp{Op: op}.Indices()[0]]
		default:
			if meanings[name] == nil {
				t.Fatalf("unexpected %s", op.Name())
			}
			result, ok := meanings[name](x[0], x[1])
			if !ok {
				result = apint.Zero(32)
			}
			values[op.Out()] = result
		}
	}
	panic("no return")
}

func spirvMeanings() map[string]function {
	return map[string]function{
		"IAdd": total(apint.Add), "ISub": total(apint.Sub), "IMul": total(apint.Mul), "SNegate": unary(apint.Neg),
		"SDiv": apint.SDiv, "UDiv": apint.UDiv, "UMod": apint.URem, "Not": unary(apint.Not), "LogicalNot": unary(apint.Not),
		"BitwiseAnd": total(apint.And), "BitwiseOr": total(apint.Or), "BitwiseXor": total(apint.Xor),
		"LogicalAnd": total(apint.And), "LogicalOr": total(apint.Or), "LogicalNotEqual": total(apint.Xor),
		"ShiftLeftLogical": apint.Shl, "ShiftRightLogical": apint.LShr, "ShiftRightArithmetic": apint.AShr,
		"GL.SMax": total(apint.SMax), "GL.SMin": total(apint.SMin), "GL.UMax": total(apint.UMax), "GL.UMin": total(apint.UMin),
		"GL.SAbs": unary(apint.Abs), "BitCount": count(apint.Int.PopCount),
		"GL.FindUMsb": count(func(a apint.Int) int { return 31 - a.LeadingZeros() }),
		"IEqual":      test(apint.UCmp, 0), "INotEqual": test(apint.UCmp, -1, 1), "LogicalEqual": test(apint.UCmp, 0),
		"SLessThan": test(apint.SCmp, -1), "SLessThanEqual": test(apint.SCmp, -1, 0),
		"SGreaterThan": test(apint.SCmp, 1), "SGreaterThanEqual": test(apint.SCmp, 0, 1),
		"ULessThan": test(apint.UCmp, -1), "ULessThanEqual": test(apint.UCmp, -1, 0),
		"UGreaterThan": test(apint.UCmp, 1), "UGreaterThanEqual": test(apint.UCmp, 0, 1),
	}
}

// A spirvCase defines %r from %a and %b, which have the type T.
type spirvCase struct {
	text, result string
	want         function
}

func binary(name string, want function) spirvCase {
	return spirvCase{"%r = " + name + " %a, %b : T", "T", want}
}

func spirvCases(width int) []spirvCase {
	all := []spirvCase{
		binary("arith.addi", total(apint.Add)), binary("arith.subi", total(apint.Sub)), binary("arith.muli", total(apint.Mul)),
		binary("arith.andi", total(apint.And)), binary("arith.ori", total(apint.Or)), binary("arith.xori", total(apint.Xor)),
		binary("arith.divsi", apint.SDiv), binary("arith.divui", apint.UDiv), binary("arith.remsi", apint.SRem), binary("arith.remui", apint.URem),
		binary("arith.ceildivsi", apint.SCeilDiv), binary("arith.ceildivui", apint.UCeilDiv), binary("arith.floordivsi", apint.SFloorDiv),
		binary("arith.shli", apint.Shl), binary("arith.shrsi", apint.AShr), binary("arith.shrui", apint.LShr),
		binary("arith.maxsi", total(apint.SMax)), binary("arith.minsi", total(apint.SMin)),
		binary("arith.maxui", total(apint.UMax)), binary("arith.minui", total(apint.UMin)),
		{"%r, %h = arith.mulsi_extended %a, %b : T", "T", total(apint.Mul)},
		{"%l, %r = arith.mulsi_extended %a, %b : T", "T", total(apint.SMulHigh)},
		{"%l, %r = arith.mului_extended %a, %b : T", "T", total(apint.UMulHigh)},
		{"%r, %c = arith.addui_extended %a, %b : T, i1", "T", total(apint.Add)},
		{"%s, %r = arith.addui_extended %a, %b : T, i1", "i1", total(func(a, b apint.Int) apint.Int { return apint.FromBool(apint.UAddOverflows(a, b)) })},
		{"%r = math.absi %a : T", "T", unary(apint.Abs)},
		{"%r = math.ctpop %a : T", "T", count(apint.Int.PopCount)},
		{"%r = math.ctlz %a : T", "T", count(apint.Int.LeadingZeros)},
		{"%r = math.cttz %a : T", "T", count(apint.Int.TrailingZeros)},
	}
	for predicate, want := range map[string]function{
		"eq": test(apint.UCmp, 0), "ne": test(apint.UCmp, -1, 1),
		"slt": test(apint.SCmp, -1), "sle": test(apint.SCmp, -1, 0), "sgt": test(apint.SCmp, 1), "sge": test(apint.SCmp, 0, 1),
		"ult": test(apint.UCmp, -1), "ule": test(apint.UCmp, -1, 0), "ugt": test(apint.UCmp, 1), "uge": test(apint.UCmp, 0, 1),
	} {
		all = append(all, spirvCase{"%r = arith.cmpi " + predicate + ", %a, %b : T", "i1", want})
	}
	cast := func(name, to string, width int, resize func(apint.Int, int) apint.Int) {
		all = append(all, spirvCase{"%r = " + name + " %a : T to " + to, to, unary(func(a apint.Int) apint.Int { return resize(a, width) })})
	}
	cast("arith.index_cast", "index", 32, apint.Int.SResize)
	cast("arith.index_castui", "index", 32, apint.Int.ZResize)
	cast("index.casts", "index", 32, apint.Int.SResize)
	cast("index.castu", "index", 32, apint.Int.ZResize)
	for _, other := range widths {
		if to := "i" + strconv.Itoa(other); other < width {
			cast("arith.trunci", to, other, apint.Int.Trunc)
		} else if other > width {
			cast("arith.extsi", to, other, apint.Int.SExt)
			cast("arith.extui", to, other, apint.Int.ZExt)
		}
	}
	return all
}

var widths = []int{1, 2, 4, 8, 16, 32}

func checkSPIRV(t *testing.T, typ string, width int, p spirvCase) {
	text := strings.ReplaceAll("func.func @f(%a: T, %b: T) -> "+p.result+" {\n"+p.text+"\nreturn %r : "+p.result+"\n}", "T", typ)
	module := parse(t, text)
	if err := transform(module, "convert-math-to-spirv,convert-scf-to-spirv,reconcile-unrealized-casts"); err != nil {
		t.Fatalf("%s\n%v", text, err)
	}
	f, meanings, random := ir.Collect[spirv.FuncOp](module)[0], spirvMeanings(), rand.New(rand.NewPCG(1, 2))
	samples := []apint.Int{apint.MinSigned(width), apint.MaxSigned(width), apint.New(width, random.Int64())}
	for _, n := range []int64{-7, -3, -2, -1, 0, 1, 2, 3, 7} {
		samples = append(samples, apint.New(width, n))
	}
	// The bits above an emulated integer may hold anything.
	padded := func(v apint.Int) apint.Int {
		if width == 1 {
			return v
		}
		return apint.FromUint(32, v.Uint64()|random.Uint64()<<width)
	}
	for _, a := range samples {
		for _, b := range samples {
			if want, ok := p.want(a, b); ok {
				if got := evaluateSPIRV(t, meanings, f, padded(a), padded(b)).ZResize(want.Width()); apint.UCmp(got, want) != 0 {
					t.Fatalf("%s\ngives %v for %v and %v, want %v", text, got, a, b, want)
				}
			}
		}
	}
}

func TestSPIRVIntegersOfEveryWidthKeepTheirMeaning(t *testing.T) {
	for _, width := range widths {
		for _, p := range spirvCases(width) {
			checkSPIRV(t, "i"+strconv.Itoa(width), width, p)
		}
	}
}

func TestSPIRVIndexDivisionsAreRightAtTheExtremes(t *testing.T) {
	for name, want := range map[string]function{
		"ceildivs": apint.SCeilDiv, "ceildivu": apint.UCeilDiv, "floordivs": apint.SFloorDiv, "rems": apint.SRem,
	} {
		checkSPIRV(t, "index", 32, spirvCase{"%r = index." + name + " %a, %b", "T", want})
	}
}
