// REQUIRES: llc-sm_100a || !llc
// RUN: translate --mlir-to-llvmir %s | FileCheck %s
// RUN: %if llc && host-supports-nvptx %{ translate --mlir-to-llvmir %s | %llc-verify -march=nvptx64 -mcpu=sm_100a -mattr=+ptx88 %}

// Matrices whose layout over the warp is hidden, and loads and stores of 8 by 8 tiles. Results are stored, so that the back end cannot drop the calls.

// CHECK-LABEL: define void @wmma_load(
llvm.func @wmma_load(%ptr: !llvm.ptr, %stride: i32, %shared: !llvm.ptr<3>, %out: !llvm.ptr) {
  // CHECK: @llvm.nvvm.wmma.m8n8k4.load.a.row.stride.f64.p0(
  %r0 = nvvm.wmma.load %ptr, %stride {m = 8 : i32, n = 8 : i32, k = 4 : i32, layout = #nvvm.mma_layout<row>, eltype = #nvvm.mma_type<f64>, frag = #nvvm.mma_frag<a>} : (!llvm.ptr) -> f64
  llvm.store volatile %r0, %out : f64, !llvm.ptr
  // CHECK: @llvm.nvvm.wmma.m32n8k16.load.a.col.stride.u8.p3(
  %r1 = nvvm.wmma.load %shared, %stride {m = 32 : i32, n = 8 : i32, k = 16 : i32, layout = #nvvm.mma_layout<col>, eltype = #nvvm.mma_type<u8>, frag = #nvvm.mma_frag<a>} : (!llvm.ptr<3>) -> !llvm.struct<(i32, i32, i32, i32)>
  llvm.store volatile %r1, %out : !llvm.struct<(i32, i32, i32, i32)>, !llvm.ptr
  llvm.return
}

// CHECK-LABEL: define void @wmma_store(
llvm.func @wmma_store(%ptr: !llvm.ptr, %stride: i32, %d: f64) {
  // CHECK: @llvm.nvvm.wmma.m8n8k4.store.d.row.stride.f64.p0(
  nvvm.wmma.store %ptr, %stride, %d, %d {m = 8 : i32, n = 8 : i32, k = 4 : i32, layout = #nvvm.mma_layout<row>, eltype = #nvvm.mma_type<f64>} : !llvm.ptr, f64, f64
  llvm.return
}

// CHECK-LABEL: define void @wmma_mma(
llvm.func @wmma_mma(%d: f64, %h: vector<2xf16>, %out: !llvm.ptr) {
  // CHECK: @llvm.nvvm.wmma.m8n8k4.mma.row.col.f64(
  %r0 = nvvm.wmma.mma %d, %d, %d, %d {m = 8 : i32, n = 8 : i32, k = 4 : i32, layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, eltypeA = #nvvm.mma_type<f64>, eltypeB = #nvvm.mma_type<f64>} : (f64, f64, f64, f64) -> !llvm.struct<(f64, f64)>
  llvm.store volatile %r0, %out : !llvm.struct<(f64, f64)>, !llvm.ptr
  // CHECK: @llvm.nvvm.wmma.m16n16k16.mma.row.row.f16.f16(
  %r1 = nvvm.wmma.mma %h, %h, %h, %h, %h, %h, %h, %h, %h, %h, %h, %h, %h, %h, %h, %h, %h, %h, %h, %h {m = 16 : i32, n = 16 : i32, k = 16 : i32, layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<row>, eltypeA = #nvvm.mma_type<f16>, eltypeB = #nvvm.mma_type<f16>} : (vector<2xf16>, vector<2xf16>, vector<2xf16>, vector<2xf16>, vector<2xf16>, vector<2xf16>, vector<2xf16>, vector<2xf16>, vector<2xf16>, vector<2xf16>, vector<2xf16>, vector<2xf16>, vector<2xf16>, vector<2xf16>, vector<2xf16>, vector<2xf16>, vector<2xf16>, vector<2xf16>, vector<2xf16>, vector<2xf16>) -> !llvm.struct<(vector<2xf16>, vector<2xf16>, vector<2xf16>, vector<2xf16>)>
  llvm.store volatile %r1, %out : !llvm.struct<(vector<2xf16>, vector<2xf16>, vector<2xf16>, vector<2xf16>)>, !llvm.ptr
  llvm.return
}

// CHECK-LABEL: define void @ldmatrix(
llvm.func @ldmatrix(%shared: !llvm.ptr<3>, %out: !llvm.ptr) {
  // CHECK: @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x1.b16.p3(ptr addrspace(3) %0)
  %r0 = nvvm.ldmatrix %shared {num = 1 : i32, layout = #nvvm.mma_layout<row>, shape = #nvvm.ld_st_matrix_shape<m = 8, n = 8>, eltType = #nvvm.ld_st_matrix_elt_type<b16>} : (!llvm.ptr<3>) -> i32
  llvm.store volatile %r0, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.ldmatrix.sync.aligned.m16n16.x2.trans.b8x16.b4x16_p64.p3(ptr addrspace(3) %0)
  %r1 = nvvm.ldmatrix %shared {num = 2 : i32, layout = #nvvm.mma_layout<col>, shape = #nvvm.ld_st_matrix_shape<m = 16, n = 16>, eltType = #nvvm.ld_st_matrix_elt_type<b8x16.b4x16_p64>} : (!llvm.ptr<3>) -> !llvm.struct<(i32, i32, i32, i32)>
  llvm.store volatile %r1, %out : !llvm.struct<(i32, i32, i32, i32)>, !llvm.ptr
  llvm.return
}

// CHECK-LABEL: define void @stmatrix(
llvm.func @stmatrix(%shared: !llvm.ptr<3>, %x: i32, %y: i32) {
  // CHECK: @llvm.nvvm.stmatrix.sync.aligned.m8n8.x2.trans.b16.p3(ptr addrspace(3) %0, i32 %1, i32 %2)
  nvvm.stmatrix %shared, %x, %y {layout = #nvvm.mma_layout<col>, shape = #nvvm.ld_st_matrix_shape<m = 8, n = 8>, eltType = #nvvm.ld_st_matrix_elt_type<b16>} : !llvm.ptr<3>, i32, i32
  llvm.return
}
