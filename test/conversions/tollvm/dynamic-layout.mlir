// RUN: opt %s --allow-unregistered-dialect --verify-diagnostics --convert-to-llvm=dynamic

/// title: Refuse a layout that gives the width of an index
/// spyre_only: false
/// Use the single conversions, each with `index-bitwidth`.
// expected-error @below {{has a 'dlti.dl_spec' for index, which Strata cannot read}}
module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32>} {
  func.func private @f(index)
}
