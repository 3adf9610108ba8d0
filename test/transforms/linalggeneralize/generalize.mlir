// RUN: opt %s --split-input-file --linalg-generalize-named-ops --mlir-print-local-scope | FileCheck %s

/// title: Generalise a product
/// The body converts the inputs as the cast property says.
// CHECK-LABEL: func.func @matmul(
// CHECK-NEXT: %[[V0:.+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : tensor<2x3xi8>, tensor<4x3xi8>) outs(%arg2 : tensor<2x4xi32>) {
// CHECK-NEXT: ^bb0(%[[IN:[a-z0-9_]+]]: i8, %[[IN_0:[a-z0-9_]+]]: i8, %[[OUT:[a-z0-9_]+]]: i32):
// CHECK-NEXT: %[[V1:.+]] = arith.extui %[[IN]] : i8 to i32
// CHECK-NEXT: %[[V2:.+]] = arith.extui %[[IN_0]] : i8 to i32
// CHECK-NEXT: %[[V3:.+]] = arith.muli %[[V1]], %[[V2]] : i32
// CHECK-NEXT: %[[V4:.+]] = arith.addi %[[OUT]], %[[V3]] : i32
// CHECK-NEXT: linalg.yield %[[V4]] : i32
// CHECK-NEXT: } -> tensor<2x4xi32>
// CHECK-NEXT: return %[[V0]] : tensor<2x4xi32>
func.func @matmul(%a: tensor<2x3xi8>, %b: tensor<4x3xi8>, %c: tensor<2x4xi32>) -> tensor<2x4xi32> {
  %0 = linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (n, k)>, affine_map<(m, n, k) -> (m, n)>]
      {cast = #linalg.type_fn<cast_unsigned>} ins(%a, %b : tensor<2x3xi8>, tensor<4x3xi8>) outs(%c : tensor<2x4xi32>) -> tensor<2x4xi32>
  return %0 : tensor<2x4xi32>
}

// -----

/// title: Generalise an unsigned batch of products
/// The cast property holds for this op too.
// CHECK-LABEL: func.func @batch(
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>, affine_map<(d0, d1, d2, d3) -> (d1, d2)>], iterator_types = ["reduction", "parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : memref<5x2x3xi8>, memref<5x3x4xi8>) outs(%arg2 : memref<2x4xi32>) {
// CHECK-NEXT: ^bb0(%[[IN:[a-z0-9_]+]]: i8, %[[IN_0:[a-z0-9_]+]]: i8, %[[OUT:[a-z0-9_]+]]: i32):
// CHECK-NEXT: %[[V0:.+]] = arith.extui %[[IN]] : i8 to i32
// CHECK-NEXT: %[[V1:.+]] = arith.extui %[[IN_0]] : i8 to i32
// CHECK-NEXT: %[[V2:.+]] = arith.muli %[[V0]], %[[V1]] : i32
// CHECK-NEXT: %[[V3:.+]] = arith.addi %[[OUT]], %[[V2]] : i32
// CHECK-NEXT: linalg.yield %[[V3]] : i32
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @batch(%a: memref<5x2x3xi8>, %b: memref<5x3x4xi8>, %c: memref<2x4xi32>) {
  linalg.batch_reduce_matmul {cast = #linalg.type_fn<cast_unsigned>} ins(%a, %b : memref<5x2x3xi8>, memref<5x3x4xi8>) outs(%c : memref<2x4xi32>)
  return
}

// -----

/// title: Generalise windows
/// Strides and dilations scale the indices of the input.
// CHECK-LABEL: func.func @windows(
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1 * 2 + d4 * 5, d2 * 3 + d5, d6)>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d4, d5, d6, d3)>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%arg0, %arg1 : memref<1x?x?x3xf32>, memref<2x2x3x8xf32>) outs(%arg3 : memref<1x?x?x8xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:[a-z0-9_]+]]: f32, %[[IN_0:[a-z0-9_]+]]: f32, %[[OUT:[a-z0-9_]+]]: f32):
// CHECK-NEXT: %[[V0:.+]] = arith.mulf %[[IN]], %[[IN_0]] : f32
// CHECK-NEXT: %[[V1:.+]] = arith.addf %[[OUT]], %[[V0]] : f32
// CHECK-NEXT: linalg.yield %[[V1]] : f32
// CHECK-NEXT: }
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1 + d4, d2 + d5, d3)>, affine_map<(d0, d1, d2, d3, d4, d5) -> (d4, d5)>, affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3)>], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%arg0, %arg2 : memref<1x?x?x3xf32>, memref<2x2xf32>) outs(%arg4 : memref<1x?x?x3xf32>) {
// CHECK-NEXT: ^bb0(%[[IN]]: f32, %[[IN_0]]: f32, %[[OUT]]: f32):
// CHECK-NEXT: %[[V0]] = arith.maximumf %[[OUT]], %[[IN]] : f32
// CHECK-NEXT: linalg.yield %[[V0]] : f32
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @windows(%a: memref<1x?x?x3xf32>, %f: memref<2x2x3x8xf32>, %w: memref<2x2xf32>, %c: memref<1x?x?x8xf32>, %p: memref<1x?x?x3xf32>) {
  linalg.conv_2d_nhwc_hwcf {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[5, 1]> : tensor<2xi64>}
      ins(%a, %f : memref<1x?x?x3xf32>, memref<2x2x3x8xf32>) outs(%c : memref<1x?x?x8xf32>)
  linalg.pooling_nhwc_max ins(%a, %w : memref<1x?x?x3xf32>, memref<2x2xf32>) outs(%p : memref<1x?x?x3xf32>)
  return
}

// -----

/// title: Generalise ops that list dimensions
/// Their lists become maps.
// CHECK-LABEL: func.func @lists(
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d2, d0, d1)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : memref<2x3x4xf32>) outs(%arg1 : memref<3x4x2xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:[a-z0-9_]+]]: f32, %[[OUT:[a-z0-9_]+]]: f32):
// CHECK-NEXT: linalg.yield %[[IN]] : f32
// CHECK-NEXT: }
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d2)>], iterator_types = ["parallel", "reduction", "parallel"]} ins(%arg0 : memref<2x3x4xf32>) outs(%arg2 : memref<2x4xf32>) {
// CHECK-NEXT: ^bb0(%[[IN]]: f32, %[[OUT]]: f32):
// CHECK-NEXT: %[[V0:.+]] = arith.addf %[[OUT]], %[[IN]] : f32
// CHECK-NEXT: linalg.yield %[[V0]] : f32
// CHECK-NEXT: }
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg2 : memref<2x4xf32>) outs(%arg0 : memref<2x3x4xf32>) {
// CHECK-NEXT: ^bb0(%[[IN]]: f32, %[[OUT]]: f32):
// CHECK-NEXT: linalg.yield %[[IN]] : f32
// CHECK-NEXT: }
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%arg2 : memref<2x4xf32>) outs(%arg2 : memref<2x4xf32>) {
// CHECK-NEXT: ^bb0(%[[IN]]: f32, %[[OUT]]: f32):
// CHECK-NEXT: %[[V0]] = math.exp %[[IN]] : f32
// CHECK-NEXT: linalg.yield %[[V0]] : f32
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @lists(%a: memref<2x3x4xf32>, %t: memref<3x4x2xf32>, %r: memref<2x4xf32>) {
  linalg.transpose ins(%a : memref<2x3x4xf32>) outs(%t : memref<3x4x2xf32>) permutation = [1, 2, 0]
  linalg.reduce { arith.addf } ins(%a : memref<2x3x4xf32>) outs(%r : memref<2x4xf32>) dimensions = [1]
  linalg.broadcast ins(%r : memref<2x4xf32>) outs(%a : memref<2x3x4xf32>) dimensions = [1]
  linalg.map { math.exp } ins(%r : memref<2x4xf32>) outs(%r : memref<2x4xf32>)
  return
}
