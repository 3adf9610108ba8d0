package asm_test

import (
	"fmt"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
)

func ExampleParseAttr() {
	attr, err := asm.ParseAttr("dense<[7, 7]> : tensor<2xi8>", asm.Config{})
	fmt.Println(ir.Text(attr), err)
	// Output: dense<7> : tensor<2xi8> <nil>
}
