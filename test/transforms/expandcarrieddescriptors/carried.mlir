// RUN: opt %s --split-input-file --expand-carried-descriptors | FileCheck %s

/// title: Swap two buffers in a loop
/// tags: descriptor-load, loop
/// spyre_only: false
/// The loop carries the parts of each descriptor, which is made again where it is used.
// CHECK-LABEL: @swap(
// CHECK: iter_args(%[[BASE:.*]] = %arg0, %[[SIZE:.*]] = %c256_i32, %[[STRIDE:.*]] = %c1_i64, %{{.*}} = %false{{.*}} = %arg1
// CHECK: %[[DESC:.*]] = tt.make_tensor_descriptor %[[BASE]], [%[[SIZE]]], [%[[STRIDE]]]
// CHECK: tt.descriptor_load %[[DESC]]
tt.func @swap(%p: !tt.ptr<i32>, %q: !tt.ptr<i32>, %n: i32) {
  %c256_i32 = arith.constant 256 : i32
  %c1_i64 = arith.constant 1 : i64
  %c128_i32 = arith.constant 128 : i32
  %c0_i32 = arith.constant 0 : i32
  %c1_i32 = arith.constant 1 : i32
  %c64_i32 = arith.constant 64 : i32
  %a = tt.make_tensor_descriptor %p, [%c256_i32], [%c1_i64] : <i32>, <64xi32>
  %b = tt.make_tensor_descriptor %q, [%c128_i32], [%c1_i64] : <i32>, <64xi32>
  %last:2 = scf.for %i = %c0_i32 to %n step %c1_i32 iter_args(%from = %a, %to = %b) -> (!tt.tensordesc<64xi32>, !tt.tensordesc<64xi32>) : i32 {
    %t = tt.descriptor_load %from[%c0_i32] : !tt.tensordesc<64xi32> -> tensor<64xi32>
    tt.descriptor_store %to[%c64_i32], %t : !tt.tensordesc<64xi32>, tensor<64xi32>
    scf.yield %to, %from : !tt.tensordesc<64xi32>, !tt.tensordesc<64xi32>
  }
  tt.return
}

// -----

/// title: Descriptors as arguments
/// tags: descriptor-load
/// spyre_only: false
/// Each becomes its base, sizes, strides and a flag for NaN padding.
// CHECK-LABEL: @arguments(
// CHECK-SAME: %arg0: !tt.ptr<f16>, %arg1: i32, %arg2: i64, %arg3: i1, %arg4: !tt.ptr<f16>
// CHECK: %[[NAN:.*]] = arith.select %arg8, %arg3, %arg7
// CHECK: scf.if %[[NAN]]
// CHECK-NEXT: tt.make_tensor_descriptor {{.*}} {padding = 2 : i32}
tt.func @arguments(%a: !tt.tensordesc<64xf16>, %b: !tt.tensordesc<64xf16>, %c: i1) -> tensor<64xf16> {
  %c0_i32 = arith.constant 0 : i32
  %d = arith.select %c, %a, %b : !tt.tensordesc<64xf16>
  %t = tt.descriptor_load %d[%c0_i32] : !tt.tensordesc<64xf16> -> tensor<64xf16>
  tt.return %t : tensor<64xf16>
}
