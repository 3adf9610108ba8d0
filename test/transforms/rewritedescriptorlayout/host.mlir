// RUN: opt %s --split-input-file --rewrite-descriptor-layout='data-layout=host strict=false' | FileCheck %s --implicit-check-not=tt.spyre_tensor_layout --implicit-check-not=unrealized

/// title: View a host array as sticks
/// tags: layout, descriptor-load
/// spyre_only: true
/// Memory holds the logical array, so the physical view only has other strides.
// CHECK-LABEL: @sticks(
// CHECK: %[[VIEW:.*]] = ktdp.construct_memory_view %arg0, sizes: [4, 8, 4], strides: [4, 16, 1]
// CHECK: ktdp.construct_access_tile %[[VIEW]][
#box2x8 = affine_set<(d0, d1) : (d0 >= 0, -d0 + 1 >= 0, d1 >= 0, -d1 + 7 >= 0)>
#box8x16 = affine_set<(d0, d1) : (d0 >= 0, -d0 + 7 >= 0, d1 >= 0, -d1 + 15 >= 0)>
#id2 = affine_map<(d0, d1) -> (d0, d1)>
func.func @sticks(%pa: index) {
  %c0 = arith.constant 0 : index
  %a = ktdp.construct_memory_view %pa, sizes: [8, 16], strides: [16, 1] {coordinate_set = #box8x16, memory_space = #ktdp.memory_space<global>} : memref<8x16xf32>
  %a_desc = builtin.unrealized_conversion_cast %a : memref<8x16xf32> to !tt.tensordesc<8x16xf32>
  tt.spyre_tensor_layout %a_desc {phys_src = array<i64: 1, 0, 1>, phys_op = array<i64: 1, 0, 2>, phys_arg = array<i64: 4, 0, 4>} : <8x16xf32>
  %x_tile = ktdp.construct_access_tile %a[%c0, %c0] {access_tile_order = #id2, access_tile_set = #box2x8} : memref<8x16xf32> -> !ktdp.access_tile<2x8xindex>
  %x = ktdp.load %x_tile : <2x8xindex> -> tensor<2x8xf32>
  func.return
}

// -----

/// title: Start anywhere in a host array
/// tags: layout, descriptor-load
/// spyre_only: true
/// A tile that is no box of sticks stays on the logical view.
// CHECK-LABEL: @unaligned(
// CHECK: %[[VIEW:.*]] = ktdp.construct_memory_view %arg0, sizes: [8, 16]
// CHECK: ktdp.construct_access_tile %[[VIEW]][%c0, %arg1]
#box2x8 = affine_set<(d0, d1) : (d0 >= 0, -d0 + 1 >= 0, d1 >= 0, -d1 + 7 >= 0)>
#box8x16 = affine_set<(d0, d1) : (d0 >= 0, -d0 + 7 >= 0, d1 >= 0, -d1 + 15 >= 0)>
#id2 = affine_map<(d0, d1) -> (d0, d1)>
func.func @unaligned(%pa: index, %n: index) {
  %c0 = arith.constant 0 : index
  %a = ktdp.construct_memory_view %pa, sizes: [8, 16], strides: [16, 1] {coordinate_set = #box8x16, memory_space = #ktdp.memory_space<global>} : memref<8x16xf32>
  %a_desc = builtin.unrealized_conversion_cast %a : memref<8x16xf32> to !tt.tensordesc<8x16xf32>
  tt.spyre_tensor_layout %a_desc {phys_src = array<i64: 1, 0, 1>, phys_op = array<i64: 1, 0, 2>, phys_arg = array<i64: 4, 0, 4>} : <8x16xf32>
  %x_tile = ktdp.construct_access_tile %a[%c0, %n] {access_tile_order = #id2, access_tile_set = #box2x8} : memref<8x16xf32> -> !ktdp.access_tile<2x8xindex>
  %x = ktdp.load %x_tile : <2x8xindex> -> tensor<2x8xf32>
  func.return
}
