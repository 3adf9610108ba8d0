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

// In ifRun, all the conditionals join.
var ifRun = program{units: 4000, only: "long", head: `
func.func @f$n(%go: i1, %x0: i32, %m: memref<i32>) -> i32 {`, unit: `
  %x$n = scf.if %go -> i32 {
    %y = arith.muli %x$p, %x$p : i32
    memref.store %y, %m[] : memref<i32>
    scf.yield %y : i32
  } else {
    %y = memref.load %m[] : memref<i32>
    %z = arith.xori %y, %x$p : i32
    scf.yield %z : i32
  }`, tail: `
  return %x$p : i32
}`}

// In guardRun, all the conditionals join, and have no results.
var guardRun = program{units: 10000, only: "long", head: `
func.func @f$n(%go: i1, %x: i32, %m: memref<i32>) {`, unit: `
  scf.if %go {
    memref.store %x, %m[] : memref<i32>
  }`, tail: `
  return
}`}

// In members, each unit sets a member of an aggregate, and reads one that none sets.
var members = program{units: 20000, only: "long", head: `
llvm.func @f$n(%a0: !llvm.array<1000000 x i32>, %x0: i32) -> !llvm.array<1000000 x i32> {`, unit: `
  %a$n = llvm.insertvalue %x$p, %a$p[$n] : !llvm.array<1000000 x i32>
  %y$n = llvm.extractvalue %a$n[$n0] : !llvm.array<1000000 x i32>
  %x$n = llvm.add %x$p, %y$n : i32`, tail: `
  llvm.return %a$p : !llvm.array<1000000 x i32>
}`}

// In sizes, each unit asks for the size of a tensor that all before it have updated.
var sizes = program{units: 20000, only: "long", head: `
func.func @f$n(%t0: tensor<?xindex>, %i: index) -> tensor<?xindex> {
  %c0 = arith.constant 0 : index`, unit: `
  %size$n = tensor.dim %t$p, %c0 : tensor<?xindex>
  %t$n = tensor.insert %size$n into %t$p[%i] : tensor<?xindex>`, tail: `
  return %t$p : tensor<?xindex>
}`}

// In tensorSlices, each unit sets a part of a tensor, and asks for its size.
var tensorSlices = program{units: 10000, only: "long", head: `
func.func @f$n(%t0: tensor<?xf32>, %part: tensor<8xf32>, %m: memref<index>) -> tensor<?xf32> {
  %c0 = arith.constant 0 : index`, unit: `
  %i$n = arith.constant $n0 : index
  %t$n = tensor.insert_slice %part into %t$p[%i$n] [8] [1] : tensor<8xf32> into tensor<?xf32>
  %size$n = tensor.dim %t$n, %c0 : tensor<?xf32>
  memref.store %size$n, %m[] : memref<index>`, tail: `
  return %t$p : tensor<?xf32>
}`}

// In sliceSizes, each tensor.dim folds to the one before.
var sliceSizes = program{units: 10000, only: "long", head: `
func.func @f$n(%t0: tensor<?xf32>) -> tensor<?xf32> {
  %c0 = arith.constant 0 : index`, unit: `
  %size$n = tensor.dim %t$p, %c0 : tensor<?xf32>
  %t$n = tensor.extract_slice %t$p[0] [%size$n] [1] : tensor<?xf32> to tensor<?xf32>`, tail: `
  return %t$p : tensor<?xf32>
}`}

// In lanes, each unit sets a lane of a vector, and reads one that none has set.
var lanes = program{units: 20000, only: "long", head: `
func.func @f$n(%v0: vector<1000000xf32>, %x0: f32) -> vector<1000000xf32> {`, unit: `
  %v$n = vector.insert %x$p, %v$p[$n] : f32 into vector<1000000xf32>
  %y$n = vector.extract %v$n[$n0] : f32 from vector<1000000xf32>
  %x$n = arith.addf %x$p, %y$n : f32`, tail: `
  return %v$p : vector<1000000xf32>
}`}

// In constantLanes, each unit sets a lane of a constant.
var constantLanes = program{units: 20000, only: "long", head: `
func.func @f$n() -> vector<$sxi32> {
  %v0 = arith.constant dense<0> : vector<$sxi32>`, unit: `
  %x$n = arith.constant $n : i32
  %v$n = vector.insert %x$n, %v$p[$n] : i32 into vector<$sxi32>`, tail: `
  return %v$p : vector<$sxi32>
}`}

// In constantSlices, each unit sets a slice of a constant.
var constantSlices = program{units: 10000, only: "long", head: `
func.func @f$n() -> vector<$sxi32> {
  %v0 = arith.constant dense<0> : vector<$sxi32>`, unit: `
  %x$n = arith.constant dense<$n> : vector<1xi32>
  %v$n = vector.insert_strided_slice %x$n, %v$p {offsets = [$n], strides = [1]} : vector<1xi32> into vector<$sxi32>`, tail: `
  return %v$p : vector<$sxi32>
}`}

// In writes, each unit writes a part of a tensor that no other touches.
var writes = program{units: 10000, only: "long", head: `
func.func @f$n(%t0: tensor<?xf32>, %v: vector<4xf32>) -> tensor<?xf32> {`, unit: `
  %i$n = arith.constant $n0 : index
  %t$n = vector.transfer_write %v, %t$p[%i$n] {in_bounds = [true]} : vector<4xf32>, tensor<?xf32>`, tail: `
  return %t$p : tensor<?xf32>
}`}

// In updates, each unit reads a part of a tensor that no other touches, and writes it back changed.
var updates = program{units: 10000, only: "long", head: `
func.func @f$n(%t0: tensor<?xf32>, %x: f32) -> tensor<?xf32> {`, unit: `
  %i$n = arith.constant $n0 : index
  %v$n = vector.transfer_read %t$p[%i$n], %x {in_bounds = [true]} : tensor<?xf32>, vector<4xf32>
  %w$n = arith.mulf %v$n, %v$n : vector<4xf32>
  %t$n = vector.transfer_write %w$n, %t$p[%i$n] {in_bounds = [true]} : vector<4xf32>, tensor<?xf32>`, tail: `
  return %t$p : tensor<?xf32>
}`}

// In sums, each unit adds a new value to an affine sum.
var sums = program{units: 2000, only: "long", head: `
func.func @f$n(%x0: index, %m: memref<index>) -> index {`, unit: `
  %y$n = memref.load %m[] : memref<index>
  %x$n = affine.apply affine_map<()[a, b] -> (a + b)>()[%x$p, %y$n]`, tail: `
  return %x$p : index
}`}

// In cases, the units are the cases of a switch, and each passes a value that nothing needs.
var cases = program{units: 50000, only: "long", head: `
func.func @f$n(%x: i32, %y: i32) -> i32 {
  cf.switch %x : i32, [default: ^exit(%x, %x : i32, i32)`, unit: `, $n: ^exit(%y, %x : i32, i32)`, tail: `]
^exit(%used: i32, %unused: i32):
  return %used : i32
}`}

// In reductions, each unit's vector.multi_reduction starts from the result of the one before.
var reductions = program{units: vectors.units, carried: vectors.carried, head: vectors.head, unit: `
  %tile$n = vector.transfer_read %m[%i, %i], %zero : memref<?x?xf32>, vector<4x4xf32>
  %wide$n = vector.broadcast %x$p : vector<4xf32> to vector<4x4xf32>
  %fma$n = vector.fma %tile$n, %wide$n, %tile$n : vector<4x4xf32>
  vector.transfer_write %fma$n, %m[%i, %i] : vector<4x4xf32>, memref<?x?xf32>
  %rows$n = vector.multi_reduction <add>, %fma$n, %x$p [1] : vector<4x4xf32> to vector<4xf32>
  %row$n = vector.mask %mask { vector.transfer_read %m[%i, %i], %zero : memref<?x?xf32>, vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  %x$n = vector.shuffle %rows$n, %row$n [0, 5, 2, 7] : vector<4xf32>, vector<4xf32>`, tail: vectors.tail}
