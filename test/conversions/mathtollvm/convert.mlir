// RUN: opt %s --split-input-file --allow-unregistered-dialect --convert-math-to-llvm | FileCheck %s

/// title: Call intrinsics
/// spyre_only: false
/// Some ops take two instructions, and those with no intrinsic stay.
// CHECK: func.func @scalars(%arg0: f32, %arg1: i32) {
// CHECK-NEXT: %0 = llvm.intr.exp(%arg0) {fastmathFlags = #llvm.fastmath<afn>} : (f32) -> f32
// CHECK-NEXT: %1 = llvm.mlir.constant(1.000000e+00 : f32) : f32
// CHECK-NEXT: %2 = llvm.intr.sqrt(%arg0) : (f32) -> f32
// CHECK-NEXT: %3 = llvm.fdiv %1, %2 : f32
// CHECK-NEXT: %4 = llvm.mlir.constant(1.000000e+00 : f32) : f32
// CHECK-NEXT: %5 = llvm.fadd %4, %arg0 : f32
// CHECK-NEXT: %6 = llvm.intr.log(%5) : (f32) -> f32
// CHECK-NEXT: %7 = llvm.mlir.constant(1.000000e+00 : f32) : f32
// CHECK-NEXT: %8 = llvm.intr.exp(%arg0) : (f32) -> f32
// CHECK-NEXT: %9 = llvm.fsub %8, %7 : f32
// CHECK-NEXT: %10 = llvm.intr.sincos(%arg0) : (f32) -> !llvm.struct<(f32, f32)>
// CHECK-NEXT: %11 = llvm.extractvalue %10[0] : !llvm.struct<(f32, f32)>
// CHECK-NEXT: %12 = llvm.extractvalue %10[1] : !llvm.struct<(f32, f32)>
// CHECK-NEXT: %13 = "llvm.intr.is.fpclass"(%arg0) <{bit = 3 : i32}> : (f32) -> i1
// CHECK-NEXT: %14 = "llvm.intr.ctlz"(%arg1) <{is_zero_poison = false}> : (i32) -> i32
// CHECK-NEXT: %15 = math.erf %arg0 : f32
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @scalars(%f: f32, %i: i32) {
  %0 = math.exp %f fastmath<afn> : f32
  %1 = math.rsqrt %f : f32
  %2 = math.log1p %f : f32
  %3 = math.expm1 %f : f32
  %4:2 = math.sincos %f : f32
  %5 = math.isnan %f : f32
  %6 = math.ctlz %i : i32
  %7 = math.erf %f : f32
  return
}

// -----

/// title: Raise each lane to its own power
/// spyre_only: false
/// `llvm.powi` takes only one power for a whole vector.
// CHECK: func.func @powers(%arg0: vector<2xf32>, %arg1: vector<2xi32>) -> vector<2xf32> {
// CHECK-NEXT: %0 = llvm.mlir.poison : vector<2xf32>
// CHECK-NEXT: %1 = llvm.mlir.constant(0 : i64) : i64
// CHECK-NEXT: %2 = llvm.extractelement %arg0[%1 : i64] : vector<2xf32>
// CHECK-NEXT: %3 = llvm.extractelement %arg1[%1 : i64] : vector<2xi32>
// CHECK-NEXT: %4 = llvm.intr.powi(%2, %3) : (f32, i32) -> f32
// CHECK-NEXT: %5 = llvm.insertelement %4, %0[%1 : i64] : vector<2xf32>
// CHECK-NEXT: %6 = llvm.mlir.constant(1 : i64) : i64
// CHECK-NEXT: %7 = llvm.extractelement %arg0[%6 : i64] : vector<2xf32>
// CHECK-NEXT: %8 = llvm.extractelement %arg1[%6 : i64] : vector<2xi32>
// CHECK-NEXT: %9 = llvm.intr.powi(%7, %8) : (f32, i32) -> f32
// CHECK-NEXT: %10 = llvm.insertelement %9, %5[%6 : i64] : vector<2xf32>
// CHECK-NEXT: return %10 : vector<2xf32>
// CHECK-NEXT: }
func.func @powers(%v: vector<2xf32>, %n: vector<2xi32>) -> vector<2xf32> {
  %0 = math.fpowi %v, %n : vector<2xf32>, vector<2xi32>
  return %0 : vector<2xf32>
}
