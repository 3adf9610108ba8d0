// RUN: opt %s --split-input-file --allow-unregistered-dialect --canonicalize=region-simplify=aggressive | FileCheck %s

/// title: Merge blocks that are alike
/// Blocks that differ only in values from outside become one, which takes those values as arguments.
// CHECK-LABEL: @alike
// CHECK-NEXT: %[[CHOSEN:.*]] = arith.select %arg0, %arg1, %arg2
// CHECK-NEXT: "use.it"(%[[CHOSEN]], %[[CHOSEN]], %arg3)
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @alike(%c: i1, %a: i32, %b: i32, %d: i1) {
  cf.cond_br %c, ^left, ^right
^left:
  "use.it"(%a, %a, %d) : (i32, i32, i1) -> ()
  return
^right:
  "use.it"(%b, %b, %d) : (i32, i32, i1) -> ()
  return
}

// -----

/// title: Drop an argument that never varies
/// An argument that receives one value on every edge is replaced by it.
// CHECK-LABEL: @uniform
// CHECK: ^bb2:
// CHECK-NEXT: return %arg1
func.func @uniform(%c: i1, %a: i32) -> i32 {
  cf.cond_br %c, ^side, ^join(%a : i32)
^side:
  "side.effect"() : () -> ()
  cf.br ^join(%a : i32)
^join(%x: i32):
  return %x : i32
}

// -----

/// title: Change many edges of a switch
/// Its edges lose the arguments that are dead or never vary, and gain those of blocks that merge.
// CHECK-LABEL: @edges
// CHECK-NEXT: cf.switch
// CHECK-NEXT: default: ^bb1(%arg1 : i32),
// CHECK-NEXT: 1: ^bb1(%arg2 : i32),
// CHECK-NEXT: 2: ^bb2(%arg2 : i32),
// CHECK-NEXT: 3: ^bb2(%arg1 : i32)
// CHECK: "use.first"(%{{[0-9]+}}, %arg0)
// CHECK: "use.second"(%{{[0-9]+}})
// CHECK-NOT: use.second
func.func @edges(%n: i32, %a: i32, %b: i32) {
  cf.switch %n : i32, [default: ^first(%b, %a, %n : i32, i32, i32), 1: ^first(%a, %b, %n : i32, i32, i32), 2: ^left, 3: ^right]
^first(%dead: i32, %varies: i32, %same: i32):
  "use.first"(%varies, %same) : (i32, i32) -> ()
  return
^left:
  "use.second"(%b) : (i32) -> ()
  return
^right:
  "use.second"(%a) : (i32) -> ()
  return
}
