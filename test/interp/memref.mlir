// RUN: run %s --entry=views --arg=iota:3x4xi32 | FileCheck %s --check-prefix=VIEWS
// VIEWS: result0: 2x2xi32 = {{\[\[}}5, 9], [7, 11]]
// VIEWS: result1: 2x2xi32 = {{\[\[}}1, 2], [6, 7]]
// VIEWS: result2: 2x6xi32 = {{\[\[}}0, 1, 2, 3, 4, 5], [6, 7, 8, 9, 10, 11]]
// VIEWS: result3: index = 5
// VIEWS: result4: index = 2
!part = memref<2x2xi32, strided<[4, 2], offset: 5>>
!turned = memref<2x2xi32, strided<[2, 4], offset: 5>>
!skewed = memref<2x2xi32, strided<[5, 1], offset: 1>>
func.func @views(%x: memref<3x4xi32>) -> (!turned, !skewed, memref<2x6xi32>, index, index) {
  %part = memref.subview %x[1, 1] [2, 2] [1, 2] : memref<3x4xi32> to !part
  %turned = memref.transpose %part (i, j) -> (j, i) : !part to !turned
  %base, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %part : !part -> memref<i32>, index, index, index, index, index
  %skewed = memref.reinterpret_cast %base to offset: [1], sizes: [2, 2], strides: [5, 1] : memref<i32> to !skewed
  %flat = memref.collapse_shape %x [[0, 1]] : memref<3x4xi32> into memref<12xi32>
  %wide = memref.expand_shape %flat [[0, 1]] output_shape [2, 6] : memref<12xi32> into memref<2x6xi32>
  return %turned, %skewed, %wide, %offset, %strides#1 : !turned, !skewed, memref<2x6xi32>, index, index
}

// RUN: run %s --entry=storage | FileCheck %s --check-prefix=STORAGE
// STORAGE: result0: 3xi32 = [7, 3, 0]
// STORAGE: result1: i32 = 2
// STORAGE: result2: 4xi8 = [0, 0, -128, 63]
memref.global "private" @table : memref<2xi32> = dense<[7, 2]>
func.func @storage() -> (memref<3xi32>, i32, memref<4xi8>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %one = arith.constant 1 : i32
  %table = memref.get_global @table : memref<2xi32>
  %old = memref.atomic_rmw addi %one, %table[%c1] : (i32, memref<2xi32>) -> i32
  %spread = memref.alloca() : memref<2xi32, strided<[3], offset: 2>>
  memref.copy %table, %spread : memref<2xi32> to memref<2xi32, strided<[3], offset: 2>>
  %copy = memref.alloc() : memref<2xi32>
  memref.copy %spread, %copy : memref<2xi32, strided<[3], offset: 2>> to memref<2xi32>
  %grown = memref.realloc %copy : memref<2xi32> to memref<3xi32>
  %bytes = memref.alloc() : memref<4xi8>
  %float = memref.view %bytes[%c0][] : memref<4xi8> to memref<f32>
  %unit = arith.constant 1.0 : f32
  memref.store %unit, %float[] : memref<f32>
  return %grown, %old, %bytes : memref<3xi32>, i32, memref<4xi8>
}

// RUN: not run %s --entry=misuse --arg=4 2>&1 | FileCheck %s --check-prefix=OUTSIDE
// RUN: not run %s --entry=misuse --arg=3 2>&1 | FileCheck %s --check-prefix=FREED
func.func @misuse(%i: index) -> f32 {
  %m = memref.alloc() : memref<4xf32>
  // OUTSIDE: :[[@LINE+1]]:{{.*}} out of bounds: coordinate [4] is outside the view, whose dimension 0 spans [0, 4)
  %x = memref.load %m[%i] : memref<4xf32>
  memref.dealloc %m : memref<4xf32>
  // FREED: :[[@LINE+1]]:{{.*}} coordinate [3] lies in memory that was freed
  %y = memref.load %m[%i] : memref<4xf32>
  return %y : f32
}

// RUN: not run %s --entry=cast --arg=zeros:4xf32 --arg=1 2>&1 | FileCheck %s --check-prefix=CAST
func.func @cast(%x: memref<4xf32>, %i: index) {
  %part = memref.subview %x[%i] [2] [1] : memref<4xf32> to memref<2xf32, strided<[1], offset: ?>>
  // CAST: :[[@LINE+1]]:{{.*}} the strides [1] and the offset 1 do not fit the type 'memref<2xf32>'
  %dense = memref.cast %part : memref<2xf32, strided<[1], offset: ?>> to memref<2xf32>
  return
}
