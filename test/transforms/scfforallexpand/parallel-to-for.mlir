// RUN: opt %s --split-input-file --allow-unregistered-dialect --mlir-print-local-scope --verify-diagnostics --scf-parallel-for-to-nested-fors | FileCheck %s

/// title: Turn a parallel loop into a nest
/// spyre_only: false
/// The iterations run in order.
// CHECK-LABEL: @loop(
// CHECK-NEXT: scf.for %arg3 = %arg0 to %arg1 step %arg2 {
// CHECK-NEXT: "user.use"(%arg3) : (index) -> ()
// CHECK-NEXT: }
func.func @loop(%lb: index, %ub: index, %step: index) {
  scf.parallel (%i) = (%lb) to (%ub) step (%step) {
    "user.use"(%i) : (index) -> ()
  }
  return
}
