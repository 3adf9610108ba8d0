// Native code takes and gives what the interpreter does.

// RUN: run %s --native --entry=scalars --arg=-3 --arg=2.5 --arg=true --arg=0.1 | FileCheck %s --check-prefix=SCALARS
// SCALARS:      result0: i4 = -6
// SCALARS-NEXT: result1: f16 = 5
// SCALARS-NEXT: result2: i1 = false
// SCALARS-NEXT: result3: bf16 = 0.1
func.func @scalars(%n: i4, %x: f16, %flag: i1, %y: f64) -> (i4, f16, i1, bf16) {
  %twice = arith.addi %n, %n : i4
  %sum = arith.addf %x, %x : f16
  %true = arith.constant true
  %not = arith.xori %flag, %true : i1
  %short = arith.truncf %y : f64 to bf16
  return %twice, %sum, %not, %short : i4, f16, i1, bf16
}

// A memref changes in place and a tensor does not. A view is returned as a dense array.
// RUN: run %s --native --entry=arrays --arg=iota:2x3xi32 --arg=iota:3xi32 --print | FileCheck %s --check-prefix=ARRAYS
// ARRAYS:      m: 2x3xi32 = {{\[}}[0, 1, 2], [3, 7, 5]]
// ARRAYS-NEXT: t: 3xi32 = [0, 1, 2]
// ARRAYS-NEXT: result0: 2xi32 = [1, 7]
// ARRAYS-NEXT: result1: 3xi32 = [0, 7, 2]
// RUN: not run %s --native --entry=arrays --arg=iota:2x3xi32 --arg=iota:3xi32 --expect=result1=iota:3xi32 2>&1 | FileCheck %s --check-prefix=EXPECT
// EXPECT: 'result1' is not as expected
// RUN: not run %s --native --entry=arrays --arg=iota:2x4xi32 --arg=iota:3xi32 2>&1 | FileCheck %s --check-prefix=SHAPE
// SHAPE: error: parameter 'm' has type {{.*}} has the shape [2, 4]
func.func @arrays(%m: memref<2x3xi32>, %t: tensor<?xi32>) -> (memref<2xi32, strided<[3], offset: 1>>, tensor<*xi32>) {
  %c1 = arith.constant 1 : index
  %c7 = arith.constant 7 : i32
  memref.store %c7, %m[%c1, %c1] : memref<2x3xi32>
  %column = memref.subview %m[0, 1] [2, 1] [1, 1] : memref<2x3xi32> to memref<2xi32, strided<[3], offset: 1>>
  %changed = tensor.insert %c7 into %t[%c1] : tensor<?xi32>
  %unranked = tensor.cast %changed : tensor<?xi32> to tensor<*xi32>
  return %column, %unranked : memref<2xi32, strided<[3], offset: 1>>, tensor<*xi32>
}

// A file given twice is the same memory.
// RUN: run %s --entry=alias --arg=zeros:f32 --arg=zeros:f32 --output-dir=%t
// RUN: run %s --native --entry=alias --arg=%t/b.npy --arg=%t/b.npy | FileCheck %s --check-prefix=ALIAS
// ALIAS: result0: f32 = 2
func.func @alias(%a: memref<f32>, %b: memref<f32>) -> f32 {
  %two = arith.constant 2.0 : f32
  memref.store %two, %a[] : memref<f32>
  %seen = memref.load %b[] : memref<f32>
  return %seen : f32
}

// RUN: run %s --native --entry=vectors --arg=iota:2x2xi32 | FileCheck %s --check-prefix=VECTORS
// VECTORS: result0: 2x2xi1 = {{\[}}[false, false], [true, true]]
func.func @vectors(%v: vector<2x2xi32>) -> vector<2x2xi1> {
  %ones = arith.constant dense<1> : vector<2x2xi32>
  %above = arith.cmpi sgt, %v, %ones : vector<2x2xi32>
  return %above : vector<2x2xi1>
}

// The C library's tanh is not this function.
// RUN: run %s --native --entry=tanh --arg=0.5 --expect='result0=dense<0.462117> : tensor<f64>'
func.func @tanh(%x: f64) -> f64 {
  %y = math.tanh %x : f64
  return %y : f64
}

// RUN: run %s --native --entry=lowered --arg=6 | FileCheck %s --check-prefix=LOWERED
// LOWERED: result0: i32 = 36
llvm.func @lowered(%n: i32) -> i32 {
  %square = llvm.mul %n, %n : i32
  llvm.return %square : i32
}
