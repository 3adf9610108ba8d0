// RUN: opt %s --split-input-file --convert-math-to-spirv | FileCheck %s

/// title: Use GL's instructions
/// spyre_only: false
/// An op that has none, and no short sequence, stays.
// CHECK-LABEL: @shader
// CHECK-NEXT: %0 = spirv.GL.InverseSqrt %arg0
// CHECK-NEXT: %cst_f32 = spirv.Constant 1.44269502
// CHECK-NEXT: %1 = spirv.GL.Log %0
// CHECK-NEXT: %2 = spirv.FMul %1, %cst_f32
// CHECK-NEXT: %3 = math.erf %2
// CHECK-NEXT: %4 = spirv.IsNan %3
// CHECK-NEXT: %5 = spirv.IsInf %3
// CHECK-NEXT: %6 = spirv.LogicalOr %4, %5
// CHECK-NEXT: spirv.LogicalNot %6
func.func @shader(%x: f32) -> i1 {
  %a = math.rsqrt %x : f32
  %b = math.log2 %a : f32
  %c = math.erf %b : f32
  %r = math.isfinite %c : f32
  return %r : i1
}

// -----

/// title: Use OpenCL's instructions
/// spyre_only: false
/// A target that has the `Kernel` capability gets the CL set.
// CHECK-LABEL: @kernel
// CHECK-NEXT: %0 = spirv.CL.erf %arg0
// CHECK-NEXT: spirv.CL.pow %0, %arg0
module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [Kernel], []>, #spirv.resource_limits<>>} {
  func.func @kernel(%x: vector<4xf32>) -> vector<4xf32> {
    %a = math.erf %x : vector<4xf32>
    %r = math.powf %a, %x : vector<4xf32>
    return %r : vector<4xf32>
  }
}
