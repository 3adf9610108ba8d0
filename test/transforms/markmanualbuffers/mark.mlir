// RUN: opt %s --split-input-file --mark-manual-buffers | FileCheck %s

/// title: Keep deallocation away from a program's own memrefs
/// spyre_only: false
/// A memref that is freed or returned stays the program's. One that is only read and written, here or in a callee, is not marked.
// CHECK-LABEL: func.func @fill({{.*}} attributes {manual_body}
// CHECK-LABEL: func.func @mixed({{.*}} attributes {manual_results = array<i64: 1>}
// CHECK-NEXT: memref.alloc() : memref<1xf32>
// CHECK-NEXT: memref.alloc() {bufferization.manual_deallocation} : memref<2xf32>
// CHECK-NEXT: memref.alloc() {bufferization.manual_deallocation} : memref<3xf32>
// CHECK: memref.dealloc %{{.*}} {bufferization.manual_deallocation}
func.func @fill(%m: memref<1xf32>, %x: f32) {
  linalg.fill ins(%x : f32) outs(%m : memref<1xf32>)
  return
}
func.func @mixed(%t: tensor<4xf32>, %x: f32) -> (tensor<4xf32>, memref<?xf32>) {
  %scratch = memref.alloc() : memref<1xf32>
  %freed = memref.alloc() : memref<2xf32>
  %returned = memref.alloc() : memref<3xf32>
  call @fill(%scratch, %x) : (memref<1xf32>, f32) -> ()
  memref.dealloc %freed : memref<2xf32>
  %view = memref.cast %returned : memref<3xf32> to memref<?xf32>
  return %t, %view : tensor<4xf32>, memref<?xf32>
}

// -----

// CHECK-LABEL: func.func @kept
// CHECK-COUNT-3: memref.alloc() {bufferization.manual_deallocation}
func.func private @unknown(memref<f32>)
func.func @kept(%holder: memref<memref<f32>>) -> index {
  %stored = memref.alloc() : memref<f32>
  %passed = memref.alloc() : memref<f32>
  %addressed = memref.alloc() : memref<f32>
  memref.store %stored, %holder[] : memref<memref<f32>>
  call @unknown(%passed) : (memref<f32>) -> ()
  %address = memref.extract_aligned_pointer_as_index %addressed : memref<f32> -> index
  return %address : index
}

// -----

// Deallocation frees the buffers of tensors, so the program must not.
// CHECK-LABEL: func.func @frees_tensors
// CHECK-NEXT: bufferization.to_buffer
// CHECK-NEXT: return
func.func @frees_tensors(%a: tensor<4xf32>, %b: tensor<4xf32>) {
  %m = bufferization.to_buffer %a : tensor<4xf32> to memref<4xf32>
  memref.dealloc %m : memref<4xf32>
  bufferization.dealloc_tensor %b : tensor<4xf32>
  return
}
