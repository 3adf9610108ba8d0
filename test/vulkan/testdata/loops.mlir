#same = affine_map<(i, j) -> (i, j)>

func.func private @scaled(%a: f32, %x: f32) -> f32 {
  %r = arith.mulf %a, %x : f32
  return %r : f32
}

// y += a * x, at any size.
func.func @axpy(%a: f32, %x: memref<?x?xf32>, %y: memref<?x?xf32>) {
  linalg.generic {indexing_maps = [#same, #same], iterator_types = ["parallel", "parallel"]}
      ins(%x : memref<?x?xf32>) outs(%y : memref<?x?xf32>) {
  ^bb0(%in: f32, %out: f32):
    %product = func.call @scaled(%a, %in) : (f32, f32) -> f32
    %sum = arith.addf %product, %out : f32
    linalg.yield %sum : f32
  }
  return
}

// Sums the columns of a window whose corner is known only at run time.
func.func @window_sums(%x: memref<20x30xf32>, %sums: memref<9xf32>, %corner: index) {
  %zero = arith.constant 0.0 : f32
  linalg.fill ins(%zero : f32) outs(%sums : memref<9xf32>)
  %window = memref.subview %x[%corner, 5] [12, 9] [1, 2] : memref<20x30xf32> to memref<12x9xf32, strided<[30, 2], offset: ?>>
  %columns = memref.transpose %window (i, j) -> (j, i) : memref<12x9xf32, strided<[30, 2], offset: ?>> to memref<9x12xf32, strided<[2, 30], offset: ?>>
  linalg.reduce { arith.addf } ins(%columns : memref<9x12xf32, strided<[2, 30], offset: ?>>) outs(%sums : memref<9xf32>) dimensions = [1]
  return
}

// Counts the even and the odd steps that take each number to 1.
func.func @collatz(%starts: memref<300xi32>, %steps: memref<300x2xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %three = arith.constant 3 : i32
  affine.parallel (%i) = (0) to (300) {
    %counts = memref.alloca() : memref<2xi32>
    memref.store %zero, %counts[%c0] : memref<2xi32>
    memref.store %zero, %counts[%c1] : memref<2xi32>
    %start = affine.load %starts[%i] : memref<300xi32>
    %end = scf.while (%n = %start) : (i32) -> i32 {
      %more = arith.cmpi ne, %n, %one : i32
      scf.condition(%more) %n : i32
    } do {
    ^bb0(%n: i32):
      %odd = arith.trunci %n : i32 to i1
      %which = arith.index_castui %odd : i1 to index
      %count = memref.load %counts[%which] : memref<2xi32>
      %raised = arith.addi %count, %one : i32
      memref.store %raised, %counts[%which] : memref<2xi32>
      %next = scf.if %odd -> i32 {
        %triple = arith.muli %n, %three : i32
        %up = arith.addi %triple, %one : i32
        scf.yield %up : i32
      } else {
        %half = arith.shrui %n, %one : i32
        scf.yield %half : i32
      }
      scf.yield %next : i32
    }
    %total = scf.for %k = %c0 to %c2 step %c1 iter_args(%before = %end) -> i32 {
      %count = memref.load %counts[%k] : memref<2xi32>
      %after = arith.addi %before, %count : i32
      memref.store %after, %steps[%i, %k] : memref<300x2xi32>
      scf.yield %after : i32
    }
  }
  return
}

func.func @histogram(%x: memref<1000xi32>, %bins: memref<16xi32>) {
  %one = arith.constant 1 : i32
  scf.forall (%i) in (1000) {
    %value = memref.load %x[%i] : memref<1000xi32>
    %bin = arith.index_cast %value : i32 to index
    %old = memref.atomic_rmw addi %one, %bins[%bin] : (i32, memref<16xi32>) -> i32
  }
  return
}

func.func @last_steps(%last: memref<2xi32>, %from: index, %to: index) {
  %c3 = arith.constant 3 : index
  scf.forall (%i) in (2) {
    scf.for %j = %from to %to step %c3 {
      %index = arith.index_cast %j : index to i32
      memref.store %index, %last[%i] : memref<2xi32>
    }
  }
  return
}
