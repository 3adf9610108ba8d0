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

// -----

// A call that runs once needs no saved stack for slots of fixed size.
// CHECK: module {
// CHECK-LABEL: llvm.func @use
// CHECK-SAME: (!llvm.ptr)
// CHECK-LABEL: llvm.func @late_slot
// CHECK-SAME: (%[[ARG0:[-$._[:alnum:]]+]]: i1) {
// CHECK-NEXT: %[[V0:[-$._[:alnum:]]+]] = llvm.mlir.constant(1 : i32) : i32
// CHECK-NEXT: llvm.cond_br %[[ARG0]], ^[[BB1:[-$._[:alnum:]]+]], ^[[BB2:[-$._[:alnum:]]+]]
// CHECK-NEXT: ^[[BB1]]:
// CHECK-NEXT: %[[V1:[-$._[:alnum:]]+]] = llvm.alloca %[[V0]] x i32 : (i32) -> !llvm.ptr
// CHECK-NEXT: llvm.call @use(%[[V1]]) : (!llvm.ptr) -> ()
// CHECK-NEXT: llvm.br ^[[BB2]]
// CHECK-NEXT: ^[[BB2]]:
// CHECK-NEXT: llvm.return
// CHECK-NEXT: }
// CHECK-LABEL: llvm.func @once_then_in_a_loop
// CHECK-SAME: (%[[ARG0:[-$._[:alnum:]]+]]: i1) {
// CHECK-NEXT: %[[V0:[-$._[:alnum:]]+]] = llvm.mlir.constant(1 : i32) : i32
// CHECK-NEXT: llvm.cond_br %[[ARG0]], ^[[BB1:[-$._[:alnum:]]+]], ^[[BB2:[-$._[:alnum:]]+]]
// CHECK-NEXT: ^[[BB1]]:
// CHECK-NEXT: %[[V1:[-$._[:alnum:]]+]] = llvm.alloca %[[V0]] x i32 : (i32) -> !llvm.ptr
// CHECK-NEXT: llvm.call @use(%[[V1]]) : (!llvm.ptr) -> ()
// CHECK-NEXT: llvm.br ^[[BB2]]
// CHECK-NEXT: ^[[BB2]]:
// CHECK-NEXT: llvm.br ^[[BB3:[-$._[:alnum:]]+]]
// CHECK-NEXT: ^[[BB3]]:
// CHECK-NEXT: llvm.br ^[[BB4:[-$._[:alnum:]]+]]
// CHECK-NEXT: ^[[BB4]]:
// CHECK-NEXT: %[[V2:[-$._[:alnum:]]+]] = llvm.intr.stacksave : !llvm.ptr
// CHECK-NEXT: llvm.cond_br %[[ARG0]], ^[[BB5:[-$._[:alnum:]]+]], ^[[BB6:[-$._[:alnum:]]+]]
// CHECK-NEXT: ^[[BB5]]:
// CHECK-NEXT: %[[V3:[-$._[:alnum:]]+]] = llvm.alloca %[[V0]] x i32 : (i32) -> !llvm.ptr
// CHECK-NEXT: llvm.call @use(%[[V3]]) : (!llvm.ptr) -> ()
// CHECK-NEXT: llvm.br ^[[BB6]]
// CHECK-NEXT: ^[[BB6]]:
// CHECK-NEXT: llvm.intr.stackrestore %[[V2]] : !llvm.ptr
// CHECK-NEXT: llvm.br ^[[BB7:[-$._[:alnum:]]+]]
// CHECK-NEXT: ^[[BB7]]:
// CHECK-NEXT: llvm.cond_br %[[ARG0]], ^[[BB4]], ^[[BB8:[-$._[:alnum:]]+]]
// CHECK-NEXT: ^[[BB8]]:
// CHECK-NEXT: llvm.return
// CHECK-NEXT: }
// CHECK-NEXT: }
llvm.func @use(!llvm.ptr)
llvm.func @late_slot(%c: i1) {
  %one = llvm.mlir.constant(1 : i32) : i32
  llvm.cond_br %c, ^slot, ^done
^slot:
  %p = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  llvm.call @use(%p) : (!llvm.ptr) -> ()
  llvm.br ^done
^done:
  llvm.return
}
llvm.func @once_then_in_a_loop(%c: i1) {
  llvm.call @late_slot(%c) : (i1) -> ()
  llvm.br ^loop
^loop:
  llvm.call @late_slot(%c) : (i1) -> ()
  llvm.cond_br %c, ^loop, ^done
^done:
  llvm.return
}
