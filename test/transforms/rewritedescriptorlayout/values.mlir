// RUN: opt %s --split-input-file --rewrite-descriptor-layout | FileCheck %s --implicit-check-not=tt.spyre_tensor_layout --implicit-check-not=unrealized

/// title: Compute on sticks
/// tags: layout, elementwise
/// spyre_only: true
/// Element-wise ops work on the physical shape when their operands share a layout. Splats take any shape.
// CHECK-LABEL: @elementwise(
// CHECK: %[[X:.*]] = ktdp.load
// CHECK: %[[TWO:.*]] = arith.constant dense<2.000000e+00> : tensor<2x8x4xf32>
// CHECK: %[[SPLAT:.*]] = linalg.fill ins(%arg1 : f32) {{.*}} -> tensor<2x8x4xf32>
// CHECK: %[[Y:.*]] = math.fma %[[TWO]], %[[X]], %[[SPLAT]]
// CHECK: ktdp.store %[[Y]],
#box8x8 = affine_set<(d0, d1) : (d0 >= 0, -d0 + 7 >= 0, d1 >= 0, -d1 + 7 >= 0)>
#id2 = affine_map<(d0, d1) -> (d0, d1)>
func.func @elementwise(%pa: index, %s: f32) {
  %c0 = arith.constant 0 : index
  %a = ktdp.construct_memory_view %pa, sizes: [8, 8], strides: [8, 1] {coordinate_set = #box8x8, memory_space = #ktdp.memory_space<global>} : memref<8x8xf32>
  %a_desc = builtin.unrealized_conversion_cast %a : memref<8x8xf32> to !tt.tensordesc<8x8xf32>
  tt.spyre_tensor_layout %a_desc {phys_src = array<i64: 1, 0, 1>, phys_op = array<i64: 1, 0, 2>, phys_arg = array<i64: 4, 0, 4>} : <8x8xf32>
  %x_tile = ktdp.construct_access_tile %a[%c0, %c0] {access_tile_order = #id2, access_tile_set = #box8x8} : memref<8x8xf32> -> !ktdp.access_tile<8x8xindex>
  %x = ktdp.load %x_tile : <8x8xindex> -> tensor<8x8xf32>
  %two = arith.constant dense<2.0> : tensor<8x8xf32>
  %empty = tensor.empty() : tensor<8x8xf32>
  %splat = linalg.fill ins(%s : f32) outs(%empty : tensor<8x8xf32>) -> tensor<8x8xf32>
  %y = math.fma %two, %x, %splat : tensor<8x8xf32>
  %a_tile = ktdp.construct_access_tile %a[%c0, %c0] {access_tile_order = #id2, access_tile_set = #box8x8} : memref<8x8xf32> -> !ktdp.access_tile<8x8xindex>
  ktdp.store %y, %a_tile : tensor<8x8xf32>, <8x8xindex>
  func.return
}

// -----

/// title: Combine two layouts
/// tags: layout, elementwise
/// spyre_only: true
/// Equal physical shapes need not hold the same elements, so both values are unpacked.
// CHECK-LABEL: @mixed(
// CHECK: linalg.transpose {{.*}} permutation = [1, 0, 2]
// CHECK: %[[X:.*]] = tensor.collapse_shape %{{.*}} {{\[}}[0], [1, 2]]
// CHECK: linalg.transpose {{.*}} permutation = [0, 2, 1]
// CHECK: %[[Y:.*]] = tensor.collapse_shape %{{.*}} {{\[}}[0, 1], [2]]
// CHECK: arith.addf %[[X]], %[[Y]] : tensor<8x8xf32>
#box8x8 = affine_set<(d0, d1) : (d0 >= 0, -d0 + 7 >= 0, d1 >= 0, -d1 + 7 >= 0)>
#id2 = affine_map<(d0, d1) -> (d0, d1)>
func.func @mixed(%pa: index, %pb: index) -> tensor<8x8xf32> {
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
  %z = arith.addf %x, %y : tensor<8x8xf32>
  func.return %z : tensor<8x8xf32>
}

// -----

/// title: Copy between layouts
/// tags: layout, descriptor-store
/// spyre_only: true
/// The value is unpacked from one layout and packed into the other.
// CHECK-LABEL: @relayout(
// CHECK: %[[X:.*]] = tensor.collapse_shape
// CHECK: linalg.transpose ins(%[[X]] : {{.*}} permutation = [1, 0]
// CHECK: %[[PACKED:.*]] = scf.for
// CHECK: ktdp.store %[[PACKED]],
#box8x8 = affine_set<(d0, d1) : (d0 >= 0, -d0 + 7 >= 0, d1 >= 0, -d1 + 7 >= 0)>
#id2 = affine_map<(d0, d1) -> (d0, d1)>
func.func @relayout(%pa: index, %pb: index) {
  %c0 = arith.constant 0 : index
  %a = ktdp.construct_memory_view %pa, sizes: [8, 8], strides: [8, 1] {coordinate_set = #box8x8, memory_space = #ktdp.memory_space<global>} : memref<8x8xf32>
  %a_desc = builtin.unrealized_conversion_cast %a : memref<8x8xf32> to !tt.tensordesc<8x8xf32>
  tt.spyre_tensor_layout %a_desc {phys_src = array<i64: 1, 0, 1>, phys_op = array<i64: 1, 0, 2>, phys_arg = array<i64: 4, 0, 4>} : <8x8xf32>
  %x_tile = ktdp.construct_access_tile %a[%c0, %c0] {access_tile_order = #id2, access_tile_set = #box8x8} : memref<8x8xf32> -> !ktdp.access_tile<8x8xindex>
  %x = ktdp.load %x_tile : <8x8xindex> -> tensor<8x8xf32>
  %b = ktdp.construct_memory_view %pb, sizes: [8, 8], strides: [8, 1] {coordinate_set = #box8x8, memory_space = #ktdp.memory_space<global>} : memref<8x8xf32>
  %b_desc = builtin.unrealized_conversion_cast %b : memref<8x8xf32> to !tt.tensordesc<8x8xf32>
  tt.spyre_tensor_layout %b_desc {phys_src = array<i64: 0, 1, 0>, phys_op = array<i64: 1, 0, 2>, phys_arg = array<i64: 4, 0, 4>} : <8x8xf32>
  %b_tile = ktdp.construct_access_tile %b[%c0, %c0] {access_tile_order = #id2, access_tile_set = #box8x8} : memref<8x8xf32> -> !ktdp.access_tile<8x8xindex>
  ktdp.store %x, %b_tile : tensor<8x8xf32>, <8x8xindex>
  func.return
}

// -----

/// title: Undo a layout that only permutes
/// tags: layout, descriptor-load
/// spyre_only: true
/// A store to an unmarked array gets the logical order.
// CHECK-LABEL: @permuted(
// CHECK: %[[X:.*]] = ktdp.load
// CHECK: %[[LOGICAL:.*]] = linalg.transpose ins(%[[X]] : {{.*}} permutation = [1, 0]
// CHECK: ktdp.store %[[LOGICAL]],
#box8x8 = affine_set<(d0, d1) : (d0 >= 0, -d0 + 7 >= 0, d1 >= 0, -d1 + 7 >= 0)>
#id2 = affine_map<(d0, d1) -> (d0, d1)>
func.func @permuted(%pa: index, %pb: index) {
  %c0 = arith.constant 0 : index
  %a = ktdp.construct_memory_view %pa, sizes: [8, 8], strides: [8, 1] {coordinate_set = #box8x8, memory_space = #ktdp.memory_space<global>} : memref<8x8xf32>
  %a_desc = builtin.unrealized_conversion_cast %a : memref<8x8xf32> to !tt.tensordesc<8x8xf32>
  tt.spyre_tensor_layout %a_desc {phys_src = array<i64: 1, 0>, phys_op = array<i64: 0, 0>, phys_arg = array<i64: 0, 0>} : <8x8xf32>
  %b = ktdp.construct_memory_view %pb, sizes: [8, 8], strides: [8, 1] {coordinate_set = #box8x8, memory_space = #ktdp.memory_space<global>} : memref<8x8xf32>
  %x_tile = ktdp.construct_access_tile %a[%c0, %c0] {access_tile_order = #id2, access_tile_set = #box8x8} : memref<8x8xf32> -> !ktdp.access_tile<8x8xindex>
  %x = ktdp.load %x_tile : <8x8xindex> -> tensor<8x8xf32>
  %b_tile = ktdp.construct_access_tile %b[%c0, %c0] {access_tile_order = #id2, access_tile_set = #box8x8} : memref<8x8xf32> -> !ktdp.access_tile<8x8xindex>
  ktdp.store %x, %b_tile : tensor<8x8xf32>, <8x8xindex>
  func.return
}

// -----

/// title: Transpose into the same layout
/// tags: layout, transpose
/// spyre_only: true
/// The transpose moves data.
// CHECK-LABEL: @transpose(
// CHECK: linalg.transpose {{.*}} permutation = [0, 2, 1]
// CHECK-NEXT: %[[T:.*]] = tensor.collapse_shape
// CHECK: tensor.extract_slice %[[T]][0, %
#box8x8 = affine_set<(d0, d1) : (d0 >= 0, -d0 + 7 >= 0, d1 >= 0, -d1 + 7 >= 0)>
#id2 = affine_map<(d0, d1) -> (d0, d1)>
func.func @transpose(%pa: index) {
  %c0 = arith.constant 0 : index
  %a = ktdp.construct_memory_view %pa, sizes: [8, 8], strides: [8, 1] {coordinate_set = #box8x8, memory_space = #ktdp.memory_space<global>} : memref<8x8xf32>
  %a_desc = builtin.unrealized_conversion_cast %a : memref<8x8xf32> to !tt.tensordesc<8x8xf32>
  tt.spyre_tensor_layout %a_desc {phys_src = array<i64: 1, 0, 1>, phys_op = array<i64: 1, 0, 2>, phys_arg = array<i64: 4, 0, 4>} : <8x8xf32>
  %x_tile = ktdp.construct_access_tile %a[%c0, %c0] {access_tile_order = #id2, access_tile_set = #box8x8} : memref<8x8xf32> -> !ktdp.access_tile<8x8xindex>
  %x = ktdp.load %x_tile : <8x8xindex> -> tensor<8x8xf32>
  %empty = tensor.empty() : tensor<8x8xf32>
  %t = linalg.transpose ins(%x : tensor<8x8xf32>) outs(%empty : tensor<8x8xf32>) permutation = [1, 0]
  %a_tile = ktdp.construct_access_tile %a[%c0, %c0] {access_tile_order = #id2, access_tile_set = #box8x8} : memref<8x8xf32> -> !ktdp.access_tile<8x8xindex>
  ktdp.store %t, %a_tile : tensor<8x8xf32>, <8x8xindex>
  func.return
}

// -----

/// title: Transpose into the transposed layout
/// tags: layout, transpose
/// spyre_only: true
/// Sticks along columns become sticks along rows, so no data moves.
// CHECK-LABEL: @free_transpose(
// CHECK: %[[X:.*]] = ktdp.load
// CHECK-NOT: linalg.transpose
// CHECK: ktdp.store %[[X]],
#box8x8 = affine_set<(d0, d1) : (d0 >= 0, -d0 + 7 >= 0, d1 >= 0, -d1 + 7 >= 0)>
#id2 = affine_map<(d0, d1) -> (d0, d1)>
func.func @free_transpose(%pa: index, %pb: index) {
  %c0 = arith.constant 0 : index
  %a = ktdp.construct_memory_view %pa, sizes: [8, 8], strides: [8, 1] {coordinate_set = #box8x8, memory_space = #ktdp.memory_space<global>} : memref<8x8xf32>
  %a_desc = builtin.unrealized_conversion_cast %a : memref<8x8xf32> to !tt.tensordesc<8x8xf32>
  tt.spyre_tensor_layout %a_desc {phys_src = array<i64: 1, 0, 1>, phys_op = array<i64: 1, 0, 2>, phys_arg = array<i64: 4, 0, 4>} : <8x8xf32>
  %x_tile = ktdp.construct_access_tile %a[%c0, %c0] {access_tile_order = #id2, access_tile_set = #box8x8} : memref<8x8xf32> -> !ktdp.access_tile<8x8xindex>
  %x = ktdp.load %x_tile : <8x8xindex> -> tensor<8x8xf32>
  %b = ktdp.construct_memory_view %pb, sizes: [8, 8], strides: [8, 1] {coordinate_set = #box8x8, memory_space = #ktdp.memory_space<global>} : memref<8x8xf32>
  %b_desc = builtin.unrealized_conversion_cast %b : memref<8x8xf32> to !tt.tensordesc<8x8xf32>
  tt.spyre_tensor_layout %b_desc {phys_src = array<i64: 0, 1, 0>, phys_op = array<i64: 1, 0, 2>, phys_arg = array<i64: 4, 0, 4>} : <8x8xf32>
  %empty = tensor.empty() : tensor<8x8xf32>
  %t = linalg.transpose ins(%x : tensor<8x8xf32>) outs(%empty : tensor<8x8xf32>) permutation = [1, 0]
  %b_tile = ktdp.construct_access_tile %b[%c0, %c0] {access_tile_order = #id2, access_tile_set = #box8x8} : memref<8x8xf32> -> !ktdp.access_tile<8x8xindex>
  ktdp.store %t, %b_tile : tensor<8x8xf32>, <8x8xindex>
  func.return
}

// -----

/// title: Carry a value through a loop
/// tags: layout, control-flow
/// spyre_only: true
/// Loops, reshapes and every other user get the logical value.
// CHECK-LABEL: @carried(
// CHECK: %[[X:.*]] = tensor.collapse_shape
// CHECK: scf.for {{.*}} iter_args(%[[ACC:.*]] = %[[X]])
// CHECK-NEXT: arith.addf %[[ACC]], %[[X]] : tensor<8x8xf32>
#box8x8 = affine_set<(d0, d1) : (d0 >= 0, -d0 + 7 >= 0, d1 >= 0, -d1 + 7 >= 0)>
#id2 = affine_map<(d0, d1) -> (d0, d1)>
func.func @carried(%pa: index, %n: index) -> tensor<8x8xf32> {
  %c0 = arith.constant 0 : index
  %a = ktdp.construct_memory_view %pa, sizes: [8, 8], strides: [8, 1] {coordinate_set = #box8x8, memory_space = #ktdp.memory_space<global>} : memref<8x8xf32>
  %a_desc = builtin.unrealized_conversion_cast %a : memref<8x8xf32> to !tt.tensordesc<8x8xf32>
  tt.spyre_tensor_layout %a_desc {phys_src = array<i64: 1, 0, 1>, phys_op = array<i64: 1, 0, 2>, phys_arg = array<i64: 4, 0, 4>} : <8x8xf32>
  %x_tile = ktdp.construct_access_tile %a[%c0, %c0] {access_tile_order = #id2, access_tile_set = #box8x8} : memref<8x8xf32> -> !ktdp.access_tile<8x8xindex>
  %x = ktdp.load %x_tile : <8x8xindex> -> tensor<8x8xf32>
  %last = scf.for %i = %c0 to %n step %n iter_args(%acc = %x) -> tensor<8x8xf32> {
    %next = arith.addf %acc, %x : tensor<8x8xf32>
    scf.yield %next : tensor<8x8xf32>
  }
  func.return %last : tensor<8x8xf32>
}

// -----

/// title: Reduce a value across cores
/// tags: layout, inter-tile
/// spyre_only: true
/// The partial has the logical shape, as its identity does.
// CHECK-LABEL: @inter_tile(
// CHECK: %[[X:.*]] = tensor.collapse_shape
// CHECK: tt.inter_tile_reduce partials(%[[X]] : tensor<8x8xf32>)
#box8x8 = affine_set<(d0, d1) : (d0 >= 0, -d0 + 7 >= 0, d1 >= 0, -d1 + 7 >= 0)>
#id2 = affine_map<(d0, d1) -> (d0, d1)>
func.func @inter_tile(%pa: index, %zero: tensor<8x8xf32>) {
  %c0 = arith.constant 0 : index
  %a = ktdp.construct_memory_view %pa, sizes: [8, 8], strides: [8, 1] {coordinate_set = #box8x8, memory_space = #ktdp.memory_space<global>} : memref<8x8xf32>
  %a_desc = builtin.unrealized_conversion_cast %a : memref<8x8xf32> to !tt.tensordesc<8x8xf32>
  tt.spyre_tensor_layout %a_desc {phys_src = array<i64: 1, 0, 1>, phys_op = array<i64: 1, 0, 2>, phys_arg = array<i64: 4, 0, 4>} : <8x8xf32>
  %x_tile = ktdp.construct_access_tile %a[%c0, %c0] {access_tile_order = #id2, access_tile_set = #box8x8} : memref<8x8xf32> -> !ktdp.access_tile<8x8xindex>
  %x = ktdp.load %x_tile : <8x8xindex> -> tensor<8x8xf32>
  %sum = tt.inter_tile_reduce partials(%x : tensor<8x8xf32>) identities(%zero : tensor<8x8xf32>) axis = "k" mode = "all_reduce" combiner = "add"
    {coreIdToWkSlice = [{k = 0}, {k = 1}], numWkSlicesPerDim = {k = 2}} -> (tensor<8x8xf32>)
  func.return
}
