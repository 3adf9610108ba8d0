// RUN: opt %s --affine-loop-unroll=unroll-factor=-1 --verify-diagnostics

/// title: Limit the growth of a whole function
/// spyre_only: false
func.func @two(%m: memref<?xf32>, %x: f32) {
  affine.for %i = 0 to 3000000 {
    affine.store %x, %m[%i] : memref<?xf32>
  }
  // expected-error @+1 {{is too large to unroll 3000000 times: a function may grow by 4194304 ops}}
  affine.for %i = 0 to 3000000 {
    affine.store %x, %m[%i] : memref<?xf32>
  }
  return
}
