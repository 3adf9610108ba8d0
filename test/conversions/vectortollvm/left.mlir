// RUN: opt %s --split-input-file --convert-vector-to-llvm | FileCheck %s --implicit-check-not=llvm.

/// title: Leave values that LLVM cannot handle
/// An array has no dynamic index, `f8E5M2` no arithmetic, and the run-time library no way to print 128 bits.
// CHECK: vector.extract
// CHECK: vector.reduction
// CHECK: vector.print
func.func @values(%v: vector<2x4xf8E5M2>, %i: index, %wide: i128) -> f8E5M2 {
  %0 = vector.extract %v[%i] : vector<4xf8E5M2> from vector<2x4xf8E5M2>
  %1 = vector.reduction <add>, %0 : vector<4xf8E5M2> into f8E5M2
  vector.print %wide : i128
  return %1 : f8E5M2
}

// -----

/// title: Leave accesses that would reach other elements
/// LLVM pads a row of three floats to four, and its expanding load has no stride.
// CHECK: vector.expandload
// CHECK: vector.type_cast
func.func @memory(%m: memref<2x3xf32>, %s: memref<8xf32, strided<[2]>>, %i: index, %on: vector<4xi1>, %rest: vector<4xf32>)
    -> (vector<4xf32>, memref<vector<2x3xf32>>) {
  %0 = vector.expandload %s[%i], %on, %rest : memref<8xf32, strided<[2]>>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  %1 = vector.type_cast %m : memref<2x3xf32> to memref<vector<2x3xf32>>
  return %0, %1 : vector<4xf32>, memref<vector<2x3xf32>>
}
