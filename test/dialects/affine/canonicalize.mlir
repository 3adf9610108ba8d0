// RUN: opt %s --split-input-file --allow-unregistered-dialect --mlir-print-local-scope --canonicalize | FileCheck %s

/// title: Compose maps
/// spyre_only: false
/// An access takes in the maps that give its subscripts, and an outside value becomes a symbol.
// CHECK-LABEL: @compose(
// CHECK-NEXT: affine.for %arg3 = 0 to %arg1 {
// CHECK-NEXT: affine.store %arg2, %arg0[%arg3 + symbol(%arg1) + 3, %arg3 + symbol(%arg1) floordiv 2] : memref<?x?xf32>
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @compose(%a: memref<?x?xf32>, %n: index, %x: f32) {
  %c3 = arith.constant 3 : index
  affine.for %i = 0 to %n {
    %0 = affine.apply affine_map<(i, n) -> (i * 2 + n)>(%i, %n)
    %1 = affine.apply affine_map<(j, i)[c] -> (j - i + c)>(%0, %i)[%c3]
    affine.store %x, %a[%1, %0 floordiv 2] : memref<?x?xf32>
  }
  return
}

// -----

/// title: Fold constants
/// spyre_only: false
/// Division rounds as the map says, and dividing by zero gives poison.
// CHECK-LABEL: @constants(
// CHECK-NEXT: %c-4 = arith.constant -4 : index
// CHECK-NEXT: %c-3 = arith.constant -3 : index
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %0 = ub.poison : index
// CHECK-NEXT: %c7 = arith.constant 7 : index
// CHECK-NEXT: return %c-4, %c-3, %c1, %0, %c7 : index, index, index, index, index
func.func @constants() -> (index, index, index, index, index) {
  %x = arith.constant -7 : index
  %zero = arith.constant 0 : index
  %0 = affine.apply affine_map<(x) -> (x floordiv 2)>(%x)
  %1 = affine.apply affine_map<(x) -> (x ceildiv 2)>(%x)
  %2 = affine.apply affine_map<(x) -> (x mod 4)>(%x)
  %3 = affine.apply affine_map<(x)[y] -> (x floordiv y)>(%x)[%zero]
  %4 = affine.max affine_map<(x) -> (x, -x, 5)>(%x)
  return %0, %1, %2, %3, %4 : index, index, index, index, index
}

// -----

/// title: Use the bounds of loops
/// spyre_only: false
/// Divisions and remainders go where the range or the step of an index decides them.
// CHECK-LABEL: @ranges(
// CHECK-NEXT: affine.for %arg2 = 0 to 64 step 8 {
// CHECK-NEXT: affine.for %arg3 = 0 to 8 {
// CHECK-NEXT: affine.store %arg1, %arg0[%arg2 floordiv 8, %arg3, 0] : memref<?x?x?xf32>
// CHECK-NEXT: }
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @ranges(%a: memref<?x?x?xf32>, %x: f32) {
  affine.for %i = 0 to 64 step 8 {
    affine.for %j = 0 to 8 {
      affine.store %x, %a[(%i + %j) floordiv 8, (%i + %j) mod 8, %j floordiv 8 + %i mod 4] : memref<?x?x?xf32>
    }
  }
  return
}

// -----

/// title: Use every result of a lower bound
/// spyre_only: false
/// A loop starts at the greatest result, so its index is a multiple only of what divides them all.
// CHECK-LABEL: @starts(
// CHECK-NEXT: affine.for %arg3 = max affine_map<()[s0] -> (s0 * 4, 2)>()[%arg1] to 64 step 4 {
// CHECK-NEXT: affine.store %arg2, %arg0[%arg3 * 2 - (%arg3 floordiv 4) * 4 - (%arg3 floordiv 2) * 2] : memref<?xf32>
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @starts(%a: memref<?xf32>, %n: index, %x: f32) {
  affine.for %i = max affine_map<()[n] -> (n * 4, 2)>()[%n] to 64 step 4 {
    affine.store %x, %a[%i mod 4 + %i mod 2] : memref<?xf32>
  }
  return
}

// -----

/// title: Flatten minima
/// spyre_only: false
/// Nested minima become one, without repeats and in a fixed order.
// CHECK-LABEL: @minima(
// CHECK-NEXT: %0 = affine.min affine_map<()[s0, s1] -> (16, s1 + 1, s0)>()[%arg1, %arg0]
// CHECK-NEXT: %1 = affine.apply affine_map<()[s0] -> (s0 * 2)>()[%arg0]
// CHECK-NEXT: return %0, %1 : index, index
func.func @minima(%a: index, %b: index) -> (index, index) {
  %0 = affine.min affine_map<()[a] -> (a + 1, 16)>()[%a]
  %1 = affine.min affine_map<()[m, b] -> (m, b, 16)>()[%0, %b]
  %2 = affine.max affine_map<()[a] -> (a * 2, a * 2)>()[%a]
  return %1, %2 : index, index
}

// -----

/// title: Simplify loops and conditionals
/// spyre_only: false
/// Bounds that can never decide go, and so do loops and branches with known results.
// CHECK-LABEL: @regions(
// CHECK-NEXT: affine.for %arg2 = 0 to 4 {
// CHECK-NEXT: affine.for %arg3 = affine_map<(d0) -> (d0)>(%arg2) to affine_map<(d0) -> (d0 + 8)>(%arg2) {
// CHECK-NEXT: "user.always"(%arg3) : (index) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: }
// CHECK-NEXT: return %arg1, %arg0 : f32, f32
func.func @regions(%x: f32, %y: f32) -> (f32, f32) {
  %c4 = arith.constant 4 : index
  affine.for %i = 0 to %c4 {
    affine.for %j = max affine_map<(i) -> (i, -1)>(%i) to min affine_map<(i) -> (i + 8, 100)>(%i) {
      affine.if affine_set<() : (0 == 0)>() {
        "user.always"(%j) : (index) -> ()
      } else {
        "user.never"() : () -> ()
      }
    }
  }
  %r:2 = affine.for %i = 0 to 1 iter_args(%a = %x, %b = %y) -> (f32, f32) {
    affine.yield %b, %a : f32, f32
  }
  return %r#0, %r#1 : f32, f32
}

// -----

/// title: Read a constant global
/// spyre_only: false
/// A load at constant subscripts gives the element.
// CHECK-LABEL: @global(
// CHECK-NEXT: %c3_i32 = arith.constant 3 : i32
// CHECK-NEXT: return %c3_i32 : i32
memref.global "private" constant @table : memref<2x2xi32> = dense<[[1, 2], [3, 4]]>
func.func @global() -> i32 {
  %table = memref.get_global @table : memref<2x2xi32>
  %0 = affine.load %table[1, 0] : memref<2x2xi32>
  return %0 : i32
}

// -----

/// title: Cancel linearizations
/// spyre_only: false
/// Splitting and joining by the same sizes cancel, and sizes of 1 go.
// CHECK-LABEL: @bases(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %0:2 = affine.delinearize_index %arg2 into (2, 3) : index, index
// CHECK-NEXT: return %arg0, %arg1, %c0, %0#0, %0#1 : index, index, index, index, index
func.func @bases(%p: index, %i: index, %j: index, %n: index) -> (index, index, index, index, index) {
  %at:3 = affine.delinearize_index %p into (2, 3, %n) : index, index, index
  %0 = affine.linearize_index [%at#0, %at#1, %at#2] by (2, 3, %n) : index
  %1 = affine.linearize_index disjoint [%i, %j] by (4, 6) : index
  %2:4 = affine.delinearize_index %1 into (4, 1, 2, 3) : index, index, index, index
  return %0, %2#0, %2#1, %2#2, %2#3 : index, index, index, index, index
}
