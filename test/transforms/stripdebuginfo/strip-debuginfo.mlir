// RUN: opt %s --allow-unregistered-dialect --strip-debuginfo --mlir-print-debuginfo --mlir-print-local-scope | FileCheck %s

/// title: Drop every location
/// Ops and block arguments all lose their locations, at any depth.
// CHECK: ^bb0(%{{.*}}: i32 loc(unknown)):
// CHECK-NEXT: "demo.use"{{.*}} loc(unknown)
// CHECK-NEXT: }) : () -> () loc(unknown)
// CHECK-NEXT: } loc(unknown)
"demo.region"() ({
^bb0(%x: i32 loc("x")):
  "demo.use"(%x) : (i32) -> () loc("kernel.py":3:4)
}) : () -> ()
