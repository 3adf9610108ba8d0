// RUN: opt %s --split-input-file --loop-invariant-code-motion | FileCheck %s

/// title: Leave as many loops as possible
/// Each op stops at the loop that defines an operand.
// CHECK-LABEL: @nest
// CHECK-NEXT: arith.muli %arg0, %arg0
// CHECK-NEXT: scf.for
// CHECK-NEXT: arith.addi
// CHECK-NEXT: scf.for
// CHECK-NEXT: func.call
func.func @nest(%n: index, %step: index) {
  scf.for %i = %n to %n step %step {
    scf.for %j = %n to %n step %step {
      %square = arith.muli %n, %n : index
      %row = arith.addi %square, %i : index
      func.call @nest(%row, %j) : (index, index) -> ()
    }
  }
  return
}

// -----

/// title: Keep what may trap
/// The loop may not run, so a division moves only if its divisor is known to be safe.
// CHECK-LABEL: @traps
// CHECK: arith.remsi %arg0, %c2
// CHECK-NEXT: scf.for
// CHECK-NEXT: arith.remui
// CHECK-NEXT: arith.remsi
// CHECK-NEXT: arith.floordivsi
func.func @traps(%n: index, %d: index) {
  %c2 = arith.constant 2 : index
  %minus1 = arith.constant -1 : index
  scf.for %i = %n to %d step %c2 {
    %0 = arith.remui %n, %d : index
    %1 = arith.remsi %n, %c2 : index
    %2 = arith.remsi %n, %minus1 : index
    %3 = arith.floordivsi %n, %d : index
  }
  return
}
