// A stride that turns out to be negative makes an offset below 0, which 'nuw' would make poison.
// REQUIRES: lli
// RUN: run %s --entry=backwards --arg=iota:8xi32 --arg=-2 --native | FileCheck %s --check-prefix=VALUE
// VALUE: result0: i32 = 1{{$}}
// RUN: opt %s --cpu-lower-to-llvm | FileCheck %s

// CHECK-LABEL: @backwards(
// CHECK-NOT: nuw
// CHECK: llvm.getelementptr inbounds %
func.func @backwards(%m: memref<8xi32>, %stride: index) -> i32 {
  %c3 = arith.constant 3 : index
  %view = memref.subview %m[7] [4] [%stride] : memref<8xi32> to memref<4xi32, strided<[?], offset: 7>>
  %value = memref.load %view[%c3] : memref<4xi32, strided<[?], offset: 7>>
  return %value : i32
}

// The strides of a dense buffer are products of sizes.
// CHECK-LABEL: @column(
// CHECK: llvm.getelementptr inbounds|nuw
func.func @column(%m: memref<?x?xi32>, %i: index) -> i32 {
  %view = memref.subview %m[0, 1] [4, 1] [1, 1] : memref<?x?xi32> to memref<4xi32, strided<[?], offset: 1>>
  %value = memref.load %view[%i] : memref<4xi32, strided<[?], offset: 1>>
  return %value : i32
}
