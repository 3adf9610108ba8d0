package vector

import (
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/ir"
)

var (
	requiredKind = ir.PropDef{Name: "kind", Attr: &combiningKinds}
	defaultKind  = ir.PropDef{Name: "kind", Attr: &combiningKinds, Default: "add"}
)

var contractOp = ir.OpDef{
	Name: "vector.contract",
	Doc:  "Multiplies two vectors over a space of indices, and combines the products into an accumulator.",
	Example: "%dot = vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>]," +
		` iterator_types = ["reduction"]} %a, %b, %sum : vector<4xf32>, vector<4xf32> into f32`,
	Operands: []ir.ValueDef{{Name: "lhs", Type: &vectorWithDims}, {Name: "rhs", Type: &vectorWithDims}, {Name: "acc"}},
	Results:  []ir.ValueDef{{Name: "result"}},
	Props:    []ir.PropDef{{Name: "indexing_maps", Attr: &ir.MapList}, {Name: "iterator_types", Attr: &iteratorList}, defaultKind},
	Flags:    ir.Pure,
	Traits:   []ir.Trait{ir.SameElementType{"lhs", "rhs"}, ir.SameType{"acc", "result"}},
}

var fmaOp = ir.OpDef{
	Name:     "vector.fma",
	Doc:      "Multiplies and adds element by element, rounding once.",
	Example:  "%r = vector.fma %a, %b, %c : vector<4xf32>",
	Operands: []ir.ValueDef{{Name: "lhs", Type: &floatVector}, {Name: "rhs", Type: &floatVector}, {Name: "acc", Type: &floatVector}},
	Results:  []ir.ValueDef{{Name: "result", Type: &floatVector}},
	Flags:    ir.Pure | ir.Elementwise | ir.Mappable,
	Traits:   []ir.Trait{ir.SameType{"lhs", "rhs", "acc", "result"}},
	Format:   "$lhs `,` $rhs `,` $acc attr-dict `:` type($lhs)",
}

var multiReductionOp = ir.OpDef{
	Name:     "vector.multi_reduction",
	Doc:      "Combines the elements along some dimensions into an accumulator.",
	Example:  "%sums = vector.multi_reduction <add>, %v, %acc [1] : vector<2x4xf32> to vector<2xf32>",
	Operands: []ir.ValueDef{{Name: "source", Type: &vectorWithDims}, {Name: "acc"}},
	Results:  []ir.ValueDef{{Name: "dest"}},
	Props:    []ir.PropDef{requiredKind, {Name: "reduction_dims", Attr: &ir.I64Array}},
	Flags:    ir.Pure,
	Traits:   []ir.Trait{ir.SameType{"dest", "acc"}, ir.SameElementType{"source", "dest"}},
	Format:   "$kind `,` $source `,` $acc attr-dict $reduction_dims `:` type($source) `to` type($dest)",
}

var outerProductOp = ir.OpDef{
	Name:     "vector.outerproduct",
	Doc:      "Multiplies each element of a vector by each of another, or by a scalar, and combines that with any accumulator.",
	Example:  "%table = vector.outerproduct %a, %b, %acc : vector<2xf32>, vector<4xf32>",
	Operands: []ir.ValueDef{{Name: "lhs", Type: &vectorWithDims}, {Name: "rhs"}, {Name: "acc", Type: &vectorWithDims, Arity: ir.Optional}},
	Results:  []ir.ValueDef{resultWithDims},
	Props:    []ir.PropDef{defaultKind},
	Flags:    ir.Pure,
	Traits:   []ir.Trait{ir.SameElementType{"lhs", "rhs", "result"}},
}

var reductionOp = ir.OpDef{
	Name:     "vector.reduction",
	Doc:      "Combines the elements of a one-dimensional vector, and any accumulator, into a scalar.",
	Example:  "%sum = vector.reduction <add>, %v, %acc : vector<4xf32> into f32",
	Operands: []ir.ValueDef{{Name: "vector", Type: &ir.AnyVector}, {Name: "acc", Arity: ir.Optional}},
	Results:  []ir.ValueDef{{Name: "dest"}},
	Props:    []ir.PropDef{requiredKind, {Name: "fastmath", Attr: &arith.FastMath, Default: "none"}},
	Flags:    ir.Pure,
	Traits: []ir.Trait{
		ir.SameElementType{"vector", "dest"},
		ir.TypeFrom{To: "acc", From: "dest", Summary: "dest and acc have the same type"},
	},
	Format: "$kind `,` $vector (`,` $acc^)? (`fastmath` `` $fastmath^)? attr-dict `:` type($vector) `into` type($dest)",
}

var scanOp = ir.OpDef{
	Name:     "vector.scan",
	Doc:      "Gives the running combination of the elements along one dimension, and its last value.",
	Example:  "%sums, %last = vector.scan <add>, %v, %init {inclusive = true, reduction_dim = 1} : vector<2x4xf32>, vector<2xf32>",
	Operands: []ir.ValueDef{{Name: "source", Type: &vectorWithDims}, {Name: "initial_value", Type: &ir.AnyVector}},
	Results:  []ir.ValueDef{{Name: "dest", Type: &vectorWithDims}, {Name: "accumulated_value", Type: &ir.AnyVector}},
	Props:    []ir.PropDef{requiredKind, {Name: "reduction_dim", Attr: &ir.I64Prop}, {Name: "inclusive", Attr: &ir.BoolProp}},
	Flags:    ir.Pure,
	Traits:   []ir.Trait{ir.SameType{"source", "dest"}, ir.SameType{"initial_value", "accumulated_value"}},
	Format:   "$kind `,` $source `,` $initial_value attr-dict `:` type($source) `,` type($initial_value)",
}

var constantMaskOp = ir.OpDef{
	Name:    "vector.constant_mask",
	Doc:     "Gives the mask that is true in a box of fixed size at the origin.",
	Example: "%mask = vector.constant_mask [3, 2] : vector<4x4xi1>",
	Results: []ir.ValueDef{{Name: "result", Type: &boolVector}},
	Props:   []ir.PropDef{{Name: "mask_dim_sizes", Attr: &ir.I64Array}},
	Flags:   ir.Pure,
	Format:  "$mask_dim_sizes attr-dict `:` type($result)",
}

var createMaskOp = ir.OpDef{
	Name:     "vector.create_mask",
	Doc:      "Gives the mask that is true where each index is below its bound.",
	Example:  "%mask = vector.create_mask %rows, %columns : vector<4x4xi1>",
	Operands: []ir.ValueDef{{Name: "operands", Type: &ir.OnlyIndex, Arity: ir.Variadic}},
	Results:  []ir.ValueDef{{Name: "result", Type: &boolVector}},
	Flags:    ir.Pure,
	Format:   "$operands attr-dict `:` type($result)",
}

var maskOp = ir.OpDef{
	Name:     "vector.mask",
	Doc:      "Runs one op on only the lanes where a mask is true.",
	Example:  "%sum = vector.mask %mask { vector.reduction <add>, %v : vector<4xf32> into f32 } : vector<4xi1> -> f32",
	Operands: []ir.ValueDef{{Name: "mask", Type: &maskVector}, {Name: "passthru", Arity: ir.Optional}},
	Results:  []ir.ValueDef{{Name: "results", Arity: ir.Variadic}},
	Regions:  []ir.RegionDef{{Name: "maskRegion", OneBlock: true}},
	Flags:    ir.RecursiveEffects | ir.SingleBlock | ir.NoRegionArguments | ir.Predicated,
	Traits:   []ir.Trait{ir.ImplicitTerminator{Kind: &YieldKind}},
}

var yieldOp = ir.OpDef{
	Name:     "vector.yield",
	Doc:      "Ends the region of a vector.mask, and gives its results.",
	Example:  "vector.yield %v : vector<4xf32>",
	Operands: []ir.ValueDef{{Name: "operands", Arity: ir.Variadic}},
	Flags:    ir.Pure | ir.Terminator | ir.ReturnLike,
	Format:   "attr-dict ($operands^ `:` type($operands))?",
}
