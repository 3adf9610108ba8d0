// RUN: opt %s --split-input-file --mlir-print-local-scope --lower-vector="vector-contract-lowering=outerproduct vector-transpose-lowering=shuffle1d" | FileCheck %s

/// title: Contract by outer products
/// Each step of the reduction is a fused multiply-add. The transpose is one shuffle.
// CHECK-LABEL: @matvec(
// CHECK-NEXT: %[[V0:[0-9]+]] = ub.poison : vector<4xf32>
// CHECK-NEXT: %[[V1:[0-9]+]] = vector.extract %arg0[0]
// CHECK-NEXT: %[[V2:[0-9]+]] = vector.shuffle %[[V1]], %[[V1]] [0, 1, 0, 0]
// CHECK-NEXT: %[[V3:[0-9]+]] = vector.shuffle %[[V2]], %[[V0]] [0, 1, 6, 7]
// CHECK-NEXT: %[[V4:[0-9]+]] = vector.extract %arg0[1]
// CHECK-NEXT: %[[V5:[0-9]+]] = vector.shuffle %[[V4]], %[[V4]] [0, 1, 0, 0]
// CHECK-NEXT: %[[V6:[0-9]+]] = vector.shuffle %[[V5]], %[[V3]] [4, 5, 0, 1]
// CHECK-NEXT: %[[V7:[0-9]+]] = vector.shuffle %[[V6]], %[[V6]] [0, 2, 1, 3]
// CHECK-NEXT: %[[V8:[0-9]+]] = vector.shuffle %[[V7]], %[[V7]] [0, 1]
// CHECK-NEXT: %[[V9:[0-9]+]] = vector.shuffle %[[V7]], %[[V7]] [2, 3]
// CHECK-NEXT: %[[V10:[0-9]+]] = vector.extract %arg1[0]
// CHECK-NEXT: %[[V11:[0-9]+]] = vector.broadcast %[[V10]] : f32 to vector<2xf32>
// CHECK-NEXT: %[[V12:[0-9]+]] = vector.fma %[[V8]], %[[V11]], %arg2
// CHECK-NEXT: %[[V13:[0-9]+]] = vector.extract %arg1[1]
// CHECK-NEXT: %[[V14:[0-9]+]] = vector.broadcast %[[V13]] : f32 to vector<2xf32>
// CHECK-NEXT: %[[V15:[0-9]+]] = vector.fma %[[V9]], %[[V14]], %[[V12]]
// CHECK-NEXT: return %[[V15]] : vector<2xf32>
func.func @matvec(%a: vector<2x2xf32>, %x: vector<2xf32>, %y: vector<2xf32>) -> vector<2xf32> {
  %0 = vector.contract {
    indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>], iterator_types = ["parallel", "reduction"]
  } %a, %x, %y : vector<2x2xf32>, vector<2xf32> into vector<2xf32>
  return %0 : vector<2xf32>
}
