// RUN: opt %s --inline | FileCheck %s --check-prefix=DEFAULT
// RUN: opt %s --inline='op-pipelines=func.func(cse)' --mlir-print-debuginfo --mlir-print-local-scope | FileCheck %s --check-prefix=CSE
// RUN: opt %s --inline='default-pipeline= inlining-threshold=50' | FileCheck %s --check-prefix=THRESHOLD

/// title: Simplify before and after inlining
/// Each function is canonicalised, unless an option names other passes. An inlined op remembers the call in its location.
// DEFAULT-LABEL: func.func @entry
// DEFAULT-NEXT: arith.constant 9 : i32
// DEFAULT-NEXT: return
// CSE: arith.muli {{.*}} loc(callsite("kernel.py":2:5 at "kernel.py":9:1))
// THRESHOLD: call @square
func.func private @square(%x: i32) -> i32 {
  %y = arith.muli %x, %x : i32 loc("kernel.py":2:5)
  return %y : i32
}
func.func @entry() -> i32 {
  %three = arith.constant 3 : i32
  %y = call @square(%three) : (i32) -> i32 loc("kernel.py":9:1)
  return %y : i32
}
