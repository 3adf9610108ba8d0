// RUN: opt %s --vulkan-order-atomics | FileCheck %s

/// title: Name the memory that an atomic orders
/// One that is relaxed, or that names its own, stays as it is.
// CHECK: <Device> <AcquireRelease|UniformMemory|WorkgroupMemory>
// CHECK: <Device> <None>
// CHECK: <Device> <Release|UniformMemory>
func.func @count(%p: !spirv.ptr<i32, StorageBuffer>) {
  %0 = spirv.AtomicIIncrement <Device> <AcquireRelease> %p : !spirv.ptr<i32, StorageBuffer>
  %1 = spirv.AtomicIIncrement <Device> <None> %p : !spirv.ptr<i32, StorageBuffer>
  %2 = spirv.AtomicIIncrement <Device> <Release|UniformMemory> %p : !spirv.ptr<i32, StorageBuffer>
  return
}
