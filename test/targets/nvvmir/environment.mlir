// REQUIRES: llc-sm_75 || !llc
// RUN: translate --mlir-to-llvmir %s | FileCheck %s
// RUN: %if llc && host-supports-nvptx %{ translate --mlir-to-llvmir %s | %llc-verify -march=nvptx64 -mcpu=sm_75 -mattr=+ptx63 %}

// The driver's registers. Results are stored, so that the back end cannot drop the calls.

// CHECK-LABEL: define void @registers(
llvm.func @registers(%out: !llvm.ptr) {
  // CHECK: @llvm.nvvm.read.ptx.sreg.envreg0()
  %r0 = nvvm.read.ptx.sreg.envreg0 : i32
  llvm.store volatile %r0, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.envreg1()
  %r1 = nvvm.read.ptx.sreg.envreg1 : i32
  llvm.store volatile %r1, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.envreg2()
  %r2 = nvvm.read.ptx.sreg.envreg2 : i32
  llvm.store volatile %r2, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.envreg3()
  %r3 = nvvm.read.ptx.sreg.envreg3 : i32
  llvm.store volatile %r3, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.envreg4()
  %r4 = nvvm.read.ptx.sreg.envreg4 : i32
  llvm.store volatile %r4, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.envreg5()
  %r5 = nvvm.read.ptx.sreg.envreg5 : i32
  llvm.store volatile %r5, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.envreg6()
  %r6 = nvvm.read.ptx.sreg.envreg6 : i32
  llvm.store volatile %r6, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.envreg7()
  %r7 = nvvm.read.ptx.sreg.envreg7 : i32
  llvm.store volatile %r7, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.envreg8()
  %r8 = nvvm.read.ptx.sreg.envreg8 : i32
  llvm.store volatile %r8, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.envreg9()
  %r9 = nvvm.read.ptx.sreg.envreg9 : i32
  llvm.store volatile %r9, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.envreg10()
  %r10 = nvvm.read.ptx.sreg.envreg10 : i32
  llvm.store volatile %r10, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.envreg11()
  %r11 = nvvm.read.ptx.sreg.envreg11 : i32
  llvm.store volatile %r11, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.envreg12()
  %r12 = nvvm.read.ptx.sreg.envreg12 : i32
  llvm.store volatile %r12, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.envreg13()
  %r13 = nvvm.read.ptx.sreg.envreg13 : i32
  llvm.store volatile %r13, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.envreg14()
  %r14 = nvvm.read.ptx.sreg.envreg14 : i32
  llvm.store volatile %r14, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.envreg15()
  %r15 = nvvm.read.ptx.sreg.envreg15 : i32
  llvm.store volatile %r15, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.envreg16()
  %r16 = nvvm.read.ptx.sreg.envreg16 : i32
  llvm.store volatile %r16, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.envreg17()
  %r17 = nvvm.read.ptx.sreg.envreg17 : i32
  llvm.store volatile %r17, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.envreg18()
  %r18 = nvvm.read.ptx.sreg.envreg18 : i32
  llvm.store volatile %r18, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.envreg19()
  %r19 = nvvm.read.ptx.sreg.envreg19 : i32
  llvm.store volatile %r19, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.envreg20()
  %r20 = nvvm.read.ptx.sreg.envreg20 : i32
  llvm.store volatile %r20, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.envreg21()
  %r21 = nvvm.read.ptx.sreg.envreg21 : i32
  llvm.store volatile %r21, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.envreg22()
  %r22 = nvvm.read.ptx.sreg.envreg22 : i32
  llvm.store volatile %r22, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.envreg23()
  %r23 = nvvm.read.ptx.sreg.envreg23 : i32
  llvm.store volatile %r23, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.envreg24()
  %r24 = nvvm.read.ptx.sreg.envreg24 : i32
  llvm.store volatile %r24, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.envreg25()
  %r25 = nvvm.read.ptx.sreg.envreg25 : i32
  llvm.store volatile %r25, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.envreg26()
  %r26 = nvvm.read.ptx.sreg.envreg26 : i32
  llvm.store volatile %r26, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.envreg27()
  %r27 = nvvm.read.ptx.sreg.envreg27 : i32
  llvm.store volatile %r27, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.envreg28()
  %r28 = nvvm.read.ptx.sreg.envreg28 : i32
  llvm.store volatile %r28, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.envreg29()
  %r29 = nvvm.read.ptx.sreg.envreg29 : i32
  llvm.store volatile %r29, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.envreg30()
  %r30 = nvvm.read.ptx.sreg.envreg30 : i32
  llvm.store volatile %r30, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.read.ptx.sreg.envreg31()
  %r31 = nvvm.read.ptx.sreg.envreg31 : i32
  llvm.store volatile %r31, %out : i32, !llvm.ptr
  llvm.return
}
