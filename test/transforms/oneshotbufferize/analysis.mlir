// RUN: opt %s --split-input-file --one-shot-bufferize='bufferize-function-boundaries test-analysis-only print-conflicts dump-alias-sets' | FileCheck %s

/// title: Show the decisions
/// spyre_only: false
/// Each op says which operands are in place, and the three ops of a conflict are marked.
// CHECK-LABEL: @conflict
// CHECK-SAME: bufferization.access = "read"
// CHECK-SAME: "C_0[DEF: bbArg 0]"
// CHECK-NEXT: tensor.insert {{.*}} {"C_0[CONFL-WRITE: 1]", __inplace_operands_attr__ = ["none", "false", "none"], __opresult_alias_set_attr__ = {{\[\[}}"%inserted"]]}
// CHECK-NEXT: return {"C_0[READ: 1]", __equivalent_func_args__ = [-1, 0], __inplace_operands_attr__ = ["true", "true"]}
func.func @conflict(%t: tensor<4xf32>, %x: f32, %i: index) -> (tensor<4xf32>, tensor<4xf32>) {
  %0 = tensor.insert %x into %t[%i] : tensor<4xf32>
  return %0, %t : tensor<4xf32>, tensor<4xf32>
}
