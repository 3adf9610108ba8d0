# Writes an input that is past one of the limits.
BEGIN {
  if (kind == "deep") {
    for (i = 0; i < 10000; i++) print "module {"
    for (i = 0; i < 10000; i++) print "}"
  } else if (kind == "rank") {
    for (i = 0; i < 10000; i++) shape = shape "1x"
    print "!deep = vector<" shape "i8>"
  } else if (kind == "reused") {
    print "!a0 = i8"
    for (i = 0; i < 22; i++) print "!a" i + 1 " = !llvm.struct<(!a" i ", !a" i ")>"
    for (i = 0; i < 1000; i++) print "llvm.func @f" i "(!a22)"
  } else if (kind == "debug") {
    print "#a0 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = \"i\">"
    for (i = 0; i < 21; i++) print "#a" i + 1 " = #llvm.di_subroutine_type<types = #a" i ", #a" i ">"
    for (i = 0; i < 1000; i++) print "llvm.func @f" i "() attributes {type = #a21}"
  } else if (kind == "calls") {
    print "#a0 = loc(unknown)"
    for (i = 0; i < 22; i++) print "#a" i + 1 " = loc(callsite(#a" i " at #a" i "))"
  } else {
    print "!a0 = i8"
    for (i = 0; i < 60; i++) print "!a" i + 1 " = !llvm.struct<(!a" i ", !a" i ")>"
    print "llvm.func @f(!a60)"
  }
}
