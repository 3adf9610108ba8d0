// A cast to a narrower type and back drops the high bits, so the pair is not the identity.
// llvm/llvm-project#90296. The status has one bit for each right answer.
// RUN: opt %s --canonicalize | opt --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts | translate --mlir-to-llvmir > %t.ll
// RUN: bash -c 'lli "$0"; echo "status $?"' %t.ll | FileCheck %s
// CHECK: status 7{{$}}

func.func @through_signed(%x: index) -> index {
  %narrow = arith.index_cast %x : index to i16
  %wide = arith.index_cast %narrow : i16 to index
  return %wide : index
}

func.func @through_unsigned(%x: index) -> index {
  %narrow = arith.index_castui %x : index to i16
  %wide = arith.index_castui %narrow : i16 to index
  return %wide : index
}

func.func @through_index(%x: i16) -> i16 {
  %wide = arith.index_cast %x : i16 to index
  %narrow = arith.index_cast %wide : index to i16
  return %narrow : i16
}

func.func @main() -> i32 {
  %x = arith.constant 0x3FFF9 : index
  %want_signed = arith.constant -7 : index
  %want_unsigned = arith.constant 0xFFF9 : index
  %short = arith.constant -7 : i16
  %a = call @through_signed(%x) : (index) -> index
  %b = call @through_unsigned(%x) : (index) -> index
  %c = call @through_index(%short) : (i16) -> i16
  %a_ok = arith.cmpi eq, %a, %want_signed : index
  %b_ok = arith.cmpi eq, %b, %want_unsigned : index
  %c_ok = arith.cmpi eq, %c, %short : i16
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  %c2 = arith.constant 2 : i32
  %c4 = arith.constant 4 : i32
  %a_bit = arith.select %a_ok, %c1, %c0 : i32
  %b_bit = arith.select %b_ok, %c2, %c0 : i32
  %c_bit = arith.select %c_ok, %c4, %c0 : i32
  %ab = arith.ori %a_bit, %b_bit : i32
  %status = arith.ori %ab, %c_bit : i32
  return %status : i32
}
