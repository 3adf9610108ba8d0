// C += A * B. docs/nvidia.md takes it to PTX, and docs/vulkan.md to SPIR-V.
func.func @matmul(%a: memref<100x64xf32>, %b: memref<64x200xf32>, %c: memref<100x200xf32>) {
  linalg.matmul ins(%a, %b : memref<100x64xf32>, memref<64x200xf32>) outs(%c : memref<100x200xf32>)
  return
}
