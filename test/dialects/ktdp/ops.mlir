// RUN: opt %s --split-input-file | FileCheck %s
// RUN: opt %s --split-input-file --mlir-print-op-generic | opt --split-input-file | FileCheck %s

/// title: Views and direct tiles
/// tags: descriptor-load
/// spyre_only: true
/// A tile's anchor is affine in any `index` values.
#map = affine_map<(d0, d1) -> (d0, d1)>
#set = affine_set<(d0, d1)[s0] : (d0 >= 0, -d0 + s0 - 1 >= 0, d1 >= 0, -d1 + 63 >= 0)>
func.func @direct(%base: index, %arg: !ktdp.runtime_arg<index, upperbound=64, granularity=4>) {
  // CHECK: ktdp.get_compute_tile_id : index, index
  %x, %y = ktdp.get_compute_tile_id : index, index
  // CHECK: ktdp.runtime_arg_extract value from %{{[^ ]+}} : <index, granularity=4, upperbound=64> -> index
  %n = ktdp.runtime_arg_extract value from %arg : <index, granularity=4, upperbound=64> -> index
  // CHECK: ktdp.construct_memory_view %{{[^ ]+}}, sizes: [%{{[^ ]+}}, 64], strides: [%{{[^ ]+}}, 1] {coordinate_set = #{{[a-z0-9]+}}, memory_space = #ktdp.memory_space<ct_local, ct_id = 7>} : memref<?x64xf16>
  %v = ktdp.construct_memory_view %base, sizes: [%n, 64], strides: [%y, 1] {coordinate_set = #set, memory_space = #ktdp.memory_space<ct_local, ct_id = 7>} : memref<?x64xf16>
  // CHECK: ktdp.construct_distributed_memory_view(%{{[^ ]+}}, %{{[^ ]+}} : memref<?x64xf16>, memref<?x64xf16>) : memref<?x64xf16>
  %w = ktdp.construct_distributed_memory_view(%v, %v : memref<?x64xf16>, memref<?x64xf16>) : memref<?x64xf16>
  // CHECK: ktdp.construct_access_tile %{{[^ ]+}}[%{{[^ ]+}} * 2 + 1, 0] symbols(%{{[^ ]+}}) {access_tile_order = #{{[a-z0-9]+}}, access_tile_set = #{{[a-z0-9]+}}} : memref<?x64xf16> -> !ktdp.access_tile<?x64xindex>
  %t = ktdp.construct_access_tile %w[%x * 2 + 1, 0] symbols(%n) {access_tile_order = #map, access_tile_set = #set} : memref<?x64xf16> -> !ktdp.access_tile<?x64xindex>
  // CHECK: ktdp.load %{{[^ ]+}} : <?x64xindex> -> tensor<?x64xf16>
  %d = ktdp.load %t : <?x64xindex> -> tensor<?x64xf16>
  // CHECK: ktdp.store %{{[^ ]+}}, %{{[^ ]+}} : tensor<?x64xf16>, <?x64xindex>
  ktdp.store %d, %t : tensor<?x64xf16>, <?x64xindex>
  return
}

// -----

/// title: An indirect tile
/// tags: indirect-tile
/// spyre_only: true
/// The variables' names are local to the op, and a sum prints its captured values first.
#map = affine_map<(d0, d1) -> (d0, d1)>
#set = affine_set<(d0, d1)[s0] : (d0 >= 0, -d0 + s0 - 1 >= 0, d1 >= 0, -d1 + 63 >= 0)>
// CHECK-LABEL: @indirect
// CHECK-NEXT: intermediate_variables(%arg4, %arg5) %arg0[ind(%arg1[%arg2 + %arg4, 0]), (%arg3 + %arg5 floordiv 2)] symbols(%arg3) {
// CHECK-SAME: } : memref<512x128xf16>, memref<32x1xi32> -> !ktdp.access_tile<?x64xindex>
func.func @indirect(%v: memref<512x128xf16>, %rows: memref<32x1xi32>, %i: index, %j: index) {
  %t = ktdp.construct_indirect_access_tile intermediate_variables(%r, %c) %v[ind(%rows[%r + %i, 0]), (%j + %c floordiv 2)] symbols(%j)
      {variables_space_order = #map, variables_space_set = #set} : memref<512x128xf16>, memref<32x1xi32> -> !ktdp.access_tile<?x64xindex>
  return
}

// -----

/// title: Send tensors between cores
/// tags: inter-tile
/// spyre_only: true
/// A produce pairs with a reduce or a consume.
#set_tiles = affine_set<(i)[g] : (i - g * 4 >= 0, -i + g * 4 + 3 >= 0)>
#set_groups = affine_set<(g) : (g >= 0, -g + 1 >= 0)>
func.func @exchange(%x: tensor<4xf16>) {
  // CHECK: ktdp.inter_tile_produce producer_tiles_per_group = #{{[a-z0-9]+}} -> <(tensor<4xf16>), groups = #{{[a-z0-9]+}}> {
  %f = ktdp.inter_tile_produce producer_tiles_per_group = #set_tiles -> <(tensor<4xf16>), groups = #set_groups> {
  ^bb0(%g: index):
    // CHECK: ktdp.yield_partial %{{[^ ]+}} : tensor<4xf16>
    ktdp.yield_partial %x : tensor<4xf16>
  }
  // CHECK: ktdp.inter_tile_reduce(%{{[^ ]+}}) consumer_tiles_per_group = #{{[a-z0-9]+}}, identity(%{{[^ ]+}} : tensor<4xf16>) : <(tensor<4xf16>), groups = #{{[a-z0-9]+}}> -> tensor<4xf16> {
  %0 = ktdp.inter_tile_reduce(%f) consumer_tiles_per_group = #set_tiles, identity(%x : tensor<4xf16>) : <(tensor<4xf16>), groups = #set_groups> -> tensor<4xf16> {
  ^bb0(%a: tensor<4xf16>, %b: tensor<4xf16>):
    // CHECK: ktdp.yield_reduced %{{[^ ]+}} : tensor<4xf16>
    ktdp.yield_reduced %a : tensor<4xf16>
  }
  // CHECK: ktdp.inter_tile_consume(%{{[^ ]+}}) consumer_tiles_per_group = #{{[a-z0-9]+}}, producer_dependency_per_consumer = #{{[a-z0-9]+}} : <(tensor<4xf16>), groups = #{{[a-z0-9]+}}> -> tensor<4xf16>
  %1 = ktdp.inter_tile_consume(%f) consumer_tiles_per_group = #set_tiles, producer_dependency_per_consumer = #set_tiles : <(tensor<4xf16>), groups = #set_groups> -> tensor<4xf16>
  return
}

// -----

/// title: Older spellings
/// tags: older-spelling
/// spyre_only: true
/// They print in the newest spelling.
#set_tiles = affine_set<(i)[g] : (i - g * 4 >= 0, -i + g * 4 + 3 >= 0)>
#set_groups = affine_set<(g) : (g >= 0, -g + 1 >= 0)>
// CHECK-LABEL: @older
// CHECK-SAME: #ktdp.memory_space<global>
// CHECK-SAME: #ktdp.memory_space<ct_local, ct_id = 3>
// CHECK-NEXT: producer_tiles_per_group = #{{[a-z0-9]+}} -> <(tensor<4xf16>), groups = #
func.func @older(%x: tensor<4xf16>, %a: memref<4xf16, #ktdp.spyre_memory_space<HBM>>, %b: memref<4xf16, #ktdp.spyre_memory_space<LX, core = 3>>) {
  %f = ktdp.inter_tile_produce producer_tiles_per_group = #set_tiles : tensor<4xf16> -> !ktdp.tile_future<tensor<4xf16>, groups = #set_groups> {
  ^bb0(%g: index):
    ktdp.yield_partial %x : tensor<4xf16>
  }
  return
}
