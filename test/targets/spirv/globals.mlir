// RUN: translate %s --serialize-spirv -o %t.spv
// RUN: spirv-val %t.spv
// RUN: translate %t.spv --deserialize-spirv | FileCheck %s

// CHECK: spirv.module Physical64 OpenCL requires #spirv.vce<v1.4, [Kernel, Addresses, Linkage, Int8, Int64, Float64, GenericPointer], []>
spirv.module Physical64 OpenCL requires #spirv.vce<v1.4, [Kernel, Addresses, Linkage, Int8, Int64, Float64, GenericPointer], []> {
  // CHECK: spirv.SpecConstant @n spec_id(2) = -5 : i32
  // CHECK: spirv.SpecConstantComposite @pair (@n, @n) : vector<2xi32>
  // CHECK: spirv.GlobalVariable @v initializer(@pair) {alignment = 16 : i32, user_semantic = "pair"}
  spirv.SpecConstant @n spec_id(2) = -5 : i32
  spirv.SpecConstantComposite @pair (@n, @n) : vector<2xi32>
  spirv.GlobalVariable @v initializer(@pair) {alignment = 16 : i32, user_semantic = "pair"} : !spirv.ptr<vector<2xi32>, CrossWorkgroup>

  // CHECK: @list : !spirv.ptr<!spirv.struct<node, (i32, !spirv.ptr<!spirv.struct<node>, CrossWorkgroup>)>, CrossWorkgroup>
  spirv.GlobalVariable @list : !spirv.ptr<!spirv.struct<node, (i32, !spirv.ptr<!spirv.struct<node>, CrossWorkgroup>)>, CrossWorkgroup>

  // SPIR-V wants declarations before definitions.
  // CHECK: spirv.func @outside(f64) -> f64 "Pure" attributes {linkage_attributes = #spirv.linkage_attributes<linkage_name = "o", linkage_type = <Import>>}
  // CHECK: spirv.func @constants
  // CHECK: spirv.Constant -4294967297 : i64
  // CHECK: spirv.Constant -1 : i8
  // CHECK: spirv.Constant {{\[}}[1 : i32, 2 : i32], [3 : i32, 4 : i32]] : !spirv.array<2 x !spirv.array<2 x i32>>
  // CHECK: spirv.SpecConstantOperation wraps "spirv.IAdd"
  // CHECK: spirv.IMul %{{.*}} {no_signed_wrap} : i32
  spirv.func @constants() -> i32 "None" {
    %long = spirv.Constant -4294967297 : i64
    %byte = spirv.Constant 255 : ui8
    %table = spirv.Constant dense<[1, 2, 3, 4]> : tensor<4xi32> : !spirv.array<2 x !spirv.array<2 x i32>>
    %shifted = spirv.ShiftLeftLogical %long, %byte : i64, ui8
    %x = spirv.CompositeExtract %table[1 : i32, 0 : i32] : !spirv.array<2 x !spirv.array<2 x i32>>
    %n = spirv.mlir.referenceof @n : i32
    %twice = spirv.SpecConstantOperation wraps "spirv.IAdd"(%n, %n) : (i32, i32) -> i32
    %r = spirv.IMul %x, %twice {no_signed_wrap} : i32
    spirv.ReturnValue %r : i32
  }
  spirv.func @outside(f64) -> f64 "Pure" attributes {linkage_attributes = #spirv.linkage_attributes<linkage_name = "o", linkage_type = <Import>>}

  // CHECK-LABEL: @operands
  // CHECK: spirv.CL.fma %arg0, %arg0, %arg0 : f64
  // CHECK: spirv.CL.printf %arg1 %{{.*}}, %arg0 : !spirv.ptr<i8, UniformConstant>, f64, f64 -> i32
  // CHECK: spirv.GenericCastToPtrExplicit %arg2 : !spirv.ptr<f64, Generic> to !spirv.ptr<f64, Workgroup>
  // CHECK: spirv.CopyMemory "Workgroup" %{{.*}}, "Generic" %arg2 ["None"], ["Aligned", 8] : f64
  spirv.func @operands(%x: f64, %format: !spirv.ptr<i8, UniformConstant>, %p: !spirv.ptr<f64, Generic>) "None" {
    %y = spirv.CL.fma %x, %x, %x : f64
    %ok = spirv.CL.printf %format %y, %x : !spirv.ptr<i8, UniformConstant>, f64, f64 -> i32
    %q = spirv.GenericCastToPtrExplicit %p : !spirv.ptr<f64, Generic> to !spirv.ptr<f64, Workgroup>
    spirv.CopyMemory "Workgroup" %q, "Generic" %p, ["Aligned", 8] : f64
    spirv.Return
  }
}
