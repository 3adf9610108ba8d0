// RUN: opt %s --split-input-file --inline | FileCheck %s

/// title: Stack slots of an inlined function
/// spyre_only: false
/// A slot of fixed size moves to the caller's entry, and the others are freed where the callee returned.
// CHECK-LABEL: @caller
// CHECK: %[[SLOT:.*]] = llvm.alloca %{{.*}} x i32
// CHECK-NEXT: llvm.br
// CHECK: %[[STACK:.*]] = llvm.intr.stacksave
// CHECK-NEXT: llvm.intr.lifetime.start %[[SLOT]]
// CHECK: llvm.intr.stackrestore %[[STACK]]
// CHECK-NEXT: llvm.intr.lifetime.end %[[SLOT]]
llvm.func @use(!llvm.ptr, !llvm.ptr)
llvm.func @slots(%n: i32) {
  %one = llvm.mlir.constant(1 : i32) : i32
  %fixed = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  %varying = llvm.alloca %n x i8 : (i32) -> !llvm.ptr
  llvm.call @use(%fixed, %varying) : (!llvm.ptr, !llvm.ptr) -> ()
  llvm.return
}
llvm.func @caller(%n: i32) {
  llvm.br ^loop
^loop:
  llvm.call @slots(%n) : (i32) -> ()
  llvm.br ^loop
}

// -----

/// title: A byval argument is copied
/// spyre_only: false
/// A callee that only reads the argument still needs a copy, if it may change the original by another route.
// CHECK-LABEL: @caller
// CHECK: "llvm.intr.memcpy"(%[[COPY:[0-9]+]], %arg0
// CHECK-NEXT: llvm.call @change
// CHECK-NEXT: llvm.load %[[COPY]]
llvm.func @change()
llvm.func @read(%p: !llvm.ptr {llvm.byval = i32}) -> i32 attributes {memory_effects = #llvm.memory_effects<
    other = readwrite, argMem = read, inaccessibleMem = none, errnoMem = none, targetMem0 = none, targetMem1 = none>} {
  llvm.call @change() : () -> ()
  %0 = llvm.load %p : !llvm.ptr -> i32
  llvm.return %0 : i32
}
llvm.func @caller(%p: !llvm.ptr) -> i32 {
  %0 = llvm.call @read(%p) : (!llvm.ptr) -> i32
  llvm.return %0 : i32
}

// -----

/// title: A noalias parameter becomes a scope
/// spyre_only: false
/// Other accesses stay outside the scope, except for calls that could reach the pointer once it has escaped.
// CHECK-LABEL: @caller
// CHECK-NEXT: llvm.intr.experimental.noalias.scope.decl #[[SCOPE:.*]]
// CHECK-NEXT: llvm.store %arg0, %arg1 {noalias_scopes = [#[[SCOPE]]]}
// CHECK-NEXT: llvm.call @change() : ()
// CHECK-NEXT: llvm.load %arg0 {alias_scopes = [#[[SCOPE]]]}
llvm.func @change()
llvm.func @publish(%p: !llvm.ptr {llvm.noalias}, %where: !llvm.ptr) -> i32 {
  llvm.store %p, %where : !llvm.ptr, !llvm.ptr
  llvm.call @change() : () -> ()
  %0 = llvm.load %p : !llvm.ptr -> i32
  llvm.return %0 : i32
}
llvm.func @caller(%p: !llvm.ptr, %where: !llvm.ptr) -> i32 {
  %0 = llvm.call @publish(%p, %where) : (!llvm.ptr, !llvm.ptr) -> i32
  llvm.return %0 : i32
}

// -----

/// title: Functions that are not inlined
/// spyre_only: false
/// The linker may replace a weak function, and a variadic one needs a frame of its own.
// CHECK-LABEL: @caller
// CHECK-NEXT: llvm.call @replaceable
// CHECK-NEXT: llvm.call @variadic
llvm.func weak @replaceable() {
  llvm.return
}
llvm.func @variadic(...) {
  llvm.return
}
llvm.func @caller() {
  llvm.call @replaceable() : () -> ()
  llvm.call @variadic() vararg(!llvm.func<void (...)>) : () -> ()
  llvm.return
}
