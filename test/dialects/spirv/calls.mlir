// RUN: opt %s --pass-pipeline='builtin.module(spirv.module(inline))' | FileCheck %s --check-prefixes=CHECK,INLINE
// RUN: opt %s --sccp | FileCheck %s

spirv.module Logical GLSL450 {
  spirv.func @early(%c: i1) -> i32 "None" {
    %one = spirv.Constant 1 : i32
    %two = spirv.Constant 2 : i32
    spirv.mlir.selection {
      spirv.BranchConditional %c, ^then, ^merge
    ^then:
      spirv.ReturnValue %one : i32
    ^merge:
      spirv.mlir.merge
    }
    spirv.ReturnValue %two : i32
  }
  spirv.func @double(%x: i32) -> i32 "None" {
    %r = spirv.IAdd %x, %x : i32
    spirv.ReturnValue %r : i32
  }

  // A return inside a selection keeps the call, and counts among the function's results.
  // CHECK-LABEL: @main
  // CHECK-NEXT: %[[X:.*]] = spirv.FunctionCall @early
  // INLINE-NEXT: spirv.IAdd %[[X]], %[[X]]
  spirv.func @main(%c: i1) -> i32 "None" {
    %x = spirv.FunctionCall @early(%c) : (i1) -> i32
    %y = spirv.FunctionCall @double(%x) : (i32) -> i32
    spirv.ReturnValue %y : i32
  }
}
