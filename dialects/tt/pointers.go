package tt

import "github.com/strata-compiler/strata/ir"

const cacheClauses = "oilist(`cacheModifier` `=` $cache | `evictionPolicy` `=` $evict)"

func pointerTo(value ir.Type) ir.Type { return ir.WithElem(value, Pointer(ir.ElemOf(value))) }

var loadOp = ir.OpDef{
	Name:    "tt.load",
	Doc:     "Reads through pointers. Where the mask is false it reads nothing, and gives `other` or an unspecified value.",
	Example: "%x = tt.load %p, %mask, %other : tensor<8x!tt.ptr<f32>>",
	Like:    &bounded,
	Operands: []ir.ValueDef{
		{Name: "ptr", Type: &addressLike},
		{Name: "mask", Type: &boolLike, Arity: ir.Optional},
		{Name: "other", Type: &anyLike, Arity: ir.Optional},
	},
	Results: []ir.ValueDef{{Name: "result", Type: &anyLike}},
	Props: []ir.PropDef{
		{Name: "boundaryCheck", Attr: &ir.I32Array, Optional: true},
		{Name: "padding", Attr: &paddingOption, Optional: true},
		{Name: "cache", Attr: &cacheModifier, Default: "none"},
		{Name: "evict", Attr: &evictionPolicy, Default: "evict_normal"},
		{Name: "isVolatile", Attr: &ir.BoolProp, Default: false},
	},
	Traits: []ir.Trait{
		ir.TypeFrom{To: "result", From: "ptr", Derive: LoadedType, Summary: "result matches ptr type"},
		ir.TypeFrom{To: "mask", From: "ptr", Derive: ir.BoolLike, Summary: "mask type matches ptr type"},
		ir.TypeFrom{To: "other", From: "ptr", Derive: LoadedType, Summary: "other matches ptr type"},
	},
	Format: "$ptr (`,` $mask^)? (`,` $other^)? " + cacheClauses + " attr-dict `:` type($ptr)",
}

// ReportEffects implements ir.EffectReporter.
func (op LoadOp) ReportEffects(report func(ir.Effect, *ir.Value)) {
	if report(ir.Read, op.Ptr()); op.IsVolatile() {
		report(ir.Write, nil)
	}
}

// Verify implements ir.Verifier.
func (op LoadOp) Verify() error {
	if op.Other() != nil && op.Mask() == nil {
		return op.Errorf("has an `other` value but no mask")
	}
	return verifyGuards(op.Op, op.Mask(), op.BoundaryCheck())
}

var storeOp = ir.OpDef{
	Name:    "tt.store",
	Doc:     "Writes through pointers, where the mask is true or absent.",
	Example: "tt.store %p, %x, %mask : tensor<8x!tt.ptr<f32>>",
	Like:    &bounded,
	Operands: []ir.ValueDef{
		{Name: "ptr", Type: &addressLike, Effects: ir.Write},
		{Name: "value", Type: &anyLike},
		{Name: "mask", Type: &boolLike, Arity: ir.Optional},
	},
	Props: []ir.PropDef{
		{Name: "boundaryCheck", Attr: &ir.I32Array, Optional: true},
		{Name: "cache", Attr: &cacheModifier, Default: "none"},
		{Name: "evict", Attr: &evictionPolicy, Default: "evict_normal"},
		{Name: "ignore_cta", Attr: &ir.UnitProp, Optional: true},
	},
	Traits: []ir.Trait{
		ir.TypeFrom{To: "value", From: "ptr", Derive: LoadedType, Summary: "value type matches ptr type"},
		ir.TypeFrom{To: "mask", From: "ptr", Derive: ir.BoolLike, Summary: "mask type matches ptr type"},
	},
	Format: "$ptr `,` $value (`,` $mask^)? " + cacheClauses + " attr-dict `:` type($ptr)",
}

// Verify implements ir.Verifier.
func (op StoreOp) Verify() error { return verifyGuards(op.Op, op.Mask(), op.BoundaryCheck()) }

// verifyGuards checks that only plain pointers have a mask, and only a block pointer has checked dims.
func verifyGuards(op *ir.Op, mask *ir.Value, checked []int64) error {
	block := BlockOf(op.Operand(0).Type())
	if block != nil && mask != nil {
		return op.Errorf("takes no mask with a block pointer")
	}
	for _, dim := range checked {
		if block == nil || dim < 0 || dim >= int64(block.Rank()) {
			return op.Errorf("boundaryCheck names %d, which is no dimension of a block pointer", dim)
		}
	}
	return nil
}

var atomicRMWOp = ir.OpDef{
	Name:    "tt.atomic_rmw",
	Doc:     "Combines each unmasked value into memory indivisibly, and gives what was there before.",
	Example: "%old = tt.atomic_rmw fadd, acq_rel, gpu, %p, %x, %mask : (!tt.ptr<f32>, f32, i1) -> f32",
	Like:    &bounded,
	Operands: []ir.ValueDef{
		{Name: "ptr", Type: &pointerLike, Effects: ir.Read | ir.Write},
		{Name: "val", Type: &anyLike},
		{Name: "mask", Type: &boolLike, Arity: ir.Optional},
	},
	Results: []ir.ValueDef{{Name: "result", Type: &anyLike}},
	Props:   []ir.PropDef{{Name: "atomic_rmw_op", Attr: &rmwKind}, {Name: "sem", Attr: &memSemantic}, {Name: "scope", Attr: &memSyncScope}},
	Traits: []ir.Trait{
		ir.TypeFrom{To: "ptr", From: "val", Derive: pointerTo, Summary: "ptr type matches value type"},
		ir.TypeFrom{To: "mask", From: "val", Derive: ir.BoolLike, Summary: "mask type matches value type"},
		ir.SameType{"val", "result"},
	},
	Format: "$atomic_rmw_op `,` $sem `,` $scope `,` $ptr `,` $val (`,` $mask^)? attr-dict `:` functional-type(operands, $result)",
}

var atomicCASOp = ir.OpDef{
	Name:    "tt.atomic_cas",
	Doc:     "Indivisibly stores a value where memory has the bits of `cmp`, and gives what was there before.",
	Example: "%old = tt.atomic_cas acq_rel, gpu, %p, %expected, %x : (!tt.ptr<i32>, i32, i32) -> i32",
	Like:    &bounded,
	Operands: []ir.ValueDef{
		{Name: "ptr", Type: &pointerLike, Effects: ir.Read | ir.Write},
		{Name: "cmp", Type: &anyLike},
		{Name: "val", Type: &anyLike},
	},
	Results: []ir.ValueDef{{Name: "result", Type: &anyLike}},
	Props:   []ir.PropDef{{Name: "sem", Attr: &memSemantic}, {Name: "scope", Attr: &memSyncScope}},
	Traits: []ir.Trait{
		ir.TypeFrom{To: "ptr", From: "cmp", Derive: pointerTo, Summary: "ptr type matches cmp type"},
		ir.TypeFrom{To: "ptr", From: "val", Derive: pointerTo, Summary: "ptr type matches value type"},
		ir.SameType{"val", "result"},
	},
	Format: "$sem `,` $scope `,` $ptr `,` $cmp `,` $val attr-dict `:` functional-type(operands, $result)",
}

var makeTensorPtrOp = ir.OpDef{
	Name:    "tt.make_tensor_ptr",
	Doc:     "Makes a block pointer, as Triton 3.3 to 3.6 have them: a strided array and a position in it.",
	Example: "%b = tt.make_tensor_ptr %base, [%size], [%stride], [%offset] {order = array<i32: 0>} : <tensor<16xf16>>",
	Like:    &pure,
	Operands: []ir.ValueDef{
		{Name: "base", Type: &anyPointer},
		{Name: "shape", Type: &ir.OnlyI64, Arity: ir.Variadic},
		{Name: "strides", Type: &ir.OnlyI64, Arity: ir.Variadic},
		{Name: "offsets", Type: &ir.OnlyI32, Arity: ir.Variadic},
	},
	Results: []ir.ValueDef{{Name: "result", Type: &blockPtr}},
	Props:   []ir.PropDef{{Name: "order", Attr: &ir.I32Array}},
	Flags:   ir.SameVariadicSize,
	Traits:  []ir.Trait{ir.TypeFrom{To: "base", From: "result", Derive: blockBaseType, Summary: "base type matches result type"}},
	Format:  "$base `,` `[` $shape `]` `,` `[` $strides `]` `,` `[` $offsets `]` attr-dict `:` type($result)",
}

func blockBaseType(t ir.Type) ir.Type { return PointerIn(BlockOf(t).Elem(), t.(*PointerType).space) }

// Verify implements ir.Verifier.
func (op MakeTensorPtrOp) Verify() error { return verifyOffsetCount(op.Op, op.Offsets()) }

var advanceOp = ir.OpDef{
	Name:     "tt.advance",
	Doc:      "Moves a block pointer's position.",
	Example:  "%next = tt.advance %b, [%rows, %columns] : <tensor<16x64xf16>>",
	Like:     &pure,
	Operands: []ir.ValueDef{{Name: "ptr", Type: &blockPtr}, {Name: "offsets", Type: &ir.OnlyI32, Arity: ir.Variadic}},
	Results:  []ir.ValueDef{{Name: "result", Type: &blockPtr}},
	Traits:   []ir.Trait{ir.SameType{"result", "ptr"}},
	Format:   "$ptr `,` `[` $offsets `]` attr-dict `:` type($result)",
}

// Verify implements ir.Verifier.
func (op AdvanceOp) Verify() error { return verifyOffsetCount(op.Op, op.Offsets()) }

func verifyOffsetCount(op *ir.Op, offsets []*ir.Value) error {
	if rank := BlockOf(op.Type()).Rank(); len(offsets) != rank {
		return op.Errorf("has %d offsets for a block of rank %d", len(offsets), rank)
	}
	return nil
}
