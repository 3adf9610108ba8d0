// RUN: translate --mlir-to-llvmir %s | FileCheck %s
// RUN: %if llc && host-supports-nvptx %{ translate --mlir-to-llvmir %s | %llc-verify -march=nvptx64 -mcpu=sm_90 -mattr=+ptx84 %}

// CHECK-LABEL: define ptx_kernel void @bounded(ptr byval(i32) "nvvm.grid_constant" %0, ptr %1)
// CHECK-SAME: "nvvm.maxclusterrank"="4" "nvvm.maxnreg"="64" "nvvm.maxntid"="128,2"
// CHECK: call range(i32 0, 128) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
llvm.func @bounded(%constant: !llvm.ptr {llvm.byval = i32, nvvm.grid_constant}, %out: !llvm.ptr)
    attributes {nvvm.kernel, nvvm.maxntid = array<i32: 128, 2>, nvvm.maxnreg = 64, nvvm.cluster_max_blocks = 4} {
  %x = nvvm.read.ptx.sreg.tid.x range <i32, 0, 128> : i32
  llvm.store %x, %out : i32, !llvm.ptr
  llvm.return
}

// The op gives a struct of one register, and the intrinsic the register.
// CHECK-LABEL: define { i32 } @one_register(
// CHECK: %[[BARE:.*]] = call i32 @llvm.nvvm.wmma.m32n8k16.load.b.col.stride.s8.p0(
// CHECK: insertvalue { i32 } poison, i32 %[[BARE]], 0
llvm.func @one_register(%ptr: !llvm.ptr, %stride: i32) -> !llvm.struct<(i32)> {
  %b = nvvm.wmma.load %ptr, %stride {m = 32 : i32, n = 8 : i32, k = 16 : i32, layout = #nvvm.mma_layout<col>,
    eltype = #nvvm.mma_type<s8>, frag = #nvvm.mma_frag<b>} : (!llvm.ptr) -> !llvm.struct<(i32)>
  llvm.return %b : !llvm.struct<(i32)>
}

// A sparse product of 8-bit floats takes four registers of each factor.
// CHECK-LABEL: @sparse_fp8(
// CHECK: @llvm.nvvm.mma.sp.m16n8k64.row.col.f32.e4m3.e5m2.f32(
llvm.func @sparse_fp8(%x: i32, %c: f32) -> !llvm.struct<(f32, f32, f32, f32)> {
  %zero = llvm.mlir.constant(0 : i32) : i32
  %d = nvvm.mma.sp.sync A[%x, %x, %x, %x] B[%x, %x, %x, %x] C[%c, %c, %c, %c] sparseMetadata[%x] selector[%zero]
    {shape = #nvvm.shape<m = 16, n = 8, k = 64>, multiplicandAPtxType = #nvvm.mma_type<e4m3>,
     multiplicandBPtxType = #nvvm.mma_type<e5m2>} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  llvm.return %d : !llvm.struct<(f32, f32, f32, f32)>
}
