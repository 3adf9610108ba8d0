// RUN: opt %s | FileCheck %s
// RUN: opt %s --mlir-print-op-generic | opt | FileCheck %s

// CHECK-LABEL: @tensors
// CHECK-NEXT: %0 = bufferization.alloc_tensor(%arg1) size_hint=%arg1 {memory_space = 1 : i64} : tensor<?xf32>
// CHECK-NEXT: %1 = bufferization.alloc_tensor() copy(%0) : tensor<?xf32>
// CHECK-NEXT: %2 = bufferization.to_tensor %arg0 restrict writable : memref<?xf32> to tensor<?xf32>
// CHECK-NEXT: %3 = bufferization.materialize_in_destination %1 in %2 : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
// CHECK-NEXT: bufferization.materialize_in_destination %3 in restrict writable %arg0 : (tensor<?xf32>, memref<?xf32>) -> ()
// CHECK-NEXT: %4 = bufferization.to_buffer %3 read_only : tensor<?xf32> to memref<?xf32>
// CHECK-NEXT: bufferization.dealloc_tensor %0 : tensor<?xf32>
func.func @tensors(%m: memref<?xf32>, %n: index) {
  %0 = bufferization.alloc_tensor(%n) size_hint = %n {memory_space = 1} : tensor<?xf32>
  %1 = bufferization.alloc_tensor() copy(%0) : tensor<?xf32>
  %2 = bufferization.to_tensor %m restrict writable : memref<?xf32> to tensor<?xf32>
  %3 = bufferization.materialize_in_destination %1 in %2 : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
  bufferization.materialize_in_destination %3 in restrict writable %m : (tensor<?xf32>, memref<?xf32>) -> ()
  %4 = bufferization.to_buffer %3 read_only : tensor<?xf32> to memref<?xf32>
  bufferization.dealloc_tensor %0 : tensor<?xf32>
  return
}

// CHECK-LABEL: @buffers
// CHECK-NEXT: %0 = bufferization.clone %arg0 : memref<*xf32> to memref<*xf32>
// CHECK-NEXT: %1 = bufferization.dealloc (%0 : memref<*xf32>) if (%arg1) retain (%arg0 : memref<*xf32>)
// CHECK-NEXT: bufferization.dealloc{{$}}
func.func @buffers(%m: memref<*xf32>, %c: i1) {
  %0 = bufferization.clone %m : memref<*xf32> to memref<*xf32>
  %1 = bufferization.dealloc (%0 : memref<*xf32>) if (%c) retain (%m : memref<*xf32>)
  bufferization.dealloc
  return
}
