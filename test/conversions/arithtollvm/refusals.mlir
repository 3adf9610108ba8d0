// RUN: opt %s --convert-arith-to-llvm --verify-diagnostics
// RUN: opt %s --convert-to-llvm --verify-diagnostics

/// title: Refuse to give an affine op a cast for a dim
/// spyre_only: false
func.func @subscript(%m: memref<4xf32>) {
  affine.for %i = 0 to 4 {
    %zero = arith.constant 0 : index
    // expected-error @+1 {{cannot use an index that has been converted; run --lower-affine first}}
    %x = affine.load %m[%zero] : memref<4xf32>
  }
  return
}
