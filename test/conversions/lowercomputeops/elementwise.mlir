// RUN: opt %s --split-input-file --lower-compute-ops | FileCheck %s

/// title: Use Triton's own arithmetic
/// tags: elementwise
/// spyre_only: true
/// Each op becomes one or two of `arith` or `math`, on whole tiles. Those that are already of these dialects stay.
// CHECK-LABEL: @arithmetic(
// CHECK-NEXT: arith.addf %arg0, %arg0 : tensor<192xf32>
// CHECK-NEXT: math.sqrt
// CHECK-NEXT: arith.divf
// CHECK-NEXT: arith.maxnumf
// CHECK-NEXT: arith.minnumf
// CHECK-NEXT: arith.maximumf
// CHECK-NEXT: arith.minimumf
// CHECK-NEXT: arith.bitcast
// CHECK-NEXT: %[[HIGH:[a-z]*]] = arith.mului_extended
// CHECK-NEXT: tt.return %[[HIGH]]
tt.func @arithmetic(%x: tensor<192xf32>) -> tensor<192xi32> {
  %0 = arith.addf %x, %x : tensor<192xf32>
  %1 = tt.precise_sqrt %0 : tensor<192xf32>
  %2 = tt.precise_divf %1, %x : tensor<192xf32>
  %3 = tt.clampf %2, %x, %0, propagateNan = none : tensor<192xf32>
  %4 = tt.clampf %3, %x, %0, propagateNan = all : tensor<192xf32>
  %5 = tt.bitcast %4 : tensor<192xf32> -> tensor<192xi32>
  %6 = tt.mulhiui %5, %5 : tensor<192xi32>
  tt.return %6 : tensor<192xi32>
}

// -----

/// title: Convert between float formats
/// tags: elementwise, cast
/// spyre_only: false
/// The rounding mode is kept. Formats of one width meet in `f32`.
// CHECK-LABEL: @convert(
// CHECK-NEXT: arith.truncf %arg0 : f32 to f8E5M2
// CHECK-NEXT: arith.extf %{{.*}} : f8E5M2 to f32
// CHECK-NEXT: arith.truncf %{{.*}} toward_zero : f32 to bf16
// CHECK-NEXT: arith.extf %{{.*}} : bf16 to f32
// CHECK-NEXT: arith.truncf %{{.*}} : f32 to f16
tt.func @convert(%x: f32) -> f16 {
  %0 = tt.fp_to_fp %x, rounding = rtne : f32 -> f8E5M2
  %1 = tt.fp_to_fp %0 : f8E5M2 -> f32
  %2 = tt.fp_to_fp %1, rounding = rtz : f32 -> bf16
  %3 = tt.fp_to_fp %2 : bf16 -> f16
  tt.return %3 : f16
}

// -----

/// title: Call libdevice
/// tags: elementwise, extern
/// spyre_only: false
/// A function of NVIDIA's or AMD's device library becomes its equivalent in `math` or `arith`. Others stay, as do calls
/// whose types do not fit.
// CHECK-LABEL: @library(
// CHECK-NEXT: math.erf
// CHECK-NEXT: math.tanh
// CHECK-NEXT: math.fpowi
// CHECK-NEXT: %[[TEN:.*]] = arith.constant dense<1.000000e+01>
// CHECK-NEXT: math.powf %[[TEN]],
// CHECK-NEXT: math.fma
// CHECK-NEXT: symbol = "__nv_j0f"
// CHECK-NEXT: math.isinf
// CHECK-NEXT: arith.extui %{{.*}} : tensor<8xi1> to tensor<8xi32>
// CHECK-NEXT: math.ctpop
// CHECK-NEXT: symbol = "__nv_expf"
tt.func @library(%x: tensor<8xf32>, %n: tensor<8xi32>) -> tensor<8xi32> {
  %0 = tt.extern_elementwise %x {libname = "", libpath = "", pure = true, symbol = "__nv_erff"} : (tensor<8xf32>) -> tensor<8xf32>
  %1 = tt.extern_elementwise %0 {libname = "", libpath = "", pure = true, symbol = "__ocml_tanh_f32"} : (tensor<8xf32>) -> tensor<8xf32>
  %2 = tt.extern_elementwise %1, %n {libname = "", libpath = "", pure = true, symbol = "__nv_powif"} : (tensor<8xf32>, tensor<8xi32>) -> tensor<8xf32>
  %3 = tt.extern_elementwise %2 {libname = "", libpath = "", pure = true, symbol = "__nv_fast_exp10f"} : (tensor<8xf32>) -> tensor<8xf32>
  %4 = tt.extern_elementwise %3, %x, %x {libname = "", libpath = "", pure = true, symbol = "__nv_fmaf_rn"}
      : (tensor<8xf32>, tensor<8xf32>, tensor<8xf32>) -> tensor<8xf32>
  %5 = tt.extern_elementwise %4 {libname = "", libpath = "", pure = true, symbol = "__nv_j0f"} : (tensor<8xf32>) -> tensor<8xf32>
  %6 = tt.extern_elementwise %5 {libname = "", libpath = "", pure = true, symbol = "__nv_isinff"} : (tensor<8xf32>) -> tensor<8xi32>
  %7 = tt.extern_elementwise %6 {libname = "", libpath = "", pure = true, symbol = "__nv_popc"} : (tensor<8xi32>) -> tensor<8xi32>
  %8 = tt.extern_elementwise %7 {libname = "", libpath = "", pure = true, symbol = "__nv_expf"} : (tensor<8xi32>) -> tensor<8xi32>
  tt.return %8 : tensor<8xi32>
}

// -----

/// title: Map a scalar function over a tile
/// tags: elementwise, control-flow
/// spyre_only: false
/// The function becomes the body of a `linalg.generic`, inside an `scf.execute_region` if it branches.
// CHECK-LABEL: @map(
// CHECK: linalg.generic {{.*}} ins(%arg0 : tensor<8xf32>)
// CHECK: %[[PACK:.*]]:2 = scf.execute_region -> (f32, f32)
// CHECK: math.sqrt %in
// CHECK: linalg.yield %[[PACK]]#0
tt.func @map(%x: tensor<8xf32>, %root: i1) -> tensor<8xf32> {
  %r = "tt.map_elementwise"(%x) <{pack = 2 : i32}> ({
  ^bb0(%a: f32, %b: f32):
    cf.cond_br %root, ^roots, ^same
  ^roots:
    %0 = tt.precise_sqrt %a : f32
    %1 = tt.precise_sqrt %b : f32
    tt.map_elementwise.return %0, %1 : f32, f32
  ^same:
    tt.map_elementwise.return %a, %b : f32, f32
  }) : (tensor<8xf32>) -> tensor<8xf32>
  tt.return %r : tensor<8xf32>
}
