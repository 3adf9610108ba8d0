// RUN: opt %s --split-input-file --rewrite-descriptor-layout | FileCheck %s --implicit-check-not=tt.spyre_tensor_layout --implicit-check-not=unrealized

/// title: Count sticks in a loop
/// tags: layout, control-flow
/// spyre_only: true
/// A loop whose variable only picks blocks is scaled to count sticks. Other users of the block size keep it.
// CHECK-LABEL: @rescale(
// CHECK: %[[LB:.*]] = arith.muli %c1, %c2
// CHECK-NEXT: %[[UB:.*]] = arith.muli %c4, %c2
// CHECK-NEXT: %[[STEP:.*]] = arith.muli %c1{{.*}}, %c2
// CHECK-NEXT: scf.for %[[I:.*]] = %[[LB]] to %[[UB]] step %[[STEP]]
// CHECK: arith.muli %[[I]], %c4
// CHECK: ktdp.construct_access_tile %{{.*}}[%[[I]], %c8, %
#box2x8 = affine_set<(d0, d1) : (d0 >= 0, -d0 + 1 >= 0, d1 >= 0, -d1 + 7 >= 0)>
#box8x32 = affine_set<(d0, d1) : (d0 >= 0, -d0 + 7 >= 0, d1 >= 0, -d1 + 31 >= 0)>
#id2 = affine_map<(d0, d1) -> (d0, d1)>
func.func @rescale(%pa: index) {
  %a = ktdp.construct_memory_view %pa, sizes: [8, 32], strides: [32, 1] {coordinate_set = #box8x32, memory_space = #ktdp.memory_space<global>} : memref<8x32xf32>
  %a_desc = builtin.unrealized_conversion_cast %a : memref<8x32xf32> to !tt.tensordesc<8x32xf32>
  tt.spyre_tensor_layout %a_desc {phys_src = array<i64: 1, 0, 1>, phys_op = array<i64: 1, 0, 2>, phys_arg = array<i64: 4, 0, 4>} : <8x32xf32>
  %c8 = arith.constant 8 : index
  %lb = arith.constant 1 : index
  %ub = arith.constant 4 : index
  %step = arith.constant 1 : index
  scf.for %i = %lb to %ub step %step {
    %n = arith.muli %i, %c8 : index
    %x_tile = ktdp.construct_access_tile %a[%c8, %n] {access_tile_order = #id2, access_tile_set = #box2x8} : memref<8x32xf32> -> !ktdp.access_tile<2x8xindex>
    %x = ktdp.load %x_tile : <2x8xindex> -> tensor<2x8xf32>
  }
  func.return
}

// -----

/// title: Step a loop by elements
/// tags: layout, control-flow
/// spyre_only: true
/// A variable that counts elements is divided by the stick size.
// CHECK-LABEL: @by_elements(
// CHECK: scf.for %[[I:.*]] = %c0{{.*}} to %c32 step %c4
// CHECK: %[[STICK:.*]] = arith.divsi %[[I]], %c4
// CHECK: ktdp.construct_access_tile %{{.*}}[%[[STICK]],
#box8x32 = affine_set<(d0, d1) : (d0 >= 0, -d0 + 7 >= 0, d1 >= 0, -d1 + 31 >= 0)>
#box8x4 = affine_set<(d0, d1) : (d0 >= 0, -d0 + 7 >= 0, d1 >= 0, -d1 + 3 >= 0)>
#id2 = affine_map<(d0, d1) -> (d0, d1)>
func.func @by_elements(%pa: index) {
  %c0 = arith.constant 0 : index
  %a = ktdp.construct_memory_view %pa, sizes: [8, 32], strides: [32, 1] {coordinate_set = #box8x32, memory_space = #ktdp.memory_space<global>} : memref<8x32xf32>
  %a_desc = builtin.unrealized_conversion_cast %a : memref<8x32xf32> to !tt.tensordesc<8x32xf32>
  tt.spyre_tensor_layout %a_desc {phys_src = array<i64: 1, 0, 1>, phys_op = array<i64: 1, 0, 2>, phys_arg = array<i64: 4, 0, 4>} : <8x32xf32>
  %lb = arith.constant 0 : index
  %ub = arith.constant 32 : index
  %step = arith.constant 4 : index
  scf.for %i = %lb to %ub step %step {
    %x_tile = ktdp.construct_access_tile %a[%c0, %i] {access_tile_order = #id2, access_tile_set = #box8x4} : memref<8x32xf32> -> !ktdp.access_tile<8x4xindex>
    %x = ktdp.load %x_tile : <8x4xindex> -> tensor<8x4xf32>
  }
  func.return
}

// -----

/// title: Add an offset to a block index
/// tags: layout, control-flow
/// spyre_only: true
/// The offset counts.
// CHECK-LABEL: @offset(
// CHECK: scf.for %{{.*}} = %c0{{.*}} to %c3 step %c1
// CHECK: %[[N:.*]] = arith.addi
// CHECK: %[[STICK:.*]] = arith.divsi %[[N]], %c4
// CHECK: ktdp.construct_access_tile %{{.*}}[%[[STICK]],
#box8x32 = affine_set<(d0, d1) : (d0 >= 0, -d0 + 7 >= 0, d1 >= 0, -d1 + 31 >= 0)>
#box8x8 = affine_set<(d0, d1) : (d0 >= 0, -d0 + 7 >= 0, d1 >= 0, -d1 + 7 >= 0)>
#id2 = affine_map<(d0, d1) -> (d0, d1)>
func.func @offset(%pa: index) {
  %c0 = arith.constant 0 : index
  %a = ktdp.construct_memory_view %pa, sizes: [8, 32], strides: [32, 1] {coordinate_set = #box8x32, memory_space = #ktdp.memory_space<global>} : memref<8x32xf32>
  %a_desc = builtin.unrealized_conversion_cast %a : memref<8x32xf32> to !tt.tensordesc<8x32xf32>
  tt.spyre_tensor_layout %a_desc {phys_src = array<i64: 1, 0, 1>, phys_op = array<i64: 1, 0, 2>, phys_arg = array<i64: 4, 0, 4>} : <8x32xf32>
  %c8 = arith.constant 8 : index
  %lb = arith.constant 0 : index
  %ub = arith.constant 3 : index
  %step = arith.constant 1 : index
  scf.for %i = %lb to %ub step %step {
    %block = arith.muli %i, %c8 : index
    %n = arith.addi %block, %c8 : index
    %x_tile = ktdp.construct_access_tile %a[%c0, %n] {access_tile_order = #id2, access_tile_set = #box8x8} : memref<8x32xf32> -> !ktdp.access_tile<8x8xindex>
    %x = ktdp.load %x_tile : <8x8xindex> -> tensor<8x8xf32>
  }
  func.return
}

// -----

/// title: Use a loop variable for something else too
/// tags: layout, control-flow
/// spyre_only: true
/// The variable also picks the row, so the loop stays as it is.
// CHECK-LABEL: @other_use(
// CHECK: scf.for %[[I:.*]] = %c0 to %c4 step %c1
// CHECK: %[[STICK:.*]] = arith.divsi
// CHECK: ktdp.construct_access_tile %{{.*}}[%[[STICK]], %[[I]],
#box2x8 = affine_set<(d0, d1) : (d0 >= 0, -d0 + 1 >= 0, d1 >= 0, -d1 + 7 >= 0)>
#box8x32 = affine_set<(d0, d1) : (d0 >= 0, -d0 + 7 >= 0, d1 >= 0, -d1 + 31 >= 0)>
#id2 = affine_map<(d0, d1) -> (d0, d1)>
func.func @other_use(%pa: index) {
  %a = ktdp.construct_memory_view %pa, sizes: [8, 32], strides: [32, 1] {coordinate_set = #box8x32, memory_space = #ktdp.memory_space<global>} : memref<8x32xf32>
  %a_desc = builtin.unrealized_conversion_cast %a : memref<8x32xf32> to !tt.tensordesc<8x32xf32>
  tt.spyre_tensor_layout %a_desc {phys_src = array<i64: 1, 0, 1>, phys_op = array<i64: 1, 0, 2>, phys_arg = array<i64: 4, 0, 4>} : <8x32xf32>
  %c8 = arith.constant 8 : index
  %lb = arith.constant 0 : index
  %ub = arith.constant 4 : index
  %step = arith.constant 1 : index
  scf.for %i = %lb to %ub step %step {
    %n = arith.muli %i, %c8 : index
    %x_tile = ktdp.construct_access_tile %a[%i, %n] {access_tile_order = #id2, access_tile_set = #box2x8} : memref<8x32xf32> -> !ktdp.access_tile<2x8xindex>
    %x = ktdp.load %x_tile : <2x8xindex> -> tensor<2x8xf32>
  }
  func.return
}

// -----

/// title: Share a loop between stick sizes
/// tags: layout, control-flow
/// spyre_only: true
/// The loop counts the sticks of the first array, and the second divides.
// CHECK-LABEL: @two_widths(
// CHECK: scf.for %[[I:.*]] = %{{.*}} to
// CHECK: %[[N:.*]] = arith.muli %[[I]], %c4
// CHECK: ktdp.construct_access_tile %{{.*}}[%[[I]], {{.*}} -> !ktdp.access_tile<2x8x4xindex>
// CHECK: %[[STICK:.*]] = arith.divsi %[[N]], %c8
// CHECK: ktdp.construct_access_tile %{{.*}}[%[[STICK]], {{.*}} -> !ktdp.access_tile<1x8x8xindex>
#box8x32 = affine_set<(d0, d1) : (d0 >= 0, -d0 + 7 >= 0, d1 >= 0, -d1 + 31 >= 0)>
#box8x8 = affine_set<(d0, d1) : (d0 >= 0, -d0 + 7 >= 0, d1 >= 0, -d1 + 7 >= 0)>
#id2 = affine_map<(d0, d1) -> (d0, d1)>
func.func @two_widths(%pa: index, %pb: index) {
  %c0 = arith.constant 0 : index
  %a = ktdp.construct_memory_view %pa, sizes: [8, 32], strides: [32, 1] {coordinate_set = #box8x32, memory_space = #ktdp.memory_space<global>} : memref<8x32xf32>
  %a_desc = builtin.unrealized_conversion_cast %a : memref<8x32xf32> to !tt.tensordesc<8x32xf32>
  tt.spyre_tensor_layout %a_desc {phys_src = array<i64: 1, 0, 1>, phys_op = array<i64: 1, 0, 2>, phys_arg = array<i64: 4, 0, 4>} : <8x32xf32>
  %b = ktdp.construct_memory_view %pb, sizes: [8, 32], strides: [32, 1] {coordinate_set = #box8x32, memory_space = #ktdp.memory_space<global>} : memref<8x32xf32>
  %b_desc = builtin.unrealized_conversion_cast %b : memref<8x32xf32> to !tt.tensordesc<8x32xf32>
  tt.spyre_tensor_layout %b_desc {phys_src = array<i64: 1, 0, 1>, phys_op = array<i64: 1, 0, 2>, phys_arg = array<i64: 8, 0, 8>} : <8x32xf32>
  %c8 = arith.constant 8 : index
  %lb = arith.constant 0 : index
  %ub = arith.constant 4 : index
  %step = arith.constant 1 : index
  scf.for %i = %lb to %ub step %step {
    %n = arith.muli %i, %c8 : index
    %x_tile = ktdp.construct_access_tile %a[%c0, %n] {access_tile_order = #id2, access_tile_set = #box8x8} : memref<8x32xf32> -> !ktdp.access_tile<8x8xindex>
    %x = ktdp.load %x_tile : <8x8xindex> -> tensor<8x8xf32>
    %y_tile = ktdp.construct_access_tile %b[%c0, %n] {access_tile_order = #id2, access_tile_set = #box8x8} : memref<8x32xf32> -> !ktdp.access_tile<8x8xindex>
    %y = ktdp.load %y_tile : <8x8xindex> -> tensor<8x8xf32>
  }
  func.return
}
