// REQUIRES: llc-sm_90 || !llc
// RUN: opt --convert-nvvm-to-llvm %s -o %t.mlir
// RUN: translate --mlir-to-llvmir %t.mlir | FileCheck %s
// RUN: %if llc && host-supports-nvptx %{ translate --mlir-to-llvmir %t.mlir | %llc-verify -march=nvptx64 -mcpu=sm_90 -mattr=+ptx86 %}

// Barriers in shared memory. Results are stored, so that the back end cannot drop the calls.

// CHECK-LABEL: define void @mbarrier_init(
llvm.func @mbarrier_init(%barrier: !llvm.ptr<3>, %count: i32, %ptr: !llvm.ptr, %p: i1) {
  // CHECK: @llvm.nvvm.mbarrier.init.shared(ptr addrspace(3) %0, i32 %1)
  nvvm.mbarrier.init %barrier, %count : !llvm.ptr<3>, i32
  // CHECK: @llvm.nvvm.mbarrier.init(ptr %2, i32 %1)
  nvvm.mbarrier.init %ptr, %count : !llvm.ptr, i32
  // CHECK: asm sideeffect "@$2 mbarrier.init.shared.b64 [$0], $1;", "r,r,b"(ptr addrspace(3) %0, i32 %1, i1 %3)
  nvvm.mbarrier.init %barrier, %count, predicate = %p : !llvm.ptr<3>, i32, i1
  llvm.return
}

// CHECK-LABEL: define void @mbarrier_inval(
llvm.func @mbarrier_inval(%barrier: !llvm.ptr<3>) {
  // CHECK: @llvm.nvvm.mbarrier.inval.shared(ptr addrspace(3) %0)
  nvvm.mbarrier.inval %barrier : !llvm.ptr<3>
  llvm.return
}

// CHECK-LABEL: define void @mbarrier_expect_tx(
llvm.func @mbarrier_expect_tx(%barrier: !llvm.ptr<3>, %size: i32) {
  // CHECK: @llvm.nvvm.mbarrier.expect.tx.scope.cta.space.cta(ptr addrspace(3) %0, i32 %1)
  nvvm.mbarrier.expect_tx %barrier, %size : !llvm.ptr<3>, i32
  llvm.return
}

// CHECK-LABEL: define void @mbarrier_complete_tx(
llvm.func @mbarrier_complete_tx(%remote: !llvm.ptr<7>, %size: i32) {
  // CHECK: @llvm.nvvm.mbarrier.complete.tx.scope.cluster.space.cluster(ptr addrspace(7) %0, i32 %1)
  nvvm.mbarrier.complete_tx %remote, %size {scope = #nvvm.mem_scope<cluster>} : !llvm.ptr<7>, i32
  llvm.return
}

// CHECK-LABEL: define void @mbarrier_arrive(
llvm.func @mbarrier_arrive(%barrier: !llvm.ptr<3>, %ptr: !llvm.ptr, %count: i32, %remote: !llvm.ptr<7>, %out: !llvm.ptr) {
  // CHECK: @llvm.nvvm.mbarrier.arrive.shared(ptr addrspace(3) %0)
  %r0 = nvvm.mbarrier.arrive %barrier : !llvm.ptr<3> -> i64
  llvm.store volatile %r0, %out : i64, !llvm.ptr
  // CHECK: @llvm.nvvm.mbarrier.arrive.scope.cta.space.cta(ptr addrspace(3) %7, i32 %2)
  %r1 = nvvm.mbarrier.arrive %ptr, %count : !llvm.ptr -> i64
  llvm.store volatile %r1, %out : i64, !llvm.ptr
  // CHECK: @llvm.nvvm.mbarrier.arrive.relaxed.scope.cta.space.cluster(ptr addrspace(7) %3, i32 1)
  nvvm.mbarrier.arrive %remote {relaxed = true} : !llvm.ptr<7>
  llvm.return
}

// CHECK-LABEL: define void @mbarrier_arrive_drop(
llvm.func @mbarrier_arrive_drop(%barrier: !llvm.ptr<3>, %out: !llvm.ptr) {
  // CHECK: @llvm.nvvm.mbarrier.arrive.drop.scope.cta.space.cta(ptr addrspace(3) %0, i32 1)
  %r0 = nvvm.mbarrier.arrive_drop %barrier : !llvm.ptr<3> -> i64
  llvm.store volatile %r0, %out : i64, !llvm.ptr
  llvm.return
}

// CHECK-LABEL: define void @mbarrier_arrive_nocomplete(
llvm.func @mbarrier_arrive_nocomplete(%barrier: !llvm.ptr<3>, %count: i32, %out: !llvm.ptr) {
  // CHECK: @llvm.nvvm.mbarrier.arrive.noComplete.shared(ptr addrspace(3) %0, i32 %1)
  %r0 = nvvm.mbarrier.arrive.nocomplete %barrier, %count : !llvm.ptr<3>, i32 -> i64
  llvm.store volatile %r0, %out : i64, !llvm.ptr
  llvm.return
}

// CHECK-LABEL: define void @mbarrier_arrive_drop_nocomplete(
llvm.func @mbarrier_arrive_drop_nocomplete(%ptr: !llvm.ptr, %count: i32, %out: !llvm.ptr) {
  // CHECK: @llvm.nvvm.mbarrier.arrive.drop.noComplete(ptr %0, i32 %1)
  %r0 = nvvm.mbarrier.arrive_drop.nocomplete %ptr, %count : !llvm.ptr, i32 -> i64
  llvm.store volatile %r0, %out : i64, !llvm.ptr
  llvm.return
}

// CHECK-LABEL: define void @mbarrier_arrive_expect_tx(
llvm.func @mbarrier_arrive_expect_tx(%barrier: !llvm.ptr<3>, %size: i32, %p: i1, %out: !llvm.ptr) {
  // CHECK: @llvm.nvvm.mbarrier.arrive.expect.tx.scope.cta.space.cta(ptr addrspace(3) %0, i32 %1)
  %r0 = nvvm.mbarrier.arrive.expect_tx %barrier, %size : !llvm.ptr<3>, i32 -> i64
  llvm.store volatile %r0, %out : i64, !llvm.ptr
  // CHECK: asm sideeffect "@$2 mbarrier.arrive.expect_tx.shared.b64 _, [$0], $1;", "r,r,b"(ptr addrspace(3) %0, i32 %1, i1 %2)
  nvvm.mbarrier.arrive.expect_tx %barrier, %size, predicate = %p : !llvm.ptr<3>, i32, i1
  llvm.return
}

// CHECK-LABEL: define void @mbarrier_arrive_drop_expect_tx(
llvm.func @mbarrier_arrive_drop_expect_tx(%remote: !llvm.ptr<7>, %size: i32) {
  // CHECK: @llvm.nvvm.mbarrier.arrive.drop.expect.tx.scope.cta.space.cluster(ptr addrspace(7) %0, i32 %1)
  nvvm.mbarrier.arrive_drop.expect_tx %remote, %size : !llvm.ptr<7>, i32
  llvm.return
}

// CHECK-LABEL: define void @mbarrier_try_wait_parity(
llvm.func @mbarrier_try_wait_parity(%barrier: !llvm.ptr<3>, %phase: i32, %ticks: i32) {
  // CHECK: asm sideeffect "{\0A\09.reg .pred       P1; \0A\09LAB_WAIT: \0A\09mbarrier.try_wait.parity.shared.b64 P1, [$0], $1, $2; \0A\09@P1 bra.uni DONE; \0A\09bra.uni     LAB_WAIT; \0A\09DONE: \0A\09}", "r,r,r"(ptr addrspace(3) %0, i32 %1, i32 %2)
  nvvm.mbarrier.try_wait.parity %barrier, %phase, %ticks : !llvm.ptr<3>, i32, i32
  llvm.return
}

// CHECK-LABEL: define void @mbarrier_test_wait(
llvm.func @mbarrier_test_wait(%barrier: !llvm.ptr<3>, %state: i64, %ptr: !llvm.ptr, %phase: i32, %out: !llvm.ptr) {
  // CHECK: @llvm.nvvm.mbarrier.test.wait.scope.cta.space.cta(ptr addrspace(3) %0, i64 %1)
  %r0 = nvvm.mbarrier.test.wait %barrier, %state : !llvm.ptr<3>, i64 -> i1
  llvm.store volatile %r0, %out : i1, !llvm.ptr
  // CHECK: @llvm.nvvm.mbarrier.test.wait.parity.relaxed.scope.cta.space.cta(ptr addrspace(3) %7, i32 %3)
  %r1 = nvvm.mbarrier.test.wait %ptr, %phase {relaxed = true} : !llvm.ptr, i32 -> i1
  llvm.store volatile %r1, %out : i1, !llvm.ptr
  llvm.return
}

// CHECK-LABEL: define void @mbarrier_try_wait(
llvm.func @mbarrier_try_wait(%barrier: !llvm.ptr<3>, %phase: i32, %ticks: i32, %state: i64, %out: !llvm.ptr) {
  // CHECK: @llvm.nvvm.mbarrier.try.wait.parity.tl.scope.cta.space.cta(ptr addrspace(3) %0, i32 %1, i32 %2)
  %r0 = nvvm.mbarrier.try_wait %barrier, %phase, %ticks : !llvm.ptr<3>, i32, i32 -> i1
  llvm.store volatile %r0, %out : i1, !llvm.ptr
  // CHECK: @llvm.nvvm.mbarrier.try.wait.scope.cluster.space.cta(ptr addrspace(3) %0, i64 %3)
  %r1 = nvvm.mbarrier.try_wait %barrier, %state {scope = #nvvm.mem_scope<cluster>} : !llvm.ptr<3>, i64 -> i1
  llvm.store volatile %r1, %out : i1, !llvm.ptr
  llvm.return
}
