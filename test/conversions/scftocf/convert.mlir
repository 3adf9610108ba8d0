// RUN: opt %s --split-input-file --allow-unregistered-dialect --mlir-print-local-scope --convert-scf-to-cf | FileCheck %s

/// title: Lower a loop and a conditional
/// spyre_only: false
/// The header tests the index, as unsigned if the loop says so, and carries the values.
// CHECK-LABEL: @loop(
// CHECK-NEXT: cf.br ^bb1(%arg0, %arg3 : index, f32)
// CHECK-NEXT: ^bb1(%0: index, %1: f32):
// CHECK-NEXT: %2 = arith.cmpi ult, %0, %arg1 : index
// CHECK-NEXT: cf.cond_br %2, ^bb2, ^bb7
// CHECK-NEXT: ^bb2:
// CHECK-NEXT: cf.cond_br %arg2, ^bb3, ^bb4
// CHECK-NEXT: ^bb3:
// CHECK-NEXT: %3 = "user.step"(%1) : (f32) -> f32
// CHECK-NEXT: cf.br ^bb5(%3 : f32)
// CHECK-NEXT: ^bb4:
// CHECK-NEXT: cf.br ^bb5(%1 : f32)
// CHECK-NEXT: ^bb5(%4: f32):
// CHECK-NEXT: cf.br ^bb6
// CHECK-NEXT: ^bb6:
// CHECK-NEXT: %5 = arith.addi %0, %arg0 : index
// CHECK-NEXT: cf.br ^bb1(%5, %4 : index, f32)
// CHECK-NEXT: ^bb7:
// CHECK-NEXT: return %1 : f32
func.func @loop(%lb: index, %ub: index, %c: i1, %init: f32) -> f32 {
  %r = scf.for unsigned %i = %lb to %ub step %lb iter_args(%a = %init) -> f32 {
    %b = scf.if %c -> f32 {
      %v = "user.step"(%a) : (f32) -> f32
      scf.yield %v : f32
    } else {
      scf.yield %a : f32
    }
    scf.yield %b : f32
  }
  return %r : f32
}

// -----

/// title: Stop a loop whose last step wraps around
/// spyre_only: false
/// After 100 the index would be -56, so that step goes to the bound instead.
// CHECK-LABEL: @wraps(
// CHECK-NEXT: %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT: %c100_i8 = arith.constant 100 : i8
// CHECK-NEXT: %c127_i8 = arith.constant 127 : i8
// CHECK-NEXT: cf.br ^bb1(%c0_i8 : i8)
// CHECK-NEXT: ^bb1(%0: i8):
// CHECK-NEXT: %1 = arith.cmpi slt, %0, %c127_i8 : i8
// CHECK-NEXT: cf.cond_br %1, ^bb2, ^bb3
// CHECK-NEXT: ^bb2:
// CHECK-NEXT: "user.twice"(%0) : (i8) -> ()
// CHECK-NEXT: %2 = arith.addi %0, %c100_i8 : i8
// CHECK-NEXT: %3 = arith.subi %c127_i8, %0 : i8
// CHECK-NEXT: %4 = arith.cmpi ule, %3, %c100_i8 : i8
// CHECK-NEXT: %5 = arith.select %4, %c127_i8, %2 : i8
// CHECK-NEXT: cf.br ^bb1(%5 : i8)
// CHECK-NEXT: ^bb3:
// CHECK-NEXT: return
func.func @wraps() {
  %c0 = arith.constant 0 : i8
  %c100 = arith.constant 100 : i8
  %c127 = arith.constant 127 : i8
  scf.for %i = %c0 to %c127 step %c100 : i8 {
    "user.twice"(%i) : (i8) -> ()
  }
  return
}

// -----

/// title: Stop a loop whose last step may wrap around
/// spyre_only: false
/// An unknown integer bound may be within a step of the greatest value. A step of 1 cannot pass it.
// CHECK-LABEL: @may_wrap(
// CHECK: %[[NEXT:.*]] = arith.addi %[[I:.*]], %arg2 : i32
// CHECK-NEXT: %[[LEFT:.*]] = arith.subi %arg1, %[[I]] : i32
// CHECK-NEXT: %[[LAST:.*]] = arith.cmpi ule, %[[LEFT]], %arg2 : i32
// CHECK-NEXT: arith.select %[[LAST]], %arg1, %[[NEXT]] : i32
// CHECK: arith.addi %{{.*}}, %c1_i32 : i32
// CHECK-NEXT: cf.br
func.func @may_wrap(%low: i32, %high: i32, %step: i32) {
  %c1 = arith.constant 1 : i32
  scf.for %i = %low to %high step %step : i32 {
    "user.twice"(%i) : (i32) -> ()
  }
  scf.for %i = %low to %high step %c1 : i32 {
    "user.twice"(%i) : (i32) -> ()
  }
  return
}

// -----

/// title: Lower while loops
/// spyre_only: false
/// A second region that only passes its arguments on needs no block.
// CHECK-LABEL: @whiles(
// CHECK-NEXT: cf.br ^bb1(%arg0 : f32)
// CHECK-NEXT: ^bb1(%0: f32):
// CHECK-NEXT: %1 = "user.test"(%0) : (f32) -> i1
// CHECK-NEXT: cf.cond_br %1, ^bb2(%0 : f32), ^bb3
// CHECK-NEXT: ^bb2(%2: f32):
// CHECK-NEXT: %3 = "user.step"(%2) : (f32) -> f32
// CHECK-NEXT: cf.br ^bb1(%3 : f32)
// CHECK-NEXT: ^bb3:
// CHECK-NEXT: cf.br ^bb4(%0 : f32)
// CHECK-NEXT: ^bb4(%4: f32):
// CHECK-NEXT: %5:2 = "user.both"(%4) : (f32) -> (i1, f32)
// CHECK-NEXT: cf.cond_br %5#0, ^bb4(%5#1 : f32), ^bb5
// CHECK-NEXT: ^bb5:
// CHECK-NEXT: return %5#1 : f32
func.func @whiles(%init: f32) -> f32 {
  %a = scf.while (%x = %init) : (f32) -> f32 {
    %more = "user.test"(%x) : (f32) -> i1
    scf.condition(%more) %x : f32
  } do {
  ^bb0(%x: f32):
    %y = "user.step"(%x) : (f32) -> f32
    scf.yield %y : f32
  }
  %b = scf.while (%x = %a) : (f32) -> f32 {
    %more, %y = "user.both"(%x) : (f32) -> (i1, f32)
    scf.condition(%more) %y : f32
  } do {
  ^bb0(%x: f32):
    scf.yield %x : f32
  }
  return %b : f32
}

// -----

/// title: Lower a switch
/// spyre_only: false
/// All 64 bits of the index are compared.
// CHECK-LABEL: @switch(
// CHECK-NEXT: %0 = arith.index_cast %arg0 : index to i64
// CHECK-NEXT: cf.switch %0 : i64, [
// CHECK-NEXT: default: ^bb2,
// CHECK-NEXT: 4294967296: ^bb1
// CHECK-NEXT: ]
// CHECK-NEXT: ^bb1:
// CHECK-NEXT: cf.br ^bb3(%arg1 : f32)
// CHECK-NEXT: ^bb2:
// CHECK-NEXT: cf.br ^bb3(%arg2 : f32)
// CHECK-NEXT: ^bb3(%1: f32):
// CHECK-NEXT: return %1 : f32
func.func @switch(%i: index, %x: f32, %y: f32) -> f32 {
  %r = scf.index_switch %i -> f32
  case 4294967296 {
    scf.yield %x : f32
  }
  default {
    scf.yield %y : f32
  }
  return %r : f32
}

// -----

/// title: Lower parallel loops
/// spyre_only: false
/// They become sequential, with the reduction inlined.
// CHECK-LABEL: @parallel(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: cf.br ^bb1(%c0 : index)
// CHECK-NEXT: ^bb1(%0: index):
// CHECK-NEXT: %1 = arith.cmpi slt, %0, %arg1 : index
// CHECK-NEXT: cf.cond_br %1, ^bb2, ^bb3
// CHECK-NEXT: ^bb2:
// CHECK-NEXT: "user.thread"(%0) : (index) -> ()
// CHECK-NEXT: %2 = arith.addi %0, %c1 : index
// CHECK-NEXT: cf.br ^bb1(%2 : index)
// CHECK-NEXT: ^bb3:
// CHECK-NEXT: cf.br ^bb4(%arg0, %arg2 : index, f32)
// CHECK-NEXT: ^bb4(%3: index, %4: f32):
// CHECK-NEXT: %5 = arith.cmpi slt, %3, %arg1 : index
// CHECK-NEXT: cf.cond_br %5, ^bb5, ^bb6
// CHECK-NEXT: ^bb5:
// CHECK-NEXT: %6 = "user.value"(%3) : (index) -> f32
// CHECK-NEXT: %7 = arith.addf %4, %6 : f32
// CHECK-NEXT: %8 = arith.addi %3, %arg0 : index
// CHECK-NEXT: cf.br ^bb4(%8, %7 : index, f32)
// CHECK-NEXT: ^bb6:
// CHECK-NEXT: return %4 : f32
func.func @parallel(%lb: index, %ub: index, %init: f32) -> f32 {
  scf.forall (%i) in (%ub) {
    "user.thread"(%i) : (index) -> ()
  }
  %r = scf.parallel (%i) = (%lb) to (%ub) step (%lb) init (%init) -> f32 {
    %x = "user.value"(%i) : (index) -> f32
    scf.reduce(%x : f32) {
    ^bb0(%a: f32, %b: f32):
      %sum = arith.addf %a, %b : f32
      scf.reduce.return %sum : f32
    }
  }
  return %r : f32
}
