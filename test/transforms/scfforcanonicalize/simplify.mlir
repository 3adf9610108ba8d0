// RUN: opt %s --split-input-file --allow-unregistered-dialect --mlir-print-local-scope --verify-diagnostics --scf-for-loop-canonicalization | FileCheck %s

/// title: Decide a minimum
/// spyre_only: false
/// The bounds and the step prove that a whole step is always left.
// CHECK-LABEL: @whole(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c4 = arith.constant 4 : index
// CHECK-NEXT: %0 = affine.apply affine_map<()[s0] -> (s0 * 8)>()[%arg1]
// CHECK-NEXT: scf.for %arg2 = %c0 to %0 step %c4 {
// CHECK-NEXT: "user.use"(%c4) : (index) -> ()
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

// -----

/// title: Keep a minimum that varies
/// spyre_only: false
/// The last iteration has only 2 left.
// CHECK-LABEL: @ragged(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c4 = arith.constant 4 : index
// CHECK-NEXT: %c10 = arith.constant 10 : index
// CHECK-NEXT: scf.for %arg2 = %c0 to %c10 step %c4 {
// CHECK-NEXT: %0 = affine.min affine_map<(d0)[s0] -> (4, -d0 + s0)>(%arg2)[%c10]
// CHECK-NEXT: "user.use"(%0) : (index) -> ()
// CHECK-NEXT: }
func.func @ragged(%m: memref<?xf32>, %x: index) {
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

/// title: Take a size from before a loop
/// spyre_only: false
/// Only the first tensor is sure to keep its shape.
// CHECK-LABEL: @sizes(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %0:2 = scf.for %arg4 = %c0 to %arg3 step %c1 iter_args(%arg5 = %arg0, %arg6 = %arg0) -> (tensor<?xf32>, tensor<?xf32>) {
// CHECK-NEXT: %inserted = tensor.insert %arg2 into %arg5[%arg4]
// CHECK-NEXT: scf.yield %inserted, %arg1
// CHECK-NEXT: }
// CHECK-NEXT: %dim = tensor.dim %arg0, %c0
// CHECK-NEXT: %dim_0 = tensor.dim %0#1, %c0
func.func @sizes(%t: tensor<?xf32>, %u: tensor<?xf32>, %x: f32, %n: index) -> (index, index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %r:2 = scf.for %i = %c0 to %n step %c1 iter_args(%a = %t, %b = %t) -> (tensor<?xf32>, tensor<?xf32>) {
    %next = tensor.insert %x into %a[%i] : tensor<?xf32>
    scf.yield %next, %u : tensor<?xf32>, tensor<?xf32>
  }
  %kept = tensor.dim %r#0, %c0 : tensor<?xf32>
  %changed = tensor.dim %r#1, %c0 : tensor<?xf32>
  return %kept, %changed : index, index
}
