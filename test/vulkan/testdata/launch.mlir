!shared = memref<64xf32, #gpu.address_space<workgroup>>

// A workgroup sums each row as a tree, halving the threads that work at each step.
func.func @row_sums(%x: memref<5x64xf32>, %sums: memref<5xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c5 = arith.constant 5 : index
  %c6 = arith.constant 6 : index
  %c32 = arith.constant 32 : index
  %c64 = arith.constant 64 : index
  gpu.launch blocks(%row, %by, %bz) in (%gx = %c5, %gy = %c1, %gz = %c1)
      threads(%t, %ty, %tz) in (%sx = %c64, %sy = %c1, %sz = %c1) workgroup(%partial : !shared) {
    %own = memref.load %x[%row, %t] : memref<5x64xf32>
    memref.store %own, %partial[%t] : !shared
    gpu.barrier
    scf.for %level = %c0 to %c6 step %c1 {
      %half = arith.shrui %c32, %level : index
      %works = arith.cmpi ult, %t, %half : index
      scf.if %works {
        %other = arith.addi %t, %half : index
        %left = memref.load %partial[%t] : !shared
        %right = memref.load %partial[%other] : !shared
        %sum = arith.addf %left, %right : f32
        memref.store %sum, %partial[%t] : !shared
      }
      gpu.barrier
    }
    %first = arith.cmpi eq, %t, %c0 : index
    scf.if %first {
      %sum = memref.load %partial[%c0] : !shared
      memref.store %sum, %sums[%row] : memref<5xf32>
    }
    gpu.terminator
  }
  return
}

func.func @row_sums_in_loops(%x: memref<5x64xf32>, %sums: memref<5xf32>) {
  %zero = arith.constant 0.0 : f32
  affine.for %row = 0 to 5 {
    %total = affine.for %i = 0 to 64 iter_args(%before = %zero) -> f32 {
      %value = affine.load %x[%row, %i] : memref<5x64xf32>
      %after = arith.addf %before, %value : f32
      affine.yield %after : f32
    }
    affine.store %total, %sums[%row] : memref<5xf32>
  }
  return
}
