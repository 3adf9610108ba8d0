// RUN: opt %s --split-input-file --convert-ttir-functions | FileCheck %s --implicit-check-not=tt. --implicit-check-not=unrealized

/// title: Turn a kernel into a function
/// tags: function
/// spyre_only: false
/// Each pointer argument becomes an `index` that counts elements. Triton's hints go, and other attributes stay.
// CHECK-LABEL: func.func @kernel(
// CHECK-SAME: %[[BASE:.*]]: index, %{{.*}}: i32 {my.note}) -> index attributes {grid = [4]} {
// CHECK-NEXT: return %[[BASE]] : index
tt.func public @kernel(%base: !tt.ptr<f16> {tt.divisibility = 16 : i32}, %n: i32 {my.note, tt.divisibility = 16 : i32}) -> index
    attributes {grid = [4], noinline = false} {
  %address = builtin.unrealized_conversion_cast %base : !tt.ptr<f16> to index
  tt.return %address : index
}

// -----

/// title: Call a function that is not inlined
/// tags: function, call
/// spyre_only: false
/// Declarations, private functions and calls are converted with their pointer arguments and results.
// CHECK-LABEL: func.func private @declared(index) -> index
tt.func private @declared(!tt.ptr<f32>) -> !tt.ptr<f32>

// CHECK-LABEL: func.func private @kept(
// CHECK-SAME: %[[P:.*]]: index) -> index attributes {no_inline}
// CHECK-NEXT: %[[Q:.*]] = call @declared(%[[P]]) : (index) -> index
// CHECK-NEXT: return %[[Q]] : index
tt.func private @kept(%p: !tt.ptr<f32>) -> !tt.ptr<f32> attributes {noinline = true} {
  %q = tt.call @declared(%p) : (!tt.ptr<f32>) -> !tt.ptr<f32>
  tt.return %q : !tt.ptr<f32>
}

// -----

/// title: Return early
/// tags: function, control-flow
/// spyre_only: false
/// A function keeps all its blocks, and pointers that branches pass become addresses.
// CHECK-LABEL: func.func @early(
// CHECK: cf.cond_br %{{.*}}, ^bb1, ^bb2(%{{.*}} : index)
// CHECK: ^bb1:
// CHECK-NEXT: return %arg0 : index
// CHECK: ^bb2(%[[R:.*]]: index):
// CHECK-NEXT: return %[[R]] : index
tt.func @early(%p: !tt.ptr<f32>, %q: !tt.ptr<f32>, %done: i1) -> !tt.ptr<f32> {
  cf.cond_br %done, ^early, ^late(%q : !tt.ptr<f32>)
^early:
  tt.return %p : !tt.ptr<f32>
^late(%r: !tt.ptr<f32>):
  tt.return %r : !tt.ptr<f32>
}
