// RUN: opt %s --split-input-file --verify-diagnostics --convert-gpu-to-nvvm=use-bare-ptr-memref-call-conv

gpu.module @dynamic {
  // expected-error@+1 {{cannot be passed in LLVM's types}}
  gpu.func @f(%m: memref<?xf32>) kernel { gpu.return }
}

// -----

gpu.module @divergent {
  gpu.func @f(%x: f32) -> f32 {
    // expected-error@+1 {{it must be uniform}}
    %sum = gpu.all_reduce add %x {} : (f32) -> f32
    gpu.return %sum : f32
  }
}

// -----

gpu.module @old_chip {
  gpu.func @f(%x: i32) -> i32 {
    // expected-error@+1 {{has-redux}}
    %sum = gpu.subgroup_reduce add %x uniform : (i32) -> i32
    gpu.return %sum : i32
  }
}

// -----

gpu.module @taken {
  // expected-error@+1 {{redefinition of function '__nv_expf'}}
  llvm.func @__nv_expf(i32)
  gpu.func @f(%x: f32) -> f32 {
    // expected-note@+1 {{it is called here}}
    %y = math.exp %x : f32
    gpu.return %y : f32
  }
}
