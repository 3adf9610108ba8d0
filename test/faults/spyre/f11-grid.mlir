// F11. A grid is positive, cores take turns at a large one, and programs that work together keep theirs.
// RUN: not opt %s --spyre-ttir-to-ktir=grid=0 2>&1 | FileCheck %s --check-prefix=POSITIVE
// RUN: not opt %s --spyre-ttir-to-ktir=grid=4,-1 2>&1 | FileCheck %s --check-prefix=POSITIVE
// POSITIVE: each extent of grid must be positive
// RUN: opt %s --spyre-ttir-to-ktir=grid=10,7 | FileCheck %s
// CHECK: grid = [32]

tt.func private @row() -> i32 attributes {noinline = true} {
  %id = tt.get_program_id y : i32
  tt.return %id : i32
}

// RUN: run %s --entry=turns --spyre-ttir-to-ktir --grid=10,7 --arg=zeros:70xi32 --expect=y=iota:70xi32
tt.func public @turns(%y: !tt.ptr<i32>) {
  %c10 = arith.constant 10 : i32
  %x = tt.get_program_id x : i32
  %row = tt.call @row() : () -> i32
  %start = arith.muli %row, %c10 : i32
  %id = arith.addi %start, %x : i32
  %p = tt.addptr %y, %id : !tt.ptr<i32>, i32
  tt.store %p, %id : !tt.ptr<i32>
  tt.return
}
