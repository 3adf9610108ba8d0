// RUN: translate %s --serialize-spirv -o %t.spv
// RUN: spirv-val --target-env vulkan1.1 %t.spv
// RUN: spirv-dis %t.spv | FileCheck %s
// RUN: translate %t.spv --deserialize-spirv | FileCheck %s --check-prefix=BACK

// Only the outermost struct of a buffer is a Block.
// CHECK: OpDecorate %outer Block
// CHECK-NOT: Block
!inner = !spirv.struct<inner, (i32 [0])>
!buffer = !spirv.ptr<!spirv.struct<outer, (!inner [0])>, StorageBuffer>

spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader], []> {
  spirv.GlobalVariable @data bind(0, 0) : !buffer

  // A variable in a loop is declared at the start, but initialised in each iteration.
  // CHECK-LABEL: %count = OpFunction
  // CHECK: %[[V:.*]] = OpVariable %_ptr_Function_uint Function{{$}}
  // CHECK: OpPhi %uint %uint_0 %{{.*}} %[[NEXT:[0-9]+]] %
  // CHECK: OpLoopMerge %{{.*}} %{{.*}} Unroll
  // CHECK: OpStore %[[V]] %uint_1
  // CHECK: %[[NEXT]] = OpIAdd
  // BACK-LABEL: @count
  // BACK: %[[R:.*]] = spirv.mlir.loop control(Unroll) -> i32
  // BACK: spirv.ReturnValue %[[R]]
  spirv.func @count(%n: i32) -> i32 "None" {
    %zero = spirv.Constant 0 : i32
    %one = spirv.Constant 1 : i32
    %r = spirv.mlir.loop control(Unroll) -> i32 {
      spirv.Branch ^header(%zero : i32)
    ^header(%i: i32):
      %more = spirv.ULessThan %i, %n : i32
      spirv.BranchConditional %more, ^continue, ^merge
    ^continue:
      %v = spirv.Variable init(%one) : !spirv.ptr<i32, Function>
      %step = spirv.Load "Function" %v : i32
      %next = spirv.IAdd %i, %step : i32
      spirv.Branch ^header(%next : i32)
    ^merge:
      spirv.mlir.merge %i : i32
    }
    spirv.ReturnValue %r : i32
  }

  // Two edges into one block, with different values, need different predecessors.
  // CHECK-LABEL: %choose = OpFunction
  // CHECK: OpBranchConditional %{{.*}} %[[MERGE:.*]] %[[DETOUR:.*]]
  // CHECK: %[[MERGE]] = OpLabel
  // CHECK-NEXT: OpPhi %uint %uint_9 %[[DETOUR]] %uint_7 %
  spirv.func @choose(%c: i1) -> i32 "None" {
    %a = spirv.Constant 7 : i32
    %b = spirv.Constant 9 : i32
    %r = spirv.mlir.selection -> i32 {
      spirv.Branch ^choice
    ^choice:
      spirv.BranchConditional %c, ^merge(%a : i32), ^merge(%b : i32)
    ^merge(%x: i32):
      spirv.mlir.merge %x : i32
    }
    spirv.ReturnValue %r : i32
  }

  // CHECK-LABEL: %main = OpFunction
  // CHECK: OpSwitch %{{.*}} %{{.*}} 4294967295 %
  // BACK-LABEL: @main
  // BACK: 4294967295: ^bb
  spirv.func @main() "None" {
    %zero = spirv.Constant 0 : i32
    %base = spirv.mlir.addressof @data : !buffer
    %part = spirv.AccessChain %base[%zero] : !buffer, i32 -> !spirv.ptr<!inner, StorageBuffer>
    %p = spirv.AccessChain %part[%zero] : !spirv.ptr<!inner, StorageBuffer>, i32 -> !spirv.ptr<i32, StorageBuffer>
    %n = spirv.Load "StorageBuffer" %p ["Aligned", 4] : i32
    spirv.mlir.selection {
      spirv.Switch %n : i32, [default: ^merge, -1: ^case]
    ^case:
      %r = spirv.FunctionCall @count(%n) : (i32) -> i32
      spirv.Store "StorageBuffer" %p, %r : i32
      spirv.Branch ^merge
    ^merge:
      spirv.mlir.merge
    }
    spirv.Return
  }
  spirv.EntryPoint "GLCompute" @main
  spirv.ExecutionMode @main "LocalSize", 1, 1, 1
}
