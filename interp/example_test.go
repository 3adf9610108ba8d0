package interp_test

import (
	"fmt"
	"log"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/funcs"
	"github.com/strata-compiler/strata/interp"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
	"github.com/strata-compiler/strata/ir/builtin"
)

func ExampleProgram_Run() {
	module, err := asm.Parse(&ir.Source{Name: "square.mlir", Text: `
		func.func @square(%x: tensor<4xf32>) -> tensor<4xf32> {
		  %y = arith.mulf %x, %x : tensor<4xf32>
		  return %y : tensor<4xf32>
		}`}, asm.Config{Dialects: ir.Registry{arith.Dialect{}, builtin.Dialect{}, funcs.Dialect{}}})
	if err != nil {
		log.Fatal(err)
	}
	program, err := interp.Load(module, "square")
	if err != nil {
		log.Fatal(err)
	}
	x := interp.Generate(ir.F32, []int64{4}, func(i int) float64 { return float64(i) })
	results, err := program.Run(interp.Options{}, x)
	fmt.Println(results[0].Floats(), err)
	// Output: [0 1 4 9] <nil>
}
