// F16. A load may drop the leading unit dimensions of its block.

// RUN: run %s --entry=row --spyre-ttir-to-ktir --grid=1 --auto --arg=iota:2x2x3xi32 --arg=at=1 --expect='y=dense<[9, 10, 11, 0]> : tensor<4xi32>'
tt.func public @row(%x: !tt.ptr<i32>, %y: !tt.ptr<i32>, %at: i32) {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  %c2 = arith.constant 2 : i32
  %c3 = arith.constant 3 : i32
  %c4 = arith.constant 4 : i32
  %l1 = arith.constant 1 : i64
  %l3 = arith.constant 3 : i64
  %l6 = arith.constant 6 : i64
  %dx = tt.make_tensor_descriptor %x, [%c2, %c2, %c3], [%l6, %l3, %l1] : <i32>, <1x1x4xi32>
  %dy = tt.make_tensor_descriptor %y, [%c4], [%l1] : <i32>, <4xi32>
  %a = tt.descriptor_load %dx[%at, %c1, %c0] : !tt.tensordesc<1x1x4xi32> -> tensor<4xi32>
  tt.descriptor_store %dy[%c0], %a : !tt.tensordesc<4xi32>, tensor<4xi32>
  tt.return
}
