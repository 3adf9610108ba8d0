// RUN: opt %s --split-input-file --convert-scf-to-cf --verify-diagnostics

/// title: Refuse branches in an op that holds one block
/// spyre_only: false
func.func @in_affine(%c: i1) {
  // expected-note @+1 {{lower this op first}}
  affine.for %i = 0 to 4 {
    // expected-error @+1 {{failed to legalize operation 'scf.if': it needs branches, but 'affine.for' holds only one block}}
    scf.if %c {}
  }
  return
}

// -----

/// title: Refuse branches outside a function
/// spyre_only: false
// expected-note @+1 {{move the code into a function}}
module {
  %c = arith.constant true
  // expected-error @+1 {{'builtin.module' holds only one block}}
  scf.if %c {}
}
