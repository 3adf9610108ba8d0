package pass_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/builtin"
	"github.com/strata-compiler/strata/ir/pass"
)

type tileOptions struct {
	Sizes []int64 `opt:"sizes"`
	Mode  string  `opt:"mode" choices:"fast,exact"`
	Note  string  `opt:"note"`
	Depth uint8   `opt:"depth"`
	Ratio float64 `opt:"ratio"`
	Peel  bool    `opt:"peel"`
}

var tile = pass.Def[tileOptions]{
	Name:     "tile",
	Aliases:  []string{"block"},
	Defaults: tileOptions{Sizes: []int64{8}, Mode: "fast"},
	Validate: func(opts tileOptions) error {
		if len(opts.Sizes) > 3 {
			return errors.New("too many sizes")
		}
		return nil
	},
}

var (
	plain    = pass.Def[pass.NoOptions]{Name: "plain"}
	anchored = pass.Def[pass.NoOptions]{Name: "anchored", On: pass.OpNamed("func.func")}
	both     = pass.Pipeline[tileOptions]{Name: "both", Defaults: tile.Defaults, Steps: func(opts tileOptions) []pass.Step {
		return []pass.Step{plain.Default(), tile.With(opts)}
	}}
)

func newManager() *pass.Manager {
	return &pass.Manager{Dialects: ir.Registry{builtin.Dialect{}}, Passes: []pass.Entry{&tile, &plain, &anchored, &both}}
}

func reprint(text string) (string, error) {
	anchor, steps, err := newManager().ParsePipeline(text)
	return strings.Join(strings.Fields(pass.Text(anchor, steps)), " "), err
}

func TestPipelinesReadAndPrint(t *testing.T) {
	for _, c := range [][2]string{
		{"builtin.module()", "builtin.module( )"},
		{" any ( plain , builtin.module(plain) ) ", "any( plain, builtin.module( plain ) )"},
		{"any(block)", "any( tile{depth=0 mode=fast note= peel=false ratio=0 sizes={8}} )"},
		{"any(tile{peel sizes=16,2 depth=0x10 ratio=.5})", "depth=16 mode=fast note= peel=true ratio=0.5 sizes={16,2}"},
		{"any(tile{sizes={1, 2} sizes=3})", "sizes={1,2,3}"},
		{"any(tile{sizes=})", "sizes={}"},
		{`any(tile{note="a, b)" mode='exact'})`, "mode=exact note={a, b)} "},
		{"any(tile{note={x{y=1 z=2}}})", "note={x{y=1 z=2}} "},
		{"any(both{sizes=4})", "any( plain, tile{depth=0 mode=fast note= peel=false ratio=0 sizes={4}} )"},
	} {
		got, err := reprint(c[0])
		if err != nil || !strings.Contains(got, c[1]) {
			t.Errorf("%s: got %q, %v; want %q", c[0], got, err, c[1])
		}
		if again, err := reprint(got); again != got {
			t.Errorf("%s reads back as %q, %v", got, again, err)
		}
	}
}

func TestBadPipelines(t *testing.T) {
	for _, c := range [][2]string{
		{"plain", "wrapped with the anchor"},
		{"any(plain", ":1:4: error: encountered unbalanced"},
		{"any(plain))", "extra closing"},
		{"any(plain,)", "expected the name"},
		{"any(plain plain)", "expected ','"},
		{"any(tile{peel)", "missing closing '}'"},
		{"any(plian)", "did you mean 'plain'?"},
		{"builtin.modlue(plain)", "did you mean 'builtin.module'?"},
		{"any(builtin.unrealized_conversion_cast(plain))", "not isolated"},
		{"builtin.module(anchored)", "func.func(anchored)"},
		{"any(tile{size=1})", "did you mean 'sizes'?"},
		{"any(plain{x=1})", "it takes none"},
		{"any(tile{sizes})", "needs a value"},
		{"any(tile{sizes=1,x})", "'x' is not an integer"},
		{"any(tile{depth=256})", "out of range"},
		{"any(tile{mode=slow})", "not one of fast, exact"},
		{"any(tile{peel=maybe})", "not true or false"},
		{"any(tile{sizes=1,2,3,4})", "tile: too many sizes"},
		{strings.Repeat("any(", 10000), "nests more than"},
	} {
		if _, err := reprint(c[0]); err == nil || !strings.Contains(err.Error(), c[1]) {
			t.Errorf("%.60s: got %v; want %q", c[0], err, c[1])
		}
	}
}

func FuzzParsePipeline(f *testing.F) {
	f.Add(`builtin.module(any(tile{sizes={1,2} note="a b" peel}),both)`)
	f.Fuzz(func(t *testing.T, text string) {
		if _, err := reprint(text); err != nil && !strings.HasPrefix(err.Error(), "<pipeline>:") {
			t.Errorf("%q: the error has no location: %v", text, err)
		}
	})
}
