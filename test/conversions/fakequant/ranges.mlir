// RUN: opt %s --split-input-file --convert-fake-quant --mlir-print-local-scope --verify-diagnostics | FileCheck %s

/// title: Quantise to unsigned bytes
/// spyre_only: false
/// 255 steps of 0.5 span the range, and 0.0 is the 21st value.
// CHECK-LABEL: func.func @bytes(
// CHECK: %[[Q:.+]] = quant.qcast {{.+}}<u8:f32, 5.000000e-01:20>
// CHECK-NEXT: %[[X:.+]] = quant.dcast %[[Q]]
// CHECK-NEXT: return %[[X]]
func.func @bytes(%x: f32) -> f32 {
  %0 = arith.negf %x {quant.fake_quant = {min = -10.0, max = 117.5}} : f32
  return %0 : f32
}

// -----

/// title: Quantise symmetrically
/// spyre_only: false
/// A narrow signed range leaves out -128.
// CHECK-LABEL: func.func @symmetric(
// CHECK: %[[Q:.+]] = quant.qcast {{.+}}<i8<-127:127>:f32, 1.000000e+00>
// CHECK-NEXT: %[[X:.+]] = quant.dcast %[[Q]]
// CHECK-NEXT: return %[[X]]
func.func @symmetric(%x: tensor<4xf32>) -> tensor<4xf32> {
  %0 = arith.negf %x {quant.fake_quant = {min = -127.0, max = 127.0, signed, narrow_range}} : tensor<4xf32>
  return %0 : tensor<4xf32>
}

// -----

/// title: Quantise to a few bits
/// spyre_only: false
/// Four bits give 16 values, held in a byte.
// CHECK-LABEL: func.func @nibble(
// CHECK: %[[Q:.+]] = quant.qcast {{.+}}<i8<-8:7>:f32, 2.500000e-01>
// CHECK-NEXT: %[[X:.+]] = quant.dcast %[[Q]]
// CHECK-NEXT: return %[[X]]
func.func @nibble(%x: f32) -> f32 {
  %0 = arith.negf %x {quant.fake_quant = {min = -2.0, max = 1.75, bits = 4, signed}} : f32
  return %0 : f32
}

// -----

/// title: Shift a range to hold zero
/// spyre_only: false
/// The zero point is the nearest integer that the storage has.
// CHECK-LABEL: func.func @shifted(
// CHECK: %[[Q:.+]] = quant.qcast {{.+}}<u16<0:1023>:f32, 1.000000e+00>
// CHECK-NEXT: %[[X:.+]] = quant.dcast %[[Q]]
// CHECK-NEXT: return %[[X]]
func.func @shifted(%x: f32) -> f32 {
  %0 = arith.negf %x {quant.fake_quant = {min = 1.0, max = 1024.0, bits = 10}} : f32
  return %0 : f32
}

// -----

/// title: Quantise each channel
/// spyre_only: false
/// With an axis, each index along it has a range.
// CHECK-LABEL: func.func @channels(
// CHECK: %[[Q:.+]] = quant.qcast {{.+}}<u8:f32:0, {2.000000e+00,1.000000e+00:255}>
// CHECK-NEXT: %[[X:.+]] = quant.dcast %[[Q]]
// CHECK-NEXT: return %[[X]]
func.func @channels(%x: tensor<2x4xf32>) -> tensor<2x4xf32> {
  %0 = arith.negf %x {quant.fake_quant = {min = [0.0, -255.0], max = [510.0, 0.0], axis = 0}} : tensor<2x4xf32>
  return %0 : tensor<2x4xf32>
}

// -----

/// title: Refuse a backward range
/// spyre_only: false
/// The least value must come first.
func.func @f(%x: f32) -> f32 {
  // expected-error@+1 {{is not a finite range}}
  %0 = arith.negf %x {quant.fake_quant = {min = 1.0, max = 0.0}} : f32
  return %0 : f32
}

// -----

/// title: Refuse too many bits
/// spyre_only: false
/// Storage has at most 32 bits.
func.func @f(%x: f32) -> f32 {
  // expected-error@+1 {{must be from 1 to 32}}
  %0 = arith.negf %x {quant.fake_quant = {min = 0.0, max = 1.0, bits = 33}} : f32
  return %0 : f32
}

// -----

/// title: Refuse a scale too small
/// spyre_only: false
/// The scale must be a value of the float type.
func.func @f(%x: f16) -> f16 {
  // expected-error@+1 {{which f16 cannot hold}}
  %0 = arith.negf %x {quant.fake_quant = {min = 0.0, max = 1.0, bits = 32}} : f16
  return %0 : f16
}

// -----

/// title: Refuse a misspelt entry
/// spyre_only: false
/// Nothing is ignored.
func.func @f(%x: f32) -> f32 {
  // expected-error@+1 {{is none of min}}
  %0 = arith.negf %x {quant.fake_quant = {min = 0.0, max = 1.0, narrow}} : f32
  return %0 : f32
}

// -----

/// title: Refuse too few channels
/// spyre_only: false
/// Each index along the axis needs a range.
func.func @f(%x: tensor<2x4xf32>) -> tensor<2x4xf32> {
  // expected-error@+1 {{does not match number of scales}}
  %0 = arith.negf %x {quant.fake_quant = {min = [0.0], max = [1.0], axis = 1}} : tensor<2x4xf32>
  return %0 : tensor<2x4xf32>
}
