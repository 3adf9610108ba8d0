// F12. Functions keep their visibility, their grid and their attributes, but for Triton's hints.
// RUN: opt %s --lower-program-id=grid=4 --convert-ttir-functions | FileCheck %s --implicit-check-not=tt.

// CHECK: func.func private @helper(%{{.*}}: index {my.note}) attributes {grid = [4], my.owner = "me"}
tt.func private @helper(%p: !tt.ptr<f32> {my.note, tt.divisibility = 16 : i32}) attributes {my.owner = "me", tt.hint} {
  %id = tt.get_program_id x : i32
  tt.return
}
