// RUN: opt %s --split-input-file --canonicalize | FileCheck %s

/// title: Round f64 results correctly
/// The result is the nearest f64, on every host.
// CHECK-LABEL: @nearest
// CHECK-NEXT: arith.constant 3.000000e+00
// CHECK-NEXT: arith.constant 1.5574077246549023
// CHECK-NEXT: arith.constant 1.1169973830808
func.func @nearest() -> (f64, f64, f64) {
  %a = arith.constant 1000.0 : f64
  %b = arith.constant 1.0 : f64
  %c = arith.constant 710.0 : f64
  %0 = math.log10 %a : f64
  %1 = math.tan %b : f64
  %2 = math.sinh %c : f64
  return %0, %1, %2 : f64, f64, f64
}

// -----

/// title: Take the angle of the origin
/// It follows from the signs of the zeros, as it does at run time.
// CHECK-LABEL: @origin
// CHECK-NEXT: arith.constant dense<[0.000000e+00, 3.14159274]>
func.func @origin() -> vector<2xf32> {
  %y = arith.constant dense<0.0> : vector<2xf32>
  %x = arith.constant dense<[0.0, -0.0]> : vector<2xf32>
  %0 = math.atan2 %y, %x : vector<2xf32>
  return %0 : vector<2xf32>
}

// -----

/// title: Leave the root of a negative number
/// The target decides which NaN it gives.
// CHECK-LABEL: @negative
// CHECK: math.sqrt
func.func @negative() -> f32 {
  %a = arith.constant -1.0 : f32
  %0 = math.sqrt %a : f32
  return %0 : f32
}
