// A loop may have no points, but a GPU refuses a grid of none.
// RUN: opt %s --gpu-lower-to-nvvm=chip=sm_90 | FileCheck %s
// RUN: opt %s --gpu-lower-to-vulkan | FileCheck %s

// CHECK-LABEL: func.func @unknown(
// CHECK: %[[SOME:.*]] = arith.cmpi sgt, %[[BLOCKS:.*]], %c0
// CHECK-NEXT: scf.if %[[SOME]] {
// CHECK: gpu.launch_func {{.*}} blocks in (%[[BLOCKS]],
func.func @unknown(%m: memref<?xf32>, %x: f32) {
  linalg.fill ins(%x : f32) outs(%m : memref<?xf32>)
  return
}

// CHECK-LABEL: func.func @none(
// CHECK-NEXT: return
func.func @none(%m: memref<0xf32>, %x: f32) {
  linalg.fill ins(%x : f32) outs(%m : memref<0xf32>)
  return
}

// CHECK-LABEL: func.func @some(
// CHECK-NOT: scf.if
// CHECK: gpu.launch_func
func.func @some(%m: memref<9xf32>, %x: f32) {
  linalg.fill ins(%x : f32) outs(%m : memref<9xf32>)
  return
}
