// RUN: opt %s --split-input-file --allow-unregistered-dialect --mlir-print-local-scope --verify-diagnostics --scf-parallel-loop-fusion | FileCheck %s

/// title: Fuse two loops
/// spyre_only: false
/// Each iteration reads only what its counterpart wrote.
// CHECK-LABEL: @same(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: scf.parallel (%arg3) = (%c0) to (%arg2) step (%c1) {
// CHECK-NEXT: memref.store %arg1, %arg0[%arg3]
// CHECK-NEXT: %0 = memref.load %arg0[%arg3]
// CHECK-NEXT: memref.store %0, %arg0[%arg3]
// CHECK-NEXT: scf.reduce
// CHECK-NEXT: }
func.func @same(%m: memref<?xf32>, %x: f32, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.parallel (%i) = (%c0) to (%n) step (%c1) {
    memref.store %x, %m[%i] : memref<?xf32>
  }
  scf.parallel (%i) = (%c0) to (%n) step (%c1) {
    %y = memref.load %m[%i] : memref<?xf32>
    memref.store %y, %m[%i] : memref<?xf32>
  }
  return
}

// -----

/// title: Keep the order of writes
/// spyre_only: false
/// Another iteration of the second loop overwrites each element.
// CHECK-LABEL: @shifted(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: scf.parallel (%arg3) = (%c0) to (%arg2) step (%c1) {
// CHECK-NEXT: memref.store %arg1, %arg0[%arg3]
// CHECK-NEXT: scf.reduce
// CHECK-NEXT: }
// CHECK-NEXT: scf.parallel (%arg3) = (%c0) to (%arg2) step (%c1) {
// CHECK-NEXT: %0 = arith.addi %arg3, %c1 : index
// CHECK-NEXT: %1 = arith.negf %arg1 : f32
// CHECK-NEXT: memref.store %1, %arg0[%0]
// CHECK-NEXT: scf.reduce
// CHECK-NEXT: }
func.func @shifted(%m: memref<?xf32>, %x: f32, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.parallel (%i) = (%c0) to (%n) step (%c1) {
    memref.store %x, %m[%i] : memref<?xf32>
  }
  scf.parallel (%i) = (%c0) to (%n) step (%c1) {
    %j = arith.addi %i, %c1 : index
    %y = arith.negf %x : f32
    memref.store %y, %m[%j] : memref<?xf32>
  }
  return
}

// -----

/// title: Keep an unknown op apart
/// spyre_only: false
/// It may read anything.
// CHECK-LABEL: @unknown(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: scf.parallel (%arg3) = (%c0) to (%arg2) step (%c1) {
// CHECK-NEXT: memref.store %arg1, %arg0[%arg3]
// CHECK-NEXT: scf.reduce
// CHECK-NEXT: }
// CHECK-NEXT: scf.parallel (%arg3) = (%c0) to (%arg2) step (%c1) {
// CHECK-NEXT: %0 = arith.addi %arg3, %c1 : index
// CHECK-NEXT: "user.use"(%0) : (index) -> ()
// CHECK-NEXT: scf.reduce
// CHECK-NEXT: }
func.func @unknown(%m: memref<?xf32>, %x: f32, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.parallel (%i) = (%c0) to (%n) step (%c1) {
    memref.store %x, %m[%i] : memref<?xf32>
  }
  scf.parallel (%i) = (%c0) to (%n) step (%c1) {
    %j = arith.addi %i, %c1 : index
    "user.use"(%j) : (index) -> ()
  }
  return
}
