// RUN: opt %s --split-input-file --rewrite-descriptor-layout --verify-diagnostics

/// title: Omit a dim
/// tags: layout
/// spyre_only: true
/// Each element needs a place of its own.
#box8x8 = affine_set<(d0, d1) : (d0 >= 0, -d0 + 7 >= 0, d1 >= 0, -d1 + 7 >= 0)>
func.func @omitted(%pa: index) {
  %a = ktdp.construct_memory_view %pa, sizes: [8, 8], strides: [8, 1] {coordinate_set = #box8x8, memory_space = #ktdp.memory_space<global>} : memref<8x8xf32>
  %a_desc = builtin.unrealized_conversion_cast %a : memref<8x8xf32> to !tt.tensordesc<8x8xf32>
  // expected-error @below {{logical dim 0 appears in no physical dim}}
  tt.spyre_tensor_layout %a_desc {phys_src = array<i64: 1, 1>, phys_op = array<i64: 1, 2>, phys_arg = array<i64: 4, 4>} : <8x8xf32>
  func.return
}

// -----

/// title: Give a mod without a floordiv
/// tags: layout
/// spyre_only: true
/// Elements of different sticks would share a place.
#box8x8 = affine_set<(d0, d1) : (d0 >= 0, -d0 + 7 >= 0, d1 >= 0, -d1 + 7 >= 0)>
func.func @lone(%pa: index) {
  %a = ktdp.construct_memory_view %pa, sizes: [8, 8], strides: [8, 1] {coordinate_set = #box8x8, memory_space = #ktdp.memory_space<global>} : memref<8x8xf32>
  %a_desc = builtin.unrealized_conversion_cast %a : memref<8x8xf32> to !tt.tensordesc<8x8xf32>
  // expected-error @below {{logical dim 1 needs both a floordiv entry and a mod entry}}
  tt.spyre_tensor_layout %a_desc {phys_src = array<i64: 0, 1>, phys_op = array<i64: 0, 2>, phys_arg = array<i64: 0, 4>} : <8x8xf32>
  func.return
}

// -----

/// title: Give a dim two stick sizes
/// tags: layout
/// spyre_only: true
/// The floordiv and the mod must agree.
#box8x8 = affine_set<(d0, d1) : (d0 >= 0, -d0 + 7 >= 0, d1 >= 0, -d1 + 7 >= 0)>
func.func @mismatched(%pa: index) {
  %a = ktdp.construct_memory_view %pa, sizes: [8, 8], strides: [8, 1] {coordinate_set = #box8x8, memory_space = #ktdp.memory_space<global>} : memref<8x8xf32>
  %a_desc = builtin.unrealized_conversion_cast %a : memref<8x8xf32> to !tt.tensordesc<8x8xf32>
  // expected-error @below {{logical dim 1 has floordiv 4 but mod 8}}
  tt.spyre_tensor_layout %a_desc {phys_src = array<i64: 1, 0, 1>, phys_op = array<i64: 1, 0, 2>, phys_arg = array<i64: 4, 0, 8>} : <8x8xf32>
  func.return
}

// -----

/// title: Give a descriptor two layouts
/// tags: layout
/// spyre_only: true
/// A layout may be repeated, but not changed.
#box8x8 = affine_set<(d0, d1) : (d0 >= 0, -d0 + 7 >= 0, d1 >= 0, -d1 + 7 >= 0)>
func.func @twice(%pa: index) {
  %a = ktdp.construct_memory_view %pa, sizes: [8, 8], strides: [8, 1] {coordinate_set = #box8x8, memory_space = #ktdp.memory_space<global>} : memref<8x8xf32>
  %a_desc = builtin.unrealized_conversion_cast %a : memref<8x8xf32> to !tt.tensordesc<8x8xf32>
  tt.spyre_tensor_layout %a_desc {phys_src = array<i64: 1, 0, 1>, phys_op = array<i64: 1, 0, 2>, phys_arg = array<i64: 4, 0, 4>} : <8x8xf32>
  tt.spyre_tensor_layout %a_desc {phys_src = array<i64: 1, 0, 1>, phys_op = array<i64: 1, 0, 2>, phys_arg = array<i64: 4, 0, 4>} : <8x8xf32>
  // expected-error @below {{the descriptor already has a different layout}}
  tt.spyre_tensor_layout %a_desc {phys_src = array<i64: 0, 1, 0>, phys_op = array<i64: 1, 0, 2>, phys_arg = array<i64: 4, 0, 4>} : <8x8xf32>
  func.return
}

// -----

/// title: Let a marked view escape
/// tags: layout
/// spyre_only: true
/// Only tiles can follow a layout.
#box8x8 = affine_set<(d0, d1) : (d0 >= 0, -d0 + 7 >= 0, d1 >= 0, -d1 + 7 >= 0)>
func.func @escapes(%pa: index) -> memref<8x8xf32> {
  // expected-note @+3 {{the layout is given here}}
  %a = ktdp.construct_memory_view %pa, sizes: [8, 8], strides: [8, 1] {coordinate_set = #box8x8, memory_space = #ktdp.memory_space<global>} : memref<8x8xf32>
  %a_desc = builtin.unrealized_conversion_cast %a : memref<8x8xf32> to !tt.tensordesc<8x8xf32>
  tt.spyre_tensor_layout %a_desc {phys_src = array<i64: 1, 0, 1>, phys_op = array<i64: 1, 0, 2>, phys_arg = array<i64: 4, 0, 4>} : <8x8xf32>
  // expected-error @below {{'func.return' would see a stick-tiled array as a logical one}}
  func.return %a : memref<8x8xf32>
}

// -----

/// title: Load less than a stick, strictly
/// tags: layout
/// spyre_only: true
/// By default the pass refuses what IBM's compiler does. `strict=false` and the pipeline lower it.
#box8x2 = affine_set<(d0, d1) : (d0 >= 0, -d0 + 7 >= 0, d1 >= 0, -d1 + 1 >= 0)>
#box8x8 = affine_set<(d0, d1) : (d0 >= 0, -d0 + 7 >= 0, d1 >= 0, -d1 + 7 >= 0)>
#id2 = affine_map<(d0, d1) -> (d0, d1)>
func.func @sub_stick(%pa: index) {
  %c0 = arith.constant 0 : index
  %a = ktdp.construct_memory_view %pa, sizes: [8, 8], strides: [8, 1] {coordinate_set = #box8x8, memory_space = #ktdp.memory_space<global>} : memref<8x8xf32>
  %a_desc = builtin.unrealized_conversion_cast %a : memref<8x8xf32> to !tt.tensordesc<8x8xf32>
  tt.spyre_tensor_layout %a_desc {phys_src = array<i64: 1, 0, 1>, phys_op = array<i64: 1, 0, 2>, phys_arg = array<i64: 4, 0, 4>} : <8x8xf32>
  // expected-error @below {{block extent of stick dim (2) is smaller than the stick size (4)}}
  %x_tile = ktdp.construct_access_tile %a[%c0, %c0] {access_tile_order = #id2, access_tile_set = #box8x2} : memref<8x8xf32> -> !ktdp.access_tile<8x2xindex>
  %x = ktdp.load %x_tile : <8x2xindex> -> tensor<8x2xf32>
  func.return
}

// -----

/// title: Load a dynamic tile, strictly
/// tags: layout
/// spyre_only: true
/// `strict=false` lowers this.
#box8x8 = affine_set<(d0, d1) : (d0 >= 0, -d0 + 7 >= 0, d1 >= 0, -d1 + 7 >= 0)>
#boxNx8 = affine_set<(d0, d1)[s0] : (d0 >= 0, -d0 + s0 - 1 >= 0, d1 >= 0, -d1 + 7 >= 0)>
#id2 = affine_map<(d0, d1) -> (d0, d1)>
func.func @dynamic(%pa: index, %n: index) {
  %c0 = arith.constant 0 : index
  %a = ktdp.construct_memory_view %pa, sizes: [8, 8], strides: [8, 1] {coordinate_set = #box8x8, memory_space = #ktdp.memory_space<global>} : memref<8x8xf32>
  %a_desc = builtin.unrealized_conversion_cast %a : memref<8x8xf32> to !tt.tensordesc<8x8xf32>
  tt.spyre_tensor_layout %a_desc {phys_src = array<i64: 1, 0, 1>, phys_op = array<i64: 1, 0, 2>, phys_arg = array<i64: 4, 0, 4>} : <8x8xf32>
  // expected-error @below {{cannot derive static block_shape}}
  %x_tile = ktdp.construct_access_tile %a[%c0, %c0] symbols(%n) {access_tile_order = #id2, access_tile_set = #boxNx8} : memref<8x8xf32> -> !ktdp.access_tile<?x8xindex>
  %x = ktdp.load %x_tile : <?x8xindex> -> tensor<?x8xf32>
  func.return
}

// -----

/// title: Gather split rows, strictly
/// tags: layout
/// spyre_only: true
/// `strict=false` lowers this.
#box8 = affine_set<(d0) : (d0 >= 0, -d0 + 7 >= 0)>
#box8x8 = affine_set<(d0, d1) : (d0 >= 0, -d0 + 7 >= 0, d1 >= 0, -d1 + 7 >= 0)>
#id2 = affine_map<(d0, d1) -> (d0, d1)>
func.func @split_rows(%pa: index, %prows: index, %n: index) {
  %a = ktdp.construct_memory_view %pa, sizes: [8, 8], strides: [8, 1] {coordinate_set = #box8x8, memory_space = #ktdp.memory_space<global>} : memref<8x8xf32>
  %a_desc = builtin.unrealized_conversion_cast %a : memref<8x8xf32> to !tt.tensordesc<8x8xf32>
  tt.spyre_tensor_layout %a_desc {phys_src = array<i64: 0, 1, 0>, phys_op = array<i64: 1, 0, 2>, phys_arg = array<i64: 4, 0, 4>} : <8x8xf32>
  %rows = ktdp.construct_memory_view %prows, sizes: [8], strides: [1] {coordinate_set = #box8, memory_space = #ktdp.memory_space<global>} : memref<8xi32>
  // expected-error @below {{stick-splitting the indirect (gather) row dim is not supported}}
  %tile = ktdp.construct_indirect_access_tile intermediate_variables(%r, %c) %a[ind(%rows[%r]), (%n + %c)] {variables_space_order = #id2, variables_space_set = #box8x8} : memref<8x8xf32>, memref<8xi32> -> !ktdp.access_tile<8x8xindex>
  func.return
}

// -----

/// title: Multiply by an unmarked array, strictly
/// tags: layout
/// spyre_only: true
/// `strict=false` lowers this.
#box8x8 = affine_set<(d0, d1) : (d0 >= 0, -d0 + 7 >= 0, d1 >= 0, -d1 + 7 >= 0)>
#id2 = affine_map<(d0, d1) -> (d0, d1)>
func.func @unmarked(%pa: index, %pb: index, %init: tensor<8x8xf32>) -> tensor<8x8xf32> {
  %c0 = arith.constant 0 : index
  %a = ktdp.construct_memory_view %pa, sizes: [8, 8], strides: [8, 1] {coordinate_set = #box8x8, memory_space = #ktdp.memory_space<global>} : memref<8x8xf32>
  %a_desc = builtin.unrealized_conversion_cast %a : memref<8x8xf32> to !tt.tensordesc<8x8xf32>
  tt.spyre_tensor_layout %a_desc {phys_src = array<i64: 1, 0, 1>, phys_op = array<i64: 1, 0, 2>, phys_arg = array<i64: 4, 0, 4>} : <8x8xf32>
  %x_tile = ktdp.construct_access_tile %a[%c0, %c0] {access_tile_order = #id2, access_tile_set = #box8x8} : memref<8x8xf32> -> !ktdp.access_tile<8x8xindex>
  %x = ktdp.load %x_tile : <8x8xindex> -> tensor<8x8xf32>
  %b = ktdp.construct_memory_view %pb, sizes: [8, 8], strides: [8, 1] {coordinate_set = #box8x8, memory_space = #ktdp.memory_space<global>} : memref<8x8xf32>
  %y_tile = ktdp.construct_access_tile %b[%c0, %c0] {access_tile_order = #id2, access_tile_set = #box8x8} : memref<8x8xf32> -> !ktdp.access_tile<8x8xindex>
  %y = ktdp.load %y_tile : <8x8xindex> -> tensor<8x8xf32>
  // expected-error @below {{operands share a stickified contraction axis but not all are annotated}}
  %z = linalg.matmul ins(%x, %y : tensor<8x8xf32>, tensor<8x8xf32>) outs(%init : tensor<8x8xf32>) -> tensor<8x8xf32>
  func.return %z : tensor<8x8xf32>
}
