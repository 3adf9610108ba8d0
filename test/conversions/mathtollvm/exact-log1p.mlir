// RUN: opt %s --split-input-file --allow-unregistered-dialect --convert-math-to-llvm=approximate-log1p=false | FileCheck %s

/// title: Keep log1p exact
/// spyre_only: false
/// It stays for a library to compute.
// CHECK: func.func @log1p(%arg0: f32) -> f32 {
// CHECK-NEXT: %0 = math.log1p %arg0 : f32
// CHECK-NEXT: return %0 : f32
// CHECK-NEXT: }
func.func @log1p(%f: f32) -> f32 {
  %0 = math.log1p %f : f32
  return %0 : f32
}
