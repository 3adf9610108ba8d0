// REQUIRES: llc-sm_120a || !llc
// RUN: translate --mlir-to-llvmir %s | FileCheck %s
// RUN: %if llc && host-supports-nvptx %{ translate --mlir-to-llvmir %s | %llc-verify -march=nvptx64 -mcpu=sm_120a -mattr=+ptx88 %}

// Products of matrices that a warp holds in registers. Results are stored, so that the back end cannot drop the calls.

// CHECK-LABEL: define void @mma_sync(
llvm.func @mma_sync(%d: f64, %h: vector<2xf16>, %a: f32, %x: i32, %y: i32, %out: !llvm.ptr) {
  // CHECK: @llvm.nvvm.mma.m8n8k4.row.col.f64(
  %r0 = nvvm.mma.sync A[%d] B[%d] C[%d, %d] {shape = #nvvm.shape<m = 8, n = 8, k = 4>, layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>} : (f64, f64, f64) -> !llvm.struct<(f64, f64)>
  llvm.store volatile %r0, %out : !llvm.struct<(f64, f64)>, !llvm.ptr
  // CHECK: @llvm.nvvm.mma.m16n8k8.row.col.f32.f32(
  %r1 = nvvm.mma.sync A[%h, %h] B[%h] C[%a, %a, %a, %a] {shape = #nvvm.shape<m = 16, n = 8, k = 8>, layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>} : (vector<2xf16>, vector<2xf16>, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  llvm.store volatile %r1, %out : !llvm.struct<(f32, f32, f32, f32)>, !llvm.ptr
  // CHECK: @llvm.nvvm.mma.m8n8k16.row.col.satfinite.s8.u8(
  %r2 = nvvm.mma.sync A[%x] B[%y] C[%x, %y] {shape = #nvvm.shape<m = 8, n = 8, k = 16>, layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, multiplicandAPtxType = #nvvm.mma_type<s8>, multiplicandBPtxType = #nvvm.mma_type<u8>, intOverflowBehavior = #nvvm.mma_int_overflow<satfinite>} : (i32, i32, i32) -> !llvm.struct<(i32, i32)>
  llvm.store volatile %r2, %out : !llvm.struct<(i32, i32)>, !llvm.ptr
  // CHECK: @llvm.nvvm.mma.and.popc.m8n8k128.row.col.b1(
  %r3 = nvvm.mma.sync A[%x] B[%y] C[%x, %y] {shape = #nvvm.shape<m = 8, n = 8, k = 128>, layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, multiplicandAPtxType = #nvvm.mma_type<b1>, multiplicandBPtxType = #nvvm.mma_type<b1>, b1Op = #nvvm.mma_b1op<and_popc>} : (i32, i32, i32) -> !llvm.struct<(i32, i32)>
  llvm.store volatile %r3, %out : !llvm.struct<(i32, i32)>, !llvm.ptr
  llvm.return
}

// CHECK-LABEL: define void @mma_sp_sync(
llvm.func @mma_sp_sync(%h: vector<2xf16>, %a: f32, %x: i32, %y: i32, %out: !llvm.ptr) {
  %c0 = llvm.mlir.constant(0 : i32) : i32
  // CHECK: @llvm.nvvm.mma.sp.m16n8k16.row.col.f32.f32(
  %r0 = nvvm.mma.sp.sync A[%h, %h] B[%h, %h] C[%a, %a, %a, %a] sparseMetadata[%x] selector[%c0] {shape = #nvvm.shape<m = 16, n = 8, k = 16>} : (vector<2xf16>, vector<2xf16>, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  llvm.store volatile %r0, %out : !llvm.struct<(f32, f32, f32, f32)>, !llvm.ptr
  // CHECK: @llvm.nvvm.mma.sp.ordered.metadata.m16n8k16.row.col.bf16(
  %r1 = nvvm.mma.sp.sync A[%x, %x] B[%y, %y] C[%a, %a, %a, %a] sparseMetadata[%x] selector[%c0] {shape = #nvvm.shape<m = 16, n = 8, k = 16>, multiplicandAPtxType = #nvvm.mma_type<bf16>, multiplicandBPtxType = #nvvm.mma_type<bf16>, orderedMetadata} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  llvm.store volatile %r1, %out : !llvm.struct<(f32, f32, f32, f32)>, !llvm.ptr
  llvm.return
}

// CHECK-LABEL: define void @mma_block_scale(
llvm.func @mma_block_scale(%x: i32, %y: i32, %a: f32, %step: i16, %out: !llvm.ptr) {
  // CHECK: @llvm.nvvm.mma.block.scale.m16n8k64.row.col.mxf4nvf4.scale.4x.f32.e2m1.e2m1.f32.ue4m3(
  %r0 = nvvm.mma.block_scale A[%x, %x, %x, %x] B[%y, %y] C[%a, %a, %a, %a] scaleA[%x, %step, %step] scaleB[%y, %step, %step] {shape = #nvvm.shape<m = 16, n = 8, k = 64>, multiplicandAPtxType = #nvvm.mma_type<e2m1>, multiplicandBPtxType = #nvvm.mma_type<e2m1>, scaleVecSize = #nvvm.scale_vec_size<x4>, blockScaleFormat = #nvvm.block_scale_format<ue4m3>, kind = #nvvm.block_scale_kind<mxf4nvf4>} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  llvm.store volatile %r0, %out : !llvm.struct<(f32, f32, f32, f32)>, !llvm.ptr
  llvm.return
}

// CHECK-LABEL: define void @mma_sp_block_scale(
llvm.func @mma_sp_block_scale(%x: i32, %y: i32, %a: f32, %step: i16, %out: !llvm.ptr) {
  %c0 = llvm.mlir.constant(0 : i32) : i32
  // CHECK: @llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e4m3.e2m1.f32.ue8m0(
  %r0 = nvvm.mma.sp.block_scale A[%x, %x, %x, %x] B[%y, %y, %y, %y] C[%a, %a, %a, %a] sparseMetadata[%x] selector[%c0] scaleA[%x, %step, %step] scaleB[%y, %step, %step] {shape = #nvvm.shape<m = 16, n = 8, k = 64>, multiplicandAPtxType = #nvvm.mma_type<e4m3>, multiplicandBPtxType = #nvvm.mma_type<e2m1>, scaleVecSize = #nvvm.scale_vec_size<x1>, blockScaleFormat = #nvvm.block_scale_format<ue8m0>, kind = #nvvm.block_scale_kind<mxf8f6f4>} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  llvm.store volatile %r0, %out : !llvm.struct<(f32, f32, f32, f32)>, !llvm.ptr
  llvm.return
}
