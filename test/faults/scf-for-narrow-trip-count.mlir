// A loop whose bounds fit i16 but whose span does not still runs all 45 times; a one-trip loop then adds 100.
// llvm/llvm-project#179985. No induction value overflows, not even the one after the last.
// RUN: opt %s --canonicalize | opt --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts | translate --mlir-to-llvmir > %t.ll
// RUN: bash -c 'lli "$0"; echo "status $?"' %t.ll | FileCheck %s
// CHECK: status 145{{$}}

func.func @main() -> i32 {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  %c100 = arith.constant 100 : i32
  %low = arith.constant -25000 : i16
  %high = arith.constant 20000 : i16
  %step = arith.constant 1000 : i16
  %many = scf.for %i = %low to %high step %step iter_args(%n = %c0) -> i32 : i16 {
    %next = arith.addi %n, %c1 : i32
    scf.yield %next : i32
  }
  %near = arith.constant -24999 : i16
  %status = scf.for %i = %low to %near step %step iter_args(%n = %many) -> i32 : i16 {
    %next = arith.addi %n, %c100 : i32
    scf.yield %next : i32
  }
  return %status : i32
}
