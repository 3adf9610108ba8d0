// RUN: opt %s --expose-program-ids | FileCheck %s

/// title: Read the id in a function that is not inlined
/// tags: program-id
/// spyre_only: false
/// With more programs than cores, such a function is inlined all the same. Others stay as they are.
// CHECK: @reads() -> i32 {
// CHECK: @calls() -> i32 {
// CHECK: @neither(%{{.*}}: i32) -> i32 attributes {noinline = true} {
tt.func private @reads() -> i32 attributes {noinline = true} {
  %id = tt.get_program_id x : i32
  tt.return %id : i32
}
tt.func private @calls() -> i32 attributes {noinline = true} {
  %id = tt.call @reads() : () -> i32
  tt.return %id : i32
}
tt.func private @neither(%n: i32) -> i32 attributes {noinline = true} {
  tt.return %n : i32
}
