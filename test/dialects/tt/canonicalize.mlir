// RUN: opt %s --split-input-file --canonicalize | FileCheck %s

/// title: Rearranged constants are constants
/// tags: reshape
/// spyre_only: false
/// Only a splat survives a transpose or a broadcast unchanged, so only it folds there.
// CHECK-LABEL: @constants
// CHECK-DAG: %[[SEVENS:.*]] = arith.constant dense<7> : tensor<4x2xi32>
// CHECK-DAG: %[[SQUARE:.*]] = arith.constant dense<{{\[\[}}1, 2], [3, 4]]> : tensor<2x2xi32>
// CHECK: %[[SWAPPED:.*]] = tt.trans %[[SQUARE]]
// CHECK-NEXT: tt.return %[[SEVENS]], %[[SWAPPED]]
tt.func @constants() -> (tensor<4x2xi32>, tensor<2x2xi32>) {
  %r = tt.make_range {end = 8 : i32, start = 7 : i32} : tensor<1xi32>
  %e = tt.expand_dims %r {axis = 0 : i32} : tensor<1xi32> -> tensor<1x1xi32>
  %b = tt.broadcast %e : tensor<1x1xi32> -> tensor<2x4xi32>
  %sevens = tt.trans %b {order = array<i32: 1, 0>} : tensor<2x4xi32> -> tensor<4x2xi32>
  %four = arith.constant dense<[1, 2, 3, 4]> : tensor<4xi32>
  %square = tt.reshape %four : tensor<4xi32> -> tensor<2x2xi32>
  %swapped = tt.trans %square {order = array<i32: 1, 0>} : tensor<2x2xi32> -> tensor<2x2xi32>
  tt.return %sevens, %swapped : tensor<4x2xi32>, tensor<2x2xi32>
}

// -----

/// title: Chains of rearrangements merge
/// tags: reshape
/// spyre_only: true
/// Two transposes compose, and a broadcast moves past `expand_dims` to meet the next.
// CHECK-LABEL: @chains
// CHECK-NEXT: %[[T:.*]] = tt.trans %arg0 {order = array<i32: 1, 0, 2>}
// CHECK-NEXT: %[[R:.*]] = tt.reshape %arg0 allow_reorder : tensor<2x3x4xf32> -> tensor<24xf32>
// CHECK-NEXT: %[[E:.*]] = tt.expand_dims %arg1
// CHECK-NEXT: %[[B:.*]] = tt.broadcast %[[E]] : tensor<1x1xf32> -> tensor<4x4xf32>
// CHECK-NEXT: tt.return %[[T]], %[[R]], %[[B]]
tt.func @chains(%x: tensor<2x3x4xf32>, %y: tensor<1xf32>) -> (tensor<3x2x4xf32>, tensor<24xf32>, tensor<4x4xf32>) {
  %0 = tt.trans %x {order = array<i32: 1, 2, 0>} : tensor<2x3x4xf32> -> tensor<3x4x2xf32>
  %1 = tt.trans %0 {order = array<i32: 0, 2, 1>} : tensor<3x4x2xf32> -> tensor<3x2x4xf32>
  %2 = tt.reshape %x allow_reorder : tensor<2x3x4xf32> -> tensor<6x4xf32>
  %3 = tt.reshape %2 : tensor<6x4xf32> -> tensor<24xf32>
  %4 = tt.broadcast %y : tensor<1xf32> -> tensor<4xf32>
  %5 = tt.expand_dims %4 {axis = 1 : i32} : tensor<4xf32> -> tensor<4x1xf32>
  %6 = tt.broadcast %5 : tensor<4x1xf32> -> tensor<4x4xf32>
  tt.return %1, %3, %6 : tensor<3x2x4xf32>, tensor<24xf32>, tensor<4x4xf32>
}

// -----

/// title: Convert a zero
/// tags: elementwise
/// spyre_only: false
/// It keeps its sign where the new type has a negative zero.
// CHECK-LABEL: @zeros
// CHECK-DAG: arith.constant -0.000000e+00 : f8E5M2{{$}}
// CHECK-DAG: arith.constant 0.000000e+00 : f8E5M2FNUZ
// CHECK-NOT: tt.fp_to_fp
tt.func @zeros() -> (f8E5M2, f8E5M2FNUZ) {
  %zero = arith.constant -0.0 : f32
  %0 = tt.fp_to_fp %zero, rounding = rtne : f32 -> f8E5M2
  %1 = tt.fp_to_fp %zero, rounding = rtne : f32 -> f8E5M2FNUZ
  tt.return %0, %1 : f8E5M2, f8E5M2FNUZ
}

// -----

/// title: Constant masks
/// tags: pointer-load, pointer-store, mask
/// spyre_only: false
/// A true mask goes, and a false one takes the access with it. A volatile load stays even if unused.
// CHECK-LABEL: @masks
// CHECK-NEXT: tt.load %arg0 {isVolatile = true} :
// CHECK-NEXT: tt.store %arg0, %arg1 :
// CHECK-NEXT: tt.return
tt.func @masks(%p: tensor<4x!tt.ptr<f32>>, %x: tensor<4xf32>) {
  %all = arith.constant dense<true> : tensor<4xi1>
  %none = arith.constant dense<false> : tensor<4xi1>
  %0 = tt.load %p, %all, %x {isVolatile = true} : tensor<4x!tt.ptr<f32>>
  %1 = tt.load %p, %none, %x : tensor<4x!tt.ptr<f32>>
  tt.store %p, %1, %all : tensor<4x!tt.ptr<f32>>
  tt.store %p, %x, %none : tensor<4x!tt.ptr<f32>>
  tt.return
}

// -----

/// title: Address arithmetic becomes pointer arithmetic
/// tags: pointer
/// spyre_only: false
/// A trip through an integer disappears only if it ends at the type it began with.
// CHECK-LABEL: @addresses
// CHECK: %[[BACK:.*]] = arith.constant -2 : i64
// CHECK: %[[SAME:.*]] = tt.addptr %arg0, %[[BACK]]
// CHECK: %[[OTHER:.*]] = tt.int_to_ptr %{{.*}} : i64 -> !tt.ptr<i8>
// CHECK: tt.return %[[SAME]], %[[OTHER]], %arg1
tt.func @addresses(%p: !tt.ptr<f32>, %b: !tt.ptr<tensor<4xf32>>) -> (!tt.ptr<f32>, !tt.ptr<i8>, !tt.ptr<tensor<4xf32>>) {
  %zero = arith.constant 0 : i32
  %bytes = arith.constant -8 : i64
  %q = tt.addptr %p, %zero : !tt.ptr<f32>, i32
  %address = tt.ptr_to_int %q : !tt.ptr<f32> -> i64
  %sum = arith.addi %address, %bytes : i64
  %0 = tt.int_to_ptr %sum : i64 -> !tt.ptr<f32>
  %1 = tt.int_to_ptr %address : i64 -> !tt.ptr<i8>
  %2 = tt.advance %b, [%zero] : <tensor<4xf32>>
  tt.return %0, %1, %2 : !tt.ptr<f32>, !tt.ptr<i8>, !tt.ptr<tensor<4xf32>>
}
