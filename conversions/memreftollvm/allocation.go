package memreftollvm

import (
	"cmp"
	"math/bits"

	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/utils/llvmtypes"
)

const needsIdentity = "only a memref with the identity layout can be allocated"

// function returns the name of one of the C library's functions, or that of the generic one.
func (opts Options) function(library, generic string) string {
	if opts.GenericFunctions {
		return "_mlir_memref_to_llvm_" + generic
	}
	return library
}

// isAddressable fails the conversion if a buffer's static sizes alone make its size in bytes wrap around.
func isAddressable(rw *llvmtypes.Rewriter, op *ir.Op, t *ir.MemRefType) bool {
	width := ir.BitWidth(rw.Index)
	if bytes := rw.StaticBytes(t); bytes == ir.Dynamic || bits.Len64(uint64(bytes)) > width {
		return rw.Fail(op.Errorf("needs more bytes for %v than an index of %d bits can count", t, width))
	}
	return true
}

func (opts Options) lowerAlloc(rw *llvmtypes.Rewriter, op memref.AllocOp) bool {
	t := memref.TypeOf(op.Memref())
	if t.Layout() != nil {
		return rw.Refuse(needsIdentity)
	}
	if !isAddressable(rw, op.Op, t) {
		return false
	}
	extent := rw.ExtentOf(t, rw.ConvertedAll(op.DynamicSizes()...))
	allocate := opts.allocatePadded
	if opts.AlignedAlloc {
		allocate = opts.allocateAligned
	}
	allocated, aligned := allocate(rw, t, rw.Bytes(t, extent.Count), op.Alignment())
	return rw.With(op, rw.Describe(t, allocated, aligned, extent))
}

// allocatePadded asks malloc for enough to align the data within. Scalars need nothing beyond malloc's own alignment.
func (opts Options) allocatePadded(rw *llvmtypes.Rewriter, t *ir.MemRefType, bytes *ir.Value, wanted int64) (allocated, aligned *ir.Value) {
	var alignment *ir.Value
	if elem := t.Elem(); wanted != 0 {
		alignment = rw.Int(wanted)
	} else if !ir.IsSignlessInt(elem) && elem != ir.Type(ir.Index) && !ir.IsFloat(elem) {
		alignment = rw.SizeOf(elem)
	}
	if alignment != nil {
		bytes = llvm.NewAdd(rw, bytes, alignment).Out()
	}
	allocated = inSpace(rw, rw.PointerTo(t), rw.Call(opts.function("malloc", "alloc"), llvm.Ptr, bytes).Out())
	if alignment == nil {
		return allocated, allocated
	}
	address := roundUp(rw, llvm.NewPtrToInt(rw, rw.Index, allocated).Out(), alignment)
	return allocated, llvm.NewIntToPtr(rw, allocated.Type(), address).Out()
}

const leastAlignment = 16

// allocateAligned calls aligned_alloc, which takes only multiples of the alignment.
func (opts Options) allocateAligned(rw *llvmtypes.Rewriter, t *ir.MemRefType, bytes *ir.Value, wanted int64) (allocated, aligned *ir.Value) {
	elem := rw.Layout.Size(rw.Type(t.Elem()))
	wanted = cmp.Or(wanted, max(leastAlignment, int64(1)<<bits.Len64(uint64(max(elem-1, 0)))))
	alignment := rw.Int(wanted)
	if rw.StaticBytes(t)%wanted != 0 {
		bytes = roundUp(rw, bytes, alignment)
	}
	allocated = inSpace(rw, rw.PointerTo(t), rw.Call(opts.function("aligned_alloc", "aligned_alloc"), llvm.Ptr, alignment, bytes).Out())
	return allocated, allocated
}

func roundUp(rw *llvmtypes.Rewriter, n, multiple *ir.Value) *ir.Value {
	bumped := llvm.NewAdd(rw, n, llvm.NewSub(rw, multiple, rw.Int(1)).Out()).Out()
	return llvm.NewSub(rw, bumped, llvm.NewURem(rw, bumped, multiple).Out()).Out()
}

func (opts Options) lowerDealloc(rw *llvmtypes.Rewriter, op memref.DeallocOp) bool {
	var allocated *ir.Value
	if isRanked(op.Memref()) {
		allocated = rw.Descriptor(op.Memref()).Allocated()
	} else {
		allocated = rw.Stored(op.Memref()).Allocated()
	}
	rw.Call(opts.function("free", "free"), nil, inSpace(rw, llvm.Ptr, allocated))
	return rw.With(op)
}

func lowerAlloca(rw *llvmtypes.Rewriter, op memref.AllocaOp) bool {
	t := memref.TypeOf(op.Memref())
	if t.Layout() != nil {
		return rw.Refuse(needsIdentity)
	}
	if !isAddressable(rw, op.Op, t) {
		return false
	}
	extent := rw.ExtentOf(t, rw.ConvertedAll(op.DynamicSizes()...))
	slot := llvm.NewAlloca(rw, rw.PointerTo(t), extent.Count, rw.Type(t.Elem()))
	if op.Alignment() != 0 {
		slot.SetAlignment(op.Alignment())
	}
	return rw.With(op, rw.Describe(t, slot.Out(), slot.Out(), extent))
}

// lowerAllocaScope saves the stack pointer before the body, and restores it after.
func lowerAllocaScope(rw *llvmtypes.Rewriter, op memref.AllocaScopeOp) bool {
	stack := llvm.NewStackSave(rw, llvm.Ptr).Out()
	if !llvmtypes.MayBranch(op) {
		results := rw.InlineBody(op.Body(), op)
		llvm.NewStackRestore(rw, stack)
		return rw.With(op, results...)
	}
	before, body, exit := op.Block(), op.Body(), op.BodyRegion().Last().Terminator()
	after := rw.SplitBlock(ir.Before(op.Op))
	join := after
	if types, _ := rw.Converter.Types(ir.TypesOf(op.Results())); len(types) > 0 {
		join = rw.AddBlock(before.Region(), after, types...)
		llvm.NewBr(rw, nil, after)
	}
	rw.InlineRegion(op.BodyRegion(), before.Region(), join)
	rw.SetPoint(ir.AtEnd(before))
	llvm.NewBr(rw, nil, body)
	rw.SetPoint(ir.Before(exit))
	llvm.NewStackRestore(rw, stack)
	llvm.NewBr(rw, rw.ConvertedAll(exit.Operands()...), join)
	rw.Erase(exit)
	return rw.With(op, join.Args()...)
}

func lowerGlobal(rw *llvmtypes.Rewriter, op memref.GlobalOp) bool {
	t := op.TypeProp()
	if t.Layout() != nil || rw.Type(t) == nil {
		return rw.Refuse("a global cannot have the type %v", t)
	}
	if !isAddressable(rw, op.Op, t) {
		return false
	}
	// A private global with no value gets room of its own, as programs that use one for scratch expect.
	space, _ := rw.AddressSpace(t)
	linkage := llvm.LinkagePrivate
	if ir.Visibility(op.Op) == "public" {
		linkage = llvm.LinkageExternal
	}
	global := llvm.NewGlobal(rw, arrayOf(rw, t), op.SymName(), linkage).SetConstant(op.Constant()).SetAddrSpace(space)
	if op.HasAlignment() {
		global.SetAlignment(op.Alignment())
	}
	switch value := op.InitialValue().(type) {
	case nil:
	case *ir.UnitAttr:
		rw.AddBlock(global.Initializer(), nil)
		llvm.NewReturn(rw, llvm.NewUndef(rw, global.GlobalType()).Out())
	case *ir.DenseAttr:
		if global.SetValue(value); t.Rank() == 0 {
			global.SetValue(value.Element(0))
		}
	default:
		global.SetValue(value)
	}
	return rw.With(op)
}

func arrayOf(rw *llvmtypes.Rewriter, t *ir.MemRefType) ir.Type {
	return llvmtypes.ArraysOf(t.Shape(), rw.Type(t.Elem()))
}

// notFreeable is the pointer to free of a global, chosen to be recognised in a debugger.
const notFreeable = 0xdeadbeef

func lowerGetGlobal(rw *llvmtypes.Rewriter, op memref.GetGlobalOp) bool {
	t := memref.TypeOf(op.Result())
	if t.Layout() != nil {
		return rw.Refuse("a global cannot have the type %v", t)
	}
	extent, pointer := rw.ExtentOf(t, nil), rw.PointerTo(t)
	rw.Bytes(t, extent.Count) // Unused, but it keeps the text equal to MLIR's.
	address := llvm.NewAddressOf(rw, pointer, op.NameProp()).Out()
	first := llvm.NewGEP(rw, pointer, arrayOf(rw, t), address, ir.MixedInts(make([]int64, t.Rank()+1)...)...).Out()
	allocated := llvm.NewIntToPtr(rw, pointer, llvmtypes.IndexConstant(rw, rw.IntPtr(pointer), notFreeable)).Out()
	return rw.With(op, rw.Describe(t, allocated, first, extent))
}
