// REQUIRES: llc-sm_90 || !llc
// RUN: opt --convert-nvvm-to-llvm %s -o %t.mlir
// RUN: translate --mlir-to-llvmir %t.mlir | FileCheck %s
// RUN: %if llc && host-supports-nvptx %{ translate --mlir-to-llvmir %t.mlir | %llc-verify -march=nvptx64 -mcpu=sm_90 -mattr=+ptx86 %}

// Barriers and fences. Results are stored, so that the back end cannot drop the calls.

// CHECK-LABEL: define void @barrier0(
llvm.func @barrier0() {
  // CHECK: @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  nvvm.barrier0
  llvm.return
}

// CHECK-LABEL: define void @barrier(
llvm.func @barrier(%id: i32, %count: i32, %x: i32, %out: !llvm.ptr) {
  // CHECK: @llvm.nvvm.barrier.cta.sync.aligned.count(i32 %0, i32 %1)
  nvvm.barrier id = %id number_of_threads = %count
  // CHECK: @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  nvvm.barrier
  // CHECK: @llvm.nvvm.barrier.cta.red.popc.aligned.all(i32 0, i1 %5)
  %r2 = nvvm.barrier #nvvm.reduction<popc> %x -> i32
  llvm.store volatile %r2, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.barrier.cta.red.or.aligned.all(i32 0, i1 %7)
  %r3 = nvvm.barrier #nvvm.reduction<or> %x -> i32
  llvm.store volatile %r3, %out : i32, !llvm.ptr
  llvm.return
}

// CHECK-LABEL: define void @barrier_arrive(
llvm.func @barrier_arrive(%id: i32, %count: i32) {
  // CHECK: asm sideeffect "bar.arrive $0, $1;", "r,r"(i32 %0, i32 %1)
  nvvm.barrier.arrive id = %id number_of_threads = %count
  // CHECK: asm sideeffect "bar.arrive 0, $0;", "r"(i32 %1)
  nvvm.barrier.arrive number_of_threads = %count
  llvm.return
}

// CHECK-LABEL: define void @cluster_arrive(
llvm.func @cluster_arrive() {
  // CHECK: @llvm.nvvm.barrier.cluster.arrive.aligned()
  nvvm.cluster.arrive {aligned}
  llvm.return
}

// CHECK-LABEL: define void @cluster_arrive_relaxed(
llvm.func @cluster_arrive_relaxed() {
  // CHECK: @llvm.nvvm.barrier.cluster.arrive.relaxed()
  nvvm.cluster.arrive.relaxed
  llvm.return
}

// CHECK-LABEL: define void @cluster_wait(
llvm.func @cluster_wait() {
  // CHECK: @llvm.nvvm.barrier.cluster.wait.aligned()
  nvvm.cluster.wait {aligned}
  llvm.return
}

// CHECK-LABEL: define void @memory_barrier(
llvm.func @memory_barrier() {
  // CHECK: @llvm.nvvm.membar.gl()
  nvvm.memory.barrier #nvvm.mem_scope<gpu>
  // CHECK: @llvm.nvvm.fence.sc.cluster()
  nvvm.memory.barrier #nvvm.mem_scope<cluster>
  llvm.return
}

// CHECK-LABEL: define void @fence_sc_cluster(
llvm.func @fence_sc_cluster() {
  // CHECK: @llvm.nvvm.fence.sc.cluster()
  nvvm.fence.sc.cluster
  llvm.return
}

// CHECK-LABEL: define void @fence_sync_restrict(
llvm.func @fence_sync_restrict() {
  // CHECK: @llvm.nvvm.fence.acquire.sync_restrict.space.cluster.scope.cluster()
  nvvm.fence.sync_restrict {order = #nvvm.mem_order<acquire>}
  // CHECK: @llvm.nvvm.fence.release.sync_restrict.space.cta.scope.cluster()
  nvvm.fence.sync_restrict {order = #nvvm.mem_order<release>}
  llvm.return
}

// CHECK-LABEL: define void @fence_mbarrier_init(
llvm.func @fence_mbarrier_init() {
  // CHECK: @llvm.nvvm.fence.mbarrier_init.release.cluster()
  nvvm.fence.mbarrier.init
  llvm.return
}

// CHECK-LABEL: define void @fence_proxy(
llvm.func @fence_proxy() {
  // CHECK: @llvm.nvvm.fence.proxy.async.global()
  nvvm.fence.proxy {kind = #nvvm.proxy_kind<async.global>}
  // CHECK: @llvm.nvvm.fence.proxy.async.shared_cluster()
  nvvm.fence.proxy {kind = #nvvm.proxy_kind<async.shared>, space = #nvvm.shared_space<cluster>}
  llvm.return
}

// CHECK-LABEL: define void @fence_proxy_acquire(
llvm.func @fence_proxy_acquire(%ptr: !llvm.ptr) {
  %c128 = llvm.mlir.constant(128 : i32) : i32
  // CHECK: @llvm.nvvm.fence.proxy.tensormap_generic.acquire.gpu(ptr %0, i32 128)
  nvvm.fence.proxy.acquire #nvvm.mem_scope<gpu> %ptr, %c128
  llvm.return
}

// CHECK-LABEL: define void @fence_proxy_release(
llvm.func @fence_proxy_release() {
  // CHECK: @llvm.nvvm.fence.proxy.tensormap_generic.release.sys()
  nvvm.fence.proxy.release #nvvm.mem_scope<sys>
  llvm.return
}

// CHECK-LABEL: define void @fence_proxy_sync_restrict(
llvm.func @fence_proxy_sync_restrict() {
  // CHECK: @llvm.nvvm.fence.proxy.async_generic.acquire.sync_restrict.space.cluster.scope.cluster()
  nvvm.fence.proxy.sync_restrict {order = #nvvm.mem_order<acquire>}
  // CHECK: @llvm.nvvm.fence.proxy.async_generic.release.sync_restrict.space.cta.scope.cluster()
  nvvm.fence.proxy.sync_restrict {order = #nvvm.mem_order<release>}
  llvm.return
}
