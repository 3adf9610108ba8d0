// RUN: opt --convert-nvvm-to-llvm %s --split-input-file --verify-diagnostics

llvm.func @f(%byte: i8) {
  // expected-error@+1 {{fits no register}}
  nvvm.inline_ptx "use {$r0};" ro(%byte : i8)
  llvm.return
}

// -----

llvm.func @f(%x: i32) {
  // expected-error@+1 {{has no register}}
  nvvm.inline_ptx "use {$r1};" ro(%x : i32)
  llvm.return
}
