// RUN: opt %s --convert-cf-to-llvm --verify-diagnostics

func.func @structured(%c: i1, %n: index) {
  scf.for %i = %n to %n step %n {
    // expected-error @below {{lower the structured control flow around it first}}
    cf.assert %c, "inside"
  }
  return
}
