// RUN: opt %s --split-input-file --allow-unregistered-dialect --mlir-print-local-scope --affine-loop-unroll=unroll-factor=2 | FileCheck %s
// RUN: not opt %s --affine-loop-unroll=unroll-factor=0 2>&1 | FileCheck %s --check-prefix=BAD

// BAD: unroll-factor must be positive, or -1

/// title: Carry values through the copies
/// The odd iteration runs after the loop, and gets its result. Each copy yields its own index.
// CHECK-LABEL: @carried
// CHECK: %[[LOOP:.*]] = affine.for %[[I:.*]] = 0 to 4 step 2
// CHECK: %[[NEXT:.*]] = affine.apply affine_map<(d0) -> (d0 + 1)>(%[[I]])
// CHECK: affine.yield %[[NEXT]]
// CHECK: "use"(%[[LOOP]])
func.func @carried(%x: index) -> index {
  %r = affine.for %i = 0 to 5 iter_args(%last = %x) -> index {
    "use"(%last) : (index) -> ()
    affine.yield %i : index
  }
  return %r : index
}

// -----

/// title: A bound that may be negative
/// The remainder never starts before the loop did.
// CHECK-LABEL: @symbolic
// CHECK: affine.for %{{.*}} = 0 to affine_map<()[s0] -> ((s0 floordiv 2) * 2)>()[%arg0] step 2
// CHECK: affine.for %{{.*}} = max affine_map<()[s0] -> ((s0 floordiv 2) * 2, 0)>()[%arg0] to %arg0
func.func @symbolic(%n: index) {
  affine.for %i = 0 to %n {
    "use"(%i) : (index) -> ()
  }
  return
}
