// RUN: opt %s --split-input-file --one-shot-bufferize='bufferize-function-boundaries allow-return-allocs-from-loops' | FileCheck %s

/// title: Copy only what is read later
/// spyre_only: false
/// The first insertion would spoil the extraction, so it gets a new buffer. The second writes in place.
// CHECK-LABEL: @conflict
// CHECK-NEXT: %[[NEW:.*]] = memref.alloc() {alignment = 64 : i64}
// CHECK-NEXT: memref.copy %arg0, %[[NEW]]
// CHECK-NEXT: memref.store %arg1, %[[NEW]]
// CHECK-NEXT: %[[OLD:.*]] = memref.load %arg0
// CHECK-NEXT: memref.store %[[OLD]], %[[NEW]]
// CHECK: return %[[NEW]] : memref<4xf32>
func.func @conflict(%t: tensor<4xf32>, %x: f32, %i: index) -> tensor<4xf32> {
  %0 = tensor.insert %x into %t[%i] : tensor<4xf32>
  %1 = tensor.extract %t[%i] : tensor<4xf32>
  %2 = tensor.insert %1 into %0[%i] : tensor<4xf32>
  return %2 : tensor<4xf32>
}

// -----

/// title: Update tiles in place
/// spyre_only: false
/// A slice that is taken, changed and put back needs no new buffer.
// CHECK-LABEL: @tiles
// CHECK-NOT: memref.alloc
// CHECK: scf.for {{.*}} iter_args(%[[ALL:.*]] = %arg0)
// CHECK-NEXT: %[[TILE:.*]] = memref.subview %[[ALL]]
// CHECK-NEXT: linalg.exp ins(%[[TILE]] : {{.*}}) outs(%[[TILE]] :
func.func @tiles(%t: tensor<4xf32>, %n: index, %step: index) -> tensor<4xf32> {
  %0 = scf.for %i = %step to %n step %step iter_args(%all = %t) -> tensor<4xf32> {
    %1 = tensor.extract_slice %all[%i] [2] [1] : tensor<4xf32> to tensor<2xf32>
    %2 = linalg.exp ins(%1 : tensor<2xf32>) outs(%1 : tensor<2xf32>) -> tensor<2xf32>
    %3 = tensor.insert_slice %2 into %all[%i] [2] [1] : tensor<2xf32> into tensor<4xf32>
    scf.yield %3 : tensor<4xf32>
  }
  return %0 : tensor<4xf32>
}

// -----

/// title: Never write to a constant
/// spyre_only: false
/// A constant becomes a global. A caller that gets it as a result copies it before writing.
// CHECK: memref.global "private" constant @__constant_4xf32 : memref<4xf32> = dense<1.000000e+00> {alignment = 64 : i64}
// CHECK-LABEL: @caller
// CHECK-NEXT: %[[ONES:.*]] = call @ones() : () -> memref<4xf32>
// CHECK-NEXT: %[[NEW:.*]] = memref.alloc()
// CHECK-NEXT: memref.copy %[[ONES]], %[[NEW]]
// CHECK-NEXT: memref.store %arg0, %[[NEW]]
func.func @caller(%x: f32, %i: index) -> tensor<4xf32> {
  %0 = call @ones() : () -> tensor<4xf32>
  %1 = tensor.insert %x into %0[%i] : tensor<4xf32>
  return %1 : tensor<4xf32>
}
func.func private @ones() -> tensor<4xf32> {
  %0 = arith.constant dense<1.0> : tensor<4xf32>
  return %0 : tensor<4xf32>
}

// -----

/// title: Keep apart two results that are one buffer
/// spyre_only: false
/// Writing to the first result must not change the second.
// CHECK-LABEL: @caller
// CHECK-NEXT: %[[BOTH:.*]]:2 = call @twice
// CHECK-NEXT: %[[NEW:.*]] = memref.alloc()
// CHECK-NEXT: memref.copy %[[BOTH]]#0, %[[NEW]]
func.func @caller(%x: f32, %i: index) -> (tensor<4xf32>, tensor<4xf32>) {
  %0:2 = call @twice(%x) : (f32) -> (tensor<4xf32>, tensor<4xf32>)
  %1 = tensor.insert %x into %0#0[%i] : tensor<4xf32>
  return %1, %0#1 : tensor<4xf32>, tensor<4xf32>
}
func.func private @twice(%x: f32) -> (tensor<4xf32>, tensor<4xf32>) {
  %0 = tensor.splat %x : tensor<4xf32>
  return %0, %0 : tensor<4xf32>, tensor<4xf32>
}

// -----

/// title: See a conflict in a later block
/// spyre_only: false
/// An argument that is written and then read in another block is copied.
// CHECK-LABEL: @blocks
// CHECK: ^bb1:
// CHECK-NEXT: memref.alloc
// CHECK: memref.load %arg0
func.func @blocks(%t: tensor<4xf32>, %x: f32, %i: index) -> (tensor<4xf32>, f32) {
  cf.br ^next
^next:
  %0 = tensor.insert %x into %t[%i] : tensor<4xf32>
  %1 = tensor.extract %t[%i] : tensor<4xf32>
  return %0, %1 : tensor<4xf32>, f32
}

// -----

/// title: Treat any loop as one
/// spyre_only: false
/// Each iteration of an `affine.for` must see the original tensor.
// CHECK-LABEL: @affine
// CHECK-NEXT: affine.for
// CHECK-NEXT: memref.alloc
// CHECK-NEXT: memref.copy %arg0
func.func @affine(%t: tensor<4xf32>, %x: f32, %j: index, %out: memref<4xf32>) {
  affine.for %i = 0 to 4 {
    %0 = tensor.insert %x into %t[%i] : tensor<4xf32>
    %1 = tensor.extract %0[%j] : tensor<4xf32>
    memref.store %1, %out[%i] : memref<4xf32>
  }
  return
}

// -----

/// title: Keep what a masked write leaves
/// spyre_only: false
/// The copy is made outside the mask, and has the old elements.
// CHECK-LABEL: @masked
// CHECK: %[[NEW:.*]] = memref.alloc()
// CHECK-NEXT: memref.copy %arg0, %[[NEW]]
// CHECK-NEXT: vector.mask %arg2 { vector.transfer_write %arg1, %[[NEW]]
// CHECK-NEXT: vector.transfer_read %arg0
func.func @masked(%t: tensor<4xf32>, %v: vector<4xf32>, %m: vector<4xi1>, %pad: f32) -> (tensor<4xf32>, vector<4xf32>) {
  %c0 = arith.constant 0 : index
  %0 = vector.mask %m { vector.transfer_write %v, %t[%c0] : vector<4xf32>, tensor<4xf32> } : vector<4xi1> -> tensor<4xf32>
  %1 = vector.transfer_read %t[%c0], %pad : tensor<4xf32>, vector<4xf32>
  return %0, %1 : tensor<4xf32>, vector<4xf32>
}

// -----

/// title: Give each parallel iteration its own scratch
/// spyre_only: false
/// A tensor from outside the loop that the body overwrites is allocated inside it.
// CHECK-LABEL: @parallel
// CHECK-NEXT: scf.forall (%[[I:.*]]) = (0) to (4) step (2) {
// CHECK-NEXT: %[[NEW:.*]] = memref.alloc()
// CHECK-NEXT: linalg.fill ins(%arg2 : f32) outs(%[[NEW]] :
// CHECK-NEXT: %[[PART:.*]] = memref.subview %arg0[%[[I]]]
// CHECK-NEXT: memref.copy %[[NEW]], %[[PART]]
func.func @parallel(%t: tensor<4xf32>, %scratch: tensor<2xf32>, %x: f32) -> tensor<4xf32> {
  %0 = scf.forall (%i) = (0) to (4) step (2) shared_outs(%all = %t) -> tensor<4xf32> {
    %1 = linalg.fill ins(%x : f32) outs(%scratch : tensor<2xf32>) -> tensor<2xf32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %1 into %all[%i] [2] [1] : tensor<2xf32> into tensor<4xf32>
    }
  }
  return %0 : tensor<4xf32>
}
