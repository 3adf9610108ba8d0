package main

import (
	"fmt"
	"io"
	"math/rand/v2"
)

// Each input here stretches one dimension of the IR.

// writeOneBlock writes a function of 400,000 ops with no regions.
func writeOneBlock(w io.Writer) {
	f := function{w: w, random: rand.New(rand.NewPCG(3, 4)), float: "f32", memref: "memref<256xf32>", flat: true}
	f.define("f", 400_000)
}

// writeNests writes 200 functions, each a nest of 200 loops and conditions.
func writeNests(w io.Writer) {
	const depth = 200
	for f := range 200 {
		fmt.Fprintf(w, "func.func @f%d(%%m: memref<?xindex>, %%n: index, %%i0: index) {\n", f)
		for d := 0; d < depth; d += 2 {
			fmt.Fprintf(w, nestLevel, d, d+1, d+2)
		}
		for range depth {
			fmt.Fprintln(w, "}")
		}
		fmt.Fprintln(w, "return\n}")
	}
}

const nestLevel = `%%step%[1]d = arith.constant 1 : index
scf.for %%i%[2]d = %%i%[1]d to %%n step %%step%[1]d {
%%x%[1]d = memref.load %%m[%%i%[2]d] : memref<?xindex>
%%less%[1]d = arith.cmpi slt, %%x%[1]d, %%n : index
scf.if %%less%[1]d {
%%i%[3]d = arith.addi %%x%[1]d, %%i0 : index
memref.store %%i%[3]d, %%m[%%i%[2]d] : memref<?xindex>
`

// writeBlocks writes a function of 60,000 blocks, in diamonds that may loop back.
func writeBlocks(w io.Writer) {
	const diamonds = 20_000
	fmt.Fprintln(w, "func.func @f(%n: i32, %m: memref<i32>) -> i32 {\n  cf.br ^head0(%n : i32)")
	for i := range diamonds {
		fmt.Fprintf(w, diamond, i, i+1, i-i%8)
	}
	fmt.Fprintf(w, "^head%d(%%result: i32):\n  return %%result : i32\n}\n", diamonds)
}

const diamond = `^head%[1]d(%%x%[1]d: i32):
  %%less%[1]d = arith.cmpi slt, %%x%[1]d, %%n : i32
  cf.cond_br %%less%[1]d, ^left%[1]d, ^right%[1]d
^left%[1]d:
  %%sum%[1]d = arith.addi %%x%[1]d, %%n : i32
  memref.store %%sum%[1]d, %%m[] : memref<i32>
  cf.br ^head%[2]d(%%sum%[1]d : i32)
^right%[1]d:
  %%product%[1]d = arith.muli %%x%[1]d, %%n : i32
  %%same%[1]d = arith.cmpi eq, %%product%[1]d, %%n : i32
  cf.cond_br %%same%[1]d, ^head%[3]d(%%product%[1]d : i32), ^head%[2]d(%%n : i32)
`

// writeSwitch writes a switch of 50,000 cases, whose blocks all branch to one.
func writeSwitch(w io.Writer) {
	const cases = 50_000
	fmt.Fprint(w, "func.func @f(%n: i32) -> i32 {\n  cf.switch %n : i32, [default: ^exit(%n : i32)")
	for i := range cases {
		fmt.Fprintf(w, ",\n    %d: ^case%[1]d", i)
	}
	fmt.Fprintln(w, "]")
	for i := range cases {
		fmt.Fprintf(w, "^case%d:\n  %%c%[1]d = arith.constant %[1]d : i32\n  %%y%[1]d = arith.muli %%n, %%c%[1]d : i32\n  cf.br ^exit(%%y%[1]d : i32)\n", i)
	}
	fmt.Fprintln(w, "^exit(%result: i32):\n  return %result : i32\n}")
}

// writeUses writes 20 functions, in each of which a chain of folds moves 10,000 uses of one value.
func writeUses(w io.Writer) {
	const folds = 8
	for f := range 20 {
		fmt.Fprintf(w, "func.func @f%d(%%m: memref<?xi64>, %%i: index, %%a0: i64) {\n  %%zero = arith.constant 0 : i64\n  %%x0 = memref.load %%m[%%i] : memref<?xi64>\n", f)
		for i := range folds {
			fmt.Fprintf(w, "  %%a%d = arith.addi %%a%d, %%zero : i64\n", i+1, i)
		}
		for i := range 10_000 {
			fmt.Fprintf(w, "  %%x%d = arith.muli %%x%d, %%a%d : i64\n  memref.store %%x%[1]d, %%m[%%i] : memref<?xi64>\n", i+1, i, folds)
		}
		fmt.Fprintln(w, "  return\n}")
	}
}

// writeSymbols writes 25,000 constant globals, and as many functions that each read one and call another.
func writeSymbols(w io.Writer) {
	const count = 25_000
	for i := range count {
		fmt.Fprintf(w, symbolPair, i, i*7919%count)
	}
}

const symbolPair = `memref.global "private" constant @table%[1]d : memref<2xi32> = dense<[%[1]d, %[2]d]>
func.func @f%[1]d(%%i: index) -> i32 {
  %%table = memref.get_global @table%[2]d : memref<2xi32>
  %%x = affine.load %%table[symbol(%%i)] : memref<2xi32>
  %%y = call @f%[2]d(%%i) : (index) -> i32
  %%sum = arith.addi %%x, %%y : i32
  return %%sum : i32
}
`

// writeLocations writes 100,000 ops, each with a call site of its own, through aliases as Triton does.
func writeLocations(w io.Writer) {
	const functions, ops = 1000, 100
	for f := range functions {
		fmt.Fprintf(w, "func.func @f%d(%%x0: f32 loc(\"x\"(\"model.py\":%[1]d:0))) -> f32 {\n", f)
		for i := range ops {
			fmt.Fprintf(w, "  %%x%d = arith.addf %%x%d, %%x0 : f32 loc(#call%d)\n", i+1, i, f*ops+i)
		}
		fmt.Fprintf(w, "  return %%x%d : f32 loc(#exit%d)\n} loc(#line%d)\n", ops, f, f*ops)
	}
	for i := range functions * ops {
		fmt.Fprintf(w, callSite, i, i%97, i%80, i-i%ops)
	}
	for f := range functions {
		fmt.Fprintf(w, "#exit%d = loc(fused[#call%d, #call%d])\n", f, f*ops, f*ops+1)
	}
}

const callSite = `#line%[1]d = loc("/models/transformer/layers/layer%[2]d.py":%[1]d:%[3]d)
#name%[1]d = loc("value%[3]d"(#line%[1]d))
#call%[1]d = loc(callsite(#name%[1]d at #line%[4]d))
`

// writeSPIRV writes 200,000 instructions in 1,000 functions.
func writeSPIRV(w io.Writer) {
	const steps = 25
	fmt.Fprintln(w, "spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader], []> {")
	for f := range 1000 {
		fmt.Fprintf(w, "spirv.func @f%d(%%x0: f32, %%i0: i32) -> f32 \"None\" {\n  %%p = spirv.Variable : !spirv.ptr<f32, Function>\n", f)
		for i := range steps {
			fmt.Fprintf(w, spirvStep, i, i+1)
		}
		fmt.Fprintf(w, "  spirv.ReturnValue %%x%d : f32\n}\n", steps)
	}
	fmt.Fprintln(w, "}")
}

const spirvStep = `  %%c%[1]d = spirv.Constant %[1]d : i32
  %%i%[2]d = spirv.IAdd %%i%[1]d, %%c%[1]d : i32
  %%f%[1]d = spirv.ConvertSToF %%i%[2]d : i32 to f32
  %%product%[1]d = spirv.FMul %%f%[1]d, %%x%[1]d : f32
  spirv.Store "Function" %%p, %%product%[1]d : f32
  %%loaded%[1]d = spirv.Load "Function" %%p : f32
  %%root%[1]d = spirv.GL.Sqrt %%loaded%[1]d : f32
  %%less%[1]d = spirv.SLessThan %%i%[2]d, %%i0 : i32
  %%x%[2]d = spirv.Select %%less%[1]d, %%root%[1]d, %%x0 : i1, f32
`

func writeSmallLLVM(w io.Writer) { _, _ = io.WriteString(w, smallLLVM) }

const smallLLVM = `llvm.func @sum(%in: !llvm.ptr, %n: i64) -> f32 {
  %c0 = llvm.mlir.constant(0 : i64) : i64
  %c1 = llvm.mlir.constant(1 : i64) : i64
  %zero = llvm.mlir.constant(0.0 : f32) : f32
  llvm.br ^head(%c0, %zero : i64, f32)
^head(%i: i64, %total: f32):
  %more = llvm.icmp "slt" %i, %n : i64
  llvm.cond_br %more, ^body, ^exit
^body:
  %at = llvm.getelementptr %in[%i] : (!llvm.ptr, i64) -> !llvm.ptr, f32
  %x = llvm.load %at : !llvm.ptr -> f32
  %sum = llvm.fadd %total, %x : f32
  %next = llvm.add %i, %c1 : i64
  llvm.br ^head(%next, %sum : i64, f32)
^exit:
  llvm.return %total : f32
}
`
