// RUN: opt %s --split-input-file --materialize-base-addresses='base-addresses=1024,8589934592' --verify-diagnostics | FileCheck %s

/// title: Bind the first index arguments
/// spyre_only: true
/// The others keep their order and their attributes. Private functions are left alone.
// CHECK-LABEL: @kernel(%arg0: i32 {user.count}, %arg1: index {user.third})
// CHECK-NEXT: %[[A:.*]] = arith.constant 1024 : index
// CHECK-NEXT: %[[B:.*]] = arith.constant 8589934592 : index
// CHECK-NEXT: call @use(%[[A]], %[[B]], %arg1)
// CHECK: private @use(index, index, index)
func.func @kernel(%a: index {user.first}, %n: i32 {user.count}, %b: index, %c: index {user.third}) {
  call @use(%a, %b, %c) : (index, index, index) -> ()
  return
}
func.func private @use(index, index, index)

// -----

/// title: A kernel that is also called
/// spyre_only: true
/// Callers pass addresses of their own, so they get a private copy that still takes them.
// CHECK-LABEL: func.func @kernel()
// CHECK: call @kernel_unbound(%c8589934592, %c1024)
// CHECK: func.func private @kernel_unbound(%arg0: index, %arg1: index)
// CHECK-NEXT: call @kernel_unbound(%arg1, %arg0)
// CHECK: func.func private @caller
// CHECK-NEXT: call @kernel_unbound(%arg0, %arg0)
// CHECK-NEXT: constant @kernel_unbound
func.func @kernel(%a: index, %b: index) {
  call @kernel(%b, %a) : (index, index) -> ()
  return
}
func.func private @caller(%a: index) {
  call @kernel(%a, %a) : (index, index) -> ()
  %f = constant @kernel : (index, index) -> ()
  return
}

// -----

/// title: More addresses than arguments
/// spyre_only: true
/// Only `index` arguments count.
// expected-error @below {{2 base addresses supplied but the function has only 1 index argument(s)}}
func.func @short(%a: index, %n: i64) {
  return
}
