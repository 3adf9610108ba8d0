// RUN: opt %s --inline | FileCheck %s --check-prefixes=CHECK,CALLED
// RUN: sed 's/%y = call @g18(%x) : (i32) -> i32/%y = call @g18(%x) {no_inline} : (i32) -> i32/' %s | opt --inline | FileCheck %s --check-prefixes=CHECK,KEPT

/// title: Inline a chain that is cut into pieces
/// No call within the chain remains, even if its outermost function is not inlined.
// CHECK-NOT: func.func
// KEPT: func.func private @g18(
// CALLED: func.func @main(
// CHECK-NEXT: %0 = arith.muli %arg0, %arg0
// CHECK-NEXT: return %0
func.func private @g0(%x: i32) -> i32 {
  %y = arith.muli %x, %x : i32
  return %y : i32
}
func.func private @g1(%x: i32) -> i32 {
  %y = call @g0(%x) : (i32) -> i32
  return %y : i32
}
func.func private @g2(%x: i32) -> i32 {
  %y = call @g1(%x) : (i32) -> i32
  return %y : i32
}
func.func private @g3(%x: i32) -> i32 {
  %y = call @g2(%x) : (i32) -> i32
  return %y : i32
}
func.func private @g4(%x: i32) -> i32 {
  %y = call @g3(%x) : (i32) -> i32
  return %y : i32
}
func.func private @g5(%x: i32) -> i32 {
  %y = call @g4(%x) : (i32) -> i32
  return %y : i32
}
func.func private @g6(%x: i32) -> i32 {
  %y = call @g5(%x) : (i32) -> i32
  return %y : i32
}
func.func private @g7(%x: i32) -> i32 {
  %y = call @g6(%x) : (i32) -> i32
  return %y : i32
}
func.func private @g8(%x: i32) -> i32 {
  %y = call @g7(%x) : (i32) -> i32
  return %y : i32
}
func.func private @g9(%x: i32) -> i32 {
  %y = call @g8(%x) : (i32) -> i32
  return %y : i32
}
func.func private @g10(%x: i32) -> i32 {
  %y = call @g9(%x) : (i32) -> i32
  return %y : i32
}
func.func private @g11(%x: i32) -> i32 {
  %y = call @g10(%x) : (i32) -> i32
  return %y : i32
}
func.func private @g12(%x: i32) -> i32 {
  %y = call @g11(%x) : (i32) -> i32
  return %y : i32
}
func.func private @g13(%x: i32) -> i32 {
  %y = call @g12(%x) : (i32) -> i32
  return %y : i32
}
func.func private @g14(%x: i32) -> i32 {
  %y = call @g13(%x) : (i32) -> i32
  return %y : i32
}
func.func private @g15(%x: i32) -> i32 {
  %y = call @g14(%x) : (i32) -> i32
  return %y : i32
}
func.func private @g16(%x: i32) -> i32 {
  %y = call @g15(%x) : (i32) -> i32
  return %y : i32
}
func.func private @g17(%x: i32) -> i32 {
  %y = call @g16(%x) : (i32) -> i32
  return %y : i32
}
func.func private @g18(%x: i32) -> i32 {
  %y = call @g17(%x) : (i32) -> i32
  return %y : i32
}
func.func @main(%x: i32) -> i32 {
  %y = call @g18(%x) : (i32) -> i32
  return %y : i32
}
