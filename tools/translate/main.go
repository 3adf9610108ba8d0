// Translate takes MLIR to other formats, and back. See docs/translate.md.
package main

import (
	"github.com/strata-compiler/strata/passes"
	"github.com/strata-compiler/strata/tools/driver/translate"
)

func main() {
	translate.Main(translate.Tool{Name: "translate", Dialects: passes.Dialects, Translations: translate.All})
}
