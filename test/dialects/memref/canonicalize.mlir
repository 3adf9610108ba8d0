// RUN: opt %s --split-input-file --allow-unregistered-dialect --mlir-print-local-scope --canonicalize | FileCheck %s

/// title: Simplify allocations
/// spyre_only: false
/// Constant sizes become static unless negative, and a buffer that is never read goes.
// CHECK-LABEL: @alloc(
// CHECK-NEXT: %c-1 = arith.constant -1 : index
// CHECK-NEXT: %alloc = memref.alloc(%arg0) {alignment = 64 : i64} : memref<4x?xf32>
// CHECK-NEXT: %cast = memref.cast %alloc : memref<4x?xf32> to memref<?x?xf32>
// CHECK-NEXT: %alloca = memref.alloca(%c-1) : memref<?xf32>
// CHECK-NEXT: return %cast, %alloca : memref<?x?xf32>, memref<?xf32>
func.func @alloc(%n: index, %x: f32) -> (memref<?x?xf32>, memref<?xf32>) {
  %c4 = arith.constant 4 : index
  %minus = arith.constant -1 : index
  %a = memref.alloc(%c4, %n) {alignment = 64} : memref<?x?xf32>
  %b = memref.alloca(%minus) : memref<?xf32>
  %unread = memref.alloc() : memref<f32>
  memref.store %x, %unread[] : memref<f32>
  memref.dealloc %unread : memref<f32>
  return %a, %b : memref<?x?xf32>, memref<?xf32>
}

// -----

/// title: Keep freeing a buffer whose copy is unread
/// spyre_only: false
/// Without the reallocation, the old buffer is the one to free.
// CHECK-LABEL: @realloc(
// CHECK-NEXT: memref.dealloc %arg0 : memref<2xf32>
// CHECK-NEXT: return
func.func @realloc(%a: memref<2xf32>) {
  %b = memref.realloc %a : memref<2xf32> to memref<4xf32>
  memref.dealloc %b : memref<4xf32>
  return
}

// -----

/// title: See through casts
/// spyre_only: false
/// Accesses and copies use the buffer before the cast, but a stored buffer keeps its type.
// CHECK-LABEL: @casts(
// CHECK-NEXT: %cast = memref.cast %arg0 : memref<4xf32> to memref<?xf32>
// CHECK-NEXT: %0 = memref.load %arg0[%arg3] : memref<4xf32>
// CHECK-NEXT: memref.copy %arg0, %arg1 : memref<4xf32> to memref<?xf32>
// CHECK-NEXT: memref.store %cast, %arg2[] : memref<memref<?xf32>>
// CHECK-NEXT: return %0, %arg0 : f32, memref<4xf32>
func.func @casts(%a: memref<4xf32>, %b: memref<?xf32>, %holder: memref<memref<?xf32>>, %i: index) -> (f32, memref<4xf32>) {
  %any = memref.cast %a : memref<4xf32> to memref<?xf32>
  %x = memref.load %any[%i] : memref<?xf32>
  memref.copy %any, %b : memref<?xf32> to memref<?xf32>
  memref.copy %b, %b : memref<?xf32> to memref<?xf32>
  memref.store %any, %holder[] : memref<memref<?xf32>>
  %back = memref.cast %any : memref<?xf32> to memref<4xf32>
  return %x, %back : f32, memref<4xf32>
}

// -----

/// title: Find sizes
/// spyre_only: false
/// A size comes from the type, or from the op that made the buffer.
// CHECK-LABEL: @sizes(
// CHECK-NEXT: %c2 = arith.constant 2 : index
// CHECK-NEXT: %c4 = arith.constant 4 : index
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %0 = memref.load %arg1[%c1] : memref<2xi32>
// CHECK-NEXT: %1 = arith.index_cast %0 : i32 to index
// CHECK-NEXT: return %c4, %arg2, %1, %c2 : index, index, index, index
func.func @sizes(%a: memref<4x?xf32>, %shape: memref<2xi32>, %n: index) -> (index, index, index, index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %row = memref.subview %a[%n, 0] [1, %n] [1, 1] : memref<4x?xf32> to memref<?xf32, strided<[1], offset: ?>>
  %grid = memref.reshape %a(%shape) : (memref<4x?xf32>, memref<2xi32>) -> memref<?x?xf32>
  %0 = memref.dim %a, %c0 : memref<4x?xf32>
  %1 = memref.dim %row, %c0 : memref<?xf32, strided<[1], offset: ?>>
  %2 = memref.dim %grid, %c1 : memref<?x?xf32>
  %3 = memref.rank %a : memref<4x?xf32>
  return %0, %1, %2, %3 : index, index, index, index
}

// -----

/// title: Simplify subviews
/// spyre_only: false
/// Constants become static unless they are out of bounds, and a subview of everything is a cast.
// CHECK-LABEL: @subviews(
// CHECK-NEXT: %c9 = arith.constant 9 : index
// CHECK-NEXT: %subview = memref.subview %arg0[2, 0] [1, 2] [1, 2] : memref<8x6xf32> to memref<2xf32, strided<[2], offset: 12>>
// CHECK-NEXT: %cast = memref.cast %subview : memref<2xf32, strided<[2], offset: 12>> to memref<?xf32, strided<[?], offset: ?>>
// CHECK-NEXT: %subview_0 = memref.subview %arg0[%c9, 0] [1, 6] [1, 1] : memref<8x6xf32> to memref<1x6xf32, strided<[6, 1], offset: ?>>
// CHECK-NEXT: %cast_1 = memref.cast %arg0 : memref<8x6xf32> to memref<8x6xf32, strided<[6, 1]>>
// CHECK-NEXT: "user.use"(%cast, %subview_0, %cast_1) : (memref<?xf32, strided<[?], offset: ?>>, memref<1x6xf32, strided<[6, 1], offset: ?>>, memref<8x6xf32, strided<[6, 1]>>) -> ()
// CHECK-NEXT: return
func.func @subviews(%a: memref<8x6xf32>) {
  %c2 = arith.constant 2 : index
  %c9 = arith.constant 9 : index
  %any = memref.cast %a : memref<8x6xf32> to memref<?x?xf32>
  %0 = memref.subview %any[%c2, 0] [1, %c2] [1, %c2] : memref<?x?xf32> to memref<?xf32, strided<[?], offset: ?>>
  %1 = memref.subview %a[%c9, 0] [1, 6] [1, 1] : memref<8x6xf32> to memref<1x6xf32, strided<[6, 1], offset: ?>>
  %2 = memref.subview %a[0, 0] [8, 6] [1, 1] : memref<8x6xf32> to memref<8x6xf32, strided<[6, 1]>>
  "user.use"(%0, %1, %2) : (memref<?xf32, strided<[?], offset: ?>>, memref<1x6xf32, strided<[6, 1], offset: ?>>, memref<8x6xf32, strided<[6, 1]>>) -> ()
  return
}

// -----

/// title: Keep the right dimension of size 1
/// spyre_only: false
/// Among equal strides, the sizes tell which dimension a subview leaves out.
// CHECK-LABEL: @dropped(
// CHECK-NEXT: %subview = memref.subview %arg0[0, 0, 0] [1, 3, 1] [1, 1, 1] : memref<?x?x?xf32, strided<[?, ?, ?]>> to memref<1x3xf32, strided<[?, ?]>>
// CHECK-NEXT: %cast = memref.cast %subview : memref<1x3xf32, strided<[?, ?]>> to memref<1x?xf32, strided<[?, ?]>>
// CHECK-NEXT: return %arg1, %cast : index, memref<1x?xf32, strided<[?, ?]>>
func.func @dropped(%a: memref<?x?x?xf32, strided<[?, ?, ?]>>, %n: index) -> (index, memref<1x?xf32, strided<[?, ?]>>) {
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %0 = memref.subview %a[0, 0, 0] [1, %n, 1] [1, 1, 1] : memref<?x?x?xf32, strided<[?, ?, ?]>> to memref<1x?xf32, strided<[?, ?]>>
  %size = memref.dim %0, %c1 : memref<1x?xf32, strided<[?, ?]>>
  %1 = memref.subview %a[0, 0, 0] [1, %c3, 1] [1, 1, 1] : memref<?x?x?xf32, strided<[?, ?, ?]>> to memref<1x?xf32, strided<[?, ?]>>
  return %size, %1 : index, memref<1x?xf32, strided<[?, ?]>>
}

// -----

/// title: Simplify reinterpretations
/// spyre_only: false
/// A buffer that is taken apart and put together again is itself, and constants become static.
// CHECK-LABEL: @reinterpret(
// CHECK-NEXT: %c4 = arith.constant 4 : index
// CHECK-NEXT: %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %arg0 : memref<?x4xf32> -> memref<f32>, index, index, index, index, index
// CHECK-NEXT: %cast = memref.cast %arg0 : memref<?x4xf32> to memref<?x?xf32, strided<[?, ?], offset: ?>>
// CHECK-NEXT: %reinterpret_cast = memref.reinterpret_cast %arg1 to offset: [2], sizes: [2], strides: [%sizes#0] : memref<8xf32> to memref<2xf32, strided<[?], offset: 2>>
// CHECK-NEXT: %cast_0 = memref.cast %reinterpret_cast : memref<2xf32, strided<[?], offset: 2>> to memref<?xf32, strided<[?], offset: ?>>
// CHECK-NEXT: "user.use"(%cast, %cast_0, %c4) : (memref<?x?xf32, strided<[?, ?], offset: ?>>, memref<?xf32, strided<[?], offset: ?>>, index) -> ()
// CHECK-NEXT: return
func.func @reinterpret(%a: memref<?x4xf32>, %b: memref<8xf32>) {
  %c2 = arith.constant 2 : index
  %base, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %a : memref<?x4xf32> -> memref<f32>, index, index, index, index, index
  %0 = memref.reinterpret_cast %base to offset: [%offset], sizes: [%sizes#0, %sizes#1], strides: [%strides#0, %strides#1] : memref<f32> to memref<?x?xf32, strided<[?, ?], offset: ?>>
  %any = memref.cast %b : memref<8xf32> to memref<?xf32>
  %1 = memref.reinterpret_cast %any to offset: [%c2], sizes: [%c2], strides: [%sizes#0] : memref<?xf32> to memref<?xf32, strided<[?], offset: ?>>
  "user.use"(%0, %1, %strides#0) : (memref<?x?xf32, strided<[?, ?], offset: ?>>, memref<?xf32, strided<[?], offset: ?>>, index) -> ()
  return
}

// -----

/// title: Join reshapes
/// spyre_only: false
/// Chains become one op, and a cast that forgets sizes moves past them.
// CHECK-LABEL: @reshapes(
// CHECK-NEXT: %collapse_shape = memref.collapse_shape %arg0 {{\[\[}}0, 1, 2]] : memref<2x3x4xf32> into memref<24xf32>
// CHECK-NEXT: %collapse_shape_0 = memref.collapse_shape %arg0 {{\[\[}}0], [1, 2]] : memref<2x3x4xf32> into memref<2x12xf32>
// CHECK-NEXT: %cast = memref.cast %collapse_shape_0 : memref<2x12xf32> to memref<?x12xf32>
// CHECK-NEXT: %expand_shape = memref.expand_shape %arg1 {{\[\[}}0, 1], [2]] output_shape [%arg2, 4, %arg2] : memref<?x?xf32> into memref<?x4x?xf32>
// CHECK-NEXT: %0 = "user.make"() : () -> memref<24xf32>
// CHECK-NEXT: %expand_shape_1 = memref.expand_shape %0 {{\[\[}}0, 1]] output_shape [6, 4] : memref<24xf32> into memref<6x4xf32>
// CHECK-NEXT: %cast_2 = memref.cast %expand_shape_1 : memref<6x4xf32> to memref<?x4xf32>
// CHECK-NEXT: "user.use"(%collapse_shape, %arg0, %cast, %expand_shape, %cast_2) : (memref<24xf32>, memref<2x3x4xf32>, memref<?x12xf32>, memref<?x4x?xf32>, memref<?x4xf32>) -> ()
// CHECK-NEXT: return
func.func @reshapes(%a: memref<2x3x4xf32>, %b: memref<?x?xf32>, %n: index) {
  %c6 = arith.constant 6 : index
  %0 = memref.collapse_shape %a [[0, 1], [2]] : memref<2x3x4xf32> into memref<6x4xf32>
  %1 = memref.collapse_shape %0 [[0, 1]] : memref<6x4xf32> into memref<24xf32>
  %2 = memref.expand_shape %0 [[0, 1], [2]] output_shape [2, 3, 4] : memref<6x4xf32> into memref<2x3x4xf32>
  %any = memref.cast %a : memref<2x3x4xf32> to memref<?x3x4xf32>
  %3 = memref.collapse_shape %any [[0], [1, 2]] : memref<?x3x4xf32> into memref<?x12xf32>
  %4 = memref.expand_shape %b [[0, 1, 2], [3]] output_shape [%n, 2, 2, %n] : memref<?x?xf32> into memref<?x2x2x?xf32>
  %5 = memref.collapse_shape %4 [[0], [1, 2], [3]] : memref<?x2x2x?xf32> into memref<?x4x?xf32>
  %flat = "user.make"() : () -> memref<24xf32>
  %loose = memref.cast %flat : memref<24xf32> to memref<?xf32>
  %6 = memref.expand_shape %loose [[0, 1]] output_shape [%c6, 4] : memref<?xf32> into memref<?x4xf32>
  "user.use"(%1, %2, %3, %5, %6) : (memref<24xf32>, memref<2x3x4xf32>, memref<?x12xf32>, memref<?x4x?xf32>, memref<?x4xf32>) -> ()
  return
}

// -----

/// title: Join other views
/// spyre_only: false
/// Transpositions compose, casts of the memory space cancel, and a view's constant sizes become static.
// CHECK-LABEL: @views(
// CHECK-NEXT: %transpose = memref.transpose %arg0 (d0, d1, d2) -> (d2, d1, d0) : memref<2x3x4xf32> to memref<4x3x2xf32, strided<[1, 4, 12]>>
// CHECK-NEXT: %view = memref.view %arg1[%arg2][] : memref<64xi8> to memref<4xf32>
// CHECK-NEXT: %cast = memref.cast %view : memref<4xf32> to memref<?xf32>
// CHECK-NEXT: %assume_align = memref.assume_alignment %arg0, 16 : memref<2x3x4xf32>
// CHECK-NEXT: "user.use"(%transpose, %cast, %assume_align) : (memref<4x3x2xf32, strided<[1, 4, 12]>>, memref<?xf32>, memref<2x3x4xf32>) -> ()
// CHECK-NEXT: return
func.func @views(%a: memref<2x3x4xf32>, %bytes: memref<64xi8>, %at: index) {
  %c4 = arith.constant 4 : index
  %0 = memref.transpose %a (i, j, k) -> (j, k, i) : memref<2x3x4xf32> to memref<3x4x2xf32, strided<[4, 1, 12]>>
  %1 = memref.transpose %0 (i, j, k) -> (j, i, k) : memref<3x4x2xf32, strided<[4, 1, 12]>> to memref<4x3x2xf32, strided<[1, 4, 12]>>
  %2 = memref.memory_space_cast %bytes : memref<64xi8> to memref<64xi8, 1>
  %3 = memref.memory_space_cast %2 : memref<64xi8, 1> to memref<64xi8>
  %4 = memref.view %3[%at][%c4] : memref<64xi8> to memref<?xf32>
  %5 = memref.assume_alignment %a, 16 : memref<2x3x4xf32>
  %6 = memref.assume_alignment %5, 16 : memref<2x3x4xf32>
  "user.use"(%1, %4, %6) : (memref<4x3x2xf32, strided<[1, 4, 12]>>, memref<?xf32>, memref<2x3x4xf32>) -> ()
  return
}

// -----

/// title: Simplify allocation scopes
/// spyre_only: false
/// A scope that allocates nothing goes, and allocations move up to a scope that ends at the same time.
// CHECK-LABEL: @scopes(
// CHECK-NEXT: memref.store %arg2, %arg1[] : memref<f32>
// CHECK-NEXT: %alloca = memref.alloca() : memref<f32>
// CHECK-NEXT: scf.if %arg0 {
// CHECK-NEXT: memref.alloca_scope  {
// CHECK-NEXT: "user.use"(%alloca) : (memref<f32>) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @scopes(%c: i1, %a: memref<f32>, %x: f32) {
  memref.alloca_scope {
    memref.store %x, %a[] : memref<f32>
  }
  scf.if %c {
    memref.alloca_scope {
      %b = memref.alloca() : memref<f32>
      "user.use"(%b) : (memref<f32>) -> ()
    }
  }
  return
}
