// RUN: opt %s --convert-func-to-spirv | FileCheck %s
// RUN: opt %s --convert-func-to-spirv=emulate-lt-32-bit-scalar-types=false | FileCheck %s --check-prefix=EXACT

/// title: Lower a function and a call
/// spyre_only: false
/// An index, and a narrow number that the target lacks, take 32 bits.
// CHECK-LABEL: spirv.func @pick(%arg0: i32, %arg1: vector<2xf32>, %arg2: i32) -> i32 "None"
// CHECK-NEXT: %0 = spirv.FunctionCall @pick(%arg0, %arg1, %arg2) : (i32, vector<2xf32>, i32) -> i32
// CHECK-NEXT: spirv.ReturnValue %0 : i32
// EXACT-LABEL: func.func @pick
// EXACT-NEXT: call @pick
// EXACT-NEXT: return %0 : index
func.func @pick(%a: i8, %b: vector<2xf16>, %i: index) -> index {
  %r = call @pick(%a, %b, %i) : (i8, vector<2xf16>, index) -> index
  return %r : index
}

/// title: Pass buffers as pointers
/// spyre_only: false
/// The array spans the offset and every element, with narrow ones packed into words.
// CHECK-LABEL: spirv.func @buffers
// CHECK-SAME: !spirv.ptr<!spirv.struct<(!spirv.array<3 x i32, stride=4> [0])>, StorageBuffer>
// CHECK-SAME: !spirv.ptr<!spirv.struct<(!spirv.array<9 x f32>)>, Workgroup>
// CHECK-SAME: !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>, Uniform>
func.func @buffers(%packed: memref<9xi8, #spirv.storage_class<StorageBuffer>>,
                   %overlapping: memref<4x4xf32, strided<[1, 1], offset: 2>, #spirv.storage_class<Workgroup>>,
                   %open: memref<?xf32, #spirv.storage_class<Uniform>>) {
  return
}

/// title: Leave what SPIR-V cannot express
/// spyre_only: false
/// A function has at most one result, and 64 bits are never cut to 32.
// CHECK-LABEL: func.func @pair
// CHECK-LABEL: func.func @wide
func.func @pair(%a: f32) -> (f32, f32) {
  return %a, %a : f32, f32
}
func.func @wide(%a: i64) -> i64 {
  return %a : i64
}

// Casts that earlier conversions left cancel out.
// CHECK-LABEL: spirv.func @round_trip
// CHECK: spirv.ReturnValue %arg0
func.func @round_trip(%a: i32) -> i32 {
  %0 = builtin.unrealized_conversion_cast %a : i32 to index
  %1 = builtin.unrealized_conversion_cast %0 : index to i32
  return %1 : i32
}
