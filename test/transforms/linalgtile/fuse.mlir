// RUN: opt %s --split-input-file --linalg-tile='tile-sizes=4,4 fuse=true ops=linalg.add,linalg.matmul' --mlir-print-local-scope | FileCheck %s

/// title: Fuse a chain of tensors
/// spyre_only: false
/// Each tile is filled, multiplied and added to in turn.
// CHECK-LABEL: func.func @chain(%arg0: tensor<8x8xf32>, %arg1: tensor<8x8xf32>, %arg2: f32) -> tensor<8x8xf32> {
// CHECK-NEXT: %[[V0:[-a-z0-9_]+]] = tensor.empty() : tensor<8x8xf32>
// CHECK-NEXT: %[[C0:[-a-z0-9_]+]] = arith.constant 0 : index
// CHECK-NEXT: %[[C8:[-a-z0-9_]+]] = arith.constant 8 : index
// CHECK-NEXT: %[[C4:[-a-z0-9_]+]] = arith.constant 4 : index
// CHECK-NEXT: %[[C0_0:[-a-z0-9_]+]] = arith.constant 0 : index
// CHECK-NEXT: %[[C8_1:[-a-z0-9_]+]] = arith.constant 8 : index
// CHECK-NEXT: %[[C4_2:[-a-z0-9_]+]] = arith.constant 4 : index
// CHECK-NEXT: %[[V1:[-a-z0-9_]+]] = scf.for %arg3 = %[[C0]] to %[[C8]] step %[[C4]] iter_args(%arg4 = %[[V0]]) -> (tensor<8x8xf32>) {
// CHECK-NEXT: %[[V2:[-a-z0-9_]+]] = scf.for %arg5 = %[[C0_0]] to %[[C8_1]] step %[[C4_2]] iter_args(%arg6 = %arg4) -> (tensor<8x8xf32>) {
// CHECK-NEXT: %[[EXTRACTED_SLICE:[-a-z0-9_]+]] = tensor.extract_slice %arg0[%arg3, 0] [4, 8] [1, 1] : tensor<8x8xf32> to tensor<4x8xf32>
// CHECK-NEXT: %[[EXTRACTED_SLICE_3:[-a-z0-9_]+]] = tensor.extract_slice %arg1[0, %arg5] [8, 4] [1, 1] : tensor<8x8xf32> to tensor<8x4xf32>
// CHECK-NEXT: %[[EXTRACTED_SLICE_4:[-a-z0-9_]+]] = tensor.extract_slice %[[V0]][%arg3, %arg5] [4, 4] [1, 1] : tensor<8x8xf32> to tensor<4x4xf32>
// CHECK-NEXT: %[[V3:[-a-z0-9_]+]] = linalg.fill ins(%arg2 : f32) outs(%[[EXTRACTED_SLICE_4]] : tensor<4x4xf32>) -> tensor<4x4xf32>
// CHECK-NEXT: %[[V4:[-a-z0-9_]+]] = linalg.matmul ins(%[[EXTRACTED_SLICE]], %[[EXTRACTED_SLICE_3]] : tensor<4x8xf32>, tensor<8x4xf32>) outs(%[[V3]] : tensor<4x4xf32>) -> tensor<4x4xf32>
// CHECK-NEXT: %[[EXTRACTED_SLICE_5:[-a-z0-9_]+]] = tensor.extract_slice %arg0[%arg3, %arg5] [4, 4] [1, 1] : tensor<8x8xf32> to tensor<4x4xf32>
// CHECK-NEXT: %[[EXTRACTED_SLICE_6:[-a-z0-9_]+]] = tensor.extract_slice %arg6[%arg3, %arg5] [4, 4] [1, 1] : tensor<8x8xf32> to tensor<4x4xf32>
// CHECK-NEXT: %[[V5:[-a-z0-9_]+]] = linalg.add ins(%[[V4]], %[[EXTRACTED_SLICE_5]] : tensor<4x4xf32>, tensor<4x4xf32>) outs(%[[EXTRACTED_SLICE_6]] : tensor<4x4xf32>) -> tensor<4x4xf32>
// CHECK-NEXT: %[[INSERTED_SLICE:[-a-z0-9_]+]] = tensor.insert_slice %[[V5]] into %arg6[%arg3, %arg5] [4, 4] [1, 1] : tensor<4x4xf32> into tensor<8x8xf32>
// CHECK-NEXT: scf.yield %[[INSERTED_SLICE]] : tensor<8x8xf32>
// CHECK-NEXT: }
// CHECK-NEXT: scf.yield %[[V2]] : tensor<8x8xf32>
// CHECK-NEXT: }
// CHECK-NEXT: return %[[V1]] : tensor<8x8xf32>
func.func @chain(%a: tensor<8x8xf32>, %b: tensor<8x8xf32>, %v: f32) -> tensor<8x8xf32> {
  %e = tensor.empty() : tensor<8x8xf32>
  %0 = linalg.fill ins(%v : f32) outs(%e : tensor<8x8xf32>) -> tensor<8x8xf32>
  %1 = linalg.matmul ins(%a, %b : tensor<8x8xf32>, tensor<8x8xf32>) outs(%0 : tensor<8x8xf32>) -> tensor<8x8xf32>
  %2 = linalg.add ins(%1, %a : tensor<8x8xf32>, tensor<8x8xf32>) outs(%e : tensor<8x8xf32>) -> tensor<8x8xf32>
  return %2 : tensor<8x8xf32>
}

// -----

/// title: Fuse through a subview
/// spyre_only: false
/// Nothing else reads the temporary, so only the part that is used is computed.
// CHECK-LABEL: func.func @subview(%arg0: memref<16x16xf32> {llvm.noalias}, %arg1: memref<8x8xf32>) {
// CHECK-NEXT: %[[ALLOC:[-a-z0-9_]+]] = memref.alloc() : memref<16x16xf32>
// CHECK-NEXT: %[[SUBVIEW:[-a-z0-9_]+]] = memref.subview %[[ALLOC]][2, 2] [8, 8] [1, 1] : memref<16x16xf32> to memref<8x8xf32, strided<[16, 1], offset: 34>>
// CHECK-NEXT: %[[C0:[-a-z0-9_]+]] = arith.constant 0 : index
// CHECK-NEXT: %[[C8:[-a-z0-9_]+]] = arith.constant 8 : index
// CHECK-NEXT: %[[C4:[-a-z0-9_]+]] = arith.constant 4 : index
// CHECK-NEXT: %[[C0_0:[-a-z0-9_]+]] = arith.constant 0 : index
// CHECK-NEXT: %[[C8_1:[-a-z0-9_]+]] = arith.constant 8 : index
// CHECK-NEXT: %[[C4_2:[-a-z0-9_]+]] = arith.constant 4 : index
// CHECK-NEXT: scf.for %arg2 = %[[C0]] to %[[C8]] step %[[C4]] {
// CHECK-NEXT: scf.for %arg3 = %[[C0_0]] to %[[C8_1]] step %[[C4_2]] {
// CHECK-NEXT: %[[V0:[-a-z0-9_]+]] = affine.apply affine_map<(d0) -> (d0 + 2)>(%arg2)
// CHECK-NEXT: %[[V1:[-a-z0-9_]+]] = affine.apply affine_map<(d0) -> (d0 + 2)>(%arg3)
// CHECK-NEXT: %[[SUBVIEW_3:[-a-z0-9_]+]] = memref.subview %arg0[%[[V0]], %[[V1]]] [4, 4] [1, 1] : memref<16x16xf32> to memref<4x4xf32, strided<[16, 1], offset: ?>>
// CHECK-NEXT: %[[SUBVIEW_4:[-a-z0-9_]+]] = memref.subview %[[ALLOC]][%[[V0]], %[[V1]]] [4, 4] [1, 1] : memref<16x16xf32> to memref<4x4xf32, strided<[16, 1], offset: ?>>
// CHECK-NEXT: linalg.exp ins(%[[SUBVIEW_3]] : memref<4x4xf32, strided<[16, 1], offset: ?>>) outs(%[[SUBVIEW_4]] : memref<4x4xf32, strided<[16, 1], offset: ?>>)
// CHECK-NEXT: %[[SUBVIEW_5:[-a-z0-9_]+]] = memref.subview %[[SUBVIEW]][%arg2, %arg3] [4, 4] [1, 1] : memref<8x8xf32, strided<[16, 1], offset: 34>> to memref<4x4xf32, strided<[16, 1], offset: ?>>
// CHECK-NEXT: %[[SUBVIEW_6:[-a-z0-9_]+]] = memref.subview %arg1[%arg2, %arg3] [4, 4] [1, 1] : memref<8x8xf32> to memref<4x4xf32, strided<[8, 1], offset: ?>>
// CHECK-NEXT: linalg.add ins(%[[SUBVIEW_5]], %[[SUBVIEW_6]] : memref<4x4xf32, strided<[16, 1], offset: ?>>, memref<4x4xf32, strided<[8, 1], offset: ?>>) outs(%[[SUBVIEW_6]] : memref<4x4xf32, strided<[8, 1], offset: ?>>)
// CHECK-NEXT: }
// CHECK-NEXT: }
// CHECK-NEXT: memref.dealloc %[[ALLOC]] : memref<16x16xf32>
// CHECK-NEXT: return
func.func @subview(%a: memref<16x16xf32> {llvm.noalias}, %b: memref<8x8xf32>) {
  %t = memref.alloc() : memref<16x16xf32>
  linalg.exp ins(%a : memref<16x16xf32>) outs(%t : memref<16x16xf32>)
  %part = memref.subview %t[2, 2] [8, 8] [1, 1] : memref<16x16xf32> to memref<8x8xf32, strided<[16, 1], offset: 34>>
  linalg.add ins(%part, %b : memref<8x8xf32, strided<[16, 1], offset: 34>>, memref<8x8xf32>) outs(%b : memref<8x8xf32>)
  memref.dealloc %t : memref<16x16xf32>
  return
}

// -----

/// title: Fuse the fill of an output
/// spyre_only: false
/// Each element of the output is in one tile.
// CHECK-LABEL: func.func @fill(
// CHECK-NOT: {{linalg|scf.for}}
// CHECK: scf.for
// CHECK-NOT: {{linalg|scf.for}}
// CHECK: scf.for
// CHECK-NOT: {{linalg|scf.for}}
// CHECK: linalg.fill
// CHECK-NOT: {{linalg|scf.for}}
// CHECK: linalg.matmul
func.func @fill(%a: memref<8x8xf32>, %b: memref<8x8xf32>, %c: memref<8x8xf32>, %v: f32) {
  linalg.fill ins(%v : f32) outs(%c : memref<8x8xf32>)
  linalg.matmul ins(%a, %b : memref<8x8xf32>, memref<8x8xf32>) outs(%c : memref<8x8xf32>)
  return
}

// -----

/// title: Recompute a temporary
/// spyre_only: false
/// Rows of the first product are needed by two tiles, and each starts them afresh.
// CHECK-LABEL: func.func @recompute(
// CHECK-NOT: {{linalg|scf.for}}
// CHECK: scf.for
// CHECK-NOT: {{linalg|scf.for}}
// CHECK: scf.for
// CHECK-NOT: {{linalg|scf.for}}
// CHECK: linalg.fill
// CHECK-NOT: {{linalg|scf.for}}
// CHECK: linalg.matmul
// CHECK-NOT: {{linalg|scf.for}}
// CHECK: linalg.matmul
func.func @recompute(%a: memref<8x8xf32>, %c: memref<8x8xf32> {llvm.noalias}, %v: f32) {
  %t = memref.alloc() : memref<8x8xf32>
  linalg.fill ins(%v : f32) outs(%t : memref<8x8xf32>)
  linalg.matmul ins(%a, %a : memref<8x8xf32>, memref<8x8xf32>) outs(%t : memref<8x8xf32>)
  linalg.matmul ins(%t, %a : memref<8x8xf32>, memref<8x8xf32>) outs(%c : memref<8x8xf32>)
  return
}

// -----

/// title: Keep a producer whose input may be overwritten
/// spyre_only: false
/// The arguments may overlap, so a tile of the output could change what the next one reads.
// CHECK-LABEL: func.func @aliased(
// CHECK-NOT: {{linalg|scf.for}}
// CHECK: linalg.exp
// CHECK-NOT: {{linalg|scf.for}}
// CHECK: scf.for
// CHECK-NOT: {{linalg|scf.for}}
// CHECK: scf.for
// CHECK-NOT: {{linalg|scf.for}}
// CHECK: linalg.matmul
func.func @aliased(%a: memref<8x8xf32>, %b: memref<8x8xf32>, %c: memref<8x8xf32>) {
  %t = memref.alloc() : memref<8x8xf32>
  linalg.exp ins(%a : memref<8x8xf32>) outs(%t : memref<8x8xf32>)
  linalg.matmul ins(%t, %b : memref<8x8xf32>, memref<8x8xf32>) outs(%c : memref<8x8xf32>)
  return
}

// -----

/// title: Keep a producer that is read on the way
/// spyre_only: false
/// The load must see what the fill wrote.
// CHECK-LABEL: func.func @observed(
// CHECK-NOT: {{linalg|scf.for}}
// CHECK: linalg.fill
// CHECK-NOT: {{linalg|scf.for}}
// CHECK: memref.load
// CHECK-NOT: {{linalg|scf.for}}
// CHECK: scf.for
// CHECK-NOT: {{linalg|scf.for}}
// CHECK: scf.for
// CHECK-NOT: {{linalg|scf.for}}
// CHECK: linalg.matmul
func.func @observed(%a: memref<8x8xf32>, %c: memref<8x8xf32>, %v: f32, %i: index) -> f32 {
  linalg.fill ins(%v : f32) outs(%c : memref<8x8xf32>)
  %x = memref.load %c[%i, %i] : memref<8x8xf32>
  linalg.matmul ins(%a, %a : memref<8x8xf32>, memref<8x8xf32>) outs(%c : memref<8x8xf32>)
  return %x : f32
}
