// RUN: opt %s --split-input-file --allow-unregistered-dialect --convert-to-llvm | FileCheck %s

/// title: Lower several dialects at once
/// spyre_only: false
/// No cast remains between them.
// CHECK: llvm.func @magnitude(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64, %arg3: i1) -> f32 {
// CHECK-NEXT: %0 = llvm.mlir.poison
// CHECK-NEXT: %1 = llvm.insertvalue %arg0, %0[0]
// CHECK-NEXT: %2 = llvm.insertvalue %arg1, %1[1]
// CHECK-NEXT: %3 = llvm.insertvalue %arg2, %2[2]
// CHECK-NEXT: %4 = llvm.extractvalue %3[1]
// CHECK-NEXT: %5 = llvm.load %4 : !llvm.ptr -> f32
// CHECK-NEXT: llvm.cond_br %arg3, ^bb2(%5 : f32), ^bb1
// CHECK-NEXT: ^bb1:
// CHECK-NEXT: %6 = llvm.intr.fabs(%5) : (f32) -> f32
// CHECK-NEXT: %7 = llvm.fadd %6, %5 : f32
// CHECK-NEXT: llvm.br ^bb2(%7 : f32)
// CHECK-NEXT: ^bb2(%8: f32):
// CHECK-NEXT: llvm.return %8 : f32
// CHECK-NEXT: }
func.func @magnitude(%m: memref<f32>, %c: i1) -> f32 {
  %0 = memref.load %m[] : memref<f32>
  cf.cond_br %c, ^done(%0 : f32), ^more
^more:
  %1 = math.absf %0 : f32
  %2 = arith.addf %1, %0 : f32
  cf.br ^done(%2 : f32)
^done(%r: f32):
  return %r : f32
}

// -----

/// title: Declare symbols in a fixed order
/// spyre_only: false
/// Functions are converted in parallel, but each new symbol goes first as the text comes to need it.
// CHECK: llvm.mlir.global private constant @assert_msg_0(dense<[50, 0]> : tensor<2xi8>) {addr_space = 0 : i32} : !llvm.array<2 x i8>
// CHECK-NEXT: llvm.func @abort()
// CHECK-NEXT: llvm.mlir.global private constant @assert_msg(dense<[49, 0]> : tensor<2xi8>) {addr_space = 0 : i32} : !llvm.array<2 x i8>
// CHECK-NEXT: llvm.func @puts(!llvm.ptr)
// CHECK-NEXT: llvm.func @first(%arg0: i1) {
// CHECK-NEXT: llvm.cond_br %arg0, ^bb1, ^bb2
// CHECK-NEXT: ^bb1:
// CHECK-NEXT: llvm.return
// CHECK-NEXT: ^bb2:
// CHECK-NEXT: %0 = llvm.mlir.addressof @assert_msg : !llvm.ptr
// CHECK-NEXT: %1 = llvm.getelementptr %0[0] : (!llvm.ptr) -> !llvm.ptr, !llvm.array<2 x i8>
// CHECK-NEXT: llvm.call @puts(%1) : (!llvm.ptr) -> ()
// CHECK-NEXT: llvm.call @abort() : () -> ()
// CHECK-NEXT: llvm.unreachable
// CHECK-NEXT: }
// CHECK-NEXT: llvm.func @second(%arg0: i1) {
// CHECK-NEXT: llvm.cond_br %arg0, ^bb1, ^bb2
// CHECK-NEXT: ^bb1:
// CHECK-NEXT: llvm.return
// CHECK-NEXT: ^bb2:
// CHECK-NEXT: %0 = llvm.mlir.addressof @assert_msg_0 : !llvm.ptr
// CHECK-NEXT: %1 = llvm.getelementptr %0[0] : (!llvm.ptr) -> !llvm.ptr, !llvm.array<2 x i8>
// CHECK-NEXT: llvm.call @puts(%1) : (!llvm.ptr) -> ()
// CHECK-NEXT: llvm.call @abort() : () -> ()
// CHECK-NEXT: llvm.unreachable
// CHECK-NEXT: }
llvm.func @puts(!llvm.ptr)
func.func @first(%c: i1) {
  cf.assert %c, "1"
  return
}
func.func @second(%c: i1) {
  cf.assert %c, "2"
  return
}
