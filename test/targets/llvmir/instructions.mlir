// RUN: translate --mlir-to-llvmir %s | llvm-as | llvm-dis | FileCheck %s

// CHECK: %pair = type { i32, double }
// CHECK: $group = comdat largest
llvm.comdat @groups {
  llvm.comdat_selector @group largest
}

// CHECK: @"a \22name\22\0A" = private constant [4 x i8] c"\22\00\\\0A"
llvm.mlir.global private constant @"a \22name\22\0A"("\22\00\\\0A")
// CHECK: @table = hidden addrspace(1) global [2 x [2 x half]] {{.*}}[half 0xH4200, half 0xH4400]], section "s", comdat($group), align 8
llvm.mlir.global external hidden @table(dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf16>) comdat(@groups::@group)
  {addr_space = 1 : i32, alignment = 8, section = "s"} : !llvm.array<2 x array<2 x f16>>
// CHECK: @signalling = global float 0x7FF0000020000000
llvm.mlir.global @signalling(0x7F800001 : f32) : f32
// CHECK: @shared = common global i32 0
llvm.mlir.global common @shared() : i32
// CHECK: @elsewhere = external global %pair
llvm.mlir.global @elsewhere() : !llvm.struct<"pair", (i32, f64)>

// CHECK: @computed = global { ptr, i64, double } { ptr getelementptr inbounds nuw (i8, ptr @elsewhere, i64 8), i64 48, double -3.000000e+00 }
llvm.mlir.global @computed() : !llvm.struct<(ptr, i64, f64)> {
  %base = llvm.mlir.addressof @elsewhere : !llvm.ptr
  %field = llvm.getelementptr %base[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<"pair", (i32, f64)>
  %null = llvm.mlir.zero : !llvm.ptr
  %end = llvm.getelementptr %null[3] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<"pair", (i32, f64)>
  %size = llvm.ptrtoint %end : !llvm.ptr to i64
  %n = llvm.mlir.constant(253 : i8) : i8
  %x = llvm.sitofp %n : i8 to f64
  %0 = llvm.mlir.poison : !llvm.struct<(ptr, i64, f64)>
  %1 = llvm.insertvalue %field, %0[0] : !llvm.struct<(ptr, i64, f64)>
  %2 = llvm.insertvalue %size, %1[1] : !llvm.struct<(ptr, i64, f64)>
  %3 = llvm.insertvalue %x, %2[2] : !llvm.struct<(ptr, i64, f64)>
  llvm.return %3 : !llvm.struct<(ptr, i64, f64)>
}

// An insertion must not change a constant that something else still uses.
// CHECK-LABEL: define void @shared_constant(
// CHECK-NEXT: store [2 x i8] c"\01\00"
// CHECK-NEXT: store [2 x i8] c"\01\01"
llvm.func @shared_constant(%p: !llvm.ptr) {
  %one = llvm.mlir.constant(1 : i8) : i8
  %0 = llvm.mlir.zero : !llvm.array<2 x i8>
  %1 = llvm.insertvalue %one, %0[0] : !llvm.array<2 x i8>
  %2 = llvm.insertvalue %one, %1[1] : !llvm.array<2 x i8>
  llvm.store %1, %p : !llvm.array<2 x i8>, !llvm.ptr
  llvm.store %2, %p : !llvm.array<2 x i8>, !llvm.ptr
  llvm.return
}

// CHECK-LABEL: define i32 @two_edges_to_one_block(i1 %0, i32 %1, i32 %2)
// CHECK-NEXT: br i1 %0, label %4, label %6
// CHECK: %5 = phi i32 [ %7, %6 ], [ %1, %3 ]
// CHECK: %7 = phi i32 [ %2, %3 ]
llvm.func @two_edges_to_one_block(%c: i1, %a: i32, %b: i32) -> i32 {
  llvm.cond_br %c, ^join(%a : i32), ^join(%b : i32)
^join(%r: i32):
  llvm.return %r : i32
}

// CHECK-LABEL: define i32 @use_above_definition(
// CHECK: ret i32 %4
// CHECK: %4 = add nuw nsw i32 %0, 7
llvm.func @use_above_definition(%a: i32) -> i32 {
  llvm.br ^define
^use:
  llvm.return %sum : i32
^define:
  %seven = llvm.mlir.constant(7 : index) : i32
  %sum = llvm.add %a, %seven overflow<nsw, nuw> : i32
  llvm.br ^use
}

llvm.func @printf(!llvm.ptr, ...) -> i32

// CHECK-LABEL: define internal fastcc void @effects(ptr noalias align 16 %0, float %1)
// CHECK-NEXT: load atomic volatile i32, ptr %0 syncscope("one\22as") acquire, align 4
// CHECK-NEXT: atomicrmw xor ptr %0, i32 %3 monotonic
// CHECK-NEXT: cmpxchg weak ptr %0, i32 %3, i32 %4 acq_rel monotonic
// CHECK-NEXT: fmul nnan contract float %1, %1
// CHECK-NEXT: tail call i32 (ptr, ...) @printf(ptr noundef %0, i32 %3) [ "tag"(i32 %3) ]
// CHECK-NEXT: call void asm sideeffect "\22\0A", "r"(i32 %3)
llvm.func internal fastcc @effects(%p: !llvm.ptr {llvm.noalias, llvm.align = 16}, %x: f32) {
  %0 = llvm.load volatile %p atomic syncscope("one\22as") acquire {alignment = 4} : !llvm.ptr -> i32
  %1 = llvm.atomicrmw _xor %p, %0 monotonic : !llvm.ptr, i32
  %2 = llvm.cmpxchg weak %p, %0, %1 acq_rel monotonic : !llvm.ptr, i32
  %3 = llvm.fmul %x, %x {fastmathFlags = #llvm.fastmath<nnan, contract>} : f32
  %4 = llvm.call tail @printf(%p, %0) vararg(!llvm.func<i32 (ptr, ...)>) ["tag"(%0 : i32)] : (!llvm.ptr {llvm.noundef}, i32) -> i32
  llvm.inline_asm has_side_effects "\22\0A", "r" %0 : (i32) -> ()
  llvm.return
}

// A chain of insertions builds its constant in place, and leaves alone a link that something else uses.
// CHECK-LABEL: define void @chains(
// CHECK: store [1 x [2 x i32]] {{\[}}[2 x i32] [i32 1, i32 0]], ptr
// CHECK: store [1 x [2 x i32]] {{\[}}[2 x i32] [i32 2, i32 2]], ptr
// CHECK: store <2 x i32> <i32 1, i32 0>, ptr
// CHECK: store <2 x i32> <i32 2, i32 1>, ptr
llvm.func @chains(%p: !llvm.ptr) {
  %c0 = llvm.mlir.constant(0 : i32) : i32
  %c1 = llvm.mlir.constant(1 : i32) : i32
  %c2 = llvm.mlir.constant(2 : i32) : i32
  %a0 = llvm.mlir.zero : !llvm.array<1 x array<2 x i32>>
  %a1 = llvm.insertvalue %c1, %a0[0, 0] : !llvm.array<1 x array<2 x i32>>
  %a2 = llvm.insertvalue %c2, %a1[0, 1] : !llvm.array<1 x array<2 x i32>>
  %a3 = llvm.insertvalue %c2, %a2[0, 0] : !llvm.array<1 x array<2 x i32>>
  llvm.store %a1, %p : !llvm.array<1 x array<2 x i32>>, !llvm.ptr
  llvm.store %a3, %p : !llvm.array<1 x array<2 x i32>>, !llvm.ptr
  %v0 = llvm.mlir.zero : vector<2xi32>
  %v1 = llvm.insertelement %c1, %v0[%c0 : i32] : vector<2xi32>
  %v2 = llvm.insertelement %c1, %v1[%c1 : i32] : vector<2xi32>
  %v3 = llvm.insertelement %c2, %v2[%c0 : i32] : vector<2xi32>
  llvm.store %v1, %p : vector<2xi32>, !llvm.ptr
  llvm.store %v3, %p : vector<2xi32>, !llvm.ptr
  llvm.return
}
