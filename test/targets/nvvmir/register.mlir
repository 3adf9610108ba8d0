// REQUIRES: llc-sm_90 || !llc
// RUN: translate --mlir-to-llvmir %s | FileCheck %s
// RUN: %if llc && host-supports-nvptx %{ translate --mlir-to-llvmir %s | %llc-verify -march=nvptx64 -mcpu=sm_90 -mattr=+ptx81 %}

// Special registers. Results are stored, so that the back end cannot drop the calls.

// CHECK-LABEL: define void @registers(
llvm.func @registers(%out: !llvm.ptr) {
  // CHECK: @llvm.nvvm.read.ptx.sreg.laneid()
  %r0 = nvvm.read.ptx.sreg.laneid : i32
  llvm.store volatile %r0, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.warpsize()
  %r1 = nvvm.read.ptx.sreg.warpsize : i32
  llvm.store volatile %r1, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.warpid()
  %r2 = nvvm.read.ptx.sreg.warpid : i32
  llvm.store volatile %r2, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.nwarpid()
  %r3 = nvvm.read.ptx.sreg.nwarpid : i32
  llvm.store volatile %r3, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.smid()
  %r4 = nvvm.read.ptx.sreg.smid : i32
  llvm.store volatile %r4, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.nsmid()
  %r5 = nvvm.read.ptx.sreg.nsmid : i32
  llvm.store volatile %r5, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.gridid()
  %r6 = nvvm.read.ptx.sreg.gridid : i32
  llvm.store volatile %r6, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.lanemask.eq()
  %r7 = nvvm.read.ptx.sreg.lanemask.eq : i32
  llvm.store volatile %r7, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.lanemask.le()
  %r8 = nvvm.read.ptx.sreg.lanemask.le : i32
  llvm.store volatile %r8, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.lanemask.lt()
  %r9 = nvvm.read.ptx.sreg.lanemask.lt : i32
  llvm.store volatile %r9, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.lanemask.ge()
  %r10 = nvvm.read.ptx.sreg.lanemask.ge : i32
  llvm.store volatile %r10, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.lanemask.gt()
  %r11 = nvvm.read.ptx.sreg.lanemask.gt : i32
  llvm.store volatile %r11, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.tid.x()
  %r12 = nvvm.read.ptx.sreg.tid.x : i32
  llvm.store volatile %r12, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.tid.y()
  %r13 = nvvm.read.ptx.sreg.tid.y : i32
  llvm.store volatile %r13, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.tid.z()
  %r14 = nvvm.read.ptx.sreg.tid.z : i32
  llvm.store volatile %r14, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.ntid.x()
  %r15 = nvvm.read.ptx.sreg.ntid.x : i32
  llvm.store volatile %r15, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.ntid.y()
  %r16 = nvvm.read.ptx.sreg.ntid.y : i32
  llvm.store volatile %r16, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.ntid.z()
  %r17 = nvvm.read.ptx.sreg.ntid.z : i32
  llvm.store volatile %r17, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %r18 = nvvm.read.ptx.sreg.ctaid.x : i32
  llvm.store volatile %r18, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.ctaid.y()
  %r19 = nvvm.read.ptx.sreg.ctaid.y : i32
  llvm.store volatile %r19, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.ctaid.z()
  %r20 = nvvm.read.ptx.sreg.ctaid.z : i32
  llvm.store volatile %r20, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.nctaid.x()
  %r21 = nvvm.read.ptx.sreg.nctaid.x : i32
  llvm.store volatile %r21, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.nctaid.y()
  %r22 = nvvm.read.ptx.sreg.nctaid.y : i32
  llvm.store volatile %r22, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.nctaid.z()
  %r23 = nvvm.read.ptx.sreg.nctaid.z : i32
  llvm.store volatile %r23, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.clusterid.x()
  %r24 = nvvm.read.ptx.sreg.clusterid.x : i32
  llvm.store volatile %r24, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.clusterid.y()
  %r25 = nvvm.read.ptx.sreg.clusterid.y : i32
  llvm.store volatile %r25, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.clusterid.z()
  %r26 = nvvm.read.ptx.sreg.clusterid.z : i32
  llvm.store volatile %r26, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.nclusterid.x()
  %r27 = nvvm.read.ptx.sreg.nclusterid.x : i32
  llvm.store volatile %r27, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.nclusterid.y()
  %r28 = nvvm.read.ptx.sreg.nclusterid.y : i32
  llvm.store volatile %r28, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.nclusterid.z()
  %r29 = nvvm.read.ptx.sreg.nclusterid.z : i32
  llvm.store volatile %r29, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.cluster.ctaid.x()
  %r30 = nvvm.read.ptx.sreg.cluster.ctaid.x : i32
  llvm.store volatile %r30, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.cluster.ctaid.y()
  %r31 = nvvm.read.ptx.sreg.cluster.ctaid.y : i32
  llvm.store volatile %r31, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.cluster.ctaid.z()
  %r32 = nvvm.read.ptx.sreg.cluster.ctaid.z : i32
  llvm.store volatile %r32, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.cluster.nctaid.x()
  %r33 = nvvm.read.ptx.sreg.cluster.nctaid.x : i32
  llvm.store volatile %r33, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.cluster.nctaid.y()
  %r34 = nvvm.read.ptx.sreg.cluster.nctaid.y : i32
  llvm.store volatile %r34, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.cluster.nctaid.z()
  %r35 = nvvm.read.ptx.sreg.cluster.nctaid.z : i32
  llvm.store volatile %r35, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.cluster.ctarank()
  %r36 = nvvm.read.ptx.sreg.cluster.ctarank : i32
  llvm.store volatile %r36, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.cluster.nctarank()
  %r37 = nvvm.read.ptx.sreg.cluster.nctarank : i32
  llvm.store volatile %r37, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.total_smem_size()
  %r38 = nvvm.read.ptx.sreg.total.smem.size : i32
  llvm.store volatile %r38, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.dynamic_smem_size()
  %r39 = nvvm.read.ptx.sreg.dynamic.smem.size : i32
  llvm.store volatile %r39, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.aggr_smem_size()
  %r40 = nvvm.read.ptx.sreg.aggr.smem.size : i32
  llvm.store volatile %r40, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.clock()
  %r41 = nvvm.read.ptx.sreg.clock : i32
  llvm.store volatile %r41, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.clock64()
  %r42 = nvvm.read.ptx.sreg.clock64 : i64
  llvm.store volatile %r42, %out : i64, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.globaltimer()
  %r43 = nvvm.read.ptx.sreg.globaltimer : i64
  llvm.store volatile %r43, %out : i64, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.globaltimer.lo()
  %r44 = nvvm.read.ptx.sreg.globaltimer.lo : i32
  llvm.store volatile %r44, %out : i32, !llvm.ptr
  llvm.return
}
