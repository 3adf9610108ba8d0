// RUN: opt %s --convert-linalg-to-affine-loops | FileCheck %s

/// title: Lower a convolution to affine loops
/// A subscript that combines loops is an `affine.apply`.
// CHECK: #[[$SUM:.*]] = affine_map<(d0, d1) -> (d0 + d1)>
// CHECK-LABEL: @convolve(
// CHECK: %[[N:.*]] = memref.dim %arg2, %c0
// CHECK-NEXT: affine.for %[[I:.*]] = 0 to %[[N]] {
// CHECK-NEXT: affine.for %[[K:.*]] = 0 to 3 {
// CHECK-NEXT: %[[AT:.*]] = affine.apply #[[$SUM]](%[[I]], %[[K]])
// CHECK-NEXT: affine.load %arg0[%[[AT]]]
// CHECK: affine.store %{{.*}}, %arg2[%[[I]]]
func.func @convolve(%signal: memref<?xf32>, %filter: memref<3xf32>, %out: memref<?xf32>) {
  linalg.conv_1d ins(%signal, %filter : memref<?xf32>, memref<3xf32>) outs(%out : memref<?xf32>)
  return
}
