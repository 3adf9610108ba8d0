package nvvm

import (
	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/ir"
)

var tcgen05AllocOp = ir.OpDef{
	Name:     "nvvm.tcgen05.alloc",
	Doc:      "Allocates columns of tensor memory, and writes their address to shared memory.",
	Example:  "nvvm.tcgen05.alloc %shared, %count : !llvm.ptr<3>, i32",
	Operands: []ir.ValueDef{{Name: "addr", Type: &llvm.AnyPointer}, {Name: "nCols", Type: &ir.OnlyI32}},
	Props:    []ir.PropDef{{Name: "group", Attr: &groupEnum, Default: "cta_1"}},
	Traits:   []ir.Trait{onlyOn{100, 101}},
	Format:   "$addr `,` $nCols attr-dict `:` type(operands)",
}

var tcgen05DeallocOp = ir.OpDef{
	Name:     "nvvm.tcgen05.dealloc",
	Doc:      "Frees columns of tensor memory.",
	Example:  "nvvm.tcgen05.dealloc %tmem, %count : !llvm.ptr<6>, i32",
	Operands: []ir.ValueDef{{Name: "taddr", Type: &tensorPtr}, {Name: "nCols", Type: &ir.OnlyI32}},
	Props:    []ir.PropDef{{Name: "group", Attr: &groupEnum, Default: "cta_1"}},
	Traits:   []ir.Trait{onlyOn{100, 101}},
	Format:   "$taddr `,` $nCols attr-dict `:` type(operands)",
}

var tcgen05RelinquishAllocPermitOp = ir.OpDef{
	Name:    "nvvm.tcgen05.relinquish_alloc_permit",
	Doc:     "Promises that the block allocates no more tensor memory.",
	Example: "nvvm.tcgen05.relinquish_alloc_permit",
	Props:   []ir.PropDef{{Name: "group", Attr: &groupEnum, Default: "cta_1"}},
	Traits:  []ir.Trait{onlyOn{100, 101}},
	Format:  "attr-dict",
}

var tcgen05FenceOp = ir.OpDef{
	Name:    "nvvm.tcgen05.fence",
	Doc:     "Orders asynchronous tcgen05 ops before or after a synchronisation of threads.",
	Example: "nvvm.tcgen05.fence #nvvm.tcgen05_fence<before>",
	Props:   []ir.PropDef{{Name: "kind", Attr: &fenceSideEnum}},
	Traits:  []ir.Trait{onlyOn{100, 101}},
	Format:  "$kind attr-dict",
}

var tcgen05WaitOp = ir.OpDef{
	Name:    "nvvm.tcgen05.wait",
	Doc:     "Waits for the thread's loads or stores of tensor memory.",
	Example: "nvvm.tcgen05.wait #nvvm.tcgen05_wait<load>",
	Props:   []ir.PropDef{{Name: "kind", Attr: &awaitedEnum}},
	Traits:  []ir.Trait{onlyOn{100, 101}},
	Format:  "$kind attr-dict",
}

var tcgen05CommitOp = ir.OpDef{
	Name:    "nvvm.tcgen05.commit",
	Doc:     "Has an mbarrier track the tcgen05 ops started so far.",
	Example: "nvvm.tcgen05.commit %barrier, multicast_mask = %blocks : !llvm.ptr<3>, i16",
	Operands: []ir.ValueDef{
		{Name: "addr", Type: &llvm.AnyPointer}, {Name: "multicastMask", Type: &onlyI16, Arity: ir.Optional},
	},
	Props:  []ir.PropDef{{Name: "group", Attr: &groupEnum, Default: "cta_1"}},
	Traits: []ir.Trait{onlyOn{100, 101}},
	Format: "$addr (`,` `multicast_mask` `=` $multicastMask^)? attr-dict `:` type(operands)",
}

var tcgen05ShiftOp = ir.OpDef{
	Name:     "nvvm.tcgen05.shift",
	Doc:      "Starts to move the rows of a matrix in tensor memory down by one.",
	Example:  "nvvm.tcgen05.shift %tmem : !llvm.ptr<6>",
	Operands: []ir.ValueDef{{Name: "taddr", Type: &tensorPtr}},
	Props:    []ir.PropDef{{Name: "group", Attr: &groupEnum, Default: "cta_1"}},
	Traits:   []ir.Trait{onlyOn{100, 101, 103}},
	Format:   "$taddr attr-dict `:` type(operands)",
}

var tcgen05CpOp = ir.OpDef{
	Name:     "nvvm.tcgen05.cp",
	Doc:      "Starts to copy from shared to tensor memory.",
	Example:  "nvvm.tcgen05.cp %tmem, %descA {shape = #nvvm.tcgen05_cp_shape<shape_128x256b>}",
	Operands: []ir.ValueDef{{Name: "taddr", Type: &tensorPtr}, {Name: "smem_desc", Type: &ir.OnlyI64}},
	Props: []ir.PropDef{
		{Name: "shape", Attr: &copyEnum}, {Name: "group", Attr: &groupEnum, Default: "cta_1"},
		{Name: "multicast", Attr: &multicastEnum, Default: "none"},
		{Name: "srcFormat", Attr: &sourceFormatEnum, Optional: true},
	},
	Traits: []ir.Trait{onlyOn{100, 101}},
	Format: "$taddr`,` $smem_desc attr-dict",
}

var tcgen05MmaSmemDescOp = ir.OpDef{
	Name:    "nvvm.tcgen05.mma_smem_desc",
	Doc:     "Packs the descriptor of a matrix in shared memory.",
	Example: "%r = nvvm.tcgen05.mma_smem_desc(%x, %y, %stride, %byte, %p, %byte) : (i32, i32, i32, i8, i1, i8) -> i64",
	Operands: []ir.ValueDef{
		{Name: "startAddr", Type: &ir.OnlyI32}, {Name: "leadingDimOffset", Type: &ir.OnlyI32},
		{Name: "strideDimOffset", Type: &ir.OnlyI32}, {Name: "baseOffset", Type: &onlyI8},
		{Name: "leadingDimMode", Type: &ir.OnlyI1}, {Name: "swizzleMode", Type: &onlyI8},
	},
	Results: []ir.ValueDef{{Name: "res", Type: &ir.OnlyI64}},
	Format:  "`(` operands `)` attr-dict `:` `(` type(operands) `)` `->` type($res)",
}

var tcgen05LdOp = ir.OpDef{
	Name:     "nvvm.tcgen05.ld",
	Doc:      "Starts to load registers from tensor memory.",
	Example:  "%r = nvvm.tcgen05.ld %tmem {shape = #nvvm.tcgen05_ldst_shape<shape_16x256b>} : vector<8xi32>",
	Operands: []ir.ValueDef{{Name: "tmemAddr", Type: &tensorPtr}, {Name: "offset", Type: &ir.OnlyI64, Arity: ir.Optional}},
	Results:  []ir.ValueDef{{Name: "res", Type: &words}},
	Props:    []ir.PropDef{{Name: "pack", Attr: &ir.UnitProp}, {Name: "shape", Attr: &accessEnum}},
	Traits:   []ir.Trait{onlyOn{100, 101}},
	Format:   "$tmemAddr (`,` $offset^)? (`pack` $pack^)? attr-dict `:` type($res)",
}

var tcgen05StOp = ir.OpDef{
	Name:    "nvvm.tcgen05.st",
	Doc:     "Starts to store registers to tensor memory.",
	Example: "nvvm.tcgen05.st %tmem, %words {shape = #nvvm.tcgen05_ldst_shape<shape_16x128b>} : vector<4xi32>",
	Operands: []ir.ValueDef{
		{Name: "tmemAddr", Type: &tensorPtr}, {Name: "val", Type: &words},
		{Name: "offset", Type: &ir.OnlyI64, Arity: ir.Optional},
	},
	Props:  []ir.PropDef{{Name: "unpack", Attr: &ir.UnitProp}, {Name: "shape", Attr: &accessEnum}},
	Traits: []ir.Trait{onlyOn{100, 101}},
	Format: "$tmemAddr `,` $val (`,` $offset^)? (`unpack` $unpack^)? attr-dict `:` type($val)",
}
