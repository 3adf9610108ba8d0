// RUN: opt %s --split-input-file --sccp | FileCheck %s

/// title: Follow only the branches that can run
/// The value changes only on a path that is never taken.
// CHECK-LABEL: @branches
// CHECK: return %c1_i32
func.func @branches(%again: i1) -> i32 {
  %one = arith.constant 1 : i32
  cf.br ^loop(%one : i32)
^loop(%x: i32):
  %same = arith.cmpi eq, %x, %one : i32
  %next = scf.if %same -> i32 {
    scf.yield %x : i32
  } else {
    %more = arith.addi %x, %one : i32
    scf.yield %more : i32
  }
  cf.cond_br %again, ^loop(%next : i32), ^exit
^exit:
  return %x : i32
}

// -----

/// title: Follow calls
/// Arguments are known only if every use of the function is a call.
// CHECK-LABEL: @double
// CHECK: return %c4_i32
// CHECK: @escapes
// CHECK-NEXT: return %arg0
// CHECK: @caller
// CHECK: return %c4_i32, %{{[0-9]}}
func.func private @double(%x: i32) -> i32 {
  %0 = arith.addi %x, %x : i32
  return %0 : i32
}
func.func private @escapes(%x: i32) -> i32 {
  return %x : i32
}
func.func @caller() -> (i32, i32, (i32) -> i32) {
  %two = arith.constant 2 : i32
  %f = func.constant @escapes : (i32) -> i32
  %0 = call @double(%two) : (i32) -> i32
  %1 = call @escapes(%two) : (i32) -> i32
  return %0, %1, %f : i32, i32, (i32) -> i32
}

// -----

/// title: Revisit a fold that reaches past its operands
/// (x - y) + y is x, which is constant on the first trip only.
// CHECK-LABEL: @distant
// CHECK: %[[SUM:.*]] = arith.addi
// CHECK-NEXT: scf.yield %{{.*}}, %[[SUM]]
func.func @distant(%n: i32, %y: i32) -> i32 {
  %one = arith.constant 1 : i32
  %r:2 = scf.for %i = %one to %n step %one iter_args(%x = %one, %last = %one) -> (i32, i32) : i32 {
    %0 = arith.subi %x, %y : i32
    %1 = arith.addi %0, %y : i32
    scf.yield %i, %1 : i32, i32
  }
  return %r#1 : i32
}

// -----

/// title: Share a constant between dialects
/// The size and the literal become one op.
// CHECK-LABEL: @shared
// CHECK: return %[[SIX:c6]], %[[SIX]] :
func.func @shared(%a: memref<6xf32>) -> (index, index) {
  %zero = arith.constant 0 : index
  %size = memref.dim %a, %zero : memref<6xf32>
  %six = arith.constant 6 : index
  return %size, %six : index, index
}

// -----

// Some results are constants, and the op stays for the others.
// CHECK: module {
// CHECK-LABEL: func.func @some_results
// CHECK-SAME: (%[[ARG0:[-$._[:alnum:]]+]]: memref<6x?xf32>) -> (index, index) {
// CHECK-NEXT: %[[C6:[-$._[:alnum:]]+]] = arith.constant 6 : index
// CHECK-NEXT: %[[BASE_BUFFER:[-$._[:alnum:]]+]], %[[OFFSET:[-$._[:alnum:]]+]], %[[SIZES:[-$._[:alnum:]]+]]:2, %[[STRIDES:[-$._[:alnum:]]+]]:2 = memref.extract_strided_metadata %[[ARG0]] : memref<6x?xf32> -> memref<f32>, index, index, index, index, index
// CHECK-NEXT: return %[[C6]], %[[SIZES]]#1 : index, index
// CHECK-NEXT: }
// CHECK-NEXT: }
func.func @some_results(%a: memref<6x?xf32>) -> (index, index) {
  %base, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %a : memref<6x?xf32> -> memref<f32>, index, index, index, index, index
  return %sizes#0, %sizes#1 : index, index
}
