// RUN: opt %s --split-input-file --verify-diagnostics --decorate-spirv-composite-type-layout | FileCheck %s

/// title: Lay out a buffer
/// A vector of three is aligned like one of four, in an array too. Access chains follow the new types.
// CHECK: @data bind(0, 0) : !spirv.ptr<!spirv.struct<(f32 [0], !spirv.array<2 x vector<3xf32>, stride=16> [16], !spirv.matrix<2 x vector<2xf32>> [48, ColMajor, MatrixStride=8], !spirv.rtarray<i32, stride=8> [64])>, StorageBuffer>
// CHECK: @shared : !spirv.ptr<!spirv.struct<(f32)>, Workgroup>
// CHECK: spirv.AccessChain {{.*}} -> !spirv.ptr<!spirv.array<2 x vector<3xf32>, stride=16>, StorageBuffer>
!data = !spirv.ptr<!spirv.struct<(f32, !spirv.array<2 x vector<3xf32>>, !spirv.matrix<2 x vector<2xf32>>, !spirv.rtarray<i32, stride=8>)>, StorageBuffer>
!rows = !spirv.ptr<!spirv.array<2 x vector<3xf32>>, StorageBuffer>
spirv.module Logical GLSL450 {
  spirv.GlobalVariable @data bind(0, 0) : !data
  spirv.GlobalVariable @shared : !spirv.ptr<!spirv.struct<(f32)>, Workgroup>
  spirv.func @row() -> vector<3xf32> "None" {
    %one = spirv.Constant 1 : i32
    %data = spirv.mlir.addressof @data : !data
    %rows = spirv.AccessChain %data[%one] : !data, i32 -> !rows
    %row = spirv.AccessChain %rows[%one] : !rows, i32 -> !spirv.ptr<vector<3xf32>, StorageBuffer>
    %r = spirv.Load "StorageBuffer" %row : vector<3xf32>
    spirv.ReturnValue %r : vector<3xf32>
  }
}

// -----

/// title: Refuse what has no layout
/// Nothing can follow an array of unknown length.
spirv.module Logical GLSL450 {
  // expected-error @+1 {{cannot be laid out: only a struct's last member may be of unknown length}}
  spirv.GlobalVariable @data : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32>, f32)>, StorageBuffer>
}

// -----

/// title: Refuse a load of a whole struct
/// Its result would change type.
spirv.module Logical GLSL450 {
  spirv.GlobalVariable @data : !spirv.ptr<!spirv.struct<(f32)>, Uniform>
  spirv.func @whole() "None" {
    %data = spirv.mlir.addressof @data : !spirv.ptr<!spirv.struct<(f32)>, Uniform>
    // expected-error @+1 {{uses a whole composite that is being given a layout}}
    %all = spirv.Load "Uniform" %data : !spirv.struct<(f32)>
    spirv.Return
  }
}
