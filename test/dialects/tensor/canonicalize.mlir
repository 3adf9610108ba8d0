// RUN: opt %s --split-input-file --canonicalize --mlir-print-local-scope | FileCheck %s

/// title: Merge casts
/// A cast in between stays only if it asserts a size that the others do not.
// CHECK-LABEL: func.func @casts(
// CHECK-NEXT: %[[CAST:.+]] = tensor.cast %arg0 : tensor<?x?xf32> to tensor<4x?xf32>
// CHECK-NEXT: %[[CAST_0:.+]] = tensor.cast %arg0 : tensor<?x?xf32> to tensor<4x8xf32>
// CHECK-NEXT: %[[CAST_1:.+]] = tensor.cast %[[CAST]] : tensor<4x?xf32> to tensor<?x8xf32>
// CHECK-NEXT: return %[[CAST_0]], %[[CAST_1]] : tensor<4x8xf32>, tensor<?x8xf32>
func.func @casts(%t: tensor<?x?xf32>) -> (tensor<4x8xf32>, tensor<?x8xf32>) {
  %0 = tensor.cast %t : tensor<?x?xf32> to tensor<4x?xf32>
  %1 = tensor.cast %0 : tensor<4x?xf32> to tensor<4x8xf32>
  %2 = tensor.cast %0 : tensor<4x?xf32> to tensor<?x8xf32>
  return %1, %2 : tensor<4x8xf32>, tensor<?x8xf32>
}

// -----

/// title: Find sizes
/// A size comes from the type, or from the op that made the tensor.
// CHECK-LABEL: func.func @sizes(
// CHECK-NEXT: %[[C1:.+]] = arith.constant 1 : index
// CHECK-NEXT: %[[C4:.+]] = arith.constant 4 : index
// CHECK-NEXT: %[[EXTRACTED:.+]] = tensor.extract %arg4[%[[C1]]] : tensor<2xi32>
// CHECK-NEXT: %[[V0:.+]] = arith.index_cast %[[EXTRACTED]] : i32 to index
// CHECK-NEXT: return %[[C4]], %arg0, %arg1, %[[V0]] : index, index, index, index
func.func @sizes(%n: index, %m: index, %x: f32, %t: tensor<?xf32>, %shape: tensor<2xi32>) -> (index, index, index, index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %empty = tensor.empty(%n) : tensor<4x?xf32>
  %new = tensor.insert %x into %empty[%c0, %c0] : tensor<4x?xf32>
  %part = tensor.extract_slice %t[0] [%m] [1] : tensor<?xf32> to tensor<?xf32>
  %square = tensor.reshape %t(%shape) : (tensor<?xf32>, tensor<2xi32>) -> tensor<?x?xf32>
  %0 = tensor.dim %new, %c0 : tensor<4x?xf32>
  %1 = tensor.dim %new, %c1 : tensor<4x?xf32>
  %2 = tensor.dim %part, %c0 : tensor<?xf32>
  %3 = tensor.dim %square, %c1 : tensor<?x?xf32>
  return %0, %1, %2, %3 : index, index, index, index
}

// -----

/// title: Read an element
/// An element of a constant, a list or a generated tensor needs no tensor.
// CHECK-LABEL: func.func @elements(
// CHECK-NEXT: %[[C6_I32:.+]] = arith.constant 6 : i32
// CHECK-NEXT: %[[C8_I32:.+]] = arith.constant 8 : i32
// CHECK-NEXT: %[[V0:.+]] = arith.muli %arg2, %arg2 : index
// CHECK-NEXT: return %[[C6_I32]], %[[C8_I32]], %arg1, %[[V0]] : i32, i32, i32, index
func.func @elements(%x: i32, %y: i32, %i: index) -> (i32, i32, i32, index) {
  %c1 = arith.constant 1 : index
  %dense = arith.constant dense<[5, 6]> : tensor<2xi32>
  %sparse = arith.constant sparse<[[0], [1]], [7, 8]> : tensor<4xi32>
  %list = tensor.from_elements %x, %y : tensor<2xi32>
  %squares = tensor.generate {
  ^bb0(%k: index):
    %square = arith.muli %k, %k : index
    tensor.yield %square : index
  } : tensor<9xindex>
  %0 = tensor.extract %dense[%c1] : tensor<2xi32>
  %1 = tensor.extract %sparse[%c1] : tensor<4xi32>
  %2 = tensor.extract %list[%c1] : tensor<2xi32>
  %3 = tensor.extract %squares[%i] : tensor<9xindex>
  return %0, %1, %2, %3 : i32, i32, i32, index
}

// -----

/// title: Keep a generated tensor that reads memory
/// The memory may have changed by the time that the element is wanted.
// CHECK-LABEL: func.func @reads(
// CHECK-NEXT: %[[GENERATED:.+]] = tensor.generate  {
// CHECK-NEXT: ^bb0(%arg3: index):
// CHECK-NEXT: %[[V0:.+]] = memref.load %arg0[%arg3] : memref<4xf32>
// CHECK-NEXT: tensor.yield %[[V0]] : f32
// CHECK-NEXT: } : tensor<4xf32>
// CHECK-NEXT: memref.store %arg1, %arg0[%arg2] : memref<4xf32>
// CHECK-NEXT: %[[EXTRACTED:.+]] = tensor.extract %[[GENERATED]][%arg2] : tensor<4xf32>
// CHECK-NEXT: return %[[EXTRACTED]] : f32
func.func @reads(%m: memref<4xf32>, %x: f32, %i: index) -> f32 {
  %old = tensor.generate {
  ^bb0(%k: index):
    %v = memref.load %m[%k] : memref<4xf32>
    tensor.yield %v : f32
  } : tensor<4xf32>
  memref.store %x, %m[%i] : memref<4xf32>
  %0 = tensor.extract %old[%i] : tensor<4xf32>
  return %0 : f32
}

// -----

/// title: Make a slice static
/// The result leaves out the same dimensions as before.
// CHECK-LABEL: func.func @static(
// CHECK-NEXT: %[[EXTRACTED_SLICE:.+]] = tensor.extract_slice %arg0[0, 3, 0] [1, 3, 1] [1, 1, 1] : tensor<1x6x1xi32> to tensor<1x3xi32>
// CHECK-NEXT: %[[CAST:.+]] = tensor.cast %[[EXTRACTED_SLICE]] : tensor<1x3xi32> to tensor<1x?xi32>
// CHECK-NEXT: %[[CAST_0:.+]] = tensor.cast %arg1 : tensor<1x?xi32> to tensor<1x3xi32>
// CHECK-NEXT: %[[INSERTED_SLICE:.+]] = tensor.insert_slice %[[CAST_0]] into %arg0[0, 1, 0] [1, 3, 1] [1, 1, 1] : tensor<1x3xi32> into tensor<1x6x1xi32>
// CHECK-NEXT: return %[[CAST]], %[[INSERTED_SLICE]] : tensor<1x?xi32>, tensor<1x6x1xi32>
func.func @static(%t: tensor<1x6x1xi32>, %part: tensor<1x?xi32>) -> (tensor<1x?xi32>, tensor<1x6x1xi32>) {
  %c3 = arith.constant 3 : index
  %0 = tensor.extract_slice %t[0, %c3, 0] [1, %c3, 1] [1, 1, 1] : tensor<1x6x1xi32> to tensor<1x?xi32>
  %1 = tensor.insert_slice %part into %t[0, 1, 0] [1, %c3, 1] [1, 1, 1] : tensor<1x?xi32> into tensor<1x6x1xi32>
  return %0, %1 : tensor<1x?xi32>, tensor<1x6x1xi32>
}

// -----

/// title: Leave a slice that is out of bounds
/// It may never run, and the static form would not verify.
// CHECK-LABEL: func.func @outside(
// CHECK-NEXT: %[[C9:.+]] = arith.constant 9 : index
// CHECK-NEXT: %[[EXTRACTED_SLICE:.+]] = tensor.extract_slice %arg0[0] [%[[C9]]] [1] : tensor<4xf32> to tensor<?xf32>
// CHECK-NEXT: return %[[EXTRACTED_SLICE]] : tensor<?xf32>
func.func @outside(%t: tensor<4xf32>) -> tensor<?xf32> {
  %c9 = arith.constant 9 : index
  %0 = tensor.extract_slice %t[0] [%c9] [1] : tensor<4xf32> to tensor<?xf32>
  return %0 : tensor<?xf32>
}

// -----

/// title: Cancel slices
/// What was just inserted is read back, and what was just read need not be inserted.
// CHECK-LABEL: func.func @cancel(
// CHECK-NEXT: %[[INSERTED_SLICE:.+]] = tensor.insert_slice %arg2 into %arg0[%arg3] [2] [1] : tensor<2xf32> into tensor<8xf32>
// CHECK-NEXT: return %arg1, %[[INSERTED_SLICE]], %arg0 : tensor<2xf32>, tensor<8xf32>, tensor<8xf32>
func.func @cancel(%t: tensor<8xf32>, %a: tensor<2xf32>, %b: tensor<2xf32>, %i: index) -> (tensor<2xf32>, tensor<8xf32>, tensor<8xf32>) {
  %0 = tensor.insert_slice %a into %t[%i] [2] [1] : tensor<2xf32> into tensor<8xf32>
  %1 = tensor.extract_slice %0[%i] [2] [1] : tensor<8xf32> to tensor<2xf32>
  %2 = tensor.insert_slice %b into %0[%i] [2] [1] : tensor<2xf32> into tensor<8xf32>
  %3 = tensor.extract_slice %t[%i] [2] [1] : tensor<8xf32> to tensor<2xf32>
  %4 = tensor.insert_slice %3 into %t[%i] [2] [1] : tensor<2xf32> into tensor<8xf32>
  return %1, %2, %4 : tensor<2xf32>, tensor<8xf32>, tensor<8xf32>
}

// -----

/// title: Merge reshapes
/// An expansion and a collapse become one op, where the groups allow it.
// CHECK-LABEL: func.func @reshapes(
// CHECK-NEXT: %[[C3:.+]] = arith.constant 3 : index
// CHECK-NEXT: %[[V0:.+]] = arith.muli %arg1, %[[C3]] : index
// CHECK-NEXT: %[[EXPANDED:.+]] = tensor.expand_shape %arg0 {{\[\[}}0], [1, 2]] output_shape [%[[V0]], 2, 2] : tensor<?x4xf32> into tensor<?x2x2xf32>
// CHECK-NEXT: %[[COLLAPSED:.+]] = tensor.collapse_shape %arg2 {{\[\[}}0, 1, 2]] : tensor<2x3x4xf32> into tensor<24xf32>
// CHECK-NEXT: %[[COLLAPSED_0:.+]] = tensor.collapse_shape %arg2 {{\[\[}}0, 1], [2]] : tensor<2x3x4xf32> into tensor<6x4xf32>
// CHECK-NEXT: %[[EXPANDED_1:.+]] = tensor.expand_shape %[[COLLAPSED]] {{\[\[}}0, 1]] output_shape [4, 6] : tensor<24xf32> into tensor<4x6xf32>
// CHECK-NEXT: return %[[EXPANDED]], %[[COLLAPSED_0]], %[[EXPANDED_1]] : tensor<?x2x2xf32>, tensor<6x4xf32>, tensor<4x6xf32>
func.func @reshapes(%t: tensor<?x4xf32>, %n: index, %u: tensor<2x3x4xf32>) -> (tensor<?x2x2xf32>, tensor<6x4xf32>, tensor<4x6xf32>) {
  %0 = tensor.expand_shape %t [[0, 1], [2, 3]] output_shape [%n, 3, 2, 2] : tensor<?x4xf32> into tensor<?x3x2x2xf32>
  %1 = tensor.collapse_shape %0 [[0, 1], [2], [3]] : tensor<?x3x2x2xf32> into tensor<?x2x2xf32>
  %2 = tensor.collapse_shape %u [[0, 1, 2]] : tensor<2x3x4xf32> into tensor<24xf32>
  %3 = tensor.expand_shape %2 [[0, 1]] output_shape [6, 4] : tensor<24xf32> into tensor<6x4xf32>
  %4 = tensor.expand_shape %2 [[0, 1]] output_shape [4, 6] : tensor<24xf32> into tensor<4x6xf32>
  return %1, %3, %4 : tensor<?x2x2xf32>, tensor<6x4xf32>, tensor<4x6xf32>
}

// -----

/// title: Share the sizes of a concatenation
/// Each input learns the sizes of the others.
// CHECK-LABEL: func.func @concat(
// CHECK-NEXT: %[[CAST:.+]] = tensor.cast %arg0 : tensor<2x?xf32> to tensor<2x4xf32>
// CHECK-NEXT: %[[CONCAT:.+]] = tensor.concat dim(0) %[[CAST]], %arg1 : (tensor<2x4xf32>, tensor<3x4xf32>) -> tensor<5x4xf32>
// CHECK-NEXT: %[[CAST_0:.+]] = tensor.cast %[[CONCAT]] : tensor<5x4xf32> to tensor<?x?xf32>
// CHECK-NEXT: return %[[CAST_0]] : tensor<?x?xf32>
func.func @concat(%a: tensor<2x?xf32>, %b: tensor<3x4xf32>) -> tensor<?x?xf32> {
  %0 = tensor.concat dim(0) %a, %b : (tensor<2x?xf32>, tensor<3x4xf32>) -> tensor<?x?xf32>
  return %0 : tensor<?x?xf32>
}

// -----

/// title: Merge paddings
/// Two paddings with one value add up.
// CHECK-LABEL: func.func @pads(
// CHECK-NEXT: %[[V0:.+]] = affine.apply affine_map<()[s0] -> (s0 + 2)>()[%arg3]
// CHECK-NEXT: %[[V1:.+]] = affine.apply affine_map<()[s0, s1] -> (s0 + s1)>()[%arg3, %arg2]
// CHECK-NEXT: %[[PADDED:.+]] = tensor.pad %arg0 low[%[[V1]], 2] high[%[[V0]], 1] {
// CHECK-NEXT: ^bb0(%arg4: index, %arg5: index):
// CHECK-NEXT: tensor.yield %arg1 : f32
// CHECK-NEXT: } : tensor<?x4xf32> to tensor<?x7xf32>
// CHECK-NEXT: %[[CAST:.+]] = tensor.cast %[[PADDED]] : tensor<?x7xf32> to tensor<?x?xf32>
// CHECK-NEXT: return %[[CAST]] : tensor<?x?xf32>
func.func @pads(%t: tensor<?x4xf32>, %x: f32, %n: index, %m: index) -> tensor<?x?xf32> {
  %c1 = arith.constant 1 : index
  %0 = tensor.pad %t low[%n, 1] high[2, %c1] {
  ^bb0(%i: index, %j: index):
    tensor.yield %x : f32
  } : tensor<?x4xf32> to tensor<?x?xf32>
  %1 = tensor.pad %0 low[%m, 1] high[%m, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %x : f32
  } : tensor<?x?xf32> to tensor<?x?xf32>
  return %1 : tensor<?x?xf32>
}

// -----

/// title: Keep padding that shifts
/// The type is unchanged, but the elements move.
// CHECK-LABEL: func.func @shift(
// CHECK-NEXT: %[[PADDED:.+]] = tensor.pad %arg0 low[1] high[-1] {
// CHECK-NEXT: ^bb0(%arg2: index):
// CHECK-NEXT: tensor.yield %arg1 : f32
// CHECK-NEXT: } : tensor<4xf32> to tensor<4xf32>
// CHECK-NEXT: return %[[PADDED]] : tensor<4xf32>
func.func @shift(%t: tensor<4xf32>, %x: f32) -> tensor<4xf32> {
  %0 = tensor.pad %t low[1] high[-1] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<4xf32> to tensor<4xf32>
  return %0 : tensor<4xf32>
}
