// F10. Groups may be strided, and combine in any way. The refusals are in conversions/lowerintertile/invalid.mlir.

// RUN: run %s --entry=strided --spyre-ttir-to-ktir --grid=4 --auto --arg=iota:4x2xi32 --expect='y=dense<[4, 6, 8, 10, 4, 6, 8, 10]> : tensor<8xi32>'
tt.func public @strided(%x: !tt.ptr<i32>, %y: !tt.ptr<i32>) {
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
      {coreIdToWkSlice = [{k = 0, m = 0}, {k = 0, m = 1}, {k = 1, m = 0}, {k = 1, m = 1}],
       numWkSlicesPerDim = {k = 2, m = 2}} -> (tensor<1x2xi32>)
  tt.descriptor_store %dy[%id, %c0], %s : !tt.tensordesc<1x2xi32>, tensor<1x2xi32>
  tt.return
}

// RUN: run %s --entry=least --spyre-ttir-to-ktir --grid=4 --auto --arg=iota:4x2xi32 --expect='y=dense<[0, 1, 2, 3, 0, 1, 2, 3]> : tensor<8xi32>'
tt.func public @least(%x: !tt.ptr<i32>, %y: !tt.ptr<i32>) {
  %c0 = arith.constant 0 : i32
  %c2 = arith.constant 2 : i32
  %c4 = arith.constant 4 : i32
  %l1 = arith.constant 1 : i64
  %l2 = arith.constant 2 : i64
  %dx = tt.make_tensor_descriptor %x, [%c4, %c2], [%l2, %l1] : <i32>, <1x2xi32>
  %dy = tt.make_tensor_descriptor %y, [%c4, %c2], [%l2, %l1] : <i32>, <1x2xi32>
  %id = tt.get_program_id x : i32
  %a = tt.descriptor_load %dx[%id, %c0] : !tt.tensordesc<1x2xi32> -> tensor<1x2xi32>
  %identity = arith.constant dense<2147483647> : tensor<1x2xi32>
  %s = tt.inter_tile_reduce partials(%a : tensor<1x2xi32>) identities(%identity : tensor<1x2xi32>) axis = "k" mode = "all_reduce" combiner = "min"
      {coreIdToWkSlice = [{k = 0, m = 0}, {k = 0, m = 1}, {k = 1, m = 0}, {k = 1, m = 1}],
       numWkSlicesPerDim = {k = 2, m = 2}} -> (tensor<1x2xi32>)
  tt.descriptor_store %dy[%id, %c0], %s : !tt.tensordesc<1x2xi32>, tensor<1x2xi32>
  tt.return
}

// RUN: run %s --entry=custom --spyre-ttir-to-ktir --grid=4 --auto --arg=iota:4x2xi32 --expect='y=dense<[6, 7, 6, 7, 6, 7, 6, 7]> : tensor<8xi32>'
tt.func public @custom(%x: !tt.ptr<i32>, %y: !tt.ptr<i32>) {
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
  %s = tt.inter_tile_reduce partials(%a : tensor<1x2xi32>) identities(%identity : tensor<1x2xi32>) axis = "k" mode = "all_reduce" combiner = ""
      {coreIdToWkSlice = [{k = 0}, {k = 1}, {k = 2}, {k = 3}],
       numWkSlicesPerDim = {k = 4}} -> (tensor<1x2xi32>) {
  ^bb0(%p: i32, %q: i32):
    %r = arith.ori %p, %q : i32
    tt.reduce.return %r : i32
  }
  tt.descriptor_store %dy[%id, %c0], %s : !tt.tensordesc<1x2xi32>, tensor<1x2xi32>
  tt.return
}

// RUN: run %s --entry=marked --spyre-ttir-to-ktir --grid=4 --auto --arg=iota:4x2xi32 --expect='y=dense<[12, 16, 12, 16, 12, 16, 12, 16]> : tensor<8xi32>'
// RUN: run %s --entry=marked --spyre-ttir-to-ktir=data-layout=host --grid=4 --auto --arg=iota:4x2xi32 --expect='y=dense<[12, 16, 12, 16, 12, 16, 12, 16]> : tensor<8xi32>'
tt.func public @marked(%x: !tt.ptr<i32>, %y: !tt.ptr<i32>) {
  %c0 = arith.constant 0 : i32
  %c2 = arith.constant 2 : i32
  %c4 = arith.constant 4 : i32
  %l1 = arith.constant 1 : i64
  %l2 = arith.constant 2 : i64
  %dx = tt.make_tensor_descriptor %x, [%c4, %c2], [%l2, %l1] : <i32>, <1x2xi32>
  tt.spyre_tensor_layout %dx {phys_src = array<i64: 1, 0, 1>, phys_op = array<i64: 1, 0, 2>, phys_arg = array<i64: 2, 0, 2>} : <1x2xi32>
  %dy = tt.make_tensor_descriptor %y, [%c4, %c2], [%l2, %l1] : <i32>, <1x2xi32>
  %id = tt.get_program_id x : i32
  %a = tt.descriptor_load %dx[%id, %c0] : !tt.tensordesc<1x2xi32> -> tensor<1x2xi32>
  %identity = arith.constant dense<0> : tensor<1x2xi32>
  %s = tt.inter_tile_reduce partials(%a : tensor<1x2xi32>) identities(%identity : tensor<1x2xi32>) axis = "k" mode = "all_reduce" combiner = "add"
      {coreIdToWkSlice = [{k = 0}, {k = 1}, {k = 2}, {k = 3}],
       numWkSlicesPerDim = {k = 4}} -> (tensor<1x2xi32>)
  tt.descriptor_store %dy[%id, %c0], %s : !tt.tensordesc<1x2xi32>, tensor<1x2xi32>
  tt.return
}
