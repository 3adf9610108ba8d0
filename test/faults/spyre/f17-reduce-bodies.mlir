// F17. A combiner may return an argument, select a float, or call a function.

// RUN: run %s --entry=first --spyre-ttir-to-ktir --grid=1 --arg='x=dense<[5, 3, 8, 4]> : tensor<4xi32>' --arg=zeros:1xi32 --expect='y=dense<5> : tensor<1xi32>'
tt.func public @first(%x: !tt.ptr<i32>, %y: !tt.ptr<i32>) {
  %c0 = arith.constant 0 : i32
  %c4 = arith.constant 4 : i32
  %l1 = arith.constant 1 : i64
  %dx = tt.make_tensor_descriptor %x, [%c4], [%l1] : <i32>, <4xi32>
  %a = tt.descriptor_load %dx[%c0] : !tt.tensordesc<4xi32> -> tensor<4xi32>
  %s = "tt.reduce"(%a) <{axis = 0 : i32}> ({
  ^bb0(%p: i32, %q: i32):
    tt.reduce.return %p : i32
  }) : (tensor<4xi32>) -> i32
  tt.store %y, %s : !tt.ptr<i32>
  tt.return
}

// RUN: run %s --entry=argmax --spyre-ttir-to-ktir --grid=1 --arg='x=dense<[1.0, 7.0, 7.0, 2.0]> : tensor<4xf32>' --arg='y=dense<9> : tensor<1xi32>' --expect='y=dense<1> : tensor<1xi32>'
tt.func public @argmax(%x: !tt.ptr<f32>, %y: !tt.ptr<i32>) {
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

tt.func private @plus(%a: i32, %b: i32) -> i32 attributes {noinline = true} {
  %sum = arith.addi %a, %b : i32
  tt.return %sum : i32
}

// RUN: run %s --entry=calls --spyre-ttir-to-ktir --grid=1 --arg='x=dense<[5, 3, 8, 4]> : tensor<4xi32>' --arg=zeros:1xi32 --expect='y=dense<20> : tensor<1xi32>'
tt.func public @calls(%x: !tt.ptr<i32>, %y: !tt.ptr<i32>) {
  %c0 = arith.constant 0 : i32
  %c4 = arith.constant 4 : i32
  %l1 = arith.constant 1 : i64
  %dx = tt.make_tensor_descriptor %x, [%c4], [%l1] : <i32>, <4xi32>
  %a = tt.descriptor_load %dx[%c0] : !tt.tensordesc<4xi32> -> tensor<4xi32>
  %s = "tt.reduce"(%a) <{axis = 0 : i32}> ({
  ^bb0(%p: i32, %q: i32):
    %r = tt.call @plus(%p, %q) : (i32, i32) -> i32
    tt.reduce.return %r : i32
  }) : (tensor<4xi32>) -> i32
  tt.store %y, %s : !tt.ptr<i32>
  tt.return
}
