// RUN: opt %s --convert-scf-to-spirv --verify-diagnostics

/// title: Refuse control flow outside a function
/// spyre_only: false
%c = arith.constant true
// expected-error @+1 {{must be in a function to be lowered to SPIR-V}}
scf.if %c {}
