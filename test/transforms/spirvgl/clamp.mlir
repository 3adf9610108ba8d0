// RUN: opt %s --split-input-file --spirv-canonicalize-gl | FileCheck %s --check-prefixes=CHECK,PROVEN
// RUN: opt %s --split-input-file --spirv-canonicalize-glsl=assume-ordered-bounds=true | FileCheck %s --check-prefixes=CHECK,ASSUMED

/// title: Clamp between ordered constants
/// Either bound may come first, under either sense of comparison.
// CHECK-LABEL: @upper_first
// CHECK-DAG: %[[LOW:.*]] = spirv.Constant 5.000000e-01
// CHECK-DAG: %[[HIGH:.*]] = spirv.Constant 1.000000e+00
// CHECK-NEXT: spirv.GL.FClamp %arg0, %[[LOW]], %[[HIGH]]
// CHECK-NEXT: spirv.ReturnValue
func.func @upper_first(%x: f32) -> f32 {
  %low = spirv.Constant 0.5 : f32
  %high = spirv.Constant 1.0 : f32
  %over = spirv.FOrdGreaterThan %x, %high : f32
  %lowered = spirv.Select %over, %high, %x : i1, f32
  %above = spirv.FOrdGreaterThanEqual %lowered, %low : f32
  %r = spirv.Select %above, %lowered, %low : i1, f32
  spirv.ReturnValue %r : f32
}

// -----

/// title: Order every component
/// One crossed pair of a vector's bounds keeps the selects.
// CHECK-LABEL: @one_lane_crossed
// PROVEN-NOT: Clamp
// ASSUMED: spirv.GL.SClamp
func.func @one_lane_crossed(%x: vector<2xi32>) -> vector<2xi32> {
  %low = spirv.Constant dense<[0, 9]> : vector<2xi32>
  %high = spirv.Constant dense<[4, 4]> : vector<2xi32>
  %above = spirv.SLessThan %low, %x : vector<2xi32>
  %raised = spirv.Select %above, %x, %low : vector<2xi1>, vector<2xi32>
  %below = spirv.SLessThan %raised, %high : vector<2xi32>
  %r = spirv.Select %below, %raised, %high : vector<2xi1>, vector<2xi32>
  spirv.ReturnValue %r : vector<2xi32>
}

// -----

/// title: Leave what is no clamp
/// The comparisons must agree in sign, and limit opposite sides.
// CHECK-LABEL: @mixed_signs
// CHECK-NOT: Clamp
// CHECK: spirv.ReturnValue
func.func @mixed_signs(%x: i32) -> i32 {
  %low = spirv.Constant 1 : i32
  %high = spirv.Constant 7 : i32
  %above = spirv.ULessThan %low, %x : i32
  %raised = spirv.Select %above, %x, %low : i1, i32
  %below = spirv.SLessThan %raised, %high : i32
  %mixed = spirv.Select %below, %raised, %high : i1, i32
  %again = spirv.ULessThan %high, %raised : i32
  %twice = spirv.Select %again, %raised, %high : i1, i32
  %r = spirv.IAdd %mixed, %twice : i32
  spirv.ReturnValue %r : i32
}

// -----

/// title: Keep a NaN where the module asks
/// These selects pass a NaN on, whereas a clamp of one is undefined.
// CHECK-LABEL: @keeps_nan
// CHECK-NOT: Clamp
// CHECK: spirv.ExecutionMode
spirv.module Logical GLSL450 {
  spirv.func @keeps_nan(%x: f32) -> f32 "None" {
    %low = spirv.Constant 0.5 : f32
    %high = spirv.Constant 1.0 : f32
    %under = spirv.FOrdLessThan %x, %low : f32
    %raised = spirv.Select %under, %low, %x : i1, f32
    %over = spirv.FOrdLessThan %high, %x : f32
    %r = spirv.Select %over, %high, %raised : i1, f32
    spirv.ReturnValue %r : f32
  }
  spirv.ExecutionMode @keeps_nan "SignedZeroInfNanPreserve", 32
}

// -----

/// title: The length of a scalar
/// It is the absolute value.
// CHECK-LABEL: @length
// CHECK-NEXT: spirv.GL.FAbs %arg0
func.func @length(%x: f32) -> f32 {
  %r = spirv.GL.Length %x : f32 -> f32
  spirv.ReturnValue %r : f32
}
