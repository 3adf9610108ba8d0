package spirv

import "github.com/strata-compiler/strata/ir"

var shuffle = ir.OpDef{
	Like:    &groupwide,
	Results: []ir.ValueDef{{Name: "result", Type: &anyType}},
	Flags:   ir.Pure,
	Traits:  []ir.Trait{ir.SameType{"value", "result"}},
}

var relativeShuffle = ir.OpDef{
	Like:     &shuffle,
	Operands: []ir.ValueDef{{Name: "value", Type: &anyScalars}, {Name: "delta", Type: &oneUnsigned}},
	Format:   "$execution_scope operands attr-dict `:` type($value) `,` type($delta)",
}

var groupNonUniformBroadcastOp = ir.OpDef{
	Name:     "spirv.GroupNonUniformBroadcast",
	Like:     &shuffle,
	Doc:      "Gives every active invocation the value that one has.",
	Example:  "%r = spirv.GroupNonUniformBroadcast <Subgroup> %x, %n : f32, i32",
	Operands: []ir.ValueDef{{Name: "value", Type: &anyType}, {Name: "id", Type: &oneInt}},
	Format:   "$execution_scope operands attr-dict `:` type($value) `,` type($id)",
}

var groupNonUniformShuffleOp = ir.OpDef{
	Name:     "spirv.GroupNonUniformShuffle",
	Like:     &shuffle,
	Doc:      "Gives the value that another invocation has.",
	Example:  "%r = spirv.GroupNonUniformShuffle <Subgroup> %x, %n : f32, i32",
	Operands: []ir.ValueDef{{Name: "value", Type: &anyScalars}, {Name: "id", Type: &oneUnsigned}},
	Format:   "$execution_scope operands attr-dict `:` type($value) `,` type($id)",
}

var groupNonUniformShuffleXorOp = ir.OpDef{
	Name:     "spirv.GroupNonUniformShuffleXor",
	Like:     &shuffle,
	Doc:      "Gives the value of the invocation whose id differs in some bits.",
	Example:  "%r = spirv.GroupNonUniformShuffleXor <Subgroup> %x, %n : f32, i32",
	Operands: []ir.ValueDef{{Name: "value", Type: &anyScalars}, {Name: "mask", Type: &oneUnsigned}},
	Format:   "$execution_scope operands attr-dict `:` type($value) `,` type($mask)",
}

var groupNonUniformShuffleUpOp = ir.OpDef{
	Name: "spirv.GroupNonUniformShuffleUp", Like: &relativeShuffle, Doc: "Gives the value of an invocation with a lower id.",
	Example: "%r = spirv.GroupNonUniformShuffleUp <Subgroup> %x, %n : f32, i32",
}

var groupNonUniformShuffleDownOp = ir.OpDef{
	Name: "spirv.GroupNonUniformShuffleDown", Like: &relativeShuffle, Doc: "Gives the value of an invocation with a higher id.",
	Example: "%r = spirv.GroupNonUniformShuffleDown <Subgroup> %x, %n : f32, i32",
}

var groupNonUniformRotateKHROp = ir.OpDef{
	Name:    "spirv.GroupNonUniformRotateKHR",
	Like:    &shuffle,
	Doc:     "Gives the value of an invocation with a higher id, wrapping around in a cluster.",
	Example: "%r = spirv.GroupNonUniformRotateKHR <Subgroup> %x, %n : f32, i32 -> f32",
	Operands: []ir.ValueDef{
		{Name: "value", Type: &numbersOrBools}, {Name: "delta", Type: &oneUnsigned},
		{Name: "cluster_size", Type: &oneUnsigned, Arity: ir.Optional},
	},
	Traits: []ir.Trait{ir.Check(hasValidCluster)},
	Format: "$execution_scope $value `,` $delta (`,` `cluster_size` `(` $cluster_size^ `)`)? " +
		"attr-dict `:` type($value) `,` type($delta) (`,` type($cluster_size)^)? `->` type($result)",
}

var groupNonUniformQuadSwapOp = ir.OpDef{
	Name:     "spirv.GroupNonUniformQuadSwap",
	Like:     &subgroupwide,
	Doc:      "Swaps values with a neighbour in a square of four invocations.",
	Example:  "%r = spirv.GroupNonUniformQuadSwap <Subgroup> %x %direction : f32, i32",
	Operands: []ir.ValueDef{{Name: "value", Type: &numbersOrBools}, {Name: "direction", Type: &oneUnsigned}},
	Results:  []ir.ValueDef{{Name: "result", Type: &numbersOrBools}},
	Traits:   []ir.Trait{ir.SameType{"value", "result"}},
	Format:   "$execution_scope $value $direction attr-dict `:` type($value) `,` type($direction)",
}
