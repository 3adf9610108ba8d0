// RUN: opt %s --split-input-file --finish-ktir --verify-diagnostics | FileCheck %s --implicit-check-not=tt.

/// title: Drop Triton's hints
/// tags: hints
/// spyre_only: false
/// Attributes that begin with `tt.` never change a result, and KTIR has none.
// CHECK-LABEL: func.func @hints(
// CHECK-SAME: %{{.*}}: i32 {my.note}) -> i32 {
// CHECK-NEXT: arith.addi %{{.*}} {my.note} : i32
func.func @hints(%n: i32 {my.note, tt.divisibility = 16 : i32}) -> (i32 {tt.divisibility = 16 : i32}) {
  %sum = arith.addi %n, %n {my.note, tt.contiguity = dense<1> : tensor<1xi32>} : i32
  return %sum : i32
}

// -----

/// title: Print from a kernel
/// `tl.device_print` is dropped with a warning, together with what only it needed.
// CHECK-LABEL: func.func @prints(
// CHECK-NEXT: return
func.func @prints(%address: index) {
  %p = builtin.unrealized_conversion_cast %address : index to !tt.ptr<f32>
  // expected-warning @below {{'tt.print' is dropped: a Spyre core has no console}}
  tt.print "p: " {hex = true, isSigned = array<i32: 0>} : %p : !tt.ptr<f32>
  return
}

// -----

/// title: Promise a fact
/// tags: hints
/// spyre_only: false
/// `tl.assume` is dropped, together with its condition. So is `tl.debug_barrier`, since a program runs on one core.
// CHECK-LABEL: func.func @assumes(
// CHECK-NEXT: return
func.func @assumes(%n: i32, %least: i32) {
  %holds = arith.cmpi sgt, %n, %least : i32
  llvm.intr.assume %holds : i1
  gpu.barrier
  return
}
