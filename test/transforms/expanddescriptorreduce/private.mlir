// RUN: opt %s --split-input-file --expand-descriptor-reduce=grid=4 | FileCheck %s

/// title: Accumulate into a block of one's own
/// tags: descriptor-reduce
/// spyre_only: false
/// No two programs share an element, so a load and a store will do.
// CHECK-LABEL: @own(
// CHECK: %[[OLD:.*]] = tt.descriptor_load
// CHECK: %[[NEW:.*]] = arith.maxui %[[OLD]], %arg1
// CHECK: tt.descriptor_store %{{.*}}, %[[NEW]]
tt.func @own(%p: !tt.ptr<i32>, %t: tensor<64xi32>) {
  %c256_i32 = arith.constant 256 : i32
  %c1_i64 = arith.constant 1 : i64
  %c64_i32 = arith.constant 64 : i32
  %d = tt.make_tensor_descriptor %p, [%c256_i32], [%c1_i64] : <i32>, <64xui32>
  %pid_x = tt.get_program_id x : i32
  %i = arith.muli %pid_x, %c64_i32 : i32
  tt.descriptor_reduce max, %d[%i], %t : !tt.tensordesc<64xui32>, tensor<64xi32>
  tt.return
}
