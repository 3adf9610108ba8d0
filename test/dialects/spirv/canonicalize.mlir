// RUN: opt %s --canonicalize | FileCheck %s

// CHECK-LABEL: @identities
// CHECK-DAG: %[[TRUE:.*]] = spirv.Constant true
// CHECK-DAG: %[[ZERO:.*]] = spirv.Constant 0 : i32
// CHECK: return %arg0, %[[ZERO]], %[[TRUE]]
func.func @identities(%x: i32) -> (i32, i32, i1) {
  %one = spirv.Constant 1 : i32
  %a = spirv.IMul %one, %x : i32
  %b = spirv.Not %a : i32
  %c = spirv.Not %b : i32
  %d = spirv.BitwiseXor %c, %x : i32
  %e = spirv.ULessThanEqual %x, %c : i32
  return %c, %d, %e : i32, i32, i1
}

// CHECK-LABEL: @remainders
// CHECK-DAG: %[[MOD:.*]] = spirv.Constant dense<[2, -2, 0]>
// CHECK-DAG: %[[REM:.*]] = spirv.Constant dense<[-1, 1, 0]>
// CHECK: return %[[MOD]], %[[REM]]
func.func @remainders() -> (vector<3xi8>, vector<3xi8>) {
  %a = spirv.Constant dense<[-7, 7, -128]> : vector<3xi8>
  %b = spirv.Constant dense<[3, -3, 2]> : vector<3xi8>
  %mod = spirv.SMod %a, %b : vector<3xi8>
  %rem = spirv.SRem %a, %b : vector<3xi8>
  return %mod, %rem : vector<3xi8>, vector<3xi8>
}

// CHECK-LABEL: @undefined_results_stay
// CHECK: spirv.SDiv
// CHECK: spirv.ShiftLeftLogical
func.func @undefined_results_stay() -> (i8, i8) {
  %least = spirv.Constant -128 : i8
  %minus = spirv.Constant -1 : i8
  %a = spirv.SDiv %least, %minus : i8
  %b = spirv.ShiftLeftLogical %least, %minus : i8, i8
  return %a, %b : i8, i8
}

// The sum comes first, and the carry second.
// CHECK-LABEL: @carry_of_zero
// CHECK: spirv.CompositeConstruct %arg0, %cst0_i32
func.func @carry_of_zero(%x: i32) -> !spirv.struct<(i32, i32)> {
  %zero = spirv.Constant 0 : i32
  %r = spirv.IAddCarry %x, %zero : !spirv.struct<(i32, i32)>
  return %r : !spirv.struct<(i32, i32)>
}

!rows = !spirv.array<2 x !spirv.array<2 x i32>>

// The later insertion changes the row that is taken.
// CHECK-LABEL: @overlapping_insertions
// CHECK: %[[ROW:.*]] = spirv.CompositeExtract
// CHECK: return %[[ROW]], %arg2
func.func @overlapping_insertions(%all: !rows, %row: !spirv.array<2 x i32>, %x: i32) -> (!spirv.array<2 x i32>, i32) {
  %a = spirv.CompositeInsert %row, %all[0 : i32] : !spirv.array<2 x i32> into !rows
  %b = spirv.CompositeInsert %x, %a[0 : i32, 1 : i32] : i32 into !rows
  %c = spirv.CompositeExtract %b[0 : i32] : !rows
  %d = spirv.CompositeExtract %b[0 : i32, 1 : i32] : !rows
  return %c, %d : !spirv.array<2 x i32>, i32
}

// CHECK-LABEL: @flat_elements
// CHECK-NEXT: spirv.Constant 30 : i32
func.func @flat_elements() -> i32 {
  %all = spirv.Constant dense<[10, 20, 30, 40]> : tensor<4xi32> : !rows
  %x = spirv.CompositeExtract %all[1 : i32, 0 : i32] : !rows
  return %x : i32
}

// CHECK-LABEL: @wrapped_ops_stay
// CHECK: wraps "spirv.IAdd"
func.func @wrapped_ops_stay() -> i32 {
  %one = spirv.Constant 1 : i32
  %r = spirv.SpecConstantOperation wraps "spirv.IAdd"(%one, %one) : (i32, i32) -> i32
  return %r : i32
}

// CHECK-LABEL: @two_stores
// CHECK-NEXT: %[[P:.*]] = spirv.AccessChain %arg1[%arg2, %arg3]
// CHECK-NEXT: %[[X:.*]] = spirv.Select %arg0, %arg3, %arg2
// CHECK-NEXT: spirv.Store "Function" %[[P]], %[[X]] ["Volatile"]
func.func @two_stores(%c: i1, %all: !spirv.ptr<!rows, Function>, %i: i32, %j: i32) {
  %row = spirv.AccessChain %all[%i] : !spirv.ptr<!rows, Function>, i32 -> !spirv.ptr<!spirv.array<2 x i32>, Function>
  %p = spirv.AccessChain %row[%j] : !spirv.ptr<!spirv.array<2 x i32>, Function>, i32 -> !spirv.ptr<i32, Function>
  spirv.mlir.selection {
    spirv.BranchConditional %c, ^then, ^else
  ^else:
    spirv.Store "Function" %p, %i ["Volatile"] : i32
    spirv.Branch ^merge
  ^then:
    spirv.Store "Function" %p, %j ["Volatile"] : i32
    spirv.Branch ^merge
  ^merge:
    spirv.mlir.merge
  }
  return
}
