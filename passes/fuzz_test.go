package passes

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/strata-compiler/strata/dialects/affine"
	"github.com/strata-compiler/strata/ir"
	maps "github.com/strata-compiler/strata/ir/affine"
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
	f.Add(`"a.b"() {m = affine_map<(d0, d1) -> (d0 + (d0 + d1))>} : () -> ()`)
	f.Add("module attributes {a.b = #x.y<\"\r\",\r\r\n1>} {}")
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
			checkReadsBack(t, root, options, maxSimplifications)
		}
	})
}

// Each reading simplifies by local rules, so an expression settles after a few.
const maxSimplifications = 8

func checkReadsBack(t *testing.T, root *ir.Op, options asm.PrintOptions, simplifications int) {
	first := printed(t, root, options)
	again, err := readValid(first)
	if err != nil {
		t.Fatalf("printed\n%s\nwhich does not read back: %v", first, err)
	}
	if second := printed(t, again, options); second != first {
		if simplifications == 0 || !simplifiesWhenRead(t, root) {
			t.Fatalf("printed\n%s\nwhich reads back as\n%s", first, second)
		}
		checkReadsBack(t, again, options, simplifications-1)
	}
}

// simplifiesWhenRead reports whether root has an affine expression whose own text reads as a simpler one. MLIR 22 does the
// same, since it prints a + (b + c) without brackets, and subscripts with values in place of dims.
func simplifiesWhenRead(t *testing.T, root *ir.Op) (found bool) {
	try := func(text string) {
		attr, err := asm.ParseAttr(text, asm.Config{})
		found = found || err == nil && ir.Text(attr) != text
	}
	for line := range strings.Lines(printed(t, root, asm.PrintOptions{Generic: true})) {
		if _, text, _ := strings.Cut(strings.TrimSpace(line), " = "); line[0] == '#' && strings.HasPrefix(text, "affine_") {
			try(text)
		}
	}
	ir.Walk(root, func(op *ir.Op) {
		for _, a := range affine.ApplicationsOf(op) {
			try(asSubscripts(a))
		}
	})
	return found
}

// asSubscripts writes a map with its inputs numbered as a reader of subscripts does: once each, in the order of use.
func asSubscripts(a affine.Application) string {
	var used [2][]*ir.Value
	name := func(buf []byte, isSymbol bool, position int) []byte {
		kind := 0
		if isSymbol {
			kind, position = 1, position+a.Map.NumDims()
		}
		if !slices.Contains(used[kind], a.Operands[position]) {
			used[kind] = append(used[kind], a.Operands[position])
		}
		return fmt.Appendf(buf, "%c%d", "ds"[kind], slices.Index(used[kind], a.Operands[position]))
	}
	var results []string
	for _, e := range a.Map.Results() {
		results = append(results, string(e.Append(nil, name)))
	}
	inputs := strings.TrimSuffix(maps.NewMap(len(used[0]), len(used[1])).String(), "()")
	return "affine_map<" + inputs + "(" + strings.Join(results, ", ") + ")>"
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
