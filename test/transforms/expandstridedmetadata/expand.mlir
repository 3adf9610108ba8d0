// RUN: opt %s --split-input-file --allow-unregistered-dialect --mlir-print-local-scope --verify-diagnostics --expand-strided-metadata | FileCheck %s

/// title: Expand a subview
/// spyre_only: false
/// The offset and the strides become arithmetic.
// CHECK-LABEL: @row(
// CHECK-NEXT: %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %arg0
// CHECK-NEXT: %0 = affine.apply affine_map<()[s0] -> (s0 * 16 + 3)>()[%arg1]
// CHECK-NEXT: %reinterpret_cast = memref.reinterpret_cast %base_buffer to offset: [%0], sizes: [4], strides: [2]
func.func @row(%m: memref<8x16xf32>, %i: index) -> memref<4xf32, strided<[2], offset: ?>> {
  %s = memref.subview %m[%i, 3] [1, 4] [1, 2] : memref<8x16xf32> to memref<4xf32, strided<[2], offset: ?>>
  return %s : memref<4xf32, strided<[2], offset: ?>>
}

// -----

/// title: Expand into two dynamic sizes
/// spyre_only: false
/// They come from the output shape.
// CHECK-LABEL: @split(
// CHECK-NEXT: %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %arg0
// CHECK-NEXT: %reinterpret_cast = memref.reinterpret_cast %base_buffer to offset: [0], sizes: [%arg1, %arg2], strides: [%arg2, 1]
func.func @split(%m: memref<?xf32>, %a: index, %b: index) -> memref<?x?xf32> {
  %s = memref.expand_shape %m [[0, 1]] output_shape [%a, %b] : memref<?xf32> into memref<?x?xf32>
  return %s : memref<?x?xf32>
}

// -----

/// title: Collapse a dimension that may have size 1
/// spyre_only: false
/// Its stride then means nothing, so the choice waits until run time.
// CHECK-LABEL: @column(
// CHECK-NEXT: %c10 = arith.constant 10 : index
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %arg0
// CHECK-NEXT: %0 = affine.apply affine_map<()[s0] -> (s0 * 4)>()[%sizes#1]
// CHECK-NEXT: %1 = arith.cmpi eq, %sizes#1, %c1 : index
// CHECK-NEXT: %2 = arith.select %1, %c10, %c1 : index
// CHECK-NEXT: %reinterpret_cast = memref.reinterpret_cast %base_buffer to offset: [0], sizes: [%0], strides: [%2]
func.func @column(%m: memref<4x?xf32, strided<[10, 1]>>) -> memref<?xf32, strided<[?]>> {
  %s = memref.collapse_shape %m [[0, 1]] : memref<4x?xf32, strided<[10, 1]>> into memref<?xf32, strided<[?]>>
  return %s : memref<?xf32, strided<[?]>>
}

// -----

/// title: Take an address through views
/// spyre_only: false
/// A `memref.view` moves the address, so the search stops there.
// CHECK-LABEL: @address(
// CHECK-NEXT: %view = memref.view %arg0[%arg1][]
// CHECK-NEXT: %intptr = memref.extract_aligned_pointer_as_index %view
func.func @address(%m: memref<64xi8>, %shift: index) -> index {
  %v = memref.view %m[%shift][] : memref<64xi8> to memref<4xf32>
  %s = memref.subview %v[1] [2] [1] : memref<4xf32> to memref<2xf32, strided<[1], offset: 1>>
  %p = memref.extract_aligned_pointer_as_index %s : memref<2xf32, strided<[1], offset: 1>> -> index
  return %p : index
}
