// F5. Blocks may start and end inside a stick. The layouts that mean nothing are in transforms/rewritedescriptorlayout/invalid.mlir.

// RUN: run %s --entry=sum --spyre-ttir-to-ktir --grid=1 --auto --arg=iota:1x16xf32 --arg=at=3 --expect='y=dense<33.0> : tensor<1xf32>'
// RUN: run %s --entry=sum --spyre-ttir-to-ktir=data-layout=host --grid=1 --auto --arg=iota:1x16xf32 --arg=at=3 --expect='y=dense<33.0> : tensor<1xf32>'
tt.func public @sum(%x: !tt.ptr<f32>, %y: !tt.ptr<f32>, %at: i32) {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  %c16 = arith.constant 16 : i32
  %l1 = arith.constant 1 : i64
  %l16 = arith.constant 16 : i64
  %dx = tt.make_tensor_descriptor %x, [%c1, %c16], [%l16, %l1] : <f32>, <1x6xf32>
  tt.spyre_tensor_layout %dx {phys_src = array<i64: 1, 0, 1>, phys_op = array<i64: 1, 0, 2>, phys_arg = array<i64: 4, 0, 4>} : <1x6xf32>
  %dy = tt.make_tensor_descriptor %y, [%c1], [%l1] : <f32>, <1xf32>
  %a = tt.descriptor_load %dx[%c0, %at] : !tt.tensordesc<1x6xf32> -> tensor<1x6xf32>
  %s = "tt.reduce"(%a) <{axis = 1 : i32}> ({
  ^bb0(%p: f32, %q: f32):
    %r = arith.addf %p, %q : f32
    tt.reduce.return %r : f32
  }) : (tensor<1x6xf32>) -> tensor<1xf32>
  tt.descriptor_store %dy[%c0], %s : !tt.tensordesc<1xf32>, tensor<1xf32>
  tt.return
}

// RUN: run %s --entry=two_splits --spyre-ttir-to-ktir --grid=1 --auto
// RUN: run %s --entry=two_splits --spyre-ttir-to-ktir=data-layout=host --grid=1 --auto
tt.func public @two_splits(%x: !tt.ptr<f32>, %y: !tt.ptr<f32>) {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  %c3 = arith.constant 3 : i32
  %c4 = arith.constant 4 : i32
  %c7 = arith.constant 7 : i32
  %c8 = arith.constant 8 : i32
  %c13 = arith.constant 13 : i32
  %l1 = arith.constant 1 : i64
  %l8 = arith.constant 8 : i64
  %l13 = arith.constant 13 : i64
  %dx = tt.make_tensor_descriptor %x, [%c4, %c8], [%l8, %l1] : <f32>, <4x8xf32>
  %dy = tt.make_tensor_descriptor %y, [%c7, %c13], [%l13, %l1] : <f32>, <4x8xf32>
  tt.spyre_tensor_layout %dy {phys_src = array<i64: 0, 1, 0, 1>, phys_op = array<i64: 1, 1, 2, 2>, phys_arg = array<i64: 2, 4, 2, 4>} : <4x8xf32>
  %a = tt.descriptor_load %dx[%c0, %c0] : !tt.tensordesc<4x8xf32> -> tensor<4x8xf32>
  tt.descriptor_store %dy[%c1, %c3], %a : !tt.tensordesc<4x8xf32>, tensor<4x8xf32>
  tt.return
}
