// RUN: opt %s --split-input-file --expand-descriptor-reduce=grid=4 --verify-diagnostics

/// title: Accumulate into overlapping blocks
/// tags: descriptor-reduce
/// spyre_only: false
/// Give each program its own block, or use an inter-tile reduce.
tt.func @shared(%p: !tt.ptr<f16>, %t: tensor<64xf16>) {
  %c256_i32 = arith.constant 256 : i32
  %c1_i64 = arith.constant 1 : i64
  %c32_i32 = arith.constant 32 : i32
  %d = tt.make_tensor_descriptor %p, [%c256_i32], [%c1_i64] : <f16>, <64xf16>
  %pid_x = tt.get_program_id x : i32
  %i = arith.muli %pid_x, %c32_i32 : i32
  // expected-error @below {{needs atomics, which KTIR lacks: programs along grid axis 0}}
  tt.descriptor_reduce add, %d[%i], %t : !tt.tensordesc<64xf16>, tensor<64xf16>
  tt.return
}
