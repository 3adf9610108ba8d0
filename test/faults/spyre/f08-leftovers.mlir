// F8. No tt op is left in KTIR. The refusals are in transforms/finishktir/invalid.mlir.
// RUN: opt %s --spyre-ttir-to-ktir=grid=1 | FileCheck %s --implicit-check-not=tt. --implicit-check-not=unrealized
// CHECK: func.func @accumulate

// RUN: run %s --entry=accumulate --spyre-ttir-to-ktir --grid=1 --arg=iota:3xi32 --expect='y=dense<[2, 4, 6]> : tensor<3xi32>'
tt.func public @accumulate(%y: !tt.ptr<i32>) {
  %c0 = arith.constant 0 : i32
  %c3 = arith.constant 3 : i32
  %l1 = arith.constant 1 : i64
  %dy = tt.make_tensor_descriptor %y, [%c3], [%l1] : <i32>, <4xi32>
  %n = tt.make_range {start = 2 : i32, end = 6 : i32} : tensor<4xi32>
  tt.descriptor_reduce add, %dy[%c0], %n : !tt.tensordesc<4xi32>, tensor<4xi32>
  tt.return
}
