// RUN: opt %s --split-input-file --mlir-print-local-scope --lower-vector | FileCheck %s

/// title: Contract by dot products
/// Each element of the result is one reduction.
// CHECK-LABEL: @matvec(
// CHECK-NEXT: %cst = arith.constant dense<0.000000e+00> : vector<2xf32>
// CHECK-NEXT: %[[V0:[0-9]+]] = vector.extract %arg0[0]
// CHECK-NEXT: %[[V1:[0-9]+]] = arith.mulf %[[V0]], %arg1
// CHECK-NEXT: %[[V2:[0-9]+]] = vector.reduction <add>, %[[V1]]
// CHECK-NEXT: %[[V3:[0-9]+]] = vector.insert %[[V2]], %cst [0]
// CHECK-NEXT: %[[V4:[0-9]+]] = vector.extract %arg0[1]
// CHECK-NEXT: %[[V5:[0-9]+]] = arith.mulf %[[V4]], %arg1
// CHECK-NEXT: %[[V6:[0-9]+]] = vector.reduction <add>, %[[V5]]
// CHECK-NEXT: %[[V7:[0-9]+]] = vector.insert %[[V6]], %[[V3]] [1]
// CHECK-NEXT: %[[V8:[0-9]+]] = arith.addf %[[V7]], %arg2
// CHECK-NEXT: return %[[V8]] : vector<2xf32>
func.func @matvec(%a: vector<2x3xf32>, %x: vector<3xf32>, %y: vector<2xf32>) -> vector<2xf32> {
  %0 = vector.contract {
    indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>], iterator_types = ["parallel", "reduction"]
  } %a, %x, %y : vector<2x3xf32>, vector<3xf32> into vector<2xf32>
  return %0 : vector<2xf32>
}

// -----

/// title: Widen the factors
/// Narrow factors are extended before they are multiplied.
// CHECK-LABEL: @widen(
// CHECK-NEXT: %[[V0:[0-9]+]] = arith.extsi %arg0
// CHECK-NEXT: %[[V1:[0-9]+]] = arith.extsi %arg0
// CHECK-NEXT: %[[V2:[0-9]+]] = arith.muli %[[V0]], %[[V1]]
// CHECK-NEXT: %[[V3:[0-9]+]] = vector.reduction <add>, %[[V2]], %arg1
// CHECK-NEXT: return %[[V3]] : i32
func.func @widen(%a: vector<4xi8>, %acc: i32) -> i32 {
  %0 = vector.contract {
    indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["reduction"]
  } %a, %a, %acc : vector<4xi8>, vector<4xi8> into i32
  return %0 : i32
}

// -----

/// title: Load at an edge
/// Lanes past the end of the buffer are masked off.
// CHECK-LABEL: @edge(
// CHECK-NEXT: %cst = arith.constant dense<[0, 1, 2, 3]> : vector<4xi32>
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %dim = memref.dim %arg0, %c0
// CHECK-NEXT: %[[V0:[0-9]+]] = arith.subi %dim, %arg1
// CHECK-NEXT: %[[V1:[0-9]+]] = arith.index_cast %[[V0]] : index to i32
// CHECK-NEXT: %[[V2:[0-9]+]] = vector.broadcast %[[V1]] : i32 to vector<4xi32>
// CHECK-NEXT: %[[V3:[0-9]+]] = arith.cmpi sgt, %[[V2]], %cst
// CHECK-NEXT: %[[V4:[0-9]+]] = vector.broadcast %arg2 : f32 to vector<4xf32>
// CHECK-NEXT: %[[V5:[0-9]+]] = vector.maskedload %arg0[%arg1], %[[V3]], %[[V4]]
// CHECK-NEXT: return %[[V5]] : vector<4xf32>
func.func @edge(%m: memref<?xf32>, %i: index, %pad: f32) -> vector<4xf32> {
  %0 = vector.transfer_read %m[%i], %pad : memref<?xf32>, vector<4xf32>
  return %0 : vector<4xf32>
}

// -----

/// title: Build a mask by rows
/// Each row is the inner mask, or empty.
// CHECK-LABEL: @mask(
// CHECK-NEXT: %cst = arith.constant dense<{{\[\[}}true, true, false], [false, false, false]]> : vector<2x3xi1>
// CHECK-NEXT: return %cst : vector<2x3xi1>
func.func @mask() -> vector<2x3xi1> {
  %0 = vector.constant_mask [1, 2] : vector<2x3xi1>
  return %0 : vector<2x3xi1>
}

// -----

/// title: Cast a shape
/// Rows are cut and joined with shuffles, or with scalable inserts.
// CHECK-LABEL: @shapes(
// CHECK-NEXT: %[[V0:[0-9]+]] = ub.poison : vector<[4]xf32>
// CHECK-NEXT: %[[V1:[0-9]+]] = ub.poison : vector<2x2xf32>
// CHECK-NEXT: %[[V2:[0-9]+]] = vector.shuffle %arg0, %arg0 [0, 1]
// CHECK-NEXT: %[[V3:[0-9]+]] = vector.insert %[[V2]], %[[V1]] [0]
// CHECK-NEXT: %[[V4:[0-9]+]] = vector.shuffle %arg0, %arg0 [2, 3]
// CHECK-NEXT: %[[V5:[0-9]+]] = vector.insert %[[V4]], %[[V3]] [1]
// CHECK-NEXT: %[[V6:[0-9]+]] = vector.extract %arg1[0]
// CHECK-NEXT: %[[V7:[0-9]+]] = vector.scalable.insert %[[V6]], %[[V0]][0]
// CHECK-NEXT: %[[V8:[0-9]+]] = vector.extract %arg1[1]
// CHECK-NEXT: %[[V9:[0-9]+]] = vector.scalable.insert %[[V8]], %[[V7]][2]
// CHECK-NEXT: return %[[V5]], %[[V9]] : vector<2x2xf32>, vector<[4]xf32>
func.func @shapes(%v: vector<4xf32>, %w: vector<2x[2]xf32>) -> (vector<2x2xf32>, vector<[4]xf32>) {
  %0 = vector.shape_cast %v : vector<4xf32> to vector<2x2xf32>
  %1 = vector.shape_cast %w : vector<2x[2]xf32> to vector<[4]xf32>
  return %0, %1 : vector<2x2xf32>, vector<[4]xf32>
}

// -----

/// title: Unroll rows
/// An op that treats each row alike is repeated for each.
// CHECK-LABEL: @rows(
// CHECK-NEXT: %[[V0:cst]] = arith.constant dense<0> : vector<2x2xi8>
// CHECK-NEXT: %res1, %res2 = vector.deinterleave %arg0
// CHECK-NEXT: %[[V1:[0-9]+]] = vector.insert %res1, %[[V0]] [0]
// CHECK-NEXT: %[[V2:[0-9]+]] = vector.insert %res2, %[[V0]] [0]
// CHECK-NEXT: %res1_0, %res2_1 = vector.deinterleave %arg0
// CHECK-NEXT: %[[V3:[0-9]+]] = vector.insert %res1_0, %[[V1]] [1]
// CHECK-NEXT: %[[V4:[0-9]+]] = vector.insert %res2_1, %[[V2]] [1]
// CHECK-NEXT: return %[[V3]], %[[V4]] : vector<2x2xi8>, vector<2x2xi8>
func.func @rows(%v: vector<4xi8>) -> (vector<2x2xi8>, vector<2x2xi8>) {
  %0 = vector.broadcast %v : vector<4xi8> to vector<2x4xi8>
  %even, %odd = vector.deinterleave %0 : vector<2x4xi8> -> vector<2x2xi8>
  return %even, %odd : vector<2x2xi8>, vector<2x2xi8>
}

// -----

/// title: Leave what cannot be unrolled
/// A scalable or a huge number of rows stays.
// CHECK-LABEL: @stays(
// CHECK-NEXT: %[[V0:[0-9]+]] = vector.broadcast %arg0 : vector<4xf32> to vector<[2]x4xf32>
// CHECK-NEXT: %[[V1:[0-9]+]] = vector.step
// CHECK-NEXT: return %[[V0]], %[[V1]] : vector<[2]x4xf32>, vector<1000000000xindex>
func.func @stays(%v: vector<4xf32>) -> (vector<[2]x4xf32>, vector<1000000000xindex>) {
  %0 = vector.broadcast %v : vector<4xf32> to vector<[2]x4xf32>
  %1 = vector.step : vector<1000000000xindex>
  return %0, %1 : vector<[2]x4xf32>, vector<1000000000xindex>
}

// -----

/// title: Contract into scalable rows
/// Their elements cannot be listed, so outer products replace the dot products.
// CHECK-LABEL: @scalable_rows(
// CHECK-COUNT-2: vector.fma {{.*}} : vector<[4]xf32>
// CHECK-NEXT: return
func.func @scalable_rows(%x: vector<2xf32>, %a: vector<2x[4]xf32>, %y: vector<[4]xf32>) -> vector<[4]xf32> {
  %0 = vector.contract {
    indexing_maps = [affine_map<(j, k) -> (k)>, affine_map<(j, k) -> (k, j)>, affine_map<(j, k) -> (j)>], iterator_types = ["parallel", "reduction"]
  } %x, %a, %y : vector<2xf32>, vector<2x[4]xf32> into vector<[4]xf32>
  return %0 : vector<[4]xf32>
}
