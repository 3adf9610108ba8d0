// RUN: opt %s --split-input-file --verify-diagnostics

func.func @unmarked(%n: index) {
  // expected-error@+1 {{to have the 'gpu.container_module' attribute}}
  gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)
  return
}

// -----

module attributes {gpu.container_module} {
  gpu.module @m {
    gpu.func @k(%x: f32) kernel { gpu.return }
  }
  func.func @mistyped(%n: index) {
    // expected-error@+1 {{type of function argument 0 does not match}}
    gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n) args(%n : index)
    return
  }
}

// -----

gpu.module @m {
  // expected-error@+1 {{expected memory space private in attribution}}
  gpu.func @k() private(%b : memref<1xf32, #gpu.address_space<workgroup>>) { gpu.return }
}

// -----

func.func @unnamed() {
  // expected-error@+1 {{needs to be named when marked 'async'}}
  gpu.wait async
  return
}

// -----

func.func @bitwise(%x: f32) {
  // expected-error@+1 {{`xor` reduction operation is not compatible with type 'f32'}}
  %y = gpu.all_reduce xor %x {} : (f32) -> f32
  return
}

// -----

func.func @cluster(%x: f32) {
  // expected-error@+1 {{cluster size 6 is not a power of two}}
  %y = gpu.subgroup_reduce add %x cluster(size = 6) : (f32) -> f32
  return
}

// -----

// expected-error@+1 {{exactly two dimensions}}
func.func private @flat(!gpu.mma_matrix<16xf16, "AOp">)

// -----

func.func @shared(%lane: index, %v: vector<64xf32>) {
  // expected-error@+1 {{incompatible distribution dimensions}}
  %part = gpu.warp_execute_on_lane_0(%lane)[32] -> (vector<4xf32>) { gpu.yield %v : vector<64xf32> }
  return
}
