// RUN: opt %s --mlir-print-local-scope | FileCheck %s
// RUN: opt %s --mlir-print-op-generic | opt --mlir-print-local-scope | FileCheck %s

// CHECK-LABEL: func.func @ops
func.func @ops(%arg0: tensor<4x?xf32>, %arg1: f32, %arg2: index, %arg3: tensor<3x1xindex>, %arg4: tensor<1xindex>) {
  // CHECK: %0 = tensor.bitcast %arg0 : tensor<4x?xf32> to tensor<4x?xi32>
  %0 = tensor.bitcast %arg0 : tensor<4x?xf32> to tensor<4x?xi32>
  // CHECK: %cast = tensor.cast %arg0 : tensor<4x?xf32> to tensor<*xf32>
  %cast = tensor.cast %arg0 : tensor<4x?xf32> to tensor<*xf32>
  // CHECK: %rank = tensor.rank %cast : tensor<*xf32>
  %rank = tensor.rank %cast : tensor<*xf32>
  // CHECK: %dim = tensor.dim %arg0, %arg2 : tensor<4x?xf32>
  %dim = tensor.dim %arg0, %arg2 : tensor<4x?xf32>
  // CHECK: %collapsed = tensor.collapse_shape %arg0 {{\[\[}}0, 1]] : tensor<4x?xf32> into tensor<?xf32>
  %collapsed = tensor.collapse_shape %arg0 [[0, 1]] : tensor<4x?xf32> into tensor<?xf32>
  // CHECK: %expanded = tensor.expand_shape %collapsed {{\[\[}}0, 1]] output_shape [%arg2, 2] : tensor<?xf32> into tensor<?x2xf32>
  %expanded = tensor.expand_shape %collapsed [[0, 1]] output_shape [%arg2, 2] : tensor<?xf32> into tensor<?x2xf32>
  // CHECK: %concat = tensor.concat dim(0) %arg0, %arg0 : (tensor<4x?xf32>, tensor<4x?xf32>) -> tensor<8x?xf32>
  %concat = tensor.concat dim(0) %arg0, %arg0 : (tensor<4x?xf32>, tensor<4x?xf32>) -> tensor<8x?xf32>
  // CHECK: %1 = tensor.empty(%arg2) : tensor<?xf32>
  %1 = tensor.empty(%arg2) : tensor<?xf32>
  // CHECK: %extracted = tensor.extract %1[%arg2] : tensor<?xf32>
  %extracted = tensor.extract %1[%arg2] : tensor<?xf32>
  // CHECK: %inserted = tensor.insert %arg1 into %1[%arg2] : tensor<?xf32>
  %inserted = tensor.insert %arg1 into %1[%arg2] : tensor<?xf32>
  // CHECK: %extracted_slice = tensor.extract_slice %arg0[%arg2, 0] [1, %arg2] [1, 2] : tensor<4x?xf32> to tensor<?xf32>
  %extracted_slice = tensor.extract_slice %arg0[%arg2, 0] [1, %arg2] [1, 2] : tensor<4x?xf32> to tensor<?xf32>
  // CHECK: %inserted_slice = tensor.insert_slice %extracted_slice into %arg0[0, 0] [1, %arg2] [1, 1] : tensor<?xf32> into tensor<4x?xf32>
  %inserted_slice = tensor.insert_slice %extracted_slice into %arg0[0, 0] [1, %arg2] [1, 1] : tensor<?xf32> into tensor<4x?xf32>
  // CHECK: %from_elements = tensor.from_elements %arg1, %arg1 : tensor<1x2xf32>
  %from_elements = tensor.from_elements %arg1, %arg1 : tensor<1x2xf32>
  // CHECK: %gather = tensor.gather %arg0[%arg3] gather_dims([0]) : (tensor<4x?xf32>, tensor<3x1xindex>) -> tensor<3x?xf32>
  %gather = tensor.gather %arg0[%arg3] gather_dims([0]) : (tensor<4x?xf32>, tensor<3x1xindex>) -> tensor<3x?xf32>
  // CHECK: %scatter = tensor.scatter %gather into %arg0[%arg3] scatter_dims([0]) unique : (tensor<3x?xf32>, tensor<4x?xf32>, tensor<3x1xindex>) -> tensor<4x?xf32>
  %scatter = tensor.scatter %gather into %arg0[%arg3] scatter_dims([0]) unique : (tensor<3x?xf32>, tensor<4x?xf32>, tensor<3x1xindex>) -> tensor<4x?xf32>
  // CHECK: %reshape = tensor.reshape %arg0(%arg4) : (tensor<4x?xf32>, tensor<1xindex>) -> tensor<?xf32>
  %reshape = tensor.reshape %arg0(%arg4) : (tensor<4x?xf32>, tensor<1xindex>) -> tensor<?xf32>
  // CHECK: %splat = tensor.splat %arg1[%arg2] : tensor<?xf32>
  %splat = tensor.splat %arg1[%arg2] : tensor<?xf32>
  // CHECK: %generated = tensor.generate %arg2 {
  %generated = tensor.generate %arg2 {
  ^bb0(%arg5: index):
    tensor.yield %arg1 : f32
  } : tensor<?xf32>
  // CHECK: %padded = tensor.pad %1 nofold low[1] high[%arg2] {
  %padded = tensor.pad %1 nofold low[1] high[%arg2] {
  ^bb0(%arg5: index):
    tensor.yield %arg1 : f32
  } : tensor<?xf32> to tensor<?xf32>
  return
}
