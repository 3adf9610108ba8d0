// RUN: opt %s --split-input-file --check-schedulable --verify-diagnostics

/// title: What the scheduler accepts
/// spyre_only: true
/// Loads at constant addresses, a computation that fuses into one op, and a store, all in one block.
#order = affine_map<(d0) -> (d0)>
#box = affine_set<(d0) : (d0 >= 0, -d0 + 7 >= 0)>
#global = #ktdp.memory_space<global>
func.func @accepted() attributes {grid = [1]} {
  %base = arith.constant 1024 : index
  %view = ktdp.construct_memory_view %base, sizes: [8], strides: [1] {coordinate_set = #box, memory_space = #global} : memref<8xf16>
  %from = ktdp.construct_access_tile %view[0] {access_tile_order = #order, access_tile_set = #box} : memref<8xf16> -> !ktdp.access_tile<8xindex>
  %to = ktdp.construct_access_tile %view[0] {access_tile_order = #order, access_tile_set = #box} : memref<8xf16> -> !ktdp.access_tile<8xindex>
  %x = ktdp.load %from : <8xindex> -> tensor<8xf16>
  %empty = tensor.empty() : tensor<8xf16>
  %square = linalg.mul ins(%x, %x : tensor<8xf16>, tensor<8xf16>) outs(%empty : tensor<8xf16>) -> tensor<8xf16>
  %twice = linalg.add ins(%square, %square : tensor<8xf16>, tensor<8xf16>) outs(%empty : tensor<8xf16>) -> tensor<8xf16>
  ktdp.store %twice, %to : tensor<8xf16>, <8xindex>
  return
}

// -----

/// title: The scheduler reads only finished KTIR
/// spyre_only: true
/// A function needs its grid, and may hold nothing of Triton.
// expected-error @below {{it has no grid}}
func.func @unfinished() {
  // expected-error @below {{it is not KTIR}}
  %id = tt.get_program_id x : i32
  // expected-error @below {{it is not KTIR}}
  %index = builtin.unrealized_conversion_cast %id : i32 to index
  return
}

// -----

/// title: Loops may not carry values
/// spyre_only: true
/// This rules out accumulating over K, and `while`.
func.func @loops(%n: index, %again: i1) attributes {grid = [1]} {
  // expected-error @below {{a loop may not carry values}}
  scf.for %i = %n to %n step %n iter_args(%sum = %n) -> index {
    scf.yield %sum : index
  }
  // expected-error @below {{the only loop is scf.for}}
  scf.while : () -> () {
    scf.condition(%again)
  } do {
    scf.yield
  }
  return
}

// -----

/// title: Memory is reached only through plain tiles of constant views
/// spyre_only: true
/// There are no gathers, scatters or distributed views.
#order = affine_map<(d0) -> (d0)>
#box = affine_set<(d0) : (d0 >= 0, -d0 + 7 >= 0)>
#global = #ktdp.memory_space<global>
func.func @memory(%base: index, %rows: memref<8xi32>) attributes {grid = [1]} {
  // expected-error @below {{a base address must be a constant}}
  %view = ktdp.construct_memory_view %base, sizes: [8], strides: [1] {coordinate_set = #box, memory_space = #global} : memref<8xf16>
  // expected-error @below {{there are no distributed views}}
  %whole = ktdp.construct_distributed_memory_view(%view : memref<8xf16>) : memref<8xf16>
  // expected-error @below {{a tile's base must come directly from ktdp.construct_memory_view}}
  %part = ktdp.construct_access_tile %whole[0] {access_tile_order = #order, access_tile_set = #box} : memref<8xf16> -> !ktdp.access_tile<8xindex>
  // expected-error @below {{there are no indirect tiles}}
  %gathered = ktdp.construct_indirect_access_tile intermediate_variables(%r) %view[ind(%rows[%r])]
      {variables_space_order = #order, variables_space_set = #box} : memref<8xf16>, memref<8xi32> -> !ktdp.access_tile<8xindex>
  // expected-error @below {{a store needs an access tile of its own}}
  %from = ktdp.construct_access_tile %view[0] {access_tile_order = #order, access_tile_set = #box} : memref<8xf16> -> !ktdp.access_tile<8xindex>
  %x = ktdp.load %from : <8xindex> -> tensor<8xf16>
  ktdp.store %x, %from : tensor<8xf16>, <8xindex>
  return
}

// -----

/// title: Only sums, differences and products are computed
/// spyre_only: true
/// Without `linalg.fill`, a reduction that starts from an identity is refused too.
#order = affine_map<(d0) -> (d0)>
func.func @compute(%x: tensor<8xf16>, %zero: f16) attributes {grid = [1]} {
  %empty = tensor.empty() : tensor<8xf16>
  // expected-error @below {{the only named linalg ops are add, mul, sub and reduce}}
  %zeros = linalg.fill ins(%zero : f16) outs(%empty : tensor<8xf16>) -> tensor<8xf16>
  // expected-error @below {{only linalg ops may compute tensors}}
  %sum = arith.addf %x, %x : tensor<8xf16>
  // expected-error @below {{no value may be both 'ins' and 'outs'}}
  %aliased = linalg.add ins(%x, %x : tensor<8xf16>, tensor<8xf16>) outs(%x : tensor<8xf16>) -> tensor<8xf16>
  // expected-error @below {{a computation may have only one result}}
  %pair:2 = linalg.generic {indexing_maps = [#order, #order, #order], iterator_types = ["parallel"]}
      ins(%x : tensor<8xf16>) outs(%empty, %empty : tensor<8xf16>, tensor<8xf16>) {
  ^bb0(%in: f16, %first: f16, %second: f16):
    // expected-error @below {{'math.exp' op cannot be scheduled: the body of a linalg.generic may hold only}}
    %exp = math.exp %in : f16
    linalg.yield %exp, %in : f16, f16
  } -> (tensor<8xf16>, tensor<8xf16>)
  return
}

// -----

/// title: Work falls into groups of loads, one computation and a store
/// spyre_only: true
/// A group lies in one block, and hands values to another only through memory.
#order = affine_map<(d0) -> (d0)>
#box = affine_set<(d0) : (d0 >= 0, -d0 + 7 >= 0)>
#global = #ktdp.memory_space<global>
func.func @groups(%c: i1) attributes {grid = [1]} {
  %base = arith.constant 1024 : index
  %view = ktdp.construct_memory_view %base, sizes: [8], strides: [1] {coordinate_set = #box, memory_space = #global} : memref<8xf16>
  %from = ktdp.construct_access_tile %view[0] {access_tile_order = #order, access_tile_set = #box} : memref<8xf16> -> !ktdp.access_tile<8xindex>
  %first = ktdp.construct_access_tile %view[0] {access_tile_order = #order, access_tile_set = #box} : memref<8xf16> -> !ktdp.access_tile<8xindex>
  %second = ktdp.construct_access_tile %view[0] {access_tile_order = #order, access_tile_set = #box} : memref<8xf16> -> !ktdp.access_tile<8xindex>
  %third = ktdp.construct_access_tile %view[0] {access_tile_order = #order, access_tile_set = #box} : memref<8xf16> -> !ktdp.access_tile<8xindex>
  %fourth = ktdp.construct_access_tile %view[0] {access_tile_order = #order, access_tile_set = #box} : memref<8xf16> -> !ktdp.access_tile<8xindex>
  // expected-note @below {{this value is not}}
  %x = ktdp.load %from : <8xindex> -> tensor<8xf16>
  %empty = tensor.empty() : tensor<8xf16>
  // expected-error @below {{it feeds two stores}}
  %twice = linalg.add ins(%x, %x : tensor<8xf16>, tensor<8xf16>) outs(%empty : tensor<8xf16>) -> tensor<8xf16>
  ktdp.store %twice, %first : tensor<8xf16>, <8xindex>
  ktdp.store %twice, %second : tensor<8xf16>, <8xindex>
  // expected-error @below {{its data must come from a load}}
  ktdp.store %empty, %third : tensor<8xf16>, <8xindex>
  scf.if %c {
    // expected-error @below {{its loads and computation must be in its own block}}
    ktdp.store %x, %fourth : tensor<8xf16>, <8xindex>
  }
  return
}

// -----

/// title: A reduction ends its group
/// spyre_only: true
/// What follows it cannot fuse with it.
#order = affine_map<(d0) -> (d0)>
#box = affine_set<(d0) : (d0 >= 0, -d0 + 7 >= 0)>
#global = #ktdp.memory_space<global>
func.func @reduces() attributes {grid = [1]} {
  %base = arith.constant 1024 : index
  %view = ktdp.construct_memory_view %base, sizes: [8], strides: [1] {coordinate_set = #box, memory_space = #global} : memref<8xf16>
  %from = ktdp.construct_access_tile %view[0] {access_tile_order = #order, access_tile_set = #box} : memref<8xf16> -> !ktdp.access_tile<8xindex>
  %to = ktdp.construct_access_tile %view[0] {access_tile_order = #order, access_tile_set = #box} : memref<8xf16> -> !ktdp.access_tile<8xindex>
  %x = ktdp.load %from : <8xindex> -> tensor<8xf16>
  %empty = tensor.empty() : tensor<8xf16>
  %rows = arith.constant dense<1.0> : tensor<4x8xf16>
  // expected-error @below {{a reduction does not fuse with the ops that use it}}
  %sums = linalg.reduce { arith.addf } ins(%rows : tensor<4x8xf16>) outs(%x : tensor<8xf16>) dimensions = [0]
  %squares = linalg.mul ins(%sums, %sums : tensor<8xf16>, tensor<8xf16>) outs(%empty : tensor<8xf16>) -> tensor<8xf16>
  ktdp.store %squares, %to : tensor<8xf16>, <8xindex>
  return
}
