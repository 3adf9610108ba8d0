package gputonvvm

import (
	"slices"
	"strconv"
	"strings"

	"github.com/strata-compiler/strata/dialects/gpu"
	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/dialects/nvvm"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/utils/llvmtypes"
)

func (m *module) lowerFunc(rw *llvmtypes.Rewriter, op gpu.FuncOp) bool {
	inputs, result := op.Signature().Inputs(), rw.PackedResults(op.Signature().Results(), rw.BarePointers)
	params := make([][]ir.Type, len(op.Body().Args()))
	for i, t := range inputs {
		if params[i] = rw.ParamTypes(t, rw.BarePointers); len(params[i]) == 0 {
			return rw.Refuse("an argument of type %v cannot be passed in LLVM's types", t)
		}
	}
	if result == nil {
		return rw.Refuse("its results cannot be returned in LLVM's types")
	}
	workgroup, private := op.Buffers()
	buffers := slices.Concat(workgroup, private)
	for _, buffer := range buffers {
		if t := memref.TypeOf(buffer); !ir.HasStaticShape(t) || t.Layout() != nil || rw.Type(t) == nil {
			return rw.Refuse("it declares a %v, but a buffer needs a static shape and no layout", t)
		}
	}
	globals := make([]llvm.GlobalOp, len(workgroup))
	for i, buffer := range workgroup {
		globals[i] = m.workgroupGlobal(rw, op, i, memref.TypeOf(buffer))
	}
	lowered := llvm.NewFunc(rw, op.SymName(), llvm.Function(result, slices.Concat(params...), false))
	passAttrs(op, lowered, params[:len(inputs)])
	rw.InlineRegion(op.Body(), lowered.Body(), nil)
	entry := lowered.Body().Entry()
	rw.ChangeSignature(entry, func(arg *ir.Value) []ir.Type { return params[arg.Index()] })
	rw.SetPoint(ir.AtStart(entry))
	for i, buffer := range buffers {
		t := memref.TypeOf(buffer)
		var start *ir.Value
		if i < len(globals) {
			start = firstElement(rw, rw.PointerTo(t), globals[i].GlobalType(), globals[i].SymName())
		} else {
			start = privateBuffer(rw, t, ir.AttrsAt(op.Op, "private_attrib_attrs", i-len(globals)))
		}
		rw.ReplaceValue(buffer, rw.StaticDescriptor(rw, t, start, start).Value)
	}
	return rw.With(op)
}

// workgroupGlobal defines the memory for a buffer that a block shares.
func (m *module) workgroupGlobal(rw *llvmtypes.Rewriter, op gpu.FuncOp, i int, t *ir.MemRefType) llvm.GlobalOp {
	name := "__wg_" + op.SymName() + "_" + strconv.Itoa(i)
	for table := m.place(op.Op, false); m.symbols.In(table, name) != nil; {
		name += "_"
	}
	space, _ := rw.AddressSpace(t)
	array := llvm.Array(ir.NumElements(t.Shape()), rw.Type(t.Elem()))
	global := llvm.NewGlobal(m, array, name, llvm.LinkageInternal).SetAddrSpace(space)
	if alignment, ok := ir.AttrsAt(op.Op, "workgroup_attrib_attrs", i).Get("llvm.align").(*ir.IntegerAttr); ok {
		global.SetAlignment(alignment.Int64())
	}
	m.symbols.Add(global.Op)
	return global
}

func privateBuffer(rw *llvmtypes.Rewriter, t *ir.MemRefType, attrs *ir.DictAttr) *ir.Value {
	alloca := llvm.NewAlloca(rw, llvm.Ptr, llvm.NewInt(rw, ir.I64, ir.NumElements(t.Shape())).Out(), rw.Type(t.Elem()))
	if alignment, ok := attrs.Get("llvm.align").(*ir.IntegerAttr); ok {
		alloca.SetAlignment(alignment.Int64())
	}
	if pointer := rw.PointerTo(t); pointer != alloca.Type() {
		return llvm.NewAddrSpaceCast(rw, pointer, alloca.Out()).Out()
	}
	return alloca.Out()
}

// passAttrs carries over the attributes of a function and its arguments, and adds those that mark a kernel.
func passAttrs(op gpu.FuncOp, lowered llvm.FuncOp, params [][]ir.Type) {
	for _, attr := range op.Attrs().Entries() {
		if attr.Name != gpu.WorkgroupCountAttr {
			lowered.SetAttr(attr.Name, attr.Value)
		}
	}
	for _, name := range [...]string{gpu.KnownBlockSizeAttr, gpu.KnownGridSizeAttr, gpu.KnownClusterSizeAttr} {
		if sizes := op.Attr(strings.TrimPrefix(name, "gpu.")); sizes != nil {
			lowered.SetAttr(name, sizes)
		}
	}
	if op.IsKernel() {
		lowered.SetAttr(nvvm.KernelAttr, ir.Unit)
		if op.HasKnownBlockSize() {
			lowered.SetAttr(nvvm.MaxThreadsAttr, op.Attr("known_block_size"))
		}
		if op.HasKnownClusterSize() {
			lowered.SetAttr(nvvm.ClusterDimAttr, op.Attr("known_cluster_size"))
		}
	}
	var dicts []*ir.DictAttr
	for i, types := range params {
		for _, t := range types {
			dicts = append(dicts, ir.AttrsAt(op.Op, ir.ArgAttrsAttr, i).Without(func(attr ir.NamedAttr) bool {
				return !staysOn(attr.Name, t, len(types) == 1)
			}))
		}
	}
	lowered.SetAttr(ir.ArgAttrsAttr, ir.AttrsList(dicts))
}

// staysOn reports whether an argument's attribute holds for a parameter that carries all or part of the argument.
func staysOn(name string, param ir.Type, whole bool) bool {
	switch name {
	case "llvm.noundef", "llvm.inreg":
		return true
	case "llvm.noalias", "llvm.returned": // A descriptor's two pointers alias each other.
		return whole
	}
	return (llvm.ParameterAttrNamed(name) != nil || name == nvvm.GridConstantAttr) && (whole || llvm.IsPointer(param))
}

func lowerReturn(rw *llvmtypes.Rewriter, op gpu.ReturnOp) bool {
	packed := rw.PackedResults(ir.TypesOf(op.Operands()), rw.BarePointers)
	if packed == nil {
		return rw.Refuse("a bare pointer needs a static shape and layout")
	}
	values := rw.ConvertedAll(op.Operands()...)
	if rw.BarePointers {
		values = rw.Arguments(op.Operands(), true)
	}
	result := ir.FirstOrNil(values)
	if len(values) > 1 {
		result = llvmtypes.NewStruct(rw, packed, values...)
	}
	llvm.NewReturn(rw, result)
	return rw.With(op)
}

// lowerDynamicSharedMemory describes the bytes from a global of no size, which the launch extends.
func (m *module) lowerDynamicSharedMemory(rw *llvmtypes.Rewriter, op gpu.DynamicSharedMemoryOp) bool {
	if m.dynamicShared == "" {
		m.dynamicShared = m.dynamicSharedGlobal(op).SymName()
	}
	pointer := llvm.Pointer(sharedSpace)
	start := llvm.NewGEP(rw, pointer, ir.I8, llvm.NewAddressOf(rw, pointer, m.dynamicShared).Out(), ir.MixedInt(0)).Out()
	empty := ir.MemRefWith([]int64{0}, ir.I8, nil, memref.SpaceOf(op.Type()))
	extent := rw.ExtentOf(empty, nil)
	rw.Bytes(empty, extent.Count) // Unused, but MLIR has it.
	return rw.With(op, rw.Describe(empty, start, start, extent))
}

func (m *module) dynamicSharedGlobal(user gpu.DynamicSharedMemoryOp) llvm.GlobalOp {
	const alignment = 16
	for op := range ir.EnclosingWith(user.Op, ir.SymbolTable).Regions()[0].Entry().Ops() {
		if global, ok := ir.As[llvm.GlobalOp](op); ok && global.AddrSpace() == sharedSpace && global.Alignment() == alignment {
			if array, ok := global.GlobalType().(*llvm.ArrayType); ok && array.Len() == 0 {
				return global
			}
		}
	}
	return m.global(user.Op, "__dynamic_shmem__", llvm.Array(0, ir.I8)).SetAddrSpace(sharedSpace).SetAlignment(alignment)
}
