// RUN: opt %s --split-input-file --lower-descriptor-memory --verify-diagnostics

/// title: A descriptor argument
/// tags: descriptor-load
/// spyre_only: false
/// Run `expand-carried-descriptors` first, as the pipeline does.
tt.func @argument(%d: !tt.tensordesc<64xf16>) {
  %c0_i32 = arith.constant 0 : i32
  // expected-error @below {{cannot lower descriptor op}}
  %t = tt.descriptor_load %d[%c0_i32] : !tt.tensordesc<64xf16> -> tensor<64xf16>
  tt.return
}

// -----

/// title: Too few indices
/// tags: descriptor-load
/// spyre_only: false
/// Give one index for each dim of the block.
tt.func @indices(%p: !tt.ptr<f16>) {
  %c64_i32 = arith.constant 64 : i32
  %c64_i64 = arith.constant 64 : i64
  %c1_i64 = arith.constant 1 : i64
  %c0_i32 = arith.constant 0 : i32
  %d = tt.make_tensor_descriptor %p, [%c64_i32, %c64_i32], [%c64_i64, %c1_i64] : <f16>, <8x8xf16>
  // expected-error @below {{has 1 indices, but its block has rank 2}}
  %t = tt.descriptor_load %d[%c0_i32] : !tt.tensordesc<8x8xf16> -> tensor<8x8xf16>
  tt.return
}
