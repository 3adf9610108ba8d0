// RUN: opt %s --split-input-file --buffer-deallocation-simplification | FileCheck %s

/// title: Settle aliasing at compile time
/// spyre_only: false
/// A retained view keeps its allocation, and an unrelated allocation is freed without a comparison.
// CHECK-LABEL: @known
// CHECK: %[[DROPPED:.*]] = memref.alloc() : memref<4xf32>
// CHECK: bufferization.dealloc (%[[DROPPED]] : memref<4xf32>) if (%arg1){{$}}
// CHECK-NOT: bufferization.dealloc
// CHECK: return %{{.*}}, %arg0
func.func @known(%p: i1, %q: i1) -> (memref<?xf32>, i1) {
  %dropped = memref.alloc() : memref<4xf32>
  %kept = memref.alloc() : memref<4xf32>
  memref.copy %dropped, %kept : memref<4xf32> to memref<4xf32>
  %view = memref.cast %kept : memref<4xf32> to memref<?xf32>
  %0 = bufferization.dealloc (%kept, %dropped : memref<4xf32>, memref<4xf32>) if (%p, %q) retain (%view : memref<?xf32>)
  return %view, %0 : memref<?xf32>, i1
}

// -----

/// title: Leave what may alias
/// spyre_only: false
/// Two arguments may be one allocation.
// CHECK-LABEL: @unknown
// CHECK-NEXT: bufferization.dealloc (%arg0, %arg1 : memref<4xf32>, memref<4xf32>) if (%arg2, %arg2)
func.func @unknown(%a: memref<4xf32>, %b: memref<4xf32>, %p: i1) {
  bufferization.dealloc (%a, %b : memref<4xf32>, memref<4xf32>) if (%p, %p)
  return
}
