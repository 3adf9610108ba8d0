// RUN: opt %s --split-input-file --verify-diagnostics

// expected-error@+1 {{attached to unexpected op}}
module attributes {nvvm.kernel} {}

// -----

// expected-error@+1 {{maximum 3 index}}
llvm.func @f() attributes {nvvm.maxntid = array<i32>}

// -----

// expected-error@+1 {{must be used along with}}
llvm.func @f() attributes {nvvm.blocksareclusters}

// -----

// expected-error@+1 {{also have attribute 'llvm.byval'}}
llvm.func @f(!llvm.ptr {nvvm.grid_constant}) attributes {nvvm.kernel}

// -----

// expected-error@+1 {{between 0 and 3}}
module attributes {demo.target = #nvvm.target<O = 4>} {}

// -----

// expected-error@+1 {{is not supported on sm_90}}
gpu.module @m [#nvvm.target<chip = "sm_90">] { nvvm.wgmma.fence.aligned }

// -----

// expected-error@+1 {{is not supported on sm_80}}
gpu.module @m [#nvvm.target<chip = "sm_80">] { nvvm.cluster.wait }

// -----

llvm.func @f() {
  // expected-error@+1 {{invalid range attribute}}
  %r = nvvm.read.ptx.sreg.tid.x range <i32, 7, 7> : i32
  llvm.return
}

// -----

llvm.func @f(%x: i32, %mask: i32) {
  // expected-error@+1 {{'fmin' redux kind unsupported}}
  %r = nvvm.redux.sync fmin %x, %mask : i32 -> i32
  llvm.return
}

// -----

llvm.func @f(%mask: i32, %x: i32, %offset: i32, %clamp: i32) {
  // expected-error@+1 {{expected the result to be of type}}
  %r = nvvm.shfl.sync up %mask, %x, %offset, %clamp {return_value_and_is_valid} : i32 -> i32
  llvm.return
}

// -----

llvm.func @f(%selector: i32, %x: i32) {
  // expected-error@+1 {{requires 'hi' operand}}
  %r = nvvm.prmt <f4e> %selector, %x : i32
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error@+1 {{exactly one of}}
  nvvm.pmevent
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error@+1 {{multiple of 8}}
  nvvm.setmaxregister increase 100
  llvm.return
}

// -----

llvm.func @f(%count: i32) {
  // expected-error@+1 {{barrier id is missing}}
  nvvm.barrier number_of_threads = %count
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error@+1 {{requires space attribute}}
  nvvm.fence.proxy {kind = #nvvm.proxy_kind<async.shared>}
  llvm.return
}

// -----

llvm.func @f(%remote: !llvm.ptr<7>) {
  // expected-error@+1 {{cannot return any value}}
  %r = nvvm.mbarrier.arrive %remote : !llvm.ptr<7> -> i64
  llvm.return
}

// -----

llvm.func @f(%barrier: !llvm.ptr<3>, %size: i32) {
  // expected-error@+1 {{either CTA or Cluster}}
  nvvm.mbarrier.expect_tx %barrier, %size {scope = #nvvm.mem_scope<gpu>} : !llvm.ptr<3>, i32
  llvm.return
}

// -----

llvm.func @f(%shared: !llvm.ptr<3>, %global: !llvm.ptr<1>) {
  // expected-error@+1 {{only support for 16 bytes}}
  nvvm.cp.async.shared.global %shared, %global, 8, cache = cg : !llvm.ptr<3>, !llvm.ptr<1>
  llvm.return
}

// -----

llvm.func @f(%global: !llvm.ptr<1>) {
  // expected-error@+1 {{requires a generic pointer}}
  nvvm.prefetch level = L1 uniform, %global : !llvm.ptr<1>
  llvm.return
}

// -----

llvm.func @f(%map: !llvm.ptr, %x: i32) {
  // expected-error@+1 {{im2col offsets expected 1 (provided 0)}}
  nvvm.cp.async.bulk.tensor.prefetch %map, box[%x, %x, %x] {mode = #nvvm.tma_load_mode<im2col>} : !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%a: f32, %b: f32) {
  // expected-error@+1 {{supports only the types e2m3, e3m2}}
  %r = nvvm.convert.f32x2.to.f6x2 %a, %b : i16 (f16)
  llvm.return
}

// -----

llvm.func @f(%a: f32, %b: f32) {
  // expected-error@+1 {{random_bits is required}}
  %r = nvvm.convert.f32x2.to.f16x2 %a, %b {rnd = #nvvm.fp_rnd_mode<rs>} : vector<2xf16>
  llvm.return
}

// -----

llvm.func @f(%ptr: !llvm.ptr, %stride: i32, %a: f32) {
  // expected-error@+1 {{invalid attribute combination}}
  nvvm.wmma.store %ptr, %stride, %a {m = 8 : i32, n = 8 : i32, k = 4 : i32, layout = #nvvm.mma_layout<row>, eltype = #nvvm.mma_type<f32>} : !llvm.ptr, f32
  llvm.return
}

// -----

llvm.func @f(%d: f64) {
  // expected-error@+1 {{expected 2 C operands}}
  %r = nvvm.mma.sync A[%d] B[%d] C[%d] {shape = #nvvm.shape<m = 8, n = 8, k = 4>, layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>} : (f64, f64, f64) -> !llvm.struct<(f64, f64)>
  llvm.return
}

// -----

llvm.func @f(%x: i32) {
  // expected-error@+1 {{cannot be inferred}}
  %r = nvvm.mma.sync A[%x] B[%x] C[%x, %x] {shape = #nvvm.shape<m = 8, n = 8, k = 16>} : (i32, i32, i32) -> !llvm.struct<(i32, i32)>
  llvm.return
}

// -----

llvm.func @f(%descA: i64, %descB: i64, %acc: !llvm.struct<(f32, f32, f32, f32)>) {
  // expected-error@+1 {{shape 'k' must be 8}}
  %r = nvvm.wgmma.mma_async %descA, %descB, %acc, <m = 64, n = 8, k = 16>, D[<f32>, <one>], A[<tf32>, <one>, <row>], B[<tf32>, <one>, <col>] : !llvm.struct<(f32, f32, f32, f32)> -> !llvm.struct<(f32, f32, f32, f32)>
  llvm.return
}

// -----

llvm.func @f(%tmem: !llvm.ptr<6>) {
  // expected-error@+1 {{is too short}}
  %r = nvvm.tcgen05.ld %tmem {shape = #nvvm.tcgen05_ldst_shape<shape_16x256b>} : vector<2xi32>
  llvm.return
}

// -----

llvm.func @f(%tmem: !llvm.ptr<6>, %descA: i64, %descB: i64, %idesc: i32, %p: i1) {
  // expected-error@+1 {{only when matrix A is in tensor memory}}
  nvvm.tcgen05.mma %tmem, %descA, %descB, %idesc, %p {kind = #nvvm.tcgen05_mma_kind<f16>, ctaGroup = #nvvm.cta_group<cta_1>, aShift} : (!llvm.ptr<6>, i64, i64, i32, i1)
  llvm.return
}
