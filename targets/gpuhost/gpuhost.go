// Package gpuhost readies a host's module for translation to LLVM IR. Each gpu.binary becomes a constant that is loaded
// when the program starts, and each launch of one of its kernels becomes calls to MLIR's GPU runtime, such as mgpuLaunchKernel.
package gpuhost

import (
	"cmp"
	"slices"

	"github.com/strata-compiler/strata/dialects/gpu"
	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/dialects/record"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/builtin"
)

type host struct {
	ir.Builder
	module  *ir.Op
	symbols ir.Symbols
	// handles holds, for each binary, the global that points to it once it is loaded.
	handles map[string]string
	// names holds the global for each kernel's name.
	names    map[*ir.SymbolRefAttr]string
	launches int
	err      error
}

// Lower replaces the binaries of a verified module, and the launches of their kernels, with ops of the llvm dialect.
func Lower(module *ir.Op) error {
	if module.Kind() != &builtin.ModuleKind {
		return nil
	}
	h := host{module: module, handles: map[string]string{}, names: map[*ir.SymbolRefAttr]string{}}
	var binaries []gpu.BinaryOp
	for op := range h.body().Ops() {
		if binary, ok := ir.As[gpu.BinaryOp](op); ok {
			binaries = append(binaries, binary)
		}
	}
	if len(binaries) == 0 {
		return nil
	}
	launches := ir.Collect[gpu.LaunchFuncOp](module)
	for _, binary := range binaries {
		h.embed(binary)
	}
	for _, launch := range launches {
		if ir.EnclosingWith(launch.Op, ir.SymbolTable) == module {
			h.launch(launch)
		}
	}
	for _, binary := range binaries {
		binary.Erase()
	}
	return h.err
}

func (h *host) body() *ir.Block { return h.module.Regions()[0].Entry() }

func (h *host) fail(err error) { h.err = cmp.Or(h.err, err) }

// add builds a symbol at the end of the module, and returns the name that it gets.
func (h *host) add(build func() *ir.Op) (name string) {
	h.Within(ir.AtEnd(h.body()), func() { name = h.symbols.Add(build()) })
	return name
}

func (h *host) address(global string) *ir.Value { return llvm.NewAddressOf(h, llvm.Ptr, global).Out() }

func (h *host) constant(name, bytes string, linkage llvm.Linkage) llvm.GlobalOp {
	return llvm.NewGlobal(h, llvm.Array(int64(len(bytes)), ir.I8), name, linkage).SetConstant(true).SetValue(ir.String(bytes))
}

// call calls a function of the runtime, which it declares if it must.
func (h *host) call(name string, result ir.Type, args ...*ir.Value) *ir.Value {
	t := llvm.Function(result, ir.TypesOf(args), false)
	if existing := h.symbols.In(h.module, name); existing == nil {
		h.add(func() *ir.Op { return llvm.NewFunc(h, name, t).Op })
	} else if function, ok := ir.As[llvm.FuncOp](existing); !ok || function.FunctionType() != t {
		h.fail(ir.Errorf(existing.Loc(), "'%s' must be the GPU runtime's function, of type %v", name, t))
	}
	return ir.FirstOrNil(llvm.NewCall(h, name, t, args...).Results())
}

// selected returns the object that a binary's handler chooses, or nil.
func selected(binary gpu.BinaryOp) *record.Attr {
	objects, choice := binary.Objects().Items(), gpu.SelectObject.Get(binary.OffloadingHandler()).Field("target")
	for i, item := range slices.Backward(objects) {
		position, byPosition := choice.(*ir.IntegerAttr)
		if object := gpu.Object.Get(item); choice == nil && i == 0 || byPosition && position.Int64() == int64(i) || choice == object.Field("target") {
			return object
		}
	}
	return nil
}

func (h *host) embed(binary gpu.BinaryOp) {
	object, name := selected(binary), binary.SymName()
	if object == nil {
		h.fail(binary.Errorf("has no object for the target that it selects"))
		return
	}
	h.Loc = binary.Loc()
	code, isAssembly := object.Text("object"), gpu.ObjectFormat(object.Int("format")) == gpu.ObjectFormatAssembly
	if isAssembly {
		code += "\x00"
	}
	properties, _ := object.Field("properties").(*ir.DictAttr)
	blob := h.add(func() *ir.Op {
		global := h.constant(name+"_binary", code, llvm.LinkageInternal).SetAlignment(8)
		if section, ok := properties.Get("section").(*ir.StringAttr); ok {
			global.SetSection(section.Value)
		}
		return global.Op
	})
	handle := h.add(func() *ir.Op {
		global := llvm.NewGlobal(h, llvm.Ptr, name+"_module", llvm.LinkageInternal)
		h.SetPoint(ir.AtEnd(global.Initializer().AddBlock()))
		llvm.NewReturn(h, llvm.NewZero(h, llvm.Ptr).Out())
		return global.Op
	})
	h.handles[name] = handle
	h.structor(&llvm.GlobalCtorsKind, name+"_load", func() {
		loader, detail := "mgpuModuleLoad", llvm.NewInt(h, ir.I64, int64(len(code)))
		if isAssembly {
			loader, detail = "mgpuModuleLoadJIT", llvm.NewInt(h, ir.I32, optimisationLevel(properties))
		}
		llvm.NewStore(h, h.call(loader, llvm.Ptr, h.address(blob), detail.Out()), h.address(handle))
	})
	h.structor(&llvm.GlobalDtorsKind, name+"_unload", func() {
		h.call("mgpuModuleUnload", llvm.Void, llvm.NewLoad(h, llvm.Ptr, h.address(handle)).Out())
	})
}

func optimisationLevel(properties *ir.DictAttr) int64 {
	if level, ok := properties.Get("O").(*ir.IntegerAttr); ok {
		return level.Int64()
	}
	return 0
}

// structor adds a function that runs when the program starts or ends, according to the kind of op that lists it.
func (h *host) structor(list *ir.OpKind, name string, body func()) {
	const priority = 123 // That of MLIR's.
	name = h.add(func() *ir.Op {
		function := llvm.NewFunc(h, name, llvm.Function(llvm.Void, nil, false)).SetLinkage(llvm.LinkageInternal).SetSection(".text.startup")
		h.SetPoint(ir.AtEnd(function.AddEntry()))
		body()
		llvm.NewReturn(h, nil)
		return function.Op
	})
	h.SetPoint(ir.AtEnd(h.body()))
	ir.Begin(h, list).Prop(0, ir.Array(ir.SymbolRef(name))).Prop(1, ir.Array(ir.Integer(ir.I32, priority))).Prop(2, ir.Array(llvm.Zero.New())).Finish()
}
