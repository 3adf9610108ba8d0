// F13. Early returns, declarations, calls that stay, and pointers that pass through all of them.

tt.func private @elsewhere(!tt.ptr<i32>) -> !tt.ptr<i32>

tt.func private @step(%p: !tt.ptr<i32>, %n: i32) -> !tt.ptr<i32> attributes {noinline = true} {
  %q = tt.addptr %p, %n : !tt.ptr<i32>, i32
  tt.return %q : !tt.ptr<i32>
}

// RUN: run %s --entry=kernel --spyre-ttir-to-ktir --grid=4 --arg=zeros:2xi32 --arg=zeros:4xi32 --expect='x=dense<[7, 0]> : tensor<2xi32>' --expect='y=dense<[0, 0, 7, 7]> : tensor<4xi32>'
tt.func public @kernel(%x: !tt.ptr<i32>, %y: !tt.ptr<i32>) {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  %c7 = arith.constant 7 : i32
  %id = tt.get_program_id x : i32
  %idle = arith.cmpi eq, %id, %c1 : i32
  %first = arith.cmpi eq, %id, %c0 : i32
  %chosen = arith.select %first, %x, %y : !tt.ptr<i32>
  cf.cond_br %idle, ^leave, ^work(%chosen : !tt.ptr<i32>)
^leave:
  tt.return
^work(%start: !tt.ptr<i32>):
  %end = scf.for %i = %c0 to %id step %c1 iter_args(%p = %start) -> (!tt.ptr<i32>) : i32 {
    %next = tt.call @step(%p, %c1) : (!tt.ptr<i32>, i32) -> !tt.ptr<i32>
    scf.yield %next : !tt.ptr<i32>
  }
  tt.store %end, %c7 : !tt.ptr<i32>
  tt.return
}
