// RUN: opt %s --split-input-file --ktir-check-legality --verify-diagnostics

/// title: Reduce to one core
/// tags: inter-tile
/// spyre_only: true
/// A reduce delivers to all its producers, or to one of them.
#set_tiles = affine_set<(i)[g] : (i - g * 4 >= 0, -i + g * 4 + 3 >= 0)>
#set_groups = affine_set<(g) : (g >= 0, -g + 1 >= 0)>
func.func @f(%x: tensor<4xf16>) {
  %f = ktdp.inter_tile_produce producer_tiles_per_group = #set_tiles -> <(tensor<4xf16>), groups = #set_groups> {
  ^bb0(%g: index):
    ktdp.yield_partial %x : tensor<4xf16>
  }
  %0 = ktdp.inter_tile_reduce(%f) consumer_tiles_per_group = affine_set<(i)[g] : (i - g * 4 == 0)>,
      identity(%x : tensor<4xf16>) : <(tensor<4xf16>), groups = #set_groups> -> tensor<4xf16> {
  ^bb0(%a: tensor<4xf16>, %b: tensor<4xf16>):
    ktdp.yield_reduced %a : tensor<4xf16>
  }
  return
}

// -----

/// title: Pass tensors round a ring
/// tags: inter-tile
/// spyre_only: true
/// Each consumer names its one source.
#set_tiles = affine_set<(i)[g] : (i - g * 4 >= 0, -i + g * 4 + 3 >= 0)>
#set_groups = affine_set<(g) : (g >= 0, -g + 1 >= 0)>
func.func @f(%x: tensor<4xf16>) {
  %f = ktdp.inter_tile_produce producer_tiles_per_group = #set_tiles -> <(tensor<4xf16>), groups = #set_groups> {
  ^bb0(%g: index):
    ktdp.yield_partial %x : tensor<4xf16>
  }
  %0 = ktdp.inter_tile_consume(%f) consumer_tiles_per_group = #set_tiles,
      producer_dependency_per_consumer = affine_set<(p)[c, g] : (p - g * 4 - (c + 1) mod 4 == 0)>
      : <(tensor<4xf16>), groups = #set_groups> -> tensor<4xf16>
  return
}

// -----

/// title: Unbounded sets are skipped
/// tags: inter-tile
/// spyre_only: true
/// Nothing can be said of them.
#set_tiles = affine_set<(i)[g] : (i - g * 4 >= 0, -i + g * 4 + 3 >= 0)>
#set_groups = affine_set<(g) : (g >= 0, -g + 1 >= 0)>
func.func @f(%x: tensor<4xf16>) {
  %f = ktdp.inter_tile_produce producer_tiles_per_group = #set_tiles -> <(tensor<4xf16>), groups = #set_groups> {
  ^bb0(%g: index):
    ktdp.yield_partial %x : tensor<4xf16>
  }
  %0 = ktdp.inter_tile_reduce(%f) consumer_tiles_per_group = affine_set<(i)[g] : (i >= 0)>,
      identity(%x : tensor<4xf16>) : <(tensor<4xf16>), groups = #set_groups> -> tensor<4xf16> {
  ^bb0(%a: tensor<4xf16>, %b: tensor<4xf16>):
    ktdp.yield_reduced %a : tensor<4xf16>
  }
  return
}

// -----

/// title: An unused future
/// tags: inter-tile
/// spyre_only: true
/// It needs exactly one delivery.
#set_tiles = affine_set<(i)[g] : (i - g * 4 >= 0, -i + g * 4 + 3 >= 0)>
#set_groups = affine_set<(g) : (g >= 0, -g + 1 >= 0)>
func.func @f(%x: tensor<4xf16>) {
  // expected-error @below {{future result must have exactly one use}}
  %f = ktdp.inter_tile_produce producer_tiles_per_group = #set_tiles -> <(tensor<4xf16>), groups = #set_groups> {
  ^bb0(%g: index):
    ktdp.yield_partial %x : tensor<4xf16>
  }
  return
}

// -----

/// title: A consumer that is no producer
/// tags: inter-tile
/// spyre_only: true
/// Every group is checked, not only the first.
#set_tiles = affine_set<(i)[g] : (i - g * 4 >= 0, -i + g * 4 + 3 >= 0)>
#set_groups = affine_set<(g) : (g >= 0, -g + 1 >= 0)>
func.func @f(%x: tensor<4xf16>) {
  %f = ktdp.inter_tile_produce producer_tiles_per_group = #set_tiles -> <(tensor<4xf16>), groups = #set_groups> {
  ^bb0(%g: index):
    ktdp.yield_partial %x : tensor<4xf16>
  }
  // expected-error @below {{for group 1 is not a subset of producer_tiles_per_group}}
  %0 = ktdp.inter_tile_reduce(%f) consumer_tiles_per_group = affine_set<(i)[g] : (i - g * 8 == 0)>,
      identity(%x : tensor<4xf16>) : <(tensor<4xf16>), groups = #set_groups> -> tensor<4xf16> {
  ^bb0(%a: tensor<4xf16>, %b: tensor<4xf16>):
    ktdp.yield_reduced %a : tensor<4xf16>
  }
  return
}

// -----

/// title: Reduce to some cores
/// tags: inter-tile
/// spyre_only: true
/// It is neither of the two supported forms.
#set_tiles = affine_set<(i)[g] : (i - g * 4 >= 0, -i + g * 4 + 3 >= 0)>
#set_groups = affine_set<(g) : (g >= 0, -g + 1 >= 0)>
func.func @f(%x: tensor<4xf16>) {
  %f = ktdp.inter_tile_produce producer_tiles_per_group = #set_tiles -> <(tensor<4xf16>), groups = #set_groups> {
  ^bb0(%g: index):
    ktdp.yield_partial %x : tensor<4xf16>
  }
  // expected-error @below {{reduce-to-subset is unsupported}}
  %0 = ktdp.inter_tile_reduce(%f) consumer_tiles_per_group = affine_set<(i)[g] : (i - g * 4 >= 0, -i + g * 4 + 1 >= 0)>,
      identity(%x : tensor<4xf16>) : <(tensor<4xf16>), groups = #set_groups> -> tensor<4xf16> {
  ^bb0(%a: tensor<4xf16>, %b: tensor<4xf16>):
    ktdp.yield_reduced %a : tensor<4xf16>
  }
  return
}

// -----

/// title: Several producers and no dependency set
/// tags: inter-tile
/// spyre_only: true
/// A consume cannot choose among them.
#set_tiles = affine_set<(i)[g] : (i - g * 4 >= 0, -i + g * 4 + 3 >= 0)>
#set_groups = affine_set<(g) : (g >= 0, -g + 1 >= 0)>
func.func @f(%x: tensor<4xf16>) {
  %f = ktdp.inter_tile_produce producer_tiles_per_group = #set_tiles -> <(tensor<4xf16>), groups = #set_groups> {
  ^bb0(%g: index):
    ktdp.yield_partial %x : tensor<4xf16>
  }
  // expected-error @below {{group 0 has 4 producers}}
  %0 = ktdp.inter_tile_consume(%f) consumer_tiles_per_group = #set_tiles
      : <(tensor<4xf16>), groups = #set_groups> -> tensor<4xf16>
  return
}

// -----

/// title: Two sources for one consumer
/// tags: inter-tile
/// spyre_only: true
/// A consume does not combine.
#set_tiles = affine_set<(i)[g] : (i - g * 4 >= 0, -i + g * 4 + 3 >= 0)>
#set_groups = affine_set<(g) : (g >= 0, -g + 1 >= 0)>
func.func @f(%x: tensor<4xf16>) {
  %f = ktdp.inter_tile_produce producer_tiles_per_group = #set_tiles -> <(tensor<4xf16>), groups = #set_groups> {
  ^bb0(%g: index):
    ktdp.yield_partial %x : tensor<4xf16>
  }
  // expected-error @below {{consumer tile 0 in group 0 depends on 2 producers}}
  %0 = ktdp.inter_tile_consume(%f) consumer_tiles_per_group = #set_tiles,
      producer_dependency_per_consumer = affine_set<(p)[c] : (p - c >= 0, c + 1 - p >= 0)>
      : <(tensor<4xf16>), groups = #set_groups> -> tensor<4xf16>
  return
}

// -----

/// title: A source outside the group
/// tags: inter-tile
/// spyre_only: true
/// The consumer would wait for ever.
#set_tiles = affine_set<(i)[g] : (i - g * 4 >= 0, -i + g * 4 + 3 >= 0)>
#set_groups = affine_set<(g) : (g >= 0, -g + 1 >= 0)>
func.func @f(%x: tensor<4xf16>) {
  %f = ktdp.inter_tile_produce producer_tiles_per_group = #set_tiles -> <(tensor<4xf16>), groups = #set_groups> {
  ^bb0(%g: index):
    ktdp.yield_partial %x : tensor<4xf16>
  }
  // expected-error @below {{consumer 3 group 0 references producer tile 4}}
  %0 = ktdp.inter_tile_consume(%f) consumer_tiles_per_group = #set_tiles,
      producer_dependency_per_consumer = affine_set<(p)[c] : (p - c - 1 == 0)>
      : <(tensor<4xf16>), groups = #set_groups> -> tensor<4xf16>
  return
}

// -----

/// title: A producer that nobody needs
/// tags: inter-tile
/// spyre_only: true
/// Its contribution would be lost.
#set_tiles = affine_set<(i)[g] : (i - g * 4 >= 0, -i + g * 4 + 3 >= 0)>
#set_groups = affine_set<(g) : (g >= 0, -g + 1 >= 0)>
func.func @f(%x: tensor<4xf16>) {
  %f = ktdp.inter_tile_produce producer_tiles_per_group = #set_tiles -> <(tensor<4xf16>), groups = #set_groups> {
  ^bb0(%g: index):
    ktdp.yield_partial %x : tensor<4xf16>
  }
  // expected-error @below {{does not cover producer tile 1}}
  %0 = ktdp.inter_tile_reduce(%f) consumer_tiles_per_group = #set_tiles,
      producer_dependency_per_consumer = affine_set<(p)[c, g] : (p - g * 4 == 0)>,
      identity(%x : tensor<4xf16>) : <(tensor<4xf16>), groups = #set_groups> -> tensor<4xf16> {
  ^bb0(%a: tensor<4xf16>, %b: tensor<4xf16>):
    ktdp.yield_reduced %a : tensor<4xf16>
  }
  return
}

// -----

/// title: A dependency set without a consumer
/// tags: inter-tile
/// spyre_only: true
/// Its symbols are the consumer and, optionally, the group.
#set_tiles = affine_set<(i)[g] : (i - g * 4 >= 0, -i + g * 4 + 3 >= 0)>
#set_groups = affine_set<(g) : (g >= 0, -g + 1 >= 0)>
func.func @f(%x: tensor<4xf16>) {
  %f = ktdp.inter_tile_produce producer_tiles_per_group = #set_tiles -> <(tensor<4xf16>), groups = #set_groups> {
  ^bb0(%g: index):
    ktdp.yield_partial %x : tensor<4xf16>
  }
  // expected-error @below {{must have one symbol (c) or two symbols (c, g)}}
  %0 = ktdp.inter_tile_reduce(%f) consumer_tiles_per_group = #set_tiles,
      producer_dependency_per_consumer = affine_set<(p) : (p == 0)>,
      identity(%x : tensor<4xf16>) : <(tensor<4xf16>), groups = #set_groups> -> tensor<4xf16> {
  ^bb0(%a: tensor<4xf16>, %b: tensor<4xf16>):
    ktdp.yield_reduced %a : tensor<4xf16>
  }
  return
}

// -----

/// title: Too many groups to list
/// tags: inter-tile
/// spyre_only: true
/// The check refuses rather than run on.
#set_tiles = affine_set<(i)[g] : (i - g * 4 >= 0, -i + g * 4 + 3 >= 0)>
#set_groups = affine_set<(g) : (g >= 0, -g + 1000000000 >= 0)>
func.func @f(%x: tensor<4xf16>) {
  %f = ktdp.inter_tile_produce producer_tiles_per_group = #set_tiles -> <(tensor<4xf16>), groups = #set_groups> {
  ^bb0(%g: index):
    ktdp.yield_partial %x : tensor<4xf16>
  }
  // expected-error @below {{cannot be checked}}
  %0 = ktdp.inter_tile_reduce(%f) consumer_tiles_per_group = #set_tiles,
      identity(%x : tensor<4xf16>) : <(tensor<4xf16>), groups = #set_groups> -> tensor<4xf16> {
  ^bb0(%a: tensor<4xf16>, %b: tensor<4xf16>):
    ktdp.yield_reduced %a : tensor<4xf16>
  }
  return
}
