// Two cores share 128 bytes a cycle, so a stick takes 2 cycles.
// RUN: run %s --entry=memory --auto --arg=rows='dense<[0, 2, 0, 3]> : tensor<4xi32>' --latency | FileCheck %s --check-prefix=MEMORY
// RUN: run %s --entry=memory --auto --arg=rows='dense<[0, 2, 0, 3]> : tensor<4xi32>' --latency --check-races | FileCheck %s --check-prefix=MEMORY
// MEMORY: memory: 34 cycles (0.034 us) on core 0 of 2; bottleneck: memory
// MEMORY: Roofline: none
// MEMORY: 0-1 34 0 34 0
#global = #ktdp.memory_space<global>
#local = #ktdp.memory_space<ct_local>
#same = affine_map<(i, j) -> (i, j)>
#whole = affine_set<(i, j) : (i >= 0, 3 - i >= 0, j >= 0, 63 - j >= 0)>
#narrow = affine_set<(i, j) : (i >= 0, 3 - i >= 0, j >= 0, 1 - j >= 0)>
func.func @memory(%x: index, %rows: index) attributes {grid = [2]} {
  %zero = arith.constant 0 : index
  %view = ktdp.construct_memory_view %x, sizes: [4, 64], strides: [64, 1] {coordinate_set = #whole, memory_space = #global} : memref<4x64xf32>
  %straddling = ktdp.construct_access_tile %view[0, 31] {access_tile_order = #same, access_tile_set = #narrow} : memref<4x64xf32> -> !ktdp.access_tile<4x2xindex>
  // Each of four rows touches two sticks.
  // MEMORY: latency.mlir:[[@LINE+1]] 47.1% 0 16 0 %edge = ktdp.load
  %edge = ktdp.load %straddling : <4x2xindex> -> tensor<4x2xf32>

  %indices = ktdp.construct_memory_view %rows, sizes: [4], strides: [1] {coordinate_set = affine_set<(i) : (i >= 0, 3 - i >= 0)>, memory_space = #global} : memref<4xi32>
  %picked = ktdp.construct_indirect_access_tile intermediate_variables(%i, %j) %view[ind(%indices[%i]), (%j)]
      {variables_space_order = #same, variables_space_set = #narrow} : memref<4x64xf32>, memref<4xi32> -> !ktdp.access_tile<4x2xindex>
  // Each use pays for three distinct rows and a stick of indices.
  // MEMORY-NEXT: latency.mlir:[[@LINE+1]] 23.5% 0 8 0
  %first = ktdp.load %picked : <4x2xindex> -> tensor<4x2xf32>
  // MEMORY-NEXT: latency.mlir:[[@LINE+1]] 23.5% 0 8 0
  %again = ktdp.load %picked : <4x2xindex> -> tensor<4x2xf32>
  // MEMORY-NEXT: latency.mlir:[[@LINE+1]] 5.9% 0 2 0
  %one = memref.load %indices[%zero] : memref<4xi32>

  // The scratchpad is free.
  // MEMORY-NOT: latency.mlir
  %spill = ktdp.construct_memory_view %zero, sizes: [4, 2], strides: [2, 1] {coordinate_set = #narrow, memory_space = #local} : memref<4x2xf32>
  %place = ktdp.construct_access_tile %spill[0, 0] {access_tile_order = #same, access_tile_set = #narrow} : memref<4x2xf32> -> !ktdp.access_tile<4x2xindex>
  ktdp.store %edge, %place : tensor<4x2xf32>, <4x2xindex>
  return
}

// Two sticks of global memory would take 2 cycles, but 768 bytes of scratchpad take 12.
// RUN: run %s --entry=distributed --arg=zeros:1x64xf32 --latency | FileCheck %s --check-prefix=BOTH
// BOTH: distributed: 12 cycles
func.func @distributed(%x: index) attributes {grid = [1]} {
  %zero = arith.constant 0 : index
  %top = ktdp.construct_memory_view %x, sizes: [1, 64], strides: [64, 1]
      {coordinate_set = affine_set<(i, j) : (i == 0, j >= 0, 63 - j >= 0)>, memory_space = #global} : memref<1x64xf32>
  %rest = ktdp.construct_memory_view %zero, sizes: [3, 64], strides: [64, 1]
      {coordinate_set = affine_set<(i, j) : (i - 1 >= 0, 3 - i >= 0, j >= 0, 63 - j >= 0)>, memory_space = #local} : memref<3x64xf32>
  %view = ktdp.construct_distributed_memory_view(%top, %rest : memref<1x64xf32>, memref<3x64xf32>) : memref<4x64xf32>
  %all = ktdp.construct_access_tile %view[0, 0] {access_tile_order = #same, access_tile_set = #whole} : memref<4x64xf32> -> !ktdp.access_tile<4x64xindex>
  %t = ktdp.load %all : <4x64xindex> -> tensor<4x64xf32>
  return
}

// RUN: run %s --entry=compute --auto --latency | FileCheck %s --check-prefix=COMPUTE
// COMPUTE: compute: 192 cycles (0.192 us) on core 0 of 1; bottleneck: compute
// COMPUTE: Roofline (systolic): 682.7 flops/cycle, which is 66.7% of the ceiling of 1024 at no global memory
func.func @compute(%a: tensor<2x8x512xf32>, %b: tensor<2x512x8xf32>, %c: tensor<2x8x8xf32>, %t: tensor<8x64xf32>, %row: tensor<8xf32>, %n: tensor<512xi32>) {
  // COMPUTE: latency.mlir:[[@LINE+1]] 66.7% 128 0 0
  %product = linalg.batch_matmul ins(%a, %b : tensor<2x8x512xf32>, tensor<2x512x8xf32>) outs(%c : tensor<2x8x8xf32>) -> tensor<2x8x8xf32>
  // COMPUTE-NEXT: latency.mlir:[[@LINE+1]] 16.7% 32 0 0
  %exp = math.exp %t : tensor<8x64xf32>
  // COMPUTE-NEXT: latency.mlir:[[@LINE+1]] 8.3% 16 0 0
  %most = linalg.reduce ins(%t : tensor<8x64xf32>) outs(%row : tensor<8xf32>) dimensions = [1] (%x: f32, %y: f32) {
    %more = arith.cmpf ogt, %x, %y : f32
    %best = arith.select %more, %x, %y : f32
    linalg.yield %best : f32
  }
  // COMPUTE-NEXT: latency.mlir:[[@LINE+1]] 4.2% 8 0 0
  %fused = linalg.generic {indexing_maps = [#same], iterator_types = ["parallel", "parallel"]} outs(%t : tensor<8x64xf32>) {
  ^bb0(%x: f32):
    %root = math.sqrt %x : f32
    linalg.yield %root : f32
  } -> tensor<8x64xf32>
  // COMPUTE-NEXT: latency.mlir:[[@LINE+1]] 4.2% 8 0 0
  %twice = arith.addi %n, %n : tensor<512xi32>
  // COMPUTE-NOT: latency.mlir
  %half = arith.truncf %t : tensor<8x64xf32> to tensor<8x64xf16>
  %spread = linalg.broadcast ins(%row : tensor<8xf32>) outs(%t : tensor<8x64xf32>) dimensions = [1]
  %one = arith.constant 1 : i32
  %two = arith.addi %one, %one : i32
  return
}

// Each core makes 3 hops with 256 bytes, and adds 3 times. Core 2 also takes an exp.
// RUN: run %s --entry=ring --auto --latency | FileCheck %s --check-prefix=RING
// RING: ring: 19 cycles (0.019 us) on core 2 of 4; bottleneck: comm
// RING: 0-1 15 3 0 12
// RING-NEXT: 2 19 7 0 12
// RING-NEXT: 3 15 3 0 12
// RUN: run %s --entry=ring --auto --latency=json --latency-model=overlapped,transcendental_penalty=20,clock_ghz=0.5 | FileCheck %s --check-prefix=JSON
// JSON: "cycles": 23,
// JSON-NEXT: "microseconds": 0.046,
// JSON-NEXT: "critical_core": 2,
// JSON-NEXT: "bottleneck": "compute",
// JSON: "intensity": null,
// JSON: "comm_cycles": 6,

// What the program says stays text.
// RUN: run %s --entry=ring --auto --latency=%t.html && FileCheck %s --input-file=%t.html --check-prefix=HTML --implicit-check-not='<script' --implicit-check-not=NaN
// HTML: <title>core 2: 7 cycles of compute</title>
// HTML: <polyline class="roof"
// HTML: &lt;script&gt;.py:7
#ring = affine_set<(i)[g] : (i >= 0, 3 - i >= 0)>
!future = !ktdp.tile_future<(tensor<64xf32>), groups = affine_set<(g) : (g == 0)>>
func.func @ring(%mine: tensor<64xf32>) attributes {grid = [4]} {
  %id = ktdp.get_compute_tile_id : index
  %two = arith.constant 2 : index
  %busy = arith.cmpi eq, %id, %two : index
  scf.if %busy {
    %exp = math.exp %mine : tensor<64xf32> loc("<script>.py":7:1)
  }
  %sent = ktdp.inter_tile_produce producer_tiles_per_group = #ring -> !future {
  ^bb0(%g: index):
    ktdp.yield_partial %mine : tensor<64xf32>
  }
  %zero = arith.constant dense<0.0> : tensor<64xf32>
  %sum = ktdp.inter_tile_reduce(%sent) consumer_tiles_per_group = #ring, identity(%zero : tensor<64xf32>) : !future -> tensor<64xf32> {
  ^bb0(%a: tensor<64xf32>, %b: tensor<64xf32>):
    %s = arith.addf %a, %b : tensor<64xf32>
    ktdp.yield_reduced %s : tensor<64xf32>
  }
  return
}

// RUN: not run %s --latency=out.pdf 2>&1 | FileCheck %s --check-prefix=FORMAT
// FORMAT: 'out.pdf' is not text, json, html, or a file that ends in .txt, .json or .html
// RUN: not run %s --latency-model=systolic_rows=0 2>&1 | FileCheck %s --check-prefix=MODEL
// MODEL: systolic_rows needs a number from 1e-06 to 1e+06, but has '0'
// RUN: not run %s --entry=compute --auto --grid=5000 --latency 2>&1 | FileCheck %s --check-prefix=CORES
// CORES: the latency model takes at most 4096 cores
