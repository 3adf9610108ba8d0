// RUN: opt %s --split-input-file --symbol-dce | FileCheck %s --implicit-check-not=@dead

/// title: Erase what no public symbol reaches
/// Private symbols stay only if something live refers to them. Referring to each other is not enough.
// CHECK: module @entry
// CHECK: module @first
// CHECK: module @second
module @entry attributes {demo.uses = [@first]} {}
module @first attributes {sym_visibility = "private", demo.uses = @second} {}
module @second attributes {sym_visibility = "private"} {}
module @dead_ping attributes {sym_visibility = "private", demo.uses = @dead_pong} {}
module @dead_pong attributes {sym_visibility = "private", demo.uses = @dead_ping} {}

// -----

/// title: Look inside nested symbol tables
/// A nested reference keeps each symbol on its path, and no other.
// CHECK: module @library
// CHECK-NEXT: module @wanted
module @library attributes {sym_visibility = "private"} {
  module @wanted attributes {sym_visibility = "nested"} {}
  module @dead attributes {sym_visibility = "nested"} {}
}
module @user attributes {demo.uses = @library::@wanted} {}
