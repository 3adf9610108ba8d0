package memreftollvm

import (
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/utils/llvmtypes"
)

func lowerLoad(rw *llvmtypes.Rewriter, op memref.LoadOp) bool {
	load := llvm.NewLoad(rw, rw.Type(op.Type()), rw.Address(op.Memref(), op.Indices(), llvmtypes.InBounds))
	if load.SetNontemporal(op.Nontemporal()); op.HasAlignment() {
		load.SetAlignment(op.Alignment())
	}
	return rw.With(op, load.Out())
}

func lowerStore(rw *llvmtypes.Rewriter, op memref.StoreOp) bool {
	store := llvm.NewStore(rw, rw.Converted(op.Value()), rw.Address(op.Memref(), op.Indices(), llvmtypes.InBounds))
	if store.SetNontemporal(op.Nontemporal()); op.HasAlignment() {
		store.SetAlignment(op.Alignment())
	}
	return rw.With(op)
}

func lowerPrefetch(rw *llvmtypes.Rewriter, op memref.PrefetchOp) bool {
	bit := func(set bool) int64 {
		if set {
			return 1
		}
		return 0
	}
	llvm.NewPrefetch(rw, rw.Address(op.Memref(), op.Indices(), llvm.NoWrapNone), bit(op.IsWrite()), op.LocalityHint(), bit(op.IsDataCache()))
	return rw.With(op)
}

var atomics = [...]llvm.Atomic{
	arith.AtomicRMWKindAddf: llvm.AtomicFadd, arith.AtomicRMWKindAddi: llvm.AtomicAdd, arith.AtomicRMWKindAssign: llvm.AtomicXchg,
	arith.AtomicRMWKindAndi: llvm.AtomicAnd, arith.AtomicRMWKindOri: llvm.AtomicOr, arith.AtomicRMWKindXori: llvm.AtomicXor,
	arith.AtomicRMWKindMaximumf: llvm.AtomicFmaximum, arith.AtomicRMWKindMaxnumf: llvm.AtomicFmax,
	arith.AtomicRMWKindMinimumf: llvm.AtomicFminimum, arith.AtomicRMWKindMinnumf: llvm.AtomicFmin,
	arith.AtomicRMWKindMaxs: llvm.AtomicMax, arith.AtomicRMWKindMaxu: llvm.AtomicUmax,
	arith.AtomicRMWKindMins: llvm.AtomicMin, arith.AtomicRMWKindMinu: llvm.AtomicUmin,
}

func lowerAtomicRMW(rw *llvmtypes.Rewriter, op memref.AtomicRMWOp) bool {
	if kind := op.KindProp(); kind == arith.AtomicRMWKindMulf || kind == arith.AtomicRMWKindMuli ||
		kind != arith.AtomicRMWKindAssign && llvmtypes.HasForeignFloat(op.Op) {
		return rw.Refuse("LLVM has no such atomic instruction")
	}
	address := rw.Address(op.Memref(), op.Indices(), llvm.NoWrapNone)
	return rw.With(op, llvm.NewAtomicRMW(rw, address, rw.Converted(op.Value()), atomics[op.KindProp()], llvm.OrderingAcqRel).Out())
}

// lowerGenericAtomicRMW repeats the body until no other thread has changed the element meanwhile.
func lowerGenericAtomicRMW(rw *llvmtypes.Rewriter, op memref.GenericAtomicRMWOp) bool {
	if !llvmtypes.MayBranch(op) {
		return rw.Refuse(needsBranches)
	}
	t, before, body := rw.Type(op.Type()), op.Block(), op.AtomicBody().Entry()
	address := rw.Address(op.Memref(), op.Indices(), llvm.NoWrapNone)
	first := llvm.NewLoad(rw, t, address).Out()
	after := rw.SplitBlock(ir.Before(op.Op))
	rw.ConvertBlock(body)
	rw.InlineRegion(op.AtomicBody(), before.Region(), after)
	rw.SetPoint(ir.AtEnd(before))
	llvm.NewBr(rw, []*ir.Value{first}, body)

	yield, bitsType := body.Terminator(), ir.Int(ir.BitWidth(t)) // An exchange takes no floats.
	rw.SetPoint(ir.Before(yield))
	expected, updated := bitcast(rw, bitsType, body.Args()[0]), bitcast(rw, bitsType, rw.Converted(yield.Operand(0)))
	outcome := llvmtypes.Members(rw, llvm.NewCmpXchg(rw, address, expected, updated, llvm.OrderingAcqRel, llvm.OrderingMonotonic).Out())
	found := bitcast(rw, t, outcome[0])
	llvm.NewCondBr(rw, outcome[1], nil, []*ir.Value{found}, after, body)
	rw.Erase(yield)
	return rw.With(op, found)
}

func bitcast(rw *llvmtypes.Rewriter, t ir.Type, v *ir.Value) *ir.Value {
	if v.Type() == t {
		return v
	}
	return llvm.NewBitcast(rw, t, v).Out()
}

func lowerCopy(rw *llvmtypes.Rewriter, op memref.CopyOp) bool {
	if isContiguous(op.Source().Type()) && isContiguous(op.Target().Type()) {
		copyBytes(rw, op.Source(), op.Target())
	} else {
		copyByLibrary(rw, op.Source(), op.Target())
	}
	return rw.With(op)
}

// isContiguous reports whether the elements are sure to lie side by side, in row-major order.
func isContiguous(t ir.Type) bool {
	ranked, ok := t.(*ir.MemRefType)
	if !ok || ranked.Layout() == nil {
		return ok
	}
	if !ir.HasStaticShape(ranked) || ir.NumElements(ranked.Shape()) == 0 {
		return false
	}
	strides, _, _ := ranked.StridesAndOffset()
	shape, dim := ranked.Shape(), ranked.Rank()-1
	for expected := int64(1); dim >= 0 && strides[dim] == expected; dim-- {
		expected *= shape[dim]
	}
	return ir.NumElements(shape[:dim+1]) == 1
}

func copyBytes(rw *llvmtypes.Rewriter, source, target *ir.Value) {
	from, count := rw.Descriptor(source), rw.Int(1)
	for dim := range from.Type.Rank() {
		count = llvm.NewMul(rw, count, from.Size(dim)).Out()
	}
	bytes := llvm.NewMul(rw, count, rw.SizeOf(from.Type.Elem())).Out()
	start := func(d *llvmtypes.Descriptor) *ir.Value {
		return llvmtypes.Advance(rw, d.Aligned(), rw.Type(d.Type.Elem()), d.Offset()).Out()
	}
	sourceStart := start(from)
	llvm.NewMemcpy(rw, start(rw.Descriptor(target)), sourceStart, bytes, false)
}

// copyByLibrary calls memrefCopy, which takes the addresses of two unranked descriptors.
func copyByLibrary(rw *llvmtypes.Rewriter, source, target *ir.Value) {
	stack := llvm.NewStackSave(rw, llvm.Ptr).Out()
	descriptors := rw.ConvertedAll(source, target)
	for i, buffer := range [...]*ir.Value{source, target} {
		if t, ok := buffer.Type().(*ir.MemRefType); ok {
			rank := llvm.NewInt(rw, rw.Index, int64(t.Rank())).Out()
			descriptors[i] = llvmtypes.NewStruct(rw, llvm.Struct(rw.Index, llvm.Ptr), rank, rw.Spill(descriptors[i]))
		}
	}
	one := rw.Int(1)
	for i, descriptor := range descriptors {
		descriptors[i] = llvm.NewAlloca(rw, llvm.Ptr, one, descriptor.Type()).Out()
		llvm.NewStore(rw, descriptor, descriptors[i])
	}
	rw.Call("memrefCopy", nil, rw.SizeOf(ir.ElemOf(source.Type())), descriptors[0], descriptors[1])
	llvm.NewStackRestore(rw, stack)
}
