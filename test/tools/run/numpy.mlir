// Arrays work as NumPy saves them. These are copies from internal/npy/testdata, where a script writes them.
// RUN: rm -rf %t && mkdir %t && cd %S/Inputs
// RUN: run %s --entry=floats --arg=big_endian_fortran.npy --expect=result0=iota:2x3x4xf32 --rtol=0 --atol=0
// RUN: run %s --entry=others --arg=bool.npy --arg=scalar.npy --arg=empty.npy | FileCheck %s
// CHECK: result0: 2x3x4xi1 = {{\[\[\[}}false, true, true, true],
// CHECK: result1: i8 = 7
// CHECK: result2: 3x0xf32 = []

// RUN: not run %s --entry=floats --arg=bool.npy 2>&1 | FileCheck %s --check-prefix=DTYPE
// DTYPE: parameter 'x' has elements of type 'f32', but 'bool.npy' holds bool
// RUN: not run %s --entry=floats --arg=empty.npy 2>&1 | FileCheck %s --check-prefix=SHAPE
// SHAPE: parameter 'x' has type 'tensor<2x3x4xf32>', but 'empty.npy' has the shape [3, 0]
// RUN: head -c 130 bool.npy > %t/cut.npy && not run %s --entry=floats --arg=%t/cut.npy 2>&1 | FileCheck %s --check-prefix=CUT
// CUT: run: error: parameter 'x': {{.*}}cut.npy:

// An empty array is quick to print, however many rows it has.
// RUN: run %s --entry=others --arg=bool.npy --arg=scalar.npy --arg=zeros:1000000000000x0xf32 | FileCheck %s --check-prefix=ROWS
// ROWS: result2: 1000000000000x0xf32 = []

func.func @floats(%x: tensor<2x3x4xf32>) -> tensor<2x3x4xf32> {
  return %x : tensor<2x3x4xf32>
}

func.func @others(%flags: tensor<2x3x4xi1>, %one: tensor<i8>, %none: tensor<?x?xf32>) -> (tensor<2x3x4xi1>, tensor<i8>, tensor<?x?xf32>) {
  return %flags, %one, %none : tensor<2x3x4xi1>, tensor<i8>, tensor<?x?xf32>
}
