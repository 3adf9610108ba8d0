// RUN: opt %s --split-input-file --strip-quant-types --verify-diagnostics | FileCheck %s

/// title: Move stored integers
/// spyre_only: false
/// Ops that only move quantised values move their integers just as well.
// CHECK-LABEL: func.func @moved
// CHECK-NEXT: scf.for {{.*}} iter_args(%[[T:.*]] = %arg0) -> (tensor<4xi8>)
// CHECK: tensor.extract_slice {{.*}} : tensor<4xi8> to tensor<2xi8>
// CHECK-NEXT: return
!q = !quant.uniform<i8:f32, 0.25:3>
func.func @moved(%bits: tensor<4xi8>, %n: index) -> tensor<2xi8> {
  %q = quant.scast %bits : tensor<4xi8> to tensor<4x!q>
  %carried = scf.for %i = %n to %n step %n iter_args(%t = %q) -> tensor<4x!q> {
    scf.yield %t : tensor<4x!q>
  }
  %slice = tensor.extract_slice %carried[1] [2] [1] : tensor<4x!q> to tensor<2x!q>
  %stored = quant.scast %slice : tensor<2x!q> to tensor<2xi8>
  return %stored : tensor<2xi8>
}

// -----

func.func @not_lowered(%x: f32) {
  // expected-error @+1 {{'quant.qcast' op needs the quantised type}}
  %q = quant.qcast %x : f32 to !quant.uniform<i8:f32, 0.5>
  return
}

// -----

// expected-error @+1 {{'func.func' op needs the quantised type}}
func.func @not_stripped(%q: !quant.uniform<i8:f32, 0.5>) {
  return
}
