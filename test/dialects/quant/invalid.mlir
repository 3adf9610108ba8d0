// RUN: opt %s --split-input-file --verify-diagnostics

// expected-error@+1 {{illegal storage type prefix}}
func.func private @f(!quant.any<x8>)

// -----

// expected-error@+1 {{illegal storage type size: 0}}
func.func private @f(!quant.any<u0>)

// -----

// expected-error@+1 {{illegal storage type maximum: 16}}
func.func private @f(!quant.any<u4<0:16>>)

// -----

// expected-error@+1 {{illegal storage type minimum: -1}}
func.func private @f(!quant.any<u4<-1:3>>)

// -----

// expected-error@+1 {{illegal storage min and storage max}}
func.func private @f(!quant.any<u4<3:3>>)

// -----

// expected-error@+1 {{out of expressed type range}}
func.func private @f(!quant.uniform<i8:f16, 1.0e5>)

// -----

// expected-error@+1 {{illegal quantized dimension: -2}}
func.func private @f(!quant.uniform<i8:f32:-2, {1.0}>)

// -----

// expected-error@+1 {{illegal block size: 0}}
func.func private @f(!quant.uniform<i8:f32:{0:0}, {1.0}>)

// -----

// expected-error@+1 {{ranks are not consistent}}
func.func private @f(!quant.uniform<i8:f32:{0:1}, {{1.0}, 2.0}>)

// -----

// expected-error@+1 {{illegal min and max}}
func.func private @f(!quant.calibrated<f32<2.0:1.0>>)

// -----

func.func @f(%x: tensor<4xf32>) {
  // expected-error@+1 {{matching shape}}
  %0 = quant.qcast %x : tensor<4xf32> to tensor<?x!quant.uniform<i8:f32, 0.5:10>>
  return
}

// -----

func.func @f(%x: !quant.uniform<i8:f32, 0.5:10>) {
  // expected-error@+1 {{expected to match float type}}
  %0 = quant.dcast %x : !quant.uniform<i8:f32, 0.5:10> to f16
  return
}

// -----

func.func @f(%x: !quant.uniform<i8:f32, 0.5:10>) {
  // expected-error@+1 {{expected to match integer type}}
  %0 = quant.scast %x : !quant.uniform<i8:f32, 0.5:10> to i16
  return
}

// -----

func.func @f(%x: i8) {
  // expected-error@+1 {{or vice versa}}
  %0 = quant.scast %x : i8 to i8
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error@+1 {{may not use per-axis}}
  %0 = quant.qcast %x : f32 to !quant.uniform<i8:f32:1, {1.0, 2.0}>
  return
}

// -----

func.func @f(%x: tensor<4xf32>) {
  // expected-error@+1 {{less than tensor rank}}
  %0 = quant.qcast %x : tensor<4xf32> to tensor<4x!quant.uniform<i8:f32:1, {1.0, 2.0}>>
  return
}

// -----

func.func @f(%x: tensor<2x4xf32>) {
  // expected-error@+1 {{does not match number of scales}}
  %0 = quant.qcast %x : tensor<2x4xf32> to tensor<2x4x!quant.uniform<i8:f32:1, {1.0, 2.0}>>
  return
}

// -----

func.func @f(%x: tensor<5xf32>) {
  // expected-error@+1 {{must be divisible}}
  %0 = quant.qcast %x : tensor<5xf32> to tensor<5x!quant.uniform<i8:f32:{0:2}, {1.0, 2.0}>>
  return
}

// -----

func.func @f(%x: tensor<8xf32>) {
  // expected-error@+1 {{dimension size 2 of scales}}
  %0 = quant.qcast %x : tensor<8xf32> to tensor<8x!quant.uniform<i8:f32:{0:2}, {1.0, 2.0}>>
  return
}

// -----

func.func @f(%x: tensor<*xf32>) {
  // expected-error@+1 {{must be ranked}}
  %0 = quant.qcast %x : tensor<*xf32> to tensor<*x!quant.uniform<i8:f32:{0:2}, {1.0, 2.0}>>
  return
}
