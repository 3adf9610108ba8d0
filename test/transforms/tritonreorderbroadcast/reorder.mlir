// RUN: opt %s --split-input-file --triton-reorder-broadcast | FileCheck %s

/// title: Compute on scalars
/// tags: splat, elementwise
/// spyre_only: false
/// An op on splats runs once, and keeps its attributes.
// CHECK-LABEL: @uniform
// CHECK-NEXT: %[[TWO:.*]] = arith.constant 2.000000e+00 : f32
// CHECK-NEXT: %[[LESS:.*]] = arith.cmpf olt, %arg0, %[[TWO]] {note} : f32
// CHECK-NEXT: tt.splat %[[LESS]] : i1 -> tensor<8xi1>
tt.func @uniform(%x: f32) -> tensor<8xi1> {
  %two = arith.constant dense<2.0> : tensor<8xf32>
  %0 = tt.splat %x : f32 -> tensor<8xf32>
  %1 = arith.cmpf olt, %0, %two {note} : tensor<8xf32>
  tt.return %1 : tensor<8xi1>
}

// -----

/// title: Compute before broadcasting
/// tags: broadcast, elementwise
/// spyre_only: false
/// Splats shrink to the shape that the broadcasts share.
// CHECK-LABEL: @column
// CHECK-NEXT: %[[P:.*]] = tt.splat %arg0 : !tt.ptr<f32> -> tensor<4x1x!tt.ptr<f32>>
// CHECK-NEXT: %[[Q:.*]] = tt.addptr %[[P]], %arg1
// CHECK-NEXT: tt.broadcast %[[Q]]
tt.func @column(%p: !tt.ptr<f32>, %i: tensor<4x1xi32>) -> tensor<4x8x!tt.ptr<f32>> {
  %0 = tt.splat %p : !tt.ptr<f32> -> tensor<4x8x!tt.ptr<f32>>
  %1 = tt.broadcast %i : tensor<4x1xi32> -> tensor<4x8xi32>
  %2 = tt.addptr %0, %1 : tensor<4x8x!tt.ptr<f32>>, tensor<4x8xi32>
  tt.return %2 : tensor<4x8x!tt.ptr<f32>>
}

// -----

/// title: What stays at full size
/// tags: broadcast, elementwise
/// spyre_only: false
/// A row and a column, an op with effects, packed assembly, and a result that `tt` cannot splat.
// CHECK-LABEL: @kept
// CHECK: arith.addi {{.*}} : tensor<4x4xi32>
// CHECK: tt.extern_elementwise {{.*}} -> tensor<4x4xi32>
// CHECK: tt.elementwise_inline_asm {{.*}} -> tensor<4x4xi32>
// CHECK: arith.index_cast {{.*}} to tensor<4x4xindex>
tt.func @kept(%a: tensor<4x1xi32>, %b: tensor<1x4xi32>, %x: i32) -> (tensor<4x4xi32>, tensor<4x4xi32>, tensor<4x4xindex>) {
  %column = tt.broadcast %a : tensor<4x1xi32> -> tensor<4x4xi32>
  %row = tt.broadcast %b : tensor<1x4xi32> -> tensor<4x4xi32>
  %all = tt.splat %x : i32 -> tensor<4x4xi32>
  %0 = arith.addi %column, %row : tensor<4x4xi32>
  %1 = tt.extern_elementwise %all {libname = "", libpath = "", pure = false, symbol = "next"} : (tensor<4x4xi32>) -> tensor<4x4xi32>
  %2 = tt.elementwise_inline_asm "" {constraints = "", packed_element = 2 : i32, pure = true} %all : tensor<4x4xi32> -> tensor<4x4xi32>
  %3 = arith.index_cast %all : tensor<4x4xi32> to tensor<4x4xindex>
  tt.return %0, %2, %3 : tensor<4x4xi32>, tensor<4x4xi32>, tensor<4x4xindex>
}
