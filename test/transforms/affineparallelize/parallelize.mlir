// RUN: opt %s --split-input-file --allow-unregistered-dialect --mlir-print-local-scope --affine-parallelize=parallel-reductions | FileCheck %s

/// title: Exact dependences
/// Even elements never meet odd ones, and neither do the two branches' halves. Neighbours do, and so do overlapping vectors.
// CHECK-LABEL: @exact
// CHECK-COUNT-2: affine.parallel
// CHECK-COUNT-2: affine.for
func.func @exact(%a: memref<8xf32>, %x: f32, %v: vector<2xf32>) {
  affine.for %i = 0 to 6 step 2 {
    %0 = affine.load %a[%i + 1] : memref<8xf32>
    affine.store %0, %a[%i + 2] : memref<8xf32>
  }
  affine.for %i = 0 to 2 {
    affine.if affine_set<(i) : (i == 0)>(%i) {
      affine.store %x, %a[0] : memref<8xf32>
    } else {
      affine.store %x, %a[1] : memref<8xf32>
    }
  }
  affine.for %i = 0 to 7 {
    %0 = affine.load %a[%i] : memref<8xf32>
    affine.store %0, %a[%i + 1] : memref<8xf32>
  }
  affine.for %i = 0 to 7 {
    affine.vector_store %v, %a[%i] : memref<8xf32>, vector<2xf32>
  }
  return
}

// -----

/// title: Buffers that may overlap, and unknown ops
/// Two arguments may be views of one buffer, unless one is marked `llvm.noalias`.
// CHECK-LABEL: @aliases
// CHECK-COUNT-3: affine.for
// CHECK: affine.parallel
func.func @aliases(%a: memref<8xf32>, %b: memref<8xf32>, %own: memref<8xf32> {llvm.noalias}) {
  affine.for %i = 0 to 8 {
    %0 = affine.load %a[%i] : memref<8xf32>
    affine.store %0, %b[%i] : memref<8xf32>
  }
  %tail = memref.subview %own[1] [7] [1] : memref<8xf32> to memref<7xf32, strided<[1], offset: 1>>
  affine.for %i = 0 to 7 {
    %0 = affine.load %own[%i] : memref<8xf32>
    affine.store %0, %tail[%i] : memref<7xf32, strided<[1], offset: 1>>
  }
  affine.for %i = 0 to 8 {
    "unknown"() : () -> ()
  }
  affine.for %i = 0 to 8 {
    %0 = affine.load %a[%i] : memref<8xf32>
    affine.store %0, %own[%i] : memref<8xf32>
  }
  return
}

// -----

/// title: A reduction
/// The initial value joins in after the loop. The terms alone may wrap, so `nsw` goes.
// CHECK-LABEL: @sum
// CHECK: %[[SUM:.*]] = affine.parallel {{.*}} reduce ("addi")
// CHECK: arith.addi %arg0, %[[SUM]] : i64
func.func @sum(%x: i64) -> i64 {
  %r = affine.for %i = 0 to 8 iter_args(%total = %x) -> i64 {
    %0 = arith.addi %total, %x overflow<nsw> : i64
    affine.yield %0 : i64
  }
  return %r : i64
}
