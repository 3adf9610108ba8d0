// A number beyond the storage type gives the nearest stored value, also where the float type cannot hold that value.
// REQUIRES: lli
// DEFINE: %{run} = run %s --arg='dense<[-1.0e+20, 0xFF800000, 0x7FC00000, 3.5, 300.0, 2147483648.0]> : tensor<6xf32>'
// RUN: %{run} | FileCheck %s
// RUN: %{run} --lower-quant-ops --print | FileCheck %s
// RUN: %{run} --native | FileCheck %s
// CHECK: result0: 6xi8 = [-128, -128, 0, 3, 127, 127]
// CHECK: result1: 6xi8 = [5, 5, 5, 17, 100, 100]
// CHECK: result2: 6xi32 = [-2147483648, -2147483648, 0, 3, 300, 2147483647]
!full = tensor<6x!quant.uniform<i8:f32, 1.0>>
!narrow = tensor<6x!quant.uniform<u8<5:100>:f32, 0.5:10>>
!wide = tensor<6x!quant.uniform<i32:f32, 1.0>>
func.func @f(%x: tensor<6xf32>) -> (tensor<6xi8>, tensor<6xi8>, tensor<6xi32>) {
  %full = quant.qcast %x : tensor<6xf32> to !full
  %narrow = quant.qcast %x : tensor<6xf32> to !narrow
  %wide = quant.qcast %x : tensor<6xf32> to !wide
  %0 = quant.scast %full : !full to tensor<6xi8>
  %1 = quant.scast %narrow : !narrow to tensor<6xi8>
  %2 = quant.scast %wide : !wide to tensor<6xi32>
  return %0, %1, %2 : tensor<6xi8>, tensor<6xi8>, tensor<6xi32>
}
