// RUN: opt %s --split-input-file --convert-func-to-llvm --verify-diagnostics

// expected-error @below {{llvm.linkage attribute not of type}}
func.func private @linkage() attributes {llvm.linkage = "weak"}

// -----

// expected-error @below {{C interface for variadic functions}}
func.func private @variadic(i32) attributes {func.varargs = true, llvm.emit_c_interface}
