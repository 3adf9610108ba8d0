package pass_test

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
	"github.com/strata-compiler/strata/ir/pass"
)

// units returns a module of n modules, which stand for functions, followed by more text.
func units(t *testing.T, n int, more string) *ir.Op {
	t.Helper()
	var text strings.Builder
	for i := range n {
		fmt.Fprintf(&text, "module @u%d { \"test.op\"() : () -> () }\n", i)
	}
	config := asm.Config{Dialects: newManager().Dialects, AllowUnregistered: true}
	root, err := asm.Parse(&ir.Source{Name: "in", Text: "module @top {" + text.String() + more + "}"}, config)
	if err != nil {
		t.Fatal(err)
	}
	return root
}

func nameOf(op *ir.Op) string {
	name, _ := ir.SymbolName(op)
	return name
}

// step returns a pass that remarks "name:root" and then does something.
func step(name string, scope pass.Scope, do func(*pass.Context, *ir.Op) error) pass.Step {
	def := pass.Def[pass.NoOptions]{Name: name, Scope: scope, Run: func(ctx *pass.Context, root *ir.Op, _ pass.NoOptions) error {
		if ctx.Remarkf(root.Loc(), "%s:%s", name, nameOf(root)); do == nil {
			return nil
		}
		return do(ctx, root)
	}}
	return def.Default()
}

func trace(m *pass.Manager, root *ir.Op, steps ...pass.Step) (string, error) {
	var remarks []string
	m.Report = func(d *ir.Diagnostic) { remarks = append(remarks, d.Message) }
	err := m.Run(root, steps...)
	return strings.Join(remarks, " "), err
}

func TestSchedule(t *testing.T) {
	a, b, whole := step("a", pass.Local, nil), step("b", pass.Local, nil), step("w", pass.Whole, nil)
	passThrough := func(_ pass.Event, run func() error) error { return run() }
	for _, c := range []struct {
		name, more string
		manager    pass.Manager
		steps      []pass.Step
		want       string
	}{
		{name: "local passes fuse", steps: []pass.Step{a, b, whole, a}, want: "a:u0 b:u0 a:u1 b:u1 w:top a:u0 a:u1"},
		{name: "nests fuse too", steps: []pass.Step{a, pass.Nest("any", whole)}, want: "a:u0 w:u0 a:u1 w:u1"},
		{name: "a nest skips other ops", steps: []pass.Step{pass.Nest("func.func", whole)}},
		{name: "a loose op keeps the module whole", more: `"test.op"() : () -> ()`, steps: []pass.Step{a, b}, want: "a:top b:top"},
		{name: "unsplit", manager: pass.Manager{Unsplit: true}, steps: []pass.Step{a}, want: "a:top"},
		{
			name: "hooks unfuse", manager: pass.Manager{Hooks: []pass.Hook{passThrough}},
			steps: []pass.Step{pass.Nest("builtin.module", a, b)}, want: "a:u0 a:u1 b:u0 b:u1",
		},
	} {
		if got, err := trace(&c.manager, units(t, 2, c.more), c.steps...); got != c.want || err != nil {
			t.Errorf("%s: got %q, %v; want %q", c.name, got, err, c.want)
		}
	}
}

func TestParallelReplacementKeepsOrder(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(8))
	replace := step("replace", pass.LocalReplacing, func(ctx *pass.Context, root *ir.Op) error {
		b := pass.Scratch[ir.Builder](ctx)
		b.At(root)
		b.Clone(root, nil).SetAttr(ir.SymbolNameAttr, ir.String("new_"+nameOf(root)))
		root.Erase()
		return nil
	})
	const n = 500
	var wantTrace, wantNames, names []string
	for i := range n {
		wantTrace = append(wantTrace, fmt.Sprintf("replace:u%d next:new_u%[1]d", i))
		wantNames = append(wantNames, fmt.Sprint("new_u", i))
	}
	root := units(t, n, "")
	if got, err := trace(newManager(), root, replace, step("next", pass.Local, nil)); err != nil || got != strings.Join(wantTrace, " ") {
		t.Errorf("got %.200q, %v", got, err)
	}
	for op := range root.Regions()[0].Entry().Ops() {
		names = append(names, nameOf(op))
	}
	if !slices.Equal(names, wantNames) {
		t.Errorf("got %v", names)
	}
}

func TestFailures(t *testing.T) {
	spoil := step("spoil", pass.Local, func(_ *pass.Context, root *ir.Op) error { root.SetAttr("bad", ir.String("")); return nil })
	mend := step("mend", pass.Local, func(_ *pass.Context, root *ir.Op) error { root.SetAttr("bad", nil); return nil })
	clash := step("clash", pass.Local, func(_ *pass.Context, root *ir.Op) error {
		root.SetAttr(ir.SymbolNameAttr, ir.String("same"))
		return nil
	})
	crash := step("crash", pass.Local, func(*pass.Context, *ir.Op) error { panic("oops") })
	named := func(steps ...pass.Step) pass.Step {
		pipeline := pass.Pipeline[pass.NoOptions]{Name: "named", Steps: func(pass.NoOptions) []pass.Step { return steps }}
		return pipeline.Default()
	}
	for _, c := range []struct {
		verify pass.Verification
		steps  []pass.Step
		want   string
	}{
		{pass.VerifySteps, []pass.Step{spoil, mend}, "dialect-prefixed"},
		{pass.VerifyNever, []pass.Step{spoil}, "<nil>"},
		{pass.VerifySteps, []pass.Step{named(spoil, mend)}, "<nil>"},
		{pass.VerifyEveryPass, []pass.Step{named(spoil, mend)}, "error: 'builtin.module' op can only"},
		{pass.VerifySteps, []pass.Step{named(spoil)}, "internal error: pipeline 'named' made invalid IR"},
		{pass.VerifySteps, []pass.Step{clash}, "redefinition of symbol"},
		{pass.VerifySteps, []pass.Step{crash}, "in:2:1: error: internal error: pass 'crash' crashed on 'builtin.module' @u1: oops"},
	} {
		if _, err := trace(&pass.Manager{Verify: c.verify}, units(t, 2, ""), c.steps...); !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("got %v; want %q", err, c.want)
		}
	}
}

func TestAnalysesLastUntilAChange(t *testing.T) {
	type generation int
	var built generation
	var seen []generation
	ask := func(changed bool) pass.Step {
		return step("ask", pass.Whole, func(ctx *pass.Context, root *ir.Op) error {
			seen = append(seen, pass.Analysis(ctx, root, func(*ir.Op) generation { built++; return built }))
			ctx.SetChanged(changed)
			return nil
		})
	}
	err := newManager().Run(units(t, 1, ""), ask(false), ask(true), ask(false), step("inner", pass.Local, nil), ask(false))
	if want := []generation{1, 1, 2, 3}; err != nil || !slices.Equal(seen, want) {
		t.Errorf("got %v, %v; want %v", seen, err, want)
	}
}

func TestErasedOpsHoldNothingAfterwards(t *testing.T) {
	for _, scope := range []pass.Scope{pass.Local, pass.Whole} {
		root := units(t, 0, `module @u {
  %x = "test.kept"() : () -> i32
  "test.kept"(%x) ({
    "test.erased"(%x) ({ "test.inner"(%x) : (i32) -> () }) : (i32) -> ()
  ^erased:
    "test.inner"(%x) : (i32) -> ()
  }) : (i32) -> ()
}`)
		var all []*ir.Op
		ir.Walk(root, func(op *ir.Op) { all = append(all, op) })
		erase := step("erase", scope, func(*pass.Context, *ir.Op) error {
			op := all[slices.IndexFunc(all, func(op *ir.Op) bool { return op.Name() == "test.erased" })]
			region := op.Block().Region()
			region.Last().Erase()
			if op.Erase(); len(op.Operands()) != 1 {
				t.Error("an erased op cannot be read in its own pass")
			}
			return nil
		})
		if _, err := trace(&pass.Manager{}, root, erase); err != nil {
			t.Fatal(err)
		}
		operands := 0
		for _, op := range all {
			if operands += len(op.Operands()); op.IsErased() && len(op.Regions()) > 0 {
				t.Errorf("%s keeps its regions", op.Name())
			}
		}
		if operands != 1 {
			t.Errorf("%d operands remain, want only that of the op that was kept", operands)
		}
	}
}
