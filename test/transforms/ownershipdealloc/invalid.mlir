// RUN: opt %s --split-input-file --allow-unregistered-dialect --verify-diagnostics --ownership-based-buffer-deallocation

func.func @f(%m: memref<4xf32>) {
  // expected-error @+1 {{memory free side-effect}}
  memref.dealloc %m : memref<4xf32>
  return
}

// -----

func.func @f(%m: memref<4xf32>, %c: i1) {
  // expected-error @+1 {{No deallocation operations must be present}}
  bufferization.dealloc (%m : memref<4xf32>) if (%c)
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  // expected-error @+1 {{unknown memory side effects}}
  "other.use"(%m) : (memref<4xf32>) -> ()
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{need to implement the RegionBranchOpInterface}}
  %0 = "other.region"() ({}) : () -> memref<4xf32>
  return
}
