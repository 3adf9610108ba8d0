// RUN: opt %s --split-input-file --verify-diagnostics

func.func @f(%a: index) {
  // expected-error@+1 {{are cast incompatible}}
  %0 = index.casts %a : index to index
  return
}

// -----

func.func @f(%a: i8) {
  // expected-error@+1 {{are cast incompatible}}
  %0 = index.castu %a : i8 to i32
  return
}
