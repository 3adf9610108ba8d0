// RUN: translate --mlir-to-llvmir %s --split-input-file --verify-diagnostics

llvm.func @f(%a: i32) {
  // expected-error@+1 {{lower it to the llvm dialect first}}
  %0 = arith.addi %a, %a : i32
  llvm.return
}

// -----

llvm.func @f(%a: i32) {
  // expected-error@+1 {{LLVM IR has no trunc}}
  %0 = llvm.trunc %a : i32 to i64
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error@+1 {{an alignment must be a power of two}}
  %0 = llvm.load %p {alignment = 3} : !llvm.ptr -> i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error@+1 {{needs a variadic function}}
  llvm.intr.vastart %p : !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error@+1 {{needs the result of an 'llvm.alloca'}}
  llvm.intr.lifetime.start %p : !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%v: vector<2xi8>) {
  // expected-error@+1 {{the mask does not select}}
  %0 = llvm.shufflevector %v, %v [4] : vector<2xi8>
  llvm.return
}

// -----

// expected-error@+1 {{cannot contain itself}}
llvm.mlir.global @g() : !llvm.struct<"s", (struct<"s">)>

// -----

// expected-error@+1 {{cannot be empty or contain a zero byte}}
llvm.func @"a\00"()

// -----

// expected-error@+1 {{is no constant of type}}
llvm.mlir.global @g(1.0 : f64) : f32

// -----

// expected-error@+1 {{is too large to write out}}
llvm.mlir.global @g(dense<1> : tensor<1000000000xi8>) : !llvm.array<1000000000 x i8>

// -----

// expected-error@+1 {{'noinline' does not expect a value}}
llvm.func @f() attributes {passthrough = [["noinline", "1"]]}

// -----

// Types may follow only the name of an overloaded intrinsic.
llvm.func @f(%x: f32) {
  llvm.call_intrinsic "llvm.sqrt"(%x) : (f32) -> f32
  llvm.call_intrinsic "llvm.sqrt.f32"(%x) : (f32) -> f32
  llvm.call_intrinsic "llvm.trap"() : () -> ()
  // expected-error@+1 {{could not find LLVM intrinsic: llvm.trap.f32}}
  llvm.call_intrinsic "llvm.trap.f32"() : () -> ()
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error@+1 {{could not find LLVM intrinsic: llvm.nvvm.read.ptx.sreg.tid.q}}
  llvm.call_intrinsic "llvm.nvvm.read.ptx.sreg.tid.q"() : () -> i32
  llvm.return
}
