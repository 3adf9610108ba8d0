// F20. An id may be read in any block and on any axis, or not at all.

// RUN: run %s --entry=branches --spyre-ttir-to-ktir --grid=1,3 --arg=zeros:3xi32 --arg=true --expect='y=dense<[9, 10, 11]> : tensor<3xi32>'
tt.func public @branches(%y: !tt.ptr<i32>, %early: i1) {
  %c9 = arith.constant 9 : i32
  scf.if %early {
    %i = tt.get_program_id y : i32
    %p = tt.addptr %y, %i : !tt.ptr<i32>, i32
    tt.store %p, %c9 : !tt.ptr<i32>
  }
  %j = tt.get_program_id y : i32
  %q = tt.addptr %y, %j : !tt.ptr<i32>, i32
  %old = tt.load %q : !tt.ptr<i32>
  %new = arith.addi %old, %j : i32
  tt.store %q, %new : !tt.ptr<i32>
  tt.return
}

// RUN: run %s --entry=count --spyre-ttir-to-ktir --grid=1,3 --arg=zeros:1xi32 --expect='y=dense<3> : tensor<1xi32>'
tt.func public @count(%y: !tt.ptr<i32>) {
  %n = tt.get_num_programs y : i32
  tt.store %y, %n : !tt.ptr<i32>
  tt.return
}
