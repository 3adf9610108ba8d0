// RUN: opt %s --convert-cf-to-spirv | FileCheck %s

/// title: Lower branches
/// spyre_only: false
/// A block's arguments are converted, and so is what a switch, which stays, passes to them.
// CHECK-LABEL: @join
// CHECK: %[[I:.*]] = builtin.unrealized_conversion_cast %arg2 : index to i32
// CHECK: spirv.BranchConditional %arg0, ^bb1, ^bb2(%[[I]] : i32)
// CHECK: default: ^bb2(%[[I]] : i32)
// CHECK: ^bb2(%{{.*}}: i32):
// CHECK: spirv.Branch ^bb3
func.func @join(%c: i1, %n: i32, %i: index) -> index {
  cf.cond_br %c, ^switch, ^join(%i : index)
^switch:
  cf.switch %n : i32, [default: ^join(%i : index), 1: ^exit(%i : index)]
^join(%j: index):
  cf.br ^exit(%j : index)
^exit(%k: index):
  return %k : index
}
