// RUN: run %s --entry=rearrange | FileCheck %s --check-prefix=MOVE
func.func @rearrange() {
  %a = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : vector<2x3xi32>
  %c1 = arith.constant 1 : index
  // MOVE: ( ( 1, 4 ), ( 2, 5 ), ( 3, 6 ) )
  %turned = vector.transpose %a, [1, 0] : vector<2x3xi32> to vector<3x2xi32>
  vector.print %turned : vector<3x2xi32>
  // MOVE-NEXT: ( ( 2, 2, 2 ), ( 5, 5, 5 ) )
  %column = vector.extract_strided_slice %a {offsets = [0, 1], sizes = [2, 1], strides = [1, 1]} : vector<2x3xi32> to vector<2x1xi32>
  %spread = vector.broadcast %column : vector<2x1xi32> to vector<2x3xi32>
  vector.print %spread : vector<2x3xi32>
  // MOVE-NEXT: ( ( 1, 2, 3 ), ( 4, 2, 5 ) )
  %pair = vector.shape_cast %column : vector<2x1xi32> to vector<2xi32>
  %patched = vector.insert_strided_slice %pair, %a {offsets = [1, 1], strides = [1]} : vector<2xi32> into vector<2x3xi32>
  vector.print %patched : vector<2x3xi32>
  // MOVE-NEXT: ( ( 5, 5, 5 ), ( 1, 2, 3 ) )
  %mixed = vector.shuffle %a, %spread [3, 0] : vector<2x3xi32>, vector<2x3xi32>
  vector.print %mixed : vector<2x3xi32>
  // MOVE-NEXT: ( 4, 4, 5, 4, 6, 6 )
  %row = vector.extract %a[1] : vector<3xi32> from vector<2x3xi32>
  %e:3 = vector.to_elements %row : vector<3xi32>
  %other = vector.insert %e#0, %row[%c1] : i32 into vector<3xi32>
  %woven = vector.interleave %row, %other : vector<3xi32> -> vector<6xi32>
  vector.print %woven : vector<6xi32>
  // MOVE-NEXT: ( 4, 4, 6 )
  %even, %odd = vector.deinterleave %woven : vector<6xi32> -> vector<3xi32>
  vector.print %odd : vector<3xi32>
  // MOVE-NEXT: ( 25769803781 )
  %two = vector.from_elements %e#1, %e#2 : vector<2xi32>
  %wide = vector.bitcast %two : vector<2xi32> to vector<1xi64>
  vector.print %wide : vector<1xi64>
  // MOVE-NEXT: ( ( 1, 0, 0 ), ( 0, 0, 0 ) )
  %mask = vector.create_mask %c1, %c1 : vector<2x3xi1>
  vector.print %mask : vector<2x3xi1>
  // MOVE-NEXT: ( 0, 1, 2 )
  %steps = vector.step : vector<3xindex>
  vector.print %steps : vector<3xindex>
  return
}

// RUN: run %s --entry=arithmetic | FileCheck %s --check-prefix=MATH
func.func @arithmetic() {
  %a = arith.constant dense<[[1, 2, 3], [4, 5, -6]]> : vector<2x3xi8>
  %hundreds = arith.constant dense<100> : vector<2x2xi32>
  // MATH: ( ( 114, 96 ), ( 96, 177 ) )
  %product = vector.contract {indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (j, k)>, affine_map<(i, j, k) -> (i, j)>],
    iterator_types = ["parallel", "parallel", "reduction"]} %a, %a, %hundreds : vector<2x3xi8>, vector<2x3xi8> into vector<2x2xi32>
  vector.print %product : vector<2x2xi32>
  // MATH-NEXT: ( 20, 200 )
  %mask = vector.constant_mask [2, 2] : vector<2x3xi1>
  %tens = arith.constant dense<10> : vector<2xi8>
  %rows = vector.mask %mask { vector.multi_reduction <mul>, %a, %tens [1] : vector<2x3xi8> to vector<2xi8> } : vector<2x3xi1> -> vector<2xi8>
  %unsigned = arith.extui %rows : vector<2xi8> to vector<2xi32>
  vector.print %unsigned : vector<2xi32>
  // MATH-NEXT: -6
  %row = vector.extract %a[1] : vector<3xi8> from vector<2x3xi8>
  %most = vector.reduction <maxui>, %row : vector<3xi8> into i8
  vector.print %most : i8
  // MATH-NEXT: ( ( 10, 11, 13 ), ( 10, 14, 19 ) )
  %sums, %last = vector.scan <add>, %a, %tens {inclusive = false, reduction_dim = 1} : vector<2x3xi8>, vector<2xi8>
  vector.print %sums : vector<2x3xi8>
  // MATH-NEXT: ( ( 41, 52, -57 ), ( 44, 55, -66 ) )
  %outer = vector.outerproduct %tens, %row, %a : vector<2xi8>, vector<3xi8>
  vector.print %outer : vector<2x3xi8>
  // Rounding the product first would give 0.
  // MATH-NEXT: ( 1 )
  %x = arith.constant dense<4097.0> : vector<1xf32>
  %y = arith.constant dense<-16785408.0> : vector<1xf32>
  %fused = vector.fma %x, %x, %y : vector<1xf32>
  vector.print %fused : vector<1xf32>
  return
}

// RUN: run %s --entry=memory | FileCheck %s --check-prefix=MEMORY
memref.global "private" @table : memref<2x3xi32> = dense<[[1, 2, 3], [4, 5, 6]]>
func.func @memory() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %pad = arith.constant -1 : i32
  %m = memref.get_global @table : memref<2x3xi32>
  // MEMORY: ( ( 2, -1 ), ( 3, 6 ), ( -1, -1 ) )
  %holes = arith.constant dense<[[true, true, true], [false, true, true]]> : vector<2x3xi1>
  %turned = vector.transfer_read %m[%c0, %c1], %pad, %holes {permutation_map = affine_map<(i, j) -> (j, i)>} : memref<2x3xi32>, vector<3x2xi32>
  vector.print %turned : vector<3x2xi32>
  // MEMORY-NEXT: ( 6, 9, 2 )
  %mask = arith.constant dense<[true, false, true]> : vector<3xi1>
  %nines = arith.constant dense<9> : vector<3xi32>
  %offsets = arith.constant dense<[4, 99, 0]> : vector<3xi32>
  %gathered = vector.gather %m[%c0, %c1] [%offsets], %mask, %nines : memref<2x3xi32>, vector<3xi32>, vector<3xi1>, vector<3xi32> into vector<3xi32>
  vector.print %gathered : vector<3xi32>
  // MEMORY-NEXT: ( 4, 9, 5 )
  %expanded = vector.expandload %m[%c1, %c0], %mask, %nines : memref<2x3xi32>, vector<3xi1>, vector<3xi32> into vector<3xi32>
  vector.print %expanded : vector<3xi32>
  // MEMORY-NEXT: ( ( 6, 2, 3 ), ( 9, 4, 9 ) )
  vector.compressstore %m[%c0, %c0], %mask, %gathered : memref<2x3xi32>, vector<3xi1>, vector<3xi32>
  vector.maskedstore %m[%c1, %c0], %mask, %nines : memref<2x3xi32>, vector<3xi1>, vector<3xi32>
  vector.transfer_write %expanded, %m[%c1, %c1] : vector<3xi32>, memref<2x3xi32>
  %all = vector.transfer_read %m[%c0, %c0], %pad : memref<2x3xi32>, vector<2x3xi32>
  vector.print %all : vector<2x3xi32>
  // MEMORY-NEXT: ( 9, 4, 9 )
  %cell = memref.alloca() : memref<vector<2x3xi32>>
  memref.store %all, %cell[] : memref<vector<2x3xi32>>
  %rows = vector.type_cast %cell : memref<vector<2x3xi32>> to memref<2xvector<3xi32>>
  %row = vector.load %rows[%c1] : memref<2xvector<3xi32>>, vector<3xi32>
  vector.print %row : vector<3xi32>
  return
}

// RUN: run %s --entry=tensors --arg=iota:4xi32 --arg=2 | FileCheck %s --check-prefix=TENSORS
// TENSORS: result0: 4xi32 = [0, 1, 2, 3]
// TENSORS: result1: 4xi32 = [0, 1, 2, 7]
// RUN: not run %s --entry=tensors --arg=iota:4xi32 --arg=4 2>&1 | FileCheck %s --check-prefix=OUTSIDE
// OUTSIDE: 'vector.transfer_read' op on core 0: out of bounds: coordinate [4] is outside the shape [4]
func.func @tensors(%t: tensor<4xi32>, %i: index) -> (tensor<4xi32>, tensor<4xi32>) {
  %pad = arith.constant 0 : i32
  %sevens = arith.constant dense<7> : vector<3xi32>
  %mask = vector.constant_mask [1] : vector<3xi1>
  %v = vector.mask %mask, %sevens { vector.transfer_read %t[%i], %pad {in_bounds = [true]} : tensor<4xi32>, vector<3xi32> } : vector<3xi1> -> vector<3xi32>
  %u = vector.transfer_write %v, %t[%i] : vector<3xi32>, tensor<4xi32>
  return %t, %u : tensor<4xi32>, tensor<4xi32>
}

// RUN: run %s --entry=scalable | FileCheck %s --check-prefix=SCALABLE
// SCALABLE: result0: index = 1
// SCALABLE: result1: 4xindex = [2, 3, 2, 3]
func.func @scalable() -> (index, vector<[4]xindex>) {
  %scale = vector.vscale
  %steps = vector.step : vector<[4]xindex>
  %half = vector.scalable.extract %steps[2] : vector<2xindex> from vector<[4]xindex>
  %twice = vector.scalable.insert %half, %steps[0] : vector<2xindex> into vector<[4]xindex>
  return %scale, %twice : index, vector<[4]xindex>
}
