// REQUIRES: openblas

// The example gives the interpreter's product, with loops and with OpenBLAS, and needs the library only for the latter.
// DEFINE: %{matmul} = run %{examples}/matmul.mlir --arg=random:37x19xf32 --arg=random:19x50xf32
// RUN: %{matmul} --output-dir=%t
// RUN: %{matmul} --expect=result0=%t/result0.npy --native
// RUN: %{matmul} --expect=result0=%t/result0.npy --native=blas --shared-libs=%{openblas}
// RUN: not %{matmul} --native=blas 2>&1 | FileCheck %s --check-prefix=SINGLE
// SINGLE: nothing defines 'cblas_sgemm'

// BLAS refuses empty matrices, so loops stand in.
// RUN: run %{examples}/matmul.mlir --arg=zeros:2x0xf32 --arg=zeros:0x3xf32 --native=blas --shared-libs=%{openblas} --expect=result0=zeros:2x3xf32

// DEFINE: %{views} = --arg=random:9x11xf64 --arg=random:8x7xf64 --arg=random:6x10xf64
// RUN: run %s %{views} --output-dir=%t
// RUN: opt %s --convert-matmul-to-cblas -o %t/blas.mlir
// RUN: run %t/blas.mlir %{views} --native --shared-libs=%{openblas} --expect=2=%t/c.npy --rtol=1e-12 --atol=1e-12
// RUN: FileCheck %s --input-file=%t/blas.mlir
// CHECK-COUNT-3: call @cblas_dgemm
// CHECK-NOT: linalg.matmul

!a = memref<4x5xf64, strided<[11, 1], offset: 25>>
!b = memref<5x3xf64, strided<[7, 1], offset: 8>>
!c = memref<4x3xf64, strided<[10, 1], offset: 12>>
!at = memref<5x4xf64, strided<[1, 11], offset: 25>>
!bt = memref<3x5xf64, strided<[1, 7], offset: 8>>
!ct = memref<3x4xf64, strided<[1, 10], offset: 12>>
!d = memref<5x3xf64, strided<[10, 1], offset: 6>>

func.func @views(%a: memref<9x11xf64>, %b: memref<8x7xf64>, %c: memref<6x10xf64>) {
  %x = memref.subview %a[2, 3] [4, 5] [1, 1] : memref<9x11xf64> to !a
  %y = memref.subview %b[1, 1] [5, 3] [1, 1] : memref<8x7xf64> to !b
  %z = memref.subview %c[1, 2] [4, 3] [1, 1] : memref<6x10xf64> to !c
  %w = memref.subview %c[0, 6] [5, 3] [1, 1] : memref<6x10xf64> to !d
  %xt = memref.transpose %x (i, j) -> (j, i) : !a to !at
  %yt = memref.transpose %y (i, j) -> (j, i) : !b to !bt
  %zt = memref.transpose %z (i, j) -> (j, i) : !c to !ct
  linalg.matmul ins(%x, %y : !a, !b) outs(%z : !c)
  linalg.matmul ins(%yt, %xt : !bt, !at) outs(%zt : !ct)
  linalg.matmul ins(%xt, %z : !at, !c) outs(%w : !d)
  return
}
