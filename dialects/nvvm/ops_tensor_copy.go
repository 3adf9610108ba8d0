package nvvm

import (
	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/ir"
)

var tensorLoadOp = ir.OpDef{
	Name:    "nvvm.cp.async.bulk.tensor.shared.cluster.global",
	Doc:     "Starts to copy a box of a tensor to shared memory.",
	Example: "nvvm.cp.async.bulk.tensor.shared.cluster.global %remote, %map, %barrier, box[%x, %y] : !llvm.ptr<7>, !llvm.ptr",
	Operands: []ir.ValueDef{
		{Name: "dstMem", Type: &sharedOrCluster}, {Name: "tmaDescriptor", Type: &llvm.OnlyPtr},
		{Name: "coordinates", Type: &ir.OnlyI32, Arity: ir.Variadic}, {Name: "mbar", Type: &sharedPtr},
		{Name: "im2colOffsets", Type: &onlyI16, Arity: ir.Variadic},
		{Name: "multicastMask", Type: &onlyI16, Arity: ir.Optional},
		{Name: "l2CacheHint", Type: &ir.OnlyI64, Arity: ir.Optional},
		{Name: "predicate", Type: &ir.OnlyI1, Arity: ir.Optional},
	},
	Props: []ir.PropDef{
		{Name: "mode", Attr: &loadModeEnum, Default: "tile"}, {Name: "isCTAOnly", Attr: &ir.BoolProp, Default: false},
		{Name: "group", Attr: &groupEnum, Optional: true},
	},
	Traits: []ir.Trait{since(90)},
	Format: "$dstMem `,` $tmaDescriptor `,` $mbar `,` `box` `[`$coordinates `]` (`im2col` `[` $im2colOffsets^ `]` )? " +
		"(`multicast_mask` `=` $multicastMask^ )? (`l2_cache_hint` `=` $l2CacheHint^ )? (`predicate` `=` $predicate^)? " +
		"attr-dict `:` type($dstMem) `,` type($tmaDescriptor)",
}

var tensorStoreOp = ir.OpDef{
	Name:    "nvvm.cp.async.bulk.tensor.global.shared.cta",
	Doc:     "Starts to copy shared memory to a box of a tensor.",
	Example: "nvvm.cp.async.bulk.tensor.global.shared.cta %map, %shared, box[%x, %y] : !llvm.ptr, !llvm.ptr<3>",
	Operands: []ir.ValueDef{
		{Name: "tmaDescriptor", Type: &llvm.OnlyPtr}, {Name: "srcMem", Type: &sharedPtr},
		{Name: "coordinates", Type: &ir.OnlyI32, Arity: ir.Variadic},
		{Name: "l2CacheHint", Type: &ir.OnlyI64, Arity: ir.Optional},
		{Name: "predicate", Type: &ir.OnlyI1, Arity: ir.Optional},
	},
	Props: []ir.PropDef{{Name: "mode", Attr: &storeModeEnum, Default: "tile"}},
	Format: "$tmaDescriptor `,` $srcMem `,` `box` `[`$coordinates `]` (`l2_cache_hint` `=` $l2CacheHint^ )? (`,` " +
		"`predicate` `=` $predicate^)? attr-dict `:` type($tmaDescriptor) `,` type($srcMem)",
}

var tensorPrefetchOp = ir.OpDef{
	Name:    "nvvm.cp.async.bulk.tensor.prefetch",
	Doc:     "Starts to bring a box of a tensor into the L2 cache.",
	Example: "nvvm.cp.async.bulk.tensor.prefetch %map, box[%x, %y] : !llvm.ptr",
	Operands: []ir.ValueDef{
		{Name: "tmaDescriptor", Type: &llvm.OnlyPtr}, {Name: "coordinates", Type: &ir.OnlyI32, Arity: ir.Variadic},
		{Name: "im2colOffsets", Type: &onlyI16, Arity: ir.Variadic},
		{Name: "l2CacheHint", Type: &ir.OnlyI64, Arity: ir.Optional},
	},
	Props: []ir.PropDef{{Name: "mode", Attr: &loadModeEnum, Default: "tile"}},
	Format: "$tmaDescriptor `,` `box` `[`$coordinates `]` (`im2col` `[` $im2colOffsets^ `]` )? (`l2_cache_hint` `=` " +
		"$l2CacheHint^ )? attr-dict `:` type($tmaDescriptor)",
}

var tensorReduceOp = ir.OpDef{
	Name: "nvvm.cp.async.bulk.tensor.reduce",
	Doc:  "Starts to combine shared memory into a box of a tensor.",
	Example: "nvvm.cp.async.bulk.tensor.reduce %map, %shared, box[%x] {redKind = #nvvm.tma_redux_kind<add>} : !llvm.ptr, " +
		"!llvm.ptr<3>",
	Operands: []ir.ValueDef{
		{Name: "tmaDescriptor", Type: &anyPtr}, {Name: "srcMem", Type: &sharedPtr},
		{Name: "coordinates", Type: &ir.OnlyI32, Arity: ir.Variadic},
		{Name: "l2CacheHint", Type: &ir.OnlyI64, Arity: ir.Optional},
	},
	Props: []ir.PropDef{
		{Name: "redKind", Attr: &tensorReducerEnum}, {Name: "mode", Attr: &storeModeEnum, Default: "tile"},
	},
	Format: "$tmaDescriptor `,` $srcMem `,` `box` `[`$coordinates `]` (`l2_cache_hint` `=` $l2CacheHint^ )? attr-dict `:` " +
		"type($tmaDescriptor) `,` type($srcMem)",
}
