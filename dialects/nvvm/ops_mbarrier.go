package nvvm

import "github.com/strata-compiler/strata/ir"

var mbarrierInitOp = ir.OpDef{
	Name:    "nvvm.mbarrier.init",
	Doc:     "Sets up an mbarrier for a number of arrivals.",
	Example: "nvvm.mbarrier.init %barrier, %count : !llvm.ptr<3>, i32",
	Operands: []ir.ValueDef{
		{Name: "addr", Type: &genericOrShared}, {Name: "count", Type: &ir.OnlyI32},
		{Name: "predicate", Type: &ir.OnlyI1, Arity: ir.Optional},
	},
	Format: "$addr `,` $count (`,` `predicate` `=` $predicate^)? attr-dict `:` type(operands)",
}

var mbarrierInvalOp = ir.OpDef{
	Name:     "nvvm.mbarrier.inval",
	Doc:      "Ends the life of an mbarrier.",
	Example:  "nvvm.mbarrier.inval %barrier : !llvm.ptr<3>",
	Operands: []ir.ValueDef{{Name: "addr", Type: &genericOrShared}},
	Format:   "$addr attr-dict `:` type(operands)",
}

var transaction = ir.OpDef{
	Embed:    scopedMbarrier{},
	Operands: []ir.ValueDef{{Name: "addr", Type: &sharedOrCluster}, {Name: "txcount", Type: &ir.OnlyI32}},
	Props:    []ir.PropDef{{Name: "scope", Attr: &scopeEnum, Default: "cta"}},
	Format:   "$addr `,` $txcount attr-dict `:` type(operands)",
}

var mbarrierExpectTxOp = ir.OpDef{
	Name:    "nvvm.mbarrier.expect_tx",
	Doc:     "Adds to the bytes that the current phase waits for.",
	Example: "nvvm.mbarrier.expect_tx %barrier, %size : !llvm.ptr<3>, i32",
	Like:    &transaction,
}

var mbarrierCompleteTxOp = ir.OpDef{
	Name:    "nvvm.mbarrier.complete_tx",
	Doc:     "Subtracts from the bytes that the current phase waits for.",
	Example: "nvvm.mbarrier.complete_tx %remote, %size {scope = #nvvm.mem_scope<cluster>} : !llvm.ptr<7>, i32",
	Like:    &transaction,
}

var arrival = ir.OpDef{
	Embed:    scopedMbarrier{},
	Operands: []ir.ValueDef{{Name: "addr", Type: &anyShared}, {Name: "count", Type: &ir.OnlyI32, Arity: ir.Optional}},
	Results:  []ir.ValueDef{{Name: "res", Type: &ir.OnlyI64, Arity: ir.Optional}},
	Props: []ir.PropDef{
		{Name: "scope", Attr: &scopeEnum, Default: "cta"}, {Name: "relaxed", Attr: &ir.BoolProp, Default: false},
	},
	Format: "$addr (`,` $count^)? attr-dict `:` type($addr) (`->` type($res)^)?",
}

var mbarrierArriveOp = ir.OpDef{
	Name:    "nvvm.mbarrier.arrive",
	Doc:     "Arrives at an mbarrier, and gives its state.",
	Example: "%r = nvvm.mbarrier.arrive %barrier : !llvm.ptr<3> -> i64",
	Like:    &arrival,
}

var mbarrierArriveDropOp = ir.OpDef{
	Name:    "nvvm.mbarrier.arrive_drop",
	Doc:     "Arrives at an mbarrier, and leaves its later phases.",
	Example: "%r = nvvm.mbarrier.arrive_drop %barrier : !llvm.ptr<3> -> i64",
	Like:    &arrival,
}

var partialArrival = ir.OpDef{
	Operands: []ir.ValueDef{{Name: "addr", Type: &genericOrShared}, {Name: "count", Type: &ir.OnlyI32}},
	Results:  []ir.ValueDef{{Name: "res", Type: &ir.OnlyI64}},
	Format:   "$addr `,` $count attr-dict `:` type(operands) `->` type($res)",
}

var mbarrierArriveNocompleteOp = ir.OpDef{
	Name:    "nvvm.mbarrier.arrive.nocomplete",
	Doc:     "Arrives at an mbarrier, with the promise that the phase does not end.",
	Example: "%r = nvvm.mbarrier.arrive.nocomplete %barrier, %count : !llvm.ptr<3>, i32 -> i64",
	Like:    &partialArrival,
}

var mbarrierArriveDropNocompleteOp = ir.OpDef{
	Name:    "nvvm.mbarrier.arrive_drop.nocomplete",
	Doc:     "Arrives and leaves later phases, with the promise that this one does not end.",
	Example: "%r = nvvm.mbarrier.arrive_drop.nocomplete %ptr, %count : !llvm.ptr, i32 -> i64",
	Like:    &partialArrival,
}

var expectingArrival = ir.OpDef{
	Embed:   scopedMbarrier{},
	Results: []ir.ValueDef{{Name: "res", Type: &ir.OnlyI64, Arity: ir.Optional}},
	Props: []ir.PropDef{
		{Name: "scope", Attr: &scopeEnum, Default: "cta"}, {Name: "relaxed", Attr: &ir.BoolProp, Default: false},
	},
}

var mbarrierArriveExpectTxOp = ir.OpDef{
	Name:    "nvvm.mbarrier.arrive.expect_tx",
	Doc:     "Adds to the bytes that the phase waits for, and arrives.",
	Example: "%r = nvvm.mbarrier.arrive.expect_tx %barrier, %size : !llvm.ptr<3>, i32 -> i64",
	Like:    &expectingArrival,
	Operands: []ir.ValueDef{
		{Name: "addr", Type: &anyShared}, {Name: "txcount", Type: &ir.OnlyI32},
		{Name: "predicate", Type: &ir.OnlyI1, Arity: ir.Optional},
	},
	Format: "$addr `,` $txcount (`,` `predicate` `=` $predicate^)? attr-dict `:` type(operands) (`->` type($res)^)?",
}

var mbarrierArriveDropExpectTxOp = ir.OpDef{
	Name:     "nvvm.mbarrier.arrive_drop.expect_tx",
	Doc:      "Adds to the bytes that the phase waits for, arrives, and leaves later phases.",
	Example:  "nvvm.mbarrier.arrive_drop.expect_tx %remote, %size : !llvm.ptr<7>, i32",
	Like:     &expectingArrival,
	Operands: []ir.ValueDef{{Name: "addr", Type: &anyShared}, {Name: "txcount", Type: &ir.OnlyI32}},
	Format:   "$addr `,` $txcount attr-dict `:` type(operands) (`->` type($res)^)?",
}

var mbarrierTryWaitParityOp = ir.OpDef{
	Name:    "nvvm.mbarrier.try_wait.parity",
	Doc:     "Waits until the phase of a given parity has ended.",
	Example: "nvvm.mbarrier.try_wait.parity %barrier, %phase, %ticks : !llvm.ptr<3>, i32, i32",
	Operands: []ir.ValueDef{
		{Name: "addr", Type: &genericOrShared}, {Name: "phase", Type: &ir.OnlyI32}, {Name: "ticks", Type: &ir.OnlyI32},
	},
	Format: "$addr `,` $phase `,` $ticks attr-dict `:` type(operands)",
}

var phaseTest = ir.OpDef{
	Embed:   scopedMbarrier{},
	Results: []ir.ValueDef{{Name: "res", Type: &ir.OnlyI1}},
	Props: []ir.PropDef{
		{Name: "scope", Attr: &scopeEnum, Default: "cta"}, {Name: "relaxed", Attr: &ir.BoolProp, Default: false},
	},
}

var mbarrierTestWaitOp = ir.OpDef{
	Name:     "nvvm.mbarrier.test.wait",
	Doc:      "Says at once whether a phase, given by state or parity, has ended.",
	Example:  "%r = nvvm.mbarrier.test.wait %barrier, %state : !llvm.ptr<3>, i64 -> i1",
	Like:     &phaseTest,
	Operands: []ir.ValueDef{{Name: "addr", Type: &genericOrShared}, {Name: "stateOrPhase", Type: &i32OrI64}},
	Format:   "$addr `,` $stateOrPhase attr-dict `:` type(operands) `->` type($res)",
}

var mbarrierTryWaitOp = ir.OpDef{
	Name:    "nvvm.mbarrier.try_wait",
	Doc:     "Waits a limited time for a phase to end, and says whether it did.",
	Example: "%r = nvvm.mbarrier.try_wait %barrier, %phase, %ticks : !llvm.ptr<3>, i32, i32 -> i1",
	Like:    &phaseTest,
	Operands: []ir.ValueDef{
		{Name: "addr", Type: &genericOrShared}, {Name: "stateOrPhase", Type: &i32OrI64},
		{Name: "ticks", Type: &ir.OnlyI32, Arity: ir.Optional},
	},
	Format: "$addr `,` $stateOrPhase (`,` $ticks^)? attr-dict `:` type(operands) `->` type($res)",
}
