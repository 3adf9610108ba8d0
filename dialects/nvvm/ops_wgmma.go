package nvvm

import (
	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/ir"
)

var wgmmaFenceAlignedOp = ir.OpDef{
	Name:    "nvvm.wgmma.fence.aligned",
	Doc:     "Orders accesses to registers before the warpgroup's products.",
	Example: "nvvm.wgmma.fence.aligned",
	Traits:  []ir.Trait{onlyOn{90}, llvm.Intrinsic{Name: "llvm.nvvm.wgmma.fence.sync.aligned"}},
	Format:  "attr-dict",
}

var wgmmaMmaAsyncOp = ir.OpDef{
	Name: "nvvm.wgmma.mma_async",
	Doc:  "Starts D += A * B across a warpgroup, with A and B in shared memory.",
	Example: "%r = nvvm.wgmma.mma_async %descA, %descB, %acc, #nvvm.shape<m = 64, n = 8, k = 16>, D[<f32>, <one>], A[<f16>, " +
		"<one>, <row>], B[<f16>, <neg>, <col>] : !llvm.struct<(f32, f32, f32, f32)> -> !llvm.struct<(f32, f32, f32, " +
		"f32)>",
	Operands: []ir.ValueDef{
		{Name: "inouts", Type: &llvm.AnyStruct}, {Name: "descriptorA", Type: &ir.OnlyI64},
		{Name: "descriptorB", Type: &ir.OnlyI64},
	},
	Results: []ir.ValueDef{{Name: "results", Type: &llvm.AnyStruct}},
	Props: []ir.PropDef{
		{Name: "shape", Attr: &Shape}, {Name: "typeA", Attr: &wgmmaElemEnum}, {Name: "typeB", Attr: &wgmmaElemEnum},
		{Name: "typeD", Attr: &wgmmaElemEnum}, {Name: "scaleD", Attr: &outputScaleEnum},
		{Name: "scaleA", Attr: &inputScaleEnum}, {Name: "scaleB", Attr: &inputScaleEnum},
		{Name: "layoutA", Attr: &layoutEnum}, {Name: "layoutB", Attr: &layoutEnum},
		{Name: "satfinite", Attr: &overflowEnum, Optional: true},
	},
	Traits: []ir.Trait{ir.SameType{"inouts", "results"}},
	Format: "$descriptorA `,` $descriptorB `,` $inouts `,` $shape `,` `D` `[` $typeD `,` $scaleD (`,` $satfinite^)? `]` " +
		"`,` `A` `[` $typeA `,` $scaleA `,` $layoutA `]` `,` `B` `[` $typeB `,` $scaleB `,` $layoutB `]` attr-dict `:` " +
		"type($inouts) `->` type($results)",
}

var wgmmaGroupSyncAlignedOp = ir.OpDef{
	Name:    "nvvm.wgmma.commit.group.sync.aligned",
	Doc:     "Makes a group of the products started so far.",
	Example: "nvvm.wgmma.commit.group.sync.aligned",
	Traits:  []ir.Trait{onlyOn{90}, llvm.Intrinsic{Name: "llvm.nvvm.wgmma.commit_group.sync.aligned"}},
	Format:  "attr-dict",
}

var wgmmaWaitGroupSyncOp = ir.OpDef{
	Name:    "nvvm.wgmma.wait.group.sync.aligned",
	Doc:     "Waits until at most that many groups of products are pending.",
	Example: "nvvm.wgmma.wait.group.sync.aligned 0",
	Props:   []ir.PropDef{{Name: "group", Attr: &ir.I64Prop}},
	Traits:  []ir.Trait{onlyOn{90}, llvm.Intrinsic{Name: "llvm.nvvm.wgmma.wait_group.sync.aligned", Args: "group"}},
	Format:  "attr-dict $group",
}
