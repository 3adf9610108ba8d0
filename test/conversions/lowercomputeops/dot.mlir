// RUN: opt %s --split-input-file --lower-compute-ops --verify-diagnostics | FileCheck %s

/// title: Multiply matrices
/// tags: dot
/// spyre_only: false
/// The accumulator is the `outs` of `linalg.matmul`. Precision attributes only permit less exact results, and are dropped.
// CHECK-LABEL: @dot(
// CHECK-NEXT: linalg.matmul ins(%arg0, %arg1 : tensor<128x64xf32>, tensor<64x128xf32>) outs(%arg2 : tensor<128x128xf32>)
tt.func @dot(%a: tensor<128x64xf32>, %b: tensor<64x128xf32>, %c: tensor<128x128xf32>) -> tensor<128x128xf32> {
  %d = tt.dot %a, %b, %c, inputPrecision = tf32 : tensor<128x64xf32> * tensor<64x128xf32> -> tensor<128x128xf32>
  tt.return %d : tensor<128x128xf32>
}

// CHECK-LABEL: @batched(
// CHECK-NEXT: linalg.batch_matmul ins(%arg0, %arg0 : {{.*}}) outs(%arg0 : tensor<2x8x8xf32>)
tt.func @batched(%a: tensor<2x8x8xf32>) -> tensor<2x8x8xf32> {
  %d = tt.dot %a, %a, %a : tensor<2x8x8xf32> * tensor<2x8x8xf32> -> tensor<2x8x8xf32>
  tt.return %d : tensor<2x8x8xf32>
}

// -----

/// title: Multiply in a wider type
/// tags: dot
/// spyre_only: false
/// `linalg.matmul` widens its factors, integers by sign. Only floats of the accumulator's own width are converted first.
// CHECK-LABEL: @mixed(
// CHECK-NEXT: linalg.matmul ins(%arg0, %arg0 : tensor<8x8xf16>, tensor<8x8xf16>) outs(%arg1 : tensor<8x8xf32>)
// CHECK-NEXT: linalg.matmul ins(%arg2, %arg2 : tensor<8x8xi8>, tensor<8x8xi8>) outs(%arg3 : tensor<8x8xi32>)
// CHECK-NEXT: arith.extf %arg4 : tensor<8x8xbf16> to tensor<8x8xf32>
// CHECK-NEXT: %[[B:.*]] = arith.truncf %{{.*}} to tensor<8x8xf16>
// CHECK-NEXT: linalg.matmul ins(%arg0, %[[B]] :
tt.func @mixed(%h: tensor<8x8xf16>, %f: tensor<8x8xf32>, %b: tensor<8x8xi8>, %i: tensor<8x8xi32>, %g: tensor<8x8xbf16>)
    -> (tensor<8x8xf32>, tensor<8x8xi32>, tensor<8x8xf16>) {
  %0 = tt.dot %h, %h, %f : tensor<8x8xf16> * tensor<8x8xf16> -> tensor<8x8xf32>
  %1 = tt.dot %b, %b, %i : tensor<8x8xi8> * tensor<8x8xi8> -> tensor<8x8xi32>
  %2 = tt.dot %h, %g, %h : tensor<8x8xf16> * tensor<8x8xbf16> -> tensor<8x8xf16>
  tt.return %0, %1, %2 : tensor<8x8xf32>, tensor<8x8xi32>, tensor<8x8xf16>
}

// -----

/// title: A product has two or three dimensions
/// tags: dot
/// spyre_only: false
/// Reshape further batch dimensions into one.
tt.func @rank_four(%a: tensor<2x2x8x8xf32>) {
  // expected-error @below {{expected operands to be 2d or 3d}}
  %d = tt.dot %a, %a, %a : tensor<2x2x8x8xf32> * tensor<2x2x8x8xf32> -> tensor<2x2x8x8xf32>
  tt.return
}

// -----

/// title: Multiply microscaled matrices
/// tags: dot
/// spyre_only: false
/// `tl.dot_scaled` unpacks each factor to `f32`, multiplies each run along K by its scale, and goes on as `tl.dot`.
// CHECK-LABEL: @scaled(
// CHECK: tensor.concat dim(2) {{.*}} -> tensor<4x32x2xi8>
// CHECK: linalg.broadcast ins(%{{.*}} : tensor<4x2xf32>) outs(%{{.*}} : tensor<4x2x32xf32>) dimensions = [2]
// CHECK: %[[A:.*]] = arith.mulf {{.*}} : tensor<4x64xf32>
// CHECK-NEXT: %[[B:.*]] = arith.extf %arg2
// CHECK-NEXT: linalg.matmul ins(%[[A]], %[[B]] :
tt.func @scaled(%a: tensor<4x32xi8>, %scales: tensor<4x2xi8>, %b: tensor<64x8xbf16>, %c: tensor<4x8xf32>) -> tensor<4x8xf32> {
  %d = tt.dot_scaled %a scale %scales, %b, %c lhs = e2m1 rhs = bf16 {fastMath = false}
      : tensor<4x32xi8>, tensor<4x2xi8> * tensor<64x8xbf16> -> tensor<4x8xf32>
  tt.return %d : tensor<4x8xf32>
}
