// RUN: opt %s --split-input-file --allow-unregistered-dialect --mlir-print-local-scope --verify-diagnostics --scf-parallel-loop-tiling='parallel-loop-tile-sizes=4 no-min-max-bounds' | FileCheck %s

/// title: Tile with fixed bounds
/// spyre_only: false
/// Each point is tested as a signed index, whatever the step.
// CHECK-LABEL: @loop(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c4 = arith.constant 4 : index
// CHECK-NEXT: %0 = arith.muli %arg2, %c4 : index
// CHECK-NEXT: scf.parallel (%arg3) = (%arg0) to (%arg1) step (%0) {
// CHECK-NEXT: scf.parallel (%arg4) = (%c0) to (%0) step (%arg2) {
// CHECK-NEXT: %1 = arith.addi %arg4, %arg3 : index
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %2 = arith.cmpi slt, %1, %arg1 : index
// CHECK-NEXT: %3 = arith.andi %true, %2 : i1
// CHECK-NEXT: scf.if %3 {
// CHECK-NEXT: "user.use"(%1) : (index) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: scf.reduce
// CHECK-NEXT: }
// CHECK-NEXT: scf.reduce
// CHECK-NEXT: }
func.func @loop(%lb: index, %ub: index, %step: index) {
  scf.parallel (%i) = (%lb) to (%ub) step (%step) {
    "user.use"(%i) : (index) -> ()
  }
  return
}
