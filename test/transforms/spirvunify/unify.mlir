// RUN: opt %s --split-input-file --verify-diagnostics --spirv-unify-aliased-resource --canonicalize | FileCheck %s

/// title: Read wide numbers from a buffer of vectors
/// Element 3 of the `i64` view is lanes 2 and 3 of vector 1. The entry point lists the one variable that is left.
// CHECK-NOT: @wide
// CHECK: spirv.GlobalVariable @vectors bind(0, 0) :
// CHECK: [%cst0_i32, %cst1_i32, %cst2_i32]
// CHECK: [%cst0_i32, %cst1_i32, %cst3_i32]
// CHECK: spirv.Bitcast {{.*}} : vector<2xf32> to i64
// CHECK: spirv.EntryPoint "GLCompute" @read, @vectors{{$}}
!wide = !spirv.ptr<!spirv.struct<(!spirv.rtarray<i64, stride=8> [0])>, StorageBuffer>
spirv.module Logical GLSL450 {
  spirv.GlobalVariable @wide bind(0, 0) {aliased} : !wide
  spirv.GlobalVariable @vectors bind(0, 0) {aliased} : !spirv.ptr<!spirv.struct<(!spirv.rtarray<vector<4xf32>, stride=16> [0])>, StorageBuffer>
  spirv.func @read() -> i64 "None" {
    %zero = spirv.Constant 0 : i32
    %three = spirv.Constant 3 : i32
    %wide = spirv.mlir.addressof @wide : !wide
    %at = spirv.AccessChain %wide[%zero, %three] : !wide, i32, i32 -> !spirv.ptr<i64, StorageBuffer>
    %r = spirv.Load "StorageBuffer" %at : i64
    spirv.ReturnValue %r : i64
  }
  spirv.EntryPoint "GLCompute" @read, @wide, @vectors
}

// -----

/// title: Write one lane through shorter vectors
/// Lane 3 of vector 1 is lane 1 of pair 3.
// CHECK-LABEL: spirv.func @write
// CHECK: %pairs_addr[%cst0_i32, %cst3_i32, %cst1_i32]
// CHECK-NEXT: %[[BITS:.*]] = spirv.Bitcast %arg0 : i32 to f32
// CHECK-NEXT: spirv.Store "StorageBuffer" %{{.*}}, %[[BITS]]
!quads = !spirv.ptr<!spirv.struct<(!spirv.rtarray<vector<4xi32>, stride=16> [0])>, StorageBuffer>
spirv.module Logical GLSL450 {
  spirv.GlobalVariable @quads bind(0, 0) {aliased} : !quads
  spirv.GlobalVariable @pairs bind(0, 0) {aliased} : !spirv.ptr<!spirv.struct<(!spirv.rtarray<vector<2xf32>, stride=8> [0])>, StorageBuffer>
  spirv.func @write(%x: i32) "None" {
    %zero = spirv.Constant 0 : i32
    %one = spirv.Constant 1 : i32
    %three = spirv.Constant 3 : i32
    %quads = spirv.mlir.addressof @quads : !quads
    %at = spirv.AccessChain %quads[%zero, %one, %three] : !quads, i32, i32, i32 -> !spirv.ptr<i32, StorageBuffer>
    spirv.Store "StorageBuffer" %at, %x : i32
    spirv.Return
  }
}

// -----

/// title: Leave a buffer with gaps
/// One view cannot reach the bytes between its elements.
// CHECK: @spaced bind(0, 0) {aliased}
// CHECK: @dense bind(0, 0) {aliased}
spirv.module Logical GLSL450 {
  spirv.GlobalVariable @spaced bind(0, 0) {aliased} : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=16> [0])>, StorageBuffer>
  spirv.GlobalVariable @dense bind(0, 0) {aliased} : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>, StorageBuffer>
}

// -----

/// title: Refuse to split an atomic
/// It would no longer be one access.
!wide = !spirv.ptr<!spirv.struct<(!spirv.rtarray<i64, stride=8> [0])>, StorageBuffer>
spirv.module Logical GLSL450 {
  spirv.GlobalVariable @wide bind(0, 0) {aliased} : !wide
  spirv.GlobalVariable @words bind(0, 0) {aliased} : !spirv.ptr<!spirv.struct<(!spirv.rtarray<i32, stride=4> [0])>, StorageBuffer>
  spirv.func @count() "None" {
    %zero = spirv.Constant 0 : i32
    %wide = spirv.mlir.addressof @wide : !wide
    %at = spirv.AccessChain %wide[%zero, %zero] : !wide, i32, i32 -> !spirv.ptr<i64, StorageBuffer>
    // expected-error @+1 {{failed to legalize operation 'spirv.AtomicIIncrement'}}
    %old = spirv.AtomicIIncrement <Device> <None> %at : !spirv.ptr<i64, StorageBuffer>
    spirv.Return
  }
}
