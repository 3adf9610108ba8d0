// RUN: translate %s --serialize-spirv --split-input-file --verify-diagnostics -o %t

// expected-error @+1 {{must say which version, capabilities and extensions it requires}}
spirv.module Logical GLSL450 {
}

// -----

// expected-error @+1 {{found no spirv.module}}
module {
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader], []> {
  // expected-error @+1 {{has the attribute 'sparkle', which is no decoration}}
  spirv.GlobalVariable @v {sparkle} : !spirv.ptr<f32, Input>
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader], []> {
  // expected-error @+1 {{has the wrong kind of value for the decoration BuiltIn}}
  spirv.GlobalVariable @v built_in("Nowhere") : !spirv.ptr<f32, Input>
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader], []> {
  spirv.func @f() "None" {
    // expected-error @+1 {{but SPIR-V allows 65535}}
    %c = spirv.Constant dense<0> : tensor<70000xi32> : !spirv.array<70000 x i32>
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader], []> {
  // expected-error @+1 {{uses 'index', which is no SPIR-V type}}
  spirv.func @f(%i: index) "None" {
    spirv.Return
  }
}
