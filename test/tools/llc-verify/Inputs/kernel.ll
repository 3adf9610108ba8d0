define ptx_kernel void @clear(ptr addrspace(1) %out) {
  store i32 0, ptr addrspace(1) %out
  ret void
}
