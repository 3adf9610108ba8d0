// F19. A value from a marked descriptor may go wherever any other may.

// RUN: run %s --entry=mixed --spyre-ttir-to-ktir --grid=1 --auto --arg=n=0.5
// RUN: run %s --entry=mixed --spyre-ttir-to-ktir=data-layout=host --grid=1 --auto --arg=n=0.5
tt.func public @mixed(%x: !tt.ptr<f32>, %y: !tt.ptr<f32>, %z: !tt.ptr<f32>, %n: f32) {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  %c3 = arith.constant 3 : i32
  %c4 = arith.constant 4 : i32
  %c8 = arith.constant 8 : i32
  %l1 = arith.constant 1 : i64
  %l4 = arith.constant 4 : i64
  %l8 = arith.constant 8 : i64
  %dx = tt.make_tensor_descriptor %x, [%c4, %c8], [%l8, %l1] : <f32>, <4x8xf32>
  tt.spyre_tensor_layout %dx {phys_src = array<i64: 1, 0, 1>, phys_op = array<i64: 1, 0, 2>, phys_arg = array<i64: 4, 0, 4>} : <4x8xf32>
  %dy = tt.make_tensor_descriptor %y, [%c4, %c8], [%l8, %l1] : <f32>, <4x8xf32>
  %dz = tt.make_tensor_descriptor %z, [%c8, %c4], [%l4, %l1] : <f32>, <8x4xf32>
  %a = tt.descriptor_load %dx[%c0, %c0] : !tt.tensordesc<4x8xf32> -> tensor<4x8xf32>
  %b = tt.descriptor_load %dy[%c0, %c0] : !tt.tensordesc<4x8xf32> -> tensor<4x8xf32>
  %s = tt.splat %n : f32 -> tensor<4x8xf32>
  %k = arith.constant dense<2.0> : tensor<4x8xf32>
  %sum = scf.for %i = %c0 to %c3 step %c1 iter_args(%t = %a) -> (tensor<4x8xf32>) : i32 {
    %u = arith.addf %t, %b : tensor<4x8xf32>
    %v = math.fma %u, %s, %k : tensor<4x8xf32>
    scf.yield %v : tensor<4x8xf32>
  }
  tt.descriptor_store %dy[%c0, %c0], %sum : !tt.tensordesc<4x8xf32>, tensor<4x8xf32>
  %r = tt.reshape %a : tensor<4x8xf32> -> tensor<8x4xf32>
  tt.descriptor_store %dz[%c0, %c0], %r : !tt.tensordesc<8x4xf32>, tensor<8x4xf32>
  tt.return
}

// RUN: run %s --entry=swapped --spyre-ttir-to-ktir --grid=1 --auto
// RUN: run %s --entry=swapped --spyre-ttir-to-ktir=data-layout=host --grid=1 --auto
tt.func public @swapped(%x: !tt.ptr<f32>, %y: !tt.ptr<f32>) {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  %c3 = arith.constant 3 : i32
  %c7 = arith.constant 7 : i32
  %l1 = arith.constant 1 : i64
  %l7 = arith.constant 7 : i64
  %dx = tt.make_tensor_descriptor %x, [%c3, %c7], [%l7, %l1] : <f32>, <4x8xf32>
  tt.spyre_tensor_layout %dx {phys_src = array<i64: 1, 0, 1>, phys_op = array<i64: 1, 0, 2>, phys_arg = array<i64: 4, 0, 4>} : <4x8xf32>
  %dy = tt.make_tensor_descriptor %y, [%c3, %c7], [%l7, %l1] : <f32>, <4x8xf32>
  tt.spyre_tensor_layout %dy {phys_src = array<i64: 1, 0, 1>, phys_op = array<i64: 1, 0, 2>, phys_arg = array<i64: 4, 0, 4>} : <4x8xf32>
  %last:2 = scf.for %i = %c0 to %c3 step %c1 iter_args(%dfrom = %dx, %dto = %dy) -> (!tt.tensordesc<4x8xf32>, !tt.tensordesc<4x8xf32>) : i32 {
    %a = tt.descriptor_load %dfrom[%c0, %i] : !tt.tensordesc<4x8xf32> -> tensor<4x8xf32>
    %b = arith.addf %a, %a : tensor<4x8xf32>
    tt.descriptor_store %dto[%c0, %c0], %b : !tt.tensordesc<4x8xf32>, tensor<4x8xf32>
    scf.yield %dto, %dfrom : !tt.tensordesc<4x8xf32>, !tt.tensordesc<4x8xf32>
  }
  tt.return
}

// RUN: run %s --entry=broadcast --spyre-ttir-to-ktir --grid=1 --auto
// RUN: run %s --entry=broadcast --spyre-ttir-to-ktir=data-layout=host --grid=1 --auto
tt.func public @broadcast(%x: !tt.ptr<f32>, %y: !tt.ptr<f32>) {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  %c4 = arith.constant 4 : i32
  %c8 = arith.constant 8 : i32
  %l1 = arith.constant 1 : i64
  %l8 = arith.constant 8 : i64
  %dx = tt.make_tensor_descriptor %x, [%c1, %c8], [%l8, %l1] : <f32>, <1x8xf32>
  tt.spyre_tensor_layout %dx {phys_src = array<i64: 1, 0, 1>, phys_op = array<i64: 1, 0, 2>, phys_arg = array<i64: 4, 0, 4>} : <1x8xf32>
  %dy = tt.make_tensor_descriptor %y, [%c4, %c8], [%l8, %l1] : <f32>, <4x8xf32>
  tt.spyre_tensor_layout %dy {phys_src = array<i64: 1, 0, 1>, phys_op = array<i64: 1, 0, 2>, phys_arg = array<i64: 4, 0, 4>} : <4x8xf32>
  %a = tt.descriptor_load %dx[%c0, %c0] : !tt.tensordesc<1x8xf32> -> tensor<1x8xf32>
  %b = tt.broadcast %a : tensor<1x8xf32> -> tensor<4x8xf32>
  tt.descriptor_store %dy[%c0, %c0], %b : !tt.tensordesc<4x8xf32>, tensor<4x8xf32>
  tt.return
}

// RUN: run %s --entry=product --spyre-ttir-to-ktir --grid=1 --auto
// RUN: run %s --entry=product --spyre-ttir-to-ktir=data-layout=host --grid=1 --auto
tt.func public @product(%x: !tt.ptr<f32>, %w: !tt.ptr<f32>, %y: !tt.ptr<f32>) {
  %c0 = arith.constant 0 : i32
  %c4 = arith.constant 4 : i32
  %c8 = arith.constant 8 : i32
  %l1 = arith.constant 1 : i64
  %l4 = arith.constant 4 : i64
  %l8 = arith.constant 8 : i64
  %dx = tt.make_tensor_descriptor %x, [%c4, %c8], [%l8, %l1] : <f32>, <4x8xf32>
  tt.spyre_tensor_layout %dx {phys_src = array<i64: 1, 0, 1>, phys_op = array<i64: 1, 0, 2>, phys_arg = array<i64: 4, 0, 4>} : <4x8xf32>
  %dw = tt.make_tensor_descriptor %w, [%c8, %c4], [%l4, %l1] : <f32>, <8x4xf32>
  tt.spyre_tensor_layout %dw {phys_src = array<i64: 0, 1, 0>, phys_op = array<i64: 1, 0, 2>, phys_arg = array<i64: 2, 0, 2>} : <8x4xf32>
  %dy = tt.make_tensor_descriptor %y, [%c4, %c4], [%l4, %l1] : <f32>, <4x4xf32>
  tt.spyre_tensor_layout %dy {phys_src = array<i64: 1, 0, 1>, phys_op = array<i64: 1, 0, 2>, phys_arg = array<i64: 2, 0, 2>} : <4x4xf32>
  %a = tt.descriptor_load %dx[%c0, %c0] : !tt.tensordesc<4x8xf32> -> tensor<4x8xf32>
  %b = tt.descriptor_load %dw[%c0, %c0] : !tt.tensordesc<8x4xf32> -> tensor<8x4xf32>
  %c = tt.descriptor_load %dy[%c0, %c0] : !tt.tensordesc<4x4xf32> -> tensor<4x4xf32>
  %twice = arith.addf %a, %a : tensor<4x8xf32>
  %p = tt.dot %twice, %b, %c : tensor<4x8xf32> * tensor<8x4xf32> -> tensor<4x4xf32>
  tt.descriptor_store %dy[%c0, %c0], %p : !tt.tensordesc<4x4xf32>, tensor<4x4xf32>
  tt.return
}

// RUN: run %s --entry=reductions --spyre-ttir-to-ktir --grid=1 --arg=iota:8xf32 --arg=iota:8xf32 --arg=zeros:1xf32 --expect='y=dense<252.0> : tensor<1xf32>'
// RUN: run %s --entry=reductions --spyre-ttir-to-ktir=data-layout=host --grid=1 --arg=iota:8xf32 --arg=iota:8xf32 --arg=zeros:1xf32 --expect='y=dense<252.0> : tensor<1xf32>'
tt.func public @reductions(%x: !tt.ptr<f32>, %w: !tt.ptr<f32>, %y: !tt.ptr<f32>) {
  %c0 = arith.constant 0 : i32
  %c8 = arith.constant 8 : i32
  %l1 = arith.constant 1 : i64
  %dx = tt.make_tensor_descriptor %x, [%c8], [%l1] : <f32>, <8xf32>
  tt.spyre_tensor_layout %dx {phys_src = array<i64: 0, 0>, phys_op = array<i64: 1, 2>, phys_arg = array<i64: 4, 4>} : <8xf32>
  %dw = tt.make_tensor_descriptor %w, [%c8], [%l1] : <f32>, <8xf32>
  tt.spyre_tensor_layout %dw {phys_src = array<i64: 0, 0>, phys_op = array<i64: 1, 2>, phys_arg = array<i64: 4, 4>} : <8xf32>
  %a = tt.descriptor_load %dx[%c0] : !tt.tensordesc<8xf32> -> tensor<8xf32>
  %b = tt.descriptor_load %dw[%c0] : !tt.tensordesc<8xf32> -> tensor<8xf32>
  %both = arith.addf %a, %b : tensor<8xf32>
  %s = "tt.reduce"(%both) <{axis = 0 : i32}> ({
  ^bb0(%p: f32, %q: f32):
    %r = arith.addf %p, %q : f32
    tt.reduce.return %r : f32
  }) : (tensor<8xf32>) -> f32
  %m:2 = "tt.reduce"(%a, %b) <{axis = 0 : i32}> ({
  ^bb0(%p: f32, %u: f32, %q: f32, %v: f32):
    %r = arith.maximumf %p, %q : f32
    %t = arith.addf %u, %v : f32
    tt.reduce.return %r, %t : f32, f32
  }) : (tensor<8xf32>, tensor<8xf32>) -> (f32, f32)
  %all = math.fma %m#0, %m#1, %s : f32
  tt.store %y, %all : !tt.ptr<f32>
  tt.return
}
