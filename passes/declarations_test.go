package passes

import (
	"strings"
	"testing"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
)

// Formats are compiled on first use, so this is also what proves each of them well formed.
func TestEveryOpHasADocAndAnExampleThatParses(t *testing.T) {
	config := asm.Config{Dialects: Dialects, AllowUndefined: true}
	for _, dialect := range Dialects {
		for _, kind := range dialect.Ops() {
			def := kind.Def()
			if !strings.HasSuffix(def.Doc, ".") {
				t.Errorf("%s has no sentence for a Doc", def.Name)
			}
			root, err := asm.Parse(&ir.Source{Name: def.Name, Text: def.Example}, config)
			if err != nil {
				t.Error(err)
				continue
			}
			shown := ir.WalkPre(root, func(op *ir.Op) ir.WalkAction {
				if op.Kind() == kind {
					return ir.Stop
				}
				return ir.Advance
			})
			if !shown {
				t.Errorf("the example of %s does not use it", def.Name)
			}
		}
	}
}
