// RUN: opt %s --split-input-file --convert-math-to-libc --verify-diagnostics | FileCheck %s

/// title: Call the C library
/// spyre_only: false
/// Narrow floats go through `f32`, and vectors lane by lane. An op that has an intrinsic stays.
// CHECK: func.func private @cbrt(f64) -> f64
// CHECK: func.func private @erff(f32) -> f32
// CHECK: %[[WIDE:.*]] = arith.extf %arg0 : f16 to f32
// CHECK-NEXT: %[[ERF:.*]] = call @erff(%[[WIDE]])
// CHECK-NEXT: arith.truncf %[[ERF]] : f32 to f16
// CHECK-NEXT: vector.to_elements
// CHECK-COUNT-2: call @cbrt
// CHECK-NEXT: vector.from_elements
// CHECK-NEXT: math.exp
func.func @calls(%x: f16, %v: vector<2xf64>) -> (f16, vector<2xf64>) {
  %y = math.erf %x : f16
  %w = math.cbrt %v : vector<2xf64>
  %e = math.exp %w : vector<2xf64>
  return %y, %e : f16, vector<2xf64>
}

// -----

// expected-note @+1 {{defined here}}
func.func @erf(%x: f64) -> f64 {
  // expected-error @+1 {{needs the C library's erf, but the module defines its own}}
  %y = math.erf %x : f64
  return %y : f64
}
