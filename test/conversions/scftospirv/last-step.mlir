// RUN: opt %s --convert-scf-to-spirv | FileCheck %s

/// title: End a loop whose last step wraps around
/// spyre_only: false
/// The last trip goes to the bound itself.
// CHECK-LABEL: @ends(
// CHECK: %[[NEXT:.*]] = spirv.IAdd %[[INDEX:.*]], %arg2
// CHECK-NEXT: %[[LEFT:.*]] = spirv.ISub %arg1, %[[INDEX]]
// CHECK-NEXT: %[[MORE:.*]] = spirv.ULessThan %arg2, %[[LEFT]]
// CHECK-NEXT: spirv.Select %[[MORE]], %[[NEXT]], %arg1
func.func @ends(%from: i32, %to: i32, %step: i32) {
  scf.for %i = %from to %to step %step : i32 {}
  return
}
