// RUN: split-file %s %t

// RUN: not run %t/assert.mlir --native --arg=1 2>&1 | FileCheck %s --check-prefix=ASSERT
// ASSERT:      before
// ASSERT-NEXT: assert.mlir:6:3: error: 'cf.assert' op assertion failed: 100% "zero"
// RUN: run %t/assert.mlir --native --arg=0
//--- assert.mlir
func.func @main(%n: index) {
  %c0 = arith.constant 0 : index
  %isZero = arith.cmpi eq, %n, %c0 : index
  vector.print str "before\n"
  // The message is no format.
  cf.assert %isZero, "100% \"zero\""
  return
}

// RUN: not run %t/crash.mlir --native --arg=0 2>&1 | FileCheck %s --check-prefix=CRASH
// CRASH:      before
// CRASH-NEXT: crash.mlir:1:1: error: 'main' crashed: segmentation fault
//--- crash.mlir
func.func @main(%address: i64) -> i32 {
  vector.print str "before\n"
  %pointer = llvm.inttoptr %address : i64 to !llvm.ptr
  %n = llvm.load %pointer : !llvm.ptr -> i32
  return %n : i32
}

// RUN: not run %t/exit.mlir --native --arg=0 2>&1 | FileCheck %s --check-prefix=EXIT
// EXIT: error: 'main' did not return: it ended the process with status 0
//--- exit.mlir
func.func private @exit(i32)
func.func @main(%status: i32) {
  call @exit(%status) : (i32) -> ()
  return
}

// RUN: not run %t/missing.mlir --native 2>&1 | FileCheck %s --check-prefix=MISSING
// MISSING: missing.mlir:1:1: error: nothing defines 'elsewhere'; name its library in --shared-libs
// RUN: not run %t/missing.mlir --native --shared-libs=%t/none.so 2>&1 | FileCheck %s --check-prefix=LIBRARY
// LIBRARY: error: lli cannot start the program: {{.*}}none.so
// RUN: not run %t/missing.mlir --native --lli=%t/none 2>&1 | FileCheck %s --check-prefix=LLI
// LLI: error: --lli names '{{.*}}none', which is not a program
// RUN: not run %t/missing.mlir --native --latency 2>&1 | FileCheck %s --check-prefix=FLAGS
// FLAGS: error: --native cannot have {{.*}}--latency
// RUN: not run %t/missing.mlir --shared-libs=a.so 2>&1 | FileCheck %s --check-prefix=ALONE
// ALONE: error: --shared-libs and --lli need --native
//--- missing.mlir
func.func private @elsewhere()
func.func @main() {
  call @elsewhere() : () -> ()
  return
}

// RUN: not run %t/kernel.mlir --native 2>&1 | FileCheck %s --check-prefix=KERNEL
// KERNEL: error: 'tt.func' op cannot run natively
//--- kernel.mlir
tt.func @main() {
  tt.return
}
