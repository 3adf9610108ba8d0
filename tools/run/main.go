// Run executes TTIR, KTIR, any stage between them, or a plain program. See docs/run.md.
package main

import (
	"github.com/strata-compiler/strata/passes"
	"github.com/strata-compiler/strata/tools/driver/run"
)

func main() {
	run.Main(run.Tool{Name: "run", Dialects: passes.Dialects, Passes: passes.All})
}
