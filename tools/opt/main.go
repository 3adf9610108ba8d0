// Opt reads MLIR, runs passes on it, and prints it. See docs/opt.md.
package main

import (
	"github.com/strata-compiler/strata/passes"
	"github.com/strata-compiler/strata/tools/driver/opt"
)

func main() {
	opt.Main(opt.Tool{Name: "opt", Dialects: passes.Dialects, Passes: passes.All})
}
