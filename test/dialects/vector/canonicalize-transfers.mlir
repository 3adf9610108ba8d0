// RUN: opt %s --split-input-file --mlir-print-local-scope --canonicalize | FileCheck %s

/// title: Prove a transfer in bounds
/// A constant index and a static size prove it, unless the vector is scalable.
// CHECK-LABEL: @in_bounds(
// CHECK-NEXT: %c4 = arith.constant 4 : index
// CHECK-NEXT: %[[V0:[0-9]+]] = vector.transfer_read %arg0[%c4], %arg1 {in_bounds = [true]}
// CHECK-NEXT: %[[V1:[0-9]+]] = vector.transfer_read %arg0[%c4], %arg1
// CHECK-NEXT: return %[[V0]], %[[V1]] : vector<4xf32>, vector<[4]xf32>
func.func @in_bounds(%m: memref<8xf32>, %pad: f32) -> (vector<4xf32>, vector<[4]xf32>) {
  %four = arith.constant 4 : index
  %any = memref.cast %m : memref<8xf32> to memref<?xf32>
  %0 = vector.transfer_read %any[%four], %pad : memref<?xf32>, vector<4xf32>
  %1 = vector.transfer_read %any[%four], %pad : memref<?xf32>, vector<[4]xf32>
  return %0, %1 : vector<4xf32>, vector<[4]xf32>
}

// -----

/// title: Forward a write
/// A read gives what was written there, past writes elsewhere, and transposed if need be.
// CHECK-LABEL: @forward(
// CHECK-NEXT: %[[V0:[0-9]+]] = vector.transpose %arg2, [1, 0]
// CHECK-NEXT: return %arg1, %[[V0]] : vector<2x4xf32>, vector<4x2xf32>
func.func @forward(%t: tensor<8x8xf32>, %a: vector<2x4xf32>, %b: vector<2x4xf32>, %pad: f32) -> (vector<2x4xf32>, vector<4x2xf32>) {
  %zero = arith.constant 0 : index
  %two = arith.constant 2 : index
  %0 = vector.transfer_write %a, %t[%zero, %zero] : vector<2x4xf32>, tensor<8x8xf32>
  %1 = vector.transfer_write %b, %0[%two, %zero] : vector<2x4xf32>, tensor<8x8xf32>
  %2 = vector.transfer_read %1[%zero, %zero], %pad : tensor<8x8xf32>, vector<2x4xf32>
  %3 = vector.transfer_read %1[%two, %zero], %pad {permutation_map = affine_map<(i, j) -> (j, i)>} : tensor<8x8xf32>, vector<4x2xf32>
  return %2, %3 : vector<2x4xf32>, vector<4x2xf32>
}

// -----

/// title: See an overlap down a column
/// Two columns that start one row apart overlap.
// CHECK-LABEL: @columns(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %[[V0:[0-9]+]] = vector.transfer_write %arg1, %arg0[%c0, %c0] {in_bounds = [true], permutation_map = affine_map<(d0, d1) -> (d0)>}
// CHECK-NEXT: %[[V1:[0-9]+]] = vector.transfer_write %arg2, %[[V0]][%c1, %c0] {in_bounds = [true], permutation_map = affine_map<(d0, d1) -> (d0)>}
// CHECK-NEXT: %[[V2:[0-9]+]] = vector.transfer_read %[[V1]][%c0, %c0], %arg3 {in_bounds = [true], permutation_map = affine_map<(d0, d1) -> (d0)>}
// CHECK-NEXT: return %[[V2]] : vector<4xf32>
#column = affine_map<(i, j) -> (i)>
func.func @columns(%t: tensor<8x8xf32>, %a: vector<4xf32>, %b: vector<4xf32>, %pad: f32) -> vector<4xf32> {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %0 = vector.transfer_write %a, %t[%zero, %zero] {permutation_map = #column} : vector<4xf32>, tensor<8x8xf32>
  %1 = vector.transfer_write %b, %0[%one, %zero] {permutation_map = #column} : vector<4xf32>, tensor<8x8xf32>
  %2 = vector.transfer_read %1[%zero, %zero], %pad {permutation_map = #column} : tensor<8x8xf32>, vector<4xf32>
  return %2 : vector<4xf32>
}

// -----

/// title: Drop a hidden write
/// A later write hides an earlier one, unless it is masked.
// CHECK-LABEL: @hidden(
// CHECK-NEXT: %[[V0:[0-9]+]] = vector.transfer_write %arg3, %arg0[%arg1]
// CHECK-NEXT: %[[V1:[0-9]+]] = vector.mask %arg4 { vector.transfer_write %arg2, %[[V0]][%arg1] : vector<4xf32>, tensor<?xf32> }
// CHECK-NEXT: return %[[V1]] : tensor<?xf32>
func.func @hidden(%t: tensor<?xf32>, %i: index, %a: vector<4xf32>, %b: vector<4xf32>, %mask: vector<4xi1>) -> tensor<?xf32> {
  %0 = vector.transfer_write %a, %t[%i] : vector<4xf32>, tensor<?xf32>
  %1 = vector.transfer_write %b, %0[%i] : vector<4xf32>, tensor<?xf32>
  %2 = vector.mask %mask { vector.transfer_write %a, %1[%i] : vector<4xf32>, tensor<?xf32> } : vector<4xi1> -> tensor<?xf32>
  return %2 : tensor<?xf32>
}

// -----

/// title: Write into the slice
/// A tensor that is overwritten only to be inserted elsewhere is not needed.
// CHECK-LABEL: @into_slice(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %extracted_slice = tensor.extract_slice %arg1[%arg3] [%arg4] [1]
// CHECK-NEXT: %[[V0:[0-9]+]] = vector.transfer_write %arg2, %extracted_slice[%c0]
// CHECK-NEXT: %inserted_slice = tensor.insert_slice %[[V0]] into %arg1[%arg3] [%arg4] [1]
// CHECK-NEXT: return %inserted_slice : tensor<?xf32>
func.func @into_slice(%scratch: tensor<4xf32>, %t: tensor<?xf32>, %v: vector<4xf32>, %i: index, %n: index) -> tensor<?xf32> {
  %zero = arith.constant 0 : index
  %0 = vector.transfer_write %v, %scratch[%zero] : vector<4xf32>, tensor<4xf32>
  %1 = tensor.extract_slice %0[0] [%n] [1] : tensor<4xf32> to tensor<?xf32>
  %2 = tensor.insert_slice %1 into %t[%i] [%n] [1] : tensor<?xf32> into tensor<?xf32>
  return %2 : tensor<?xf32>
}

// -----

/// title: Store under a mask through a cast
/// A masked access takes a buffer of any layout, so it uses the cast's source.
// CHECK-LABEL: @masked_through_cast(
// CHECK-NEXT: vector.maskedstore %arg0[
func.func @masked_through_cast(%m: memref<8xf32, strided<[?]>>, %i: index, %on: vector<4xi1>, %v: vector<4xf32>) {
  %dense = memref.cast %m : memref<8xf32, strided<[?]>> to memref<8xf32>
  vector.maskedstore %dense[%i], %on, %v : memref<8xf32>, vector<4xi1>, vector<4xf32>
  return
}
