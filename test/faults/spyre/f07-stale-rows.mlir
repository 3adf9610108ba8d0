// F7. A gather uses the rows that were loaded, whatever their array now holds, and in whatever layout.

// RUN: run %s --entry=overwritten --spyre-ttir-to-ktir --grid=1 --auto --arg=iota:4x2xi32 --arg='rows=dense<[[3, 1], [2, 0]]> : tensor<2x2xi32>' --expect='y=dense<[6, 7, 2, 3, 4, 5, 0, 1]> : tensor<8xi32>'
tt.func public @overwritten(%x: !tt.ptr<i32>, %rows: !tt.ptr<i32>, %y: !tt.ptr<i32>) {
  %c0 = arith.constant 0 : i32
  %c2 = arith.constant 2 : i32
  %c4 = arith.constant 4 : i32
  %l1 = arith.constant 1 : i64
  %l2 = arith.constant 2 : i64
  %l4 = arith.constant 4 : i64
  %dx = tt.make_tensor_descriptor %x, [%c4, %c2], [%l2, %l1] : <i32>, <1x2xi32>
  %drows = tt.make_tensor_descriptor %rows, [%c2, %c2], [%l2, %l1] : <i32>, <2x2xi32>
  %dy = tt.make_tensor_descriptor %y, [%c2, %c2, %c2], [%l4, %l2, %l1] : <i32>, <2x2x2xi32>
  %r = tt.descriptor_load %drows[%c0, %c0] : !tt.tensordesc<2x2xi32> -> tensor<2x2xi32>
  %zero = arith.constant dense<0> : tensor<2x2xi32>
  tt.descriptor_store %drows[%c0, %c0], %zero : !tt.tensordesc<2x2xi32>, tensor<2x2xi32>
  %t = tt.descriptor_gather %dx[%r, %c0] : (!tt.tensordesc<1x2xi32>, tensor<2x2xi32>, i32) -> tensor<2x2x2xi32>
  tt.descriptor_store %dy[%c0, %c0, %c0], %t : !tt.tensordesc<2x2x2xi32>, tensor<2x2x2xi32>
  tt.return
}

// RUN: run %s --entry=marked --spyre-ttir-to-ktir --grid=1 --auto --arg=iota:4x2xi32 --arg='rows=dense<[[3, 1], [2, 0]]> : tensor<2x2xi32>' --expect='y=dense<[6, 7, 2, 3, 4, 5, 0, 1]> : tensor<8xi32>'
// RUN: run %s --entry=marked --spyre-ttir-to-ktir=data-layout=host --grid=1 --auto --arg=iota:4x2xi32 --arg='rows=dense<[[3, 1], [2, 0]]> : tensor<2x2xi32>' --expect='y=dense<[6, 7, 2, 3, 4, 5, 0, 1]> : tensor<8xi32>'
tt.func public @marked(%x: !tt.ptr<i32>, %rows: !tt.ptr<i32>, %y: !tt.ptr<i32>) {
  %c0 = arith.constant 0 : i32
  %c2 = arith.constant 2 : i32
  %c4 = arith.constant 4 : i32
  %l1 = arith.constant 1 : i64
  %l2 = arith.constant 2 : i64
  %l4 = arith.constant 4 : i64
  %dx = tt.make_tensor_descriptor %x, [%c4, %c2], [%l2, %l1] : <i32>, <1x2xi32>
  %drows = tt.make_tensor_descriptor %rows, [%c2, %c2], [%l2, %l1] : <i32>, <2x2xi32>
  tt.spyre_tensor_layout %drows {phys_src = array<i64: 1, 0>, phys_op = array<i64: 0, 0>, phys_arg = array<i64: 0, 0>} : <2x2xi32>
  %dy = tt.make_tensor_descriptor %y, [%c2, %c2, %c2], [%l4, %l2, %l1] : <i32>, <2x2x2xi32>
  %r = tt.descriptor_load %drows[%c0, %c0] : !tt.tensordesc<2x2xi32> -> tensor<2x2xi32>
  %t = tt.descriptor_gather %dx[%r, %c0] : (!tt.tensordesc<1x2xi32>, tensor<2x2xi32>, i32) -> tensor<2x2x2xi32>
  tt.descriptor_store %dy[%c0, %c0, %c0], %t : !tt.tensordesc<2x2x2xi32>, tensor<2x2x2xi32>
  tt.return
}
