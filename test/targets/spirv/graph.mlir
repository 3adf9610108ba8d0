// RUN: translate %s --serialize-spirv | translate --deserialize-spirv | FileCheck %s

!t = !spirv.arm.tensor<2x2xi8>
spirv.module Logical Vulkan requires #spirv.vce<v1.6, [Shader, GraphARM, TensorsARM, Int8, VulkanMemoryModel], [SPV_ARM_graph, SPV_ARM_tensors]> {
  spirv.GlobalVariable @in bind(0, 0) : !spirv.ptr<!t, UniformConstant>
  spirv.GlobalVariable @out bind(0, 1) : !spirv.ptr<!t, UniformConstant>
  // CHECK: spirv.ARM.GraphEntryPoint @g, @in, @out
  // CHECK: spirv.ARM.Graph @g(%arg0: !spirv.arm.tensor<2x2xi8>) {{.*}} attributes {entry_point = true}
  // CHECK: %0 = spirv.ARM.GraphConstant {graph_constant_id = 7 : i32}
  // CHECK: %cst = spirv.Constant dense<{{\[}}[1, 2], [3, 4]]> : !spirv.arm.tensor<2x2xi8>
  // CHECK: spirv.ARM.GraphOutputs %0, %arg0, %cst
  spirv.ARM.GraphEntryPoint @g, @in, @out
  spirv.ARM.Graph @g(%x: !t) -> (!t, !t, !t) {
    %weights = spirv.ARM.GraphConstant {graph_constant_id = 7 : i32} : !t
    %bias = spirv.Constant dense<[[1, 2], [3, 4]]> : !t
    spirv.ARM.GraphOutputs %weights, %x, %bias : !t, !t, !t
  }
}
