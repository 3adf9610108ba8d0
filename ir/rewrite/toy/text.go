package toy

import (
	"strings"
	"testing"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
	"github.com/strata-compiler/strata/ir/builtin"
)

// Parse returns the module that holds the ops of a text, which may be unregistered.
func Parse(t testing.TB, text string) *ir.Op {
	t.Helper()
	config := asm.Config{Dialects: ir.Registry{builtin.Dialect{}, Dialect{}}, AllowUnregistered: true}
	module, err := asm.Parse(&ir.Source{Name: "test", Text: text}, config)
	if err == nil {
		err = ir.Verify(module)
	}
	if err != nil {
		t.Fatal(err)
	}
	return module
}

// Expect checks that a module is valid, and is the one that a text gives.
func Expect(t testing.TB, module *ir.Op, want string) {
	t.Helper()
	if err := ir.Verify(module); err != nil {
		t.Fatal(err)
	}
	if got, want := text(module), text(Parse(t, want)); got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}

func text(op *ir.Op) string {
	var out strings.Builder
	_ = asm.Print(&out, op, asm.PrintOptions{}) // A strings.Builder cannot fail.
	return out.String()
}
