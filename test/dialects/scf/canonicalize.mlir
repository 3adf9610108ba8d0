// RUN: opt %s --split-input-file --allow-unregistered-dialect --mlir-print-local-scope --canonicalize | FileCheck %s

/// title: Remove loops of no or one iteration
/// spyre_only: false
/// The count may also follow from an upper bound that is the lower one plus a constant.
// CHECK-LABEL: @trivial(
// CHECK-NEXT: %0 = "user.step"(%arg1, %arg0) : (f32, index) -> f32
// CHECK-NEXT: return %arg1, %0 : f32, f32
func.func @trivial(%x: index, %init: f32) -> (f32, f32) {
  %c2 = arith.constant 2 : index
  %none = scf.for %i = %x to %x step %c2 iter_args(%a = %init) -> f32 {
    %v = "user.step"(%a) : (f32) -> f32
    scf.yield %v : f32
  }
  %end = arith.addi %x, %c2 overflow<nsw> : index
  %once = scf.for %i = %x to %end step %c2 iter_args(%a = %init) -> f32 {
    %v = "user.step"(%a, %i) : (f32, index) -> f32
    scf.yield %v : f32
  }
  return %none, %once : f32, f32
}

// -----

/// title: Count narrow and unsigned loops exactly
/// spyre_only: false
/// The span of the first loop does not fit i8, and the second starts above its end only if read as signed.
// CHECK-LABEL: @narrow(
// CHECK-NEXT: %c-100_i8 = arith.constant -100 : i8
// CHECK-NEXT: %c60_i8 = arith.constant 60 : i8
// CHECK-NEXT: %c50_i8 = arith.constant 50 : i8
// CHECK-NEXT: scf.for %arg0 = %c-100_i8 to %c60_i8 step %c50_i8  : i8 {
// CHECK-NEXT: "user.four_times"(%arg0) : (i8) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: scf.for unsigned %arg0 = %c60_i8 to %c-100_i8 step %c50_i8  : i8 {
// CHECK-NEXT: "user.twice"(%arg0) : (i8) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @narrow() {
  %low = arith.constant -100 : i8
  %high = arith.constant 60 : i8
  %step = arith.constant 50 : i8
  scf.for %i = %low to %high step %step : i8 {
    "user.four_times"(%i) : (i8) -> ()
  }
  scf.for unsigned %i = %high to %low step %step : i8 {
    "user.twice"(%i) : (i8) -> ()
  }
  scf.for unsigned %i = %low to %high step %step : i8 {
    "user.never"(%i) : (i8) -> ()
  }
  return
}

// -----

/// title: Carry fewer values
/// spyre_only: false
/// Values that never change, repeat another, or are unused are no longer carried.
// CHECK-LABEL: @carried(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %0 = scf.for %arg3 = %c0 to %arg0 step %arg0 iter_args(%arg4 = %arg2) -> (f32) {
// CHECK-NEXT: %1 = "user.step"(%arg1, %arg4, %arg4) : (f32, f32, f32) -> f32
// CHECK-NEXT: scf.yield %1 : f32
// CHECK-NEXT: }
// CHECK-NEXT: return %arg1, %0, %0 : f32, f32, f32
func.func @carried(%n: index, %a: f32, %b: f32) -> (f32, f32, f32) {
  %r:4 = scf.for %i = %n to %n step %n iter_args(%p = %a, %q = %a, %r = %a, %s = %a) -> (f32, f32, f32, f32) {
    scf.yield %p, %q, %r, %s : f32, f32, f32, f32
  }
  %c0 = arith.constant 0 : index
  %t:4 = scf.for %i = %c0 to %n step %n iter_args(%same = %r#0, %x = %b, %twin = %b, %unused = %b) -> (f32, f32, f32, f32) {
    %v = "user.step"(%same, %x, %twin) : (f32, f32, f32) -> f32
    scf.yield %same, %v, %v, %a : f32, f32, f32, f32
  }
  return %t#0, %t#1, %t#2 : f32, f32, f32
}

// -----

/// title: Carry a tensor with its static type
/// spyre_only: false
/// The cast moves out of the way only if no iteration can change the shape.
// CHECK-LABEL: @keeps(
// CHECK-NEXT: %0 = scf.for %arg4 = %arg2 to %arg3 step %arg3 iter_args(%arg5 = %arg0) -> (tensor<4xf32>) {
// CHECK-NEXT: %inserted = tensor.insert %arg1 into %arg5[%arg4] : tensor<4xf32>
// CHECK-NEXT: scf.yield %inserted : tensor<4xf32>
// CHECK-NEXT: }
// CHECK-NEXT: %cast = tensor.cast %0 : tensor<4xf32> to tensor<?xf32>
// CHECK-NEXT: return %cast : tensor<?xf32>
// CHECK-LABEL: @grows(
// CHECK-NEXT: %cast = tensor.cast %arg0 : tensor<4xf32> to tensor<?xf32>
// CHECK-NEXT: %0 = scf.for %arg3 = %arg1 to %arg2 step %arg2 iter_args(%arg4 = %cast) -> (tensor<?xf32>) {
// CHECK-NEXT: %concat = tensor.concat dim(0) %arg4, %arg4 : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
// CHECK-NEXT: scf.yield %concat : tensor<?xf32>
// CHECK-NEXT: }
// CHECK-NEXT: return %0 : tensor<?xf32>
func.func @keeps(%t: tensor<4xf32>, %x: f32, %from: index, %n: index) -> tensor<?xf32> {
  %any = tensor.cast %t : tensor<4xf32> to tensor<?xf32>
  %r = scf.for %i = %from to %n step %n iter_args(%a = %any) -> tensor<?xf32> {
    %b = tensor.insert %x into %a[%i] : tensor<?xf32>
    scf.yield %b : tensor<?xf32>
  }
  return %r : tensor<?xf32>
}
func.func @grows(%t: tensor<4xf32>, %from: index, %n: index) -> tensor<?xf32> {
  %any = tensor.cast %t : tensor<4xf32> to tensor<?xf32>
  %r = scf.for %i = %from to %n step %n iter_args(%a = %any) -> tensor<?xf32> {
    %b = tensor.concat dim(0) %a, %a : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
    scf.yield %b : tensor<?xf32>
  }
  return %r : tensor<?xf32>
}

// -----

/// title: Join conditionals
/// spyre_only: false
/// Neighbours on one condition or its negation become one, and so do perfectly nested ones.
// CHECK-LABEL: @join(
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %false = arith.constant false
// CHECK-NEXT: scf.if %arg0 {
// CHECK-NEXT: "user.first"(%true) : (i1) -> ()
// CHECK-NEXT: } else {
// CHECK-NEXT: "user.second"(%false) : (i1) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: %0 = arith.andi %arg1, %arg0 : i1
// CHECK-NEXT: scf.if %0 {
// CHECK-NEXT: "user.both"() : () -> ()
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @join(%a: i1, %b: i1) {
  %true = arith.constant true
  %not = arith.xori %a, %true : i1
  scf.if %a {
    "user.first"(%a) : (i1) -> ()
  }
  scf.if %not {
    "user.second"(%a) : (i1) -> ()
  }
  scf.if %b {
    scf.if %a {
      "user.both"() : () -> ()
    }
  } else {
  }
  return
}

// -----

/// title: Select between outside values
/// spyre_only: false
/// Only the results that the regions compute stay.
// CHECK-LABEL: @select(
// CHECK-NEXT: %0 = arith.select %arg0, %arg1, %arg2 : f32
// CHECK-NEXT: %1 = scf.if %arg0 -> (f32) {
// CHECK-NEXT: %2 = "user.make"() : () -> f32
// CHECK-NEXT: scf.yield %2 : f32
// CHECK-NEXT: } else {
// CHECK-NEXT: scf.yield %arg2 : f32
// CHECK-NEXT: }
// CHECK-NEXT: return %0, %1 : f32, f32
func.func @select(%c: i1, %x: f32, %y: f32) -> (f32, f32) {
  %r:2 = scf.if %c -> (f32, f32) {
    %v = "user.make"() : () -> f32
    scf.yield %x, %v : f32, f32
  } else {
    scf.yield %y, %y : f32, f32
  }
  return %r#0, %r#1 : f32, f32
}

// -----

/// title: Take a known branch
/// spyre_only: false
/// A constant condition or index picks one region, and a region that runs once is inlined.
// CHECK-LABEL: @known(
// CHECK-NEXT: %0 = "user.seven"() : () -> i32
// CHECK-NEXT: return %0 : i32
func.func @known() -> i32 {
  %c7 = arith.constant 7 : index
  %false = arith.constant false
  scf.if %false {
    "user.never"() : () -> ()
  }
  %r = scf.index_switch %c7 -> i32
  case 7 {
    %v = scf.execute_region -> i32 {
      %w = "user.seven"() : () -> i32
      scf.yield %w : i32
    }
    scf.yield %v : i32
  }
  default {
    %v = "user.other"() : () -> i32
    scf.yield %v : i32
  }
  return %r : i32
}

// -----

/// title: Use what a while loop's condition implies
/// spyre_only: false
/// In the second region the comparison is known, and guarded ops need no guard.
// CHECK-LABEL: @implied(
// CHECK-NEXT: %false = arith.constant false
// CHECK-NEXT: %0 = scf.while : () -> i32 {
// CHECK-NEXT: %1 = "user.next"() : () -> i32
// CHECK-NEXT: %2 = arith.cmpi slt, %1, %arg0 : i32
// CHECK-NEXT: scf.condition(%2) %1 : i32
// CHECK-NEXT: } do {
// CHECK-NEXT: ^bb0(%arg1: i32):
// CHECK-NEXT: %1 = "user.guarded"(%arg1) : (i32) -> i32
// CHECK-NEXT: "user.body"(%false, %1, %1) : (i1, i32, i32) -> ()
// CHECK-NEXT: scf.yield
// CHECK-NEXT: }
// CHECK-NEXT: return %0, %arg0 : i32, i32
func.func @implied(%limit: i32) -> (i32, i32) {
  %r:3 = scf.while : () -> (i32, i32, i32) {
    %x = "user.next"() : () -> i32
    %more = arith.cmpi slt, %x, %limit : i32
    %y = scf.if %more -> i32 {
      %v = "user.guarded"(%x) : (i32) -> i32
      scf.yield %v : i32
    } else {
      scf.yield %limit : i32
    }
    scf.condition(%more) %x, %y, %y : i32, i32, i32
  } do {
  ^bb0(%x: i32, %y: i32, %again: i32):
    %done = arith.cmpi sge, %x, %limit : i32
    "user.body"(%done, %y, %again) : (i1, i32, i32) -> ()
    scf.yield
  }
  return %r#0, %r#2 : i32, i32
}

// -----

/// title: Simplify parallel loops
/// spyre_only: false
/// Dimensions of one iteration go, and a perfect nest becomes one loop.
// CHECK-LABEL: @parallel(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: scf.parallel (%arg1, %arg2) = (%c0, %c0) to (%arg0, %arg0) step (%c1, %c1) {
// CHECK-NEXT: "user.body"(%c0, %arg1, %arg2) : (index, index, index) -> ()
// CHECK-NEXT: scf.reduce
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @parallel(%n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.parallel (%i, %j) = (%c0, %c0) to (%c1, %n) step (%c1, %c1) {
    scf.parallel (%k) = (%c0) to (%n) step (%c1) {
      "user.body"(%i, %j, %k) : (index, index, index) -> ()
    }
  }
  return
}

// -----

/// title: Inline a forall of one thread
/// spyre_only: false
/// Each write goes to its own tensor, whatever their order, and writes to one tensor add up.
// CHECK-LABEL: @forall(
// CHECK-NEXT: %inserted_slice = tensor.insert_slice %arg2 into %arg1[0] [1] [1] : tensor<1xf32> into tensor<4xf32>
// CHECK-NEXT: %inserted_slice_0 = tensor.insert_slice %arg2 into %arg0[1] [1] [1] : tensor<1xf32> into tensor<4xf32>
// CHECK-NEXT: %inserted_slice_1 = tensor.insert_slice %arg2 into %inserted_slice_0[2] [1] [1] : tensor<1xf32> into tensor<4xf32>
// CHECK-NEXT: return %inserted_slice_1, %inserted_slice : tensor<4xf32>, tensor<4xf32>
func.func @forall(%a: tensor<4xf32>, %b: tensor<4xf32>, %x: tensor<1xf32>) -> (tensor<4xf32>, tensor<4xf32>) {
  %r:2 = scf.forall (%i) in (1) shared_outs(%p = %a, %q = %b) -> (tensor<4xf32>, tensor<4xf32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %x into %q[%i] [1] [1] : tensor<1xf32> into tensor<4xf32>
      tensor.parallel_insert_slice %x into %p[1] [1] [1] : tensor<1xf32> into tensor<4xf32>
      tensor.parallel_insert_slice %x into %p[2] [1] [1] : tensor<1xf32> into tensor<4xf32>
    }
  }
  return %r#0, %r#1 : tensor<4xf32>, tensor<4xf32>
}
