// RUN: opt %s --split-input-file --lower-inter-tile --verify-diagnostics

/// title: No slices
/// tags: inter-tile
/// spyre_only: true
/// The count must be positive.
tt.func @f(%p: tensor<8xf32>, %z: tensor<8xf32>) -> tensor<8xf32> {
  // expected-error @below {{must give axis 'k' a positive i64}}
  %0 = tt.inter_tile_reduce partials(%p : tensor<8xf32>) identities(%z : tensor<8xf32>) axis = "k" mode = "all_reduce" combiner = "add"
      {numWkSlicesPerDim = {k = 0}, coreIdToWkSlice = [{k = 0}, {k = 1}]} -> (tensor<8xf32>)
  tt.return %0 : tensor<8xf32>
}

// -----

/// title: Tiles that are not the grid
/// tags: inter-tile
/// spyre_only: true
/// A missing core would be waited for in vain.
tt.func @f(%p: tensor<8xf32>, %z: tensor<8xf32>) -> tensor<8xf32> attributes {grid = [2, 2]} {
  // expected-error @below {{lists 2 tiles, but the grid has 4 programs}}
  %0 = tt.inter_tile_reduce partials(%p : tensor<8xf32>) identities(%z : tensor<8xf32>) axis = "k" mode = "all_reduce" combiner = "add"
      {numWkSlicesPerDim = {k = 2}, coreIdToWkSlice = [{k = 0}, {k = 1}]} -> (tensor<8xf32>)
  tt.return %0 : tensor<8xf32>
}

// -----

/// title: An identity of another type
/// tags: inter-tile
/// spyre_only: true
/// Each pairs with a partial.
tt.func @f(%p: tensor<8xf32>, %z: tensor<8xf32>, %h: tensor<8xf16>) -> tensor<8xf32> {
  // expected-error @below {{identities must have the types of the partials}}
  %0 = tt.inter_tile_reduce partials(%p : tensor<8xf32>) identities(%h : tensor<8xf16>) axis = "k" mode = "all_reduce" combiner = "add"
      {numWkSlicesPerDim = {k = 2}, coreIdToWkSlice = [{k = 0}, {k = 1}]} -> (tensor<8xf32>)
  tt.return %0 : tensor<8xf32>
}

// -----

/// title: An unknown combiner
/// tags: inter-tile
/// spyre_only: true
/// The names are `add`, `mul`, `max` and `min`.
tt.func @f(%p: tensor<8xf32>, %z: tensor<8xf32>) -> tensor<8xf32> {
  // expected-error @below {{unknown shorthand combiner 'xor'}}
  %0 = tt.inter_tile_reduce partials(%p : tensor<8xf32>) identities(%z : tensor<8xf32>) axis = "k" mode = "all_reduce" combiner = "xor"
      {numWkSlicesPerDim = {k = 2}, coreIdToWkSlice = [{k = 0}, {k = 1}]} -> (tensor<8xf32>)
  tt.return %0 : tensor<8xf32>
}

// -----

/// title: A region of another type
/// tags: inter-tile
/// spyre_only: true
/// It takes the partials' types, or their elements'.
tt.func @f(%p: tensor<8xf32>, %z: tensor<8xf32>) -> tensor<8xf32> {
  // expected-error @below {{the combiner region must be one block}}
  %0 = tt.inter_tile_reduce partials(%p : tensor<8xf32>) identities(%z : tensor<8xf32>) axis = "k" mode = "all_reduce" combiner = ""
      {numWkSlicesPerDim = {k = 2}, coreIdToWkSlice = [{k = 0}, {k = 1}]} -> (tensor<8xf32>) {
  ^bb0(%a: f16, %b: f16):
    %m = arith.minnumf %a, %b : f16
    tt.reduce.return %m : f16
  }
  tt.return %0 : tensor<8xf32>
}

// -----

/// title: A reserved mode
/// tags: inter-tile
/// spyre_only: true
/// It has no meaning yet.
tt.func @f(%p: tensor<8xf32>, %z: tensor<8xf32>) -> tensor<8xf32> {
  // expected-error @below {{mode 'broadcast' is not yet supported}}
  %0 = tt.inter_tile_reduce partials(%p : tensor<8xf32>) identities(%z : tensor<8xf32>) axis = "k" mode = "broadcast" combiner = "add"
      {numWkSlicesPerDim = {k = 2}, coreIdToWkSlice = [{k = 0}, {k = 1}]} -> (tensor<8xf32>)
  tt.return %0 : tensor<8xf32>
}

// -----

/// title: Tiles left over
/// tags: inter-tile
/// spyre_only: true
/// Groups have one size.
tt.func @f(%p: tensor<8xf32>, %z: tensor<8xf32>) -> tensor<8xf32> {
  // expected-error @below {{tile count 3 does not divide evenly by gsize=2}}
  %0 = tt.inter_tile_reduce partials(%p : tensor<8xf32>) identities(%z : tensor<8xf32>) axis = "k" mode = "all_reduce" combiner = "add"
      {numWkSlicesPerDim = {k = 2}, coreIdToWkSlice = [{k = 0}, {k = 1}, {k = 0}]} -> (tensor<8xf32>)
  tt.return %0 : tensor<8xf32>
}

// -----

/// title: Groups of unequal size
/// tags: inter-tile
/// spyre_only: true
/// Groups have one size.
tt.func @f(%p: tensor<8xf32>, %z: tensor<8xf32>) -> tensor<8xf32> {
  // expected-error @below {{group 0 has 3 tiles, expected gsize=2}}
  %0 = tt.inter_tile_reduce partials(%p : tensor<8xf32>) identities(%z : tensor<8xf32>) axis = "k" mode = "all_reduce" combiner = "add"
      {numWkSlicesPerDim = {k = 2}, coreIdToWkSlice = [{k = 0, m = 0}, {k = 1, m = 0}, {k = 1, m = 0}, {k = 0, m = 1}]} -> (tensor<8xf32>)
  tt.return %0 : tensor<8xf32>
}

// -----

/// title: A group with no slice 0
/// tags: inter-tile
/// spyre_only: true
/// Exactly one tile has it.
tt.func @f(%p: tensor<8xf32>, %z: tensor<8xf32>) -> tensor<8xf32> {
  // expected-error @below {{group 0 has no tile with k=0}}
  %0 = tt.inter_tile_reduce partials(%p : tensor<8xf32>) identities(%z : tensor<8xf32>) axis = "k" mode = "all_reduce" combiner = "add"
      {numWkSlicesPerDim = {k = 2}, coreIdToWkSlice = [{k = 1}, {k = 1}]} -> (tensor<8xf32>)
  tt.return %0 : tensor<8xf32>
}

// -----

/// title: A tile without the axis
/// tags: inter-tile
/// spyre_only: true
/// Every entry names it.
tt.func @f(%p: tensor<8xf32>, %z: tensor<8xf32>) -> tensor<8xf32> {
  // expected-error @below {{entry 1 has no key 'k'}}
  %0 = tt.inter_tile_reduce partials(%p : tensor<8xf32>) identities(%z : tensor<8xf32>) axis = "k" mode = "all_reduce" combiner = "add"
      {numWkSlicesPerDim = {k = 2}, coreIdToWkSlice = [{k = 0}, {m = 1}]} -> (tensor<8xf32>)
  tt.return %0 : tensor<8xf32>
}

// -----

/// title: A dependency out of range
/// tags: inter-tile
/// spyre_only: true
/// Positions count within a group.
tt.func @f(%p: tensor<8xf32>, %z: tensor<8xf32>) -> tensor<8xf32> {
  // expected-error @below {{producer index 2 out of range [0, 2)}}
  %0 = tt.inter_tile_reduce partials(%p : tensor<8xf32>) identities(%z : tensor<8xf32>) axis = "k" mode = "all_reduce" combiner = "add"
      {numWkSlicesPerDim = {k = 2}, coreIdToWkSlice = [{k = 0}, {k = 1}],
       depWkSlices = {"0" = [2]}} -> (tensor<8xf32>)
  tt.return %0 : tensor<8xf32>
}

// -----

/// title: A consumer with no dependencies
/// tags: inter-tile
/// spyre_only: true
/// `depWkSlices` lists every consumer.
tt.func @f(%p: tensor<8xf32>, %z: tensor<8xf32>) -> tensor<8xf32> {
  // expected-error @below {{missing consumer local index 1}}
  %0 = tt.inter_tile_reduce partials(%p : tensor<8xf32>) identities(%z : tensor<8xf32>) axis = "k" mode = "all_reduce" combiner = "add"
      {numWkSlicesPerDim = {k = 2}, coreIdToWkSlice = [{k = 0}, {k = 1}],
       depWkSlices = {"0" = [0, 1]}} -> (tensor<8xf32>)
  tt.return %0 : tensor<8xf32>
}

// -----

/// title: A producer that nobody needs
/// tags: inter-tile
/// spyre_only: true
/// Its partial would be lost.
tt.func @f(%p: tensor<8xf32>, %z: tensor<8xf32>) -> tensor<8xf32> {
  // expected-error @below {{producer local index 1 not depended upon}}
  %0 = tt.inter_tile_reduce partials(%p : tensor<8xf32>) identities(%z : tensor<8xf32>) axis = "k" mode = "all_reduce" combiner = "add"
      {numWkSlicesPerDim = {k = 2}, coreIdToWkSlice = [{k = 0}, {k = 1}],
       depWkSlices = {"0" = [0], "1" = [0]}} -> (tensor<8xf32>)
  tt.return %0 : tensor<8xf32>
}
