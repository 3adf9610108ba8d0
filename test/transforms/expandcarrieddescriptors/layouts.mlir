// RUN: opt %s --split-input-file --expand-carried-descriptors --verify-diagnostics | FileCheck %s

/// title: Choose between arrays of sticks
/// The descriptor is made again where it is used, with the layout that both choices have.
// CHECK-LABEL: @same(
// CHECK: %[[BASE:.*]] = arith.select %{{.*}} : !tt.ptr<i32>
// CHECK: %[[DESC:.*]] = tt.make_tensor_descriptor %[[BASE]]
// CHECK-NEXT: tt.spyre_tensor_layout %[[DESC]] {phys_arg = array<i64: 4, 4>
// CHECK-NEXT: tt.descriptor_load %[[DESC]]
tt.func @same(%x: !tt.ptr<i32>, %y: !tt.ptr<i32>, %n: i32, %stride: i64, %first: i1) -> tensor<8xi32> {
  %a = tt.make_tensor_descriptor %x, [%n], [%stride] : <i32>, <8xi32>
  tt.spyre_tensor_layout %a {phys_src = array<i64: 0, 0>, phys_op = array<i64: 1, 2>, phys_arg = array<i64: 4, 4>} : <8xi32>
  %b = tt.make_tensor_descriptor %y, [%n], [%stride] : <i32>, <8xi32>
  tt.spyre_tensor_layout %b {phys_src = array<i64: 0, 0>, phys_op = array<i64: 1, 2>, phys_arg = array<i64: 4, 4>} : <8xi32>
  %d = arith.select %first, %a, %b : !tt.tensordesc<8xi32>
  %t = tt.descriptor_load %d[%n] : !tt.tensordesc<8xi32> -> tensor<8xi32>
  tt.return %t : tensor<8xi32>
}

// -----

/// title: Choose between layouts
/// A layout is static, so it cannot depend on the choice.
tt.func @different(%x: !tt.ptr<i32>, %y: !tt.ptr<i32>, %n: i32, %stride: i64, %first: i1) -> tensor<8xi32> {
  %a = tt.make_tensor_descriptor %x, [%n], [%stride] : <i32>, <8xi32>
  // expected-error @below {{as is another of its type without this layout}}
  tt.spyre_tensor_layout %a {phys_src = array<i64: 0, 0>, phys_op = array<i64: 1, 2>, phys_arg = array<i64: 4, 4>} : <8xi32>
  // expected-note @below {{the other is made here}}
  %b = tt.make_tensor_descriptor %y, [%n], [%stride] : <i32>, <8xi32>
  %d = arith.select %first, %a, %b : !tt.tensordesc<8xi32>
  %t = tt.descriptor_load %d[%n] : !tt.tensordesc<8xi32> -> tensor<8xi32>
  tt.return %t : tensor<8xi32>
}

// -----

/// title: Return a descriptor that has a layout
/// The caller could not know the layout.
tt.func @returned(%x: !tt.ptr<i32>, %n: i32, %stride: i64) -> !tt.tensordesc<8xi32> {
  %a = tt.make_tensor_descriptor %x, [%n], [%stride] : <i32>, <8xi32>
  // expected-error @below {{may pass between functions}}
  tt.spyre_tensor_layout %a {phys_src = array<i64: 0, 0>, phys_op = array<i64: 1, 2>, phys_arg = array<i64: 4, 4>} : <8xi32>
  tt.return %a : !tt.tensordesc<8xi32>
}
