// A loop ends at its bound even where one more step would wrap around.
// REQUIRES: lli
// DEFINE: %{bounds} = --entry=given --arg=9223372036854775800 --arg=9223372036854775807 --arg=3
// RUN: run %s %{bounds} | FileCheck %s --check-prefix=GIVEN
// RUN: run %s %{bounds} --native | FileCheck %s --check-prefix=GIVEN
// GIVEN-COUNT-4: i64 = 9223372036854775806{{$}}

// The distance between these bounds does not fit a signed index.
// DEFINE: %{wide} = --entry=given --arg=-9000000000000000000 --arg=9000000000000000001 --arg=6000000000000000000
// RUN: run %s %{wide} --scf-count-trips --print | FileCheck %s --check-prefix=WIDE
// WIDE: result0: i64 = 9000000000000000000{{$}}

// RUN: run %s --entry=known --arg=5000000000000000000 | FileCheck %s --check-prefix=KNOWN
// RUN: opt %s --lower-affine --scf-forall-to-for --convert-scf-to-cf | run - --entry=known --arg=5000000000000000000 | FileCheck %s --check-prefix=KNOWN
// RUN: opt %s --scf-for-loop-peeling | run - --entry=known --arg=5000000000000000000 | FileCheck %s --check-prefix=KNOWN
// RUN: opt %s --scf-for-loop-peeling=peel-front | run - --entry=known --arg=5000000000000000000 | FileCheck %s --check-prefix=KNOWN
// KNOWN: result0: i64 = 6000000000000000000{{$}}
// KNOWN: result1: i64 = 9000000000000000000{{$}}

// Each loop gives its last index.
func.func @given(%from: index, %to: index, %step: index) -> (i64, i64, i64, i64) {
  %none = arith.constant 0 : i64
  %for = scf.for %i = %from to %to step %step iter_args(%last = %none) -> i64 {
    %index = arith.index_cast %i : index to i64
    scf.yield %index : i64
  }
  %parallel = scf.parallel (%i) = (%from) to (%to) step (%step) init (%none) -> i64 {
    %index = arith.index_cast %i : index to i64
    scf.reduce(%index : i64) {
    ^bb0(%a: i64, %b: i64):
      %most = arith.maxsi %a, %b : i64
      scf.reduce.return %most : i64
    }
  }
  %cell = memref.alloca() : memref<i64>
  memref.store %none, %cell[] : memref<i64>
  scf.forall (%i) = (%from) to (%to) step (%step) {
    %index = arith.index_cast %i : index to i64
    %old = memref.atomic_rmw maxs %index, %cell[] : (i64, memref<i64>) -> i64
  }
  %forall = memref.load %cell[] : memref<i64>
  %three = arith.constant 3 : index
  %near = arith.subi %to, %three : index
  %affine = affine.for %i = %near to %to step 2 iter_args(%last = %none) -> i64 {
    %index = arith.index_cast %i : index to i64
    affine.yield %index : i64
  }
  return %for, %parallel, %forall, %affine : i64, i64, i64, i64
}

func.func @known(%step: index) -> (i64, i64) {
  %none = arith.constant 0 : i64
  %low = arith.constant -9000000000000000000 : index
  %near = arith.constant 9000000000000000000 : index
  %high = arith.constant 9223372036854775807 : index
  %wide = scf.for %i = %low to %high step %step iter_args(%last = %none) -> i64 {
    %index = arith.index_cast %i : index to i64
    scf.yield %index : i64
  }
  %once = scf.for %i = %near to %high step %step iter_args(%last = %none) -> i64 {
    %index = arith.index_cast %i : index to i64
    scf.yield %index : i64
  }
  return %wide, %once : i64, i64
}
