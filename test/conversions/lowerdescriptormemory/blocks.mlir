// RUN: opt %s --split-input-file --lower-descriptor-memory | FileCheck %s

/// title: Load a tile through a descriptor
/// tags: descriptor-load
/// spyre_only: false
/// The view has the shape of the array, and the tile that of the block.
// CHECK-LABEL: @load(
// CHECK: %[[BASE:.*]] = builtin.unrealized_conversion_cast %arg0 : !tt.ptr<f16> to index
// CHECK: %[[VIEW:.*]] = ktdp.construct_memory_view %[[BASE]], sizes: [1024], strides: [1] {{.*}} : memref<1024xf16>
// CHECK: %[[I:.*]] = arith.index_cast %arg1
// CHECK: %[[TILE:.*]] = ktdp.construct_access_tile %[[VIEW]][%[[I]]] {{.*}} -> !ktdp.access_tile<64xindex>
// CHECK: ktdp.load %[[TILE]] : <64xindex> -> tensor<64xf16>
tt.func @load(%p: !tt.ptr<f16>, %i: i32) -> tensor<64xf16> {
  %c1024_i32 = arith.constant 1024 : i32
  %c1_i64 = arith.constant 1 : i64
  %d = tt.make_tensor_descriptor %p, [%c1024_i32], [%c1_i64] : <f16>, <64xf16>
  %t = tt.descriptor_load %d[%i] : !tt.tensordesc<64xf16> -> tensor<64xf16>
  tt.return %t : tensor<64xf16>
}

// -----

/// title: Copy a block between two arrays
/// tags: descriptor-load, descriptor-store
/// spyre_only: false
/// Each descriptor gets a view of its own.
// CHECK-LABEL: @copy(
// CHECK: %[[IN:.*]] = ktdp.construct_memory_view {{.*}} sizes: [512, 64], strides: [64, 1]
// CHECK: %[[OUT:.*]] = ktdp.construct_memory_view {{.*}} sizes: [2048, 256], strides: [256, 1]
// CHECK: ktdp.construct_access_tile %[[IN]]
// CHECK: %[[DATA:.*]] = ktdp.load
// CHECK: %[[TILE:.*]] = ktdp.construct_access_tile %[[OUT]]
// CHECK: ktdp.store %[[DATA]], %[[TILE]] : tensor<32x64xbf16>
tt.func @copy(%p: !tt.ptr<bf16>, %q: !tt.ptr<bf16>, %i: i32) {
  %c512_i32 = arith.constant 512 : i32
  %c64_i32 = arith.constant 64 : i32
  %c64_i64 = arith.constant 64 : i64
  %c1_i64 = arith.constant 1 : i64
  %c2048_i32 = arith.constant 2048 : i32
  %c256_i32 = arith.constant 256 : i32
  %c256_i64 = arith.constant 256 : i64
  %c0_i32 = arith.constant 0 : i32
  %in = tt.make_tensor_descriptor %p, [%c512_i32, %c64_i32], [%c64_i64, %c1_i64] : <bf16>, <32x64xbf16>
  %out = tt.make_tensor_descriptor %q, [%c2048_i32, %c256_i32], [%c256_i64, %c1_i64] : <bf16>, <32x64xbf16>
  %t = tt.descriptor_load %in[%i, %c0_i32] : !tt.tensordesc<32x64xbf16> -> tensor<32x64xbf16>
  tt.descriptor_store %out[%i, %c64_i32], %t : !tt.tensordesc<32x64xbf16>, tensor<32x64xbf16>
  tt.return
}

// -----

/// title: Sizes known only at run time
/// tags: descriptor-load, dynamic-shape
/// spyre_only: false
/// Each size that is no constant becomes an operand of the view, and a symbol of its set.
// CHECK-LABEL: @dynamic(
// CHECK: %[[LOADED:.*]] = tt.load
// CHECK: %[[M:.*]] = arith.index_cast %arg1
// CHECK: %[[N:.*]] = arith.index_cast %[[LOADED]]
// CHECK: %[[S:.*]] = arith.index_cast %arg3 : i64
// CHECK: sizes: [%[[M]], %[[N]]], strides: [%[[S]], 1] {{.*}} : memref<?x?xf64>
tt.func @dynamic(%p: !tt.ptr<f64>, %m: i32, %count: !tt.ptr<i32>, %stride: i64) -> tensor<8x16xf64> {
  %c1_i64 = arith.constant 1 : i64
  %c0_i32 = arith.constant 0 : i32
  %n = tt.load %count : !tt.ptr<i32>
  %d = tt.make_tensor_descriptor %p, [%m, %n], [%stride, %c1_i64] : <f64>, <8x16xf64>
  %t = tt.descriptor_load %d[%c0_i32, %c0_i32] : !tt.tensordesc<8x16xf64> -> tensor<8x16xf64>
  tt.return %t : tensor<8x16xf64>
}

// -----

/// title: Descriptors outside and inside loops
/// tags: descriptor-load, loop
/// spyre_only: false
/// A view stands where its descriptor stood, and a tile where its access stood.
// CHECK-LABEL: @placement(
// CHECK: ktdp.construct_memory_view {{.*}} sizes: [512]
// CHECK: scf.for
// CHECK-NOT: construct_memory_view
// CHECK: ktdp.load
// CHECK: scf.if
// CHECK: ktdp.construct_memory_view {{.*}} sizes: [4096]
// CHECK: ktdp.store
tt.func @placement(%p: !tt.ptr<f32>, %c: i1) {
  %c512_i32 = arith.constant 512 : i32
  %c1_i64 = arith.constant 1 : i64
  %c0_i32 = arith.constant 0 : i32
  %c64_i32 = arith.constant 64 : i32
  %c4096_i32 = arith.constant 4096 : i32
  %outer = tt.make_tensor_descriptor %p, [%c512_i32], [%c1_i64] : <f32>, <64xf32>
  scf.for %i = %c0_i32 to %c512_i32 step %c64_i32 : i32 {
    %t = tt.descriptor_load %outer[%i] : !tt.tensordesc<64xf32> -> tensor<64xf32>
    scf.if %c {
      %inner = tt.make_tensor_descriptor %p, [%c4096_i32], [%c1_i64] : <f32>, <64xf32>
      tt.descriptor_store %inner[%i], %t : !tt.tensordesc<64xf32>, tensor<64xf32>
    }
  }
  tt.return
}

// -----

/// title: Load one matrix of a batch
/// tags: descriptor-load, reshape
/// spyre_only: false
/// A load may drop dims of size 1. The tile keeps them, and a reshape follows.
// CHECK-LABEL: @rank_reduced(
// CHECK: %[[BLOCK:.*]] = ktdp.load {{.*}} -> tensor<1x16x16xf16>
// CHECK: tt.reshape %[[BLOCK]] : tensor<1x16x16xf16> -> tensor<16x16xf16>
tt.func @rank_reduced(%p: !tt.ptr<f16>, %i: i32) -> tensor<16x16xf16> {
  %c4_i32 = arith.constant 4 : i32
  %c16_i32 = arith.constant 16 : i32
  %c256_i64 = arith.constant 256 : i64
  %c16_i64 = arith.constant 16 : i64
  %c1_i64 = arith.constant 1 : i64
  %c0_i32 = arith.constant 0 : i32
  %d = tt.make_tensor_descriptor %p, [%c4_i32, %c16_i32, %c16_i32], [%c256_i64, %c16_i64, %c1_i64] : <f16>, <1x16x16xf16>
  %t = tt.descriptor_load %d[%i, %c0_i32, %c0_i32] : !tt.tensordesc<1x16x16xf16> -> tensor<16x16xf16>
  tt.return %t : tensor<16x16xf16>
}
