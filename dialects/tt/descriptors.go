package tt

import "github.com/strata-compiler/strata/ir"

var makeTensorDescOp = ir.OpDef{
	Name:    "tt.make_tensor_descriptor",
	Doc:     "Describes a strided array, whose sizes and strides count elements.",
	Example: "%d = tt.make_tensor_descriptor %base, [%rows, %columns], [%pitch, %one] : <f16>, <16x64xf16>",
	Like:    &pure,
	Operands: []ir.ValueDef{
		{Name: "base", Type: &anyPointer},
		{Name: "shape", Type: &ir.OnlyI32, Arity: ir.Variadic},
		{Name: "strides", Type: &ir.OnlyI64, Arity: ir.Variadic},
	},
	Results: []ir.ValueDef{{Name: "result", Type: &descriptor}},
	Props:   []ir.PropDef{{Name: "padding", Attr: &paddingOption, Default: "zero"}},
	Flags:   ir.SameVariadicSize,
	Format:  "$base `,` `[` $shape `]` `,` `[` $strides `]` attr-dict `:` type($base) `,` type($result)",
}

// DescType returns the type of the descriptor.
func (op MakeTensorDescOp) DescType() *TensorDescType { return op.Type().(*TensorDescType) }

var reinterpretTensorDescOp = ir.OpDef{
	Name:     "tt.reinterpret_tensor_descriptor",
	Doc:      "Wraps an opaque NVIDIA descriptor, in Triton 3.3. It can be neither interpreted nor lowered.",
	Example:  "%d = tt.reinterpret_tensor_descriptor %raw : !tt.ptr<i8> to !tt.tensordesc<16x64xf16>",
	Like:     &pure,
	Operands: []ir.ValueDef{{Name: "rawDesc", Type: &anyPointer}},
	Results:  []ir.ValueDef{{Name: "result", Type: &descriptor}},
	Format:   "$rawDesc attr-dict `:` qualified(type($rawDesc)) `to` qualified(type($result))",
}

// DescriptorAccess is what the ops that read or write through a descriptor share.
type DescriptorAccess struct{ *ir.Op }

// DescType returns the type of the descriptor.
func (op DescriptorAccess) DescType() *TensorDescType { return op.Operand(0).Type().(*TensorDescType) }

// verifyBlock lets data have another shape than the block, with its elements in row-major order.
func (op DescriptorAccess) verifyBlock(data *ir.Value) error {
	block := op.DescType().Block()
	if block.Elem() != elemOf(data) {
		return op.Errorf("descriptor block and tensor element types must match")
	}
	if ir.NumElements(block.Shape()) != ir.NumElements(shapeOf(data)) {
		return op.Errorf("descriptor block and tensor must have the same number of elements")
	}
	return nil
}

// verifyRows checks that data holds one block for each entry of offsets.
func (op DescriptorAccess) verifyRows(offsets, data *ir.Value) error {
	block, rows, shape := op.DescType().Block(), shapeOf(offsets), shapeOf(data)
	switch {
	case block.Rank() < 2:
		return op.Errorf("descriptor block must be at least 2D, but got %v", block)
	case block.Shape()[0] != 1:
		return op.Errorf("descriptor block must have exactly 1 row, but got %v", block)
	case len(rows) < 1:
		return op.Errorf("x offsets must be at least 1D, but got %v", offsets.Type())
	case len(shape) < 2:
		return op.Errorf("result must be at least 2D, but got %v", data.Type())
	case bitWidth(elemOf(data)) > 32:
		return op.Errorf("TMA dtype cannot be greater than 32 bits")
	case len(shape) < len(rows):
		return op.Errorf("result rank (%d) must be at least x_offsets rank (%d)", len(shape), len(rows))
	}
	for dim, size := range rows {
		if shape[dim] != size {
			return op.Errorf("result dim %d must match x_offsets (%d), but got %d", dim, size, shape[dim])
		}
	}
	if want := len(rows) + block.Rank() - 1; len(shape) != want {
		return op.Errorf("result rank must be x_offsets rank + block rank - 1 (%d), but got %d", want, len(shape))
	}
	for i, size := range block.Shape()[1:] {
		if dim := len(rows) + i; shape[dim] != size {
			return op.Errorf("result trailing dim %d must match block dim %d (%d), but got %d", dim, i+1, size, shape[dim])
		}
	}
	if elemOf(data) != block.Elem() {
		return op.Errorf("result tensor element type must match block (%v), but got %v", block.Elem(), elemOf(data))
	}
	return nil
}

var descriptorAccess = ir.OpDef{Like: &bounded, Embed: DescriptorAccess{}}

var descriptorLoadOp = ir.OpDef{
	Name:    "tt.descriptor_load",
	Doc:     "Reads the block that starts at the given element coordinates. Elements out of bounds give the padding value.",
	Example: "%t = tt.descriptor_load %d[%i, %j] : !tt.tensordesc<16x64xf16> -> tensor<16x64xf16>",
	Like:    &descriptorAccess,
	Operands: []ir.ValueDef{
		{Name: "desc", Type: &descriptor, Effects: ir.Read},
		{Name: "indices", Type: &ir.OnlyI32, Arity: ir.Variadic},
	},
	Results: []ir.ValueDef{{Name: "result", Type: &anyTensor}},
	Props: []ir.PropDef{
		{Name: "cache", Attr: &cacheModifier, Default: "none"},
		{Name: "evict", Attr: &evictionPolicy, Default: "evict_normal"},
	},
	Format: "$desc `[` $indices `]` " + cacheClauses + " attr-dict `:` qualified(type($desc)) `->` type($result)",
}

// Verify implements ir.Verifier.
func (op DescriptorLoadOp) Verify() error { return op.verifyBlock(op.Out()) }

const blockWriteFormat = "$desc `[` $indices `]` `,` $src attr-dict `:` qualified(type($desc)) `,` type($src)"

var blockWrite = ir.OpDef{
	Like: &descriptorAccess,
	Operands: []ir.ValueDef{
		{Name: "desc", Type: &descriptor, Effects: ir.Read | ir.Write},
		{Name: "src", Type: &anyTensor},
		{Name: "indices", Type: &ir.OnlyI32, Arity: ir.Variadic},
	},
}

var descriptorStoreOp = ir.OpDef{
	Name:    "tt.descriptor_store",
	Doc:     "Writes the block that starts at the given element coordinates, leaving out elements that are out of bounds.",
	Example: "tt.descriptor_store %d[%i, %j], %t : !tt.tensordesc<16x64xf16>, tensor<16x64xf16>",
	Like:    &blockWrite,
	Format:  blockWriteFormat,
}

// Verify implements ir.Verifier.
func (op DescriptorStoreOp) Verify() error { return op.verifyBlock(op.Src()) }

var descriptorReduceOp = ir.OpDef{
	Name:    "tt.descriptor_reduce",
	Doc:     "Atomically combines a block into the array, leaving out elements that are out of bounds.",
	Example: "tt.descriptor_reduce add, %d[%i, %j], %t : !tt.tensordesc<16x64xf16>, tensor<16x64xf16>",
	Like:    &blockWrite,
	Props:   []ir.PropDef{{Name: "kind", Attr: &descriptorReduction}},
	Format:  "$kind `,` " + blockWriteFormat,
}

// Verify implements ir.Verifier.
func (op DescriptorReduceOp) Verify() error { return op.verifyBlock(op.Src()) }

var descriptorGatherOp = ir.OpDef{
	Name:    "tt.descriptor_gather",
	Doc:     "Reads a one-row block at each of the given rows, from one column on. Elements out of bounds give the padding value.",
	Example: "%t = tt.descriptor_gather %d[%rows, %column] : (!tt.tensordesc<1x64xf16>, tensor<8xi32>, i32) -> tensor<8x64xf16>",
	Like:    &descriptorAccess,
	Operands: []ir.ValueDef{
		{Name: "desc", Type: &descriptor, Effects: ir.Read},
		{Name: "x_offsets", Type: &i32Tensor},
		{Name: "y_offset", Type: &ir.OnlyI32},
	},
	Results: []ir.ValueDef{{Name: "result", Type: &anyTensor}},
	Format:  "$desc `[` $x_offsets `,` $y_offset `]` attr-dict `:` functional-type(operands, results)",
}

// Verify implements ir.Verifier.
func (op DescriptorGatherOp) Verify() error { return op.verifyRows(op.XOffsets(), op.Out()) }

var descriptorScatterOp = ir.OpDef{
	Name:    "tt.descriptor_scatter",
	Doc:     "Writes a one-row block at each of the given rows, leaving out elements that are out of bounds.",
	Example: "tt.descriptor_scatter %d[%rows, %column], %t : !tt.tensordesc<1x64xf16>, tensor<8xi32>, i32, tensor<8x64xf16>",
	Like:    &descriptorAccess,
	Operands: []ir.ValueDef{
		{Name: "desc", Type: &descriptor, Effects: ir.Read | ir.Write},
		{Name: "x_offsets", Type: &i32Tensor},
		{Name: "y_offset", Type: &ir.OnlyI32},
		{Name: "src", Type: &anyTensor},
	},
	Format: "$desc `[` $x_offsets `,` $y_offset `]` `,` $src attr-dict `:` type(operands)",
}

// Verify implements ir.Verifier.
func (op DescriptorScatterOp) Verify() error { return op.verifyRows(op.XOffsets(), op.Src()) }
