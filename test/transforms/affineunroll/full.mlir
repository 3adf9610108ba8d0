// RUN: opt %s --split-input-file --allow-unregistered-dialect --mlir-print-local-scope --affine-loop-unroll=unroll-factor=-1 --verify-diagnostics | FileCheck %s

/// title: Unroll fully
/// The bounds need not be constants, as long as their difference is.
// CHECK-LABEL: @window
// CHECK-NOT: affine.for
// CHECK-COUNT-3: "use"
func.func @window(%n: index) {
  affine.for %i = %n to affine_map<()[n] -> (n + 3)>()[%n] {
    "use"(%i) : (index) -> ()
  }
  return
}

// -----

/// title: Refuse to fill the memory
/// A loop whose copies would be millions of ops is an error.
func.func @huge() {
  // expected-error @below {{is too large to unroll 1000000000 times}}
  affine.for %i = 0 to 1000000000 {
    "use"(%i) : (index) -> ()
  }
  return
}
