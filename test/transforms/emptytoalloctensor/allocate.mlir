// RUN: opt %s --split-input-file --empty-tensor-to-alloc-tensor | FileCheck %s

/// title: Allocate an empty tensor
/// spyre_only: false
/// The sizes stay as they are.
// CHECK-LABEL: @empty
// CHECK-NEXT: bufferization.alloc_tensor(%arg0) : tensor<?x4xf32>
func.func @empty(%n: index) -> tensor<?x4xf32> {
  %0 = tensor.empty(%n) : tensor<?x4xf32>
  return %0 : tensor<?x4xf32>
}
