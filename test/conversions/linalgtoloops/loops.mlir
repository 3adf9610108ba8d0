// RUN: opt %s --split-input-file --convert-linalg-to-loops | FileCheck %s --check-prefixes=CHECK,FOR
// RUN: opt %s --split-input-file --convert-linalg-to-parallel-loops | FileCheck %s --check-prefixes=CHECK,PARALLEL

/// title: Lower a matmul
/// Each loop runs to the size of the first operand that it indexes. A reduction is never parallel.
// CHECK-LABEL: @matmul(
// CHECK: %[[ROWS:.*]] = memref.dim %arg0, %c0
// FOR-NEXT: scf.for %[[I:.*]] = %c0 to %[[ROWS]] step %c1
// FOR-NEXT: scf.for %[[J:.*]] = %c0 to %c4 step %c1
// PARALLEL-NEXT: scf.parallel (%[[I:.*]], %[[J:.*]]) = (%c0, %c0) to (%[[ROWS]], %c4)
// CHECK-NEXT: scf.for %[[K:.*]] = %c0 to %c8 step %c1
// CHECK-NEXT: %[[A:.*]] = memref.load %arg0[%[[I]], %[[K]]]
// CHECK-NEXT: %[[B:.*]] = memref.load %arg1[%[[K]], %[[J]]]
// CHECK-NEXT: %[[C:.*]] = memref.load %arg2[%[[I]], %[[J]]]
// CHECK-NEXT: %[[PRODUCT:.*]] = arith.mulf %[[A]], %[[B]]
// CHECK-NEXT: %[[SUM:.*]] = arith.addf %[[C]], %[[PRODUCT]]
// CHECK-NEXT: memref.store %[[SUM]], %arg2[%[[I]], %[[J]]]
func.func @matmul(%a: memref<?x8xf32>, %b: memref<8x4xf32>, %c: memref<?x4xf32>) {
  linalg.matmul ins(%a, %b : memref<?x8xf32>, memref<8x4xf32>) outs(%c : memref<?x4xf32>)
  return
}

// -----

/// title: Use a loop's position
/// `linalg.index` becomes the loop's variable, and a scalar input is used as it is.
// CHECK-LABEL: @iota(
// FOR: scf.for %[[I:.*]] = %c0
// PARALLEL: scf.parallel (%[[I:.*]]) =
// CHECK-NEXT: %[[SUM:.*]] = arith.addi %[[I]], %arg0
// CHECK-NEXT: memref.store %[[SUM]], %arg1[%[[I]]]
func.func @iota(%start: index, %out: memref<8xindex>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> ()>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%start : index) outs(%out : memref<8xindex>) {
  ^bb0(%first: index, %old: index):
    %i = linalg.index 0 : index
    %sum = arith.addi %i, %first : index
    linalg.yield %sum : index
  }
  return
}

// -----

/// title: Fill one element
/// An op of rank 0 needs no loop. Ops on tensors stay.
// CHECK-LABEL: @scalar(
// CHECK-NEXT: memref.store %arg0, %arg1[]
// CHECK-NEXT: linalg.fill {{.*}} -> tensor<4xf32>
func.func @scalar(%x: f32, %out: memref<f32>, %init: tensor<4xf32>) -> tensor<4xf32> {
  linalg.fill ins(%x : f32) outs(%out : memref<f32>)
  %filled = linalg.fill ins(%x : f32) outs(%init : tensor<4xf32>) -> tensor<4xf32>
  return %filled : tensor<4xf32>
}
