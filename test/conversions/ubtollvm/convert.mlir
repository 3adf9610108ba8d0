// RUN: opt %s --split-input-file --allow-unregistered-dialect --convert-ub-to-llvm | FileCheck %s

/// title: Lower poison and unreachable code
/// spyre_only: false
/// Poison of a type that LLVM lacks stays.
// CHECK: func.func @undefined() {
// CHECK-NEXT: %0 = llvm.mlir.poison : !llvm.array<2 x vector<4xi64>>
// CHECK-NEXT: %1 = ub.poison : tensor<4xf32>
// CHECK-NEXT: llvm.unreachable
// CHECK-NEXT: }
func.func @undefined() {
  %0 = ub.poison : vector<2x4xindex>
  %1 = ub.poison : tensor<4xf32>
  ub.unreachable
}
