// RUN: opt %s --split-input-file --guard-ragged-edges=grid=4 | FileCheck %s

/// title: An array that is no multiple of the block
/// tags: ragged, descriptor-load, descriptor-store
/// spyre_only: false
/// The last tile is shorter. A load pads it with zeros, and a store writes only that part.
// CHECK-LABEL: @ragged(
// CHECK: %[[LEFT:.*]] = arith.subi %c200
// CHECK: %[[SOME:.*]] = arith.minsi %[[LEFT]], %c64
// CHECK: %[[N:.*]] = arith.maxsi %[[SOME]], %c0
// CHECK: symbols(%[[N]]) {{.*}} -> !ktdp.access_tile<?xindex>
// CHECK: %[[PART:.*]] = ktdp.load
// CHECK: arith.constant 0.000000e+00 : f16
// CHECK: %[[BLOCK:.*]] = tensor.pad %[[PART]] low[0] high[%
// CHECK: %[[KEPT:.*]] = tensor.extract_slice %[[BLOCK]][0] [%
// CHECK: ktdp.store %[[KEPT]]
tt.func @ragged(%p: !tt.ptr<f16>) {
  %c200_i32 = arith.constant 200 : i32
  %c1_i64 = arith.constant 1 : i64
  %c64_i32 = arith.constant 64 : i32
  %d = tt.make_tensor_descriptor %p, [%c200_i32], [%c1_i64] : <f16>, <64xf16>
  %pid_x = tt.get_program_id x : i32
  %i = arith.muli %pid_x, %c64_i32 : i32
  %t = tt.descriptor_load %d[%i] : !tt.tensordesc<64xf16> -> tensor<64xf16>
  tt.descriptor_store %d[%i], %t : !tt.tensordesc<64xf16>, tensor<64xf16>
  tt.return
}

// -----

/// title: A block that starts before the array
/// tags: ragged, descriptor-load
/// spyre_only: false
/// The padding, here NaN, goes in front.
// CHECK-LABEL: @negative(
// CHECK: -> !ktdp.access_tile<5xindex>
// CHECK: arith.constant 0x7E00 : f16
// CHECK: tensor.pad %{{.*}} low[3] high[0]
tt.func @negative(%p: !tt.ptr<f16>) -> tensor<8xf16> {
  %c100_i32 = arith.constant 100 : i32
  %c1_i64 = arith.constant 1 : i64
  %cm3_i32 = arith.constant -3 : i32
  %d = tt.make_tensor_descriptor %p, [%c100_i32], [%c1_i64] {padding = 2 : i32} : <f16>, <8xf16>
  %t = tt.descriptor_load %d[%cm3_i32] : !tt.tensordesc<8xf16> -> tensor<8xf16>
  tt.return %t : tensor<8xf16>
}

// -----

/// title: A grid that covers the array exactly
/// tags: descriptor-load
/// spyre_only: false
/// The grid bounds the program id, so the load needs no guard.
// CHECK-LABEL: @exact(
// CHECK-NOT: ktdp
// CHECK: tt.descriptor_load
tt.func @exact(%p: !tt.ptr<f16>) -> tensor<64xf16> {
  %c256_i32 = arith.constant 256 : i32
  %c1_i64 = arith.constant 1 : i64
  %c64_i32 = arith.constant 64 : i32
  %d = tt.make_tensor_descriptor %p, [%c256_i32], [%c1_i64] : <f16>, <64xf16>
  %pid_x = tt.get_program_id x : i32
  %i = arith.muli %pid_x, %c64_i32 : i32
  %t = tt.descriptor_load %d[%i] : !tt.tensordesc<64xf16> -> tensor<64xf16>
  tt.return %t : tensor<64xf16>
}

// -----

/// title: A size that the block divides
/// tags: descriptor-store, dynamic-shape, loop
/// spyre_only: false
/// With `tt.divisibility` on the size, a loop over whole blocks needs no guard.
// CHECK-LABEL: @divisible(
// CHECK-NOT: ktdp
// CHECK: tt.descriptor_store
tt.func @divisible(%p: !tt.ptr<f16>, %n: i32 {tt.divisibility = 16 : i32}, %t: tensor<16xf16>) {
  %c1_i64 = arith.constant 1 : i64
  %c0_i32 = arith.constant 0 : i32
  %c16_i32 = arith.constant 16 : i32
  %d = tt.make_tensor_descriptor %p, [%n], [%c1_i64] : <f16>, <16xf16>
  scf.for %i = %c0_i32 to %n step %c16_i32 : i32 {
    tt.descriptor_store %d[%i], %t : !tt.tensordesc<16xf16>, tensor<16xf16>
  }
  tt.return
}

// -----

/// title: An index that may wrap
/// tags: ragged, descriptor-load
/// spyre_only: false
/// The product can overflow `i32` and turn negative, so the start is guarded too.
// CHECK-LABEL: @wraps(
// CHECK: tensor.pad %{{.*}} low[%
tt.func @wraps(%p: !tt.ptr<f16>) -> tensor<64xf16> {
  %c2147483647_i32 = arith.constant 2147483647 : i32
  %c1_i64 = arith.constant 1 : i64
  %c1073741824_i32 = arith.constant 1073741824 : i32
  %d = tt.make_tensor_descriptor %p, [%c2147483647_i32], [%c1_i64] : <f16>, <64xf16>
  %pid_x = tt.get_program_id x : i32
  %i = arith.muli %pid_x, %c1073741824_i32 : i32
  %t = tt.descriptor_load %d[%i] : !tt.tensordesc<64xf16> -> tensor<64xf16>
  tt.return %t : tensor<64xf16>
}

// -----

/// title: Rows that may be out of bounds
/// tags: ragged, gather
/// spyre_only: false
/// The gather runs as one tile if every row is in bounds. Otherwise it goes row by row, and a bad row gives padding.
// CHECK-LABEL: @rows(
// CHECK: %[[OK:.*]] = scf.for
// CHECK: arith.cmpi ult
// CHECK: scf.if %[[OK]]
// CHECK-NEXT: tt.descriptor_gather
// CHECK: else
// CHECK: scf.for
// CHECK: -> !ktdp.access_tile<?x64xindex>
// CHECK: tensor.pad
// CHECK: tensor.insert_slice
tt.func @rows(%p: !tt.ptr<f16>, %rows: tensor<8xi32>) -> tensor<8x64xf16> {
  %c512_i32 = arith.constant 512 : i32
  %c128_i32 = arith.constant 128 : i32
  %c128_i64 = arith.constant 128 : i64
  %c1_i64 = arith.constant 1 : i64
  %c0_i32 = arith.constant 0 : i32
  %d = tt.make_tensor_descriptor %p, [%c512_i32, %c128_i32], [%c128_i64, %c1_i64] : <f16>, <1x64xf16>
  %g = tt.descriptor_gather %d[%rows, %c0_i32] : (!tt.tensordesc<1x64xf16>, tensor<8xi32>, i32) -> tensor<8x64xf16>
  tt.return %g : tensor<8x64xf16>
}

// -----

/// title: Store a block that lies before its array
/// tags: ragged, descriptor-store
/// spyre_only: false
/// Nothing is written.
// CHECK-LABEL: @before(
// CHECK-NOT: store
// CHECK: tt.return
tt.func @before(%p: !tt.ptr<f16>, %n: i32, %x: tensor<64xf16>) {
  %c1_i64 = arith.constant 1 : i64
  %start = arith.constant -64 : i32
  %d = tt.make_tensor_descriptor %p, [%n], [%c1_i64] : <f16>, <64xf16>
  tt.descriptor_store %d[%start], %x : !tt.tensordesc<64xf16>, tensor<64xf16>
  tt.return
}
