// RUN: opt %s --split-input-file | FileCheck %s
// RUN: opt %s --split-input-file --mlir-print-op-generic | opt --split-input-file | FileCheck %s

/// title: Casts and arithmetic
/// tags: elementwise
/// spyre_only: true
/// Each applies to scalars and to tensors of any size, not only powers of two.
tt.func @elementwise(%a: i64, %x: tensor<192xf32>, %i: i32) {
  // CHECK: tt.int_to_ptr %{{[^ ]+}} : i64 -> !tt.ptr<f32, 3>
  %p = tt.int_to_ptr %a : i64 -> !tt.ptr<f32, 3>
  // CHECK: tt.addptr %{{[^ ]+}}, %{{[^ ]+}} : !tt.ptr<f32, 3>, i32
  %q = tt.addptr %p, %i : !tt.ptr<f32, 3>, i32
  // CHECK: tt.ptr_to_int %{{[^ ]+}} : !tt.ptr<f32, 3> -> i64
  %0 = tt.ptr_to_int %q : !tt.ptr<f32, 3> -> i64
  // CHECK: tt.bitcast %{{[^ ]+}} : tensor<192xf32> -> tensor<192xi32>
  %1 = tt.bitcast %x : tensor<192xf32> -> tensor<192xi32>
  // CHECK: tt.fp_to_fp %{{[^ ]+}}, rounding = rtz : tensor<192xf32> -> tensor<192xf8E5M2>
  %2 = tt.fp_to_fp %x, rounding = rtz : tensor<192xf32> -> tensor<192xf8E5M2>
  // CHECK: tt.clampf %{{[^ ]+}}, %{{[^ ]+}}, %{{[^ ]+}}, propagateNan = all : tensor<192xf32>
  %3 = tt.clampf %x, %x, %x, propagateNan = all : tensor<192xf32>
  // CHECK: tt.precise_sqrt %{{[^ ]+}} : tensor<192xf32>
  %4 = tt.precise_sqrt %x : tensor<192xf32>
  // CHECK: tt.precise_divf %{{[^ ]+}}, %{{[^ ]+}} : tensor<192xf32>
  %5 = tt.precise_divf %x, %x : tensor<192xf32>
  // CHECK: tt.mulhiui %{{[^ ]+}}, %{{[^ ]+}} : i32
  %6 = tt.mulhiui %i, %i : i32
  // CHECK: tt.extern_elementwise %{{[^ ]+}} {libname = "", libpath = "", pure = true, symbol = "__nv_expf"} : (tensor<192xf32>) -> tensor<192xf32>
  %7 = tt.extern_elementwise %x {libname = "", libpath = "", pure = true, symbol = "__nv_expf"} : (tensor<192xf32>) -> tensor<192xf32>
  // CHECK: tt.elementwise_inline_asm "nop" {constraints = "=r,r", packed_element = 1 : i32, pure = false} %{{[^ ]+}} : i32 -> i32
  %8 = tt.elementwise_inline_asm "nop" {constraints = "=r,r", packed_element = 1 : i32, pure = false} %i : i32 -> i32
  tt.return
}

// -----

/// title: Read and write through pointers
/// tags: pointer-load, pointer-store
/// spyre_only: false
/// The types of the value, the mask and `other` follow from the pointers.
tt.func @pointers(%p: tensor<8x!tt.ptr<f32>>, %m: tensor<8xi1>, %x: tensor<8xf32>) {
  // CHECK: tt.load %{{[^ ]+}} : tensor<8x!tt.ptr<f32>>
  %0 = tt.load %p : tensor<8x!tt.ptr<f32>>
  // CHECK: tt.load %{{[^ ]+}}, %{{[^ ]+}}, %{{[^ ]+}} cacheModifier = ca evictionPolicy = evict_last {isVolatile = true} : tensor<8x!tt.ptr<f32>>
  %1 = tt.load %p, %m, %x cacheModifier = ca evictionPolicy = evict_last {isVolatile = true} : tensor<8x!tt.ptr<f32>>
  // CHECK: tt.store %{{[^ ]+}}, %{{[^ ]+}}, %{{[^ ]+}} evictionPolicy = evict_first {ignore_cta} : tensor<8x!tt.ptr<f32>>
  tt.store %p, %x, %m evictionPolicy = evict_first {ignore_cta} : tensor<8x!tt.ptr<f32>>
  // CHECK: tt.atomic_rmw fadd, acq_rel, gpu, %{{[^ ]+}}, %{{[^ ]+}}, %{{[^ ]+}} : (tensor<8x!tt.ptr<f32>>, tensor<8xf32>, tensor<8xi1>) -> tensor<8xf32>
  %2 = tt.atomic_rmw fadd, acq_rel, gpu, %p, %x, %m : (tensor<8x!tt.ptr<f32>>, tensor<8xf32>, tensor<8xi1>) -> tensor<8xf32>
  // CHECK: tt.atomic_cas relaxed, sys, %{{[^ ]+}}, %{{[^ ]+}}, %{{[^ ]+}} : (tensor<8x!tt.ptr<f32>>, tensor<8xf32>, tensor<8xf32>) -> tensor<8xf32>
  %3 = tt.atomic_cas relaxed, sys, %p, %x, %x : (tensor<8x!tt.ptr<f32>>, tensor<8xf32>, tensor<8xf32>) -> tensor<8xf32>
  tt.return
}

// -----

/// title: Change shapes
/// tags: reshape
/// spyre_only: false
/// None of these changes an element.
tt.func @shapes(%s: f32, %m: tensor<8xi1>, %one: tensor<1x1xf32>) {
  // CHECK: tt.make_range {end = 4 : i32, start = -4 : i32} : tensor<8xi32>
  %r = tt.make_range {end = 4 : i32, start = -4 : i32} : tensor<8xi32>
  // CHECK: tt.splat %{{[^ ]+}} : f32 -> tensor<8xf32>
  %t = tt.splat %s : f32 -> tensor<8xf32>
  // CHECK: tt.unsplat %{{[^ ]+}} : tensor<1x1xf32>
  %0 = tt.unsplat %one : tensor<1x1xf32>
  // CHECK: tt.expand_dims %{{[^ ]+}} {axis = 1 : i32} : tensor<8xf32> -> tensor<8x1xf32>
  %e = tt.expand_dims %t {axis = 1 : i32} : tensor<8xf32> -> tensor<8x1xf32>
  // CHECK: tt.broadcast %{{[^ ]+}} : tensor<8x1xf32> -> tensor<8x2xf32>
  %b = tt.broadcast %e : tensor<8x1xf32> -> tensor<8x2xf32>
  // CHECK: tt.reshape %{{[^ ]+}} allow_reorder efficient_layout : tensor<8x2xf32> -> tensor<16xf32>
  %1 = tt.reshape %b allow_reorder efficient_layout : tensor<8x2xf32> -> tensor<16xf32>
  // CHECK: tt.trans %{{[^ ]+}} {order = array<i32: 1, 0>} : tensor<8x2xf32> -> tensor<2x8xf32>
  %2 = tt.trans %b {order = array<i32: 1, 0>} : tensor<8x2xf32> -> tensor<2x8xf32>
  // CHECK: tt.split %{{[^ ]+}} : tensor<8x2xf32> -> tensor<8xf32>
  %x, %y = tt.split %b : tensor<8x2xf32> -> tensor<8xf32>
  // CHECK: tt.join %{{[^ ]+}}, %{{[^ ]+}} : tensor<8xf32> -> tensor<8x2xf32>
  %3 = tt.join %x, %y : tensor<8xf32> -> tensor<8x2xf32>
  // CHECK: tt.cat %{{[^ ]+}}, %{{[^ ]+}} : tensor<8xf32> -> tensor<16xf32>
  %4 = tt.cat %x, %y : tensor<8xf32> -> tensor<16xf32>
  // CHECK: tt.gather %{{[^ ]+}}[%{{[^ ]+}}] {axis = 0 : i32} : (tensor<8xf32>, tensor<8xi32>) -> tensor<8xf32>
  %5 = tt.gather %t[%r] {axis = 0 : i32} : (tensor<8xf32>, tensor<8xi32>) -> tensor<8xf32>
  // CHECK: tt.histogram %{{[^ ]+}}, %{{[^ ]+}} : tensor<8xi32> -> tensor<4xi32>
  %6 = tt.histogram %r, %m : tensor<8xi32> -> tensor<4xi32>
  tt.return
}

// -----

/// title: Multiply matrices
/// tags: dot
/// spyre_only: false
/// An `e2m1` operand packs two values into each byte.
tt.func @dots(%a: tensor<16x32xi8>, %b: tensor<64x16xbf16>, %s: tensor<16x2xi8>, %c: tensor<16x16xf32>) {
  // CHECK: tt.dot %{{[^ ]+}}, %{{[^ ]+}}, %{{[^ ]+}}, inputPrecision = tf32 : tensor<16x16xf32> * tensor<16x16xf32> -> tensor<16x16xf32>
  %0 = tt.dot %c, %c, %c, inputPrecision = tf32 : tensor<16x16xf32> * tensor<16x16xf32> -> tensor<16x16xf32>
  // CHECK: tt.dot_scaled %{{[^ ]+}} scale %{{[^ ]+}}, %{{[^ ]+}}, %{{[^ ]+}} lhs = e2m1 rhs = bf16 {fastMath = false} : tensor<16x32xi8>, tensor<16x2xi8> * tensor<64x16xbf16> -> tensor<16x16xf32>
  %1 = tt.dot_scaled %a scale %s, %b, %c lhs = e2m1 rhs = bf16 {fastMath = false} : tensor<16x32xi8>, tensor<16x2xi8> * tensor<64x16xbf16> -> tensor<16x16xf32>
  tt.return
}

// -----

/// title: Ops with a body
/// tags: reduce, scan
/// spyre_only: false
/// They have only the generic form.
tt.func @bodies(%t: tensor<4x8xf32>) {
  // CHECK: "tt.reduce"(%{{[^ ]+}}) <{axis = 1 : i32}> ({
  %0 = "tt.reduce"(%t) <{axis = 1 : i32}> ({
  ^bb0(%a: f32, %b: f32):
    // CHECK: tt.reduce.return %{{[^ ]+}} : f32
    tt.reduce.return %a : f32
  // CHECK: }) : (tensor<4x8xf32>) -> tensor<4xf32>
  }) : (tensor<4x8xf32>) -> tensor<4xf32>
  // CHECK: "tt.scan"(%{{[^ ]+}}) <{axis = 0 : i32, reverse = true}> ({
  %1 = "tt.scan"(%t) <{axis = 0 : i32, reverse = true}> ({
  ^bb0(%a: f32, %b: f32):
    // CHECK: tt.scan.return %{{[^ ]+}} : f32
    tt.scan.return %b : f32
  }) : (tensor<4x8xf32>) -> tensor<4x8xf32>
  // CHECK: "tt.map_elementwise"(%{{[^ ]+}}) <{pack = 2 : i32}> ({
  %2 = "tt.map_elementwise"(%t) <{pack = 2 : i32}> ({
  ^bb0(%a: f32, %b: f32):
    // CHECK: tt.map_elementwise.return %{{[^ ]+}}, %{{[^ ]+}} : f32, f32
    tt.map_elementwise.return %a, %b : f32, f32
  }) : (tensor<4x8xf32>) -> tensor<4x8xf32>
  tt.return
}

// -----

/// title: Access blocks through a descriptor
/// tags: descriptor-load, descriptor-store, descriptor-gather
/// spyre_only: false
/// A descriptor's integers may have a sign, which the tensors lack.
tt.func @descriptors(%p: !tt.ptr<i32>, %n: i32, %s: i64, %rows: tensor<2x4xi32>) {
  // CHECK: tt.make_tensor_descriptor %{{[^ ]+}}, [%{{[^ ]+}}, %{{[^ ]+}}], [%{{[^ ]+}}, %{{[^ ]+}}] {padding = 2 : i32} : <i32>, <1x8xsi32>
  %d = tt.make_tensor_descriptor %p, [%n, %n], [%s, %s] {padding = 2 : i32} : <i32>, <1x8xsi32>
  // CHECK: tt.descriptor_load %{{[^ ]+}}[%{{[^ ]+}}, %{{[^ ]+}}] cacheModifier = cg : !tt.tensordesc<1x8xsi32> -> tensor<8xi32>
  %t = tt.descriptor_load %d[%n, %n] cacheModifier = cg : !tt.tensordesc<1x8xsi32> -> tensor<8xi32>
  // CHECK: tt.descriptor_store %{{[^ ]+}}[%{{[^ ]+}}, %{{[^ ]+}}], %{{[^ ]+}} : !tt.tensordesc<1x8xsi32>, tensor<8xi32>
  tt.descriptor_store %d[%n, %n], %t : !tt.tensordesc<1x8xsi32>, tensor<8xi32>
  // CHECK: tt.descriptor_reduce max, %{{[^ ]+}}[%{{[^ ]+}}, %{{[^ ]+}}], %{{[^ ]+}} : !tt.tensordesc<1x8xsi32>, tensor<8xi32>
  tt.descriptor_reduce max, %d[%n, %n], %t : !tt.tensordesc<1x8xsi32>, tensor<8xi32>
  // CHECK: tt.descriptor_gather %{{[^ ]+}}[%{{[^ ]+}}, %{{[^ ]+}}] : (!tt.tensordesc<1x8xsi32>, tensor<2x4xi32>, i32) -> tensor<2x4x8xi32>
  %g = tt.descriptor_gather %d[%rows, %n] : (!tt.tensordesc<1x8xsi32>, tensor<2x4xi32>, i32) -> tensor<2x4x8xi32>
  // CHECK: tt.descriptor_scatter %{{[^ ]+}}[%{{[^ ]+}}, %{{[^ ]+}}], %{{[^ ]+}} : !tt.tensordesc<1x8xsi32>, tensor<2x4xi32>, i32, tensor<2x4x8xi32>
  tt.descriptor_scatter %d[%rows, %n], %g : !tt.tensordesc<1x8xsi32>, tensor<2x4xi32>, i32, tensor<2x4x8xi32>
  tt.return
}

// -----

/// title: Functions, the grid and debugging
/// tags: function, program-id
/// spyre_only: false
/// An explicit `public` is kept.
// CHECK: tt.func public @kernel(%arg0: i1 {tt.constancy = 1 : i32}) -> i32 attributes {noinline = false} {
tt.func public @kernel(%c: i1 {tt.constancy = 1 : i32}) -> i32 attributes {noinline = false} {
  // CHECK: tt.get_program_id z : i32
  %0 = tt.get_program_id z : i32
  // CHECK: tt.get_num_programs y : i32
  %1 = tt.get_num_programs y : i32
  // CHECK: tt.print "id" {hex = true, isSigned = array<i32: 1>} : %{{[^ ]+}} : i32
  tt.print "id" {hex = true, isSigned = array<i32: 1>} : %0 : i32
  // CHECK: tt.assert %{{[^ ]+}}, "no" : i1
  tt.assert %c, "no" : i1
  // CHECK: tt.call @kernel(%{{[^ ]+}}) : (i1) -> i32
  %2 = tt.call @kernel(%c) : (i1) -> i32
  // CHECK: tt.return %{{[^ ]+}} : i32
  tt.return %2 : i32
}

// -----

/// title: Spyre's own ops
/// tags: layout, inter-tile
/// spyre_only: true
/// A layout marker, and a reduction across programs.
tt.func @spyre(%d: !tt.tensordesc<32x128xf16>, %p: tensor<8xf32>) {
  // CHECK: tt.spyre_tensor_layout %{{[^ ]+}} {phys_arg = array<i64: 64, 0, 64>, phys_op = array<i64: 1, 0, 2>, phys_src = array<i64: 1, 0, 1>} : <32x128xf16>
  tt.spyre_tensor_layout %d {phys_arg = array<i64: 64, 0, 64>, phys_op = array<i64: 1, 0, 2>, phys_src = array<i64: 1, 0, 1>} : <32x128xf16>
  // CHECK: tt.inter_tile_reduce partials(%{{[^ ]+}} : tensor<8xf32>) identities(%{{[^ ]+}} : tensor<8xf32>) axis = "k" mode = "all_reduce" combiner = "add" {coreIdToWkSlice = [{k = 0 : i64}], numWkSlicesPerDim = {k = 1 : i64}} -> (tensor<8xf32>)
  %0 = tt.inter_tile_reduce partials(%p : tensor<8xf32>) identities(%p : tensor<8xf32>) axis = "k" mode = "all_reduce" combiner = "add" {coreIdToWkSlice = [{k = 0 : i64}], numWkSlicesPerDim = {k = 1 : i64}} -> (tensor<8xf32>)
  tt.return
}
