// RUN: opt %s --split-input-file --mlir-print-local-scope --canonicalize --cse | FileCheck %s

/// title: Known bounds
/// Bounds are clamped. A scalable dimension is known only if it is empty or full.
// CHECK-LABEL: @bounds(
// CHECK-NEXT: %cst = arith.constant dense<true> : vector<[4]xi1>
// CHECK-NEXT: %c9 = arith.constant 9 : index
// CHECK-NEXT: %[[V0:[0-9]+]] = vector.constant_mask [2, 4] : vector<4x4xi1>
// CHECK-NEXT: %[[V1:[0-9]+]] = vector.create_mask %c9 : vector<[4]xi1>
// CHECK-NEXT: return %[[V0]], %cst, %[[V1]] : vector<4x4xi1>, vector<[4]xi1>, vector<[4]xi1>
func.func @bounds() -> (vector<4x4xi1>, vector<[4]xi1>, vector<[4]xi1>) {
  %two = arith.constant 2 : index
  %nine = arith.constant 9 : index
  %scale = vector.vscale
  %all = arith.muli %scale, %nine : index
  %0 = vector.create_mask %two, %nine : vector<4x4xi1>
  %1 = vector.create_mask %all : vector<[4]xi1>
  %2 = vector.create_mask %nine : vector<[4]xi1>
  return %0, %1, %2 : vector<4x4xi1>, vector<[4]xi1>, vector<[4]xi1>
}

// -----

/// title: Reduce unit dimensions
/// A lane that is masked off keeps the accumulator, which counts even if nothing is reduced.
// CHECK-LABEL: @unit(
// CHECK-NEXT: %[[V0:[0-9]+]] = vector.shape_cast %arg2 : vector<2x1xi1> to vector<2xi1>
// CHECK-NEXT: %[[V1:[0-9]+]] = vector.shape_cast %arg0 : vector<2x1xi32> to vector<2xi32>
// CHECK-NEXT: %[[V2:[0-9]+]] = arith.addi %arg1, %[[V1]]
// CHECK-NEXT: %[[V3:[0-9]+]] = arith.select %[[V0]], %[[V2]], %arg1
// CHECK-NEXT: %[[V4:[0-9]+]] = arith.muli %arg1, %[[V3]]
// CHECK-NEXT: return %[[V4]] : vector<2xi32>
func.func @unit(%v: vector<2x1xi32>, %acc: vector<2xi32>, %mask: vector<2x1xi1>) -> vector<2xi32> {
  %0 = vector.mask %mask { vector.multi_reduction <add>, %v, %acc [1] : vector<2x1xi32> to vector<2xi32> } : vector<2x1xi1> -> vector<2xi32>
  %1 = vector.multi_reduction <mul>, %0, %acc [] : vector<2xi32> to vector<2xi32>
  return %1 : vector<2xi32>
}

// -----

/// title: Keep a mask that matters
/// A masked op is neither its only lane nor its unmasked twin.
// CHECK-LABEL: @twins(
// CHECK-NEXT: %[[V0:[0-9]+]] = vector.reduction <add>, %arg0
// CHECK-NEXT: %[[V1:[0-9]+]] = vector.mask %arg1 { vector.reduction <add>, %arg0 : vector<4xi32> into i32 }
// CHECK-NEXT: %[[V2:[0-9]+]] = vector.mask %arg3 { vector.reduction <add>, %arg2 : vector<1xi32> into i32 }
// CHECK-NEXT: return %[[V0]], %[[V1]], %[[V2]] : i32, i32, i32
func.func @twins(%v: vector<4xi32>, %mask: vector<4xi1>, %one: vector<1xi32>, %bit: vector<1xi1>) -> (i32, i32, i32) {
  %0 = vector.reduction <add>, %v : vector<4xi32> into i32
  %1 = vector.mask %mask { vector.reduction <add>, %v : vector<4xi32> into i32 } : vector<4xi1> -> i32
  %2 = vector.mask %bit { vector.reduction <add>, %one : vector<1xi32> into i32 } : vector<1xi1> -> i32
  return %0, %1, %2 : i32, i32, i32
}

// -----

/// title: Remove masks whose lanes are alike
/// An access with a full mask needs none, and one with an empty mask goes.
// CHECK-LABEL: @alike(
// CHECK-NEXT: %[[V0:[0-9]+]] = vector.load %arg0[%arg1]
// CHECK-NEXT: %[[V1:[0-9]+]] = vector.reduction <add>, %[[V0]]
// CHECK-NEXT: return %[[V1]] : f32
func.func @alike(%m: memref<?xf32>, %i: index, %v: vector<4xf32>) -> f32 {
  %all = vector.constant_mask [4] : vector<4xi1>
  %none = vector.constant_mask [0] : vector<4xi1>
  %lanes = vector.step : vector<4xindex>
  %0 = vector.gather %m[%i] [%lanes], %all, %v : memref<?xf32>, vector<4xindex>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.compressstore %m[%i], %none, %v : memref<?xf32>, vector<4xi1>, vector<4xf32>
  %1 = vector.mask %all { vector.reduction <add>, %0 : vector<4xf32> into f32 } : vector<4xi1> -> f32
  return %1 : f32
}

// -----

/// title: Add into a contraction
/// An addend replaces a zero accumulator, but only if the contraction sums.
// CHECK-LABEL: @addend(
// CHECK-NEXT: %c0_i32 = arith.constant 0 : i32
// CHECK-NEXT: %[[V0:[0-9]+]] = vector.contract {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = ["reduction"], kind = #vector.kind<add>} %arg0, %arg0, %arg1
// CHECK-NEXT: %[[V1:[0-9]+]] = vector.contract {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = ["reduction"], kind = #vector.kind<maxsi>} %arg0, %arg0, %c0_i32
// CHECK-NEXT: %[[V2:[0-9]+]] = arith.addi %[[V1]], %[[V0]]
// CHECK-NEXT: return %[[V2]] : i32
#line = affine_map<(i) -> (i)>
#none = affine_map<(i) -> ()>
func.func @addend(%a: vector<4xi32>, %c: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %0 = vector.contract {indexing_maps = [#line, #line, #none], iterator_types = ["reduction"]} %a, %a, %zero : vector<4xi32>, vector<4xi32> into i32
  %1 = arith.addi %c, %0 : i32
  %2 = vector.contract {indexing_maps = [#line, #line, #none], iterator_types = ["reduction"], kind = #vector.kind<maxsi>} %a, %a, %zero
      : vector<4xi32>, vector<4xi32> into i32
  %3 = arith.addi %2, %1 : i32
  return %3 : i32
}
