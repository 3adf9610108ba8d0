// Library does what opt does through the Go API alone, with Go's own policy for memory, so that bench can time that.
//
//	library FILE [PASS,...]
package main

import (
	"bufio"
	"cmp"
	"log"
	"os"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/passes"
)

func main() {
	if len(os.Args) < 2 {
		log.Fatal("usage: library FILE [PASS,...]")
	}
	text, err := os.ReadFile(os.Args[1])
	check(err)
	module, err := asm.Parse(&ir.Source{Name: os.Args[1], Text: string(text)}, asm.Config{Dialects: passes.Dialects})
	check(err)
	check(ir.Verify(module, passes.Dialects...))

	manager := pass.Manager{Dialects: passes.Dialects, Passes: passes.All}
	for _, pipeline := range os.Args[2:] {
		steps, err := manager.ParseSteps(pipeline)
		check(err)
		check(manager.Run(module, steps...))
	}
	out := bufio.NewWriter(os.Stdout)
	check(cmp.Or(asm.Print(out, module, asm.PrintOptions{}), out.Flush()))
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
