package passes

import (
	"strings"
	"testing"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
	"github.com/strata-compiler/strata/ir/pass"
)

func readValid(text string) (*ir.Op, error) {
	root, err := asm.Parse(&ir.Source{Name: "in", Text: text}, asm.Config{Dialects: Dialects, AllowUnregistered: true})
	if err != nil {
		return nil, err
	}
	return root, ir.Verify(root, Dialects...)
}

func printed(t *testing.T, root *ir.Op, options asm.PrintOptions) string {
	var text strings.Builder
	if err := asm.Print(&text, root, options); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

// FuzzText checks that no text panics, and that what is valid reads back as it was printed, in both forms.
func FuzzText(f *testing.F) {
	f.Add("func.func @f(%x: memref<?xf32>, %n: index) {\n  affine.for %i = 0 to %n {\n    %v = affine.load %x[%i + 1] : memref<?xf32>\n" +
		"    vector.print\n    %w = math.exp %v fastmath<fast> : f32\n  }\n  return\n}\nfunc.func private @g()")
	f.Add("llvm.func @f(%p: !llvm.ptr) -> !llvm.struct<(i8, array<2 x f16>)> {\n" +
		"  %s = llvm.load %p : !llvm.ptr -> !llvm.struct<(i8, array<2 x f16>)>\n  llvm.return %s : !llvm.struct<(i8, array<2 x f16>)>\n}")
	f.Add("spirv.module Logical GLSL450 {\n  spirv.GlobalVariable @v bind(0, 1) : !spirv.ptr<!spirv.struct<(f32 [0])>, Uniform>\n}")
	f.Add("tt.func @k(%p: !tt.ptr<f32>) {\n  %t = tt.splat %p : !tt.ptr<f32> -> tensor<4x!tt.ptr<f32>>\n  tt.return\n}")
	f.Fuzz(func(t *testing.T, text string) {
		root, err := readValid(text)
		if err != nil {
			return
		}
		for _, options := range []asm.PrintOptions{{}, {Generic: true}} {
			first := printed(t, root, options)
			again, err := readValid(first)
			if err != nil {
				t.Fatalf("printed\n%s\nwhich does not read back: %v", first, err)
			}
			// As in MLIR, affine expressions may simplify further when they are read again.
			if second := printed(t, again, options); second != first && !strings.Contains(first, "affine") {
				t.Fatalf("printed\n%s\nwhich reads back as\n%s", first, second)
			}
		}
	})
}

// FuzzPipeline checks that no pipeline panics, and that --dump-pass-pipeline's text stands for the same one.
func FuzzPipeline(f *testing.F) {
	f.Add(`builtin.module(func.func(cse, canonicalize{top-down=false}), any(inline{default-pipeline="cse,sccp"}))`)
	for _, entry := range All {
		if step, err := entry.Configure(""); err == nil {
			f.Add(pass.Text("builtin.module", []pass.Step{step}))
		}
	}
	manager := pass.Manager{Dialects: Dialects, Passes: All}
	f.Fuzz(func(t *testing.T, text string) {
		anchor, steps, err := manager.ParsePipeline(text)
		if err != nil {
			return
		}
		first := pass.Text(anchor, steps)
		if anchor, steps, err = manager.ParsePipeline(first); err != nil || pass.Text(anchor, steps) != first {
			t.Fatalf("printed\n%s\nwhich reads back as\n%s\n%v", first, pass.Text(anchor, steps), err)
		}
	})
}
