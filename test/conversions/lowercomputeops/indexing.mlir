// RUN: opt %s --split-input-file --lower-compute-ops | FileCheck %s

/// title: Count from one number to another
/// tags: range
/// spyre_only: false
/// A short `tl.arange` is a constant. A long one is computed from each element's position.
// CHECK-LABEL: @ranges(
// CHECK-NEXT: arith.constant dense<[-1, 0, 1, 2]> : tensor<4xi32>
// CHECK: linalg.generic
// CHECK: %[[POSITION:.*]] = linalg.index 0
// CHECK-NEXT: %[[CAST:.*]] = arith.index_cast %[[POSITION]]
// CHECK-NEXT: %[[START:.*]] = arith.constant 8 : i32
// CHECK-NEXT: arith.addi %[[CAST]], %[[START]]
tt.func @ranges() -> (tensor<4xi32>, tensor<1024xi32>) {
  %short = tt.make_range {end = 3 : i32, start = -1 : i32} : tensor<4xi32>
  %long = tt.make_range {end = 1032 : i32, start = 8 : i32} : tensor<1024xi32>
  tt.return %short, %long : tensor<4xi32>, tensor<1024xi32>
}

// -----

/// title: Gather within a tile
/// tags: gather
/// spyre_only: false
/// `tl.gather` extracts each element at its own position, but for the index on the axis.
// CHECK-LABEL: @gather(
// CHECK: linalg.generic {{.*}} ins(%arg1 : tensor<4x2xi32>)
// CHECK: %[[ROW:.*]] = linalg.index 0
// CHECK-NEXT: %[[COLUMN:.*]] = arith.index_cast %in
// CHECK-NEXT: tensor.extract %arg0[%[[ROW]], %[[COLUMN]]]
tt.func @gather(%t: tensor<4x8xf32>, %columns: tensor<4x2xi32>) -> tensor<4x2xf32> {
  %r = tt.gather %t[%columns] {axis = 1 : i32} : (tensor<4x8xf32>, tensor<4x2xi32>) -> tensor<4x2xf32>
  tt.return %r : tensor<4x2xf32>
}

// -----

/// title: Count values
/// tags: histogram
/// spyre_only: false
/// Each bin sums the unmasked elements that equal its position.
// CHECK-LABEL: @histogram(
// CHECK: %[[ZEROS:.*]] = linalg.fill
// CHECK-NEXT: iterator_types = ["parallel", "reduction"]} ins(%arg0, %arg1 : {{.*}}) outs(%[[ZEROS]] : tensor<4xi32>)
// CHECK: arith.cmpi eq
// CHECK-NEXT: arith.andi
// CHECK-NEXT: arith.extui
// CHECK-NEXT: arith.addi %out,
tt.func @histogram(%t: tensor<16xi32>, %mask: tensor<16xi1>) -> tensor<4xi32> {
  %r = tt.histogram %t, %mask : tensor<16xi32> -> tensor<4xi32>
  tt.return %r : tensor<4xi32>
}
