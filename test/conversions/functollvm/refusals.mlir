// RUN: opt %s --split-input-file --convert-func-to-llvm --verify-diagnostics

// expected-error @below {{llvm.linkage attribute not of type}}
func.func private @linkage() attributes {llvm.linkage = "weak"}

// -----

// expected-error @below {{C interface for variadic functions}}
func.func private @variadic(i32) attributes {func.varargs = true, llvm.emit_c_interface}

// -----

/// title: Refuse a linkage that needs a body
/// spyre_only: false
// expected-error @+1 {{has no body, and external functions must have 'external' or 'extern_weak' linkage}}
func.func private @weak() attributes {llvm.linkage = #llvm.linkage<weak>}

// -----

func.func private @bare(memref<4xf32>) attributes {llvm.bareptr}

func.func @indirect(%m: memref<4xf32>) {
  // expected-error @below {{takes the address of @bare}}
  %f = constant @bare : (memref<4xf32>) -> ()
  call_indirect %f(%m) : (memref<4xf32>) -> ()
  return
}
