package llvm

import "github.com/strata-compiler/strata/ir"

var allocaOp = ir.OpDef{
	Name:     "llvm.alloca",
	Doc:      "Reserves memory in the function's frame.",
	Example:  "%p = llvm.alloca %n x f32 : (i64) -> !llvm.ptr",
	Operands: []ir.ValueDef{{Name: "arraySize", Type: &ir.AnySignlessInt}},
	Results:  []ir.ValueDef{{Name: "res", Type: &AnyPointer, Effects: ir.Allocate}},
	Props: []ir.PropDef{
		{Name: "alignment", Attr: &ir.I64Prop, Optional: true},
		{Name: "elem_type", Attr: &ir.AnyType},
		{Name: "inalloca", Attr: &ir.UnitProp},
	},
}

var gEPOp = ir.OpDef{
	Name:     "llvm.getelementptr",
	Doc:      "Gives the address of an element or a field.",
	Example:  "%q = llvm.getelementptr %p[%i, 1] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(i32, f32)>",
	Operands: []ir.ValueDef{{Name: "base", Type: &Pointers}, {Name: "dynamicIndices", Type: &Ints, Arity: ir.Variadic}},
	Results:  []ir.ValueDef{{Name: "res", Type: &Pointers}},
	Props: []ir.PropDef{
		{Name: "rawConstantIndices", Attr: &ir.I32Array},
		{Name: "elem_type", Attr: &ir.AnyType},
		{Name: "noWrapFlags", Attr: &gepNoWrapEnum, Default: "none"},
	},
	Flags: ir.Pure,
}

var loadOp = ir.OpDef{
	Name:     "llvm.load",
	Doc:      "Reads memory.",
	Example:  "%v = llvm.load %p : !llvm.ptr -> f32",
	Operands: []ir.ValueDef{{Name: "addr", Type: &AnyPointer}},
	Results:  []ir.ValueDef{{Name: "res", Type: &loadable}},
	Props: []ir.PropDef{
		{Name: "alignment", Attr: &ir.I64Prop, Optional: true},
		{Name: "volatile_", Attr: &ir.UnitProp},
		{Name: "nontemporal", Attr: &ir.UnitProp},
		{Name: "invariant", Attr: &ir.UnitProp},
		{Name: "invariantGroup", Attr: &ir.UnitProp},
		{Name: "ordering", Attr: &atomicOrderingEnum, Default: "not_atomic"},
		{Name: "syncscope", Attr: &ir.StringProp, Optional: true},
		{Name: "dereferenceable", Attr: &Dereferenceable, Optional: true},
		{Name: "access_groups", Attr: &accessGroups, Optional: true},
		{Name: "alias_scopes", Attr: &aliasScopes, Optional: true},
		{Name: "noalias_scopes", Attr: &aliasScopes, Optional: true},
		{Name: "tbaa", Attr: &tbaaTags, Optional: true},
	},
	Format: "(`volatile` $volatile_^)? $addr (`atomic` (`syncscope` `(` $syncscope^ `)`)? $ordering^)? (`invariant` " +
		"$invariant^)? (`invariant_group` $invariantGroup^)? (`dereferenceable` `` $dereferenceable^)? " +
		"attr-dict `:` type($addr) `->` type($res)",
}

var storeOp = ir.OpDef{
	Name:     "llvm.store",
	Doc:      "Writes memory.",
	Example:  "llvm.store %v, %p : f32, !llvm.ptr",
	Operands: []ir.ValueDef{{Name: "value", Type: &loadable}, {Name: "addr", Type: &AnyPointer}},
	Props: []ir.PropDef{
		{Name: "alignment", Attr: &ir.I64Prop, Optional: true},
		{Name: "volatile_", Attr: &ir.UnitProp},
		{Name: "nontemporal", Attr: &ir.UnitProp},
		{Name: "invariantGroup", Attr: &ir.UnitProp},
		{Name: "ordering", Attr: &atomicOrderingEnum, Default: "not_atomic"},
		{Name: "syncscope", Attr: &ir.StringProp, Optional: true},
		{Name: "access_groups", Attr: &accessGroups, Optional: true},
		{Name: "alias_scopes", Attr: &aliasScopes, Optional: true},
		{Name: "noalias_scopes", Attr: &aliasScopes, Optional: true},
		{Name: "tbaa", Attr: &tbaaTags, Optional: true},
	},
	Format: "(`volatile` $volatile_^)? $value `,` $addr (`atomic` (`syncscope` `(` $syncscope^ `)`)? $ordering^)? " +
		"(`invariant_group` $invariantGroup^)? attr-dict `:` type($value) `,` type($addr)",
}

var atomicRMWOp = ir.OpDef{
	Name:     "llvm.atomicrmw",
	Doc:      "Combines a value into memory atomically, and gives what was there.",
	Example:  "%old = llvm.atomicrmw add %p, %v monotonic : !llvm.ptr, i32",
	Operands: []ir.ValueDef{{Name: "ptr", Type: &AnyPointer}, {Name: "val", Type: &atomicOperand}},
	Results:  []ir.ValueDef{{Name: "res", Type: &atomicOperand}},
	Props: []ir.PropDef{
		{Name: "bin_op", Attr: &atomicBinOpEnum},
		{Name: "ordering", Attr: &atomicOrderingEnum},
		{Name: "syncscope", Attr: &ir.StringProp, Optional: true},
		{Name: "alignment", Attr: &ir.I64Prop, Optional: true},
		{Name: "volatile_", Attr: &ir.UnitProp},
		{Name: "access_groups", Attr: &accessGroups, Optional: true},
		{Name: "alias_scopes", Attr: &aliasScopes, Optional: true},
		{Name: "noalias_scopes", Attr: &aliasScopes, Optional: true},
		{Name: "tbaa", Attr: &tbaaTags, Optional: true},
	},
	Traits: []ir.Trait{ir.SameType{"val", "res"}},
	Format: "(`volatile` $volatile_^)? $bin_op $ptr `,` $val (`syncscope` `(` $syncscope^ `)`)? $ordering attr-dict " +
		"`:` type($ptr) `,` type($val)",
}

var cmpXchgOp = ir.OpDef{
	Name:    "llvm.cmpxchg",
	Doc:     "Replaces a value in memory if it is the one expected, and gives the old value and whether it was.",
	Example: "%r = llvm.cmpxchg %p, %old, %new acq_rel monotonic : !llvm.ptr, i32",
	Operands: []ir.ValueDef{
		{Name: "ptr", Type: &AnyPointer},
		{Name: "cmp", Type: &exchangeable},
		{Name: "val", Type: &exchangeable},
	},
	Results: []ir.ValueDef{{Name: "res", Type: &AnyStruct}},
	Props: []ir.PropDef{
		{Name: "success_ordering", Attr: &atomicOrderingEnum},
		{Name: "failure_ordering", Attr: &atomicOrderingEnum},
		{Name: "syncscope", Attr: &ir.StringProp, Optional: true},
		{Name: "alignment", Attr: &ir.I64Prop, Optional: true},
		{Name: "weak", Attr: &ir.UnitProp},
		{Name: "volatile_", Attr: &ir.UnitProp},
		{Name: "access_groups", Attr: &accessGroups, Optional: true},
		{Name: "alias_scopes", Attr: &aliasScopes, Optional: true},
		{Name: "noalias_scopes", Attr: &aliasScopes, Optional: true},
		{Name: "tbaa", Attr: &tbaaTags, Optional: true},
	},
	Traits: []ir.Trait{
		ir.SameType{"val", "cmp"},
		ir.TypeFrom{To: "res", From: "val", Derive: withFlag, Summary: "the result is the value and a bool"},
	},
	Format: "(`weak` $weak^)? (`volatile` $volatile_^)? $ptr `,` $cmp `,` $val (`syncscope` `(` $syncscope^ `)`)? " +
		"$success_ordering $failure_ordering attr-dict `:` type($ptr) `,` type($val)",
}

var fenceOp = ir.OpDef{
	Name:    "llvm.fence",
	Doc:     "Orders the accesses before it with those after.",
	Example: "llvm.fence seq_cst",
	Props: []ir.PropDef{
		{Name: "ordering", Attr: &atomicOrderingEnum},
		{Name: "syncscope", Attr: &ir.StringProp, Optional: true},
	},
	Format: "(`syncscope` `(` $syncscope^ `)`)? $ordering attr-dict",
}

var vaArgOp = ir.OpDef{
	Name:     "llvm.va_arg",
	Doc:      "Takes the next variadic argument.",
	Example:  "%v = llvm.va_arg %list : (!llvm.ptr) -> i32",
	Operands: []ir.ValueDef{{Name: "arg", Type: &AnyPointer}},
	Results:  []ir.ValueDef{{Name: "res", Type: &AnyType}},
	Format:   "$arg attr-dict `:` functional-type($arg, $res)",
}
