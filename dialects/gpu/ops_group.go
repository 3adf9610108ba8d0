package gpu

import "github.com/strata-compiler/strata/ir"

var (
	number       = ir.TypeConstraint{Summary: "Integer or Float", AnyOf: []*ir.TypeConstraint{&ir.AnySignlessInt, &ir.AnyFloat}}
	numberOrList = ir.TypeConstraint{
		Summary: "Integer or Float or fixed-length vector of Integer or Float values of ranks 1",
		Is: func(t ir.Type) bool {
			if vector, ok := t.(*ir.VectorType); ok && vector.Rank() == 1 && !vector.IsScalable() {
				t = vector.Elem()
			}
			return number.Accepts(t)
		},
	}
)

var barrierOp = ir.OpDef{
	Name:    "gpu.barrier",
	Doc:     "Waits for all the threads of the block, and lets them see one another's writes.",
	Example: "gpu.barrier",
	Format:  "attr-dict",
}

var allReduceOp = ir.OpDef{
	Name:     "gpu.all_reduce",
	Doc:      "Combines a value from each thread of the block, by name or with its region, and gives all of them the result.",
	Example:  "%sum = gpu.all_reduce add %x uniform {\n} : (f32) -> f32",
	Operands: []ir.ValueDef{{Name: "value", Type: &number}},
	Results:  []ir.ValueDef{{Name: "result", Type: &number}},
	Props:    []ir.PropDef{{Name: "op", Attr: &reductionEnum, Optional: true}, {Name: "uniform", Attr: &ir.UnitProp}},
	Regions:  []ir.RegionDef{{Name: "body"}},
	Flags:    ir.SameOperandsAndResultType | ir.IsolatedFromAbove,
	Format:   "custom<Reduction>($op) $value (`uniform` $uniform^)? $body attr-dict `:` functional-type(operands, results)",
}

var subgroupReduceOp = ir.OpDef{
	Name:     "gpu.subgroup_reduce",
	Doc:      "Combines a value from each thread of the subgroup, or of a cluster of its lanes, and gives all of them the result.",
	Example:  "%sum = gpu.subgroup_reduce add %x cluster(size = 4) : (f32) -> f32",
	Operands: []ir.ValueDef{{Name: "value", Type: &numberOrList}},
	Results:  []ir.ValueDef{{Name: "result", Type: &numberOrList}},
	Props: []ir.PropDef{
		{Name: "op", Attr: &reductionEnum},
		{Name: "uniform", Attr: &ir.UnitProp},
		{Name: "cluster_size", Attr: &ir.I32Prop, Optional: true},
		{Name: "cluster_stride", Attr: &ir.I32Prop, Default: int64(1)},
	},
	Flags: ir.SameOperandsAndResultType,
	Format: "custom<Reduction>($op) $value (`uniform` $uniform^)? " +
		"(`cluster` `(` `size` `=` $cluster_size^ (`,` `stride` `=` $cluster_stride^)? `)`)? " +
		"attr-dict `:` functional-type(operands, results)",
}

var yieldOp = ir.OpDef{
	Name:     "gpu.yield",
	Doc:      "Gives its operands to the op around it.",
	Example:  "gpu.yield %x : f32",
	Operands: []ir.ValueDef{{Name: "values", Arity: ir.Variadic}},
	Flags:    ir.Pure | ir.ReturnLike | ir.Terminator,
	Format:   "attr-dict ($values^ `:` type($values))?",
}

var shuffleOp = ir.OpDef{
	Name:     "gpu.shuffle",
	Doc:      "Gives the value of another of the subgroup's first lanes, and whether that lane exists.",
	Example:  "%y, %valid = gpu.shuffle xor %x, %offset, %width : f32",
	Operands: []ir.ValueDef{{Name: "value", Type: &numberOrList}, {Name: "offset", Type: &ir.OnlyI32}, {Name: "width", Type: &ir.OnlyI32}},
	Results:  []ir.ValueDef{{Name: "shuffleResult", Type: &numberOrList}, {Name: "valid", Type: &ir.OnlyI1}},
	Props:    []ir.PropDef{{Name: "mode", Attr: &shuffleModeEnum}},
	Flags:    ir.Pure,
	Traits:   []ir.Trait{ir.SameType{"value", "shuffleResult"}},
	Format:   "$mode $value `,` $offset `,` $width attr-dict `:` type($value)",
}

var rotateOp = ir.OpDef{
	Name:     "gpu.rotate",
	Doc:      "Gives the value of a later lane, wrapping around at a width, and whether this lane is within that width.",
	Example:  "%y, %valid = gpu.rotate %x, 1, 16 : f32",
	Operands: []ir.ValueDef{{Name: "value", Type: &numberOrList}},
	Results:  []ir.ValueDef{{Name: "rotateResult", Type: &numberOrList}, {Name: "valid", Type: &ir.OnlyI1}},
	Props:    []ir.PropDef{{Name: "offset", Attr: &ir.I32Prop}, {Name: "width", Attr: &ir.I32Prop}},
	Flags:    ir.Pure,
	Traits:   []ir.Trait{ir.SameType{"value", "rotateResult"}},
	Format:   "$value `,` $offset `,` $width attr-dict `:` type($value)",
}

var subgroupBroadcastOp = ir.OpDef{
	Name:     "gpu.subgroup_broadcast",
	Doc:      "Gives every lane of the subgroup the value of one.",
	Example:  "%y = gpu.subgroup_broadcast %x, specific_lane %lane : f32",
	Operands: []ir.ValueDef{{Name: "src"}, {Name: "lane", Type: &ir.OnlyI32, Arity: ir.Optional}},
	Results:  []ir.ValueDef{{Name: "result"}},
	Props:    []ir.PropDef{{Name: "broadcast_type", Attr: &broadcastEnum}},
	Flags:    ir.NoEffect | ir.Elementwise | ir.Mappable,
	Traits:   []ir.Trait{ir.SameType{"result", "src"}},
	Format:   "$src `,` $broadcast_type ($lane^)? attr-dict `:` type($result)",
}

var warpExecuteOnLane0Op = ir.OpDef{
	Name:     "gpu.warp_execute_on_lane_0",
	Doc:      "Runs its body on the first lane only. A vector that goes in is gathered from the lanes, and one that comes out is shared among them.",
	Example:  "%part = gpu.warp_execute_on_lane_0(%lane)[32] -> (vector<2xf32>) {\n  gpu.yield %whole : vector<64xf32>\n}",
	Operands: []ir.ValueDef{{Name: "laneid", Type: &ir.OnlyIndex}, {Name: "args", Arity: ir.Variadic}},
	Results:  []ir.ValueDef{{Name: "results", Arity: ir.Variadic}},
	Props:    []ir.PropDef{{Name: "warp_size", Attr: &ir.I64Prop}},
	Regions:  []ir.RegionDef{{Name: "warpRegion", OneBlock: true}},
	Flags:    ir.RecursiveEffects | ir.SingleBlock,
	Traits:   []ir.Trait{ir.ImplicitTerminator{Kind: &YieldKind}},
}
