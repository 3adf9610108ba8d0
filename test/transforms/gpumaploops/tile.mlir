// RUN: opt %s --gpu-tile-parallel-loops | FileCheck %s

/// title: Split loops into blocks
/// spyre_only: false
/// An inner loop that fits a block is kept for its threads. One that may not becomes sequential.
// CHECK-LABEL: @nests(
// CHECK: scf.parallel (%arg1) = (%c0) to (%arg0) step (%c1) {
// CHECK-NEXT: scf.parallel (%arg2) = (%c0) to (%c64) step (%c1) {
// CHECK: %[[TILE:.*]] = arith.muli %c1, %c256
// CHECK-NEXT: scf.parallel (%arg1) = (%c0) to (%arg0) step (%[[TILE]])
// CHECK-NEXT: scf.parallel (%arg2) = ({{.*}}) to (%[[TILE]]) step (%c1)
// CHECK: scf.if
// CHECK-NEXT: scf.for
func.func @nests(%n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c64 = arith.constant 64 : index
  scf.parallel (%i) = (%c0) to (%n) step (%c1) {
    scf.parallel (%j) = (%c0) to (%c64) step (%c1) {
    }
  }
  scf.parallel (%i) = (%c0) to (%n) step (%c1) {
    scf.parallel (%j) = (%c0) to (%n) step (%c1) {
    }
  }
  return
}
