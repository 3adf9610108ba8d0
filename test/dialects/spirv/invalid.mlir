// RUN: opt %s --split-input-file --verify-diagnostics

// expected-error @+1 {{only 1/8/16/32/64-bit integer}}
func.func private @f(!spirv.array<2 x i7>)

// -----

// expected-error @+1 {{must be given for all members}}
func.func private @f(!spirv.struct<(i32 [0], i32)>)

// -----

// expected-error @+1 {{not nested in struct definition}}
func.func private @f(!spirv.ptr<!spirv.struct<lost>, Generic>)

// -----

// expected-error @+1 {{already defined with other members}}
func.func private @f(!spirv.struct<s, (i32)>, !spirv.struct<s, (f32)>)

// -----

// expected-error @+1 {{vectors of 2, 3 or 4 floats}}
func.func private @f(!spirv.matrix<2 x vector<2xi32>>)

// -----

// expected-error @+1 {{non-scalar value}}
func.func private @f(vector<2xf32> {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 0), Uniform>})

// -----

func.func @f(%x: i1) {
  // expected-error @+1 {{must be 8/16/32/64-bit integer}}
  %0 = spirv.IAdd %x, %x : i1
  return
}

// -----

func.func @f(%x: i32) {
  // expected-error @+1 {{mismatch in result type bitwidth}}
  %0 = spirv.Bitcast %x : i32 to f64
  return
}

// -----

func.func @f(%x: i32) {
  // expected-error @+1 {{different bit widths}}
  %0 = spirv.SConvert %x : i32 to si32
  return
}

// -----

func.func @f(%v: vector<2xf32>) {
  // expected-error @+2 {{failed to infer}}
  // expected-error @+1 {{index 2 out of bounds}}
  %0 = spirv.CompositeExtract %v[2 : i32] : vector<2xf32>
  return
}

// -----

func.func @f(%v: vector<2xf32>) {
  // expected-error @+1 {{expected 3, but provided 4}}
  %0 = spirv.CompositeConstruct %v, %v : (vector<2xf32>, vector<2xf32>) -> vector<3xf32>
  return
}

// -----

func.func @f(%p: !spirv.ptr<!spirv.struct<(f32)>, Function>, %i: i32) {
  // expected-error @+1 {{must be an integer spirv.Constant}}
  %0 = spirv.AccessChain %p[%i] : !spirv.ptr<!spirv.struct<(f32)>, Function>, i32 -> !spirv.ptr<f32, Function>
  return
}

// -----

func.func @f(%p: !spirv.ptr<i32, Workgroup>) {
  // expected-error @+1 {{at most one of these four}}
  %0 = spirv.AtomicIIncrement <Device> <Acquire|Release> %p : !spirv.ptr<i32, Workgroup>
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{'Workgroup' or 'Subgroup'}}
  %0 = spirv.GroupNonUniformFAdd <Device> <Reduce> %x : f32 -> f32
  return
}

// -----

func.func @f(%x: f32) {
  %n = spirv.Constant 3 : i32
  // expected-error @+1 {{power of two}}
  %0 = spirv.GroupNonUniformFAdd <Subgroup> <ClusteredReduce> %x cluster_size(%n) : f32, i32 -> f32
  return
}

// -----

func.func @f(%m: !spirv.matrix<2 x vector<3xf32>>, %v: vector<3xf32>) {
  // expected-error @+1 {{columns (2) must match}}
  %0 = spirv.MatrixTimesVector %m, %v : !spirv.matrix<2 x vector<3xf32>>, vector<3xf32> -> vector<3xf32>
  return
}

// -----

func.func @f(%i: !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>, %x: f32) {
  // expected-error @+1 {{only valid with implicit-lod}}
  %0 = spirv.ImageRead %i, %x ["Bias"], %x : !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>, f32, f32 -> f32
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{number of elements}}
  %0 = spirv.Constant dense<0> : tensor<3xi32> : !spirv.array<2 x i32>
  return
}

// -----

func.func @f(%x: i32) {
  // expected-error @+1 {{must be defined by a constant}}
  %0 = spirv.SpecConstantOperation wraps "spirv.IAdd"(%x, %x) : (i32, i32) -> i32
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{requires a loop continue block}}
  spirv.mlir.loop {
    spirv.Branch ^header
  ^header:
    spirv.Branch ^merge
  ^merge:
    spirv.mlir.merge
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{but its merge block gives}}
  %0 = spirv.mlir.selection -> i32 {
    spirv.Branch ^merge
  ^merge:
    spirv.mlir.merge
  }
  return
}

// -----

spirv.module Logical GLSL450 {
  // expected-error @+1 {{function 'absent' not found}}
  spirv.EntryPoint "GLCompute" @absent
}

// -----

spirv.module Logical GLSL450 {
  // expected-error @+1 {{without 'Import' linkage}}
  spirv.func @f() "None"
}

// -----

spirv.module Logical GLSL450 {
  spirv.SpecConstant @n = 1 : i32
  // expected-error @+1 {{expected 'f32', but provided 'i32'}}
  spirv.SpecConstantComposite @pair (@n, @n) : vector<2xf32>
}
