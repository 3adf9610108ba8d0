package ktdp

import "github.com/strata-compiler/strata/ir"

var constructMemoryViewOp = ir.OpDef{
	Name: "ktdp.construct_memory_view",
	Doc:  "Describes a strided array at a base address, which counts elements. The set's symbols are the dynamic sizes.",
	Example: "%view = ktdp.construct_memory_view %base, sizes: [%n], strides: [1] {" +
		"coordinate_set = affine_set<(d0)[s0] : (d0 >= 0, -d0 + s0 - 1 >= 0)>, memory_space = #ktdp.memory_space<global>} : memref<?xf16>",
	Operands: []ir.ValueDef{
		{Name: "offset", Type: &ir.OnlyIndex},
		{Name: "sizes", Type: &ir.OnlyIndex, Arity: ir.Variadic},
		{Name: "strides", Type: &ir.OnlyIndex, Arity: ir.Variadic},
	},
	Results: []ir.ValueDef{{Name: "result", Type: &ir.AnyRankedMemRef}},
	Props: []ir.PropDef{
		{Name: "static_sizes", Attr: &ir.I64Array},
		{Name: "static_strides", Attr: &ir.I64Array},
		{Name: "memory_space", Attr: &memorySpaceProp},
		{Name: "coordinate_set", Attr: &ir.SetProp},
	},
	Flags: ir.Pure,
	Format: "$offset `,` `sizes` `` `:` custom<DynamicIndexList>($sizes, $static_sizes) `,` " +
		"`strides` `` `:` custom<DynamicIndexList>($strides, $static_strides) attr-dict `:` type($result)",
}

// NewView builds the view of a whole array in global memory.
func NewView(site ir.Site, base *ir.Value, sizes, strides []ir.Mixed, elem ir.Type) ConstructMemoryViewOp {
	shape, dynamicSizes := ir.SplitMixed(sizes)
	steps, dynamicStrides := ir.SplitMixed(strides)
	return NewConstructMemoryView(site, ir.MemRef(shape, elem), base, dynamicSizes, dynamicStrides, shape, steps, Global, Box(shape))
}

// MixedSizes returns the size of each dimension.
func (op ConstructMemoryViewOp) MixedSizes() []ir.Mixed {
	return ir.JoinMixed(op.StaticSizes(), op.Sizes())
}

// MixedStrides returns the stride of each dimension.
func (op ConstructMemoryViewOp) MixedStrides() []ir.Mixed {
	return ir.JoinMixed(op.StaticStrides(), op.Strides())
}

// Verify implements ir.Verifier.
func (op ConstructMemoryViewOp) Verify() error {
	switch sizes, strides := op.StaticSizes(), op.StaticStrides(); {
	case len(sizes) != len(strides):
		return op.Errorf("static_sizes and static_strides must have equal length")
	case ir.CountDynamic(sizes) != len(op.Sizes()):
		return op.Errorf("number of dynamic size operands does not match kDynamic entries in static_sizes")
	case ir.CountDynamic(strides) != len(op.Strides()):
		return op.Errorf("number of dynamic stride operands does not match kDynamic entries in static_strides")
	case rankOf(op.Out()) != len(sizes):
		return op.Errorf("result memref rank does not match sizes/strides length")
	}
	return nil
}

func rankOf(v *ir.Value) int { return len(ir.ShapeOf(v.Type())) }

var constructDistributedMemoryViewOp = ir.OpDef{
	Name:     "ktdp.construct_distributed_memory_view",
	Doc:      "Presents views as one array. Each owns the coordinates of the whole that are in its set.",
	Example:  "%whole = ktdp.construct_distributed_memory_view(%a, %b : memref<32x64xf16>, memref<32x64xf16>) : memref<64x64xf16>",
	Operands: []ir.ValueDef{{Name: "memrefs", Type: &ir.AnyRankedMemRef, Arity: ir.Variadic}},
	Results:  []ir.ValueDef{{Name: "result", Type: &ir.AnyRankedMemRef}},
	Flags:    ir.Pure,
	Format:   "`(` $memrefs `:` type($memrefs) `)` attr-dict `:` type($result)",
}

// Verify implements ir.Verifier.
func (op ConstructDistributedMemoryViewOp) Verify() error {
	if len(op.Memrefs()) == 0 {
		return op.Errorf("needs at least one input memref")
	}
	for _, part := range op.Memrefs() {
		if ir.ElemOf(part.Type()) != ir.ElemOf(op.Type()) {
			return op.Errorf("all input memrefs must have the same element type as the result")
		}
		if rankOf(part) != rankOf(op.Out()) {
			return op.Errorf("all input memrefs must have the same rank as the result")
		}
	}
	return nil
}
