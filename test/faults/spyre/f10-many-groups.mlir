// F10. Groups are numbered as numbers, not as text.

// RUN: run %s --entry=eleven --spyre-ttir-to-ktir --grid=22 --auto --arg=iota:22x2xi32
tt.func public @eleven(%x: !tt.ptr<i32>, %y: !tt.ptr<i32>) {
  %c0 = arith.constant 0 : i32
  %c2 = arith.constant 2 : i32
  %c22 = arith.constant 22 : i32
  %l1 = arith.constant 1 : i64
  %l2 = arith.constant 2 : i64
  %dx = tt.make_tensor_descriptor %x, [%c22, %c2], [%l2, %l1] : <i32>, <1x2xi32>
  %dy = tt.make_tensor_descriptor %y, [%c22, %c2], [%l2, %l1] : <i32>, <1x2xi32>
  %id = tt.get_program_id x : i32
  %a = tt.descriptor_load %dx[%id, %c0] : !tt.tensordesc<1x2xi32> -> tensor<1x2xi32>
  %identity = arith.constant dense<0> : tensor<1x2xi32>
  %s = tt.inter_tile_reduce partials(%a : tensor<1x2xi32>) identities(%identity : tensor<1x2xi32>) axis = "k" mode = "all_reduce" combiner = "add"
      {coreIdToWkSlice = [{k = 0, m = 0}, {k = 1, m = 0}, {k = 0, m = 1}, {k = 1, m = 1}, {k = 0, m = 2}, {k = 1, m = 2}, {k = 0, m = 3}, {k = 1, m = 3}, {k = 0, m = 4}, {k = 1, m = 4}, {k = 0, m = 5}, {k = 1, m = 5}, {k = 0, m = 6}, {k = 1, m = 6}, {k = 0, m = 7}, {k = 1, m = 7}, {k = 0, m = 8}, {k = 1, m = 8}, {k = 0, m = 9}, {k = 1, m = 9}, {k = 0, m = 10}, {k = 1, m = 10}],
       numWkSlicesPerDim = {k = 2, m = 11}} -> (tensor<1x2xi32>)
  tt.descriptor_store %dy[%id, %c0], %s : !tt.tensordesc<1x2xi32>, tensor<1x2xi32>
  tt.return
}
