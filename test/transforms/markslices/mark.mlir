// RUN: opt %s --split-input-file --allow-unregistered-dialect --mlir-print-local-scope --verify-diagnostics --mark-slices | FileCheck %s

/// title: Slice through a loop
/// spyre_only: false
/// Each carried value is followed by itself, and the bounds decide the result.
// CHECK-LABEL: @loop(
// CHECK-NEXT: %c0 = arith.constant {slice.backward} 0 : index
// CHECK-NEXT: %c1 = arith.constant {slice.backward} 1 : index
// CHECK-NEXT: %0 = arith.muli %arg1, %arg1 {slice.backward} : i32
// CHECK-NEXT: %1 = arith.subi %arg1, %arg1 : i32
// CHECK-NEXT: %2:2 = scf.for %arg2 = %c0 to %arg0 step %c1 iter_args(%arg3 = %0, %arg4 = %1) -> (i32, i32) {
// CHECK-NEXT: %5 = arith.addi %arg3, %arg1 {slice.seed} : i32
// CHECK-NEXT: %6 = arith.addi %arg4, %arg1 : i32
// CHECK-NEXT: scf.yield {slice.backward, slice.forward} %5, %6 : i32, i32
// CHECK-NEXT: } {slice.backward, slice.forward}
// CHECK-NEXT: %3 = arith.xori %2#0, %arg1 {slice.forward} : i32
// CHECK-NEXT: %4 = arith.xori %2#1, %arg1 : i32
func.func @loop(%n: index, %x: i32) -> (i32, i32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %a0 = arith.muli %x, %x : i32
  %b0 = arith.subi %x, %x : i32
  %r:2 = scf.for %i = %c0 to %n step %c1 iter_args(%a = %a0, %b = %b0) -> (i32, i32) {
    %a1 = arith.addi %a, %x {slice.seed} : i32
    %b1 = arith.addi %b, %x : i32
    scf.yield %a1, %b1 : i32, i32
  }
  %ra = arith.xori %r#0, %x : i32
  %rb = arith.xori %r#1, %x : i32
  return %ra, %rb : i32, i32
}

// -----

/// title: Slice through branches
/// spyre_only: false
/// The condition that chooses between two values belongs to the slice.
// CHECK-LABEL: @diamond(
// CHECK-NEXT: %0 = arith.cmpi slt, %arg0, %arg1 {slice.backward} : i32
// CHECK-NEXT: %1 = arith.muli %arg0, %arg1 : i32
// CHECK-NEXT: cf.cond_br %0, ^bb1, ^bb2 {slice.backward}
// CHECK-NEXT: ^bb1:  // pred: ^bb0
// CHECK-NEXT: %2 = arith.addi %arg0, %arg1 {slice.backward} : i32
// CHECK-NEXT: cf.br ^bb3(%2 : i32) {slice.backward}
// CHECK-NEXT: ^bb2:  // pred: ^bb0
// CHECK-NEXT: cf.br ^bb3(%arg1 : i32) {slice.backward}
// CHECK-NEXT: ^bb3(%3: i32):  // 2 preds: ^bb1, ^bb2
// CHECK-NEXT: %4 = arith.muli %3, %3 {slice.seed} : i32
func.func @diamond(%x: i32, %y: i32) -> i32 {
  %less = arith.cmpi slt, %x, %y : i32
  %aside = arith.muli %x, %y : i32
  cf.cond_br %less, ^left, ^right
^left:
  %sum = arith.addi %x, %y : i32
  cf.br ^join(%sum : i32)
^right:
  cf.br ^join(%y : i32)
^join(%v: i32):
  %square = arith.muli %v, %v {slice.seed} : i32
  return %square : i32
}
