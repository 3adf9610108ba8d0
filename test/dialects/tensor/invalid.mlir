// RUN: opt %s --split-input-file --verify-diagnostics

func.func @f(%t: tensor<4xf32>) {
  // expected-error@+1 {{are cast incompatible}}
  %0 = tensor.cast %t : tensor<4xf32> to tensor<5xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  // expected-error@+1 {{are cast incompatible}}
  %0 = tensor.bitcast %t : tensor<4xf32> to tensor<4xi16>
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{incorrect number of dynamic sizes, has 0, expected 1}}
  %0 = tensor.empty() : tensor<?xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  // expected-error@+1 {{incorrect number of indices}}
  %0 = tensor.extract %t[] : tensor<4xf32>
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error@+1 {{got 1 operands and 2 types}}
  %0 = tensor.from_elements %x : tensor<2xf32>
  return
}

// -----

func.func @f(%t: tensor<2x3xf32>) {
  // expected-error@+1 {{concatenation dim must be less than the tensor rank}}
  %0 = tensor.concat dim(2) %t : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%t: tensor<2x3xf32>) {
  // expected-error@+1 {{does not match inferred shape}}
  %0 = tensor.concat dim(0) %t, %t : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<5x3xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  // expected-error@+1 {{runs out-of-bounds: 4 >= 4}}
  %0 = tensor.extract_slice %t[2] [3] [1] : tensor<4xf32> to tensor<3xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  // expected-error@+1 {{its last position overflows}}
  %0 = tensor.extract_slice %t[0] [3] [9223372036854775807] : tensor<4xf32> to tensor<3xf32>
  return
}

// -----

func.func @f(%t: tensor<2x3xf32>) {
  // expected-error@+1 {{or a rank-reduced version}}
  %0 = tensor.extract_slice %t[0, 0] [2, 3] [1, 1] : tensor<2x3xf32> to tensor<3xf32>
  return
}

// -----

func.func @f(%t: tensor<2x3xf32>) {
  // expected-error@+1 {{expected 2 offset values, got 1}}
  %0 = tensor.insert_slice %t into %t[0] [2] [1] : tensor<2x3xf32> into tensor<2x3xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  // expected-error@+1 {{expected InParallelOpInterface parent}}
  tensor.parallel_insert_slice %t into %t[0] [4] [1] : tensor<4xf32> into tensor<4xf32>
  return
}

// -----

func.func @f(%t: tensor<2x3xf32>) {
  // expected-error@+1 {{to be valid and contiguous}}
  %0 = tensor.collapse_shape %t [[1, 0]] : tensor<2x3xf32> into tensor<6xf32>
  return
}

// -----

func.func @f(%t: tensor<2x3xf32>) {
  // expected-error@+1 {{the collapsed type has rank 0}}
  %0 = tensor.collapse_shape %t [] : tensor<2x3xf32> into tensor<f32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  // expected-error@+1 {{to be static value of 6}}
  %0 = tensor.expand_shape %t [[0, 1]] output_shape [2, 3] : tensor<4xf32> into tensor<2x3xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %s: tensor<3xindex>) {
  // expected-error@+1 {{length of shape operand differs}}
  %0 = tensor.reshape %t(%s) : (tensor<4xf32>, tensor<3xindex>) -> tensor<2x2xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %i: tensor<3x1xindex>) {
  // expected-error@+1 {{strictly increasing dimensions}}
  %0 = tensor.gather %t[%i] gather_dims([1]) : (tensor<4xf32>, tensor<3x1xindex>) -> tensor<3xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %x: f32) {
  // expected-error@+1 {{does not match the inferred type}}
  %0 = tensor.pad %t low[1] high[1] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<4xf32> to tensor<5xf32>
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{expected yield type to match}}
  %0 = tensor.generate {
  ^bb0(%i: index):
    tensor.yield %i : index
  } : tensor<4xf32>
  return
}
