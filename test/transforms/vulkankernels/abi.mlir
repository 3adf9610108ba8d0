// RUN: opt %s --split-input-file --verify-diagnostics --vulkan-attach-abi | FileCheck %s

/// title: Take the workgroup's size from the launch
/// Buffers may overlap, and a barrier orders them too.
// CHECK: spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader,
// CHECK: gpu.func @kernel(%arg0: memref<4xf32> {spirv.decoration = #spirv.decoration<Aliased>})
// CHECK-SAME: #spirv.entry_point_abi<workgroup_size = [4, 1, 1]>
// CHECK-NEXT: spirv.ControlBarrier <Workgroup>, <Workgroup>, <AcquireRelease|UniformMemory|WorkgroupMemory>
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @kernel(%m: memref<4xf32>) kernel {
      gpu.barrier
      gpu.return
    }
  }
  func.func @host(%m: memref<4xf32>) {
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    gpu.launch_func @kernels::@kernel blocks in (%c1, %c1, %c1) threads in (%c4, %c1, %c1) args(%m : memref<4xf32>)
    return
  }
}

// -----

/// title: Refuse a block of unknown size
/// A shader states its own.
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @kernel() kernel {
      gpu.return
    }
  }
  func.func @host(%n: index) {
    // expected-error @+1 {{the block's sizes must be constants}}
    gpu.launch_func @kernels::@kernel blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
}

// -----

/// title: Refuse branches
/// They say nothing of where they merge.
gpu.module @kernels {
  gpu.func @kernel() kernel attributes {known_block_size = array<i32: 1, 1, 1>} {
    // expected-error @+1 {{control flow must be structured}}
    cf.br ^next
  ^next:
    gpu.return
  }
}

// -----

/// title: Refuse a choice of buffers
/// A shader has no pointers to choose between.
gpu.module @kernels {
  gpu.func @kernel(%a: memref<f32>, %b: memref<f32>) kernel attributes {known_block_size = array<i32: 1, 1, 1>} {
    %first = arith.constant true
    // expected-error @+1 {{a buffer cannot be chosen at run time}}
    %m = arith.select %first, %a, %b : memref<f32>
    gpu.return
  }
}

// -----

/// title: Refuse a buffer that an index cannot span
/// Its positions would wrap around.
gpu.module @kernels {
  // expected-error @+1 {{an index has 32 bits}}
  gpu.func @kernel(%m: memref<60000x60000xi8>) kernel attributes {known_block_size = array<i32: 1, 1, 1>} {
    gpu.return
  }
}

// -----

/// title: Refuse a module with no kernel
/// There would be nothing to serialise.
// expected-error @+1 {{nothing here can become a shader}}
module {
}
