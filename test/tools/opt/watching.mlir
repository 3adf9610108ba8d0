// RUN: opt %s --strip-debuginfo --symbol-dce --mlir-print-ir-before=symbol-dce --mlir-print-ir-after-all -o %t 2>&1 | FileCheck %s
// CHECK-NOT: Before
// CHECK: IR Dump After {{.*}} (strip-debuginfo)
// CHECK: IR Dump Before {{.*}} (symbol-dce)
// CHECK: @unused
// CHECK: IR Dump After {{.*}} (symbol-dce)
// CHECK-NOT: @unused

// RUN: opt %s --pass-pipeline='any(any(symbol-dce))' --dump-pass-pipeline --mlir-print-ir-after-all -o %t 2>&1 | FileCheck %s --check-prefix=NESTED
// NESTED: any(
// NESTED-NEXT: any(
// NESTED-NEXT: symbol-dce
// NESTED: IR Dump After
// NESTED-NEXT: module @unused

// RUN: opt %s --symbol-dce --mlir-timing -o %t 2>&1 | FileCheck %s --check-prefix=TIMING
// TIMING: Parser
// TIMING-NEXT: %) symbol-dce
// TIMING-NEXT: Output
// TIMING-NEXT: (100.0%) Total

// RUN: opt %s --symbol-dce -v=1 -o %t 2>&1 | FileCheck %s --check-prefix=TRACE
// TRACE: running symbol-dce on 'builtin.module' @top

module @top {
  module @unused attributes {sym_visibility = "private"} {}
}
