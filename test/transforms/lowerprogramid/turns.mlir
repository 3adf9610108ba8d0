// RUN: opt %s --split-input-file --lower-program-id='grid=20,5 any-grid' --verify-diagnostics | FileCheck %s

/// title: Launch more programs than there are cores
/// tags: program-id
/// spyre_only: false
/// With `any-grid`, core `c` runs programs `c`, `c + 32` and so on.
// CHECK-LABEL: tt.func @many(
// CHECK-SAME: attributes {grid = [32]}
// CHECK-NEXT: %[[CORE:.*]] = ktdp.get_compute_tile_id : index
// CHECK: scf.for %[[TURN:.*]] = %[[CORE]] to %c100 step %c32 {
// CHECK-NEXT: %[[LINEAR:.*]] = arith.index_cast %[[TURN]] : index to i32
// CHECK: %[[X:.*]] = arith.remui %[[LINEAR]], %c20_i32
// CHECK-NEXT: %[[Y:.*]] = arith.divui %[[LINEAR]], %c20_i32
// CHECK-NEXT: %[[Q:.*]] = tt.addptr %arg0, %[[X]]
// CHECK-NEXT: tt.store %[[Q]], %[[Y]]
// CHECK-NEXT: }
// CHECK-NEXT: tt.return
tt.func @many(%p: !tt.ptr<i32>) {
  %x = tt.get_program_id x : i32
  %y = tt.get_program_id y : i32
  %q = tt.addptr %p, %x : !tt.ptr<i32>, i32
  tt.store %q, %y : !tt.ptr<i32>
  tt.return
}

// -----

/// title: An early return ends one program
/// tags: program-id, control-flow
/// spyre_only: false
/// The core goes on to its next turn.
// CHECK-LABEL: func.func @early(
// CHECK: scf.for
// CHECK: scf.execute_region {
// CHECK-NEXT: cf.cond_br
// CHECK-COUNT-2: scf.yield
// CHECK: return
func.func @early(%p: !tt.ptr<i32>, %done: i1) {
  %x = tt.get_program_id x : i32
  cf.cond_br %done, ^early, ^work
^early:
  return
^work:
  tt.store %p, %x : !tt.ptr<i32>
  return
}

// -----

/// title: Only a kernel knows whose turn it is
/// tags: program-id, call
/// spyre_only: false
/// Pass the id to a function that is not inlined, as an argument.
// expected-error @below {{the grid has 100 programs, but the chip has 32 cores, which cannot take turns because this function reads its program id and is no kernel}}
tt.func private @helper() -> i32 {
  %x = tt.get_program_id x : i32
  tt.return %x : i32
}
