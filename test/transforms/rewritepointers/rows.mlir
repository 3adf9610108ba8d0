// RUN: opt %s --split-input-file --triton-rewrite-pointers | FileCheck %s --implicit-check-not='x!tt.ptr'

/// title: Look up rows of a table
/// tags: pointer, mask, gather, descriptor-gather
/// spyre_only: false
/// Offsets that depend on data become a gather, which keeps the regular dims within each row. The array starts at the
/// lowest live row, and the rows that are masked off read that one.
// CHECK-LABEL: @lookup(
// CHECK: "tt.reduce"
// CHECK: arith.minsi
// CHECK: %[[DESC:.*]] = tt.make_tensor_descriptor {{.*}} : <f32>, <1x8xf32>
// CHECK: %[[ROWS:.*]] = arith.maxsi {{.*}} : tensor<4xi32>
// CHECK-NEXT: %[[X:.*]] = tt.descriptor_gather %[[DESC]][%[[ROWS]], %c0_i32{{.*}}] : {{.*}} -> tensor<4x8xf32>
// CHECK: arith.select %{{.*}}, %[[X]], %{{.*}}
tt.func @lookup(%p: !tt.ptr<f32>, %starts: tensor<4x1xi32>, %wanted: tensor<4x1xi1>) -> tensor<4x8xf32> {
  %i = tt.make_range {start = 0 : i32, end = 8 : i32} : tensor<8xi32>
  %row = tt.expand_dims %i {axis = 0 : i32} : tensor<8xi32> -> tensor<1x8xi32>
  %columns = tt.broadcast %row : tensor<1x8xi32> -> tensor<4x8xi32>
  %rows = tt.broadcast %starts : tensor<4x1xi32> -> tensor<4x8xi32>
  %offsets = arith.addi %rows, %columns : tensor<4x8xi32>
  %live = tt.broadcast %wanted : tensor<4x1xi1> -> tensor<4x8xi1>
  %ps = tt.splat %p : !tt.ptr<f32> -> tensor<4x8x!tt.ptr<f32>>
  %at = tt.addptr %ps, %offsets : tensor<4x8x!tt.ptr<f32>>, tensor<4x8xi32>
  %x = tt.load %at, %live : tensor<4x8x!tt.ptr<f32>>
  tt.return %x : tensor<4x8xf32>
}

// -----

/// title: Scatter columns
/// tags: pointer, scatter, descriptor-scatter, transpose
/// spyre_only: false
/// When the last dim is the irregular one, as with `cols % N`, the data is transposed so that its columns are rows.
// CHECK-LABEL: @columns(
// CHECK: %[[DATA:.*]] = tt.trans %arg2 {order = array<i32: 1, 0>}
// CHECK: tt.descriptor_scatter %{{.*}}, %[[DATA]] : !tt.tensordesc<1x8xf16>, tensor<4xi32>, i32, tensor<4x8xf16>
tt.func @columns(%p: !tt.ptr<f16>, %starts: tensor<1x4xi32>, %x: tensor<8x4xf16>) {
  %i = tt.make_range {start = 0 : i32, end = 8 : i32} : tensor<8xi32>
  %column = tt.expand_dims %i {axis = 1 : i32} : tensor<8xi32> -> tensor<8x1xi32>
  %rows = tt.broadcast %column : tensor<8x1xi32> -> tensor<8x4xi32>
  %columns = tt.broadcast %starts : tensor<1x4xi32> -> tensor<8x4xi32>
  %offsets = arith.addi %rows, %columns : tensor<8x4xi32>
  %ps = tt.splat %p : !tt.ptr<f16> -> tensor<8x4x!tt.ptr<f16>>
  %at = tt.addptr %ps, %offsets : tensor<8x4x!tt.ptr<f16>>, tensor<8x4xi32>
  tt.store %at, %x : tensor<8x4x!tt.ptr<f16>>
  tt.return
}

// -----

/// title: Gather 64-bit elements at 64-bit offsets
/// tags: pointer, gather, descriptor-gather
/// spyre_only: false
/// Row numbers and gathered elements have at most 32 bits. So each element is read as a pair, and a loop takes the
/// rows in windows of 2^31 elements. It nearly always runs once.
// CHECK-LABEL: @wide(
// CHECK: scf.while
// CHECK:   tt.bitcast %{{.*}} : !tt.ptr<f64> -> !tt.ptr<i32>
// CHECK:   %[[PAIRS:.*]] = tt.descriptor_gather {{.*}} -> tensor<4x1x2xi32>
// CHECK:   tt.split %[[PAIRS]]
// CHECK:   arith.bitcast %{{.*}} : tensor<4x1xi64> to tensor<4x1xf64>
// CHECK:   scf.condition
tt.func @wide(%p: !tt.ptr<f64>, %offsets: tensor<4xi64>) -> tensor<4xf64> {
  %ps = tt.splat %p : !tt.ptr<f64> -> tensor<4x!tt.ptr<f64>>
  %at = tt.addptr %ps, %offsets : tensor<4x!tt.ptr<f64>>, tensor<4xi64>
  %x = tt.load %at : tensor<4x!tt.ptr<f64>>
  tt.return %x : tensor<4xf64>
}

// -----

/// title: Mask with a hash
/// tags: pointer, mask, scatter
/// spyre_only: false
/// A product that wraps around is no bound, so its comparison is computed lane by lane. A row of -1 is not stored.
// CHECK-LABEL: @hash(
// CHECK: arith.cmpi slt, %{{.*}} : tensor<8xi32>
// CHECK: %[[NONE:.*]] = arith.constant dense<-1> : tensor<8xi32>
// CHECK-NEXT: %[[ROWS:.*]] = arith.select %{{.*}}, %{{.*}}, %[[NONE]]
// CHECK: tt.descriptor_scatter %{{.*}}[%[[ROWS]],
tt.func @hash(%p: !tt.ptr<f32>, %x: tensor<8xf32>) {
  %prime = arith.constant dense<1103515245> : tensor<8xi32>
  %zeros = arith.constant dense<0> : tensor<8xi32>
  %i = tt.make_range {start = 0 : i32, end = 8 : i32} : tensor<8xi32>
  %hash = arith.muli %i, %prime : tensor<8xi32>
  %live = arith.cmpi slt, %hash, %zeros : tensor<8xi32>
  %ps = tt.splat %p : !tt.ptr<f32> -> tensor<8x!tt.ptr<f32>>
  %at = tt.addptr %ps, %i : tensor<8x!tt.ptr<f32>>, tensor<8xi32>
  tt.store %at, %x, %live : tensor<8x!tt.ptr<f32>>
  tt.return
}

// -----

/// title: Store and load pointers
/// tags: pointer, cast
/// spyre_only: false
/// Pointers in memory move as 64-bit addresses.
// CHECK-LABEL: @table(
// CHECK: tt.make_tensor_descriptor {{.*}} : <i64>, <4xi64>
// CHECK: tt.descriptor_load
// CHECK: tt.descriptor_gather {{.*}} -> tensor<4x1xf32>
// CHECK: tt.descriptor_store {{.*}} tensor<1xi64>
tt.func @table(%table: !tt.ptr<!tt.ptr<f32>>, %p: !tt.ptr<f32>) -> tensor<4xf32> {
  %i = tt.make_range {start = 0 : i32, end = 4 : i32} : tensor<4xi32>
  %tables = tt.splat %table : !tt.ptr<!tt.ptr<f32>> -> tensor<4x!tt.ptr<!tt.ptr<f32>>>
  %entries = tt.addptr %tables, %i : tensor<4x!tt.ptr<!tt.ptr<f32>>>, tensor<4xi32>
  %at = tt.load %entries : tensor<4x!tt.ptr<!tt.ptr<f32>>>
  %x = tt.load %at : tensor<4x!tt.ptr<f32>>
  tt.store %table, %p : !tt.ptr<!tt.ptr<f32>>
  tt.return %x : tensor<4xf32>
}
