// RUN: opt %s --canonicalize=region-simplify=aggressive | FileCheck %s

/// title: Keep a continue block that nothing reaches
/// spyre_only: false
// CHECK-LABEL: @once(
// CHECK: spirv.Return
// CHECK-NEXT: no predecessors
// CHECK-NEXT: spirv.Branch ^bb1
func.func @once(%c: i1) {
  spirv.mlir.loop {
    spirv.Branch ^test
  ^test:
    spirv.BranchConditional %c, ^leave, ^end
  ^leave:
    spirv.Return
  ^again:
    spirv.Branch ^test
  ^end:
    spirv.mlir.merge
  }
  spirv.Return
}

/// title: Keep a merge block that nothing reaches
/// spyre_only: false
// CHECK-LABEL: @either(
// CHECK: no predecessors
// CHECK-NEXT: spirv.mlir.merge
func.func @either(%c: i1) {
  spirv.mlir.selection {
    spirv.BranchConditional %c, ^yes, ^no
  ^yes:
    spirv.Return
  ^no:
    spirv.Unreachable
  ^end:
    spirv.mlir.merge
  }
  spirv.Return
}
