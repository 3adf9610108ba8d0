// RUN: opt %s | opt | FileCheck %s
// RUN: opt %s --mlir-print-op-generic | opt | FileCheck %s

// CHECK: gpu.module @plain [#nvvm.target]
gpu.module @plain [#nvvm.target<O = 2, chip = "sm_50">] {}

// CHECK: gpu.module @unchecked [#nvvm.target<O = 3, flags = {fast}, link = ["a.bc"], verifyTarget = false>]
gpu.module @unchecked [#nvvm.target<verifyTarget = false, link = ["a.bc"], flags = {fast}, O = 3>] {
  nvvm.cluster.wait
}

// CHECK-LABEL: @syntax
llvm.func @syntax(%d: f64, %response: i128, %global: !llvm.ptr<1>, %size: i32) {
  // CHECK-NEXT: nvvm.mma.sync A[%arg0] B[%arg0] C[%arg0, %arg0] {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, shape =
  %0 = nvvm.mma.sync A[%d] B[%d] C[%d, %d] {shape = #nvvm.shape<m = 8, n = 8, k = 4>, layoutA = #nvvm.mma_layout<row>,
    layoutB = #nvvm.mma_layout<col>} : (f64, f64, f64) -> !llvm.struct<(f64, f64)>
  // CHECK-NEXT: nvvm.clusterlaunchcontrol.query.cancel query = is_canceled, %arg1 : i1
  %1 = nvvm.clusterlaunchcontrol.query.cancel query = is_canceled, %response : i1
  // CHECK-NEXT: nvvm.cp.async.bulk.prefetch %arg2, %arg3 : <1>
  nvvm.cp.async.bulk.prefetch %global, %size : !llvm.ptr<1>
  llvm.return
}
