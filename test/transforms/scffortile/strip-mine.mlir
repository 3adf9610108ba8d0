// RUN: opt %s --split-input-file --allow-unregistered-dialect --mlir-print-local-scope --verify-diagnostics --scf-for-strip-mine=size=64 | FileCheck %s

/// title: Strip-mine a loop that carries a value
/// spyre_only: false
/// Both loops count in indices, so that the longer step cannot wrap around.
// CHECK-LABEL: @narrow(
// CHECK-NEXT: %0 = arith.index_cast %arg0 : i8 to index
// CHECK-NEXT: %1 = arith.index_cast %arg1 : i8 to index
// CHECK-NEXT: %2 = arith.index_cast %arg2 : i8 to index
// CHECK-NEXT: %c64 = arith.constant 64 : index
// CHECK-NEXT: %3 = arith.muli %2, %c64 : index
// CHECK-NEXT: %4 = scf.for %arg4 = %0 to %1 step %3 iter_args(%arg5 = %arg3) -> (f32) {
// CHECK-NEXT: %5 = arith.addi %arg4, %3 : index
// CHECK-NEXT: %6 = arith.minsi %5, %1 : index
// CHECK-NEXT: %7 = scf.for %arg6 = %arg4 to %6 step %2 iter_args(%arg7 = %arg5) -> (f32) {
// CHECK-NEXT: %8 = arith.index_cast %arg6 : index to i8
// CHECK-NEXT: %9 = "user.step"(%arg7, %8) : (f32, i8) -> f32
// CHECK-NEXT: scf.yield %9 : f32
// CHECK-NEXT: }
// CHECK-NEXT: scf.yield %7 : f32
// CHECK-NEXT: }
func.func @narrow(%lb: i8, %ub: i8, %step: i8, %init: f32) -> f32 {
  %r = scf.for %i = %lb to %ub step %step iter_args(%a = %init) -> f32 : i8 {
    %b = "user.step"(%a, %i) : (f32, i8) -> f32
    scf.yield %b : f32
  }
  return %r : f32
}
