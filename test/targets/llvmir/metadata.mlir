// RUN: translate --mlir-to-llvmir %s | llvm-as 2>%t | llvm-dis | FileCheck %s
// LLVM only warns of invalid debug information.
// RUN: not grep warning %t

#file = #llvm.di_file<"a\22.c" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file, isOptimized = true, emissionKind = Full>
#next = #llvm.di_derived_type<tag = DW_TAG_pointer_type, baseType = #llvm.di_composite_type<recId = distinct[1]<>, isRecSelf = true>>
#node = #llvm.di_composite_type<recId = distinct[1]<>, tag = DW_TAG_structure_type, name = "node", elements = #next>
#walk = #llvm.di_subprogram<id = distinct[2]<>, compileUnit = #unit, scope = #file, name = "walk", file = #file,
  subprogramFlags = "Definition|Optimized", type = #llvm.di_subroutine_type<types = #llvm.di_null_type, #node>>
#group = #llvm.access_group<id = distinct[3]<>>
#scope = #llvm.alias_scope<id = distinct[4]<>, domain = <id = "domain">>
#int = #llvm.tbaa_type_desc<id = "int", members = {<#llvm.tbaa_root<id = "C">, 0>}>
#loop = #llvm.loop_annotation<vectorize = <disable = true>, unroll = <count = 4>, parallelAccesses = #group>

// CHECK: define void @walk(ptr %0) !dbg ![[WALK:[0-9]+]]
// CHECK: #dbg_value(ptr %0, ![[VAR:[0-9]+]], !DIExpression(DW_OP_deref), ![[AT:[0-9]+]])
// CHECK: load i1, ptr %0, align 1, !dbg ![[AT]], !tbaa ![[TAG:[0-9]+]], !alias.scope ![[SCOPES:[0-9]+]], !llvm.access.group ![[GROUP:[0-9]+]]
// CHECK: br i1 {{.*}} !prof ![[WEIGHTS:[0-9]+]], !llvm.loop ![[LOOP:[0-9]+]]
// CHECK-DAG: !DIFile(filename: "a\22.c", directory: "/src")
// CHECK-DAG: ![[WALK]] = distinct !DISubprogram(name: "walk", {{.*}} spFlags: DISPFlagDefinition | DISPFlagOptimized
// CHECK-DAG: ![[VAR]] = !DILocalVariable(name: "p", arg: 1, scope: ![[WALK]], type: ![[NODE:[0-9]+]])
// CHECK-DAG: !DIDerivedType(tag: DW_TAG_pointer_type, baseType: ![[NODE]])
// CHECK-DAG: ![[AT]] = !DILocation(line: 3, column: 5, scope: ![[WALK]])
// CHECK-DAG: ![[TAG]] = !{![[INT:[0-9]+]], ![[INT]], i64 0}
// CHECK-DAG: ![[SCOPES]] = !{![[SCOPE:[0-9]+]]}
// CHECK-DAG: ![[SCOPE]] = distinct !{![[SCOPE]], !{{[0-9]+}}}
// CHECK-DAG: ![[WEIGHTS]] = !{!"branch_weights", i32 9, i32 1}
// CHECK-DAG: ![[LOOP]] = distinct !{![[LOOP]], !
// CHECK-DAG: !{!"llvm.loop.vectorize.enable", i1 false}
// CHECK-DAG: !{!"llvm.loop.unroll.count", i32 4}
// CHECK-DAG: !{!"llvm.loop.parallel_accesses", ![[GROUP]]}
llvm.func @walk(%p: !llvm.ptr) {
  llvm.intr.dbg.value #llvm.di_local_variable<scope = #walk, name = "p", arg = 1, type = #node>
    #llvm.di_expression<[DW_OP_deref]> = %p : !llvm.ptr loc("a.c":3:5)
  llvm.br ^loop
^loop:
  %more = llvm.load %p {access_groups = [#group], alias_scopes = [#scope],
    tbaa = [#llvm.tbaa_tag<base_type = #int, access_type = #int, offset = 0>]} : !llvm.ptr -> i1 loc("a.c":3:5)
  llvm.cond_br %more weights([9, 1]), ^loop, ^done {loop_annotation = #loop}
^done:
  llvm.return
} loc(fused<#walk>["a.c":1:1])
