package main

// These programs have many loops on one buffer, or many buffers.

// In inPlace, every loop reads and writes the same buffer.
var inPlace = program{units: 4000, only: "long", head: `
func.func @f$n(%m: memref<64xf32>, %x: f32) {`, unit: `
  affine.for %i = 0 to 64 {
    %v = affine.load %m[%i] : memref<64xf32>
    %w = arith.addf %v, %x : f32
    affine.store %w, %m[%i] : memref<64xf32>
  }`, tail: `
  return
}`}

// In shifts, every loop reads and writes the same buffer, and none can be fused.
var shifts = program{units: 4000, only: "long", head: `
func.func @f$n(%m: memref<64xf32>) {`, unit: `
  affine.for %i = 0 to 64 {
    %v = affine.load %m[63 - %i] : memref<64xf32>
    affine.store %v, %m[%i] : memref<64xf32>
  }`, tail: `
  return
}`}

// In scratch, every loop reads and writes the same new buffer.
var scratch = program{units: 4000, only: "long", head: `
func.func @f$n(%x: f32) {
  %m = memref.alloc() : memref<64xf32>`, unit: inPlace.unit, tail: `
  return
}`}

// In readers, every loop reads the same buffer, and writes one of its own.
var readers = program{units: 4000, only: "long", head: `
func.func @f$n(%m: memref<64xf32>, %x: f32) {`, unit: `
  %t$n = memref.alloc() : memref<64xf32>
  affine.for %i = 0 to 64 {
    %v = affine.load %m[%i] : memref<64xf32>
    %w = arith.addf %v, %x : f32
    affine.store %w, %t$n[%i] : memref<64xf32>
  }`, tail: `
  return
}`}

// In columns, each loop makes a column of one buffer from the column before.
var columns = program{units: 4000, only: "long", head: `
func.func @f$n(%m: memref<64x?xf32>, %x: f32) {`, unit: `
  affine.for %i = 0 to 64 {
    %v = affine.load %m[%i, $p] : memref<64x?xf32>
    %w = arith.addf %v, %x : f32
    affine.store %w, %m[%i, $n] : memref<64x?xf32>
  }`, tail: `
  return
}`}

// In imperfect, each level of a nest updates one buffer.
var imperfect = program{units: 8000, only: "deep", loop: "affine", head: `
func.func @f$n(%m: memref<8xf32>, %x: f32) {`, unit: `
  %v$n = affine.load %m[%level$n] : memref<8xf32>
  %w$n = arith.addf %v$n, %x : f32
  affine.store %w$n, %m[%level$n] : memref<8xf32>`, tail: `
  return
}`}

// In independent, each level of a nest copies to a buffer of its own, so all are parallel.
var independent = program{units: 8000, only: "deep", loop: "affine", head: imperfect.head, unit: `
  %t$n = memref.alloca() : memref<8xf32>
  %v$n = affine.load %m[%level$n] : memref<8xf32>
  affine.store %v$n, %t$n[0] : memref<8xf32>`, tail: imperfect.tail}

// In argumentChain, each loop copies one argument to the next.
var argumentChain = program{units: 4000, only: "long", head: `
func.func @f$n(%a0: memref<64xf32>, $[%a$n: memref<64xf32>]$) {`, unit: `
  affine.for %i = 0 to 64 {
    %v = affine.load %a$p[%i] : memref<64xf32>
    affine.store %v, %a$n[%i] : memref<64xf32>
  }`, tail: `
  return
}`}

// In oneLoop, one loop updates every argument.
var oneLoop = program{units: 8000, only: "long", head: `
func.func @f$n(%x: f32, $[%a$n: memref<64xf32> {llvm.noalias}]$) {
  affine.for %i = 0 to 64 {`, unit: `
    %v$n = affine.load %a$n[%i] : memref<64xf32>
    %w$n = arith.addf %v$n, %x : f32
    affine.store %w$n, %a$n[%i] : memref<64xf32>`, tail: `
  }
  return
}`}

// In weights, a function updates every argument, and returns them all.
var weights = program{units: 10000, only: "long", head: `
func.func @f$n(%x: f32, %i: index, $[%a$n: tensor<64xf32>]$) -> ($[tensor<64xf32>]$) {`, unit: `
  %r$n = tensor.insert %x into %a$n[%i] : tensor<64xf32>`, tail: `
  return $[%r$n]$ : $[tensor<64xf32>]$
}`}

// In returned, a function returns a copy of every argument.
var returned = program{units: 8000, only: "long", head: `
func.func @f$n($[%a$n: memref<64xf32>]$) -> ($[memref<64xf32>]$) {`, unit: `
  %r$n = memref.alloc() : memref<64xf32>
  memref.copy %a$n, %r$n : memref<64xf32> to memref<64xf32>`, tail: `
  return $[%r$n]$ : $[memref<64xf32>]$
}`}

// In choices, a block is passed either every argument or as many new buffers.
var choices = program{units: 3000, only: "long", head: `
func.func @f$n(%go: i1, $[%a$n: memref<64xf32>]$) {`, unit: `
  %r$n = memref.alloc() : memref<64xf32>`, tail: `
  cf.cond_br %go, ^use($[%a$n]$ : $[memref<64xf32>]$), ^use($[%r$n]$ : $[memref<64xf32>]$)
^use($[%b$n: memref<64xf32>]$):
  func.call @f0(%go, $[%b$n]$) : (i1, $[memref<64xf32>]$) -> ()
  return
}`}
