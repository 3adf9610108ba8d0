// RUN: not opt %s --split-input-file --allow-unregistered-dialect --one-shot-bufferize 2>&1 | FileCheck %s

/// title: Refuse elements that a memref cannot hold
/// spyre_only: false
// CHECK: error: a memref cannot hold '!user.thing', whose dialect is unregistered
func.func @opaque(%x: !user.thing) -> tensor<2x!user.thing> {
  %t = tensor.splat %x : tensor<2x!user.thing>
  return %t : tensor<2x!user.thing>
}

// -----

/// title: Refuse an expansion that contradicts its type
/// spyre_only: false
// CHECK: error: 'tensor.expand_shape' op gives dimension 1 the size 8, but its type says 4
func.func @contradiction(%x: tensor<?xf32>, %n: index) -> tensor<?x4xf32> {
  %t = tensor.expand_shape %x [[0, 1]] output_shape [%n, 8] : tensor<?xf32> into tensor<?x4xf32>
  return %t : tensor<?x4xf32>
}
