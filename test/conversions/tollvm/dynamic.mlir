// RUN: opt %s --pass-pipeline='builtin.module(gpu.module(convert-to-llvm{dynamic}))' | FileCheck %s

/// title: Follow a module's target
/// spyre_only: false
/// The gpu ops are lowered only where the target is NVIDIA's.
// CHECK-LABEL: gpu.module @nvidia
// CHECK: nvvm.barrier0
// CHECK-LABEL: gpu.module @unknown
// CHECK: gpu.barrier
gpu.module @nvidia [#nvvm.target] {
  gpu.func @f() kernel {
    gpu.barrier
    gpu.return
  }
}
gpu.module @unknown {
  gpu.func @f() kernel {
    gpu.barrier
    gpu.return
  }
}
