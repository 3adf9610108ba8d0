package memref

import (
	"github.com/strata-compiler/strata/dialects/shaping"
	"github.com/strata-compiler/strata/ir"
)

var (
	stridedMemRef = ir.TypeConstraint{Summary: "strided memref of any type values", Is: IsStrided}
	byteBuffer    = ir.TypeConstraint{
		Summary: "1D memref of 8-bit signless integer values", In: ir.InRankedMemRef, Ranks: []int{1},
		Elem: &ir.TypeConstraint{Exactly: ir.I8},
	}
	shapeBuffer = ir.TypeConstraint{
		Summary: "1D memref of signless integer or index values", In: ir.InRankedMemRef, Ranks: []int{1},
		Elem: &ir.AnySignlessIntOrIndex,
	}
)

// viewFamily is the ops whose result refers to the memory of their first operand.
var viewFamily = ir.OpDef{Embed: aliasing{}, Flags: ir.Pure}

type aliasing struct{ *ir.Op }

// ViewSource implements ir.ViewLike.
func (op aliasing) ViewSource() *ir.Value { return op.Operand(0) }

var castOp = ir.OpDef{
	Name:     "memref.cast",
	Doc:      "Gives a buffer a type that says more, or less, about its shape and layout.",
	Example:  "%any = memref.cast %buffer : memref<4xf32> to memref<?xf32>",
	Like:     &viewFamily,
	Operands: []ir.ValueDef{{Name: "source", Type: &ir.AnyMemRef}},
	Results:  []ir.ValueDef{{Name: "dest", Type: &ir.AnyMemRef, PrintAs: "cast"}},
	Flags:    ir.SameOperandsAndResultShape,
	Format:   "$source attr-dict `:` type($source) `to` type($dest)",
}

var memorySpaceCastOp = ir.OpDef{
	Name:    "memref.memory_space_cast",
	Doc:     "Refers to a buffer through another memory space.",
	Example: "%flat = memref.memory_space_cast %buffer : memref<4xf32, 1> to memref<4xf32>",
	Like:    &castOp,
	Results: []ir.ValueDef{{Name: "dest", Type: &ir.AnyMemRef, PrintAs: "memspacecast"}},
	Flags:   ir.SameOperandsAndResultElementType,
}

var assumeAlignmentOp = ir.OpDef{
	Name:     "memref.assume_alignment",
	Doc:      "Gives a buffer back, with the promise that its address is a multiple of so many bytes.",
	Example:  "%aligned = memref.assume_alignment %buffer, 16 : memref<?xf32>",
	Like:     &viewFamily,
	Operands: []ir.ValueDef{{Name: "memref", Type: &ir.AnyRankedMemRef}},
	Results:  []ir.ValueDef{{Name: "result", Type: &ir.AnyRankedMemRef, PrintAs: "assume_align"}},
	Props:    []ir.PropDef{{Name: "alignment", Attr: &ir.I32Prop}},
	Flags:    ir.SameOperandsAndResultType,
	Format:   "$memref `,` $alignment attr-dict `:` type($memref)",
}

var subViewOp = ir.OpDef{
	Name:     "memref.subview",
	Doc:      "Views a strided box of a buffer's elements, perhaps without some dimensions of size 1.",
	Example:  "%row = memref.subview %buffer[%i, 0] [1, 4] [1, 1] : memref<8x4xf32> to memref<4xf32, strided<[1], offset: ?>>",
	Like:     &shaping.SliceFamily,
	Operands: []ir.ValueDef{{Name: "source", Type: &ir.AnyRankedMemRef}, shaping.Offsets, shaping.Sizes, shaping.Strides},
	Results:  []ir.ValueDef{{Name: "result", Type: &ir.AnyRankedMemRef, PrintAs: "subview"}},
	Flags:    ir.Pure,
	Format:   "$source" + shaping.SliceSyntax + "attr-dict `:` type($source) `to` type($result)",
}

var reinterpretCastOp = ir.OpDef{
	Name:     "memref.reinterpret_cast",
	Doc:      "Views a buffer's memory with a new offset, sizes and strides, whatever they were.",
	Example:  "%grid = memref.reinterpret_cast %buffer to offset: [0], sizes: [2, 4], strides: [4, 1] : memref<?xf32> to memref<2x4xf32>",
	Like:     &shaping.SliceFamily,
	Operands: []ir.ValueDef{{Name: "source", Type: &ir.AnyMemRef}, shaping.Offsets, shaping.Sizes, shaping.Strides},
	Results:  []ir.ValueDef{{Name: "result", Type: &stridedMemRef, PrintAs: "reinterpret_cast"}},
	Flags:    ir.Pure,
	Format: "$source `to` `offset` `` `:` custom<DynamicIndexList>($offsets, $static_offsets)" +
		" `` `,` `sizes` `` `:` custom<DynamicIndexList>($sizes, $static_sizes)" +
		" `` `,` `strides` `` `:` custom<DynamicIndexList>($strides, $static_strides) attr-dict `:` type($source) `to` type($result)",
}

var extractStridedMetadataOp = ir.OpDef{
	Name:     "memref.extract_strided_metadata",
	Doc:      "Takes a buffer apart into its base, offset, sizes and strides.",
	Example:  "%base, %offset, %size, %stride = memref.extract_strided_metadata %buffer : memref<?xf32> -> memref<f32>, index, index, index",
	Like:     &viewFamily,
	Operands: []ir.ValueDef{{Name: "source", Type: &stridedMemRef}},
	Results: []ir.ValueDef{
		{Name: "base_buffer", Type: &stridedMemRef},
		{Name: "offset", Type: &ir.OnlyIndex},
		shaping.Sizes,
		shaping.Strides,
	},
	Flags:  ir.SameVariadicSize,
	Format: "$source `:` type($source) `->` type(results) attr-dict",
}

var collapseShapeOp = ir.OpDef{
	Name:     "memref.collapse_shape",
	Doc:      "Views each group of contiguous dimensions as one.",
	Example:  "%flat = memref.collapse_shape %buffer [[0, 1]] : memref<2x4xf32> into memref<8xf32>",
	Like:     &viewFamily,
	Operands: []ir.ValueDef{{Name: "src", Type: &stridedMemRef}},
	Results:  []ir.ValueDef{{Name: "result", Type: &stridedMemRef, PrintAs: "collapse_shape"}},
	Props:    []ir.PropDef{{Name: "reassociation", Attr: &shaping.ReassociationProp}},
	Format:   "$src $reassociation attr-dict `:` type($src) `into` type($result)",
}

var expandShapeOp = ir.OpDef{
	Name:     "memref.expand_shape",
	Doc:      "Views each dimension as a group of dimensions.",
	Example:  "%grid = memref.expand_shape %buffer [[0, 1]] output_shape [%n, 4] : memref<?xf32> into memref<?x4xf32>",
	Like:     &viewFamily,
	Operands: []ir.ValueDef{{Name: "src", Type: &stridedMemRef}, {Name: "output_shape", Type: &ir.OnlyIndex, Arity: ir.Variadic}},
	Results:  []ir.ValueDef{{Name: "result", Type: &stridedMemRef, PrintAs: "expand_shape"}},
	Props:    []ir.PropDef{{Name: "reassociation", Attr: &shaping.ReassociationProp}, {Name: "static_output_shape", Attr: &ir.I64Array}},
	Format: "$src $reassociation `output_shape` custom<DynamicIndexList>($output_shape, $static_output_shape)" +
		" attr-dict `:` type($src) `into` type($result)",
}

var reshapeOp = ir.OpDef{
	Name:     "memref.reshape",
	Doc:      "Views a contiguous buffer with the shape that another buffer holds.",
	Example:  "%grid = memref.reshape %buffer(%shape) : (memref<?xf32>, memref<2xindex>) -> memref<?x?xf32>",
	Embed:    aliasing{},
	Operands: []ir.ValueDef{{Name: "source", Type: &ir.AnyMemRef}, {Name: "shape", Type: &shapeBuffer, Effects: ir.Read}},
	Results:  []ir.ValueDef{{Name: "result", Type: &ir.AnyMemRef, PrintAs: "reshape"}},
	Flags:    ir.Speculatable,
	Format:   "$source `(` $shape `)` attr-dict `:` functional-type(operands, results)",
}

var transposeOp = ir.OpDef{
	Name:     "memref.transpose",
	Doc:      "Views a buffer with its dimensions in another order.",
	Example:  "%flipped = memref.transpose %buffer (i, j) -> (j, i) : memref<2x4xf32> to memref<4x2xf32, strided<[1, 4]>>",
	Like:     &viewFamily,
	Operands: []ir.ValueDef{{Name: "in", Type: &stridedMemRef}},
	Results:  []ir.ValueDef{{Name: "result", Type: &stridedMemRef, PrintAs: "transpose"}},
	Props:    []ir.PropDef{{Name: "permutation", Attr: &ir.MapProp}},
	Format:   "$in custom<BareMap>($permutation) attr-dict `:` type($in) `to` type($result)",
}

var viewOp = ir.OpDef{
	Name:    "memref.view",
	Doc:     "Views a buffer of bytes, from some byte on, as a contiguous buffer of any shape and element type.",
	Example: "%floats = memref.view %bytes[%shift][%n] : memref<2048xi8> to memref<?x4xf32>",
	Like:    &viewFamily,
	Operands: []ir.ValueDef{
		{Name: "source", Type: &byteBuffer},
		{Name: "byte_shift", Type: &ir.OnlyIndex},
		shaping.Sizes,
	},
	Results: []ir.ValueDef{{Name: "result", Type: &ir.AnyRankedMemRef, PrintAs: "view"}},
	Format:  "$source `[` $byte_shift `]` `` `[` $sizes `]` attr-dict `:` type($source) `to` type($result)",
}
