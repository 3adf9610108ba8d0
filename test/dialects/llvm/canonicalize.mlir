// RUN: opt %s --split-input-file --canonicalize | FileCheck %s

/// title: Extract what was inserted
/// spyre_only: false
/// An extraction looks past insertions elsewhere, and stops at one that replaces part of it.
// CHECK-LABEL: @members
// CHECK-NEXT: %[[PART:.*]] = llvm.insertvalue %arg1, %arg0[0, 1]
// CHECK-NEXT: %[[ROW:.*]] = llvm.extractvalue %[[PART]][0]
// CHECK-NEXT: return %arg1, %[[ROW]]
func.func @members(%a: !llvm.array<2 x array<2 x i32>>, %x: i32, %y: i32) -> (i32, !llvm.array<2 x i32>) {
  %0 = llvm.insertvalue %x, %a[0, 1] : !llvm.array<2 x array<2 x i32>>
  %1 = llvm.insertvalue %y, %0[1, 1] : !llvm.array<2 x array<2 x i32>>
  %2 = llvm.extractvalue %1[0, 1] : !llvm.array<2 x array<2 x i32>>
  %3 = llvm.extractvalue %1[0] : !llvm.array<2 x array<2 x i32>>
  return %2, %3 : i32, !llvm.array<2 x i32>
}

// -----

/// title: A constant has the type of its result
/// spyre_only: false
/// The attribute may be written with another type, and folds of every dialect still see the right value.
// CHECK-LABEL: @widths
// CHECK-DAG: %[[SUM:.*]] = arith.constant 4 : i32
// CHECK-DAG: %[[AT:.*]] = llvm.getelementptr %arg0[3]
// CHECK: return %[[SUM]], %[[AT]]
func.func @widths(%p: !llvm.ptr) -> (i32, !llvm.ptr) {
  %three = llvm.mlir.constant(3 : index) : i32
  %one = llvm.mlir.constant(true) : i32
  %sum = arith.addi %three, %one : i32
  %at = llvm.getelementptr %p[%three] : (!llvm.ptr, i32) -> !llvm.ptr, f32
  return %sum, %at : i32, !llvm.ptr
}

// -----

/// title: Accesses that stay
/// spyre_only: false
/// An unused load goes unless it is volatile, and unused assembly unless it may touch memory.
// CHECK-LABEL: @unused
// CHECK-NEXT: llvm.load volatile
// CHECK-NEXT: llvm.inline_asm "", "~{memory}"
// CHECK-NEXT: llvm.return
llvm.func @unused(%p: !llvm.ptr) {
  %0 = llvm.load %p : !llvm.ptr -> i32
  %1 = llvm.load volatile %p : !llvm.ptr -> i32
  llvm.inline_asm "", "" : () -> ()
  llvm.inline_asm "", "~{memory}" : () -> ()
  llvm.return
}
