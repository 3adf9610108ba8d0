package nvvm

import (
	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/ir"
)

var inlinePtxOp = ir.OpDef{
	Name:    "nvvm.inline_ptx",
	Doc:     "Runs PTX text, in which {$r0}, {$w0} and {$rw0} name what it reads, writes and updates.",
	Example: `%r = nvvm.inline_ptx "ex2.approx.ftz.f32 {$w0}, {$r0};" ro(%a : f32) -> f32`,
	Operands: []ir.ValueDef{
		{Name: "readOnlyArgs", Arity: ir.Variadic}, {Name: "readWriteArgs", Arity: ir.Variadic},
		{Name: "predicate", Type: &ir.OnlyI1, Arity: ir.Optional},
	},
	Results: []ir.ValueDef{{Name: "writeOnlyArgs", Arity: ir.Variadic}},
	Props:   []ir.PropDef{{Name: "ptxCode", Attr: &ir.StringProp}},
	Format: "$ptxCode ( `ro` `(` $readOnlyArgs^ `:` type($readOnlyArgs) `)` )? ( `rw` `(` $readWriteArgs^ `:` " +
		"type($readWriteArgs) `)` )? (`,` `predicate` `=` $predicate^)? attr-dict ( `->` type($writeOnlyArgs)^ )?",
}

var rcpApproxFtzF32Op = ir.OpDef{
	Name:     "nvvm.rcp.approx.ftz.f",
	Doc:      "Approximates a reciprocal, flushing subnormals to zero.",
	Example:  "%r = nvvm.rcp.approx.ftz.f %a : f32",
	Operands: []ir.ValueDef{{Name: "arg", Type: &ir.OnlyF32}},
	Results:  []ir.ValueDef{{Name: "res", Type: &ir.OnlyF32}},
	Flags:    ir.Pure,
	Traits:   []ir.Trait{llvm.Intrinsic{}},
	Format:   "$arg attr-dict `:` type($res)",
}

var permuteOp = ir.OpDef{
	Name:    "nvvm.prmt",
	Doc:     "Picks four bytes out of one or two words.",
	Example: "%r = nvvm.prmt #nvvm.permute_mode<default> %selector, %x, %y : i32",
	Operands: []ir.ValueDef{
		{Name: "lo", Type: &ir.OnlyI32}, {Name: "hi", Type: &ir.OnlyI32, Arity: ir.Optional},
		{Name: "selector", Type: &ir.OnlyI32},
	},
	Results: []ir.ValueDef{{Name: "res", Type: &ir.OnlyI32}},
	Props:   []ir.PropDef{{Name: "mode", Attr: &permutationEnum}},
	Flags:   ir.Pure,
	Format:  "$mode $selector `,` $lo (`,` $hi^)? attr-dict `:` type($res)",
}

var dotAccumulate4WayOp = ir.OpDef{
	Name:     "nvvm.dot.accumulate.4way",
	Doc:      "Adds the dot product of two sets of four bytes to a word.",
	Example:  "%r = nvvm.dot.accumulate.4way %bytes <signed>, %bytes <unsigned>, %x : vector<4xi8>, vector<4xi8>",
	Operands: []ir.ValueDef{{Name: "a", Type: &i8x4}, {Name: "b", Type: &i8x4}, {Name: "c", Type: &ir.OnlyI32}},
	Results:  []ir.ValueDef{{Name: "res", Type: &ir.OnlyI32}},
	Props:    []ir.PropDef{{Name: "a_type", Attr: &signEnum}, {Name: "b_type", Attr: &signEnum}},
	Format:   "$a $a_type `,` $b $b_type `,` $c attr-dict `:` type($a) `,` type($b)",
}

var dotAccumulate2WayOp = ir.OpDef{
	Name: "nvvm.dot.accumulate.2way",
	Doc:  "Adds the dot product of two half-words and two of four bytes to a word.",
	Example: "%r = nvvm.dot.accumulate.2way %shorts <unsigned>, %bytes <signed>, %x {b_hi = true} : vector<2xi16>, " +
		"vector<4xi8>",
	Operands: []ir.ValueDef{{Name: "a", Type: &i16x2}, {Name: "b", Type: &i8x4}, {Name: "c", Type: &ir.OnlyI32}},
	Results:  []ir.ValueDef{{Name: "res", Type: &ir.OnlyI32}},
	Props: []ir.PropDef{
		{Name: "a_type", Attr: &signEnum}, {Name: "b_type", Attr: &signEnum}, {Name: "b_hi", Attr: &ir.BoolProp},
	},
	Format: "$a $a_type `,` $b $b_type `,` $c attr-dict `:` type($a) `,` type($b)",
}

var nanosleepOp = ir.OpDef{
	Name:     "nvvm.nanosleep",
	Doc:      "Suspends the thread for about that many nanoseconds.",
	Example:  "nvvm.nanosleep %x",
	Operands: []ir.ValueDef{{Name: "duration", Type: &ir.OnlyI32}},
	Traits:   []ir.Trait{llvm.Intrinsic{}},
	Format:   "attr-dict $duration",
}

var pmEventOp = ir.OpDef{
	Name:    "nvvm.pmevent",
	Doc:     "Signals one performance event, or those in a mask.",
	Example: "nvvm.pmevent id = 3",
	Props: []ir.PropDef{
		{Name: "maskedEventId", Attr: &i16Prop, Optional: true}, {Name: "eventId", Attr: &ir.I32Prop, Optional: true},
	},
	Format: "attr-dict (`id` `=` $eventId^)? (`mask` `=` $maskedEventId^)?",
}

var setMaxRegisterOp = ir.OpDef{
	Name:    "nvvm.setmaxregister",
	Doc:     "Changes how many registers each thread of the warp owns.",
	Example: "nvvm.setmaxregister increase 232",
	Props:   []ir.PropDef{{Name: "regCount", Attr: &ir.I32Prop}, {Name: "action", Attr: &registerActionEnum}},
	Format:  "$action $regCount attr-dict",
}

var griddepcontrolOp = ir.OpDef{
	Name:    "nvvm.griddepcontrol",
	Doc:     "Waits for the grids that this one depends on, or lets its dependents start.",
	Example: "nvvm.griddepcontrol wait",
	Props:   []ir.PropDef{{Name: "kind", Attr: &gridActionEnum}},
	Format:  "$kind attr-dict",
}

var mapaOp = ir.OpDef{
	Name:     "nvvm.mapa",
	Doc:      "Gives the address of the same shared variable in another block of the cluster.",
	Example:  "%r = nvvm.mapa %shared, %x : !llvm.ptr<3> -> !llvm.ptr<7>",
	Operands: []ir.ValueDef{{Name: "a", Type: &genericOrShared}, {Name: "b", Type: &ir.OnlyI32}},
	Results:  []ir.ValueDef{{Name: "res", Type: &genericOrCluster}},
	Traits:   []ir.Trait{since(90)},
	Format:   "$a`,` $b attr-dict `:` type($a) `->` type($res)",
}

var tryCancelOp = ir.OpDef{
	Name:     "nvvm.clusterlaunchcontrol.try.cancel",
	Doc:      "Asks to cancel a cluster that has not started, so as to do its work.",
	Example:  "nvvm.clusterlaunchcontrol.try.cancel %shared, %barrier",
	Operands: []ir.ValueDef{{Name: "smemAddress", Type: &sharedPtr}, {Name: "mbarrier", Type: &sharedPtr}},
	Props:    []ir.PropDef{{Name: "multicast", Attr: &ir.UnitProp}},
	Traits:   []ir.Trait{since(100)},
	Format:   "(`multicast` $multicast^ `,`)? $smemAddress `,` $mbarrier attr-dict",
}

var queryCancelOp = ir.OpDef{
	Name:     "nvvm.clusterlaunchcontrol.query.cancel",
	Doc:      "Decodes the answer to a request to cancel a cluster.",
	Example:  "%r = nvvm.clusterlaunchcontrol.query.cancel query = is_canceled, %response : i1",
	Operands: []ir.ValueDef{{Name: "try_cancel_response", Type: &onlyI128}},
	Results:  []ir.ValueDef{{Name: "res", Type: &i1OrI32}},
	Props:    []ir.PropDef{{Name: "query_type", Attr: &queryEnum}},
	Traits:   []ir.Trait{since(100)},
	Format:   "`query` `=` $query_type `,` $try_cancel_response `` custom<I128>(type($try_cancel_response)) attr-dict `:` type($res)",
}

var breakpointOp = ir.OpDef{
	Name:    "nvvm.breakpoint",
	Doc:     "Stops for the debugger.",
	Example: "nvvm.breakpoint",
	Traits:  []ir.Trait{llvm.Intrinsic{Name: "llvm.debugtrap"}},
	Format:  "attr-dict",
}

var exitOp = ir.OpDef{
	Name:    "nvvm.exit",
	Doc:     "Ends the thread.",
	Example: "nvvm.exit",
	Traits:  []ir.Trait{llvm.Intrinsic{}},
	Format:  "attr-dict",
}
