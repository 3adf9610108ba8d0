// RUN: opt %s --split-input-file | FileCheck %s
// RUN: opt %s --split-input-file --mlir-print-op-generic | opt --split-input-file | FileCheck %s

/// title: Descriptors as Triton 3.3 to 3.6 print them
/// tags: descriptor-load, older-spelling
/// spyre_only: false
/// They print in the current spelling.
// CHECK-LABEL: @descriptors(%arg0: !tt.tensordesc<1x8xui8>,
// CHECK-NEXT: tt.descriptor_load
// CHECK-NEXT: tt.descriptor_store
// CHECK-NEXT: tt.descriptor_gather
// CHECK-NEXT: tt.descriptor_scatter
// CHECK-NEXT: tt.reinterpret_tensor_descriptor %arg3 : !tt.ptr<i8> to !tt.tensordesc<8xf16>
tt.func @descriptors(%d: !tt.tensordesc<tensor<1x8xui8>>, %i: i32, %rows: tensor<1xi32>, %raw: !tt.ptr<i8>) {
  %t = tt.experimental_descriptor_load %d[%i, %i] : !tt.tensordesc<tensor<1x8xui8>> -> tensor<1x8xi8>
  tt.experimental_descriptor_store %d[%i, %i], %t : !tt.tensordesc<tensor<1x8xui8>>, tensor<1x8xi8>
  %g = tt.experimental_descriptor_gather %d[%rows, %i] : (!tt.tensordesc<1x8xui8>, tensor<1xi32>, i32) -> tensor<1x8xi8>
  tt.experimental_descriptor_scatter %d[%rows, %i], %g : !tt.tensordesc<1x8xui8>, tensor<1xi32>, i32, tensor<1x8xi8>
  %e = tt.reinterpret_tensor_descriptor %raw : !tt.ptr<i8> to !tt.tensordesc<tensor<8xf16>>
  tt.return
}

// -----

/// title: Block pointers
/// tags: block-pointer, older-spelling
/// spyre_only: false
/// A block pointer is a descriptor and a position.
tt.func @blocks(%p: !tt.ptr<f16>, %n: i64, %i: i32) {
  // CHECK: tt.make_tensor_ptr %{{[^ ]+}}, [%{{[^ ]+}}, %{{[^ ]+}}], [%{{[^ ]+}}, %{{[^ ]+}}], [%{{[^ ]+}}, %{{[^ ]+}}] {order = array<i32: 1, 0>} : <tensor<16x64xf16>>
  %b = tt.make_tensor_ptr %p, [%n, %n], [%n, %n], [%i, %i] {order = array<i32: 1, 0>} : <tensor<16x64xf16>>
  // CHECK: tt.advance %{{[^ ]+}}, [%{{[^ ]+}}, %{{[^ ]+}}] : <tensor<16x64xf16>>
  %c = tt.advance %b, [%i, %i] : <tensor<16x64xf16>>
  // CHECK: tt.load %{{[^ ]+}} {boundaryCheck = array<i32: 0, 1>, padding = 1 : i32} : !tt.ptr<tensor<16x64xf16>>
  %t = tt.load %c {boundaryCheck = array<i32: 0, 1>, padding = 1 : i32} : !tt.ptr<tensor<16x64xf16>>
  // CHECK: tt.store %{{[^ ]+}}, %{{[^ ]+}} {boundaryCheck = array<i32: 0>} : !tt.ptr<tensor<16x64xf16>>
  tt.store %c, %t {boundaryCheck = array<i32: 0>} : !tt.ptr<tensor<16x64xf16>>
  tt.return
}

// -----

/// title: An empty boundary check
/// tags: pointer-load, older-spelling
/// spyre_only: false
/// It is dropped.
// CHECK-LABEL: @plain
// CHECK-NEXT: tt.load %arg0 : !tt.ptr<f32>
// CHECK-NEXT: tt.store %arg0, %0 : !tt.ptr<f32>
tt.func @plain(%p: !tt.ptr<f32>) {
  %x = "tt.load"(%p) <{boundaryCheck = array<i32>, cache = 1 : i32, operandSegmentSizes = array<i32: 1, 0, 0>}> : (!tt.ptr<f32>) -> f32
  tt.store %p, %x {boundaryCheck = array<i32>} : !tt.ptr<f32>
  tt.return
}
