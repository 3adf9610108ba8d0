// RUN: opt %s --split-input-file --allow-unregistered-dialect --mlir-print-local-scope --affine-for-strip-mine=size=4 | FileCheck %s

/// title: Strip-mine any loop
/// The order stays, so unknown ops and carried values are no obstacle.
// CHECK-LABEL: @carried
// CHECK-NEXT: affine.for %[[STRIP:.*]] = 0 to %arg0 step 8 iter_args(%[[V:.*]] = %arg0)
// CHECK-NEXT: to min affine_map<(d0)[s0] -> (d0 + 8, s0)>(%[[STRIP]])[%arg0] step 2 iter_args(%{{.*}} = %[[V]])
func.func @carried(%n: index) -> index {
  %r = affine.for %i = 0 to %n step 2 iter_args(%v = %n) -> index {
    %0 = "next"(%v, %i) : (index, index) -> index
    affine.yield %0 : index
  }
  return %r : index
}
