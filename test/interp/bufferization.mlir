// RUN: run %s --entry=copies --arg=iota:3xi32 | FileCheck %s --check-prefix=COPIES
// COPIES: result0: 3xi32 = [0, 1, 2]
// COPIES: result1: 3xi32 = [0, 0, 0]
func.func @copies(%t: tensor<3xi32>) -> (tensor<3xi32>, memref<3xi32>) {
  %copy = bufferization.alloc_tensor() copy(%t) : tensor<3xi32>
  %buffer = bufferization.to_buffer %copy : tensor<3xi32> to memref<3xi32>
  %clone = bufferization.clone %buffer : memref<3xi32> to memref<3xi32>
  %zeros = bufferization.alloc_tensor() : tensor<3xi32>
  bufferization.materialize_in_destination %zeros in writable %buffer : (tensor<3xi32>, memref<3xi32>) -> ()
  %kept = bufferization.to_tensor %clone : memref<3xi32> to tensor<3xi32>
  %result = bufferization.materialize_in_destination %kept in %zeros : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi32>
  bufferization.dealloc_tensor %copy : tensor<3xi32>
  return %result, %buffer : tensor<3xi32>, memref<3xi32>
}

// RUN: run %s --entry=dealloc --arg=false | FileCheck %s --check-prefix=KEPT
// KEPT: result0: i1 = true
// RUN: not run %s --entry=dealloc --arg=true 2>&1 | FileCheck %s --check-prefix=FREED
// FREED: 'memref.load' op {{.*}}freed
func.func @dealloc(%owned: i1) -> (i1, i32, i32) {
  %true = arith.constant true
  %a = memref.alloc() : memref<i32>
  %b = memref.alloc() : memref<i32>
  %inherited = bufferization.dealloc (%a, %b, %b : memref<i32>, memref<i32>, memref<i32>) if (%true, %owned, %owned) retain (%a : memref<i32>)
  %x = memref.load %a[] : memref<i32>
  %y = memref.load %b[] : memref<i32>
  return %inherited, %x, %y : i1, i32, i32
}
