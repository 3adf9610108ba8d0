// RUN: opt %s --split-input-file --allow-unregistered-dialect --canonicalize | FileCheck %s

/// title: Gather constants
/// Equal constants are merged at the start of the function. Each one that moves goes before those already there.
// CHECK-LABEL: @constants
// CHECK-NEXT: %[[FOUR:.*]] = arith.constant 4
// CHECK-NEXT: %[[THREE:.*]] = arith.constant 3
// CHECK-NEXT: %[[ONE:.*]] = arith.constant 1
// CHECK-NEXT: %[[TWO:.*]] = arith.constant 2
// CHECK-NEXT: "use.it"(%[[ONE]], %[[TWO]])
// CHECK-NEXT: scf.if
// CHECK-NEXT: "use.it"(%[[ONE]], %[[THREE]], %[[FOUR]])
func.func @constants(%c: i1) {
  %0 = arith.constant 1 : i32
  %1 = arith.constant 2 : i32
  "use.it"(%0, %1) : (i32, i32) -> ()
  scf.if %c {
    %2 = arith.constant 1 : i32
    %3 = arith.constant 3 : i32
    %4 = arith.addi %2, %3 : i32
    "use.it"(%2, %3, %4) : (i32, i32, i32) -> ()
  }
  return
}

// -----

/// title: Erase unreachable blocks
/// A block that no branch reaches goes before anything is folded, since its ops may use their own results.
// CHECK-LABEL: @unreachable
// CHECK-NEXT: return %arg0
// CHECK-NEXT: }
func.func @unreachable(%a: i32) -> i32 {
  return %a : i32
^never:
  %0 = arith.andi %0, %0 : i32
  "use.it"(%0) : (i32) -> ()
  cf.br ^never
}

// -----

/// title: Erase values that only feed themselves
/// A block argument that nothing but its own update uses is dead, and so is the update.
// CHECK-LABEL: @dead_cycle
// CHECK-NEXT: cf.br ^bb1(%arg0 : i32)
// CHECK-NEXT: ^bb1(%[[LIVE:.*]]: i32):
// CHECK-NEXT: %[[NEXT:.*]]:2 = "step.it"(%[[LIVE]])
// CHECK-NEXT: cf.cond_br %[[NEXT]]#1, ^bb1(%[[NEXT]]#0 : i32), ^bb2
func.func @dead_cycle(%a: i32) {
  cf.br ^loop(%a, %a : i32, i32)
^loop(%dead: i32, %live: i32):
  %square = arith.muli %dead, %live : i32
  %next, %again = "step.it"(%live) : (i32) -> (i32, i1)
  cf.cond_br %again, ^loop(%square, %next : i32, i32), ^exit
^exit:
  return
}

// -----

/// title: Merge a chain of blocks
/// Blocks that follow one another become one, in whatever order they are written.
// CHECK-LABEL: @chain
// CHECK-NEXT: %[[A:.*]] = "step.one"(%arg0)
// CHECK-NEXT: %[[B:.*]] = "step.two"(%[[A]])
// CHECK-NEXT: return %[[B]]
func.func @chain(%x: i32) -> i32 {
  cf.br ^first
^third(%z: i32):
  return %z : i32
^second:
  %b = "step.two"(%a) : (i32) -> i32
  cf.br ^third(%b : i32)
^first:
  %a = "step.one"(%x) : (i32) -> i32
  cf.br ^second
}
