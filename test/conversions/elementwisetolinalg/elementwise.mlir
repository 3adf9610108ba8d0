// RUN: opt %s --split-input-file --convert-elementwise-to-linalg --mlir-print-local-scope | FileCheck %s

/// title: Reuse an operand as the output
/// `outs` is the first operand of the result's type. A scalar operand is the same at every point.
// CHECK-LABEL: @choose
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0) -> ()>, affine_map<(d0) -> (d0)>,
// CHECK-SAME: ins(%arg0, %arg1, %arg2 : {{.*}}) outs(%arg1 : tensor<4xf32>)
// CHECK: arith.select %in, %in_0, %in_1 : f32
func.func @choose(%c: i1, %a: tensor<4xf32>, %b: tensor<4xf32>) -> tensor<4xf32> {
  %0 = arith.select %c, %a, %b : tensor<4xf32>
  return %0 : tensor<4xf32>
}

// -----

/// title: Make an output of a new type
/// Its dynamic sizes are those of the first tensor operand.
// CHECK-LABEL: @compare
// CHECK: %[[N:.*]] = tensor.dim %arg0, %c1
// CHECK: %[[OUT:.*]] = tensor.empty(%[[N]]) : tensor<4x?xi1>
// CHECK: outs(%[[OUT]] :
// CHECK: arith.cmpf olt, %in, %in_0 fastmath<nnan> : f32
func.func @compare(%a: tensor<4x?xf32>, %b: tensor<4x?xf32>) -> tensor<4x?xi1> {
  %0 = arith.cmpf olt, %a, %b fastmath<nnan> : tensor<4x?xf32>
  return %0 : tensor<4x?xi1>
}

// -----

/// title: What stays
/// Ops on scalars or unranked tensors, and `tt` ops.
// CHECK-LABEL: @kept
// CHECK-NOT: linalg
func.func @kept(%x: f32, %u: tensor<*xf32>, %t: tensor<4xf32>) {
  %0 = math.exp %x : f32
  %1 = math.exp %u : tensor<*xf32>
  %2 = tt.precise_sqrt %t : tensor<4xf32>
  return
}
