// RUN: opt %s | FileCheck %s
// RUN: opt %s --mlir-print-op-generic | opt | FileCheck %s

func.func @ops(%arg0: i32, %arg1: f32, %arg2: tensor<?xf16>) {
  // CHECK: = math.exp %arg2 fastmath<afn> : tensor<?xf16>
  %0 = math.exp %arg2 fastmath<afn> : tensor<?xf16>
  // CHECK: %sin, %cos = math.sincos %arg1 : f32
  %sin, %cos = math.sincos %arg1 : f32
  // CHECK: = math.fma %arg1, %arg1, %arg1 : f32
  %2 = math.fma %arg1, %arg1, %arg1 : f32
  // CHECK: = math.clampf %arg1 to [%arg1, %arg1] fastmath<nnan> : f32
  %3 = math.clampf %arg1 to [%arg1, %arg1] fastmath<nnan> : f32
  // CHECK: = math.fpowi %arg1, %arg0 : f32, i32
  %4 = math.fpowi %arg1, %arg0 : f32, i32
  // CHECK: = math.isnan %arg2 : tensor<?xf16>
  %5 = math.isnan %arg2 : tensor<?xf16>
  // CHECK: = math.ctlz %arg0 : i32
  %6 = math.ctlz %arg0 : i32
  // CHECK: = math.ipowi %arg0, %arg0 : i32
  %7 = math.ipowi %arg0, %arg0 : i32
  return
}
