// RUN: opt %s --split-input-file --lower-compute-ops --verify-diagnostics | FileCheck %s -DZERO=0.000000e+00
// RUN: opt %s --split-input-file --lower-compute-ops=signed-zeros --verify-diagnostics | FileCheck %s -DZERO=-0.000000e+00

/// title: Sum along an axis
/// tags: reduce
/// spyre_only: false
/// A reduction by one associative op starts from that op's identity. For a sum that is -0.0 with `signed-zeros`, which
/// `--spyre-ttir-to-ktir` sets. Tiles need not be a power of two long.
// CHECK-LABEL: @sum(
// CHECK-NEXT: %[[ZERO_VALUE:.*]] = arith.constant [[ZERO]] : f32
// CHECK-NEXT: %[[EMPTY:.*]] = tensor.empty() : tensor<4x64xf32>
// CHECK-NEXT: %[[INIT:.*]] = linalg.fill ins(%[[ZERO_VALUE]] : f32) outs(%[[EMPTY]]
// CHECK-NEXT: linalg.reduce ins(%arg0 : tensor<4x192x64xf32>) outs(%[[INIT]] : tensor<4x64xf32>) dimensions = [1]
// CHECK: arith.addf %in, %init
tt.func @sum(%t: tensor<4x192x64xf32>) -> tensor<4x64xf32> {
  %r = "tt.reduce"(%t) <{axis = 1 : i32}> ({
  ^bb0(%a: f32, %b: f32):
    %s = arith.addf %a, %b : f32
    tt.reduce.return %s : f32
  }) : (tensor<4x192x64xf32>) -> tensor<4x64xf32>
  tt.return %r : tensor<4x64xf32>
}

// -----

/// title: Reduce to a scalar
/// tags: reduce
/// spyre_only: false
/// The identity of `maxnumf` is NaN, so the maximum of nothing but NaNs is NaN.
// CHECK-LABEL: @maximum(
// CHECK-NEXT: arith.constant 0x7FC00000 : f32
// CHECK: %[[R:.*]] = linalg.reduce {{.*}} outs(%{{.*}} : tensor<f32>) dimensions = [0]
// CHECK: tensor.extract %[[R]][]
tt.func @maximum(%t: tensor<8xf32>) -> f32 {
  %r = "tt.reduce"(%t) <{axis = 0 : i32}> ({
  ^bb0(%a: f32, %b: f32):
    %s = arith.maxnumf %a, %b : f32
    tt.reduce.return %s : f32
  }) : (tensor<8xf32>) -> f32
  tt.return %r : f32
}

// -----

/// title: Reduce several tiles at once
/// tags: reduce
/// spyre_only: false
/// Each result starts from its own identity. A format without infinities uses its largest value.
// CHECK-LABEL: @identities(
// CHECK: arith.constant -128 : i8
// CHECK: arith.constant -1 : i8
// CHECK: arith.constant 1 : i8
// CHECK: arith.constant 0x7F800000 : f32
// CHECK: arith.constant -4.480000e+02 : f8E4M3FN
// CHECK: :5 = linalg.reduce
tt.func @identities(%i: tensor<4xi8>, %f: tensor<4xf32>, %g: tensor<4xf8E4M3FN>) -> (i8, i8, i8, f32, f8E4M3FN) {
  %r:5 = "tt.reduce"(%i, %i, %i, %f, %g) <{axis = 0 : i32}> ({
  ^bb0(%a0: i8, %a1: i8, %a2: i8, %a3: f32, %a4: f8E4M3FN, %b0: i8, %b1: i8, %b2: i8, %b3: f32, %b4: f8E4M3FN):
    %0 = arith.maxsi %a0, %b0 : i8
    %1 = arith.minui %b1, %a1 : i8
    %2 = arith.muli %a2, %b2 : i8
    %3 = arith.minimumf %a3, %b3 : f32
    %4 = arith.maximumf %a4, %b4 : f8E4M3FN
    tt.reduce.return %0, %1, %2, %3, %4 : i8, i8, i8, f32, f8E4M3FN
  }) : (tensor<4xi8>, tensor<4xi8>, tensor<4xi8>, tensor<4xf32>, tensor<4xf8E4M3FN>) -> (i8, i8, i8, f32, f8E4M3FN)
  tt.return %r#0, %r#1, %r#2, %r#3, %r#4 : i8, i8, i8, f32, f8E4M3FN
}

// -----

/// title: Find a maximum and its position
/// tags: reduce, argmax
/// spyre_only: false
/// Any other body has no known identity, so the reduction starts from the first element and takes in the rest.
// CHECK-LABEL: @argmax(
// CHECK-NEXT: tensor.extract_slice %arg0[0, 0] [4, 1] [1, 1]
// CHECK-NEXT: %[[VALUE:.*]] = tensor.collapse_shape
// CHECK-NEXT: tensor.extract_slice %arg1[0, 0] [4, 1] [1, 1]
// CHECK-NEXT: %[[INDEX:.*]] = tensor.collapse_shape
// CHECK-NEXT: %[[VALUES:.*]] = tensor.extract_slice %arg0[0, 1] [4, 7] [1, 1]
// CHECK-NEXT: %[[INDICES:.*]] = tensor.extract_slice %arg1[0, 1] [4, 7] [1, 1]
// CHECK-NEXT: linalg.reduce ins(%[[VALUES]], %[[INDICES]] : {{.*}}) outs(%[[VALUE]], %[[INDEX]] : {{.*}}) dimensions = [1]
// CHECK: arith.cmpf oge, %init, %in
tt.func @argmax(%values: tensor<4x8xf32>, %indices: tensor<4x8xi32>) -> (tensor<4xf32>, tensor<4xi32>) {
  %r:2 = "tt.reduce"(%values, %indices) <{axis = 1 : i32}> ({
  ^bb0(%a: f32, %i: i32, %b: f32, %j: i32):
    %left = arith.cmpf oge, %a, %b : f32
    %value = arith.maxnumf %a, %b : f32
    %index = arith.select %left, %i, %j : i32
    tt.reduce.return %value, %index : f32, i32
  }) : (tensor<4x8xf32>, tensor<4x8xi32>) -> (tensor<4xf32>, tensor<4xi32>)
  tt.return %r#0, %r#1 : tensor<4xf32>, tensor<4xi32>
}

// -----

/// title: Reduce with a body of your own
/// tags: reduce
/// spyre_only: false
/// The body may use `math`, other Triton ops and calls, or return an argument. It is never judged by its last op alone.
tt.func private @combine(f32, f32) -> f32

// CHECK-LABEL: @compound(
// CHECK-NOT: linalg.fill
// CHECK: math.absf
// CHECK: math.sqrt
// CHECK: arith.maxnumf
// CHECK: linalg.reduce { tt.call {callee = @combine} }
// CHECK: linalg.yield %init
tt.func @compound(%t: tensor<8xf32>) -> (f32, f32, f32) {
  %0 = "tt.reduce"(%t) <{axis = 0 : i32}> ({
  ^bb0(%a: f32, %b: f32):
    %x = math.absf %a : f32
    %square = arith.mulf %b, %b : f32
    %y = tt.precise_sqrt %square : f32
    %s = arith.maxnumf %x, %y : f32
    tt.reduce.return %s : f32
  }) : (tensor<8xf32>) -> f32
  %1 = "tt.reduce"(%t) <{axis = 0 : i32}> ({
  ^bb0(%a: f32, %b: f32):
    %s = tt.call @combine(%a, %b) : (f32, f32) -> f32
    tt.reduce.return %s : f32
  }) : (tensor<8xf32>) -> f32
  %2 = "tt.reduce"(%t) <{axis = 0 : i32}> ({
  ^bb0(%a: f32, %b: f32):
    tt.reduce.return %a : f32
  }) : (tensor<8xf32>) -> f32
  tt.return %0, %1, %2 : f32, f32, f32
}

// -----

/// title: A reduction must be associative
/// tags: reduce
/// spyre_only: false
/// Triton may group the elements in any way, so a difference has no defined result.
// expected-error @below {{LowerComputeOps: failed to convert compute ops}}
module {
  tt.func @difference(%t: tensor<8xf32>) -> f32 {
    // expected-error @below {{failed to legalize operation 'tt.reduce' that was explicitly marked illegal: 'arith.subf' is not associative}}
    %r = "tt.reduce"(%t) <{axis = 0 : i32}> ({
    ^bb0(%a: f32, %b: f32):
      %s = arith.subf %a, %b : f32
      tt.reduce.return %s : f32
    }) : (tensor<8xf32>) -> f32
    tt.return %r : f32
  }
}

// -----

/// title: Take a cumulative sum
/// tags: scan
/// spyre_only: false
/// A scan of `n` elements takes log2(`n`) steps on whole tiles. Each combines every element with the one that is 1, 2,
/// 4 and so on before it.
// CHECK-LABEL: @cumsum(
// CHECK-NEXT: %[[EARLIER:.*]] = tensor.extract_slice %arg0[0] [3] [1]
// CHECK-NEXT: %[[LATER:.*]] = tensor.extract_slice %arg0[1] [3] [1]
// CHECK: %[[SUMS:.*]] = linalg.generic {{.*}} ins(%[[EARLIER]], %[[LATER]] :
// CHECK: %[[PAIRS:.*]] = tensor.insert_slice %[[SUMS]] into %arg0[1] [3] [1]
// CHECK: %[[ALL:.*]] = tensor.insert_slice %{{.*}} into %[[PAIRS]][2] [2] [1]
// CHECK-NEXT: tt.return %[[ALL]]
tt.func @cumsum(%t: tensor<4xf32>) -> tensor<4xf32> {
  %r = "tt.scan"(%t) <{axis = 0 : i32, reverse = false}> ({
  ^bb0(%a: f32, %b: f32):
    %s = arith.addf %a, %b : f32
    tt.scan.return %s : f32
  }) : (tensor<4xf32>) -> tensor<4xf32>
  tt.return %r : tensor<4xf32>
}

// -----

/// title: Assert a condition
/// `tl.device_assert` becomes `cf.assert`, on the conjunction of all the elements.
// CHECK-LABEL: @asserts(
// CHECK-NEXT: cf.assert %arg0, "one"
// CHECK: linalg.reduce {{.*}} dimensions = [0, 1]
// CHECK: %[[ALL:.*]] = tensor.extract
// CHECK-NEXT: cf.assert %[[ALL]], "all"
tt.func @asserts(%one: i1, %all: tensor<4x8xi1>) {
  tt.assert %one, "one" : i1
  tt.assert %all, "all" : tensor<4x8xi1>
  tt.return
}
