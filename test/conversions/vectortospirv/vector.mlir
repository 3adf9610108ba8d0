// RUN: opt %s --convert-vector-to-spirv | FileCheck %s

/// title: Rearrange vectors
/// spyre_only: false
/// A vector of one element is a scalar.
// CHECK-LABEL: @rearrange
// CHECK: %[[ZIP:.*]] = spirv.VectorShuffle [0 : i32, 2 : i32, 1 : i32, 3 : i32] %arg0, %arg1
// CHECK: %[[SET:.*]] = spirv.VectorShuffle [0 : i32, 4 : i32, 5 : i32, 3 : i32] %[[ZIP]], %arg1
// CHECK: %[[ONE:.*]] = spirv.CompositeExtract %[[SET]][3 : i32]
// CHECK: spirv.CompositeConstruct %[[ONE]], %[[ONE]], %[[ONE]]
func.func @rearrange(%a: vector<2xf32>, %b: vector<2xf32>) -> vector<3xf32> {
  %zip = vector.interleave %a, %b : vector<2xf32> -> vector<4xf32>
  %set = vector.insert_strided_slice %b, %zip {offsets = [1], strides = [1]} : vector<2xf32> into vector<4xf32>
  %one = vector.shuffle %set, %a [3] : vector<4xf32>, vector<2xf32>
  %r = vector.broadcast %one : vector<1xf32> to vector<3xf32>
  return %r : vector<3xf32>
}

!buffer = memref<8xf32, #spirv.storage_class<Workgroup>>

/// title: Load and reduce
/// spyre_only: false
/// Vulkan cannot cast pointers, so each element is loaded. The sum starts from the accumulator.
// CHECK-LABEL: @sum
// CHECK-COUNT-2: spirv.Load "Workgroup" %{{.*}} : f32
// CHECK: %[[FIRST:.*]] = spirv.CompositeExtract %{{.*}}[0 : i32]
// CHECK: %[[SECOND:.*]] = spirv.CompositeExtract %{{.*}}[1 : i32]
// CHECK: %[[PART:.*]] = spirv.FAdd %arg2, %[[FIRST]]
// CHECK: spirv.FAdd %[[PART]], %[[SECOND]]
func.func @sum(%m: !buffer, %i: index, %acc: f32) -> f32 {
  %v = vector.load %m[%i] : !buffer, vector<2xf32>
  %r = vector.reduction <add>, %v, %acc : vector<2xf32> into f32
  return %r : f32
}

/// title: Leave what has no SPIR-V form
/// spyre_only: false
/// That is the bits of emulated elements, or a second dimension.
// CHECK-LABEL: @left
// CHECK-NEXT: vector.bitcast
// CHECK-NEXT: vector.broadcast
func.func @left(%a: vector<4xi8>, %x: f32) -> (vector<1xi32>, vector<2x2xf32>) {
  %word = vector.bitcast %a : vector<4xi8> to vector<1xi32>
  %square = vector.broadcast %x : f32 to vector<2x2xf32>
  return %word, %square : vector<1xi32>, vector<2x2xf32>
}
