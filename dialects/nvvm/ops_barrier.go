package nvvm

import (
	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/ir"
)

var barrier0Op = ir.OpDef{
	Name:    "nvvm.barrier0",
	Doc:     "Waits for all threads of the block.",
	Example: "nvvm.barrier0",
	Format:  "attr-dict",
}

var barrierOp = ir.OpDef{
	Name:    "nvvm.barrier",
	Doc:     "Waits at a numbered barrier, and may reduce a predicate over the threads.",
	Example: "nvvm.barrier id = %id number_of_threads = %count",
	Operands: []ir.ValueDef{
		{Name: "barrierId", Type: &ir.OnlyI32, Arity: ir.Optional},
		{Name: "numberOfThreads", Type: &ir.OnlyI32, Arity: ir.Optional},
		{Name: "reductionPredicate", Type: &ir.OnlyI32, Arity: ir.Optional},
	},
	Results: []ir.ValueDef{{Name: "res", Type: &ir.OnlyI32, Arity: ir.Optional}},
	Props:   []ir.PropDef{{Name: "reductionOp", Attr: &reductionEnum, Optional: true}},
	Format: "(`id` `=` $barrierId^)? (`number_of_threads` `=` $numberOfThreads^)? (qualified($reductionOp)^ " +
		"$reductionPredicate)? (`->` type($res)^)? attr-dict",
}

var barrierArriveOp = ir.OpDef{
	Name:    "nvvm.barrier.arrive",
	Doc:     "Arrives at a numbered barrier without waiting.",
	Example: "nvvm.barrier.arrive id = %id number_of_threads = %count",
	Operands: []ir.ValueDef{
		{Name: "barrierId", Type: &ir.OnlyI32, Arity: ir.Optional}, {Name: "numberOfThreads", Type: &ir.OnlyI32},
	},
	Format: "(`id` `=` $barrierId^)? `number_of_threads` `=` $numberOfThreads attr-dict",
}

var clusterArrival = ir.OpDef{
	Props:  []ir.PropDef{{Name: "aligned", Attr: &ir.UnitProp}},
	Format: "attr-dict",
}

var clusterArriveOp = ir.OpDef{
	Name:    "nvvm.cluster.arrive",
	Doc:     "Arrives at the cluster's barrier.",
	Example: "nvvm.cluster.arrive {aligned}",
	Like:    &clusterArrival,
}

var clusterArriveRelaxedOp = ir.OpDef{
	Name:    "nvvm.cluster.arrive.relaxed",
	Doc:     "Arrives at the cluster's barrier without ordering memory.",
	Example: "nvvm.cluster.arrive.relaxed",
	Like:    &clusterArrival,
	Traits:  []ir.Trait{since(90)},
}

var clusterWaitOp = ir.OpDef{
	Name:    "nvvm.cluster.wait",
	Doc:     "Waits until the whole cluster has arrived.",
	Example: "nvvm.cluster.wait {aligned}",
	Like:    &clusterArrival,
	Traits:  []ir.Trait{since(90)},
}

var membarOp = ir.OpDef{
	Name:    "nvvm.memory.barrier",
	Doc:     "Orders the thread's accesses to memory, as seen within a scope.",
	Example: "nvvm.memory.barrier #nvvm.mem_scope<gpu>",
	Props:   []ir.PropDef{{Name: "scope", Attr: &scopeEnum}},
	Format:  "$scope attr-dict",
}

var fenceScClusterOp = ir.OpDef{
	Name:    "nvvm.fence.sc.cluster",
	Doc:     "Is a sequentially consistent fence for the cluster.",
	Example: "nvvm.fence.sc.cluster",
	Traits:  []ir.Trait{llvm.Intrinsic{}},
	Format:  "attr-dict",
}

var fenceSyncRestrictOp = ir.OpDef{
	Name:    "nvvm.fence.sync_restrict",
	Doc:     "Acquires or releases shared memory alone, for the cluster.",
	Example: "nvvm.fence.sync_restrict {order = #nvvm.mem_order<acquire>}",
	Props:   []ir.PropDef{{Name: "order", Attr: &orderEnum}},
	Format:  "attr-dict",
}

var fenceMbarrierInitOp = ir.OpDef{
	Name:    "nvvm.fence.mbarrier.init",
	Doc:     "Makes the initialisation of mbarriers visible to the cluster.",
	Example: "nvvm.fence.mbarrier.init",
	Traits:  []ir.Trait{llvm.Intrinsic{Name: "llvm.nvvm.fence.mbarrier_init.release.cluster"}},
	Format:  "attr-dict",
}

var fenceProxyOp = ir.OpDef{
	Name:    "nvvm.fence.proxy",
	Doc:     "Orders accesses that reach memory by different routes.",
	Example: "nvvm.fence.proxy {kind = #nvvm.proxy_kind<async.global>}",
	Props:   []ir.PropDef{{Name: "kind", Attr: &proxyEnum}, {Name: "space", Attr: &sharedSpaceEnum, Optional: true}},
	Format:  "attr-dict",
}

var tensormapFence = ir.OpDef{
	Embed: tensormapFenceView{},
	Props: []ir.PropDef{
		{Name: "scope", Attr: &scopeEnum}, {Name: "fromProxy", Attr: &proxyEnum, Default: "generic"},
		{Name: "toProxy", Attr: &proxyEnum, Default: "tensormap"},
	},
}

var fenceProxyAcquireOp = ir.OpDef{
	Name:     "nvvm.fence.proxy.acquire",
	Doc:      "Makes ordinary writes to a tensor map visible to the copies that follow.",
	Example:  "nvvm.fence.proxy.acquire #nvvm.mem_scope<gpu> %ptr, %c128",
	Like:     &tensormapFence,
	Operands: []ir.ValueDef{{Name: "addr", Type: &llvm.OnlyPtr}, {Name: "size", Type: &ir.OnlyI32}},
	Format:   "$scope $addr `,` $size (`from_proxy` `=` $fromProxy^)? (`to_proxy` `=` $toProxy^)? attr-dict",
}

var fenceProxyReleaseOp = ir.OpDef{
	Name:    "nvvm.fence.proxy.release",
	Doc:     "Publishes ordinary writes to tensor maps.",
	Example: "nvvm.fence.proxy.release #nvvm.mem_scope<sys>",
	Like:    &tensormapFence,
	Format:  "$scope (`from_proxy` `=` $fromProxy^)? (`to_proxy` `=` $toProxy^)? attr-dict",
}

var fenceProxySyncRestrictOp = ir.OpDef{
	Name:    "nvvm.fence.proxy.sync_restrict",
	Doc:     "Orders ordinary and asynchronous accesses to shared memory alone.",
	Example: "nvvm.fence.proxy.sync_restrict {order = #nvvm.mem_order<acquire>}",
	Props: []ir.PropDef{
		{Name: "order", Attr: &orderEnum}, {Name: "fromProxy", Attr: &proxyEnum, Default: "generic"},
		{Name: "toProxy", Attr: &proxyEnum, Default: "async"},
	},
	Format: "attr-dict",
}
