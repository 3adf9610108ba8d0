// Myopt is an opt with a dialect and a pass of its own. It links only the parts of Strata that it names; package passes
// lists them all.
//
//	go run . clamp.mlir --canonicalize --lower-demo
package main

import (
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/funcs"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/builtin"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/tools/driver/opt"
	"github.com/strata-compiler/strata/transforms/canonicalize"
)

func main() {
	opt.Main(opt.Tool{
		Name:     "myopt",
		Dialects: ir.Registry{arith.Dialect{}, builtin.Dialect{}, funcs.Dialect{}, Dialect{}},
		Passes:   []pass.Entry{&canonicalize.Pass, &lowerDemo},
	})
}
