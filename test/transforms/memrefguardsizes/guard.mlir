// RUN: opt %s --memref-guard-sizes | FileCheck %s

/// title: Guard a run-time size
/// spyre_only: false
/// A row takes 16 bytes, so 2^59 rows are too many.
// CHECK-LABEL: @rows(
// CHECK-NEXT: %[[ROOM:.*]] = arith.constant 576460752303423487 : index
// CHECK-NEXT: %[[OVER:.*]] = arith.cmpi ugt, %arg0, %[[ROOM]]
// CHECK-NEXT: scf.if %[[OVER]] {
// CHECK-NEXT: llvm.intr.trap
// CHECK-NEXT: }
// CHECK-NEXT: memref.alloc(%arg0)
func.func @rows(%n: index) -> memref<?x4xf32> {
  %buffer = memref.alloc(%n) : memref<?x4xf32>
  return %buffer : memref<?x4xf32>
}

/// title: Leave buffers whose size is known
/// spyre_only: false
/// One has static sizes, and the other is always empty.
// CHECK-LABEL: @known(
// CHECK-NEXT: memref.alloca()
// CHECK-NEXT: memref.alloca(%arg0)
func.func @known(%n: index) {
  %static = memref.alloca() : memref<8xf32>
  %empty = memref.alloca(%n) : memref<?x0xf32>
  return
}
