// RUN: opt %s --split-input-file --allow-unregistered-dialect --convert-func-to-llvm | FileCheck %s

/// title: Pass a memref field by field
/// spyre_only: false
/// Several results become a struct.
// CHECK: llvm.func @callee(!llvm.ptr, !llvm.ptr, i64, i64, i64, i8 {llvm.signext}) -> !llvm.struct<(i64, f32)> attributes {sym_visibility = "private"}
// CHECK-NEXT: llvm.func @caller(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64, %arg3: i64, %arg4: i64, %arg5: i8) -> f32 {
// CHECK-NEXT: %0 = llvm.mlir.poison
// CHECK-NEXT: %1 = llvm.insertvalue %arg0, %0[0]
// CHECK-NEXT: %2 = llvm.insertvalue %arg1, %1[1]
// CHECK-NEXT: %3 = llvm.insertvalue %arg2, %2[2]
// CHECK-NEXT: %4 = llvm.insertvalue %arg3, %3[3, 0]
// CHECK-NEXT: %5 = llvm.insertvalue %arg4, %4[4, 0]
// CHECK-NEXT: %6 = llvm.extractvalue %5[0]
// CHECK-NEXT: %7 = llvm.extractvalue %5[1]
// CHECK-NEXT: %8 = llvm.extractvalue %5[2]
// CHECK-NEXT: %9 = llvm.extractvalue %5[3, 0]
// CHECK-NEXT: %10 = llvm.extractvalue %5[4, 0]
// CHECK-NEXT: %11 = llvm.call @callee(%6, %7, %8, %9, %10, %arg5) : (!llvm.ptr, !llvm.ptr, i64, i64, i64, i8) -> !llvm.struct<(i64, f32)>
// CHECK-NEXT: %12 = llvm.extractvalue %11[0] : !llvm.struct<(i64, f32)>
// CHECK-NEXT: %13 = llvm.extractvalue %11[1] : !llvm.struct<(i64, f32)>
// CHECK-NEXT: llvm.return %13 : f32
// CHECK-NEXT: }
func.func private @callee(memref<?xf32>, i8 {llvm.signext}) -> (index, f32)
func.func @caller(%m: memref<?xf32>, %b: i8) -> f32 {
  %0:2 = call @callee(%m, %b) : (memref<?xf32>, i8) -> (index, f32)
  return %0#1 : f32
}

// -----

/// title: Return an unranked memref
/// spyre_only: false
/// Its descriptor moves to the heap, for the caller to free.
// CHECK: llvm.func @malloc(i64) -> !llvm.ptr
// CHECK-NEXT: llvm.func @identity(%arg0: i64, %arg1: !llvm.ptr) -> !llvm.struct<(i64, ptr)> {
// CHECK-NEXT: %0 = llvm.mlir.poison : !llvm.struct<(i64, ptr)>
// CHECK-NEXT: %1 = llvm.insertvalue %arg0, %0[0] : !llvm.struct<(i64, ptr)>
// CHECK-NEXT: %2 = llvm.insertvalue %arg1, %1[1] : !llvm.struct<(i64, ptr)>
// CHECK-NEXT: %3 = llvm.mlir.constant(1 : index) : i64
// CHECK-NEXT: %4 = llvm.mlir.constant(2 : index) : i64
// CHECK-NEXT: %5 = llvm.mlir.constant(8 : index) : i64
// CHECK-NEXT: %6 = llvm.mlir.constant(8 : index) : i64
// CHECK-NEXT: %7 = llvm.mul %4, %6 : i64
// CHECK-NEXT: %8 = llvm.extractvalue %2[0] : !llvm.struct<(i64, ptr)>
// CHECK-NEXT: %9 = llvm.mul %4, %8 : i64
// CHECK-NEXT: %10 = llvm.add %9, %3 : i64
// CHECK-NEXT: %11 = llvm.mul %10, %5 : i64
// CHECK-NEXT: %12 = llvm.add %7, %11 : i64
// CHECK-NEXT: %13 = llvm.call @malloc(%12) : (i64) -> !llvm.ptr
// CHECK-NEXT: %14 = llvm.extractvalue %2[1] : !llvm.struct<(i64, ptr)>
// CHECK-NEXT: "llvm.intr.memcpy"(%13, %14, %12) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
// CHECK-NEXT: %15 = llvm.mlir.poison : !llvm.struct<(i64, ptr)>
// CHECK-NEXT: %16 = llvm.extractvalue %2[0] : !llvm.struct<(i64, ptr)>
// CHECK-NEXT: %17 = llvm.insertvalue %16, %15[0] : !llvm.struct<(i64, ptr)>
// CHECK-NEXT: %18 = llvm.insertvalue %13, %17[1] : !llvm.struct<(i64, ptr)>
// CHECK-NEXT: llvm.return %18 : !llvm.struct<(i64, ptr)>
// CHECK-NEXT: }
func.func @identity(%u: memref<*xf32>) -> memref<*xf32> {
  return %u : memref<*xf32>
}

// -----

/// title: Offer an interface to C
/// spyre_only: false
/// It takes descriptors by address, in either direction.
// CHECK: llvm.func private @in_c(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64) attributes {llvm.emit_c_interface, sym_visibility = "private"} {
// CHECK-NEXT: %0 = llvm.mlir.poison
// CHECK-NEXT: %1 = llvm.insertvalue %arg0, %0[0]
// CHECK-NEXT: %2 = llvm.insertvalue %arg1, %1[1]
// CHECK-NEXT: %3 = llvm.insertvalue %arg2, %2[2]
// CHECK-NEXT: %4 = llvm.mlir.constant(1 : index) : i64
// CHECK-NEXT: %5 = llvm.alloca %4 x !llvm.struct<(ptr, ptr, i64)> : (i64) -> !llvm.ptr
// CHECK-NEXT: llvm.store %3, %5 : !llvm.struct<(ptr, ptr, i64)>, !llvm.ptr
// CHECK-NEXT: llvm.call @_mlir_ciface_in_c(%5) : (!llvm.ptr) -> ()
// CHECK-NEXT: llvm.return
// CHECK-NEXT: }
// CHECK-NEXT: llvm.func @_mlir_ciface_in_c(!llvm.ptr) attributes {llvm.emit_c_interface, sym_visibility = "private"}
// CHECK-NEXT: llvm.func @for_c(%arg0: f32) -> !llvm.struct<(f32, f32)> attributes {llvm.emit_c_interface} {
// CHECK-NEXT: %0 = llvm.mlir.poison : !llvm.struct<(f32, f32)>
// CHECK-NEXT: %1 = llvm.insertvalue %arg0, %0[0] : !llvm.struct<(f32, f32)>
// CHECK-NEXT: %2 = llvm.insertvalue %arg0, %1[1] : !llvm.struct<(f32, f32)>
// CHECK-NEXT: llvm.return %2 : !llvm.struct<(f32, f32)>
// CHECK-NEXT: }
// CHECK-NEXT: llvm.func @_mlir_ciface_for_c(%arg0: !llvm.ptr, %arg1: f32) attributes {llvm.emit_c_interface} {
// CHECK-NEXT: %0 = llvm.call @for_c(%arg1) : (f32) -> !llvm.struct<(f32, f32)>
// CHECK-NEXT: llvm.store %0, %arg0 : !llvm.struct<(f32, f32)>, !llvm.ptr
// CHECK-NEXT: llvm.return
// CHECK-NEXT: }
func.func private @in_c(memref<f32>) attributes {llvm.emit_c_interface}
func.func @for_c(%x: f32) -> (f32, f32) attributes {llvm.emit_c_interface} {
  return %x, %x : f32, f32
}

// -----

/// title: Call through a pointer, and pass by value
/// spyre_only: false
/// An argument marked `llvm.byval` arrives behind a pointer.
// CHECK: llvm.func @indirect(%arg0: !llvm.ptr {llvm.byval = i64}, %arg1: !llvm.ptr) -> i64 {
// CHECK-NEXT: %0 = llvm.load %arg0 : !llvm.ptr -> i64
// CHECK-NEXT: %1 = llvm.call %arg1(%0) : !llvm.ptr, (i64) -> i64
// CHECK-NEXT: %2 = llvm.mlir.constant(1 : index) : i64
// CHECK-NEXT: %3 = llvm.alloca %2 x i64 : (i64) -> !llvm.ptr
// CHECK-NEXT: llvm.store %1, %3 : i64, !llvm.ptr
// CHECK-NEXT: %4 = llvm.call @indirect(%3, %arg1) : (!llvm.ptr, !llvm.ptr) -> i64
// CHECK-NEXT: llvm.return %4 : i64
// CHECK-NEXT: }
func.func @indirect(%x: index {llvm.byval = index}, %f: (index) -> index) -> index {
  %0 = call_indirect %f(%x) : (index) -> index
  %1 = call @indirect(%0, %f) : (index, (index) -> index) -> index
  return %1 : index
}

// -----

/// title: Return a bare pointer to the data
/// spyre_only: false
/// An aligned buffer does not start where its allocation does.
// CHECK: llvm.func @aligned() -> !llvm.ptr attributes {llvm.bareptr} {
// CHECK-NEXT: %alloc = memref.alloc() {alignment = 64 : i64} : memref<f32>
// CHECK-NEXT: %0 = builtin.unrealized_conversion_cast %alloc
// CHECK-NEXT: %1 = llvm.extractvalue %0[1]
// CHECK-NEXT: llvm.return %1 : !llvm.ptr
// CHECK-NEXT: }
func.func @aligned() -> memref<f32> attributes {llvm.bareptr} {
  %0 = memref.alloc() {alignment = 64} : memref<f32>
  return %0 : memref<f32>
}

// -----

/// title: Leave a function of tensors
/// spyre_only: false
/// Bufferise it first.
// CHECK: func.func private @tensors(tensor<4xf32>)
func.func private @tensors(tensor<4xf32>)

// CHECK-LABEL: llvm.func @its_address
// CHECK-NEXT: func.constant @tensors
func.func @its_address() -> ((tensor<4xf32>) -> ()) {
  %f = constant @tensors : (tensor<4xf32>) -> ()
  return %f : (tensor<4xf32>) -> ()
}
