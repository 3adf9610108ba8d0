// RUN: run %s --entry=loops --arg=iota:8xi32 --arg=20 | FileCheck %s --check-prefix=LOOPS
// LOOPS: result0: i32 = 5
// LOOPS: result1: i32 = 7
// RUN: run %s --entry=loops --arg=iota:8xi32 --arg=-3 | FileCheck %s --check-prefix=EMPTY
// EMPTY: result0: i32 = 0
// EMPTY: result1: i32 = -2147483648
func.func @loops(%m: memref<8xi32>, %n: index) -> (i32, i32) {
  %zero = arith.constant 0 : i32
  %sum = affine.for %i = 1 to min affine_map<()[n] -> (8, n)>()[%n] step 2 iter_args(%s = %zero) -> i32 {
    %x = affine.if affine_set<(i) : (i - 4 >= 0)>(%i) -> i32 {
      %half = affine.load %m[%i floordiv 2] : memref<8xi32>
      affine.yield %half : i32
    } else {
      affine.yield %zero : i32
    }
    %next = arith.addi %s, %x : i32
    affine.yield %next : i32
  }
  %most = affine.parallel (%i, %j) = (0, 0) to (2, min(4, symbol(%n))) reduce ("maxs") -> i32 {
    %x = affine.load %m[%i * 4 + %j] : memref<8xi32>
    affine.yield %x : i32
  }
  return %sum, %most : i32, i32
}

// RUN: run %s --entry=memory --arg=iota:8xi32 | FileCheck %s --check-prefix=MEMORY
// MEMORY: result0: 4xi32 = [1, 4, 6, 7]
func.func @memory(%m: memref<8xi32>) -> memref<4xi32, 1> {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %near = memref.alloc() : memref<4xi32, 1>
  %tag = memref.alloca() : memref<1xi32>
  affine.prefetch %m[0], read, locality<3>, data : memref<8xi32>
  affine.dma_start %m[%c2 - 1], %near[0], %tag[0], %c2, %c3, %c1 : memref<8xi32>, memref<4xi32, 1>, memref<1xi32>
  affine.dma_wait %tag[0], %c2 : memref<1xi32>
  %v = affine.vector_load %m[%c3 * 2] : memref<8xi32>, vector<2xi32>
  affine.vector_store %v, %near[2] : memref<4xi32, 1>, vector<2xi32>
  return %near : memref<4xi32, 1>
}

// RUN: run %s --entry=indices --arg=-7 --arg=3 | FileCheck %s --check-prefix=INDICES
// INDICES: result0: index = -2
// INDICES: result1: index = 1
// INDICES: result2: index = 2
// INDICES: result3: index = -7
// RUN: not run %s --entry=indices --arg=1 --arg=0 2>&1 | FileCheck %s --check-prefix=BASIS
// BASIS: the basis has the size 0, but must be positive
func.func @indices(%x: index, %n: index) -> (index, index, index, index) {
  %i:3 = affine.delinearize_index %x into (2, %n) : index, index, index
  %back = affine.linearize_index [%i#0, %i#1, %i#2] by (2, %n) : index
  return %i#0, %i#1, %i#2, %back : index, index, index, index
}
