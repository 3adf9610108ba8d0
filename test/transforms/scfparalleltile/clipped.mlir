// RUN: opt %s --split-input-file --allow-unregistered-dialect --mlir-print-local-scope --verify-diagnostics --scf-parallel-loop-tiling=parallel-loop-tile-sizes=4 | FileCheck %s

/// title: Tile a parallel loop
/// spyre_only: false
/// The last tile is clipped.
// CHECK-LABEL: @loop(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c4 = arith.constant 4 : index
// CHECK-NEXT: %0 = arith.muli %arg2, %c4 : index
// CHECK-NEXT: scf.parallel (%arg3) = (%arg0) to (%arg1) step (%0) {
// CHECK-NEXT: %1 = affine.min affine_map<(d0, d1, d2) -> (d0, d1 - d2)>(%0, %arg1, %arg3)
// CHECK-NEXT: scf.parallel (%arg4) = (%c0) to (%1) step (%arg2) {
// CHECK-NEXT: %2 = arith.addi %arg4, %arg3 : index
// CHECK-NEXT: "user.use"(%2) : (index) -> ()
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
