package main

// Each of these programs takes one thing to an extreme.

// In callChain, each function calls the one before.
var callChain = program{units: 6000, only: "long", head: `
module @m$n {
func.func private @g0(%x: i32) -> i32 {
  return %x : i32
}`, unit: `
func.func private @g$n(%x: i32) -> i32 {
  %y = call @g$p(%x) : (i32) -> i32
  %z = arith.muli %y, %x : i32
  return %z : i32
}`, tail: `
func.func @main(%x: i32) -> i32 {
  %y = call @g$p(%x) : (i32) -> i32
  return %y : i32
}
}`}

// In viewChain, each view is of the one before.
var viewChain = program{units: 8000, only: "long", head: `
func.func @f$n(%m0: memref<?xf32, strided<[1], offset: ?>>, %i: index, %x0: f32) -> f32 {`, unit: `
  %m$n = memref.subview %m$p[1] [%i] [1] : memref<?xf32, strided<[1], offset: ?>> to memref<?xf32, strided<[1], offset: ?>>
  %v$n = memref.load %m$n[%i] : memref<?xf32, strided<[1], offset: ?>>
  %x$n = arith.addf %v$n, %x$p : f32`, tail: `
  return %x$p : f32
}`}

// In loopChain, each loop reads what the one before wrote, so they all fuse.
var loopChain = program{units: 4000, carried: "t: memref<64xf32>", loop: "affine", head: `
func.func @f$n(%t0: memref<64xf32>, %x: f32) -> memref<64xf32> {`, unit: `
  %t$n = memref.alloc() : memref<64xf32>
  affine.for %i = 0 to 64 {
    %v = affine.load %t$p[%i] : memref<64xf32>
    %w = arith.addf %v, %x : f32
    affine.store %w, %t$n[%i] : memref<64xf32>
  }`, tail: `
  return %t$p : memref<64xf32>
}`}

// In innerLoops, one loop holds all the others.
var innerLoops = program{units: 8000, only: "long", head: `
func.func @f$n(%m: memref<?x?x?xf32>, %x: f32) {
  affine.for %i = 0 to 64 {`, unit: `
    affine.for %j = 0 to 64 {
      affine.store %x, %m[%i, %j, $n] : memref<?x?x?xf32>
    }`, tail: `
  }
  return
}`}

// In popular, one value has 100,000 uses.
var popular = program{units: 25000, only: "long", head: `
func.func @f$n(%x0: index, %m: memref<?x?xindex>) -> index {
  %c1 = arith.constant 1 : index`, unit: `
  %v$n = memref.load %m[%c1, %c1] : memref<?x?xindex>
  %w$n = arith.muli %v$n, %c1 : index
  %y$n = arith.addi %w$n, %c1 : index
  %x$n = arith.xori %x$p, %y$n : index`, tail: `
  return %x$p : index
}`}

// In table, the units are the elements of a constant.
var table = program{units: 100000, only: "long", head: `
func.func @table$n() -> vector<$sx4xf32> {
  %t = arith.constant dense<[[0, 0, 0, 0]`, unit: `, [$n, $p, 7, -$n]`, tail: `]> : vector<$sx4xi32>
  %squares = arith.muli %t, %t : vector<$sx4xi32>
  %floats = arith.sitofp %squares : vector<$sx4xi32> to vector<$sx4xf32>
  return %floats : vector<$sx4xf32>
}`}
