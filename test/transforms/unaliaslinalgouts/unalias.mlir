// RUN: opt %s --split-input-file --unalias-linalg-outs --verify-diagnostics | FileCheck %s

/// title: Give an op its own output
/// spyre_only: true
/// Dynamic sizes are measured on the old value. An output that is no input stays.
// CHECK-LABEL: @fresh
// CHECK: %[[N:.*]] = tensor.dim %arg0, %c1
// CHECK-NEXT: %[[OUT:.*]] = tensor.empty(%[[N]]) : tensor<4x?xf32>
// CHECK-NEXT: linalg.add {{.*}} outs(%[[OUT]] :
// CHECK-NEXT: linalg.mul {{.*}} outs(%arg1 :
func.func @fresh(%a: tensor<4x?xf32>, %b: tensor<4x?xf32>) -> tensor<4x?xf32> {
  %0 = linalg.add ins(%b, %a : tensor<4x?xf32>, tensor<4x?xf32>) outs(%a : tensor<4x?xf32>) -> tensor<4x?xf32>
  %1 = linalg.mul ins(%0, %0 : tensor<4x?xf32>, tensor<4x?xf32>) outs(%b : tensor<4x?xf32>) -> tensor<4x?xf32>
  return %1 : tensor<4x?xf32>
}

// -----

/// title: The body reads the output
/// spyre_only: true
/// Its initial value matters.
func.func @f(%a: tensor<4xf32>) {
  // expected-error @below {{the op body reads its initial value}}
  %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]}
      ins(%a : tensor<4xf32>) outs(%a : tensor<4xf32>) {
  ^bb0(%in: f32, %out: f32):
    linalg.yield %out : f32
  } -> tensor<4xf32>
  return
}

// -----

/// title: The op writes only a diagonal
/// spyre_only: true
/// The other elements keep their initial values.
func.func @f(%a: tensor<4x4xf32>) {
  // expected-error @below {{the op may leave some of its elements unwritten}}
  %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0, 0)>, affine_map<(d0) -> (d0, d0)>], iterator_types = ["parallel"]}
      ins(%a : tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) {
  ^bb0(%in: f32, %out: f32):
    linalg.yield %in : f32
  } -> tensor<4x4xf32>
  return
}

// -----

/// title: The output is a buffer
/// spyre_only: true
/// It is written in place.
func.func @f(%a: memref<4xf32>) {
  // expected-error @below {{has non-tensor type 'memref<4xf32>'}}
  linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]}
      ins(%a : memref<4xf32>) outs(%a : memref<4xf32>) {
  ^bb0(%in: f32, %out: f32):
    linalg.yield %in : f32
  }
  return
}
