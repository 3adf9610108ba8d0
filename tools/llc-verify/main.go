// Llc-verify has LLVM's back end check a program. See docs/llvm.md.
package main

import (
	"github.com/strata-compiler/strata/passes"
	"github.com/strata-compiler/strata/tools/driver/llcverify"
)

func main() {
	llcverify.Main(llcverify.Tool{Name: "llc-verify", Dialects: passes.Dialects})
}
