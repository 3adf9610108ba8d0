// Opgen writes ops_gen.go for the dialect in the current folder: a view with typed accessors, a kind and a constructor
// for each ir.OpDef that has a name, and a type with constants for each ir.Enum.
//
// It reads the declarations as syntax, so it works while the package does not compile yet.
package main

import (
	"fmt"
	"os"
)

const outputName = "ops_gen.go"

func main() {
	code, err := generate(".")
	if err == nil {
		err = os.WriteFile(outputName, code, 0o644)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "opgen:", err)
		os.Exit(1)
	}
}

// generate returns the generated file for the package in dir.
func generate(dir string) (code []byte, err error) {
	defer func() {
		switch r := recover().(type) {
		case nil:
		case badDeclaration:
			err = r
		default:
			panic(r)
		}
	}()
	return emit(newLoader().load(dir, "")), nil
}
