// RUN: opt %s --split-input-file --verify-diagnostics --convert-vector-to-llvm="enable-arm-sve enable-arm-i8mm"

/// title: Refuse Arm's own instructions
/// spyre_only: false
/// Leave out the `enable-arm` options, and LLVM chooses the instructions.
func.func @mask(%n: index) -> vector<[4]xi1> {
  // expected-error @below {{cannot be lowered with enable-arm-sve}}
  %mask = vector.create_mask %n : vector<[4]xi1>
  return %mask : vector<[4]xi1>
}

// -----

func.func @dot(%a: vector<8xi8>, %sum: i32) -> i32 {
  %wide = arith.extsi %a : vector<8xi8> to vector<8xi32>
  // expected-error @below {{cannot be lowered with enable-arm-i8mm}}
  %dot = vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>], iterator_types = ["reduction"]}
    %wide, %wide, %sum : vector<8xi32>, vector<8xi32> into i32
  return %dot : i32
}
