// RUN: opt %s --split-input-file --canonicalize | FileCheck %s

/// title: Fold only what holds at any width
/// A sum wraps alike in 32 and 64 bits; this quotient does not.
// CHECK-LABEL: @portable
// CHECK: %[[SUM:.*]] = index.constant 4294967298
// CHECK: %0 = index.divu
// CHECK-NEXT: return %[[SUM]], %0
func.func @portable() -> (index, index) {
  %a = index.constant 4294967296
  %b = index.constant 2
  %0 = index.add %a, %b
  %1 = index.divu %a, %b
  return %0, %1 : index, index
}

// -----

/// title: Merge constants
/// Associative ops are regrouped.
// CHECK-LABEL: @regrouped
// CHECK-NEXT: index.constant 9
// CHECK-NEXT: index.mul %arg0, %idx9
func.func @regrouped(%x: index) -> index {
  %c = index.constant 3
  %0 = index.mul %c, %x
  %1 = index.mul %0, %c
  return %1 : index
}

// -----

/// title: Compare a minimum
/// The answer is known if the other constant lies beyond the limit.
// CHECK-LABEL: @clamped
// CHECK: %true = index.bool.constant true
// CHECK: %[[LESS:.*]] = index.cmp ult
// CHECK-NEXT: return %true, %[[LESS]]
func.func @clamped(%x: index) -> (i1, i1) {
  %a = index.constant 3
  %b = index.constant 4
  %0 = index.mins %x, %a
  %1 = index.cmp slt(%0, %b)
  %2 = index.cmp ult(%0, %b)
  return %1, %2 : i1, i1
}

// -----

/// title: Compare a difference with zero
/// Only equality survives wrapping around.
// CHECK-LABEL: @difference
// CHECK: %0 = index.sub
// CHECK-NEXT: index.cmp eq(%arg0, %arg1)
// CHECK-NEXT: index.cmp ugt(%0, %idx0)
func.func @difference(%x: index, %y: index) -> (i1, i1) {
  %c = index.constant 0
  %0 = index.sub %x, %y
  %1 = index.cmp eq(%0, %c)
  %2 = index.cmp ugt(%0, %c)
  return %1, %2 : i1, i1
}
