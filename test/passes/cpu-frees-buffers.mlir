// sed sends the calls of malloc and free through functions that count them.
// RUN: opt %s --cpu-lower-to-llvm | sed -E 's/call @(malloc|free)\(/call @counted_\1(/; s/call @real_/call @/' | run - --native | FileCheck %s
// CHECK: {{^}}42{{$}}
// CHECK-NEXT: {{^}}0{{$}}

memref.global "private" @live : memref<i32> = dense<0>
llvm.func @real_malloc(i64) -> !llvm.ptr
llvm.func @real_free(!llvm.ptr)

func.func private @count(%change: i32) {
  %live = memref.get_global @live : memref<i32>
  memref.atomic_rmw addi %change, %live[] : (i32, memref<i32>) -> i32
  return
}

func.func @counted_malloc(%size: i64) -> !llvm.ptr {
  %one = arith.constant 1 : i32
  call @count(%one) : (i32) -> ()
  %block = llvm.call @real_malloc(%size) : (i64) -> !llvm.ptr
  return %block : !llvm.ptr
}

func.func @counted_free(%block: !llvm.ptr) {
  %less = arith.constant -1 : i32
  call @count(%less) : (i32) -> ()
  llvm.call @real_free(%block) : (!llvm.ptr) -> ()
  return
}

func.func private @same(%t: tensor<?xi32>) -> tensor<?xi32> {
  return %t : tensor<?xi32>
}

// Each trip yields a new buffer, or now and then the old one.
func.func private @grow(%t: tensor<?xi32>, %trips: index) -> tensor<?xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %grown = scf.for %i = %c0 to %trips step %c1 iter_args(%old = %t) -> tensor<?xi32> {
    %isOdd = arith.index_cast %i : index to i1
    %new = scf.if %isOdd -> tensor<?xi32> {
      %size = tensor.dim %old, %c0 : tensor<?xi32>
      %double = arith.addi %size, %size : index
      %first = tensor.extract %old[%c0] : tensor<?xi32>
      %twice = tensor.splat %first[%double] : tensor<?xi32>
      scf.yield %twice : tensor<?xi32>
    } else {
      %same = func.call @same(%old) : (tensor<?xi32>) -> tensor<?xi32>
      scf.yield %same : tensor<?xi32>
    }
    scf.yield %new : tensor<?xi32>
  }
  return %grown : tensor<?xi32>
}

// The program frees the memref, and the pipeline the tensor.
func.func private @both(%x: i32, %n: index) -> (memref<?xi32>, tensor<?xi32>) {
  %m = memref.alloc(%n) : memref<?xi32>
  %t = tensor.splat %x[%n] : tensor<?xi32>
  return %m, %t : memref<?xi32>, tensor<?xi32>
}

// The result is the argument itself, and no copy.
func.func private @view(%m: memref<?xi32>) -> memref<?xi32> {
  return %m : memref<?xi32>
}

func.func private @work(%x: i32, %n: index) -> i32 {
  %c0 = arith.constant 0 : index
  %c31 = arith.constant 31 : index
  %m, %t = call @both(%x, %n) : (i32, index) -> (memref<?xi32>, tensor<?xi32>)
  %grown = call @grow(%t, %n) : (tensor<?xi32>, index) -> tensor<?xi32>
  %last = tensor.extract %grown[%c31] : tensor<?xi32>
  bufferization.dealloc_tensor %grown : tensor<?xi32>

  %forgotten = memref.alloc(%n) : memref<?xi32>
  %view = call @view(%m) : (memref<?xi32>) -> memref<?xi32>
  memref.store %last, %view[%c0] : memref<?xi32>
  memref.copy %m, %forgotten : memref<?xi32> to memref<?xi32>
  memref.dealloc %m : memref<?xi32>
  %small = memref.alloc() : memref<2xi32>
  %large = memref.realloc %small : memref<2xi32> to memref<4xi32>
  memref.dealloc %large : memref<4xi32>
  %seen = memref.load %forgotten[%c0] : memref<?xi32>
  return %seen : i32
}

func.func @main() {
  %x = arith.constant 42 : i32
  %n = arith.constant 6 : index
  %seen = call @work(%x, %n) : (i32, index) -> i32
  %live = memref.get_global @live : memref<i32>
  %blocks = memref.load %live[] : memref<i32>
  vector.print %seen : i32
  vector.print %blocks : i32
  return
}
