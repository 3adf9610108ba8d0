// REQUIRES: llc-sm_100a || !llc
// RUN: translate --mlir-to-llvmir %s | FileCheck %s
// RUN: %if llc && host-supports-nvptx %{ translate --mlir-to-llvmir %s | %llc-verify -march=nvptx64 -mcpu=sm_100a -mattr=+ptx88 %}

// Conversions to and from narrow floats. Results are stored, so that the back end cannot drop the calls.

// CHECK-LABEL: define void @convert_float_to_tf32(
llvm.func @convert_float_to_tf32(%a: f32, %out: !llvm.ptr) {
  // CHECK: @llvm.nvvm.f2tf32.rna(float %0)
  %r0 = nvvm.convert.float.to.tf32 %a {rnd = #nvvm.fp_rnd_mode<rna>}
  llvm.store volatile %r0, %out : i32, !llvm.ptr
  // CHECK: @llvm.nvvm.f2tf32.rz.relu.satfinite(float %0)
  %r1 = nvvm.convert.float.to.tf32 %a {rnd = #nvvm.fp_rnd_mode<rz>, sat = #nvvm.sat_mode<satfinite>, relu = true}
  llvm.store volatile %r1, %out : i32, !llvm.ptr
  llvm.return
}

// CHECK-LABEL: define void @convert_f32x2_to_f4x2(
llvm.func @convert_f32x2_to_f4x2(%a: f32, %b: f32, %out: !llvm.ptr) {
  // CHECK: @llvm.nvvm.ff.to.e2m1x2.rn.satfinite(float %0, float %1)
  %r0 = nvvm.convert.f32x2.to.f4x2 %a, %b : i8 (f4E2M1FN)
  llvm.store volatile %r0, %out : i8, !llvm.ptr
  llvm.return
}

// CHECK-LABEL: define void @convert_f32x2_to_f6x2(
llvm.func @convert_f32x2_to_f6x2(%a: f32, %b: f32, %out: !llvm.ptr) {
  // CHECK: @llvm.nvvm.ff.to.e2m3x2.rn.satfinite(float %0, float %1)
  %r0 = nvvm.convert.f32x2.to.f6x2 %a, %b : i16 (f6E2M3FN)
  llvm.store volatile %r0, %out : i16, !llvm.ptr
  // CHECK: @llvm.nvvm.ff.to.e3m2x2.rn.relu.satfinite(float %0, float %1)
  %r1 = nvvm.convert.f32x2.to.f6x2 %a, %b {relu = true} : vector<2xi8> (f6E3M2FN)
  llvm.store volatile %r1, %out : vector<2xi8>, !llvm.ptr
  llvm.return
}

// CHECK-LABEL: define void @convert_f32x2_to_f8x2(
llvm.func @convert_f32x2_to_f8x2(%a: f32, %b: f32, %out: !llvm.ptr) {
  // CHECK: @llvm.nvvm.ff.to.ue8m0x2.rz(float %0, float %1)
  %r0 = nvvm.convert.f32x2.to.f8x2 %a, %b {rnd = #nvvm.fp_rnd_mode<rz>} : i16 (f8E8M0FNU)
  llvm.store volatile %r0, %out : i16, !llvm.ptr
  // CHECK: @llvm.nvvm.ff.to.ue8m0x2.rp.satfinite(float %0, float %1)
  %r1 = nvvm.convert.f32x2.to.f8x2 %a, %b {rnd = #nvvm.fp_rnd_mode<rp>, sat = #nvvm.sat_mode<satfinite>} : i16 (f8E8M0FNU)
  llvm.store volatile %r1, %out : i16, !llvm.ptr
  // CHECK: @llvm.nvvm.ff.to.e4m3x2.rn.relu(float %0, float %1)
  %r2 = nvvm.convert.f32x2.to.f8x2 %a, %b {rnd = #nvvm.fp_rnd_mode<rn>, sat = #nvvm.sat_mode<satfinite>, relu = true} : vector<2xi8> (f8E4M3FN)
  llvm.store volatile %r2, %out : vector<2xi8>, !llvm.ptr
  llvm.return
}

// CHECK-LABEL: define void @convert_f16x2_to_f8x2(
llvm.func @convert_f16x2_to_f8x2(%h: vector<2xf16>, %out: !llvm.ptr) {
  // CHECK: @llvm.nvvm.f16x2.to.e5m2x2.rn(<2 x half> %0)
  %r0 = nvvm.convert.f16x2.to.f8x2 %h : vector<2xf16> -> i16 (f8E5M2)
  llvm.store volatile %r0, %out : i16, !llvm.ptr
  llvm.return
}

// CHECK-LABEL: define void @convert_bf16x2_to_f8x2(
llvm.func @convert_bf16x2_to_f8x2(%brains: vector<2xbf16>, %out: !llvm.ptr) {
  // CHECK: @llvm.nvvm.bf16x2.to.ue8m0x2.rz(<2 x bfloat> %0)
  %r0 = nvvm.convert.bf16x2.to.f8x2 %brains {rnd = #nvvm.fp_rnd_mode<rz>} : vector<2xbf16> -> i16 (f8E8M0FNU)
  llvm.store volatile %r0, %out : i16, !llvm.ptr
  llvm.return
}

// CHECK-LABEL: define void @convert_f8x2_to_f16x2(
llvm.func @convert_f8x2_to_f16x2(%pair: vector<2xi8>, %out: !llvm.ptr) {
  // CHECK: @llvm.nvvm.e4m3x2.to.f16x2.rn(i16 %3)
  %r0 = nvvm.convert.f8x2.to.f16x2 %pair : vector<2xi8> (f8E4M3FN) -> vector<2xf16>
  llvm.store volatile %r0, %out : vector<2xf16>, !llvm.ptr
  llvm.return
}

// CHECK-LABEL: define void @convert_f8x2_to_bf16x2(
llvm.func @convert_f8x2_to_bf16x2(%pair: vector<2xi8>, %out: !llvm.ptr) {
  // CHECK: @llvm.nvvm.ue8m0x2.to.bf16x2(i16 %3)
  %r0 = nvvm.convert.f8x2.to.bf16x2 %pair : vector<2xi8> (f8E8M0FNU) -> vector<2xbf16>
  llvm.store volatile %r0, %out : vector<2xbf16>, !llvm.ptr
  llvm.return
}

// CHECK-LABEL: define void @convert_f6x2_to_f16x2(
llvm.func @convert_f6x2_to_f16x2(%pair: vector<2xi8>, %out: !llvm.ptr) {
  // CHECK: @llvm.nvvm.e2m3x2.to.f16x2.rn.relu(i16 %3)
  %r0 = nvvm.convert.f6x2.to.f16x2 %pair {relu = true} : vector<2xi8> (f6E2M3FN) -> vector<2xf16>
  llvm.store volatile %r0, %out : vector<2xf16>, !llvm.ptr
  llvm.return
}

// CHECK-LABEL: define void @convert_f4x2_to_f16x2(
llvm.func @convert_f4x2_to_f16x2(%byte: i8, %out: !llvm.ptr) {
  // CHECK: @llvm.nvvm.e2m1x2.to.f16x2.rn(i16 %3)
  %r0 = nvvm.convert.f4x2.to.f16x2 %byte : i8 (f4E2M1FN) -> vector<2xf16>
  llvm.store volatile %r0, %out : vector<2xf16>, !llvm.ptr
  llvm.return
}

// CHECK-LABEL: define void @convert_f32x2_to_f16x2(
llvm.func @convert_f32x2_to_f16x2(%a: f32, %b: f32, %out: !llvm.ptr) {
  // CHECK: @llvm.nvvm.ff2f16x2.rn(float %0, float %1)
  %r0 = nvvm.convert.f32x2.to.f16x2 %a, %b {rnd = #nvvm.fp_rnd_mode<rn>} : vector<2xf16>
  llvm.store volatile %r0, %out : vector<2xf16>, !llvm.ptr
  llvm.return
}

// CHECK-LABEL: define void @convert_f32x2_to_bf16x2(
llvm.func @convert_f32x2_to_bf16x2(%a: f32, %b: f32, %random: i32, %out: !llvm.ptr) {
  // CHECK: @llvm.nvvm.ff2bf16x2.rs(float %0, float %1, i32 %2)
  %r0 = nvvm.convert.f32x2.to.bf16x2 %a, %b, %random {rnd = #nvvm.fp_rnd_mode<rs>} : vector<2xbf16>
  llvm.store volatile %r0, %out : vector<2xbf16>, !llvm.ptr
  llvm.return
}

// CHECK-LABEL: define void @convert_f32x4_to_f8x4(
llvm.func @convert_f32x4_to_f8x4(%floats: vector<4xf32>, %random: i32, %out: !llvm.ptr) {
  // CHECK: @llvm.nvvm.f32x4.to.e4m3x4.rs.satfinite(<4 x float> %0, i32 %1)
  %r0 = nvvm.convert.f32x4.to.f8x4 %floats, %random : vector<4xf32> -> vector<4xi8> (f8E4M3FN)
  llvm.store volatile %r0, %out : vector<4xi8>, !llvm.ptr
  llvm.return
}

// CHECK-LABEL: define void @convert_f32x4_to_f6x4(
llvm.func @convert_f32x4_to_f6x4(%floats: vector<4xf32>, %random: i32, %out: !llvm.ptr) {
  // CHECK: @llvm.nvvm.f32x4.to.e3m2x4.rs.relu.satfinite(<4 x float> %0, i32 %1)
  %r0 = nvvm.convert.f32x4.to.f6x4 %floats, %random {relu = true} : vector<4xf32> -> vector<4xi8> (f6E3M2FN)
  llvm.store volatile %r0, %out : vector<4xi8>, !llvm.ptr
  llvm.return
}

// CHECK-LABEL: define void @convert_f32x4_to_f4x4(
llvm.func @convert_f32x4_to_f4x4(%floats: vector<4xf32>, %random: i32, %out: !llvm.ptr) {
  // CHECK: @llvm.nvvm.f32x4.to.e2m1x4.rs.satfinite(<4 x float> %0, i32 %1)
  %r0 = nvvm.convert.f32x4.to.f4x4 %floats, %random : vector<4xf32> -> i16 (f4E2M1FN)
  llvm.store volatile %r0, %out : i16, !llvm.ptr
  llvm.return
}
