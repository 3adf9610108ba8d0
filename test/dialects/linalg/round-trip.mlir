// RUN: opt %s --mlir-print-local-scope | FileCheck %s
// RUN: opt %s --mlir-print-op-generic | opt --mlir-print-local-scope | FileCheck %s

// CHECK-LABEL: func.func @structured
func.func @structured(%arg0: tensor<4x4xf32>, %arg1: tensor<4x4xi8>, %arg2: tensor<4x4xi32>, %arg3: f64, %arg4: i32, %arg5: tensor<4xf32>, %arg6: tensor<?x?x?xf32>, %arg7: tensor<4x4xi1>, %arg8: tensor<4x4xcomplex<f32>>) {
  // CHECK: %0 = linalg.matmul ins(%arg0, %arg0 : tensor<4x4xf32>, tensor<4x4xf32>) outs(%arg0 : tensor<4x4xf32>) -> tensor<4x4xf32>
  %0 = linalg.matmul ins(%arg0, %arg0 : tensor<4x4xf32>, tensor<4x4xf32>) outs(%arg0 : tensor<4x4xf32>) -> tensor<4x4xf32>
  // CHECK: %1 = linalg.matmul {cast = #linalg.type_fn<cast_unsigned>, foo} ins(%arg1, %arg1 : tensor<4x4xi8>, tensor<4x4xi8>) outs(%arg2 : tensor<4x4xi32>) -> tensor<4x4xi32>
  %1 = linalg.matmul {cast = #linalg.type_fn<cast_unsigned>, foo} ins(%arg1, %arg1 : tensor<4x4xi8>, tensor<4x4xi8>) outs(%arg2 : tensor<4x4xi32>) -> tensor<4x4xi32>
  // CHECK: %2 = linalg.fill_rng_2d ins(%arg3, %arg3, %arg4 : f64, f64, i32) outs(%arg0 : tensor<4x4xf32>) -> tensor<4x4xf32>
  %2 = linalg.fill_rng_2d ins(%arg3, %arg3, %arg4 : f64, f64, i32) outs(%arg0 : tensor<4x4xf32>) -> tensor<4x4xf32>
  // CHECK: %3 = linalg.elementwise kind=#linalg.elementwise_kind<exp> {foo} ins(%arg0 : tensor<4x4xf32>) outs(%arg0 : tensor<4x4xf32>) -> tensor<4x4xf32>
  %3 = linalg.elementwise kind=#linalg.elementwise_kind<exp> {foo} ins(%arg0 : tensor<4x4xf32>) outs(%arg0 : tensor<4x4xf32>) -> tensor<4x4xf32>
  // CHECK: %4 = linalg.contract indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1)>] {foo} ins(%arg0, %arg0 : tensor<4x4xf32>, tensor<4x4xf32>) outs(%arg0 : tensor<4x4xf32>) -> tensor<4x4xf32>
  %4 = linalg.contract indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1)>] {foo} ins(%arg0, %arg0 : tensor<4x4xf32>, tensor<4x4xf32>) outs(%arg0 : tensor<4x4xf32>) -> tensor<4x4xf32>
  // CHECK: %5 = linalg.conv_1d_nwc_wcf ins(%arg6, %arg6 : tensor<?x?x?xf32>, tensor<?x?x?xf32>) outs(%arg6 : tensor<?x?x?xf32>) -> tensor<?x?x?xf32>
  %5 = linalg.conv_1d_nwc_wcf ins(%arg6, %arg6 : tensor<?x?x?xf32>, tensor<?x?x?xf32>) outs(%arg6 : tensor<?x?x?xf32>) -> tensor<?x?x?xf32>
  // CHECK: %mapped = linalg.map { arith.addf {foo} } ins(%arg0, %arg0 : tensor<4x4xf32>, tensor<4x4xf32>) outs(%arg0 : tensor<4x4xf32>) {bar}
  %mapped = linalg.map { arith.addf {foo} } ins(%arg0, %arg0 : tensor<4x4xf32>, tensor<4x4xf32>) outs(%arg0 : tensor<4x4xf32>) {bar}
  // CHECK: %reduced = linalg.reduce { arith.subf } ins(%arg0 : tensor<4x4xf32>) outs(%arg5 : tensor<4xf32>) dimensions = [0]  {bar}
  %reduced = linalg.reduce { arith.subf } ins(%arg0 : tensor<4x4xf32>) outs(%arg5 : tensor<4xf32>) dimensions = [0]  {bar}
  // CHECK: %reduced_0 = linalg.reduce ins(%arg0 : tensor<4x4xf32>) outs(%arg5 : tensor<4xf32>) dimensions = [0]
  %reduced_0 = linalg.reduce ins(%arg0 : tensor<4x4xf32>) outs(%arg5 : tensor<4xf32>) dimensions = [0]
    (%in: f32, %init: f32) {
      %12 = arith.subf %in, %init : f32
      linalg.yield %12 : f32
    }
  // CHECK: %mapped_1 = linalg.map outs(%arg0 : tensor<4x4xf32>)
  %mapped_1 = linalg.map outs(%arg0 : tensor<4x4xf32>)
    (%init: f32) {
      linalg.yield %init : f32
    }
  // CHECK: %6 = linalg.copy ins(%arg1 : tensor<4x4xi8>) outs(%arg0 : tensor<4x4xf32>) -> tensor<4x4xf32>
  %6 = linalg.copy ins(%arg1 : tensor<4x4xi8>) outs(%arg0 : tensor<4x4xf32>) -> tensor<4x4xf32>
  // CHECK: %7 = linalg.reciprocal ins(%arg0 : tensor<4x4xf32>) outs(%arg0 : tensor<4x4xf32>) -> tensor<4x4xf32>
  %7 = linalg.reciprocal ins(%arg0 : tensor<4x4xf32>) outs(%arg0 : tensor<4x4xf32>) -> tensor<4x4xf32>
  // CHECK: %transposed = linalg.transpose ins(%arg0 : tensor<4x4xf32>) outs(%arg0 : tensor<4x4xf32>) permutation = [1, 0]  {foo}
  %transposed = linalg.transpose ins(%arg0 : tensor<4x4xf32>) outs(%arg0 : tensor<4x4xf32>) permutation = [1, 0]  {foo}
  // CHECK: %8 = linalg.batch_matmul {foo} ins(%arg6, %arg6 : tensor<?x?x?xf32>, tensor<?x?x?xf32>) outs(%arg6 : tensor<?x?x?xf32>) -> tensor<?x?x?xf32>
  %8 = linalg.batch_matmul {foo} ins(%arg6, %arg6 : tensor<?x?x?xf32>, tensor<?x?x?xf32>) outs(%arg6 : tensor<?x?x?xf32>) -> tensor<?x?x?xf32>
  // CHECK: %9 = linalg.batch_reduce_matmul {foo} ins(%arg6, %arg6 : tensor<?x?x?xf32>, tensor<?x?x?xf32>) outs(%arg0 : tensor<4x4xf32>) -> tensor<4x4xf32>
  %9 = linalg.batch_reduce_matmul {foo} ins(%arg6, %arg6 : tensor<?x?x?xf32>, tensor<?x?x?xf32>) outs(%arg0 : tensor<4x4xf32>) -> tensor<4x4xf32>
  // CHECK: %10 = linalg.quantized_matmul ins(%arg1, %arg1, %arg4, %arg4 : tensor<4x4xi8>, tensor<4x4xi8>, i32, i32) outs(%arg2 : tensor<4x4xi32>) -> tensor<4x4xi32>
  %10 = linalg.quantized_matmul ins(%arg1, %arg1, %arg4, %arg4 : tensor<4x4xi8>, tensor<4x4xi8>, i32, i32) outs(%arg2 : tensor<4x4xi32>) -> tensor<4x4xi32>
  // CHECK: %11 = linalg.generic {doc = "x", indexing_maps = [affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} outs(%arg5 : tensor<4xf32>) attrs =  {foo} {
  %11 = linalg.generic {doc = "x", indexing_maps = [affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} outs(%arg5 : tensor<4xf32>) attrs =  {foo} {
  ^bb0(%out: f32):
    linalg.yield %out : f32
  } -> tensor<4xf32>
  // CHECK: %mapped_2 = linalg.map ins(%arg0 : tensor<4x4xf32>) outs(%arg0 : tensor<4x4xf32>)
  %mapped_2 = linalg.map ins(%arg0 : tensor<4x4xf32>) outs(%arg0 : tensor<4x4xf32>)
    (%in: f32, %init: f32) {
      %12 = arith.subf %in, %init : f32
      linalg.yield %12 : f32
    }
  return
}
// CHECK-LABEL: func.func @others
func.func @others(%arg0: tensor<7x8xf32>, %arg1: tensor<8x4x2xf32>, %arg2: f32, %arg3: tensor<2x3x3x5xf32>, %arg4: tensor<6x6x5x2xf32>) {
  // CHECK: %pack = linalg.pack %arg0 padding_value(%arg2 : f32) outer_dims_perm = [1, 0] inner_dims_pos = [0] inner_tiles = [2] into %arg1 : tensor<7x8xf32> -> tensor<8x4x2xf32>
  %pack = linalg.pack %arg0 padding_value(%arg2 : f32) outer_dims_perm = [1, 0] inner_dims_pos = [0] inner_tiles = [2] into %arg1 : tensor<7x8xf32> -> tensor<8x4x2xf32>
  // CHECK: %unpack = linalg.unpack %arg1 outer_dims_perm = [1, 0] inner_dims_pos = [0] inner_tiles = [2] into %arg0 : tensor<8x4x2xf32> -> tensor<7x8xf32>
  %unpack = linalg.unpack %arg1 outer_dims_perm = [1, 0] inner_dims_pos = [0] inner_tiles = [2] into %arg0 : tensor<8x4x2xf32> -> tensor<7x8xf32>
  // CHECK: %0 = linalg.softmax dimension(1) ins(%arg0 : tensor<7x8xf32>) outs(%arg0 : tensor<7x8xf32>) -> tensor<7x8xf32>
  %0 = linalg.softmax dimension(1) ins(%arg0 : tensor<7x8xf32>) outs(%arg0 : tensor<7x8xf32>) -> tensor<7x8xf32>
  // CHECK: %1 = linalg.winograd_filter_transform fmr(F_4_3) ins(%arg3 : tensor<2x3x3x5xf32>) outs(%arg4 : tensor<6x6x5x2xf32>) -> tensor<6x6x5x2xf32>
  %1 = linalg.winograd_filter_transform fmr(F_4_3) ins(%arg3 : tensor<2x3x3x5xf32>) outs(%arg4 : tensor<6x6x5x2xf32>) -> tensor<6x6x5x2xf32>
  return
}
