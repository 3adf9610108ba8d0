// RUN: run %s --entry=tensor --arg='dense<[-9.0, 1.3, 60.0, 900.0]> : tensor<4xf32>' | FileCheck %s --check-prefix=TENSOR
// TENSOR: result0: 4xi8 = [0, 12, -126, -56]
// TENSOR: result1: 4xf32 = [-5, 1, 60, 95]
!q = !quant.uniform<u8<0:200>:f32, 0.5:10>
func.func @tensor(%x: tensor<4xf32>) -> (tensor<4xi8>, tensor<4xf32>) {
  %q = quant.qcast %x : tensor<4xf32> to tensor<4x!q>
  %stored = quant.scast %q : tensor<4x!q> to tensor<4xi8>
  %back = quant.dcast %q : tensor<4x!q> to tensor<4xf32>
  return %stored, %back : tensor<4xi8>, tensor<4xf32>
}

// RUN: run %s --entry=channels --arg=iota:2x2xi8 --arg=iota:2x4xi8 --lower-quant-ops --print | FileCheck %s --check-prefix=CHANNELS
// RUN: run %s --entry=channels --arg=iota:2x2xi8 --arg=iota:2x4xi8 | FileCheck %s --check-prefix=CHANNELS
// CHANNELS: result0: 2x2xf32 = {{\[\[}}0, 0], [4, 6]]
// CHANNELS: result1: 2x4xf32 = {{\[\[}}0, 1, 4, 6], [12, 15, 24, 28]]
// RUN: not run %s --entry=channels --arg=iota:2x3xi8 --arg=iota:2x4xi8 2>&1 | FileCheck %s --check-prefix=SHAPE
// SHAPE: the shape [2, 3] does not fit the scales
!axis = !quant.uniform<i8:f32:1, {2.0, 3.0:1}>
!blocks = !quant.uniform<i8:f32:{0:1, 1:2}, {{1.0, 2.0}, {3.0, 4.0}}>
func.func @channels(%a: tensor<2x?x!axis>, %b: tensor<2x4x!blocks>) -> (tensor<2x?xf32>, tensor<2x4xf32>) {
  %x = quant.dcast %a : tensor<2x?x!axis> to tensor<2x?xf32>
  %y = quant.dcast %b : tensor<2x4x!blocks> to tensor<2x4xf32>
  return %x, %y : tensor<2x?xf32>, tensor<2x4xf32>
}
