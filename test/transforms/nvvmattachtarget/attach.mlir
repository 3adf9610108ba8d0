// RUN: opt %s --nvvm-attach-target='module=^fast chip=sm_90 O=3 ftz l=a.bc' --nvvm-attach-target --nvvm-attach-target | FileCheck %s
// RUN: not opt %s --nvvm-attach-target=O=4 2>&1 | FileCheck %s --check-prefix=LEVEL
// LEVEL: the optimization level must be a number between 0 and 3

/// title: Attach targets
/// spyre_only: false
/// Each module whose name matches gets the target, once.
// CHECK: gpu.module @fast [#nvvm.target<O = 3, chip = "sm_90", flags = {ftz}, link = ["a.bc"]>, #nvvm.target] {
// CHECK: gpu.module @plain [#nvvm.target] {
gpu.module @fast {
}
gpu.module @plain {
}
