// RUN: opt %s --split-input-file --allow-unregistered-dialect --mlir-print-local-scope --affine-loop-coalescing | FileCheck %s

/// title: Two extents that may be negative
/// Their product would be positive, so one is clamped.
// CHECK-LABEL: @affine
// CHECK: affine.max affine_map<()[s0] -> (s0, 0)>
// CHECK: affine.for
// CHECK-NEXT: d0 mod s0
// CHECK-NEXT: d0 floordiv s0
// CHECK-NEXT: "use"
func.func @affine(%n: index, %m: index) {
  affine.for %i = 0 to %n {
    affine.for %j = 0 to %m {
      "use"(%i, %j) : (index, index) -> ()
    }
  }
  return
}

// -----

/// title: Narrow indices
/// The merged loop counts in `index`, where 100 * 100 fits.
// CHECK-LABEL: @narrow
// CHECK: scf.for %{{.*}} to %c10000 step
// CHECK-NEXT: affine.delinearize_index %{{.*}} into (100, 100)
// CHECK-COUNT-2: arith.index_cast {{.*}} index to i8
func.func @narrow() {
  %c0 = arith.constant 0 : i8
  %c1 = arith.constant 1 : i8
  %c100 = arith.constant 100 : i8
  scf.for %i = %c0 to %c100 step %c1 : i8 {
    scf.for %j = %c0 to %c100 step %c1 : i8 {
      "use"(%i, %j) : (i8, i8) -> ()
    }
  }
  return
}

// -----

/// title: An inner loop that uses the outer one's carried value
/// That value changes only between rows, so the loops stay apart.
// CHECK-LABEL: @row_start
// CHECK-COUNT-2: scf.for
func.func @row_start(%n: index, %step: index) -> index {
  %r = scf.for %i = %step to %n step %step iter_args(%row = %n) -> index {
    %s = scf.for %j = %step to %n step %step iter_args(%sum = %row) -> index {
      %0 = arith.addi %sum, %row : index
      scf.yield %0 : index
    }
    scf.yield %s : index
  }
  return %r : index
}
