// REQUIRES: llc-sm_90a || !llc
// RUN: opt --convert-nvvm-to-llvm %s -o %t.mlir
// RUN: translate --mlir-to-llvmir %t.mlir | FileCheck %s
// RUN: %if llc && host-supports-nvptx %{ translate --mlir-to-llvmir %t.mlir | %llc-verify -march=nvptx64 -mcpu=sm_90a -mattr=+ptx80 %}

// Products of matrices across four warps. Results are stored, so that the back end cannot drop the calls.

// CHECK-LABEL: define void @wgmma_fence_aligned(
llvm.func @wgmma_fence_aligned() {
  // CHECK: @llvm.nvvm.wgmma.fence.sync.aligned(
  nvvm.wgmma.fence.aligned
  llvm.return
}

// CHECK-LABEL: define void @wgmma_mma_async(
llvm.func @wgmma_mma_async(%descA: i64, %descB: i64, %acc: !llvm.struct<(f32, f32, f32, f32)>, %out: !llvm.ptr) {
  // CHECK: asm sideeffect "{\0A.reg .pred p;\0Asetp.ne.b32 p, $10, 0;\0Awgmma.mma_async.sync.aligned.m64n8k16.f32.f16.f16 {$0, $1, $2, $3}, $8, $9, p, $11,  $12, $13,  $14;\0A}\0A", "=f,=f,=f,=f,0,1,2,3,l,l,n,n,n,n,n"(float %5, float %6, float %7, float %8, i64 %0, i64 %1, i32 1, i32 1, i32 -1, i32 0, i32 0)
  %r0 = nvvm.wgmma.mma_async %descA, %descB, %acc, #nvvm.shape<m = 64, n = 8, k = 16>, D[<f32>, <one>], A[<f16>, <one>, <row>], B[<f16>, <neg>, <col>] : !llvm.struct<(f32, f32, f32, f32)> -> !llvm.struct<(f32, f32, f32, f32)>
  llvm.store volatile %r0, %out : !llvm.struct<(f32, f32, f32, f32)>, !llvm.ptr
  llvm.return
}

// CHECK-LABEL: define void @wgmma_commit_group_sync_aligned(
llvm.func @wgmma_commit_group_sync_aligned() {
  // CHECK: @llvm.nvvm.wgmma.commit_group.sync.aligned(
  nvvm.wgmma.commit.group.sync.aligned
  llvm.return
}

// CHECK-LABEL: define void @wgmma_wait_group_sync_aligned(
llvm.func @wgmma_wait_group_sync_aligned() {
  // CHECK: @llvm.nvvm.wgmma.wait_group.sync.aligned(
  nvvm.wgmma.wait.group.sync.aligned 0
  llvm.return
}
