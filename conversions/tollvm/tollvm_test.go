package tollvm_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/strata-compiler/strata/conversions/tollvm"
	"github.com/strata-compiler/strata/dialects/cf"
	"github.com/strata-compiler/strata/dialects/funcs"
	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
	"github.com/strata-compiler/strata/ir/builtin"
	"github.com/strata-compiler/strata/ir/pass"
)

func lower(t *testing.T, text string, threads int) string {
	t.Helper()
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(threads))
	dialects := ir.Registry{builtin.Dialect{}, cf.Dialect{}, funcs.Dialect{}, llvm.Dialect{}, memref.Dialect{}}
	root, err := asm.Parse(&ir.Source{Text: text}, asm.Config{Dialects: dialects})
	if err != nil {
		t.Fatal(err)
	}
	if err := (&pass.Manager{Dialects: dialects}).Run(root, tollvm.Pass.Default()); err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	if err := asm.Print(&out, root, asm.PrintOptions{}); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestDeclarationsDoNotDependOnThreads(t *testing.T) {
	bodies := [...]string{`cf.assert %c, "no"`, "memref.dealloc %m : memref<f32>", "%new = memref.alloc() : memref<f32>"}
	var text strings.Builder
	for i := range 900 {
		fmt.Fprintf(&text, "func.func @f%d(%%c: i1, %%m: memref<f32>) {\n%s\nreturn\n}\n", i, bodies[i%len(bodies)])
	}
	serial := lower(t, text.String(), 1)
	if !strings.Contains(serial, "@assert_msg_298") {
		t.Error("not every assertion has its own message")
	}
	if lower(t, text.String(), 8) != serial {
		t.Error("eight threads give another text than one")
	}
}
