// RUN: opt %s --split-input-file --allow-unregistered-dialect --verify-diagnostics --one-shot-bufferize=bufferize-function-boundaries

func.func @f(%t: tensor<4xf32>) {
  // expected-error @+1 {{op was not bufferized}}
  "other.use"(%t) : (tensor<4xf32>) -> ()
  return
}

// -----

func.func @f(%m: memref<4xf32>, %i: index) {
  // expected-error @+1 {{without `restrict`}}
  %0 = bufferization.to_tensor %m : memref<4xf32> to tensor<4xf32>
  %1 = tensor.extract %0[%i] : tensor<4xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %u: tensor<4xf32> {bufferization.writable = false}) {
  // expected-error @+1 {{would write to read-only buffer}}
  %0 = bufferization.materialize_in_destination %t in %u : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %u: tensor<4xf32>, %n: index) {
  %0 = scf.for %i = %n to %n step %n iter_args(%a = %t) -> tensor<4xf32> {
    // expected-error @+1 {{Yield operand #0 is not equivalent to the corresponding iter bbArg}}
    scf.yield %u : tensor<4xf32>
  }
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %c: i1) {
  %0 = bufferization.alloc_tensor() {memory_space = 1} : tensor<4xf32>
  // expected-error @+2 {{inconsistent memory space on true/false operands}}
  // expected-error @+1 {{failed to bufferize op}}
  %1 = arith.select %c, %t, %0 : tensor<4xf32>
  return
}

// -----

// expected-error @+1 {{has a buffer layout of rank 2}}
func.func @f(%t: tensor<4xf32> {bufferization.buffer_layout = strided<[1, 1]>}) {
  return
}

// -----

func.func @f(%x: f32, %i: index) {
  return
^first:
  // expected-error @+1 {{failed to bufferize op}}
  %a = tensor.insert %x into %b[%i] : tensor<4xf32>
  cf.br ^second
^second:
  // expected-error @+1 {{derived from itself}}
  %b = tensor.insert %x into %a[%i] : tensor<4xf32>
  cf.br ^first
}
