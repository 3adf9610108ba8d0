// RUN: opt %s --split-input-file --mlir-print-local-scope --convert-parallel-loops-to-gpu | FileCheck %s
// RUN: opt %s --split-input-file --verify-diagnostics --convert-parallel-loops-to-gpu=strict

/// title: Launch a tiled loop
/// spyre_only: false
/// A block has a thread for each iteration of a full tile, and those past a partial tile do nothing.
// CHECK-LABEL: @tiled(
// CHECK: %[[BLOCKS:.*]] = affine.apply affine_map<(d0)[s0, s1] -> ((d0 - s0) ceildiv s1)>(%arg0)[%c0, %c8]
// CHECK: %[[THREADS:.*]] = affine.apply {{.*}}(%c8_1)[%c0, %c1]
// CHECK: gpu.launch blocks({{.*}}) in (%{{.*}} = %[[BLOCKS]], {{.*}}) threads({{.*}}) in (%{{.*}} = %[[THREADS]],
// CHECK: %[[SIZE:.*]] = affine.min
// CHECK: arith.cmpi slt, %{{.*}}, %[[SIZE]]
// CHECK-NEXT: scf.if
#blocks = #gpu.loop_dim_map<processor = block_x, map = (d0) -> (d0), bound = (d0) -> (d0)>
#threads = #gpu.loop_dim_map<processor = thread_x, map = (d0) -> (d0), bound = (d0) -> (d0)>
func.func @tiled(%n: index, %x: f32, %out: memref<?x8xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  scf.parallel (%i) = (%c0) to (%n) step (%c8) {
    %size = affine.min affine_map<(d0)[s0] -> (8, s0 - d0)>(%i)[%n]
    scf.parallel (%j) = (%c0) to (%size) step (%c1) {
      memref.store %x, %out[%i, %j] : memref<?x8xf32>
    } {mapping = [#threads]}
  } {mapping = [#blocks]}
  return
}

// -----

/// title: Reduce over a block
/// spyre_only: false
/// The initial value is combined with the threads' total.
// CHECK-LABEL: @sums(
// CHECK: %[[TOTAL:.*]] = gpu.all_reduce
// CHECK: } : (f32) -> f32
// CHECK-NEXT: %[[SUM:.*]] = arith.addf %arg1, %[[TOTAL]]
// CHECK-NEXT: memref.store %[[SUM]]
#blocks = #gpu.loop_dim_map<processor = block_x, map = (d0) -> (d0), bound = (d0) -> (d0)>
#threads = #gpu.loop_dim_map<processor = thread_x, map = (d0) -> (d0), bound = (d0) -> (d0)>
func.func @sums(%n: index, %init: f32, %in: memref<?x?xf32>, %out: memref<?xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.parallel (%i) = (%c0) to (%n) step (%c1) {
    %sum = scf.parallel (%j) = (%c0) to (%n) step (%c1) init (%init) -> f32 {
      %x = memref.load %in[%i, %j] : memref<?x?xf32>
      scf.reduce(%x : f32) {
      ^bb0(%a: f32, %b: f32):
        %c = arith.addf %a, %b : f32
        scf.reduce.return %c : f32
      }
    } {mapping = [#threads]}
    memref.store %sum, %out[%i] : memref<?xf32>
  } {mapping = [#blocks]}
  return
}

// -----

/// title: Leave a nest whose threads would race
/// spyre_only: false
/// Each thread would add to the counter.
// CHECK-LABEL: @counts(
// CHECK-NOT: gpu.launch
// CHECK: return
#blocks = #gpu.loop_dim_map<processor = block_x, map = (d0) -> (d0), bound = (d0) -> (d0)>
#threads = #gpu.loop_dim_map<processor = thread_x, map = (d0) -> (d0), bound = (d0) -> (d0)>
func.func @counts(%lb: index, %n: index, %step: index, %counters: memref<?xindex>) {
  scf.parallel (%i) = (%lb) to (%n) step (%step) {
    scf.parallel (%j) = (%lb) to (%n) step (%step) {
    } {mapping = [#threads]}
    // expected-error@+1 {{they could race}}
    %old = memref.load %counters[%i] : memref<?xindex>
    %new = arith.addi %old, %step : index
    memref.store %new, %counters[%i] : memref<?xindex>
  } {mapping = [#blocks]}
  return
}

// -----

/// title: Leave a reduction over blocks
/// spyre_only: false
/// Only the threads of one block can combine their values.
// CHECK-LABEL: @across_blocks(
// CHECK-NOT: gpu.launch
// CHECK: return
#rows = #gpu.loop_dim_map<processor = block_x, map = (d0) -> (d0), bound = (d0) -> (d0)>
#columns = #gpu.loop_dim_map<processor = block_y, map = (d0) -> (d0), bound = (d0) -> (d0)>
func.func @across_blocks(%lb: index, %n: index, %step: index, %x: i32) {
  scf.parallel (%i) = (%lb) to (%n) step (%step) {
    // expected-error@+1 {{must have all the threads of a block}}
    %sum = scf.parallel (%j) = (%lb) to (%n) step (%step) init (%x) -> i32 {
      scf.reduce(%x : i32) {
      ^bb0(%a: i32, %b: i32):
        scf.reduce.return %a : i32
      }
    } {mapping = [#columns]}
  } {mapping = [#rows]}
  return
}
