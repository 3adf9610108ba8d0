// RUN: opt %s --split-input-file --allow-unregistered-dialect --mlir-print-local-scope --verify-diagnostics --scf-for-loop-peeling=peel-front | FileCheck %s

/// title: Peel the first iteration
/// spyre_only: false
/// It gets a loop of its own.
// CHECK-LABEL: @known(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c4 = arith.constant 4 : index
// CHECK-NEXT: %c10 = arith.constant 10 : index
// CHECK-NEXT: scf.for %arg2 = %c0 to %c4 step %c4 {
// CHECK-NEXT: %0 = affine.min affine_map<(d0)[s0] -> (4, -d0 + s0)>(%arg2)[%c10]
// CHECK-NEXT: "user.use"(%0) : (index) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: scf.for %arg2 = %c4 to %c10 step %c4 {
// CHECK-NEXT: %0 = affine.min affine_map<(d0)[s0] -> (4, -d0 + s0)>(%arg2)[%c10]
// CHECK-NEXT: "user.use"(%0) : (index) -> ()
// CHECK-NEXT: }
func.func @known(%m: memref<?xf32>, %x: index) {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %n = arith.constant 10 : index
  scf.for %i = %c0 to %n step %c4 {
    %size = affine.min affine_map<(i)[n] -> (4, n - i)>(%i)[%n]
    "user.use"(%size) : (index) -> ()
  }
  return
}

// -----

/// title: Guard the first iteration
/// spyre_only: false
/// If the loop may be empty, it must not run.
// CHECK-LABEL: @empty(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c4 = arith.constant 4 : index
// CHECK-NEXT: %dim = memref.dim %arg0, %c0
// CHECK-NEXT: %0 = arith.cmpi sgt, %dim, %c0 : index
// CHECK-NEXT: scf.if %0 {
// CHECK-NEXT: scf.for %arg2 = %c0 to %c4 step %c4 {
// CHECK-NEXT: %1 = affine.min affine_map<(d0)[s0] -> (4, -d0 + s0)>(%arg2)[%dim]
// CHECK-NEXT: "user.use"(%1) : (index) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: scf.for %arg2 = %c4 to %dim step %c4 {
// CHECK-NEXT: %1 = affine.min affine_map<(d0)[s0] -> (4, -d0 + s0)>(%arg2)[%dim]
// CHECK-NEXT: "user.use"(%1) : (index) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: }
func.func @empty(%m: memref<?xf32>, %x: index) {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %n = memref.dim %m, %c0 : memref<?xf32>
  scf.for %i = %c0 to %n step %c4 {
    %size = affine.min affine_map<(i)[n] -> (4, n - i)>(%i)[%n]
    "user.use"(%size) : (index) -> ()
  }
  return
}
