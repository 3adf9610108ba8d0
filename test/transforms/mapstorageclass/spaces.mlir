// RUN: opt %s --split-input-file --verify-diagnostics --map-memref-spirv-storage-class | FileCheck %s -DGLOBAL=StorageBuffer
// RUN: opt %s --split-input-file --verify-diagnostics --map-memref-spirv-storage-class=client-api=opencl | FileCheck %s -DGLOBAL=CrossWorkgroup

/// title: Map memory spaces
/// spyre_only: false
/// Every buffer type changes, wherever it occurs.
// CHECK: memref.global @table : memref<2xf32, #spirv.storage_class<Workgroup>>
// CHECK: @spaces(%arg0: memref<*xf32, #spirv.storage_class<[[GLOBAL]]>>)
// CHECK-SAME: holds = [memref<f32, #spirv.storage_class<Function>>]
// CHECK-NEXT: memref.get_global @table : memref<2xf32, #spirv.storage_class<Workgroup>>
memref.global @table : memref<2xf32, 3>
func.func @spaces(%m: memref<*xf32>) attributes {holds = [memref<f32, #gpu.address_space<private>>]} {
  %table = memref.get_global @table : memref<2xf32, 3>
  return
}

// -----

/// title: Refuse a space that has no storage class
/// spyre_only: false
/// Neither API has a space 2.
// expected-error @below {{failed to legalize memory space 2}}
func.func private @unknown(memref<f32, 2>)
