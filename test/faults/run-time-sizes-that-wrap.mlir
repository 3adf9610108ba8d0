// Compiled code stops rather than allocate too little.
// REQUIRES: lli
// RUN: run %s --native --entry=heap --arg=2 --arg=3 --arg=4 | FileCheck %s --check-prefix=FITS
// RUN: run %s --native --entry=stack --arg=4 | FileCheck %s --check-prefix=FITS
// RUN: run %s --native --entry=tensor --arg=4 | FileCheck %s --check-prefix=FITS
// RUN: run %s --native --entry=grown --arg=4 | FileCheck %s --check-prefix=FITS
// FITS: result0: index = 4{{$}}

// An empty buffer may have any other sizes.
// RUN: run %s --native --entry=heap --arg=0 --arg=4611686018427387904 --arg=4 | FileCheck %s --check-prefix=FITS
// RUN: run %s --native --entry=heap --arg=4611686018427387904 --arg=0 --arg=4 | FileCheck %s --check-prefix=FITS

// RUN: not run %s --native --entry=heap --arg=4294967296 --arg=4294967296 --arg=4 2>&1 | FileCheck %s --check-prefix=STOPS
// RUN: not run %s --native --entry=heap --arg=1048576 --arg=1048576 --arg=2097152 2>&1 | FileCheck %s --check-prefix=STOPS
// RUN: not run %s --native --entry=heap --arg=-1 --arg=-1 --arg=4 2>&1 | FileCheck %s --check-prefix=STOPS
// RUN: not run %s --native --entry=stack --arg=2305843009213693953 2>&1 | FileCheck %s --check-prefix=STOPS
// RUN: not run %s --native --entry=tensor --arg=2305843009213693953 2>&1 | FileCheck %s --check-prefix=STOPS
// RUN: not run %s --native --entry=grown --arg=2305843009213693953 2>&1 | FileCheck %s --check-prefix=STOPS
// STOPS: error: '{{.*}}' crashed: {{illegal instruction|trace}}

// RUN: opt %s --cpu-lower-to-llvm | FileCheck %s --check-prefix=SYMBOLS
// SYMBOLS: llvm.func @puts(!llvm.ptr) -> i32
func.func private @puts(!llvm.ptr) -> i32

func.func @length(%buffer: memref<?xi64>) -> index {
  %c0 = arith.constant 0 : index
  %n = memref.dim %buffer, %c0 : memref<?xi64>
  return %n : index
}

func.func @depth(%buffer: memref<?x?x?xi64>) -> index {
  %c2 = arith.constant 2 : index
  %n = memref.dim %buffer, %c2 : memref<?x?x?xi64>
  return %n : index
}

func.func @heap(%a: index, %b: index, %c: index) -> index {
  %buffer = memref.alloc(%a, %b, %c) : memref<?x?x?xi64>
  %n = call @depth(%buffer) : (memref<?x?x?xi64>) -> index
  memref.dealloc %buffer : memref<?x?x?xi64>
  return %n : index
}

func.func @stack(%size: index) -> index {
  %result = memref.alloca_scope -> index {
    %buffer = memref.alloca(%size) : memref<?xi64>
    %n = func.call @length(%buffer) : (memref<?xi64>) -> index
    memref.alloca_scope.return %n : index
  }
  return %result : index
}

func.func @count(%elements: tensor<?xi64>) -> index {
  %c0 = arith.constant 0 : index
  %n = tensor.dim %elements, %c0 : tensor<?xi64>
  return %n : index
}

func.func @tensor(%size: index) -> index {
  %elements = tensor.empty(%size) : tensor<?xi64>
  %n = call @count(%elements) : (tensor<?xi64>) -> index
  return %n : index
}

func.func @grown(%size: index) -> index {
  %small = memref.alloc() : memref<1xi64>
  %buffer = memref.realloc %small(%size) : memref<1xi64> to memref<?xi64>
  %n = call @length(%buffer) : (memref<?xi64>) -> index
  memref.dealloc %buffer : memref<?xi64>
  return %n : index
}
