// RUN: opt %s --split-input-file --lower-program-id=grid=16,2 --verify-diagnostics | FileCheck %s

/// title: Read two axes
/// tags: program-id
/// spyre_only: false
/// One op gives the core's coordinate on every axis.
// CHECK-LABEL: @both()
// CHECK-SAME: attributes {grid = [16, 2]}
// CHECK-NEXT: %[[CORE:.*]]:2 = ktdp.get_compute_tile_id : index, index
// CHECK-NEXT: %[[X:.*]] = arith.index_cast %[[CORE]]#0
// CHECK-NEXT: %[[Y:.*]] = arith.index_cast %[[CORE]]#1
// CHECK-NEXT: %[[NX:.*]] = arith.constant 16 : i32
// CHECK-NEXT: %[[NY:.*]] = arith.constant 2 : i32
// CHECK-NEXT: tt.return %[[X]], %[[Y]], %[[NX]], %[[NY]]
tt.func @both() -> (i32, i32, i32, i32) {
  %y = tt.get_program_id y : i32
  %x = tt.get_program_id x : i32
  %nx = tt.get_num_programs x : i32
  %ny = tt.get_num_programs y : i32
  tt.return %x, %y, %nx, %ny : i32, i32, i32, i32
}

// CHECK-LABEL: @id_and_count()
// CHECK-NEXT: ktdp.get_compute_tile_id : index, index
tt.func @id_and_count() -> (i32, i32) {
  %x = tt.get_program_id x : i32
  %ny = tt.get_num_programs y : i32
  tt.return %x, %ny : i32, i32
}

// -----

/// title: The kernel must read the grid's axes
/// tags: program-id
/// spyre_only: false
/// Unless `any-grid` is set, as it is in `--spyre-ttir-to-ktir`, a mismatch is taken for a mistake.
// expected-error @below {{DistributeWork: grid rank 2 does not match kernel's pid dimensionality 1}}
tt.func @grid_too_long() {
  %x = tt.get_program_id x : i32
  tt.return
}

// expected-error @below {{grid rank 2 does not match kernel's pid dimensionality 3 (function reads tt.get_program_id / tt.get_num_programs on axes 0..2)}}
tt.func @grid_too_short() {
  %x = tt.get_program_id x : i32
  %y = tt.get_program_id y : i32
  %z = tt.get_program_id z : i32
  tt.return
}

// expected-error @below {{function reads tt.get_num_programs but never tt.get_program_id}}
tt.func @count_only() {
  %n = tt.get_num_programs x : i32
  tt.return
}

// expected-error @below {{function reads grid axes non-densely (axis 1 is skipped; highest axis read is 2)}}
tt.func @skips_y() {
  %x = tt.get_program_id x : i32
  %z = tt.get_program_id z : i32
  tt.return
}
