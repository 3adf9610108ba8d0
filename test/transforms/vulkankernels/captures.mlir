// RUN: opt %s --split-input-file --vulkan-legalize-captures | FileCheck %s

/// title: Pass sizes and strides as numbers
/// A shader sees a buffer as one row, with no descriptor.
// CHECK: %sizes:2, %strides:2 = memref.extract_strided_metadata %arg0
// CHECK: %[[ROW:.*]] = memref.reinterpret_cast {{.*}} to memref<?xindex>
// CHECK: gpu.launch
// CHECK: %[[START:.*]] = arith.muli %{{.*}}, %strides#0
// CHECK: %[[AT:.*]] = arith.addi %{{.*}}, %[[START]]
// CHECK: memref.store %sizes#1, %[[ROW]][%[[AT]]]
func.func @widths(%m: memref<?x?xindex>, %n: index) {
  %c1 = arith.constant 1 : index
  gpu.launch blocks(%i, %j, %k) in (%gx = %n, %gy = %n, %gz = %c1) threads(%x, %y, %z) in (%sx = %c1, %sy = %c1, %sz = %c1) {
    %width = memref.dim %m, %c1 : memref<?x?xindex>
    memref.store %width, %m[%i, %j] : memref<?x?xindex>
    gpu.terminator
  }
  return
}

// -----

/// title: Pass a boolean as a word, and a global as an argument
/// A thread's own stack buffer becomes private.
// CHECK: memref.get_global @flags
// CHECK: %[[WORD:.*]] = arith.extui %arg0 : i1 to i32
// CHECK: gpu.launch
// CHECK-NEXT: %[[FLAG:.*]] = arith.trunci %[[WORD]]
// CHECK-NEXT: memref.alloca() : memref<i1, #gpu.address_space<private>>
// CHECK-NEXT: memref.store %[[FLAG]]
memref.global @flags : memref<1xi1>
func.func @flag(%flag: i1, %n: index) {
  gpu.launch blocks(%i, %j, %k) in (%gx = %n, %gy = %n, %gz = %n) threads(%x, %y, %z) in (%sx = %n, %sy = %n, %sz = %n) {
    %flags = memref.get_global @flags : memref<1xi1>
    %own = memref.alloca() : memref<i1>
    memref.store %flag, %own[] : memref<i1>
    memref.store %flag, %flags[%i] : memref<1xi1>
    gpu.terminator
  }
  return
}
