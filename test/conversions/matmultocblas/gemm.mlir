// RUN: opt %s --split-input-file --convert-matmul-to-cblas --cse --mlir-print-local-scope --verify-diagnostics | FileCheck %s

/// title: Call BLAS on views
/// spyre_only: false
/// Strides give the leading dimensions, and a column-major operand is passed as transposed.
// CHECK-LABEL: func.func private @cblas_dgemm(i32, i32, i32, i32, i32, i32, f64, !llvm.ptr, i32, !llvm.ptr, i32, f64, !llvm.ptr, i32)
// CHECK-LABEL: func.func @views(%arg0: memref<2x3xf64, strided<[10, 1], offset: 12>>, %arg1: memref<3x4xf64, strided<[1, 5]>>, %arg2: memref<2x4xf64>) {
// CHECK-NEXT: %[[CST:[-a-z0-9_]+]] = arith.constant 1.000000e+00 : f64
// CHECK-NEXT: %[[C101_I32:[-a-z0-9_]+]] = arith.constant 101 : i32
// CHECK-NEXT: %[[C111_I32:[-a-z0-9_]+]] = arith.constant 111 : i32
// CHECK-NEXT: %[[C112_I32:[-a-z0-9_]+]] = arith.constant 112 : i32
// CHECK-NEXT: %[[C2_I32:[-a-z0-9_]+]] = arith.constant 2 : i32
// CHECK-NEXT: %[[C4_I32:[-a-z0-9_]+]] = arith.constant 4 : i32
// CHECK-NEXT: %[[C3_I32:[-a-z0-9_]+]] = arith.constant 3 : i32
// CHECK-NEXT: %[[INTPTR:[-a-z0-9_]+]] = memref.extract_aligned_pointer_as_index %arg0 : memref<2x3xf64, strided<[10, 1], offset: 12>> -> index
// CHECK-NEXT: %[[C8:[-a-z0-9_]+]] = arith.constant 8 : index
// CHECK-NEXT: %[[C12:[-a-z0-9_]+]] = arith.constant 12 : index
// CHECK-NEXT: %[[V0:[-a-z0-9_]+]] = arith.muli %[[C12]], %[[C8]] : index
// CHECK-NEXT: %[[V1:[-a-z0-9_]+]] = arith.addi %[[INTPTR]], %[[V0]] : index
// CHECK-NEXT: %[[V2:[-a-z0-9_]+]] = arith.index_castui %[[V1]] : index to i64
// CHECK-NEXT: %[[V3:[-a-z0-9_]+]] = llvm.inttoptr %[[V2]] : i64 to !llvm.ptr
// CHECK-NEXT: %[[C10_I32:[-a-z0-9_]+]] = arith.constant 10 : i32
// CHECK-NEXT: %[[INTPTR_0:[-a-z0-9_]+]] = memref.extract_aligned_pointer_as_index %arg1 : memref<3x4xf64, strided<[1, 5]>> -> index
// CHECK-NEXT: %[[V4:[-a-z0-9_]+]] = arith.index_castui %[[INTPTR_0]] : index to i64
// CHECK-NEXT: %[[V5:[-a-z0-9_]+]] = llvm.inttoptr %[[V4]] : i64 to !llvm.ptr
// CHECK-NEXT: %[[C5_I32:[-a-z0-9_]+]] = arith.constant 5 : i32
// CHECK-NEXT: %[[INTPTR_1:[-a-z0-9_]+]] = memref.extract_aligned_pointer_as_index %arg2 : memref<2x4xf64> -> index
// CHECK-NEXT: %[[V6:[-a-z0-9_]+]] = arith.index_castui %[[INTPTR_1]] : index to i64
// CHECK-NEXT: %[[V7:[-a-z0-9_]+]] = llvm.inttoptr %[[V6]] : i64 to !llvm.ptr
// CHECK-NEXT: call @cblas_dgemm(%[[C101_I32]], %[[C111_I32]], %[[C112_I32]], %[[C2_I32]], %[[C4_I32]], %[[C3_I32]], %[[CST]], %[[V3]], %[[C10_I32]], %[[V5]], %[[C5_I32]], %[[CST]], %[[V7]], %[[C4_I32]]) : (i32, i32, i32, i32, i32, i32, f64, !llvm.ptr, i32, !llvm.ptr, i32, f64, !llvm.ptr, i32) -> ()
// CHECK-NEXT: return
func.func @views(%a: memref<2x3xf64, strided<[10, 1], offset: 12>>, %b: memref<3x4xf64, strided<[1, 5]>>, %c: memref<2x4xf64>) {
  linalg.matmul ins(%a, %b : memref<2x3xf64, strided<[10, 1], offset: 12>>, memref<3x4xf64, strided<[1, 5]>>) outs(%c : memref<2x4xf64>)
  return
}

// -----

/// title: Check dynamic sizes
/// spyre_only: false
/// Loops stand in where a size is 0, or too large for a C `int`.
// CHECK-LABEL: func.func @dynamic(
// CHECK: arith.cmpi sle
// CHECK: scf.if
// CHECK: call @cblas_sgemm(
// CHECK: } else {
// CHECK: scf.for
// CHECK: arith.mulf
func.func @dynamic(%a: memref<2x?xf32>, %b: memref<?x4xf32>, %c: memref<2x4xf32>) {
  linalg.matmul ins(%a, %b : memref<2x?xf32>, memref<?x4xf32>) outs(%c : memref<2x4xf32>)
  return
}

// -----

/// title: Leave a matrix without a unit stride
/// spyre_only: false
/// BLAS cannot describe it.
// CHECK-LABEL: func.func @gaps(
// CHECK-NEXT: linalg.matmul
func.func @gaps(%a: memref<2x2xf32, strided<[8, 2]>>, %b: memref<2x2xf32>, %c: memref<2x2xf32>) {
  linalg.matmul ins(%a, %b : memref<2x2xf32, strided<[8, 2]>>, memref<2x2xf32>) outs(%c : memref<2x2xf32>)
  return
}

// -----

/// title: Leave other element types
/// spyre_only: false
/// BLAS has no product of integers.
// CHECK-LABEL: func.func @integers(
// CHECK-NEXT: linalg.matmul
func.func @integers(%a: memref<2x2xi32>, %b: memref<2x2xi32>, %c: memref<2x2xi32>) {
  linalg.matmul ins(%a, %b : memref<2x2xi32>, memref<2x2xi32>) outs(%c : memref<2x2xi32>)
  return
}

// -----

/// title: Refuse a clashing name
/// spyre_only: false
/// The module already has another function of that name.
// expected-note@+1 {{declared here}}
func.func private @cblas_sgemm()
func.func @clash(%a: memref<8x8xf32>, %b: memref<8x8xf32>, %c: memref<8x8xf32>) {
  // expected-error@+1 {{cannot call @cblas_sgemm}}
  linalg.matmul ins(%a, %b : memref<8x8xf32>, memref<8x8xf32>) outs(%c : memref<8x8xf32>)
  return
}
