// Flags take one dash or two, and go before or after the file.
// RUN: opt -symbol-dce %s | FileCheck %s
// RUN: opt - --symbol-dce < %s | FileCheck %s
// RUN: opt --pass-pipeline 'builtin.module(symbol-dce)' -mlir-disable-threading -- %s | FileCheck %s
// CHECK: module @top {
// CHECK-NEXT: }

// RUN: opt %s --pass-pipeline='builtin.module(builtin.module(symbol-dce))' | FileCheck %s --check-prefix=NESTED
// NESTED: module @unused attributes {{.*}}
// NESTED-NEXT: }

// RUN: opt %s --mlir-print-op-generic | FileCheck %s --check-prefix=GENERIC
// GENERIC: "builtin.module"() <{sym_name = "top"}>

// RUN: opt %s --mlir-elide-elementsattrs-if-larger=2 | FileCheck %s --check-prefix=ELIDE
// ELIDE: a.few = dense<[1, 2]> {{.*}} a.many = dense_resource<__elided__>

// RUN: not opt %s --symbol-dec 2>&1 | FileCheck %s --check-prefix=FLAG
// FLAG: opt: error: unknown flag '--symbol-dec'; did you mean '--symbol-dce'?
// RUN: not opt %s --pass-pipeline='builtin.module(builtin.modlue(symbol-dce))' 2>&1 | FileCheck %s --check-prefix=ANCHOR
// ANCHOR: <pipeline>:1:16: error: {{.*}} did you mean 'builtin.module'?
// RUN: not opt %s --symbol-dce=x=1 2>&1 | FileCheck %s --check-prefix=OPTION
// OPTION: opt: error: symbol-dce: no such option 'x'
// RUN: not opt %s --symbol-dce --pass-pipeline='any()' 2>&1 | FileCheck %s --check-prefix=MIXED
// MIXED: can't be used with individual pass options
// RUN: not opt %s %s 2>&1 | FileCheck %s --check-prefix=TWO
// TWO: expected one input file
// RUN: not opt %s -o 2>&1 | FileCheck %s --check-prefix=VALUE
// VALUE: -o needs a value

// RUN: opt --help | FileCheck %s --check-prefix=HELP
// HELP: Usage: opt
// HELP: --list-passes
// RUN: opt --list-passes | FileCheck %s --check-prefix=LIST
// LIST: --symbol-dce {{ *}}Erases
// RUN: opt --show-dialects | FileCheck %s --check-prefix=DIALECTS
// DIALECTS: Available Dialects: {{.*}}builtin
// RUN: opt --version | FileCheck %s --check-prefix=VERSION
// VERSION: opt (Strata) {{.+}}, for MLIR 22

module @top {
  module @unused attributes {sym_visibility = "private"} {
    module @inner attributes {
      sym_visibility = "private", a.few = dense<[1, 2]> : tensor<2xi8>, a.many = dense<[1, 2, 3]> : tensor<3xi8>
    } {}
  }
}
