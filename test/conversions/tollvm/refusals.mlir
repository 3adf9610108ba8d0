// RUN: not opt %s --convert-to-llvm=filter-dialects=tensor 2>&1 | FileCheck %s --check-prefix=FILTER
// RUN: not opt %s --convert-arith-to-llvm=index-bitwidth=-1 2>&1 | FileCheck %s --check-prefix=WIDTH
// RUN: not opt %s --pass-pipeline='builtin.module(func.func(convert-to-llvm))' 2>&1 | FileCheck %s --check-prefix=NESTED
// RUN: opt %s --report-legalization=pass=convert-to-llvm 2>&1 | FileCheck %s --check-prefix=REPORT

// FILTER: no conversion from the dialect 'tensor'
// WIDTH: index-bitwidth must be from 0
// NESTED: 'free' must be declared in the module
// REPORT: 'memref.dealloc' can be legalized
func.func @release(%m: memref<f32>) {
  memref.dealloc %m : memref<f32>
  return
}
