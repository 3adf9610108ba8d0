// REQUIRES: llc-sm_100a || !llc
// RUN: opt --convert-nvvm-to-llvm %s -o %t.mlir
// RUN: translate --mlir-to-llvmir %t.mlir | FileCheck %s
// RUN: %if llc && host-supports-nvptx %{ translate --mlir-to-llvmir %t.mlir | %llc-verify -march=nvptx64 -mcpu=sm_100a -mattr=+ptx88 %}

// Copies through tensor maps.

// CHECK-LABEL: define void @cp_async_bulk_tensor_shared_cluster_global(
llvm.func @cp_async_bulk_tensor_shared_cluster_global(%remote: !llvm.ptr<7>, %map: !llvm.ptr, %barrier: !llvm.ptr<3>, %x: i32, %y: i32, %step: i16, %blocks: i16, %shared: !llvm.ptr<3>, %hint: i64, %p: i1) {
  // CHECK: @llvm.nvvm.cp.async.bulk.tensor.g2s.tile.2d(ptr addrspace(7) %0, ptr addrspace(3) %2, ptr %1, i32 %3, i32 %4, i16 0, i64 0, i1 false, i1 false, i32 0)
  nvvm.cp.async.bulk.tensor.shared.cluster.global %remote, %map, %barrier, box[%x, %y] : !llvm.ptr<7>, !llvm.ptr
  // CHECK: @llvm.nvvm.cp.async.bulk.tensor.g2s.im2col.3d(ptr addrspace(7) %0, ptr addrspace(3) %2, ptr %1, i32 %3, i32 %4, i32 %3, i16 %5, i16 %6, i64 0, i1 true, i1 false, i32 2)
  nvvm.cp.async.bulk.tensor.shared.cluster.global %remote, %map, %barrier, box[%x, %y, %x] im2col[%step] multicast_mask = %blocks {mode = #nvvm.tma_load_mode<im2col>, group = #nvvm.cta_group<cta_2>} : !llvm.ptr<7>, !llvm.ptr
  // CHECK: @llvm.nvvm.cp.async.bulk.tensor.g2s.cta.tile.gather4.2d(ptr addrspace(3) %7, ptr addrspace(3) %2, ptr %1, i32 %3, i32 %4, i32 %4, i32 %4, i32 %4, i64 %8, i1 true)
  nvvm.cp.async.bulk.tensor.shared.cluster.global %shared, %map, %barrier, box[%x, %y, %y, %y, %y] l2_cache_hint = %hint {mode = #nvvm.tma_load_mode<tile_gather4>, isCTAOnly = true} : !llvm.ptr<3>, !llvm.ptr
  // CHECK: asm sideeffect "@$6 cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster [$0], [$1, {$2,$3} ], [$4], $5;", "l,l,r,r,r,h,b"(ptr addrspace(7) %0, ptr %1, i32 %3, i32 %4, ptr addrspace(3) %2, i16 %6, i1 %9)
  nvvm.cp.async.bulk.tensor.shared.cluster.global %remote, %map, %barrier, box[%x, %y] multicast_mask = %blocks predicate = %p : !llvm.ptr<7>, !llvm.ptr
  llvm.return
}

// CHECK-LABEL: define void @cp_async_bulk_tensor_global_shared_cta(
llvm.func @cp_async_bulk_tensor_global_shared_cta(%map: !llvm.ptr, %shared: !llvm.ptr<3>, %x: i32, %y: i32, %p: i1) {
  // CHECK: @llvm.nvvm.cp.async.bulk.tensor.s2g.tile.2d(ptr addrspace(3) %1, ptr %0, i32 %2, i32 %3, i64 0, i1 false)
  nvvm.cp.async.bulk.tensor.global.shared.cta %map, %shared, box[%x, %y] : !llvm.ptr, !llvm.ptr<3>
  // CHECK: @llvm.nvvm.cp.async.bulk.tensor.s2g.tile.scatter4.2d(ptr addrspace(3) %1, ptr %0, i32 %2, i32 %3, i32 %3, i32 %3, i32 %3, i64 0, i1 false)
  nvvm.cp.async.bulk.tensor.global.shared.cta %map, %shared, box[%x, %y, %y, %y, %y] {mode = #nvvm.tma_store_mode<tile_scatter4>} : !llvm.ptr, !llvm.ptr<3>
  // CHECK: asm sideeffect "@$3 cp.async.bulk.tensor.1d.global.shared::cta.bulk_group [$0, {$2} ], [$1];", "l,r,r,b"(ptr %0, ptr addrspace(3) %1, i32 %2, i1 %4)
  nvvm.cp.async.bulk.tensor.global.shared.cta %map, %shared, box[%x], predicate = %p : !llvm.ptr, !llvm.ptr<3>
  llvm.return
}

// CHECK-LABEL: define void @cp_async_bulk_tensor_prefetch(
llvm.func @cp_async_bulk_tensor_prefetch(%map: !llvm.ptr, %x: i32, %y: i32, %step: i16) {
  // CHECK: @llvm.nvvm.cp.async.bulk.tensor.prefetch.tile.2d(ptr %0, i32 %1, i32 %2, i64 0, i1 false)
  nvvm.cp.async.bulk.tensor.prefetch %map, box[%x, %y] : !llvm.ptr
  // CHECK: @llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.w.128.3d(ptr %0, i32 %1, i32 %2, i32 %1, i16 %3, i16 %3, i64 0, i1 false)
  nvvm.cp.async.bulk.tensor.prefetch %map, box[%x, %y, %x] im2col[%step, %step] {mode = #nvvm.tma_load_mode<im2col_w_128>} : !llvm.ptr
  llvm.return
}

// CHECK-LABEL: define void @cp_async_bulk_tensor_reduce(
llvm.func @cp_async_bulk_tensor_reduce(%map: !llvm.ptr, %shared: !llvm.ptr<3>, %x: i32) {
  // CHECK: @llvm.nvvm.cp.async.bulk.tensor.reduce.add.tile.1d(ptr addrspace(3) %1, ptr %0, i32 %2, i64 0, i1 false)
  nvvm.cp.async.bulk.tensor.reduce %map, %shared, box[%x] {redKind = #nvvm.tma_redux_kind<add>} : !llvm.ptr, !llvm.ptr<3>
  llvm.return
}
