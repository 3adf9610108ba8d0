// RUN: opt %s --split-input-file --lower-compute-ops --verify-diagnostics | FileCheck %s

/// title: Repeat a scalar
/// tags: splat
/// spyre_only: false
/// `tt.splat` fills a new tensor. A splat of a constant folds to a constant instead.
// CHECK-LABEL: @splat(
// CHECK-NEXT: %[[EMPTY:.*]] = tensor.empty() : tensor<8xf32>
// CHECK-NEXT: linalg.fill ins(%arg0 : f32) outs(%[[EMPTY]] : tensor<8xf32>)
// CHECK: linalg.fill ins(%arg1 : i32) outs(%{{.*}} : tensor<4x8xi32>)
// CHECK: linalg.fill ins(%arg2 : f16) outs(%{{.*}} : tensor<2x4x8xf16>)
// CHECK-NEXT: arith.constant dense<7> : tensor<8xi32>
// CHECK-NEXT: tt.return
tt.func @splat(%a: f32, %b: i32, %c: f16) -> (tensor<8xf32>, tensor<4x8xi32>, tensor<2x4x8xf16>, tensor<8xi32>) {
  %seven = arith.constant 7 : i32
  %0 = tt.splat %a : f32 -> tensor<8xf32>
  %1 = tt.splat %b : i32 -> tensor<4x8xi32>
  %2 = tt.splat %c : f16 -> tensor<2x4x8xf16>
  %3 = tt.splat %seven : i32 -> tensor<8xi32>
  tt.return %0, %1, %2, %3 : tensor<8xf32>, tensor<4x8xi32>, tensor<2x4x8xf16>, tensor<8xi32>
}

// -----

/// title: Take the only element
/// tags: unsplat
/// spyre_only: false
/// `x.item()` is a `tensor.extract`.
// CHECK-LABEL: @unsplat(
// CHECK-NEXT: %[[ZERO:.*]] = arith.constant 0 : index
// CHECK-NEXT: tensor.extract %arg0[%[[ZERO]], %[[ZERO]]]
tt.func @unsplat(%t: tensor<1x1xf32>) -> f32 {
  %x = tt.unsplat %t : tensor<1x1xf32>
  tt.return %x : f32
}

// -----

/// title: Reshape a tile
/// tags: reshape
/// spyre_only: false
/// The elements keep their row-major order, with `allow_reorder` too.
// CHECK-LABEL: @reshape(
// CHECK-NEXT: %[[ROWS:.*]] = arith.constant 16 : index
// CHECK-NEXT: %[[COLUMNS:.*]] = arith.constant 32 : index
// CHECK-NEXT: %[[SHAPE:.*]] = tensor.from_elements %[[ROWS]], %[[COLUMNS]]
// CHECK-NEXT: tensor.reshape %arg0(%[[SHAPE]]) {{.*}} -> tensor<16x32xf32>
// CHECK: tensor.reshape %arg0({{.*}} -> tensor<16x32xf32>
// CHECK: tensor.reshape %arg1({{.*}} -> tensor<128xf32>
// CHECK: tensor.reshape %arg2({{.*}} -> tensor<2x2x16xf32>
// CHECK: tensor.reshape %arg3({{.*}} -> tensor<128x64xf32>
// CHECK: tensor.collapse_shape %arg4 [] : tensor<1x1xf32> into tensor<f32>
tt.func @reshape(%a: tensor<512xf32>, %b: tensor<8x16xf32>, %c: tensor<4x16xf32>, %d: tensor<8x1x16x64xf32>, %e: tensor<1x1xf32>)
    -> (tensor<16x32xf32>, tensor<16x32xf32>, tensor<128xf32>, tensor<2x2x16xf32>, tensor<128x64xf32>, tensor<f32>) {
  %0 = tt.reshape %a : tensor<512xf32> -> tensor<16x32xf32>
  %1 = tt.reshape %a allow_reorder : tensor<512xf32> -> tensor<16x32xf32>
  %2 = tt.reshape %b : tensor<8x16xf32> -> tensor<128xf32>
  %3 = tt.reshape %c : tensor<4x16xf32> -> tensor<2x2x16xf32>
  %4 = tt.reshape %d : tensor<8x1x16x64xf32> -> tensor<128x64xf32>
  %5 = tt.reshape %e : tensor<1x1xf32> -> tensor<f32>
  tt.return %0, %1, %2, %3, %4, %5 : tensor<16x32xf32>, tensor<16x32xf32>, tensor<128xf32>, tensor<2x2x16xf32>, tensor<128x64xf32>, tensor<f32>
}

// -----

/// title: Add a dimension
/// tags: expand-dims
/// spyre_only: false
/// The new dimension is grouped with the one after it, or with the last.
// CHECK-LABEL: @expand_dims(
// CHECK-NEXT: tensor.expand_shape %arg0 {{\[}}[0, 1], [2]] output_shape [1, 4, 8]
// CHECK-NEXT: tensor.expand_shape %arg0 {{\[}}[0], [1, 2]] output_shape [4, 1, 8]
// CHECK-NEXT: tensor.expand_shape %arg0 {{\[}}[0], [1, 2]] output_shape [4, 8, 1]
tt.func @expand_dims(%t: tensor<4x8xf32>) -> (tensor<1x4x8xf32>, tensor<4x1x8xf32>, tensor<4x8x1xf32>) {
  %0 = tt.expand_dims %t {axis = 0 : i32} : tensor<4x8xf32> -> tensor<1x4x8xf32>
  %1 = tt.expand_dims %t {axis = 1 : i32} : tensor<4x8xf32> -> tensor<4x1x8xf32>
  %2 = tt.expand_dims %t {axis = 2 : i32} : tensor<4x8xf32> -> tensor<4x8x1xf32>
  tt.return %0, %1, %2 : tensor<1x4x8xf32>, tensor<4x1x8xf32>, tensor<4x8x1xf32>
}

// -----

/// title: Broadcast a tile
/// tags: broadcast
/// spyre_only: false
/// The dimensions that grow are dropped, and `linalg.broadcast` adds them back. If none grows, no op is left.
// CHECK-LABEL: @broadcast(
// CHECK-NEXT: %[[ROW:.*]] = tensor.collapse_shape %arg0 {{\[}}[0, 1]] : tensor<1x8xf32> into tensor<8xf32>
// CHECK-NEXT: %[[EMPTY:.*]] = tensor.empty()
// CHECK-NEXT: linalg.broadcast ins(%[[ROW]] : tensor<8xf32>) outs(%[[EMPTY]] : tensor<4x8xf32>) dimensions = [0]
// CHECK: linalg.broadcast ins(%{{.*}} : tensor<4xf32>) {{.*}} dimensions = [1]
// CHECK-NEXT: tensor.collapse_shape %arg2 [] : tensor<1x1xf32> into tensor<f32>
// CHECK: dimensions = [0, 1]
// CHECK-NEXT: tensor.collapse_shape %arg3 {{\[}}[0, 1, 2]]
// CHECK: dimensions = [0, 2]
// CHECK-NEXT: tt.return {{.*}}, %arg0 :
tt.func @broadcast(%a: tensor<1x8xf32>, %b: tensor<4x1xf32>, %c: tensor<1x1xf32>, %d: tensor<1x8x1xf32>)
    -> (tensor<4x8xf32>, tensor<4x8xf32>, tensor<4x8xf32>, tensor<4x8x16xf32>, tensor<1x8xf32>) {
  %0 = tt.broadcast %a : tensor<1x8xf32> -> tensor<4x8xf32>
  %1 = tt.broadcast %b : tensor<4x1xf32> -> tensor<4x8xf32>
  %2 = tt.broadcast %c : tensor<1x1xf32> -> tensor<4x8xf32>
  %3 = tt.broadcast %d : tensor<1x8x1xf32> -> tensor<4x8x16xf32>
  %4 = tt.broadcast %a : tensor<1x8xf32> -> tensor<1x8xf32>
  tt.return %0, %1, %2, %3, %4 : tensor<4x8xf32>, tensor<4x8xf32>, tensor<4x8xf32>, tensor<4x8x16xf32>, tensor<1x8xf32>
}

// -----

/// title: Transpose a tile
/// tags: transpose
/// spyre_only: false
/// `order` is the permutation of `linalg.transpose`. Two transposes in a row merge.
// CHECK-LABEL: @trans(
// CHECK: linalg.transpose ins(%arg0 : tensor<4x8xf32>) outs(%{{.*}} : tensor<8x4xf32>) permutation = [1, 0]
// CHECK: linalg.transpose ins(%arg1 : tensor<2x4x8xf32>) outs(%{{.*}} : tensor<8x2x4xf32>) permutation = [2, 0, 1]
// CHECK: linalg.transpose ins(%arg1 : tensor<2x4x8xf32>) outs(%{{.*}} : tensor<4x8x2xf32>) permutation = [1, 2, 0]
tt.func @trans(%a: tensor<4x8xf32>, %b: tensor<2x4x8xf32>) -> (tensor<8x4xf32>, tensor<8x2x4xf32>, tensor<4x8x2xf32>) {
  %0 = tt.trans %a {order = array<i32: 1, 0>} : tensor<4x8xf32> -> tensor<8x4xf32>
  %1 = tt.trans %b {order = array<i32: 2, 0, 1>} : tensor<2x4x8xf32> -> tensor<8x2x4xf32>
  %2 = tt.trans %1 {order = array<i32: 2, 0, 1>} : tensor<8x2x4xf32> -> tensor<4x8x2xf32>
  tt.return %0, %1, %2 : tensor<8x4xf32>, tensor<8x2x4xf32>, tensor<4x8x2xf32>
}

// -----

/// title: Interleave two tiles
/// tags: join
/// spyre_only: false
/// Each operand gains a last dimension, along which they are concatenated.
// CHECK-LABEL: @join(
// CHECK-NEXT: %[[L:.*]] = tensor.expand_shape %arg0 {{\[}}[0, 1]] output_shape [8, 1]
// CHECK-NEXT: %[[R:.*]] = tensor.expand_shape %arg1 {{\[}}[0, 1]] output_shape [8, 1]
// CHECK-NEXT: tensor.concat dim(1) %[[L]], %[[R]]
// CHECK: tensor.concat dim(2) {{.*}} -> tensor<4x8x2xf32>
// CHECK-NEXT: tensor.expand_shape %arg3 [] output_shape [1]
// CHECK: tensor.concat dim(0) {{.*}} -> tensor<2xf32>
tt.func @join(%a: tensor<8xf32>, %b: tensor<8xf32>, %c: tensor<4x8xf32>, %d: tensor<f32>) -> (tensor<8x2xf32>, tensor<4x8x2xf32>, tensor<2xf32>) {
  %0 = tt.join %a, %b : tensor<8xf32> -> tensor<8x2xf32>
  %1 = tt.join %c, %c : tensor<4x8xf32> -> tensor<4x8x2xf32>
  %2 = tt.join %d, %d : tensor<f32> -> tensor<2xf32>
  tt.return %0, %1, %2 : tensor<8x2xf32>, tensor<4x8x2xf32>, tensor<2xf32>
}

// -----

/// title: Split a tile in two
/// tags: split
/// spyre_only: false
/// Each half is a slice of the last dimension.
// CHECK-LABEL: @split(
// CHECK-NEXT: %[[EVEN:.*]] = tensor.extract_slice %arg0[0, 0] [8, 1] [1, 1]
// CHECK-NEXT: %[[ODD:.*]] = tensor.extract_slice %arg0[0, 1] [8, 1] [1, 1]
// CHECK-NEXT: tensor.collapse_shape %[[EVEN]] {{\[}}[0, 1]]
// CHECK-NEXT: tensor.collapse_shape %[[ODD]] {{\[}}[0, 1]]
// CHECK: tensor.collapse_shape %{{.*}} {{\[}}[0], [1, 2]] : tensor<4x8x1xf32> into tensor<4x8xf32>
// CHECK: tensor.collapse_shape %{{.*}} [] : tensor<1xf32> into tensor<f32>
tt.func @split(%a: tensor<8x2xf32>, %b: tensor<4x8x2xf32>, %c: tensor<2xf32>) -> (tensor<8xf32>, tensor<8xf32>, tensor<4x8xf32>, tensor<f32>) {
  %0, %1 = tt.split %a : tensor<8x2xf32> -> tensor<8xf32>
  %2, %3 = tt.split %b : tensor<4x8x2xf32> -> tensor<4x8xf32>
  %4, %5 = tt.split %c : tensor<2xf32> -> tensor<f32>
  tt.return %0, %1, %2, %5 : tensor<8xf32>, tensor<8xf32>, tensor<4x8xf32>, tensor<f32>
}

// -----

/// title: Join tiles of any size
/// tags: join
/// spyre_only: true
/// Stock Triton needs a number of elements that is a power of two.
// CHECK-LABEL: @join_96(
// CHECK: tensor.concat dim(1) {{.*}} -> tensor<96x2xf16>
tt.func @join_96(%a: tensor<96xf16>, %b: tensor<96xf16>) -> tensor<96x2xf16> {
  %0 = tt.join %a, %b : tensor<96xf16> -> tensor<96x2xf16>
  tt.return %0 : tensor<96x2xf16>
}

// -----

/// title: Concatenate two tiles
/// tags: cat
/// spyre_only: true
/// The first operand's elements come first.
// CHECK-LABEL: @cat(
// CHECK-NEXT: tensor.concat dim(0) %arg0, %arg1 {{.*}} -> tensor<12xf32>
// CHECK-NEXT: tt.return
tt.func @cat(%a: tensor<6xf32>, %b: tensor<6xf32>) -> tensor<12xf32> {
  %0 = tt.cat %a, %b : tensor<6xf32> -> tensor<12xf32>
  tt.return %0 : tensor<12xf32>
}

// -----

/// title: A concatenation keeps every element
/// tags: cat
/// spyre_only: true
/// Triton's verifier does not check the size of the result, so this pass does.
// expected-error @below {{LowerComputeOps: failed to convert compute ops}}
module {
  tt.func @short(%a: tensor<6xf32>) -> tensor<8xf32> {
    // expected-error @below {{its result must have the elements of both operands}}
    %0 = tt.cat %a, %a : tensor<6xf32> -> tensor<8xf32>
    tt.return %0 : tensor<8xf32>
  }
}
