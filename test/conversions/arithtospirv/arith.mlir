// RUN: opt %s --split-input-file --convert-arith-to-spirv --verify-diagnostics | FileCheck %s

/// title: Extend an emulated integer before its upper bits matter
/// spyre_only: false
/// An `i8` lives in the low bits of an `i32`, whose other bits are unspecified.
// CHECK-LABEL: @narrow
// CHECK: %[[SUM:.*]] = spirv.IAdd
// CHECK: %[[UP:.*]] = spirv.ShiftLeftLogical %[[SUM]], %cst24_i32
// CHECK: %[[SIGNED:.*]] = spirv.ShiftRightArithmetic %[[UP]], %cst24_i32
// CHECK: spirv.ConvertSToF %[[SIGNED]]
// CHECK: %[[UNSIGNED:.*]] = spirv.BitwiseAnd %[[SUM]], %cst255_i32
// CHECK: spirv.ConvertUToF %[[UNSIGNED]]
func.func @narrow(%a: i8, %b: i8) -> (f32, f32) {
  %sum = arith.addi %a, %b : i8
  %s = arith.sitofp %sum : i8 to f32
  %u = arith.uitofp %sum : i8 to f32
  return %s, %u : f32, f32
}

/// title: Flatten and widen a constant
/// spyre_only: false
/// A tensor becomes an array.
// CHECK-LABEL: @table
// CHECK: spirv.Constant dense<[1, -2, 3, -4]> : tensor<4xi32> : !spirv.array<4 x i32>
func.func @table() -> tensor<2x2xi8> {
  %t = arith.constant dense<[[1, -2], [3, -4]]> : tensor<2x2xi8>
  return %t : tensor<2x2xi8>
}

/// title: Select a whole vector
/// spyre_only: false
/// Before version 1.4, each element needs a condition of its own.
// CHECK-LABEL: @choose
// CHECK: %0 = spirv.CompositeConstruct %arg0, %arg0
// CHECK: spirv.Select %0, %arg1, %arg2
func.func @choose(%c: i1, %a: vector<2xf32>, %b: vector<2xf32>) -> vector<2xf32> {
  %r = arith.select %c, %a, %b : vector<2xf32>
  return %r : vector<2xf32>
}

// -----

/// title: Use OpenCL's instructions
/// spyre_only: false
/// `fmin` already passes over a NaN, and a promise not to wrap is kept where the target can state it.
// CHECK-LABEL: @kernel
// CHECK-NEXT: %0 = spirv.CL.fmin %arg0, %arg1
// CHECK-NEXT: spirv.FConvert %0 {fp_rounding_mode = #spirv.fp_rounding_mode<RTZ>} : f32 to f16
// CHECK-NEXT: spirv.IMul %arg2, %arg2 {no_signed_wrap}
module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.4, [Kernel, Float16], []>, #spirv.resource_limits<>>} {
  func.func @kernel(%a: f32, %b: f32, %n: i32) -> (f16, i32) {
    %least = arith.minnumf %a, %b : f32
    %half = arith.truncf %least toward_zero : f32 to f16
    %square = arith.muli %n, %n overflow<nsw> : i32
    return %half, %square : f16, i32
  }
}

// -----

/// title: Refuse the bits of an emulated float
/// spyre_only: false
/// They are those of an `f32`.
func.func @bits(%a: f16) -> i16 {
  // expected-error @below {{a float that is held in an f32 has other bits}}
  %r = arith.bitcast %a : f16 to i16
  return %r : i16
}

// -----

/// title: Refuse what the target lacks
/// spyre_only: false
/// The error names the capability.
func.func @long(%a: vector<8xf32>) -> vector<8xf32> {
  // expected-error @below {{'spirv.FAdd' needs one of the capabilities [Vector16]}}
  %r = arith.addf %a, %a : vector<8xf32>
  return %r : vector<8xf32>
}

// -----

/// title: Refuse an index that does not fit
/// spyre_only: false
/// It is never cut short.
func.func @far() -> index {
  // expected-error @below {{does not fit in 'i32'}}
  %r = arith.constant 4294967296 : index
  return %r : index
}

// -----

// A number whose upper bits are already right is not extended again.
// CHECK: module {
// CHECK-LABEL: func.func @extended_once
// CHECK-SAME: (%[[ARG0:[-$._[:alnum:]]+]]: i32, %[[ARG1:[-$._[:alnum:]]+]]: i8) -> (i1, i1) {
// CHECK-NEXT: %[[V0:[-$._[:alnum:]]+]] = builtin.unrealized_conversion_cast %[[ARG1]] : i8 to i32
// CHECK-NEXT: %[[CST255_I32:[-$._[:alnum:]]+]] = spirv.Constant 255 : i32
// CHECK-NEXT: %[[V1:[-$._[:alnum:]]+]] = spirv.BitwiseAnd %[[ARG0]], %[[CST255_I32]] : i32
// CHECK-NEXT: %[[CST255_I32_0:[-$._[:alnum:]]+]] = spirv.Constant 255 : i32
// CHECK-NEXT: %[[V2:[-$._[:alnum:]]+]] = spirv.BitwiseAnd %[[V0]], %[[CST255_I32_0]] : i32
// CHECK-NEXT: %[[V3:[-$._[:alnum:]]+]] = spirv.ULessThan %[[V1]], %[[V2]] : i32
// CHECK-NEXT: %[[CST24_I32:[-$._[:alnum:]]+]] = spirv.Constant 24 : i32
// CHECK-NEXT: %[[V4:[-$._[:alnum:]]+]] = spirv.ShiftLeftLogical %[[V1]], %[[CST24_I32]] : i32, i32
// CHECK-NEXT: %[[V5:[-$._[:alnum:]]+]] = spirv.ShiftRightArithmetic %[[V4]], %[[CST24_I32]] : i32, i32
// CHECK-NEXT: %[[CST24_I32_1:[-$._[:alnum:]]+]] = spirv.Constant 24 : i32
// CHECK-NEXT: %[[V6:[-$._[:alnum:]]+]] = spirv.ShiftLeftLogical %[[V0]], %[[CST24_I32_1]] : i32, i32
// CHECK-NEXT: %[[V7:[-$._[:alnum:]]+]] = spirv.ShiftRightArithmetic %[[V6]], %[[CST24_I32_1]] : i32, i32
// CHECK-NEXT: %[[V8:[-$._[:alnum:]]+]] = spirv.SLessThan %[[V5]], %[[V7]] : i32
// CHECK-NEXT: return %[[V3]], %[[V8]] : i1, i1
// CHECK-NEXT: }
// CHECK-NEXT: }
func.func @extended_once(%a: i32, %b: i8) -> (i1, i1) {
  %low = arith.trunci %a : i32 to i8
  %unsigned = arith.cmpi ult, %low, %b : i8
  %signed = arith.cmpi slt, %low, %b : i8
  return %unsigned, %signed : i1, i1
}

// -----

// Both tensors are the same array.
// CHECK: module {
// CHECK-LABEL: func.func @tensor_cast
// CHECK-SAME: (%[[ARG0:[-$._[:alnum:]]+]]: tensor<4xindex>) -> tensor<4xi32> {
// CHECK-NEXT: %[[V0:[-$._[:alnum:]]+]] = builtin.unrealized_conversion_cast %[[ARG0]] : tensor<4xindex> to !spirv.array<4 x i32>
// CHECK-NEXT: %[[V1:[-$._[:alnum:]]+]] = builtin.unrealized_conversion_cast %[[V0]] : !spirv.array<4 x i32> to tensor<4xi32>
// CHECK-NEXT: return %[[V1]] : tensor<4xi32>
// CHECK-NEXT: }
// CHECK-NEXT: }
func.func @tensor_cast(%a: tensor<4xindex>) -> tensor<4xi32> {
  %b = arith.index_cast %a : tensor<4xindex> to tensor<4xi32>
  return %b : tensor<4xi32>
}
