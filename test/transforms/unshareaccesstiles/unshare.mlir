// RUN: opt %s --unshare-access-tiles | FileCheck %s

/// title: Read back what was stored
/// spyre_only: true
/// The scheduler orders a load after a store only if each has its own access tile, which `--cse` takes away.
// CHECK-LABEL: @round_trip(
// CHECK-NEXT: %[[WRITTEN:.*]] = ktdp.construct_access_tile %arg0[0]
// CHECK-NEXT: ktdp.store %arg1, %[[WRITTEN]]
// CHECK-NEXT: %[[READ:.*]] = ktdp.construct_access_tile %arg0[0]
// CHECK-NEXT: ktdp.load %[[READ]]
func.func @round_trip(%view: memref<64xf16>, %x: tensor<64xf16>) -> tensor<64xf16> {
  %tile = ktdp.construct_access_tile %view[0] {access_tile_order = affine_map<(d0) -> (d0)>,
      access_tile_set = affine_set<(d0) : (d0 >= 0, -d0 + 63 >= 0)>} : memref<64xf16> -> !ktdp.access_tile<64xindex>
  ktdp.store %x, %tile : tensor<64xf16>, <64xindex>
  %y = ktdp.load %tile : <64xindex> -> tensor<64xf16>
  return %y : tensor<64xf16>
}
