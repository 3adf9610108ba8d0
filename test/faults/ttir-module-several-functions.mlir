// Every function of a module is converted, declarations too; private ones stay private, and calls follow their
// callees' new signatures.
// RUN: opt %s --convert-ttir-functions | opt > %t.mlir
// RUN: FileCheck %s --input-file=%t.mlir --implicit-check-not=tt. --implicit-check-not=unrealized_conversion_cast

// CHECK-LABEL: func.func @kernel(
// CHECK-SAME: %[[BASE:[^:]+]]: index) -> index
// CHECK: call @address_of(%[[BASE]]) {{.*}}: (index) -> index
tt.func public @kernel(%base: !tt.ptr<f16>) -> index {
  %r = tt.call @address_of(%base) : (!tt.ptr<f16>) -> index
  tt.return %r : index
}

// CHECK-LABEL: func.func private @address_of(
// CHECK-SAME: %[[P:[^:]+]]: index) -> index
// CHECK: return %[[P]] : index
tt.func private @address_of(%p: !tt.ptr<f16>) -> index attributes {noinline = true} {
  %address = builtin.unrealized_conversion_cast %p : !tt.ptr<f16> to index
  tt.return %address : index
}

// CHECK-LABEL: func.func private @abs(i32) -> i32
tt.func private @abs(i32) -> i32

// CHECK-LABEL: func.func private @triple(
tt.func private @triple(%x: i32) -> i32 attributes {noinline = true} {
  %three = arith.constant 3 : i32
  %r = arith.muli %x, %three : i32
  tt.return %r : i32
}

// CHECK-LABEL: func.func @main(
tt.func public @main() -> i32 {
  %x = arith.constant -14 : i32
  %size = tt.call @abs(%x) : (i32) -> i32
  %status = tt.call @triple(%size) : (i32) -> i32
  tt.return %status : i32
}
