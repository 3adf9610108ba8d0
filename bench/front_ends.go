package main

import (
	"fmt"
	"io"
	"strings"
)

// Each input here is mostly what a front end writes around the code.

// writeDeclarations writes 100,000 external functions, with attributes on their parameters.
func writeDeclarations(w io.Writer) {
	for i := range 100_000 {
		fmt.Fprintf(w, "func.func private @_ZN5model6layers%dforwardEv(i32 {llvm.noundef}, memref<?x%dxf32> {llvm.noalias}, f32)"+
			" -> (i64 {llvm.signext}) attributes {llvm.emit_c_interface}\n", i, i%50+1)
	}
}

// writeModules writes 40,000 modules, each with another inside it.
func writeModules(w io.Writer) {
	for i := range 40_000 {
		fmt.Fprintf(w, nestedModules, i)
	}
}

const nestedModules = `module @m%d {
  module @device {
    func.func @twice(%%x: i32) -> i32 {
      %%y = arith.addi %%x, %%x : i32
      return %%y : i32
    }
  }
}
`

// writeStrings writes 30,000 strings that have escapes.
func writeStrings(w io.Writer) {
	for i := range 30_000 {
		fmt.Fprintf(w, "llvm.mlir.global internal constant @text%d(\"%s%[1]d\\00\")\n", i, strings.Repeat(`a line of a message, and its end\0A`, 20))
	}
}

// writeUnregistered writes 200,000 ops of a dialect that neither tool has.
func writeUnregistered(w io.Writer) {
	for f := range 2000 {
		fmt.Fprintf(w, "func.func @f%d(%%x0: !other.tile<%d>) {\n", f, f%9)
		for i := range 100 {
			fmt.Fprintf(w, "  %%x%d = \"other.op%d\"(%%x%d) {layout = #other.layout<[1, %d]>, name = \"node%[3]d\"} : (!other.tile<%[5]d>) -> !other.tile<%[5]d>\n",
				i+1, i%40, i, i%7, f%9)
		}
		fmt.Fprintln(w, "  return\n}")
	}
}

// writeDebugInfo writes 6,000 functions as clang does with -g, each with ten variables.
func writeDebugInfo(w io.Writer) {
	const functions, variables = 6000, 10
	_, _ = io.WriteString(w, compileUnit)
	for f := range functions {
		fmt.Fprintf(w, subprogram, f, f+1)
		for i := range variables {
			fmt.Fprintf(w, "#v%d_%d = #llvm.di_local_variable<scope = #f%[1]d, name = \"x%[2]d\", file = #file, line = %d, type = #int>\n", f, i, f+i)
		}
	}
	for f := range functions {
		fmt.Fprintf(w, "llvm.func @f%d(%%x0: i32) {\n", f)
		for i := range variables {
			fmt.Fprintf(w, describedSum, f, i, i+1, f+i)
		}
		fmt.Fprintf(w, "  llvm.return\n} loc(fused<#f%d>[\"a.c\":%[1]d:1])\n", f)
	}
}

const compileUnit = `#file = #llvm.di_file<"a.c" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file, isOptimized = false, emissionKind = Full>
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
#signature = #llvm.di_subroutine_type<types = #int>
`

const subprogram = `#f%[1]d = #llvm.di_subprogram<id = distinct[%[2]d]<>, compileUnit = #unit, scope = #file, name = "f%[1]d", file = #file, ` +
	`line = %[1]d, subprogramFlags = Definition, type = #signature>
`

const describedSum = `  %%x%[3]d = llvm.add %%x%[2]d, %%x0 : i32 loc(fused<#f%[1]d>["a.c":%[4]d:3])
  llvm.intr.dbg.value #v%[1]d_%[2]d = %%x%[3]d : i32 loc(fused<#f%[1]d>["a.c":%[4]d:1])
`
