// RUN: opt %s --split-input-file --allow-unregistered-dialect --finalize-memref-to-llvm | FileCheck %s

/// title: Allocate and free
/// spyre_only: false
/// An aligned buffer is found inside a padded one.
// CHECK: llvm.func @free(!llvm.ptr)
// CHECK-NEXT: llvm.func @malloc(i64) -> !llvm.ptr
// CHECK-NEXT: func.func @heap(%arg0: index) {
// CHECK-NEXT: %0 = builtin.unrealized_conversion_cast %arg0 : index to i64
// CHECK-NEXT: %1 = llvm.mlir.constant(1 : index) : i64
// CHECK-NEXT: %2 = llvm.mlir.zero : !llvm.ptr
// CHECK-NEXT: %3 = llvm.getelementptr %2[%0] : (!llvm.ptr, i64) -> !llvm.ptr, f32
// CHECK-NEXT: %4 = llvm.ptrtoint %3 : !llvm.ptr to i64
// CHECK-NEXT: %5 = llvm.mlir.constant(32 : index) : i64
// CHECK-NEXT: %6 = llvm.add %4, %5 : i64
// CHECK-NEXT: %7 = llvm.call @malloc(%6) : (i64) -> !llvm.ptr
// CHECK-NEXT: %8 = llvm.ptrtoint %7 : !llvm.ptr to i64
// CHECK-NEXT: %9 = llvm.mlir.constant(1 : index) : i64
// CHECK-NEXT: %10 = llvm.sub %5, %9 : i64
// CHECK-NEXT: %11 = llvm.add %8, %10 : i64
// CHECK-NEXT: %12 = llvm.urem %11, %5 : i64
// CHECK-NEXT: %13 = llvm.sub %11, %12 : i64
// CHECK-NEXT: %14 = llvm.inttoptr %13 : i64 to !llvm.ptr
// CHECK-NEXT: %15 = llvm.mlir.poison
// CHECK-NEXT: %16 = llvm.insertvalue %7, %15[0]
// CHECK-NEXT: %17 = llvm.insertvalue %14, %16[1]
// CHECK-NEXT: %18 = llvm.mlir.constant(0 : index) : i64
// CHECK-NEXT: %19 = llvm.insertvalue %18, %17[2]
// CHECK-NEXT: %20 = llvm.insertvalue %0, %19[3, 0]
// CHECK-NEXT: %21 = llvm.insertvalue %1, %20[4, 0]
// CHECK-NEXT: %22 = llvm.extractvalue %21[0]
// CHECK-NEXT: llvm.call @free(%22) : (!llvm.ptr) -> ()
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @heap(%n: index) {
  %0 = memref.alloc(%n) {alignment = 32} : memref<?xf32>
  memref.dealloc %0 : memref<?xf32>
  return
}

// -----

/// title: Address an element
/// spyre_only: false
/// What the type knows is a constant. A negative stride wraps as an unsigned number, so there is no `nuw` where one is possible.
// CHECK: func.func @access(%arg0: memref<4x?xf32, strided<[?, 1], offset: 3>>, %arg1: memref<4xf32, strided<[-1], offset: 3>>, %arg2: index) {
// CHECK-NEXT: %0 = builtin.unrealized_conversion_cast %arg1
// CHECK-NEXT: %1 = builtin.unrealized_conversion_cast %arg2 : index to i64
// CHECK-NEXT: %2 = builtin.unrealized_conversion_cast %arg0
// CHECK-NEXT: %3 = llvm.extractvalue %2[1]
// CHECK-NEXT: %4 = llvm.mlir.constant(3 : index) : i64
// CHECK-NEXT: %5 = llvm.getelementptr %3[%4] : (!llvm.ptr, i64) -> !llvm.ptr, f32
// CHECK-NEXT: %6 = llvm.extractvalue %2[4, 0]
// CHECK-NEXT: %7 = llvm.mul %1, %6 overflow<nsw> : i64
// CHECK-NEXT: %8 = llvm.add %7, %1 overflow<nsw> : i64
// CHECK-NEXT: %9 = llvm.getelementptr inbounds %5[%8] : (!llvm.ptr, i64) -> !llvm.ptr, f32
// CHECK-NEXT: %10 = llvm.load %9 : !llvm.ptr -> f32
// CHECK-NEXT: %11 = llvm.extractvalue %0[1]
// CHECK-NEXT: %12 = llvm.mlir.constant(3 : index) : i64
// CHECK-NEXT: %13 = llvm.getelementptr %11[%12] : (!llvm.ptr, i64) -> !llvm.ptr, f32
// CHECK-NEXT: %14 = llvm.mlir.constant(-1 : index) : i64
// CHECK-NEXT: %15 = llvm.mul %1, %14 overflow<nsw> : i64
// CHECK-NEXT: %16 = llvm.getelementptr inbounds %13[%15] : (!llvm.ptr, i64) -> !llvm.ptr, f32
// CHECK-NEXT: llvm.store %10, %16 : f32, !llvm.ptr
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @access(%a: memref<4x?xf32, strided<[?, 1], offset: 3>>, %b: memref<4xf32, strided<[-1], offset: 3>>, %i: index) {
  %0 = memref.load %a[%i, %i] : memref<4x?xf32, strided<[?, 1], offset: 3>>
  memref.store %0, %b[%i] : memref<4xf32, strided<[-1], offset: 3>>
  return
}

// -----

/// title: Lower globals
/// spyre_only: false
/// A public one with no value is defined elsewhere.
// CHECK: llvm.mlir.global private constant @table(dense<[1, 2]> : tensor<2xi32>) {addr_space = 0 : i32, alignment = 16 : i64} : !llvm.array<2 x i32>
// CHECK-NEXT: llvm.mlir.global external @scratch() {addr_space = 0 : i32} : f32 {
// CHECK-NEXT: %0 = llvm.mlir.undef : f32
// CHECK-NEXT: llvm.return %0 : f32
// CHECK-NEXT: }
// CHECK-NEXT: llvm.mlir.global external @elsewhere() {addr_space = 0 : i32} : !llvm.array<2 x i32>
// CHECK-NEXT: llvm.mlir.global private @shared() {addr_space = 3 : i32} : !llvm.array<2 x i32>
memref.global "private" constant @table : memref<2xi32> = dense<[1, 2]> {alignment = 16}
memref.global @scratch : memref<f32> = uninitialized
memref.global @elsewhere : memref<2xi32>
memref.global "private" @shared : memref<2xi32, 3>

// -----

/// title: Update a float atomically
/// spyre_only: false
/// The body repeats until an exchange of the bits succeeds.
// CHECK: func.func @update(%arg0: memref<f32>) -> f32 {
// CHECK-NEXT: %0 = builtin.unrealized_conversion_cast %arg0
// CHECK-NEXT: %1 = llvm.extractvalue %0[1]
// CHECK-NEXT: %2 = llvm.load %1 : !llvm.ptr -> f32
// CHECK-NEXT: llvm.br ^bb1(%2 : f32)
// CHECK-NEXT: ^bb1(%3: f32):
// CHECK-NEXT: %4 = arith.mulf %3, %3 : f32
// CHECK-NEXT: %5 = llvm.bitcast %3 : f32 to i32
// CHECK-NEXT: %6 = llvm.bitcast %4 : f32 to i32
// CHECK-NEXT: %7 = llvm.cmpxchg %1, %5, %6 acq_rel monotonic : !llvm.ptr, i32
// CHECK-NEXT: %8 = llvm.extractvalue %7[0] : !llvm.struct<(i32, i1)>
// CHECK-NEXT: %9 = llvm.extractvalue %7[1] : !llvm.struct<(i32, i1)>
// CHECK-NEXT: %10 = llvm.bitcast %8 : i32 to f32
// CHECK-NEXT: llvm.cond_br %9, ^bb2, ^bb1(%10 : f32)
// CHECK-NEXT: ^bb2:
// CHECK-NEXT: return %10 : f32
// CHECK-NEXT: }
func.func @update(%m: memref<f32>) -> f32 {
  %0 = memref.generic_atomic_rmw %m[] : memref<f32> {
  ^bb0(%old: f32):
    %new = arith.mulf %old, %old : f32
    memref.atomic_yield %new : f32
  }
  return %0 : f32
}

// -----

/// title: Measure an unranked memref
/// spyre_only: false
/// Its descriptor is on the stack, wherever the elements are.
// CHECK: func.func @measure(%arg0: memref<*xf32, 1>, %arg1: index) -> index {
// CHECK-NEXT: %0 = builtin.unrealized_conversion_cast %arg1 : index to i64
// CHECK-NEXT: %1 = builtin.unrealized_conversion_cast %arg0
// CHECK-NEXT: %2 = llvm.extractvalue %1[1] : !llvm.struct<(i64, ptr)>
// CHECK-NEXT: %3 = llvm.getelementptr %2[0, 2] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr<1>, ptr<1>, i64)>
// CHECK-NEXT: %4 = llvm.mlir.constant(1 : index) : i64
// CHECK-NEXT: %5 = llvm.add %4, %0 : i64
// CHECK-NEXT: %6 = llvm.getelementptr %3[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i64
// CHECK-NEXT: %7 = llvm.load %6 : !llvm.ptr -> i64
// CHECK-NEXT: %8 = builtin.unrealized_conversion_cast %7 : i64 to index
// CHECK-NEXT: return %8 : index
// CHECK-NEXT: }
func.func @measure(%u: memref<*xf32, 1>, %i: index) -> index {
  %0 = memref.dim %u, %i : memref<*xf32, 1>
  return %0 : index
}

// -----

/// title: Reshape by narrow integers
/// spyre_only: false
/// Each size is extended to an index.
// CHECK: func.func @reshape(%arg0: memref<f32>, %arg1: memref<1xi32>) {
// CHECK-NEXT: %0 = builtin.unrealized_conversion_cast %arg1
// CHECK-NEXT: %1 = builtin.unrealized_conversion_cast %arg0
// CHECK-NEXT: %2 = llvm.mlir.poison
// CHECK-NEXT: %3 = llvm.extractvalue %1[0]
// CHECK-NEXT: %4 = llvm.extractvalue %1[1]
// CHECK-NEXT: %5 = llvm.insertvalue %3, %2[0]
// CHECK-NEXT: %6 = llvm.insertvalue %4, %5[1]
// CHECK-NEXT: %7 = llvm.mlir.constant(0 : index) : i64
// CHECK-NEXT: %8 = llvm.insertvalue %7, %6[2]
// CHECK-NEXT: %9 = llvm.mlir.constant(1 : index) : i64
// CHECK-NEXT: %10 = llvm.mlir.constant(0 : index) : i64
// CHECK-NEXT: %11 = llvm.extractvalue %0[1]
// CHECK-NEXT: %12 = llvm.getelementptr inbounds|nuw %11[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i32
// CHECK-NEXT: %13 = llvm.load %12 : !llvm.ptr -> i32
// CHECK-NEXT: %14 = llvm.sext %13 : i32 to i64
// CHECK-NEXT: %15 = llvm.insertvalue %14, %8[3, 0]
// CHECK-NEXT: %16 = llvm.insertvalue %9, %15[4, 0]
// CHECK-NEXT: %17 = llvm.mul %9, %14 : i64
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @reshape(%m: memref<f32>, %shape: memref<1xi32>) {
  %0 = memref.reshape %m(%shape) : (memref<f32>, memref<1xi32>) -> memref<?xf32>
  return
}

// -----

/// title: Copy contiguous buffers
/// spyre_only: false
/// One `memcpy` does it.
// CHECK: func.func @copy(%arg0: memref<4xi8>, %arg1: memref<4xi8, strided<[1], offset: ?>>) {
// CHECK-NEXT: %0 = builtin.unrealized_conversion_cast %arg1
// CHECK-NEXT: %1 = builtin.unrealized_conversion_cast %arg0
// CHECK-NEXT: %2 = llvm.mlir.constant(1 : index) : i64
// CHECK-NEXT: %3 = llvm.extractvalue %1[3, 0]
// CHECK-NEXT: %4 = llvm.mul %2, %3 : i64
// CHECK-NEXT: %5 = llvm.mlir.zero : !llvm.ptr
// CHECK-NEXT: %6 = llvm.getelementptr %5[1] : (!llvm.ptr) -> !llvm.ptr, i8
// CHECK-NEXT: %7 = llvm.ptrtoint %6 : !llvm.ptr to i64
// CHECK-NEXT: %8 = llvm.mul %4, %7 : i64
// CHECK-NEXT: %9 = llvm.extractvalue %1[1]
// CHECK-NEXT: %10 = llvm.extractvalue %1[2]
// CHECK-NEXT: %11 = llvm.getelementptr %9[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
// CHECK-NEXT: %12 = llvm.extractvalue %0[1]
// CHECK-NEXT: %13 = llvm.extractvalue %0[2]
// CHECK-NEXT: %14 = llvm.getelementptr %12[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
// CHECK-NEXT: "llvm.intr.memcpy"(%14, %11, %8) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @copy(%a: memref<4xi8>, %b: memref<4xi8, strided<[1], offset: ?>>) {
  memref.copy %a, %b : memref<4xi8> to memref<4xi8, strided<[1], offset: ?>>
  return
}

// -----

/// title: Scope the stack
/// spyre_only: false
/// Within structured control flow, this takes no branch.
// CHECK: func.func @scope(%arg0: i1) {
// CHECK-NEXT: scf.if %arg0 {
// CHECK-NEXT: %0 = llvm.intr.stacksave : !llvm.ptr
// CHECK-NEXT: "user.work"() : () -> ()
// CHECK-NEXT: llvm.intr.stackrestore %0 : !llvm.ptr
// CHECK-NEXT: }
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @scope(%c: i1) {
  scf.if %c {
    memref.alloca_scope {
      "user.work"() : () -> ()
    }
  }
  return
}

// -----

/// title: Leave a subview
/// spyre_only: false
/// `expand-strided-metadata` removes it.
// CHECK: func.func @subview(%arg0: memref<8xf32>) {
// CHECK-NEXT: %subview = memref.subview %arg0[2] [4] [1] : memref<8xf32> to memref<4xf32, strided<[1], offset: 2>>
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @subview(%m: memref<8xf32>) {
  %0 = memref.subview %m[2][4][1] : memref<8xf32> to memref<4xf32, strided<[1], offset: 2>>
  return
}
