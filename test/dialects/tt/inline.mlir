// RUN: opt %s --split-input-file --inline | FileCheck %s

/// title: Inline into a combiner
/// tags: function, reduce
/// spyre_only: false
/// Only `noinline = true` keeps a call.
// CHECK-NOT: @add
// CHECK-LABEL: @kernel
// CHECK: "tt.reduce"
// CHECK: arith.addf
// CHECK: tt.call @kept
tt.func private @add(%a: f32, %b: f32) -> f32 attributes {noinline = false} {
  %s = arith.addf %a, %b : f32
  tt.return %s : f32
}
tt.func private @kept(%a: f32) -> f32 attributes {noinline = true} {
  tt.return %a : f32
}
tt.func @kernel(%t: tensor<8xf32>) -> f32 {
  %sum = "tt.reduce"(%t) <{axis = 0 : i32}> ({
  ^bb0(%a: f32, %b: f32):
    %s = tt.call @add(%a, %b) : (f32, f32) -> f32
    tt.reduce.return %s : f32
  }) : (tensor<8xf32>) -> f32
  %0 = tt.call @kept(%sum) : (f32) -> f32
  tt.return %0 : f32
}
