// RUN: opt %s --split-input-file --linalg-decompose | FileCheck %s

/// title: Unpack element by element
/// spyre_only: false
/// Each index splits into the number of a tile and a place in it.
// CHECK-LABEL: func.func @unpack
// CHECK: tensor.generate
// CHECK-NEXT: ^bb0(%[[I:.*]]: index):
// CHECK: %[[TILE:.*]] = arith.divui %[[I]], %c4
// CHECK: %[[PLACE:.*]] = arith.remui %[[I]], %c4
// CHECK: tensor.extract %arg0[%[[TILE]], %[[PLACE]]]
func.func @unpack(%packed: tensor<2x4xf32>, %out: tensor<7xf32>) -> tensor<7xf32> {
  %plain = linalg.unpack %packed inner_dims_pos = [0] inner_tiles = [4] into %out : tensor<2x4xf32> -> tensor<7xf32>
  return %plain : tensor<7xf32>
}

// -----

// CHECK-LABEL: func.func @pack
// CHECK: arith.cmpi ult, %[[AT:.*]], %c7
// CHECK: scf.if
// CHECK-NEXT: tensor.extract %arg0[%[[AT]]]
// CHECK: } else {
// CHECK-NEXT: scf.yield %arg2
func.func @pack(%plain: tensor<7xf32>, %out: tensor<2x4xf32>, %pad: f32) -> tensor<2x4xf32> {
  %packed = linalg.pack %plain padding_value(%pad : f32) inner_dims_pos = [0] inner_tiles = [4] into %out : tensor<7xf32> -> tensor<2x4xf32>
  return %packed : tensor<2x4xf32>
}

// -----

// CHECK-LABEL: func.func @softmax
// CHECK: arith.maximumf {{.*}} : f32
// CHECK: arith.addf {{.*}} : f32
// CHECK: arith.divf {{.*}} : f32
// CHECK-NEXT: arith.truncf
// CHECK-NEXT: memref.store
func.func @softmax(%in: memref<2x?xf16>, %out: memref<2x?xf16>) {
  linalg.softmax dimension(1) ins(%in : memref<2x?xf16>) outs(%out : memref<2x?xf16>)
  return
}
