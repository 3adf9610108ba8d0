// RUN: opt %s --split-input-file --rewrite-descriptor-layout=strict=false | FileCheck %s --implicit-check-not=tt.spyre_tensor_layout --implicit-check-not=unrealized

/// title: Load whole sticks
/// tags: layout, descriptor-load
/// spyre_only: true
/// A tile that starts on a stick and fills its sticks is a box in the physical view.
// CHECK-LABEL: @whole(
// CHECK: sizes: [4, 8, 4], strides: [32, 4, 1]
// CHECK: %[[X:.*]] = ktdp.load %{{.*}} -> tensor<2x2x4xf32>
// CHECK-NOT: tensor.
// CHECK: ktdp.store %[[X]], %{{.*}} <2x2x4xindex>
#box2x8 = affine_set<(d0, d1) : (d0 >= 0, -d0 + 1 >= 0, d1 >= 0, -d1 + 7 >= 0)>
#box8x16 = affine_set<(d0, d1) : (d0 >= 0, -d0 + 7 >= 0, d1 >= 0, -d1 + 15 >= 0)>
#id2 = affine_map<(d0, d1) -> (d0, d1)>
func.func @whole(%pa: index, %pb: index) {
  %c0 = arith.constant 0 : index
  %a = ktdp.construct_memory_view %pa, sizes: [8, 16], strides: [16, 1] {coordinate_set = #box8x16, memory_space = #ktdp.memory_space<global>} : memref<8x16xf32>
  %a_desc = builtin.unrealized_conversion_cast %a : memref<8x16xf32> to !tt.tensordesc<8x16xf32>
  tt.spyre_tensor_layout %a_desc {phys_src = array<i64: 1, 0, 1>, phys_op = array<i64: 1, 0, 2>, phys_arg = array<i64: 4, 0, 4>} : <8x16xf32>
  %b = ktdp.construct_memory_view %pb, sizes: [8, 16], strides: [16, 1] {coordinate_set = #box8x16, memory_space = #ktdp.memory_space<global>} : memref<8x16xf32>
  %b_desc = builtin.unrealized_conversion_cast %b : memref<8x16xf32> to !tt.tensordesc<8x16xf32>
  tt.spyre_tensor_layout %b_desc {phys_src = array<i64: 1, 0, 1>, phys_op = array<i64: 1, 0, 2>, phys_arg = array<i64: 4, 0, 4>} : <8x16xf32>
  %x_tile = ktdp.construct_access_tile %a[%c0, 8] {access_tile_order = #id2, access_tile_set = #box2x8} : memref<8x16xf32> -> !ktdp.access_tile<2x8xindex>
  %x = ktdp.load %x_tile : <2x8xindex> -> tensor<2x8xf32>
  %b_tile = ktdp.construct_access_tile %b[%c0, %c0] {access_tile_order = #id2, access_tile_set = #box2x8} : memref<8x16xf32> -> !ktdp.access_tile<2x8xindex>
  ktdp.store %x, %b_tile : tensor<2x8xf32>, <2x8xindex>
  func.return
}

// -----

/// title: Lay out an array of dynamic size
/// tags: layout, dynamic-shape
/// spyre_only: true
/// On the device the strides are row-major over the physical sizes.
// CHECK-LABEL: @dynamic_view(
// CHECK: %[[STICKS:.*]] = arith.ceildivsi %arg1, %c4
// CHECK: %[[ROW:.*]] = arith.muli %c1, %c4
// CHECK: %[[STICK:.*]] = arith.muli %[[ROW]], %c8
// CHECK: sizes: [%[[STICKS]], 8, 4], strides: [%[[STICK]], %[[ROW]], %c1]
#box8xN = affine_set<(d0, d1)[s0] : (d0 >= 0, -d0 + 7 >= 0, d1 >= 0, -d1 + s0 - 1 >= 0)>
func.func @dynamic_view(%pa: index, %n: index) {
  %a = ktdp.construct_memory_view %pa, sizes: [8, %n], strides: [%n, 1] {coordinate_set = #box8xN, memory_space = #ktdp.memory_space<global>} : memref<8x?xf32>
  %a_desc = builtin.unrealized_conversion_cast %a : memref<8x?xf32> to !tt.tensordesc<8x8xf32>
  tt.spyre_tensor_layout %a_desc {phys_src = array<i64: 1, 0, 1>, phys_op = array<i64: 1, 0, 2>, phys_arg = array<i64: 4, 0, 4>} : <8x8xf32>
  func.return
}

// -----

/// title: Start anywhere in a stick
/// tags: layout, descriptor-load
/// spyre_only: true
/// A start that may be no multiple of the stick size makes each element find its own stick and lane. The value stays logical.
// CHECK-LABEL: @unaligned(
// CHECK: intermediate_variables(%[[R:[a-z0-9]+]], %[[C:[a-z0-9]+]])
// CHECK-SAME: [((%arg1 + %[[C]]) floordiv 4), (%c0 + %[[R]]), ((%arg1 + %[[C]]) mod 4)]
// CHECK-NEXT: %[[X:.*]] = ktdp.load %{{.*}} -> tensor<2x8xf32>
// CHECK-NEXT: return %[[X]]
#box2x8 = affine_set<(d0, d1) : (d0 >= 0, -d0 + 1 >= 0, d1 >= 0, -d1 + 7 >= 0)>
#box8x16 = affine_set<(d0, d1) : (d0 >= 0, -d0 + 7 >= 0, d1 >= 0, -d1 + 15 >= 0)>
#id2 = affine_map<(d0, d1) -> (d0, d1)>
func.func @unaligned(%pa: index, %n: index) -> tensor<2x8xf32> {
  %c0 = arith.constant 0 : index
  %a = ktdp.construct_memory_view %pa, sizes: [8, 16], strides: [16, 1] {coordinate_set = #box8x16, memory_space = #ktdp.memory_space<global>} : memref<8x16xf32>
  %a_desc = builtin.unrealized_conversion_cast %a : memref<8x16xf32> to !tt.tensordesc<8x16xf32>
  tt.spyre_tensor_layout %a_desc {phys_src = array<i64: 1, 0, 1>, phys_op = array<i64: 1, 0, 2>, phys_arg = array<i64: 4, 0, 4>} : <8x16xf32>
  %x_tile = ktdp.construct_access_tile %a[%c0, %n] {access_tile_order = #id2, access_tile_set = #box2x8} : memref<8x16xf32> -> !ktdp.access_tile<2x8xindex>
  %x = ktdp.load %x_tile : <2x8xindex> -> tensor<2x8xf32>
  func.return %x : tensor<2x8xf32>
}

// -----

/// title: Store part of the last stick
/// tags: layout, descriptor-store
/// spyre_only: true
/// A tile of a stick and a half is not rounded up, which would overwrite its neighbours.
// CHECK-LABEL: @partial(
// CHECK: ktdp.construct_indirect_access_tile
// CHECK-NEXT: ktdp.store %arg1, %{{.*}} : tensor<2x6xf32>, <2x6xindex>
#box2x6 = affine_set<(d0, d1) : (d0 >= 0, -d0 + 1 >= 0, d1 >= 0, -d1 + 5 >= 0)>
#box8x16 = affine_set<(d0, d1) : (d0 >= 0, -d0 + 7 >= 0, d1 >= 0, -d1 + 15 >= 0)>
#id2 = affine_map<(d0, d1) -> (d0, d1)>
func.func @partial(%pa: index, %x: tensor<2x6xf32>) {
  %c0 = arith.constant 0 : index
  %a = ktdp.construct_memory_view %pa, sizes: [8, 16], strides: [16, 1] {coordinate_set = #box8x16, memory_space = #ktdp.memory_space<global>} : memref<8x16xf32>
  %a_desc = builtin.unrealized_conversion_cast %a : memref<8x16xf32> to !tt.tensordesc<8x16xf32>
  tt.spyre_tensor_layout %a_desc {phys_src = array<i64: 1, 0, 1>, phys_op = array<i64: 1, 0, 2>, phys_arg = array<i64: 4, 0, 4>} : <8x16xf32>
  %a_tile = ktdp.construct_access_tile %a[%c0, %c0] {access_tile_order = #id2, access_tile_set = #box2x6} : memref<8x16xf32> -> !ktdp.access_tile<2x6xindex>
  ktdp.store %x, %a_tile : tensor<2x6xf32>, <2x6xindex>
  func.return
}

// -----

/// title: Load less than a stick
/// tags: layout, descriptor-load
/// spyre_only: true
/// A tile that cannot cross into the next stick is still a box.
// CHECK-LABEL: @sub_stick(
// CHECK: %[[STICK:.*]] = arith.divsi %[[N:.*]], %c4
// CHECK: %[[LANE:.*]] = arith.remsi %[[N]], %c4
// CHECK: ktdp.construct_access_tile %{{.*}}[%[[STICK]], %c0, %[[LANE]]] {{.*}} -> !ktdp.access_tile<1x8x2xindex>
#box8x16 = affine_set<(d0, d1) : (d0 >= 0, -d0 + 7 >= 0, d1 >= 0, -d1 + 15 >= 0)>
#box8x2 = affine_set<(d0, d1) : (d0 >= 0, -d0 + 7 >= 0, d1 >= 0, -d1 + 1 >= 0)>
#id2 = affine_map<(d0, d1) -> (d0, d1)>
func.func @sub_stick(%pa: index, %i: index) {
  %c0 = arith.constant 0 : index
  %a = ktdp.construct_memory_view %pa, sizes: [8, 16], strides: [16, 1] {coordinate_set = #box8x16, memory_space = #ktdp.memory_space<global>} : memref<8x16xf32>
  %a_desc = builtin.unrealized_conversion_cast %a : memref<8x16xf32> to !tt.tensordesc<8x16xf32>
  tt.spyre_tensor_layout %a_desc {phys_src = array<i64: 1, 0, 1>, phys_op = array<i64: 1, 0, 2>, phys_arg = array<i64: 4, 0, 4>} : <8x16xf32>
  %c2 = arith.constant 2 : index
  %n = arith.muli %i, %c2 : index
  %x_tile = ktdp.construct_access_tile %a[%c0, %n] {access_tile_order = #id2, access_tile_set = #box8x2} : memref<8x16xf32> -> !ktdp.access_tile<8x2xindex>
  %x = ktdp.load %x_tile : <8x2xindex> -> tensor<8x2xf32>
  func.return
}

// -----

/// title: Load a ragged number of rows
/// tags: layout, dynamic-shape
/// spyre_only: true
/// A dynamic extent on a dim that is not split keeps the tile a box.
// CHECK-LABEL: @ragged_rows(
// CHECK: ktdp.construct_access_tile {{.*}} symbols(%arg1) {{.*}} -> !ktdp.access_tile<2x?x4xindex>
// CHECK: tensor.collapse_shape {{.*}} tensor<?x2x4xf32> into tensor<?x8xf32>
#box8x16 = affine_set<(d0, d1) : (d0 >= 0, -d0 + 7 >= 0, d1 >= 0, -d1 + 15 >= 0)>
#boxNx8 = affine_set<(d0, d1)[s0] : (d0 >= 0, -d0 + s0 - 1 >= 0, d1 >= 0, -d1 + 7 >= 0)>
#id2 = affine_map<(d0, d1) -> (d0, d1)>
func.func @ragged_rows(%pa: index, %n: index) -> tensor<?x8xf32> {
  %c0 = arith.constant 0 : index
  %a = ktdp.construct_memory_view %pa, sizes: [8, 16], strides: [16, 1] {coordinate_set = #box8x16, memory_space = #ktdp.memory_space<global>} : memref<8x16xf32>
  %a_desc = builtin.unrealized_conversion_cast %a : memref<8x16xf32> to !tt.tensordesc<8x16xf32>
  tt.spyre_tensor_layout %a_desc {phys_src = array<i64: 1, 0, 1>, phys_op = array<i64: 1, 0, 2>, phys_arg = array<i64: 4, 0, 4>} : <8x16xf32>
  %x_tile = ktdp.construct_access_tile %a[%c0, %c0] symbols(%n) {access_tile_order = #id2, access_tile_set = #boxNx8} : memref<8x16xf32> -> !ktdp.access_tile<?x8xindex>
  %x = ktdp.load %x_tile : <?x8xindex> -> tensor<?x8xf32>
  func.return %x : tensor<?x8xf32>
}

// -----

/// title: Load a ragged number of columns
/// tags: layout, dynamic-shape
/// spyre_only: true
/// A dynamic extent on a split dim may end anywhere in a stick.
// CHECK-LABEL: @ragged_columns(
// CHECK: ktdp.construct_indirect_access_tile {{.*}} symbols(%arg1) {{.*}} -> !ktdp.access_tile<8x?xindex>
#box8x16 = affine_set<(d0, d1) : (d0 >= 0, -d0 + 7 >= 0, d1 >= 0, -d1 + 15 >= 0)>
#box8xN = affine_set<(d0, d1)[s0] : (d0 >= 0, -d0 + 7 >= 0, d1 >= 0, -d1 + s0 - 1 >= 0)>
#id2 = affine_map<(d0, d1) -> (d0, d1)>
func.func @ragged_columns(%pa: index, %n: index) -> tensor<8x?xf32> {
  %c0 = arith.constant 0 : index
  %a = ktdp.construct_memory_view %pa, sizes: [8, 16], strides: [16, 1] {coordinate_set = #box8x16, memory_space = #ktdp.memory_space<global>} : memref<8x16xf32>
  %a_desc = builtin.unrealized_conversion_cast %a : memref<8x16xf32> to !tt.tensordesc<8x16xf32>
  tt.spyre_tensor_layout %a_desc {phys_src = array<i64: 1, 0, 1>, phys_op = array<i64: 1, 0, 2>, phys_arg = array<i64: 4, 0, 4>} : <8x16xf32>
  %x_tile = ktdp.construct_access_tile %a[%c0, %c0] symbols(%n) {access_tile_order = #id2, access_tile_set = #box8xN} : memref<8x16xf32> -> !ktdp.access_tile<8x?xindex>
  %x = ktdp.load %x_tile : <8x?xindex> -> tensor<8x?xf32>
  func.return %x : tensor<8x?xf32>
}

// -----

/// title: Store to an array split on two dims
/// tags: layout, descriptor-store
/// spyre_only: true
/// A logical value is packed with a loop for each split dim.
// CHECK-LABEL: @two_splits(
// CHECK: scf.for %[[I:.*]] = %{{.*}} to %c2
// CHECK: %[[ROW:.*]] = arith.muli %[[I]], %c4
// CHECK: scf.for %[[J:.*]] = %{{.*}} to %c3
// CHECK: %[[COLUMN:.*]] = arith.muli %[[J]], %c4
// CHECK: %[[PART:.*]] = tensor.extract_slice %arg1[%[[ROW]], %[[COLUMN]]] [4, 4]
// CHECK: tensor.insert_slice %[[PART]] into %{{.*}}[%[[I]], %[[J]], 0, 0] [1, 1, 4, 4]
#box8x12 = affine_set<(d0, d1) : (d0 >= 0, -d0 + 7 >= 0, d1 >= 0, -d1 + 11 >= 0)>
#id2 = affine_map<(d0, d1) -> (d0, d1)>
func.func @two_splits(%pa: index, %x: tensor<8x12xf32>) {
  %c0 = arith.constant 0 : index
  %a = ktdp.construct_memory_view %pa, sizes: [8, 12], strides: [12, 1] {coordinate_set = #box8x12, memory_space = #ktdp.memory_space<global>} : memref<8x12xf32>
  %a_desc = builtin.unrealized_conversion_cast %a : memref<8x12xf32> to !tt.tensordesc<8x12xf32>
  tt.spyre_tensor_layout %a_desc {phys_src = array<i64: 0, 1, 0, 1>, phys_op = array<i64: 1, 1, 2, 2>, phys_arg = array<i64: 4, 4, 4, 4>} : <8x12xf32>
  %a_tile = ktdp.construct_access_tile %a[%c0, %c0] {access_tile_order = #id2, access_tile_set = #box8x12} : memref<8x12xf32> -> !ktdp.access_tile<8x12xindex>
  ktdp.store %x, %a_tile : tensor<8x12xf32>, <8x12xindex>
  func.return
}

// -----

/// title: Gather whole sticks
/// tags: layout, descriptor-gather
/// spyre_only: true
/// The tile gets a variable for each physical dim.
// CHECK-LABEL: @gather(
// CHECK: intermediate_variables(%[[S:[a-z0-9]+]], %[[R:[a-z0-9]+]], %[[L:[a-z0-9]+]])
// CHECK-SAME: [((%arg2 + %[[S]] * 4 + %[[L]]) floordiv 4), ind(%{{.*}}[%[[R]]]), ((%arg2 + %[[S]] * 4 + %[[L]]) mod 4)]
// CHECK-NEXT: ktdp.load %{{.*}} -> tensor<2x2x4xf32>
#box2x8 = affine_set<(d0, d1) : (d0 >= 0, -d0 + 1 >= 0, d1 >= 0, -d1 + 7 >= 0)>
#box8 = affine_set<(d0) : (d0 >= 0, -d0 + 7 >= 0)>
#box8x16 = affine_set<(d0, d1) : (d0 >= 0, -d0 + 7 >= 0, d1 >= 0, -d1 + 15 >= 0)>
#id2 = affine_map<(d0, d1) -> (d0, d1)>
func.func @gather(%pa: index, %prows: index, %n: index) {
  %a = ktdp.construct_memory_view %pa, sizes: [8, 16], strides: [16, 1] {coordinate_set = #box8x16, memory_space = #ktdp.memory_space<global>} : memref<8x16xf32>
  %a_desc = builtin.unrealized_conversion_cast %a : memref<8x16xf32> to !tt.tensordesc<8x16xf32>
  tt.spyre_tensor_layout %a_desc {phys_src = array<i64: 1, 0, 1>, phys_op = array<i64: 1, 0, 2>, phys_arg = array<i64: 4, 0, 4>} : <8x16xf32>
  %rows = ktdp.construct_memory_view %prows, sizes: [8], strides: [1] {coordinate_set = #box8, memory_space = #ktdp.memory_space<global>} : memref<8xi32>
  %tile = ktdp.construct_indirect_access_tile intermediate_variables(%r, %c) %a[ind(%rows[%r]), (%n + %c)] {variables_space_order = #id2, variables_space_set = #box2x8} : memref<8x16xf32>, memref<8xi32> -> !ktdp.access_tile<2x8xindex>
  %x = ktdp.load %tile : <2x8xindex> -> tensor<2x8xf32>
  func.return
}

// -----

/// title: Gather rows that are split into sticks
/// tags: layout, descriptor-gather
/// spyre_only: true
/// A subscript cannot divide the row that it reads, so sticks and lanes go through the scratchpad.
// CHECK-LABEL: @split_rows(
// CHECK: %[[ROWS:.*]] = ktdp.load %{{.*}} -> tensor<2xi32>
// CHECK: arith.divsi %[[ROWS]],
// CHECK: %[[STICKS:.*]] = ktdp.construct_memory_view %c0, {{.*}}ct_local
// CHECK: arith.remsi %[[ROWS]],
// CHECK: %[[LANES:.*]] = ktdp.construct_memory_view %c2, {{.*}}ct_local
// CHECK: [ind(%[[STICKS]][%[[R:[a-z0-9]+]]]), (%arg2 + %{{.*}}), ind(%[[LANES]][%[[R]]])]
#box2x8 = affine_set<(d0, d1) : (d0 >= 0, -d0 + 1 >= 0, d1 >= 0, -d1 + 7 >= 0)>
#box8 = affine_set<(d0) : (d0 >= 0, -d0 + 7 >= 0)>
#box8x16 = affine_set<(d0, d1) : (d0 >= 0, -d0 + 7 >= 0, d1 >= 0, -d1 + 15 >= 0)>
#id2 = affine_map<(d0, d1) -> (d0, d1)>
func.func @split_rows(%pa: index, %prows: index, %n: index) {
  %a = ktdp.construct_memory_view %pa, sizes: [8, 16], strides: [16, 1] {coordinate_set = #box8x16, memory_space = #ktdp.memory_space<global>} : memref<8x16xf32>
  %a_desc = builtin.unrealized_conversion_cast %a : memref<8x16xf32> to !tt.tensordesc<8x16xf32>
  tt.spyre_tensor_layout %a_desc {phys_src = array<i64: 0, 1, 0>, phys_op = array<i64: 1, 0, 2>, phys_arg = array<i64: 4, 0, 4>} : <8x16xf32>
  %rows = ktdp.construct_memory_view %prows, sizes: [8], strides: [1] {coordinate_set = #box8, memory_space = #ktdp.memory_space<global>} : memref<8xi32>
  %tile = ktdp.construct_indirect_access_tile intermediate_variables(%r, %c) %a[ind(%rows[%r]), (%n + %c)] {variables_space_order = #id2, variables_space_set = #box2x8} : memref<8x16xf32>, memref<8xi32> -> !ktdp.access_tile<2x8xindex>
  %x = ktdp.load %tile : <2x8xindex> -> tensor<2x8xf32>
  func.return
}

// -----

/// title: Scatter
/// tags: layout, descriptor-scatter
/// spyre_only: true
/// The data stays logical.
// CHECK-LABEL: @scatter(
// CHECK: intermediate_variables(%[[R:[a-z0-9]+]], %[[C:[a-z0-9]+]])
// CHECK-SAME: [((%arg2 + %[[C]]) floordiv 4), ind(%{{.*}}[%[[R]]]), ((%arg2 + %[[C]]) mod 4)]
// CHECK-NEXT: ktdp.store %arg3
#box2x8 = affine_set<(d0, d1) : (d0 >= 0, -d0 + 1 >= 0, d1 >= 0, -d1 + 7 >= 0)>
#box8 = affine_set<(d0) : (d0 >= 0, -d0 + 7 >= 0)>
#box8x16 = affine_set<(d0, d1) : (d0 >= 0, -d0 + 7 >= 0, d1 >= 0, -d1 + 15 >= 0)>
#id2 = affine_map<(d0, d1) -> (d0, d1)>
func.func @scatter(%pa: index, %prows: index, %n: index, %x: tensor<2x8xf32>) {
  %a = ktdp.construct_memory_view %pa, sizes: [8, 16], strides: [16, 1] {coordinate_set = #box8x16, memory_space = #ktdp.memory_space<global>} : memref<8x16xf32>
  %a_desc = builtin.unrealized_conversion_cast %a : memref<8x16xf32> to !tt.tensordesc<8x16xf32>
  tt.spyre_tensor_layout %a_desc {phys_src = array<i64: 1, 0, 1>, phys_op = array<i64: 1, 0, 2>, phys_arg = array<i64: 4, 0, 4>} : <8x16xf32>
  %rows = ktdp.construct_memory_view %prows, sizes: [8], strides: [1] {coordinate_set = #box8, memory_space = #ktdp.memory_space<global>} : memref<8xi32>
  %tile = ktdp.construct_indirect_access_tile intermediate_variables(%r, %c) %a[ind(%rows[%r]), (%n + %c)] {variables_space_order = #id2, variables_space_set = #box2x8} : memref<8x16xf32>, memref<8xi32> -> !ktdp.access_tile<2x8xindex>
  ktdp.store %x, %tile : tensor<2x8xf32>, <2x8xindex>
  func.return
}

// -----

/// title: Gather by rows that have a layout
/// tags: layout, descriptor-gather
/// spyre_only: true
/// The rows are read from their physical view too.
// CHECK-LABEL: @marked_rows(
// CHECK: %[[ROWS:.*]] = ktdp.construct_memory_view %arg1, sizes: [2, 4]
// CHECK: intermediate_variables(%[[R:[a-z0-9]+]],
// CHECK-SAME: ind(%[[ROWS]][%[[R]] floordiv 4, %[[R]] mod 4])
#box8 = affine_set<(d0) : (d0 >= 0, -d0 + 7 >= 0)>
#box8x16 = affine_set<(d0, d1) : (d0 >= 0, -d0 + 7 >= 0, d1 >= 0, -d1 + 15 >= 0)>
#box8x8 = affine_set<(d0, d1) : (d0 >= 0, -d0 + 7 >= 0, d1 >= 0, -d1 + 7 >= 0)>
#id2 = affine_map<(d0, d1) -> (d0, d1)>
func.func @marked_rows(%pa: index, %prows: index, %n: index) {
  %a = ktdp.construct_memory_view %pa, sizes: [8, 16], strides: [16, 1] {coordinate_set = #box8x16, memory_space = #ktdp.memory_space<global>} : memref<8x16xf32>
  %rows = ktdp.construct_memory_view %prows, sizes: [8], strides: [1] {coordinate_set = #box8, memory_space = #ktdp.memory_space<global>} : memref<8xi32>
  %rows_desc = builtin.unrealized_conversion_cast %rows : memref<8xi32> to !tt.tensordesc<8xi32>
  tt.spyre_tensor_layout %rows_desc {phys_src = array<i64: 0, 0>, phys_op = array<i64: 1, 2>, phys_arg = array<i64: 4, 4>} : <8xi32>
  %tile = ktdp.construct_indirect_access_tile intermediate_variables(%r, %c) %a[ind(%rows[%r]), (%n + %c)] {variables_space_order = #id2, variables_space_set = #box8x8} : memref<8x16xf32>, memref<8xi32> -> !ktdp.access_tile<8x8xindex>
  %x = ktdp.load %tile : <8x8xindex> -> tensor<8x8xf32>
  func.return
}
