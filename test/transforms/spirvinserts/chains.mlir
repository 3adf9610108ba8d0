// RUN: opt %s --split-input-file --spirv-rewrite-inserts | FileCheck %s

/// title: Build a composite at once
/// An insertion that something else uses stays.
// CHECK-LABEL: @filled
// CHECK-NEXT: %[[HALF:.*]] = spirv.CompositeInsert %arg0
// CHECK-NEXT: %[[ALL:.*]] = spirv.CompositeConstruct %arg0, %arg1, %arg0
// CHECK-NEXT: spirv.FAdd %[[HALF]], %[[ALL]]
spirv.module Logical GLSL450 {
  spirv.func @filled(%a: f32, %b: f32, %v: vector<3xf32>) -> vector<3xf32> "None" {
    %0 = spirv.CompositeInsert %a, %v[0 : i32] : f32 into vector<3xf32>
    %1 = spirv.CompositeInsert %b, %0[1 : i32] : f32 into vector<3xf32>
    %2 = spirv.CompositeInsert %a, %1[2 : i32] : f32 into vector<3xf32>
    %r = spirv.FAdd %0, %2 : vector<3xf32>
    spirv.ReturnValue %r : vector<3xf32>
  }
}

// -----

/// title: Leave a chain that fills only a part
/// The second insertion replaces one number of the inner vector, not all of it.
// CHECK-LABEL: @nested
// CHECK-NOT: CompositeConstruct
spirv.module Logical GLSL450 {
  spirv.func @nested(%a: f32, %v: vector<2xf32>, %s: !spirv.array<2 x vector<2xf32>>) -> !spirv.array<2 x vector<2xf32>> "None" {
    %0 = spirv.CompositeInsert %a, %s[0 : i32, 0 : i32] : f32 into !spirv.array<2 x vector<2xf32>>
    %1 = spirv.CompositeInsert %v, %0[1 : i32] : vector<2xf32> into !spirv.array<2 x vector<2xf32>>
    spirv.ReturnValue %1 : !spirv.array<2 x vector<2xf32>>
  }
}
