// Package memref declares the ops that allocate, view, read and write buffers.
package memref

import (
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/ir"
)

//go:generate go run github.com/strata-compiler/strata/tools/opgen

// Dialect is the memref dialect.
type Dialect struct{}

// MaterializeConstant implements ir.ConstantMaterializer.
func (Dialect) MaterializeConstant(b *ir.Builder, value ir.Attr, t ir.Type) *ir.Op {
	return arith.Dialect{}.MaterializeConstant(b, value, t)
}

var (
	rank1MemRef  = ir.TypeConstraint{Summary: "1D memref of any type values", In: ir.InRankedMemRef, Ranks: []int{1}}
	intOrFloat   = ir.TypeConstraint{Summary: "signless integer or floating-point", AnyOf: []*ir.TypeConstraint{&ir.AnySignlessInt, &ir.AnyFloat}}
	numberMemRef = ir.TypeConstraint{Summary: "memref of signless integer or floating-point values", In: ir.InRankedMemRef, Elem: &intOrFloat}
	staticMemRef = ir.TypeConstraint{
		Summary: "statically shaped memref of any type values", In: ir.InRankedMemRef,
		Is: func(t ir.Type) bool { return ir.HasStaticShape(t.(ir.Shaped)) },
	}
	memRefWithDims = ir.TypeConstraint{
		Summary: "unranked.memref of any type values or non-0-ranked.memref of any type values", In: ir.InMemRef,
		Is: func(t ir.Type) bool { return !t.(ir.Shaped).HasRank() || len(ir.ShapeOf(t)) > 0 },
	}
)

var (
	memRefTypeProp = ir.AttrKind[*ir.MemRefType]{Summary: "memref type attribute"}
	alignmentProp  = ir.AttrKind[int64]{
		Summary: "64-bit signless integer attribute whose value is positive and whose value is a power of two > 0",
		Spell:   ir.Spelling{Type: ir.I64}, Decode: ir.DecodeInt,
		Is:     func(a ir.Attr) bool { return ir.IsIntegerOf(a, ir.I64) && isPowerOfTwo(ir.DecodeInt(a)) },
		Encode: func(n int64) ir.Attr { return ir.Integer(ir.I64, n) },
	}
	// LocalityProp is the kind of a prefetch's hint, from 0 for no locality to 3 for the most.
	LocalityProp = ir.AttrKind[int64]{
		Summary: "32-bit signless integer attribute whose minimum value is 0 whose maximum value is 3",
		Spell:   ir.Spelling{Type: ir.I32}, Decode: ir.DecodeInt,
		Is:     func(a ir.Attr) bool { return ir.IsIntegerOf(a, ir.I32) && uint64(ir.DecodeInt(a)) <= 3 },
		Encode: func(n int64) ir.Attr { return ir.Integer(ir.I32, n) },
	}
)

func isPowerOfTwo(n int64) bool { return n > 0 && n&(n-1) == 0 }

var (
	alignment   = ir.PropDef{Name: "alignment", Attr: &alignmentProp, Optional: true}
	accessProps = []ir.PropDef{{Name: "nontemporal", Attr: &ir.BoolProp, Optional: true, Default: false}, alignment}
	indices     = ir.ValueDef{Name: "indices", Type: &ir.OnlyIndex, Arity: ir.Variadic}
	updated     = ir.ValueDef{Name: "memref", Type: &numberMemRef, Effects: ir.Read | ir.Write}
	anyResults  = []ir.ValueDef{{Name: "results", Arity: ir.Variadic}}
)

var allocFamily = ir.OpDef{
	Embed: allocation{},
	Operands: []ir.ValueDef{
		{Name: "dynamicSizes", Type: &ir.OnlyIndex, Arity: ir.Variadic},
		{Name: "symbolOperands", Type: &ir.OnlyIndex, Arity: ir.Variadic},
	},
	Props:  []ir.PropDef{alignment},
	Format: "`(` $dynamicSizes `)` (`` `[` $symbolOperands^ `]`)? attr-dict `:` type($memref)",
}

var allocOp = ir.OpDef{
	Name:    "memref.alloc",
	Doc:     "Allocates a buffer on the heap.",
	Example: "%buffer = memref.alloc(%n) : memref<8x?xf32>",
	Like:    &allocFamily,
	Results: []ir.ValueDef{{Name: "memref", Type: &ir.AnyRankedMemRef, Effects: ir.Allocate, PrintAs: "alloc"}},
}

var allocaOp = ir.OpDef{
	Name:    "memref.alloca",
	Doc:     "Allocates a buffer that lives until control leaves the nearest allocation scope.",
	Example: "%buffer = memref.alloca(%n) : memref<8x?xf32>",
	Like:    &allocFamily,
	Results: []ir.ValueDef{{Name: "memref", Type: &ir.AnyRankedMemRef, Effects: ir.Allocate, PrintAs: "alloca"}},
}

var reallocOp = ir.OpDef{
	Name:    "memref.realloc",
	Doc:     "Replaces a buffer with one of another size that starts with the same elements.",
	Example: "%larger = memref.realloc %buffer(%n) : memref<4xf32> to memref<?xf32>",
	Operands: []ir.ValueDef{
		{Name: "source", Type: &rank1MemRef, Effects: ir.Free},
		{Name: "dynamicResultSize", Type: &ir.OnlyIndex, Arity: ir.Optional},
	},
	Results: []ir.ValueDef{{Name: "result", Type: &rank1MemRef, Effects: ir.Allocate}},
	Props:   []ir.PropDef{alignment},
	Format:  "$source (`(` $dynamicResultSize^ `)`)? attr-dict `:` type($source) `to` type($result)",
}

var deallocOp = ir.OpDef{
	Name:     "memref.dealloc",
	Doc:      "Frees a buffer that was allocated on the heap.",
	Example:  "memref.dealloc %buffer : memref<8xf32>",
	Embed:    castBlind{},
	Operands: []ir.ValueDef{{Name: "memref", Type: &ir.AnyMemRef, Effects: ir.Free}},
	Format:   "$memref attr-dict `:` type($memref)",
}

var allocaScopeOp = ir.OpDef{
	Name:    "memref.alloca_scope",
	Doc:     "Runs a region, and then frees what memref.alloca allocated in it.",
	Example: "memref.alloca_scope {\n}",
	Results: anyResults,
	Regions: []ir.RegionDef{{Name: "bodyRegion", OneBlock: true}},
	Flags:   ir.AllocationScope | ir.SingleBlock | ir.RecursiveEffects | ir.NoRegionArguments,
	Traits:  []ir.Trait{ir.ImplicitTerminator{Kind: &AllocaScopeReturnKind}},
}

var allocaScopeReturnOp = ir.OpDef{
	Name:     "memref.alloca_scope.return",
	Doc:      "Ends an allocation scope, and gives its results.",
	Example:  "memref.alloca_scope.return %x : f32",
	Operands: anyResults,
	Flags:    ir.Pure | ir.Terminator | ir.ReturnLike,
	Traits:   []ir.Trait{ir.HasParent{"memref.alloca_scope"}},
	Format:   "attr-dict ($results^ `:` type($results))?",
}

var globalOp = ir.OpDef{
	Name:    "memref.global",
	Doc:     "Declares or defines a named buffer that lives as long as the program.",
	Example: `memref.global "private" constant @table : memref<2xi32> = dense<[1, 2]>`,
	Props: []ir.PropDef{
		{Name: "sym_name", Attr: &ir.SymbolNameProp},
		{Name: "sym_visibility", Attr: &ir.StringProp, Optional: true},
		{Name: "type", Attr: &memRefTypeProp},
		{Name: "initial_value", Attr: &ir.AnyAttr, Optional: true},
		{Name: "constant", Attr: &ir.UnitProp, Optional: true},
		alignment,
	},
	Flags:  ir.Symbol,
	Format: "($sym_visibility^)? (`constant` $constant^)? $sym_name `:` custom<Contents>($type, $initial_value) attr-dict",
}

var getGlobalOp = ir.OpDef{
	Name:    "memref.get_global",
	Doc:     "Gives the buffer of a global.",
	Example: "%table = memref.get_global @table : memref<2xi32>",
	Results: []ir.ValueDef{{Name: "result", Type: &staticMemRef}},
	Props:   []ir.PropDef{{Name: "name", Attr: &ir.FlatSymbolRefProp}},
	Flags:   ir.Pure,
	Format:  "$name `:` type($result) attr-dict",
}

var loadOp = ir.OpDef{
	Name:     "memref.load",
	Doc:      "Reads one element.",
	Example:  "%x = memref.load %buffer[%i, %j] : memref<8x?xf32>",
	Embed:    castBlind{},
	Operands: []ir.ValueDef{{Name: "memref", Type: &ir.AnyRankedMemRef, Effects: ir.Read}, indices},
	Results:  []ir.ValueDef{{Name: "result"}},
	Props:    accessProps,
	Traits:   []ir.Trait{ir.TypeFrom{To: "result", From: "memref", Derive: ir.ElemOf, Summary: "result type matches element type of 'memref'"}},
	Format:   "$memref `[` $indices `]` attr-dict `:` type($memref)",
}

var storeOp = ir.OpDef{
	Name:     "memref.store",
	Doc:      "Writes one element.",
	Example:  "memref.store %x, %buffer[%i, %j] : memref<8x?xf32>",
	Operands: []ir.ValueDef{{Name: "value"}, {Name: "memref", Type: &ir.AnyRankedMemRef, Effects: ir.Write}, indices},
	Props:    accessProps,
	Traits:   []ir.Trait{ir.TypeFrom{To: "value", From: "memref", Derive: ir.ElemOf, Summary: "type of 'value' matches element type of 'memref'"}},
	Format:   "$value `,` $memref `[` $indices `]` attr-dict `:` type($memref)",
}

var copyOp = ir.OpDef{
	Name:     "memref.copy",
	Doc:      "Copies every element to a buffer of the same shape, whose layout may differ.",
	Example:  "memref.copy %from, %to : memref<?xf32> to memref<?xf32>",
	Operands: []ir.ValueDef{{Name: "source", Type: &ir.AnyMemRef, Effects: ir.Read}, {Name: "target", Type: &ir.AnyMemRef, Effects: ir.Write}},
	Flags:    ir.SameOperandsElementType | ir.SameOperandsShape,
	Format:   "$source `,` $target attr-dict `:` type($source) `to` type($target)",
}

var atomicRMWOp = ir.OpDef{
	Name:     "memref.atomic_rmw",
	Doc:      "Combines a value into an element in one indivisible step, and gives what the element was.",
	Example:  "%old = memref.atomic_rmw addf %x, %buffer[%i] : (f32, memref<8xf32>) -> f32",
	Embed:    castBlind{},
	Operands: []ir.ValueDef{{Name: "value", Type: &intOrFloat}, updated, indices},
	Results:  []ir.ValueDef{{Name: "result", Type: &intOrFloat}},
	Props:    []ir.PropDef{{Name: "kind", Attr: &arith.AtomicRMWKinds}},
	Traits: []ir.Trait{
		ir.SameType{"value", "result"},
		ir.TypeFrom{To: "value", From: "memref", Derive: ir.ElemOf, Summary: "value type matches element type of memref"},
	},
	Format: "$kind $value `,` $memref `[` $indices `]` attr-dict `:` `(` type($value) `,` type($memref) `)` `->` type($result)",
}

var genericAtomicRMWOp = ir.OpDef{
	Name:     "memref.generic_atomic_rmw",
	Doc:      "Replaces an element, in one indivisible step, with what a region computes from it.",
	Example:  "%x = memref.generic_atomic_rmw %buffer[%i] : memref<8xf32> {\n^bb0(%old: f32):\n  memref.atomic_yield %old : f32\n}",
	Operands: []ir.ValueDef{updated, indices},
	Results:  []ir.ValueDef{{Name: "result", Type: &intOrFloat}},
	Regions:  []ir.RegionDef{{Name: "atomic_body"}},
	Flags:    ir.SingleBlock,
	Traits: []ir.Trait{
		ir.ImplicitTerminator{Kind: &AtomicYieldKind},
		ir.TypeFrom{To: "result", From: "memref", Derive: ir.ElemOf, Summary: "result type matches element type of memref"},
	},
	Format: "$memref `[` $indices `]` `:` type($memref) $atomic_body attr-dict",
}

var atomicYieldOp = ir.OpDef{
	Name:     "memref.atomic_yield",
	Doc:      "Gives the new element of an atomic update.",
	Example:  "memref.atomic_yield %new : f32",
	Operands: []ir.ValueDef{{Name: "result"}},
	Flags:    ir.Pure | ir.Terminator | ir.ReturnLike,
	Traits:   []ir.Trait{ir.HasParent{"memref.generic_atomic_rmw"}},
	Format:   "$result attr-dict `:` type($result)",
}

var prefetchOp = ir.OpDef{
	Name:     "memref.prefetch",
	Doc:      "Hints that an element will soon be read or written.",
	Example:  "memref.prefetch %buffer[%i], read, locality<3>, data : memref<8xf32>",
	Embed:    castBlind{},
	Operands: []ir.ValueDef{{Name: "memref", Type: &ir.AnyRankedMemRef, Effects: ir.Write}, indices},
	Props:    []ir.PropDef{{Name: "isWrite", Attr: &ir.BoolProp}, {Name: "localityHint", Attr: &LocalityProp}, {Name: "isDataCache", Attr: &ir.BoolProp}},
	Format:   "$memref `[` $indices `]` `,` custom<Hints>($isWrite, $localityHint, $isDataCache) attr-dict `:` type($memref)",
}

var dmaStartOp = ir.OpDef{
	Name:     "memref.dma_start",
	Doc:      "Starts to copy elements between buffers, and signals on a tag when they have arrived.",
	Example:  "memref.dma_start %from[%i], %to[%j], %n, %tag[] : memref<64xf32>, memref<8xf32, 1>, memref<i32>",
	Embed:    castBlind{},
	Operands: []ir.ValueDef{{Name: "operands", Arity: ir.Variadic}},
}

var dmaWaitOp = ir.OpDef{
	Name:    "memref.dma_wait",
	Doc:     "Waits for the transfer that signals on a tag.",
	Example: "memref.dma_wait %tag[%i], %n : memref<2xi32>",
	Embed:   castBlind{},
	Operands: []ir.ValueDef{
		{Name: "tagMemRef", Type: &ir.AnyRankedMemRef},
		{Name: "tagIndices", Type: &ir.OnlyIndex, Arity: ir.Variadic},
		{Name: "numElements", Type: &ir.OnlyIndex},
	},
	Format: "$tagMemRef `[` $tagIndices `]` `,` $numElements attr-dict `:` type($tagMemRef)",
}

var dimOp = ir.OpDef{
	Name:     "memref.dim",
	Doc:      "Gives the size of one dimension.",
	Example:  "%n = memref.dim %buffer, %i : memref<8x?xf32>",
	Operands: []ir.ValueDef{{Name: "source", Type: &memRefWithDims}, {Name: "index", Type: &ir.OnlyIndex}},
	Results:  []ir.ValueDef{{Name: "result", Type: &ir.OnlyIndex, PrintAs: "dim"}},
	Flags:    ir.NoEffect,
	Format:   "attr-dict $source `,` $index `:` type($source)",
}

var rankOp = ir.OpDef{
	Name:     "memref.rank",
	Doc:      "Gives the number of dimensions.",
	Example:  "%rank = memref.rank %buffer : memref<*xf32>",
	Operands: []ir.ValueDef{{Name: "memref", Type: &ir.AnyMemRef}},
	Results:  []ir.ValueDef{{Name: "result", Type: &ir.OnlyIndex}},
	Flags:    ir.Pure,
	Format:   "$memref attr-dict `:` type($memref)",
}

var extractAlignedPointerAsIndexOp = ir.OpDef{
	Name:     "memref.extract_aligned_pointer_as_index",
	Doc:      "Gives the address from which a buffer's offset counts.",
	Example:  "%address = memref.extract_aligned_pointer_as_index %buffer : memref<8xf32> -> index",
	Operands: []ir.ValueDef{{Name: "source", Type: &ir.AnyMemRef}},
	Results:  []ir.ValueDef{{Name: "aligned_pointer", Type: &ir.OnlyIndex, PrintAs: "intptr"}},
	Flags:    ir.Pure,
	Format:   "$source `:` type($source) `->` type(results) attr-dict",
}

var distinctObjectsOp = ir.OpDef{
	Name:     "memref.distinct_objects",
	Doc:      "Gives its operands back, with the promise that no two of them overlap.",
	Example:  "%x, %y = memref.distinct_objects %a, %b : memref<?xf32>, memref<?xf32>",
	Operands: []ir.ValueDef{{Name: "operands", Type: &ir.AnyRankedMemRef, Arity: ir.Variadic}},
	Results:  []ir.ValueDef{{Name: "results", Type: &ir.AnyRankedMemRef, Arity: ir.Variadic}},
	Flags:    ir.Pure,
	Format:   "$operands attr-dict `:` type($operands)",
}
