; Stands in for malloc and free, and tells how many blocks are live.
@count = private global i64 0

declare ptr @malloc(i64)
declare void @free(ptr)

define ptr @counted_malloc(i64 %size) {
  atomicrmw add ptr @count, i64 1 monotonic
  %block = call ptr @malloc(i64 %size)
  ret ptr %block
}

define void @counted_free(ptr %block) {
  atomicrmw sub ptr @count, i64 1 monotonic
  call void @free(ptr %block)
  ret void
}

define i32 @live_blocks() {
  %count = load i64, ptr @count
  %short = trunc i64 %count to i32
  ret i32 %short
}
