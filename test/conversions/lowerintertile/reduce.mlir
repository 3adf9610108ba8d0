// RUN: opt %s --split-input-file --lower-inter-tile --mlir-print-local-scope | FileCheck %s

/// title: Give every core the sum
/// tags: inter-tile
/// spyre_only: true
/// Consecutive tiles form a group.
// CHECK: %[[F:.*]] = ktdp.inter_tile_produce producer_tiles_per_group = [[TILES:affine_set<\(d0\)\[s0\] : \(d0 - s0 \* 2 >= 0, -d0 \+ s0 \* 2 \+ 1 >= 0\)>]]
// CHECK: ktdp.yield_partial %arg0
// CHECK: %[[R:.*]] = ktdp.inter_tile_reduce(%[[F]]) consumer_tiles_per_group = [[TILES]], identity(%arg1
// CHECK: linalg.add
// CHECK: tt.return %[[R]]
tt.func @f(%p: tensor<8xf32>, %z: tensor<8xf32>) -> tensor<8xf32> {
  %0 = tt.inter_tile_reduce partials(%p : tensor<8xf32>) identities(%z : tensor<8xf32>) axis = "k" mode = "all_reduce" combiner = "add"
      {numWkSlicesPerDim = {k = 2}, coreIdToWkSlice = [{k = 0}, {k = 1}]} -> (tensor<8xf32>)
  tt.return %0 : tensor<8xf32>
}

// -----

/// title: A group of one
/// tags: inter-tile
/// spyre_only: true
/// The partial is the result.
// CHECK: tt.func
// CHECK-NEXT: tt.return %arg0
tt.func @f(%p: tensor<8xf32>, %z: tensor<8xf32>) -> tensor<8xf32> {
  %0 = tt.inter_tile_reduce partials(%p : tensor<8xf32>) identities(%z : tensor<8xf32>) axis = "k" mode = "all_reduce" combiner = "add"
      {numWkSlicesPerDim = {k = 1}, coreIdToWkSlice = [{k = 0}]} -> (tensor<8xf32>)
  tt.return %0 : tensor<8xf32>
}

// -----

/// title: Many groups
/// tags: inter-tile
/// spyre_only: true
/// Groups are numbered by their first tiles, however many there are.
// CHECK: (d0 - s0 * 2 >= 0, -d0 + s0 * 2 + 1 >= 0)> -> <(tensor<8xf32>), groups = affine_set<(d0) : (d0 >= 0, -d0 + 10 >= 0)>>
// CHECK: consumer_tiles_per_group = affine_set<(d0)[s0] : (d0 - s0 * 2 == 0)>
tt.func @f(%p: tensor<8xf32>, %z: tensor<8xf32>) -> tensor<8xf32> {
  %0 = tt.inter_tile_reduce partials(%p : tensor<8xf32>) identities(%z : tensor<8xf32>) axis = "k" mode = "reduce_to_one" combiner = "add"
      {numWkSlicesPerDim = {k = 2, m = 11}, coreIdToWkSlice = [{k = 0, m = 0}, {k = 1, m = 0}, {k = 0, m = 1}, {k = 1, m = 1}, {k = 0, m = 2}, {k = 1, m = 2}, {k = 0, m = 3}, {k = 1, m = 3}, {k = 0, m = 4}, {k = 1, m = 4}, {k = 0, m = 5}, {k = 1, m = 5}, {k = 0, m = 6}, {k = 1, m = 6}, {k = 0, m = 7}, {k = 1, m = 7}, {k = 0, m = 8}, {k = 1, m = 8}, {k = 0, m = 9}, {k = 1, m = 9}, {k = 0, m = 10}, {k = 1, m = 10}]} -> (tensor<8xf32>)
  tt.return %0 : tensor<8xf32>
}

// -----

/// title: Reduce along the slower axis
/// tags: inter-tile
/// spyre_only: true
/// Each group is then every other tile.
// CHECK: producer_tiles_per_group = affine_set<(d0)[s0] : (d0 >= 0, -d0 + 3 >= 0, d0 mod 2 - s0 == 0)>
// CHECK: consumer_tiles_per_group = affine_set<(d0)[s0] : (d0 - s0 == 0)>
// CHECK: linalg.min
tt.func @f(%p: tensor<8xf32>, %z: tensor<8xf32>) -> tensor<8xf32> {
  %0 = tt.inter_tile_reduce partials(%p : tensor<8xf32>) identities(%z : tensor<8xf32>) axis = "k" mode = "reduce_to_one" combiner = "min"
      {numWkSlicesPerDim = {k = 2, m = 2}, coreIdToWkSlice = [{k = 0, m = 0}, {k = 0, m = 1}, {k = 1, m = 0}, {k = 1, m = 1}]} -> (tensor<8xf32>)
  tt.return %0 : tensor<8xf32>
}

// -----

/// title: Leaders in no regular order
/// tags: inter-tile
/// spyre_only: true
/// Tiles 0, 3 and 4 have slice 0.
// CHECK: consumer_tiles_per_group = affine_set<(d0)[s0] : (d0 - (s0 * 3 - (s0 floordiv 2) * 2) == 0)>
tt.func @f(%p: tensor<8xf32>, %z: tensor<8xf32>) -> tensor<8xf32> {
  %0 = tt.inter_tile_reduce partials(%p : tensor<8xf32>) identities(%z : tensor<8xf32>) axis = "k" mode = "reduce_to_one" combiner = "add"
      {numWkSlicesPerDim = {k = 2, m = 3}, coreIdToWkSlice = [{k = 0, m = 0}, {k = 1, m = 0}, {k = 1, m = 1}, {k = 0, m = 1}, {k = 0, m = 2}, {k = 1, m = 2}]} -> (tensor<8xf32>)
  tt.return %0 : tensor<8xf32>
}

// -----

/// title: Depend on some producers
/// tags: inter-tile
/// spyre_only: true
/// Consumer `c` combines the tiles up to its own.
// CHECK: producer_dependency_per_consumer = affine_set<(d0)[s0, s1] : (d0 - s1 * 4 >= 0, -d0 + s1 * 4 + 3 >= 0, d0 >= 0, -d0 + s0 >= 0)>
tt.func @f(%p: tensor<8xf32>, %z: tensor<8xf32>) -> tensor<8xf32> {
  %0 = tt.inter_tile_reduce partials(%p : tensor<8xf32>) identities(%z : tensor<8xf32>) axis = "k" mode = "all_reduce" combiner = "add"
      {numWkSlicesPerDim = {k = 4}, coreIdToWkSlice = [{k = 0}, {k = 1}, {k = 2}, {k = 3}],
       depWkSlices = {"0" = [0], "1" = [0, 1], "2" = [0, 1, 2], "3" = [0, 1, 2, 3]}} -> (tensor<8xf32>)
  tt.return %0 : tensor<8xf32>
}

// -----

/// title: Depend on every producer
/// tags: inter-tile
/// spyre_only: true
/// That needs no dependency set.
// CHECK: ktdp.inter_tile_reduce
// CHECK-NOT: producer_dependency_per_consumer
// CHECK: linalg.mul
tt.func @f(%p: tensor<8xf32>, %z: tensor<8xf32>) -> tensor<8xf32> {
  %0 = tt.inter_tile_reduce partials(%p : tensor<8xf32>) identities(%z : tensor<8xf32>) axis = "k" mode = "all_reduce" combiner = "mul"
      {numWkSlicesPerDim = {k = 2}, coreIdToWkSlice = [{k = 0}, {k = 1}],
       depWkSlices = {"0" = [0, 1], "1" = [1, 0]}} -> (tensor<8xf32>)
  tt.return %0 : tensor<8xf32>
}

// -----

/// title: Combine whole tensors with a region
/// tags: inter-tile
/// spyre_only: true
/// The region is copied.
// CHECK: ktdp.inter_tile_reduce
// CHECK-NEXT: ^bb0(%[[A:.*]]: tensor<8xf32>, %[[B:.*]]: tensor<8xf32>):
// CHECK-NEXT: %[[M:.*]] = arith.minnumf %[[A]], %[[B]]
// CHECK-NEXT: ktdp.yield_reduced %[[M]]
tt.func @f(%p: tensor<8xf32>, %z: tensor<8xf32>) -> tensor<8xf32> {
  %0 = tt.inter_tile_reduce partials(%p : tensor<8xf32>) identities(%z : tensor<8xf32>) axis = "k" mode = "all_reduce" combiner = ""
      {numWkSlicesPerDim = {k = 2}, coreIdToWkSlice = [{k = 0}, {k = 1}]} -> (tensor<8xf32>) {
  ^bb0(%a: tensor<8xf32>, %b: tensor<8xf32>):
    %m = arith.minnumf %a, %b : tensor<8xf32>
    tt.reduce.return %m : tensor<8xf32>
  }
  tt.return %0 : tensor<8xf32>
}

// -----

/// title: Combine elements with a region
/// tags: inter-tile
/// spyre_only: true
/// The region becomes the body of a `linalg.generic`.
// CHECK: %[[G:.*]] = linalg.generic
// CHECK: %[[M:.*]] = arith.minnumf %in, %in_0 : f32
// CHECK-NEXT: linalg.yield %[[M]]
// CHECK: ktdp.yield_reduced %[[G]]
tt.func @f(%p: tensor<8xf32>, %z: tensor<8xf32>) -> tensor<8xf32> {
  %0 = tt.inter_tile_reduce partials(%p : tensor<8xf32>) identities(%z : tensor<8xf32>) axis = "k" mode = "all_reduce" combiner = ""
      {numWkSlicesPerDim = {k = 2}, coreIdToWkSlice = [{k = 0}, {k = 1}]} -> (tensor<8xf32>) {
  ^bb0(%a: f32, %b: f32):
    %m = arith.minnumf %a, %b : f32
    tt.reduce.return %m : f32
  }
  tt.return %0 : tensor<8xf32>
}
