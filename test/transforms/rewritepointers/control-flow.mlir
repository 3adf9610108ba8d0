// RUN: opt %s --split-input-file --triton-rewrite-pointers --verify-diagnostics | FileCheck %s --implicit-check-not='x!tt.ptr' --implicit-check-not=_cast

/// title: Carry pointers round a loop
/// tags: pointer, loop
/// spyre_only: false
/// The loop carries only what changes, which is usually one offset.
// CHECK-LABEL: @bump(
// CHECK: scf.for {{.*}} iter_args(%[[OFFSET:.*]] = %c0_i64) -> (i64)
// CHECK:   %[[BASE:.*]] = tt.addptr %arg0, %[[OFFSET]]
// CHECK:   tt.make_tensor_descriptor %[[BASE]], [%c8_i32], [%c1_i64]
// CHECK:   %[[NEXT:.*]] = arith.addi %[[OFFSET]], %c8_i64
// CHECK:   scf.yield %[[NEXT]] : i64
tt.func @bump(%p: !tt.ptr<f32>, %x: tensor<8xf32>, %from: i32, %to: i32, %step: i32) {
  %eight = arith.constant dense<8> : tensor<8xi32>
  %i = tt.make_range {start = 0 : i32, end = 8 : i32} : tensor<8xi32>
  %ps = tt.splat %p : !tt.ptr<f32> -> tensor<8x!tt.ptr<f32>>
  %first = tt.addptr %ps, %i : tensor<8x!tt.ptr<f32>>, tensor<8xi32>
  %last = scf.for %k = %from to %to step %step iter_args(%at = %first) -> (tensor<8x!tt.ptr<f32>>) : i32 {
    tt.store %at, %x : tensor<8x!tt.ptr<f32>>
    %next = tt.addptr %at, %eight : tensor<8x!tt.ptr<f32>>, tensor<8xi32>
    scf.yield %next : tensor<8x!tt.ptr<f32>>
  }
  tt.return
}

// -----

/// title: Choose between arrays
/// tags: pointer, control-flow
/// spyre_only: false
/// A branch yields the parts that differ: here the base, the offset and the stride.
// CHECK-LABEL: @choose(
// CHECK: %[[PARTS:.*]]:3 = scf.if %arg2 -> (!tt.ptr<f32>, i64, i64)
// CHECK:   scf.yield %arg0, %c0_i64{{.*}}, %c1_i64
// CHECK:   scf.yield %arg1, %c0_i64{{.*}}, %c0_i64
// CHECK: %[[BASE:.*]] = tt.addptr %[[PARTS]]#0, %[[PARTS]]#1
// CHECK: tt.make_tensor_descriptor %[[BASE]], [%c8_i32], [%[[PARTS]]#2]
tt.func @choose(%p: !tt.ptr<f32>, %q: !tt.ptr<f32>, %first: i1) -> tensor<8xf32> {
  %at = scf.if %first -> (tensor<8x!tt.ptr<f32>>) {
    %i = tt.make_range {start = 0 : i32, end = 8 : i32} : tensor<8xi32>
    %ps = tt.splat %p : !tt.ptr<f32> -> tensor<8x!tt.ptr<f32>>
    %line = tt.addptr %ps, %i : tensor<8x!tt.ptr<f32>>, tensor<8xi32>
    scf.yield %line : tensor<8x!tt.ptr<f32>>
  } else {
    %qs = tt.splat %q : !tt.ptr<f32> -> tensor<8x!tt.ptr<f32>>
    scf.yield %qs : tensor<8x!tt.ptr<f32>>
  }
  %x = tt.load %at : tensor<8x!tt.ptr<f32>>
  tt.return %x : tensor<8xf32>
}

// -----

/// title: Advance a block pointer between blocks
/// tags: block-pointer, control-flow
/// spyre_only: false
/// Block arguments are split in the same way.
// CHECK-LABEL: @blocks(
// CHECK: cf.br ^bb1(%c0_i64 : i64)
// CHECK: ^bb1(%[[AT:.*]]: i64):
// CHECK: tt.descriptor_store
// CHECK: %[[NEXT:.*]] = arith.addi %[[AT]], %c8_i64
// CHECK: cf.cond_br %arg3, ^bb1(%[[NEXT]] : i64), ^bb2
tt.func @blocks(%p: !tt.ptr<f32>, %n: i64, %x: tensor<8xf32>, %again: i1) {
  %c0 = arith.constant 0 : i32
  %c8 = arith.constant 8 : i32
  %one = arith.constant 1 : i64
  %first = tt.make_tensor_ptr %p, [%n], [%one], [%c0] {order = array<i32: 0>} : <tensor<8xf32>>
  cf.br ^body(%first : !tt.ptr<tensor<8xf32>>)
^body(%at: !tt.ptr<tensor<8xf32>>):
  tt.store %at, %x {boundaryCheck = array<i32: 0>} : !tt.ptr<tensor<8xf32>>
  %next = tt.advance %at, [%c8] : <tensor<8xf32>>
  cf.cond_br %again, ^body(%next : !tt.ptr<tensor<8xf32>>), ^done
^done:
  tt.return
}

// -----

/// title: Pass pointers to a function
/// tags: pointer, call, function
/// spyre_only: false
/// A function that stays takes and returns every part: the base, the offset, the strides and an offset for each lane.
// CHECK-LABEL: tt.func private @outside(!tt.ptr<f32>, i64, i64, tensor<8xi64>) -> (!tt.ptr<f32>, i64, i64, tensor<8xi64>)
tt.func private @outside(tensor<8x!tt.ptr<f32>>) -> tensor<8x!tt.ptr<f32>>

// CHECK-LABEL: @forward(%arg0: !tt.ptr<f32>, %arg1: i64, %arg2: i64, %arg3: tensor<8xi64>)
// CHECK-NEXT: %[[PARTS:.*]]:4 = tt.call @outside(%arg0, %arg1, %arg2, %arg3)
// CHECK-NEXT: tt.return %[[PARTS]]#0, %[[PARTS]]#1, %[[PARTS]]#2, %[[PARTS]]#3
tt.func @forward(%ps: tensor<8x!tt.ptr<f32>>) -> tensor<8x!tt.ptr<f32>> {
  %qs = tt.call @outside(%ps) : (tensor<8x!tt.ptr<f32>>) -> tensor<8x!tt.ptr<f32>>
  tt.return %qs : tensor<8x!tt.ptr<f32>>
}

// -----

/// title: Keep atomics
/// tags: pointer, pointer-store
/// spyre_only: false
/// An atomic keeps its tensor of pointers, so that a later pass can refuse it by name.
// CHECK-LABEL: @atomic(
// CHECK: %[[PS:.*]] = tt.splat %arg0 : !tt.ptr<f32> -> tensor<8x!tt.ptr<f32>>
// CHECK: %[[AT:.*]] = tt.addptr %[[PS]], {{.*}}
// CHECK: tt.atomic_rmw fadd, relaxed, gpu, %[[AT]], {{.*}}
tt.func @atomic(%ps: tensor<8x!tt.ptr<f32>>, %x: tensor<8xf32>) {
  %old = tt.atomic_rmw fadd, relaxed, gpu, %ps, %x : (tensor<8x!tt.ptr<f32>>, tensor<8xf32>) -> tensor<8xf32>
  tt.return
}

// -----

/// title: Pointers of unknown origin
/// tags: pointer
/// spyre_only: false
/// Pointers that come from an op with no known meaning are refused.
tt.func @unknown(%x: tensor<8xi32>) -> tensor<8xf32> {
  // expected-error @below {{'tt.extern_elementwise' op gives 'tensor<8x!tt.ptr<f32>>', which cannot be traced to a base pointer and offsets}}
  %at = tt.extern_elementwise %x {libname = "", libpath = "", pure = true, symbol = "find"} : (tensor<8xi32>) -> tensor<8x!tt.ptr<f32>>
  %y = tt.load %at : tensor<8x!tt.ptr<f32>>
  tt.return %y : tensor<8xf32>
}
