package gpuhost

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/strata-compiler/strata/dialects/gpu"
	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/ir"
)

func (h *host) check(op gpu.LaunchFuncOp) error {
	isForeign := func(v *ir.Value) bool { return !llvm.IsCompatible(v.Type()) }
	switch stream := op.AsyncObject(); {
	case h.handles[op.Kernel().Root] == "" || len(op.Kernel().Nested()) != 1:
		return op.Errorf("must name a kernel of a gpu.binary to be translated")
	case len(op.Results()) > 0 || slices.ContainsFunc(op.Operands(), isForeign):
		return op.Errorf("must have only LLVM's types, and no tokens, to be translated")
	case stream != nil && stream.Type() != ir.Type(llvm.Ptr):
		return op.Errorf("must have a pointer for its stream")
	}
	return nil
}

// launch runs a kernel on the op's stream; or else on a new one, for which it waits.
func (h *host) launch(op gpu.LaunchFuncOp) {
	if err := h.check(op); err != nil {
		h.fail(err)
		return
	}
	h.At(op.Op)
	params := h.params(op)
	loaded := llvm.NewLoad(h, llvm.Ptr, h.address(h.handles[op.Kernel().Root])).Out()
	args := []*ir.Value{h.call("mgpuModuleGetFunction", llvm.Ptr, loaded, h.address(h.nameOf(op.Kernel())))}
	for _, size := range slices.Concat(op.ClusterSize(), op.GridSize(), op.BlockSize()) {
		if size.Type() != ir.I64 {
			size = llvm.NewZExt(h, ir.I64, size).Out()
		}
		args = append(args, size)
	}
	stream := op.AsyncObject()
	if stream == nil {
		stream = h.call("mgpuStreamCreate", llvm.Ptr)
	}
	shared := cmp.Or(op.DynamicSharedMemorySize(), llvm.NewInt(h, ir.I32, 0).Out())
	if args = append(args, shared, stream, params, llvm.NewZero(h, llvm.Ptr).Out()); len(op.ClusterSize()) > 0 {
		h.call("mgpuLaunchClusterKernel", llvm.Void, args...)
	} else {
		h.call("mgpuLaunchKernel", llvm.Void, append(args, llvm.NewInt(h, ir.I64, int64(len(op.KernelOperands()))).Out())...)
	}
	if op.AsyncObject() == nil {
		h.call("mgpuStreamSynchronize", llvm.Void, stream)
		h.call("mgpuStreamDestroy", llvm.Void, stream)
	}
	op.Erase()
}

// params stores a kernel's arguments in a struct, and returns an array of pointers to them.
func (h *host) params(op gpu.LaunchFuncOp) *ir.Value {
	values := op.KernelOperands()
	packed := llvm.NamedStruct("gpu.launch."+strconv.Itoa(h.launches), false, ir.TypesOf(values)...)
	h.launches++
	var fields, pointers *ir.Value
	allocate := func() {
		fields = llvm.NewAlloca(h, llvm.Ptr, llvm.NewInt(h, ir.I32, 1).Out(), packed).Out()
		pointers = llvm.NewAlloca(h, llvm.Ptr, llvm.NewInt(h, ir.I64, int64(len(values))).Out(), llvm.Ptr).Out()
	}
	h.Within(ir.AtStart(op.Block().Region().Entry()), allocate) // So that a launch in a loop does not grow the stack.
	for i, value := range values {
		field := llvm.NewGEP(h, llvm.Ptr, packed, fields, ir.MixedInts(0, int64(i))...).SetNoWrapFlags(llvm.NoWrapInbounds | llvm.NoWrapNUW).Out()
		llvm.NewStore(h, value, field)
		llvm.NewStore(h, field, llvm.NewGEP(h, llvm.Ptr, llvm.Ptr, pointers, ir.MixedInt(int64(i))).Out())
	}
	return pointers
}

// nameOf returns the global that holds a kernel's name.
func (h *host) nameOf(kernel *ir.SymbolRefAttr) string {
	if name := kernel.Nested()[0]; h.names[kernel] == "" {
		h.names[kernel] = h.add(func() *ir.Op {
			global := h.constant(kernel.Root+"_"+name+"_name", name+"\x00", llvm.LinkagePrivate)
			return global.SetUnnamedAddr(llvm.UnnamedAddrGlobal).SetAlignment(1).Op
		})
	}
	return h.names[kernel]
}
