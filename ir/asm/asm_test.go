package asm_test

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/funcs"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
)

var config = asm.Config{Dialects: ir.Registry{arith.Dialect{}, funcs.Dialect{}}, AllowUnregistered: true}

// reprint returns the printed text, or else the error.
func reprint(text string, options asm.PrintOptions) (string, error) {
	root, err := asm.Parse(&ir.Source{Name: "in", Text: text}, config)
	if err == nil {
		err = ir.Verify(root)
	}
	if err != nil {
		return "", err
	}
	var out strings.Builder
	err = asm.Print(&out, root, options)
	return out.String(), err
}

func manyFunctions(n int, between func(i int) string) string {
	var text strings.Builder
	for i := range n {
		fmt.Fprintf(&text, `func.func @f%d(%%x: i32) -> i32 {
  %%c = arith.constant %d : i32 loc(#late)
  %%y = "t.op"(%%x, %%c) {id = distinct[%d]<>, map = affine_map<(i) -> (i + %d)>} : (i32, i32) -> i32
  return %%y : i32
}
%s`, i, i%7, i%50, i%11, between(i))
	}
	return text.String() + "#late = loc(\"k.py\":1:2)\n"
}

// oneFunction has so many blocks, each of so many ops.
func oneFunction(blocks, ops int) string {
	var text strings.Builder
	text.WriteString("func.func @f(%x0: i32) {\n")
	for i := range blocks * ops {
		fmt.Fprintf(&text, "%%x%d = \"t.op\"(%%x%d) {map = affine_map<(i) -> (i + %d)>} : (i32) -> i32\n", i+1, i, i/100)
		if i%ops == ops-1 {
			fmt.Fprintf(&text, "\"t.br\"()[^b%d] : () -> ()\n^b%[1]d:\n", i)
		}
	}
	return text.String() + "return\n}\n"
}

// manyAliases defines locations that refer to near and far earlier ones, with a line of its own in the middle.
func manyAliases(odd string) string {
	const n = 12_000
	var text strings.Builder
	text.WriteString("#l0 = loc(unknown)\n")
	for i := 1; i < n; i++ {
		fmt.Fprintf(&text, "#l%d = loc(callsite(\"k.py\":%[1]d:1 at #l%d))\n", i, max(i/2, i-1-i%2*i))
		if i == 9000 {
			text.WriteString(odd)
		}
	}
	for i := range n {
		fmt.Fprintf(&text, "\"t.op\"() : () -> () loc(#l%d)\n", i)
	}
	return text.String()
}

func TestThreadsDoNotChangeTheResult(t *testing.T) {
	at := func(where int, text string) func(int) string {
		return func(i int) string {
			if i == where {
				return text
			}
			return ""
		}
	}
	inputs := map[string]string{
		"plain":                  manyFunctions(1500, at(-1, "")),
		"long block":             oneFunction(1, 5000),
		"many blocks":            oneFunction(1500, 2),
		"alias":                  manyFunctions(1500, at(700, "#a = 1\n\"t.use\"() {a = #a} : () -> ()\n")),
		"error: top-level value": manyFunctions(1500, at(700, "%x = \"t.def\"() : () -> i32\n")),
		"distinct with an alias": manyFunctions(1500, at(700, "\"t.use\"() {a = distinct[99]<[distinct[98]<1>]>} : () -> ()\n")),
		"nested module":          manyFunctions(1500, at(700, "module {\n"+strings.TrimSuffix(manyFunctions(600, at(-1, "")), "#late = loc(\"k.py\":1:2)\n")+"}\n")),
		"error: syntax":          manyFunctions(1500, at(1200, "func.func @bad(\n")),
		"resource": manyFunctions(1500, at(700, "\"t.use\"() {a = dense_resource<r> : tensor<1xi8>} : () -> ()\n")) +
			`{-# dialect_resources: {builtin: {r: "0x0100000007"}} #-}`,
		"aliases":                    manyAliases(""),
		"two aliases on a line":      manyAliases("#a = 1 #b = [#a]\n"),
		"alias on two lines":         manyAliases("#a = [1,\n#l7]\n"),
		"alias before an op":         manyAliases("#a = 1 \"t.odd\"() : () -> ()\n"),
		"error: later alias":         manyAliases("#a = loc(#l9001)\n"),
		"error: alias of itself":     manyAliases("#a = [#a]\n"),
		"error: alias defined twice": manyAliases("#l8000 = loc(unknown)\n"),
	}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for name, text := range inputs {
		for _, options := range []asm.PrintOptions{{}, {Generic: true, DebugInfo: true}} {
			runtime.GOMAXPROCS(1)
			want, wantErr := reprint(text, options)
			if strings.HasPrefix(name, "error:") != (wantErr != nil) {
				t.Errorf("%s: error %v", name, wantErr)
			}
			runtime.GOMAXPROCS(8)
			if got, err := reprint(text, options); got != want || fmt.Sprint(err) != fmt.Sprint(wantErr) {
				t.Errorf("%s: 8 threads differ from 1; errors %v and %v", name, err, wantErr)
			}
		}
	}
}

func TestLongDataKeepsItsPlace(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	digits := func(bytes int) string {
		data := make([]byte, bytes)
		for i := range data {
			data[i] = byte(random.Uint32())
		}
		return fmt.Sprintf("%X", data)
	}
	const size = 700_001
	a, b, r := digits(size), digits(size), digits(3*size)
	text := fmt.Sprintf(`#map = affine_map<() -> (1)>
"builtin.module"() ({
  "t.a"() {a = dense<"0x%s"> : tensor<%dxi8>, b = #map, c = dense<"0x%s"> : tensor<%[2]dxi8>, d = dense_resource<r> : tensor<%[4]dxi8>} : () -> ()
}) : () -> ()

{-#
  dialect_resources: {
    builtin: {
      r: "0x01000000%s"
    }
  }
#-}
`, a, size, b, 3*size, r)
	for _, input := range []string{text, strings.Replace(text, b[1000:], strings.ToLower(b[1000:]), 1)} {
		if got, err := reprint(input, asm.PrintOptions{Generic: true}); err != nil || got != text {
			t.Errorf("the text changed; error %v", err)
		}
	}
}

func TestLimitsAreRefused(t *testing.T) {
	const deep = 100_000
	doubling := "#a0 = [1]\n"
	for i := range 60 {
		doubling += fmt.Sprintf("#a%d = [#a%d, #a%[2]d]\n", i+1, i)
	}
	for name, text := range map[string]string{
		"regions":   strings.Repeat(`"t.a"() ({`, deep),
		"arrays":    "#a = " + strings.Repeat("[", deep),
		"elements":  "#a = dense<" + strings.Repeat("[", deep) + "> : tensor<1xi8>",
		"tuples":    "!t = " + strings.Repeat("tuple<", deep),
		"functions": "!t = " + strings.Repeat("(", deep),
		"locations": "#a = loc(" + strings.Repeat(`"n"(`, deep),
		"affine":    "#a = affine_map<(i) -> " + strings.Repeat("(", deep),
		"sums":      "#a = affine_map<(i, j) -> (i" + strings.Repeat(" + j + i", deep),
		"aliases":   doubling,
	} {
		if _, err := reprint(text, asm.PrintOptions{}); err == nil || !strings.Contains(err.Error(), "limit") {
			t.Errorf("%s: got %v, want an error that states a limit", name, err)
		}
	}
}

func FuzzRoundTrip(f *testing.F) {
	f.Add(manyFunctions(2, func(int) string { return "" }))
	f.Add(`"t.a"() {a = dense<[1.5, 2.0]> : tensor<2xf16>, b = array<i8: 1>, c = memref<?xi1, strided<[?]>>} : () -> ()`)
	f.Add(`"t.a"() ({ ^a(%x: !x.y<z>): "t.b"()[^b] : () -> () ^b: "t.c"() {s = sparse<[[0]], [1]> : vector<2xi3>} : () -> () }) : () -> ()`)
	f.Fuzz(func(t *testing.T, text string) {
		first, err := reprint(text, asm.PrintOptions{})
		if err != nil {
			return
		}
		// Affine expressions may simplify further when they are read again.
		if second, err := reprint(first, asm.PrintOptions{}); err != nil || second != first && !strings.Contains(first, "affine_") {
			t.Fatalf("printed\n%s\nwhich reads back as\n%s\n%v", first, second, err)
		}
	})
}
