// Package tensor declares the ops that make, read, slice and reshape tensors, which are immutable values.
package tensor

import (
	"github.com/strata-compiler/strata/dialects/shaping"
	"github.com/strata-compiler/strata/ir"
)

//go:generate go run github.com/strata-compiler/strata/tools/opgen

// Dialect is the tensor dialect.
type Dialect struct{}

var (
	numberTensor = ir.TypeConstraint{
		Summary: "tensor of signless integer or unsigned integer or signed integer or floating-point values",
		In:      ir.InTensor, Elem: &ir.TypeConstraint{AnyOf: []*ir.TypeConstraint{&ir.AnyInt, &ir.AnyFloat}},
	}
	tensorWithDims = ir.TypeConstraint{
		Summary: "non-0-ranked or unranked tensor", In: ir.InTensor,
		Is: func(t ir.Type) bool { return !t.(ir.Shaped).HasRank() || len(ir.ShapeOf(t)) > 0 },
	}
	staticTensor = ir.TypeConstraint{
		Summary: "statically shaped tensor of any type values", In: ir.InRankedTensor,
		Is: func(t ir.Type) bool { return ir.HasStaticShape(t.(ir.Shaped)) },
	}
	indexTensor = ir.TypeConstraint{
		Summary: "ranked tensor of signless integer or index values", In: ir.InRankedTensor, Elem: &ir.AnySignlessIntOrIndex,
	}
	shapeTensor = ir.TypeConstraint{
		Summary: "1D tensor of signless integer or index values", In: ir.InTensor, Elem: &ir.AnySignlessIntOrIndex, Ranks: []int{1},
	}

	rankedSource = ir.ValueDef{Name: "source", Type: &ir.AnyRankedTensor}
	rankedDest   = ir.ValueDef{Name: "dest", Type: &ir.AnyRankedTensor}
	indexList    = ir.ValueDef{Name: "indices", Type: &ir.OnlyIndex, Arity: ir.Variadic}
	sizeList     = ir.ValueDef{Name: "dynamicSizes", Type: &ir.OnlyIndex, Arity: ir.Variadic}
	destIsResult = ir.TypeFrom{To: "result", From: "dest", Summary: "result type matches type of dest"}
)

const castFormat = "$source attr-dict `:` type($source) `to` type($dest)"

var bitcastOp = ir.OpDef{
	Name:     "tensor.bitcast",
	Doc:      "Reads each element's bits as another type of the same width.",
	Example:  "%bits = tensor.bitcast %t : tensor<4xf32> to tensor<4xi32>",
	Operands: []ir.ValueDef{{Name: "source", Type: &numberTensor}},
	Results:  []ir.ValueDef{{Name: "dest", Type: &numberTensor}},
	Flags:    ir.Pure,
	Format:   castFormat,
}

var castOp = ir.OpDef{
	Name:     "tensor.cast",
	Doc:      "Changes what a tensor's type says of its shape, and no element.",
	Example:  "%any = tensor.cast %t : tensor<4xf32> to tensor<?xf32>",
	Operands: []ir.ValueDef{{Name: "source", Type: &ir.AnyTensor}},
	Results:  []ir.ValueDef{{Name: "dest", Type: &ir.AnyTensor, PrintAs: "cast"}},
	Flags:    ir.Pure,
	Format:   castFormat,
}

var collapseShapeOp = ir.OpDef{
	Name:     "tensor.collapse_shape",
	Doc:      "Merges each group of consecutive dimensions into one.",
	Example:  "%flat = tensor.collapse_shape %t [[0, 1], [2]] : tensor<2x3x4xf32> into tensor<6x4xf32>",
	Operands: []ir.ValueDef{{Name: "src", Type: &ir.AnyRankedTensor}},
	Results:  []ir.ValueDef{{Name: "result", Type: &ir.AnyRankedTensor, PrintAs: "collapsed"}},
	Props:    []ir.PropDef{{Name: "reassociation", Attr: &shaping.ReassociationProp}},
	Flags:    ir.Pure,
	Format:   "$src $reassociation attr-dict `:` type($src) `into` type($result)",
}

var concatOp = ir.OpDef{
	Name:     "tensor.concat",
	Doc:      "Joins tensors end to end along one dimension.",
	Example:  "%both = tensor.concat dim(0) %a, %b : (tensor<2x4xf32>, tensor<3x4xf32>) -> tensor<5x4xf32>",
	Operands: []ir.ValueDef{{Name: "inputs", Type: &ir.AnyRankedTensor, Arity: ir.Variadic}},
	Results:  []ir.ValueDef{{Name: "result", Type: &ir.AnyRankedTensor, PrintAs: "concat"}},
	Props:    []ir.PropDef{{Name: "dim", Attr: &ir.I64Prop}},
	Flags:    ir.Pure,
	Format:   "`dim` `(` $dim `)` $inputs attr-dict `:` functional-type(operands, results)",
}

var dimOp = ir.OpDef{
	Name:     "tensor.dim",
	Doc:      "Gives the size of one dimension.",
	Example:  "%rows = tensor.dim %t, %c0 : tensor<?x4xf32>",
	Operands: []ir.ValueDef{{Name: "source", Type: &tensorWithDims}, {Name: "index", Type: &ir.OnlyIndex}},
	Results:  []ir.ValueDef{{Name: "result", Type: &ir.OnlyIndex, PrintAs: "dim"}},
	Flags:    ir.NoEffect,
	Format:   "attr-dict $source `,` $index `:` type($source)",
}

var emptyOp = ir.OpDef{
	Name:     "tensor.empty",
	Doc:      "Makes a tensor that has a shape but no particular elements.",
	Example:  "%t = tensor.empty(%rows) : tensor<?x4xf32>",
	Operands: []ir.ValueDef{sizeList},
	Results:  []ir.ValueDef{{Name: "result", Type: &ir.AnyRankedTensor}},
	Flags:    ir.Pure,
	Format:   "`(` $dynamicSizes `)` attr-dict `:` type($result)",
}

var expandShapeOp = ir.OpDef{
	Name:     "tensor.expand_shape",
	Doc:      "Splits each dimension into a group of consecutive ones.",
	Example:  "%rows = tensor.expand_shape %t [[0, 1]] output_shape [%n, 4] : tensor<?xf32> into tensor<?x4xf32>",
	Operands: []ir.ValueDef{{Name: "src", Type: &ir.AnyRankedTensor}, {Name: "output_shape", Type: &ir.OnlyIndex, Arity: ir.Variadic}},
	Results:  []ir.ValueDef{{Name: "result", Type: &ir.AnyRankedTensor, PrintAs: "expanded"}},
	Props:    []ir.PropDef{{Name: "reassociation", Attr: &shaping.ReassociationProp}, {Name: "static_output_shape", Attr: &ir.I64Array}},
	Flags:    ir.Pure,
	Format: "$src $reassociation `output_shape` custom<DynamicIndexList>($output_shape, $static_output_shape) attr-dict " +
		"`:` type($src) `into` type($result)",
}

var extractOp = ir.OpDef{
	Name:     "tensor.extract",
	Doc:      "Reads one element.",
	Example:  "%x = tensor.extract %t[%i, %j] : tensor<4x4xf32>",
	Operands: []ir.ValueDef{{Name: "tensor", Type: &ir.AnyRankedTensor}, indexList},
	Results:  []ir.ValueDef{{Name: "result", PrintAs: "extracted"}},
	Flags:    ir.Pure,
	Traits:   []ir.Trait{ir.TypeFrom{To: "result", From: "tensor", Derive: ir.ElemOf, Summary: "result type matches element type of tensor"}},
	Format:   "$tensor `[` $indices `]` attr-dict `:` type($tensor)",
}

var extractSliceOp = ir.OpDef{
	Name:     "tensor.extract_slice",
	Doc:      "Takes a strided box out of a tensor. The result's type may leave out dimensions of size 1.",
	Example:  "%row = tensor.extract_slice %t[%i, 0] [1, 4] [1, 1] : tensor<8x4xf32> to tensor<4xf32>",
	Like:     &shaping.SliceFamily,
	Operands: []ir.ValueDef{rankedSource, shaping.Offsets, shaping.Sizes, shaping.Strides},
	Results:  []ir.ValueDef{{Name: "result", Type: &ir.AnyRankedTensor, PrintAs: "extracted_slice"}},
	Flags:    ir.Pure,
	Format:   "$source" + shaping.SliceSyntax + "attr-dict `:` type($source) `to` type($result)",
}

var fromElementsOp = ir.OpDef{
	Name:     "tensor.from_elements",
	Doc:      "Makes a tensor of the given elements, in row-major order.",
	Example:  "%pair = tensor.from_elements %a, %b : tensor<2xindex>",
	Operands: []ir.ValueDef{{Name: "elements", Arity: ir.Variadic}},
	Results:  []ir.ValueDef{{Name: "result", Type: &staticTensor, PrintAs: "from_elements"}},
	Flags:    ir.Pure,
	Traits:   []ir.Trait{ir.TypeFrom{To: "elements", From: "result", Derive: ir.ElemOf, Summary: "operand types match result element type"}},
	Format:   "$elements attr-dict `:` type($result)",
}

var gatherOp = ir.OpDef{
	Name:     "tensor.gather",
	Doc:      "Takes the element or slice at each of a tensor of coordinates.",
	Example:  "%rows = tensor.gather %t[%at] gather_dims([0]) : (tensor<8x4xf32>, tensor<3x1xindex>) -> tensor<3x4xf32>",
	Operands: []ir.ValueDef{rankedSource, {Name: "indices", Type: &indexTensor}},
	Results:  []ir.ValueDef{{Name: "result", Type: &ir.AnyRankedTensor, PrintAs: "gather"}},
	Props:    []ir.PropDef{{Name: "gather_dims", Attr: &ir.I64Array}, {Name: "unique", Attr: &ir.UnitProp, Optional: true}},
	Flags:    ir.Pure,
	Format: "$source `[` $indices `]` `gather_dims` `(` $gather_dims `)` (`unique` $unique^)? attr-dict " +
		"`:` functional-type(operands, results)",
}

var generateOp = ir.OpDef{
	Name:     "tensor.generate",
	Doc:      "Makes a tensor by running its body on the indices of each element.",
	Example:  "%iota = tensor.generate %n {\n^bb0(%i: index):\n  tensor.yield %i : index\n} : tensor<?xindex>",
	Operands: []ir.ValueDef{{Name: "dynamicExtents", Type: &ir.OnlyIndex, Arity: ir.Variadic}},
	Results:  []ir.ValueDef{{Name: "result", Type: &ir.AnyRankedTensor, PrintAs: "generated"}},
	Regions:  []ir.RegionDef{{Name: "body", OneBlock: true}},
	Flags:    ir.RecursiveEffects,
	Traits:   []ir.Trait{ir.ImplicitTerminator{Kind: &YieldKind}},
	Format:   "$dynamicExtents $body attr-dict `:` type($result)",
}

var insertOp = ir.OpDef{
	Name:     "tensor.insert",
	Doc:      "Gives a copy of a tensor with one element replaced.",
	Example:  "%new = tensor.insert %x into %t[%i] : tensor<4xf32>",
	Operands: []ir.ValueDef{{Name: "scalar"}, rankedDest, indexList},
	Results:  []ir.ValueDef{{Name: "result", Type: &ir.AnyRankedTensor, PrintAs: "inserted"}},
	Flags:    ir.Pure,
	Traits: []ir.Trait{
		destIsResult, ir.TypeFrom{To: "scalar", From: "dest", Derive: ir.ElemOf, Summary: "scalar type matches element type of dest"},
	},
	Format: "$scalar `into` $dest `[` $indices `]` attr-dict `:` type($dest)",
}

var sliceInsertion = ir.OpDef{
	Like:     &shaping.SliceFamily,
	Embed:    Insertion{},
	Operands: []ir.ValueDef{rankedSource, rankedDest, shaping.Offsets, shaping.Sizes, shaping.Strides},
	Format:   "$source `into` $dest" + shaping.SliceSyntax + "attr-dict `:` type($source) `into` type($dest)",
}

var insertSliceOp = ir.OpDef{
	Name:    "tensor.insert_slice",
	Doc:     "Gives a copy of a tensor with a strided box replaced. The source's type may leave out dimensions of size 1.",
	Example: "%new = tensor.insert_slice %row into %t[%i, 0] [1, 4] [1, 1] : tensor<4xf32> into tensor<8x4xf32>",
	Like:    &sliceInsertion,
	Results: []ir.ValueDef{{Name: "result", Type: &ir.AnyRankedTensor, PrintAs: "inserted_slice"}},
	Flags:   ir.Pure,
	Traits:  []ir.Trait{destIsResult},
}

var padOp = ir.OpDef{
	Name: "tensor.pad",
	Doc:  "Adds elements before and after each dimension, which its body computes from their indices.",
	Example: "%wide = tensor.pad %t low[1] high[%n] {\n^bb0(%i: index):\n  tensor.yield %zero : f32\n} " +
		": tensor<4xf32> to tensor<?xf32>",
	Operands: []ir.ValueDef{
		rankedSource, {Name: "low", Type: &ir.OnlyIndex, Arity: ir.Variadic}, {Name: "high", Type: &ir.OnlyIndex, Arity: ir.Variadic},
	},
	Results: []ir.ValueDef{{Name: "result", Type: &ir.AnyRankedTensor, PrintAs: "padded"}},
	Props: []ir.PropDef{
		{Name: "static_low", Attr: &ir.I64Array}, {Name: "static_high", Attr: &ir.I64Array},
		{Name: "nofold", Attr: &ir.UnitProp, Optional: true},
	},
	Regions: []ir.RegionDef{{Name: "region", OneBlock: true}},
	Flags:   ir.Pure,
	Traits:  []ir.Trait{ir.ImplicitTerminator{Kind: &YieldKind}},
	Format: "$source (`nofold` $nofold^)? `low` `` custom<DynamicIndexList>($low, $static_low) " +
		"`high` `` custom<DynamicIndexList>($high, $static_high) $region attr-dict `:` type($source) `to` type($result)",
}

var parallelInsertSliceOp = ir.OpDef{
	Name:    "tensor.parallel_insert_slice",
	Doc:     "Says which box of a parallel loop's shared result one iteration supplies.",
	Example: "tensor.parallel_insert_slice %row into %shared[%i, 0] [1, 4] [1, 1] : tensor<4xf32> into tensor<8x4xf32>",
	Like:    &sliceInsertion,
}

var rankOp = ir.OpDef{
	Name:     "tensor.rank",
	Doc:      "Gives the number of dimensions.",
	Example:  "%n = tensor.rank %t : tensor<*xf32>",
	Operands: []ir.ValueDef{{Name: "tensor", Type: &ir.AnyTensor}},
	Results:  []ir.ValueDef{{Name: "result", Type: &ir.OnlyIndex, PrintAs: "rank"}},
	Flags:    ir.Pure,
	Format:   "$tensor attr-dict `:` type($tensor)",
}

var reshapeOp = ir.OpDef{
	Name:     "tensor.reshape",
	Doc:      "Gives the same elements, in the same order, the shape that another tensor holds.",
	Example:  "%square = tensor.reshape %t(%shape) : (tensor<16xf32>, tensor<2xindex>) -> tensor<4x4xf32>",
	Operands: []ir.ValueDef{{Name: "source", Type: &ir.AnyTensor}, {Name: "shape", Type: &shapeTensor}},
	Results:  []ir.ValueDef{{Name: "result", Type: &ir.AnyTensor, PrintAs: "reshape"}},
	Flags:    ir.Pure,
	Format:   "$source `(` $shape `)` attr-dict `:` functional-type(operands, results)",
}

var scatterOp = ir.OpDef{
	Name: "tensor.scatter",
	Doc:  "Gives a copy of a tensor with the element or slice at each of a tensor of distinct coordinates replaced.",
	Example: "%new = tensor.scatter %rows into %t[%at] scatter_dims([0]) unique " +
		": (tensor<3x4xf32>, tensor<8x4xf32>, tensor<3x1xindex>) -> tensor<8x4xf32>",
	Operands: []ir.ValueDef{rankedSource, rankedDest, {Name: "indices", Type: &indexTensor}},
	Results:  []ir.ValueDef{{Name: "result", Type: &ir.AnyRankedTensor, PrintAs: "scatter"}},
	Props:    []ir.PropDef{{Name: "scatter_dims", Attr: &ir.I64Array}, {Name: "unique", Attr: &ir.UnitProp, Optional: true}},
	Flags:    ir.Pure,
	Format: "$source `into` $dest `[` $indices `]` `scatter_dims` `(` $scatter_dims `)` (`unique` $unique^)? attr-dict " +
		"`:` functional-type(operands, results)",
}

var splatOp = ir.OpDef{
	Name:     "tensor.splat",
	Doc:      "Makes a tensor whose elements are all one value.",
	Example:  "%t = tensor.splat %x[%rows] : tensor<?x4xf32>",
	Operands: []ir.ValueDef{{Name: "input"}, sizeList},
	Results:  []ir.ValueDef{{Name: "aggregate", Type: &ir.AnyRankedTensor, PrintAs: "splat"}},
	Flags:    ir.Pure,
	Traits:   []ir.Trait{ir.TypeFrom{To: "input", From: "aggregate", Derive: ir.ElemOf, Summary: "operand type matches element type of result"}},
	Format:   "$input (`[` $dynamicSizes^ `]`)? attr-dict `:` type($aggregate)",
}

var yieldOp = ir.OpDef{
	Name:     "tensor.yield",
	Doc:      "Gives the element that the body of a tensor.generate or tensor.pad computed.",
	Example:  "tensor.yield %x : f32",
	Operands: []ir.ValueDef{{Name: "value"}},
	Flags:    ir.Pure | ir.ReturnLike | ir.Terminator,
	Traits:   []ir.Trait{ir.HasParent{"tensor.generate", "tensor.pad"}},
	Format:   "$value attr-dict `:` type($value)",
}
