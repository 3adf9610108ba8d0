// RUN: opt %s --split-input-file --allow-unregistered-dialect --convert-to-llvm=filter-dialects=math | FileCheck %s

/// title: Lower only some dialects
/// spyre_only: false
/// The others stay.
// CHECK: func.func @some(%arg0: f32) -> f32 {
// CHECK-NEXT: %0 = llvm.intr.sqrt(%arg0) : (f32) -> f32
// CHECK-NEXT: %1 = arith.addf %0, %arg0 : f32
// CHECK-NEXT: return %1 : f32
// CHECK-NEXT: }
func.func @some(%f: f32) -> f32 {
  %0 = math.sqrt %f : f32
  %1 = arith.addf %0, %f : f32
  return %1 : f32
}
