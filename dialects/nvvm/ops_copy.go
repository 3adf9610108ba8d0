package nvvm

import (
	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/ir"
)

var cpAsyncOp = ir.OpDef{
	Name:    "nvvm.cp.async.shared.global",
	Doc:     "Starts to copy 4, 8 or 16 bytes from global to shared memory.",
	Example: "nvvm.cp.async.shared.global %shared, %global, 16, cache = cg : !llvm.ptr<3>, !llvm.ptr<1>",
	Operands: []ir.ValueDef{
		{Name: "dst", Type: &sharedPtr}, {Name: "src", Type: &globalPtr},
		{Name: "cpSize", Type: &ir.OnlyI32, Arity: ir.Optional},
	},
	Props:  []ir.PropDef{{Name: "size", Attr: &ir.I32Prop}, {Name: "modifier", Attr: &cachingEnum}},
	Format: "$dst `,` $src `,` $size `,` `cache` `=` $modifier (`,` $cpSize^)? attr-dict `:` type(operands)",
}

var cpAsyncCommitGroupOp = ir.OpDef{
	Name:    "nvvm.cp.async.commit.group",
	Doc:     "Makes a group of the copies started so far.",
	Example: "nvvm.cp.async.commit.group",
	Traits:  []ir.Trait{llvm.Intrinsic{}},
	Format:  "attr-dict",
}

var cpAsyncWaitGroupOp = ir.OpDef{
	Name:    "nvvm.cp.async.wait.group",
	Doc:     "Waits until at most n groups of copies are pending.",
	Example: "nvvm.cp.async.wait.group 1",
	Props:   []ir.PropDef{{Name: "n", Attr: &ir.I32Prop}},
	Traits:  []ir.Trait{llvm.Intrinsic{Args: "n"}},
	Format:  "$n attr-dict",
}

var cpAsyncMbarrierArriveOp = ir.OpDef{
	Name:     "nvvm.cp.async.mbarrier.arrive",
	Doc:      "Has an mbarrier track the copies started so far.",
	Example:  "nvvm.cp.async.mbarrier.arrive %barrier {noinc = true} : !llvm.ptr<3>",
	Operands: []ir.ValueDef{{Name: "addr", Type: &genericOrShared}},
	Props:    []ir.PropDef{{Name: "noinc", Attr: &ir.BoolProp, Default: false}},
	Format:   "$addr attr-dict `:` type(operands)",
}

var bulkCommitGroupOp = ir.OpDef{
	Name:    "nvvm.cp.async.bulk.commit.group",
	Doc:     "Makes a group of the bulk copies started so far.",
	Example: "nvvm.cp.async.bulk.commit.group",
	Traits:  []ir.Trait{llvm.Intrinsic{}},
	Format:  "attr-dict",
}

var bulkWaitGroupOp = ir.OpDef{
	Name:    "nvvm.cp.async.bulk.wait_group",
	Doc:     "Waits until at most that many groups of bulk copies are pending.",
	Example: "nvvm.cp.async.bulk.wait_group 0 {read}",
	Props:   []ir.PropDef{{Name: "group", Attr: &countProp}, {Name: "read", Attr: &ir.UnitProp}},
	Traits:  []ir.Trait{since(90)},
	Format:  "$group attr-dict",
}

var bulkPrefetchOp = ir.OpDef{
	Name:    "nvvm.cp.async.bulk.prefetch",
	Doc:     "Starts to bring a range of global memory into the L2 cache.",
	Example: "nvvm.cp.async.bulk.prefetch %global, %size : !llvm.ptr<1>",
	Operands: []ir.ValueDef{
		{Name: "srcMem", Type: &globalPtr}, {Name: "size", Type: &ir.OnlyI32},
		{Name: "l2CacheHint", Type: &ir.OnlyI64, Arity: ir.Optional},
	},
	Format: "$srcMem `,` $size (`l2_cache_hint` `=` $l2CacheHint^ )? attr-dict `:` type($srcMem)",
}

var bulkLoadOp = ir.OpDef{
	Name: "nvvm.cp.async.bulk.shared.cluster.global",
	Doc:  "Starts a bulk copy from global to shared memory.",
	Example: "nvvm.cp.async.bulk.shared.cluster.global %remote, %global, %barrier, %size multicast_mask = %blocks : " +
		"!llvm.ptr<7>, !llvm.ptr<1>",
	Operands: []ir.ValueDef{
		{Name: "dstMem", Type: &sharedOrCluster}, {Name: "srcMem", Type: &globalPtr}, {Name: "mbar", Type: &sharedPtr},
		{Name: "size", Type: &ir.OnlyI32}, {Name: "multicastMask", Type: &onlyI16, Arity: ir.Optional},
		{Name: "l2CacheHint", Type: &ir.OnlyI64, Arity: ir.Optional},
	},
	Format: "$dstMem `,` $srcMem `,` $mbar `,` $size (`multicast_mask` `=` $multicastMask^ )? (`l2_cache_hint` `=` " +
		"$l2CacheHint^ )? attr-dict `:` type($dstMem) `,` type($srcMem)",
}

var bulkSendOp = ir.OpDef{
	Name:    "nvvm.cp.async.bulk.shared.cluster.shared.cta",
	Doc:     "Starts a bulk copy to the shared memory of another block.",
	Example: "nvvm.cp.async.bulk.shared.cluster.shared.cta %remote, %shared, %barrier, %size : !llvm.ptr<7>, !llvm.ptr<3>",
	Operands: []ir.ValueDef{
		{Name: "dstMem", Type: &clusterPtr}, {Name: "srcMem", Type: &sharedPtr}, {Name: "mbar", Type: &sharedPtr},
		{Name: "size", Type: &ir.OnlyI32},
	},
	Traits: []ir.Trait{
		llvm.Intrinsic{Name: "llvm.nvvm.cp.async.bulk.shared.cta.to.cluster", Args: "dstMem mbar srcMem size"},
	},
	Format: "$dstMem `,` $srcMem `,` $mbar `,` $size attr-dict `:` type($dstMem) `,` type($srcMem)",
}

var bulkStoreOp = ir.OpDef{
	Name:    "nvvm.cp.async.bulk.global.shared.cta",
	Doc:     "Starts a bulk copy from shared to global memory.",
	Example: "nvvm.cp.async.bulk.global.shared.cta %global, %shared, %size : !llvm.ptr<1>, !llvm.ptr<3>",
	Operands: []ir.ValueDef{
		{Name: "dstMem", Type: &globalPtr}, {Name: "srcMem", Type: &sharedPtr}, {Name: "size", Type: &ir.OnlyI32},
		{Name: "l2CacheHint", Type: &ir.OnlyI64, Arity: ir.Optional}, {Name: "byteMask", Type: &onlyI16, Arity: ir.Optional},
	},
	Format: "$dstMem `,` $srcMem `,` $size (`l2_cache_hint` `=` $l2CacheHint^ )? (`byte_mask` `=` $byteMask^ )? attr-dict " +
		"`:` type($dstMem) `,` type($srcMem)",
}

var prefetchOp = ir.OpDef{
	Name:     "nvvm.prefetch",
	Doc:      "Brings a cache line or a tensor map closer.",
	Example:  "nvvm.prefetch level = L2, %global : !llvm.ptr<1>",
	Operands: []ir.ValueDef{{Name: "addr", Type: &prefetchable}, {Name: "predicate", Type: &ir.OnlyI1, Arity: ir.Optional}},
	Props: []ir.PropDef{
		{Name: "cacheLevel", Attr: &cacheEnum, Optional: true}, {Name: "evictPriority", Attr: &evictionEnum, Optional: true},
		{Name: "tensormap", Attr: &ir.UnitProp}, {Name: "uniform", Attr: &ir.UnitProp},
		{Name: "in_param_space", Attr: &ir.UnitProp},
	},
	Format: "(`level` `=` $cacheLevel^ (`uniform` $uniform^)? `,`)? (`tensormap` $tensormap^ (`in_param_space` " +
		"$in_param_space^)? `,`)? (`evict_priority` `=` $evictPriority^ `,`)? $addr (`,` `predicate` `=` $predicate^)? " +
		"attr-dict `:` type(operands)",
}

var bulkFillOp = ir.OpDef{
	Name:     "nvvm.st.bulk",
	Doc:      "Fills a range of shared memory with zeros.",
	Example:  "nvvm.st.bulk %shared, size = %wide : !llvm.ptr<3>",
	Operands: []ir.ValueDef{{Name: "addr", Type: &genericOrShared}, {Name: "size", Type: &ir.OnlyI64}},
	Props:    []ir.PropDef{{Name: "initVal", Attr: &ir.I64Prop, Default: int64(0)}},
	Format:   "$addr `,` `size` `=` $size (`,` `init` `=` $initVal^)? attr-dict `:` type($addr)",
}
