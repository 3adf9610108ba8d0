// RUN: opt %s --split-input-file --verify-diagnostics

// expected-error @below {{the memory space 'L0' was removed}}
func.func private @f(memref<4xf16, #ktdp.spyre_memory_space<L0>>)

// -----

// expected-error @below {{ct_id must fit in 32 bits}}
func.func private @f(memref<4xf16, #ktdp.memory_space<ct_local, ct_id = 4294967296>>)

// -----

// expected-error @below {{duplicate 'upperbound' keyword}}
func.func private @f(!ktdp.runtime_arg<i32, upperbound=1, upperbound=2>)

// -----

// expected-error @below {{must carry at least one partial type}}
func.func private @f(!ktdp.tile_future<(), groups = affine_set<(d0) : (d0 >= 0, -d0 + 3 >= 0)>>)

// -----

func.func @f() {
  // expected-error @below {{private to ktir-cpu; use ktdp.get_compute_tile_id}}
  %0 = ktdp.coreid : index
  return
}

// -----

func.func @f(%v: memref<8xi32>, %i: index) {
  // expected-error @below {{Access tile set is missing in the operation}}
  %t = ktdp.construct_access_tile %v[%i] {access_tile_set = 1} : memref<8xi32> -> !ktdp.access_tile<4xindex>
  return
}

// -----

func.func @f(%v: memref<8xi32>, %i: index) {
  // expected-error @below {{access_tile_set has 0 symbols but got 1 symbol operands}}
  %t = ktdp.construct_access_tile %v[%i] symbols(%i) {access_tile_order = affine_map<(d0) -> (d0)>, access_tile_set = affine_set<(d0) : (d0 >= 0, -d0 + 3 >= 0)>} : memref<8xi32> -> !ktdp.access_tile<4xindex>
  return
}

// -----

func.func @f(%v: memref<8xi32>, %i: index) {
  // expected-error @below {{result type rank (2) must match access_tile_set dimensions (1)}}
  %t = ktdp.construct_access_tile %v[%i] {access_tile_order = affine_map<(d0) -> (d0)>, access_tile_set = affine_set<(d0) : (d0 >= 0, -d0 + 3 >= 0)>} : memref<8xi32> -> !ktdp.access_tile<2x2xindex>
  return
}

// -----

func.func @f(%v: memref<8xi32>, %i: index) {
  // expected-error @below {{expected 2 types (base + 1 indirect memrefs), but got 1}}
  %t = ktdp.construct_indirect_access_tile intermediate_variables(%r) %v[ind(%v[%r])] {variables_space_order = affine_map<(d0) -> (d0)>, variables_space_set = affine_set<(d0) : (d0 >= 0, -d0 + 3 >= 0)>} : memref<8xi32> -> !ktdp.access_tile<4xindex>
  return
}

// -----

func.func @f(%v: memref<8xi32>, %i: index) {
  // expected-error @below {{indirect subscript map for dimension 0 produces 2 results, but indirect memref has rank 1}}
  %t = ktdp.construct_indirect_access_tile intermediate_variables(%r) %v[ind(%v[%r, %r])] {variables_space_order = affine_map<(d0) -> (d0)>, variables_space_set = affine_set<(d0) : (d0 >= 0, -d0 + 3 >= 0)>} : memref<8xi32>, memref<8xi32> -> !ktdp.access_tile<4xindex>
  return
}

// -----

func.func @f(%v: memref<8xi32>, %i: index) {
  // expected-error @below {{number of subscripts (2) must match base rank (1)}}
  %t = ktdp.construct_indirect_access_tile intermediate_variables(%r) %v[(%r), (%r)] {variables_space_order = affine_map<(d0) -> (d0)>, variables_space_set = affine_set<(d0) : (d0 >= 0, -d0 + 3 >= 0)>} : memref<8xi32> -> !ktdp.access_tile<4xindex>
  return
}

// -----

func.func @f(%v: memref<8xi32>, %i: index) {
  // expected-error @below {{symbol(...) is not allowed in a subscript}}
  %t = ktdp.construct_indirect_access_tile intermediate_variables(%r) %v[(%r + symbol(%i))] {variables_space_order = affine_map<(d0) -> (d0)>, variables_space_set = affine_set<(d0) : (d0 >= 0, -d0 + 3 >= 0)>} : memref<8xi32> -> !ktdp.access_tile<4xindex>
  return
}

// -----

func.func @f(%v: memref<8xi32>, %i: index) {
  // expected-error @below {{names an intermediate variable twice}}
  %t = ktdp.construct_indirect_access_tile intermediate_variables(%r, %r) %v[(%r)] {variables_space_order = affine_map<(d0) -> (d0)>, variables_space_set = affine_set<(d0) : (d0 >= 0, -d0 + 3 >= 0)>} : memref<8xi32> -> !ktdp.access_tile<4xindex>
  return
}

// -----

func.func @f(%x: tensor<4xf16>) {
  // expected-error @below {{for groups 0 and 2 are not disjoint}}
  %f = ktdp.inter_tile_produce producer_tiles_per_group = affine_set<(i)[g] : (i - g mod 2 == 0)> -> <(tensor<4xf16>), groups = affine_set<(d0) : (d0 >= 0, -d0 + 3 >= 0)>> {
  ^bb0(%g: index):
    ktdp.yield_partial %x : tensor<4xf16>
  }
  return
}

// -----

func.func @f(%x: tensor<4xf16>) {
  // expected-error @below {{must have exactly one dimension}}
  %f = ktdp.inter_tile_produce producer_tiles_per_group = affine_set<(i, j)[g] : (i - g == 0)> -> <(tensor<4xf16>), groups = affine_set<(d0) : (d0 >= 0, -d0 + 3 >= 0)>> {
  ^bb0(%g: index):
    ktdp.yield_partial %x : tensor<4xf16>
  }
  return
}

// -----

func.func @f() {
  // expected-error @below {{yield_partial yields 0 values but the future carries 1 partial type(s)}}
  %f = ktdp.inter_tile_produce producer_tiles_per_group = affine_set<(i)[g] : (i - g == 0)> -> <(tensor<4xf16>), groups = affine_set<(d0) : (d0 >= 0, -d0 + 3 >= 0)>> {
  ^bb0(%g: index):
    ktdp.yield_partial
  }
  return
}
