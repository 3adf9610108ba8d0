package main

// These programs are for the passes of one target.

const vulkan = "spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader], [SPV_KHR_storage_buffer_storage_class]>, #spirv.resource_limits<>>"

var kernel = program{units: 1000, carried: "x: tensor<64xf32>; at: i32", head: `
tt.func public @f$n(%in: !tt.ptr<f32>, %out: !tt.ptr<f32>, %n: i32) {
  %c1 = arith.constant 1 : i64
  %c64 = arith.constant 64 : i32
  %x0 = arith.constant dense<0.0> : tensor<64xf32>
  %id = tt.get_program_id x : i32
  %at0 = arith.muli %id, %c64 : i32
  %source = tt.make_tensor_descriptor %in, [%n], [%c1] : <f32>, <tensor<64xf32>>
  %lanes = tt.make_range {end = 64 : i32, start = 0 : i32} : tensor<64xi32>
  %base = tt.splat %out : !tt.ptr<f32> -> tensor<64x!tt.ptr<f32>>
  %limit = tt.splat %n : i32 -> tensor<64xi32>`, unit: `
  %at$n = arith.addi %at$p, %c64 : i32
  %v$n = tt.descriptor_load %source[%at$n] : !tt.tensordesc<tensor<64xf32>> -> tensor<64xf32>
  %total$n = "tt.reduce"(%v$n) <{axis = 0 : i32}> ({
  ^bb0(%a: f32, %b: f32):
    %c = arith.addf %a, %b : f32
    tt.reduce.return %c : f32
  }) : (tensor<64xf32>) -> f32
  %totals$n = tt.splat %total$n : f32 -> tensor<64xf32>
  %x$n = arith.addf %x$p, %totals$n : tensor<64xf32>
  %start$n = tt.splat %at$n : i32 -> tensor<64xi32>
  %offsets$n = arith.addi %start$n, %lanes : tensor<64xi32>
  %mask$n = arith.cmpi slt, %offsets$n, %limit : tensor<64xi32>
  %to$n = tt.addptr %base, %offsets$n : tensor<64x!tt.ptr<f32>>, tensor<64xi32>
  tt.store %to$n, %x$n, %mask$n : tensor<64x!tt.ptr<f32>>`, tail: `
  tt.return
}`}

// pingPong swaps two descriptors in a loop, and adds into a third.
var pingPong = program{units: 2000, head: `
tt.func public @f$n(%p: !tt.ptr<i32>, %q: !tt.ptr<i32>, %r: !tt.ptr<i32>, %count: !tt.ptr<i32>) attributes {noinline = true} {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  %c64 = arith.constant 64 : i32
  %size = arith.constant 2048 : i32
  %stride = arith.constant 1 : i64
  %id = tt.get_program_id x : i32
  %at = arith.muli %id, %c64 : i32
  %a = tt.make_tensor_descriptor %p, [%size], [%stride] : <i32>, <64xi32>
  %b = tt.make_tensor_descriptor %q, [%size], [%stride] : <i32>, <64xi32>
  %sums = tt.make_tensor_descriptor %r, [%size], [%stride] : <i32>, <64xi32>`, unit: `
  %trips$n = tt.load %count : !tt.ptr<i32>
  %last$n:2 = scf.for %i = %c0 to %trips$n step %c1 iter_args(%src = %a, %dst = %b) -> (!tt.tensordesc<64xi32>, !tt.tensordesc<64xi32>) : i32 {
    %t = tt.descriptor_load %src[%at] : !tt.tensordesc<64xi32> -> tensor<64xi32>
    tt.descriptor_store %dst[%at], %t : !tt.tensordesc<64xi32>, tensor<64xi32>
    tt.descriptor_reduce add, %sums[%at], %t : !tt.tensordesc<64xi32>, tensor<64xi32>
    scf.yield %dst, %src : !tt.tensordesc<64xi32>, !tt.tensordesc<64xi32>
  }`, tail: `
  tt.return
}`}

// sticks works on an array with a stick layout.
var sticks = program{units: 2000, head: `
tt.func public @f$n(%p: !tt.ptr<f16>) {
  %c0 = arith.constant 0 : i32
  %c8 = arith.constant 8 : i32
  %c128 = arith.constant 128 : i32
  %row = arith.constant 128 : i64
  %column = arith.constant 1 : i64
  %zeros = arith.constant dense<0.0> : tensor<8x128xf16>
  %d = tt.make_tensor_descriptor %p, [%c8, %c128], [%row, %column] : <f16>, <8x128xf16>
  tt.spyre_tensor_layout %d {phys_src = array<i64: 1, 0, 1>, phys_op = array<i64: 1, 0, 2>, phys_arg = array<i64: 64, 0, 64>} : <8x128xf16>`, unit: `
  %x$n = tt.descriptor_load %d[%c0, %c0] : !tt.tensordesc<8x128xf16> -> tensor<8x128xf16>
  %y$n = arith.mulf %x$n, %x$n : tensor<8x128xf16>
  tt.descriptor_store %d[%c0, %c0], %y$n : !tt.tensordesc<8x128xf16>, tensor<8x128xf16>`, tail: `
  tt.return
}`}

var allReduces = program{units: 3000, carried: "x: tensor<8xf32>", head: `
tt.func @f$n(%x0: tensor<8xf32>, %zeros: tensor<8xf32>) -> tensor<8xf32> {`, unit: `
  %x$n = tt.inter_tile_reduce partials(%x$p : tensor<8xf32>) identities(%zeros : tensor<8xf32>) axis = "k" mode = "all_reduce" combiner = "add"
      {numWkSlicesPerDim = {k = 2}, coreIdToWkSlice = [{k = 0}, {k = 1}]} -> (tensor<8xf32>)`, tail: `
  tt.return %x$p : tensor<8xf32>
}`}

// squares is what Spyre's scheduler accepts.
var squares = program{units: 4000, head: `
tt.func public @f$n(%p: !tt.ptr<f16>) {
  %c64 = arith.constant 64 : i32
  %size = arith.constant 2048 : i32
  %stride = arith.constant 1 : i64
  %d = tt.make_tensor_descriptor %p, [%size], [%stride] : <f16>, <64xf16>
  %id = tt.get_program_id x : i32
  %at = arith.muli %id, %c64 : i32`, unit: `
  %x$n = tt.descriptor_load %d[%at] : !tt.tensordesc<64xf16> -> tensor<64xf16>
  %y$n = arith.mulf %x$n, %x$n : tensor<64xf16>
  tt.descriptor_store %d[%at], %y$n : !tt.tensordesc<64xf16>, tensor<64xf16>`, tail: `
  tt.return
}`}

// pointers has what Triton's own simplifications match.
var pointers = program{units: 4000, attributes: "tt.hint", carried: "p: tensor<64x!tt.ptr<f32>>", head: `
tt.func public @f$n(%p0: tensor<64x!tt.ptr<f32>>, %x: f32) {
  %ones = arith.constant dense<1> : tensor<64xi32>`, unit: `
  %next$n = tt.addptr %p$p, %ones : tensor<64x!tt.ptr<f32>>, tensor<64xi32>
  %p$n = tt.addptr %next$n, %ones : tensor<64x!tt.ptr<f32>>, tensor<64xi32>
  %xs$n = tt.splat %x : f32 -> tensor<64xf32>
  %ys$n = math.exp %xs$n : tensor<64xf32>
  tt.store %p$n, %ys$n : tensor<64x!tt.ptr<f32>>`, tail: `
  tt.return
}`}

var barriers = program{units: 20000, only: "many long", head: `
llvm.func @f$n(%barrier: !llvm.ptr<3>, %count: i32, %p: i1) {`, unit: `
  nvvm.mbarrier.init %barrier, %count, predicate = %p : !llvm.ptr<3>, i32, i1`, tail: `
  llvm.return
}`}

// In resources, two variables share a binding.
var resources = program{units: 3000, attributes: vulkan, only: "many long", head: `
spirv.module Logical GLSL450 {
spirv.GlobalVariable @scalars bind(0, 0) {aliased} : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>, StorageBuffer>
spirv.GlobalVariable @vectors bind(0, 0) {aliased} : !spirv.ptr<!spirv.struct<(!spirv.rtarray<vector<4xf32>, stride=16> [0])>, StorageBuffer>
spirv.func @f$n(%i: i32, %count: !spirv.ptr<i32, StorageBuffer>, %v0: vector<2xf32>) -> vector<2xf32> "None" {
  %zero = spirv.Constant 0 : i32`, unit: `
  %all$n = spirv.mlir.addressof @scalars : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>, StorageBuffer>
  %at$n = spirv.AccessChain %all$n[%zero, %i]
      : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>, StorageBuffer>, i32, i32 -> !spirv.ptr<f32, StorageBuffer>
  %x$n = spirv.Load "StorageBuffer" %at$n : f32
  %half$n = spirv.CompositeInsert %x$n, %v0[0 : i32] : f32 into vector<2xf32>
  %whole$n = spirv.CompositeInsert %x$n, %half$n[1 : i32] : f32 into vector<2xf32>
  %v$n = spirv.FAdd %whole$n, %v$p : vector<2xf32>
  %old$n = spirv.AtomicIIncrement <Device> <AcquireRelease> %count : !spirv.ptr<i32, StorageBuffer>
  %low$n = spirv.FOrdLessThan %x$n, %x1 : f32
  %least$n = spirv.Select %low$n, %x$n, %x1 : i1, f32`, tail: `
  spirv.ReturnValue %v$p : vector<2xf32>
}
}`}

// In structs, each unit has a variable without a layout.
var structs = program{units: 6000, only: "many long", head: `
spirv.module Logical GLSL450 {`, unit: `
spirv.GlobalVariable @data$n bind(0, $n) : !spirv.ptr<!spirv.struct<(f32, i32)>, StorageBuffer>
spirv.func @read$n() -> i32 "None" {
  %one = spirv.Constant 1 : i32
  %data = spirv.mlir.addressof @data$n : !spirv.ptr<!spirv.struct<(f32, i32)>, StorageBuffer>
  %at = spirv.AccessChain %data[%one] : !spirv.ptr<!spirv.struct<(f32, i32)>, StorageBuffer>, i32 -> !spirv.ptr<i32, StorageBuffer>
  %x = spirv.Load "StorageBuffer" %at : i32
  spirv.ReturnValue %x : i32
}`, tail: `
}`}

// computeKernels is ready for conversion to SPIR-V.
var computeKernels = program{units: 6000, attributes: vulkan, carried: "x: f32", head: `
gpu.module @kernels$n {
gpu.func @f$n(%m: memref<64xf32, #spirv.storage_class<StorageBuffer>>, %x0: f32) kernel
    attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [64, 1, 1]>} {`, unit: `
  %i$n = gpu.thread_id x
  %v$n = memref.load %m[%i$n] : memref<64xf32, #spirv.storage_class<StorageBuffer>>
  %x$n = arith.addf %v$n, %x$p : f32
  memref.store %x$n, %m[%i$n] : memref<64xf32, #spirv.storage_class<StorageBuffer>>`, tail: `
  gpu.return
}
}`}
