package nvvmir

import (
	"github.com/strata-compiler/strata/dialects/nvvm"
	"github.com/strata-compiler/strata/ir"
)

// Parts of names.
const (
	signs      = ".{a_type:signed=s,unsigned=u}.{b_type:signed=s,unsigned=u}"
	restricted = "{order}.sync_restrict.space.{order:acquire=cluster,release=cta}.scope.cluster"
	ifShared   = "{addr:shared=.shared}"
	scoped     = ".scope.{scope}.space.{addr:generic=cta,shared=cta,shared_cluster=cluster}"
	ordered    = "{relaxed?.relaxed}" + scoped
	tensorMode = ".{mode:tile=tile,im2col=im2col,im2col_w=im2col.w,im2col_w_128=im2col.w.128," +
		"tile_gather4=tile.gather4,tile_scatter4=tile.scatter4}"

	rounded        = ".{rnd}{relu?.relu}{sat:satfinite=.satfinite}"
	widened        = "{srcType}x2.to.f16x2.rn{relu?.relu}"
	packedAtRandom = "f32x4.to.{dstTy}x4.rs{relu?.relu}.satfinite"

	dense  = "mma{b1Op:xor_popc=.xor.popc,and_popc=.and.popc}.{shape}.{layoutA}.{layoutB}"
	scaled = ".block.scale.{shape}.row.col.{kind}.scale.{scaleVecSize:x1=1x,x2=2x,x4=4x}"

	group       = ".{group:cta_1=cg1,cta_2=cg2}"
	placeOfA    = ".{matrixA:i64=shared,tensor=tensor}"
	unmasked    = placeOfA + "{scaleInputD?.scale_d}{aShift?.ashift}"
	masked      = placeOfA + "{scaleInputD?.scale_d}.disable_output_lane.{ctaGroup:cta_1=cg1,cta_2=cg2}{aShift?.ashift}"
	blockScaled = placeOfA + ".{kind}.block_scale{blockScale:block16=.block16,block32=.block32}"
	stationary  = placeOfA + "{zeroColMask?.zero_col_mask}"
)

// Parts of lists of arguments.
const (
	hint        = " l2CacheHint|0 l2CacheHint?"
	maskAndHint = " multicastMask|0 l2CacheHint|0 multicastMask? l2CacheHint?"
	box         = "tmaDescriptor coordinates im2colOffsets"
	storedBox   = "srcMem tmaDescriptor coordinates" + hint

	sparseOperands = "operandA operandB operandC sparseMetadata sparsitySelector!"
	scales         = " scaleAData byteIdA threadIdA scaleBData byteIdB threadIdB"

	product        = "matrixD matrixA matrixB idesc enableInputD"
	sparseProduct  = product + " sparseMetadata"
	unmaskedTail   = " scaleInputD! kind ctaGroup collectorOp"
	maskedTail     = " scaleInputD! disableOutputLane kind collectorOp"
	scaledTail     = " scaleA scaleB ctaGroup collectorOp"
	stationaryTail = " zeroColMask kind collectorBBuffer collectorOp"
)

var rules = []rule{
	// Within a warp.
	{kind: &nvvm.ReduxKind, name: "redux.sync.{kind}{abs?.abs}{nan?.NaN}"},
	{kind: &nvvm.ShflKind, name: "shfl.sync.{kind}.{val}{return_value_and_is_valid?p}"},
	{kind: &nvvm.VoteSyncKind, name: "vote.{kind}.sync"},
	{kind: &nvvm.MatchSyncKind, name: "match.{kind}.sync.{val}{kind:all=p}"},
	{kind: &nvvm.ElectSyncKind, name: "elect.sync", args: "membermask|-1", adjust: returnsLeader},

	// Arithmetic and control.
	{kind: &nvvm.PermuteKind, when: "mode=default", name: "prmt"},
	{kind: &nvvm.PermuteKind, name: "prmt.{mode}"},
	{kind: &nvvm.DotAccumulate4WayKind, name: "idp4a" + signs, adjust: packsFactors},
	{kind: &nvvm.DotAccumulate2WayKind, name: "idp2a" + signs, args: "a b b_hi c", adjust: packsFactors},
	{kind: &nvvm.PmEventKind, when: "maskedEventId", name: "pm.event.mask", args: "maskedEventId"},
	{kind: &nvvm.PmEventKind, name: "pm.event.mask", adjust: masksEvent},
	{kind: &nvvm.SetMaxRegisterKind, name: "setmaxnreg.{action:increase=inc,decrease=dec}.sync.aligned.u32", args: "regCount"},
	{kind: &nvvm.GriddepcontrolKind, name: "griddepcontrol.{kind:wait=wait,launch_dependents=launch.dependents}"},
	{kind: &nvvm.MapaKind, name: "mapa{a:shared=.shared.cluster}"},
	{kind: &nvvm.TryCancelKind, name: "clusterlaunchcontrol.try_cancel.async{multicast?.multicast}.shared"},
	{kind: &nvvm.QueryCancelKind, when: "query_type=is_canceled", name: "clusterlaunchcontrol.query_cancel.is_canceled"},
	{kind: &nvvm.QueryCancelKind, name: "clusterlaunchcontrol.query_cancel.get_first_ctaid." +
		"{query_type:get_first_cta_id_x=x,get_first_cta_id_y=y,get_first_cta_id_z=z}"},

	// Barriers and fences.
	{kind: &nvvm.Barrier0Kind, name: "barrier.cta.sync.aligned.all", adjust: usesFirstBarrier},
	{
		kind: &nvvm.BarrierKind, when: "reductionOp", name: "barrier.cta.red.{reductionOp}.aligned.all",
		args: "barrierId|0 reductionPredicate", adjust: reducesPredicate,
	},
	{kind: &nvvm.BarrierKind, when: "numberOfThreads", name: "barrier.cta.sync.aligned.count", adjust: givesNothing},
	{kind: &nvvm.BarrierKind, name: "barrier.cta.sync.aligned.all", args: "barrierId|0", adjust: givesNothing},
	{kind: &nvvm.ClusterArriveKind, name: "barrier.cluster.arrive{aligned?.aligned}"},
	{kind: &nvvm.ClusterArriveRelaxedKind, name: "barrier.cluster.arrive.relaxed{aligned?.aligned}"},
	{kind: &nvvm.ClusterWaitKind, name: "barrier.cluster.wait{aligned?.aligned}"},
	{kind: &nvvm.MembarKind, name: "{scope:cta=membar.cta,cluster=fence.sc.cluster,gpu=membar.gl,sys=membar.sys}"},
	{kind: &nvvm.FenceSyncRestrictKind, name: "fence." + restricted},
	{kind: &nvvm.FenceProxySyncRestrictKind, name: "fence.proxy.async_generic." + restricted},
	{kind: &nvvm.FenceProxyKind, when: "space", name: "fence.proxy.async.shared_{space}"},
	{kind: &nvvm.FenceProxyKind, name: "fence.proxy.{kind}"},
	{kind: &nvvm.FenceProxyAcquireKind, name: "fence.proxy.tensormap_generic.acquire.{scope}", args: "addr size!", adjust: coversOneMap},
	{kind: &nvvm.FenceProxyReleaseKind, name: "fence.proxy.tensormap_generic.release.{scope}"},

	// Mbarriers.
	{kind: &nvvm.MbarrierInitKind, name: "mbarrier.init" + ifShared},
	{kind: &nvvm.MbarrierInvalKind, name: "mbarrier.inval" + ifShared},
	{kind: &nvvm.MbarrierExpectTxKind, name: "mbarrier.expect.tx" + scoped},
	{kind: &nvvm.MbarrierCompleteTxKind, name: "mbarrier.complete.tx" + scoped},
	{kind: &nvvm.MbarrierArriveKind, name: "mbarrier.arrive" + ordered, args: "addr count|1", adjust: arrivesOnOldChips},
	{kind: &nvvm.MbarrierArriveDropKind, name: "mbarrier.arrive.drop" + ordered, args: "addr count|1", adjust: arrives},
	{kind: &nvvm.MbarrierArriveExpectTxKind, name: "mbarrier.arrive.expect.tx" + ordered, adjust: arrives},
	{kind: &nvvm.MbarrierArriveDropExpectTxKind, name: "mbarrier.arrive.drop.expect.tx" + ordered, adjust: arrives},
	{kind: &nvvm.MbarrierArriveNocompleteKind, name: "mbarrier.arrive.noComplete" + ifShared},
	{kind: &nvvm.MbarrierArriveDropNocompleteKind, name: "mbarrier.arrive.drop.noComplete" + ifShared},
	{kind: &nvvm.MbarrierTestWaitKind, name: "mbarrier.test.wait{stateOrPhase:i32=.parity}" + ordered, adjust: takesShared},
	{
		kind: &nvvm.MbarrierTryWaitKind, name: "mbarrier.try.wait{stateOrPhase:i32=.parity}{ticks?.tl}" + ordered,
		adjust: takesShared,
	},

	// Copies.
	{kind: &nvvm.CpAsyncKind, name: "cp.async.{modifier}.shared.global.{size}{cpSize?.s}"},
	{kind: &nvvm.CpAsyncMbarrierArriveKind, name: "cp.async.mbarrier.arrive{noinc?.noinc}" + ifShared},
	{kind: &nvvm.BulkWaitGroupKind, name: "cp.async.bulk.wait.group{read?.read}", args: "group"},
	{kind: &nvvm.BulkPrefetchKind, name: "cp.async.bulk.prefetch.L2", args: "srcMem size" + hint},
	{
		kind: &nvvm.BulkLoadKind, when: "dstMem=shared", name: "cp.async.bulk.global.to.shared.cta",
		args: "dstMem mbar srcMem size" + hint,
	},
	{kind: &nvvm.BulkLoadKind, name: "cp.async.bulk.global.to.shared.cluster", args: "dstMem mbar srcMem size" + maskAndHint},
	{
		kind: &nvvm.BulkStoreKind, name: "cp.async.bulk.shared.cta.to.global{byteMask?.bytemask}",
		args: "dstMem srcMem size" + hint + " byteMask",
	},
	{kind: &nvvm.BulkFillKind, name: "st.bulk{addr:shared=.shared.cta}", args: "addr size initVal"},
	{kind: &nvvm.PrefetchKind, when: "tensormap", name: "prefetch.tensormap", adjust: prefetchesMap},
	{kind: &nvvm.PrefetchKind, name: "prefetch{uniform?u}{addr:global=.global,local=.local}.{cacheLevel}" +
		"{evictPriority:evict_last=.evict.last,evict_normal=.evict.normal}"},
	{
		kind: &nvvm.TensorLoadKind, when: "isCTAOnly", name: "cp.async.bulk.tensor.g2s.cta" + tensorMode,
		args: "dstMem mbar " + box + hint, adjust: addsRank,
	},
	{
		kind: &nvvm.TensorLoadKind, name: "cp.async.bulk.tensor.g2s" + tensorMode,
		args: "dstMem mbar " + box + maskAndHint + " group", adjust: addsRank,
	},
	{kind: &nvvm.TensorPrefetchKind, name: "cp.async.bulk.tensor.prefetch" + tensorMode, args: box + hint, adjust: addsRank},
	{kind: &nvvm.TensorStoreKind, name: "cp.async.bulk.tensor.s2g" + tensorMode, args: storedBox, adjust: addsRank},
	{
		kind: &nvvm.TensorReduceKind, name: "cp.async.bulk.tensor.reduce.{redKind}" + tensorMode,
		args: storedBox, adjust: reducesTensor,
	},

	// Conversions.
	{kind: &nvvm.ConvertFloatToTF32Kind, name: "f2tf32" + rounded},
	{kind: &nvvm.ConvertF32x2ToF4x2Kind, name: "ff.to.{dstTy}x2.rn{relu?.relu}.satfinite", returns: ir.I16},
	{kind: &nvvm.ConvertF32x2ToF6x2Kind, name: "ff.to.{dstTy}x2.rn{relu?.relu}.satfinite", returns: ir.I16},
	{kind: &nvvm.ConvertF32x2ToF8x2Kind, when: "dstTy=ue8m0", name: "ff.to.ue8m0x2" + rounded, returns: ir.I16},
	{kind: &nvvm.ConvertF32x2ToF8x2Kind, name: "ff.to.{dstTy}x2.rn{relu?.relu}", returns: ir.I16},
	{kind: &nvvm.ConvertF16x2ToF8x2Kind, name: "f16x2.to.{dstTy}x2.rn{relu?.relu}", returns: ir.I16},
	{kind: &nvvm.ConvertBF16x2ToF8x2Kind, name: "bf16x2.to.ue8m0x2.{rnd}{sat:satfinite=.satfinite}", returns: ir.I16},
	{kind: &nvvm.ConvertF8x2ToF16x2Kind, name: widened, adjust: takesI16},
	{kind: &nvvm.ConvertF6x2ToF16x2Kind, name: widened, adjust: takesI16},
	{kind: &nvvm.ConvertF4x2ToF16x2Kind, name: widened, adjust: takesI16},
	{kind: &nvvm.ConvertF8x2ToBF16x2Kind, name: "ue8m0x2.to.bf16x2", adjust: takesI16},
	{kind: &nvvm.ConvertF32x2ToF16x2Kind, name: "ff2f16x2" + rounded},
	{kind: &nvvm.ConvertF32x2ToBF16x2Kind, name: "ff2bf16x2" + rounded},
	{kind: &nvvm.ConvertF32x4ToF8x4Kind, name: packedAtRandom},
	{kind: &nvvm.ConvertF32x4ToF6x4Kind, name: packedAtRandom},
	{kind: &nvvm.ConvertF32x4ToF4x4Kind, name: packedAtRandom},

	// Products within a warp.
	{kind: &nvvm.WmmaLoadKind, name: "wmma.m{m}n{n}k{k}.load.{frag}.{layout}.stride.{eltype}", adjust: loadsFragment},
	{kind: &nvvm.WmmaStoreKind, name: "wmma.m{m}n{n}k{k}.store.d.{layout}.stride.{eltype}", adjust: overloaded},
	{kind: &nvvm.WmmaMmaKind, when: "eltypeA=f16", name: "wmma.m{m}n{n}k{k}.mma.{layoutA}.{layoutB}.{eltypeB}.{eltypeB}"},
	{kind: &nvvm.WmmaMmaKind, name: "wmma.m{m}n{n}k{k}.mma.{layoutA}.{layoutB}.{eltypeA}"},
	{kind: &nvvm.LdMatrixKind, name: "ldmatrix.sync.aligned.{shape}.x{num}{layout:col=.trans}.{eltType}", adjust: overloaded},
	{kind: &nvvm.StMatrixKind, name: "stmatrix.sync.aligned.{shape}.x{sources}{layout:col=.trans}.{eltType}", adjust: overloaded},
	{kind: &nvvm.MmaKind, name: dense, adjust: namesElems},
	{
		kind: &nvvm.MmaSpKind, name: "mma.sp{orderedMetadata?.ordered.metadata}.{shape}.row.col",
		args: sparseOperands, adjust: namesElems,
	},
	{kind: &nvvm.MmaBlockScaleKind, name: "mma" + scaled, adjust: namesElems},
	{kind: &nvvm.MmaSpBlockScaleKind, name: "mma.sp.ordered.metadata" + scaled, args: sparseOperands + scales, adjust: namesElems},

	// Tensor memory.
	{kind: &nvvm.Tcgen05AllocKind, name: "tcgen05.alloc" + ifShared + group, adjust: takesSharedOrGeneric},
	{kind: &nvvm.Tcgen05DeallocKind, name: "tcgen05.dealloc" + group},
	{kind: &nvvm.Tcgen05RelinquishAllocPermitKind, name: "tcgen05.relinq.alloc.permit" + group},
	{kind: &nvvm.Tcgen05FenceKind, name: "tcgen05.fence.{kind}.thread.sync"},
	{kind: &nvvm.Tcgen05WaitKind, name: "tcgen05.wait.{kind:load=ld,store=st}"},
	{kind: &nvvm.Tcgen05CommitKind, name: "tcgen05.commit{multicastMask?.mc}" + ifShared + group, adjust: takesSharedOrGeneric},
	{kind: &nvvm.Tcgen05ShiftKind, name: "tcgen05.shift.down" + group},
	{kind: &nvvm.Tcgen05CpKind, when: "multicast=none", name: "tcgen05.cp.{shape}{srcFormat?.}{srcFormat}" + group},
	{kind: &nvvm.Tcgen05CpKind, name: "tcgen05.cp.{shape}_{multicast}{srcFormat?.}{srcFormat}" + group},
	{kind: &nvvm.Tcgen05LdKind, name: "tcgen05.ld.{shape}", args: "tmemAddr offset! pack", adjust: addsRepeats},
	{kind: &nvvm.Tcgen05StKind, name: "tcgen05.st.{shape}", args: "tmemAddr offset! val unpack", adjust: addsRepeats},
	{
		kind: &nvvm.Tcgen05MmaKind, when: "disableOutputLane", name: "tcgen05.mma" + masked,
		args: product + maskedTail, adjust: checksScale,
	},
	{kind: &nvvm.Tcgen05MmaKind, name: "tcgen05.mma" + unmasked, args: product + unmaskedTail, adjust: checksScale},
	{
		kind: &nvvm.Tcgen05MmaSparseKind, when: "disableOutputLane", name: "tcgen05.mma.sp" + masked,
		args: sparseProduct + maskedTail, adjust: checksScale,
	},
	{kind: &nvvm.Tcgen05MmaSparseKind, name: "tcgen05.mma.sp" + unmasked, args: sparseProduct + unmaskedTail, adjust: checksScale},
	{kind: &nvvm.Tcgen05MmaBlockScaleKind, name: "tcgen05.mma" + blockScaled, args: product + scaledTail},
	{kind: &nvvm.Tcgen05MmaSparseBlockScaleKind, name: "tcgen05.mma.sp" + blockScaled, args: sparseProduct + scaledTail},
	{kind: &nvvm.Tcgen05MmaWsKind, name: "tcgen05.mma.ws" + stationary, args: product + stationaryTail},
	{kind: &nvvm.Tcgen05MmaWsSparseKind, name: "tcgen05.mma.ws.sp" + stationary, args: sparseProduct + stationaryTail},
}
