// RUN: opt %s --split-input-file --triton-combine | FileCheck %s

/// title: Accumulate in the dot
/// tags: dot
/// spyre_only: false
/// The dot moves down to the add, where the addend exists.
// CHECK-LABEL: @accumulate
// CHECK-NEXT: %[[Y:.*]] = arith.muli
// CHECK-NEXT: %[[D:.*]] = tt.dot %arg0, %arg0, %[[Y]]
// CHECK-NEXT: tt.return %[[D]]
tt.func @accumulate(%a: tensor<4x4xi8>, %c: tensor<4x4xi32>) -> tensor<4x4xi32> {
  %zero = arith.constant dense<0> : tensor<4x4xi32>
  %d = tt.dot %a, %a, %zero : tensor<4x4xi8> * tensor<4x4xi8> -> tensor<4x4xi32>
  %y = arith.muli %c, %c : tensor<4x4xi32>
  %0 = arith.addi %d, %y : tensor<4x4xi32>
  tt.return %0 : tensor<4x4xi32>
}

// -----

/// title: Merge pointer offsets
/// tags: pointer
/// spyre_only: false
/// Narrow offsets merge only if they are constants whose sum fits.
// CHECK-LABEL: @offsets
// CHECK-NEXT: %[[SUM:.*]] = arith.addi %arg1, %arg1 : i64
// CHECK-NEXT: tt.addptr %arg0, %[[SUM]] {tt.divisibility = 16 : i32} :
// CHECK-COUNT-2: tt.addptr %{{.*}}, %arg2
tt.func @offsets(%p: !tt.ptr<f32>, %wide: i64, %narrow: i32) -> !tt.ptr<f32> {
  %0 = tt.addptr %p, %wide : !tt.ptr<f32>, i64
  %1 = tt.addptr %0, %wide {tt.divisibility = 16 : i32, tt.latency = 1 : i32} : !tt.ptr<f32>, i64
  %2 = tt.addptr %1, %narrow : !tt.ptr<f32>, i32
  %3 = tt.addptr %2, %narrow : !tt.ptr<f32>, i32
  tt.return %3 : !tt.ptr<f32>
}

// -----

/// title: A select becomes the load's `other`
/// tags: pointer-load, mask
/// spyre_only: false
/// The condition must be the mask.
// CHECK-LABEL: @selected
// CHECK: %[[X:.*]] = tt.load %arg0, %{{.*}}, %arg2 cacheModifier = cg
// CHECK-NEXT: tt.return %[[X]]
tt.func @selected(%p: tensor<8x!tt.ptr<f32>>, %c: i1, %y: tensor<8xf32>) -> tensor<8xf32> {
  %mask = tt.splat %c : i1 -> tensor<8xi1>
  %x = tt.load %p, %mask cacheModifier = cg : tensor<8x!tt.ptr<f32>>
  %0 = arith.select %c, %x, %y : tensor<8xf32>
  tt.return %0 : tensor<8xf32>
}

// -----

/// title: A load does not pass a store
/// tags: pointer-load, mask
/// spyre_only: false
/// Reading again at the select would see the new value.
// CHECK-LABEL: @overwritten
// CHECK: tt.load
// CHECK-NEXT: tt.store
// CHECK-NEXT: arith.select
tt.func @overwritten(%p: tensor<8x!tt.ptr<f32>>, %c: i1, %y: tensor<8xf32>) -> tensor<8xf32> {
  %mask = tt.splat %c : i1 -> tensor<8xi1>
  %x = tt.load %p, %mask cacheModifier = cg : tensor<8x!tt.ptr<f32>>
  tt.store %p, %y : tensor<8x!tt.ptr<f32>>
  %0 = arith.select %c, %x, %y : tensor<8xf32>
  tt.return %0 : tensor<8xf32>
}

// -----

/// title: A sum of outer products is a dot
/// tags: dot, reduce
/// spyre_only: false
/// The zero has the reduction's element type.
// CHECK-LABEL: @products
// CHECK-NEXT: %[[ZERO:.*]] = arith.constant dense<0.000000e+00> : tensor<16x16xf16>
// CHECK-NEXT: tt.dot %arg0, %arg1, %[[ZERO]]
tt.func @products(%a: tensor<16x16xf16>, %b: tensor<16x16xf16>) -> tensor<16x16xf16> {
  %0 = tt.expand_dims %a {axis = 2 : i32} : tensor<16x16xf16> -> tensor<16x16x1xf16>
  %1 = tt.broadcast %0 : tensor<16x16x1xf16> -> tensor<16x16x16xf16>
  %2 = tt.expand_dims %b {axis = 0 : i32} : tensor<16x16xf16> -> tensor<1x16x16xf16>
  %3 = tt.broadcast %2 : tensor<1x16x16xf16> -> tensor<16x16x16xf16>
  %4 = arith.mulf %1, %3 : tensor<16x16x16xf16>
  %5 = "tt.reduce"(%4) <{axis = 1 : i32}> ({
  ^bb0(%x: f16, %y: f16):
    %s = arith.addf %x, %y : f16
    tt.reduce.return %s : f16
  }) : (tensor<16x16x16xf16>) -> tensor<16x16xf16>
  tt.return %5 : tensor<16x16xf16>
}

// -----

/// title: A sum along another axis is no dot
/// tags: dot, reduce
/// spyre_only: false
/// The shapes alone do not tell them apart.
// CHECK-LABEL: @rows
// CHECK-NOT: tt.dot
// CHECK: "tt.reduce"
tt.func @rows(%a: tensor<16x16xf32>, %b: tensor<16x16xf32>) -> tensor<16x16xf32> {
  %0 = tt.expand_dims %a {axis = 2 : i32} : tensor<16x16xf32> -> tensor<16x16x1xf32>
  %1 = tt.broadcast %0 : tensor<16x16x1xf32> -> tensor<16x16x16xf32>
  %2 = tt.expand_dims %b {axis = 0 : i32} : tensor<16x16xf32> -> tensor<1x16x16xf32>
  %3 = tt.broadcast %2 : tensor<1x16x16xf32> -> tensor<16x16x16xf32>
  %4 = arith.mulf %1, %3 : tensor<16x16x16xf32>
  %5 = "tt.reduce"(%4) <{axis = 0 : i32}> ({
  ^bb0(%x: f32, %y: f32):
    %s = arith.addf %x, %y : f32
    tt.reduce.return %s : f32
  }) : (tensor<16x16x16xf32>) -> tensor<16x16xf32>
  tt.return %5 : tensor<16x16xf32>
}

// -----

/// title: Flatten in any order
/// tags: reshape, reduce
/// spyre_only: false
/// A histogram does not mind the order, unless a mask pairs with the elements.
// CHECK-LABEL: @flatten
// CHECK-NEXT: tt.reshape %arg0 allow_reorder :
// CHECK: tt.reshape %arg0 :
tt.func @flatten(%x: tensor<2x4xi32>, %mask: tensor<8xi1>) -> (tensor<4xi32>, tensor<4xi32>) {
  %0 = tt.reshape %x : tensor<2x4xi32> -> tensor<8xi32>
  %1 = tt.histogram %0 : tensor<8xi32> -> tensor<4xi32>
  %2 = tt.reshape %x : tensor<2x4xi32> -> tensor<8xi32>
  %3 = tt.histogram %2, %mask : tensor<8xi32> -> tensor<4xi32>
  tt.return %1, %3 : tensor<4xi32>, tensor<4xi32>
}

// -----

/// title: Load without the unit dimensions
/// tags: descriptor-load, reshape
/// spyre_only: false
/// Only leading ones are dropped.
// CHECK-LABEL: @reduced
// CHECK-NEXT: tt.descriptor_load {{.*}} -> tensor<8x1xf16>
// CHECK-NEXT: tt.descriptor_load {{.*}} -> tensor<1x8x1xf16>
// CHECK-NEXT: tt.reshape
tt.func @reduced(%d: !tt.tensordesc<1x8x1xf16>, %i: i32) -> (tensor<8x1xf16>, tensor<8xf16>) {
  %0 = tt.descriptor_load %d[%i, %i, %i] : !tt.tensordesc<1x8x1xf16> -> tensor<1x8x1xf16>
  %1 = tt.reshape %0 : tensor<1x8x1xf16> -> tensor<8x1xf16>
  %2 = tt.descriptor_load %d[%i, %i, %i] : !tt.tensordesc<1x8x1xf16> -> tensor<1x8x1xf16>
  %3 = tt.reshape %2 : tensor<1x8x1xf16> -> tensor<8xf16>
  tt.return %1, %3 : tensor<8x1xf16>, tensor<8xf16>
}
