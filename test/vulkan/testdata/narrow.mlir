// Neighbouring threads write the elements that share a word, and the last word is not full.
func.func @mix(%flags: memref<301xi1>, %bytes: memref<301xi8>, %shorts: memref<301xi16>, %flip: i1, %bias: i8) {
  scf.forall (%i) in (301) {
    %flag = memref.load %flags[%i] : memref<301xi1>
    %byte = memref.load %bytes[%i] : memref<301xi8>
    %short = memref.load %shorts[%i] : memref<301xi16>

    %less = arith.cmpi slt, %byte, %bias : i8
    %flipped = arith.addi %flag, %flip : i1
    %either = arith.xori %flipped, %less : i1
    memref.store %either, %flags[%i] : memref<301xi1>

    %sum = arith.addi %byte, %bias : i8
    %cut = arith.trunci %short : i16 to i8
    %picked = arith.select %flag, %sum, %cut : i8
    memref.store %picked, %bytes[%i] : memref<301xi8>

    %wide = arith.extui %sum : i8 to i16
    %product = arith.muli %short, %wide : i16
    memref.store %product, %shorts[%i] : memref<301xi16>
  }
  return
}
