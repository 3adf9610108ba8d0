// RUN: opt %s --split-input-file  --mlir-print-local-scope | FileCheck %s

// Every form of type.
// CHECK-LABEL: func.func private @any(!quant.any<i8>, !quant.any<u4<1:9>:f16>, !quant.calibrated<f32<-5.000000e-01:1.250000e+00>>)
// CHECK-LABEL: func.func private @uniform(!quant.uniform<i8<-127:127>:f32, 2.500000e-01:-3>, !quant.uniform<u32:f64, 2.000000e+00>)
// CHECK-LABEL: func.func private @per_axis(tensor<2x!quant.uniform<i16:bf16:0, {5.000000e-01:1,4.000000e+00}>>)
// CHECK-LABEL: func.func private @sub_channel(tensor<2x4x!quant.uniform<u8:f32:{0:1, 1:2}, {{\{[{]}}1.000000e+00:7, 2.000000e+00}, {3.000000e+00, 4.000000e+00:9}}>>)
func.func private @any(!quant.any<i8>, !quant.any<u4<1:9>:f16>, !quant.calibrated<f32<-0.5:1.25>>)
func.func private @uniform(!quant.uniform<si8<-127:127>:f32, 0.25:-3>, !quant.uniform<u32:f64, 2.0>)
func.func private @per_axis(tensor<2x!quant.uniform<i16:bf16:0, {0.5:1, 4.0}>>)
func.func private @sub_channel(tensor<2x4x!quant.uniform<u8:f32:{0:1, 1:2}, {{1.0:7, 2.0}, {3.0, 4.0:9}}>>)

// -----

// The three casts.
// CHECK-LABEL: func.func @casts(%arg0: tensor<*xf32>) -> tensor<*xf32> {
// CHECK-NEXT: %[[V0:[-a-z0-9_]+]] = quant.qcast %arg0 : tensor<*xf32> to tensor<*x!quant.uniform<i8:f32, 5.000000e-01:10>>
// CHECK-NEXT: %[[V1:[-a-z0-9_]+]] = quant.scast %[[V0]] : tensor<*x!quant.uniform<i8:f32, 5.000000e-01:10>> to tensor<*xi8>
// CHECK-NEXT: %[[V2:[-a-z0-9_]+]] = quant.dcast %[[V0]] : tensor<*x!quant.uniform<i8:f32, 5.000000e-01:10>> to tensor<*xf32>
// CHECK-NEXT: return %[[V2]] : tensor<*xf32>
func.func @casts(%x: tensor<*xf32>) -> tensor<*xf32> {
  %q = quant.qcast %x : tensor<*xf32> to tensor<*x!quant.uniform<i8:f32, 0.5:10>>
  %i = quant.scast %q : tensor<*x!quant.uniform<i8:f32, 0.5:10>> to tensor<*xi8>
  %y = quant.dcast %q : tensor<*x!quant.uniform<i8:f32, 0.5:10>> to tensor<*xf32>
  return %y : tensor<*xf32>
}
