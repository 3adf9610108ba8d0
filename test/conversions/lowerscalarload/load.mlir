// RUN: opt %s --split-input-file --lower-scalar-load --verify-diagnostics --mlir-print-local-scope | FileCheck %s

/// title: Load one number
/// tags: scalar-load
/// spyre_only: false
/// A scalar load reads a view of rank 0 at the pointer's address.
// CHECK-LABEL: @bare(
// CHECK-NEXT: %[[BASE:.*]] = builtin.unrealized_conversion_cast %arg0 : !tt.ptr<f32> to index
// CHECK-NEXT: %[[VIEW:.*]] = ktdp.construct_memory_view %[[BASE]], sizes: [], strides: []
// CHECK-SAME: coordinate_set = affine_set<() : (0 >= 0)>, memory_space = #ktdp.memory_space<global>} : memref<f32>
// CHECK-NEXT: %[[TILE:.*]] = ktdp.construct_access_tile %[[VIEW]][]
// CHECK-SAME: access_tile_order = affine_map<() -> ()>, access_tile_set = affine_set<() : (0 >= 0)>
// CHECK-NEXT: %[[DATA:.*]] = ktdp.load %[[TILE]] : <index> -> tensor<f32>
// CHECK-NEXT: %[[X:.*]] = tensor.extract %[[DATA]][]
// CHECK-NEXT: tt.return %[[X]]
tt.func @bare(%p: !tt.ptr<f32>) -> f32 {
  %x = tt.load %p : !tt.ptr<f32>
  tt.return %x : f32
}

// -----

/// title: Load at an offset
/// tags: scalar-load, pointer
/// spyre_only: false
/// Each `tt.addptr` becomes one addition. Addresses count elements, so nothing is scaled.
// CHECK-LABEL: @one_hop(
// CHECK-NEXT: %[[I:.*]] = arith.index_cast %arg1
// CHECK-NEXT: %[[BASE:.*]] = builtin.unrealized_conversion_cast %arg0
// CHECK-NEXT: %[[AT:.*]] = arith.addi %[[BASE]], %[[I]]
// CHECK-NEXT: ktdp.construct_memory_view %[[AT]]
tt.func @one_hop(%p: !tt.ptr<i32>, %i: i32) -> i32 {
  %q = tt.addptr %p, %i : !tt.ptr<i32>, i32
  %x = tt.load %q : !tt.ptr<i32>
  tt.return %x : i32
}

// CHECK-LABEL: @two_hops(
// CHECK-NEXT: %[[J:.*]] = arith.index_cast %arg2
// CHECK-NEXT: %[[I:.*]] = arith.index_cast %arg1
// CHECK-NEXT: %[[BASE:.*]] = builtin.unrealized_conversion_cast %arg0
// CHECK-NEXT: %[[ROW:.*]] = arith.addi %[[BASE]], %[[I]]
// CHECK-NEXT: %[[AT:.*]] = arith.addi %[[ROW]], %[[J]]
// CHECK-NEXT: ktdp.construct_memory_view %[[AT]]
tt.func @two_hops(%p: !tt.ptr<i32>, %i: i32, %j: i64) -> i32 {
  %q = tt.addptr %p, %i : !tt.ptr<i32>, i32
  %r = tt.addptr %q, %j : !tt.ptr<i32>, i64
  %x = tt.load %r : !tt.ptr<i32>
  tt.return %x : i32
}

// -----

/// title: Load any type of number
/// tags: scalar-load
/// spyre_only: false
/// The view has the pointee's type.
// CHECK-LABEL: @types(
// CHECK: -> tensor<i16>
// CHECK: -> tensor<f16>
// CHECK: -> tensor<bf16>
tt.func @types(%p: !tt.ptr<i16>, %q: !tt.ptr<f16>, %r: !tt.ptr<bf16>) -> (i16, f16, bf16) {
  %x = tt.load %p : !tt.ptr<i16>
  %y = tt.load %q : !tt.ptr<f16>
  %z = tt.load %r : !tt.ptr<bf16>
  tt.return %x, %y, %z : i16, f16, bf16
}

// -----

/// title: Load under a constant mask
/// tags: scalar-load, mask
/// spyre_only: false
/// A true mask reads memory. A false one gives `other`, or zero.
// CHECK-LABEL: @masks(
// CHECK-NOT: scf.if
// CHECK: ktdp.load
// CHECK-NEXT: %[[READ:.*]] = tensor.extract
// CHECK-NEXT: unrealized_conversion_cast
// CHECK-NEXT: unrealized_conversion_cast
// CHECK-NEXT: %[[ZERO:.*]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: tt.return %[[READ]], %arg1, %[[ZERO]]
tt.func @masks(%p: !tt.ptr<f32>, %other: f32) -> (f32, f32, f32) {
  %true = arith.constant true
  %false = arith.constant false
  %x = tt.load %p, %true, %other : !tt.ptr<f32>
  %y = tt.load %p, %false, %other : !tt.ptr<f32>
  %z = tt.load %p, %false : !tt.ptr<f32>
  tt.return %x, %y, %z : f32, f32, f32
}

// -----

/// title: A run-time mask needs the whole pipeline
/// tags: scalar-load, mask
/// spyre_only: false
/// This pass takes only a mask that is an `arith.constant`. `--spyre-ttir-to-ktir` rewrites the others before it.
tt.func @argument(%p: !tt.ptr<f32>, %mask: i1) -> f32 {
  // expected-error @below {{mask must be a compile-time constant}}
  %x = tt.load %p, %mask : !tt.ptr<f32>
  tt.return %x : f32
}

// -----

/// title: A mask is not folded first
/// tags: scalar-load, mask
/// spyre_only: false
/// Even a comparison of constants is a run-time mask to this pass.
tt.func @comparison(%p: !tt.ptr<f32>) -> f32 {
  %one = arith.constant 1 : i32
  %mask = arith.cmpi eq, %one, %one : i32
  // expected-error @below {{mask must be a compile-time constant}}
  %x = tt.load %p, %mask : !tt.ptr<f32>
  tt.return %x : f32
}

// -----

/// title: Other loads stay
/// tags: scalar-load
/// spyre_only: false
/// Tensors of pointers, and pointers to pointers, are not this pass's.
// CHECK-LABEL: @others(
// CHECK-NEXT: tt.load %arg0 : tensor<4x!tt.ptr<f32>>
// CHECK-NEXT: tt.load %arg1 : !tt.ptr<!tt.ptr<f32>>
tt.func @others(%p: tensor<4x!tt.ptr<f32>>, %q: !tt.ptr<!tt.ptr<f32>>) -> (tensor<4xf32>, !tt.ptr<f32>) {
  %x = tt.load %p : tensor<4x!tt.ptr<f32>>
  %y = tt.load %q : !tt.ptr<!tt.ptr<f32>>
  tt.return %x, %y : tensor<4xf32>, !tt.ptr<f32>
}
