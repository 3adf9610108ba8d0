// RUN: opt %s --split-input-file --allow-unregistered-dialect --mlir-print-local-scope --verify-diagnostics --lower-affine | FileCheck %s

/// title: Lower a loop and its accesses
/// spyre_only: false
/// A lower bound is the greatest of its results, and an upper bound the least.
// CHECK-LABEL: @loop(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c-8 = arith.constant -8 : index
// CHECK-NEXT: %0 = arith.addi %arg1, %c-8 : index
// CHECK-NEXT: %1 = arith.maxsi %c0, %0 : index
// CHECK-NEXT: %c64 = arith.constant 64 : index
// CHECK-NEXT: %2 = arith.minsi %arg1, %c64 : index
// CHECK-NEXT: %c2 = arith.constant 2 : index
// CHECK-NEXT: %3 = scf.for %arg3 = %1 to %2 step %c2 iter_args(%arg4 = %arg2) -> (f32) {
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %4 = arith.addi %arg3, %c1 : index
// CHECK-NEXT: %5 = memref.load %arg0[%4]
// CHECK-NEXT: memref.store %arg4, %arg0[%arg3]
// CHECK-NEXT: scf.yield %5 : f32
// CHECK-NEXT: }
func.func @loop(%m: memref<?xf32>, %n: index, %init: f32) -> f32 {
  %r = affine.for %i = max affine_map<()[n] -> (0, n - 8)>()[%n] to min affine_map<()[n] -> (n, 64)>()[%n] step 2 iter_args(%a = %init) -> f32 {
    %x = affine.load %m[%i + 1] : memref<?xf32>
    affine.store %a, %m[%i] : memref<?xf32>
    affine.yield %x : f32
  }
  return %r : f32
}

// -----

/// title: Round divisions as affine maps do
/// spyre_only: false
/// A remainder is never negative, and `floordiv` rounds down.
// CHECK-LABEL: @divide(
// CHECK-NEXT: %c3 = arith.constant 3 : index
// CHECK-NEXT: %0 = arith.remsi %arg0, %c3 : index
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %1 = arith.cmpi slt, %0, %c0 : index
// CHECK-NEXT: %2 = arith.addi %0, %c3 : index
// CHECK-NEXT: %3 = arith.select %1, %2, %0 : index
// CHECK-NEXT: %c3_0 = arith.constant 3 : index
// CHECK-NEXT: %c0_1 = arith.constant 0 : index
// CHECK-NEXT: %c-1 = arith.constant -1 : index
// CHECK-NEXT: %4 = arith.cmpi slt, %arg0, %c0_1 : index
// CHECK-NEXT: %5 = arith.subi %c-1, %arg0 : index
// CHECK-NEXT: %6 = arith.select %4, %5, %arg0 : index
// CHECK-NEXT: %7 = arith.divsi %6, %c3_0 : index
// CHECK-NEXT: %8 = arith.subi %c-1, %7 : index
// CHECK-NEXT: %9 = arith.select %4, %8, %7 : index
func.func @divide(%i: index) -> (index, index) {
  %r = affine.apply affine_map<(i) -> (i mod 3)>(%i)
  %q = affine.apply affine_map<(i) -> (i floordiv 3)>(%i)
  return %r, %q : index, index
}

// -----

/// title: Lower a conditional and vector accesses
/// spyre_only: false
/// Every constraint is tested.
// CHECK-LABEL: @conditional(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %0 = arith.cmpi sge, %arg1, %c0 : index
// CHECK-NEXT: %1 = arith.cmpi eq, %arg2, %c0 : index
// CHECK-NEXT: %2 = arith.andi %0, %1 : i1
// CHECK-NEXT: scf.if %2 {
// CHECK-NEXT: %3 = vector.load %arg0[%arg1]
// CHECK-NEXT: vector.store %3, %arg0[%arg2]
// CHECK-NEXT: }
func.func @conditional(%m: memref<8xf32>, %i: index, %j: index) {
  affine.if affine_set<(i, j) : (i >= 0, j == 0)>(%i, %j) {
    %v = affine.vector_load %m[%i] : memref<8xf32>, vector<4xf32>
    affine.vector_store %v, %m[%j] : memref<8xf32>, vector<4xf32>
  }
  return
}

// -----

/// title: Lower a parallel reduction
/// spyre_only: false
/// It starts from the operation's identity.
// CHECK-LABEL: @reduction(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c8 = arith.constant 8 : index
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %c1_i32 = arith.constant 1 : i32
// CHECK-NEXT: %0 = scf.parallel (%arg1) = (%c0) to (%c8) step (%c1) init (%c1_i32) -> i32 {
// CHECK-NEXT: %1 = memref.load %arg0[%arg1]
// CHECK-NEXT: scf.reduce(%1 : i32) {
// CHECK-NEXT: ^bb0(%arg2: i32, %arg3: i32):
// CHECK-NEXT: %2 = arith.muli %arg2, %arg3 : i32
// CHECK-NEXT: scf.reduce.return %2 : i32
// CHECK-NEXT: }
// CHECK-NEXT: }
func.func @reduction(%m: memref<8xi32>) -> i32 {
  %r = affine.parallel (%i) = (0) to (8) reduce ("muli") -> i32 {
    %x = affine.load %m[%i] : memref<8xi32>
    affine.yield %x : i32
  }
  return %r : i32
}

// -----

/// title: Refuse a divisor that is not positive
/// spyre_only: false
/// Such a map has no meaning.
func.func @negative(%i: index) -> index {
  // expected-error @below {{non-positive}}
  %q = affine.apply affine_map<(i) -> (i mod -3)>(%i)
  return %q : index
}
