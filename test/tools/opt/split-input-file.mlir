// RUN: not opt %s --split-input-file 2>%t | FileCheck %s --match-full-lines
// RUN: FileCheck %s --input-file=%t --check-prefix=ERR

// CHECK: module @first {
// CHECK-NEXT: }
// CHECK-EMPTY:
// CHECK-NEXT: // {{-----}}
// CHECK-NEXT: // {{-----}}
// CHECK-NEXT: module @third {
module @first {}

// ERR: mlir:[[@LINE+1]]:1: warning: near miss with file split marker
// ----

// -----

// ERR: mlir:[[@LINE+1]]:1: error:
module @second attributes {undotted} {}

// -----

module @third {}
