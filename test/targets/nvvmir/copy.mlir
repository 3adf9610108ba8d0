// REQUIRES: llc-sm_100a || !llc
// RUN: opt --convert-nvvm-to-llvm %s -o %t.mlir
// RUN: translate --mlir-to-llvmir %t.mlir | FileCheck %s
// RUN: %if llc && host-supports-nvptx %{ translate --mlir-to-llvmir %t.mlir | %llc-verify -march=nvptx64 -mcpu=sm_100a -mattr=+ptx88 %}

// Asynchronous copies and prefetches.

// CHECK-LABEL: define void @cp_async_shared_global(
llvm.func @cp_async_shared_global(%shared: !llvm.ptr<3>, %global: !llvm.ptr<1>, %size: i32) {
  // CHECK: @llvm.nvvm.cp.async.cg.shared.global.16(ptr addrspace(3) %0, ptr addrspace(1) %1)
  nvvm.cp.async.shared.global %shared, %global, 16, cache = cg : !llvm.ptr<3>, !llvm.ptr<1>
  // CHECK: @llvm.nvvm.cp.async.ca.shared.global.8.s(ptr addrspace(3) %0, ptr addrspace(1) %1, i32 %2)
  nvvm.cp.async.shared.global %shared, %global, 8, cache = ca, %size : !llvm.ptr<3>, !llvm.ptr<1>, i32
  llvm.return
}

// CHECK-LABEL: define void @cp_async_commit_group(
llvm.func @cp_async_commit_group() {
  // CHECK: @llvm.nvvm.cp.async.commit.group()
  nvvm.cp.async.commit.group
  llvm.return
}

// CHECK-LABEL: define void @cp_async_wait_group(
llvm.func @cp_async_wait_group() {
  // CHECK: @llvm.nvvm.cp.async.wait.group(i32 1)
  nvvm.cp.async.wait.group 1
  llvm.return
}

// CHECK-LABEL: define void @cp_async_mbarrier_arrive(
llvm.func @cp_async_mbarrier_arrive(%barrier: !llvm.ptr<3>) {
  // CHECK: @llvm.nvvm.cp.async.mbarrier.arrive.noinc.shared(ptr addrspace(3) %0)
  nvvm.cp.async.mbarrier.arrive %barrier {noinc = true} : !llvm.ptr<3>
  llvm.return
}

// CHECK-LABEL: define void @cp_async_bulk_commit_group(
llvm.func @cp_async_bulk_commit_group() {
  // CHECK: @llvm.nvvm.cp.async.bulk.commit.group()
  nvvm.cp.async.bulk.commit.group
  llvm.return
}

// CHECK-LABEL: define void @cp_async_bulk_wait_group(
llvm.func @cp_async_bulk_wait_group() {
  // CHECK: @llvm.nvvm.cp.async.bulk.wait.group.read(i32 0)
  nvvm.cp.async.bulk.wait_group 0 {read}
  llvm.return
}

// CHECK-LABEL: define void @cp_async_bulk_prefetch(
llvm.func @cp_async_bulk_prefetch(%global: !llvm.ptr<1>, %size: i32) {
  // CHECK: @llvm.nvvm.cp.async.bulk.prefetch.L2(ptr addrspace(1) %0, i32 %1, i64 0, i1 false)
  nvvm.cp.async.bulk.prefetch %global, %size : !llvm.ptr<1>
  llvm.return
}

// CHECK-LABEL: define void @cp_async_bulk_shared_cluster_global(
llvm.func @cp_async_bulk_shared_cluster_global(%remote: !llvm.ptr<7>, %global: !llvm.ptr<1>, %barrier: !llvm.ptr<3>, %size: i32, %blocks: i16, %shared: !llvm.ptr<3>, %hint: i64) {
  // CHECK: @llvm.nvvm.cp.async.bulk.global.to.shared.cluster(ptr addrspace(7) %0, ptr addrspace(3) %2, ptr addrspace(1) %1, i32 %3, i16 %4, i64 0, i1 true, i1 false)
  nvvm.cp.async.bulk.shared.cluster.global %remote, %global, %barrier, %size multicast_mask = %blocks : !llvm.ptr<7>, !llvm.ptr<1>
  // CHECK: @llvm.nvvm.cp.async.bulk.global.to.shared.cta(ptr addrspace(3) %5, ptr addrspace(3) %2, ptr addrspace(1) %1, i32 %3, i64 %6, i1 true)
  nvvm.cp.async.bulk.shared.cluster.global %shared, %global, %barrier, %size l2_cache_hint = %hint : !llvm.ptr<3>, !llvm.ptr<1>
  llvm.return
}

// CHECK-LABEL: define void @cp_async_bulk_shared_cluster_shared_cta(
llvm.func @cp_async_bulk_shared_cluster_shared_cta(%remote: !llvm.ptr<7>, %shared: !llvm.ptr<3>, %barrier: !llvm.ptr<3>, %size: i32) {
  // CHECK: @llvm.nvvm.cp.async.bulk.shared.cta.to.cluster(ptr addrspace(7) %0, ptr addrspace(3) %2, ptr addrspace(3) %1, i32 %3)
  nvvm.cp.async.bulk.shared.cluster.shared.cta %remote, %shared, %barrier, %size : !llvm.ptr<7>, !llvm.ptr<3>
  llvm.return
}

// CHECK-LABEL: define void @cp_async_bulk_global_shared_cta(
llvm.func @cp_async_bulk_global_shared_cta(%global: !llvm.ptr<1>, %shared: !llvm.ptr<3>, %size: i32, %hint: i64, %blocks: i16) {
  // CHECK: @llvm.nvvm.cp.async.bulk.shared.cta.to.global(ptr addrspace(1) %0, ptr addrspace(3) %1, i32 %2, i64 0, i1 false)
  nvvm.cp.async.bulk.global.shared.cta %global, %shared, %size : !llvm.ptr<1>, !llvm.ptr<3>
  // CHECK: @llvm.nvvm.cp.async.bulk.shared.cta.to.global.bytemask(ptr addrspace(1) %0, ptr addrspace(3) %1, i32 %2, i64 %3, i1 true, i16 %4)
  nvvm.cp.async.bulk.global.shared.cta %global, %shared, %size l2_cache_hint = %hint byte_mask = %blocks : !llvm.ptr<1>, !llvm.ptr<3>
  llvm.return
}

// CHECK-LABEL: define void @prefetch(
llvm.func @prefetch(%global: !llvm.ptr<1>, %ptr: !llvm.ptr, %map: !llvm.ptr, %p: i1) {
  // CHECK: @llvm.nvvm.prefetch.global.L2(ptr addrspace(1) %0)
  nvvm.prefetch level = L2, %global : !llvm.ptr<1>
  // CHECK: @llvm.nvvm.prefetch.global.L2.evict.last(ptr addrspace(1) %0)
  nvvm.prefetch level = L2, evict_priority = evict_last, %global : !llvm.ptr<1>
  // CHECK: @llvm.nvvm.prefetchu.L1(ptr %1)
  nvvm.prefetch level = L1 uniform, %ptr : !llvm.ptr
  // CHECK: @llvm.nvvm.prefetch.tensormap.p0(ptr %2)
  nvvm.prefetch tensormap, %map : !llvm.ptr
  // CHECK: @llvm.nvvm.prefetch.tensormap.p101(ptr addrspace(101) %5)
  nvvm.prefetch tensormap in_param_space, %map : !llvm.ptr
  // CHECK: asm sideeffect "@$1 prefetch.tensormap [$0];", "l,b"(ptr %2, i1 %3)
  nvvm.prefetch tensormap, %map, predicate = %p : !llvm.ptr, i1
  llvm.return
}

// CHECK-LABEL: define void @st_bulk(
llvm.func @st_bulk(%shared: !llvm.ptr<3>, %wide: i64) {
  // CHECK: @llvm.nvvm.st.bulk.shared.cta(ptr addrspace(3) %0, i64 %1, i64 0)
  nvvm.st.bulk %shared, size = %wide : !llvm.ptr<3>
  llvm.return
}
