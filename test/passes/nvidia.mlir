// RUN: opt %s --gpu-lower-to-nvvm=chip=sm_80 -o %t && FileCheck %s --input-file=%t
// RUN: translate --mlir-to-llvmir %t | FileCheck %s --check-prefix=LLVM
// RUN: %if host-supports-nvptx %{ %llc-verify %t -march=nvptx64 -mcpu=sm_80 %}
// RUN: opt %{examples}/matmul_gpu.mlir --gpu-lower-to-nvvm='chip=sm_90 bare-pointers' -o %t.matmul
// RUN: %if host-supports-nvptx && ptxas %{ %llc-verify %t.matmul -march=nvptx64 -mcpu=sm_90 --ptxas %}
// RUN: echo 'gpu.module @m { gpu.func @k() kernel { "user.op"() : () -> () gpu.return } }' \
// RUN:   | not opt --allow-unregistered-dialect --gpu-lower-to-nvvm=chip=sm_80 2>&1 | FileCheck %s --check-prefix=LEFT
// RUN: not opt %s --gpu-lower-to-nvvm 2>&1 | FileCheck %s --check-prefix=CHIP
// RUN: opt %s --convert-linalg-to-parallel-loops --gpu-map-parallel-loops --convert-parallel-loops-to-gpu --gpu-kernel-outlining \
// RUN:   | not translate --mlir-to-llvmir 2>&1 | FileCheck %s --check-prefix=SEVERAL

// CHECK: gpu.launch_func @kernels::@product_kernel blocks in (%{{.*}}) threads in (%c32, %c8, %c1)
// CHECK: gpu.launch_func @kernels::@product_kernel_0 blocks
// CHECK: gpu.module @kernels [#nvvm.target<chip = "sm_80">]

// LLVM: target triple = "nvptx64-nvidia-cuda"
// LLVM: define ptx_kernel void @product_kernel(
// LLVM: define ptx_kernel void @product_kernel_0(

// LEFT: 'user.op' op cannot be lowered
// CHIP: needs a chip
// SEVERAL: choose one of 'product_kernel', 'product_kernel_0' with --module
func.func @product(%a: memref<?x?xf32>, %b: memref<?x?xf32>, %c: memref<?x?xf32>) {
  %zero = arith.constant 0.0 : f32
  linalg.fill ins(%zero : f32) outs(%c : memref<?x?xf32>)
  linalg.matmul ins(%a, %b : memref<?x?xf32>, memref<?x?xf32>) outs(%c : memref<?x?xf32>)
  return
}
