// RUN: opt %s --split-input-file --cse | FileCheck %s

/// title: A store separates loads
/// tags: descriptor-load
/// spyre_only: true
/// That holds whichever views are involved.
// CHECK-LABEL: @loads
// CHECK-NEXT: %[[X:.*]] = ktdp.load
// CHECK-NEXT: ktdp.store %[[X]]
// CHECK-NEXT: %[[Y:.*]] = ktdp.load
// CHECK-NEXT: return %[[X]], %[[Y]]
func.func @loads(%t: !ktdp.access_tile<4xindex>, %u: !ktdp.access_tile<4xindex>) -> (tensor<4xf16>, tensor<4xf16>) {
  %0 = ktdp.load %t : <4xindex> -> tensor<4xf16>
  %1 = ktdp.load %t : <4xindex> -> tensor<4xf16>
  ktdp.store %1, %u : tensor<4xf16>, <4xindex>
  %2 = ktdp.load %t : <4xindex> -> tensor<4xf16>
  return %0, %2 : tensor<4xf16>, tensor<4xf16>
}

// -----

/// title: Equal produces stay apart
/// tags: inter-tile
/// spyre_only: true
/// A future has exactly one use.
#set_tiles = affine_set<(i)[g] : (i - g * 4 >= 0, -i + g * 4 + 3 >= 0)>
#set_groups = affine_set<(g) : (g >= 0, -g + 1 >= 0)>
// CHECK-LABEL: @produces
// CHECK-COUNT-2: ktdp.inter_tile_produce
func.func @produces(%x: tensor<4xf16>) -> (tensor<4xf16>, tensor<4xf16>) {
  %e = ktdp.inter_tile_produce producer_tiles_per_group = #set_tiles -> <(tensor<4xf16>), groups = #set_groups> {
  ^bb0(%g: index):
    ktdp.yield_partial %x : tensor<4xf16>
  }
  %f = ktdp.inter_tile_produce producer_tiles_per_group = #set_tiles -> <(tensor<4xf16>), groups = #set_groups> {
  ^bb0(%g: index):
    ktdp.yield_partial %x : tensor<4xf16>
  }
  %0 = ktdp.inter_tile_consume(%e) consumer_tiles_per_group = #set_tiles : <(tensor<4xf16>), groups = #set_groups> -> tensor<4xf16>
  %1 = ktdp.inter_tile_consume(%f) consumer_tiles_per_group = #set_tiles : <(tensor<4xf16>), groups = #set_groups> -> tensor<4xf16>
  return %0, %1 : tensor<4xf16>, tensor<4xf16>
}
