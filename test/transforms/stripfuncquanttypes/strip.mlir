// RUN: opt %s --split-input-file --strip-func-quant-types --mlir-print-local-scope | FileCheck %s

/// title: Pass stored integers
/// spyre_only: false
/// Signatures, calls and returns change, and other ops see casts.
// CHECK-LABEL: func.func private @callee(tensor<4xi8>) -> i8
// CHECK-LABEL: func.func @caller(%arg0: tensor<4xf32>) -> f32 {
// CHECK-NEXT: %[[V0:[-a-z0-9_]+]] = quant.qcast %arg0 : tensor<4xf32> to tensor<4x!quant.uniform<i8:f32, 5.000000e-01:10>>
// CHECK-NEXT: %[[V1:[-a-z0-9_]+]] = quant.scast %[[V0]] : tensor<4x!quant.uniform<i8:f32, 5.000000e-01:10>> to tensor<4xi8>
// CHECK-NEXT: %[[V2:[-a-z0-9_]+]] = call @callee(%[[V1]]) : (tensor<4xi8>) -> i8
// CHECK-NEXT: %[[V3:[-a-z0-9_]+]] = quant.scast %[[V2]] : i8 to !quant.uniform<i8:f32, 5.000000e-01:10>
// CHECK-NEXT: %[[V4:[-a-z0-9_]+]] = quant.dcast %[[V3]] : !quant.uniform<i8:f32, 5.000000e-01:10> to f32
// CHECK-NEXT: return %[[V4]] : f32
func.func private @callee(tensor<4x!quant.uniform<i8:f32, 0.5:10>>) -> !quant.uniform<i8:f32, 0.5:10>
func.func @caller(%x: tensor<4xf32>) -> f32 {
  %q = quant.qcast %x : tensor<4xf32> to tensor<4x!quant.uniform<i8:f32, 0.5:10>>
  %r = call @callee(%q) : (tensor<4x!quant.uniform<i8:f32, 0.5:10>>) -> !quant.uniform<i8:f32, 0.5:10>
  %y = quant.dcast %r : !quant.uniform<i8:f32, 0.5:10> to f32
  return %y : f32
}

// -----

/// title: Follow a function value
/// spyre_only: false
/// Indirect calls change with their callee.
// CHECK-LABEL: func.func private @callee(i8)
// CHECK-LABEL: func.func @indirect(%arg0: i8) {
// CHECK-NEXT: %[[F:[-a-z0-9_]+]] = constant @callee : (i8) -> ()
// CHECK-NEXT: call_indirect %[[F]](%arg0) : (i8) -> ()
// CHECK-NEXT: return
func.func private @callee(!quant.uniform<i8:f32, 0.5:10>)
func.func @indirect(%q: !quant.uniform<i8:f32, 0.5:10>) {
  %f = constant @callee : (!quant.uniform<i8:f32, 0.5:10>) -> ()
  call_indirect %f(%q) : (!quant.uniform<i8:f32, 0.5:10>) -> ()
  return
}

// -----

/// title: Keep a type without storage
/// spyre_only: false
/// A calibrated type has no integer to become.
// CHECK-LABEL: func.func private @calibrated(!quant.calibrated<f32<0.000000e+00:1.000000e+00>>)
func.func private @calibrated(!quant.calibrated<f32<0.0:1.0>>)

// -----

// Like any conversion, it folds what it meets.
// CHECK: module {
// CHECK-LABEL: func.func @folds
// CHECK-SAME: (%[[ARG0:[-$._[:alnum:]]+]]: i32) -> i32 {
// CHECK-NEXT: %[[C0_I32:[-$._[:alnum:]]+]] = arith.constant 0 : i32
// CHECK-NEXT: return %[[ARG0]] : i32
// CHECK-NEXT: }
// CHECK-NEXT: }
func.func @folds(%a: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %sum = arith.addi %a, %zero : i32
  return %sum : i32
}
