// RUN: opt %s --scf-forall-to-parallel --verify-diagnostics

/// title: Refuse a step that scf.parallel cannot have
/// spyre_only: false
func.func @endless() {
  %zero = arith.constant 0 : index
  // expected-error @+1 {{has a step of 0, and those of scf.parallel must be positive}}
  scf.forall (%i) = (0) to (1) step (%zero) {}
  return
}
