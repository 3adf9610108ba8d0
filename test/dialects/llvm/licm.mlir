// RUN: opt %s --loop-invariant-code-motion | FileCheck %s

/// title: A remainder that may trap stays in its loop
/// spyre_only: false
/// The loop may not run at all, so only a divisor that is known to be safe lets the op move.
// CHECK-LABEL: @remainders
// CHECK: llvm.urem
// CHECK-NEXT: scf.for
// CHECK-NEXT: llvm.srem
func.func @remainders(%n: index, %a: i32, %b: i32, %p: !llvm.ptr) {
  %seven = llvm.mlir.constant(7 : i32) : i32
  scf.for %i = %n to %n step %n {
    %0 = llvm.urem %a, %seven : i32
    %1 = llvm.srem %0, %b : i32
    llvm.store %1, %p : i32, !llvm.ptr
  }
  return
}
