package nvvm

import (
	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/ir"
)

var reduxOp = ir.OpDef{
	Name:     "nvvm.redux.sync",
	Doc:      "Reduces a value over the lanes in a mask.",
	Example:  "%r = nvvm.redux.sync add %x, %mask : i32 -> i32",
	Operands: []ir.ValueDef{{Name: "val", Type: &i32OrF32}, {Name: "mask_and_clamp", Type: &ir.OnlyI32}},
	Results:  []ir.ValueDef{{Name: "res", Type: &i32OrF32}},
	Props: []ir.PropDef{
		{Name: "kind", Attr: &reducerEnum}, {Name: "abs", Attr: &ir.BoolProp, Default: false},
		{Name: "nan", Attr: &ir.BoolProp, Default: false},
	},
	Traits: []ir.Trait{since(80), ir.SameType{"res", "val"}},
	Format: "$kind $val `,` $mask_and_clamp attr-dict `:` type($val) `->` type($res)",
}

var shflOp = ir.OpDef{
	Name:    "nvvm.shfl.sync",
	Doc:     "Gives each lane the value of another.",
	Example: "%r = nvvm.shfl.sync bfly %mask, %x, %offset, %clamp : i32 -> i32",
	Operands: []ir.ValueDef{
		{Name: "thread_mask", Type: &ir.OnlyI32}, {Name: "val", Type: &i32OrF32}, {Name: "offset", Type: &ir.OnlyI32},
		{Name: "mask_and_clamp", Type: &ir.OnlyI32},
	},
	Results: []ir.ValueDef{{Name: "res", Type: &llvm.AnyType}},
	Props:   []ir.PropDef{{Name: "kind", Attr: &shuffleEnum}, {Name: "return_value_and_is_valid", Attr: &ir.UnitProp}},
	Traits:  []ir.Trait{since(30)},
	Format:  "$kind $thread_mask `,` $val `,` $offset `,` $mask_and_clamp attr-dict `:` type($val) `->` type($res)",
}

var voteSyncOp = ir.OpDef{
	Name:     "nvvm.vote.sync",
	Doc:      "Combines a predicate over the lanes in a mask.",
	Example:  "%r = nvvm.vote.sync ballot %mask, %p -> i32",
	Operands: []ir.ValueDef{{Name: "mask", Type: &ir.OnlyI32}, {Name: "pred", Type: &ir.OnlyI1}},
	Results:  []ir.ValueDef{{Name: "res", Type: &i1OrI32}},
	Props:    []ir.PropDef{{Name: "kind", Attr: &voteEnum}},
	Format:   "$kind $mask `,` $pred attr-dict `->` type($res)",
}

var matchSyncOp = ir.OpDef{
	Name:     "nvvm.match.sync",
	Doc:      "Finds the lanes that hold the same value.",
	Example:  "%r = nvvm.match.sync any %mask, %x : i32 -> i32",
	Operands: []ir.ValueDef{{Name: "thread_mask", Type: &ir.OnlyI32}, {Name: "val", Type: &i32OrI64}},
	Results:  []ir.ValueDef{{Name: "res", Type: &llvm.AnyType}},
	Props:    []ir.PropDef{{Name: "kind", Attr: &matchEnum}},
	Format:   "$kind $thread_mask `,` $val attr-dict `:` type($val) `->` type($res)",
}

var syncWarpOp = ir.OpDef{
	Name:     "nvvm.bar.warp.sync",
	Doc:      "Waits for the lanes in a mask.",
	Example:  "nvvm.bar.warp.sync %mask : i32",
	Operands: []ir.ValueDef{{Name: "mask", Type: &ir.OnlyI32}},
	Traits:   []ir.Trait{llvm.Intrinsic{}},
	Format:   "$mask attr-dict `:` type($mask)",
}

var electSyncOp = ir.OpDef{
	Name:     "nvvm.elect.sync",
	Doc:      "Is true in exactly one lane of a mask, or of the warp.",
	Example:  "%r = nvvm.elect.sync -> i1",
	Operands: []ir.ValueDef{{Name: "membermask", Type: &ir.OnlyI32, Arity: ir.Optional}},
	Results:  []ir.ValueDef{{Name: "pred", Type: &ir.OnlyI1}},
	Format:   "($membermask^)? attr-dict `->` type(results)",
}
