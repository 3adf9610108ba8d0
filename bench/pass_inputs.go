package main

var scalars = program{units: 3000, carried: "x: i32; y: f32; i: index", head: `
func.func private @callee$n(%a: i32) -> i32 {
  %b = arith.muli %a, %a : i32
  return %b : i32
}
func.func @f$n(%x0: i32, %y0: f32, %i0: index) -> (i32, f32, index) {
  %callee = constant @callee$n : (i32) -> i32`, unit: `
  %k$n = arith.constant $n : i32
  %kk$n = arith.addi %k$n, %k$n : i32
  %q$n = arith.ceildivsi %x$p, %kk$n : i32
  %r$n = func.call_indirect %callee(%q$n) : (i32) -> i32
  %x$n = arith.maxsi %r$n, %k$n : i32
  %f$n = arith.sitofp %x$n : i32 to f32
  %e$n = math.exp %f$n : f32
  %l$n = math.log1p %e$n : f32
  %u$n = ub.poison : f32
  %c$n = arith.cmpf olt, %l$n, %y$p : f32
  %s$n = arith.select %c$n, %u$n, %l$n : f32
  %y$n = arith.maximumf %s$n, %y$p : f32
  %j$n = index.casts %x$n : i32 to index
  %i$n = index.add %j$n, %i$p`, tail: `
  return %x$p, %y$p, %i$p : i32, f32, index
}`}

var loops = program{units: 3000, carried: "x: f32", head: `
func.func @f$n(%m: memref<?xf32>, %n: index, %x0: f32) -> f32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %c64 = arith.constant 64 : index`, unit: `
  %x$n = scf.for %i = %c0 to %n step %c4 iter_args(%sum = %x$p) -> f32 {
    %size = affine.min affine_map<(i)[n] -> (4, n - i)>(%i)[%n]
    %square = arith.mulf %x$p, %x$p : f32
    scf.for %j = %c0 to %c64 step %c4 {
      %full = affine.min affine_map<(j) -> (4, 64 - j)>(%j)
      memref.store %square, %m[%full] : memref<?xf32>
    }
    %v = memref.load %m[%size] : memref<?xf32>
    %less = arith.cmpf olt, %v, %sum : f32
    %next = scf.if %less -> f32 {
      %w = arith.addf %v, %square : f32
      scf.yield %w : f32
    } else {
      scf.yield %sum : f32
    }
    scf.yield %next : f32
  }`, tail: `
  return %x$p : f32
}`}

var shader = program{units: 5000, attributes: vulkan, carried: "x: f32", head: `
func.func @f$n(%m: memref<64xf32>, %at: index, %n: i32, %x0: f32) -> f32 {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32`, unit: `
  %x$n = scf.for %i = %c0 to %n step %c1 iter_args(%sum = %x$p) -> (f32) : i32 {
    %v = memref.load %m[%at] : memref<64xf32>
    %wide = vector.broadcast %v : f32 to vector<4xf32>
    %next = vector.reduction <add>, %wide, %sum : vector<4xf32> into f32
    memref.store %next, %m[%at] : memref<64xf32>
    scf.yield %next : f32
  }`, tail: `
  return %x$p : f32
}`}

var foralls = program{units: 5000, head: `
func.func @f$n(%m: memref<?x?xf32>, %n: index, %x: f32) {`, unit: `
  scf.forall (%i, %j) in (%n, $n) {
    %v = memref.load %m[%i, %j] : memref<?x?xf32>
    %w = arith.addf %v, %x : f32
    memref.store %w, %m[%i, %j] : memref<?x?xf32>
  }`, tail: `
  return
}`}

var nests = program{units: 2000, carried: "t: memref<64x64xf32>", loop: "affine", head: `
func.func @f$n(%t0: memref<64x64xf32>, %w: memref<64x64xf32>, %x: f32) -> memref<64x64xf32> {`, unit: `
  %s$n = memref.alloc() : memref<64x64xf32>
  %t$n = memref.alloc() : memref<64x64xf32>
  affine.for %i = 0 to 64 {
    affine.for %j = 0 to 64 {
      %v = affine.load %t$p[%i, %j] : memref<64x64xf32>
      %square = arith.mulf %x, %x : f32
      %scaled = arith.mulf %v, %square : f32
      affine.store %scaled, %s$n[%i, %j] : memref<64x64xf32>
    }
  }
  affine.for %i = 1 to 63 {
    affine.for %j = 0 to 64 {
      %above = affine.load %s$n[%i - 1, %j] : memref<64x64xf32>
      affine.store %above, %t$n[%i, %j] : memref<64x64xf32>
      %again = affine.load %t$n[%i, %j] : memref<64x64xf32>
      %weight = affine.load %w[%j, %i] : memref<64x64xf32>
      %sum = arith.addf %again, %weight : f32
      affine.store %sum, %t$n[%i, %j] : memref<64x64xf32>
    }
  }`, tail: `
  return %t$p : memref<64x64xf32>
}`}

// In unrolled, the units share one nest.
var unrolled = program{units: 4000, only: "many long deep wide", carried: "x: f32", loop: "affine", head: `
func.func @f$n(%m: memref<?x?xf32>, %x0: f32) {
  affine.for %i = 0 to 64 {
    affine.for %j = 0 to 64 {`, unit: `
      %v$n = affine.load %m[%i * 2, %j * 100000 + $n] : memref<?x?xf32>
      %x$n = arith.addf %v$n, %x$p : f32
      affine.store %x$n, %m[%i * 2, %j * 100000 + $n] : memref<?x?xf32>`, tail: `
    }
  }
  return
}`}

var layers = program{units: 1000, carried: "x: tensor<64x64xf32>", head: `
func.func @f$n(%x0: tensor<64x64xf32>, %w: tensor<64x64xf32>) -> tensor<64x64xf32> {
  %c0 = arith.constant 0 : index
  %c8 = arith.constant 8 : index
  %c64 = arith.constant 64 : index
  %zero = arith.constant 0.0 : f32`, unit: `
  %empty$n = tensor.empty() : tensor<64x64xf32>
  %zeros$n = linalg.fill ins(%zero : f32) outs(%empty$n : tensor<64x64xf32>) -> tensor<64x64xf32>
  %product$n = linalg.matmul ins(%x$p, %w : tensor<64x64xf32>, tensor<64x64xf32>) outs(%zeros$n : tensor<64x64xf32>) -> tensor<64x64xf32>
  %sum$n = linalg.add ins(%product$n, %w : tensor<64x64xf32>, tensor<64x64xf32>) outs(%empty$n : tensor<64x64xf32>) -> tensor<64x64xf32>
  %x$n = scf.for %i = %c0 to %c64 step %c8 iter_args(%t = %sum$n) -> tensor<64x64xf32> {
    %tile = tensor.extract_slice %t[%i, 0] [8, 64] [1, 1] : tensor<64x64xf32> to tensor<8x64xf32>
    %exp = linalg.exp ins(%tile : tensor<8x64xf32>) outs(%tile : tensor<8x64xf32>) -> tensor<8x64xf32>
    %next = tensor.insert_slice %exp into %t[%i, 0] [8, 64] [1, 1] : tensor<8x64xf32> into tensor<64x64xf32>
    scf.yield %next : tensor<64x64xf32>
  }`, tail: `
  return %x$p : tensor<64x64xf32>
}`}

var elementwise = program{units: 3000, carried: "x: tensor<8x64xf32>", head: `
func.func @f$n(%x0: tensor<8x64xf32>, %w: tensor<8x64xf32>) -> tensor<8x64xf32> {`, unit: `
  %sum$n = arith.addf %x$p, %w : tensor<8x64xf32>
  %exp$n = math.exp %sum$n : tensor<8x64xf32>
  %x$n = arith.mulf %exp$n, %w : tensor<8x64xf32>`, tail: `
  return %x$p : tensor<8x64xf32>
}`}

var views = program{units: 3000, carried: "x: f32", head: `
func.func @f$n(%m: memref<64x64xf32>, %i: index, %x0: f32, %shape: memref<1xindex>) -> f32 {`, unit: `
  %tile$n = memref.subview %m[%i, 0] [8, 64] [1, 1] : memref<64x64xf32> to memref<8x64xf32, strided<[64, 1], offset: ?>>
  %flat$n = memref.collapse_shape %tile$n [[0, 1]] : memref<8x64xf32, strided<[64, 1], offset: ?>> into memref<512xf32, strided<[1], offset: ?>>
  %v$n = memref.load %flat$n[%i] : memref<512xf32, strided<[1], offset: ?>>
  %x$n = arith.addf %v$n, %x$p : f32
  %small$n = memref.alloc(%i) : memref<?xf32>
  %large$n = memref.realloc %small$n : memref<?xf32> to memref<128xf32>
  memref.store %x$n, %large$n[%i] : memref<128xf32>
  %line$n = memref.reshape %m(%shape) : (memref<64x64xf32>, memref<1xindex>) -> memref<?xf32>
  memref.store %x$n, %line$n[%i] : memref<?xf32>`, tail: `
  return %x$p : f32
}`}

var vectors = program{units: 2500, carried: "x: vector<4xf32>", head: `
func.func @f$n(%m: memref<?x?xf32>, %i: index, %x0: vector<4xf32>, %mask: vector<4xi1>) -> vector<4xf32> {
  %zero = arith.constant 0.0 : f32`, unit: `
  %tile$n = vector.transfer_read %m[%i, %i], %zero : memref<?x?xf32>, vector<4x4xf32>
  %wide$n = vector.broadcast %x$p : vector<4xf32> to vector<4x4xf32>
  %fma$n = vector.fma %tile$n, %wide$n, %tile$n : vector<4x4xf32>
  vector.transfer_write %fma$n, %m[%i, %i] : vector<4x4xf32>, memref<?x?xf32>
  %picked$n = vector.extract %fma$n[%i] : vector<4xf32> from vector<4x4xf32>
  %rows$n = vector.multi_reduction <add>, %fma$n, %picked$n [1] : vector<4x4xf32> to vector<4xf32>
  %row$n = vector.mask %mask { vector.transfer_read %m[%i, %i], %zero : memref<?x?xf32>, vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  %x$n = vector.shuffle %rows$n, %row$n [0, 5, 2, 7] : vector<4xf32>, vector<4xf32>`, tail: `
  return %x$p : vector<4xf32>
}`}

var quantized = program{units: 8000, carried: "q: tensor<8x!quant.uniform<i8:f32, 0.5:3>>", head: `
func.func @f$n(%q0: tensor<8x!quant.uniform<i8:f32, 0.5:3>>) -> tensor<8x!quant.uniform<i8:f32, 0.5:3>> {`, unit: `
  %x$n = quant.dcast %q$p : tensor<8x!quant.uniform<i8:f32, 0.5:3>> to tensor<8xf32>
  %y$n = math.exp %x$n : tensor<8xf32>
  %q$n = quant.qcast %y$n : tensor<8xf32> to tensor<8x!quant.uniform<i8:f32, 0.5:3>>`, tail: `
  return %q$p : tensor<8x!quant.uniform<i8:f32, 0.5:3>>
}`}

// In calls, each unit ends a function and starts another, so that a module grows instead.
var calls = program{units: 6000, only: "many long", head: `
module @m$n {
func.func private @g0(%x: i32) -> i32 {
  %y0 = arith.addi %x, %x : i32`, unit: `
  return %y$p : i32
}
func.func private @leaf$n(%x: i32) -> i32 {
  %y = arith.muli %x, %x : i32
  return %y : i32
}
func.func @g$n(%x: i32) -> i32 {
  %k = arith.constant $n : i32
  %square = call @leaf$n(%k) : (i32) -> i32
  %y$n = arith.addi %square, %x : i32`, tail: `
  return %y$p : i32
}
}`}

var scfNests = program{units: 3000, only: "many long blocks", head: `
func.func @f$n(%m: memref<?x?xf32>, %n: index, %x: f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index`, unit: `
  scf.for %i = %c0 to %n step %c1 {
    scf.for %j = %c0 to %n step %c1 {
      %v = memref.load %m[%i, %j] : memref<?x?xf32>
      %w = arith.addf %v, %x : f32
      memref.store %w, %m[%i, %j] : memref<?x?xf32>
    }
  }`, tail: `
  return
}`}

var annotated = program{units: 10000, carried: "x: f32", head: `
func.func @f$n(%x0: f32) -> f32 {`, unit: `
  %y$n = arith.negf %x$p {quant.fake_quant = {min = -10.0, max = 117.5}} : f32
  %x$n = arith.mulf %y$n, %x0 {slice.seed} : f32`, tail: `
  return %x$p : f32
}`}

var softmaxes = program{units: 2000, carried: "x: tensor<8x64xf32>", head: `
func.func @f$n(%x0: tensor<8x64xf32>, %tiles: tensor<8x16x4xf32>) -> tensor<8x64xf32> {`, unit: `
  %soft$n = linalg.softmax dimension(1) ins(%x$p : tensor<8x64xf32>) outs(%x0 : tensor<8x64xf32>) -> tensor<8x64xf32>
  %packed$n = linalg.pack %soft$n inner_dims_pos = [1] inner_tiles = [4] into %tiles : tensor<8x64xf32> -> tensor<8x16x4xf32>
  %x$n = linalg.unpack %packed$n inner_dims_pos = [1] inner_tiles = [4] into %x0 : tensor<8x16x4xf32> -> tensor<8x64xf32>`, tail: `
  return %x$p : tensor<8x64xf32>
}`}
