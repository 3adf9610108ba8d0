package properties

import (
	"fmt"
	"strings"
	"testing"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/apfloat"
)

const expandAll = "arith-expand{include-bf16=true include-f8e8m0=true include-f4e2m1=true}"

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
	t.Parallel()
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
	t.Parallel()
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
	t.Parallel()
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
	t.Parallel()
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
