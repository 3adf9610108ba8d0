// RUN: opt %s --split-input-file --verify-diagnostics

// expected-error@+1 {{invalid array element type}}
llvm.func @f(!llvm.array<2 x void>)

// -----

// expected-error@+1 {{already used with a different body}}
llvm.func @f(!llvm.struct<"s", (i32)>, !llvm.struct<"s", (f32)>)

// -----

// expected-error@+1 {{only allowed in a recursive struct}}
llvm.func @f(!llvm.struct<"s">)

// -----

// expected-error@+1 {{missing required parameter: count}}
#a = #llvm.loop_interleave<>

// -----

// expected-error@+1 {{duplicate or unknown struct parameter name: full}}
#a = #llvm.loop_unroll<full = true, full = true>

// -----

// expected-error@+1 {{expected a known DW_TAG_ name}}
#a = #llvm.di_basic_type<tag = DW_TAG_none, name = "x">

// -----

// expected-error@+1 {{must start with '+' or '-'}}
#a = #llvm.target_features<["avx"]>

// -----

// expected-error@+1 {{invalid data layout descriptor}}
module attributes {llvm.data_layout = "i64:48"} {}

// -----

// expected-error@+1 {{must have 'external' or 'extern_weak' linkage}}
llvm.func internal @f()

// -----

// expected-error@+1 {{cannot be attached to}}
llvm.func @f(i32 {llvm.noalias})

// -----

// expected-error@+1 {{expected zero value for 'common' linkage}}
llvm.mlir.global common @g(1 : i32) : i32

// -----

llvm.func @f() {
  // expected-error@+1 {{must reference a global}}
  %0 = llvm.mlir.addressof @nothing : !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error@+1 {{incorrect number of operands}}
  llvm.call @f() : () -> ()
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %i: i32) {
  // expected-error@+1 {{indexing a struct to be constant}}
  %0 = llvm.getelementptr %p[0, %i] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i32)>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error@+1 {{unsupported ordering 'release'}}
  %0 = llvm.load %p atomic release {alignment = 4} : !llvm.ptr -> i32
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error@+1 {{different number of elements}}
  %0 = llvm.mlir.constant(dense<0> : vector<2xi32>) : vector<4xi32>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error@+1 {{can only cast pointers from and to pointers}}
  %0 = llvm.bitcast %p : !llvm.ptr to i64
  llvm.return
}
