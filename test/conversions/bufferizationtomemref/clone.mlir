// RUN: opt %s --split-input-file --verify-diagnostics --convert-bufferization-to-memref | FileCheck %s

/// title: Clone a buffer
/// spyre_only: false
/// The copy is dense, and is cast to the type that was asked for.
// CHECK-LABEL: @ranked
// CHECK: %[[NEW:.*]] = memref.alloc(%dim) : memref<?xf32>
// CHECK-NEXT: %[[CAST:.*]] = memref.cast %[[NEW]]
// CHECK-NEXT: memref.copy %arg0, %[[CAST]]
func.func @ranked(%m: memref<?xf32, strided<[?]>>) -> memref<?xf32, strided<[?]>> {
  %0 = bufferization.clone %m : memref<?xf32, strided<[?]>> to memref<?xf32, strided<[?]>>
  return %0 : memref<?xf32, strided<[?]>>
}

// CHECK-LABEL: @unranked
// CHECK: %[[COUNT:.*]] = scf.for
// CHECK: %[[FLAT:.*]] = memref.alloc(%[[COUNT]])
// CHECK-NEXT: %[[NEW:.*]] = memref.reshape %[[FLAT]](%alloca)
// CHECK-NEXT: memref.copy %arg0, %[[NEW]]
func.func @unranked(%m: memref<*xf32>) -> memref<*xf32> {
  %0 = bufferization.clone %m : memref<*xf32> to memref<*xf32>
  return %0 : memref<*xf32>
}

// -----

/// title: Refuse tensors
/// spyre_only: false
/// They must be bufferised first.
func.func @f(%m: memref<4xf32>) {
  // expected-error @+1 {{failed to legalize operation 'bufferization.to_tensor'}}
  %0 = bufferization.to_tensor %m : memref<4xf32> to tensor<4xf32>
  return
}
