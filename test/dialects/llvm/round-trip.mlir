// RUN: opt %s | FileCheck %s
// RUN: opt %s --mlir-print-op-generic | opt | FileCheck %s

// CHECK: #di_composite_type = #llvm.di_composite_type<tag = DW_TAG_array_type, flags = "Public|Vector", elements = #llvm.di_subrange<count = 4 : i64>, #llvm.di_subrange<count = 5 : i64>>
#di_composite_type = #llvm.di_composite_type<tag = DW_TAG_array_type, flags = "Public|Vector", elements = #llvm.di_subrange<count = 4 : i64>, #llvm.di_subrange<count = 5 : i64>>
// CHECK: #di_file = #llvm.di_file<"a.c" in "/">
#di_file = #llvm.di_file<"a.c" in "/">
// CHECK: #di_local_variable = #llvm.di_local_variable<scope = #di_file, type = #di_composite_type>
#di_local_variable = #llvm.di_local_variable<scope = #di_file, type = #di_composite_type>
module {
  // CHECK: llvm.func @types(!llvm.array<2 x vector<4x!llvm.ptr>>, !llvm.struct<packed (i8, ptr<3>)>, !llvm.struct<"o", opaque>, !llvm.struct<"a", (struct<"b", (struct<"a">)>)>, !llvm.target<"spirv.Image", f32, 1>, ...)
  llvm.func @types(!llvm.array<2 x vector<4x!llvm.ptr>>, !llvm.struct<packed (i8, ptr<3>)>, !llvm.struct<"o", opaque>, !llvm.struct<"a", (struct<"b", (struct<"a">)>)>, !llvm.target<"spirv.Image", f32, 1>, ...)
  // CHECK: llvm.mlir.global internal thread_local unnamed_addr constant @text("hi") {addr_space = 0 : i32}
  llvm.mlir.global internal thread_local unnamed_addr constant @text("hi") {addr_space = 0 : i32}
  // CHECK: llvm.mlir.alias private @other : i8 {
  llvm.mlir.alias private @other : i8 {
    // CHECK: %0 = llvm.mlir.addressof @text : !llvm.ptr
    %0 = llvm.mlir.addressof @text : !llvm.ptr
    // CHECK: llvm.return %0 : !llvm.ptr
    llvm.return %0 : !llvm.ptr
  }
  // CHECK: llvm.func weak hidden fastcc @ops(%arg0: !llvm.ptr {llvm.align = 4 : i64}, %arg1: i32, %arg2: vector<2xf32>) -> i32 vscale_range(1, 2) attributes {frame_pointer = #llvm.framePointerKind<"non-leaf">, personality = @types} {
  llvm.func weak hidden fastcc @ops(%arg0: !llvm.ptr {llvm.align = 4 : i64}, %arg1: i32, %arg2: vector<2xf32>) -> i32 vscale_range(1, 2) attributes {frame_pointer = #llvm.framePointerKind<"non-leaf">, personality = @types} {
    // CHECK: %0 = llvm.shl %arg1, %arg1 overflow<nsw, nuw> : i32
    %0 = llvm.shl %arg1, %arg1 overflow<nsw, nuw> : i32
    // CHECK: %1 = llvm.alloca %arg1 x f32 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %1 = llvm.alloca %arg1 x f32 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    // CHECK: %2 = llvm.getelementptr inbounds|nuw %arg0[%arg1, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.array<2 x i32>
    %2 = llvm.getelementptr inbounds|nuw %arg0[%arg1, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.array<2 x i32>
    // CHECK: %3 = llvm.fcmp "uno" %arg2, %arg2 {fastmathFlags = #llvm.fastmath<fast>} : vector<2xf32>
    %3 = llvm.fcmp "uno" %arg2, %arg2 {fastmathFlags = #llvm.fastmath<fast>} : vector<2xf32>
    // CHECK: %4 = llvm.shufflevector %arg2, %arg2 [0, -1, 3] : vector<2xf32>
    %4 = llvm.shufflevector %arg2, %arg2 [0, -1, 3] : vector<2xf32>
    // CHECK: %5 = llvm.cmpxchg %arg0, %arg1, %arg1 seq_cst acquire : !llvm.ptr, i32
    %5 = llvm.cmpxchg %arg0, %arg1, %arg1 seq_cst acquire : !llvm.ptr, i32
    // CHECK: %6 = llvm.extractvalue %5[1] : !llvm.struct<(i32, i1)>
    %6 = llvm.extractvalue %5[1] : !llvm.struct<(i32, i1)>
    // CHECK: llvm.intr.assume %6 ["align"(%arg0, %arg1 : !llvm.ptr, i32)] : i1
    llvm.intr.assume %6 ["align"(%arg0, %arg1 : !llvm.ptr, i32)] : i1
    // CHECK: llvm.intr.dbg.declare #di_local_variable #llvm.di_expression<[DW_OP_LLVM_convert(16, DW_ATE_signed)]> = %1 : !llvm.ptr
    llvm.intr.dbg.declare #di_local_variable #llvm.di_expression<[DW_OP_LLVM_convert(16, DW_ATE_signed)]> = %1 : !llvm.ptr
    // CHECK: %7 = llvm.invoke %arg0(%arg1) to ^bb1 unwind ^bb2 : !llvm.ptr, (i32 {llvm.signext}) -> i32
    %7 = llvm.invoke %arg0(%arg1) to ^bb1 unwind ^bb2 : !llvm.ptr, (i32 {llvm.signext}) -> i32
  ^bb1:
    // CHECK: llvm.switch %arg1 : i32, ^bb1 [
    llvm.switch %arg1 : i32, ^bb1 [
      -1: ^bb3(%7 : i32)
    ]
  ^bb2:
    // CHECK: %8 = llvm.landingpad cleanup : i32
    %8 = llvm.landingpad cleanup : i32
    // CHECK: llvm.resume %8 : i32
    llvm.resume %8 : i32
  ^bb3(%9: i32):
    // CHECK: llvm.return %9 : i32
    llvm.return %9 : i32
  }
}
