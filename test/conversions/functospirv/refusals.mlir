// RUN: opt %s --split-input-file --convert-func-to-spirv --verify-diagnostics

/// title: Refuse a function pointer
/// spyre_only: false
func.func @pointer() {
  // expected-error @+1 {{SPIR-V has no function pointers}}
  %f = func.constant @pointer : () -> ()
  return
}

// -----

/// title: Refuse a return that would keep a type that changes
/// spyre_only: false
func.func @narrow(%x: bf16) -> bf16 {
  // expected-error @+1 {{returns 'bf16', which the target lacks}}
  spirv.ReturnValue %x : bf16
}
