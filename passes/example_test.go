package passes_test

import (
	"log"
	"os"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/passes"
)

// Read a module, run a pipeline on it, and print it.
func Example() {
	source := &ir.Source{Name: "zero.mlir", Text: `
		func.func @zero(%x: i32) -> i32 {
		  %y = arith.subi %x, %x : i32
		  return %y : i32
		}`}
	module, err := asm.Parse(source, asm.Config{Dialects: passes.Dialects})
	check(err)
	check(ir.Verify(module, passes.Dialects...))

	manager := pass.Manager{Dialects: passes.Dialects, Passes: passes.All}
	steps, err := manager.ParseSteps("canonicalize,cse")
	check(err)
	check(manager.Run(module, steps...))
	check(asm.Print(os.Stdout, module, asm.PrintOptions{}))
	// Output:
	// module {
	//   func.func @zero(%arg0: i32) -> i32 {
	//     %c0_i32 = arith.constant 0 : i32
	//     return %c0_i32 : i32
	//   }
	// }
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
