// RUN: opt %s --split-input-file --linalg-fuse-elementwise-ops --mlir-print-local-scope | FileCheck %s

/// title: Fuse a producer
/// spyre_only: false
/// The producer is read through both maps, and its `linalg.index` follows.
// CHECK-LABEL: func.func @chain(%arg0: tensor<2x4xindex>) -> tensor<4x2xindex> {
// CHECK-NEXT: %[[V0:[-a-z0-9_]+]] = tensor.empty() : tensor<4x2xindex>
// CHECK-NEXT: %[[V1:[-a-z0-9_]+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d1, d0)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<2x4xindex>) outs(%[[V0]] : tensor<4x2xindex>) {
// CHECK-NEXT: ^bb0(%[[IN:[-a-z0-9_]+]]: index, %[[OUT:[-a-z0-9_]+]]: index):
// CHECK-NEXT: %[[V2:[-a-z0-9_]+]] = linalg.index 1 : index
// CHECK-NEXT: %[[V3:[-a-z0-9_]+]] = arith.addi %[[IN]], %[[V2]] : index
// CHECK-NEXT: linalg.yield %[[V3]] : index
// CHECK-NEXT: } -> tensor<4x2xindex>
// CHECK-NEXT: return %[[V1]] : tensor<4x2xindex>
func.func @chain(%a: tensor<2x4xindex>) -> tensor<4x2xindex> {
  %e = tensor.empty() : tensor<2x4xindex>
  %f = tensor.empty() : tensor<4x2xindex>
  %0 = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]}
      ins(%a : tensor<2x4xindex>) outs(%e : tensor<2x4xindex>) {
  ^bb0(%x: index, %old: index):
    %i = linalg.index 0 : index
    %s = arith.addi %x, %i : index
    linalg.yield %s : index
  } -> tensor<2x4xindex>
  %1 = linalg.generic {indexing_maps = [affine_map<(i, j) -> (j, i)>, affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]}
      ins(%0 : tensor<2x4xindex>) outs(%f : tensor<4x2xindex>) {
  ^bb0(%x: index, %old: index):
    linalg.yield %x : index
  } -> tensor<4x2xindex>
  return %1 : tensor<4x2xindex>
}

// -----

/// title: Inline uniform inputs
/// spyre_only: false
/// A splat and a fill become scalars, and an init that is not read becomes empty.
// CHECK-LABEL: func.func @uniform(%arg0: f32, %arg1: tensor<4xf32>) -> tensor<4xf32> {
// CHECK-NEXT: %[[CST:[-a-z0-9_]+]] = arith.constant 2.000000e+00 : f32
// CHECK-NEXT: %[[V0:[-a-z0-9_]+]] = tensor.empty() : tensor<4xf32>
// CHECK-NEXT: %[[V1:[-a-z0-9_]+]] = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} outs(%[[V0]] : tensor<4xf32>) {
// CHECK-NEXT: ^bb0(%[[OUT:[-a-z0-9_]+]]: f32):
// CHECK-NEXT: %[[V2:[-a-z0-9_]+]] = arith.addf %arg0, %[[CST]] : f32
// CHECK-NEXT: linalg.yield %[[V2]] : f32
// CHECK-NEXT: } -> tensor<4xf32>
// CHECK-NEXT: return %[[V1]] : tensor<4xf32>
func.func @uniform(%v: f32, %init: tensor<4xf32>) -> tensor<4xf32> {
  %two = arith.constant dense<2.0> : tensor<4xf32>
  %filled = linalg.fill ins(%v : f32) outs(%init : tensor<4xf32>) -> tensor<4xf32>
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%two, %filled : tensor<4xf32>, tensor<4xf32>) outs(%init : tensor<4xf32>) {
  ^bb0(%x: f32, %y: f32, %old: f32):
    %s = arith.addf %x, %y : f32
    linalg.yield %s : f32
  } -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// -----

/// title: Fuse through a reshape
/// spyre_only: false
/// The consumer is expanded to the shape of the producer.
// CHECK-LABEL: func.func @reshaped(%arg0: tensor<2x4xf32>, %arg1: tensor<8xf32>) -> tensor<8xf32> {
// CHECK-NEXT: %[[EXPANDED:[-a-z0-9_]+]] = tensor.expand_shape %arg1 {{\[\[}}0, 1]] output_shape [2, 4] : tensor<8xf32> into tensor<2x4xf32>
// CHECK-NEXT: %[[V0:[-a-z0-9_]+]] = tensor.empty() : tensor<2x4xf32>
// CHECK-NEXT: %[[V1:[-a-z0-9_]+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%arg0, %[[EXPANDED]] : tensor<2x4xf32>, tensor<2x4xf32>) outs(%[[V0]] : tensor<2x4xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:[-a-z0-9_]+]]: f32, %[[IN_0:[-a-z0-9_]+]]: f32, %[[OUT:[-a-z0-9_]+]]: f32):
// CHECK-NEXT: %[[V2:[-a-z0-9_]+]] = arith.negf %[[IN]] : f32
// CHECK-NEXT: %[[V3:[-a-z0-9_]+]] = arith.addf %[[V2]], %[[IN_0]] : f32
// CHECK-NEXT: linalg.yield %[[V3]] : f32
// CHECK-NEXT: } -> tensor<2x4xf32>
// CHECK-NEXT: %[[COLLAPSED:[-a-z0-9_]+]] = tensor.collapse_shape %[[V1]] {{\[\[}}0, 1]] : tensor<2x4xf32> into tensor<8xf32>
// CHECK-NEXT: return %[[COLLAPSED]] : tensor<8xf32>
func.func @reshaped(%a: tensor<2x4xf32>, %b: tensor<8xf32>) -> tensor<8xf32> {
  %e = tensor.empty() : tensor<2x4xf32>
  %0 = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]}
      ins(%a : tensor<2x4xf32>) outs(%e : tensor<2x4xf32>) {
  ^bb0(%x: f32, %old: f32):
    %n = arith.negf %x : f32
    linalg.yield %n : f32
  } -> tensor<2x4xf32>
  %flat = tensor.collapse_shape %0 [[0, 1]] : tensor<2x4xf32> into tensor<8xf32>
  %1 = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%flat, %b : tensor<8xf32>, tensor<8xf32>) outs(%b : tensor<8xf32>) {
  ^bb0(%x: f32, %y: f32, %old: f32):
    %s = arith.addf %x, %y : f32
    linalg.yield %s : f32
  } -> tensor<8xf32>
  return %1 : tensor<8xf32>
}

// -----

/// title: Pad before collapsing
/// spyre_only: false
/// The collapse moves past a pad of other dimensions.
// CHECK-LABEL: func.func @padded(%arg0: tensor<2x3x4xf32>, %arg1: f32) -> tensor<6x6xf32> {
// CHECK-NEXT: %[[PADDED:[-a-z0-9_]+]] = tensor.pad %arg0 low[0, 0, 1] high[0, 0, 1] {
// CHECK-NEXT: ^bb0(%arg2: index, %arg3: index, %arg4: index):
// CHECK-NEXT: tensor.yield %arg1 : f32
// CHECK-NEXT: } : tensor<2x3x4xf32> to tensor<2x3x6xf32>
// CHECK-NEXT: %[[COLLAPSED:[-a-z0-9_]+]] = tensor.collapse_shape %[[PADDED]] {{\[\[}}0, 1], [2]] : tensor<2x3x6xf32> into tensor<6x6xf32>
// CHECK-NEXT: return %[[COLLAPSED]] : tensor<6x6xf32>
func.func @padded(%a: tensor<2x3x4xf32>, %v: f32) -> tensor<6x6xf32> {
  %0 = tensor.collapse_shape %a [[0, 1], [2]] : tensor<2x3x4xf32> into tensor<6x4xf32>
  %1 = tensor.pad %0 low[0, 1] high[0, 1] {
  ^bb0(%i: index, %j: index):
    tensor.yield %v : f32
  } : tensor<6x4xf32> to tensor<6x6xf32>
  return %1 : tensor<6x6xf32>
}

// -----

/// title: Transpose a constant
/// spyre_only: false
/// The elements are moved at compile time.
// CHECK-LABEL: func.func @constant() -> tensor<3x2xi8> {
// CHECK-NEXT: %[[CST:[-a-z0-9_]+]] = arith.constant dense<{{\[\[}}1, 4], [2, 5], [3, 6]]> : tensor<3x2xi8>
// CHECK-NEXT: return %[[CST]] : tensor<3x2xi8>
func.func @constant() -> tensor<3x2xi8> {
  %c = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi8>
  %e = tensor.empty() : tensor<3x2xi8>
  %0 = linalg.transpose ins(%c : tensor<2x3xi8>) outs(%e : tensor<3x2xi8>) permutation = [1, 0]
  return %0 : tensor<3x2xi8>
}

// -----

/// title: Keep an output that is partly written
/// spyre_only: false
/// Only the diagonal changes, so the rest must come from the init.
// CHECK-LABEL: func.func @diagonal(
// CHECK: outs(%arg1 :
func.func @diagonal(%a: tensor<4xf32>, %init: tensor<4x4xf32>) -> tensor<4x4xf32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i, i)>], iterator_types = ["parallel"]}
      ins(%a : tensor<4xf32>) outs(%init : tensor<4x4xf32>) {
  ^bb0(%x: f32, %old: f32):
    %n = arith.negf %x : f32
    linalg.yield %n : f32
  } -> tensor<4x4xf32>
  return %0 : tensor<4x4xf32>
}

// -----

/// title: Keep a producer that would accumulate
/// spyre_only: false
/// The consumer reads each element twice, which would add to the init twice.
// CHECK-LABEL: func.func @accumulating(
// CHECK: %[[SUM:.+]] = linalg.generic
// CHECK: linalg.generic {{.+}} ins(%[[SUM]] :
func.func @accumulating(%a: tensor<4xf32>, %init: tensor<4xf32>) -> tensor<2x4xf32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a : tensor<4xf32>) outs(%init : tensor<4xf32>) {
  ^bb0(%x: f32, %old: f32):
    %s = arith.addf %x, %old : f32
    linalg.yield %s : f32
  } -> tensor<4xf32>
  %e = tensor.empty() : tensor<2x4xf32>
  %1 = linalg.generic {indexing_maps = [affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]}
      ins(%0 : tensor<4xf32>) outs(%e : tensor<2x4xf32>) {
  ^bb0(%x: f32, %old: f32):
    %n = arith.negf %x : f32
    linalg.yield %n : f32
  } -> tensor<2x4xf32>
  return %1 : tensor<2x4xf32>
}

// -----

/// title: Keep a read before a write
/// spyre_only: false
/// Fusing would move the load past the store.
// CHECK-LABEL: func.func @effects(
// CHECK: memref.load
// CHECK: memref.store
// CHECK: arith.negf
func.func @effects(%m: memref<f32>, %v: f32) -> tensor<4xf32> {
  %e = tensor.empty() : tensor<4xf32>
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      outs(%e : tensor<4xf32>) {
  ^bb0(%old: f32):
    %x = memref.load %m[] : memref<f32>
    linalg.yield %x : f32
  } -> tensor<4xf32>
  memref.store %v, %m[] : memref<f32>
  %1 = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%0 : tensor<4xf32>) outs(%e : tensor<4xf32>) {
  ^bb0(%x: f32, %old: f32):
    %n = arith.negf %x : f32
    linalg.yield %n : f32
  } -> tensor<4xf32>
  return %1 : tensor<4xf32>
}
