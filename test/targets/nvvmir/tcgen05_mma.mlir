// REQUIRES: llc-sm_100a || !llc
// RUN: translate --mlir-to-llvmir %s | FileCheck %s
// RUN: %if llc && host-supports-nvptx %{ translate --mlir-to-llvmir %s | %llc-verify -march=nvptx64 -mcpu=sm_100a -mattr=+ptx88 %}

// Products of matrices into tensor memory.

// CHECK-LABEL: define void @tcgen05_mma(
llvm.func @tcgen05_mma(%tmem: !llvm.ptr<6>, %descA: i64, %descB: i64, %idesc: i32, %p: i1, %words: vector<4xi32>) {
  %c2 = llvm.mlir.constant(2 : i64) : i64
  // CHECK: @llvm.nvvm.tcgen05.mma.shared(ptr addrspace(6) %0, i64 %1, i64 %2, i32 %3, i1 %4, i32 0, i32 1, i32 0)
  nvvm.tcgen05.mma %tmem, %descA, %descB, %idesc, %p {kind = #nvvm.tcgen05_mma_kind<f16>, ctaGroup = #nvvm.cta_group<cta_1>} : (!llvm.ptr<6>, i64, i64, i32, i1)
  // CHECK: @llvm.nvvm.tcgen05.mma.tensor.scale_d.disable_output_lane.cg1.ashift(ptr addrspace(6) %0, ptr addrspace(6) %0, i64 %2, i32 %3, i1 %4, i64 2, <4 x i32> %5, i32 1, i32 1)
  nvvm.tcgen05.mma %tmem, %tmem, %descB, %idesc, %p scale = %c2 mask = %words {kind = #nvvm.tcgen05_mma_kind<tf32>, ctaGroup = #nvvm.cta_group<cta_1>, aShift, collectorOp = #nvvm.tcgen05_mma_collectorop<lastuse>} : (!llvm.ptr<6>, !llvm.ptr<6>, i64, i32, i1, i64, vector<4xi32>)
  llvm.return
}

// CHECK-LABEL: define void @tcgen05_mma_sp(
llvm.func @tcgen05_mma_sp(%tmem: !llvm.ptr<6>, %descA: i64, %descB: i64, %idesc: i32, %p: i1) {
  // CHECK: @llvm.nvvm.tcgen05.mma.sp.shared(ptr addrspace(6) %0, i64 %1, i64 %2, i32 %3, i1 %4, ptr addrspace(6) %0, i32 3, i32 1, i32 0)
  nvvm.tcgen05.mma.sp %tmem, %descA, %descB, %idesc, %p, %tmem {kind = #nvvm.tcgen05_mma_kind<i8>, ctaGroup = #nvvm.cta_group<cta_1>} : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>)
  llvm.return
}

// CHECK-LABEL: define void @tcgen05_mma_block_scale(
llvm.func @tcgen05_mma_block_scale(%tmem: !llvm.ptr<6>, %descA: i64, %descB: i64, %idesc: i32, %p: i1) {
  // CHECK: @llvm.nvvm.tcgen05.mma.shared.mxf4.block_scale(ptr addrspace(6) %0, i64 %1, i64 %2, i32 %3, i1 %4, ptr addrspace(6) %0, ptr addrspace(6) %0, i32 1, i32 0)
  nvvm.tcgen05.mma.block_scale %tmem, %descA, %descB, %idesc, %p, %tmem, %tmem {kind = #nvvm.block_scale_kind<mxf4>, ctaGroup = #nvvm.cta_group<cta_1>} : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>, !llvm.ptr<6>)
  llvm.return
}

// CHECK-LABEL: define void @tcgen05_mma_sp_block_scale(
llvm.func @tcgen05_mma_sp_block_scale(%tmem: !llvm.ptr<6>, %descA: i64, %descB: i64, %idesc: i32, %p: i1) {
  // CHECK: @llvm.nvvm.tcgen05.mma.sp.shared.mxf4nvf4.block_scale.block16(ptr addrspace(6) %0, i64 %1, i64 %2, i32 %3, i1 %4, ptr addrspace(6) %0, ptr addrspace(6) %0, ptr addrspace(6) %0, i32 1, i32 0)
  nvvm.tcgen05.mma.sp.block_scale %tmem, %descA, %descB, %idesc, %p, %tmem, %tmem, %tmem {kind = #nvvm.block_scale_kind<mxf4nvf4>, ctaGroup = #nvvm.cta_group<cta_1>, blockScale = #nvvm.tcgen05_mma_block_scale<block16>} : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>, !llvm.ptr<6>, !llvm.ptr<6>)
  llvm.return
}

// CHECK-LABEL: define void @tcgen05_mma_ws(
llvm.func @tcgen05_mma_ws(%tmem: !llvm.ptr<6>, %descA: i64, %descB: i64, %idesc: i32, %p: i1, %wide: i64) {
  // CHECK: @llvm.nvvm.tcgen05.mma.ws.shared.zero_col_mask(ptr addrspace(6) %0, i64 %1, i64 %2, i32 %3, i1 %4, i64 %5, i32 0, i32 0, i32 0)
  nvvm.tcgen05.mma.ws %tmem, %descA, %descB, %idesc, %p, %wide {kind = #nvvm.tcgen05_mma_kind<f16>} : (!llvm.ptr<6>, i64, i64, i32, i1, i64)
  llvm.return
}

// CHECK-LABEL: define void @tcgen05_mma_ws_sp(
llvm.func @tcgen05_mma_ws_sp(%tmem: !llvm.ptr<6>, %descA: i64, %descB: i64, %idesc: i32, %p: i1) {
  // CHECK: @llvm.nvvm.tcgen05.mma.ws.sp.shared(ptr addrspace(6) %0, i64 %1, i64 %2, i32 %3, i1 %4, ptr addrspace(6) %0, i32 2, i32 2, i32 0)
  nvvm.tcgen05.mma.ws.sp %tmem, %descA, %descB, %idesc, %p, %tmem {kind = #nvvm.tcgen05_mma_kind<f8f6f4>, collectorBBuffer = #nvvm.tcgen05_mma_collectorb<b2>} : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>)
  llvm.return
}
