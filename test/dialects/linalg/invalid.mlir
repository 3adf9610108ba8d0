// RUN: opt %s --split-input-file --verify-diagnostics

func.func @f(%a: memref<2x3xf32>) {
  // expected-error@+1 {{operand #1 has shape's dimension #0 to be 3, but found 2}}
  linalg.matmul ins(%a, %a : memref<2x3xf32>, memref<2x3xf32>) outs(%a : memref<2x3xf32>)
  return
}

// -----

func.func @f(%a: memref<2x3xf32>, %t: tensor<2x3xf32>) {
  // expected-error@+1 {{pure tensor or buffer semantics}}
  linalg.copy ins(%t : tensor<2x3xf32>) outs(%a : memref<2x3xf32>)
  return
}

// -----

func.func @f(%t: tensor<2x3xf32>) {
  // expected-error@+1 {{expected the number of tensor results (0)}}
  linalg.exp ins(%t : tensor<2x3xf32>) outs(%t : tensor<2x3xf32>)
  return
}

// -----

func.func @f(%a: memref<4xi1>) {
  // expected-error@+1 {{unsupported operation: sub on 'i1'}}
  linalg.sub ins(%a, %a : memref<4xi1>, memref<4xi1>) outs(%a : memref<4xi1>)
  return
}

// -----

func.func @f(%a: memref<2x3xf32>) {
  // expected-error@+1 {{max_unsigned on 'f32'}}
  linalg.elementwise kind=#linalg.elementwise_kind<max_unsigned> ins(%a, %a : memref<2x3xf32>, memref<2x3xf32>) outs(%a : memref<2x3xf32>)
  return
}

// -----

func.func @f(%a: memref<2x3xf32>, %x: f64) {
  // expected-error@+1 {{to match output element type}}
  linalg.fill ins(%x : f64) outs(%a : memref<2x3xf32>)
  return
}

// -----

func.func @f(%a: memref<2x3xf32>) {
  // expected-error@+1 {{permutation is not valid}}
  linalg.transpose ins(%a : memref<2x3xf32>) outs(%a : memref<2x3xf32>) permutation = [1, 1]
  return
}

// -----

func.func @f(%a: memref<2x3xf32>) {
  // expected-error@+1 {{in the range [0, 1]}}
  linalg.broadcast ins(%a : memref<2x3xf32>) outs(%a : memref<2x3xf32>) dimensions = [2]
  return
}

// -----

func.func @f(%a: memref<2x3xf32>, %r: memref<2xf32>) {
  // expected-error@+1 {{without the listed dimensions}}
  linalg.reduce { arith.addf } ins(%a : memref<2x3xf32>) outs(%r : memref<2xf32>) dimensions = [0]
  return
}

// -----

func.func @f(%a: memref<4xf32>, %w: memref<3xf32>) {
  // expected-error@+1 {{greater than or equal to 5, but found 4}}
  linalg.conv_1d ins(%a, %w : memref<4xf32>, memref<3xf32>) outs(%w : memref<3xf32>)
  return
}

// -----

func.func @f(%a: memref<4xf32>) {
  // expected-error@+1 {{non-invertible}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i + j)>], iterator_types = ["parallel", "parallel"]} outs(%a : memref<4xf32>) {
  ^bb0(%x: f32):
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: memref<4xf32>) {
  // expected-error@+2 {{expected number of yield values (0)}}
  linalg.map outs(%a : memref<4xf32>) (%x: f32) {
    linalg.yield
  }
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{expected parent op with LinalgOp interface}}
  %i = linalg.index 0 : index
  return
}

// -----

func.func @f(%a: memref<4xf32>) {
  // expected-error@+1 {{do not specify a contracting dimension}}
  linalg.contract indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>]
      ins(%a, %a : memref<4xf32>, memref<4xf32>) outs(%a : memref<4xf32>)
  return
}

// -----

func.func @f(%t: tensor<7xf32>, %p: tensor<4x2xf32>) {
  // expected-error@+1 {{Only full tiles are supported}}
  %0 = linalg.pack %t inner_dims_pos = [0] inner_tiles = [2] into %p : tensor<7xf32> -> tensor<4x2xf32>
  return
}

// -----

func.func @f(%t: tensor<8xf32>, %p: tensor<5x2xf32>) {
  // expected-error@+1 {{for the packed domain value}}
  %0 = linalg.unpack %p inner_dims_pos = [0] inner_tiles = [2] into %t : tensor<5x2xf32> -> tensor<8xf32>
  return
}

// -----

func.func @f(%a: memref<2x3xf32>) {
  // expected-error@+1 {{incorrect dimension specified}}
  linalg.softmax dimension(2) ins(%a : memref<2x3xf32>) outs(%a : memref<2x3xf32>)
  return
}
