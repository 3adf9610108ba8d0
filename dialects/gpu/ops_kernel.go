package gpu

import "github.com/strata-compiler/strata/ir"

var (
	targetsProp = ir.AttrKind[*ir.ArrayAttr]{
		Summary: "array of GPU target attributes with at least 1 elements", Spell: ir.Spelling{Starts: "["},
		Is: func(a ir.Attr) bool { return ir.IsArrayOf(a, IsTarget) && a != ir.Attr(ir.Array()) },
	}
	objectsProp = ir.AttrKind[*ir.ArrayAttr]{
		Summary: "an array of GPU object attributes with at least 1 elements", Spell: ir.Spelling{Starts: "["},
		Is: func(a ir.Attr) bool { return ir.IsArrayOf(a, Object.Accepts) && a != ir.Attr(ir.Array()) },
	}
	handlerProp = ir.AttrKind[ir.Attr]{
		Summary: "any attribute with the `OffloadingTranslationAttrTrait` trait.",
		Is:      func(a ir.Attr) bool { return SelectObject.Accepts(a) },
	}
	sizesProp = ir.AttrKind[[]int64]{
		Summary: "i32 dense array attribute with 3 elements (if present)",
		Is:      func(a ir.Attr) bool { return ir.I32Array.Accepts(a) && len(ir.I32Array.Get(a)) == 3 },
		Decode:  func(a ir.Attr) []int64 { return ir.I32Array.Get(a) },
		Encode:  func(sizes []int64) ir.Attr { return ir.I32Array.Make(sizes) },
	}
	launchSize = ir.TypeConstraint{
		Summary: "index or 32-bit signless integer or 64-bit signless integer",
		AnyOf:   []*ir.TypeConstraint{&ir.OnlyIndex, &ir.OnlyI32, &ir.OnlyI64},
	}
	printable = ir.TypeConstraint{Summary: "integer or index or floating-point", Is: ir.IsNumber}
	byteArray = ir.TypeConstraint{
		Summary: "1D memref of 8-bit signless integer values",
		In:      ir.InRankedMemRef, Ranks: []int{1}, Elem: &ir.TypeConstraint{Exactly: ir.I8},
	}
)

var moduleOp = ir.OpDef{
	Name:    "gpu.module",
	Doc:     "Holds the code that is compiled for a device.",
	Example: "gpu.module @kernels {\n}",
	Props: []ir.PropDef{
		{Name: "sym_name", Attr: &ir.SymbolNameProp},
		{Name: "targets", Attr: &targetsProp, Optional: true},
		{Name: "offloadingHandler", Attr: &handlerProp, Optional: true},
	},
	Regions: []ir.RegionDef{{Name: "bodyRegion", OneBlock: true}},
	Flags:   ir.IsolatedFromAbove | ir.NoRegionArguments | ir.SymbolTable | ir.Symbol | ir.GraphRegions | ir.NoTerminator | ir.SingleBlock,
	Format:  "$sym_name (`<` $offloadingHandler^ `>`)? ($targets^)? attr-dict-with-keyword $bodyRegion",
}

var binaryOp = ir.OpDef{
	Name:    "gpu.binary",
	Doc:     "Holds a module that has been compiled, once for each target.",
	Example: `gpu.binary @kernels [#gpu.object<#nvvm.target<chip = "sm_80">, assembly = "...">]`,
	Props: []ir.PropDef{
		{Name: "sym_name", Attr: &ir.SymbolNameProp},
		{Name: "offloadingHandler", Attr: &handlerProp, Optional: true},
		{Name: "objects", Attr: &objectsProp},
	},
	Flags:  ir.Symbol,
	Format: "$sym_name custom<Handler>($offloadingHandler) attr-dict $objects",
}

var funcOp = ir.OpDef{
	Name: "gpu.func",
	Doc: "Defines a function that runs on a device; the host can launch one that is a kernel.\n" +
		"Its body also has an argument for each buffer that it declares in a block's or a thread's own memory.",
	Example: "gpu.func @fill(%out: memref<?xf32>) workgroup(%tile : memref<32xf32, 3>) kernel {\n  gpu.return\n}",
	Props: []ir.PropDef{
		{Name: "function_type", Attr: &ir.FunctionTypeProp},
		{Name: "arg_attrs", Attr: &ir.DictArray, Optional: true},
		{Name: "res_attrs", Attr: &ir.DictArray, Optional: true},
		{Name: "workgroup_attrib_attrs", Attr: &ir.DictArray, Optional: true},
		{Name: "private_attrib_attrs", Attr: &ir.DictArray, Optional: true},
		{Name: "known_block_size", Attr: &sizesProp, Optional: true},
		{Name: "known_grid_size", Attr: &sizesProp, Optional: true},
		{Name: "known_cluster_size", Attr: &sizesProp, Optional: true},
	},
	Regions: []ir.RegionDef{{Name: "body"}},
	Flags:   ir.Symbol | ir.IsolatedFromAbove | ir.AffineScope | ir.AllocationScope,
	Traits:  []ir.Trait{ir.HasParent{"gpu.module"}},
}

var returnOp = ir.OpDef{
	Name:     "gpu.return",
	Doc:      "Returns its operands from a device's function.",
	Example:  "gpu.return %x : f32",
	Operands: []ir.ValueDef{{Name: "operands", Arity: ir.Variadic}},
	Flags:    ir.Pure | ir.Terminator,
	Traits:   []ir.Trait{ir.HasParent{"gpu.func"}},
	Format:   "attr-dict ($operands^ `:` type($operands))?",
}

var launchFuncOp = ir.OpDef{
	Name:    "gpu.launch_func",
	Doc:     "Runs a kernel on a grid of blocks of threads.",
	Example: "gpu.launch_func @kernels::@fill blocks in (%n, %one, %one) threads in (%m, %one, %one) args(%out : memref<?xf32>)",
	Operands: []ir.ValueDef{
		dependencies,
		{Name: "gridSizeX", Type: &launchSize}, {Name: "gridSizeY", Type: &launchSize}, {Name: "gridSizeZ", Type: &launchSize},
		{Name: "blockSizeX", Type: &launchSize}, {Name: "blockSizeY", Type: &launchSize}, {Name: "blockSizeZ", Type: &launchSize},
		{Name: "clusterSizeX", Type: &launchSize, Arity: ir.Optional},
		{Name: "clusterSizeY", Type: &launchSize, Arity: ir.Optional},
		{Name: "clusterSizeZ", Type: &launchSize, Arity: ir.Optional},
		{Name: "dynamicSharedMemorySize", Type: &ir.OnlyI32, Arity: ir.Optional},
		{Name: "kernelOperands", Arity: ir.Variadic},
		{Name: "asyncObject", Arity: ir.Optional},
	},
	Results: []ir.ValueDef{token},
	Props:   []ir.PropDef{{Name: "kernel", Attr: &ir.SymbolRefProp}},
	Traits:  []ir.Trait{ir.SameType{"gridSizeX", "gridSizeY", "gridSizeZ", "blockSizeX", "blockSizeY", "blockSizeZ"}},
	Format: async + "(`<` $asyncObject^ `:` type($asyncObject) `>`)? $kernel " +
		"(`clusters` `in` ` ` `(` $clusterSizeX^ `,` $clusterSizeY `,` $clusterSizeZ `)`)? " +
		"`blocks` `in` ` ` `(` $gridSizeX `,` $gridSizeY `,` $gridSizeZ `)` " +
		"`threads` `in` ` ` `(` $blockSizeX `,` $blockSizeY `,` $blockSizeZ `)` " +
		"custom<SizeType>(type($gridSizeX), type($clusterSizeX), type($clusterSizeY), type($clusterSizeZ)) " +
		"(`dynamic_shared_memory_size` $dynamicSharedMemorySize^)? custom<KernelArgs>($kernelOperands, type($kernelOperands)) attr-dict",
}

var launchOp = ir.OpDef{
	Name: "gpu.launch",
	Doc:  "Runs its body on a grid of blocks of threads.",
	Example: "gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %one, %gz = %one) " +
		"threads(%tx, %ty, %tz) in (%sx = %m, %sy = %one, %sz = %one) {\n  gpu.terminator\n}",
	Operands: []ir.ValueDef{
		dependencies,
		{Name: "gridSizeX", Type: &ir.OnlyIndex}, {Name: "gridSizeY", Type: &ir.OnlyIndex}, {Name: "gridSizeZ", Type: &ir.OnlyIndex},
		{Name: "blockSizeX", Type: &ir.OnlyIndex}, {Name: "blockSizeY", Type: &ir.OnlyIndex}, {Name: "blockSizeZ", Type: &ir.OnlyIndex},
		{Name: "clusterSizeX", Type: &ir.OnlyIndex, Arity: ir.Optional},
		{Name: "clusterSizeY", Type: &ir.OnlyIndex, Arity: ir.Optional},
		{Name: "clusterSizeZ", Type: &ir.OnlyIndex, Arity: ir.Optional},
		{Name: "dynamicSharedMemorySize", Type: &ir.OnlyI32, Arity: ir.Optional},
	},
	Results: []ir.ValueDef{token},
	Props: []ir.PropDef{
		{Name: "module", Attr: &ir.FlatSymbolRefProp, Optional: true},
		{Name: "function", Attr: &ir.FlatSymbolRefProp, Optional: true},
	},
	Regions: []ir.RegionDef{{Name: "body"}},
	Flags:   ir.AffineScope | ir.AllocationScope | ir.RecursiveEffects,
}

var terminatorOp = ir.OpDef{
	Name:    "gpu.terminator",
	Doc:     "Ends a thread of a gpu.launch.",
	Example: "gpu.terminator",
	Flags:   ir.Pure | ir.Terminator,
	Traits:  []ir.Trait{ir.HasParent{"gpu.launch"}},
	Format:  "attr-dict",
}

var dynamicSharedMemoryOp = ir.OpDef{
	Name:    "gpu.dynamic_shared_memory",
	Doc:     "Gives the block's memory whose size the launch set.",
	Example: "%bytes = gpu.dynamic_shared_memory : memref<?xi8, #gpu.address_space<workgroup>>",
	Results: []ir.ValueDef{{Name: "resultMemref", Type: &byteArray}},
	Flags:   ir.Pure,
	Format:  "attr-dict `:` type($resultMemref)",
}

var printfOp = ir.OpDef{
	Name:     "gpu.printf",
	Doc:      "Prints numbers from a device, as C's printf does.",
	Example:  `gpu.printf "x = %f\n", %x : f32`,
	Operands: []ir.ValueDef{{Name: "args", Type: &printable, Arity: ir.Variadic}},
	Props:    []ir.PropDef{{Name: "format", Attr: &ir.StringProp}},
	Effects:  ir.Write,
	Format:   "$format attr-dict (`,` $args^ `:` type($args))?",
}
