// RUN: opt %s --split-input-file --allow-unregistered-dialect --convert-cf-to-llvm | FileCheck %s

/// title: Lower branches
/// spyre_only: false
/// The blocks that they reach take converted arguments.
// CHECK: module {
// CHECK-NEXT: func.func @branches(%arg0: i1, %arg1: i32, %arg2: index) -> index {
// CHECK-NEXT: %0 = builtin.unrealized_conversion_cast %arg2 : index to i64
// CHECK-NEXT: llvm.cond_br %arg0 weights([3, 1]), ^bb1, ^bb3(%0 : i64)
// CHECK-NEXT: ^bb1:
// CHECK-NEXT: llvm.switch %arg1 : i32, ^bb2 [
// CHECK-NEXT: 4: ^bb3(%0 : i64)
// CHECK-NEXT: ]
// CHECK-NEXT: ^bb2:
// CHECK-NEXT: llvm.br ^bb1 {loop_annotation = #loop_annotation}
// CHECK-NEXT: ^bb3(%1: i64):
// CHECK-NEXT: %2 = builtin.unrealized_conversion_cast %1 : i64 to index
// CHECK-NEXT: return %2 : index
// CHECK-NEXT: }
func.func @branches(%c: i1, %n: i32, %i: index) -> index {
  cf.cond_br %c weights([3, 1]), ^choose, ^done(%i : index)
^choose:
  cf.switch %n : i32, [default: ^again, 4: ^done(%i : index)]
^again:
  cf.br ^choose {loop_annotation = #llvm.loop_annotation<mustProgress = true>}
^done(%r: index):
  return %r : index
}

// -----

/// title: Lower assertions
/// spyre_only: false
/// Each prints its own message and aborts.
// CHECK: llvm.mlir.global private constant @assert_msg_0(dense<[98, 0]> : tensor<2xi8>) {addr_space = 0 : i32} : !llvm.array<2 x i8>
// CHECK-NEXT: llvm.func @abort()
// CHECK-NEXT: llvm.func @puts(!llvm.ptr)
// CHECK-NEXT: llvm.mlir.global private constant @assert_msg(dense<[97, 0]> : tensor<2xi8>) {addr_space = 0 : i32} : !llvm.array<2 x i8>
// CHECK-NEXT: func.func @checks(%arg0: i1, %arg1: i1) {
// CHECK-NEXT: llvm.cond_br %arg0, ^bb1, ^bb3
// CHECK-NEXT: ^bb1:
// CHECK-NEXT: "user.between"() : () -> ()
// CHECK-NEXT: llvm.cond_br %arg1, ^bb2, ^bb4
// CHECK-NEXT: ^bb2:
// CHECK-NEXT: return
// CHECK-NEXT: ^bb3:
// CHECK-NEXT: %0 = llvm.mlir.addressof @assert_msg : !llvm.ptr
// CHECK-NEXT: %1 = llvm.getelementptr %0[0] : (!llvm.ptr) -> !llvm.ptr, !llvm.array<2 x i8>
// CHECK-NEXT: llvm.call @puts(%1) : (!llvm.ptr) -> ()
// CHECK-NEXT: llvm.call @abort() : () -> ()
// CHECK-NEXT: llvm.unreachable
// CHECK-NEXT: ^bb4:
// CHECK-NEXT: %2 = llvm.mlir.addressof @assert_msg_0 : !llvm.ptr
// CHECK-NEXT: %3 = llvm.getelementptr %2[0] : (!llvm.ptr) -> !llvm.ptr, !llvm.array<2 x i8>
// CHECK-NEXT: llvm.call @puts(%3) : (!llvm.ptr) -> ()
// CHECK-NEXT: llvm.call @abort() : () -> ()
// CHECK-NEXT: llvm.unreachable
// CHECK-NEXT: }
func.func @checks(%a: i1, %b: i1) {
  cf.assert %a, "a"
  "user.between"() : () -> ()
  cf.assert %b, "b"
  return
}

// -----

/// title: Switch on a signed integer
/// spyre_only: false
/// The cases lose their sign with the flag.
// CHECK: func.func @signed(%arg0: si8) {
// CHECK-NEXT: %0 = builtin.unrealized_conversion_cast %arg0 : si8 to i8
// CHECK-NEXT: llvm.switch %0 : i8, ^bb1 [
// CHECK-NEXT: -1: ^bb1
// CHECK-NEXT: ]
// CHECK-NEXT: ^bb1:
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @signed(%n: si8) {
  cf.switch %n : si8, [default: ^done, -1: ^done]
^done:
  return
}
