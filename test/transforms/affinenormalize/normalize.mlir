// RUN: opt %s --split-input-file --allow-unregistered-dialect --mlir-print-local-scope --affine-loop-normalize=promote-single-iter | FileCheck %s

/// title: Count from zero
/// The old index is computed from the new one. A loop that runs once gives way to its body.
// CHECK-LABEL: @shifted
// CHECK: affine.for %[[I:.*]] = 0 to affine_map<()[s0] -> ((s0 - 2) ceildiv 3)>()[%arg0] {
// CHECK-NEXT: affine.apply affine_map<(d0) -> (d0 * 3 + 2)>(%[[I]])
// CHECK-NEXT: "use"
// CHECK: affine.parallel (%{{.*}}) = (0) to (4) {
func.func @shifted(%n: index) {
  affine.for %i = 2 to %n step 3 {
    affine.for %j = 5 to 6 {
      "use"(%i, %j) : (index, index) -> ()
    }
  }
  affine.parallel (%i) = (1) to (8) step (2) {
    "use"(%i) : (index) -> ()
  }
  return
}

// -----

/// title: Leave a loop with several lower bounds
/// No affine map gives its trip count.
// CHECK-LABEL: @greatest
// CHECK-NEXT: affine.for %{{.*}} = max
func.func @greatest(%n: index) {
  affine.for %i = max affine_map<()[n] -> (n, 1)>()[%n] to 9 {
  }
  return
}
