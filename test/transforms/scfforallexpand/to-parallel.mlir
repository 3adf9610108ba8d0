// RUN: opt %s --split-input-file --allow-unregistered-dialect --mlir-print-local-scope --verify-diagnostics --scf-forall-to-parallel | FileCheck %s

/// title: Turn a forall into a parallel loop
/// spyre_only: false
/// Static bounds become constants.
// CHECK-LABEL: @loop(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c0_0 = arith.constant 0 : index
// CHECK-NEXT: %c4 = arith.constant 4 : index
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %c1_1 = arith.constant 1 : index
// CHECK-NEXT: scf.parallel (%arg1, %arg2) = (%c0, %c0_0) to (%arg0, %c4) step (%c1, %c1_1) {
// CHECK-NEXT: "user.use"(%arg1, %arg2) : (index, index) -> ()
// CHECK-NEXT: scf.reduce
// CHECK-NEXT: }
func.func @loop(%n: index) {
  scf.forall (%i, %j) in (%n, 4) {
    "user.use"(%i, %j) : (index, index) -> ()
  }
  return
}
