// RUN: opt %s --split-input-file --rewrite-descriptor-layout=strict=false | FileCheck %s --implicit-check-not=tt.spyre_tensor_layout --implicit-check-not=unrealized

/// title: Multiply a value by its transpose
/// tags: layout, matmul, transpose
/// spyre_only: true
/// The transpose applies to its own users only.
// CHECK-LABEL: @gram(
// CHECK: %[[X:.*]] = ktdp.load
// CHECK: scf.for %[[K:.*]] = %{{.*}} to %c2
// CHECK-NEXT: %[[A:.*]] = tensor.extract_slice %[[X]][%[[K]], 0, 0] [1, 8, 4]
// CHECK-NEXT: %[[B:.*]] = tensor.extract_slice %[[X]][%[[K]], 0, 0] [1, 8, 4]
// CHECK: %[[BT:.*]] = linalg.transpose ins(%[[B]] :
// CHECK-NEXT: linalg.matmul ins(%[[A]], %[[BT]] : tensor<8x4xf32>, tensor<4x8xf32>)
#box8x8 = affine_set<(d0, d1) : (d0 >= 0, -d0 + 7 >= 0, d1 >= 0, -d1 + 7 >= 0)>
#id2 = affine_map<(d0, d1) -> (d0, d1)>
func.func @gram(%pa: index, %init: tensor<8x8xf32>) -> tensor<8x8xf32> {
  %c0 = arith.constant 0 : index
  %a = ktdp.construct_memory_view %pa, sizes: [8, 8], strides: [8, 1] {coordinate_set = #box8x8, memory_space = #ktdp.memory_space<global>} : memref<8x8xf32>
  %a_desc = builtin.unrealized_conversion_cast %a : memref<8x8xf32> to !tt.tensordesc<8x8xf32>
  tt.spyre_tensor_layout %a_desc {phys_src = array<i64: 1, 0, 1>, phys_op = array<i64: 1, 0, 2>, phys_arg = array<i64: 4, 0, 4>} : <8x8xf32>
  %x_tile = ktdp.construct_access_tile %a[%c0, %c0] {access_tile_order = #id2, access_tile_set = #box8x8} : memref<8x8xf32> -> !ktdp.access_tile<8x8xindex>
  %x = ktdp.load %x_tile : <8x8xindex> -> tensor<8x8xf32>
  %empty = tensor.empty() : tensor<8x8xf32>
  %t = linalg.transpose ins(%x : tensor<8x8xf32>) outs(%empty : tensor<8x8xf32>) permutation = [1, 0]
  %z = linalg.matmul ins(%x, %t : tensor<8x8xf32>, tensor<8x8xf32>) outs(%init : tensor<8x8xf32>) -> tensor<8x8xf32>
  func.return %z : tensor<8x8xf32>
}

// -----

/// title: Multiply by a logical value
/// tags: layout, matmul
/// spyre_only: true
/// An input without a layout is sliced to match the sticks of the other. A sum of loads keeps their layout.
// CHECK-LABEL: @one_marked(
// CHECK: %[[SUM:.*]] = arith.addf %{{.*}} : tensor<2x8x4xf32>
// CHECK: scf.for %[[K:.*]] = %{{.*}} to %c2
// CHECK-NEXT: tensor.extract_slice %[[SUM]][%[[K]], 0, 0]
// CHECK: %[[ROW:.*]] = arith.muli %[[K]], %c4
// CHECK-NEXT: tensor.extract_slice %arg1[%[[ROW]], 0] [4, 8]
#box8x8 = affine_set<(d0, d1) : (d0 >= 0, -d0 + 7 >= 0, d1 >= 0, -d1 + 7 >= 0)>
#id2 = affine_map<(d0, d1) -> (d0, d1)>
func.func @one_marked(%pa: index, %y: tensor<8x8xf32>, %init: tensor<8x8xf32>) -> tensor<8x8xf32> {
  %c0 = arith.constant 0 : index
  %a = ktdp.construct_memory_view %pa, sizes: [8, 8], strides: [8, 1] {coordinate_set = #box8x8, memory_space = #ktdp.memory_space<global>} : memref<8x8xf32>
  %a_desc = builtin.unrealized_conversion_cast %a : memref<8x8xf32> to !tt.tensordesc<8x8xf32>
  tt.spyre_tensor_layout %a_desc {phys_src = array<i64: 1, 0, 1>, phys_op = array<i64: 1, 0, 2>, phys_arg = array<i64: 4, 0, 4>} : <8x8xf32>
  %x_tile = ktdp.construct_access_tile %a[%c0, %c0] {access_tile_order = #id2, access_tile_set = #box8x8} : memref<8x8xf32> -> !ktdp.access_tile<8x8xindex>
  %x = ktdp.load %x_tile : <8x8xindex> -> tensor<8x8xf32>
  %sum = arith.addf %x, %x : tensor<8x8xf32>
  %z = linalg.matmul ins(%sum, %y : tensor<8x8xf32>, tensor<8x8xf32>) outs(%init : tensor<8x8xf32>) -> tensor<8x8xf32>
  func.return %z : tensor<8x8xf32>
}

// -----

/// title: Split both dims of the product
/// tags: layout, matmul
/// spyre_only: true
/// Each split dim of the result gets a loop.
// CHECK-LABEL: @two_slabs(
// CHECK: scf.for {{.*}} -> (tensor<8x8xf32>)
// CHECK: scf.for {{.*}} -> (tensor<4x8xf32>)
// CHECK: linalg.matmul {{.*}} -> tensor<4x4xf32>
// CHECK-NEXT: tensor.insert_slice {{.*}} tensor<4x4xf32> into tensor<4x8xf32>
// CHECK: tensor.insert_slice {{.*}} tensor<4x8xf32> into tensor<8x8xf32>
#box8x8 = affine_set<(d0, d1) : (d0 >= 0, -d0 + 7 >= 0, d1 >= 0, -d1 + 7 >= 0)>
#id2 = affine_map<(d0, d1) -> (d0, d1)>
func.func @two_slabs(%pa: index, %pb: index, %init: tensor<8x8xf32>) -> tensor<8x8xf32> {
  %c0 = arith.constant 0 : index
  %a = ktdp.construct_memory_view %pa, sizes: [8, 8], strides: [8, 1] {coordinate_set = #box8x8, memory_space = #ktdp.memory_space<global>} : memref<8x8xf32>
  %a_desc = builtin.unrealized_conversion_cast %a : memref<8x8xf32> to !tt.tensordesc<8x8xf32>
  tt.spyre_tensor_layout %a_desc {phys_src = array<i64: 1, 0, 1>, phys_op = array<i64: 1, 0, 2>, phys_arg = array<i64: 4, 0, 4>} : <8x8xf32>
  %x_tile = ktdp.construct_access_tile %a[%c0, %c0] {access_tile_order = #id2, access_tile_set = #box8x8} : memref<8x8xf32> -> !ktdp.access_tile<8x8xindex>
  %x = ktdp.load %x_tile : <8x8xindex> -> tensor<8x8xf32>
  %b = ktdp.construct_memory_view %pb, sizes: [8, 8], strides: [8, 1] {coordinate_set = #box8x8, memory_space = #ktdp.memory_space<global>} : memref<8x8xf32>
  %b_desc = builtin.unrealized_conversion_cast %b : memref<8x8xf32> to !tt.tensordesc<8x8xf32>
  tt.spyre_tensor_layout %b_desc {phys_src = array<i64: 0, 1, 0>, phys_op = array<i64: 1, 0, 2>, phys_arg = array<i64: 4, 0, 4>} : <8x8xf32>
  %y_tile = ktdp.construct_access_tile %b[%c0, %c0] {access_tile_order = #id2, access_tile_set = #box8x8} : memref<8x8xf32> -> !ktdp.access_tile<8x8xindex>
  %y = ktdp.load %y_tile : <8x8xindex> -> tensor<8x8xf32>
  %z = linalg.matmul ins(%y, %x : tensor<8x8xf32>, tensor<8x8xf32>) outs(%init : tensor<8x8xf32>) -> tensor<8x8xf32>
  func.return %z : tensor<8x8xf32>
}

// -----

/// title: Contract sticks of different sizes
/// tags: layout, matmul
/// spyre_only: true
/// Inputs that disagree on the sticks of a dim are unpacked, and so is an accumulator.
// CHECK-LABEL: @different_sticks(
// CHECK: %[[X:.*]] = tensor.collapse_shape
// CHECK: %[[Y:.*]] = tensor.collapse_shape
// CHECK-NEXT: linalg.matmul ins(%[[X]], %[[Y]] : {{.*}}) outs(%[[X]] :
#box8x8 = affine_set<(d0, d1) : (d0 >= 0, -d0 + 7 >= 0, d1 >= 0, -d1 + 7 >= 0)>
#id2 = affine_map<(d0, d1) -> (d0, d1)>
func.func @different_sticks(%pa: index, %pb: index) -> tensor<8x8xf32> {
  %c0 = arith.constant 0 : index
  %a = ktdp.construct_memory_view %pa, sizes: [8, 8], strides: [8, 1] {coordinate_set = #box8x8, memory_space = #ktdp.memory_space<global>} : memref<8x8xf32>
  %a_desc = builtin.unrealized_conversion_cast %a : memref<8x8xf32> to !tt.tensordesc<8x8xf32>
  tt.spyre_tensor_layout %a_desc {phys_src = array<i64: 1, 0, 1>, phys_op = array<i64: 1, 0, 2>, phys_arg = array<i64: 2, 0, 2>} : <8x8xf32>
  %x_tile = ktdp.construct_access_tile %a[%c0, %c0] {access_tile_order = #id2, access_tile_set = #box8x8} : memref<8x8xf32> -> !ktdp.access_tile<8x8xindex>
  %x = ktdp.load %x_tile : <8x8xindex> -> tensor<8x8xf32>
  %b = ktdp.construct_memory_view %pb, sizes: [8, 8], strides: [8, 1] {coordinate_set = #box8x8, memory_space = #ktdp.memory_space<global>} : memref<8x8xf32>
  %b_desc = builtin.unrealized_conversion_cast %b : memref<8x8xf32> to !tt.tensordesc<8x8xf32>
  tt.spyre_tensor_layout %b_desc {phys_src = array<i64: 0, 1, 0>, phys_op = array<i64: 1, 0, 2>, phys_arg = array<i64: 4, 0, 4>} : <8x8xf32>
  %y_tile = ktdp.construct_access_tile %b[%c0, %c0] {access_tile_order = #id2, access_tile_set = #box8x8} : memref<8x8xf32> -> !ktdp.access_tile<8x8xindex>
  %y = ktdp.load %y_tile : <8x8xindex> -> tensor<8x8xf32>
  %z = linalg.matmul ins(%x, %y : tensor<8x8xf32>, tensor<8x8xf32>) outs(%x : tensor<8x8xf32>) -> tensor<8x8xf32>
  func.return %z : tensor<8x8xf32>
}

// -----

/// title: Reduce a vector of sticks
/// tags: layout, reduce
/// spyre_only: true
/// The sticks are reduced in order.
// CHECK-LABEL: @vector(
// CHECK: scf.for %[[K:.*]] = %{{.*}} to %c2 {{.*}} iter_args(%[[ACC:.*]] = %arg1)
// CHECK-NEXT: %[[STICK:.*]] = tensor.extract_slice %{{.*}}[%[[K]], 0] [1, 4]
// CHECK-NEXT: linalg.reduce {{.*}}ins(%[[STICK]] : tensor<4xf32>) outs(%[[ACC]] : tensor<f32>) dimensions = [0]
#box8 = affine_set<(d0) : (d0 >= 0, -d0 + 7 >= 0)>
#id1 = affine_map<(d0) -> (d0)>
func.func @vector(%pa: index, %init: tensor<f32>) {
  %c0 = arith.constant 0 : index
  %a = ktdp.construct_memory_view %pa, sizes: [8], strides: [1] {coordinate_set = #box8, memory_space = #ktdp.memory_space<global>} : memref<8xf32>
  %a_desc = builtin.unrealized_conversion_cast %a : memref<8xf32> to !tt.tensordesc<8xf32>
  tt.spyre_tensor_layout %a_desc {phys_src = array<i64: 0, 0>, phys_op = array<i64: 1, 2>, phys_arg = array<i64: 4, 4>} : <8xf32>
  %x_tile = ktdp.construct_access_tile %a[%c0] {access_tile_order = #id1, access_tile_set = #box8} : memref<8xf32> -> !ktdp.access_tile<8xindex>
  %x = ktdp.load %x_tile : <8xindex> -> tensor<8xf32>
  %sum = linalg.reduce { arith.addf } ins(%x : tensor<8xf32>) outs(%init : tensor<f32>) dimensions = [0]
  func.return
}

// -----

/// title: Reduce after rotating three dims
/// tags: layout, reduce, transpose
/// spyre_only: true
/// Dim 0 of the rotated value is the split one.
// CHECK-LABEL: @rotated(
// CHECK-NOT: linalg.transpose
// CHECK: linalg.reduce {{.*}}ins(%{{.*}} : tensor<2x3x4xf32>) {{.*}} dimensions = [2]
#box2x3x8 = affine_set<(d0, d1, d2) : (d0 >= 0, -d0 + 1 >= 0, d1 >= 0, -d1 + 2 >= 0, d2 >= 0, -d2 + 7 >= 0)>
#id3 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
func.func @rotated(%pa: index, %init: tensor<2x3xf32>) {
  %c0 = arith.constant 0 : index
  %a = ktdp.construct_memory_view %pa, sizes: [2, 3, 8], strides: [24, 8, 1] {coordinate_set = #box2x3x8, memory_space = #ktdp.memory_space<global>} : memref<2x3x8xf32>
  %a_desc = builtin.unrealized_conversion_cast %a : memref<2x3x8xf32> to !tt.tensordesc<2x3x8xf32>
  tt.spyre_tensor_layout %a_desc {phys_src = array<i64: 2, 0, 1, 2>, phys_op = array<i64: 1, 0, 0, 2>, phys_arg = array<i64: 4, 0, 0, 4>} : <2x3x8xf32>
  %x_tile = ktdp.construct_access_tile %a[%c0, %c0, %c0] {access_tile_order = #id3, access_tile_set = #box2x3x8} : memref<2x3x8xf32> -> !ktdp.access_tile<2x3x8xindex>
  %x = ktdp.load %x_tile : <2x3x8xindex> -> tensor<2x3x8xf32>
  %empty = tensor.empty() : tensor<8x2x3xf32>
  %t = linalg.transpose ins(%x : tensor<2x3x8xf32>) outs(%empty : tensor<8x2x3xf32>) permutation = [2, 0, 1]
  %sum = linalg.reduce { arith.addf } ins(%t : tensor<8x2x3xf32>) outs(%init : tensor<2x3xf32>) dimensions = [0]
  func.return
}

// -----

/// title: Reduce several operands
/// tags: layout, reduce
/// spyre_only: true
/// The operands are unpacked.
// CHECK-LABEL: @two_operands(
// CHECK: %[[X:.*]] = tensor.collapse_shape
// CHECK-NEXT: linalg.reduce ins(%[[X]], %arg1 :
#box8x8 = affine_set<(d0, d1) : (d0 >= 0, -d0 + 7 >= 0, d1 >= 0, -d1 + 7 >= 0)>
#id2 = affine_map<(d0, d1) -> (d0, d1)>
func.func @two_operands(%pa: index, %y: tensor<8x8xf32>, %init: tensor<8xf32>) {
  %c0 = arith.constant 0 : index
  %a = ktdp.construct_memory_view %pa, sizes: [8, 8], strides: [8, 1] {coordinate_set = #box8x8, memory_space = #ktdp.memory_space<global>} : memref<8x8xf32>
  %a_desc = builtin.unrealized_conversion_cast %a : memref<8x8xf32> to !tt.tensordesc<8x8xf32>
  tt.spyre_tensor_layout %a_desc {phys_src = array<i64: 1, 0, 1>, phys_op = array<i64: 1, 0, 2>, phys_arg = array<i64: 4, 0, 4>} : <8x8xf32>
  %x_tile = ktdp.construct_access_tile %a[%c0, %c0] {access_tile_order = #id2, access_tile_set = #box8x8} : memref<8x8xf32> -> !ktdp.access_tile<8x8xindex>
  %x = ktdp.load %x_tile : <8x8xindex> -> tensor<8x8xf32>
  %r:2 = linalg.reduce ins(%x, %y : tensor<8x8xf32>, tensor<8x8xf32>) outs(%init, %init : tensor<8xf32>, tensor<8xf32>) dimensions = [1]
    (%u: f32, %v: f32, %low: f32, %high: f32) {
      %min = arith.minnumf %u, %low : f32
      %max = arith.maxnumf %v, %high : f32
      linalg.yield %min, %max : f32, f32
    }
  func.return
}
