// F11. Programs that work together keep their grid, even if they read no id.

// RUN: run %s --entry=count --spyre-ttir-to-ktir --grid=3 --auto --expect='y=dense<3> : tensor<1xi32>'
tt.func public @count(%y: !tt.ptr<i32>) {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  %l1 = arith.constant 1 : i64
  %dy = tt.make_tensor_descriptor %y, [%c1], [%l1] : <i32>, <1xi32>
  %one = arith.constant dense<1> : tensor<1xi32>
  %zero = arith.constant dense<0> : tensor<1xi32>
  %s = tt.inter_tile_reduce partials(%one : tensor<1xi32>) identities(%zero : tensor<1xi32>) axis = "k" mode = "all_reduce" combiner = "add"
      {coreIdToWkSlice = [{k = 0}, {k = 1}, {k = 2}], numWkSlicesPerDim = {k = 3}} -> (tensor<1xi32>)
  tt.descriptor_store %dy[%c0], %s : !tt.tensordesc<1xi32>, tensor<1xi32>
  tt.return
}
