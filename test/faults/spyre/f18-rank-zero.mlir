// F18. split may give rank 0, and join may take it.

// RUN: run %s --entry=swap --spyre-ttir-to-ktir --grid=1 --auto --arg=iota:2xi32 --expect='y=dense<[1, 0]> : tensor<2xi32>'
tt.func public @swap(%x: !tt.ptr<i32>, %y: !tt.ptr<i32>) {
  %c0 = arith.constant 0 : i32
  %c2 = arith.constant 2 : i32
  %l1 = arith.constant 1 : i64
  %dx = tt.make_tensor_descriptor %x, [%c2], [%l1] : <i32>, <2xi32>
  %dy = tt.make_tensor_descriptor %y, [%c2], [%l1] : <i32>, <2xi32>
  %a = tt.descriptor_load %dx[%c0] : !tt.tensordesc<2xi32> -> tensor<2xi32>
  %p, %q = tt.split %a : tensor<2xi32> -> tensor<i32>
  %b = tt.join %q, %p : tensor<i32> -> tensor<2xi32>
  tt.descriptor_store %dy[%c0], %b : !tt.tensordesc<2xi32>, tensor<2xi32>
  tt.return
}
