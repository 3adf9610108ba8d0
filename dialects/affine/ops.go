// Package affine declares loops, conditionals and memory accesses whose bounds and subscripts are affine functions of
// loop indices (dims) and of values that stay fixed (symbols), so that their dependences can be computed exactly.
package affine

import (
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/ir"
)

//go:generate go run github.com/strata-compiler/strata/tools/opgen

// Dialect is the affine dialect.
type Dialect struct{}

var (
	anyResults  = []ir.ValueDef{{Name: "results", Arity: ir.Variadic}}
	indexResult = []ir.ValueDef{{Name: "result", Type: &ir.OnlyIndex}}
	indices     = ir.ValueDef{Name: "indices", Type: &ir.OnlyIndex, Arity: ir.Variadic}
	mapOperands = ir.ValueDef{Name: "mapOperands", Type: &ir.OnlyIndex, Arity: ir.Variadic}
	readBuffer  = ir.ValueDef{Name: "memref", Type: &ir.AnyRankedMemRef, Effects: ir.Read}
	written     = ir.ValueDef{Name: "memref", Type: &ir.AnyRankedMemRef, Effects: ir.Write}
	mapProp     = ir.PropDef{Name: "map", Attr: &ir.MapProp}
	yields      = []ir.Trait{ir.ImplicitTerminator{Kind: &YieldKind}}

	vectorWithDims = ir.TypeConstraint{
		Summary: "vector of any type values", In: ir.InVector,
		Is: func(t ir.Type) bool { return len(ir.ShapeOf(t)) > 0 },
	}
)

var applyOp = ir.OpDef{
	Name:     "affine.apply",
	Doc:      "Evaluates a map that has one result.",
	Example:  "%k = affine.apply affine_map<(i)[n] -> (i * 4 + n)>(%i)[%n]",
	Operands: []ir.ValueDef{mapOperands},
	Results:  indexResult,
	Props:    []ir.PropDef{mapProp},
	Flags:    ir.Pure,
	Format:   "custom<Applied>($map, $mapOperands) attr-dict",
}

var extremumFamily = ir.OpDef{
	Embed:    extremum{},
	Operands: []ir.ValueDef{{Name: "operands", Type: &ir.OnlyIndex, Arity: ir.Variadic}},
	Results:  indexResult,
	Props:    []ir.PropDef{mapProp},
	Flags:    ir.Pure,
	Format:   "custom<LooselyApplied>($map, $operands) attr-dict",
}

var minOp = ir.OpDef{
	Name:    "affine.min",
	Doc:     "Gives the least of a map's results.",
	Example: "%size = affine.min affine_map<(i)[n] -> (8, n - i)>(%i)[%n]",
	Like:    &extremumFamily,
}

var maxOp = ir.OpDef{
	Name:    "affine.max",
	Doc:     "Gives the greatest of a map's results.",
	Example: "%start = affine.max affine_map<(i) -> (0, i - 1)>(%i)",
	Like:    &extremumFamily,
}

var forOp = ir.OpDef{
	Name:    "affine.for",
	Doc:     "Runs its body in constant steps from the greatest result of one map to just below the least of another.",
	Example: "affine.for %i = 0 to %n step 2 {\n}",
	Operands: []ir.ValueDef{
		{Name: "lowerBoundOperands", Type: &ir.OnlyIndex, Arity: ir.Variadic},
		{Name: "upperBoundOperands", Type: &ir.OnlyIndex, Arity: ir.Variadic},
		{Name: "inits", Arity: ir.Variadic},
	},
	Results: anyResults,
	Props: []ir.PropDef{
		{Name: "lowerBoundMap", Attr: &ir.MapProp},
		{Name: "upperBoundMap", Attr: &ir.MapProp},
		{Name: "step", Attr: &ir.IndexProp},
	},
	Regions: []ir.RegionDef{{Name: "region", OneBlock: true}},
	Flags:   ir.RecursiveEffects | ir.SingleBlock | ir.AllocationScope,
	Traits:  yields,
	Embed:   host{},
}

var ifOp = ir.OpDef{
	Name:     "affine.if",
	Doc:      "Runs its first region if a point lies in an integer set, and otherwise its second.",
	Example:  "affine.if affine_set<(i)[n] : (n - i - 1 >= 0)>(%i)[%n] {\n}",
	Operands: []ir.ValueDef{{Name: "operands", Arity: ir.Variadic}},
	Results:  anyResults,
	Props:    []ir.PropDef{{Name: "condition", Attr: &ir.SetProp}},
	Regions:  []ir.RegionDef{{Name: "thenRegion", OneBlock: true}, {Name: "elseRegion"}},
	Flags:    ir.RecursiveEffects | ir.Speculatable | ir.SingleBlock | ir.NoRegionArguments,
	Traits:   yields,
	Embed:    host{},
}

var (
	reductionsProp = ir.AttrKind[[]arith.AtomicRMWKind]{
		Summary: "Reduction ops",
		Is:      func(a ir.Attr) bool { return ir.IsArrayOf(a, arith.AtomicRMWKinds.Accepts) },
		Decode:  func(a ir.Attr) []arith.AtomicRMWKind { return ir.DecodeArray(a, arith.AtomicRMWKinds.Get) },
		Encode:  func(kinds []arith.AtomicRMWKind) ir.Attr { return ir.ArrayOf(kinds, arith.AtomicRMWKinds.Make) },
	}
	groupsProp = ir.AttrKind[[]int64]{
		Summary: "32-bit signless integer elements attribute", Is: isGroupSizes, Decode: decodeGroupSizes,
		Encode: func(sizes []int64) ir.Attr {
			return ir.DenseInts(ir.Tensor([]int64{int64(len(sizes))}, ir.I32), sizes...)
		},
	}
)

var parallelOp = ir.OpDef{
	Name:     "affine.parallel",
	Doc:      "Runs its body for each point of a grid, in any order, and reduces the values that it yields.",
	Example:  "affine.parallel (%i, %j) = (0, 0) to (symbol(%n), 8) {\n}",
	Operands: []ir.ValueDef{mapOperands},
	Results:  anyResults,
	Props: []ir.PropDef{
		{Name: "reductions", Attr: &reductionsProp},
		{Name: "lowerBoundsMap", Attr: &ir.MapProp},
		{Name: "lowerBoundsGroups", Attr: &groupsProp},
		{Name: "upperBoundsMap", Attr: &ir.MapProp},
		{Name: "upperBoundsGroups", Attr: &groupsProp},
		{Name: "steps", Attr: &ir.I64List},
	},
	Regions: []ir.RegionDef{{Name: "region", OneBlock: true}},
	Flags:   ir.RecursiveEffects | ir.Speculatable | ir.SingleBlock | ir.AllocationScope,
	Traits:  yields,
	Embed:   host{},
}

var yieldOp = ir.OpDef{
	Name:     "affine.yield",
	Doc:      "Ends a region, and passes values to the op around it.",
	Example:  "affine.yield %x : f32",
	Operands: []ir.ValueDef{{Name: "operands", Arity: ir.Variadic}},
	Flags:    ir.Pure | ir.Terminator | ir.ReturnLike,
	Traits:   []ir.Trait{ir.HasParent{"affine.for", "affine.if", "affine.parallel"}},
	Format:   "attr-dict ($operands^ `:` type($operands))?",
}

const element = "$memref `` custom<Subscripts>($map, $indices)"

var loadOp = ir.OpDef{
	Name:     "affine.load",
	Doc:      "Reads one element.",
	Example:  "%x = affine.load %buffer[%i + 1, symbol(%n)] : memref<8x?xf32>",
	Embed:    access{},
	Operands: []ir.ValueDef{readBuffer, indices},
	Results:  []ir.ValueDef{{Name: "result"}},
	Props:    []ir.PropDef{mapProp},
	Traits:   []ir.Trait{ir.TypeFrom{To: "result", From: "memref", Derive: ir.ElemOf, Summary: "result type must match element type of memref"}},
	Format:   element + " attr-dict `:` type($memref)",
}

var storeOp = ir.OpDef{
	Name:     "affine.store",
	Doc:      "Writes one element.",
	Example:  "affine.store %x, %buffer[%i + 1] : memref<8xf32>",
	Embed:    access{},
	Operands: []ir.ValueDef{{Name: "value"}, written, indices},
	Props:    []ir.PropDef{mapProp},
	Traits: []ir.Trait{
		ir.TypeFrom{To: "value", From: "memref", Derive: ir.ElemOf, Summary: "value to store must have the same type as memref element type"},
	},
	Format: "$value `,` " + element + " attr-dict `:` type($memref)",
}

var vectorLoadOp = ir.OpDef{
	Name:     "affine.vector_load",
	Doc:      "Reads a vector of neighbouring elements.",
	Example:  "%v = affine.vector_load %buffer[%i * 4] : memref<64xf32>, vector<4xf32>",
	Embed:    access{},
	Operands: []ir.ValueDef{readBuffer, indices},
	Results:  []ir.ValueDef{{Name: "result", Type: &vectorWithDims}},
	Props:    []ir.PropDef{mapProp},
	Traits:   []ir.Trait{ir.SameElementType{"memref", "result"}},
	Format:   element + " attr-dict `:` type($memref) `,` type($result)",
}

var vectorStoreOp = ir.OpDef{
	Name:     "affine.vector_store",
	Doc:      "Writes a vector of neighbouring elements.",
	Example:  "affine.vector_store %v, %buffer[%i * 4] : memref<64xf32>, vector<4xf32>",
	Embed:    access{},
	Operands: []ir.ValueDef{{Name: "value", Type: &vectorWithDims}, written, indices},
	Props:    []ir.PropDef{mapProp},
	Traits:   []ir.Trait{ir.SameElementType{"memref", "value"}},
	Format:   "$value `,` " + element + " attr-dict `:` type($memref) `,` type($value)",
}

var prefetchOp = ir.OpDef{
	Name:     "affine.prefetch",
	Doc:      "Hints that an element will soon be read or written.",
	Example:  "affine.prefetch %buffer[%i + 8], read, locality<3>, data : memref<64xf32>",
	Embed:    access{},
	Operands: []ir.ValueDef{{Name: "memref", Type: &ir.AnyRankedMemRef}, indices},
	Props: []ir.PropDef{
		mapProp,
		{Name: "isWrite", Attr: &ir.BoolProp},
		{Name: "localityHint", Attr: &memref.LocalityProp},
		{Name: "isDataCache", Attr: &ir.BoolProp},
	},
	Format: element + " `,` custom<Hints>($isWrite, $localityHint, $isDataCache) attr-dict `:` type($memref)",
}

var dmaFamily = ir.OpDef{Embed: dma{}, Operands: []ir.ValueDef{{Name: "operands", Arity: ir.Variadic}}}

var dmaStartOp = ir.OpDef{
	Name:    "affine.dma_start",
	Doc:     "Starts to copy elements between buffers, and signals on a tag when they have arrived.",
	Example: "affine.dma_start %from[%i * 8], %to[0], %tag[0], %n : memref<64xf32>, memref<8xf32, 1>, memref<1xi32>",
	Like:    &dmaFamily,
}

var dmaWaitOp = ir.OpDef{
	Name:    "affine.dma_wait",
	Doc:     "Waits for the transfer that signals on a tag.",
	Example: "affine.dma_wait %tag[0], %n : memref<1xi32>",
	Like:    &dmaFamily,
}

var (
	dynamicBasis = ir.ValueDef{Name: "dynamic_basis", Type: &ir.OnlyIndex, Arity: ir.Variadic}
	multiIndex   = ir.ValueDef{Name: "multi_index", Type: &ir.OnlyIndex, Arity: ir.Variadic}
	linearIndex  = ir.ValueDef{Name: "linear_index", Type: &ir.OnlyIndex}
	staticBasis  = ir.PropDef{Name: "static_basis", Attr: &ir.I64Array}
)

// flagProp is MLIR's UnitProp, which the generic form shows as false when it is not set.
var flagProp = ir.AttrKind[bool]{
	Summary: "unit property", Spell: ir.Spelling{Unit: true},
	Is:     func(a ir.Attr) bool { return a == ir.Unit || ir.BoolProp.Is(a) },
	Decode: func(a ir.Attr) bool { return !ir.IsZero(a) },
	Encode: func(set bool) ir.Attr {
		if set {
			return ir.Unit
		}
		return ir.Bool(false)
	},
}

var delinearizeIndexOp = ir.OpDef{
	Name:     "affine.delinearize_index",
	Doc:      "Splits a row-major position into an index for each dimension of a basis, whose first size may be left out.",
	Example:  "%at:2 = affine.delinearize_index %position into (4, %n) : index, index",
	Embed:    basisOp{},
	Operands: []ir.ValueDef{linearIndex, dynamicBasis},
	Results:  []ir.ValueDef{multiIndex},
	Props:    []ir.PropDef{staticBasis},
	Flags:    ir.Pure,
	Format:   "$linear_index `into` custom<Basis>($dynamic_basis, $static_basis) attr-dict `:` type($multi_index)",
}

var linearizeIndexOp = ir.OpDef{
	Name:     "affine.linearize_index",
	Doc:      "Joins indices into a row-major position. If they are disjoint, each is less than its size in the basis.",
	Example:  "%position = affine.linearize_index disjoint [%i, %j] by (4, %n) : index",
	Embed:    basisOp{},
	Operands: []ir.ValueDef{multiIndex, dynamicBasis},
	Results:  []ir.ValueDef{linearIndex},
	Props:    []ir.PropDef{staticBasis, {Name: "disjoint", Attr: &flagProp, Default: false}},
	Flags:    ir.Pure,
	Format: "(`disjoint` $disjoint^)? ` ` `[` $multi_index `]` `by` custom<Basis>($dynamic_basis, $static_basis)" +
		" attr-dict `:` type($linear_index)",
}
