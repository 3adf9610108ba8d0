package linalg

import "github.com/strata-compiler/strata/ir"

var (
	tensor4D = ir.TypeConstraint{Summary: "4D tensor of any type values", In: ir.InRankedTensor, Ranks: []int{4}}
	tensor6D = ir.TypeConstraint{Summary: "6D tensor of any type values", In: ir.InRankedTensor, Ranks: []int{6}}

	packingSource = ir.ValueDef{Name: "source", Type: &ir.AnyRankedTensor}
	packingDest   = ir.ValueDef{Name: "dest", Type: &ir.AnyRankedTensor}
	innerTiles    = ir.ValueDef{Name: "inner_tiles", Type: &ir.OnlyIndex, Arity: ir.Variadic}
)

var packing = ir.OpDef{
	Embed: Packing{},
	Props: []ir.PropDef{
		{Name: "outer_dims_perm", Attr: &ir.I64Array, Optional: true, Default: noDims},
		{Name: "inner_dims_pos", Attr: &ir.I64Array}, {Name: "static_inner_tiles", Attr: &ir.I64Array},
	},
	Flags:  ir.NoEffect,
	Traits: []ir.Trait{ir.TypeFrom{To: "result", From: "dest", Summary: "result type matches type of dest"}},
}

func noDims() ir.Attr { return ir.I64Array.Make(nil) }

const packingFormat = "(`outer_dims_perm` `=` $outer_dims_perm^)? `inner_dims_pos` `=` $inner_dims_pos `inner_tiles` `=` " +
	"custom<DynamicIndexList>($inner_tiles, $static_inner_tiles) `into` $dest attr-dict `:` type($source) `->` type($dest)"

var packOp = ir.OpDef{
	Name: "linalg.pack", Like: &packing,
	Doc:      "Cuts some dimensions into tiles, which become the innermost dimensions, and may reorder the others.",
	Example:  "%tiles = linalg.pack %t inner_dims_pos = [0, 1] inner_tiles = [2, 4] into %init : tensor<8x8xf32> -> tensor<4x2x2x4xf32>",
	Operands: []ir.ValueDef{packingSource, packingDest, {Name: "padding_value", Arity: ir.Optional}, innerTiles},
	Results:  []ir.ValueDef{{Name: "result", Type: &ir.AnyRankedTensor, PrintAs: "pack"}},
	Format:   "$source (`padding_value` `(` $padding_value^ `:` type($padding_value) `)`)? " + packingFormat,
}

var unPackOp = ir.OpDef{
	Name: "linalg.unpack", Like: &packing,
	Doc:      "Undoes linalg.pack, and drops any padding.",
	Example:  "%t = linalg.unpack %tiles inner_dims_pos = [0, 1] inner_tiles = [2, 4] into %init : tensor<4x2x2x4xf32> -> tensor<8x8xf32>",
	Operands: []ir.ValueDef{packingSource, packingDest, innerTiles},
	Results:  []ir.ValueDef{{Name: "result", Type: &ir.AnyRankedTensor, PrintAs: "unpack"}},
	Format:   "$source " + packingFormat,
}

var softmaxOp = ir.OpDef{
	Name:     "linalg.softmax",
	Doc:      "Gives the exponential of each element, divided by the sum of those along one dimension.",
	Example:  "%p = linalg.softmax dimension(1) ins(%x : tensor<2x8xf32>) outs(%init : tensor<2x8xf32>) -> tensor<2x8xf32>",
	Embed:    Transform{},
	Operands: []ir.ValueDef{{Name: "input", Type: &ir.AnyShaped}, {Name: "output", Type: &ir.AnyShaped}},
	Results:  []ir.ValueDef{{Name: "result", Type: &ir.AnyRankedTensor, Arity: ir.Variadic}},
	Props:    []ir.PropDef{{Name: "dimension", Attr: &ir.I64Prop}},
	Flags:    ir.SameOperandsElementType,
	Format: "attr-dict `dimension` `(` $dimension `)` `ins` `(` $input `:` type($input) `)` `outs` `(` $output `:` type($output) `)` " +
		"(`->` type($result)^)?",
}

var winograd = ir.OpDef{Embed: Transform{}, Props: []ir.PropDef{{Name: "fmr", Attr: &winogradFmr}}, Flags: ir.SameOperandsElementType}

const (
	winogradStart = "attr-dict `fmr` `(` $fmr `)` `ins` `(` "
	winogradEnd   = " `)` `outs` `(` $output `:` type($output) `)` `->` type($result)"
)

var winogradFilterTransformOp = ir.OpDef{
	Name: "linalg.winograd_filter_transform", Like: &winograd,
	Doc: "Takes an FHWC filter into the domain where Winograd's convolution is a product of matrices.",
	Example: "%u = linalg.winograd_filter_transform fmr(F_4_3) ins(%filter : tensor<2x3x3x5xf32>) " +
		"outs(%init : tensor<6x6x5x2xf32>) -> tensor<6x6x5x2xf32>",
	Operands: []ir.ValueDef{{Name: "filter", Type: &tensor4D}, {Name: "output", Type: &tensor4D}},
	Results:  []ir.ValueDef{{Name: "result", Type: &tensor4D}},
	Format:   winogradStart + "$filter `:` type($filter)" + winogradEnd,
}

var winogradInputTransformOp = ir.OpDef{
	Name: "linalg.winograd_input_transform", Like: &winograd,
	Doc: "Takes the tiles of an NHWC input into the domain of Winograd's convolution.",
	Example: "%v = linalg.winograd_input_transform fmr(F_4_3) ins(%image : tensor<2x6x6x5xf32>) " +
		"outs(%init : tensor<6x6x1x1x2x5xf32>) -> tensor<6x6x1x1x2x5xf32>",
	Operands: []ir.ValueDef{{Name: "input", Type: &tensor4D}, {Name: "output", Type: &tensor6D}},
	Results:  []ir.ValueDef{{Name: "result", Type: &tensor6D}},
	Format:   winogradStart + "$input `:` type($input)" + winogradEnd,
}

var winogradOutputTransformOp = ir.OpDef{
	Name: "linalg.winograd_output_transform", Like: &winograd,
	Doc: "Takes the products of Winograd's convolution back to an NHWF output.",
	Example: "%y = linalg.winograd_output_transform fmr(F_4_3) ins(%products : tensor<6x6x1x1x2x2xf32>) " +
		"outs(%init : tensor<2x4x4x2xf32>) -> tensor<2x4x4x2xf32>",
	Operands: []ir.ValueDef{{Name: "value", Type: &tensor6D}, {Name: "output", Type: &tensor4D}},
	Results:  []ir.ValueDef{{Name: "result", Type: &tensor4D}},
	Format:   winogradStart + "$value `:` type($value)" + winogradEnd,
}
