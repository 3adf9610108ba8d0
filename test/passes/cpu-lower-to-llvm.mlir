// RUN: opt %s --split-input-file --cpu-lower-to-llvm --verify-diagnostics | FileCheck %s

/// title: Lower tensors for a CPU
/// spyre_only: false
/// A tensor is passed as a dense memref, which the function may overwrite. The caller frees the one that is returned.
// CHECK-LABEL: llvm.func @double(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64, %arg3: i64, %arg4: i64) -> !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// CHECK: llvm.fadd
// CHECK: llvm.call @malloc
func.func @double(%x: tensor<?xf32>) -> tensor<?xf32> {
  %sum = arith.addf %x, %x : tensor<?xf32>
  return %sum : tensor<?xf32>
}

// -----

// CHECK-LABEL: llvm.func @quantize(%arg0: f32) -> i8
// CHECK: llvm.fptosi
func.func @quantize(%x: f32) -> !quant.uniform<i8:f32, 0.5> {
  %q = quant.qcast %x : f32 to !quant.uniform<i8:f32, 0.5>
  return %q : !quant.uniform<i8:f32, 0.5>
}

// -----

func.func @left_over(%from: memref<4xf32>, %to: memref<4xf32, 1>, %tag: memref<i32>, %n: index) {
  // expected-error @+1 {{'memref.dma_start' op cannot be lowered to the llvm dialect}}
  memref.dma_start %from[%n], %to[%n], %n, %tag[] : memref<4xf32>, memref<4xf32, 1>, memref<i32>
  return
}
