// F1. A block that overhangs its array: loads pad, and stores clip.

// RUN: run %s --entry=pad --spyre-ttir-to-ktir --grid=1 --auto --arg=iota:2x3xf32 --arg=at=1 --expect='y=dense<[1.0, 2.0, 0x7FC00000, 0x7FC00000]> : tensor<4xf32>'
// RUN: run %s --entry=pad --spyre-ttir-to-ktir --grid=1 --auto --arg=iota:2x3xf32 --arg=at=-1 --expect='y=dense<[0x7FC00000, 0.0, 1.0, 2.0]> : tensor<4xf32>'
tt.func public @pad(%x: !tt.ptr<f32>, %y: !tt.ptr<f32>, %at: i32) {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  %c2 = arith.constant 2 : i32
  %c3 = arith.constant 3 : i32
  %c4 = arith.constant 4 : i32
  %l1 = arith.constant 1 : i64
  %l3 = arith.constant 3 : i64
  %l4 = arith.constant 4 : i64
  %dx = tt.make_tensor_descriptor %x, [%c2, %c3], [%l3, %l1] {padding = 2 : i32} : <f32>, <1x4xf32>
  %dy = tt.make_tensor_descriptor %y, [%c1, %c4], [%l4, %l1] : <f32>, <1x4xf32>
  %t = tt.descriptor_load %dx[%c0, %at] : !tt.tensordesc<1x4xf32> -> tensor<1x4xf32>
  tt.descriptor_store %dy[%c0, %c0], %t : !tt.tensordesc<1x4xf32>, tensor<1x4xf32>
  tt.return
}

// RUN: run %s --entry=clip --spyre-ttir-to-ktir --grid=1 --auto --expect='y=dense<[0, 0, 7, 0, 0, 0]> : tensor<6xi32>'
tt.func public @clip(%y: !tt.ptr<i32>) {
  %c0 = arith.constant 0 : i32
  %c2 = arith.constant 2 : i32
  %c3 = arith.constant 3 : i32
  %l1 = arith.constant 1 : i64
  %l3 = arith.constant 3 : i64
  %dy = tt.make_tensor_descriptor %y, [%c2, %c3], [%l3, %l1] : <i32>, <1x4xi32>
  %t = arith.constant dense<7> : tensor<1x4xi32>
  tt.descriptor_store %dy[%c0, %c2], %t : !tt.tensordesc<1x4xi32>, tensor<1x4xi32>
  tt.return
}

// RUN: run %s --entry=bad_rows --spyre-ttir-to-ktir --grid=1 --auto --arg=iota:3x2xi32 --arg='rows=dense<[2, -1, 3, 1]> : tensor<4xi32>' --expect='y=dense<[4, 5, 0, 0, 0, 0, 2, 3]> : tensor<8xi32>'
tt.func public @bad_rows(%x: !tt.ptr<i32>, %rows: !tt.ptr<i32>, %y: !tt.ptr<i32>) {
  %c0 = arith.constant 0 : i32
  %c2 = arith.constant 2 : i32
  %c3 = arith.constant 3 : i32
  %c4 = arith.constant 4 : i32
  %l1 = arith.constant 1 : i64
  %l2 = arith.constant 2 : i64
  %dx = tt.make_tensor_descriptor %x, [%c3, %c2], [%l2, %l1] : <i32>, <1x2xi32>
  %drows = tt.make_tensor_descriptor %rows, [%c4], [%l1] : <i32>, <4xi32>
  %dy = tt.make_tensor_descriptor %y, [%c4, %c2], [%l2, %l1] : <i32>, <4x2xi32>
  %r = tt.descriptor_load %drows[%c0] : !tt.tensordesc<4xi32> -> tensor<4xi32>
  %t = tt.descriptor_gather %dx[%r, %c0] : (!tt.tensordesc<1x2xi32>, tensor<4xi32>, i32) -> tensor<4x2xi32>
  tt.descriptor_store %dy[%c0, %c0], %t : !tt.tensordesc<4x2xi32>, tensor<4x2xi32>
  tt.return
}
