// RUN: opt %s --split-input-file --allow-unregistered-dialect --mlir-print-local-scope --scf-for-to-while | FileCheck %s

/// title: Turn a for loop into a while loop
/// spyre_only: false
/// The index is carried first, and the loop keeps its attributes and its kind of comparison.
// CHECK-LABEL: @loop(
// CHECK-NEXT: %0:2 = scf.while (%arg4 = %arg0, %arg5 = %arg3) : (index, f32) -> (index, f32) {
// CHECK-NEXT: %1 = arith.cmpi ult, %arg4, %arg1 : index
// CHECK-NEXT: scf.condition(%1) %arg4, %arg5 : index, f32
// CHECK-NEXT: } do {
// CHECK-NEXT: ^bb0(%arg4: index, %arg5: f32):
// CHECK-NEXT: %1 = arith.addi %arg4, %arg2 : index
// CHECK-NEXT: %2 = "user.step"(%arg5, %arg4) : (f32, index) -> f32
// CHECK-NEXT: scf.yield %1, %2 : index, f32
// CHECK-NEXT: } attributes {user.tag}
// CHECK-NEXT: return %0#1 : f32
func.func @loop(%lb: index, %ub: index, %step: index, %init: f32) -> f32 {
  %r = scf.for unsigned %i = %lb to %ub step %step iter_args(%a = %init) -> f32 {
    %b = "user.step"(%a, %i) : (f32, index) -> f32
    scf.yield %b : f32
  } {user.tag}
  return %r : f32
}
