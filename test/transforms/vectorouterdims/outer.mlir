// RUN: opt %s --lower-vector-outer-dims | FileCheck %s
// RUN: run %s --entry=rows --native --arg=iota:3x4xi32 --arg=1 --expect='0=dense<[[6, 7, 2, 3], [10, 11, 6, 7], [8, 9, 10, 11]]> : tensor<3x4xi32>' --arg=2
// RUN: run %s --entry=move --native --arg=iota:3x2xi32 --arg=2 --expect='result0=dense<[[0, 1], [4, 5], [4, 5]]> : tensor<3x2xi32>' --arg=1

/// title: Load and store a row at a time
/// spyre_only: false
/// Only the innermost dimension is contiguous in memory.
// CHECK-LABEL: func.func @rows
// CHECK: vector.load %arg0[%arg1, %arg2] : memref<3x4xi32>, vector<2xi32>
// CHECK: %[[NEXT:.*]] = arith.addi %arg1, %c1
// CHECK: vector.load %arg0[%[[NEXT]], %arg2] : memref<3x4xi32>, vector<2xi32>
// CHECK-COUNT-2: vector.store {{.*}} vector<2xi32>
func.func @rows(%m: memref<3x4xi32>, %i: index, %j: index) {
  %c0 = arith.constant 0 : index
  %block = vector.load %m[%i, %j] : memref<3x4xi32>, vector<2x2xi32>
  vector.store %block, %m[%c0, %c0] : memref<3x4xi32>, vector<2x2xi32>
  return
}

// CHECK-LABEL: func.func @move
// CHECK-COUNT-2: vector.extract {{.*}} : i32 from vector<6xi32>
// CHECK-COUNT-2: vector.insert {{.*}} : i32 into vector<6xi32>
func.func @move(%v: vector<3x2xi32>, %from: index, %to: index) -> vector<3x2xi32> {
  %row = vector.extract %v[%from] : vector<2xi32> from vector<3x2xi32>
  %moved = vector.insert %row, %v[%to] : vector<2xi32> into vector<3x2xi32>
  return %moved : vector<3x2xi32>
}

// CHECK-LABEL: func.func @innermost
// CHECK-NEXT: vector.extract %arg0[1, %arg1]
func.func @innermost(%v: vector<3x2xi32>, %i: index) -> i32 {
  %n = vector.extract %v[1, %i] : i32 from vector<3x2xi32>
  return %n : i32
}
