// F3. Layouts whose physical shapes agree still differ, and one that only permutes is undone.

// RUN: run %s --entry=add --spyre-ttir-to-ktir --grid=1 --auto
// RUN: run %s --entry=add --spyre-ttir-to-ktir=data-layout=host --grid=1 --auto
tt.func public @add(%x: !tt.ptr<f32>, %y: !tt.ptr<f32>, %z: !tt.ptr<f32>) {
  %c0 = arith.constant 0 : i32
  %c4 = arith.constant 4 : i32
  %l1 = arith.constant 1 : i64
  %l4 = arith.constant 4 : i64
  %dx = tt.make_tensor_descriptor %x, [%c4, %c4], [%l4, %l1] : <f32>, <4x4xf32>
  tt.spyre_tensor_layout %dx {phys_src = array<i64: 1, 0, 1>, phys_op = array<i64: 1, 0, 2>, phys_arg = array<i64: 2, 0, 2>} : <4x4xf32>
  %dy = tt.make_tensor_descriptor %y, [%c4, %c4], [%l4, %l1] : <f32>, <4x4xf32>
  tt.spyre_tensor_layout %dy {phys_src = array<i64: 0, 1, 0>, phys_op = array<i64: 1, 0, 2>, phys_arg = array<i64: 2, 0, 2>} : <4x4xf32>
  %dz = tt.make_tensor_descriptor %z, [%c4, %c4], [%l4, %l1] : <f32>, <4x4xf32>
  tt.spyre_tensor_layout %dz {phys_src = array<i64: 0, 1, 0>, phys_op = array<i64: 1, 0, 2>, phys_arg = array<i64: 2, 0, 2>} : <4x4xf32>
  %a = tt.descriptor_load %dx[%c0, %c0] : !tt.tensordesc<4x4xf32> -> tensor<4x4xf32>
  %b = tt.descriptor_load %dy[%c0, %c0] : !tt.tensordesc<4x4xf32> -> tensor<4x4xf32>
  %s = arith.addf %a, %b : tensor<4x4xf32>
  tt.descriptor_store %dz[%c0, %c0], %s : !tt.tensordesc<4x4xf32>, tensor<4x4xf32>
  tt.return
}

// RUN: run %s --entry=permuted --spyre-ttir-to-ktir --grid=1 --auto --arg=iota:2x2xf32 --expect=y=iota:4xf32 --expect='z=dense<[2.0, 3.0, 6.0, 11.0]> : tensor<4xf32>'
// RUN: run %s --entry=permuted --spyre-ttir-to-ktir=data-layout=host --grid=1 --auto --arg=iota:2x2xf32 --expect=y=iota:4xf32 --expect='z=dense<[2.0, 3.0, 6.0, 11.0]> : tensor<4xf32>'
tt.func public @permuted(%x: !tt.ptr<f32>, %y: !tt.ptr<f32>, %z: !tt.ptr<f32>) {
  %c0 = arith.constant 0 : i32
  %c2 = arith.constant 2 : i32
  %l1 = arith.constant 1 : i64
  %l2 = arith.constant 2 : i64
  %dx = tt.make_tensor_descriptor %x, [%c2, %c2], [%l2, %l1] : <f32>, <2x2xf32>
  tt.spyre_tensor_layout %dx {phys_src = array<i64: 1, 0>, phys_op = array<i64: 0, 0>, phys_arg = array<i64: 0, 0>} : <2x2xf32>
  %dy = tt.make_tensor_descriptor %y, [%c2, %c2], [%l2, %l1] : <f32>, <2x2xf32>
  %dz = tt.make_tensor_descriptor %z, [%c2, %c2], [%l2, %l1] : <f32>, <2x2xf32>
  %a = tt.descriptor_load %dx[%c0, %c0] : !tt.tensordesc<2x2xf32> -> tensor<2x2xf32>
  tt.descriptor_store %dy[%c0, %c0], %a : !tt.tensordesc<2x2xf32>, tensor<2x2xf32>
  %zero = arith.constant dense<0.0> : tensor<2x2xf32>
  %p = tt.dot %a, %a, %zero : tensor<2x2xf32> * tensor<2x2xf32> -> tensor<2x2xf32>
  tt.descriptor_store %dz[%c0, %c0], %p : !tt.tensordesc<2x2xf32>, tensor<2x2xf32>
  tt.return
}
