// F4. A transpose of a marked load reaches its store, the right way round, and spares the load's other users.

// RUN: run %s --entry=rotate --spyre-ttir-to-ktir --grid=1 --auto --arg=iota:2x2x2xf32 --expect=z=iota:8xf32 --expect='y=dense<[0.0, 4.0, 1.0, 5.0, 2.0, 6.0, 3.0, 7.0]> : tensor<8xf32>'
// RUN: run %s --entry=rotate --spyre-ttir-to-ktir=data-layout=host --grid=1 --auto --arg=iota:2x2x2xf32 --expect=z=iota:8xf32 --expect='y=dense<[0.0, 4.0, 1.0, 5.0, 2.0, 6.0, 3.0, 7.0]> : tensor<8xf32>'
tt.func public @rotate(%x: !tt.ptr<f32>, %y: !tt.ptr<f32>, %z: !tt.ptr<f32>) {
  %c0 = arith.constant 0 : i32
  %c2 = arith.constant 2 : i32
  %l1 = arith.constant 1 : i64
  %l2 = arith.constant 2 : i64
  %l4 = arith.constant 4 : i64
  %dx = tt.make_tensor_descriptor %x, [%c2, %c2, %c2], [%l4, %l2, %l1] : <f32>, <2x2x2xf32>
  tt.spyre_tensor_layout %dx {phys_src = array<i64: 2, 0, 1, 2>, phys_op = array<i64: 1, 0, 0, 2>, phys_arg = array<i64: 2, 0, 0, 2>} : <2x2x2xf32>
  %dy = tt.make_tensor_descriptor %y, [%c2, %c2, %c2], [%l4, %l2, %l1] : <f32>, <2x2x2xf32>
  tt.spyre_tensor_layout %dy {phys_src = array<i64: 2, 0, 1, 2>, phys_op = array<i64: 1, 0, 0, 2>, phys_arg = array<i64: 2, 0, 0, 2>} : <2x2x2xf32>
  %dz = tt.make_tensor_descriptor %z, [%c2, %c2, %c2], [%l4, %l2, %l1] : <f32>, <2x2x2xf32>
  tt.spyre_tensor_layout %dz {phys_src = array<i64: 2, 0, 1, 2>, phys_op = array<i64: 1, 0, 0, 2>, phys_arg = array<i64: 2, 0, 0, 2>} : <2x2x2xf32>
  %a = tt.descriptor_load %dx[%c0, %c0, %c0] : !tt.tensordesc<2x2x2xf32> -> tensor<2x2x2xf32>
  %t = tt.trans %a {order = array<i32: 1, 2, 0>} : tensor<2x2x2xf32> -> tensor<2x2x2xf32>
  tt.descriptor_store %dy[%c0, %c0, %c0], %t : !tt.tensordesc<2x2x2xf32>, tensor<2x2x2xf32>
  tt.descriptor_store %dz[%c0, %c0, %c0], %a : !tt.tensordesc<2x2x2xf32>, tensor<2x2x2xf32>
  tt.return
}
