package main

import (
	"fmt"
	"io"
)

// writeTensors writes 1,000 functions of three layers each, in chains of ten calls.
func writeTensors(w io.Writer) {
	fmt.Fprint(w, "#id = affine_map<(i, j) -> (i, j)>\n")
	for i := range 1000 {
		matrix, rows := fmt.Sprintf("tensor<%dx%[1]dxf32>", 64<<(i/10%3)), fmt.Sprintf("tensor<8x%dxf32>", 64<<(i/10%3))
		fmt.Fprintf(w, functionHead, i, matrix)
		for k := range 3 {
			fmt.Fprintf(w, layer, k, k+1, matrix, rows, 64<<(i/10%3))
		}
		if i%10 == 0 {
			fmt.Fprintf(w, "  return %%x3 : %s\n}\n", matrix)
		} else {
			fmt.Fprintf(w, "  %%y = call @f%d(%%x3, %%w) : (%s, %[2]s) -> %[2]s\n  return %%y : %[2]s\n}\n", i-1, matrix)
		}
	}
}

const functionHead = `func.func @f%d(%%x0: %s, %%w: %[2]s) -> %[2]s {
  %%c0 = arith.constant 0 : index
  %%c8 = arith.constant 8 : index
  %%c64 = arith.constant 64 : index
  %%zero = arith.constant 0.0 : f32
`

// A layer is a product, an element-wise sum, and a loop over tiles.
const layer = `  %%empty%[1]d = tensor.empty() : %[3]s
  %%zeros%[1]d = linalg.fill ins(%%zero : f32) outs(%%empty%[1]d : %[3]s) -> %[3]s
  %%product%[1]d = linalg.matmul ins(%%x%[1]d, %%w : %[3]s, %[3]s) outs(%%zeros%[1]d : %[3]s) -> %[3]s
  %%sum%[1]d = linalg.generic {indexing_maps = [#id, #id, #id], iterator_types = ["parallel", "parallel"]}
      ins(%%product%[1]d, %%w : %[3]s, %[3]s) outs(%%product%[1]d : %[3]s) {
  ^bb0(%%a: f32, %%b: f32, %%out: f32):
    %%s = arith.addf %%a, %%b : f32
    linalg.yield %%s : f32
  } -> %[3]s
  %%x%[2]d = scf.for %%i = %%c0 to %%c64 step %%c8 iter_args(%%t = %%sum%[1]d) -> %[3]s {
    %%tile = tensor.extract_slice %%t[%%i, 0] [8, %[5]d] [1, 1] : %[3]s to %[4]s
    %%exp = linalg.exp ins(%%tile : %[4]s) outs(%%tile : %[4]s) -> %[4]s
    %%next = tensor.insert_slice %%exp into %%t[%%i, 0] [8, %[5]d] [1, 1] : %[4]s into %[3]s
    scf.yield %%next : %[3]s
  }
`
