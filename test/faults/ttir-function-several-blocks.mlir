// A tt.func with an early return keeps all its blocks, and every tt.return in it is converted.
// RUN: opt %s --convert-ttir-functions | opt > %t.mlir
// RUN: FileCheck %s --input-file=%t.mlir --implicit-check-not=tt. --implicit-check-not=unrealized_conversion_cast

// CHECK-LABEL: func.func @address_or_zero(
// CHECK-SAME: %[[BASE:[^:]+]]: index, %{{[^:]+}}: i1) -> index
// CHECK: arith.addi %[[BASE]],
tt.func public @address_or_zero(%base: !tt.ptr<f32>, %skip: i1) -> index {
  cf.cond_br %skip, ^early, ^work
^early:
  %zero = arith.constant 0 : index
  tt.return %zero : index
^work:
  %address = builtin.unrealized_conversion_cast %base : !tt.ptr<f32> to index
  %offset = arith.constant 64 : index
  %r = arith.addi %address, %offset : index
  tt.return %r : index
}

// CHECK-LABEL: func.func @main(
tt.func public @main(%count: i32) -> i32 {
  %one = arith.constant 1 : i32
  %alone = arith.cmpi eq, %count, %one : i32
  cf.cond_br %alone, ^early, ^work
^early:
  %seventeen = arith.constant 17 : i32
  tt.return %seventeen : i32
^work:
  %twenty = arith.constant 20 : i32
  %product = arith.muli %count, %twenty : i32
  cf.br ^done(%product : i32)
^done(%r: i32):
  tt.return %r : i32
}
