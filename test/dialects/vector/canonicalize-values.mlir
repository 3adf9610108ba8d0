// RUN: opt %s --split-input-file --mlir-print-local-scope --canonicalize | FileCheck %s

/// title: Find where a part comes from
/// An extract looks through transposes, and through inserts that miss its part.
// CHECK-LABEL: @through(
// CHECK-NEXT: %[[V0:[0-9]+]] = vector.extract %arg0[0, 2]
// CHECK-NEXT: return %arg1, %[[V0]] : f32, f32
func.func @through(%v: vector<2x3xf32>, %x: f32, %y: f32) -> (f32, f32) {
  %0 = vector.insert %x, %v [1, 2] : f32 into vector<2x3xf32>
  %1 = vector.transpose %0, [1, 0] : vector<2x3xf32> to vector<3x2xf32>
  %2 = vector.insert %y, %1 [0, 0] : f32 into vector<3x2xf32>
  %3 = vector.extract %2[2, 1] : f32 from vector<3x2xf32>
  %4 = vector.extract %2[2, 0] : f32 from vector<3x2xf32>
  return %3, %4 : f32, f32
}

// -----

/// title: Positions at the edges
/// The position -1 gives poison. One that is out of range stays dynamic, since it could not be written.
// CHECK-LABEL: @positions(
// CHECK-NEXT: %c4 = arith.constant 4 : index
// CHECK-NEXT: %[[V0:[0-9]+]] = ub.poison : i8
// CHECK-NEXT: %[[V1:[0-9]+]] = vector.extract %arg0[3]
// CHECK-NEXT: %[[V2:[0-9]+]] = vector.extract %arg0[%c4]
// CHECK-NEXT: return %[[V0]], %[[V1]], %[[V2]] : i8, i8, i8
func.func @positions(%v: vector<4xi8>) -> (i8, i8, i8) {
  %poison = arith.constant -1 : index
  %last = arith.constant 3 : index
  %past = arith.constant 4 : index
  %0 = vector.extract %v[%poison] : i8 from vector<4xi8>
  %1 = vector.extract %v[%last] : i8 from vector<4xi8>
  %2 = vector.extract %v[%past] : i8 from vector<4xi8>
  return %0, %1, %2 : i8, i8, i8
}

// -----

/// title: Rearrange constants
/// Inserts, slices and shuffles of constants are computed.
// CHECK-LABEL: @constants(
// CHECK-NEXT: %cst = arith.constant dense<[6, 9, 2]> : vector<3xi8>
// CHECK-NEXT: return %cst : vector<3xi8>
func.func @constants() -> vector<3xi8> {
  %grid = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : vector<2x3xi8>
  %nine = arith.constant 9 : i8
  %0 = vector.insert %nine, %grid [1, 1] : i8 into vector<2x3xi8>
  %1 = vector.extract_strided_slice %0 {offsets = [0, 1], sizes = [2, 2], strides = [1, 1]} : vector<2x3xi8> to vector<2x2xi8>
  %2 = vector.shape_cast %1 : vector<2x2xi8> to vector<4xi8>
  %3 = vector.shuffle %2, %2 [3, 6, 0] : vector<4xi8>, vector<4xi8>
  return %3 : vector<3xi8>
}

// -----

/// title: Keep a huge splat small
/// Nothing spells out the elements of a large splat.
// CHECK-LABEL: @huge(
// CHECK-NEXT: %cst = arith.constant dense<0> : vector<100000xi8>
// CHECK-NEXT: %cst_0 = arith.constant dense<0> : vector<100000x100000xi8>
// CHECK-NEXT: %c1_i8 = arith.constant 1 : i8
// CHECK-NEXT: %[[V0:[0-9]+]] = vector.insert %c1_i8, %cst_0 [7, 7]
// CHECK-NEXT: return %[[V0]], %cst : vector<100000x100000xi8>, vector<100000xi8>
func.func @huge() -> (vector<100000x100000xi8>, vector<100000xi8>) {
  %zeros = arith.constant dense<0> : vector<100000x100000xi8>
  %one = arith.constant 1 : i8
  %0 = vector.insert %one, %zeros [7, 7] : i8 into vector<100000x100000xi8>
  %1 = vector.extract %0[8] : vector<100000xi8> from vector<100000x100000xi8>
  return %0, %1 : vector<100000x100000xi8>, vector<100000xi8>
}

// -----

/// title: Slice an inserted slice
/// Only a slice that lies wholly in the inserted one, in every dimension, is taken from it.
// CHECK-LABEL: @slices(
// CHECK-NEXT: %[[V0:[0-9]+]] = vector.insert_strided_slice %arg0, %arg1 {offsets = [1, 0], strides = [1, 1]}
// CHECK-NEXT: %[[V1:[0-9]+]] = vector.extract %arg0[1]
// CHECK-NEXT: %[[V2:[0-9]+]] = vector.shape_cast %[[V1]] : vector<2xf32> to vector<1x2xf32>
// CHECK-NEXT: %[[V3:[0-9]+]] = vector.extract_strided_slice %[[V0]] {offsets = [1], sizes = [2], strides = [1]}
// CHECK-NEXT: return %[[V2]], %[[V3]] : vector<1x2xf32>, vector<2x4xf32>
func.func @slices(%part: vector<2x2xf32>, %v: vector<4x4xf32>) -> (vector<1x2xf32>, vector<2x4xf32>) {
  %0 = vector.insert_strided_slice %part, %v {offsets = [1, 0], strides = [1, 1]} : vector<2x2xf32> into vector<4x4xf32>
  %1 = vector.extract_strided_slice %0 {offsets = [2, 0], sizes = [1, 2], strides = [1, 1]} : vector<4x4xf32> to vector<1x2xf32>
  %2 = vector.extract_strided_slice %0 {offsets = [1], sizes = [2], strides = [1]} : vector<4x4xf32> to vector<2x4xf32>
  return %1, %2 : vector<1x2xf32>, vector<2x4xf32>
}

// -----

/// title: Reshape a broadcast
/// The two merge only if the elements repeat in the same order.
// CHECK-LABEL: @reshaped(
// CHECK-NEXT: %[[V0:[0-9]+]] = vector.broadcast %arg0 : vector<3x1xf32> to vector<3x4xf32>
// CHECK-NEXT: %[[V1:[0-9]+]] = vector.broadcast %arg0 : vector<3x1xf32> to vector<4x3x1xf32>
// CHECK-NEXT: %[[V2:[0-9]+]] = vector.shape_cast %[[V1]] : vector<4x3x1xf32> to vector<3x4xf32>
// CHECK-NEXT: return %[[V0]], %[[V2]] : vector<3x4xf32>, vector<3x4xf32>
func.func @reshaped(%v: vector<3x1xf32>) -> (vector<3x4xf32>, vector<3x4xf32>) {
  %0 = vector.broadcast %v : vector<3x1xf32> to vector<1x3x4xf32>
  %1 = vector.shape_cast %0 : vector<1x3x4xf32> to vector<3x4xf32>
  %2 = vector.broadcast %v : vector<3x1xf32> to vector<4x3x1xf32>
  %3 = vector.shape_cast %2 : vector<4x3x1xf32> to vector<3x4xf32>
  return %1, %3 : vector<3x4xf32>, vector<3x4xf32>
}

// -----

/// title: Respect scalable dimensions
/// Where a row starts depends on vscale, and `[1]` is not a unit dimension.
// CHECK-LABEL: @scalable(
// CHECK-NEXT: %[[V0:[0-9]+]] = vector.shape_cast %arg0 : vector<[8]xf32> to vector<2x[4]xf32>
// CHECK-NEXT: %[[V1:[0-9]+]] = vector.extract %[[V0]][1, 0]
// CHECK-NEXT: %[[V2:[0-9]+]] = vector.reduction <add>, %arg1
// CHECK-NEXT: return %[[V1]], %[[V2]] : f32, f32
func.func @scalable(%v: vector<[8]xf32>, %w: vector<[1]xf32>) -> (f32, f32) {
  %0 = vector.shape_cast %v : vector<[8]xf32> to vector<2x[4]xf32>
  %1 = vector.extract %0[1, 0] : f32 from vector<2x[4]xf32>
  %2 = vector.reduction <add>, %w : vector<[1]xf32> into f32
  return %1, %2 : f32, f32
}

// -----

/// title: Vectors of no dimensions
/// A scalar goes in and out of a 0-d vector directly.
// CHECK-LABEL: @zero_d(
// CHECK-NEXT: %[[V0:[0-9]+]] = vector.broadcast %arg1 : vector<f32> to vector<1xf32>
// CHECK-NEXT: return %arg0, %[[V0]] : f32, vector<1xf32>
func.func @zero_d(%x: f32, %v: vector<f32>) -> (f32, vector<1xf32>) {
  %0 = vector.broadcast %x : f32 to vector<f32>
  %1 = vector.shuffle %v, %0 [0, 1, 1] : vector<f32>, vector<f32>
  %2 = vector.extract %1[2] : f32 from vector<3xf32>
  %3 = vector.shuffle %0, %v [1] : vector<f32>, vector<f32>
  return %2, %3 : f32, vector<1xf32>
}

// -----

/// title: List the elements
/// Inserts that set every element become one op, which a transpose then reorders.
// CHECK-LABEL: @listed(
// CHECK-NEXT: %[[V0:[0-9]+]]:2 = vector.to_elements %arg1
// CHECK-NEXT: %[[V1:[0-9]+]] = vector.from_elements %[[V0]]#0, %arg2, %[[V0]]#1, %arg3
// CHECK-NEXT: return %[[V1]] : vector<2x2xf32>
func.func @listed(%v: vector<2x2xf32>, %row: vector<2xf32>, %x: f32, %y: f32) -> vector<2x2xf32> {
  %0 = vector.insert %row, %v [0] : vector<2xf32> into vector<2x2xf32>
  %1 = vector.insert %x, %0 [1, 0] : f32 into vector<2x2xf32>
  %2 = vector.insert %y, %1 [1, 1] : f32 into vector<2x2xf32>
  %3 = vector.transpose %2, [1, 0] : vector<2x2xf32> to vector<2x2xf32>
  return %3 : vector<2x2xf32>
}

// -----

/// title: Join the bits of a splat
/// A cast to wider integers repeats the bits.
// CHECK-LABEL: @bits(
// CHECK-NEXT: %cst = arith.constant dense<65793> : vector<2xi24>
// CHECK-NEXT: return %cst : vector<2xi24>
func.func @bits() -> vector<2xi24> {
  %bytes = arith.constant dense<1> : vector<6xi8>
  %0 = vector.bitcast %bytes : vector<6xi8> to vector<2xi24>
  return %0 : vector<2xi24>
}

// -----

/// title: Compare a step
/// A bound that no index reaches decides the comparison.
// CHECK-LABEL: @steps(
// CHECK-NEXT: %cst = arith.constant dense<true> : vector<4xi1>
// CHECK-NEXT: %cst_0 = arith.constant dense<3> : vector<4xindex>
// CHECK-NEXT: %[[V0:[0-9]+]] = vector.step
// CHECK-NEXT: %[[V1:[0-9]+]] = arith.cmpi ult, %[[V0]], %cst_0
// CHECK-NEXT: return %cst, %[[V1]] : vector<4xi1>, vector<4xi1>
func.func @steps() -> (vector<4xi1>, vector<4xi1>) {
  %three = arith.constant dense<3> : vector<4xindex>
  %0 = vector.step : vector<4xindex>
  %1 = arith.cmpi ule, %0, %three : vector<4xindex>
  %2 = arith.cmpi ult, %0, %three : vector<4xindex>
  return %1, %2 : vector<4xi1>, vector<4xi1>
}

// -----

/// title: Insert many constants into a large one
/// A run of them folds at once, and the later of two at one place wins.
// CHECK-LABEL: @runs(
// CHECK-NEXT: arith.constant dense<"0x02010002020000{{(00)+}}"> : vector<300xi8>
// CHECK-NOT: vector.insert
func.func @runs() -> vector<300xi8> {
  %zeros = arith.constant dense<0> : vector<300xi8>
  %ones = arith.constant dense<1> : vector<2xi8>
  %twos = arith.constant dense<2> : vector<2xi8>
  %c0 = arith.constant 0 : index
  %one = arith.constant 1 : i8
  %two = arith.constant 2 : i8
  %0 = vector.insert %one, %zeros[0] : i8 into vector<300xi8>
  %1 = vector.insert %one, %0[1] : i8 into vector<300xi8>
  %2 = vector.insert %two, %1[%c0] : i8 into vector<300xi8>
  %3 = vector.insert_strided_slice %ones, %2 {offsets = [3], strides = [1]} : vector<2xi8> into vector<300xi8>
  %4 = vector.insert_strided_slice %twos, %3 {offsets = [3], strides = [1]} : vector<2xi8> into vector<300xi8>
  return %4 : vector<300xi8>
}
