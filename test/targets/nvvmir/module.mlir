// RUN: opt %s --convert-gpu-to-nvvm -o %t && translate --mlir-to-llvmir %t | FileCheck %s
// RUN: %if host-supports-nvptx %{ %llc-verify %t -march=nvptx64 -mcpu=sm_80 --keep-ptx=- | FileCheck %s --check-prefix=PTX %}

// CHECK: target triple = "nvptx64-nvidia-cuda"
// CHECK: @__dynamic_shmem__0 = external addrspace(3) global [0 x i8]
// CHECK: define ptx_kernel void @clear(
// PTX: .extern .shared .align 16 .b8 __dynamic_shmem__0[];
func.func private @host()
gpu.module @kernels [#nvvm.target<chip = "sm_80">] {
  gpu.func @clear(%i: index, %x: i8) kernel {
    %bytes = gpu.dynamic_shared_memory : memref<?xi8, #gpu.address_space<workgroup>>
    memref.store %x, %bytes[%i] : memref<?xi8, #gpu.address_space<workgroup>>
    gpu.return
  }
}
