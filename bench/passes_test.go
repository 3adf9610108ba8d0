package main

import (
	"slices"
	"strings"
	"testing"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/passes"
)

func TestEveryPassHasARow(t *testing.T) {
	timed := map[string]bool{}
	for _, st := range stages {
		for _, flag := range flags(st.shared + " " + st.own) {
			name, _, _ := strings.Cut(flag, "=")
			timed[name] = true
		}
	}
	for _, entry := range passes.All {
		if name := entry.Info().Name; !timed["--"+name] {
			t.Errorf("no stage in pass_stages.go times %s", name)
		}
	}
}

// checkers look at every op, and have nothing to change in a good input.
var checkers = []string{"check-llvm-only", "check-schedulable", "finish-ktir", "ktir-check-legality", "report-legalization"}

func TestEveryPassHasWork(t *testing.T) {
	worked := map[string]bool{}
	for _, st := range stages {
		var text strings.Builder
		arranged := shape{name: "long", arrange: (*program).writeLong}
		if st.source.only == "deep" {
			arranged = shape{name: "deep", arrange: (*program).writeDeep}
		}
		arranged.write(st.source, &text, 3)
		before := transformed(t, text.String(), flags(st.after))
		for _, flag := range flags(st.shared + " " + st.own) {
			name, _, _ := strings.Cut(flag[len("--"):], "=")
			worked[name] = transformed(t, text.String(), append(flags(st.after), flag)) != before || worked[name]
		}
	}
	for name, changed := range worked {
		if !changed && !slices.Contains(checkers, name) {
			t.Errorf("%s changes none of its inputs", name)
		}
	}
}

func transformed(t *testing.T, text string, flags []string) string {
	t.Helper()
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatalf("%v: %v", flags, err)
		}
	}
	module, err := asm.Parse(&ir.Source{Name: "input", Text: text}, asm.Config{Dialects: passes.Dialects})
	check(err)
	manager := pass.Manager{Dialects: passes.Dialects, Passes: passes.All}
	for _, flag := range flags {
		name, options, _ := strings.Cut(flag[len("--"):], "=")
		entry, err := manager.Find(name)
		check(err)
		step, err := entry.Configure(options)
		check(err)
		check(manager.Run(module, step))
	}
	check(ir.Verify(module, passes.Dialects...))
	var out strings.Builder
	check(asm.Print(&out, module, asm.PrintOptions{DebugInfo: true}))
	return out.String()
}
