// Package linalg declares ops on whole tensors or buffers. Most are [Structured]: a nest of loops, a map from the loops
// to each operand's element, and a body that computes one element of each output. A named op's maps and body follow
// from the formula in its declaration.
package linalg

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
)

//go:generate go run github.com/strata-compiler/strata/tools/opgen

// Dialect is the linalg dialect.
type Dialect struct{}

var (
	tensorOrMemRef = ir.TypeConstraint{Summary: "ranked tensor or memref of any type values", In: ir.InRankedTensor | ir.InRankedMemRef}

	increasingDims = ir.AttrKind[[]int64]{
		Summary: "i64 dense array attribute should be in increasing order",
		Is: func(a ir.Attr) bool {
			return ir.I64Array.Is(a) && slices.IsSortedFunc(ir.I64Array.Decode(a), func(next, prev int64) int {
				if next <= prev {
					return -1
				}
				return 1
			})
		},
		Decode: func(a ir.Attr) []int64 { return ir.I64Array.Decode(a) },
		Encode: func(dims []int64) ir.Attr { return ir.I64Array.Encode(dims) },
	}
	window1D = ir.AttrKind[*ir.DenseAttr]{Summary: windowSummary + "[1]", Is: func(a ir.Attr) bool { return isI64Vector(a, 1) }}
	window2D = ir.AttrKind[*ir.DenseAttr]{Summary: windowSummary + "[2]", Is: func(a ir.Attr) bool { return isI64Vector(a, 2) }}
	window3D = ir.AttrKind[*ir.DenseAttr]{Summary: windowSummary + "[3]", Is: func(a ir.Attr) bool { return isI64Vector(a, 3) }}

	castProp = ir.PropDef{Name: "cast", Attr: &typeFn, Optional: true, Default: "cast_signed"}
	mapsProp = ir.PropDef{Name: "indexing_maps", Attr: &ir.MapList}
)

const windowSummary = "64-bit signless int elements attribute of shape "

func isI64Vector(a ir.Attr, length int64) bool {
	t := a.(*ir.DenseAttr).ShapedType()
	return t.Elem() == ir.I64 && slices.Equal(t.Shape(), []int64{length})
}

var structured = ir.OpDef{
	Embed:    StructuredOp{},
	Operands: []ir.ValueDef{{Name: "inputs", Arity: ir.Variadic}, {Name: "outputs", Type: &ir.AnyShaped, Arity: ir.Variadic}},
	Results:  []ir.ValueDef{{Name: "result_tensors", Type: &ir.AnyRankedTensor, Arity: ir.Variadic}},
	Regions:  []ir.RegionDef{{Name: "region"}},
	Flags:    ir.RecursiveEffects,
	Traits:   []ir.Trait{ir.ImplicitTerminator{Kind: &YieldKind}},
}

var (
	named = ir.OpDef{Like: &structured, Embed: NamedOp{}}
	// Without indexing_maps, an op has those of its formula.
	matmulLike = ir.OpDef{
		Like: &named, Embed: MatmulLike{},
		Props: []ir.PropDef{{Name: "indexing_maps", Attr: &ir.MapList, Optional: true}, castProp},
	}
	windowed1D = ir.OpDef{Like: &named, Props: []ir.PropDef{
		{Name: "strides", Attr: &window1D, Optional: true}, {Name: "dilations", Attr: &window1D, Optional: true},
	}}
	windowed2D = ir.OpDef{Like: &named, Props: []ir.PropDef{
		{Name: "strides", Attr: &window2D, Optional: true}, {Name: "dilations", Attr: &window2D, Optional: true},
	}}
	windowed3D = ir.OpDef{Like: &named, Props: []ir.PropDef{
		{Name: "strides", Attr: &window3D, Optional: true}, {Name: "dilations", Attr: &window3D, Optional: true},
	}}
	rearranging = ir.OpDef{
		Like: &structured, Embed: Rearrangement{},
		Operands: []ir.ValueDef{{Name: "input", Type: &tensorOrMemRef}, {Name: "init", Type: &tensorOrMemRef}},
		Regions:  []ir.RegionDef{{Name: "region", OneBlock: true}},
	}
)

var genericOp = ir.OpDef{
	Name: "linalg.generic", Like: &structured,
	Doc: "Runs its body at each point of a nest of loops, on the element of each operand that its indexing map picks.",
	Example: "linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>], " +
		`iterator_types = ["parallel", "reduction"]}` + "\n    ins(%a : memref<4x8xf32>) outs(%sums : memref<4xf32>) {\n" +
		"^bb0(%in: f32, %out: f32):\n  %sum = arith.addf %out, %in : f32\n  linalg.yield %sum : f32\n}",
	Props: []ir.PropDef{
		mapsProp, {Name: "iterator_types", Attr: &iteratorList},
		{Name: "doc", Attr: &ir.StringProp, Optional: true}, {Name: "library_call", Attr: &ir.StringProp, Optional: true},
	},
}

var yieldOp = ir.OpDef{
	Name:     "linalg.yield",
	Doc:      "Gives the new element of each output of the structured op around it.",
	Example:  "linalg.yield %sum : f32",
	Operands: []ir.ValueDef{{Name: "values", Arity: ir.Variadic}},
	Flags:    ir.Pure | ir.ReturnLike | ir.Terminator,
	Format:   "($values^)? attr-dict (`:` type($values)^)?",
}

var indexOp = ir.OpDef{
	Name:    "linalg.index",
	Doc:     "Gives the position of one loop of the structured op around it.",
	Example: "%i = linalg.index 0 : index",
	Results: []ir.ValueDef{{Name: "result", Type: &ir.OnlyIndex}},
	Props:   []ir.PropDef{{Name: "dim", Attr: &ir.I64Prop}},
	Flags:   ir.Pure,
	Format:  "$dim attr-dict `:` type($result)",
}

var mapOp = ir.OpDef{
	Name: "linalg.map", Like: &structured,
	Doc:      "Computes each element from those at the same position in inputs of the same shape.",
	Example:  "%sum = linalg.map { arith.addf } ins(%a, %b : tensor<4xf32>, tensor<4xf32>) outs(%init : tensor<4xf32>)",
	Operands: []ir.ValueDef{{Name: "inputs", Type: &tensorOrMemRef, Arity: ir.Variadic}, {Name: "init", Type: &tensorOrMemRef}},
	Results:  []ir.ValueDef{{Name: "result", Type: &ir.AnyTensor, Arity: ir.Variadic, PrintAs: "mapped"}},
	Regions:  []ir.RegionDef{{Name: "mapper", OneBlock: true}},
}

var reduceOp = ir.OpDef{
	Name: "linalg.reduce", Like: &structured,
	Doc:     "Combines the elements along some dimensions into the outputs, which lack those dimensions.",
	Example: "%sums = linalg.reduce { arith.addf } ins(%a : tensor<4x8xf32>) outs(%zeros : tensor<4xf32>) dimensions = [1]",
	Operands: []ir.ValueDef{
		{Name: "inputs", Type: &tensorOrMemRef, Arity: ir.Variadic}, {Name: "inits", Type: &tensorOrMemRef, Arity: ir.Variadic},
	},
	Results: []ir.ValueDef{{Name: "results", Type: &ir.AnyTensor, Arity: ir.Variadic, PrintAs: "reduced"}},
	Props:   []ir.PropDef{{Name: "dimensions", Attr: &increasingDims}},
	Regions: []ir.RegionDef{{Name: "combiner", OneBlock: true}},
	Flags:   ir.SameVariadicSize,
}

var transposeOp = ir.OpDef{
	Name: "linalg.transpose", Like: &rearranging,
	Doc:     "Reorders dimensions: dimension i of the output is dimension permutation[i] of the input.",
	Example: "%t = linalg.transpose ins(%a : tensor<4x8xf32>) outs(%init : tensor<8x4xf32>) permutation = [1, 0]",
	Results: []ir.ValueDef{{Name: "result", Type: &ir.AnyTensor, Arity: ir.Variadic, PrintAs: "transposed"}},
	Props:   []ir.PropDef{{Name: "permutation", Attr: &ir.I64Array}},
}

var broadcastOp = ir.OpDef{
	Name: "linalg.broadcast", Like: &rearranging,
	Doc:     "Repeats the input along the listed dimensions of the output, which the input lacks.",
	Example: "%rows = linalg.broadcast ins(%row : tensor<8xf32>) outs(%init : tensor<4x8xf32>) dimensions = [0]",
	Results: []ir.ValueDef{{Name: "result", Type: &ir.AnyTensor, Arity: ir.Variadic, PrintAs: "broadcasted"}},
	Props:   []ir.PropDef{{Name: "dimensions", Attr: &ir.I64Array}},
}

var copyOp = ir.OpDef{
	Name: "linalg.copy", Like: &named,
	Doc:     "Copies each element, converted to the output's element type.",
	Example: "linalg.copy" + unaryExample,
	Props:   []ir.PropDef{castProp},
	Traits:  []ir.Trait{formula{body: convert}},
}

var fillOp = ir.OpDef{
	Name: "linalg.fill", Like: &named,
	Doc:     "Sets every element to one value.",
	Example: "%zeros = linalg.fill ins(%zero : f32) outs(%init : tensor<4xf32>) -> tensor<4xf32>",
	Traits:  []ir.Trait{formula{body: forward}},
}

var fillRng2DOp = ir.OpDef{
	Name: "linalg.fill_rng_2d", Like: &named,
	Doc:     "Fills a matrix with pseudo-random numbers between two bounds, which depend only on a seed and the position.",
	Example: "linalg.fill_rng_2d ins(%min, %max, %seed : f64, f64, i32) outs(%out : memref<4x8xf32>)",
	Traits:  []ir.Trait{formula{loops: "mn", maps: "(), (), () -> m n", body: random}},
}

var elementwiseOp = ir.OpDef{
	Name: "linalg.elementwise", Like: &named,
	Doc:     "Applies the function that kind names to each element. Indexing maps may transpose or broadcast the inputs.",
	Example: "linalg.elementwise kind=#linalg.elementwise_kind<add>" + binaryExample,
	Props:   []ir.PropDef{mapsProp, {Name: "kind", Attr: &elementwiseKind}},
	Traits:  []ir.Trait{formula{body: applyFn}},
}

var contractOp = ir.OpDef{
	Name: "linalg.contract", Like: &named,
	Doc: "Adds to the output the products of two inputs, summed over the loops that the output's indexing map lacks.",
	Example: "linalg.contract indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>]\n" +
		"    ins(%a, %x : memref<4x8xf32>, memref<8xf32>) outs(%y : memref<4xf32>)",
	Props:  []ir.PropDef{mapsProp, castProp},
	Traits: []ir.Trait{formula{body: mulAdd}},
}
