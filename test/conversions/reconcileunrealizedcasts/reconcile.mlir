// RUN: opt %s --split-input-file --allow-unregistered-dialect --reconcile-unrealized-casts | FileCheck %s

/// title: Remove a round trip
/// A chain of casts that returns to its first types is removed, however many values it passes through.
// CHECK-LABEL: @round_trip
// CHECK-NEXT: return %arg0
func.func @round_trip(%a: i64) -> i64 {
  %0:2 = builtin.unrealized_conversion_cast %a : i64 to i32, i32
  %1 = builtin.unrealized_conversion_cast %0#0, %0#1 : i32, i32 to f64
  %2 = builtin.unrealized_conversion_cast %1 : f64 to i64
  return %2 : i64
}

// -----

/// title: Keep the casts that are needed
/// A cast stays while another op uses it, and values that come back in another order are no round trip.
// CHECK-LABEL: @needed
// CHECK-NEXT: %[[HALVES:.*]]:2 = builtin.unrealized_conversion_cast %arg0
// CHECK-NEXT: %[[SWAPPED:.*]] = builtin.unrealized_conversion_cast %[[HALVES]]#1, %[[HALVES]]#0
// CHECK-NEXT: return %arg0, %[[SWAPPED]]
func.func @needed(%a: i64) -> (i64, i64) {
  %0:2 = builtin.unrealized_conversion_cast %a : i64 to i32, i32
  %1 = builtin.unrealized_conversion_cast %0#0, %0#1 : i32, i32 to i64
  %2 = builtin.unrealized_conversion_cast %0#1, %0#0 : i32, i32 to i64
  return %1, %2 : i64, i64
}

// -----

/// title: Remove a cycle of casts
/// In a graph region, casts that only use each other are dead.
// CHECK: module @cycle {
// CHECK-NEXT: }
module @cycle {
  %0 = builtin.unrealized_conversion_cast %1 : i64 to i32
  %1 = builtin.unrealized_conversion_cast %0 : i32 to i64
  %2 = builtin.unrealized_conversion_cast %1 : i64 to f32
}
