// RUN: opt %s --split-input-file --canonicalize --mlir-print-local-scope | FileCheck %s

// Quantising what was just dequantised gives it back.
// CHECK-LABEL: func.func @requantize(%arg0: !quant.uniform<i8:f32, 5.000000e-01:10>) -> !quant.uniform<i8:f32, 5.000000e-01:10> {
// CHECK-NEXT: return %arg0 : !quant.uniform<i8:f32, 5.000000e-01:10>
func.func @requantize(%q: !quant.uniform<i8:f32, 0.5:10>) -> !quant.uniform<i8:f32, 0.5:10> {
  %x = quant.dcast %q : !quant.uniform<i8:f32, 0.5:10> to f32
  %r = quant.qcast %x : f32 to !quant.uniform<i8:f32, 0.5:10>
  return %r : !quant.uniform<i8:f32, 0.5:10>
}

// -----

// Quantising rounds, so the float does not come back.
// CHECK-LABEL: func.func @rounds(%arg0: f32) -> f32 {
// CHECK-NEXT: %[[V0:[-a-z0-9_]+]] = quant.qcast %arg0 : f32 to !quant.uniform<i8:f32, 5.000000e-01:10>
// CHECK-NEXT: %[[V1:[-a-z0-9_]+]] = quant.dcast %[[V0]] : !quant.uniform<i8:f32, 5.000000e-01:10> to f32
// CHECK-NEXT: return %[[V1]] : f32
func.func @rounds(%x: f32) -> f32 {
  %q = quant.qcast %x : f32 to !quant.uniform<i8:f32, 0.5:10>
  %r = quant.dcast %q : !quant.uniform<i8:f32, 0.5:10> to f32
  return %r : f32
}

// -----

// Storage casts cancel.
// CHECK-LABEL: func.func @storage(%arg0: i8) -> i8 {
// CHECK-NEXT: return %arg0 : i8
func.func @storage(%i: i8) -> i8 {
  %q = quant.scast %i : i8 to !quant.uniform<i8:f32, 0.5:10>
  %r = quant.scast %q : !quant.uniform<i8:f32, 0.5:10> to i8
  return %r : i8
}
