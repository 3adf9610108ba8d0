// REQUIRES: llc-sm_100a || !llc
// RUN: opt --convert-nvvm-to-llvm %s -o %t.mlir
// RUN: translate --mlir-to-llvmir %t.mlir | FileCheck %s
// RUN: %if llc && host-supports-nvptx %{ translate --mlir-to-llvmir %t.mlir | %llc-verify -march=nvptx64 -mcpu=sm_100a -mattr=+ptx88 %}

// Arithmetic and control. Results are stored, so that the back end cannot drop the calls.

// CHECK-LABEL: define void @inline_ptx(
llvm.func @inline_ptx(%a: f32, %out: !llvm.ptr) {
  // CHECK: asm sideeffect "ex2.approx.ftz.f32 $0, $1;", "=f,f"(float %0)
  %r0 = nvvm.inline_ptx "ex2.approx.ftz.f32 {$w0}, {$r0};" ro(%a : f32) -> f32
  llvm.store volatile %r0, %out : f32, !llvm.ptr
  llvm.return
}

// CHECK-LABEL: define void @rcp_approx_ftz_f(
llvm.func @rcp_approx_ftz_f(%a: f32, %out: !llvm.ptr) {
  // CHECK: @llvm.nvvm.rcp.approx.ftz.f(float %0)
  %r0 = nvvm.rcp.approx.ftz.f %a : f32
  llvm.store volatile %r0, %out : f32, !llvm.ptr
  llvm.return
}

// CHECK-LABEL: define void @prmt(
llvm.func @prmt(%selector: i32, %x: i32, %y: i32, %out: !llvm.ptr) {
  // CHECK: @llvm.nvvm.prmt(i32 %1, i32 %2, i32 %0)
  %r0 = nvvm.prmt #nvvm.permute_mode<default> %selector, %x, %y : i32
  llvm.store volatile %r0, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.prmt.rc8(i32 %1, i32 %0)
  %r1 = nvvm.prmt #nvvm.permute_mode<rc8> %selector, %x : i32
  llvm.store volatile %r1, %out : i32, !llvm.ptr
  llvm.return
}

// CHECK-LABEL: define void @dot_accumulate_4way(
llvm.func @dot_accumulate_4way(%bytes: vector<4xi8>, %x: i32, %out: !llvm.ptr) {
  // CHECK: @llvm.nvvm.idp4a.s.u(i32 %4, i32 %5, i32 %1)
  %r0 = nvvm.dot.accumulate.4way %bytes <signed>, %bytes <unsigned>, %x : vector<4xi8>, vector<4xi8>
  llvm.store volatile %r0, %out : i32, !llvm.ptr
  llvm.return
}

// CHECK-LABEL: define void @dot_accumulate_2way(
llvm.func @dot_accumulate_2way(%shorts: vector<2xi16>, %bytes: vector<4xi8>, %x: i32, %out: !llvm.ptr) {
  // CHECK: @llvm.nvvm.idp2a.u.s(i32 %5, i32 %6, i1 true, i32 %2)
  %r0 = nvvm.dot.accumulate.2way %shorts <unsigned>, %bytes <signed>, %x {b_hi = true} : vector<2xi16>, vector<4xi8>
  llvm.store volatile %r0, %out : i32, !llvm.ptr
  llvm.return
}

// CHECK-LABEL: define void @nanosleep(
llvm.func @nanosleep(%x: i32) {
  // CHECK: @llvm.nvvm.nanosleep(i32 %0)
  nvvm.nanosleep %x
  llvm.return
}

// CHECK-LABEL: define void @pmevent(
llvm.func @pmevent() {
  // CHECK: @llvm.nvvm.pm.event.mask(i16 8)
  nvvm.pmevent id = 3
  // CHECK: @llvm.nvvm.pm.event.mask(i16 5)
  nvvm.pmevent mask = 5
  llvm.return
}

// CHECK-LABEL: define void @setmaxregister(
llvm.func @setmaxregister() {
  // CHECK: @llvm.nvvm.setmaxnreg.inc.sync.aligned.u32(i32 232)
  nvvm.setmaxregister increase 232
  // CHECK: @llvm.nvvm.setmaxnreg.dec.sync.aligned.u32(i32 40)
  nvvm.setmaxregister decrease 40
  llvm.return
}

// CHECK-LABEL: define void @griddepcontrol(
llvm.func @griddepcontrol() {
  // CHECK: @llvm.nvvm.griddepcontrol.wait()
  nvvm.griddepcontrol wait
  // CHECK: @llvm.nvvm.griddepcontrol.launch.dependents()
  nvvm.griddepcontrol launch_dependents
  llvm.return
}

// CHECK-LABEL: define void @mapa(
llvm.func @mapa(%shared: !llvm.ptr<3>, %x: i32, %ptr: !llvm.ptr, %out: !llvm.ptr) {
  // CHECK: @llvm.nvvm.mapa.shared.cluster(ptr addrspace(3) %0, i32 %1)
  %r0 = nvvm.mapa %shared, %x : !llvm.ptr<3> -> !llvm.ptr<7>
  llvm.store volatile %r0, %out : !llvm.ptr<7>, !llvm.ptr
  // CHECK: @llvm.nvvm.mapa(ptr %2, i32 %1)
  %r1 = nvvm.mapa %ptr, %x : !llvm.ptr -> !llvm.ptr
  llvm.store volatile %r1, %out : !llvm.ptr, !llvm.ptr
  llvm.return
}

// CHECK-LABEL: define void @clusterlaunchcontrol_try_cancel(
llvm.func @clusterlaunchcontrol_try_cancel(%shared: !llvm.ptr<3>, %barrier: !llvm.ptr<3>) {
  // CHECK: @llvm.nvvm.clusterlaunchcontrol.try_cancel.async.shared(ptr addrspace(3) %0, ptr addrspace(3) %1)
  nvvm.clusterlaunchcontrol.try.cancel %shared, %barrier
  // CHECK: @llvm.nvvm.clusterlaunchcontrol.try_cancel.async.multicast.shared(ptr addrspace(3) %0, ptr addrspace(3) %1)
  nvvm.clusterlaunchcontrol.try.cancel multicast, %shared, %barrier
  llvm.return
}

// CHECK-LABEL: define void @clusterlaunchcontrol_query_cancel(
llvm.func @clusterlaunchcontrol_query_cancel(%response: i128, %out: !llvm.ptr) {
  // CHECK: @llvm.nvvm.clusterlaunchcontrol.query_cancel.is_canceled(i128 %0)
  %r0 = nvvm.clusterlaunchcontrol.query.cancel query = is_canceled, %response : i1
  llvm.store volatile %r0, %out : i1, !llvm.ptr
  // CHECK: @llvm.nvvm.clusterlaunchcontrol.query_cancel.get_first_ctaid.y(i128 %0)
  %r1 = nvvm.clusterlaunchcontrol.query.cancel query = get_first_cta_id_y, %response : i32
  llvm.store volatile %r1, %out : i32, !llvm.ptr
  llvm.return
}

// CHECK-LABEL: define void @breakpoint(
llvm.func @breakpoint() {
  // CHECK: @llvm.debugtrap()
  nvvm.breakpoint
  llvm.return
}

// CHECK-LABEL: define void @exit_op(
llvm.func @exit_op() {
  // CHECK: @llvm.nvvm.exit()
  nvvm.exit
  llvm.return
}
