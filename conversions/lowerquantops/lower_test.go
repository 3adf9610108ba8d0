package lowerquantops_test

import (
	"strings"
	"testing"

	"github.com/strata-compiler/strata/conversions/lowerquantops"
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/funcs"
	"github.com/strata-compiler/strata/dialects/quant"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
	"github.com/strata-compiler/strata/ir/builtin"
	"github.com/strata-compiler/strata/ir/convert"
)

func TestPatternsSaturateAsThePassDoes(t *testing.T) {
	const text = `func.func @f(%x: f32) -> !quant.uniform<i8:f32, 1.0> {
  %q = quant.qcast %x : f32 to !quant.uniform<i8:f32, 1.0>
  return %q : !quant.uniform<i8:f32, 1.0>
}`
	dialects := ir.Registry{builtin.Dialect{}, funcs.Dialect{}, quant.Dialect{}}
	root, err := asm.Parse(&ir.Source{Text: text}, asm.Config{Dialects: dialects})
	if err != nil {
		t.Fatal(err)
	}
	target := convert.Target{
		LegalOps: []*ir.OpKind{&quant.StorageCastKind},
		Legal:    []ir.Dialect{arith.Dialect{}},
		Illegal:  []ir.Dialect{quant.Dialect{}},
	}
	if _, err := convert.New(convert.Config{Target: target, Patterns: lowerquantops.Patterns()}).Partial(root); err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	if err := asm.Print(&out, root, asm.PrintOptions{}); err != nil {
		t.Fatal(err)
	}
	for _, bound := range []string{"-128 : i8", "127 : i8"} {
		if !strings.Contains(out.String(), bound) {
			t.Errorf("nothing saturates at %s in\n%s", bound, &out)
		}
	}
}
