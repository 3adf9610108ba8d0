// F15. A descriptor may be a parameter.

// RUN: run %s --entry=copy --spyre-ttir-to-ktir --grid=1 --auto --arg=iota:3x3xi32 --expect='y=dense<[5, 0, 8, 0]> : tensor<4xi32>'
tt.func public @copy(%dx: !tt.tensordesc<2x2xi32>, %y: !tt.ptr<i32>) {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  %c2 = arith.constant 2 : i32
  %l1 = arith.constant 1 : i64
  %l2 = arith.constant 2 : i64
  %dy = tt.make_tensor_descriptor %y, [%c2, %c2], [%l2, %l1] : <i32>, <2x2xi32>
  %a = tt.descriptor_load %dx[%c1, %c2] : !tt.tensordesc<2x2xi32> -> tensor<2x2xi32>
  tt.descriptor_store %dy[%c0, %c0], %a : !tt.tensordesc<2x2xi32>, tensor<2x2xi32>
  tt.return
}
