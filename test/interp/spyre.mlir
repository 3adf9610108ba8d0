#four = affine_set<(i) : (i >= 0, 3 - i >= 0)>
#two = affine_set<(i) : (i >= 0, 1 - i >= 0)>
#upper = affine_set<(i) : (i - 2 >= 0, 3 - i >= 0)>
#same = affine_map<(i) -> (i)>
#global = #ktdp.memory_space<global>
#pair = affine_set<(i)[g] : (i >= 0, 1 - i >= 0)>
#only = affine_set<(g) : (g == 0)>

// Each core doubles two elements, and the cores' tiles lie a step apart.
// RUN: run %s --entry=double --arg=iota:4xf16 --arg=2 --check-races --print | FileCheck %s --check-prefix=DOUBLE
// DOUBLE: x: 4xf16 = [0, 2, 4, 6]
// RUN: not run %s --entry=double --arg=iota:4xf16 --arg=3 2>&1 | FileCheck %s --check-prefix=VIEW
// RUN: not run %s --entry=double --arg=iota:3xf16 --arg=2 2>&1 | FileCheck %s --check-prefix=ARRAY
// RUN: not run %s --entry=double --arg=iota:4xf16 --arg=1 --check-races 2>&1 | FileCheck %s --check-prefix=RACE
func.func @double(%x: index, %step: index) attributes {grid = [1, 2]} {
  %unused, %id = ktdp.get_compute_tile_id : index, index
  %start = arith.muli %id, %step : index
  %view = ktdp.construct_memory_view %x, sizes: [4], strides: [1] {coordinate_set = #four, memory_space = #global} : memref<4xf16>
  %tile = ktdp.construct_access_tile %view[%start] {access_tile_order = #same, access_tile_set = #two} : memref<4xf16> -> !ktdp.access_tile<2xindex>
  // VIEW: :[[@LINE+3]]:{{.*}} on core 1 at [0, 1]: out of bounds: coordinate [4] is outside the view, whose dimension 0 spans [0, 4)
  // ARRAY: :[[@LINE+2]]:{{.*}} on core 1 at [0, 1]: out of bounds: coordinate [3] is element 3 of 'x', which has 3
  // RACE: :[[@LINE+1]]:{{.*}} on core 1 at [0, 1]: race: it reads coordinate [1] (element 1 of 'x'), which core 0 at [0, 0] writes
  %v = ktdp.load %tile : <2xindex> -> tensor<2xf16>
  %twice = arith.addf %v, %v : tensor<2xf16>
  // RACE: :[[@LINE+1]]:{{.*}} note: core 0 at [0, 0] writes it here
  ktdp.store %twice, %tile : tensor<2xf16>, <2xindex>
  return
}

// An indirect tile of a view that spans global memory and another core's scratchpad.
// RUN: run %s --entry=gather --place='100=dense<[10, 11]> : tensor<2xi32>' --place='8@1=dense<[12, 13]> : tensor<2xi32>' \
// RUN:   --arg='dense<[3, 0]> : tensor<2xi32>' | FileCheck %s --check-prefix=GATHER
// GATHER: result0: 2xi32 = [13, 10]
// RUN: not run %s --entry=gather --auto --arg='dense<[3, 4]> : tensor<2xi32>' 2>&1 | FileCheck %s --check-prefix=NOWHERE
// RUN: not run %s --entry=gather --arg=zeros:2xi32 2>&1 | FileCheck %s --check-prefix=UNPLACED
func.func @gather(%indices: index) -> tensor<2xi32> attributes {grid = [2]} {
  %c8 = arith.constant 8 : index
  %c92 = arith.constant 92 : index
  %c100 = arith.addi %c8, %c92 : index
  %low = ktdp.construct_memory_view %c100, sizes: [2], strides: [1] {coordinate_set = #two, memory_space = #global} : memref<2xi32>
  %high = ktdp.construct_memory_view %c8, sizes: [2], strides: [1]
    {coordinate_set = #upper, memory_space = #ktdp.memory_space<ct_local, ct_id = 1>} : memref<2xi32>
  %all = ktdp.construct_distributed_memory_view(%low, %high : memref<2xi32>, memref<2xi32>) : memref<4xi32>
  %list = ktdp.construct_memory_view %indices, sizes: [2], strides: [1] {coordinate_set = #two, memory_space = #global} : memref<2xi32>
  %tile = ktdp.construct_indirect_access_tile intermediate_variables(%i) %all[ind(%list[%i])]
    {variables_space_order = #same, variables_space_set = #two} : memref<4xi32>, memref<2xi32> -> !ktdp.access_tile<2xindex>
  // NOWHERE: :[[@LINE+2]]:{{.*}} on core 0: out of bounds: coordinate [4] is in no part of the distributed view
  // UNPLACED: :[[@LINE+1]]:{{.*}} coordinate [0] is at element address 100, where there is no array
  %v = ktdp.load %tile : <2xindex> -> tensor<2xi32>
  return %v : tensor<2xi32>
}

// RUN: run %s --entry=exchange --arg=2 | FileCheck %s --check-prefix=SUM
// SUM: result0: 1xindex = [5]
// RUN: not run %s --entry=exchange --arg=1 2>&1 | FileCheck %s --check-prefix=DEADLOCK
func.func @exchange(%active: index) -> tensor<1xindex> attributes {grid = [2]} {
  %id = ktdp.get_compute_tile_id : index
  %zero = arith.constant dense<0> : tensor<1xindex>
  %joins = arith.cmpi ult, %id, %active : index
  %result = scf.if %joins -> tensor<1xindex> {
    %future = ktdp.inter_tile_produce producer_tiles_per_group = #pair -> <(tensor<1xindex>), groups = #only> {
    ^bb0(%g: index):
      %share = arith.addi %id, %active : index
      %mine = tensor.splat %share : tensor<1xindex>
      ktdp.yield_partial %mine : tensor<1xindex>
    }
    // DEADLOCK: :[[@LINE+1]]:{{.*}} on core 0: deadlock: it waits for core 1, which finished without producing
    %sum = ktdp.inter_tile_reduce(%future) consumer_tiles_per_group = #pair, identity(%zero : tensor<1xindex>)
        : <(tensor<1xindex>), groups = #only> -> tensor<1xindex> {
    ^bb0(%a: tensor<1xindex>, %b: tensor<1xindex>):
      %both = arith.addi %a, %b : tensor<1xindex>
      ktdp.yield_reduced %both : tensor<1xindex>
    }
    scf.yield %sum : tensor<1xindex>
  } else {
    scf.yield %zero : tensor<1xindex>
  }
  return %result : tensor<1xindex>
}

// Two tensors of 1 MiB just fit.
// RUN: run %s --entry=crowd --arg=262144
// RUN: not run %s --entry=crowd --arg=262145 2>&1 | FileCheck %s --check-prefix=OVERFLOW
// RUN: run %s --entry=crowd --arg=262145 --scratchpad=unlimited
// RUN: not run %s --entry=crowd --arg=2 --scratchpad=15 2>&1 | FileCheck %s --check-prefix=SMALL
// SMALL: live tensors take 16 bytes, and it holds 15
func.func @crowd(%n: index) attributes {grid = [2]} {
  %a = tensor.empty(%n) : tensor<?xf32>
  // OVERFLOW: :[[@LINE+1]]:{{.*}} on core 0: scratchpad overflow: live tensors take 2097160 bytes, and it holds 2097152
  %b = arith.addf %a, %a : tensor<?xf32>
  return
}
