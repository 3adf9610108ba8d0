package spirv

import "github.com/strata-compiler/strata/ir"

var activeReduction = ir.OpDef{
	Like:   &groupwide,
	Props:  []ir.PropDef{{Name: "execution_scope", Attr: &ScopeEnum}, {Name: "group_operation", Attr: &GroupOperationEnum}},
	Traits: []ir.Trait{ir.Check(hasValidCluster)},
	Format: "$execution_scope $group_operation $value (`cluster_size` `(` $cluster_size^ `)`)? " +
		"attr-dict `:` type($value) (`,` type($cluster_size)^)? `->` type($result)",
}

var intActiveReduction = ir.OpDef{
	Like:     &activeReduction,
	Operands: []ir.ValueDef{{Name: "value", Type: &ints}, {Name: "cluster_size", Type: &oneInt, Arity: ir.Optional}},
	Results:  []ir.ValueDef{{Name: "result", Type: &ints}},
}

var floatActiveReduction = ir.OpDef{
	Like:     &activeReduction,
	Operands: []ir.ValueDef{{Name: "value", Type: &floats}, {Name: "cluster_size", Type: &oneInt, Arity: ir.Optional}},
	Results:  []ir.ValueDef{{Name: "result", Type: &floats}},
}

var boolActiveReduction = ir.OpDef{
	Like:     &activeReduction,
	Operands: []ir.ValueDef{{Name: "value", Type: &bools}, {Name: "cluster_size", Type: &oneInt, Arity: ir.Optional}},
	Results:  []ir.ValueDef{{Name: "result", Type: &bools}},
}

var groupNonUniformIAddOp = ir.OpDef{
	Name: "spirv.GroupNonUniformIAdd", Like: &intActiveReduction, Doc: "Sums integers across active invocations.",
	Example: "%r = spirv.GroupNonUniformIAdd <Subgroup> <Reduce> %x : i32 -> i32",
}

var groupNonUniformIMulOp = ir.OpDef{
	Name: "spirv.GroupNonUniformIMul", Like: &intActiveReduction, Doc: "Multiplies integers across active invocations.",
	Example: "%r = spirv.GroupNonUniformIMul <Subgroup> <Reduce> %x : i32 -> i32",
}

var groupNonUniformSMaxOp = ir.OpDef{
	Name: "spirv.GroupNonUniformSMax", Like: &intActiveReduction, Doc: "Finds the greatest signed integer across active invocations.",
	Example: "%r = spirv.GroupNonUniformSMax <Subgroup> <Reduce> %x : i32 -> i32",
}

var groupNonUniformSMinOp = ir.OpDef{
	Name: "spirv.GroupNonUniformSMin", Like: &intActiveReduction, Doc: "Finds the least signed integer across active invocations.",
	Example: "%r = spirv.GroupNonUniformSMin <Subgroup> <Reduce> %x : i32 -> i32",
}

var groupNonUniformUMaxOp = ir.OpDef{
	Name: "spirv.GroupNonUniformUMax", Like: &intActiveReduction, Doc: "Finds the greatest unsigned integer across active invocations.",
	Example: "%r = spirv.GroupNonUniformUMax <Subgroup> <Reduce> %x : i32 -> i32",
}

var groupNonUniformUMinOp = ir.OpDef{
	Name: "spirv.GroupNonUniformUMin", Like: &intActiveReduction, Doc: "Finds the least unsigned integer across active invocations.",
	Example: "%r = spirv.GroupNonUniformUMin <Subgroup> <Reduce> %x : i32 -> i32",
}

var groupNonUniformBitwiseAndOp = ir.OpDef{
	Name: "spirv.GroupNonUniformBitwiseAnd", Like: &intActiveReduction, Doc: "Finds the bits set in all values across active invocations.",
	Example: "%r = spirv.GroupNonUniformBitwiseAnd <Subgroup> <Reduce> %x : i32 -> i32",
}

var groupNonUniformBitwiseOrOp = ir.OpDef{
	Name: "spirv.GroupNonUniformBitwiseOr", Like: &intActiveReduction, Doc: "Finds the bits set in any value across active invocations.",
	Example: "%r = spirv.GroupNonUniformBitwiseOr <Subgroup> <Reduce> %x : i32 -> i32",
}

var groupNonUniformBitwiseXorOp = ir.OpDef{
	Name: "spirv.GroupNonUniformBitwiseXor", Like: &intActiveReduction, Doc: "Finds the parity of each bit across active invocations.",
	Example: "%r = spirv.GroupNonUniformBitwiseXor <Subgroup> <Reduce> %x : i32 -> i32",
}

var groupNonUniformFAddOp = ir.OpDef{
	Name: "spirv.GroupNonUniformFAdd", Like: &floatActiveReduction, Doc: "Sums floats across active invocations.",
	Example: "%r = spirv.GroupNonUniformFAdd <Subgroup> <Reduce> %x : f32 -> f32",
}

var groupNonUniformFMulOp = ir.OpDef{
	Name: "spirv.GroupNonUniformFMul", Like: &floatActiveReduction, Doc: "Multiplies floats across active invocations.",
	Example: "%r = spirv.GroupNonUniformFMul <Subgroup> <Reduce> %x : f32 -> f32",
}

var groupNonUniformFMaxOp = ir.OpDef{
	Name: "spirv.GroupNonUniformFMax", Like: &floatActiveReduction, Doc: "Finds the greatest float across active invocations.",
	Example: "%r = spirv.GroupNonUniformFMax <Subgroup> <Reduce> %x : f32 -> f32",
}

var groupNonUniformFMinOp = ir.OpDef{
	Name: "spirv.GroupNonUniformFMin", Like: &floatActiveReduction, Doc: "Finds the least float across active invocations.",
	Example: "%r = spirv.GroupNonUniformFMin <Subgroup> <Reduce> %x : f32 -> f32",
}

var groupNonUniformLogicalAndOp = ir.OpDef{
	Name: "spirv.GroupNonUniformLogicalAnd", Like: &boolActiveReduction, Doc: "Tests that all are true across active invocations.",
	Example: "%r = spirv.GroupNonUniformLogicalAnd <Subgroup> <Reduce> %x : i1 -> i1",
}

var groupNonUniformLogicalOrOp = ir.OpDef{
	Name: "spirv.GroupNonUniformLogicalOr", Like: &boolActiveReduction, Doc: "Tests that any is true across active invocations.",
	Example: "%r = spirv.GroupNonUniformLogicalOr <Subgroup> <Reduce> %x : i1 -> i1",
}

var groupNonUniformLogicalXorOp = ir.OpDef{
	Name: "spirv.GroupNonUniformLogicalXor", Like: &boolActiveReduction, Doc: "Tests that an odd number are true across active invocations.",
	Example: "%r = spirv.GroupNonUniformLogicalXor <Subgroup> <Reduce> %x : i1 -> i1",
}

var vote = ir.OpDef{
	Like:     &subgroupwide,
	Operands: []ir.ValueDef{{Name: "predicate", Type: &ir.OnlyI1}},
	Results:  []ir.ValueDef{{Name: "result", Type: &ir.OnlyI1}},
	Format:   "$execution_scope $predicate attr-dict `:` type($result)",
}

var groupNonUniformAllOp = ir.OpDef{
	Name: "spirv.GroupNonUniformAll", Like: &vote, Doc: "Tests that all active invocations give true.",
	Example: "%r = spirv.GroupNonUniformAll <Subgroup> %c : i1",
}

var groupNonUniformAnyOp = ir.OpDef{
	Name: "spirv.GroupNonUniformAny", Like: &vote, Doc: "Tests that some active invocation gives true.",
	Example: "%r = spirv.GroupNonUniformAny <Subgroup> %c : i1",
}

var groupNonUniformAllEqualOp = ir.OpDef{
	Name:     "spirv.GroupNonUniformAllEqual",
	Like:     &vote,
	Doc:      "Tests that all active invocations give the same value.",
	Example:  "%r = spirv.GroupNonUniformAllEqual <Subgroup> %x : f32, i1",
	Operands: []ir.ValueDef{{Name: "value", Type: &numbersOrBools}},
	Format:   "$execution_scope $value attr-dict `:` type($value) `,` type($result)",
}

var groupNonUniformElectOp = ir.OpDef{
	Name:    "spirv.GroupNonUniformElect",
	Like:    &groupwide,
	Doc:     "Is true in the first active invocation alone.",
	Example: "%r = spirv.GroupNonUniformElect <Subgroup> : i1",
	Results: []ir.ValueDef{{Name: "result", Type: &ir.OnlyI1}},
	Format:  "$execution_scope attr-dict `:` type($result)",
}

var groupNonUniformBallotOp = ir.OpDef{
	Name:     "spirv.GroupNonUniformBallot",
	Like:     &groupwide,
	Doc:      "Gives a bit for each active invocation whose predicate is true.",
	Example:  "%r = spirv.GroupNonUniformBallot <Subgroup> %c : vector<4xi32>",
	Operands: []ir.ValueDef{{Name: "predicate", Type: &ir.OnlyI1}},
	Results:  []ir.ValueDef{{Name: "result", Type: &fourUnsigned}},
	Format:   "$execution_scope $predicate attr-dict `:` type($result)",
}

var ballotSearch = ir.OpDef{
	Like:     &groupwide,
	Operands: []ir.ValueDef{{Name: "value", Type: &fourUnsigned}},
	Results:  []ir.ValueDef{{Name: "result", Type: &oneUnsigned}},
	Format:   "$execution_scope $value attr-dict `:` type($value) `,` type($result)",
}

var groupNonUniformBallotFindLSBOp = ir.OpDef{
	Name: "spirv.GroupNonUniformBallotFindLSB", Like: &ballotSearch, Doc: "Finds a ballot's lowest set bit.",
	Example: "%r = spirv.GroupNonUniformBallotFindLSB <Subgroup> %bits : vector<4xi32>, i32",
}

var groupNonUniformBallotFindMSBOp = ir.OpDef{
	Name: "spirv.GroupNonUniformBallotFindMSB", Like: &ballotSearch, Doc: "Finds a ballot's highest set bit.",
	Example: "%r = spirv.GroupNonUniformBallotFindMSB <Subgroup> %bits : vector<4xi32>, i32",
}

var groupNonUniformBallotBitCountOp = ir.OpDef{
	Name:     "spirv.GroupNonUniformBallotBitCount",
	Like:     &subgroupwide,
	Doc:      "Counts a ballot's set bits.",
	Example:  "%r = spirv.GroupNonUniformBallotBitCount <Subgroup> <Reduce> %bits : vector<4xi32> -> i32",
	Operands: []ir.ValueDef{{Name: "value", Type: &ballot}},
	Results:  []ir.ValueDef{{Name: "result", Type: &oneUnsigned}},
	Props:    []ir.PropDef{{Name: "execution_scope", Attr: &ScopeEnum}, {Name: "group_operation", Attr: &GroupOperationEnum}},
	Format:   "$execution_scope $group_operation $value attr-dict `:` type($value) `->` type($result)",
}
