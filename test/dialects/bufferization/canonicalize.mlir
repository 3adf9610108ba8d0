// RUN: opt %s --split-input-file --canonicalize | FileCheck %s

// CHECK-LABEL: @round_trips
// CHECK-NEXT: %[[CAST:.*]] = memref.cast %arg0
// CHECK-NEXT: %[[NEW:.*]] = memref.alloc() : memref<4xf32>
// CHECK-NEXT: memref.copy %arg1, %[[NEW]]
// CHECK-NEXT: return %[[CAST]], %[[NEW]]
func.func @round_trips(%dense: memref<4xf32>, %any: memref<4xf32, strided<[?]>>) -> (memref<4xf32, strided<[?]>>, memref<4xf32>) {
  %0 = bufferization.to_tensor %dense : memref<4xf32> to tensor<4xf32>
  %1 = bufferization.to_buffer %0 : tensor<4xf32> to memref<4xf32, strided<[?]>>
  %2 = bufferization.to_tensor %any : memref<4xf32, strided<[?]>> to tensor<4xf32>
  %3 = bufferization.to_buffer %2 : tensor<4xf32> to memref<4xf32>
  return %1, %3 : memref<4xf32, strided<[?]>>, memref<4xf32>
}

// -----

// CHECK-LABEL: @load_sees_stores
// CHECK: tensor.extract %arg0[]
// CHECK: memref.store
// CHECK-NEXT: memref.load
func.func @load_sees_stores(%t: tensor<f32>, %u: tensor<f32>) -> f32 {
  %read = bufferization.to_buffer %t : tensor<f32> to memref<f32>
  %x = memref.load %read[] : memref<f32>
  %written = bufferization.to_buffer %u : tensor<f32> to memref<f32>
  memref.store %x, %written[] : memref<f32>
  %y = memref.load %written[] : memref<f32>
  return %y : f32
}

// -----

// CHECK-LABEL: @constant_size
// CHECK: bufferization.alloc_tensor(%arg0) {memory_space = 1 : i64} : tensor<3x?xf32>
// CHECK: return %{{.*}}, %arg0
func.func @constant_size(%n: index) -> (tensor<?x?xf32>, index) {
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %0 = bufferization.alloc_tensor(%c3, %n) {memory_space = 1} : tensor<?x?xf32>
  %1 = tensor.dim %0, %c1 : tensor<?x?xf32>
  return %0, %1 : tensor<?x?xf32>, index
}

// -----

// CHECK-LABEL: @clone_then_free
// CHECK-NEXT: return %arg0
func.func @clone_then_free(%m: memref<4xf32>) -> memref<4xf32> {
  %0 = bufferization.clone %m : memref<4xf32> to memref<4xf32>
  memref.dealloc %m : memref<4xf32>
  return %0 : memref<4xf32>
}

// -----

// CHECK-LABEL: @dealloc
// CHECK-NEXT: %[[ANY:.*]] = arith.ori %arg2, %arg3
// CHECK-NEXT: %[[OWNED:.*]] = bufferization.dealloc (%arg0 : memref<f32>) if (%[[ANY]]) retain (%arg1 : memref<f32>)
// CHECK-NEXT: return %[[OWNED]], %[[OWNED]]
func.func @dealloc(%a: memref<f32>, %b: memref<f32>, %p: i1, %q: i1) -> (i1, i1) {
  %false = arith.constant false
  %unused = memref.alloc() : memref<f32>
  %0:2 = bufferization.dealloc (%a, %b, %a, %unused : memref<f32>, memref<f32>, memref<f32>, memref<f32>) if (%p, %false, %q, %p)
    retain (%b, %b : memref<f32>, memref<f32>)
  return %0#0, %0#1 : i1, i1
}
