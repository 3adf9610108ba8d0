package ir_test

import (
	"fmt"
	"os"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/funcs"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
)

// Build a function with the typed constructors of its dialects.
func ExampleBuilder() {
	var b ir.Builder
	square := funcs.NewFunc(&b, "square", ir.Function([]ir.Type{ir.F32}, []ir.Type{ir.F32}))
	entry := square.Body().AddBlock(ir.F32)
	b.SetPoint(ir.AtEnd(entry))
	x := entry.Args()[0]
	funcs.NewReturn(&b, []*ir.Value{arith.NewMulF(&b, x, x).Out()})

	if err := asm.Print(os.Stdout, square.Op, asm.PrintOptions{}); err != nil {
		fmt.Println(err)
	}
	// Output:
	// func.func @square(%arg0: f32) -> f32 {
	//   %0 = arith.mulf %arg0, %arg0 : f32
	//   return %0 : f32
	// }
}
