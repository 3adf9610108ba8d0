package tt

import "github.com/strata-compiler/strata/ir"

// The entries of phys_op: how a physical coordinate follows from its logical one.
const (
	PhysIdentity = iota
	PhysFloorDiv
	PhysMod
)

var spyreTensorLayoutOp = ir.OpDef{
	Name: "tt.spyre_tensor_layout",
	Doc:  "States how a descriptor's array lies on the device: each physical coordinate is a logical one, or its quotient or remainder.",
	Example: "tt.spyre_tensor_layout %d {phys_arg = array<i64: 64, 0, 64>, phys_op = array<i64: 1, 0, 2>, " +
		"phys_src = array<i64: 1, 0, 1>} : <32x128xf16>",
	Like:     &descriptorAccess,
	Operands: []ir.ValueDef{{Name: "desc", Type: &descriptor}},
	Props: []ir.PropDef{
		{Name: "phys_src", Attr: &ir.I64Array},
		{Name: "phys_op", Attr: &ir.I64Array},
		{Name: "phys_arg", Attr: &ir.I64Array},
	},
	Format: "$desc attr-dict `:` type($desc)",
}

// Verify implements ir.Verifier.
func (op SpyreTensorLayoutOp) Verify() error {
	sources, ops, args, rank := op.PhysSrc(), op.PhysOp(), op.PhysArg(), op.DescType().Rank()
	if len(sources) != len(ops) || len(sources) != len(args) {
		return op.Errorf("phys_src, phys_op and phys_arg must have the same number of entries, got %d, %d and %d", len(sources), len(ops), len(args))
	}
	if len(sources) == 0 {
		return op.Errorf("must describe at least one physical dim")
	}
	uses := make([][PhysMod + 1]int, rank)
	for k, source := range sources {
		switch {
		case source < 0 || source >= int64(rank):
			return op.Errorf("phys_src[%d] must be in [0, %d), got %d", k, rank, source)
		case ops[k] < PhysIdentity || ops[k] > PhysMod:
			return op.Errorf("phys_op[%d] must be 0 (identity), 1 (floordiv) or 2 (mod), got %d", k, ops[k])
		case ops[k] != PhysIdentity && args[k] <= 0:
			return op.Errorf("phys_arg[%d] must be > 0 for a floordiv/mod dim, got %d", k, args[k])
		}
		uses[source][ops[k]]++
	}
	for dim, n := range uses {
		if total := n[PhysIdentity] + n[PhysFloorDiv] + n[PhysMod]; total > 1 && n != [...]int{PhysFloorDiv: 1, PhysMod: 1} {
			return op.Errorf("logical dim %d appears in %d physical dims; a repeated logical dim is only valid as a stick split "+
				"(exactly one floordiv entry and one mod entry), got %d identity, %d floordiv, %d mod",
				dim, total, n[PhysIdentity], n[PhysFloorDiv], n[PhysMod])
		}
	}
	return nil
}

var interTileReduceOp = ir.OpDef{
	Name: "tt.inter_tile_reduce",
	Doc:  "Combines partial results among the programs that differ only in their slice of one axis.",
	Example: `%sum = tt.inter_tile_reduce partials(%p : tensor<8xf32>) identities(%zero : tensor<8xf32>) axis = "k" mode = "all_reduce" ` +
		`combiner = "add" {coreIdToWkSlice = [{k = 0}, {k = 1}], numWkSlicesPerDim = {k = 2}} -> (tensor<8xf32>)`,
	Like: &bounded,
	Operands: []ir.ValueDef{
		{Name: "partials", Type: &anyTensor, Arity: ir.Variadic},
		{Name: "identities", Type: &anyTensor, Arity: ir.Variadic},
	},
	Results: []ir.ValueDef{{Name: "results", Type: &anyTensor, Arity: ir.Variadic}},
	Props: []ir.PropDef{
		{Name: "axis", Attr: &ir.StringProp},
		{Name: "mode", Attr: &ir.StringProp},
		{Name: "combiner", Attr: &ir.StringProp},
		{Name: "scatter_dimension", Attr: &ir.I64Prop, Optional: true},
		{Name: "coreIdToWkSlice", Attr: &ir.AnyArray},
		{Name: "numWkSlicesPerDim", Attr: &ir.AnyDict},
		{Name: "depWkSlices", Attr: &ir.AnyDict, Optional: true},
	},
	Regions: []ir.RegionDef{{Name: "combiner_region"}},
	Format: "`partials` `(` ($partials^ `:` type($partials))? `)` `identities` `(` ($identities^ `:` type($identities))? `)` " +
		"`axis` `=` $axis `mode` `=` $mode `combiner` `=` $combiner (`scatter_dimension` `=` $scatter_dimension^)? " +
		"attr-dict `->` `(` type($results) `)` ($combiner_region^)?",
}
