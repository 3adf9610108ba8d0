// RUN: opt %s --lower-program-id=grid=4,2,2 | FileCheck %s
// RUN: not opt %s --lower-program-id=grid=4,0,2 2>&1 | FileCheck %s --check-prefix=POSITIVE
// RUN: not opt %s --lower-program-id=grid=4,-2,2 2>&1 | FileCheck %s --check-prefix=POSITIVE
// RUN: not opt %s --lower-program-id=grid=2,2,2,2 2>&1 | FileCheck %s --check-prefix=AXES
// RUN: not opt %s --lower-program-id=grid=65536,65536,1 2>&1 | FileCheck %s --check-prefix=HUGE
// POSITIVE: each extent of grid must be positive
// AXES: grid must have 1 to 3 axes, but has 4
// HUGE: grid must have fewer than 2^31 programs

/// title: Read three axes
/// tags: program-id
/// spyre_only: false
/// A grid has at most three axes, each with at least one program.
// CHECK: attributes {grid = [4, 2, 2]}
// CHECK-NEXT: ktdp.get_compute_tile_id : index, index, index
tt.func @kernel() -> (i32, i32, i32) {
  %x = tt.get_program_id x : i32
  %y = tt.get_program_id y : i32
  %z = tt.get_program_id z : i32
  tt.return %x, %y, %z : i32, i32, i32
}
