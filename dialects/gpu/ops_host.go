package gpu

import "github.com/strata-compiler/strata/ir"

// An op that the host queues for a device waits for its dependencies. If it gives a token, the host does not wait for it.
var (
	dependencies = ir.ValueDef{Name: "asyncDependencies", Type: &asyncToken, Arity: ir.Variadic}
	token        = ir.ValueDef{Name: "asyncToken", Type: &asyncToken, Arity: ir.Optional}
)

const async = "custom<Async>(type($asyncToken), $asyncDependencies) "

var waitOp = ir.OpDef{
	Name:     "gpu.wait",
	Doc:      "Waits on the host for some tokens; or, if it is async, gives a token that stands for them all.",
	Example:  "%both = gpu.wait async [%first, %second]",
	Operands: []ir.ValueDef{dependencies},
	Results:  []ir.ValueDef{token},
	Format:   async + "attr-dict",
}

var allocOp = ir.OpDef{
	Name:    "gpu.alloc",
	Doc:     "Allocates a buffer on the device.",
	Example: "%buffer = gpu.alloc (%n) : memref<?xf32>",
	Operands: []ir.ValueDef{
		dependencies,
		{Name: "dynamicSizes", Type: &ir.OnlyIndex, Arity: ir.Variadic},
		{Name: "symbolOperands", Type: &ir.OnlyIndex, Arity: ir.Variadic},
	},
	Results: []ir.ValueDef{{Name: "memref", Type: &ir.AnyRankedMemRef, Effects: ir.Allocate}, token},
	Props:   []ir.PropDef{{Name: "hostShared", Attr: &ir.UnitProp}},
	Format: async + "(` ` `host_shared` $hostShared^)? ` ` `(` $dynamicSizes `)` (`` `[` $symbolOperands^ `]`)? " +
		"attr-dict `:` type($memref)",
}

var deallocOp = ir.OpDef{
	Name:     "gpu.dealloc",
	Doc:      "Frees a buffer that gpu.alloc gave.",
	Example:  "gpu.dealloc %buffer : memref<?xf32>",
	Operands: []ir.ValueDef{dependencies, {Name: "memref", Type: &ir.AnyRankedMemRef, Effects: ir.Free}},
	Results:  []ir.ValueDef{token},
	Format:   async + "$memref attr-dict `:` type($memref)",
}

var memcpyOp = ir.OpDef{
	Name:    "gpu.memcpy",
	Doc:     "Copies the second buffer into the first. Either may be on the host or on the device.",
	Example: "gpu.memcpy %to, %from : memref<?xf32>, memref<?xf32>",
	Operands: []ir.ValueDef{
		dependencies,
		{Name: "dst", Type: &ir.AnyRankedMemRef, Effects: ir.Write},
		{Name: "src", Type: &ir.AnyRankedMemRef, Effects: ir.Read},
	},
	Results: []ir.ValueDef{token},
	Format:  async + "$dst `,` $src `:` type($dst) `,` type($src) attr-dict",
}

var memsetOp = ir.OpDef{
	Name:     "gpu.memset",
	Doc:      "Sets each element of a buffer.",
	Example:  "gpu.memset %buffer, %x : memref<?xf32>, f32",
	Operands: []ir.ValueDef{dependencies, {Name: "dst", Type: &ir.AnyRankedMemRef, Effects: ir.Write}, {Name: "value"}},
	Results:  []ir.ValueDef{token},
	Traits:   []ir.Trait{ir.SameElementType{"dst", "value"}},
	Format:   async + "$dst `,` $value `:` type($dst) `,` type($value) attr-dict",
}

var registration = ir.OpDef{
	Operands: []ir.ValueDef{{Name: "value", Type: &ir.TypeConstraint{Summary: "unranked.memref of any type values", In: ir.InUnrankedMemRef}}},
	Format:   "$value attr-dict `:` type($value)",
}

var hostRegisterOp = ir.OpDef{
	Name:    "gpu.host_register",
	Doc:     "Lets devices access a buffer of the host.",
	Example: "gpu.host_register %buffer : memref<*xf32>",
	Like:    &registration,
}

var hostUnregisterOp = ir.OpDef{
	Name:    "gpu.host_unregister",
	Doc:     "Undoes gpu.host_register.",
	Example: "gpu.host_unregister %buffer : memref<*xf32>",
	Like:    &registration,
}

var setDefaultDeviceOp = ir.OpDef{
	Name:     "gpu.set_default_device",
	Doc:      "Chooses the device for the ops that follow on this host thread.",
	Example:  "gpu.set_default_device %number",
	Operands: []ir.ValueDef{{Name: "devIndex", Type: &ir.OnlyI32}},
	Effects:  ir.Write,
	Format:   "attr-dict $devIndex",
}
