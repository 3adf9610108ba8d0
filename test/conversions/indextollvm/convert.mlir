// RUN: opt %s --split-input-file --allow-unregistered-dialect --convert-index-to-llvm=index-bitwidth=32 | FileCheck %s

/// title: Compute at the chosen width
/// spyre_only: false
/// `index.sizeof` tells that width.
// CHECK: func.func @width(%arg0: i64) -> i1 {
// CHECK-NEXT: %0 = llvm.trunc %arg0 : i64 to i32
// CHECK-NEXT: %1 = llvm.mlir.constant(32 : i32) : i32
// CHECK-NEXT: %2 = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT: %3 = llvm.mlir.constant(1 : i32) : i32
// CHECK-NEXT: %4 = llvm.sub %0, %3 : i32
// CHECK-NEXT: %5 = llvm.udiv %4, %1 : i32
// CHECK-NEXT: %6 = llvm.add %5, %3 : i32
// CHECK-NEXT: %7 = llvm.icmp "eq" %0, %2 : i32
// CHECK-NEXT: %8 = llvm.select %7, %2, %6 : i1, i32
// CHECK-NEXT: %9 = llvm.icmp "ult" %8, %0 : i32
// CHECK-NEXT: return %9 : i1
// CHECK-NEXT: }
func.func @width(%a: i64) -> i1 {
  %0 = index.casts %a : i64 to index
  %1 = index.sizeof
  %2 = index.ceildivu %0, %1
  %3 = index.cmp ult(%2, %0)
  return %3 : i1
}

// -----

/// title: Round a signed quotient
/// spyre_only: false
/// The dividend is never negated, so the least integer gives the right result.
// CHECK: func.func @rounding(%arg0: index, %arg1: index) {
// CHECK-NEXT: %0 = builtin.unrealized_conversion_cast %arg1 : index to i32
// CHECK-NEXT: %1 = builtin.unrealized_conversion_cast %arg0 : index to i32
// CHECK-NEXT: %2 = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT: %3 = llvm.sdiv %1, %0 : i32
// CHECK-NEXT: %4 = llvm.mul %3, %0 : i32
// CHECK-NEXT: %5 = llvm.icmp "ne" %4, %1 : i32
// CHECK-NEXT: %6 = llvm.xor %1, %0 : i32
// CHECK-NEXT: %7 = llvm.icmp "sge" %6, %2 : i32
// CHECK-NEXT: %8 = llvm.and %5, %7 : i1
// CHECK-NEXT: %9 = llvm.mlir.constant(1 : i32) : i32
// CHECK-NEXT: %10 = llvm.add %3, %9 : i32
// CHECK-NEXT: %11 = llvm.select %8, %10, %3 : i1, i32
// CHECK-NEXT: %12 = llvm.mlir.constant(0 : i32) : i32
// CHECK-NEXT: %13 = llvm.sdiv %1, %0 : i32
// CHECK-NEXT: %14 = llvm.mul %13, %0 : i32
// CHECK-NEXT: %15 = llvm.icmp "ne" %14, %1 : i32
// CHECK-NEXT: %16 = llvm.xor %1, %0 : i32
// CHECK-NEXT: %17 = llvm.icmp "slt" %16, %12 : i32
// CHECK-NEXT: %18 = llvm.and %15, %17 : i1
// CHECK-NEXT: %19 = llvm.mlir.constant(-1 : i32) : i32
// CHECK-NEXT: %20 = llvm.add %13, %19 : i32
// CHECK-NEXT: %21 = llvm.select %18, %20, %13 : i1, i32
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @rounding(%n: index, %m: index) {
  %0 = index.ceildivs %n, %m
  %1 = index.floordivs %n, %m
  return
}
