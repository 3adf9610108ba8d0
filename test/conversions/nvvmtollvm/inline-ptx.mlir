// RUN: opt %s --split-input-file --convert-nvvm-to-llvm | FileCheck %s
// RUN: opt %s --split-input-file --convert-to-llvm | FileCheck %s

/// title: Guard an instruction with a predicate
/// spyre_only: false
/// No intrinsic takes a predicate, so a guarded op becomes inline PTX. An unguarded one stays.

// CHECK-LABEL: @guarded
// CHECK-NEXT: llvm.inline_asm has_side_effects asm_dialect = att "@$2 mbarrier.init.shared.b64 [$0], $1;", "r,r,b" %arg0, %arg1, %arg2
// CHECK-NEXT: nvvm.mbarrier.init
llvm.func @guarded(%barrier: !llvm.ptr<3>, %count: i32, %p: i1) {
  nvvm.mbarrier.init %barrier, %count, predicate = %p : !llvm.ptr<3>, i32, i1
  nvvm.mbarrier.init %barrier, %count : !llvm.ptr<3>, i32
  llvm.return
}

// -----

/// title: Number the registers of hand-written PTX
/// spyre_only: false
/// Results come before operands, and the predicate is last. PTX's own registers keep their `%`.

// CHECK-LABEL: @numbered
// CHECK: "@$3 add.u32 $0, $1, $2; // not %laneid", "=r,r,n,b"
llvm.func @numbered(%x: i32, %p: i1) -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %y = nvvm.inline_ptx "add.u32 {$w0}, {$r0}, {$r1}; // not %laneid" ro(%x, %one : i32, i32), predicate = %p -> i32
  llvm.return %y : i32
}

// -----

/// title: Update a value in place
/// spyre_only: false
/// The uses of an `rw` operand that follow the op see the new value. Earlier ones keep the old.

// CHECK-LABEL: @updated
// CHECK-NEXT: %[[BEFORE:.*]] = llvm.fneg %arg0
// CHECK-NEXT: %[[NEW:.*]] = llvm.inline_asm {{.*}} "add.f32 $0, $0, $1;", "=f,f,0" %[[BEFORE]], %arg0
// CHECK-NEXT: llvm.return %[[NEW]]
llvm.func @updated(%sum: f32) -> f32 {
  %negated = llvm.fneg %sum : f32
  nvvm.inline_ptx "add.f32 {$rw0}, {$rw0}, {$r0};" ro(%negated : f32) rw(%sum : f32)
  llvm.return %sum : f32
}

// -----

/// title: Multiply matrices of bits across a warpgroup
/// spyre_only: false
/// The sums are registers that the instruction both reads and writes.

!sums = !llvm.struct<(i32, i32, i32, i32)>

// CHECK-LABEL: @bits
// CHECK: m64n8k256.s32.b1.b1.and.popc {$0, $1, $2, $3}, $8, $9, p;{{.*}}", "=r,=r,=r,=r,0,1,2,3,l,l,n"
llvm.func @bits(%a: i64, %b: i64, %c: !sums) -> !sums {
  %d = nvvm.wgmma.mma_async %a, %b, %c, <m = 64, n = 8, k = 256>, D[<s32>, <one>], A[<b1>, <one>, <row>], B[<b1>, <one>, <col>]
    : !sums -> !sums
  llvm.return %d : !sums
}

// -----

/// title: Guard a copy for a pair of blocks
/// spyre_only: false
/// The text keeps the op's group.

// CHECK-LABEL: @pair
// CHECK: "@$4 cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.cta_group::2 [$0], [$1, {$2} ], [$3];"
llvm.func @pair(%to: !llvm.ptr<7>, %map: !llvm.ptr, %barrier: !llvm.ptr<3>, %x: i32, %p: i1) {
  nvvm.cp.async.bulk.tensor.shared.cluster.global %to, %map, %barrier, box[%x] predicate = %p
    {group = #nvvm.cta_group<cta_2>} : !llvm.ptr<7>, !llvm.ptr
  llvm.return
}
