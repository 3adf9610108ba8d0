// RUN: opt %s --convert-scf-to-spirv | FileCheck %s

/// title: Lower a loop that may not run
/// spyre_only: false
/// The result's variable starts with the initial value.
// CHECK-LABEL: @loop
// CHECK-NEXT: %0 = spirv.Variable : !spirv.ptr<f32, Function>
// CHECK-NEXT: spirv.Store "Function" %0, %arg2
// CHECK-NEXT: spirv.mlir.loop {
// CHECK-NEXT: spirv.Branch ^bb1(%arg0, %arg2 : i32, f32)
// CHECK-NEXT: ^bb1(%2: i32, %3: f32):
// CHECK-NEXT: %4 = spirv.ULessThan %2, %arg1
// CHECK-NEXT: spirv.BranchConditional %4, ^bb2, ^bb3
// CHECK-NEXT: ^bb2:
// CHECK-NEXT: %5 = spirv.FAdd %3, %3
// CHECK-NEXT: spirv.Store "Function" %0, %5
// CHECK-NEXT: %6 = spirv.IAdd %2, %arg0
// CHECK-NEXT: spirv.Branch ^bb1(%6, %5 : i32, f32)
// CHECK: %1 = spirv.Load "Function" %0
func.func @loop(%from: index, %to: index, %x: f32) -> f32 {
  %r = scf.for unsigned %i = %from to %to step %from iter_args(%a = %x) -> f32 {
    %twice = arith.addf %a, %a : f32
    scf.yield %twice : f32
  }
  return %r : f32
}

/// title: Count in an emulated integer
/// spyre_only: false
/// The bounds and the step are extended once, before the loop.
// CHECK-LABEL: @narrow
// CHECK-COUNT-3: spirv.ShiftRightArithmetic
// CHECK-NEXT: spirv.mlir.loop
func.func @narrow(%from: i8, %to: i8, %step: i8) {
  scf.for %i = %from to %to step %step : i8 {
  }
  return
}

/// title: Lower a switch
/// spyre_only: false
/// Each arm stores its results, and jumps to the merge block.
// CHECK-LABEL: @switch
// CHECK: spirv.Switch %arg0 : i32, [
// CHECK-NEXT: default: ^bb1,
// CHECK-NEXT: 5: ^bb2
// CHECK: ^bb1:
// CHECK-NEXT: spirv.Store "Function" %0, %arg2
// CHECK: ^bb2:
// CHECK-NEXT: spirv.Store "Function" %0, %arg1
func.func @switch(%i: index, %a: f32, %b: f32) -> f32 {
  %r = scf.index_switch %i -> f32
  case 5 {
    scf.yield %a : f32
  }
  default {
    scf.yield %b : f32
  }
  return %r : f32
}

/// title: Leave a conditional whose result has no type
/// spyre_only: false
/// The default target lacks `f64`.
// CHECK-LABEL: @wide
// CHECK-NEXT: scf.if
func.func @wide(%c: i1, %a: f64, %b: f64) -> f64 {
  %r = scf.if %c -> f64 {
    scf.yield %a : f64
  } else {
    scf.yield %b : f64
  }
  return %r : f64
}
