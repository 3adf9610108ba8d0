// F9. A consumer combines only the producers that depWkSlices gives it, and the tiles must be the grid.
// RUN: not opt %s --spyre-ttir-to-ktir=grid=8 2>&1 | FileCheck %s
// CHECK: coreIdToWkSlice lists 4 tiles, but the grid has 8 programs

// RUN: run %s --entry=some --spyre-ttir-to-ktir --grid=4 --auto --arg=iota:4x2xi32 --expect='y=dense<[2, 4, 2, 3, 6, 8, 12, 16]> : tensor<8xi32>'
tt.func public @some(%x: !tt.ptr<i32>, %y: !tt.ptr<i32>) {
  %c0 = arith.constant 0 : i32
  %c2 = arith.constant 2 : i32
  %c4 = arith.constant 4 : i32
  %l1 = arith.constant 1 : i64
  %l2 = arith.constant 2 : i64
  %dx = tt.make_tensor_descriptor %x, [%c4, %c2], [%l2, %l1] : <i32>, <1x2xi32>
  %dy = tt.make_tensor_descriptor %y, [%c4, %c2], [%l2, %l1] : <i32>, <1x2xi32>
  %id = tt.get_program_id x : i32
  %a = tt.descriptor_load %dx[%id, %c0] : !tt.tensordesc<1x2xi32> -> tensor<1x2xi32>
  %identity = arith.constant dense<0> : tensor<1x2xi32>
  %s = tt.inter_tile_reduce partials(%a : tensor<1x2xi32>) identities(%identity : tensor<1x2xi32>) axis = "k" mode = "all_reduce" combiner = "add"
      {coreIdToWkSlice = [{k = 0}, {k = 1}, {k = 2}, {k = 3}],
       depWkSlices = {"0" = [0, 1], "1" = [1], "2" = [0, 3], "3" = [0, 1, 2, 3]}, numWkSlicesPerDim = {k = 4}} -> (tensor<1x2xi32>)
  tt.descriptor_store %dy[%id, %c0], %s : !tt.tensordesc<1x2xi32>, tensor<1x2xi32>
  tt.return
}
