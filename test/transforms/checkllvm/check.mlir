// RUN: opt %s --split-input-file --check-llvm-only --verify-diagnostics | FileCheck %s

/// title: Accept the llvm dialect
/// spyre_only: false
/// The pass changes nothing.
// CHECK-LABEL: llvm.func @fine
module {
  llvm.func @fine(%x: i32) -> i32 {
    llvm.return %x : i32
  }
}

// -----

llvm.func @blames_the_op(%x: i64) {
  %i = builtin.unrealized_conversion_cast %x : i64 to index
  // expected-error @+1 {{'arith.addi' op cannot be lowered to the llvm dialect, with the type '(index, index) -> index'}}
  %sum = arith.addi %i, %i : index
  llvm.return
}

// -----

llvm.func @only_a_cast(%x: i64) -> f32 {
  // expected-error @+1 {{is left in the llvm dialect, with the type '(i64) -> f32'}}
  %y = builtin.unrealized_conversion_cast %x : i64 to f32
  llvm.return %y : f32
}
