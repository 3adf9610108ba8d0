// CHECK: %[[BOUND:.*]] = arith.constant 6 : i64
// CHECK-NEXT: %[[Y:.*]] = arith.minsi %arg0, %[[BOUND]]
// CHECK-NEXT: return %[[Y]]
func.func @clamp_twice(%x: i64) -> i64 {
  %a = demo.clamp %x to 6
  %b = demo.clamp %a to 10
  return %b : i64
}
