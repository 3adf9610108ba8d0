// RUN: opt %s --nvvm-attach-target=chip=sm_80 --verify-diagnostics --verify-each=false

gpu.module @clusters {
  // expected-error @below {{is not supported on sm_80}}
  nvvm.cluster.wait
}
