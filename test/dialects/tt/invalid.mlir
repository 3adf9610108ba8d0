// RUN: opt %s --split-input-file --verify-diagnostics

func.func @f(%x: f32) {
  // expected-error @below {{Maximum allowed number of elements is 1048576}}
  %0 = tt.splat %x : f32 -> tensor<1025x1024xf32>
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{needs tensors of static shape}}
  %0 = tt.splat %x : f32 -> tensor<?xf32>
  return
}

// -----

func.func @f(%x: tensor<2xf32>) {
  // expected-error @below {{source must be a scalar or a tensor of rank 0}}
  %0 = tt.splat %x : tensor<2xf32> -> tensor<2xf32>
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{Cannot bitcast data-type of size 32 to data-type of size 16}}
  %0 = tt.bitcast %x : f32 -> i16
  return
}

// -----

func.func @f(%x: i64) {
  // expected-error @below {{Cannot bitcast pointer to non-pointer type}}
  %0 = tt.bitcast %x : i64 -> !tt.ptr<i8>
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{Rounding mode is required for FP downcast}}
  %0 = tt.fp_to_fp %x : f32 -> f16
  return
}

// -----

func.func @f(%x: tensor<4xf32>) {
  // expected-error @below {{axis 2 is out of bounds for operand rank 1}}
  // expected-error @below {{failed to infer returned types}}
  %0 = tt.expand_dims %x {axis = 2 : i32} : tensor<4xf32> -> tensor<4x1xf32>
  return
}

// -----

func.func @f(%x: tensor<2x2xf32>) {
  // expected-error @below {{order must be a permutation}}
  %0 = tt.trans %x {order = array<i32: 1, 1>} : tensor<2x2xf32> -> tensor<2x2xf32>
  return
}

// -----

func.func @f(%x: tensor<f32>) {
  // expected-error @below {{last dimension of input tensor must be 2}}
  // expected-error @below {{failed to infer returned types}}
  %0:2 = tt.split %x : tensor<f32> -> tensor<f32>
  return
}

// -----

func.func @f(%x: tensor<4xf32>, %i: tensor<4xi32>) {
  // expected-error @below {{gather dimension must be less than the input rank}}
  %0 = tt.gather %x[%i] {axis = -1 : i32} : (tensor<4xf32>, tensor<4xi32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%a: tensor<4x8xf32>) {
  // expected-error @below {{expected the last dimension of the first operand}}
  %0 = tt.dot %a, %a, %a : tensor<4x8xf32> * tensor<4x8xf32> -> tensor<4x8xf32>
  return
}

// -----

func.func @f(%x: tensor<4xi32>) {
  // expected-error @below {{must be a multiple of the op's packed_element attribute, 0}}
  %0 = tt.elementwise_inline_asm "" {constraints = "", packed_element = 0 : i32, pure = true} %x : tensor<4xi32> -> tensor<4xi32>
  return
}

// -----

func.func @f(%p: !tt.ptr<tensor<4xf32>>, %m: i1) {
  // expected-error @below {{takes no mask with a block pointer}}
  %0 = tt.load %p, %m : !tt.ptr<tensor<4xf32>>
  return
}

// -----

func.func @f(%p: !tt.ptr<tensor<4xf32>>) {
  // expected-error @below {{boundaryCheck names 1}}
  %0 = tt.load %p {boundaryCheck = array<i32: 1>} : !tt.ptr<tensor<4xf32>>
  return
}

// -----

func.func @f(%p: !tt.ptr<tensor<4xf32>>) {
  // expected-error @below {{has 0 offsets for a block of rank 1}}
  %0 = tt.advance %p, [] : <tensor<4xf32>>
  return
}

// -----

func.func @f(%d: !tt.tensordesc<2x64xf16>, %r: tensor<8xi32>, %y: i32) {
  // expected-error @below {{descriptor block must have exactly 1 row}}
  %0 = tt.descriptor_gather %d[%r, %y] : (!tt.tensordesc<2x64xf16>, tensor<8xi32>, i32) -> tensor<8x64xf16>
  return
}

// -----

func.func @f(%d: !tt.tensordesc<32xf16>, %r: tensor<8xi32>, %y: i32) {
  // expected-error @below {{descriptor block must be at least 2D}}
  %0 = tt.descriptor_gather %d[%r, %y] : (!tt.tensordesc<32xf16>, tensor<8xi32>, i32) -> tensor<8x32xf16>
  return
}

// -----

func.func @f(%x: tensor<4xf32>) {
  // expected-error @below {{axis out of bounds for operand rank 1}}
  %0 = "tt.reduce"(%x) <{axis = 1 : i32}> ({
  ^bb0(%a: f32, %b: f32):
    tt.reduce.return %a : f32
  }) : (tensor<4xf32>) -> f32
  return
}

// -----

func.func @f(%x: tensor<4xf32>) {
  // expected-error @below {{region has wrong number of arguments}}
  %0 = "tt.map_elementwise"(%x) <{pack = 1 : i32}> ({}) : (tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%p: !tt.ptr<i8>) {
  // expected-error @below {{'tt.experimental_tensormap_fenceproxy_acquire' is unknown: it manages an NVIDIA descriptor}}
  tt.experimental_tensormap_fenceproxy_acquire %p : !tt.ptr<i8>
  return
}
