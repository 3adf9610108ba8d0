// RUN: opt %s --report-legalization=pass=lower-quant-ops --verify-diagnostics | FileCheck %s
// RUN: opt %s --report-legalization='pass=arith-expand{include-bf16=true}' 2>&1 | FileCheck %s --check-prefix=OPTIONS
// RUN: not opt %s --report-legalization=pass=cse 2>&1 | FileCheck %s --check-prefix=REFUSED

// OPTIONS: remark: 'arith.truncf' can be legalized
// REFUSED: error: 'cse' is not one pass that exports a conversion

/// title: Report what a conversion could do
/// spyre_only: false
/// Each op that needs converting gets a remark, and the IR stays as it was.
// CHECK-LABEL: func.func @f(
// CHECK-NEXT: quant.dcast
// CHECK-NEXT: quant.dcast
// CHECK-NEXT: arith.truncf
// CHECK-NEXT: return
// expected-remark@+1 {{1 legalizable, 1 illegal, 1 already legal, 3 outside the target}}
module {
  func.func @f(%a: !quant.uniform<i8:f32, 0.5:10>, %b: !quant.any<i8:f32>) -> (bf16, f32) {
    // expected-remark@+1 {{'quant.dcast' can be legalized}}
    %0 = quant.dcast %a : !quant.uniform<i8:f32, 0.5:10> to f32
    // expected-remark@+1 {{has no scale}}
    %1 = quant.dcast %b : !quant.any<i8:f32> to f32
    %2 = arith.truncf %0 : f32 to bf16
    return %2, %1 : bf16, f32
  }
}
