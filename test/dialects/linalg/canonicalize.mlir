// RUN: opt %s --split-input-file --canonicalize --mlir-print-local-scope | FileCheck %s

/// title: Share the sizes of loops
/// A size that one operand knows is given to the others, and to the result.
// CHECK-LABEL: func.func @share(
// CHECK-NEXT: %[[CAST:.+]] = tensor.cast %arg2 : tensor<?x?xf32> to tensor<4x8xf32>
// CHECK-NEXT: %[[V0:.+]] = linalg.matmul ins(%arg0, %arg1 : tensor<4x?xf32>, tensor<?x8xf32>) outs(%[[CAST]] : tensor<4x8xf32>) -> tensor<4x8xf32>
// CHECK-NEXT: %[[CAST_0:.+]] = tensor.cast %[[V0]] : tensor<4x8xf32> to tensor<?x?xf32>
// CHECK-NEXT: return %[[CAST_0]] : tensor<?x?xf32>
func.func @share(%a: tensor<4x?xf32>, %b: tensor<?x8xf32>, %c: tensor<?x?xf32>) -> tensor<?x?xf32> {
  %0 = linalg.matmul ins(%a, %b : tensor<4x?xf32>, tensor<?x8xf32>) outs(%c : tensor<?x?xf32>) -> tensor<?x?xf32>
  return %0 : tensor<?x?xf32>
}

// -----

/// title: Absorb casts
/// Casts that forget sizes move after the op, and a cast of the result moves to the init.
// CHECK-LABEL: func.func @casts(
// CHECK-NEXT: %[[CAST:.+]] = tensor.cast %arg1 : tensor<?xf32> to tensor<4xf32>
// CHECK-NEXT: %[[V0:.+]] = tensor.empty() : tensor<4xf32>
// CHECK-NEXT: %[[V1:.+]] = linalg.add ins(%arg0, %[[CAST]] : tensor<4xf32>, tensor<4xf32>) outs(%[[V0]] : tensor<4xf32>) -> tensor<4xf32>
// CHECK-NEXT: %[[CAST_0:.+]] = tensor.cast %[[V1]] : tensor<4xf32> to tensor<?xf32>
// CHECK-NEXT: %[[CAST_1:.+]] = tensor.cast %arg1 : tensor<?xf32> to tensor<8xf32>
// CHECK-NEXT: %[[CAST_2:.+]] = tensor.cast %arg1 : tensor<?xf32> to tensor<8xf32>
// CHECK-NEXT: %[[V2:.+]] = linalg.exp ins(%[[CAST_2]] : tensor<8xf32>) outs(%[[CAST_1]] : tensor<8xf32>) -> tensor<8xf32>
// CHECK-NEXT: %[[CAST_3:.+]] = tensor.cast %[[V2]] : tensor<8xf32> to tensor<?xf32>
// CHECK-NEXT: return %[[CAST_0]], %[[V2]], %[[CAST_3]] : tensor<?xf32>, tensor<8xf32>, tensor<?xf32>
func.func @casts(%a: tensor<4xf32>, %b: tensor<?xf32>, %n: index) -> (tensor<?xf32>, tensor<8xf32>, tensor<?xf32>) {
  %any = tensor.cast %a : tensor<4xf32> to tensor<?xf32>
  %init = tensor.empty(%n) : tensor<?xf32>
  %0 = linalg.add ins(%any, %b : tensor<?xf32>, tensor<?xf32>) outs(%init : tensor<?xf32>) -> tensor<?xf32>
  %1 = linalg.exp ins(%b : tensor<?xf32>) outs(%b : tensor<?xf32>) -> tensor<?xf32>
  %2 = tensor.cast %1 : tensor<?xf32> to tensor<8xf32>
  return %0, %2, %1 : tensor<?xf32>, tensor<8xf32>, tensor<?xf32>
}

// -----

/// title: Absorb casts into several results
/// Each result gets the type of its own init.
// CHECK-LABEL: func.func @two(
// CHECK-NEXT: %[[CAST:.+]] = tensor.cast %arg1 : tensor<?x?xf32> to tensor<2x3xf32>
// CHECK-NEXT: %[[CAST_0:.+]] = tensor.cast %arg1 : tensor<?x?xf32> to tensor<3x2xf32>
// CHECK-NEXT: %[[V0:.+]]:2 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d1, d0)>], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<2x3xf32>) outs(%[[CAST]], %[[CAST_0]] : tensor<2x3xf32>, tensor<3x2xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:[a-z0-9_]+]]: f32, %[[OUT:[a-z0-9_]+]]: f32, %[[OUT_3:[a-z0-9_]+]]: f32):
// CHECK-NEXT: %[[V1:.+]] = arith.negf %[[IN]] : f32
// CHECK-NEXT: linalg.yield %[[V1]], %[[IN]] : f32, f32
// CHECK-NEXT: } -> (tensor<2x3xf32>, tensor<3x2xf32>)
// CHECK-NEXT: %[[CAST_1:.+]] = tensor.cast %[[V0]]#0 : tensor<2x3xf32> to tensor<?x?xf32>
// CHECK-NEXT: %[[CAST_2:.+]] = tensor.cast %[[V0]]#1 : tensor<3x2xf32> to tensor<?x?xf32>
// CHECK-NEXT: return %[[CAST_1]], %[[CAST_2]] : tensor<?x?xf32>, tensor<?x?xf32>
func.func @two(%a: tensor<2x3xf32>, %b: tensor<?x?xf32>) -> (tensor<?x?xf32>, tensor<?x?xf32>) {
  %0:2 = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (j, i)>], iterator_types = ["parallel", "parallel"]}
      ins(%a : tensor<2x3xf32>) outs(%b, %b : tensor<?x?xf32>, tensor<?x?xf32>) {
  ^bb0(%x: f32, %y: f32, %z: f32):
    %n = arith.negf %x : f32
    linalg.yield %n, %x : f32, f32
  } -> (tensor<?x?xf32>, tensor<?x?xf32>)
  return %0#0, %0#1 : tensor<?x?xf32>, tensor<?x?xf32>
}

// -----

/// title: Remove copies that change nothing
/// A copy onto itself, an op on an empty buffer and a cast of a buffer all go.
// CHECK-LABEL: func.func @buffers(
// CHECK-NEXT: linalg.fill ins(%arg2 : f32) outs(%arg0 : memref<4xf32>)
// CHECK-NEXT: return
func.func @buffers(%a: memref<4xf32>, %none: memref<0xf32>, %x: f32) {
  linalg.copy ins(%a : memref<4xf32>) outs(%a : memref<4xf32>)
  linalg.fill ins(%x : f32) outs(%none : memref<0xf32>)
  %any = memref.cast %a : memref<4xf32> to memref<?xf32>
  linalg.fill ins(%x : f32) outs(%any : memref<?xf32>)
  return
}

// -----

/// title: Remove an identity
/// A generic op that yields its input is that input.
// CHECK-LABEL: func.func @identity(
// CHECK-NEXT: %[[CAST:.+]] = tensor.cast %arg0 : tensor<4xf32> to tensor<?xf32>
// CHECK-NEXT: return %[[CAST]] : tensor<?xf32>
func.func @identity(%a: tensor<4xf32>, %init: tensor<?xf32>) -> tensor<?xf32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a : tensor<4xf32>) outs(%init : tensor<?xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  } -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

// -----

/// title: Keep a copy of a diagonal
/// Equal maps make an identity only if they reach every element.
// CHECK-LABEL: func.func @diagonal(
// CHECK-NEXT: %[[V0:.+]] = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0, d0)>, affine_map<(d0) -> (d0, d0)>], iterator_types = ["parallel"]} ins(%arg0 : tensor<4x4xf32>) outs(%arg1 : tensor<4x4xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:[a-z0-9_]+]]: f32, %[[OUT:[a-z0-9_]+]]: f32):
// CHECK-NEXT: linalg.yield %[[IN]] : f32
// CHECK-NEXT: } -> tensor<4x4xf32>
// CHECK-NEXT: return %[[V0]] : tensor<4x4xf32>
func.func @diagonal(%a: tensor<4x4xf32>, %init: tensor<4x4xf32>) -> tensor<4x4xf32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i, i)>, affine_map<(i) -> (i, i)>], iterator_types = ["parallel"]}
      ins(%a : tensor<4x4xf32>) outs(%init : tensor<4x4xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  } -> tensor<4x4xf32>
  return %0 : tensor<4x4xf32>
}

// -----

/// title: Fold the index of a loop that runs once
/// The index is 0.
// CHECK-LABEL: func.func @once(
// CHECK-NEXT: %[[MAPPED:.+]] = linalg.map outs(%arg0 : tensor<1x4xindex>)
// CHECK-NEXT: (%[[INIT:[a-z0-9_]+]]: index) {
// CHECK-NEXT: %[[V0:.+]] = linalg.index 1 : index
// CHECK-NEXT: linalg.yield %[[V0]] : index
// CHECK-NEXT: }
// CHECK-NEXT: return %[[MAPPED]] : tensor<1x4xindex>
func.func @once(%init: tensor<1x4xindex>) -> tensor<1x4xindex> {
  %0 = linalg.map outs(%init : tensor<1x4xindex>) (%old: index) {
    %i = linalg.index 0 : index
    %j = linalg.index 1 : index
    %sum = arith.addi %i, %j : index
    linalg.yield %sum : index
  }
  return %0 : tensor<1x4xindex>
}

// -----

/// title: Merge transpositions
/// The permutations compose.
// CHECK-LABEL: func.func @transposes(
// CHECK-NEXT: %[[TRANSPOSED:.+]] = linalg.transpose ins(%arg0 : tensor<2x3x4xf32>) outs(%arg2 : tensor<4x3x2xf32>) permutation = [2, 1, 0]
// CHECK-NEXT: return %[[TRANSPOSED]], %arg0 : tensor<4x3x2xf32>, tensor<2x3x4xf32>
func.func @transposes(%a: tensor<2x3x4xf32>, %i: tensor<3x4x2xf32>, %j: tensor<4x3x2xf32>, %k: tensor<2x3x4xf32>) -> (tensor<4x3x2xf32>, tensor<2x3x4xf32>) {
  %0 = linalg.transpose ins(%a : tensor<2x3x4xf32>) outs(%i : tensor<3x4x2xf32>) permutation = [1, 2, 0]
  %1 = linalg.transpose ins(%0 : tensor<3x4x2xf32>) outs(%j : tensor<4x3x2xf32>) permutation = [1, 0, 2]
  %2 = linalg.transpose ins(%0 : tensor<3x4x2xf32>) outs(%k : tensor<2x3x4xf32>) permutation = [2, 0, 1]
  return %1, %2 : tensor<4x3x2xf32>, tensor<2x3x4xf32>
}

// -----

/// title: Transpose before broadcasting
/// There are fewer elements to move then.
// CHECK-LABEL: func.func @swap(
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT: %[[DIM:.+]] = tensor.dim %arg0, %[[C0]] : tensor<?x3x5xf32>
// CHECK-NEXT: %[[V0:.+]] = tensor.empty(%[[DIM]]) : tensor<5x?x3xf32>
// CHECK-NEXT: %[[TRANSPOSED:.+]] = linalg.transpose ins(%arg0 : tensor<?x3x5xf32>) outs(%[[V0]] : tensor<5x?x3xf32>) permutation = [2, 0, 1]
// CHECK-NEXT: %[[BROADCASTED:.+]] = linalg.broadcast ins(%[[TRANSPOSED]] : tensor<5x?x3xf32>) outs(%arg2 : tensor<4x5x?x7x3xf32>) dimensions = [3, 0]
// CHECK-NEXT: return %[[BROADCASTED]] : tensor<4x5x?x7x3xf32>
func.func @swap(%a: tensor<?x3x5xf32>, %i: tensor<7x?x3x4x5xf32>, %j: tensor<4x5x?x7x3xf32>) -> tensor<4x5x?x7x3xf32> {
  %0 = linalg.broadcast ins(%a : tensor<?x3x5xf32>) outs(%i : tensor<7x?x3x4x5xf32>) dimensions = [0, 3]
  %1 = linalg.transpose ins(%0 : tensor<7x?x3x4x5xf32>) outs(%j : tensor<4x5x?x7x3xf32>) permutation = [3, 4, 1, 0, 2]
  return %1 : tensor<4x5x?x7x3xf32>
}

// -----

/// title: Merge broadcasts
/// Two broadcasts become one, and one along no dimension goes.
// CHECK-LABEL: func.func @broadcasts(
// CHECK-NEXT: %[[BROADCASTED:.+]] = linalg.broadcast ins(%arg0 : tensor<2xf32>) outs(%arg2 : tensor<2x3x4xf32>) dimensions = [1, 2]
// CHECK-NEXT: return %[[BROADCASTED]] : tensor<2x3x4xf32>
func.func @broadcasts(%a: tensor<2xf32>, %i: tensor<2x4xf32>, %j: tensor<2x3x4xf32>) -> tensor<2x3x4xf32> {
  %0 = linalg.broadcast ins(%a : tensor<2xf32>) outs(%i : tensor<2x4xf32>) dimensions = [1]
  %1 = linalg.broadcast ins(%0 : tensor<2x4xf32>) outs(%j : tensor<2x3x4xf32>) dimensions = [1]
  %2 = linalg.broadcast ins(%1 : tensor<2x3x4xf32>) outs(%j : tensor<2x3x4xf32>) dimensions = []
  return %2 : tensor<2x3x4xf32>
}

// -----

/// title: Move the elements of a fill
/// Reading, reshaping, joining or transposing a fill needs only its value.
// CHECK-LABEL: func.func @fills(
// CHECK-NEXT: %[[COLLAPSED:.+]] = tensor.collapse_shape %arg1 {{\[\[}}0, 1]] : tensor<2x3xf32> into tensor<6xf32>
// CHECK-NEXT: %[[V0:.+]] = linalg.fill ins(%arg0 : f32) outs(%[[COLLAPSED]] : tensor<6xf32>) -> tensor<6xf32>
// CHECK-NEXT: %[[EXPANDED:.+]] = tensor.expand_shape %arg1 {{\[\[}}0], [1, 2]] output_shape [2, 3, 1] : tensor<2x3xf32> into tensor<2x3x1xf32>
// CHECK-NEXT: %[[V1:.+]] = linalg.fill ins(%arg0 : f32) outs(%[[EXPANDED]] : tensor<2x3x1xf32>) -> tensor<2x3x1xf32>
// CHECK-NEXT: %[[CONCAT:.+]] = tensor.concat dim(0) %arg1, %arg1 : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<4x3xf32>
// CHECK-NEXT: %[[V2:.+]] = linalg.fill ins(%arg0 : f32) outs(%[[CONCAT]] : tensor<4x3xf32>) -> tensor<4x3xf32>
// CHECK-NEXT: %[[V3:.+]] = linalg.fill ins(%arg0 : f32) outs(%arg2 : tensor<3x2xf32>) -> tensor<3x2xf32>
// CHECK-NEXT: %[[V4:.+]] = linalg.fill ins(%arg0 : f32) outs(%arg1 : tensor<2x3xf32>) -> tensor<2x3xf32>
// CHECK-NEXT: return %arg0, %[[V0]], %[[V1]], %[[V2]], %[[V3]], %[[V4]] : f32, tensor<6xf32>, tensor<2x3x1xf32>, tensor<4x3xf32>, tensor<3x2xf32>, tensor<2x3xf32>
func.func @fills(%x: f32, %t: tensor<2x3xf32>, %u: tensor<3x2xf32>, %i: index) -> (f32, tensor<6xf32>, tensor<2x3x1xf32>, tensor<4x3xf32>, tensor<3x2xf32>, tensor<2x3xf32>) {
  %f = linalg.fill ins(%x : f32) outs(%t : tensor<2x3xf32>) -> tensor<2x3xf32>
  %0 = tensor.extract %f[%i, %i] : tensor<2x3xf32>
  %1 = tensor.collapse_shape %f [[0, 1]] : tensor<2x3xf32> into tensor<6xf32>
  %2 = tensor.expand_shape %f [[0], [1, 2]] output_shape [2, 3, 1] : tensor<2x3xf32> into tensor<2x3x1xf32>
  %3 = tensor.concat dim(0) %f, %f : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<4x3xf32>
  %4 = linalg.transpose ins(%f : tensor<2x3xf32>) outs(%u : tensor<3x2xf32>) permutation = [1, 0]
  %5 = linalg.copy ins(%f : tensor<2x3xf32>) outs(%t : tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0, %1, %2, %3, %4, %5 : f32, tensor<6xf32>, tensor<2x3x1xf32>, tensor<4x3xf32>, tensor<3x2xf32>, tensor<2x3xf32>
}

// -----

/// title: Keep a copy that converts a fill
/// The value has the wrong type to fill the output.
// CHECK-LABEL: func.func @converts(
// CHECK-NEXT: %[[V0:.+]] = linalg.fill ins(%arg0 : i8) outs(%arg1 : tensor<4xi8>) -> tensor<4xi8>
// CHECK-NEXT: %[[V1:.+]] = linalg.copy ins(%[[V0]] : tensor<4xi8>) outs(%arg2 : tensor<4xi32>) -> tensor<4xi32>
// CHECK-NEXT: return %[[V1]] : tensor<4xi32>
func.func @converts(%x: i8, %t: tensor<4xi8>, %u: tensor<4xi32>) -> tensor<4xi32> {
  %f = linalg.fill ins(%x : i8) outs(%t : tensor<4xi8>) -> tensor<4xi8>
  %0 = linalg.copy ins(%f : tensor<4xi8>) outs(%u : tensor<4xi32>) -> tensor<4xi32>
  return %0 : tensor<4xi32>
}

// -----

/// title: Pad a fill
/// Padding with the same value is a larger fill.
// CHECK-LABEL: func.func @pad(
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT: %[[DIM:.+]] = tensor.dim %arg1, %[[C0]] : tensor<?x3x5xf32>
// CHECK-NEXT: %[[V0:.+]] = affine.apply affine_map<()[s0, s1, s2] -> (s0 + s1 + s2)>()[%[[DIM]], %arg2, %arg3]
// CHECK-NEXT: %[[V1:.+]] = affine.apply affine_map<()[s0] -> (s0 + 4)>()[%arg2]
// CHECK-NEXT: %[[V2:.+]] = tensor.empty(%[[V0]], %[[V1]]) : tensor<?x?x8xf32>
// CHECK-NEXT: %[[V3:.+]] = linalg.fill ins(%arg0 : f32) outs(%[[V2]] : tensor<?x?x8xf32>) -> tensor<?x?x8xf32>
// CHECK-NEXT: return %[[V3]] : tensor<?x?x8xf32>
func.func @pad(%x: f32, %t: tensor<?x3x5xf32>, %n: index, %m: index) -> tensor<?x?x8xf32> {
  %f = linalg.fill ins(%x : f32) outs(%t : tensor<?x3x5xf32>) -> tensor<?x3x5xf32>
  %0 = tensor.pad %f low[%n, 1, 1] high[%m, %n, 2] {
  ^bb0(%i: index, %j: index, %k: index):
    tensor.yield %x : f32
  } : tensor<?x3x5xf32> to tensor<?x?x8xf32>
  return %0 : tensor<?x?x8xf32>
}

// -----

/// title: Insert a padded tensor into a fill
/// The padding is there already.
// CHECK-LABEL: func.func @insert(
// CHECK-NEXT: %[[C0:.+]] = arith.constant 0 : index
// CHECK-NEXT: %[[V0:.+]] = linalg.fill ins(%arg0 : f32) outs(%arg3 : tensor<32xf32>) -> tensor<32xf32>
// CHECK-NEXT: %[[INSERTED_SLICE:.+]] = tensor.insert_slice %arg2 into %[[V0]][0] [4] [1] : tensor<4xf32> into tensor<32xf32>
// CHECK-NEXT: %[[V1:.+]] = affine.apply affine_map<()[s0] -> (s0 + 4)>()[%arg4]
// CHECK-NEXT: %[[DIM:.+]] = tensor.dim %arg1, %[[C0]] : tensor<?xf32>
// CHECK-NEXT: %[[INSERTED_SLICE_0:.+]] = tensor.insert_slice %arg1 into %[[INSERTED_SLICE]][%[[V1]]] [%[[DIM]]] [1] : tensor<?xf32> into tensor<32xf32>
// CHECK-NEXT: return %[[INSERTED_SLICE_0]] : tensor<32xf32>
func.func @insert(%x: f32, %t: tensor<?xf32>, %other: tensor<4xf32>, %init: tensor<32xf32>, %n: index) -> tensor<32xf32> {
  %f = linalg.fill ins(%x : f32) outs(%init : tensor<32xf32>) -> tensor<32xf32>
  %p = tensor.pad %t low[%n] high[1] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<?xf32> to tensor<8xf32>
  %0 = tensor.insert_slice %other into %f[0] [4] [1] : tensor<4xf32> into tensor<32xf32>
  %1 = tensor.insert_slice %p into %0[4] [8] [1] : tensor<8xf32> into tensor<32xf32>
  return %1 : tensor<32xf32>
}

// -----

/// title: Undo packing
/// Packing and then unpacking with one layout changes nothing, and full tiles need no padding.
// CHECK-LABEL: func.func @undo(
// CHECK-NEXT: %[[PACK:.+]] = linalg.pack %arg0 outer_dims_perm = [0, 1] inner_dims_pos = [0] inner_tiles = [2] into %arg1 : tensor<8x8xf32> -> tensor<4x8x2xf32>
// CHECK-NEXT: return %arg0, %[[PACK]] : tensor<8x8xf32>, tensor<4x8x2xf32>
func.func @undo(%t: tensor<8x8xf32>, %p: tensor<4x8x2xf32>, %x: f32) -> (tensor<8x8xf32>, tensor<4x8x2xf32>) {
  %0 = linalg.pack %t padding_value(%x : f32) outer_dims_perm = [0, 1] inner_dims_pos = [0] inner_tiles = [2] into %p : tensor<8x8xf32> -> tensor<4x8x2xf32>
  %1 = linalg.unpack %0 inner_dims_pos = [0] inner_tiles = [2] into %t : tensor<4x8x2xf32> -> tensor<8x8xf32>
  return %1, %0 : tensor<8x8xf32>, tensor<4x8x2xf32>
}

// -----

/// title: Share sizes across packing
/// A dimension that is not tiled has one size on both sides.
// CHECK-LABEL: func.func @pack_sizes(
// CHECK-NEXT: %[[CAST:.+]] = tensor.cast %arg0 : tensor<?x?xf32> to tensor<?x5xf32>
// CHECK-NEXT: %[[PACK:.+]] = linalg.pack %[[CAST]] outer_dims_perm = [1, 0] inner_dims_pos = [0] inner_tiles = [2] into %arg1 : tensor<?x5xf32> -> tensor<5x?x2xf32>
// CHECK-NEXT: %[[CAST_0:.+]] = tensor.cast %arg3 : tensor<?x?x2xf32> to tensor<?x7x2xf32>
// CHECK-NEXT: %[[UNPACK:.+]] = linalg.unpack %[[CAST_0]] inner_dims_pos = [0] inner_tiles = [2] into %arg2 : tensor<?x7x2xf32> -> tensor<?x7xf32>
// CHECK-NEXT: %[[CAST_1:.+]] = tensor.cast %arg0 : tensor<?x?xf32> to tensor<?x5xf32>
// CHECK-NEXT: %[[UNPACK_2:.+]] = linalg.unpack %arg1 outer_dims_perm = [1, 0] inner_dims_pos = [0] inner_tiles = [2] into %[[CAST_1]] : tensor<5x?x2xf32> -> tensor<?x5xf32>
// CHECK-NEXT: %[[CAST_3:.+]] = tensor.cast %[[UNPACK_2]] : tensor<?x5xf32> to tensor<?x?xf32>
// CHECK-NEXT: return %[[PACK]], %[[UNPACK]], %[[CAST_3]] : tensor<5x?x2xf32>, tensor<?x7xf32>, tensor<?x?xf32>
func.func @pack_sizes(%t: tensor<?x?xf32>, %p: tensor<5x?x2xf32>, %u: tensor<?x7xf32>, %q: tensor<?x?x2xf32>) -> (tensor<5x?x2xf32>, tensor<?x7xf32>, tensor<?x?xf32>) {
  %0 = linalg.pack %t outer_dims_perm = [1, 0] inner_dims_pos = [0] inner_tiles = [2] into %p : tensor<?x?xf32> -> tensor<5x?x2xf32>
  %1 = linalg.unpack %q inner_dims_pos = [0] inner_tiles = [2] into %u : tensor<?x?x2xf32> -> tensor<?x7xf32>
  %2 = linalg.unpack %p outer_dims_perm = [1, 0] inner_dims_pos = [0] inner_tiles = [2] into %t : tensor<5x?x2xf32> -> tensor<?x?xf32>
  return %0, %1, %2 : tensor<5x?x2xf32>, tensor<?x7xf32>, tensor<?x?xf32>
}

// -----

/// title: Absorb a cast of tiles
/// A tile's size becomes static with its dimension.
// CHECK-LABEL: func.func @tile(
// CHECK-NEXT: %[[PACK:.+]] = linalg.pack %arg0 padding_value(%arg2 : i32) inner_dims_pos = [0] inner_tiles = [8] into %arg1 {tag} : tensor<7x?xi32> -> tensor<1x?x8xi32>
// CHECK-NEXT: %[[CAST:.+]] = tensor.cast %[[PACK]] : tensor<1x?x8xi32> to tensor<1x?x?xi32>
// CHECK-NEXT: return %[[CAST]] : tensor<1x?x?xi32>
func.func @tile(%t: tensor<7x?xi32>, %p: tensor<1x?x8xi32>, %x: i32) -> tensor<1x?x?xi32> {
  %c8 = arith.constant 8 : index
  %any = tensor.cast %p : tensor<1x?x8xi32> to tensor<1x?x?xi32>
  %0 = linalg.pack %t padding_value(%x : i32) inner_dims_pos = [0] inner_tiles = [%c8] into %any {tag} : tensor<7x?xi32> -> tensor<1x?x?xi32>
  return %0 : tensor<1x?x?xi32>
}

// -----

/// title: Pack what is uniform
/// A splat stays a splat, and a fill a fill.
// CHECK-LABEL: func.func @uniform(
// CHECK-NEXT: %[[CST:.+]] = arith.constant dense<1.000000e+00> : tensor<4x2xf32>
// CHECK-NEXT: %[[V0:.+]] = linalg.fill ins(%arg3 : f32) outs(%arg1 : tensor<4x2xf32>) -> tensor<4x2xf32>
// CHECK-NEXT: return %[[CST]], %[[V0]] : tensor<4x2xf32>, tensor<4x2xf32>
func.func @uniform(%p: tensor<4x2xf32>, %q: tensor<4x2xf32>, %t: tensor<8xf32>, %x: f32) -> (tensor<4x2xf32>, tensor<4x2xf32>) {
  %ones = arith.constant dense<1.0> : tensor<8xf32>
  %0 = linalg.pack %ones inner_dims_pos = [0] inner_tiles = [2] into %p : tensor<8xf32> -> tensor<4x2xf32>
  %f = linalg.fill ins(%x : f32) outs(%t : tensor<8xf32>) -> tensor<8xf32>
  %1 = linalg.pack %f inner_dims_pos = [0] inner_tiles = [2] into %q : tensor<8xf32> -> tensor<4x2xf32>
  return %0, %1 : tensor<4x2xf32>, tensor<4x2xf32>
}

// -----

/// title: Unpack into a slice
/// Cutting off part of the last tile is what unpacking does anyway.
// CHECK-LABEL: func.func @cut(
// CHECK-NEXT: %[[EXTRACTED_SLICE:.+]] = tensor.extract_slice %arg1[0, 0] [3, 28] [1, 1] : tensor<3x32xf32> to tensor<3x28xf32>
// CHECK-NEXT: %[[UNPACK:.+]] = linalg.unpack %arg0 inner_dims_pos = [1] inner_tiles = [16] into %[[EXTRACTED_SLICE]] : tensor<3x2x16xf32> -> tensor<3x28xf32>
// CHECK-NEXT: return %[[UNPACK]] : tensor<3x28xf32>
func.func @cut(%p: tensor<3x2x16xf32>, %t: tensor<3x32xf32>, %x: f32) -> tensor<3x28xf32> {
  %f = linalg.fill ins(%x : f32) outs(%t : tensor<3x32xf32>) -> tensor<3x32xf32>
  %0 = linalg.unpack %p inner_dims_pos = [1] inner_tiles = [16] into %f : tensor<3x2x16xf32> -> tensor<3x32xf32>
  %1 = tensor.extract_slice %0[0, 0] [3, 28] [1, 1] : tensor<3x32xf32> to tensor<3x28xf32>
  return %1 : tensor<3x28xf32>
}

// -----

/// title: Keep an unpacking that may cut
/// The destination may be shorter than what was packed, by part of a tile.
// CHECK-LABEL: func.func @shorter(
// CHECK-NEXT: %[[PACK:.+]] = linalg.pack %arg0 inner_dims_pos = [0] inner_tiles = [8] into %arg1 : tensor<?xf32> -> tensor<?x8xf32>
// CHECK-NEXT: %[[UNPACK:.+]] = linalg.unpack %[[PACK]] inner_dims_pos = [0] inner_tiles = [8] into %arg2 : tensor<?x8xf32> -> tensor<?xf32>
// CHECK-NEXT: return %[[UNPACK]] : tensor<?xf32>
func.func @shorter(%t: tensor<?xf32>, %p: tensor<?x8xf32>, %u: tensor<?xf32>) -> tensor<?xf32> {
  %0 = linalg.pack %t inner_dims_pos = [0] inner_tiles = [8] into %p : tensor<?xf32> -> tensor<?x8xf32>
  %1 = linalg.unpack %0 inner_dims_pos = [0] inner_tiles = [8] into %u : tensor<?x8xf32> -> tensor<?xf32>
  return %1 : tensor<?xf32>
}
