// Names and strings stay text in LLVM IR, whatever they hold.
// REQUIRES: llc
// RUN: translate --mlir-to-llvmir %s | FileCheck %s --implicit-check-not='{{^}}bad'
// RUN: %llc-verify %s -march=x86-64

// CHECK-DAG: @"g\22\0Abad" = constant [5 x i8] c"\22\0Abad", section "s\22\0Abad"
// CHECK-DAG: %"t\22\0Abad" = type
// CHECK-DAG: asm sideeffect "# \22\0A# bad"
// CHECK-DAG: "k\22\0Abad"="v\22\0Abad"
// CHECK-DAG: filename: "f\22\0Abad"
// CHECK-DAG: !{!"i\22\0Abad"}
#file = #llvm.di_file<"f\"\nbad" in "d\"\nbad">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file, producer = "p\"\nbad", isOptimized = false, emissionKind = Full>
#program = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, scope = #file, name = "n\"\nbad", file = #file, subprogramFlags = Definition, type = #llvm.di_subroutine_type<>>
module @"m\"\nbad" attributes {llvm.ident = "i\"\nbad"} {
  llvm.comdat @comdats {
    llvm.comdat_selector @"c\"\nbad" any
  }
  llvm.mlir.global constant @"g\"\nbad"("\"\nbad") {section = "s\"\nbad"}
  llvm.func @"f\"\nbad"(%x: !llvm.struct<"t\"\nbad", (i8)>) comdat(@comdats::@"c\"\nbad") attributes {passthrough = [["k\"\nbad", "v\"\nbad"]]} {
    llvm.inline_asm has_side_effects "# \"\n# bad", "" : () -> ()
    llvm.return
  } loc(fused<#program>["f\"\nbad":1:1])
}
