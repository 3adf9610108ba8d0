// RUN: opt %s --split-input-file --lower-quant-ops=saturate=false --mlir-print-local-scope --verify-diagnostics | FileCheck %s

/// title: Quantise within bounds
/// spyre_only: false
/// A range narrower than the storage type is enforced on the integer.
// CHECK-LABEL: func.func @bounded(%arg0: f32) -> !quant.uniform<u8<1:200>:f32, 5.000000e-01:10> {
// CHECK-NEXT: %[[CST:[-a-z0-9_]+]] = arith.constant 5.000000e-01 : f32
// CHECK-NEXT: %[[C10_I8:[-a-z0-9_]+]] = arith.constant 10 : i8
// CHECK-NEXT: %[[V0:[-a-z0-9_]+]] = arith.divf %arg0, %[[CST]] : f32
// CHECK-NEXT: %[[V1:[-a-z0-9_]+]] = arith.uitofp %[[C10_I8]] : i8 to f32
// CHECK-NEXT: %[[V2:[-a-z0-9_]+]] = arith.addf %[[V0]], %[[V1]] : f32
// CHECK-NEXT: %[[V3:[-a-z0-9_]+]] = arith.fptoui %[[V2]] : f32 to i8
// CHECK-NEXT: %[[C1_I8:[-a-z0-9_]+]] = arith.constant 1 : i8
// CHECK-NEXT: %[[C_56_I8:[-a-z0-9_]+]] = arith.constant -56 : i8
// CHECK-NEXT: %[[V4:[-a-z0-9_]+]] = arith.maxui %[[V3]], %[[C1_I8]] : i8
// CHECK-NEXT: %[[V5:[-a-z0-9_]+]] = arith.minui %[[V4]], %[[C_56_I8]] : i8
// CHECK-NEXT: %[[V6:[-a-z0-9_]+]] = quant.scast %[[V5]] : i8 to !quant.uniform<u8<1:200>:f32, 5.000000e-01:10>
// CHECK-NEXT: return %[[V6]] : !quant.uniform<u8<1:200>:f32, 5.000000e-01:10>
func.func @bounded(%x: f32) -> !quant.uniform<u8<1:200>:f32, 0.5:10> {
  %0 = quant.qcast %x : f32 to !quant.uniform<u8<1:200>:f32, 0.5:10>
  return %0 : !quant.uniform<u8<1:200>:f32, 0.5:10>
}

// -----

/// title: Dequantise a tensor
/// spyre_only: false
/// The parameters are spread over the tensor, whose sizes may be dynamic.
// CHECK-LABEL: func.func @dynamic(%arg0: tensor<?x!quant.uniform<i8:f32, 5.000000e-01:10>>) -> tensor<?xf32> {
// CHECK-NEXT: %[[V0:[-a-z0-9_]+]] = quant.scast %arg0 : tensor<?x!quant.uniform<i8:f32, 5.000000e-01:10>> to tensor<?xi8>
// CHECK-NEXT: %[[CST:[-a-z0-9_]+]] = arith.constant 5.000000e-01 : f32
// CHECK-NEXT: %[[C10_I8:[-a-z0-9_]+]] = arith.constant 10 : i8
// CHECK-NEXT: %[[C0:[-a-z0-9_]+]] = arith.constant 0 : index
// CHECK-NEXT: %[[DIM:[-a-z0-9_]+]] = tensor.dim %[[V0]], %[[C0]] : tensor<?xi8>
// CHECK-NEXT: %[[SPLAT:[-a-z0-9_]+]] = tensor.splat %[[CST]][%[[DIM]]] : tensor<?xf32>
// CHECK-NEXT: %[[V1:[-a-z0-9_]+]] = arith.sitofp %[[V0]] : tensor<?xi8> to tensor<?xf32>
// CHECK-NEXT: %[[SPLAT_0:[-a-z0-9_]+]] = tensor.splat %[[C10_I8]][%[[DIM]]] : tensor<?xi8>
// CHECK-NEXT: %[[V2:[-a-z0-9_]+]] = arith.sitofp %[[SPLAT_0]] : tensor<?xi8> to tensor<?xf32>
// CHECK-NEXT: %[[V3:[-a-z0-9_]+]] = arith.subf %[[V1]], %[[V2]] : tensor<?xf32>
// CHECK-NEXT: %[[V4:[-a-z0-9_]+]] = arith.mulf %[[V3]], %[[SPLAT]] : tensor<?xf32>
// CHECK-NEXT: return %[[V4]] : tensor<?xf32>
func.func @dynamic(%x: tensor<?x!quant.uniform<i8:f32, 0.5:10>>) -> tensor<?xf32> {
  %0 = quant.dcast %x : tensor<?x!quant.uniform<i8:f32, 0.5:10>> to tensor<?xf32>
  return %0 : tensor<?xf32>
}

// -----

/// title: Keep a wide zero point
/// spyre_only: false
/// 128 does not fit in `i8`, so it is held in `i64` rather than wrapped.
// CHECK-LABEL: func.func @wide(%arg0: !quant.uniform<i8:f32, 2.000000e+00:128>) -> f32 {
// CHECK-NEXT: %[[V0:[-a-z0-9_]+]] = quant.scast %arg0 : !quant.uniform<i8:f32, 2.000000e+00:128> to i8
// CHECK-NEXT: %[[CST:[-a-z0-9_]+]] = arith.constant 2.000000e+00 : f32
// CHECK-NEXT: %[[C128_I64:[-a-z0-9_]+]] = arith.constant 128 : i64
// CHECK-NEXT: %[[V1:[-a-z0-9_]+]] = arith.sitofp %[[V0]] : i8 to f32
// CHECK-NEXT: %[[V2:[-a-z0-9_]+]] = arith.sitofp %[[C128_I64]] : i64 to f32
// CHECK-NEXT: %[[V3:[-a-z0-9_]+]] = arith.subf %[[V1]], %[[V2]] : f32
// CHECK-NEXT: %[[V4:[-a-z0-9_]+]] = arith.mulf %[[V3]], %[[CST]] : f32
// CHECK-NEXT: return %[[V4]] : f32
func.func @wide(%x: !quant.uniform<i8:f32, 2.0:128>) -> f32 {
  %0 = quant.dcast %x : !quant.uniform<i8:f32, 2.0:128> to f32
  return %0 : f32
}

// -----

/// title: Look up blocks
/// spyre_only: false
/// Each element reads the parameters of its block.
// CHECK-LABEL: func.func @blocks(%arg0: tensor<4xf32>) -> tensor<4x!quant.uniform<i8:f32:{0:2}, {1.000000e+00, 2.000000e+00}>> {
// CHECK-NEXT: %[[CST:[-a-z0-9_]+]] = arith.constant dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf32>
// CHECK-NEXT: %[[CST_0:[-a-z0-9_]+]] = arith.constant dense<0> : tensor<2xi8>
// CHECK-NEXT: %[[V0:[-a-z0-9_]+]] = tensor.empty() : tensor<4xi8>
// CHECK-NEXT: %[[V1:[-a-z0-9_]+]] = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0 floordiv 2)>, affine_map<(d0) -> (d0 floordiv 2)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg0, %[[CST]], %[[CST_0]] : tensor<4xf32>, tensor<2xf32>, tensor<2xi8>) outs(%[[V0]] : tensor<4xi8>) {
// CHECK-NEXT: ^bb0(%[[IN:[-a-z0-9_]+]]: f32, %[[IN_1:[-a-z0-9_]+]]: f32, %[[IN_2:[-a-z0-9_]+]]: i8, %[[OUT:[-a-z0-9_]+]]: i8):
// CHECK-NEXT: %[[V3:[-a-z0-9_]+]] = arith.divf %[[IN]], %[[IN_1]] : f32
// CHECK-NEXT: %[[V4:[-a-z0-9_]+]] = arith.sitofp %[[IN_2]] : i8 to f32
// CHECK-NEXT: %[[V5:[-a-z0-9_]+]] = arith.addf %[[V3]], %[[V4]] : f32
// CHECK-NEXT: %[[V6:[-a-z0-9_]+]] = arith.fptosi %[[V5]] : f32 to i8
// CHECK-NEXT: linalg.yield %[[V6]] : i8
// CHECK-NEXT: } -> tensor<4xi8>
// CHECK-NEXT: %[[V2:[-a-z0-9_]+]] = quant.scast %[[V1]] : tensor<4xi8> to tensor<4x!quant.uniform<i8:f32:{0:2}, {1.000000e+00, 2.000000e+00}>>
// CHECK-NEXT: return %[[V2]] : tensor<4x!quant.uniform<i8:f32:{0:2}, {1.000000e+00, 2.000000e+00}>>
func.func @blocks(%x: tensor<4xf32>) -> tensor<4x!quant.uniform<i8:f32:{0:2}, {1.0, 2.0}>> {
  %0 = quant.qcast %x : tensor<4xf32> to tensor<4x!quant.uniform<i8:f32:{0:2}, {1.0, 2.0}>>
  return %0 : tensor<4x!quant.uniform<i8:f32:{0:2}, {1.0, 2.0}>>
}

// -----

/// title: Flatten an unranked tensor
/// spyre_only: false
/// The channels become the middle of three dimensions.
// CHECK-LABEL: func.func @unranked(%arg0: tensor<*x!quant.uniform<i8:f32:1, {1.000000e+00,2.000000e+00}>>) -> tensor<*xf32> {
// CHECK-NEXT: %[[V0:[-a-z0-9_]+]] = quant.scast %arg0 : tensor<*x!quant.uniform<i8:f32:1, {1.000000e+00,2.000000e+00}>> to tensor<*xi8>
// CHECK-NEXT: %[[C0:[-a-z0-9_]+]] = arith.constant 0 : index
// CHECK-NEXT: %[[C1:[-a-z0-9_]+]] = arith.constant 1 : index
// CHECK-NEXT: %[[RANK:[-a-z0-9_]+]] = tensor.rank %[[V0]] : tensor<*xi8>
// CHECK-NEXT: %[[C1_0:[-a-z0-9_]+]] = arith.constant 1 : index
// CHECK-NEXT: %[[V1:[-a-z0-9_]+]] = scf.for %arg1 = %[[C0]] to %[[C1_0]] step %[[C1]] iter_args(%arg2 = %[[C1]]) -> (index) {
// CHECK-NEXT: %[[DIM_7:[-a-z0-9_]+]] = tensor.dim %[[V0]], %arg1 : tensor<*xi8>
// CHECK-NEXT: %[[V5:[-a-z0-9_]+]] = arith.muli %arg2, %[[DIM_7]] : index
// CHECK-NEXT: scf.yield %[[V5]] : index
// CHECK-NEXT: }
// CHECK-NEXT: %[[C2:[-a-z0-9_]+]] = arith.constant 2 : index
// CHECK-NEXT: %[[V2:[-a-z0-9_]+]] = scf.for %arg1 = %[[C2]] to %[[RANK]] step %[[C1]] iter_args(%arg2 = %[[C1]]) -> (index) {
// CHECK-NEXT: %[[DIM_7:[-a-z0-9_]+]] = tensor.dim %[[V0]], %arg1 : tensor<*xi8>
// CHECK-NEXT: %[[V5:[-a-z0-9_]+]] = arith.muli %arg2, %[[DIM_7]] : index
// CHECK-NEXT: scf.yield %[[V5]] : index
// CHECK-NEXT: }
// CHECK-NEXT: %[[C2_1:[-a-z0-9_]+]] = arith.constant 2 : index
// CHECK-NEXT: %[[FROM_ELEMENTS:[-a-z0-9_]+]] = tensor.from_elements %[[V1]], %[[C2_1]], %[[V2]] : tensor<3xindex>
// CHECK-NEXT: %[[RESHAPE:[-a-z0-9_]+]] = tensor.reshape %[[V0]](%[[FROM_ELEMENTS]]) : (tensor<*xi8>, tensor<3xindex>) -> tensor<?x2x?xi8>
// CHECK-NEXT: %[[CST:[-a-z0-9_]+]] = arith.constant dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf32>
// CHECK-NEXT: %[[CST_2:[-a-z0-9_]+]] = arith.constant dense<0> : tensor<2xi8>
// CHECK-NEXT: %[[C0_3:[-a-z0-9_]+]] = arith.constant 0 : index
// CHECK-NEXT: %[[DIM:[-a-z0-9_]+]] = tensor.dim %[[RESHAPE]], %[[C0_3]] : tensor<?x2x?xi8>
// CHECK-NEXT: %[[C2_4:[-a-z0-9_]+]] = arith.constant 2 : index
// CHECK-NEXT: %[[DIM_5:[-a-z0-9_]+]] = tensor.dim %[[RESHAPE]], %[[C2_4]] : tensor<?x2x?xi8>
// CHECK-NEXT: %[[V3:[-a-z0-9_]+]] = tensor.empty(%[[DIM]], %[[DIM_5]]) : tensor<?x2x?xf32>
// CHECK-NEXT: %[[V4:[-a-z0-9_]+]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d1)>, affine_map<(d0, d1, d2) -> (d1)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel"]} ins(%[[RESHAPE]], %[[CST]], %[[CST_2]] : tensor<?x2x?xi8>, tensor<2xf32>, tensor<2xi8>) outs(%[[V3]] : tensor<?x2x?xf32>) {
// CHECK-NEXT: ^bb0(%[[IN:[-a-z0-9_]+]]: i8, %[[IN_7:[-a-z0-9_]+]]: f32, %[[IN_8:[-a-z0-9_]+]]: i8, %[[OUT:[-a-z0-9_]+]]: f32):
// CHECK-NEXT: %[[V5:[-a-z0-9_]+]] = arith.sitofp %[[IN]] : i8 to f32
// CHECK-NEXT: %[[V6:[-a-z0-9_]+]] = arith.sitofp %[[IN_8]] : i8 to f32
// CHECK-NEXT: %[[V7:[-a-z0-9_]+]] = arith.subf %[[V5]], %[[V6]] : f32
// CHECK-NEXT: %[[V8:[-a-z0-9_]+]] = arith.mulf %[[V7]], %[[IN_7]] : f32
// CHECK-NEXT: linalg.yield %[[V8]] : f32
// CHECK-NEXT: } -> tensor<?x2x?xf32>
// CHECK-NEXT: %[[GENERATED:[-a-z0-9_]+]] = tensor.generate %[[RANK]] {
// CHECK-NEXT: ^bb0(%arg1: index):
// CHECK-NEXT: %[[DIM_7:[-a-z0-9_]+]] = tensor.dim %[[V0]], %arg1 : tensor<*xi8>
// CHECK-NEXT: tensor.yield %[[DIM_7]] : index
// CHECK-NEXT: } : tensor<?xindex>
// CHECK-NEXT: %[[RESHAPE_6:[-a-z0-9_]+]] = tensor.reshape %[[V4]](%[[GENERATED]]) : (tensor<?x2x?xf32>, tensor<?xindex>) -> tensor<*xf32>
// CHECK-NEXT: return %[[RESHAPE_6]] : tensor<*xf32>
func.func @unranked(%x: tensor<*x!quant.uniform<i8:f32:1, {1.0, 2.0}>>) -> tensor<*xf32> {
  %0 = quant.dcast %x : tensor<*x!quant.uniform<i8:f32:1, {1.0, 2.0}>> to tensor<*xf32>
  return %0 : tensor<*xf32>
}

// -----

/// title: Refuse a type without a scale
/// spyre_only: false
/// Only `!quant.uniform` says what its integers mean.
func.func @any(%x: !quant.any<i8:f32>) -> f32 {
  // expected-error@+1 {{has no scale}}
  %0 = quant.dcast %x : !quant.any<i8:f32> to f32
  return %0 : f32
}
