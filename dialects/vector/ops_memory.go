package vector

import "github.com/strata-compiler/strata/ir"

var (
	tensorOrMemRef = ir.TypeConstraint{Summary: "Tensor or MemRef of any type values", In: ir.InTensor | ir.InRankedMemRef}
	staticMemRef   = ir.TypeConstraint{
		Summary: "statically shaped memref of any type values", In: ir.InRankedMemRef,
		Is: func(t ir.Type) bool { return ir.HasStaticShape(t.(ir.Shaped)) },
	}
	fixedMask = ir.TypeConstraint{
		Summary: "fixed-length vector of 1-bit signless integer values", AnyOf: []*ir.TypeConstraint{&maskVector}, Is: isFixed,
	}
	indexVector = ir.TypeConstraint{
		Summary: "vector of integer or index values", In: ir.InVector, Elem: &ir.TypeConstraint{Is: ir.IsIntOrIndex}, Is: hasDims,
	}
	alignmentProp = ir.AttrKind[int64]{
		Summary: "64-bit signless integer attribute whose value is positive and whose value is a power of two > 0",
		Is: func(a ir.Attr) bool {
			return ir.IsIntegerOf(a, ir.I64) && ir.DecodeInt(a) > 0 && ir.DecodeInt(a)&(ir.DecodeInt(a)-1) == 0
		},
		Decode: ir.DecodeInt, Encode: func(n int64) ir.Attr { return ir.Integer(ir.I64, n) },
	}

	readBase       = ir.ValueDef{Name: "base", Type: &ir.AnyRankedMemRef, Effects: ir.Read}
	writtenBase    = ir.ValueDef{Name: "base", Type: &ir.AnyRankedMemRef, Effects: ir.Write}
	indexList      = ir.ValueDef{Name: "indices", Type: &ir.OnlyIndex, Arity: ir.Variadic}
	offsetList     = ir.ValueDef{Name: "offsets", Type: &ir.OnlyIndex, Arity: ir.Variadic}
	laneIndices    = ir.ValueDef{Name: "indices", Type: &indexVector}
	laneMask       = ir.ValueDef{Name: "mask", Type: &maskVector}
	fixedLaneMask  = ir.ValueDef{Name: "mask", Type: &fixedMask}
	optionalMask   = ir.ValueDef{Name: "mask", Type: &maskVector, Arity: ir.Optional}
	passThruLanes  = ir.ValueDef{Name: "pass_thru", Type: &vectorWithDims}
	optionalTensor = ir.ValueDef{Name: "result", Type: &ir.AnyRankedTensor, Arity: ir.Optional}

	alignmentOnly = []ir.PropDef{{Name: "alignment", Attr: &alignmentProp, Optional: true}}
	accessProps   = []ir.PropDef{
		{Name: "nontemporal", Attr: &ir.BoolProp, Optional: true, Default: false},
		{Name: "alignment", Attr: &alignmentProp, Optional: true},
	}
)

var transferFamily = ir.OpDef{
	Embed: transfer{},
	Props: []ir.PropDef{{Name: "permutation_map", Attr: &ir.MapProp}, {Name: "in_bounds", Attr: &ir.BoolList}},
}

var transferReadOp = ir.OpDef{
	Name:     "vector.transfer_read",
	Doc:      "Reads a vector from a box of a memref or a tensor, with padding for what lies outside it or is masked off.",
	Example:  "%v = vector.transfer_read %m[%i, %j], %zero {in_bounds = [true]} : memref<?x8xf32>, vector<4xf32>",
	Like:     &transferFamily,
	Operands: []ir.ValueDef{{Name: "base", Type: &ir.AnyShaped}, indexList, {Name: "padding"}, optionalMask},
	Results:  []ir.ValueDef{{Name: "vector", Type: &ir.AnyVector}},
}

var transferWriteOp = ir.OpDef{
	Name:     "vector.transfer_write",
	Doc:      "Writes a vector to a box of a memref or a tensor, skipping what lies outside it or is masked off.",
	Example:  "vector.transfer_write %v, %m[%i, %j], %mask : vector<4xf32>, memref<?x8xf32>",
	Like:     &transferFamily,
	Operands: []ir.ValueDef{{Name: "valueToStore", Type: &ir.AnyVector}, {Name: "base", Type: &ir.AnyShaped}, indexList, optionalMask},
	Results:  []ir.ValueDef{optionalTensor},
}

var loadOp = ir.OpDef{
	Name:     "vector.load",
	Doc:      "Reads a vector from a buffer, starting at the given indices.",
	Example:  "%v = vector.load %m[%i, %j] : memref<8x8xf32>, vector<4xf32>",
	Operands: []ir.ValueDef{readBase, indexList},
	Results:  []ir.ValueDef{vectorResult},
	Props:    accessProps,
	Format:   "$base `[` $indices `]` attr-dict `:` type($base) `,` type($result)",
}

var storeOp = ir.OpDef{
	Name:     "vector.store",
	Doc:      "Writes a vector to a buffer, starting at the given indices.",
	Example:  "vector.store %v, %m[%i, %j] : memref<8x8xf32>, vector<4xf32>",
	Operands: []ir.ValueDef{{Name: "valueToStore", Type: &ir.AnyVector}, writtenBase, indexList},
	Props:    accessProps,
	Format:   "$valueToStore `,` $base `[` $indices `]` attr-dict `:` type($base) `,` type($valueToStore)",
}

var maskedLoadFamily = ir.OpDef{
	Embed:   maskedLoad{},
	Results: []ir.ValueDef{resultWithDims},
	Props:   alignmentOnly,
	Format: "$base `[` $indices `]` `,` $mask `,` $pass_thru attr-dict `:`" +
		" type($base) `,` type($mask) `,` type($pass_thru) `into` type($result)",
}

var maskedLoadOp = ir.OpDef{
	Name:     "vector.maskedload",
	Doc:      "Reads the lanes where a mask is true from their places in a buffer, and takes the others from a vector.",
	Example:  "%v = vector.maskedload %m[%i], %mask, %rest : memref<?xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>",
	Like:     &maskedLoadFamily,
	Operands: []ir.ValueDef{readBase, indexList, laneMask, passThruLanes},
}

var expandLoadOp = ir.OpDef{
	Name:     "vector.expandload",
	Doc:      "Reads consecutive elements into the lanes where a mask is true, and takes the others from a vector.",
	Example:  "%v = vector.expandload %m[%i], %mask, %rest : memref<?xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>",
	Like:     &maskedLoadFamily,
	Operands: []ir.ValueDef{readBase, indexList, fixedLaneMask, passThruLanes},
}

var maskedStoreFamily = ir.OpDef{
	Embed:  maskedStore{},
	Props:  alignmentOnly,
	Format: "$base `[` $indices `]` `,` $mask `,` $valueToStore attr-dict `:` type($base) `,` type($mask) `,` type($valueToStore)",
}

var maskedStoreOp = ir.OpDef{
	Name:     "vector.maskedstore",
	Doc:      "Writes the lanes where a mask is true to their places in a buffer.",
	Example:  "vector.maskedstore %m[%i], %mask, %v : memref<?xf32>, vector<4xi1>, vector<4xf32>",
	Like:     &maskedStoreFamily,
	Operands: []ir.ValueDef{writtenBase, indexList, laneMask, storedWithDims},
}

var compressStoreOp = ir.OpDef{
	Name:     "vector.compressstore",
	Doc:      "Writes the lanes where a mask is true to consecutive elements of a buffer.",
	Example:  "vector.compressstore %m[%i], %mask, %v : memref<?xf32>, vector<4xi1>, vector<4xf32>",
	Like:     &maskedStoreFamily,
	Operands: []ir.ValueDef{writtenBase, indexList, fixedLaneMask, storedWithDims},
}

var gatherOp = ir.OpDef{
	Name:     "vector.gather",
	Doc:      "Reads each lane where a mask is true from its own offset, and takes the others from a vector.",
	Example:  "%v = vector.gather %m[%i] [%at], %mask, %rest : memref<?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>",
	Operands: []ir.ValueDef{{Name: "base", Type: &tensorOrMemRef, Effects: ir.Read}, offsetList, laneIndices, laneMask, passThruLanes},
	Results:  []ir.ValueDef{resultWithDims},
	Props:    alignmentOnly,
	Format: "$base `[` $offsets `]` `[` $indices `]` `,` $mask `,` $pass_thru attr-dict `:`" +
		" type($base) `,` type($indices) `,` type($mask) `,` type($pass_thru) `into` type($result)",
}

var scatterOp = ir.OpDef{
	Name:     "vector.scatter",
	Doc:      "Writes each lane where a mask is true to its own offset.",
	Example:  "vector.scatter %m[%i] [%at], %mask, %v : memref<?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32>",
	Operands: []ir.ValueDef{{Name: "base", Type: &tensorOrMemRef, Effects: ir.Write}, offsetList, laneIndices, laneMask, storedWithDims},
	Results:  []ir.ValueDef{optionalTensor},
	Props:    alignmentOnly,
	Format: "$base `[` $offsets `]` `[` $indices `]` `,` $mask `,` $valueToStore attr-dict `:`" +
		" type($base) `,` type($indices) `,` type($mask) `,` type($valueToStore) (`->` type($result)^)?",
}

var typeCastOp = ir.OpDef{
	Name:     "vector.type_cast",
	Doc:      "Views a buffer with dimensions moved between it and its vector elements.",
	Example:  "%whole = vector.type_cast %m : memref<2x4xf32> to memref<vector<2x4xf32>>",
	Operands: []ir.ValueDef{{Name: "memref", Type: &staticMemRef}},
	Results:  []ir.ValueDef{{Name: "result", Type: &ir.AnyRankedMemRef}},
	Flags:    ir.Pure,
	Format:   "$memref attr-dict `:` type($memref) `to` type($result)",
}
