// RUN: translate --mlir-to-llvmir --split-input-file --verify-diagnostics %s | FileCheck %s

// CHECK: define void @main(
// CHECK: %[[KERNEL:.*]] = call ptr @mgpuModuleGetFunction(
// CHECK-NEXT: zext i32 %0 to i64
// CHECK: %[[STREAM:.*]] = call ptr @mgpuStreamCreate()
// CHECK-NEXT: call void @mgpuLaunchKernel(ptr %[[KERNEL]], {{.*}}, i32 0, ptr %[[STREAM]], ptr %{{.*}}, ptr null, i64 1)
// CHECK-NEXT: call void @mgpuStreamSynchronize(ptr %[[STREAM]])
// CHECK: call void @mgpuLaunchClusterKernel({{.*}}, i32 0, ptr %1,
// CHECK-NEXT: ret void
// CHECK: @kernels_binary = internal constant [4 x i8] c"ptx\00"
// CHECK: call ptr @mgpuModuleLoadJIT(ptr @kernels_binary, i32 3)
module attributes {gpu.container_module} {
  gpu.binary @kernels <#gpu.select_object<#nvvm.target<chip = "sm_90">>> [
    #gpu.object<#nvvm.target, "old">, #gpu.object<#nvvm.target<chip = "sm_90">, properties = {O = 3}, assembly = "ptx">]
  llvm.func @main(%n: i32, %stream: !llvm.ptr) {
    gpu.launch_func @kernels::@k blocks in (%n, %n, %n) threads in (%n, %n, %n) : i32 args(%n : i32)
    gpu.launch_func <%stream : !llvm.ptr> @kernels::@k clusters in (%n, %n, %n) blocks in (%n, %n, %n) threads in (%n, %n, %n) : i32
    llvm.return
  }
}

// -----

// expected-error@+1 {{has no object for the target that it selects}}
gpu.binary @kernels <#gpu.select_object<1>> [#gpu.object<#nvvm.target, "only">]
