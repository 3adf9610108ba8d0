// RUN: opt %s --split-input-file --allow-unregistered-dialect --mlir-print-local-scope --verify-diagnostics --scf-forall-to-for | FileCheck %s

/// title: Turn a forall into a nest
/// spyre_only: false
/// Each dimension gets a loop.
// CHECK-LABEL: @loop(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c0_0 = arith.constant 0 : index
// CHECK-NEXT: %c4 = arith.constant 4 : index
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %c1_1 = arith.constant 1 : index
// CHECK-NEXT: scf.for %arg1 = %c0 to %arg0 step %c1 {
// CHECK-NEXT: scf.for %arg2 = %c0_0 to %c4 step %c1_1 {
// CHECK-NEXT: "user.use"(%arg1, %arg2) : (index, index) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: }
func.func @loop(%n: index) {
  scf.forall (%i, %j) in (%n, 4) {
    "user.use"(%i, %j) : (index, index) -> ()
  }
  return
}

// -----

/// title: Refuse shared tensors
/// spyre_only: false
/// Bufferize first.
func.func @shared(%t: tensor<8xf32>) -> tensor<8xf32> {
  // expected-error @below {{only fully bufferized}}
  %r = scf.forall (%i) in (8) shared_outs(%o = %t) -> tensor<8xf32> {
    scf.forall.in_parallel {
    }
  }
  return %r : tensor<8xf32>
}
