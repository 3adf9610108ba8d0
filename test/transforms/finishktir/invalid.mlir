// RUN: opt %s --split-input-file --finish-ktir --verify-diagnostics

/// title: Atomics are refused
/// tags: pointer-store
/// spyre_only: false
/// The error names the op, rather than the cast that it keeps alive.
func.func @atomic(%address: index, %x: f32) {
  %p = builtin.unrealized_conversion_cast %address : index to !tt.ptr<f32>
  // expected-error @below {{'tt.atomic_rmw' op cannot be lowered to KTIR: Spyre has no atomic operations}}
  %old = tt.atomic_rmw fadd, acq_rel, gpu, %p, %x : (!tt.ptr<f32>, f32) -> f32
  return
}

// -----

/// title: Inline assembly is refused
/// tags: extern
/// spyre_only: false
/// Write the computation with Triton's own operations instead.
func.func @assembly(%x: i32) -> i32 {
  // expected-error @below {{cannot be lowered to KTIR: Spyre cannot run a GPU's inline assembly}}
  %y = tt.elementwise_inline_asm "brev.b32 $0, $1;" {constraints = "=r,r", packed_element = 1 : i32, pure = true} %x : i32 -> i32
  return %y : i32
}

// -----

/// title: Library functions without an equivalent are refused
/// tags: extern
/// spyre_only: false
/// The error names the function.
func.func @bessel(%x: f32) -> f32 {
  // expected-error @below {{the math dialect has no equivalent of the external function "__nv_j0f"}}
  %y = tt.extern_elementwise %x {libname = "", libpath = "", pure = true, symbol = "__nv_j0f"} : (f32) -> f32
  return %y : f32
}

// -----

/// title: No tt op passes as KTIR
/// An op that no pass lowered is an error.
func.func @leftover() -> tensor<4xi32> {
  // expected-error @below {{'tt.make_range' op was not lowered to KTIR}}
  %r = tt.make_range {end = 4 : i32, start = 0 : i32} : tensor<4xi32>
  return %r : tensor<4xi32>
}

// -----

/// title: No conversion cast passes as KTIR
/// A cast that is still there means that a conversion is unfinished.
func.func @cast(%n: index) -> i32 {
  // expected-error @below {{of type '(index) -> i32' is left in the KTIR}}
  %r = builtin.unrealized_conversion_cast %n : index to i32
  return %r : i32
}

// -----

/// title: No tt type passes as KTIR
/// Types are checked in signatures too.
// expected-error @below {{has the type '(tensor<4x!tt.ptr<f32>>) -> ()', which was not lowered to KTIR}}
func.func private @declared(tensor<4x!tt.ptr<f32>>)
