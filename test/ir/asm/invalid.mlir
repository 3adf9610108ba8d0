// RUN: opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-error @below {{use of undeclared SSA value name '%x'}}
"t.a"(%x) : (i32) -> ()

// -----

// expected-note @below {{here}}
%x = "t.a"() : () -> i32
// expected-error @below {{redefinition of SSA value}}
%x = "t.b"() : () -> i32

// -----

// expected-note @below {{here}}
%x = "t.a"() : () -> i32
// expected-error @below {{expects different type than prior uses: 'f32' vs 'i32'}}
"t.b"(%x) : (f32) -> ()

// -----

// expected-error @below {{defines 1 results but was provided 2}}
%x:2 = "t.a"() : () -> i32

// -----

// expected-error @below {{did you mean 'func.func'?}}
func.fnuc @f()

// -----

// expected-error @below {{there is no dialect 'nodialect'}}
nodialect.op

// -----

// expected-error @below {{out of range for 'i8'}}
"t.a"() {a = 256 : i8} : () -> ()

// -----

// expected-error @below {{negative integer literal}}
"t.a"() {a = -1 : ui8} : () -> ()

// -----

// expected-error @below {{hexadecimal float constant out of range}}
"t.a"() {a = 0x1FFFF : f16} : () -> ()

// -----

// expected-error @below {{duplicate key 'b'}}
"t.a"() {b, a, b, a} : () -> ()

// -----

// expected-error @below {{unknown escape}}
"t.a"() {a = "\q"} : () -> ()

// -----

// expected-error @below {{does not match type}}
"t.a"() {a = dense<[1, 2]> : tensor<3xi8>} : () -> ()

// -----

// expected-error @below {{ranks are not consistent}}
"t.a"() {a = dense<[[1], 2]> : tensor<2x1xi8>} : () -> ()

// -----

// expected-error @below {{more than 2^63 elements}}
"t.a"() {a = dense<1> : tensor<4294967296x4294967296xi8>} : () -> ()

// -----

// expected-error @below {{not contained within the value shape}}
"t.a"() {a = sparse<[[4]], [1]> : tensor<4xi8>} : () -> ()

// -----

// expected-error @below {{non-affine expression}}
"t.a"() {a = affine_map<(i, j) -> (i * j)>} : () -> ()

// -----

// expected-error @below {{layout mismatch}}
"t.a"() : () -> memref<4xf32, strided<[1, 1]>>

// -----

// expected-error @below {{positive constant sizes}}
"t.a"() : () -> vector<0xf32>

// -----

// expected-error @below {{never defined}}
"t.a"() : () -> () loc(#nowhere)

// -----

func.func @f() {
// expected-error @below {{undefined block}}
  cf.br ^nowhere
}

// -----

func.func @f() {
// expected-error @below {{does not dominate this use}}
  "t.a"(%x) : (i32) -> ()
// expected-note @below {{here}}
  %x = "t.b"() : () -> i32
  return
}

// -----

// expected-note @below {{here}}
func.func private @f()
// expected-error @below {{redefinition of symbol named 'f'}}
func.func private @f()

// -----

func.func @f() {
// expected-error @below {{block with no terminator}}
  %c = arith.constant 1 : i32
}

// -----

func.func @f() {
// expected-error @below {{'g' does not reference a valid function}}
  func.call @g() : () -> ()
  return
}

// -----

func.func @index_used_before_its_loop() {
  // expected-note @below {{previously referenced here}}
  "t.use"(%i) : (index) -> ()
  // expected-error @below {{region entry argument '%i' is already in use}}
  affine.for %i = 0 to 4 {
  }
  return
}

// -----

// expected-error @below {{expected operation name in quotes}}
%half = arith.constant 0.5 f32

// -----

func.func @case_without_a_number(%n: i8) {
  cf.switch %n : i8, [
    default: ^end,
    // expected-error @below {{expected integer value}}
    seven: ^end
  ]
^end:
  return
}
