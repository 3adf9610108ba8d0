// RUN: opt %s --split-input-file --canonicalize | FileCheck %s

/// title: Fold vectors and tensors
/// A splat stays a splat, whatever its size.
// CHECK-LABEL: @shaped
// CHECK: dense<[4, 5]>
// CHECK-NEXT: dense<9> : tensor<1000000000xi8>
// CHECK-NEXT: return
func.func @shaped() -> (vector<2xi8>, tensor<1000000000xi8>) {
  %a = arith.constant dense<[1, 2]> : vector<2xi8>
  %b = arith.constant dense<3> : vector<2xi8>
  %c = arith.constant dense<3> : tensor<1000000000xi8>
  %0 = arith.addi %a, %b : vector<2xi8>
  %1 = arith.muli %c, %c : tensor<1000000000xi8>
  return %0, %1 : vector<2xi8>, tensor<1000000000xi8>
}

// -----

/// title: Leave what is undefined
/// One undefined element stops the fold.
// CHECK-LABEL: @undefined
// CHECK: arith.divsi
func.func @undefined() -> vector<2xi8> {
  %a = arith.constant dense<[4, -128]> : vector<2xi8>
  %b = arith.constant dense<-1> : vector<2xi8>
  %0 = arith.divsi %a, %b : vector<2xi8>
  return %0 : vector<2xi8>
}

// -----

/// title: Spread poison
/// One poison operand is enough.
// CHECK-LABEL: @poison
// CHECK-NEXT: %0 = ub.poison : f32
// CHECK-NEXT: return %0
func.func @poison(%x: i32) -> f32 {
  %p = ub.poison : i32
  %0 = arith.addi %x, %p : i32
  %1 = arith.sitofp %0 : i32 to f32
  return %1 : f32
}

// -----

/// title: Merge constants
/// An overflow flag survives only if the merged constant keeps its promise.
// CHECK-LABEL: @merged
// CHECK-NEXT: arith.constant -56
// CHECK-NEXT: arith.addi %arg0, %c-56_i8 overflow<nuw> : i8
func.func @merged(%x: i8) -> i8 {
  %c = arith.constant 100 : i8
  %0 = arith.addi %x, %c overflow<nsw, nuw> : i8
  %1 = arith.addi %c, %0 overflow<nsw, nuw> : i8
  return %1 : i8
}

// -----

/// title: Merge truncations
/// The outer truncation says nothing of the bits that the inner one drops.
// CHECK-LABEL: @truncations
// CHECK-NEXT: arith.trunci %arg0 : i32 to i8
func.func @truncations(%x: i32) -> i8 {
  %0 = arith.trunci %x : i32 to i16
  %1 = arith.trunci %0 overflow<nuw> : i16 to i8
  return %1 : i8
}

// -----

/// title: Keep the sign of zero
/// Only -0 is the identity of addition.
// CHECK-LABEL: @zeros
// CHECK-NEXT: arith.constant 0.0
// CHECK-NEXT: %0 = arith.addf
// CHECK-NEXT: return %0, %arg0
func.func @zeros(%x: f32) -> (f32, f32) {
  %plus = arith.constant 0.0 : f32
  %minus = arith.constant -0.0 : f32
  %0 = arith.addf %x, %plus : f32
  %1 = arith.addf %x, %minus : f32
  return %0, %1 : f32, f32
}

// -----

/// title: Convert an integer once
/// Two roundings become one only if that gives the same value.
// CHECK-LABEL: @rounding
// CHECK-NEXT: arith.sitofp %arg0 : i32 to f32
// CHECK-NEXT: arith.sitofp %arg1 : i64 to f64
// CHECK-NEXT: arith.truncf
func.func @rounding(%x: i32, %y: i64) -> (f32, f32) {
  %0 = arith.sitofp %x : i32 to f64
  %1 = arith.truncf %0 : f64 to f32
  %2 = arith.sitofp %y : i64 to f64
  %3 = arith.truncf %2 : f64 to f32
  return %1, %3 : f32, f32
}

// -----

/// title: Compare before converting
/// An integer is less than 4.5 if it is at most 4.
// CHECK-LABEL: @compared
// CHECK-NEXT: arith.constant 4 : i16
// CHECK-NEXT: arith.cmpi sle, %arg0, %c4_i16
func.func @compared(%x: i16) -> i1 {
  %c = arith.constant 4.5 : f32
  %0 = arith.sitofp %x : i16 to f32
  %1 = arith.cmpf olt, %0, %c : f32
  return %1 : i1
}

// -----

/// title: Turn a choice of 0 or 1 into a bit
/// The negation goes into the comparison.
// CHECK-LABEL: @bit
// CHECK-NEXT: arith.cmpi sge, %arg0, %arg1
// CHECK-NEXT: arith.extui
func.func @bit(%x: i32, %y: i32) -> i32 {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  %0 = arith.cmpi slt, %x, %y : i32
  %1 = arith.select %0, %c0, %c1 : i32
  return %1 : i32
}

// -----

/// title: Convert integers to floats
/// Each is rounded once, even if it is just past a tie by less than an f64 can hold.
// CHECK-LABEL: @rounded_once
// CHECK-DAG: arith.constant dense<[0x4B800000, -3.000000e+00, 1.15292164E+18]> : vector<3xf32>
// CHECK-DAG: arith.constant 2.550000e+02 : f16
func.func @rounded_once() -> (vector<3xf32>, f16) {
  %signed = arith.constant dense<[16777217, -3, 0x1000001000000001]> : vector<3xi64>
  %unsigned = arith.constant -1 : i8
  %0 = arith.sitofp %signed : vector<3xi64> to vector<3xf32>
  %1 = arith.uitofp %unsigned : i8 to f16
  return %0, %1 : vector<3xf32>, f16
}
