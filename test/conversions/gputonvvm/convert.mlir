// RUN: opt %s --split-input-file --convert-gpu-to-nvvm=has-redux | FileCheck %s
// RUN: opt %s --convert-gpu-to-nvvm=has-redux --reconcile-unrealized-casts -o %t
// DEFINE: %{verify} = %llc-verify %t -march=nvptx64 -mcpu=sm_90
// RUN: %if host-supports-nvptx %{ %{verify} --module=kernel && %{verify} --module=lanes && %{verify} --module=runtime %}
// RUN: %if host-supports-nvptx %{ %{verify} --module=reduce && %{verify} --module=library && %{verify} --module=matrices %}

/// title: Lower a kernel
/// spyre_only: false
/// A block's buffer becomes a global, a thread's goes on the stack, and known sizes bound the registers.
// CHECK-LABEL: gpu.module @kernel
// CHECK-NEXT: llvm.mlir.global internal @__wg_k_0() {addr_space = 3 : i32} : !llvm.array<32 x f32>
// CHECK-NEXT: llvm.func @k(%arg0: !llvm.ptr<1>, %arg1: !llvm.ptr<1>, %arg2: i64)
// CHECK-SAME: nvvm.kernel, nvvm.maxntid = array<i32: 32, 1, 1>
// CHECK: llvm.alloca %{{.*}} x f32
// CHECK: nvvm.read.ptx.sreg.ntid.x range <i32, 1, 33>
// CHECK: nvvm.read.ptx.sreg.tid.x range <i32, 0, 32>
// CHECK: nvvm.barrier0
gpu.module @kernel {
  gpu.func @k(%out: memref<f32, #gpu.address_space<global>>) workgroup(%tile : memref<32xf32, #gpu.address_space<workgroup>>)
      private(%own : memref<2xf32, #gpu.address_space<private>>) kernel attributes {known_block_size = array<i32: 32, 1, 1>} {
    %i = gpu.global_id x
    gpu.barrier
    %x = memref.load %tile[%i] : memref<32xf32, #gpu.address_space<workgroup>>
    memref.store %x, %out[] : memref<f32, #gpu.address_space<global>>
    gpu.return
  }
}

// -----

/// title: Exchange values in a warp
/// spyre_only: false
/// A shuffle up may read from lane 0 on. A double takes two shuffles, and a half is widened.
// CHECK-LABEL: gpu.module @lanes
// CHECK: %[[FIRST:.*]] = llvm.mlir.constant(0 : i32)
// CHECK-NEXT: nvvm.shfl.sync up %{{.*}}, %arg0, %arg0, %[[FIRST]] : i32
// CHECK-COUNT-2: nvvm.shfl.sync bfly
// CHECK: nvvm.shfl.sync idx
// CHECK: nvvm.redux.sync umin
gpu.module @lanes {
  gpu.func @f(%n: i32, %d: f64, %h: f16) -> (i32, f64, f16, i32) {
    %a, %p = gpu.shuffle up %n, %n, %n : i32
    %b, %q = gpu.shuffle xor %d, %n, %n : f64
    %c, %r = gpu.shuffle idx %h, %n, %n : f16
    %least = gpu.subgroup_reduce minui %n uniform : (i32) -> i32
    gpu.return %a, %b, %c, %least : i32, f64, f16, i32
  }
}

// -----

/// title: Print and assert
/// spyre_only: false
/// Arguments are promoted as in C.
// CHECK-LABEL: gpu.module @runtime
// CHECK: llvm.mlir.global internal constant @printfFormat_0("%d %f\00")
// CHECK: llvm.alloca %{{.*}} x !llvm.struct<(i32, f64)>
// CHECK: llvm.call @vprintf
// CHECK: llvm.cond_br %arg2, ^bb2, ^bb1
// CHECK: llvm.call @__assertfail
gpu.module @runtime {
  gpu.func @f(%byte: i8, %x: f32, %ok: i1) kernel {
    gpu.printf "%d %f", %byte, %x : i8, f32
    cf.assert %ok, "not ok"
    gpu.return
  }
}

// -----

/// title: Reduce over a block
/// spyre_only: false
/// Warps meet in shared memory. In a loop, a third barrier keeps the next round from overwriting the result.
// CHECK-LABEL: gpu.module @reduce
// CHECK-NEXT: @__wg_f_0() {addr_space = 3 : i32} : !llvm.array<32 x f32>
// CHECK-COUNT-3: nvvm.barrier0
gpu.module @reduce {
  gpu.func @f(%x: f32, %again: i1) -> f32 {
    cf.br ^loop(%x : f32)
  ^loop(%y: f32):
    %sum = gpu.all_reduce add %y uniform {} : (f32) -> f32
    cf.cond_br %again, ^loop(%sum : f32), ^end
  ^end:
    gpu.return %sum : f32
  }
}

// -----

/// title: Call libdevice
/// spyre_only: false
/// A vector takes a call for each element, a half is computed as a float, and `afn` picks the fast version.
// CHECK-LABEL: gpu.module @library
// CHECK-COUNT-2: llvm.call @__nv_tanhf
// CHECK: llvm.fptrunc
// CHECK: llvm.call @__nv_fast_expf
// CHECK: llvm.call @__nv_isnand
// CHECK: llvm.call @__nv_sincos(
gpu.module @library {
  gpu.func @f(%v: vector<2xf16>, %x: f32, %d: f64) -> (vector<2xf16>, f32, i1, f64) {
    %a = math.tanh %v : vector<2xf16>
    %b = math.exp %x fastmath<afn> : f32
    %c = math.isnan %d : f64
    %sine, %cosine = math.sincos %d : f64
    gpu.return %a, %b, %c, %sine : vector<2xf16>, f32, i1, f64
  }
}

// -----

/// title: Multiply matrices in a warp
/// spyre_only: false
/// Each matrix becomes the registers of a wmma instruction.
// CHECK-LABEL: gpu.module @matrices
// CHECK: nvvm.wmma.load {{.*}}frag = #nvvm.mma_frag<a>, k = 16 : i32, layout = #nvvm.mma_layout<row>, m = 32 : i32, n = 8 : i32}
// CHECK: nvvm.wmma.load {{.*}}frag = #nvvm.mma_frag<b>, k = 16 : i32, layout = #nvvm.mma_layout<col>, m = 32 : i32, n = 8 : i32}
// CHECK: nvvm.wmma.mma
// CHECK-COUNT-4: llvm.fcmp "ogt"
// CHECK: nvvm.wmma.store
!A = !gpu.mma_matrix<32x16xf16, "AOp">
!B = !gpu.mma_matrix<16x8xf16, "BOp">
!C = !gpu.mma_matrix<32x8xf16, "COp">
gpu.module @matrices {
  gpu.func @f(%m: memref<32x32xf16>, %i: index, %x: f16) kernel {
    %a = gpu.subgroup_mma_load_matrix %m[%i, %i] {leadDimension = 32 : index} : memref<32x32xf16> -> !A
    %b = gpu.subgroup_mma_load_matrix %m[%i, %i] {leadDimension = 32 : index, transpose} : memref<32x32xf16> -> !B
    %c = gpu.subgroup_mma_constant_matrix %x : !C
    %d = gpu.subgroup_mma_compute %a, %b, %c {b_transpose} : !A, !B -> !C
    %e = gpu.subgroup_mma_elementwise maxf %d, %c : (!C, !C) -> !C
    gpu.subgroup_mma_store_matrix %e, %m[%i, %i] {leadDimension = 32 : index} : !C, memref<32x32xf16>
    gpu.return
  }
}
