// RUN: opt %s | FileCheck %s
// RUN: opt %s --mlir-print-op-generic | opt | FileCheck %s

func.func @ops(%arg0: i32, %arg1: f32, %arg2: i1, %arg3: vector<4xi1>, %arg4: vector<4xf32>, %arg5: memref<2xi32>, %arg6: f8E8M0FNU) {
  // CHECK: %c-3 = arith.constant -3 : index
  %c-3 = arith.constant -3 : index
  // CHECK: %c7_i8 = arith.constant 7 : i8
  %c7_i8 = arith.constant 7 : i8
  // CHECK: %true = arith.constant true
  %true = arith.constant true
  // CHECK: %cst = arith.constant dense<1.500000e+00> : vector<[4]xf32>
  %cst = arith.constant dense<1.500000e+00> : vector<[4]xf32>
  // CHECK: = arith.addi %arg0, %arg0 overflow<nsw, nuw> : i32
  %4 = arith.addi %arg0, %arg0 overflow<nsw, nuw> : i32
  // CHECK: = arith.divsi %arg0, %arg0 exact : i32
  %5 = arith.divsi %arg0, %arg0 exact : i32
  // CHECK: %sum, %overflow = arith.addui_extended %arg0, %arg0 : i32, i1
  %sum, %overflow = arith.addui_extended %arg0, %arg0 : i32, i1
  // CHECK: %low, %high = arith.mulsi_extended %arg0, %arg0 : i32
  %low, %high = arith.mulsi_extended %arg0, %arg0 : i32
  // CHECK: = arith.negf %arg1 fastmath<fast> : f32
  %8 = arith.negf %arg1 fastmath<fast> : f32
  // CHECK: = arith.mulf %arg1, %arg1 fastmath<nnan,ninf> : f32
  %9 = arith.mulf %arg1, %arg1 fastmath<nnan,ninf> : f32
  // CHECK: = arith.cmpi ule, %arg0, %arg0 : i32
  %10 = arith.cmpi ule, %arg0, %arg0 : i32
  // CHECK: = arith.cmpf true, %arg4, %arg4 fastmath<nsz> : vector<4xf32>
  %11 = arith.cmpf true, %arg4, %arg4 fastmath<nsz> : vector<4xf32>
  // CHECK: = arith.select %arg2, %arg4, %arg4 {note} : vector<4xf32>
  %12 = arith.select %arg2, %arg4, %arg4 {note} : vector<4xf32>
  // CHECK: = arith.select %arg3, %arg4, %arg4 : vector<4xi1>, vector<4xf32>
  %13 = arith.select %arg3, %arg4, %arg4 : vector<4xi1>, vector<4xf32>
  // CHECK: = arith.trunci %arg0 overflow<nuw> : i32 to i8
  %14 = arith.trunci %arg0 overflow<nuw> : i32 to i8
  // CHECK: = arith.truncf %arg1 downward fastmath<contract> : f32 to bf16
  %15 = arith.truncf %arg1 downward fastmath<contract> : f32 to bf16
  // CHECK: = arith.scaling_truncf %arg1, %arg6 upward : f32, f8E8M0FNU to f4E2M1FN
  %16 = arith.scaling_truncf %arg1, %arg6 upward : f32, f8E8M0FNU to f4E2M1FN
  // CHECK: = arith.index_cast %arg5 : memref<2xi32> to memref<2xindex>
  %17 = arith.index_cast %arg5 : memref<2xi32> to memref<2xindex>
  return
}
