// F2. A loop variable is no stick index: it keeps its step, its offsets and its other users.

// RUN: run %s --entry=by_elements --spyre-ttir-to-ktir --grid=1 --auto --arg=iota:16xf32 --expect=y=iota:16xf32
// RUN: run %s --entry=by_elements --spyre-ttir-to-ktir=data-layout=host --grid=1 --auto --arg=iota:16xf32 --expect=y=iota:16xf32
tt.func public @by_elements(%x: !tt.ptr<f32>, %y: !tt.ptr<f32>) {
  %c0 = arith.constant 0 : i32
  %c4 = arith.constant 4 : i32
  %c16 = arith.constant 16 : i32
  %l1 = arith.constant 1 : i64
  %dx = tt.make_tensor_descriptor %x, [%c16], [%l1] : <f32>, <4xf32>
  tt.spyre_tensor_layout %dx {phys_src = array<i64: 0, 0>, phys_op = array<i64: 1, 2>, phys_arg = array<i64: 4, 4>} : <4xf32>
  %dy = tt.make_tensor_descriptor %y, [%c16], [%l1] : <f32>, <4xf32>
  tt.spyre_tensor_layout %dy {phys_src = array<i64: 0, 0>, phys_op = array<i64: 1, 2>, phys_arg = array<i64: 2, 2>} : <4xf32>
  scf.for %i = %c0 to %c16 step %c4 : i32 {
    %t = tt.descriptor_load %dx[%i] : !tt.tensordesc<4xf32> -> tensor<4xf32>
    tt.descriptor_store %dy[%i], %t : !tt.tensordesc<4xf32>, tensor<4xf32>
  }
  tt.return
}

// RUN: run %s --entry=offset --spyre-ttir-to-ktir --grid=1 --auto
// RUN: run %s --entry=offset --spyre-ttir-to-ktir=data-layout=host --grid=1 --auto
tt.func public @offset(%x: !tt.ptr<f32>, %y: !tt.ptr<f32>) {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  %c2 = arith.constant 2 : i32
  %c3 = arith.constant 3 : i32
  %c4 = arith.constant 4 : i32
  %c12 = arith.constant 12 : i32
  %c16 = arith.constant 16 : i32
  %l1 = arith.constant 1 : i64
  %l12 = arith.constant 12 : i64
  %l16 = arith.constant 16 : i64
  %dx = tt.make_tensor_descriptor %x, [%c2, %c16], [%l16, %l1] : <f32>, <2x4xf32>
  tt.spyre_tensor_layout %dx {phys_src = array<i64: 1, 0, 1>, phys_op = array<i64: 1, 0, 2>, phys_arg = array<i64: 4, 0, 4>} : <2x4xf32>
  %dy = tt.make_tensor_descriptor %y, [%c2, %c12], [%l12, %l1] : <f32>, <2x4xf32>
  scf.for %i = %c0 to %c3 step %c1 : i32 {
    %to = arith.muli %i, %c4 : i32
    %from = arith.addi %to, %c4 : i32
    %t = tt.descriptor_load %dx[%c0, %from] : !tt.tensordesc<2x4xf32> -> tensor<2x4xf32>
    %f = arith.sitofp %i : i32 to f32
    %s = tt.splat %f : f32 -> tensor<2x4xf32>
    %u = arith.addf %t, %s : tensor<2x4xf32>
    tt.descriptor_store %dy[%c0, %to], %u : !tt.tensordesc<2x4xf32>, tensor<2x4xf32>
  }
  tt.return
}
