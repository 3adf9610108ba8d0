// Limits floats in place, and integers as signed, as unsigned, and between crossed bounds.
func.func @clamps(%floats: memref<500xf32>, %ints: memref<500xi32>, %out: memref<3x500xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %half = arith.constant 0.5 : f32
  %one = arith.constant 1.0 : f32
  %low = arith.constant -9 : i32
  %high = arith.constant 40 : i32
  scf.forall (%i) in (500) {
    %f = memref.load %floats[%i] : memref<500xf32>
    %under = arith.cmpf olt, %f, %half : f32
    %f1 = arith.select %under, %half, %f : f32
    %over = arith.cmpf ogt, %f, %one : f32
    %f2 = arith.select %over, %one, %f1 : f32
    memref.store %f2, %floats[%i] : memref<500xf32>

    %x = memref.load %ints[%i] : memref<500xi32>
    %sAbove = arith.cmpi sgt, %x, %low : i32
    %s1 = arith.select %sAbove, %x, %low : i32
    %sBelow = arith.cmpi slt, %s1, %high : i32
    %s2 = arith.select %sBelow, %s1, %high : i32
    memref.store %s2, %out[%c0, %i] : memref<3x500xi32>

    %uAbove = arith.cmpi uge, %x, %high : i32
    %u1 = arith.select %uAbove, %x, %high : i32
    %uBelow = arith.cmpi ule, %u1, %low : i32
    %u2 = arith.select %uBelow, %u1, %low : i32
    memref.store %u2, %out[%c1, %i] : memref<3x500xi32>

    %above = arith.cmpi sgt, %x, %high : i32
    %crossed1 = arith.select %above, %x, %high : i32
    %below = arith.cmpi slt, %crossed1, %low : i32
    %crossed2 = arith.select %below, %crossed1, %low : i32
    memref.store %crossed2, %out[%c2, %i] : memref<3x500xi32>
  }
  return
}
