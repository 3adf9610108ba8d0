// RUN: opt %s --canonicalize | FileCheck %s

// CHECK: arith.constant 42
func.func @answer() -> i32 {
  %six = arith.constant 6 : i32
  %seven = arith.constant 7 : i32
  %product = arith.muli %six, %seven : i32
  return %product : i32
}
