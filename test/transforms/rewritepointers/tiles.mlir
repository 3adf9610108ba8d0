// RUN: opt %s --split-input-file --triton-rewrite-pointers | FileCheck %s --implicit-check-not='x!tt.ptr' --implicit-check-not=gather

/// title: Load through a range of pointers
/// tags: pointer, pointer-load, descriptor-load
/// spyre_only: false
/// Pointers that are a fixed distance apart become a descriptor, whose base is the first of them.
// CHECK-LABEL: @strided(
// CHECK-DAG: %[[START:.*]] = arith.extsi %arg1 : i32 to i64
// CHECK-DAG: %[[BASE:.*]] = tt.addptr %arg0, %[[START]]
// CHECK: %[[DESC:.*]] = tt.make_tensor_descriptor %[[BASE]], [%c8_i32], [%c3_i64] : <f32>, <8xf32>
// CHECK: %[[X:.*]] = tt.descriptor_load %[[DESC]][%c0_i32]
// CHECK-NEXT: tt.return %[[X]]
tt.func @strided(%p: !tt.ptr<f32>, %start: i32) -> tensor<8xf32> {
  %three = arith.constant dense<3> : tensor<8xi32>
  %i = tt.make_range {start = 0 : i32, end = 8 : i32} : tensor<8xi32>
  %steps = arith.muli %i, %three : tensor<8xi32>
  %starts = tt.splat %start : i32 -> tensor<8xi32>
  %offsets = arith.addi %starts, %steps : tensor<8xi32>
  %ps = tt.splat %p : !tt.ptr<f32> -> tensor<8x!tt.ptr<f32>>
  %at = tt.addptr %ps, %offsets : tensor<8x!tt.ptr<f32>>, tensor<8xi32>
  %x = tt.load %at : tensor<8x!tt.ptr<f32>>
  tt.return %x : tensor<8xf32>
}

// -----

/// title: Mask the end of an array
/// tags: pointer-load, pointer-store, mask, ragged, descriptor-load, descriptor-store
/// spyre_only: false
/// An upper bound in the mask becomes the descriptor's size. Descriptors pad with zero, so any other `other` needs a
/// select.
// CHECK-LABEL: @upper_bound(
// CHECK: %[[N:.*]] = arith.maxsi %arg1, %c0_i32
// CHECK: %[[SIZE:.*]] = arith.minui %[[N]], %c8_i32
// CHECK: tt.make_tensor_descriptor %arg0, [%[[SIZE]]]
// CHECK: %[[X:.*]] = tt.descriptor_load
// CHECK-NEXT: %[[Y:.*]] = arith.select %{{.*}}, %[[X]], %cst
// CHECK: tt.make_tensor_descriptor %arg0, [%[[SIZE]]]
// CHECK: tt.descriptor_store %{{.*}}, %[[Y]]
tt.func @upper_bound(%p: !tt.ptr<f32>, %n: i32) {
  %ones = arith.constant dense<1.0> : tensor<8xf32>
  %i = tt.make_range {start = 0 : i32, end = 8 : i32} : tensor<8xi32>
  %ns = tt.splat %n : i32 -> tensor<8xi32>
  %live = arith.cmpi slt, %i, %ns : tensor<8xi32>
  %ps = tt.splat %p : !tt.ptr<f32> -> tensor<8x!tt.ptr<f32>>
  %at = tt.addptr %ps, %i : tensor<8x!tt.ptr<f32>>, tensor<8xi32>
  %x = tt.load %at, %live, %ones : tensor<8x!tt.ptr<f32>>
  tt.store %at, %x, %live : tensor<8x!tt.ptr<f32>>
  tt.return
}

// -----

/// title: Mask both ends, and the whole
/// tags: pointer, mask, ragged
/// spyre_only: false
/// With a lower bound, the array starts at the first live lane and the index is negative. A scalar condition empties
/// the array when it fails.
// CHECK-LABEL: @both_bounds(
// CHECK: %[[BASE:.*]] = tt.addptr %arg0, %c2_i64
// CHECK: %[[SIZE:.*]] = arith.select %arg1, %c4_i32, %c0_i32
// CHECK: %[[DESC:.*]] = tt.make_tensor_descriptor %[[BASE]], [%[[SIZE]]]
// CHECK: %[[X:.*]] = tt.descriptor_load %[[DESC]][%c-2_i32]
// CHECK-NEXT: tt.return %[[X]]
tt.func @both_bounds(%p: !tt.ptr<i64>, %wanted: i1) -> tensor<8xi64> {
  %low = arith.constant dense<2> : tensor<8xi32>
  %high = arith.constant dense<5> : tensor<8xi32>
  %true = arith.constant dense<true> : tensor<8xi1>
  %i = tt.make_range {start = 0 : i32, end = 8 : i32} : tensor<8xi32>
  %early = arith.cmpi slt, %i, %low : tensor<8xi32>
  %from = arith.xori %early, %true : tensor<8xi1>
  %to = arith.cmpi sge, %high, %i : tensor<8xi32>
  %within = arith.andi %from, %to : tensor<8xi1>
  %all = tt.splat %wanted : i1 -> tensor<8xi1>
  %live = arith.andi %within, %all : tensor<8xi1>
  %ps = tt.splat %p : !tt.ptr<i64> -> tensor<8x!tt.ptr<i64>>
  %at = tt.addptr %ps, %i : tensor<8x!tt.ptr<i64>>, tensor<8xi32>
  %x = tt.load %at, %live : tensor<8x!tt.ptr<i64>>
  tt.return %x : tensor<8xi64>
}

// -----

/// title: Reshape, transpose and broadcast pointers
/// tags: pointer, reshape, transpose, broadcast, expand-dims
/// spyre_only: true
/// Shape ops only rearrange the strides. A broadcast dim has a stride of 0.
// CHECK-LABEL: @shapes(
// CHECK: tt.make_tensor_descriptor %arg0, [%c4_i32, %c3_i32, %c2_i32], [%c1_i64, %c0_i64, %c4_i64] : <f16>, <4x3x2xf16>
tt.func @shapes(%p: !tt.ptr<f16>) -> tensor<4x3x2xf16> {
  %i = tt.make_range {start = 0 : i32, end = 8 : i32} : tensor<8xi32>
  %ps = tt.splat %p : !tt.ptr<f16> -> tensor<8x!tt.ptr<f16>>
  %flat = tt.addptr %ps, %i : tensor<8x!tt.ptr<f16>>, tensor<8xi32>
  %rows = tt.reshape %flat : tensor<8x!tt.ptr<f16>> -> tensor<2x4x!tt.ptr<f16>>
  %columns = tt.trans %rows {order = array<i32: 1, 0>} : tensor<2x4x!tt.ptr<f16>> -> tensor<4x2x!tt.ptr<f16>>
  %thin = tt.expand_dims %columns {axis = 1 : i32} : tensor<4x2x!tt.ptr<f16>> -> tensor<4x1x2x!tt.ptr<f16>>
  %at = tt.broadcast %thin : tensor<4x1x2x!tt.ptr<f16>> -> tensor<4x3x2x!tt.ptr<f16>>
  %x = tt.load %at : tensor<4x3x2x!tt.ptr<f16>>
  tt.return %x : tensor<4x3x2xf16>
}

// -----

/// title: Load booleans
/// tags: pointer, cast
/// spyre_only: false
/// The front end reads booleans as bytes. The cast moves to the scalar base.
// CHECK-LABEL: @booleans(
// CHECK: %[[BYTES:.*]] = tt.bitcast %arg0 : !tt.ptr<i1> -> !tt.ptr<i8>
// CHECK: tt.make_tensor_descriptor %[[BYTES]], [%c8_i32], [%c1_i64] : <i8>, <8xi8>
tt.func @booleans(%p: !tt.ptr<i1>) -> tensor<8xi8> {
  %i = tt.make_range {start = 0 : i32, end = 8 : i32} : tensor<8xi32>
  %ps = tt.splat %p : !tt.ptr<i1> -> tensor<8x!tt.ptr<i1>>
  %at = tt.addptr %ps, %i : tensor<8x!tt.ptr<i1>>, tensor<8xi32>
  %bytes = tt.bitcast %at : tensor<8x!tt.ptr<i1>> -> tensor<8x!tt.ptr<i8>>
  %x = tt.load %bytes : tensor<8x!tt.ptr<i8>>
  tt.return %x : tensor<8xi8>
}

// -----

/// title: Load through a block pointer
/// tags: block-pointer, ragged, descriptor-load
/// spyre_only: false
/// Only the dims in `boundaryCheck` are cut short: here the 10 rows leave 2, but all 8 columns are read.
// CHECK-LABEL: @block(
// CHECK: %[[BASE:.*]] = tt.addptr %arg0, %c128_i64
// CHECK: tt.make_tensor_descriptor %[[BASE]], [%c2_i32, %c8_i32], [%c16_i64, %c1_i64] {padding = 2 : i32}
// CHECK: tt.descriptor_load
tt.func @block(%p: !tt.ptr<f32>) -> tensor<4x8xf32> {
  %c0 = arith.constant 0 : i32
  %c4 = arith.constant 4 : i32
  %rows = arith.constant 10 : i64
  %pitch = arith.constant 16 : i64
  %one = arith.constant 1 : i64
  %first = tt.make_tensor_ptr %p, [%rows, %one], [%pitch, %one], [%c4, %c0] {order = array<i32: 1, 0>} : <tensor<4x8xf32>>
  %next = tt.advance %first, [%c4, %c0] : <tensor<4x8xf32>>
  %x = tt.load %next {boundaryCheck = array<i32: 0>, padding = 2 : i32} : !tt.ptr<tensor<4x8xf32>>
  tt.return %x : tensor<4x8xf32>
}

// -----

/// title: Mask a scalar load and a scalar store
/// tags: scalar-load, mask, pointer
/// spyre_only: false
/// A masked load of one number moves into an `scf.if`, and a store goes through a descriptor of one element.
/// Plain scalar loads stay.
// CHECK-LABEL: @scalars(
// CHECK-NEXT: %[[OTHER:.*]] = tt.load %arg1 :
// CHECK-NEXT: %[[X:.*]] = scf.if %arg2
// CHECK-NEXT:   tt.load %arg0 :
// CHECK:      } else {
// CHECK-NEXT:   scf.yield %[[OTHER]]
// CHECK: %[[DATA:.*]] = tt.splat %[[X]] : f32 -> tensor<1xf32>
// CHECK: %[[SIZE:.*]] = arith.select %arg2, %c1_i32, %c0_i32
// CHECK: %[[DESC:.*]] = tt.make_tensor_descriptor %arg1, [%[[SIZE]]]
// CHECK: tt.descriptor_store %[[DESC]][%{{.*}}], %[[DATA]]
tt.func @scalars(%p: !tt.ptr<f32>, %q: !tt.ptr<f32>, %live: i1) {
  %other = tt.load %q : !tt.ptr<f32>
  %x = tt.load %p, %live, %other : !tt.ptr<f32>
  tt.store %q, %x, %live : !tt.ptr<f32>
  tt.return
}
