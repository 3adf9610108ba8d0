// What only the generic form can say is invalid, since the op's own syntax would not read back.
// RUN: opt %s --split-input-file --verify-diagnostics

spirv.func @initializer() "None" {
  %six = spirv.Constant 6 : i32
  // expected-error @below {{initializer must have the type 'f32', not 'i32'}}
  %v = "spirv.Variable"(%six) <{storage_class = #spirv.storage_class<Function>}> : (i32) -> !spirv.ptr<f32, Function>
  spirv.Return
}

// -----

llvm.func @shuffle(%v: vector<2xi32>) {
  // expected-error @below {{one element of the operands' type for each entry of the mask}}
  %s = "llvm.shufflevector"(%v, %v) <{mask = array<i32>}> : (vector<2xi32>, vector<2xi32>) -> vector<2xi32>
  llvm.return
}
