// RUN: opt %s --split-input-file --allow-unregistered-dialect --mlir-print-local-scope --verify-diagnostics --scf-for-tile=sizes=8,arg0 | FileCheck %s

/// title: Tile a triangle by a size known at run time
/// spyre_only: false
/// Tiles that lie wholly above the diagonal are never visited.
// CHECK-LABEL: @triangle(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %c8 = arith.constant 8 : index
// CHECK-NEXT: %c8_0 = arith.constant 8 : index
// CHECK-NEXT: scf.for %arg5 = %c0 to %arg4 step %c8_0 {
// CHECK-NEXT: %0 = arith.addi %arg5, %c8_0 : index
// CHECK-NEXT: %1 = arith.minsi %0, %arg4 : index
// CHECK-NEXT: %c1_1 = arith.constant 1 : index
// CHECK-NEXT: %2 = arith.subi %1, %c1_1 : index
// CHECK-NEXT: %c1_2 = arith.constant 1 : index
// CHECK-NEXT: %3 = arith.maxsi %arg0, %c1_2 : index
// CHECK-NEXT: %c2147483648 = arith.constant 2147483648 : index
// CHECK-NEXT: %4 = arith.minsi %3, %c2147483648 : index
// CHECK-NEXT: scf.for %arg6 = %c0 to %2 step %4 {
// CHECK-NEXT: %5 = arith.addi %arg5, %c8_0 : index
// CHECK-NEXT: %6 = arith.minsi %5, %arg4 : index
// CHECK-NEXT: scf.for %arg7 = %arg5 to %6 step %c1 {
// CHECK-NEXT: %7 = arith.addi %arg6, %4 : index
// CHECK-NEXT: %8 = arith.minsi %7, %arg7 : index
// CHECK-NEXT: scf.for %arg8 = %arg6 to %8 step %c1 {
// CHECK-NEXT: memref.store %arg3, %arg1[%arg7, %arg8]
// CHECK-NEXT: }
// CHECK-NEXT: }
// CHECK-NEXT: }
// CHECK-NEXT: }
func.func @triangle(%size: index, %m: memref<?x?xf32>, %other: memref<?x?xf32>, %x: f32, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %n step %c1 {
    scf.for %j = %c0 to %i step %c1 {
      memref.store %x, %m[%i, %j] : memref<?x?xf32>
    }
  }
  return
}

// -----

/// title: Tile an imperfect nest
/// spyre_only: false
/// What precedes the inner loop runs in its first tile.
// CHECK-LABEL: @imperfect(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %c8 = arith.constant 8 : index
// CHECK-NEXT: %c8_0 = arith.constant 8 : index
// CHECK-NEXT: scf.for %arg5 = %c0 to %arg4 step %c8_0 {
// CHECK-NEXT: %0 = arith.addi %arg5, %c8_0 : index
// CHECK-NEXT: %1 = arith.minsi %0, %arg4 : index
// CHECK-NEXT: %c1_1 = arith.constant 1 : index
// CHECK-NEXT: %2 = arith.subi %1, %c1_1 : index
// CHECK-NEXT: %c1_2 = arith.constant 1 : index
// CHECK-NEXT: %c1_3 = arith.constant 1 : index
// CHECK-NEXT: %3 = arith.maxsi %arg4, %c1_3 : index
// CHECK-NEXT: %c1_4 = arith.constant 1 : index
// CHECK-NEXT: %4 = arith.maxsi %arg0, %c1_4 : index
// CHECK-NEXT: %c2147483648 = arith.constant 2147483648 : index
// CHECK-NEXT: %5 = arith.minsi %4, %c2147483648 : index
// CHECK-NEXT: scf.for %arg6 = %c0 to %3 step %5 {
// CHECK-NEXT: %6 = arith.addi %arg5, %c8_0 : index
// CHECK-NEXT: %7 = arith.minsi %6, %arg4 : index
// CHECK-NEXT: scf.for %arg7 = %arg5 to %7 step %c1 {
// CHECK-NEXT: %8 = arith.cmpi eq, %arg6, %c0 : index
// CHECK-NEXT: scf.if %8 {
// CHECK-NEXT: memref.store %arg3, %arg1[%arg7, %c0]
// CHECK-NEXT: }
// CHECK-NEXT: %9 = arith.addi %arg6, %5 : index
// CHECK-NEXT: %10 = arith.minsi %9, %arg4 : index
// CHECK-NEXT: scf.for %arg8 = %arg6 to %10 step %c1 {
// CHECK-NEXT: memref.store %arg3, %arg1[%arg7, %arg8]
// CHECK-NEXT: }
// CHECK-NEXT: }
// CHECK-NEXT: }
// CHECK-NEXT: }
func.func @imperfect(%size: index, %m: memref<?x?xf32>, %other: memref<?x?xf32>, %x: f32, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %n step %c1 {
    memref.store %x, %m[%i, %c0] : memref<?x?xf32>
    scf.for %j = %c0 to %n step %c1 {
      memref.store %x, %m[%i, %j] : memref<?x?xf32>
    }
  }
  return
}

// -----

/// title: Refuse to reverse a dependence
/// spyre_only: false
/// Element (i, j) is read at (j, i), which tiles could reach in another order.
func.func @transpose(%size: index, %m: memref<?x?xf32>, %other: memref<?x?xf32>, %x: f32, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  // expected-error @below {{could change the order of two accesses}}
  scf.for %i = %c0 to %n step %c1 {
    scf.for %j = %c0 to %n step %c1 {
      // expected-note @below {{may touch the same memory}}
      %y = memref.load %m[%j, %i] : memref<?x?xf32>
      // expected-note @below {{as this one}}
      memref.store %y, %m[%i, %j] : memref<?x?xf32>
    }
  }
  return
}

// -----

/// title: Refuse buffers that may overlap
/// spyre_only: false
/// `memref.distinct_objects` or `llvm.noalias` says that they do not.
func.func @overlap(%size: index, %m: memref<?x?xf32>, %other: memref<?x?xf32>, %x: f32, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  // expected-error @below {{could change the order of two accesses}}
  scf.for %i = %c0 to %n step %c1 {
    scf.for %j = %c0 to %n step %c1 {
      // expected-note @below {{may touch the same memory}}
      %y = memref.load %other[%i, %j] : memref<?x?xf32>
      // expected-note @below {{memref.distinct_objects}}
      memref.store %y, %m[%i, %j] : memref<?x?xf32>
    }
  }
  return
}

// -----

/// title: Refuse bounds that are not linear
/// spyre_only: false
/// No hull is known for them.
func.func @square(%size: index, %m: memref<?x?xf32>, %other: memref<?x?xf32>, %x: f32, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %n step %c1 {
    %k = arith.muli %i, %i : index
    // expected-error @below {{not linear}}
    scf.for %j = %c0 to %k step %c1 {
      memref.store %x, %m[%i, %j] : memref<?x?xf32>
    }
  }
  return
}

// -----

/// title: Refuse a size that is no index
/// spyre_only: false
/// `argN` must name an index among the arguments.
func.func @no_size(%x: f32, %n: index) {
  // expected-error @below {{is not in a function whose argument 0 is an index}}
  scf.for %i = %n to %n step %n {
  }
  return
}
