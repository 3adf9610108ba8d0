// RUN: opt %s --allow-unregistered-dialect | opt --allow-unregistered-dialect | FileCheck %s

/// title: The results of the next op are no optional operand
/// spyre_only: false
// CHECK: vector.print{{$}}
// CHECK-NEXT: %0 = "user.one"
// CHECK-NEXT: vector.print{{$}}
// CHECK-NEXT: %1:3 = "user.three"
// CHECK-NEXT: vector.print %0 : i32
func.func @print() {
  vector.print
  %a = "user.one"() : () -> i32
  vector.print
  %b:2, %c = "user.three"() : () -> (i32, i32, i32)
  vector.print
    %a : i32
  return
}
