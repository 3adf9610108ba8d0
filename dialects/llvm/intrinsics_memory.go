package llvm

import "github.com/strata-compiler/strata/ir"

var copyIntrinsic = ir.OpDef{
	Operands: []ir.ValueDef{
		{Name: "dst", Type: &AnyPointer, Effects: ir.Write},
		{Name: "src", Type: &AnyPointer, Effects: ir.Read},
		{Name: "len", Type: &ir.AnySignlessInt},
	},
	Props: []ir.PropDef{
		{Name: "isVolatile", Attr: &ir.BoolProp},
		{Name: "access_groups", Attr: &accessGroups, Optional: true},
		{Name: "alias_scopes", Attr: &aliasScopes, Optional: true},
		{Name: "noalias_scopes", Attr: &aliasScopes, Optional: true},
		{Name: "tbaa", Attr: &tbaaTags, Optional: true},
		{Name: "arg_attrs", Attr: &ir.DictArray, Optional: true},
		{Name: "res_attrs", Attr: &ir.DictArray, Optional: true},
	},
	Traits: []ir.Trait{Intrinsic{Args: "dst src len isVolatile", Overloads: "dst src len"}},
}

var memcpyOp = ir.OpDef{
	Name: "llvm.intr.memcpy", Like: &copyIntrinsic, Doc: "Copies bytes between ranges that do not overlap.",
	Example: `"llvm.intr.memcpy"(%to, %from, %n) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()`,
}

var memmoveOp = ir.OpDef{
	Name: "llvm.intr.memmove", Like: &copyIntrinsic, Doc: "Copies bytes between ranges that may overlap.",
	Example: `"llvm.intr.memmove"(%to, %from, %n) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()`,
}

var memcpyInlineOp = ir.OpDef{
	Name:    "llvm.intr.memcpy.inline",
	Doc:     "Copies bytes without a call.",
	Example: `"llvm.intr.memcpy.inline"(%to, %from) <{isVolatile = false, len = 8}> : (!llvm.ptr, !llvm.ptr) -> ()`,
	Operands: []ir.ValueDef{
		{Name: "dst", Type: &AnyPointer, Effects: ir.Write},
		{Name: "src", Type: &AnyPointer, Effects: ir.Read},
	},
	Props: []ir.PropDef{
		{Name: "len", Attr: &ir.AnyInteger},
		{Name: "isVolatile", Attr: &ir.BoolProp},
		{Name: "access_groups", Attr: &accessGroups, Optional: true},
		{Name: "alias_scopes", Attr: &aliasScopes, Optional: true},
		{Name: "noalias_scopes", Attr: &aliasScopes, Optional: true},
		{Name: "tbaa", Attr: &tbaaTags, Optional: true},
		{Name: "arg_attrs", Attr: &ir.DictArray, Optional: true},
		{Name: "res_attrs", Attr: &ir.DictArray, Optional: true},
	},
	Traits: []ir.Trait{Intrinsic{Args: "dst src len isVolatile", Overloads: "dst src len"}},
}

var memsetOp = ir.OpDef{
	Name:    "llvm.intr.memset",
	Doc:     "Fills bytes.",
	Example: `"llvm.intr.memset"(%to, %v, %n) <{isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()`,
	Operands: []ir.ValueDef{
		{Name: "dst", Type: &AnyPointer, Effects: ir.Write},
		{Name: "val", Type: &onlyI8},
		{Name: "len", Type: &ir.AnySignlessInt},
	},
	Props: []ir.PropDef{
		{Name: "isVolatile", Attr: &ir.BoolProp},
		{Name: "access_groups", Attr: &accessGroups, Optional: true},
		{Name: "alias_scopes", Attr: &aliasScopes, Optional: true},
		{Name: "noalias_scopes", Attr: &aliasScopes, Optional: true},
		{Name: "tbaa", Attr: &tbaaTags, Optional: true},
		{Name: "arg_attrs", Attr: &ir.DictArray, Optional: true},
		{Name: "res_attrs", Attr: &ir.DictArray, Optional: true},
	},
	Traits: []ir.Trait{Intrinsic{Args: "dst val len isVolatile", Overloads: "dst len"}},
}

var memsetInlineOp = ir.OpDef{
	Name:     "llvm.intr.memset.inline",
	Doc:      "Fills bytes without a call.",
	Example:  `"llvm.intr.memset.inline"(%to, %v) <{isVolatile = false, len = 8}> : (!llvm.ptr, i8) -> ()`,
	Operands: []ir.ValueDef{{Name: "dst", Type: &AnyPointer, Effects: ir.Write}, {Name: "val", Type: &onlyI8}},
	Props: []ir.PropDef{
		{Name: "len", Attr: &ir.AnyInteger},
		{Name: "isVolatile", Attr: &ir.BoolProp},
		{Name: "access_groups", Attr: &accessGroups, Optional: true},
		{Name: "alias_scopes", Attr: &aliasScopes, Optional: true},
		{Name: "noalias_scopes", Attr: &aliasScopes, Optional: true},
		{Name: "tbaa", Attr: &tbaaTags, Optional: true},
		{Name: "arg_attrs", Attr: &ir.DictArray, Optional: true},
		{Name: "res_attrs", Attr: &ir.DictArray, Optional: true},
	},
	Traits: []ir.Trait{Intrinsic{Args: "dst val len isVolatile", Overloads: "dst len"}},
}

var prefetchOp = ir.OpDef{
	Name:     "llvm.intr.prefetch",
	Doc:      "Asks for memory to be brought into a cache.",
	Example:  `"llvm.intr.prefetch"(%p) <{rw = 0 : i32, hint = 3 : i32, cache = 1 : i32}> : (!llvm.ptr) -> ()`,
	Operands: []ir.ValueDef{{Name: "addr", Type: &AnyPointer}},
	Props: []ir.PropDef{
		{Name: "rw", Attr: &ir.I32Prop},
		{Name: "hint", Attr: &ir.I32Prop},
		{Name: "cache", Attr: &ir.I32Prop},
	},
	Traits: []ir.Trait{Intrinsic{Args: "addr rw hint cache", Overloads: "addr"}},
}

var noAliasScopeDeclOp = ir.OpDef{
	Name:    "llvm.intr.experimental.noalias.scope.decl",
	Doc:     "Marks where an alias scope begins.",
	Example: `llvm.intr.experimental.noalias.scope.decl <id = "s", domain = <id = "d">>`,
	Props:   []ir.PropDef{{Name: "scope", Attr: &AliasScope}},
	Traits:  []ir.Trait{Intrinsic{Args: "scope"}},
	Format:  "$scope attr-dict",
}

var ptrMaskOp = ir.OpDef{
	Name:     "llvm.intr.ptrmask",
	Doc:      "Clears bits of an address.",
	Example:  "%q = llvm.intr.ptrmask %p, %m : (!llvm.ptr, i64) -> !llvm.ptr",
	Operands: []ir.ValueDef{{Name: "ptr", Type: &Pointers}, {Name: "mask", Type: &Ints}},
	Results:  []ir.ValueDef{{Name: "res", Type: &Pointers}},
	Flags:    ir.Pure,
	Traits:   []ir.Trait{ir.SameType{"ptr", "res"}, Intrinsic{Overloads: "ptr mask"}},
	Format:   "$ptr `,` $mask attr-dict `:` functional-type(operands, results)",
}

var lifetimeIntrinsic = ir.OpDef{
	Operands: []ir.ValueDef{{Name: "ptr", Type: &AnyPointer}},
	Traits:   []ir.Trait{Intrinsic{Overloads: "ptr"}},
	Format:   "$ptr attr-dict `:` type($ptr)",
}

var lifetimeStartOp = ir.OpDef{
	Name: "llvm.intr.lifetime.start", Like: &lifetimeIntrinsic, Doc: "Marks where a stack slot starts to matter.",
	Example: "llvm.intr.lifetime.start %p : !llvm.ptr",
}

var lifetimeEndOp = ir.OpDef{
	Name: "llvm.intr.lifetime.end", Like: &lifetimeIntrinsic, Doc: "Marks where a stack slot ceases to matter.",
	Example: "llvm.intr.lifetime.end %p : !llvm.ptr",
}

var invariantStartOp = ir.OpDef{
	Name:     "llvm.intr.invariant.start",
	Doc:      "Promises that memory stays unchanged from here.",
	Example:  "%s = llvm.intr.invariant.start 4, %p : !llvm.ptr",
	Operands: []ir.ValueDef{{Name: "ptr", Type: &AnyPointer}},
	Results:  []ir.ValueDef{{Name: "res", Type: &OnlyPtr}},
	Props:    []ir.PropDef{{Name: "size", Attr: &ir.I64Prop}},
	Traits:   []ir.Trait{Intrinsic{Args: "size ptr", Overloads: "ptr"}},
	Format:   "$size `,` $ptr attr-dict `:` type($ptr)",
}

var invariantEndOp = ir.OpDef{
	Name:     "llvm.intr.invariant.end",
	Doc:      "Ends the promise that memory stays unchanged.",
	Example:  "llvm.intr.invariant.end %s, 4, %p : !llvm.ptr",
	Operands: []ir.ValueDef{{Name: "start", Type: &OnlyPtr}, {Name: "ptr", Type: &AnyPointer}},
	Props:    []ir.PropDef{{Name: "size", Attr: &ir.I64Prop}},
	Traits:   []ir.Trait{Intrinsic{Args: "start size ptr", Overloads: "ptr"}},
	Format:   "$start `,` $size `,` $ptr attr-dict `:` type($ptr)",
}

var invariantGroupIntrinsic = ir.OpDef{
	Operands: []ir.ValueDef{{Name: "ptr", Type: &AnyPointer}},
	Results:  []ir.ValueDef{{Name: "res", Type: &AnyPointer}},
	Flags:    ir.SameOperandsAndResultType,
	Traits:   []ir.Trait{Intrinsic{Overloads: "ptr"}},
	Format:   "$ptr attr-dict `:` type($ptr)",
}

var launderInvariantGroupOp = ir.OpDef{
	Name: "llvm.intr.launder.invariant.group", Like: &invariantGroupIntrinsic, Doc: "Gives the same address in a new invariant group.",
	Example: "%q = llvm.intr.launder.invariant.group %p : !llvm.ptr",
}

var stripInvariantGroupOp = ir.OpDef{
	Name: "llvm.intr.strip.invariant.group", Like: &invariantGroupIntrinsic, Doc: "Gives the same address in no invariant group.",
	Example: "%q = llvm.intr.strip.invariant.group %p : !llvm.ptr",
}

var threadlocalAddressOp = ir.OpDef{
	Name:     "llvm.intr.threadlocal.address",
	Doc:      "Gives the address of this thread's copy of a global.",
	Example:  `%q = "llvm.intr.threadlocal.address"(%p) : (!llvm.ptr) -> !llvm.ptr`,
	Operands: []ir.ValueDef{{Name: "global", Type: &AnyPointer}},
	Results:  []ir.ValueDef{{Name: "res", Type: &AnyType}},
	Flags:    ir.Pure,
	Traits:   []ir.Trait{Intrinsic{Overloads: "global"}},
}

var stackSaveOp = ir.OpDef{
	Name:    "llvm.intr.stacksave",
	Doc:     "Gives the state of the stack.",
	Example: "%p = llvm.intr.stacksave : !llvm.ptr",
	Results: []ir.ValueDef{{Name: "res", Type: &AnyType}},
	Traits:  []ir.Trait{Intrinsic{Overloads: "res"}},
	Format:  "attr-dict `:` type($res)",
}

var stackRestoreOp = ir.OpDef{
	Name:     "llvm.intr.stackrestore",
	Doc:      "Frees what was put on the stack since a state was saved.",
	Example:  "llvm.intr.stackrestore %p : !llvm.ptr",
	Operands: []ir.ValueDef{{Name: "ptr", Type: &AnyPointer}},
	Traits:   []ir.Trait{Intrinsic{Overloads: "ptr"}},
	Format:   "$ptr attr-dict `:` type($ptr)",
}

var vaStartOp = ir.OpDef{
	Name:     "llvm.intr.vastart",
	Doc:      "Starts a list of variadic arguments.",
	Example:  "llvm.intr.vastart %p : !llvm.ptr",
	Operands: []ir.ValueDef{{Name: "arg_list", Type: &AnyPointer}},
	Traits:   []ir.Trait{Intrinsic{Name: "llvm.va_start", Overloads: "arg_list"}},
	Format:   "$arg_list attr-dict `:` type($arg_list)",
}

var vaCopyOp = ir.OpDef{
	Name:     "llvm.intr.vacopy",
	Doc:      "Copies a list of variadic arguments.",
	Example:  "llvm.intr.vacopy %p to %q : !llvm.ptr, !llvm.ptr",
	Operands: []ir.ValueDef{{Name: "dest_list", Type: &AnyPointer}, {Name: "src_list", Type: &AnyPointer}},
	Traits:   []ir.Trait{Intrinsic{Name: "llvm.va_copy", Overloads: "dest_list"}},
	Format:   "$src_list `to` $dest_list attr-dict `:` type(operands)",
}

var vaEndOp = ir.OpDef{
	Name:     "llvm.intr.vaend",
	Doc:      "Ends a list of variadic arguments.",
	Example:  "llvm.intr.vaend %p : !llvm.ptr",
	Operands: []ir.ValueDef{{Name: "arg_list", Type: &AnyPointer}},
	Traits:   []ir.Trait{Intrinsic{Name: "llvm.va_end", Overloads: "arg_list"}},
	Format:   "$arg_list attr-dict `:` type($arg_list)",
}
