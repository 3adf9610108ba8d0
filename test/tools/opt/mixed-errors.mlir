// A syntax error in one function hides nothing in the others, and a call of the broken one is no error.
// RUN: not opt %s 2>&1 | FileCheck %s --implicit-check-not=error:

module {
  func.func @before(%x: i32) -> f32 {
    // CHECK: [[@LINE+1]]:5: error: {{.*}}return
    return %x : i32
  }

  func.func @broken(%x: i32) {
    cf.br ^next
  ^next:
    // CHECK: [[@LINE+1]]:{{[0-9]+}}: error: expected
    %y = arith.addi %x %x : i32 }
    return
  }

  // CHECK: [[@LINE+1]]:{{[0-9]+}}: error: custom op 'retrun' is unknown
  func.func @short() { retrun }

  func.func @caller(%x: i32) {
    call @broken(%x) : (i32) -> ()
    return
  }

  gpu.module @device {
    gpu.func @kernel(%x: i32) kernel {
      // CHECK: [[@LINE+1]]:12: error: 'arith.extsi' op
      %y = arith.extsi %x : i32 to i8
      gpu.return
    }
  }
}
