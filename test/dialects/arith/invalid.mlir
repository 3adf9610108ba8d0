// RUN: opt %s --split-input-file --verify-diagnostics

func.func @f() {
  // expected-error@+1 {{integer return type must be signless}}
  %0 = arith.constant 1 : ui8
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{value must be an integer, float, or elements attribute}}
  %0 = arith.constant "text" : i8
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{unless it's a vector splat}}
  %0 = arith.constant dense<[1, 2]> : vector<[2]xi8>
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error@+1 {{must be signless-integer-like}}
  %0 = arith.addi %a, %a : f32
  return
}

// -----

func.func @f(%a: i8) {
  // expected-error@+1 {{are cast incompatible}}
  %0 = arith.extsi %a : i8 to i8
  return
}

// -----

func.func @f(%a: f16) {
  // expected-error@+1 {{are cast incompatible}}
  %0 = arith.truncf %a : f16 to bf16
  return
}

// -----

func.func @f(%a: i8) {
  // expected-error@+1 {{are cast incompatible}}
  %0 = arith.index_cast %a : i8 to i32
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error@+1 {{are cast incompatible}}
  %0 = arith.bitcast %a : f32 to i16
  return
}

// -----

func.func @f(%a: tensor<2xi8, "x">) {
  // expected-error@+1 {{are cast incompatible}}
  %0 = arith.extui %a : tensor<2xi8, "x"> to tensor<2xi16>
  return
}

// -----

func.func @f(%a: tensor<?xi8>) {
  // expected-error@+1 {{same tensor dimensions}}
  %0 = arith.extui %a : tensor<?xi8> to tensor<2xi16>
  return
}

// -----

func.func @f(%a: vector<2xi8>) {
  // expected-error@+1 {{requires the same shape}}
  %0 = arith.extui %a : vector<2xi8> to vector<3xi16>
  return
}

// -----

func.func @f(%c: tensor<?xi1>, %a: tensor<2xi8>) {
  // expected-error@+1 {{has matching shape}}
  %0 = arith.select %c, %a, %a : tensor<?xi1>, tensor<2xi8>
  return
}
