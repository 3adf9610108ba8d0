// Docgen writes the generated pages of the manual. See docs/building.md.
package main

import (
	"github.com/strata-compiler/strata/passes"
	"github.com/strata-compiler/strata/tools/driver/docgen"
)

func main() {
	docgen.Main(docgen.Tool{Name: "docgen", Dialects: passes.Dialects, Passes: passes.All})
}
