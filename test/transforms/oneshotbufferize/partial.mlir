// RUN: opt %s --split-input-file --allow-unregistered-dialect --one-shot-bufferize='allow-unknown-ops unknown-type-conversion=identity-layout-map buffer-alignment=0' | FileCheck %s

/// title: Leave unknown ops on tensors
/// spyre_only: false
/// Their results are never written in place.
// CHECK-LABEL: @unknown
// CHECK-NEXT: %[[MADE:.*]] = "other.make"
// CHECK-NEXT: %[[OLD:.*]] = bufferization.to_buffer %[[MADE]] : tensor<4xf32> to memref<4xf32>
// CHECK-NEXT: %[[NEW:.*]] = memref.alloc() : memref<4xf32>
// CHECK-NEXT: memref.copy %[[OLD]], %[[NEW]]
// CHECK-NEXT: memref.store
// CHECK-NEXT: %[[RESULT:.*]] = bufferization.to_tensor %[[NEW]]
// CHECK-NEXT: return %[[RESULT]]
func.func @unknown(%x: f32, %i: index) -> tensor<4xf32> {
  %0 = "other.make"() : () -> tensor<4xf32>
  %1 = tensor.insert %x into %0[%i] : tensor<4xf32>
  return %1 : tensor<4xf32>
}
