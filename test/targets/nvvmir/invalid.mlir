// RUN: translate --mlir-to-llvmir %s --split-input-file --verify-diagnostics

llvm.func @f(%barrier: !llvm.ptr<3>, %count: i32, %p: i1) {
  // expected-error@+1 {{lower it with --convert-nvvm-to-llvm first}}
  nvvm.mbarrier.init %barrier, %count, predicate = %p : !llvm.ptr<3>, i32, i1
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error@+1 {{reads a register of type}}
  %r = nvvm.read.ptx.sreg.clock64 : i32
  llvm.return
}

// -----

llvm.func @f(%ptr: !llvm.ptr, %size: i32) {
  // expected-error@+1 {{needs a constant for its operand 'size'}}
  nvvm.fence.proxy.acquire <cta> %ptr, %size
  llvm.return
}

// -----

llvm.func @f(%ptr: !llvm.ptr) {
  %c0 = llvm.mlir.constant(0 : i32) : i32
  // expected-error@+1 {{needs its operand 'size' to be from 128 to 128, but it is 0}}
  nvvm.fence.proxy.acquire <cta> %ptr, %c0
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error@+1 {{has a result only with a reduction}}
  %r = nvvm.barrier -> i32
  llvm.return
}

// -----

llvm.func @f(%tmem: !llvm.ptr<6>, %descA: i64, %descB: i64, %idesc: i32, %p: i1) {
  %c2 = llvm.mlir.constant(2 : i64) : i64
  // expected-error@+1 {{only for the kinds f16 and tf32}}
  nvvm.tcgen05.mma %tmem, %descA, %descB, %idesc, %p scale = %c2 {kind = #nvvm.tcgen05_mma_kind<i8>, ctaGroup = #nvvm.cta_group<cta_1>} : (!llvm.ptr<6>, i64, i64, i32, i1, i64)
  llvm.return
}

// -----

llvm.func @f(%x: i32, %a: f32) {
  %c0 = llvm.mlir.constant(0 : i32) : i32
  // expected-error@+1 {{expected 4 A operands}}
  %r = nvvm.mma.sp.sync A[%x, %x] B[%x, %x] C[%a, %a, %a, %a] sparseMetadata[%x] selector[%c0] {shape = #nvvm.shape<m = 16, n = 8, k = 64>, multiplicandAPtxType = #nvvm.mma_type<e4m3>, multiplicandBPtxType = #nvvm.mma_type<e4m3>} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  llvm.return
}
