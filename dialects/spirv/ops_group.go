package spirv

import "github.com/strata-compiler/strata/ir"

var groupwide = ir.OpDef{Props: []ir.PropDef{{Name: "execution_scope", Attr: &ScopeEnum}}, Traits: []ir.Trait{ir.Check(isGroupScope)}}

var subgroupwide = ir.OpDef{
	Props:  []ir.PropDef{{Name: "execution_scope", Attr: &ScopeEnum}},
	Traits: []ir.Trait{ir.Check(isSubgroupScope)},
}

var groupReduction = ir.OpDef{
	Like:   &groupwide,
	Props:  []ir.PropDef{{Name: "execution_scope", Attr: &ScopeEnum}, {Name: "group_operation", Attr: &GroupOperationEnum}},
	Flags:  ir.Pure,
	Traits: []ir.Trait{ir.SameType{"x", "result"}},
	Format: "$execution_scope $group_operation $x attr-dict `:` type($x)",
}

var intGroupReduction = ir.OpDef{
	Like:     &groupReduction,
	Operands: []ir.ValueDef{{Name: "x", Type: &ints}},
	Results:  []ir.ValueDef{{Name: "result", Type: &ints}},
}

var floatGroupReduction = ir.OpDef{
	Like:     &groupReduction,
	Operands: []ir.ValueDef{{Name: "x", Type: &floats}},
	Results:  []ir.ValueDef{{Name: "result", Type: &floats}},
}

var groupIAddOp = ir.OpDef{
	Name: "spirv.GroupIAdd", Like: &intGroupReduction, Doc: "Sums integers across a group.",
	Example: "%r = spirv.GroupIAdd <Workgroup> <Reduce> %x : i32",
}

var groupIMulKHROp = ir.OpDef{
	Name: "spirv.KHR.GroupIMul", Like: &intGroupReduction, Doc: "Multiplies integers across a group.",
	Example: "%r = spirv.KHR.GroupIMul <Workgroup> <Reduce> %x : i32",
}

var groupSMaxOp = ir.OpDef{
	Name: "spirv.GroupSMax", Like: &intGroupReduction, Doc: "Finds the greatest signed integer across a group.",
	Example: "%r = spirv.GroupSMax <Workgroup> <Reduce> %x : i32",
}

var groupSMinOp = ir.OpDef{
	Name: "spirv.GroupSMin", Like: &intGroupReduction, Doc: "Finds the least signed integer across a group.",
	Example: "%r = spirv.GroupSMin <Workgroup> <Reduce> %x : i32",
}

var groupUMaxOp = ir.OpDef{
	Name: "spirv.GroupUMax", Like: &intGroupReduction, Doc: "Finds the greatest unsigned integer across a group.",
	Example: "%r = spirv.GroupUMax <Workgroup> <Reduce> %x : i32",
}

var groupUMinOp = ir.OpDef{
	Name: "spirv.GroupUMin", Like: &intGroupReduction, Doc: "Finds the least unsigned integer across a group.",
	Example: "%r = spirv.GroupUMin <Workgroup> <Reduce> %x : i32",
}

var groupFAddOp = ir.OpDef{
	Name: "spirv.GroupFAdd", Like: &floatGroupReduction, Doc: "Sums floats across a group.",
	Example: "%r = spirv.GroupFAdd <Workgroup> <Reduce> %x : f32",
}

var groupFMulKHROp = ir.OpDef{
	Name: "spirv.KHR.GroupFMul", Like: &floatGroupReduction, Doc: "Multiplies floats across a group.",
	Example: "%r = spirv.KHR.GroupFMul <Workgroup> <Reduce> %x : f32",
}

var groupFMaxOp = ir.OpDef{
	Name: "spirv.GroupFMax", Like: &floatGroupReduction, Doc: "Finds the greatest float across a group.",
	Example: "%r = spirv.GroupFMax <Workgroup> <Reduce> %x : f32",
}

var groupFMinOp = ir.OpDef{
	Name: "spirv.GroupFMin", Like: &floatGroupReduction, Doc: "Finds the least float across a group.",
	Example: "%r = spirv.GroupFMin <Workgroup> <Reduce> %x : f32",
}

var groupBroadcastOp = ir.OpDef{
	Name:     "spirv.GroupBroadcast",
	Like:     &groupwide,
	Doc:      "Gives every invocation of a group the value that one has.",
	Example:  "%r = spirv.GroupBroadcast <Workgroup> %x, %id : f32, i32",
	Operands: []ir.ValueDef{{Name: "value", Type: &anyType}, {Name: "localid", Type: &ints}},
	Results:  []ir.ValueDef{{Name: "result", Type: &anyType}},
	Flags:    ir.Pure,
	Traits:   []ir.Trait{ir.SameType{"value", "result"}},
	Format:   "$execution_scope operands attr-dict `:` type($value) `,` type($localid)",
}

var subgroupBallotKHROp = ir.OpDef{
	Name:     "spirv.KHR.SubgroupBallot",
	Doc:      "Gives a bit for each invocation of the subgroup whose predicate is true.",
	Example:  "%r = spirv.KHR.SubgroupBallot %c : vector<4xi32>",
	Operands: []ir.ValueDef{{Name: "predicate", Type: &ir.OnlyI1}},
	Results:  []ir.ValueDef{{Name: "result", Type: &fourWords}},
	Format:   "$predicate attr-dict `:` type($result)",
}

var subgroupBlockReadINTELOp = ir.OpDef{
	Name:     "spirv.INTEL.SubgroupBlockRead",
	Doc:      "Reads consecutive elements, spread over the subgroup.",
	Example:  "%r = spirv.INTEL.SubgroupBlockRead %p : !spirv.ptr<i32, StorageBuffer> -> i32",
	Operands: []ir.ValueDef{{Name: "ptr", Type: &anyPointer}},
	Results:  []ir.ValueDef{{Name: "value", Type: &anyType}},
	Format:   "$ptr attr-dict `:` type($ptr) `->` type($value)",
}

var subgroupBlockWriteINTELOp = ir.OpDef{
	Name:     "spirv.INTEL.SubgroupBlockWrite",
	Doc:      "Writes consecutive elements, gathered from the subgroup.",
	Example:  `spirv.INTEL.SubgroupBlockWrite "StorageBuffer" %p, %x : i32`,
	Operands: []ir.ValueDef{{Name: "ptr", Type: &anyPointer}, {Name: "value", Type: &anyType}},
}
