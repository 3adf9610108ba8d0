# Writes an input that is past one of the limits.
BEGIN {
  if (kind == "deep") {
    for (i = 0; i < 10000; i++) print "module {"
    for (i = 0; i < 10000; i++) print "}"
  } else {
    print "!a0 = i8"
    for (i = 0; i < 60; i++) print "!a" i + 1 " = !llvm.struct<(!a" i ", !a" i ")>"
    print "llvm.func @f(!a60)"
  }
}
