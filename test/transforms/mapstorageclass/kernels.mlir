// RUN: opt %s --split-input-file --map-memref-spirv-storage-class --verify-diagnostics | FileCheck %s

/// title: Map a launch and its kernel alike
/// spyre_only: false
/// The target of the op that the pass is given decides, not that of a module inside it.
// CHECK: gpu.func @kernel({{.*}}<StorageBuffer>>)
// CHECK: gpu.launch_func {{.*}}<StorageBuffer>>)
module attributes {gpu.container_module} {
  gpu.module @device attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [Kernel], []>, #spirv.resource_limits<>>} {
    gpu.func @kernel(%m: memref<f32>) kernel {
      gpu.return
    }
  }
  func.func @host(%m: memref<f32>, %n: index) {
    gpu.launch_func @device::@kernel blocks in (%n, %n, %n) threads in (%n, %n, %n) args(%m : memref<f32>)
    return
  }
}

// -----

/// title: Refuse shared memory of a dynamic size
/// spyre_only: false
gpu.module @device {
  gpu.func @kernel() kernel {
    // expected-error @+1 {{has no equal in SPIR-V}}
    %m = gpu.dynamic_shared_memory : memref<?xi8, #gpu.address_space<workgroup>>
    gpu.return
  }
}

// -----

/// title: Map the type of a constant buffer
/// spyre_only: false
// CHECK: arith.constant dense<1> : memref<2xi32, #spirv.storage_class<StorageBuffer>>
%ones = arith.constant dense<1> : memref<2xi32>
