// RUN: opt %s --split-input-file --verify-diagnostics

func.func @f(%a: i32) {
  // expected-error@+1 {{must be floating-point-like}}
  %0 = math.sqrt %a : i32
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error@+1 {{must be signless-integer-like}}
  %0 = math.ctpop %a : f32
  return
}

// -----

func.func @f(%a: vector<2xf32>, %n: i32) {
  // expected-error@+1 {{requires the same shape}}
  %0 = math.fpowi %a, %n : vector<2xf32>, i32
  return
}
