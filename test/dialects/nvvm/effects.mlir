// RUN: opt %s --cse | FileCheck %s

// CHECK-LABEL: @only_constant_registers_merge
// CHECK-NEXT: nvvm.read.ptx.sreg.tid.x
// CHECK-NEXT: nvvm.read.ptx.sreg.clock
// CHECK-NEXT: nvvm.read.ptx.sreg.clock
// CHECK-NEXT: nvvm.vote.sync
// CHECK-NEXT: return
func.func @only_constant_registers_merge(%mask: i32, %p: i1) -> (i32, i32, i32, i32) {
  %a = nvvm.read.ptx.sreg.tid.x : i32
  %b = nvvm.read.ptx.sreg.tid.x : i32
  %start = nvvm.read.ptx.sreg.clock : i32
  %end = nvvm.read.ptx.sreg.clock : i32
  %unused = nvvm.vote.sync all %mask, %p -> i1
  return %a, %b, %start, %end : i32, i32, i32, i32
}
