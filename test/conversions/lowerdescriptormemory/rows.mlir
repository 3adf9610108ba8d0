// RUN: opt %s --split-input-file --lower-descriptor-memory | FileCheck %s

/// title: Gather rows of a table
/// tags: gather
/// spyre_only: false
/// The indirect tile reads the row numbers from the array that they were loaded from.
// CHECK-LABEL: @gather(
// CHECK: %[[ROWS:.*]] = ktdp.construct_memory_view {{.*}} : memref<256xsi32>
// CHECK: %[[I:.*]] = arith.index_cast %arg2
// CHECK: %[[TABLE:.*]] = ktdp.construct_memory_view {{.*}} : memref<512x128xf16>
// CHECK-NOT: construct_memory_view
// CHECK: %[[Y:.*]] = arith.index_cast %arg3
// CHECK: intermediate_variables(%[[Q:.*]], %[[C:.*]]) %[[TABLE]][ind(%[[ROWS]][%[[I]] + %[[Q]]]), (%[[Y]] + %[[C]])]
// CHECK: ktdp.load {{.*}} -> tensor<32x64xf16>
tt.func @gather(%p: !tt.ptr<f16>, %r: !tt.ptr<i32>, %i: i32, %y: i32) -> tensor<32x64xf16> {
  %c256_i32 = arith.constant 256 : i32
  %c1_i64 = arith.constant 1 : i64
  %c512_i32 = arith.constant 512 : i32
  %c128_i32 = arith.constant 128 : i32
  %c128_i64 = arith.constant 128 : i64
  %row_desc = tt.make_tensor_descriptor %r, [%c256_i32], [%c1_i64] : <i32>, <32xsi32>
  %rows = tt.descriptor_load %row_desc[%i] : !tt.tensordesc<32xsi32> -> tensor<32xi32>
  %d = tt.make_tensor_descriptor %p, [%c512_i32, %c128_i32], [%c128_i64, %c1_i64] : <f16>, <1x64xf16>
  %g = tt.descriptor_gather %d[%rows, %y] : (!tt.tensordesc<1x64xf16>, tensor<32xi32>, i32) -> tensor<32x64xf16>
  tt.return %g : tensor<32x64xf16>
}

// -----

/// title: Gather single elements
/// tags: gather
/// spyre_only: true
/// Describe the vector as one column.
// CHECK-LABEL: @elements(
// CHECK: construct_indirect_access_tile {{.*}} -> !ktdp.access_tile<32x1xindex>
tt.func @elements(%p: !tt.ptr<f16>, %r: !tt.ptr<i32>, %i: i32, %y: i32) -> tensor<32x1xf16> {
  %c32_i32 = arith.constant 32 : i32
  %c1_i64 = arith.constant 1 : i64
  %c0_i32 = arith.constant 0 : i32
  %c1024_i32 = arith.constant 1024 : i32
  %c1_i32 = arith.constant 1 : i32
  %row_desc = tt.make_tensor_descriptor %r, [%c32_i32], [%c1_i64] : <i32>, <32xsi32>
  %rows = tt.descriptor_load %row_desc[%c0_i32] : !tt.tensordesc<32xsi32> -> tensor<32xi32>
  %d = tt.make_tensor_descriptor %p, [%c1024_i32, %c1_i32], [%c1_i64, %c1_i64] : <f16>, <1x1xf16>
  %g = tt.descriptor_gather %d[%rows, %c0_i32] : (!tt.tensordesc<1x1xf16>, tensor<32xi32>, i32) -> tensor<32x1xf16>
  tt.return %g : tensor<32x1xf16>
}

// -----

/// title: Scatter blocks by a matrix of rows
/// tags: scatter
/// spyre_only: true
/// Only dim 0 is indirect, and only dim 1 has an offset.
// CHECK-LABEL: @scatter(
// CHECK: intermediate_variables(%[[A:.*]], %[[B:.*]], %[[C:.*]], %[[D:.*]]) %{{.*}}[ind(%{{.*}}[%{{.*}} + %[[A]], %{{.*}} + %[[B]]]), (%{{.*}} + %[[C]]), (%[[D]])]
// CHECK: ktdp.store %arg4, {{.*}} : tensor<8x4x16x128xf16>
tt.func @scatter(%p: !tt.ptr<f16>, %r: !tt.ptr<i32>, %i: i32, %y: i32, %data: tensor<8x4x16x128xf16>) {
  %c16_i32 = arith.constant 16 : i32
  %c4_i32 = arith.constant 4 : i32
  %c4_i64 = arith.constant 4 : i64
  %c1_i64 = arith.constant 1 : i64
  %c0_i32 = arith.constant 0 : i32
  %c512_i32 = arith.constant 512 : i32
  %c32_i32 = arith.constant 32 : i32
  %c128_i32 = arith.constant 128 : i32
  %c4096_i64 = arith.constant 4096 : i64
  %c128_i64 = arith.constant 128 : i64
  %row_desc = tt.make_tensor_descriptor %r, [%c16_i32, %c4_i32], [%c4_i64, %c1_i64] : <i32>, <8x4xsi32>
  %rows = tt.descriptor_load %row_desc[%i, %c0_i32] : !tt.tensordesc<8x4xsi32> -> tensor<8x4xi32>
  %d = tt.make_tensor_descriptor %p, [%c512_i32, %c32_i32, %c128_i32], [%c4096_i64, %c128_i64, %c1_i64] : <f16>, <1x16x128xf16>
  tt.descriptor_scatter %d[%rows, %y], %data : !tt.tensordesc<1x16x128xf16>, tensor<8x4xi32>, i32, tensor<8x4x16x128xf16>
  tt.return
}

// -----

/// title: Gather along an inner axis
/// tags: gather
/// spyre_only: true
/// List the axis first, with its own stride.
// CHECK-LABEL: @inner_axis(
// CHECK: sizes: [64, 8, 16, 2, 64], strides: [2048, 131072, 128, 64, 1]
// CHECK: construct_indirect_access_tile {{.*}} -> !ktdp.access_tile<32x1x16x2x64xindex>
tt.func @inner_axis(%p: !tt.ptr<f16>, %r: !tt.ptr<i32>, %i: i32, %y: i32) -> tensor<32x1x16x2x64xf16> {
  %c32_i32 = arith.constant 32 : i32
  %c1_i64 = arith.constant 1 : i64
  %c0_i32 = arith.constant 0 : i32
  %c64_i32 = arith.constant 64 : i32
  %c8_i32 = arith.constant 8 : i32
  %c16_i32 = arith.constant 16 : i32
  %c2_i32 = arith.constant 2 : i32
  %c2048_i64 = arith.constant 2048 : i64
  %c131072_i64 = arith.constant 131072 : i64
  %c128_i64 = arith.constant 128 : i64
  %c64_i64 = arith.constant 64 : i64
  %row_desc = tt.make_tensor_descriptor %r, [%c32_i32], [%c1_i64] : <i32>, <32xsi32>
  %rows = tt.descriptor_load %row_desc[%c0_i32] : !tt.tensordesc<32xsi32> -> tensor<32xi32>
  %d = tt.make_tensor_descriptor %p, [%c64_i32, %c8_i32, %c16_i32, %c2_i32, %c64_i32], [%c2048_i64, %c131072_i64, %c128_i64, %c64_i64, %c1_i64] : <f16>, <1x1x16x2x64xf16>
  %g = tt.descriptor_gather %d[%rows, %y] : (!tt.tensordesc<1x1x16x2x64xf16>, tensor<32xi32>, i32) -> tensor<32x1x16x2x64xf16>
  tt.return %g : tensor<32x1x16x2x64xf16>
}

// -----

/// title: Gather rows that were computed
/// tags: gather
/// spyre_only: false
/// The row numbers go through the scratchpad.
// CHECK-LABEL: @computed(
// CHECK: %[[LOCAL:.*]] = ktdp.construct_memory_view {{.*}}memory_space<ct_local>} : memref<32xi32>
// CHECK-NEXT: %[[TILE:.*]] = ktdp.construct_access_tile %[[LOCAL]]
// CHECK-NEXT: ktdp.store %{{.*}}, %[[TILE]]
// CHECK: ind(%[[LOCAL]][
tt.func @computed(%p: !tt.ptr<f16>, %rows: tensor<32xi32>) -> tensor<32x64xf16> {
  %c512_i32 = arith.constant 512 : i32
  %c128_i32 = arith.constant 128 : i32
  %c128_i64 = arith.constant 128 : i64
  %c1_i64 = arith.constant 1 : i64
  %c0_i32 = arith.constant 0 : i32
  %d = tt.make_tensor_descriptor %p, [%c512_i32, %c128_i32], [%c128_i64, %c1_i64] : <f16>, <1x64xf16>
  %g = tt.descriptor_gather %d[%rows, %c0_i32] : (!tt.tensordesc<1x64xf16>, tensor<32xi32>, i32) -> tensor<32x64xf16>
  tt.return %g : tensor<32x64xf16>
}

// -----

/// title: Gather after the rows were overwritten
/// tags: gather
/// spyre_only: false
/// The gather uses the rows as they were loaded, not what their array now holds.
// CHECK-LABEL: @stale(
// CHECK: %[[LOCAL:.*]] = ktdp.construct_memory_view {{.*}}memory_space<ct_local>} : memref<32xi32>
// CHECK-NEXT: %[[TILE:.*]] = ktdp.construct_access_tile %[[LOCAL]]
// CHECK-NEXT: ktdp.store %{{.*}}, %[[TILE]]
// CHECK: ind(%[[LOCAL]][
tt.func @stale(%p: !tt.ptr<f16>, %r: !tt.ptr<i32>, %i: i32, %y: i32, %other: tensor<32xi32>) -> tensor<32x64xf16> {
  %c32_i32 = arith.constant 32 : i32
  %c1_i64 = arith.constant 1 : i64
  %c0_i32 = arith.constant 0 : i32
  %c512_i32 = arith.constant 512 : i32
  %c128_i32 = arith.constant 128 : i32
  %c128_i64 = arith.constant 128 : i64
  %row_desc = tt.make_tensor_descriptor %r, [%c32_i32], [%c1_i64] : <i32>, <32xsi32>
  %rows = tt.descriptor_load %row_desc[%c0_i32] : !tt.tensordesc<32xsi32> -> tensor<32xi32>
  tt.descriptor_store %row_desc[%c0_i32], %other : !tt.tensordesc<32xsi32>, tensor<32xi32>
  %d = tt.make_tensor_descriptor %p, [%c512_i32, %c128_i32], [%c128_i64, %c1_i64] : <f16>, <1x64xf16>
  %g = tt.descriptor_gather %d[%rows, %c0_i32] : (!tt.tensordesc<1x64xf16>, tensor<32xi32>, i32) -> tensor<32x64xf16>
  tt.return %g : tensor<32x64xf16>
}
