// The checks that write_checks.py writes hold when the values have other names, and fail when the meaning changes.
// RUN: opt %s | %python %S/../../write_checks.py GEN > %t
// RUN: opt %s | sed 's/%%/%%renamed_/g; s/#map/#map7/g' | FileCheck %t --check-prefix=GEN
// RUN: opt %s | sed 's/subi %%arg2, %%arg0/subi %%arg0, %%arg2/' | not FileCheck %t --check-prefix=GEN
// RUN: FileCheck %s < %t

// CHECK: GEN-LABEL: func.func @loops
// CHECK: GEN-NEXT: return %{{\[\[V0\]\]}}

func.func private @declared(i32)

func.func @loops(%x: i32, %n: index) -> i32 {
  %zero = arith.constant 0 : index
  %table = arith.constant dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>
  %a = affine.for %i = 0 to 4 iter_args(%sum = %x) -> i32 {
    affine.yield %sum : i32
  }
  affine.for %i = 0 to 4 {
    %j = affine.apply affine_map<(d0) -> (d0 * 2)>(%i)
  }
  return %a : i32
}

func.func @branches(%x: i32, %c: i1) -> i32 {
  cf.cond_br %c, ^left(%x : i32), ^right
^left(%y: i32):
  return %y : i32
^right:
  return %x : i32
}

func.func @difference(%x: i32, %unused: i32, %y: i32) -> i32 {
  %d = arith.subi %y, %x : i32
  return %d : i32
}
