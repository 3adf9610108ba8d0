// RUN: opt %s --split-input-file --mlir-print-local-scope --lower-vector=vector-contract-lowering=parallelarith | FileCheck %s

/// title: Contract elementwise
/// A reduction of one step needs no `vector.reduction`.
// CHECK-LABEL: @matvec(
// CHECK-NEXT: %[[V0:[0-9]+]] = ub.poison : vector<1x2xf32>
// CHECK-NEXT: %[[V1:[0-9]+]] = vector.extract %arg0[0, 0]
// CHECK-NEXT: %[[V2:[0-9]+]] = vector.insert %[[V1]], %[[V0]] [0, 0]
// CHECK-NEXT: %[[V3:[0-9]+]] = vector.extract %arg0[1, 0]
// CHECK-NEXT: %[[V4:[0-9]+]] = vector.insert %[[V3]], %[[V2]] [0, 1]
// CHECK-NEXT: %[[V5:[0-9]+]] = vector.extract %[[V4]][0]
// CHECK-NEXT: %[[V6:[0-9]+]] = vector.extract %arg1[0]
// CHECK-NEXT: %[[V7:[0-9]+]] = vector.insert %[[V6]], %[[V0]] [0, 0]
// CHECK-NEXT: %[[V8:[0-9]+]] = vector.extract %arg1[0]
// CHECK-NEXT: %[[V9:[0-9]+]] = vector.insert %[[V8]], %[[V7]] [0, 1]
// CHECK-NEXT: %[[V10:[0-9]+]] = vector.extract %[[V9]][0]
// CHECK-NEXT: %[[V11:[0-9]+]] = vector.fma %[[V5]], %[[V10]], %arg2
// CHECK-NEXT: return %[[V11]] : vector<2xf32>
func.func @matvec(%a: vector<2x1xf32>, %x: vector<1xf32>, %y: vector<2xf32>) -> vector<2xf32> {
  %0 = vector.contract {
    indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>], iterator_types = ["parallel", "reduction"]
  } %a, %x, %y : vector<2x1xf32>, vector<1xf32> into vector<2xf32>
  return %0 : vector<2xf32>
}
