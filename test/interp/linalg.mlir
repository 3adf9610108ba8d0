// RUN: run %s --entry=products --arg=iota:2x3xf32 --arg=iota:3x2xf32 | FileCheck %s --check-prefix=PRODUCTS --match-full-lines
// PRODUCTS: result0: 2x2xf32 = {{\[}}[11, 14], [29, 41]]
// PRODUCTS: result1: 2x2xf32 = {{\[}}[11, 29], [14, 41]]
// PRODUCTS: result2: 2xi32 = [-254, 254]
func.func @products(%a: tensor<2x3xf32>, %b: tensor<3x2xf32>) -> (tensor<2x2xf32>, tensor<2x2xf32>, tensor<2xi32>) {
  %ones = arith.constant dense<1.0> : tensor<2x2xf32>
  %plain = linalg.matmul ins(%a, %b : tensor<2x3xf32>, tensor<3x2xf32>) outs(%ones : tensor<2x2xf32>) -> tensor<2x2xf32>
  %turned = linalg.contract indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (j, i)>]
    ins(%a, %b : tensor<2x3xf32>, tensor<3x2xf32>) outs(%ones : tensor<2x2xf32>) -> tensor<2x2xf32>
  %m = arith.constant dense<[[-1, -1], [1, 1]]> : tensor<2x2xi8>
  %v = arith.constant dense<127> : tensor<2xi8>
  %zeros = arith.constant dense<0> : tensor<2xi32>
  %widened = linalg.matvec ins(%m, %v : tensor<2x2xi8>, tensor<2xi8>) outs(%zeros : tensor<2xi32>) -> tensor<2xi32>
  return %plain, %turned, %widened : tensor<2x2xf32>, tensor<2x2xf32>, tensor<2xi32>
}

// RUN: run %s --entry=windows --arg=iota:1x7x1xf32 | FileCheck %s --check-prefix=WINDOWS
// WINDOWS: result0: 1x3x1xf32 = {{\[\[\[}}20], [42], [64]]]
// WINDOWS: result1: 1x3x1xf32 = {{\[\[\[}}1], [3], [5]]]
// RUN: not run %s --entry=windows --arg=iota:1x6x1xf32 2>&1 | FileCheck %s --check-prefix=SHORT
func.func @windows(%x: tensor<1x?x1xf32>) -> (tensor<1x3x1xf32>, tensor<1x3x1xf32>) {
  %filter = arith.constant dense<[[[1.0]], [[10.0]]]> : tensor<2x1x1xf32>
  %zeros = arith.constant dense<0.0> : tensor<1x3x1xf32>
  // SHORT: :[[@LINE+1]]:{{.*}} out of bounds: dimension 1 of operand 0 has size 6, but is indexed from 0 to 6
  %conv = linalg.conv_1d_nwc_wcf {strides = dense<2> : tensor<1xi64>, dilations = dense<2> : tensor<1xi64>}
    ins(%x, %filter : tensor<1x?x1xf32>, tensor<2x1x1xf32>) outs(%zeros : tensor<1x3x1xf32>) -> tensor<1x3x1xf32>
  %window = tensor.empty() : tensor<2xf32>
  %pool = linalg.pooling_nwc_max {strides = dense<2> : tensor<1xi64>, dilations = dense<1> : tensor<1xi64>}
    ins(%x, %window : tensor<1x?x1xf32>, tensor<2xf32>) outs(%zeros : tensor<1x3x1xf32>) -> tensor<1x3x1xf32>
  return %conv, %pool : tensor<1x3x1xf32>, tensor<1x3x1xf32>
}

// A body that does not commute sees the elements in order.
// RUN: run %s --entry=reductions --arg=iota:2x2x2xi32 | FileCheck %s --check-prefix=REDUCTIONS
// REDUCTIONS: result0: 2xi32 = [11, 19]
// REDUCTIONS: result1: 2xi32 = [10145, 12367]
// REDUCTIONS: result2: 2xi32 = [3, 7]
// REDUCTIONS: result3: 2xi32 = [1, 1]
func.func @reductions(%x: tensor<2x2x2xi32>) -> (tensor<2xi32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) {
  %ones = arith.constant dense<1> : tensor<2xi32>
  %ten = arith.constant 10 : i32
  %sums = linalg.reduce { arith.addi } ins(%x : tensor<2x2x2xi32>) outs(%ones : tensor<2xi32>) dimensions = [0, 2]
  %digits = linalg.reduce ins(%x : tensor<2x2x2xi32>) outs(%ones : tensor<2xi32>) dimensions = [0, 2] (%in: i32, %total: i32) {
    %shifted = arith.muli %total, %ten : i32
    %next = arith.addi %shifted, %in : i32
    linalg.yield %next : i32
  }
  %zeros = arith.constant dense<0> : tensor<2xi32>
  %best:2 = linalg.generic {
    indexing_maps = [affine_map<(i, j, k) -> (i, j, k)>, affine_map<(i, j, k) -> (i)>, affine_map<(i, j, k) -> (i)>],
    iterator_types = ["parallel", "reduction", "reduction"]} ins(%x : tensor<2x2x2xi32>) outs(%zeros, %zeros : tensor<2xi32>, tensor<2xi32>) {
  ^bb0(%in: i32, %most: i32, %where: i32):
    %j = linalg.index 1 : index
    %here = arith.index_cast %j : index to i32
    %wins = arith.cmpi sgt, %in, %most : i32
    %value = arith.select %wins, %in, %most : i32
    %place = arith.select %wins, %here, %where : i32
    linalg.yield %value, %place : i32, i32
  } -> (tensor<2xi32>, tensor<2xi32>)
  return %sums, %digits, %best#0, %best#1 : tensor<2xi32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>
}

// RUN: run %s --entry=layouts --arg=iota:2x3xi32 | FileCheck %s --check-prefix=LAYOUTS
// LAYOUTS: result0: 2x2x2xi32 = {{\[\[\[}}0, 1], [3, 4]], {{\[\[}}2, -1], [5, -1]]]
// LAYOUTS: result1: 2x3xi32 = {{\[\[}}0, 1, 2], [3, 4, 5]]
// LAYOUTS: result2: 6xi32 = [0, 3, 1, 4, 2, 5]
func.func @layouts(%x: tensor<2x3xi32>) -> (tensor<2x2x2xi32>, tensor<2x3xi32>, tensor<6xi32>) {
  %pad = arith.constant -1 : i32
  %tiles = tensor.empty() : tensor<2x2x2xi32>
  %packed = linalg.pack %x padding_value(%pad : i32) outer_dims_perm = [1, 0] inner_dims_pos = [1] inner_tiles = [2] into %tiles
    : tensor<2x3xi32> -> tensor<2x2x2xi32>
  %plain = linalg.unpack %packed outer_dims_perm = [1, 0] inner_dims_pos = [1] inner_tiles = [2] into %x : tensor<2x2x2xi32> -> tensor<2x3xi32>
  %line = tensor.empty() : tensor<6xi32>
  %columns = linalg.generic {indexing_maps = [affine_map<(i) -> (i mod 2, i floordiv 2)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
    ins(%x : tensor<2x3xi32>) outs(%line : tensor<6xi32>) {
  ^bb0(%in: i32, %out: i32):
    linalg.yield %in : i32
  } -> tensor<6xi32>
  return %packed, %plain, %columns : tensor<2x2x2xi32>, tensor<2x3xi32>, tensor<6xi32>
}

// RUN: run %s --entry=softmax --arg='dense<[[1000.0, 0.0], [1000.0, 1.0986123]]> : tensor<2x2xf32>' \
// RUN:   --expect='result0=dense<[[0.5, 0.25], [0.5, 0.75]]> : tensor<2x2xf32>'
func.func @softmax(%x: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %p = linalg.softmax dimension(0) ins(%x : tensor<2x2xf32>) outs(%x : tensor<2x2xf32>) -> tensor<2x2xf32>
  return %p : tensor<2x2xf32>
}

// Each iteration reads what the one before wrote.
// RUN: run %s --entry=overlapping --arg=iota:5xi32 --print=x | FileCheck %s --check-prefix=OVERLAPPING
// OVERLAPPING: x: 5xi32 = [0, 1, 3, 6, 10]
func.func @overlapping(%x: memref<5xi32>) {
  %head = memref.subview %x[0] [4] [1] : memref<5xi32> to memref<4xi32, strided<[1]>>
  %tail = memref.subview %x[1] [4] [1] : memref<5xi32> to memref<4xi32, strided<[1], offset: 1>>
  linalg.add ins(%head, %tail : memref<4xi32, strided<[1]>>, memref<4xi32, strided<[1], offset: 1>>) outs(%tail : memref<4xi32, strided<[1], offset: 1>>)
  return
}

// Winograd's transforms together are a convolution.
// RUN: run %s --entry=winograd --arg=random:1x10x6x1xf32 --arg=random:1x3x3x1xf32 --expect=result0=zeros:1x8x4x1xf32 --atol=1e-4
func.func @winograd(%image: tensor<1x10x6x1xf32>, %filter: tensor<1x3x3x1xf32>) -> tensor<1x8x4x1xf32> {
  %init = arith.constant dense<1.0> : tensor<1x8x4x1xf32>
  %e0 = tensor.empty() : tensor<6x6x1x1xf32>
  %e1 = tensor.empty() : tensor<6x6x2x1x1x1xf32>
  %u = linalg.winograd_filter_transform fmr(F_4_3) ins(%filter : tensor<1x3x3x1xf32>) outs(%e0 : tensor<6x6x1x1xf32>) -> tensor<6x6x1x1xf32>
  %v = linalg.winograd_input_transform fmr(F_4_3) ins(%image : tensor<1x10x6x1xf32>) outs(%e1 : tensor<6x6x2x1x1x1xf32>) -> tensor<6x6x2x1x1x1xf32>
  %us = linalg.broadcast ins(%u : tensor<6x6x1x1xf32>) outs(%e1 : tensor<6x6x2x1x1x1xf32>) dimensions = [2, 3]
  %products = arith.mulf %us, %v : tensor<6x6x2x1x1x1xf32>
  %got = linalg.winograd_output_transform fmr(F_4_3) ins(%products : tensor<6x6x2x1x1x1xf32>) outs(%init : tensor<1x8x4x1xf32>) -> tensor<1x8x4x1xf32>
  %want = linalg.conv_2d_nhwc_fhwc ins(%image, %filter : tensor<1x10x6x1xf32>, tensor<1x3x3x1xf32>) outs(%init : tensor<1x8x4x1xf32>) -> tensor<1x8x4x1xf32>
  %error = arith.subf %got, %want : tensor<1x8x4x1xf32>
  return %error : tensor<1x8x4x1xf32>
}
