// RUN: opt %s --split-input-file --linalg-tile=tile-sizes=4,0,2 --mlir-print-local-scope --verify-diagnostics | FileCheck %s

/// title: Tile a product of tensors
/// spyre_only: false
/// The loops carry the result, and the last tile of a dynamic size may be short.
// CHECK-LABEL: func.func @matmul(%arg0: tensor<?x?xf32>, %arg1: tensor<?x?xf32>, %arg2: tensor<?x?xf32>) -> tensor<?x?xf32> {
// CHECK-NEXT: %[[C0:[-a-z0-9_]+]] = arith.constant 0 : index
// CHECK-NEXT: %[[DIM:[-a-z0-9_]+]] = tensor.dim %arg0, %[[C0]] : tensor<?x?xf32>
// CHECK-NEXT: %[[C0_0:[-a-z0-9_]+]] = arith.constant 0 : index
// CHECK-NEXT: %[[C4:[-a-z0-9_]+]] = arith.constant 4 : index
// CHECK-NEXT: %[[C1:[-a-z0-9_]+]] = arith.constant 1 : index
// CHECK-NEXT: %[[DIM_1:[-a-z0-9_]+]] = tensor.dim %arg0, %[[C1]] : tensor<?x?xf32>
// CHECK-NEXT: %[[C0_2:[-a-z0-9_]+]] = arith.constant 0 : index
// CHECK-NEXT: %[[C2:[-a-z0-9_]+]] = arith.constant 2 : index
// CHECK-NEXT: %[[V0:[-a-z0-9_]+]] = scf.for %arg3 = %[[C0_0]] to %[[DIM]] step %[[C4]] iter_args(%arg4 = %arg2) -> (tensor<?x?xf32>) {
// CHECK-NEXT: %[[V1:[-a-z0-9_]+]] = scf.for %arg5 = %[[C0_2]] to %[[DIM_1]] step %[[C2]] iter_args(%arg6 = %arg4) -> (tensor<?x?xf32>) {
// CHECK-NEXT: %[[V2:[-a-z0-9_]+]] = affine.min affine_map<(d0)[s0] -> (4, -d0 + s0)>(%arg3)[%[[DIM]]]
// CHECK-NEXT: %[[V3:[-a-z0-9_]+]] = affine.min affine_map<(d0)[s0] -> (2, -d0 + s0)>(%arg5)[%[[DIM_1]]]
// CHECK-NEXT: %[[EXTRACTED_SLICE:[-a-z0-9_]+]] = tensor.extract_slice %arg0[%arg3, %arg5] [%[[V2]], %[[V3]]] [1, 1] : tensor<?x?xf32> to tensor<?x?xf32>
// CHECK-NEXT: %[[C1_3:[-a-z0-9_]+]] = arith.constant 1 : index
// CHECK-NEXT: %[[DIM_4:[-a-z0-9_]+]] = tensor.dim %arg1, %[[C1_3]] : tensor<?x?xf32>
// CHECK-NEXT: %[[EXTRACTED_SLICE_5:[-a-z0-9_]+]] = tensor.extract_slice %arg1[%arg5, 0] [%[[V3]], %[[DIM_4]]] [1, 1] : tensor<?x?xf32> to tensor<?x?xf32>
// CHECK-NEXT: %[[C1_6:[-a-z0-9_]+]] = arith.constant 1 : index
// CHECK-NEXT: %[[DIM_7:[-a-z0-9_]+]] = tensor.dim %arg6, %[[C1_6]] : tensor<?x?xf32>
// CHECK-NEXT: %[[EXTRACTED_SLICE_8:[-a-z0-9_]+]] = tensor.extract_slice %arg6[%arg3, 0] [%[[V2]], %[[DIM_7]]] [1, 1] : tensor<?x?xf32> to tensor<?x?xf32>
// CHECK-NEXT: %[[V4:[-a-z0-9_]+]] = linalg.matmul ins(%[[EXTRACTED_SLICE]], %[[EXTRACTED_SLICE_5]] : tensor<?x?xf32>, tensor<?x?xf32>) outs(%[[EXTRACTED_SLICE_8]] : tensor<?x?xf32>) -> tensor<?x?xf32>
// CHECK-NEXT: %[[INSERTED_SLICE:[-a-z0-9_]+]] = tensor.insert_slice %[[V4]] into %arg6[%arg3, 0] [%[[V2]], %[[DIM_7]]] [1, 1] : tensor<?x?xf32> into tensor<?x?xf32>
// CHECK-NEXT: scf.yield %[[INSERTED_SLICE]] : tensor<?x?xf32>
// CHECK-NEXT: }
// CHECK-NEXT: scf.yield %[[V1]] : tensor<?x?xf32>
// CHECK-NEXT: }
// CHECK-NEXT: return %[[V0]] : tensor<?x?xf32>
func.func @matmul(%a: tensor<?x?xf32>, %b: tensor<?x?xf32>, %c: tensor<?x?xf32>) -> tensor<?x?xf32> {
  %0 = linalg.matmul ins(%a, %b : tensor<?x?xf32>, tensor<?x?xf32>) outs(%c : tensor<?x?xf32>) -> tensor<?x?xf32>
  return %0 : tensor<?x?xf32>
}

// -----

/// title: Tile a convolution of buffers
/// spyre_only: false
/// A tile of the input is wider by the window.
// CHECK-LABEL: func.func @conv(%arg0: memref<10xf32>, %arg1: memref<3xf32>, %arg2: memref<8xf32>) {
// CHECK-NEXT: %[[C0:[-a-z0-9_]+]] = arith.constant 0 : index
// CHECK-NEXT: %[[C8:[-a-z0-9_]+]] = arith.constant 8 : index
// CHECK-NEXT: %[[C4:[-a-z0-9_]+]] = arith.constant 4 : index
// CHECK-NEXT: scf.for %arg3 = %[[C0]] to %[[C8]] step %[[C4]] {
// CHECK-NEXT: %[[SUBVIEW:[-a-z0-9_]+]] = memref.subview %arg0[%arg3] [6] [1] : memref<10xf32> to memref<6xf32, strided<[1], offset: ?>>
// CHECK-NEXT: %[[SUBVIEW_0:[-a-z0-9_]+]] = memref.subview %arg2[%arg3] [4] [1] : memref<8xf32> to memref<4xf32, strided<[1], offset: ?>>
// CHECK-NEXT: linalg.conv_1d ins(%[[SUBVIEW]], %arg1 : memref<6xf32, strided<[1], offset: ?>>, memref<3xf32>) outs(%[[SUBVIEW_0]] : memref<4xf32, strided<[1], offset: ?>>)
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @conv(%in: memref<10xf32>, %filter: memref<3xf32>, %out: memref<8xf32>) {
  linalg.conv_1d ins(%in, %filter : memref<10xf32>, memref<3xf32>) outs(%out : memref<8xf32>)
  return
}

// -----

/// title: Refuse a reversed index
/// spyre_only: false
/// A tile needs a slice that starts at its first iteration.
// CHECK-LABEL: func.func @reversed(
// CHECK-NOT: scf.for
func.func @reversed(%a: memref<8xf32>, %b: memref<8xf32>) {
  // expected-warning@+1 {{is not a sum of loops with positive factors}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (7 - i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a : memref<8xf32>) outs(%b : memref<8xf32>) {
  ^bb0(%x: f32, %old: f32):
    %n = arith.negf %x : f32
    linalg.yield %n : f32
  }
  return
}

// -----

/// title: Refuse to reorder a reduction
/// spyre_only: false
/// Only the last value survives, so the order matters.
// CHECK-LABEL: func.func @last(
// CHECK-NOT: scf.for
func.func @last(%a: memref<8x8x8xf32>, %b: memref<f32>) {
  // expected-warning@+1 {{would reorder a reduction}}
  linalg.generic {indexing_maps = [affine_map<(i, j, k) -> (i, j, k)>, affine_map<(i, j, k) -> ()>], iterator_types = ["reduction", "reduction", "reduction"]}
      ins(%a : memref<8x8x8xf32>) outs(%b : memref<f32>) {
  ^bb0(%x: f32, %old: f32):
    %n = arith.negf %x : f32
    linalg.yield %n : f32
  }
  return
}

// -----

/// title: Leave an empty op
/// spyre_only: false
/// There is nothing to share among tiles.
// CHECK-LABEL: func.func @empty(
// CHECK-NEXT: linalg.fill
func.func @empty(%v: f32, %m: memref<8x0xf32>) {
  linalg.fill ins(%v : f32) outs(%m : memref<8x0xf32>)
  return
}

// -----

/// title: Tile both loops of a sum
/// spyre_only: false
/// Addition takes its terms in any order.
// CHECK-LABEL: func.func @sum(
// CHECK-COUNT-2: scf.for
// CHECK: linalg.reduce {{.+}} ins(%{{.+}} : memref<4x8x2xi32,
func.func @sum(%a: memref<8x8x8xi32>, %total: memref<i32>) {
  linalg.reduce ins(%a : memref<8x8x8xi32>) outs(%total : memref<i32>) dimensions = [0, 1, 2] (%x: i32, %old: i32) {
    %new = arith.addi %old, %x : i32
    linalg.yield %new : i32
  }
  return
}
