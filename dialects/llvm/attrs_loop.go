package llvm

import (
	"github.com/strata-compiler/strata/dialects/record"
	"github.com/strata-compiler/strata/ir"
)

// LoopVectorize steers the vectoriser.
var LoopVectorize = record.Def{Name: "llvm.loop_vectorize", Alias: true, Fields: []record.Field{
	{Name: "disable", Attr: &ir.BoolProp, Optional: true},
	{Name: "predicateEnable", Attr: &ir.BoolProp, Optional: true},
	{Name: "scalableEnable", Attr: &ir.BoolProp, Optional: true},
	{Name: "width", Attr: &ir.AnyInteger, Optional: true},
	{Name: "followupVectorized", Attr: &followup, Optional: true},
	{Name: "followupEpilogue", Attr: &followup, Optional: true},
	{Name: "followupAll", Attr: &followup, Optional: true},
}}

// LoopInterleave says how many iterations to interleave.
var LoopInterleave = record.Def{Name: "llvm.loop_interleave", Alias: true, Fields: []record.Field{
	{Name: "count", Attr: &ir.AnyInteger},
}}

// LoopUnroll steers unrolling.
var LoopUnroll = record.Def{Name: "llvm.loop_unroll", Alias: true, Fields: []record.Field{
	{Name: "disable", Attr: &ir.BoolProp, Optional: true},
	{Name: "count", Attr: &ir.AnyInteger, Optional: true},
	{Name: "runtimeDisable", Attr: &ir.BoolProp, Optional: true},
	{Name: "full", Attr: &ir.BoolProp, Optional: true},
	{Name: "followupUnrolled", Attr: &followup, Optional: true},
	{Name: "followupRemainder", Attr: &followup, Optional: true},
	{Name: "followupAll", Attr: &followup, Optional: true},
}}

// LoopUnrollAndJam steers the unrolling of an outer loop into its inner one.
var LoopUnrollAndJam = record.Def{Name: "llvm.loop_unroll_and_jam", Alias: true, Fields: []record.Field{
	{Name: "disable", Attr: &ir.BoolProp, Optional: true},
	{Name: "count", Attr: &ir.AnyInteger, Optional: true},
	{Name: "followupOuter", Attr: &followup, Optional: true},
	{Name: "followupInner", Attr: &followup, Optional: true},
	{Name: "followupRemainderOuter", Attr: &followup, Optional: true},
	{Name: "followupRemainderInner", Attr: &followup, Optional: true},
	{Name: "followupAll", Attr: &followup, Optional: true},
}}

// LoopLICM steers the hoisting of invariants.
var LoopLICM = record.Def{Name: "llvm.loop_licm", Alias: true, Fields: []record.Field{
	{Name: "disable", Attr: &ir.BoolProp, Optional: true},
	{Name: "versioningDisable", Attr: &ir.BoolProp, Optional: true},
}}

// LoopDistribute steers the splitting of a loop into several.
var LoopDistribute = record.Def{Name: "llvm.loop_distribute", Alias: true, Fields: []record.Field{
	{Name: "disable", Attr: &ir.BoolProp, Optional: true},
	{Name: "followupCoincident", Attr: &followup, Optional: true},
	{Name: "followupSequential", Attr: &followup, Optional: true},
	{Name: "followupFallback", Attr: &followup, Optional: true},
	{Name: "followupAll", Attr: &followup, Optional: true},
}}

// LoopPipeline steers software pipelining.
var LoopPipeline = record.Def{Name: "llvm.loop_pipeline", Alias: true, Fields: []record.Field{
	{Name: "disable", Attr: &ir.BoolProp, Optional: true},
	{Name: "initiationinterval", Attr: &ir.AnyInteger, Optional: true},
}}

// LoopPeeled counts the iterations already peeled.
var LoopPeeled = record.Def{Name: "llvm.loop_peeled", Alias: true, Fields: []record.Field{
	{Name: "count", Attr: &ir.AnyInteger, Optional: true},
}}

// LoopUnswitch steers unswitching.
var LoopUnswitch = record.Def{Name: "llvm.loop_unswitch", Alias: true, Fields: []record.Field{
	{Name: "partialDisable", Attr: &ir.BoolProp, Optional: true},
}}

// LoopAnnotation gathers the hints on a loop's back edge.
var LoopAnnotation = record.Def{Name: "llvm.loop_annotation", Alias: true, Fields: []record.Field{
	{Name: "disableNonforced", Attr: &ir.BoolProp, Optional: true},
	{Name: "vectorize", Attr: &LoopVectorize, Optional: true},
	{Name: "interleave", Attr: &LoopInterleave, Optional: true},
	{Name: "unroll", Attr: &LoopUnroll, Optional: true},
	{Name: "unrollAndJam", Attr: &LoopUnrollAndJam, Optional: true},
	{Name: "licm", Attr: &LoopLICM, Optional: true},
	{Name: "distribute", Attr: &LoopDistribute, Optional: true},
	{Name: "pipeline", Attr: &LoopPipeline, Optional: true},
	{Name: "peeled", Attr: &LoopPeeled, Optional: true},
	{Name: "unswitch", Attr: &LoopUnswitch, Optional: true},
	{Name: "mustProgress", Attr: &ir.BoolProp, Optional: true},
	{Name: "isVectorized", Attr: &ir.BoolProp, Optional: true},
	{Name: "startLoc", Attr: &fusedLocation, Optional: true},
	{Name: "endLoc", Attr: &fusedLocation, Optional: true},
	{Name: "parallelAccesses", Attr: &AccessGroup, Optional: true, List: true},
}}
