// RUN: opt %s --finalize-memref-to-llvm --verify-diagnostics

// expected-error @below {{redefinition of function 'free'}}
llvm.func @free(i32)

func.func @release(%m: memref<f32>) {
  // expected-note @below {{it is called here}}
  memref.dealloc %m : memref<f32>
  return
}
