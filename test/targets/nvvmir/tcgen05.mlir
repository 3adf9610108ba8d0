// REQUIRES: llc-sm_100a || !llc
// RUN: translate --mlir-to-llvmir %s | FileCheck %s
// RUN: %if llc && host-supports-nvptx %{ translate --mlir-to-llvmir %s | %llc-verify -march=nvptx64 -mcpu=sm_100a -mattr=+ptx86 %}

// Tensor memory. Results are stored, so that the back end cannot drop the calls.

// CHECK-LABEL: define void @tcgen05_alloc(
llvm.func @tcgen05_alloc(%shared: !llvm.ptr<3>, %count: i32, %ptr: !llvm.ptr) {
  // CHECK: @llvm.nvvm.tcgen05.alloc.shared.cg1(ptr addrspace(3) %0, i32 %1)
  nvvm.tcgen05.alloc %shared, %count : !llvm.ptr<3>, i32
  // CHECK: @llvm.nvvm.tcgen05.alloc.cg1(ptr %2, i32 %1)
  nvvm.tcgen05.alloc %ptr, %count : !llvm.ptr, i32
  llvm.return
}

// CHECK-LABEL: define void @tcgen05_dealloc(
llvm.func @tcgen05_dealloc(%tmem: !llvm.ptr<6>, %count: i32) {
  // CHECK: @llvm.nvvm.tcgen05.dealloc.cg1(ptr addrspace(6) %0, i32 %1)
  nvvm.tcgen05.dealloc %tmem, %count : !llvm.ptr<6>, i32
  llvm.return
}

// CHECK-LABEL: define void @tcgen05_relinquish_alloc_permit(
llvm.func @tcgen05_relinquish_alloc_permit() {
  // CHECK: @llvm.nvvm.tcgen05.relinq.alloc.permit.cg1()
  nvvm.tcgen05.relinquish_alloc_permit
  llvm.return
}

// CHECK-LABEL: define void @tcgen05_fence(
llvm.func @tcgen05_fence() {
  // CHECK: @llvm.nvvm.tcgen05.fence.before.thread.sync()
  nvvm.tcgen05.fence #nvvm.tcgen05_fence<before>
  llvm.return
}

// CHECK-LABEL: define void @tcgen05_wait(
llvm.func @tcgen05_wait() {
  // CHECK: @llvm.nvvm.tcgen05.wait.ld()
  nvvm.tcgen05.wait #nvvm.tcgen05_wait<load>
  llvm.return
}

// CHECK-LABEL: define void @tcgen05_commit(
llvm.func @tcgen05_commit(%barrier: !llvm.ptr<3>, %blocks: i16) {
  // CHECK: @llvm.nvvm.tcgen05.commit.mc.shared.cg1(ptr addrspace(3) %0, i16 %1)
  nvvm.tcgen05.commit %barrier, multicast_mask = %blocks : !llvm.ptr<3>, i16
  llvm.return
}

// CHECK-LABEL: define void @tcgen05_shift(
llvm.func @tcgen05_shift(%tmem: !llvm.ptr<6>) {
  // CHECK: @llvm.nvvm.tcgen05.shift.down.cg1(ptr addrspace(6) %0)
  nvvm.tcgen05.shift %tmem : !llvm.ptr<6>
  llvm.return
}

// CHECK-LABEL: define void @tcgen05_cp(
llvm.func @tcgen05_cp(%tmem: !llvm.ptr<6>, %descA: i64) {
  // CHECK: @llvm.nvvm.tcgen05.cp.128x256b.cg1(ptr addrspace(6) %0, i64 %1)
  nvvm.tcgen05.cp %tmem, %descA {shape = #nvvm.tcgen05_cp_shape<shape_128x256b>}
  // CHECK: @llvm.nvvm.tcgen05.cp.64x128b_warpx2_01_23.b6x16_p32.cg1(ptr addrspace(6) %0, i64 %1)
  nvvm.tcgen05.cp %tmem, %descA {shape = #nvvm.tcgen05_cp_shape<shape_64x128b>, multicast = #nvvm.tcgen05_cp_multicast<warpx2_01_23>, srcFormat = #nvvm.tcgen05_cp_src_fmt<b6x16_p32>}
  llvm.return
}

// CHECK-LABEL: define void @tcgen05_mma_smem_desc(
llvm.func @tcgen05_mma_smem_desc(%x: i32, %y: i32, %stride: i32, %byte: i8, %p: i1, %out: !llvm.ptr) {
  // CHECK: or i64 %{{.*}}, 70368744177664
  %r0 = nvvm.tcgen05.mma_smem_desc(%x, %y, %stride, %byte, %p, %byte) : (i32, i32, i32, i8, i1, i8) -> i64
  llvm.store volatile %r0, %out : i64, !llvm.ptr
  llvm.return
}

// CHECK-LABEL: define void @tcgen05_ld(
llvm.func @tcgen05_ld(%tmem: !llvm.ptr<6>, %out: !llvm.ptr) {
  %c2 = llvm.mlir.constant(2 : i64) : i64
  // CHECK: @llvm.nvvm.tcgen05.ld.16x256b.x2(ptr addrspace(6) %0, i1 false)
  %r0 = nvvm.tcgen05.ld %tmem {shape = #nvvm.tcgen05_ldst_shape<shape_16x256b>} : vector<8xi32>
  llvm.store volatile %r0, %out : vector<8xi32>, !llvm.ptr
  // CHECK: @llvm.nvvm.tcgen05.ld.16x32bx2.x1(ptr addrspace(6) %0, i64 2, i1 true)
  %r1 = nvvm.tcgen05.ld %tmem, %c2 pack {shape = #nvvm.tcgen05_ldst_shape<shape_16x32bx2>} : i32
  llvm.store volatile %r1, %out : i32, !llvm.ptr
  llvm.return
}

// CHECK-LABEL: define void @tcgen05_st(
llvm.func @tcgen05_st(%tmem: !llvm.ptr<6>, %words: vector<4xi32>, %x: i32) {
  %c2 = llvm.mlir.constant(2 : i64) : i64
  // CHECK: @llvm.nvvm.tcgen05.st.16x128b.x2(ptr addrspace(6) %0, <4 x i32> %1, i1 false)
  nvvm.tcgen05.st %tmem, %words {shape = #nvvm.tcgen05_ldst_shape<shape_16x128b>} : vector<4xi32>
  // CHECK: @llvm.nvvm.tcgen05.st.16x32bx2.x1(ptr addrspace(6) %0, i64 2, i32 %2, i1 true)
  nvvm.tcgen05.st %tmem, %x, %c2 unpack {shape = #nvvm.tcgen05_ldst_shape<shape_16x32bx2>} : i32
  llvm.return
}
