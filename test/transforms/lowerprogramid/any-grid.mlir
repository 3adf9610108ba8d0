// RUN: opt %s --split-input-file --lower-program-id='grid=4,2 any-grid' --verify-diagnostics | FileCheck %s

/// title: Read only some axes
/// tags: program-id
/// spyre_only: false
/// With `any-grid`, a kernel may read any of the grid's axes, or only its size.
// CHECK-LABEL: @only_y() -> i32 attributes {grid = [4, 2]}
// CHECK-NEXT: %[[CORE:.*]]:2 = ktdp.get_compute_tile_id
// CHECK: %[[Y:.*]] = arith.index_cast %[[CORE]]#1
// CHECK-NEXT: tt.return %[[Y]]
tt.func @only_y() -> i32 {
  %y = tt.get_program_id y : i32
  tt.return %y : i32
}

// CHECK-LABEL: @only_count() -> i32 attributes {grid = [4, 2]}
// CHECK-NEXT: arith.constant 4 : i32
tt.func @only_count() -> i32 {
  %n = tt.get_num_programs x : i32
  tt.return %n : i32
}

// -----

/// title: Read an axis that the launch lacks
/// tags: program-id
/// spyre_only: false
/// As in Triton, the id there is 0 and the extent 1.
// CHECK-LABEL: @beyond()
// CHECK: %[[ID:.*]] = arith.constant 0 : i32
// CHECK-NEXT: %[[COUNT:.*]] = arith.constant 1 : i32
// CHECK-NEXT: tt.return %[[ID]], %[[COUNT]]
// expected-warning @below {{the kernel reads axis z, which the grid lacks}}
tt.func @beyond() -> (i32, i32) {
  %z = tt.get_program_id z : i32
  %n = tt.get_num_programs z : i32
  tt.return %z, %n : i32, i32
}
