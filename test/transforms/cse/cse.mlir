// RUN: opt %s --split-input-file --allow-unregistered-dialect --cse | FileCheck %s

/// title: Merge equal ops
/// Ops with the same operands, properties and types are merged, commutative operands in any order.
// CHECK-LABEL: @equal
// CHECK-NEXT: %[[SUM:.*]] = arith.addi %arg0, %arg1 : i32
// CHECK-NEXT: %[[NSW:.*]] = arith.addi %arg0, %arg1 overflow<nsw>
// CHECK-NEXT: %[[AB:.*]] = arith.subi %arg0, %arg1
// CHECK-NEXT: %[[BA:.*]] = arith.subi %arg1, %arg0
// CHECK-NEXT: return %[[SUM]], %[[SUM]], %[[NSW]], %[[AB]], %[[BA]]
func.func @equal(%a: i32, %b: i32) -> (i32, i32, i32, i32, i32) {
  %0 = arith.addi %a, %b : i32
  %1 = arith.addi %b, %a : i32
  %2 = arith.addi %a, %b overflow<nsw> : i32
  %3 = arith.subi %a, %b : i32
  %4 = arith.subi %b, %a : i32
  %dead = arith.muli %a, %b : i32
  return %0, %1, %2, %3, %4 : i32, i32, i32, i32, i32
}

// -----

/// title: Reuse only what dominates
/// A block reuses the ops of the blocks that dominate it, and not those of its siblings.
// CHECK-LABEL: @dominance
// CHECK-NEXT: %[[SUM:.*]] = arith.addi
// CHECK: ^bb1:
// CHECK-NEXT: arith.muli %[[SUM]], %arg1
// CHECK: ^bb2:
// CHECK-NEXT: arith.muli %[[SUM]], %arg1
func.func @dominance(%c: i1, %a: i32) -> i32 {
  %0 = arith.addi %a, %a : i32
  "use.it"(%0) : (i32) -> ()
  cf.cond_br %c, ^left, ^right
^left:
  %1 = arith.addi %a, %a : i32
  %2 = arith.muli %1, %a : i32
  return %2 : i32
^right:
  %3 = arith.muli %0, %a : i32
  return %3 : i32
}

// -----

/// title: Stay out of isolated regions
/// An op that may be isolated from above keeps its own copies; any other region reuses those around it.
// CHECK-LABEL: @isolated
// CHECK-NEXT: %[[ONE:.*]] = arith.constant 1
// CHECK-NEXT: scf.if
// CHECK-NEXT: "use.it"(%[[ONE]])
// CHECK: "unknown.region"
// CHECK-NEXT: arith.constant 1
func.func @isolated(%c: i1) -> i32 {
  %0 = arith.constant 1 : i32
  scf.if %c {
    %1 = arith.constant 1 : i32
    "use.it"(%1) : (i32) -> ()
  }
  "unknown.region"() ({
    %2 = arith.constant 1 : i32
    "use.it"(%2) : (i32) -> ()
  }) : () -> ()
  return %0 : i32
}

// -----

/// title: Merge ops with regions
/// Effect-free ops are merged if their regions are alike too.
// CHECK-LABEL: @regions
// CHECK: %[[SUM:.*]] = scf.for
// CHECK: %[[DIFFERENCE:.*]] = scf.for
// CHECK-NEXT: arith.subi
// CHECK: return %[[SUM]], %[[SUM]], %[[DIFFERENCE]]
func.func @regions(%n: i32) -> (i32, i32, i32) {
  %0 = scf.for %i = %n to %n step %n iter_args(%x = %n) -> i32 : i32 {
    %y = arith.addi %x, %i : i32
    scf.yield %y : i32
  }
  %1 = scf.for %i = %n to %n step %n iter_args(%x = %n) -> i32 : i32 {
    %y = arith.addi %x, %i : i32
    scf.yield %y : i32
  }
  %2 = scf.for %i = %n to %n step %n iter_args(%x = %n) -> i32 : i32 {
    %y = arith.subi %x, %i : i32
    scf.yield %y : i32
  }
  return %0, %1, %2 : i32, i32, i32
}

// -----

/// title: Merge reads with no write between
/// A read is reused within its block until an op writes, or may. Allocations are never merged.
// CHECK-LABEL: @reads
// CHECK-NEXT: %[[FIRST:.*]] = memref.load
// CHECK-NEXT: scf.if
// CHECK-NEXT: %[[INNER:.*]] = memref.load
// CHECK-NEXT: memref.store %[[INNER]]
// CHECK: %[[SECOND:.*]] = memref.load
// CHECK-NEXT: "unknown.effect"
// CHECK-NEXT: %[[THIRD:.*]] = memref.load
// CHECK-COUNT-2: memref.alloc
// CHECK-NEXT: "use.it"(%[[FIRST]], %[[FIRST]], %[[SECOND]], %[[THIRD]],
func.func @reads(%m: memref<f32>, %n: memref<f32>, %c: i1) {
  %0 = memref.load %m[] : memref<f32>
  %1 = memref.load %m[] : memref<f32>
  scf.if %c {
    %inner = memref.load %m[] : memref<f32>
    memref.store %inner, %n[] : memref<f32>
  }
  %2 = memref.load %m[] : memref<f32>
  "unknown.effect"() : () -> ()
  %3 = memref.load %m[] : memref<f32>
  %4 = memref.alloc() : memref<f32>
  %5 = memref.alloc() : memref<f32>
  "use.it"(%0, %1, %2, %3, %4, %5) : (f32, f32, f32, f32, memref<f32>, memref<f32>) -> ()
  return
}
