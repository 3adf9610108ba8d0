// RUN: opt %s --split-input-file --allow-unregistered-dialect --mlir-print-local-scope --verify-diagnostics --scf-for-map-to-processors='ids=arg0,arg1 counts=4,arg2' | FileCheck %s

/// title: Share a loop among a grid
/// spyre_only: false
/// Processor (y, x) starts at iteration y * columns + x, and steps over all the others.
// CHECK-LABEL: @grid(
// CHECK-NEXT: %c4 = arith.constant 4 : index
// CHECK-NEXT: %0 = arith.muli %arg0, %arg2 : index
// CHECK-NEXT: %1 = arith.addi %0, %arg1 : index
// CHECK-NEXT: %2 = arith.muli %arg2, %c4 : index
// CHECK-NEXT: %3 = arith.muli %1, %arg7 : index
// CHECK-NEXT: %4 = arith.addi %arg5, %3 : index
// CHECK-NEXT: %5 = arith.muli %arg7, %2 : index
// CHECK-NEXT: scf.for %arg8 = %4 to %arg6 step %5 {
// CHECK-NEXT: memref.store %arg4, %arg3[%arg8]
// CHECK-NEXT: }
func.func @grid(%y: index, %x: index, %columns: index, %m: memref<?xf32>, %v: f32, %lb: index, %ub: index, %step: index) {
  scf.for %i = %lb to %ub step %step {
    memref.store %v, %m[%i] : memref<?xf32>
  }
  return
}

// -----

/// title: Refuse a loop with an unknown op
/// spyre_only: false
/// Its iterations may depend on one another.
func.func @unknown(%y: index, %x: index, %n: index) {
  // expected-error @below {{may depend on one another}}
  scf.for %i = %y to %x step %n {
    // expected-note @+2 {{may touch the same memory}}
    // expected-note @+1 {{as this one}}
    "user.use"(%i) : (index) -> ()
  }
  return
}
