// RUN: opt %s --split-input-file --allow-unregistered-dialect --mlir-print-local-scope --verify-diagnostics --scf-for-loop-peeling | FileCheck %s

/// title: Peel the partial iteration
/// spyre_only: false
/// The main loop always takes a whole step, so its size is a constant.
// CHECK-LABEL: @ragged(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c4 = arith.constant 4 : index
// CHECK-NEXT: %dim = memref.dim %arg0, %c0
// CHECK-NEXT: %0 = affine.apply affine_map<()[s0, s1, s2] -> (s1 - (s1 - s0) mod s2)>()[%c0, %dim, %c4]
// CHECK-NEXT: scf.for %arg2 = %c0 to %0 step %c4 {
// CHECK-NEXT: "user.use"(%c4) : (index) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: scf.for %arg2 = %0 to %dim step %c4 {
// CHECK-NEXT: %1 = affine.apply affine_map<(d0)[s0] -> (-d0 + s0)>(%arg2)[%dim]
// CHECK-NEXT: "user.use"(%1) : (index) -> ()
// CHECK-NEXT: }
func.func @ragged(%m: memref<?xf32>, %x: index) {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %n = memref.dim %m, %c0 : memref<?xf32>
  scf.for %i = %c0 to %n step %c4 {
    %size = affine.min affine_map<(i)[n] -> (4, n - i)>(%i)[%n]
    "user.use"(%size) : (index) -> ()
  }
  return
}

// -----

/// title: Guard the partial iteration
/// spyre_only: false
/// If the bounds may be crossed, it must not run.
// CHECK-LABEL: @crossed(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c4 = arith.constant 4 : index
// CHECK-NEXT: %0 = arith.muli %arg1, %arg1 : index
// CHECK-NEXT: %1 = affine.apply affine_map<()[s0, s1, s2] -> (s1 - (s1 - s0) mod s2)>()[%c0, %0, %c4]
// CHECK-NEXT: scf.for %arg2 = %c0 to %1 step %c4 {
// CHECK-NEXT: "user.use"(%c4) : (index) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: %2 = arith.cmpi sgt, %0, %c0 : index
// CHECK-NEXT: scf.if %2 {
// CHECK-NEXT: scf.for %arg2 = %1 to %0 step %c4 {
// CHECK-NEXT: %3 = affine.apply affine_map<(d0)[s0] -> (-d0 + s0)>(%arg2)[%0]
// CHECK-NEXT: "user.use"(%3) : (index) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: }
func.func @crossed(%m: memref<?xf32>, %x: index) {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %n = arith.muli %x, %x : index
  scf.for %i = %c0 to %n step %c4 {
    %size = affine.min affine_map<(i)[n] -> (4, n - i)>(%i)[%n]
    "user.use"(%size) : (index) -> ()
  }
  return
}

// -----

/// title: Leave a loop of whole steps
/// spyre_only: false
/// There is nothing to peel.
// CHECK-LABEL: @whole(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c4 = arith.constant 4 : index
// CHECK-NEXT: %0 = affine.apply affine_map<()[s0] -> (s0 * 8)>()[%arg1]
// CHECK-NEXT: scf.for %arg2 = %c0 to %0 step %c4 {
// CHECK-NEXT: %1 = affine.min affine_map<(d0)[s0] -> (4, -d0 + s0)>(%arg2)[%0]
// CHECK-NEXT: "user.use"(%1) : (index) -> ()
// CHECK-NEXT: }
func.func @whole(%m: memref<?xf32>, %x: index) {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %n = affine.apply affine_map<()[x] -> (x * 8)>()[%x]
  scf.for %i = %c0 to %n step %c4 {
    %size = affine.min affine_map<(i)[n] -> (4, n - i)>(%i)[%n]
    "user.use"(%size) : (index) -> ()
  }
  return
}
