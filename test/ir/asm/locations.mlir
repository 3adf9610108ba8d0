// RUN: opt %s --allow-unregistered-dialect --mlir-print-debuginfo --mlir-print-local-scope | FileCheck %s --match-full-lines
// RUN: opt %s --allow-unregistered-dialect --mlir-print-op-generic --mlir-print-debuginfo --mlir-print-local-scope | opt --allow-unregistered-dialect --mlir-print-debuginfo --mlir-print-local-scope | FileCheck %s --match-full-lines

// Locations of every kind, with aliases that are defined before and after their use.
#py = loc("k.py":3:4)
func.func @f(%x: i32 loc("x"(#py))) {
  "t.a"() : () -> () loc(#later)
  "t.b"() : () -> () loc(callsite("callee" at fused<"why">[#py, "r.py":1:2 to 3:4, unknown]))
  return loc("r.py":5:6 to :9)
} loc(unknown)
#later = loc("k.py":7:8)

// CHECK: module {
// CHECK:   func.func @f(%arg0: i32 loc("x"("k.py":3:4))) {
// CHECK:     "t.a"() : () -> () loc("k.py":7:8)
// CHECK:     "t.b"() : () -> () loc(callsite("callee" at fused<"why">["k.py":3:4, "r.py":1:2 to 3:4]))
// CHECK:     return loc("r.py":5:6 to :9)
// CHECK:   } loc(unknown)
// CHECK: } loc({{.*}})
