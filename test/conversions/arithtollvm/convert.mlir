// RUN: opt %s --split-input-file --allow-unregistered-dialect --convert-arith-to-llvm=index-bitwidth=32 | FileCheck %s

/// title: Carry flags over
/// spyre_only: false
/// Overflow, exactness, fast-math and rounding keep their meaning.
// CHECK: func.func @flags(%arg0: i32, %arg1: f32) {
// CHECK-NEXT: %0 = llvm.add %arg0, %arg0 overflow<nsw> : i32
// CHECK-NEXT: %1 = llvm.sdiv exact %0, %arg0 : i32
// CHECK-NEXT: %2 = llvm.fmul %arg1, %arg1 {fastmathFlags = #llvm.fastmath<nnan, reassoc>} : f32
// CHECK-NEXT: %3 = llvm.fcmp "ult" %2, %arg1 {fastmathFlags = #llvm.fastmath<ninf>} : f32
// CHECK-NEXT: %4 = llvm.icmp "ule" %1, %arg0 : i32
// CHECK-NEXT: %5 = llvm.intr.experimental.constrained.fptrunc %arg1 upward ignore : f32 to f16
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @flags(%i: i32, %f: f32) {
  %0 = arith.addi %i, %i overflow<nsw> : i32
  %1 = arith.divsi %0, %i exact : i32
  %2 = arith.mulf %f, %f fastmath<reassoc,nnan> : f32
  %3 = arith.cmpf ult, %2, %f fastmath<ninf> : f32
  %4 = arith.cmpi ule, %1, %i : i32
  %5 = arith.truncf %f upward : f32 to f16
  return
}

// -----

/// title: Give index a width
/// spyre_only: false
/// A cast extends, truncates or vanishes.
// CHECK: func.func @casts(%arg0: i8, %arg1: i32, %arg2: i64) -> index {
// CHECK-NEXT: %0 = llvm.zext %arg0 : i8 to i32
// CHECK-NEXT: %1 = llvm.trunc %arg2 : i64 to i32
// CHECK-NEXT: %2 = llvm.mlir.constant(7 : index) : i32
// CHECK-NEXT: %3 = llvm.intr.smax(%arg1, %2) : (i32, i32) -> i32
// CHECK-NEXT: %4 = builtin.unrealized_conversion_cast %3 : i32 to index
// CHECK-NEXT: return %4 : index
// CHECK-NEXT: }
func.func @casts(%a: i8, %b: i32, %c: i64) -> index {
  %0 = arith.index_castui %a : i8 to index
  %1 = arith.index_cast %b : i32 to index
  %2 = arith.index_cast %c : i64 to index
  %3 = arith.constant 7 : index
  %4 = arith.maxsi %1, %3 : index
  return %4 : index
}

// -----

/// title: Unroll a vector of two dimensions
/// spyre_only: false
/// It becomes an array of vectors.
// CHECK: func.func @rows(%arg0: vector<2x4xf32>) -> vector<2x4xf32> {
// CHECK-NEXT: %0 = builtin.unrealized_conversion_cast %arg0 : vector<2x4xf32> to !llvm.array<2 x vector<4xf32>>
// CHECK-NEXT: %1 = llvm.mlir.poison : !llvm.array<2 x vector<4xf32>>
// CHECK-NEXT: %2 = llvm.extractvalue %0[0] : !llvm.array<2 x vector<4xf32>>
// CHECK-NEXT: %3 = llvm.fneg %2 : vector<4xf32>
// CHECK-NEXT: %4 = llvm.insertvalue %3, %1[0] : !llvm.array<2 x vector<4xf32>>
// CHECK-NEXT: %5 = llvm.extractvalue %0[1] : !llvm.array<2 x vector<4xf32>>
// CHECK-NEXT: %6 = llvm.fneg %5 : vector<4xf32>
// CHECK-NEXT: %7 = llvm.insertvalue %6, %4[1] : !llvm.array<2 x vector<4xf32>>
// CHECK-NEXT: %8 = builtin.unrealized_conversion_cast %7 : !llvm.array<2 x vector<4xf32>> to vector<2x4xf32>
// CHECK-NEXT: return %8 : vector<2x4xf32>
// CHECK-NEXT: }
func.func @rows(%v: vector<2x4xf32>) -> vector<2x4xf32> {
  %0 = arith.negf %v : vector<2x4xf32>
  return %0 : vector<2x4xf32>
}

// -----

/// title: Lower extended arithmetic
/// spyre_only: false
/// A product is taken at twice the width, and a sum with its carry, row by row if need be.
// CHECK: func.func @extended(%arg0: i16, %arg1: vector<1x2xi8>) {
// CHECK-NEXT: %0 = builtin.unrealized_conversion_cast %arg1 : vector<1x2xi8> to !llvm.array<1 x vector<2xi8>>
// CHECK-NEXT: %1 = llvm.sext %arg0 : i16 to i32
// CHECK-NEXT: %2 = llvm.sext %arg0 : i16 to i32
// CHECK-NEXT: %3 = llvm.mul %1, %2 : i32
// CHECK-NEXT: %4 = llvm.trunc %3 : i32 to i16
// CHECK-NEXT: %5 = llvm.mlir.constant(16 : i32) : i32
// CHECK-NEXT: %6 = llvm.lshr %3, %5 : i32
// CHECK-NEXT: %7 = llvm.trunc %6 : i32 to i16
// CHECK-NEXT: %8 = llvm.mlir.poison : !llvm.array<1 x vector<2xi8>>
// CHECK-NEXT: %9 = llvm.mlir.poison : !llvm.array<1 x vector<2xi1>>
// CHECK-NEXT: %10 = llvm.extractvalue %0[0] : !llvm.array<1 x vector<2xi8>>
// CHECK-NEXT: %11 = llvm.extractvalue %0[0] : !llvm.array<1 x vector<2xi8>>
// CHECK-NEXT: %12 = "llvm.intr.uadd.with.overflow"(%10, %11) : (vector<2xi8>, vector<2xi8>) -> !llvm.struct<(vector<2xi8>, vector<2xi1>)>
// CHECK-NEXT: %13 = llvm.extractvalue %12[0] : !llvm.struct<(vector<2xi8>, vector<2xi1>)>
// CHECK-NEXT: %14 = llvm.extractvalue %12[1] : !llvm.struct<(vector<2xi8>, vector<2xi1>)>
// CHECK-NEXT: %15 = llvm.insertvalue %13, %8[0] : !llvm.array<1 x vector<2xi8>>
// CHECK-NEXT: %16 = llvm.insertvalue %14, %9[0] : !llvm.array<1 x vector<2xi1>>
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @extended(%a: i16, %v: vector<1x2xi8>) {
  %0:2 = arith.mulsi_extended %a, %a : i16
  %1:2 = arith.addui_extended %v, %v : vector<1x2xi8>, vector<1x2xi1>
  return
}

// -----

/// title: Leave what LLVM lacks
/// spyre_only: false
/// Tensors stay, and so does arithmetic on small floats, though their bits can be moved.
// CHECK: func.func @stays(%arg0: tensor<4xf32>, %arg1: f8E5M2, %arg2: i1) {
// CHECK-NEXT: %0 = builtin.unrealized_conversion_cast %arg1 : f8E5M2 to i8
// CHECK-NEXT: %1 = arith.addf %arg0, %arg0 : tensor<4xf32>
// CHECK-NEXT: %2 = arith.addf %arg1, %arg1 : f8E5M2
// CHECK-NEXT: %3 = builtin.unrealized_conversion_cast %2 : f8E5M2 to i8
// CHECK-NEXT: %4 = llvm.select %arg2, %0, %3 : i1, i8
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @stays(%t: tensor<4xf32>, %e: f8E5M2, %c: i1) {
  %0 = arith.addf %t, %t : tensor<4xf32>
  %1 = arith.addf %e, %e : f8E5M2
  %2 = arith.select %c, %e, %1 : f8E5M2
  return
}
