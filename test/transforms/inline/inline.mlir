// RUN: opt %s --split-input-file --allow-unregistered-dialect --inline=default-pipeline= | FileCheck %s

/// title: Inline a chain of calls
/// The returned values replace the call. A private callee is erased with its last call; a public one stays.
// CHECK-NOT: @twice
// CHECK-LABEL: func.func @four_times(%arg0: i32)
// CHECK-NEXT: %0 = arith.addi %arg0, %arg0
// CHECK-NEXT: %1 = arith.addi %0, %0
// CHECK-NEXT: return %1
// CHECK-LABEL: func.func @entry(%arg0: i32)
// CHECK-NEXT: %0 = arith.addi %arg0, %arg0
// CHECK-NEXT: %1 = arith.addi %0, %0
// CHECK-NEXT: return %1
func.func private @twice(%x: i32) -> i32 {
  %y = arith.addi %x, %x : i32
  return %y : i32
}
func.func @four_times(%x: i32) -> i32 {
  %y = call @twice(%x) : (i32) -> i32
  %z = call @twice(%y) : (i32) -> i32
  return %z : i32
}
func.func @entry(%x: i32) -> i32 {
  %y = call @four_times(%x) : (i32) -> i32
  return %y : i32
}

// -----

/// title: Inline a callee with several blocks
/// Each return becomes a branch to the code after the call. A region that must stay one block keeps its call.
// CHECK-LABEL: func.func @branches(
// CHECK-NEXT: cf.cond_br %arg0, ^bb1, ^bb2
// CHECK: cf.br ^bb3(%arg1 : index)
// CHECK: cf.br ^bb3(%arg2 : index)
// CHECK: ^bb3(%[[PICKED:.*]]: index):
// CHECK-NEXT: scf.for %{{.*}} = %[[PICKED]]
// CHECK-NEXT: func.call @pick
func.func private @pick(%c: i1, %a: index, %b: index) -> index {
  cf.cond_br %c, ^left, ^right
^left:
  return %a : index
^right:
  return %b : index
}
func.func @branches(%c: i1, %a: index, %b: index) {
  %picked = call @pick(%c, %a, %b) : (i1, index, index) -> index
  scf.for %i = %picked to %b step %a {
    %again = func.call @pick(%c, %i, %b) : (i1, index, index) -> index
  }
  return
}

// -----

/// title: Calls that stay
/// A call stays if its callee has no body, is recursive, holds an unknown op, or if either asks not to be inlined.
// CHECK-LABEL: func.func @stays
// CHECK-NEXT: call @declared
// CHECK-NEXT: call @recursive
// CHECK-NEXT: call @opaque
// CHECK-NEXT: call @unwilling
// CHECK-NEXT: call @empty() {no_inline}
// CHECK-NEXT: return
func.func private @declared()
func.func private @recursive() {
  call @recursive() : () -> ()
  return
}
func.func private @opaque() {
  "demo.op"() : () -> ()
  return
}
func.func private @unwilling() attributes {no_inline} {
  return
}
func.func private @empty() {
  return
}
func.func @stays() {
  call @declared() : () -> ()
  call @recursive() : () -> ()
  call @opaque() : () -> ()
  call @unwilling() : () -> ()
  call @empty() {no_inline} : () -> ()
  call @empty() : () -> ()
  return
}

// -----

/// title: Keep a function whose address is taken
/// Any reference that is left keeps the callee, not only a call.
// CHECK-LABEL: func.func private @target
// CHECK-LABEL: func.func @address
// CHECK-NEXT: constant @target
// CHECK-NEXT: return
func.func private @target() {
  return
}
func.func @address() -> (() -> ()) {
  call @target() : () -> ()
  %f = constant @target : () -> ()
  return %f : () -> ()
}
