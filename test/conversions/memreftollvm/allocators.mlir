// RUN: opt %s --split-input-file --allow-unregistered-dialect --finalize-memref-to-llvm='use-aligned-alloc use-generic-functions index-bitwidth=32' | FileCheck %s

/// title: Choose the allocator
/// spyre_only: false
/// The size is rounded up to a multiple of the alignment.
// CHECK: llvm.func @_mlir_memref_to_llvm_free(!llvm.ptr)
// CHECK-NEXT: llvm.func @_mlir_memref_to_llvm_aligned_alloc(i32, i32) -> !llvm.ptr
// CHECK-NEXT: func.func @aligned() {
// CHECK-NEXT: %0 = llvm.mlir.constant(1 : index) : i32
// CHECK-NEXT: %1 = llvm.mlir.zero : !llvm.ptr
// CHECK-NEXT: %2 = llvm.getelementptr %1[%0] : (!llvm.ptr, i32) -> !llvm.ptr, f32
// CHECK-NEXT: %3 = llvm.ptrtoint %2 : !llvm.ptr to i32
// CHECK-NEXT: %4 = llvm.mlir.constant(16 : index) : i32
// CHECK-NEXT: %5 = llvm.mlir.constant(1 : index) : i32
// CHECK-NEXT: %6 = llvm.sub %4, %5 : i32
// CHECK-NEXT: %7 = llvm.add %3, %6 : i32
// CHECK-NEXT: %8 = llvm.urem %7, %4 : i32
// CHECK-NEXT: %9 = llvm.sub %7, %8 : i32
// CHECK-NEXT: %10 = llvm.call @_mlir_memref_to_llvm_aligned_alloc(%4, %9) : (i32, i32) -> !llvm.ptr
// CHECK-NEXT: %11 = llvm.mlir.poison
// CHECK-NEXT: %12 = llvm.insertvalue %10, %11[0]
// CHECK-NEXT: %13 = llvm.insertvalue %10, %12[1]
// CHECK-NEXT: %14 = llvm.mlir.constant(0 : index) : i32
// CHECK-NEXT: %15 = llvm.insertvalue %14, %13[2]
// CHECK-NEXT: %16 = llvm.extractvalue %15[0]
// CHECK-NEXT: llvm.call @_mlir_memref_to_llvm_free(%16) : (!llvm.ptr) -> ()
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @aligned() {
  %0 = memref.alloc() : memref<f32>
  memref.dealloc %0 : memref<f32>
  return
}
