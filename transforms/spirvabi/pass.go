// Package spirvabi turns the ABI attributes of SPIR-V kernels into global variables, entry points and execution modes.
package spirvabi

import (
	"fmt"

	"github.com/strata-compiler/strata/dialects/spirv"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/utils/spirvlayout"
)

// Pass is --spirv-lower-abi-attrs.
var Pass = pass.Def[pass.NoOptions]{
	Name: "spirv-lower-abi-attrs",
	Doc:  "Turns the arguments of kernels into bound global variables, and declares their entry points and execution modes.",
	On:   pass.OpNamed("spirv.module"),
	Run:  run,
}

type lowering struct {
	ir.Builder
	module  *ir.Op
	target  *spirv.Target
	symbols ir.Symbols

	declared map[string]bool // The functions that were entry points from the start.
}

func run(_ *pass.Context, module *ir.Op, _ pass.NoOptions) error {
	env := spirv.LookupTargetEnv(module)
	if env == nil {
		return module.Errorf("missing SPIR-V target env attribute '%s'", spirv.TargetEnvName)
	}
	l := lowering{module: module, target: spirv.NewTarget(env)}
	functions := ir.Collect[spirv.FuncOp](module)
	for _, function := range functions {
		if err := l.bindArguments(function); err != nil {
			return err
		}
	}
	for _, function := range functions {
		if abi, ok := function.Attrs().Get(spirv.EntryPointABIName).(*spirv.EntryPointABIAttr); ok {
			if err := l.declareEntryPoint(function, abi); err != nil {
				return err
			}
		}
	}
	for _, graph := range ir.Collect[spirv.GraphARMOp](module) {
		if err := l.bindGraph(graph); err != nil {
			return err
		}
	}
	return nil
}

func interfaceOf(function *ir.Op, list string, i int) *spirv.InterfaceVarABIAttr {
	abi, _ := ir.AttrsAt(function, list, i).Get(spirv.InterfaceVarABIName).(*spirv.InterfaceVarABIAttr)
	return abi
}

// declare puts a bound variable before a function, and returns the name that it gets.
func (l *lowering) declare(function *ir.Op, role string, i int, t *spirv.PointerType, abi *spirv.InterfaceVarABIAttr) string {
	name, _ := ir.SymbolName(function)
	l.At(function)
	variable := spirv.NewGlobalVariable(l, t, fmt.Sprintf("%s_%s_%d", name, role, i))
	return l.symbols.Add(variable.SetDescriptorSet(abi.DescriptorSet).SetBinding(abi.Binding).Op)
}

// bindArguments replaces all of a function's arguments with variables, if any has a binding.
func (l *lowering) bindArguments(function spirv.FuncOp) error {
	bound := false
	for i := range function.Signature().Inputs() {
		bound = bound || interfaceOf(function.Op, ir.ArgAttrsAttr, i) != nil
	}
	switch {
	case !bound:
		return nil
	case function.Attrs().Get(spirv.EntryPointABIName) == nil || function.Body().IsEmpty():
		return function.Errorf("has arguments with '%s', so it needs a body and '%s'", spirv.InterfaceVarABIName, spirv.EntryPointABIName)
	}
	entry := function.Body().Entry()
	start := ir.Before(entry.First())
	for i, arg := range entry.Args() {
		abi := interfaceOf(function.Op, ir.ArgAttrsAttr, i)
		t, err := variableType(arg.Type(), abi)
		if err != nil {
			return function.Errorf("cannot bind argument #%d: %v", i, err)
		}
		name := l.declare(function.Op, "arg", i, t, abi)
		if ir.AttrsAt(function.Op, ir.ArgAttrsAttr, i).Get(spirv.DecorationName) == spirv.DecorationEnum.Make(spirv.DecorationAliased) {
			l.symbols.In(l.module, name).SetAttr("aliased", ir.Unit)
		}
		l.SetPoint(start)
		if ir.Isa[*spirv.PointerType](arg.Type()) {
			address := spirv.NewAddressOf(l, arg.Type(), name).Out()
			arg.ReplaceAllUsesWith(address)
			if err := spirvlayout.Retype(address, t); err != nil {
				return err
			}
			continue
		}
		address := spirv.NewAddressOf(l, t, name).Out()
		member := spirv.NewAccessChain(l, address, spirv.NewConstantInt(l, ir.I32, 0).Out())
		arg.ReplaceAllUsesWith(spirv.NewLoad(l, member.Out()).Out())
	}
	entry.EraseArgs(func(*ir.Value) bool { return true })
	function.SetFunctionType(ir.Function(nil, function.Signature().Results())).SetArgAttrs(nil)
	return nil
}

// variableType wraps a scalar or a vector in a struct, since only structs and images can be bound.
func variableType(arg ir.Type, abi *spirv.InterfaceVarABIAttr) (*spirv.PointerType, error) {
	pointer, isPointer := arg.(*spirv.PointerType)
	switch {
	case abi == nil:
		return nil, fmt.Errorf("it has no '%s', while others do", spirv.InterfaceVarABIName)
	case isPointer:
	case !spirv.IsScalar(arg) && !spirv.IsVector(arg):
		return nil, fmt.Errorf("%s is no scalar, vector or pointer", ir.Text(arg))
	case abi.Class == spirv.NoStorageClass:
		return nil, fmt.Errorf("its '%s' names no storage class", spirv.InterfaceVarABIName)
	default:
		pointer = spirv.Pointer(spirv.Struct(arg), abi.Class)
	}
	if pointer.Class == spirv.StorageClassFunction || pointer.Class == spirv.StorageClassGeneric {
		return nil, fmt.Errorf("a global variable cannot be of storage class '%v'", pointer.Class)
	}
	return spirvlayout.Variable(pointer)
}

// bindGraph declares a variable for each argument and result of a graph that is an entry point. Its signature stays.
func (l *lowering) bindGraph(graph spirv.GraphARMOp) error {
	if !graph.EntryPoint() {
		return nil
	}
	var names []string
	for _, side := range [...]struct {
		role, list string
		types      []ir.Type
	}{{"arg", ir.ArgAttrsAttr, graph.Signature().Inputs()}, {"res", ir.ResAttrsAttr, graph.Signature().Results()}} {
		var rest []*ir.DictAttr
		for i, t := range side.types {
			if abi := interfaceOf(graph.Op, side.list, i); abi != nil {
				names = append(names, l.declare(graph.Op, side.role, i, spirv.Pointer(t, spirv.StorageClassUniformConstant), abi))
			}
			rest = append(rest, ir.AttrsAt(graph.Op, side.list, i).With(spirv.InterfaceVarABIName, nil))
		}
		graph.SetAttr(side.list, ir.AttrsList(rest))
	}
	switch len(names) {
	case 0:
	case len(graph.Signature().Inputs()) + len(graph.Signature().Results()):
		spirv.NewGraphEntryPointARM(l, graph.SymName(), names)
	default:
		return graph.Errorf("needs '%s' on every argument and result, or on none", spirv.InterfaceVarABIName)
	}
	return nil
}
