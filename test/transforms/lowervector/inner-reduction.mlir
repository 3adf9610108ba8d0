// RUN: opt %s --split-input-file --mlir-print-local-scope --lower-vector-multi-reduction=lowering-strategy=inner-reduction | FileCheck %s

/// title: Reduce rows
/// The reduced dimensions go last, and each row gives one element.
// CHECK-LABEL: @reduce(
// CHECK-NEXT: %cst = arith.constant dense<0> : vector<2xi32>
// CHECK-NEXT: %[[V0:[0-9]+]] = vector.transpose %arg2, [1, 2, 0]
// CHECK-NEXT: %[[V1:[0-9]+]] = vector.transpose %arg0, [1, 2, 0]
// CHECK-NEXT: %[[V2:[0-9]+]] = vector.extract %[[V1]][0, 0]
// CHECK-NEXT: %[[V3:[0-9]+]] = vector.extract %arg1[0, 0]
// CHECK-NEXT: %[[V4:[0-9]+]] = vector.extract %[[V0]][0, 0]
// CHECK-NEXT: %[[V5:[0-9]+]] = vector.mask %[[V4]] { vector.reduction <add>, %[[V2]], %[[V3]] : vector<2xi32> into i32 }
// CHECK-NEXT: %[[V6:[0-9]+]] = vector.insert %[[V5]], %cst [0]
// CHECK-NEXT: %[[V7:[0-9]+]] = vector.extract %[[V1]][0, 1]
// CHECK-NEXT: %[[V8:[0-9]+]] = vector.extract %arg1[0, 1]
// CHECK-NEXT: %[[V9:[0-9]+]] = vector.extract %[[V0]][0, 1]
// CHECK-NEXT: %[[V10:[0-9]+]] = vector.mask %[[V9]] { vector.reduction <add>, %[[V7]], %[[V8]] : vector<2xi32> into i32 }
// CHECK-NEXT: %[[V11:[0-9]+]] = vector.insert %[[V10]], %[[V6]] [1]
// CHECK-NEXT: %[[V12:[0-9]+]] = vector.shape_cast %[[V11]] : vector<2xi32> to vector<1x2xi32>
// CHECK-NEXT: return %[[V12]] : vector<1x2xi32>
func.func @reduce(%v: vector<2x1x2xi32>, %acc: vector<1x2xi32>, %mask: vector<2x1x2xi1>) -> vector<1x2xi32> {
  %0 = vector.mask %mask { vector.multi_reduction <add>, %v, %acc [0] : vector<2x1x2xi32> to vector<1x2xi32> } : vector<2x1x2xi1> -> vector<1x2xi32>
  return %0 : vector<1x2xi32>
}
