// F14. A descriptor may start at an offset from its parameter.

// RUN: run %s --entry=batch --spyre-ttir-to-ktir --grid=2 --arg=iota:2x4xf32 --arg=zeros:2xf32 --expect='y=dense<[6.0, 22.0]> : tensor<2xf32>'
tt.func public @batch(%x: !tt.ptr<f32>, %y: !tt.ptr<f32>) {
  %c0 = arith.constant 0 : i32
  %c4 = arith.constant 4 : i32
  %l1 = arith.constant 1 : i64
  %id = tt.get_program_id x : i32
  %skip = arith.muli %id, %c4 : i32
  %b = tt.addptr %x, %skip : !tt.ptr<f32>, i32
  %db = tt.make_tensor_descriptor %b, [%c4], [%l1] : <f32>, <4xf32>
  %a = tt.descriptor_load %db[%c0] : !tt.tensordesc<4xf32> -> tensor<4xf32>
  %s = "tt.reduce"(%a) <{axis = 0 : i32}> ({
  ^bb0(%p: f32, %q: f32):
    %r = arith.addf %p, %q : f32
    tt.reduce.return %r : f32
  }) : (tensor<4xf32>) -> f32
  %p = tt.addptr %y, %id : !tt.ptr<f32>, i32
  tt.store %p, %s : !tt.ptr<f32>
  tt.return
}
