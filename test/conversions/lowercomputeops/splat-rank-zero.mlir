// RUN: opt %s --lower-compute-ops | FileCheck %s

/// title: Splat a tensor of rank 0
/// spyre_only: false
// CHECK: %[[X:.*]] = tensor.extract %arg0[] : tensor<f32>
// CHECK: linalg.fill ins(%[[X]] : f32)
tt.func @splat(%x: tensor<f32>) -> tensor<8xf32> {
  %all = tt.splat %x : tensor<f32> -> tensor<8xf32>
  tt.return %all : tensor<8xf32>
}
