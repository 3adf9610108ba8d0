// The ops that the pipeline must first rewrite give the interpreter's results.
// DEFINE: %{args} =
// DEFINE: %{both} = run %s %{args} --output-dir=%t && run %s %{args} --native --expect=result0=%t/result0.npy --rtol=1e-5 --atol=0

// REDEFINE: %{args} = --entry=softmax --arg=random:3x5x2xf32,min=80,max=100
// RUN: %{both}
func.func @softmax(%x: tensor<3x?x2xf32>) -> tensor<3x?x2xf32> {
  %y = linalg.softmax dimension(1) ins(%x : tensor<3x?x2xf32>) outs(%x : tensor<3x?x2xf32>) -> tensor<3x?x2xf32>
  return %y : tensor<3x?x2xf32>
}

// REDEFINE: %{args} = --entry=pack --arg=iota:5x7x2xi32 --arg=zeros:3x2x3x3x2xi32 --arg=3
// RUN: %{both} --expect=result1=iota:5x7x2xi32
func.func @pack(%x: tensor<5x?x2xi32>, %out: tensor<?x2x3x?x2xi32>, %tile: index) -> (tensor<?x2x3x?x2xi32>, tensor<5x?x2xi32>) {
  %pad = arith.constant -1 : i32
  %packed = linalg.pack %x padding_value(%pad : i32) outer_dims_perm = [1, 2, 0] inner_dims_pos = [1, 0] inner_tiles = [%tile, 2]
    into %out : tensor<5x?x2xi32> -> tensor<?x2x3x?x2xi32>
  %doubled = arith.addi %packed, %packed : tensor<?x2x3x?x2xi32>
  %same = arith.subi %doubled, %packed : tensor<?x2x3x?x2xi32>
  %plain = linalg.unpack %same outer_dims_perm = [1, 2, 0] inner_dims_pos = [1, 0] inner_tiles = [%tile, 2]
    into %x : tensor<?x2x3x?x2xi32> -> tensor<5x?x2xi32>
  return %packed, %plain : tensor<?x2x3x?x2xi32>, tensor<5x?x2xi32>
}

// Near 0, exp(x) - 1 and log(1 + x) would lose every digit.
// REDEFINE: %{args} = --entry=library --arg=random:16xf32,min=1e-9,max=1e-8
// RUN: %{both}
func.func @library(%x: tensor<16xf32>) -> tensor<16xf32> {
  %a = math.expm1 %x : tensor<16xf32>
  %b = math.log1p %a : tensor<16xf32>
  %c = math.erf %b : tensor<16xf32>
  %d = math.asinh %c : tensor<16xf32>
  %e = math.cbrt %d : tensor<16xf32>
  return %e : tensor<16xf32>
}

// REDEFINE: %{args} = --entry=powers --arg='dense<[3, -2, 1, -1, -1, 5, 0, 7]> : tensor<8xi8>' --arg='dense<[5, 3, -4, -3, -2, -1, 0, 99]> : tensor<8xi8>'
// RUN: %{both} --expect=result1=%t/result1.npy
func.func @powers(%x: tensor<8xi8>, %n: tensor<8xi8>) -> (tensor<8xi8>, tensor<8xf64>) {
  %whole = math.ipowi %x, %n : tensor<8xi8>
  %real = arith.sitofp %x : tensor<8xi8> to tensor<8xf64>
  %power = math.fpowi %real, %n : tensor<8xf64>, tensor<8xi8>
  return %whole, %power : tensor<8xi8>, tensor<8xf64>
}

// REDEFINE: %{args} = --entry=classes --arg='dense<[0.0, 1.0e-40, -3.0, 0xFF800000, 0x7FC00000, 0.5]> : tensor<6xf32>'
// RUN: %{both} --expect=result1=%t/result1.npy --expect=result2=%t/result2.npy
func.func @classes(%x: tensor<6xf32>) -> (tensor<6xi1>, tensor<6xi1>, tensor<6xf32>) {
  %low = arith.constant dense<-1.0> : tensor<6xf32>
  %high = arith.constant dense<0.25> : tensor<6xf32>
  %infinite = math.isinf %x : tensor<6xf32>
  %normal = math.isnormal %x : tensor<6xf32>
  %clamped = math.clampf %x to [%low, %high] : tensor<6xf32>
  return %infinite, %normal, %clamped : tensor<6xi1>, tensor<6xi1>, tensor<6xf32>
}

// REDEFINE: %{args} = --entry=quantised --arg=random:8xf32,min=-40,max=40
// RUN: %{both}
!q = !quant.uniform<i8:f32, 0.25:3>
func.func @quantised(%x: tensor<8xf32>) -> tensor<5xf32> {
  %q = quant.qcast %x : tensor<8xf32> to tensor<8x!q>
  %slice = tensor.extract_slice %q[1] [5] [1] : tensor<8x!q> to tensor<5x!q>
  %y = quant.dcast %slice : tensor<5x!q> to tensor<5xf32>
  return %y : tensor<5xf32>
}
