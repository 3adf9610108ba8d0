// REQUIRES: llc-sm_100a || !llc
// RUN: translate --mlir-to-llvmir %s | FileCheck %s
// RUN: %if llc && host-supports-nvptx %{ translate --mlir-to-llvmir %s | %llc-verify -march=nvptx64 -mcpu=sm_100a -mattr=+ptx88 %}

// Exchanges within a warp, and small instructions. Results are stored, so that the back end cannot drop the calls.

// CHECK-LABEL: define void @redux_sync(
llvm.func @redux_sync(%x: i32, %mask: i32, %a: f32, %out: !llvm.ptr) {
  // CHECK: @llvm.nvvm.redux.sync.add(i32 %0, i32 %1)
  %r0 = nvvm.redux.sync add %x, %mask : i32 -> i32
  llvm.store volatile %r0, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.redux.sync.umin(i32 %0, i32 %1)
  %r1 = nvvm.redux.sync umin %x, %mask : i32 -> i32
  llvm.store volatile %r1, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.redux.sync.fmax.abs.NaN(float %2, i32 %1)
  %r2 = nvvm.redux.sync fmax %a, %mask {abs = true, nan = true} : f32 -> f32
  llvm.store volatile %r2, %out : f32, !llvm.ptr
  llvm.return
}

// CHECK-LABEL: define void @shfl_sync(
llvm.func @shfl_sync(%mask: i32, %x: i32, %offset: i32, %clamp: i32, %a: f32, %out: !llvm.ptr) {
  // CHECK: @llvm.nvvm.shfl.sync.bfly.i32(i32 %0, i32 %1, i32 %2, i32 %3)
  %r0 = nvvm.shfl.sync bfly %mask, %x, %offset, %clamp : i32 -> i32
  llvm.store volatile %r0, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.shfl.sync.down.f32p(i32 %0, float %4, i32 %2, i32 %3)
  %r1 = nvvm.shfl.sync down %mask, %a, %offset, %clamp {return_value_and_is_valid} : f32 -> !llvm.struct<(f32, i1)>
  llvm.store volatile %r1, %out : !llvm.struct<(f32, i1)>, !llvm.ptr
  llvm.return
}

// CHECK-LABEL: define void @vote_sync(
llvm.func @vote_sync(%mask: i32, %p: i1, %out: !llvm.ptr) {
  // CHECK: @llvm.nvvm.vote.ballot.sync(i32 %0, i1 %1)
  %r0 = nvvm.vote.sync ballot %mask, %p -> i32
  llvm.store volatile %r0, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.vote.uni.sync(i32 %0, i1 %1)
  %r1 = nvvm.vote.sync uni %mask, %p -> i1
  llvm.store volatile %r1, %out : i1, !llvm.ptr
  llvm.return
}

// CHECK-LABEL: define void @match_sync(
llvm.func @match_sync(%mask: i32, %x: i32, %wide: i64, %out: !llvm.ptr) {
  // CHECK: @llvm.nvvm.match.any.sync.i32(i32 %0, i32 %1)
  %r0 = nvvm.match.sync any %mask, %x : i32 -> i32
  llvm.store volatile %r0, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.match.all.sync.i64p(i32 %0, i64 %2)
  %r1 = nvvm.match.sync all %mask, %wide : i64 -> !llvm.struct<(i32, i1)>
  llvm.store volatile %r1, %out : !llvm.struct<(i32, i1)>, !llvm.ptr
  llvm.return
}

// CHECK-LABEL: define void @bar_warp_sync(
llvm.func @bar_warp_sync(%mask: i32) {
  // CHECK: @llvm.nvvm.bar.warp.sync(i32 %0)
  nvvm.bar.warp.sync %mask : i32
  llvm.return
}

// CHECK-LABEL: define void @elect_sync(
llvm.func @elect_sync(%mask: i32, %out: !llvm.ptr) {
  // CHECK: @llvm.nvvm.elect.sync(i32 -1)
  %r0 = nvvm.elect.sync -> i1
  llvm.store volatile %r0, %out : i1, !llvm.ptr
  // CHECK: @llvm.nvvm.elect.sync(i32 %0)
  %r1 = nvvm.elect.sync %mask -> i1
  llvm.store volatile %r1, %out : i1, !llvm.ptr
  llvm.return
}
