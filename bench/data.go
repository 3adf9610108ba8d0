package main

import (
	"fmt"
	"io"
	"math/rand/v2"
)

// Each input here is mostly attributes and types, rather than ops.

// writeElements writes 2 million numbers in decimal, half of them floats.
func writeElements(w io.Writer) {
	const side = 1000
	random := rand.New(rand.NewPCG(5, 6))
	constant := func(name, elem string, element func() any) {
		fmt.Fprintf(w, "  %%%s = arith.constant dense<", name)
		list(w, side, func() { list(w, side, func() { fmt.Fprint(w, element()) }) })
		fmt.Fprintf(w, "> : tensor<%dx%[1]dx%s>\n", side, elem)
	}
	fmt.Fprintln(w, "func.func @f() {")
	constant("weights", "f32", func() any { return fmt.Sprintf("%e", random.NormFloat64()) })
	constant("indices", "i32", func() any { return random.IntN(200_000) - 100_000 })
	fmt.Fprintln(w, "  return\n}")
}

func list(w io.Writer, length int, item func()) {
	separator := "["
	for range length {
		fmt.Fprint(w, separator)
		item()
		separator = ", "
	}
	fmt.Fprint(w, "]")
}

// hexWords writes so many random 32-bit words in hexadecimal.
func hexWords(w io.Writer, seed, words int) {
	data := make([]byte, 4*words)
	_, _ = rand.NewChaCha8([32]byte{byte(seed)}).Read(data)
	fmt.Fprintf(w, "%X", data)
}

// writeWeights writes 20 MB of weights as a model holds them: half in place, and half as resources.
func writeWeights(w io.Writer) {
	const tensors, words = 5, 500_000
	for i := range tensors {
		fmt.Fprintf(w, "memref.global @r%d : memref<%dxf32> = dense_resource<r%[1]d>\nmemref.global @w%[1]d : memref<%[2]dxf32> = dense<\"0x", i, words)
		hexWords(w, i, words)
		fmt.Fprintln(w, `">`)
	}
	separator := "{-# dialect_resources: {builtin: {"
	for i := range tensors {
		fmt.Fprintf(w, "%s\nr%d: \"0x04000000", separator, i)
		hexWords(w, tensors+i, words)
		separator = `",`
	}
	fmt.Fprintln(w, `"}} #-}`)
}

// writeDistinct writes 100,000 different types, and as many different affine maps.
func writeDistinct(w io.Writer) {
	for f := range 1000 {
		fmt.Fprintf(w, "func.func @f%d(%%n: index) {\n", f)
		for i := range 100 {
			fmt.Fprintf(w, "  %%size%d = affine.apply affine_map<(i)[s] -> (i * %d + s floordiv %d)>(%%n)[%%n]\n", i, f+2, i+2)
			fmt.Fprintf(w, "  %%empty%d = tensor.empty(%%size%[1]d) : tensor<?x%dx%dxf32>\n", i, f+1, i+1)
		}
		fmt.Fprintln(w, "  return\n}")
	}
}

// writeDictionary writes one dictionary of 200,000 entries, out of order.
func writeDictionary(w io.Writer) {
	const entries = 200_000
	fmt.Fprint(w, "module attributes {table.size")
	for i := range entries {
		fmt.Fprintf(w, ", table.entry%d = %d : i32", i*7919%entries, i)
	}
	fmt.Fprintln(w, "} {}")
}

// writeLLVMData writes a global of a million numbers.
func writeLLVMData(w io.Writer) {
	const words = 1_000_000
	fmt.Fprint(w, `llvm.mlir.global @table(dense<"0x`)
	hexWords(w, 0, words)
	fmt.Fprintf(w, "\"> : tensor<%dxi32>) : !llvm.array<%[1]d x i32>\n", words)
}

// writeSPIRVData writes half a million numbers, in arrays that each fit an instruction.
func writeSPIRVData(w io.Writer) {
	const words = 50_000
	fmt.Fprintln(w, "spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader], []> {\nspirv.func @f() \"None\" {")
	for i := range 10 {
		fmt.Fprintf(w, `  %%c%d = spirv.Constant dense<"0x`, i)
		hexWords(w, i, words)
		fmt.Fprintf(w, "\"> : tensor<%dxi32> : !spirv.array<%[1]d x i32>\n", words)
	}
	fmt.Fprintln(w, "  spirv.Return\n}\n}")
}
