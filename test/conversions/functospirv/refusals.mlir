// RUN: opt %s --split-input-file --convert-func-to-spirv --verify-diagnostics

/// title: Refuse a function pointer
/// spyre_only: false
func.func @pointer() {
  // expected-error @+1 {{SPIR-V has no function pointers}}
  %f = func.constant @pointer : () -> ()
  return
}

// -----

/// title: Refuse a return that would keep a type that changes
/// spyre_only: false
func.func @narrow(%x: bf16) -> bf16 {
  // expected-error @+1 {{returns 'bf16', which the target lacks}}
  spirv.ReturnValue %x : bf16
}

// -----

func.func @affine_index(%d: index) {
  %buffer = memref.alloca() : memref<4xi32>
  %c6 = arith.constant 6 : index
  %size = memref.dim %buffer, %c6 : memref<4xi32>
  // expected-error @below {{run --lower-affine first}}
  %value = affine.load %buffer[%size] : memref<4xi32>
  return
}
