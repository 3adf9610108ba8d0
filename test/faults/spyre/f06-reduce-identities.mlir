// F6. A reduction starts from a true identity, or from its first element.

// RUN: run %s --entry=least --spyre-ttir-to-ktir --grid=1 --arg='x=dense<[5, 3, 8, 4]> : tensor<4xi32>' --arg=zeros:1xi32 --expect='y=dense<3> : tensor<1xi32>'
tt.func public @least(%x: !tt.ptr<i32>, %y: !tt.ptr<i32>) {
  %c0 = arith.constant 0 : i32
  %c4 = arith.constant 4 : i32
  %l1 = arith.constant 1 : i64
  %dx = tt.make_tensor_descriptor %x, [%c4], [%l1] : <i32>, <4xi32>
  %a = tt.descriptor_load %dx[%c0] : !tt.tensordesc<4xi32> -> tensor<4xi32>
  %s = "tt.reduce"(%a) <{axis = 0 : i32}> ({
  ^bb0(%p: i32, %q: i32):
    %less = arith.cmpi slt, %p, %q : i32
    %r = arith.select %less, %p, %q : i32
    tt.reduce.return %r : i32
  }) : (tensor<4xi32>) -> i32
  tt.store %y, %s : !tt.ptr<i32>
  tt.return
}

// RUN: run %s --entry=greatest --spyre-ttir-to-ktir --grid=1 --arg='x=dense<[-5, -3, -8, -4]> : tensor<4xi32>' --arg=zeros:1xi32 --expect='y=dense<-3> : tensor<1xi32>'
tt.func public @greatest(%x: !tt.ptr<i32>, %y: !tt.ptr<i32>) {
  %c0 = arith.constant 0 : i32
  %c4 = arith.constant 4 : i32
  %l1 = arith.constant 1 : i64
  %dx = tt.make_tensor_descriptor %x, [%c4], [%l1] : <i32>, <4xi32>
  %a = tt.descriptor_load %dx[%c0] : !tt.tensordesc<4xi32> -> tensor<4xi32>
  %s = "tt.reduce"(%a) <{axis = 0 : i32}> ({
  ^bb0(%p: i32, %q: i32):
    %more = arith.cmpi sgt, %p, %q : i32
    %r = arith.select %more, %p, %q : i32
    tt.reduce.return %r : i32
  }) : (tensor<4xi32>) -> i32
  tt.store %y, %s : !tt.ptr<i32>
  tt.return
}

// RUN: run %s --entry=compound --spyre-ttir-to-ktir --grid=1 --arg='x=dense<[1, 2, 3, 4]> : tensor<4xi32>' --arg=zeros:1xi32 --expect='y=dense<13> : tensor<1xi32>'
tt.func public @compound(%x: !tt.ptr<i32>, %y: !tt.ptr<i32>) {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  %c4 = arith.constant 4 : i32
  %l1 = arith.constant 1 : i64
  %dx = tt.make_tensor_descriptor %x, [%c4], [%l1] : <i32>, <4xi32>
  %a = tt.descriptor_load %dx[%c0] : !tt.tensordesc<4xi32> -> tensor<4xi32>
  %s = "tt.reduce"(%a) <{axis = 0 : i32}> ({
  ^bb0(%p: i32, %q: i32):
    %t = arith.addi %p, %c1 : i32
    %r = arith.addi %t, %q : i32
    tt.reduce.return %r : i32
  }) : (tensor<4xi32>) -> i32
  tt.store %y, %s : !tt.ptr<i32>
  tt.return
}

// RUN: run %s --entry=all_nan --spyre-ttir-to-ktir --grid=1 --arg='x=dense<0x7FC00000> : tensor<4xf32>' --arg=zeros:1xf32 --expect='y=dense<0x7FC00000> : tensor<1xf32>'
tt.func public @all_nan(%x: !tt.ptr<f32>, %y: !tt.ptr<f32>) {
  %c0 = arith.constant 0 : i32
  %c4 = arith.constant 4 : i32
  %l1 = arith.constant 1 : i64
  %dx = tt.make_tensor_descriptor %x, [%c4], [%l1] : <f32>, <4xf32>
  %a = tt.descriptor_load %dx[%c0] : !tt.tensordesc<4xf32> -> tensor<4xf32>
  %s = "tt.reduce"(%a) <{axis = 0 : i32}> ({
  ^bb0(%p: f32, %q: f32):
    %r = arith.maxnumf %p, %q : f32
    tt.reduce.return %r : f32
  }) : (tensor<4xf32>) -> f32
  tt.store %y, %s : !tt.ptr<f32>
  tt.return
}

// The reciprocal shows the sign of the zero.
// RUN: run %s --entry=negative_zeros --spyre-ttir-to-ktir --grid=1 --arg='x=dense<-0.0> : tensor<4xf32>' --arg=zeros:1xf32 --expect='y=dense<0xFF800000> : tensor<1xf32>'
tt.func public @negative_zeros(%x: !tt.ptr<f32>, %y: !tt.ptr<f32>) {
  %c0 = arith.constant 0 : i32
  %c4 = arith.constant 4 : i32
  %l1 = arith.constant 1 : i64
  %dx = tt.make_tensor_descriptor %x, [%c4], [%l1] : <f32>, <4xf32>
  %a = tt.descriptor_load %dx[%c0] : !tt.tensordesc<4xf32> -> tensor<4xf32>
  %s = "tt.reduce"(%a) <{axis = 0 : i32}> ({
  ^bb0(%p: f32, %q: f32):
    %r = arith.addf %p, %q : f32
    tt.reduce.return %r : f32
  }) : (tensor<4xf32>) -> f32
  %one = arith.constant 1.0 : f32
  %u = arith.divf %one, %s : f32
  tt.store %y, %u : !tt.ptr<f32>
  tt.return
}

// RUN: run %s --entry=argmax_of_infinities --spyre-ttir-to-ktir --grid=1 --arg='x=dense<0xFF800000> : tensor<4xf32>' --arg='y=dense<9> : tensor<1xi32>' --expect='y=dense<0> : tensor<1xi32>'
tt.func public @argmax_of_infinities(%x: !tt.ptr<f32>, %y: !tt.ptr<i32>) {
  %c0 = arith.constant 0 : i32
  %c4 = arith.constant 4 : i32
  %l1 = arith.constant 1 : i64
  %dx = tt.make_tensor_descriptor %x, [%c4], [%l1] : <f32>, <4xf32>
  %a = tt.descriptor_load %dx[%c0] : !tt.tensordesc<4xf32> -> tensor<4xf32>
  %n = tt.make_range {start = 0 : i32, end = 4 : i32} : tensor<4xi32>
  %s:2 = "tt.reduce"(%a, %n) <{axis = 0 : i32}> ({
  ^bb0(%p: f32, %i: i32, %q: f32, %j: i32):
    %more = arith.cmpf ogt, %p, %q : f32
    %same = arith.cmpf oeq, %p, %q : f32
    %first = arith.cmpi slt, %i, %j : i32
    %tie = arith.andi %same, %first : i1
    %wins = arith.ori %more, %tie : i1
    %v = arith.select %wins, %p, %q : f32
    %k = arith.select %wins, %i, %j : i32
    tt.reduce.return %v, %k : f32, i32
  }) : (tensor<4xf32>, tensor<4xi32>) -> (f32, i32)
  tt.store %y, %s#1 : !tt.ptr<i32>
  tt.return
}
